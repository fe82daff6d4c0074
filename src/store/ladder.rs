//! A player's way through the steps of Even match.

use super::{PlayerKey, Progress, Record};
use crate::engine::Step;
use crate::rules::Position;
use crate::strategy::even::{self, EvenGame};
use crate::table::GameId;

/// A player's games against Even match under one set of rules, and where they have led.
pub struct Ladder {
    rules: Position,
    /// Those that counted, from the oldest.
    pub games: Vec<EvenGame>,
    /// The last of them, and the step that it led to.
    last: Option<(GameId, Step)>,
}

impl Ladder {
    /// The ladder of this player in these records, which go from the oldest.
    pub fn new<'a>(
        key: PlayerKey,
        rules: Position,
        records: impl Iterator<Item = &'a Record>,
    ) -> Self {
        let mut ladder = Self { rules, games: Vec::new(), last: None };
        for record in records {
            if let (Some(step), Some((player, game))) =
                (record.aftermath.led_to, record.even_game())
                && player == key
                && record.game.start() == rules
            {
                ladder.games.push(game);
                ladder.last = Some((record.id, step));
            }
        }
        ladder
    }

    /// The step that a game leads to after these records, if it counts.
    pub fn step_after<'a>(
        record: &Record,
        earlier: impl Iterator<Item = &'a Record>,
    ) -> Option<Step> {
        let (key, game) = record.even_game()?;
        let rules = record.game.start();
        if !game.counts() || rules != rules.fresh() {
            return None;
        }
        let mut ladder = Self::new(key, rules, earlier.filter(|other| other.id != record.id));
        ladder.games.push(game);
        Some(even::next_step(&rules, &ladder.games))
    }

    /// The last game that counted.
    pub fn last(&self) -> Option<GameId> {
        self.last.map(|(id, _)| id)
    }

    /// The step of their next game.
    pub fn step(&self, progress: &Progress) -> Step {
        let reached = self.last.map_or(even::FIRST_STEP, |(_, step)| step);
        progress.chosen_step(&self.rules, self.last()).unwrap_or(reached)
    }
}
