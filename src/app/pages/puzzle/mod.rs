//! Puzzles and the course, for one person. A puzzle that isn't solved is kept with that person.

mod attempt;
pub mod course;
mod example;

use crate::app::voice::Cue;
use crate::app::{BoardPage, Coaching, Context, Nav, Page, PageLogic, Play, Scene, Status};
use crate::coach::{Drill, HintStep, Puzzle, Track};
use crate::engine::Engine;
use crate::jobs::Job;
use crate::rules::{Cell, GameKind, Grid, Move, Position, Variant};
use crate::store::{PlayerKey, PuzzleProgress};
use crate::table::{Command, Contestant, GameId, Table};
use crate::text::t;
use attempt::{Posed, PuzzleTry};
use example::WorkedExample;
use rand::RngExt;
use std::time::Duration;

/// Puzzles solved at one stage before the next.
const PER_STAGE: u32 = 3;
/// A person's latest games, in which their own mistakes are looked for.
const RECENT_GAMES: usize = 10;
/// The seeds that are tried for a puzzle that hasn't been solved. Those of sticks cost nothing.
const GRID_TRIES: u64 = 24;
const STICKS_TRIES: u64 = 500;

/// What can be done on the puzzle page.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PuzzleAction {
    Follow(Track),
    /// Show the puzzles of the other person at the table.
    For(Contestant),
    /// Go on to another puzzle, or from an example to the puzzles.
    Next,
    /// Go to this stage, from 1.
    Choose(u8),
    /// Set puzzles on this grid, or on any.
    Grid(Option<Variant>),
    /// Start the puzzle again. Once it is solved, that counts for nothing.
    Retry,
    /// Leave the finished course for a game of five in a row.
    Graduate,
    /// Show the lesson's example again.
    Example,
    /// Go this many moves on in the example.
    Step(isize),
}

/// The puzzle page.
pub struct PuzzlePage {
    /// Whose puzzles they are.
    pub person: Contestant,
    pub track: Track,
    /// It stands in front of the puzzle.
    example: Option<WorkedExample>,
    /// The puzzle in view. It stays until the next one has been found.
    attempt: Option<PuzzleTry>,
    next: Option<Job<Posed>>,
}

impl PuzzlePage {
    /// Opens the page where the person left it, or else on the game that is on the table.
    pub fn open(play: &mut Play, context: &mut Context) -> Page {
        let person = play.round().usual_players().first_person();
        let left = context.store.progress(&person).puzzles.lesson.as_deref();
        let track = match Drill::all().find(|drill| Some(drill.code()) == left) {
            Some(drill) => Track::Course(drill),
            None if play.current() == GameKind::Sticks => Track::Sticks,
            None => Track::Grid,
        };
        Self::new(person, track, context).into()
    }

    /// Opens the course where the first person at the table has got to.
    pub fn open_course(play: &mut Play, context: &mut Context) -> Page {
        let person = play.round().usual_players().first_person();
        let drill = course::resume(&context.store.progress(&person).puzzles);
        Self::new(person, Track::Course(drill), context).into()
    }

    /// The page on this track, from its example if it has one.
    pub fn at_start_of(person: Contestant, track: Track, context: &mut Context) -> Self {
        let mut page = Self::new(person, track, context);
        page.show_example();
        page
    }

    fn show_example(&mut self) {
        if let Track::Course(drill) = self.track {
            self.example = Some(WorkedExample::new(drill));
        }
    }

    fn new(person: Contestant, track: Track, context: &mut Context) -> Self {
        let mut page = Self { person, track, example: None, attempt: None, next: None };
        if !page.progress(context).waiting.contains_key(track.code()) {
            page.show_example();
        }
        page.look_for_puzzle(true, context);
        page
    }

    pub fn progress<'a>(&self, context: &'a Context) -> &'a PuzzleProgress {
        &context.store.progress(&self.person).puzzles
    }

    fn change_progress(&self, context: &mut Context, change: impl FnOnce(&mut PuzzleProgress)) {
        context.store.change_progress(&self.person, |progress| change(&mut progress.puzzles));
    }

    /// The stage that the person is at on this track, from 1.
    pub fn stage(&self, context: &Context) -> u8 {
        let progress = self.progress(context);
        let level = if self.track == Track::Sticks { progress.sticks } else { progress.progress };
        (level / PER_STAGE).min(u32::from(Puzzle::STAGES) - 1) as u8 + 1
    }

    /// The chosen grid, if there is one.
    pub fn grid(&self, context: &Context) -> Option<Variant> {
        let (size, align) = self.progress(context).grid?;
        Variant::new(size, align).ok()
    }

    /// While an example is in view: whether it has been played to its end.
    pub fn example_is_over(&self) -> Option<bool> {
        self.example.as_ref().map(WorkedExample::is_over)
    }

    fn in_view(&self) -> Option<&PuzzleTry> {
        if self.example.is_some() || self.next.is_some() { None } else { self.attempt.as_ref() }
    }

    pub fn is_solved(&self) -> bool {
        self.in_view().is_some_and(PuzzleTry::is_solved)
    }

    pub fn is_refuted(&self) -> bool {
        self.in_view().is_some_and(PuzzleTry::is_refuted)
    }

    /// Whether the puzzle is a mistake from one of the person's last games.
    pub fn is_own_mistake(&self) -> bool {
        self.in_view().is_some_and(|attempt| attempt.found.source.is_some())
    }

    /// Where the course goes on, when the puzzle that was just solved leaves its drill mastered.
    pub fn way_on(&self, context: &Context) -> Option<course::WayOn> {
        let Track::Course(drill) = self.track else { return None };
        course::way_on(drill, self.progress(context)).filter(|_| self.is_solved())
    }

    /// Brings back the puzzle that waits, or else makes one.
    fn look_for_puzzle(&mut self, may_be_own: bool, context: &mut Context) {
        let track = self.track;
        let stage = self.stage(context);
        let wanted = self.grid(context);
        let waiting = self.progress(context).waiting.get(track.code()).cloned();
        let mut seen = self.progress(context).seen.clone();
        seen.extend(self.attempt.as_ref().map(|attempt| attempt.found.puzzle.fingerprint()));
        let seed: u64 = context.runtime.chance.random();
        let mut own_moves =
            if may_be_own && track == Track::Grid { self.own_moves(context) } else { Vec::new() };
        own_moves.retain(|(_, grid, _)| wanted.is_none_or(|wanted| wanted == grid.variant()));
        let make = move |seed| match track {
            Track::Sticks => Puzzle::of_sticks(stage, seed),
            Track::Grid => Puzzle::generate(stage, wanted, seed),
            Track::Course(drill) => Puzzle::of_drill(drill, seed),
        };
        self.next = Some(context.runtime.worker.start(move |_, reply| {
            let engine = Engine::new_small();
            let own = || {
                own_moves.iter().find_map(|(source, grid, cell)| {
                    let puzzle = Puzzle::of_mistake(grid, *cell, &engine)?;
                    let is_new = !seen.contains(&puzzle.fingerprint());
                    is_new.then(|| Posed::new(puzzle, Some(*source)))
                })
            };
            let new = || {
                let tries = if track == Track::Sticks { STICKS_TRIES } else { GRID_TRIES };
                let puzzles = (0..tries).map(|tried| make(seed.wrapping_add(tried)));
                Some(Posed::new(freshest(puzzles, &seen)?, None))
            };
            let waiting = waiting.as_ref().and_then(Posed::restore);
            if let Some(found) = waiting.or_else(own).or_else(new) {
                reply.send(found);
            }
        }));
    }

    /// Gives up the puzzle that waits, for another.
    fn replace_puzzle(&mut self, may_be_own: bool, context: &mut Context) {
        self.change_progress(context, |progress| _ = progress.waiting.remove(self.track.code()));
        self.look_for_puzzle(may_be_own, context);
    }

    /// The moves that the person made in their last games that they didn't win, unless already put right.
    fn own_moves(&self, context: &Context) -> Vec<((GameId, usize), Grid, Cell)> {
        let key = PlayerKey::of(&self.person);
        let games: Vec<_> = context
            .store
            .results(GameKind::Grid)
            .filter(|record| record.keys.0.contains(&key))
            .collect();
        let mut moves = Vec::new();
        for round in games.iter().rev().take(RECENT_GAMES).map(|record| record.round()) {
            for step in round.steps_by(&self.person) {
                if round.mover_at(step) != round.winner()
                    && !self.progress(context).mended.contains(&(round.id(), step))
                    && let (Position::Grid(grid), Move::Mark(cell)) =
                        (round.game().position_at(step), round.game().moves()[step])
                {
                    moves.push(((round.id(), step), grid, cell));
                }
            }
        }
        moves
    }

    /// Moves the person's level, by the first result of a puzzle alone.
    fn rate(&mut self, is_success: bool, context: &mut Context) {
        let Some(PuzzleTry { found, .. }) = &mut self.attempt else { return };
        if std::mem::replace(&mut found.is_rated, true) || found.source.is_some() {
            return;
        }
        self.change_progress(context, |progress| {
            let level = match self.track {
                Track::Sticks => &mut progress.sticks,
                Track::Grid => &mut progress.progress,
                Track::Course(_) if !is_success => return,
                Track::Course(drill) => progress.ideas.entry(drill.code().to_owned()).or_default(),
            };
            let change = if is_success { 1 } else { -1 };
            *level = level.saturating_add_signed(change).min(u32::from(Puzzle::STAGES) * PER_STAGE);
        });
    }

    /// Keeps the puzzle in view with the person, or counts it if it is solved.
    fn note_progress(&mut self, context: &mut Context) {
        let Some(attempt) = self.attempt.as_ref().filter(|at| !at.found.is_replay) else { return };
        self.change_progress(context, |progress| {
            if !attempt.is_solved() {
                progress.waiting.insert(self.track.code().to_owned(), attempt.found.to_keep());
                return;
            }
            progress.waiting.remove(self.track.code());
            if !attempt.found.is_known {
                progress.solved = progress.solved.saturating_add(1);
                progress.add_mended(attempt.found.source);
                progress.add_seen([attempt.found.puzzle.fingerprint()]);
            }
        });
    }

    fn start_again(&mut self, context: &mut Context) {
        let Some(old) = self.in_view() else { return };
        let mut found = old.found.clone();
        found.is_replay |= old.is_solved();
        self.attempt = Some(PuzzleTry::new(found, &self.person.name, &context.text));
        context.voice.cue(Cue::Board);
    }

    /// A puzzle that needed a hint wasn't solved at the first try. With its move shown, it doesn't count.
    fn note_hint(&mut self, context: &mut Context) {
        let Some((attempt, step)) = self.attempt.as_mut().zip(context.analysis.asked()) else {
            return;
        };
        attempt.found.is_known |= step == HintStep::Move;
        self.rate(false, context);
        self.note_progress(context);
    }

    fn follow(&mut self, person: Contestant, track: Track, context: &mut Context) {
        *self = Self::new(person, track, context);
        let lesson = match track {
            Track::Course(drill) => Some(drill.code().to_owned()),
            Track::Sticks | Track::Grid => None,
        };
        self.change_progress(context, |progress| progress.lesson = lesson);
        context.voice.cue(Cue::Board);
    }
}

impl PageLogic for PuzzlePage {
    type Action = PuzzleAction;

    fn act(&mut self, action: PuzzleAction, context: &mut Context) -> Nav {
        match action {
            PuzzleAction::Follow(track) => self.follow(self.person.clone(), track, context),
            PuzzleAction::For(person) => self.follow(person, self.track, context),
            PuzzleAction::Next if self.example.is_some() => {
                self.example = None;
                if self.is_solved() {
                    self.replace_puzzle(false, context);
                }
                context.voice.cue(Cue::Board);
            }
            // One's own mistakes take turns with new puzzles.
            PuzzleAction::Next => self.replace_puzzle(!self.is_own_mistake(), context),
            PuzzleAction::Choose(stage) => {
                let level = u32::from(stage.saturating_sub(1)) * PER_STAGE;
                self.change_progress(context, |progress| match self.track {
                    Track::Sticks => progress.sticks = level,
                    Track::Grid | Track::Course(_) => progress.progress = level,
                });
                self.replace_puzzle(false, context);
            }
            PuzzleAction::Grid(grid) => {
                let grid = grid.map(|grid| (grid.size(), grid.align()));
                self.change_progress(context, |progress| progress.grid = grid);
                self.replace_puzzle(false, context);
            }
            PuzzleAction::Retry => self.start_again(context),
            PuzzleAction::Graduate => return Nav::Start(Puzzle::course_grid().into()),
            PuzzleAction::Example => {
                self.show_example();
                context.voice.cue(Cue::Board);
            }
            PuzzleAction::Step(by) => match &mut self.example {
                Some(example) if example.is_over() && by > 0 => {
                    return self.act(PuzzleAction::Next, context);
                }
                Some(example) => {
                    example.step(by);
                    context.voice.hush();
                    context.voice.say(crate::text::spoken(example.status(&context.text).details));
                }
                None => {}
            },
        }
        Nav::Stay
    }

    fn status(&self, context: &Context) -> Status {
        let text = &context.text;
        match (&self.example, self.in_view()) {
            (Some(example), _) => example.status(text),
            (None, Some(attempt)) => {
                let mut status = attempt.status(self.track, context);
                if self.way_on(context) == Some(course::WayOn::End) {
                    status.title = t!(text, "course-finished");
                    status.details = vec![t!(text, "course-finished-detail")];
                } else if let (true, Track::Course(drill)) = (attempt.is_solved(), self.track) {
                    let count = self.progress(context).solved_of(drill);
                    status.details.push(text.mastery(count, course::MASTERY));
                }
                status
            }
            (None, None) => Status::new(t!(text, "puzzles"), [t!(text, "thinking")]),
        }
    }

    fn owner(&self) -> Option<&Contestant> {
        Some(&self.person)
    }

    fn tick(&mut self, context: &mut Context) -> Option<Duration> {
        context.store.people().refresh(&mut self.person);
        if self.example.is_some() {
            return None;
        }
        if let Some(found) = self.next.as_ref().and_then(Job::latest) {
            self.attempt = Some(PuzzleTry::new(found, &self.person.name, &context.text));
            self.next = None;
            self.note_progress(context);
            context.voice.cue(Cue::Board);
        }
        let attempt = self.attempt.as_mut()?;
        if self.next.is_some() || attempt.is_solved() || attempt.is_refuted() {
            return None;
        }
        attempt.advance(context);
        if attempt.is_solved() || attempt.is_refuted() {
            self.rate(self.is_solved(), context);
            self.note_progress(context);
        } else {
            self.note_hint(context);
        }
        None
    }

    fn board(&self) -> Option<&dyn BoardPage> {
        Some(self)
    }

    fn board_mut(&mut self) -> Option<&mut dyn BoardPage> {
        Some(self)
    }
}

impl BoardPage for PuzzlePage {
    fn table(&self) -> Option<&Table> {
        if self.example.is_some() { None } else { Some(&self.attempt.as_ref()?.table) }
    }

    fn table_mut(&mut self) -> Option<&mut Table> {
        if self.example.is_some() { None } else { Some(&mut self.attempt.as_mut()?.table) }
    }

    fn command(&mut self, command: Command, context: &mut Context) {
        if !matches!(command, Command::Play(_) | Command::Type(_)) {
            return;
        }
        if self.example.is_some() {
            self.act(PuzzleAction::Step(1), context);
            return;
        }
        if self.is_solved() {
            context.voice.cue(Cue::Status);
            return;
        }
        if self.is_refuted() {
            // Another first move is a new try. A later one belongs to a position that is gone.
            let was_first_move =
                self.table().is_some_and(|table| table.round().game().cursor() == 1);
            self.start_again(context);
            if !was_first_move {
                return;
            }
        }
        if self.next.is_none()
            && let Some(table) = self.table_mut()
            && table.person_to_move().is_some()
        {
            table.command(command, &mut context.runtime);
        }
    }

    fn scene(&self, context: &Context) -> Option<Scene> {
        match &self.example {
            Some(example) => Some(example.scene(&context.text)),
            None => Some(self.attempt.as_ref()?.scene(self.track, &context.text)),
        }
    }

    fn coaching(&self) -> Option<Coaching> {
        let attempt = self.in_view()?;
        let position = attempt.table.waiting_position();
        Some(Coaching { position, shows_values: false, goal: Some(attempt.goal()?) })
    }
}

/// The first of these puzzles that hasn't been seen, or else the one that was seen longest ago.
fn freshest(puzzles: impl Iterator<Item = Puzzle>, seen: &[u32]) -> Option<Puzzle> {
    let mut repeats = Vec::new();
    for puzzle in puzzles {
        let fingerprint = puzzle.fingerprint();
        match seen.iter().rposition(|&other| other == fingerprint) {
            Some(place) => repeats.push((place, puzzle)),
            None => return Some(puzzle),
        }
    }
    repeats.into_iter().min_by_key(|(place, _)| *place).map(|(_, puzzle)| puzzle)
}
