//! Solving puzzles.

use crate::app::voice::Cue;
use crate::app::{Context, Nav, Page, Play, Scene, Screen, Status};
use crate::coach::{Goal, Puzzle, Ruling};
use crate::rules::{Cell, Game, Move, Position};
use crate::table::{ByPlayer, Command, Contestant, Job, Player, Round, Seat, Table};
use crate::text::{list, t};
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

/// How far a try at the puzzle has got.
enum Progress {
    /// The player is to move, with this goal.
    Solving(Goal),
    Judging(Goal, Job<Ruling>),
    /// The move failed this goal, as these moves show.
    Refuted(Goal, Vec<Cell>),
    Solved,
}

/// One try at a puzzle. The person is player 1.
struct Attempt {
    puzzle: Puzzle,
    table: Table,
    progress: Progress,
    /// Whether the answer was shown. The puzzle then doesn't count.
    revealed: bool,
}

impl Attempt {
    fn new(puzzle: Puzzle, revealed: bool) -> Self {
        let side = puzzle.grid.turn();
        let players = [(side, Seat::Person), (side.other(), Seat::Scripted)]
            .map(|(side, seat)| Contestant::new(side.letter(), seat));
        let (game, first) = (Game::new(Position::Grid(puzzle.grid)), Player::One.holder_of(side));
        let table = Table::new(Round::new(game, Some(first), ByPlayer(players).into()));
        Self { progress: Progress::Solving(puzzle.goal), puzzle, table, revealed }
    }

    /// Has the person's move judged, and acts on the ruling.
    fn advance(&mut self, context: &mut Context) -> Option<()> {
        self.progress = match self.progress {
            Progress::Solving(goal) if self.table.person_to_move().is_none() => {
                let game = &self.table.round().game;
                let cell = game.moves().last()?.cell()?;
                let Position::Grid(grid) = game.position_at(game.cursor() - 1) else { return None };
                let job = context.runtime.worker.start(move |engine, reply| {
                    if let Some(ruling) =
                        goal.judge(&grid, cell, engine, &reply.budget(Duration::MAX))
                    {
                        reply.send(ruling);
                    }
                });
                Progress::Judging(goal, job)
            }
            Progress::Judging(goal, ref job) => {
                let ruling = job.latest()?;
                context.voice.cue(Cue::Status);
                match ruling {
                    Ruling::Refuted(cells) => Progress::Refuted(goal, cells),
                    Ruling::GoOn(reply, goal) => {
                        self.table.play_scripted(Move::Mark(reply), &context.runtime);
                        Progress::Solving(goal)
                    }
                    Ruling::Solved => {
                        context.settings.puzzles.count(!self.revealed);
                        Progress::Solved
                    }
                }
            }
            _ => return None,
        };
        Some(())
    }
}

/// The puzzle page.
pub struct PuzzlePage {
    /// The puzzle in view. It stays until the next one has been found.
    attempt: Option<Attempt>,
    next: Option<Job<Puzzle>>,
}

impl PuzzlePage {
    /// Opens the page, and looks for a puzzle.
    pub fn open(_: &mut Play, context: &mut Context) -> Page {
        Self { attempt: None, next: Some(Self::generate(context)) }.into()
    }

    /// The stage that the player's puzzles are at, from 1.
    pub fn stage(context: &Context) -> u8 {
        (context.settings.puzzles.progress / PER_STAGE).min(u32::from(Puzzle::STAGES) - 1) as u8 + 1
    }

    /// Whether the move that was tried is wrong.
    pub fn is_refuted(&self) -> bool {
        self.attempt
            .as_ref()
            .is_some_and(|attempt| matches!(attempt.progress, Progress::Refuted(..)))
    }

    fn generate(context: &mut Context) -> Job<Puzzle> {
        let (stage, seed) = (Self::stage(context), context.runtime.chance.random());
        context.runtime.worker.start(move |_, reply| reply.send(Puzzle::generate(stage, seed)))
    }
}

impl Screen for PuzzlePage {
    type Action = PuzzleAction;

    fn act(&mut self, action: PuzzleAction, context: &mut Context) -> Nav {
        match action {
            PuzzleAction::Next => self.next = Some(Self::generate(context)),
            PuzzleAction::Choose(stage) => {
                context.settings.puzzles.progress = u32::from(stage.saturating_sub(1)) * PER_STAGE;
                self.next = Some(Self::generate(context));
            }
            PuzzleAction::Retry | PuzzleAction::Reveal => {
                self.attempt =
                    self.attempt.take().map(|Attempt { puzzle, progress, revealed, .. }| {
                        let is_known =
                            action == PuzzleAction::Reveal || matches!(progress, Progress::Solved);
                        Attempt::new(puzzle, revealed || is_known)
                    });
                context.voice.cue(Cue::Board);
            }
        }
        Nav::Stay
    }

    fn status(&self, Context { text, .. }: &Context) -> Status {
        let (Some(Attempt { puzzle, progress, revealed, .. }), None) = (&self.attempt, &self.next)
        else {
            return Status::new(t!(text, "puzzles"), [t!(text, "thinking")]);
        };
        let (side, other) = (puzzle.grid.turn(), puzzle.grid.turn().other().letter());
        match progress {
            Progress::Solving(goal) | Progress::Judging(goal, _) => {
                let (title, detail) = text.goal(*goal, side.letter());
                let answer = t!(text, "puzzle-answer", cells = list(&puzzle.answers));
                let detail = if *revealed && *goal == puzzle.goal { answer } else { detail };
                Status { gist: None, ..Status::new(title, [detail]).about(Player::One, side) }
            }
            Progress::Refuted(goal, cells) => Status::over(
                t!(text, "puzzle-wrong"),
                match goal {
                    _ if cells.is_empty() => t!(text, "end-full"),
                    Goal::Win(_) => t!(text, "puzzle-parried", mark = other, cell = list(cells)),
                    Goal::Defend(_) => t!(text, "puzzle-beaten", mark = other, cells = list(cells)),
                },
            ),
            Progress::Solved => {
                Status::over(t!(text, "puzzle-solved"), text.goal(puzzle.goal, side.letter()).0)
                    .about(Player::One, side)
            }
        }
    }

    fn tick(&mut self, context: &mut Context) -> Option<Duration> {
        if let Some(puzzle) = self.next.as_ref().and_then(Job::latest) {
            (self.attempt, self.next) = (Some(Attempt::new(puzzle, false)), None);
            context.voice.cue(Cue::Board);
        }
        self.attempt.as_mut()?.advance(context);
        None
    }

    fn table(&self) -> Option<&Table> {
        self.attempt.as_ref().map(|attempt| &attempt.table)
    }

    fn table_mut(&mut self) -> Option<&mut Table> {
        self.attempt.as_mut().map(|attempt| &mut attempt.table)
    }

    fn command(&mut self, command: Command, context: &mut Context) {
        if let (Command::Play(_) | Command::Type(_), Some(table)) = (&command, self.table_mut())
            && table.person_to_move().is_some()
        {
            table.command(command, &mut context.runtime);
        }
    }

    fn scene(&self, context: &Context) -> Option<Scene> {
        let Attempt { puzzle, table, progress, revealed } = self.attempt.as_ref()?;
        let mut scene = Scene::of_table(table, &context.text);
        if let Progress::Refuted(_, cells) = progress {
            scene.overlay.sequence = Some((scene.position.turn(), cells.clone()));
        } else if *revealed && scene.round.game.cursor() == 0 {
            scene.overlay.advised = Some(Move::Mark(puzzle.answers[0]));
        }
        Some(scene)
    }
}
