//! The review of a game, and the ways off it: a side line, the line that shows why, and a new try.

use crate::app::scene::Overlay;
use crate::app::voice::Cue;
use crate::app::{Context, Nav, Page, Play, Scene, Screen, Status};
use crate::coach::{HOPELESS, Mistake, Note, Reason, Review, Slip};
use crate::engine::{Level, Value};
use crate::jobs::Job;
use crate::rules::{Outcome, Position, Side};
use crate::table::{ByPlayer, Command, Contestant, Player, Round, Seat, Table};
use crate::text::{Text, list, t};
use std::time::Duration;

/// A way off the game, which never changes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detour {
    /// The person plays both sides, with values.
    Explore,
    /// The same, with the mistake's line waiting to be stepped through.
    Why,
    /// The person plays on against Expert.
    TryAgain,
}

/// What can be done on the review page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReviewAction {
    /// Go to the move with this number.
    Seek(usize),
    /// Start or cancel the analysis.
    Analyse(bool),
    Take(Detour),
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
    /// The detour, the number of moves after which it leaves the game, and its table.
    detour: Option<(Detour, usize, Table)>,
}

impl ReviewPage {
    /// Opens the review of the game on the table.
    pub fn open(play: &mut Play, context: &mut Context) -> Page {
        Self::new(play.round().clone(), context).into()
    }

    /// The end of this game, with its analysis under way.
    pub(super) fn new(mut round: Round, context: &Context) -> Self {
        round.seat(round.contestants().into());
        let step = round.game.moves().len();
        let mut page = Self {
            findings: Findings::default(),
            round,
            step,
            is_steered: false,
            suspect: None,
            job: None,
            detour: None,
        };
        page.analyse(context);
        page
    }

    /// The number of moves in the game.
    pub fn count(&self) -> usize {
        self.round.game.moves().len()
    }

    /// Whether notes are still coming.
    pub fn is_analysing(&self) -> bool {
        self.job.is_some()
    }

    /// The detour that is being taken, if any.
    pub fn detour(&self) -> Option<Detour> {
        self.detour.as_ref().map(|&(detour, ..)| detour)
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
        self.findings.notes.get(self.step.checked_sub(1)?)?.mistake.as_ref()
    }

    /// The number of moves on the board.
    fn shown(&self) -> usize {
        self.step - usize::from(self.mistake().is_some())
    }

    /// Who moves after this many moves.
    pub fn mover(&self, step: usize) -> Player {
        self.first().holder_of(self.round.game.turn_at(step))
    }

    fn first(&self) -> Player {
        self.round.first().unwrap_or(Player::One)
    }

    /// How player 1 stands after this many moves, from -1 to 1, and whether that is proven.
    pub fn standing(&self, step: usize) -> Option<(f32, bool)> {
        let (score, proven, side) = match self.findings.notes.get(step) {
            Some(note) => {
                (note.before.score(), note.before.is_proven(), self.round.game.turn_at(step))
            }
            // A resignation or an agreed draw says nothing of the position.
            None => match self.round.game.position().outcome().filter(|_| step == self.count())? {
                Outcome::Won(side) => (1.0, true, side),
                Outcome::Draw => (0.0, true, Side::First),
            },
        };
        Some((if self.first().holder_of(side) == Player::One { score } else { -score }, proven))
    }

    /// Names a mistake: the move, and what it threw away.
    pub fn describe(&self, number: usize, mistake: &Mistake, text: &Text) -> String {
        let played = text.move_made(&self.round, number - 1);
        t!(text, "mistake", number = number, played = played, slip = text.slip(mistake.slip))
    }

    /// The name of a mistake's control.
    pub fn control_name(&self, number: usize, mistake: &Mistake, text: &Text) -> String {
        let played = self.round.game.moves()[number - 1].to_string();
        t!(text, "mistake-control", played = played, what = self.describe(number, mistake, text))
    }

    /// Starts the analysis unless it is done, except in a contest. It has a thread of its own, so
    /// that a detour never waits for it.
    fn analyse(&mut self, context: &Context) {
        let game = self.round.game.clone();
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

    fn take(&mut self, detour: Detour, text: &Text) {
        let (from, mut game) = (self.shown(), self.round.game.up_to(self.shown()));
        match (detour, self.mistake()) {
            _ if game.position().outcome().is_some() => return,
            (Detour::Why, Some(mistake)) => {
                mistake.line.iter().for_each(|&played| _ = game.play(played));
                game.seek(from + 1);
            }
            _ => {}
        }
        let players = ByPlayer::from_fn(|player| match detour {
            Detour::TryAgain if player != self.mover(from) => {
                Contestant::new("", Seat::Computer(Level::Expert))
            }
            _ => match self.round.occupant(player, from) {
                who if who.seat == Seat::Person => who.clone(),
                // The person takes a computer's place, and not its name.
                _ if detour == Detour::TryAgain => Contestant::new("", Seat::Person),
                who => Contestant::new(&text.name(who, player), Seat::Person),
            },
        });
        let round = Round::new(game, Some(self.first()), players.into());
        (self.detour, self.is_steered) = (Some((detour, from, Table::new(round))), true);
    }

    fn position(&self) -> Position {
        self.round.game.position_at(self.shown())
    }
}

impl Screen for ReviewPage {
    type Action = ReviewAction;

    fn act(&mut self, action: ReviewAction, context: &mut Context) -> Nav {
        match action {
            ReviewAction::Seek(step) => {
                (self.step, self.is_steered) = (step.min(self.count()), true)
            }
            ReviewAction::Analyse(true) => self.analyse(context),
            ReviewAction::Analyse(false) => self.job = None,
            ReviewAction::Take(detour) => self.take(detour, &context.text),
        }
        let is_detour = matches!(action, ReviewAction::Take(_));
        context.voice.cue(if is_detour { Cue::Board } else { Cue::Status });
        Nav::Stay
    }

    fn status(&self, context: &Context) -> Status {
        if let Some(table) = self.table() {
            return Status::of_table(table, context);
        }
        let (text, position, mover) = (&context.text, self.position(), self.mover(self.shown()));
        let names = &text.names(&self.round.contestants());
        if let Some(mistake) = self.mistake() {
            let other = &names[mover.other()];
            let is_told = matches!(
                mistake.better.reason,
                Reason::Blocks(_) | Reason::StopsFork(_) | Reason::StopsSequence(_)
            );
            let threat = (!mistake.threat.is_empty() && !is_told)
                .then(|| t!(text, "review-threat", name = other, cells = list(&mistake.threat)));
            let better =
                t!(text, "better", advice = text.advice(&mistake.better, &position, other));
            let title = self.describe(self.step, mistake, text);
            return Status::new(title, threat.into_iter().chain([better]))
                .about(mover, position.turn());
        }
        let standing = match self.findings.notes.get(self.step) {
            None if self.step == self.count() && self.round.game.outcome().is_some() => {
                let (result, how) = text.ending(&self.round.game, self.first(), names);
                Some(if self.round.game.ending().is_some() { how } else { result })
            }
            None => None,
            Some(note) => Some(match note.before {
                Value::Win { .. } => t!(text, "is-winning", name = &names[mover]),
                Value::Loss { .. } => t!(text, "is-winning", name = &names[mover.other()]),
                Value::Draw => t!(text, "is-drawn"),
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
        self.findings = self.job.as_ref()?.latest()?;
        if !self.is_steered {
            let numbers = self.mistakes().map(|(number, _)| number);
            let chosen = match self.suspect {
                Some(player) => numbers.filter(|number| self.mover(number - 1) == player).last(),
                None => numbers.min_by_key(|number| !self.round.is_person(self.mover(number - 1))),
            };
            self.step = chosen.unwrap_or(self.count());
        }
        let is_done = self.findings.done == self.count();
        self.job.take_if(|_| is_done)?;
        let found = t!(context.text, "review-found", count = self.mistakes().count());
        context
            .voice
            .say(crate::text::spoken([found].into_iter().chain(self.status(context).lines())));
        None
    }

    fn table(&self) -> Option<&Table> {
        self.detour.as_ref().map(|(.., table)| table)
    }

    fn table_mut(&mut self) -> Option<&mut Table> {
        self.detour.as_mut().map(|(.., table)| table)
    }

    fn command(&mut self, command: Command, context: &mut Context) {
        if self.detour.is_none() && matches!(command, Command::Play(_) | Command::Type(_)) {
            self.take(Detour::Explore, &context.text);
        }
        match &mut self.detour {
            Some((.., table)) => table.command(command, &mut context.runtime),
            None if matches!(command, Command::Play(_)) => {
                context.voice.warn(t!(context.text, "review-no-moves"))
            }
            None => {}
        }
    }

    fn scene(&self, context: &Context) -> Option<Scene> {
        if let Some((_, from, table)) = &self.detour {
            let mut scene = Scene::of_table(table, &context.text);
            scene.overlay.numbered_from = Some(*from);
            return Some(scene);
        }
        let round = Round { game: self.round.game.at(self.shown()), ..self.round.clone() };
        let mut scene = Scene::new(round, &context.text);
        let turn = scene.position.turn();
        scene.hand = scene.position.outcome().is_none().then_some(turn);
        if let Some(mistake) = self.mistake() {
            scene.overlay = Overlay::of_hint(&mistake.better, turn);
            scene.overlay.regretted = Some(self.round.game.moves()[self.shown()]);
            if mistake.slip != Slip::Win && !mistake.threat.is_empty() {
                scene.overlay.sequence = Some((turn.other(), mistake.threat.clone()));
            }
        }
        Some(scene)
    }

    fn export(&self, _: &Context) -> Result<Round, String> {
        Ok(self.table().map_or(&self.round, Table::round).clone())
    }

    fn offers_coach(&self) -> bool {
        true
    }

    fn wants_values(&self) -> bool {
        self.detour() == Some(Detour::Explore)
    }

    fn studied(&self) -> Option<Position> {
        match self.table() {
            Some(table) => table.waiting_position(),
            None => (!self.is_analysing()).then(|| self.position()),
        }
    }

    fn back(&mut self, context: &mut Context) -> Nav {
        context.voice.cue(Cue::Status);
        self.detour.take().map_or(Nav::Back, |_| Nav::Stay)
    }
}
