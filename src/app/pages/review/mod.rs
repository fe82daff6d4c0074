//! The review of a game, and the ways off it: a side line, the line that shows why, and a new try.

mod side_line;
mod words;

pub use side_line::Detour;

use super::PuzzlePage;
use crate::app::scene::Overlay;
use crate::app::voice::Cue;
use crate::app::{BoardPage, Coaching, Context, Nav, NoGame, Page, PageLogic, Play, Scene, Status};
use crate::coach::{HOPELESS, Mending, Mistake, Note, Review, Track};
use crate::jobs::Job;
use crate::rules::{Move, Outcome, Position, Side};
use crate::table::{Command, Contestant, Player, Round, Seat, Table};
use crate::text::{Names, Text, spoken, t};
use side_line::{Retry, SideLine, learner};
use std::collections::BTreeSet;
use std::time::Duration;

/// What can be done on the review page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReviewAction {
    /// Go to the move of the game that has this number.
    Seek(usize),
    /// Go this many moves on, in the game or in the side line that is open.
    Step(isize),
    /// Start or cancel the analysis.
    Analyse(bool),
    Take(Detour),
    /// Open a side line that was left.
    Return(usize),
    /// Open the puzzles on the one thing to practise.
    Practise,
}

/// How far the analysis has got.
#[derive(Clone, Default)]
pub struct Findings {
    /// One for each move, or none yet. They are a first answer until the analysis is done.
    pub notes: Vec<Note>,
    /// The moves that have had their thorough look.
    pub done: usize,
}

/// A game under review.
pub struct ReviewPage {
    round: Round,
    pub findings: Findings,
    /// The number of the move in view; 0 is the start. A mistake is shown before it is made.
    pub step: usize,
    /// Whether the person has chosen a move. Until then, the page goes to the chief mistake.
    is_steered: bool,
    /// The player whose last mistake is the chief one, if the review is about them.
    pub(super) suspect: Option<Player>,
    job: Option<Job<Findings>>,
    /// They stay for as long as the review is open.
    side_lines: Vec<SideLine>,
    pub open_line: Option<usize>,
    /// The search for the line that shows why the move in view is a mistake.
    why: Option<Job<Vec<Move>>>,
    /// The numbers of the mistakes that have been put right.
    mended: BTreeSet<usize>,
}

impl ReviewPage {
    /// Opens the review of the game on the table.
    pub fn open(play: &mut Play, context: &mut Context) -> Page {
        Self::new(play.round().clone(), context).into()
    }

    /// The end of this game, with its analysis under way.
    pub(super) fn new(mut round: Round, context: &Context) -> Self {
        round.seat(round.contestants().into());
        let step = round.game().moves().len();
        let mut page = Self {
            findings: Findings::default(),
            round,
            step,
            is_steered: false,
            suspect: None,
            job: None,
            side_lines: Vec::new(),
            open_line: None,
            why: None,
            mended: BTreeSet::new(),
        };
        for number in 1..=step {
            let progress = context.store.progress(page.author(number));
            if progress.puzzles.mended.contains(&(page.round.facts().result_id, number - 1)) {
                page.mended.insert(number);
            }
        }
        page.analyse(context);
        page
    }

    /// Keeps the last position in view, whatever mistakes are found.
    pub(super) fn stay_at_the_end(&mut self) {
        self.is_steered = true;
    }

    /// The number of moves in the game.
    pub fn count(&self) -> usize {
        self.round.game().moves().len()
    }

    /// Whether notes are still coming.
    pub fn is_analysing(&self) -> bool {
        self.job.is_some()
    }

    /// The detour that is being taken, if any.
    pub fn detour(&self) -> Option<Detour> {
        Some(self.line()?.kind)
    }

    /// Those that have a move, each with its index.
    pub fn side_lines(&self) -> impl Iterator<Item = (usize, &SideLine)> {
        self.side_lines.iter().enumerate().filter(|(_, line)| !line.moves().is_empty())
    }

    pub fn names(&self, text: &Text) -> Names {
        text.names(&self.round.contestants())
    }

    /// The move with this number, from 1.
    pub fn played(&self, number: usize) -> Move {
        self.round.game().moves()[number - 1]
    }

    /// The number of the last mistake before the move in view.
    pub fn earlier_mistake(&self) -> Option<usize> {
        self.mistakes().map(|(number, _)| number).filter(|&number| number < self.step).last()
    }

    /// The number of the first mistake after it.
    pub fn later_mistake(&self) -> Option<usize> {
        self.mistakes().map(|(number, _)| number).find(|&number| number > self.step)
    }

    /// Whether there is a move in this direction.
    pub fn can_step(&self, by: isize) -> bool {
        match self.table() {
            Some(table) => by < 0 || table.can_redo(),
            None if by < 0 => self.step > 0,
            None => self.step < self.count(),
        }
    }

    /// Each mistake, with its move's number.
    pub fn mistakes(&self) -> impl Iterator<Item = (usize, &Mistake)> {
        (1..)
            .zip(&self.findings.notes)
            .filter_map(|(number, note)| Some((number, note.mistake.as_ref()?)))
    }

    /// Who made the move with this number.
    fn author(&self, number: usize) -> &Contestant {
        self.round.occupant(self.mover(number - 1), number - 1)
    }

    pub fn is_mended(&self, number: usize) -> bool {
        self.mended.contains(&number)
    }

    /// The number of the mistake that lost the game.
    fn fatal(&self) -> Option<usize> {
        Some(self.findings.notes.iter().position(|note| note.is_fatal)? + 1)
    }

    /// The number of the mistake that the review is about: the one that lost the game, unless that
    /// is a computer's and a person has made one too.
    fn chief_mistake(&self) -> Option<usize> {
        let numbers = self.mistakes().map(|(number, _)| number);
        if let Some(suspect) = self.suspect {
            return numbers.filter(|number| self.mover(number - 1) == suspect).last();
        }
        let by_weight = self.fatal().into_iter().chain(numbers);
        by_weight.min_by_key(|&number| self.author(number).seat != Seat::Person)
    }

    /// The one thing to practise: what the chief mistake overlooked, if it is a person's.
    pub fn practice(&self) -> Option<Track> {
        let chief = self.chief_mistake().filter(|&at| self.author(at).seat == Seat::Person)?;
        let own = self.mistakes().filter(|&(at, _)| self.mover(at - 1) == self.mover(chief - 1));
        let causes = own.filter_map(|(number, mistake)| Some((number, mistake.cause.as_ref()?)));
        // Where the chief one has no plain cause, the nearest that has.
        let (_, cause) = causes.min_by_key(|(number, _)| number.abs_diff(chief))?;
        Some(cause.track(&self.round.game().start()))
    }

    /// Whether the new try that is open has not mended its mistake.
    pub fn has_failed_again(&self) -> bool {
        let verdict = self.line().and_then(SideLine::mending);
        verdict.is_some_and(|(_, mending)| !matches!(mending, Mending::Mended(_)))
    }

    fn line(&self) -> Option<&SideLine> {
        self.side_lines.get(self.open_line?)
    }

    /// The loser, if they never had a chance and no one move is to blame, and whether that is proven.
    pub fn lost_from_the_start(&self) -> Option<(Player, bool)> {
        let loser = self.round.winner().filter(|_| self.fatal().is_none())?.other();
        let own: Vec<_> = (0..)
            .zip(&self.findings.notes)
            .filter(|&(step, _)| self.mover(step) == loser)
            .map(|(_, note)| note.before)
            .collect();
        let is_hopeless = !own.is_empty() && own.iter().all(|value| value.score() <= HOPELESS);
        is_hopeless.then(|| (loser, own.iter().all(|value| value.is_proven())))
    }

    /// What is wrong with the move in view, if anything.
    pub fn mistake(&self) -> Option<&Mistake> {
        self.mistake_at(self.step)
    }

    pub fn mistake_at(&self, number: usize) -> Option<&Mistake> {
        self.findings.notes.get(number.checked_sub(1)?)?.mistake.as_ref()
    }

    /// The number of moves on the board.
    fn shown(&self) -> usize {
        self.step - usize::from(self.mistake().is_some())
    }

    /// Who moves after this many moves.
    pub fn mover(&self, step: usize) -> Player {
        self.first().holder_of(self.round.game().turn_at(step))
    }

    fn first(&self) -> Player {
        self.round.first().unwrap_or(Player::One)
    }

    /// How player 1 stands after this many moves, from -1 to 1, and whether that is proven.
    pub fn standing(&self, step: usize) -> Option<(f32, bool)> {
        let (score, proven, side) = match self.findings.notes.get(step) {
            Some(note) => {
                (note.before.score(), note.before.is_proven(), self.round.game().turn_at(step))
            }
            // A resignation or an agreed draw says nothing of the position.
            None => {
                match self.round.game().position().outcome().filter(|_| step == self.count())? {
                    Outcome::Won(side) => (1.0, true, side),
                    Outcome::Draw => (0.0, true, Side::First),
                }
            }
        };
        Some((if self.first().holder_of(side) == Player::One { score } else { -score }, proven))
    }

    /// Starts the analysis unless it is done, except in a contest. It has a thread of its own, so
    /// that a detour never waits for it.
    fn analyse(&mut self, context: &Context) {
        let game = self.round.game().clone();
        self.job = (self.findings.done < self.count() && !context.settings.contest).then(|| {
            context.runtime.worker.sibling().start(move |_, reply| {
                let Some(notes) = Review::of(&game, Review::QUICK, &reply.cancel, |_| {}) else {
                    return;
                };
                let progress = |done| reply.send(Findings { notes: notes.clone(), done });
                progress(0);
                if let Some(notes) = Review::of(&game, Review::THOROUGH, &reply.cancel, progress) {
                    reply.send(Findings { done: notes.len(), notes });
                }
            })
        });
    }

    /// The number of moves after which a new try starts: before the move in view, unless that is
    /// the computer's.
    fn retry_from(&self) -> usize {
        let before = self.step.saturating_sub(1);
        if learner(&self.round, before) == self.mover(before) { before } else { self.step }
    }

    pub fn can_try_again(&self) -> bool {
        self.round.game().position_at(self.retry_from()).outcome().is_none()
    }

    /// Leaves the game from the move in view.
    fn take(&mut self, kind: Detour, context: &mut Context) {
        self.leave_line();
        self.is_steered = true;
        match kind {
            Detour::Why => self.show_why(context),
            Detour::TryAgain if self.can_try_again() => {
                self.add_line(SideLine::new(kind, &self.round, self.retry_from(), &[]));
                context.voice.cue(Cue::Board);
            }
            Detour::Explore if self.position().outcome().is_none() => {
                self.add_line(SideLine::new(kind, &self.round, self.shown(), &[]));
            }
            Detour::TryAgain | Detour::Explore => {}
        }
    }

    /// Opens the line that shows why from its start, or looks for it.
    fn show_why(&mut self, context: &mut Context) {
        let from = self.shown();
        let is_this = |line: &SideLine| line.kind == Detour::Why && line.from == from;
        if let Some(index) = self.side_lines.iter().position(is_this) {
            let moves = self.side_lines.remove(index).moves();
            return self.tell_story(&moves, context);
        }
        let Some(mistake) = self.mistake().cloned() else { return };
        let position = self.position();
        let played = self.played(self.step);
        let worker = &context.runtime.worker;
        self.why = Some(
            worker
                .start(move |_, reply| reply.send(mistake.line(&position, played, &reply.cancel))),
        );
    }

    fn tell_story(&mut self, moves: &[Move], context: &mut Context) {
        self.add_line(SideLine::new(Detour::Why, &self.round, self.shown(), moves));
        context.voice.cue(Cue::Status);
    }

    fn add_line(&mut self, line: SideLine) {
        self.open_line = Some(self.side_lines.len());
        self.side_lines.push(line);
    }

    /// Has the first move of a new try judged, and hears the verdict.
    fn judge_try(&mut self, context: &mut Context) -> Option<()> {
        let index = self.open_line.filter(|_| self.detour() == Some(Detour::TryAgain))?;
        let from = self.side_lines[index].from;
        let number = from + 1;
        let mistake = self.mistake_at(number).cloned()?;
        let who = self.author(number).clone();
        let played = self.played(number);
        let line = &mut self.side_lines[index];
        let tried = *line.moves().first()?;
        match &line.trial {
            _ if learner(&self.round, from) != line.table.round().mover_at(from)? => {}
            Some((judged, Retry::Judged(_))) if *judged == tried => {}
            Some((judged, Retry::Judging(job))) if *judged == tried => {
                let mending = job.latest()?;
                if matches!(mending, Mending::Mended(_)) {
                    self.mended.insert(number);
                    if who.seat == Seat::Person && !who.is_guest() {
                        let mistake = (self.round.facts().result_id, from);
                        context.store.change_progress(&who, |at| at.puzzles.add_mended([mistake]));
                    }
                }
                line.trial = Some((tried, Retry::Judged(mending)));
                context.voice.cue(Cue::Status);
            }
            _ => {
                let position = self.round.game().position_at(from);
                // On a thread of its own, so that it doesn't wait for the computer's reply.
                let job = context.runtime.worker.sibling().start(move |_, reply| {
                    if let Some(mending) = mistake.mending(&position, played, tried, &reply.cancel)
                    {
                        reply.send(mending);
                    }
                });
                line.trial = Some((tried, Retry::Judging(job)));
            }
        }
        Some(())
    }

    /// A move on the game's own board: the one that was played steps on, and another leaves the game.
    fn play_off(&mut self, command: Command, context: &mut Context) {
        let position = self.position();
        let played = match &command {
            Command::Type(name) => position.parse_move(name),
            Command::Play(played) => Ok(*played),
            _ => return,
        };
        let played = match played.and_then(|played| position.play(played).map(|_| played)) {
            Ok(played) => played,
            Err(_) if position.outcome().is_some() => {
                return context.voice.warn(t!(context.text, "review-no-moves"));
            }
            Err(refusal) => return context.voice.warn(context.text.refusal(refusal, &position)),
        };
        self.why = None;
        if self.round.game().moves().get(self.shown()) == Some(&played) {
            return self.step_by(1, context);
        }
        self.take(Detour::Explore, context);
        self.command(command, context);
    }

    fn leave_line(&mut self) {
        if let Some(table) = self.table_mut() {
            table.rest();
        }
        self.open_line = None;
    }

    fn seek(&mut self, step: usize, context: &mut Context) {
        self.leave_line();
        self.step = step.min(self.count());
        self.is_steered = true;
        context.voice.cue(Cue::Status);
    }

    /// Going back over a side line's first move returns to the game.
    fn step_by(&mut self, by: isize, context: &mut Context) {
        let Some(index) = self.open_line else {
            return self.seek(self.step.saturating_add_signed(by), context);
        };
        let line = &mut self.side_lines[index];
        let plies_back = if line.kind == Detour::TryAgain { 2 } else { 1 };
        for _ in 0..by.unsigned_abs() {
            if by < 0 && line.depth() <= plies_back {
                return self.seek(self.step, context);
            }
            line.table.command(
                if by < 0 { Command::UndoMove } else { Command::RedoMove },
                &mut context.runtime,
            );
        }
        // What is news here is the move, and not that it was redone.
        line.table.take_events();
        context.voice.cue(Cue::Status);
    }

    fn position(&self) -> Position {
        self.round.game().position_at(self.shown())
    }
}

impl PageLogic for ReviewPage {
    type Action = ReviewAction;

    fn act(&mut self, action: ReviewAction, context: &mut Context) -> Nav {
        self.why = None;
        match action {
            ReviewAction::Seek(step) => self.seek(step, context),
            ReviewAction::Step(by) => self.step_by(by, context),
            ReviewAction::Analyse(true) => self.analyse(context),
            ReviewAction::Analyse(false) => self.job = None,
            ReviewAction::Take(detour) => self.take(detour, context),
            ReviewAction::Return(index) => {
                if let Some(from) = self.side_lines.get(index).map(|line| line.from) {
                    self.seek(from + usize::from(self.mistake_at(from + 1).is_some()), context);
                    self.open_line = Some(index);
                    context.voice.cue(Cue::Board);
                }
            }
            ReviewAction::Practise => {
                if let Some((number, track)) = self.chief_mistake().zip(self.practice()) {
                    let author = self.author(number);
                    let who =
                        if author.is_guest() { Contestant::default() } else { author.clone() };
                    return Nav::Open(PuzzlePage::at_start_of(who, track, context).into());
                }
            }
        }
        Nav::Stay
    }

    fn status(&self, context: &Context) -> Status {
        match (self.line(), self.mistake()) {
            (Some(line), _) => self.status_of_line(line, context),
            (None, Some(mistake)) => self.status_of_mistake(mistake, &context.text),
            (None, None) => self.status_of_step(&context.text),
        }
    }

    fn greeting(&self) -> Cue {
        Cue::Status
    }

    fn tick(&mut self, context: &mut Context) -> Option<Duration> {
        if let Some(moves) = self.why.as_ref().and_then(Job::latest) {
            self.why = None;
            self.tell_story(&moves, context);
        }
        self.judge_try(context);
        self.findings = self.job.as_ref()?.latest()?;
        if !self.is_steered {
            self.step = self.chief_mistake().unwrap_or(self.count());
        }
        if self.findings.done < self.count() {
            return None;
        }
        self.job = None;
        let found = t!(context.text, "review-found", count = self.mistakes().count());
        context.voice.say(spoken(self.status(context).lines().chain([found])));
        None
    }

    fn back(&mut self, context: &mut Context) -> Nav {
        if self.open_line.is_none() {
            return Nav::Back;
        }
        self.seek(self.step, context);
        Nav::Stay
    }

    fn board(&self) -> Option<&dyn BoardPage> {
        Some(self)
    }

    fn board_mut(&mut self) -> Option<&mut dyn BoardPage> {
        Some(self)
    }
}

impl BoardPage for ReviewPage {
    fn table(&self) -> Option<&Table> {
        Some(&self.line()?.table)
    }

    fn table_mut(&mut self) -> Option<&mut Table> {
        Some(&mut self.side_lines[self.open_line?].table)
    }

    fn command(&mut self, command: Command, context: &mut Context) {
        match command {
            Command::Undo | Command::UndoMove => self.step_by(-1, context),
            Command::Redo | Command::RedoMove => self.step_by(1, context),
            Command::Play(_) | Command::Type(_) | Command::AgreeDraw => match self.table_mut() {
                Some(table) => table.command(command, &mut context.runtime),
                None => self.play_off(command, context),
            },
            _ => {}
        }
    }

    fn scene(&self, context: &Context) -> Option<Scene> {
        if let Some(line) = self.line() {
            let mut scene = Scene::of_table(&line.table, &context.text);
            scene.overlay.numbered_from = Some(line.from);
            if line.kind == Detour::Why {
                scene.names = self.names(&context.text);
                scene.show_threats();
            }
            if let Some((_, Mending::Faulty(cause))) = line.mending() {
                scene.overlay.threats.extend(cause.threat().iter().flat_map(|at| &at.lines));
            }
            return Some(scene);
        }
        let mut scene = Scene::new(self.round.at(self.shown()), &context.text);
        scene.hand = scene.position.outcome().is_none().then_some(scene.position.turn());
        if let Some(mistake) = self.mistake() {
            scene.overlay = Overlay::of_mistake(mistake, self.played(self.step));
        }
        Some(scene)
    }

    fn export(&self, _: &Context) -> Result<Round, NoGame> {
        Ok(self.table().map_or(&self.round, Table::round).clone())
    }

    /// A move in the game itself begins a side line.
    fn takes_typed_moves(&self) -> bool {
        self.table().is_none_or(|table| !table.round().has_no_person())
    }

    fn coaching(&self) -> Option<Coaching> {
        let position = match self.table() {
            Some(table) => table.waiting_position(),
            None if self.is_analysing() || self.why.is_some() => None,
            None => Some(self.position()),
        };
        let shows_values = self.detour() == Some(Detour::Explore);
        Some(Coaching { position, shows_values, goal: None })
    }
}
