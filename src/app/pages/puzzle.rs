//! Solving puzzles.

use super::{Page, SideTable};
use crate::app::{App, Status};
use crate::coach::{Goal, Puzzle, Ruling};
use crate::rules::{Cell, Game, Move, Position};
use crate::table::{ByPlayer, Contestant, Job, Player, Seat};
use crate::text::{Text, list, t};
use rand::RngExt;
use std::time::Duration;

/// Puzzles solved at one stage before the next.
const PER_STAGE: u32 = 2;

/// What can be done on the puzzle page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleAction {
    Next,
    /// Go to this stage, from 1.
    Choose(u8),
    Retry,
    /// Show the first move of the answer.
    Reveal,
}

/// How far the puzzle in view has got.
pub enum Stage {
    Generating(Job<Puzzle>),
    /// The player is to move, with this goal.
    Solving(Goal),
    Judging(Goal, Job<Ruling>),
    /// The move failed this goal, as these moves show.
    Refuted(Goal, Vec<Cell>),
    Solved,
}

/// The puzzle page.
pub struct Puzzling {
    pub puzzle: Option<Puzzle>,
    pub stage: Stage,
    /// Whether the answer was shown. The puzzle then doesn't count.
    pub revealed: bool,
}

impl Puzzling {
    /// The lines above the board.
    pub fn status(&self, text: &Text) -> Status {
        let Some(puzzle) = &self.puzzle else {
            return Status::new(t!(text, "puzzles"), [t!(text, "thinking")]);
        };
        let side = puzzle.grid.turn();
        let other = side.other().letter();
        let status = match &self.stage {
            Stage::Solving(goal) | Stage::Judging(goal, _) => {
                let (title, detail) = text.goal(*goal, side.letter());
                let answer = t!(text, "puzzle-answer", cells = list(&puzzle.answers));
                Status::new(
                    title,
                    [if self.revealed && *goal == puzzle.goal { answer } else { detail }],
                )
            }
            Stage::Refuted(goal, cells) => Status::over(
                t!(text, "puzzle-wrong"),
                match goal {
                    _ if cells.is_empty() => t!(text, "end-full"),
                    Goal::Win(_) => t!(text, "puzzle-parried", mark = other, cell = list(cells)),
                    Goal::Defend(_) => t!(text, "puzzle-beaten", mark = other, cells = list(cells)),
                },
            ),
            Stage::Generating(_) | Stage::Solved => {
                Status::over(t!(text, "puzzle-solved"), text.goal(puzzle.goal, side.letter()).0)
            }
        };
        if matches!(self.stage, Stage::Refuted(..)) {
            status
        } else {
            status.about(Player::One, side)
        }
    }
}

impl App {
    /// The stage that the player's puzzles are at, from 1.
    pub fn puzzle_stage(&self) -> u8 {
        (self.settings.puzzles.progress / PER_STAGE).min(u32::from(Puzzle::STAGES) - 1) as u8 + 1
    }

    pub(in crate::app) fn puzzle(&mut self, action: PuzzleAction) {
        match (action, &mut self.page) {
            (PuzzleAction::Retry | PuzzleAction::Reveal, Page::Puzzle(page)) => {
                page.revealed |=
                    action == PuzzleAction::Reveal || matches!(page.stage, Stage::Solved);
                self.lay_puzzle();
            }
            _ => {
                if let PuzzleAction::Choose(stage) = action {
                    self.settings.puzzles.progress = u32::from(stage.saturating_sub(1)) * PER_STAGE;
                }
                let (stage, seed) = (self.puzzle_stage(), self.room.chance.random());
                let job = self
                    .room
                    .worker
                    .start(move |_, reply| reply.send(Puzzle::generate(stage, seed)));
                self.open(
                    Page::Puzzle(Puzzling {
                        puzzle: None,
                        stage: Stage::Generating(job),
                        revealed: false,
                    }),
                    None,
                );
            }
        }
    }

    /// Puts the puzzle's first position on the side table, with the person as player 1.
    fn lay_puzzle(&mut self) {
        let Page::Puzzle(Puzzling { puzzle: Some(puzzle), stage, .. }) = &mut self.page else {
            return;
        };
        *stage = Stage::Solving(puzzle.goal);
        let side = puzzle.grid.turn();
        let players = [(side, Seat::Person), (side.other(), Seat::Guest)]
            .map(|(side, seat)| Contestant { name: side.letter().to_owned(), seat });
        let game = Game::new(Position::Grid(puzzle.grid));
        self.side_table = Some(SideTable::new(
            game,
            Player::One.holder_of(side),
            ByPlayer(players),
            &mut self.room,
        ));
        self.say_afresh();
    }

    pub(in crate::app) fn tick_puzzle(&mut self) {
        let Page::Puzzle(page) = &mut self.page else { return };
        match (&page.stage, &mut self.side_table) {
            (Stage::Generating(job), _) => {
                page.puzzle = job.latest();
                self.lay_puzzle();
            }
            (&Stage::Solving(goal), Some(SideTable { table, .. }))
                if table.person_to_move().is_none() =>
            {
                let game = &table.round().game;
                let Some(&Move::Mark(cell)) = game.moves().last() else { return };
                let Position::Grid(grid) = game.position_at(game.cursor() - 1) else { return };
                let job = self.room.worker.start(move |engine, reply| {
                    goal.judge(&grid, cell, engine, &reply.budget(Duration::MAX))
                        .into_iter()
                        .for_each(|ruling| reply.send(ruling));
                });
                page.stage = Stage::Judging(goal, job);
            }
            (Stage::Judging(goal, job), Some(SideTable { table, .. })) => {
                page.stage = match job.latest() {
                    None => return,
                    Some(Ruling::Refuted(cells)) => Stage::Refuted(*goal, cells),
                    Some(Ruling::GoOn(reply, goal)) => {
                        table.play_for_guest(Move::Mark(reply), &mut self.room);
                        return page.stage = Stage::Solving(goal);
                    }
                    Some(Ruling::Solved) => {
                        self.settings.puzzles.count(!page.revealed);
                        Stage::Solved
                    }
                };
                self.say_status();
            }
            _ => {}
        }
    }
}
