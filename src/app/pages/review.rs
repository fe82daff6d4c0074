//! The review of a game, and trying a move again.

use super::{Page, SideTable};
use crate::app::{App, Status};
use crate::coach::{Mistake, Note};
use crate::engine::{Level, Value};
use crate::rules::{Game, Outcome, Side};
use crate::table::{ByPlayer, Contestant, Job, Player, Seat, Worker};
use crate::text::{Names, Text, t};
use std::time::Duration;

/// The most time for one move. Going backwards, each search starts with the proofs of the next.
const TIME_PER_MOVE: Duration = Duration::from_millis(500);

/// What can be done on the review page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReviewAction {
    /// Review the game on the table.
    Open,
    /// Show the position after this many moves.
    Seek(usize),
    /// Start or cancel the analysis.
    Analyse(bool),
    TryAgain,
    /// Come back from trying again.
    Return,
}

/// A game under review.
pub struct Review {
    pub game: Game,
    pub first: Player,
    pub players: ByPlayer<Contestant>,
    /// One for each move, as they are found.
    pub notes: Vec<Option<Note>>,
    /// The number of moves on the board.
    pub step: usize,
    pub from_library: bool,
    job: Option<Job<Vec<Option<Note>>>>,
}

impl Review {
    /// A review at the end of this game, with no analysis yet.
    pub fn new(game: Game, first: Player, players: ByPlayer<Contestant>) -> Self {
        let step = game.moves().len();
        Self { game, first, players, notes: vec![None; step], step, from_library: false, job: None }
    }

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
    pub fn mistake(&self) -> Option<&Mistake> {
        self.notes.get(self.step)?.as_ref()?.mistake.as_ref()
    }

    /// Who moves after this many moves.
    pub fn mover(&self, step: usize) -> Player {
        self.first.holder_of(self.game.turn_at(step))
    }

    /// How player 1 stands after this many moves, from -1 to 1, and whether that is proven.
    pub fn standing(&self, step: usize) -> Option<(f32, bool)> {
        let (score, proven, side) = match self.notes.get(step) {
            Some(note) => note.as_ref().map(|note| {
                (note.before.score(), note.before.is_proven(), self.game.turn_at(step))
            })?,
            None => match self.game.outcome()? {
                Outcome::Won(side) => (1.0, true, side),
                Outcome::Draw => (0.0, true, Side::First),
            },
        };
        Some((if self.first.holder_of(side) == Player::One { score } else { -score }, proven))
    }

    /// Names a mistake: the move, and what it threw away.
    pub fn describe(&self, step: usize, mistake: &Mistake, text: &Text, names: &Names) -> String {
        let played = text.played(&names[self.mover(step)], self.game.moves()[step]);
        t!(text, "mistake", number = step + 1, played = played, slip = text.slip(mistake.slip))
    }

    /// Starts on the moves that have no note yet.
    pub fn analyse(&mut self, worker: &Worker) {
        let (game, mut notes) = (self.game.clone(), self.notes.clone());
        self.job = notes.contains(&None).then(|| {
            worker.start(move |engine, reply| {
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

    /// Takes in the worker's notes. Returns whether they have just become complete.
    fn hear(&mut self) -> bool {
        let Some(notes) = self.job.as_ref().and_then(Job::latest) else { return false };
        self.notes = notes;
        self.job.take_if(|_| !self.notes.contains(&None)).is_some()
    }

    /// The lines above the board.
    pub fn status(&self, text: &Text, names: &Names) -> Status {
        let (position, mover) = (self.game.position_at(self.step), self.mover(self.step));
        if let Some(mistake) = self.mistake() {
            let advice = text.advice(&mistake.better, &position, &names[mover.other()]);
            let title = self.describe(self.step, mistake, text, names);
            return Status::new(title, [t!(text, "better", advice = advice)])
                .about(mover, position.turn());
        }
        let standing = match self.notes.get(self.step) {
            None if self.game.outcome().is_some() => {
                Some(text.ending(&self.game, self.first, names).0)
            }
            None | Some(None) => None,
            Some(Some(note)) => Some(match note.before {
                Value::Win { .. } => t!(text, "is-winning", name = &names[mover]),
                Value::Loss { .. } => t!(text, "is-winning", name = &names[mover.other()]),
                Value::Draw => t!(text, "is-drawn"),
                value => t!(
                    text,
                    "labelled",
                    label = &names[mover],
                    value = text.value(value, &position)
                ),
            }),
        };
        let last = self
            .step
            .checked_sub(1)
            .map(|step| text.played(&names[self.mover(step)], self.game.moves()[step]));
        Status::new(
            t!(text, "review-step", step = self.step, count = self.notes.len()),
            last.into_iter().chain(standing),
        )
    }
}

impl App {
    pub(in crate::app) fn review(&mut self, action: ReviewAction) {
        let Page::Review(review) = &mut self.page else {
            let round = self.table().round();
            if let (ReviewAction::Open, Some(first)) = (action, round.first()) {
                let mut review = Review::new(round.game.clone(), first, self.players().clone());
                review.analyse(&self.room.worker);
                self.open(Page::Review(review), None);
            }
            return;
        };
        match action {
            ReviewAction::Seek(step) => review.step = step.min(review.notes.len()),
            ReviewAction::Analyse(true) if !self.settings.contest => {
                return review.analyse(&self.room.worker);
            }
            ReviewAction::Analyse(_) => return review.job = None,
            ReviewAction::TryAgain if review.game.position_at(review.step).outcome().is_none() => {
                // Expert would have to wait for the analysis.
                review.job = None;
                let mut players = ByPlayer::from_fn(|_| Contestant {
                    seat: Seat::Computer(Level::Expert),
                    ..Default::default()
                });
                let mover = review.mover(review.step);
                players[mover] = Contestant { seat: Seat::Person, ..review.players[mover].clone() };
                self.side_table = Some(SideTable::new(
                    review.game.up_to(review.step),
                    review.first,
                    players,
                    &mut self.room,
                ));
            }
            ReviewAction::TryAgain => return,
            ReviewAction::Open | ReviewAction::Return => {
                self.side_table = None;
                if !self.settings.contest {
                    review.analyse(&self.room.worker);
                }
            }
        }
        self.say_status();
    }

    pub(in crate::app) fn tick_review(&mut self) {
        if let Page::Review(review) = &mut self.page
            && review.hear()
        {
            self.voice.say(t!(self.text, "review-found", count = review.mistakes().count()));
        }
    }
}
