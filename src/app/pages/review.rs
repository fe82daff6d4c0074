//! The review of a game, and trying a move again.

use crate::app::scene::Overlay;
use crate::app::voice::Cue;
use crate::app::{Context, Nav, Page, Play, Scene, Screen, Status};
use crate::coach::{Mistake, Note};
use crate::engine::{Level, Value};
use crate::rules::{Outcome, Position, Side};
use crate::table::{ByPlayer, Command, Contestant, Job, Player, Round, Seat, Table};
use crate::text::{Text, t};
use std::time::Duration;

/// The most time for one move. Going backwards, each search starts with the proofs of the next.
const TIME_PER_MOVE: Duration = Duration::from_millis(500);

/// What can be done on the review page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReviewAction {
    /// Show the position after this many moves.
    Seek(usize),
    /// Start or cancel the analysis.
    Analyse(bool),
    TryAgain,
}

/// A game under review.
pub struct ReviewPage {
    round: Round,
    /// One for each move, as they are found.
    pub notes: Vec<Option<Note>>,
    /// The number of moves on the board.
    pub step: usize,
    job: Option<Job<Vec<Option<Note>>>>,
    /// The game against Expert, while a move is being tried again.
    retry: Option<Table>,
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
        let mut page = Self { notes: vec![None; step], round, step, job: None, retry: None };
        page.analyse(context);
        page
    }

    /// Whether notes are still coming.
    pub fn is_analysing(&self) -> bool {
        self.job.is_some()
    }

    /// Each mistake, after the number of moves that came before it.
    pub fn mistakes(&self) -> impl Iterator<Item = (usize, &Mistake)> {
        self.notes
            .iter()
            .enumerate()
            .filter_map(|(step, note)| Some((step, note.as_ref()?.mistake.as_ref()?)))
    }

    /// The mistake that was made in the position in view.
    fn mistake(&self) -> Option<&Mistake> {
        self.notes.get(self.step)?.as_ref()?.mistake.as_ref()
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
        let (score, proven, side) = match self.notes.get(step) {
            Some(note) => note.as_ref().map(|note| {
                (note.before.score(), note.before.is_proven(), self.round.game.turn_at(step))
            })?,
            None => match self.round.game.outcome()? {
                Outcome::Won(side) => (1.0, true, side),
                Outcome::Draw => (0.0, true, Side::First),
            },
        };
        Some((if self.first().holder_of(side) == Player::One { score } else { -score }, proven))
    }

    /// Names a mistake: the move, and what it threw away.
    pub fn describe(&self, step: usize, mistake: &Mistake, text: &Text) -> String {
        let played = text.move_made(&self.round, step);
        t!(text, "mistake", number = step + 1, played = played, slip = text.slip(mistake.slip))
    }

    /// Starts on the moves that have no note yet, except in a contest.
    fn analyse(&mut self, context: &Context) {
        let (game, mut notes) = (self.round.game.clone(), self.notes.clone());
        self.job = (notes.contains(&None) && !context.settings.contest).then(|| {
            context.runtime.worker.start(move |engine, reply| {
                while let Some(step) = notes.iter().rposition(Option::is_none) {
                    notes[step] = Note::new(
                        &game.position_at(step),
                        game.moves()[step],
                        engine,
                        &reply.budget(TIME_PER_MOVE),
                    );
                    if reply.cancel.is_cancelled() {
                        return;
                    }
                    reply.send(notes.clone());
                }
            })
        });
    }

    /// Seats the player to move against Expert, in the position in view.
    fn try_again(&mut self) {
        // Expert would have to wait for the analysis.
        self.job = None;
        let mut players = ByPlayer::from_fn(|_| Contestant::new("", Seat::Computer(Level::Expert)));
        let mover = self.mover(self.step);
        players[mover] = Contestant::new(&self.round.occupant(mover, self.step).name, Seat::Person);
        let round =
            Round::new(self.round.game.up_to(self.step), Some(self.first()), players.into());
        self.retry = Some(Table::new(round));
    }

    fn position(&self) -> Position {
        self.round.game.position_at(self.step)
    }
}

impl Screen for ReviewPage {
    type Action = ReviewAction;

    fn act(&mut self, action: ReviewAction, context: &mut Context) -> Nav {
        match action {
            ReviewAction::Seek(step) => self.step = step.min(self.notes.len()),
            ReviewAction::Analyse(true) => self.analyse(context),
            ReviewAction::Analyse(false) => self.job = None,
            ReviewAction::TryAgain if self.position().outcome().is_none() => self.try_again(),
            ReviewAction::TryAgain => {}
        }
        context.voice.cue(Cue::Status);
        Nav::Stay
    }

    fn status(&self, context: &Context) -> Status {
        if let Some(table) = &self.retry {
            return Status::of_table(table, context);
        }
        let (text, position, mover) = (&context.text, self.position(), self.mover(self.step));
        let names = &text.names(&self.round.contestants());
        if let Some(mistake) = self.mistake() {
            let advice = text.advice(&mistake.better, &position, &names[mover.other()]);
            let title = self.describe(self.step, mistake, text);
            return Status::new(title, [t!(text, "better", advice = advice)])
                .about(mover, position.turn());
        }
        let standing = match self.notes.get(self.step) {
            None if self.round.game.outcome().is_some() => {
                Some(text.ending(&self.round.game, self.first(), names).0)
            }
            None | Some(None) => None,
            Some(Some(note)) => Some(match note.before {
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
        let title = t!(text, "review-step", step = self.step, count = self.notes.len());
        Status::new(title, last.into_iter().chain(standing))
    }

    fn tick(&mut self, context: &mut Context) -> Option<Duration> {
        self.notes = self.job.as_ref()?.latest()?;
        self.job.take_if(|_| !self.notes.contains(&None))?;
        context.voice.say(t!(context.text, "review-found", count = self.mistakes().count()));
        None
    }

    fn table(&self) -> Option<&Table> {
        self.retry.as_ref()
    }

    fn table_mut(&mut self) -> Option<&mut Table> {
        self.retry.as_mut()
    }

    fn command(&mut self, command: Command, context: &mut Context) {
        match (&mut self.retry, command) {
            (Some(table), command) => table.command(command, &mut context.runtime),
            (None, Command::Play(_)) => context.voice.warn(t!(context.text, "review-no-moves")),
            (None, _) => {}
        }
    }

    fn scene(&self, context: &Context) -> Option<Scene> {
        if let Some(table) = &self.retry {
            return Some(Scene::of_table(table, &context.text));
        }
        let round = Round { game: self.round.game.at(self.step), ..self.round.clone() };
        let mut scene = Scene::new(round, &context.text);
        if let Some(mistake) = self.mistake() {
            scene.overlay = Overlay::of_hint(&mistake.better, scene.position.turn());
            scene.overlay.regretted = Some(self.round.game.moves()[self.step]);
        }
        Some(scene)
    }

    fn export(&self, _: &Context) -> Result<Round, String> {
        Ok(self.retry.as_ref().map_or(&self.round, Table::round).clone())
    }

    fn offers_coach(&self) -> bool {
        true
    }

    fn studied(&self) -> Option<Position> {
        match &self.retry {
            Some(table) => table.waiting_position(),
            None => (!self.is_analysing()).then(|| self.position()),
        }
    }

    fn back(&mut self, context: &mut Context) -> Nav {
        if self.retry.take().is_none() {
            return Nav::Back;
        }
        self.act(ReviewAction::Analyse(true), context)
    }
}
