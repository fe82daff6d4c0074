//! The legal games of one dialect, played by the program's own rule for the last stick.

use super::console::Console;
use super::dialect::Dialect;
use super::endings::{self, Endings};
use super::games;
use super::labels::Labels;
use super::legal::Games;
use super::round::{Round, Status};
use crate::pupils::checks::Setup;
use crate::pupils::python::Tried;
use crate::rules::{GameKind, LastStick, Position, SticksRules};

/// A dialect, the games played in it, and how it names the sides.
pub struct Played {
    pub dialect: Dialect,
    pub rounds: Vec<Round>,
    labels: Labels,
    /// The last stick wins, and nothing says that it should.
    pub has_unstated_rule: bool,
}

impl Played {
    pub fn new(console: &mut Console, mut dialect: Dialect) -> Tried<Self> {
        let rounds = games::play_all(console, &mut dialect)?;
        let longest = rounds.iter().max_by_key(|round| round.asked_at.len());
        let labels = longest.map(|round| Labels::learn(&dialect, round)).unwrap_or_default();
        Ok(Self { dialect, rounds, labels, has_unstated_rule: false })
    }

    pub fn games(&self) -> Games<'_> {
        Games { dialect: &self.dialect, rounds: &self.rounds, labels: &self.labels }
    }

    /// Whether some game came to an end, after more than one move. `None` if we can't tell.
    pub fn finishes(&self) -> Option<bool> {
        let finishes = |round: &Round| match round.status {
            Status::Over => Some(true),
            Status::EndedEarly => Some(round.asked_at.len() > 1),
            Status::Crashed(_) | Status::GoesOn => Some(false),
            _ => None,
        };
        self.rounds.iter().filter_map(finishes).max()
    }

    /// Whether we know what the last stick does here. A computer's flaw depends on it.
    pub fn has_known_rule(&self) -> bool {
        let Position::Sticks(heap) = self.dialect.game.start() else { return true };
        (heap.left() == SticksRules::default().count() && !self.dialect.has_chosen_heap())
            || endings::stated_rule(&self.dialect.opening.text()).is_some()
            || Endings::new(&self.games()).names_winners()
    }

    /// Plays by the program's own rule for the last stick, if it has the other one and may mean it.
    fn by_own_rule(console: &mut Console, dialect: Dialect, setup: &Setup) -> Tried<Self> {
        let played = Self::new(console, dialect)?;
        let Position::Sticks(heap) = played.dialect.game.start() else { return Ok(played) };
        let is_asked = matches!(setup.start, Position::Sticks(asked) if asked.rules().last() == LastStick::Wins);
        let stated = endings::stated_rule(&played.dialect.opening.text());
        let is_the_assignment =
            heap.left() == SticksRules::default().count() && !played.dialect.has_chosen_heap();
        let may_be_meant = stated.is_none() && !is_the_assignment;
        // With another heap and other takes, it is another game, and has its own ending too.
        let is_own_game = heap.rules().max_take() != SticksRules::default().max_take()
            || endings::stated_rule(console.program.script().source()) == Some(LastStick::Wins);
        let is_meant = stated == Some(LastStick::Wins)
            || (is_asked && stated.is_none())
            || (may_be_meant && is_own_game);
        let is_reversed = Endings::new(&played.games()).lets_last_stick_win();
        if !(stated == Some(LastStick::Wins) || (is_reversed && (is_meant || may_be_meant))) {
            return Ok(played);
        }
        let dialect = played.dialect.with_last_stick(LastStick::Wins);
        Ok(Self { has_unstated_rule: !is_meant, ..Self::new(console, dialect)? })
    }
}

/// The first way to play, unless another tells its two players apart: we may have asked for 18 players.
pub fn plainest(console: &mut Console, dialects: &[Dialect], setup: &Setup) -> Tried<Played> {
    let first = Played::by_own_rule(console, dialects[0].clone(), setup)?;
    let is_sticks_for_two =
        |dialect: &Dialect| dialect.computer.is_none() && setup.start.kind() == GameKind::Sticks;
    let has_a_number = first.dialect.way_in().iter().any(|key| key.parse::<u32>().is_ok());
    if is_sticks_for_two(&first.dialect) && has_a_number && !first.labels.are_asked_by_name() {
        let has_a_two = |dialect: &&Dialect| {
            is_sticks_for_two(dialect) && dialect.way_in().iter().any(|key| key == "2")
        };
        if let Some(dialect) = dialects[1..].iter().find(has_a_two) {
            let other = Played::by_own_rule(console, dialect.clone(), setup)?;
            if other.labels.are_asked_by_name() {
                return Ok(other);
            }
        }
    }
    Ok(first)
}
