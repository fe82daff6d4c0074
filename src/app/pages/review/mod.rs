//! The review of a game, and the ways off it: a side line, the line that shows why, and a new try.

mod side_line;

pub use side_line::Detour;

use crate::app::scene::Overlay;
use crate::app::voice::Cue;
use crate::app::{Board, Coaching, Context, Nav, Page, Play, Scene, Screen, Status};
use crate::coach::{HOPELESS, Idea, Mistake, Note, Reason, Review};
use crate::engine::Value;
use crate::jobs::Job;
use crate::rules::{Move, Outcome, Position, Side};
use crate::table::{Command, Player, Round, Table};
use crate::text::{Names, Text, list, t};
use side_line::SideLine;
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
    /// Open the course at this idea.
    Lesson(Idea),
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
    /// Whether the person has chosen a move. Until then, the page goes to the first mistake, a
    /// person's before a computer's.
    is_steered: bool,
    /// The player whose last mistake it goes to instead, if the review is about them.
    pub(super) suspect: Option<Player>,
    job: Option<Job<Findings>>,
    /// They stay for as long as the review is open.
    side_lines: Vec<SideLine>,
    pub open_line: Option<usize>,
    /// The search for the line that shows why the move in view is a mistake.
    why: Option<Job<Vec<Move>>>,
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
        };
        page.analyse(context);
        page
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
        Some(self.side_lines[self.open_line?].kind)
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

    /// The loser, if they never had a chance, and whether that is proven.
    pub fn lost_from_the_start(&self) -> Option<(Player, bool)> {
        let loser = self.round.winner()?.other();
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

    /// Names a mistake: the move, and what it threw away.
    fn describe(&self, number: usize, mistake: &Mistake, text: &Text) -> String {
        let played = text.move_made(&self.round, number - 1);
        t!(text, "mistake", number = number, played = played, slip = text.slip(mistake.slip))
    }

    /// The name of a move's control.
    pub fn control_name(&self, number: usize, text: &Text) -> String {
        match self.mistake_at(number) {
            Some(mistake) => {
                let played = self.round.game().moves()[number - 1].to_string();
                let what = self.describe(number, mistake, text);
                t!(text, "mistake-control", played = played, what = what)
            }
            None => t!(
                text,
                "move-number",
                number = number,
                played = text.move_made(&self.round, number - 1)
            ),
        }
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

    /// Leaves the game from the move in view, by the side line that is there already or by a new one.
    fn take(&mut self, kind: Detour, context: &Context) {
        let position = self.position();
        let from = self.shown();
        if position.outcome().is_some() {
            return;
        }
        self.is_steered = true;
        let is_this = |line: &SideLine| line.kind == kind && line.from == from;
        let is_unfinished = |line: &SideLine| line.table.round().game().outcome().is_none();
        let earlier = match kind {
            Detour::Explore => None,
            Detour::Why => self.side_lines.iter().rposition(is_this),
            Detour::TryAgain => {
                self.side_lines.iter().rposition(|line| is_this(line) && is_unfinished(line))
            }
        };
        match (earlier, kind, self.mistake().cloned()) {
            (Some(index), Detour::Why, _) => {
                self.side_lines[index] =
                    SideLine::new(kind, &self.round, from, &self.side_lines[index].moves());
                self.open_line = Some(index);
            }
            (Some(index), ..) => self.open_line = Some(index),
            (None, Detour::Why, Some(mistake)) => {
                let played = self.played(self.step);
                let worker = &context.runtime.worker;
                self.why = Some(worker.start(move |_, reply| {
                    reply.send(mistake.line(&position, played, &reply.cancel))
                }));
            }
            (None, Detour::Why, None) => {}
            (None, ..) => self.add_line(kind, &[]),
        }
    }

    fn add_line(&mut self, kind: Detour, moves: &[Move]) {
        self.open_line = Some(self.side_lines.len());
        self.side_lines.push(SideLine::new(kind, &self.round, self.shown(), moves));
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

impl Screen for ReviewPage {
    type Action = ReviewAction;

    fn act(&mut self, action: ReviewAction, context: &mut Context) -> Nav {
        self.why = None;
        match action {
            ReviewAction::Seek(step) => self.seek(step, context),
            ReviewAction::Step(by) => self.step_by(by, context),
            ReviewAction::Analyse(true) => self.analyse(context),
            ReviewAction::Analyse(false) => self.job = None,
            ReviewAction::Take(detour) => {
                self.take(detour, context);
                if self.open_line.is_some() {
                    context.voice.cue(Cue::Board);
                }
            }
            ReviewAction::Return(index) => {
                if let Some(from) = self.side_lines.get(index).map(|line| line.from) {
                    self.seek(from + usize::from(self.mistake_at(from + 1).is_some()), context);
                    self.open_line = Some(index);
                    context.voice.cue(Cue::Board);
                }
            }
            ReviewAction::Lesson(idea) => return Nav::Lesson(idea),
        }
        Nav::Stay
    }

    fn status(&self, context: &Context) -> Status {
        if let Some(line) = self.open_line.map(|index| &self.side_lines[index]) {
            let mut status = Status::of_table(&line.table, context);
            // The last move is the game's, and whoever sits there now didn't make it.
            if line.depth() == 0 {
                let last = context.text.last_move(line.table.round());
                status.details.retain(|detail| Some(detail) != last.as_ref());
            }
            return status;
        }
        let text = &context.text;
        let position = self.position();
        let mover = self.mover(self.shown());
        let names = &text.names(&self.round.contestants());
        if let Some(mistake) = self.mistake() {
            let other = &names[mover.other()];
            let is_told = matches!(
                mistake.better.reason,
                Reason::Blocks(_) | Reason::StopsFork(_) | Reason::StopsSequence(_)
            );
            let threat = (!mistake.threat.is_empty() && !is_told)
                .then(|| t!(text, "review-threat", name = other, cells = list(&mistake.threat)));
            let blocks_three = mistake.idea == Some(Idea::OpenThree)
                && matches!(mistake.better.reason, Reason::StopsFork(_));
            let advice = if blocks_three {
                t!(text, "why-blocks-three", cell = mistake.better.played.to_string())
            } else {
                text.advice(&mistake.better, &position, other)
            };
            let better = t!(text, "better", advice = advice);
            let title = self.describe(self.step, mistake, text);
            if self.why.is_some() {
                return Status::new(title, [t!(text, "thinking")]);
            }
            return Status::new(title, threat.into_iter().chain([better]))
                .about(mover, position.turn());
        }
        let standing = match self.findings.notes.get(self.step) {
            None if self.step == self.count() && self.round.game().outcome().is_some() => {
                let (result, how) = text.ending(self.round.game(), self.first(), names);
                Some(if self.round.game().ending().is_some() { how } else { result })
            }
            None => None,
            Some(note) => Some(match note.before {
                Value::Win { .. } => t!(text, "is-winning", name = &names[mover]),
                Value::Loss { .. } => t!(text, "is-winning", name = &names[mover.other()]),
                Value::Draw => t!(text, "is-drawn"),
                value if crate::text::is_about_even(value.score()) => t!(text, "is-even"),
                value => t!(
                    text,
                    "labelled",
                    label = &names.labels[mover],
                    value = text.value(value, &position)
                ),
            }),
        };
        let last = self.step.checked_sub(1).and_then(|step| text.move_made(&self.round, step));
        let title = t!(text, "review-step", step = self.step, count = self.count());
        Status::new(title, last.into_iter().chain(standing))
    }

    fn tick(&mut self, context: &mut Context) -> Option<Duration> {
        if let Some(moves) = self.why.as_ref().and_then(Job::latest) {
            self.why = None;
            self.add_line(Detour::Why, &moves);
            context.voice.cue(Cue::Board);
        }
        self.findings = self.job.as_ref()?.latest()?;
        if !self.is_steered {
            let numbers = self.mistakes().map(|(number, _)| number);
            let chosen = match self.suspect {
                Some(player) => numbers.filter(|number| self.mover(number - 1) == player).last(),
                None => numbers.min_by_key(|number| !self.round.is_person(self.mover(number - 1))),
            };
            self.step = chosen.unwrap_or(self.count());
        }
        if self.findings.done < self.count() {
            return None;
        }
        self.job = None;
        let found = t!(context.text, "review-found", count = self.mistakes().count());
        context
            .voice
            .say(crate::text::spoken([found].into_iter().chain(self.status(context).lines())));
        None
    }

    fn back(&mut self, context: &mut Context) -> Nav {
        if self.open_line.is_none() {
            return Nav::Back;
        }
        self.seek(self.step, context);
        Nav::Stay
    }

    fn board(&self) -> Option<&dyn Board> {
        Some(self)
    }

    fn board_mut(&mut self) -> Option<&mut dyn Board> {
        Some(self)
    }
}

impl Board for ReviewPage {
    fn table(&self) -> Option<&Table> {
        Some(&self.side_lines[self.open_line?].table)
    }

    fn table_mut(&mut self) -> Option<&mut Table> {
        Some(&mut self.side_lines[self.open_line?].table)
    }

    fn command(&mut self, command: Command, context: &mut Context) {
        let is_move = matches!(command, Command::Play(_) | Command::Type(_));
        if is_move && self.open_line.is_none() {
            self.why = None;
            self.take(Detour::Explore, context);
        }
        match command {
            Command::Undo | Command::UndoMove => self.step_by(-1, context),
            Command::Redo | Command::RedoMove => self.step_by(1, context),
            Command::Play(_) | Command::Type(_) | Command::AgreeDraw => match self.table_mut() {
                Some(table) => table.command(command, &mut context.runtime),
                None => context.voice.warn(t!(context.text, "review-no-moves")),
            },
            _ => {}
        }
    }

    fn scene(&self, context: &Context) -> Option<Scene> {
        if let Some(SideLine { from, table, kind }) =
            self.open_line.map(|index| &self.side_lines[index])
        {
            let mut scene = Scene::of_table(table, &context.text);
            scene.overlay.numbered_from = Some(*from);
            if *kind == Detour::Why {
                scene.show_threats();
            }
            return Some(scene);
        }
        let round = self.round.at(self.shown());
        let mut scene = Scene::new(round, &context.text);
        let turn = scene.position.turn();
        scene.hand = scene.position.outcome().is_none().then_some(turn);
        if let Some(mistake) = self.mistake() {
            scene.overlay = Overlay::of_hint(&mistake.better, turn);
            scene.overlay.regretted = Some(self.round.game().moves()[self.shown()]);
            if !mistake.threat.is_empty() {
                scene.overlay.sequence = Some((turn.other(), mistake.threat.clone()));
            }
        }
        Some(scene)
    }

    fn export(&self, _: &Context) -> Result<Round, String> {
        Ok(self.table().map_or(&self.round, Table::round).clone())
    }

    fn coaching(&self) -> Option<Coaching> {
        let position = match self.table() {
            Some(table) => table.waiting_position(),
            None if self.is_analysing() || self.why.is_some() => None,
            None => Some(self.position()),
        };
        Some(Coaching { position, shows_values: self.detour() == Some(Detour::Explore) })
    }
}
