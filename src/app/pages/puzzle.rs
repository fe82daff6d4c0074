//! Solving puzzles.

use crate::app::voice::Cue;
use crate::app::{Context, Nav, Page, Play, Scene, Screen, Status};
use crate::coach::{Goal, Idea, Puzzle, Ruling};
use crate::engine::{Budget, Engine};
use crate::jobs::Job;
use crate::rules::{Cell, Game, GameKind, Grid, Move, Position, Variant};
use crate::table::{ByPlayer, Command, Contestant, GameId, Player, Round, Seat, Table};
use crate::text::{list, t};
use rand::RngExt;
use std::time::Duration;

/// Puzzles solved at one stage before the next.
const PER_STAGE: u32 = 3;
/// The latest games, in which people's own mistakes are looked for.
const RECENT_GAMES: usize = 10;
/// More than those games can hold.
const MOST_MENDED: usize = 400;

/// A puzzle with its solution, and the game and step that it comes from if it is a person's mistake.
#[derive(Clone)]
struct Found {
    puzzle: Puzzle,
    solution: (Vec<Cell>, Idea),
    threat: Vec<Cell>,
    source: Option<(GameId, usize)>,
}

/// What can be done on the puzzle page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleAction {
    Next,
    /// Go to this stage, from 1.
    Choose(u8),
    /// Set puzzles on this grid, or on any.
    Grid(Option<Variant>),
    Retry,
    /// Show one more move of the answer.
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
    found: Found,
    table: Table,
    progress: Progress,
    /// How many moves of the answer have been shown. With any, the puzzle doesn't count.
    revealed: usize,
    /// Whether the puzzle has moved the difficulty, which it does once.
    is_rated: bool,
}

impl Attempt {
    fn new(found: Found) -> Self {
        let puzzle = &found.puzzle;
        let side = puzzle.grid.turn();
        let players = [(side, Seat::Person), (side.other(), Seat::Scripted)]
            .map(|(side, seat)| Contestant::new(side.letter(), seat));
        let (game, first) = (Game::new(Position::Grid(puzzle.grid)), Player::One.holder_of(side));
        let table = Table::new(Round::new(game, Some(first), ByPlayer(players).into()));
        Self {
            progress: Progress::Solving(puzzle.goal),
            found,
            table,
            revealed: 0,
            is_rated: false,
        }
    }

    /// Moves the difficulty up or down, by the first result alone.
    fn rate(&mut self, change: i32, context: &mut Context) {
        if !std::mem::replace(&mut self.is_rated, true) && self.found.source.is_none() {
            let progress = &mut context.settings.puzzles.progress;
            *progress =
                progress.saturating_add_signed(change).min(u32::from(Puzzle::STAGES) * PER_STAGE);
        }
    }

    fn count(&mut self, context: &mut Context) {
        self.rate(1, context);
        if self.revealed == 0 {
            let puzzles = &mut context.settings.puzzles;
            puzzles.solved = puzzles.solved.saturating_add(1);
            puzzles.mended.extend(self.found.source);
            puzzles.mended.drain(..puzzles.mended.len().saturating_sub(MOST_MENDED));
        }
    }

    /// Has the person's move judged, and acts on the ruling.
    fn advance(&mut self, context: &mut Context) -> Option<()> {
        self.progress = match self.progress {
            Progress::Solving(goal) if self.table.person_to_move().is_none() => {
                let game = &self.table.round().game;
                let cell = game.moves().last()?.cell()?;
                let Position::Grid(grid) = game.position_at(game.cursor() - 1) else { return None };
                let job = context.runtime.worker.start(move |engine, reply| {
                    if let Some(ruling) = goal.judge(&grid, cell, engine, &Budget::for_job(reply)) {
                        reply.send(ruling);
                    }
                });
                Progress::Judging(goal, job)
            }
            Progress::Judging(goal, ref job) => {
                let ruling = job.latest()?;
                context.voice.cue(Cue::Status);
                match ruling {
                    Ruling::Refuted(cells) => {
                        self.rate(-1, context);
                        Progress::Refuted(goal, cells)
                    }
                    Ruling::GoOn(reply, goal) => {
                        self.table.play_scripted(Move::Mark(reply), &context.runtime);
                        Progress::Solving(goal)
                    }
                    Ruling::Solved => {
                        self.count(context);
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
    next: Option<Job<Found>>,
}

impl PuzzlePage {
    /// Opens the page, and looks for a puzzle.
    pub fn open(_: &mut Play, context: &mut Context) -> Page {
        Self { attempt: None, next: Some(Self::generate(true, context)) }.into()
    }

    /// The stage that the player's puzzles are at, from 1.
    pub fn stage(context: &Context) -> u8 {
        (context.settings.puzzles.progress / PER_STAGE).min(u32::from(Puzzle::STAGES) - 1) as u8 + 1
    }

    /// Whether the puzzle in view has been solved.
    pub fn is_solved(&self) -> bool {
        matches!(
            (&self.attempt, &self.next),
            (Some(Attempt { progress: Progress::Solved, .. }), None)
        )
    }

    /// Whether the move that was tried is wrong.
    pub fn is_refuted(&self) -> bool {
        self.attempt
            .as_ref()
            .is_some_and(|attempt| matches!(attempt.progress, Progress::Refuted(..)))
    }

    /// The chosen grid, if there is one.
    pub fn grid(context: &Context) -> Option<Variant> {
        context.settings.puzzles.grid.and_then(|(size, align)| Variant::new(size, align).ok())
    }

    /// Whether the puzzle is a mistake from one of the last games.
    pub fn is_own_mistake(&self) -> bool {
        self.attempt.as_ref().is_some_and(|attempt| attempt.found.source.is_some())
    }

    /// How many moves of the answer have been shown, and how many it has.
    pub fn revealed(&self) -> (usize, usize) {
        self.attempt
            .as_ref()
            .map_or((0, 0), |attempt| (attempt.revealed, attempt.found.solution.0.len()))
    }

    fn generate(may_be_own: bool, context: &mut Context) -> Job<Found> {
        let (stage, wanted, seed) =
            (Self::stage(context), Self::grid(context), context.runtime.chance.random());
        let mut moves = if may_be_own { own_moves(context) } else { Vec::new() };
        moves.retain(|(_, grid, _)| wanted.is_none_or(|wanted| wanted == grid.variant()));
        context.runtime.worker.start(move |_, reply| {
            let engine = Engine::new_small();
            let own = moves.iter().find_map(|(source, grid, cell)| {
                Some((Puzzle::of_mistake(grid, *cell, &engine)?, Some(*source)))
            });
            let (puzzle, source) =
                own.unwrap_or_else(|| (Puzzle::generate(stage, wanted, seed), None));
            reply.send(Found {
                solution: puzzle.solution(),
                threat: puzzle.threat(),
                puzzle,
                source,
            });
        })
    }
}

/// The moves that people made in the last games that they didn't win, unless already put right.
fn own_moves(context: &Context) -> Vec<((GameId, usize), Grid, Cell)> {
    let games: Vec<_> = context.store.results(GameKind::Grid).collect();
    let rounds = games.iter().rev().take(RECENT_GAMES).map(|record| record.round());
    let moves = rounds.flat_map(|round| {
        (0..round.game.moves().len()).filter_map(move |step| {
            let mover = round.mover_at(step).filter(|&mover| Some(mover) != round.winner())?;
            let Position::Grid(grid) = round.game.position_at(step) else { return None };
            (round.occupant(mover, step).seat == Seat::Person).then_some((
                (round.id, step),
                grid,
                round.game.moves()[step].cell()?,
            ))
        })
    });
    moves.filter(|(source, ..)| !context.settings.puzzles.mended.contains(source)).collect()
}

impl Screen for PuzzlePage {
    type Action = PuzzleAction;

    fn act(&mut self, action: PuzzleAction, context: &mut Context) -> Nav {
        match action {
            // One's own mistakes take turns with new puzzles.
            PuzzleAction::Next => self.next = Some(Self::generate(!self.is_own_mistake(), context)),
            PuzzleAction::Choose(stage) => {
                context.settings.puzzles.progress = u32::from(stage.saturating_sub(1)) * PER_STAGE;
                self.next = Some(Self::generate(false, context));
            }
            PuzzleAction::Grid(grid) => {
                context.settings.puzzles.grid = grid.map(|grid| (grid.size(), grid.align()));
                self.next = Some(Self::generate(false, context));
            }
            PuzzleAction::Retry | PuzzleAction::Reveal => {
                let Some(mut old) = self.attempt.take() else { return Nav::Stay };
                old.rate(-1, context);
                let is_known =
                    action == PuzzleAction::Reveal || matches!(old.progress, Progress::Solved);
                let revealed =
                    (old.revealed + usize::from(is_known)).min(old.found.solution.0.len());
                self.attempt =
                    Some(Attempt { revealed, is_rated: true, ..Attempt::new(old.found) });
                context.voice.cue(Cue::Board);
            }
        }
        Nav::Stay
    }

    fn status(&self, Context { text, .. }: &Context) -> Status {
        let (
            Some(Attempt {
                found: Found { puzzle, solution, threat, .. }, progress, revealed, ..
            }),
            None,
        ) = (&self.attempt, &self.next)
        else {
            return Status::new(t!(text, "puzzles"), [t!(text, "thinking")]);
        };
        let (side, other) = (puzzle.grid.turn(), puzzle.grid.turn().other().letter());
        match progress {
            Progress::Solving(goal) | Progress::Judging(goal, _) => {
                let (title, detail) = text.goal(*goal, side.letter());
                let cells = list(&solution.0[..*revealed]);
                let answer = match threat.is_empty() {
                    true => t!(text, "puzzle-answer", cells = cells),
                    false => t!(
                        text,
                        "puzzle-answer-stops",
                        cells = cells,
                        mark = other,
                        threat = list(threat)
                    ),
                };
                let detail = if *revealed > 0 && *goal == puzzle.goal { answer } else { detail };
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
                Status::over(t!(text, "puzzle-solved"), text.idea(solution.1, puzzle))
                    .about(Player::One, side)
            }
        }
    }

    fn tick(&mut self, context: &mut Context) -> Option<Duration> {
        if let Some(found) = self.next.as_ref().and_then(Job::latest) {
            (self.attempt, self.next) = (Some(Attempt::new(found)), None);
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
        let Attempt { found, table, progress, revealed, .. } = self.attempt.as_ref()?;
        let mut scene = Scene::of_table(table, &context.text);
        if let Progress::Refuted(_, cells) = progress {
            scene.overlay.sequence = Some((scene.position.turn(), cells.clone()));
        } else if *revealed > 0 && scene.round.game.cursor() == 0 {
            scene.overlay.advised = Some(Move::Mark(found.solution.0[0]));
            scene.overlay.sequence = Some(match found.threat.is_empty() {
                true => (scene.position.turn(), found.solution.0[..*revealed].to_vec()),
                false => (scene.position.turn().other(), found.threat.clone()),
            });
        }
        Some(scene)
    }
}
