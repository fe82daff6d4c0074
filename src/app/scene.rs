//! What the board and the status line show.

use super::App;
use super::adviser::Asked;
use super::pages::{Page, Stage};
use super::voice::Notice;
use crate::coach::{Hint, Reason};
use crate::engine::Analysis;
use crate::rules::{Cell, Game, Move, Position, Side};
use crate::table::{Phase, Player};
use crate::text::{Names, t};

/// All that a board view needs.
#[derive(Clone, Debug)]
pub struct Scene {
    pub game: Game,
    pub position: Position,
    /// Who plays the first side, once that is settled.
    pub first: Option<Player>,
    pub names: Names,
    /// The side whose move a click would make, if it would make one.
    pub hand: Option<Side>,
    pub overlay: Overlay,
}

impl Scene {
    /// Who plays this side.
    pub fn player(&self, side: Side) -> Player {
        self.first.unwrap_or(Player::One).holder_of(side)
    }
}

/// What the coach draws over the board.
#[derive(Clone, Debug, Default)]
pub struct Overlay {
    pub values: Option<Analysis>,
    /// The move to play.
    pub advised: Option<Move>,
    /// The move that should not have been played.
    pub regretted: Option<Move>,
    /// The cells that a reason speaks of.
    pub lit: Vec<Cell>,
    /// Moves to number, and the side that makes the first.
    pub sequence: Option<(Side, Vec<Cell>)>,
    /// Whether to show the sticks in their groups.
    pub groups: bool,
}

impl Overlay {
    fn of_hint(hint: &Hint, mover: Side, asked: Asked) -> Self {
        let groups = matches!(hint.reason, Reason::Leaves(_) | Reason::NoGoodTake);
        let (lit, sequence) = match &hint.reason {
            Reason::WinsNow(line) | Reason::Blocks(line) => (line.clone(), None),
            Reason::Fork(cells) => (cells.to_vec(), None),
            Reason::Forces(cell) | Reason::StopsFork(cell) | Reason::Counters(cell) => {
                (vec![*cell], None)
            }
            Reason::Prepares(cells) if cells.len() == 1 => (cells.clone(), None),
            Reason::Sequence(cells) | Reason::Prepares(cells) => {
                (Vec::new(), Some((mover, cells.clone())))
            }
            Reason::StopsSequence(cells) => (Vec::new(), Some((mover.other(), cells.clone()))),
            _ => (Vec::new(), None),
        };
        match asked {
            Asked::Move => {
                Self { advised: Some(hint.played), lit, sequence, groups, ..Self::default() }
            }
            _ => Self { groups, ..Self::default() },
        }
    }
}

/// The lines above the board.
#[derive(Clone, Debug, Default)]
pub struct Status {
    pub title: String,
    /// Whose colour and mark go with the title.
    pub about: Option<(Player, Side)>,
    pub details: Vec<String>,
    /// A refusal or other news. It stands in place of the details.
    pub notice: Option<Notice>,
    /// Whether the game is over.
    pub finished: bool,
}

impl Status {
    pub(super) fn new(title: String, details: impl IntoIterator<Item = String>) -> Self {
        Self { title, details: details.into_iter().collect(), ..Self::default() }
    }

    pub(super) fn over(title: String, detail: String) -> Self {
        Self { finished: true, ..Self::new(title, [detail]) }
    }

    pub(super) fn about(self, player: Player, side: Side) -> Self {
        Self { about: Some((player, side)), ..self }
    }
}

impl App {
    /// The board that is in view.
    pub fn scene(&self) -> Scene {
        let round = self.table().round();
        let (game, first) = match &self.page {
            Page::Review(review) if self.side_table.is_none() => {
                (review.game.at(review.step), Some(review.first))
            }
            Page::Strip(strip) => (Game::new(strip.rules.into()), None),
            Page::Setup(draft) => (Game::new(Position::Grid(draft.grid)), Some(Player::One)),
            Page::Puzzle(_) if self.side_table.is_none() => {
                (Game::new(self.grid.round().game.start().fresh()), None)
            }
            _ => (round.game.clone(), round.first()),
        };
        let position = game.position();
        let mut hand =
            self.table().person_to_move().filter(|_| self.is_at_table()).map(|_| position.turn());
        let hinted = self
            .adviser
            .hint()
            .map(|hint| Overlay::of_hint(hint, position.turn(), self.adviser.asked()));
        let mut overlay = hinted.unwrap_or_default();
        match &self.page {
            Page::Review(review) if self.side_table.is_none() => {
                if let Some(mistake) = review.mistake() {
                    overlay = Overlay::of_hint(&mistake.better, position.turn(), Asked::Move);
                    overlay.regretted = Some(review.game.moves()[review.step]);
                }
            }
            Page::Setup(draft) => hand = Some(draft.pen),
            Page::Puzzle(page) => match (&page.stage, &page.puzzle) {
                (Stage::Refuted(_, cells), _) => {
                    overlay.sequence = Some((position.turn(), cells.clone()))
                }
                (_, Some(puzzle)) if page.revealed && game.cursor() == 0 => {
                    overlay.advised = Some(Move::Mark(puzzle.answers[0]))
                }
                _ => {}
            },
            _ => {}
        }
        overlay.values = self.adviser.analysis().filter(|_| self.settings.show_values).cloned();
        Scene { game, position, first, names: self.names(), hand, overlay }
    }

    /// The lines above the board.
    pub fn status(&self) -> Status {
        let (text, names) = (&self.text, self.names());
        let mut status = match &self.page {
            Page::Review(review) if self.side_table.is_none() => review.status(text, &names),
            Page::Puzzle(page) => page.status(text),
            Page::Setup(draft) => draft.status(text),
            Page::Learn(_) => Status::new(t!(text, "learn"), []),
            Page::Lesson(lesson) => self.lesson_status(lesson),
            Page::Strip(strip) => strip.status(text),
            Page::Tree(tree) => tree.status(text),
            Page::Library(_) => Status::new(
                t!(text, "library"),
                [t!(text, "games-kept", count = self.records().len())],
            ),
            _ => self.table_status(&names),
        };
        let refusal = self
            .voice
            .refused()
            .map(|(event, _)| text.event(event, &self.table().round().game.position(), &names));
        status.notice =
            refusal.map(|words| Notice { words, alarming: true }).or_else(|| self.voice.notice());
        status
    }

    pub(super) fn table_status(&self, names: &Names) -> Status {
        let (text, round) = (&self.text, self.table().round());
        let first = match round.phase {
            Phase::Calling => {
                return Status::new(
                    t!(text, "heads-or-tails"),
                    [t!(text, "call-prompt", name = &names[Player::One])],
                );
            }
            Phase::Tossing { toss, .. } => {
                return Status::new(t!(text, "tossing"), [text.called(toss.call, names)]);
            }
            Phase::Playing { first, .. } => first,
        };
        let status = match round.to_move() {
            Some(player) => {
                let usual =
                    || [self.last_move(names), self.prompt()].into_iter().flatten().collect();
                Status::new(
                    text.to_play(names, player),
                    self.hint_text().map_or_else(usual, |hint| vec![hint]),
                )
            }
            None => {
                let (result, how) = text.ending(&round.game, first, names);
                Status::over(result, how)
            }
        };
        Status {
            about: round.to_move().or(round.winner()).map(|player| (player, player.side(first))),
            ..status
        }
    }

    /// The nudge or the advice, as far as it was asked for.
    pub(super) fn hint_text(&self) -> Option<String> {
        let (hint, round) = (self.adviser.hint()?, self.table().round());
        let (position, other) = (round.game.position(), &self.names()[round.to_move()?.other()]);
        Some(match self.adviser.asked() {
            Asked::Move => self.text.advice(hint, &position, other),
            _ => self.text.nudge(hint, &position, other),
        })
    }

    pub(super) fn last_move(&self, names: &Names) -> Option<String> {
        let round = self.table().round();
        let (side, played) = round.game.turns().last()?;
        Some(self.text.played(&names[round.first()?.holder_of(side)], played))
    }

    /// What the player to move may do, or is doing.
    pub(super) fn prompt(&self) -> Option<String> {
        let table = self.table();
        table.round().to_move()?;
        match (table.person_to_move(), table.round().game.position()) {
            (None, _) if table.is_paused() => Some(t!(self.text, "paused")),
            (None, _) => Some(t!(self.text, "thinking")),
            (Some(_), Position::Sticks(sticks)) => Some(self.text.reach(sticks.reach())),
            (Some(_), Position::Grid(_)) => table.is_dead().then(|| t!(self.text, "dead-grid")),
        }
    }
}
