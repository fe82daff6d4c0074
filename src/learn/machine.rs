//! The tokens, the draw, and the reward.

use super::Course;
use crate::chance::Chance;
use crate::rules::Position;
use rand::RngExt;
use serde::{Deserialize, Serialize};

/// The most games in one machine's curve.
pub const MOST_GAMES: usize = 200_000;

/// The two machines.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum MachineKind {
    /// A cup for each number of sticks.
    Cups,
    /// Donald Michie's matchboxes, one for each 3×3 position.
    Matchboxes,
}

/// How a game ended for one side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finish {
    Won,
    Drawn,
    Lost,
}

impl Finish {
    /// The same end, for the other side.
    pub fn reversed(self) -> Self {
        match self {
            Self::Won => Self::Lost,
            Self::Drawn => Self::Drawn,
            Self::Lost => Self::Won,
        }
    }
}

/// The tokens added after a win and after a draw, and taken away after a loss.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rewards {
    pub win: u8,
    pub draw: u8,
    pub loss: u8,
}

/// One move of the machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pick {
    pub station: usize,
    pub choice: usize,
    /// Whether a token chose it. At an empty cup, chance alone does.
    pub by_token: bool,
}

/// What a reward did to one kind of token.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reward {
    pub pick: Pick,
    pub tokens: i32,
    /// Whether it left the cup or the box with none at all.
    pub emptied: bool,
}

/// What a machine has learned, and how its games went.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Machine {
    pub kind: MachineKind,
    pub rewards: Rewards,
    /// Chooses every draw, so that a lesson can be repeated.
    pub seed: u8,
    /// For each station, the number of tokens for each choice.
    pub tokens: Vec<Vec<u32>>,
    /// After each game, the wins, draws and losses so far.
    totals: Vec<[u32; 3]>,
}

impl Machine {
    /// A machine that has learned nothing, with the usual rewards.
    pub fn new(kind: MachineKind, seed: u8) -> Self {
        let rewards = match kind {
            MachineKind::Cups => Rewards { win: 0, draw: 0, loss: 1 },
            MachineKind::Matchboxes => Rewards { win: 3, draw: 1, loss: 1 },
        };
        let tokens = (0..Course::of(kind).stations.len())
            .map(|station| first_tokens(kind, station))
            .collect();
        Self { kind, rewards, seed, tokens, totals: Vec::new() }
    }

    /// The generator for the next game.
    pub fn chance(&self) -> Chance {
        crate::chance::seeded(u64::from(self.seed) << 32 | self.games() as u64)
    }

    /// How many games it has played.
    pub fn games(&self) -> usize {
        self.totals.len()
    }

    /// The wins, draws and losses among these games.
    pub fn results(&self, games: std::ops::Range<usize>) -> [u32; 3] {
        let [before, after] = [games.start, games.end]
            .map(|count| count.checked_sub(1).map_or([0; 3], |last| self.totals[last]));
        std::array::from_fn(|finish| after[finish] - before[finish])
    }

    /// How each game ended.
    pub fn finishes(&self) -> impl Iterator<Item = Finish> {
        (0..self.games()).map(|game| match self.results(game..game + 1) {
            [1, ..] => Finish::Won,
            [_, 1, _] => Finish::Drawn,
            _ => Finish::Lost,
        })
    }

    /// Adds a game to the curve, while there is room.
    pub fn count(&mut self, finish: Finish) {
        let mut totals = self.totals.last().copied().unwrap_or_default();
        totals[finish as usize] += 1;
        if self.games() < MOST_GAMES {
            self.totals.push(totals);
        }
    }

    /// Adds what a copy of this machine has learned from `before` to `now`, as in another window.
    pub fn catch_up(&mut self, before: &Self, now: &Self) {
        if self == before || !now.totals.starts_with(&before.totals) {
            return self.clone_from(now);
        }
        let counts = before.tokens.iter().flatten().zip(now.tokens.iter().flatten());
        for (count, (before, now)) in self.tokens.iter_mut().flatten().zip(counts) {
            *count = count.saturating_add(*now).saturating_sub(*before);
        }
        for finish in now.finishes().skip(before.games()) {
            self.count(finish);
        }
        self.rewards = now.rewards;
        self.seed = now.seed;
    }

    /// Draws a token, each as likely as any other.
    pub fn pick(&self, station: usize, chance: &mut Chance) -> Pick {
        match weighted(self.tokens[station].iter().copied(), chance) {
            Some(choice) => Pick { station, choice, by_token: true },
            None => Pick {
                station,
                choice: chance.random_range(0..self.tokens[station].len()),
                by_token: false,
            },
        }
    }

    /// Rewards or punishes the picks of one side of a game. The changes come from the last move back.
    pub fn learn(&mut self, picks: &[Pick], finish: Finish) -> Vec<Reward> {
        let reward = match finish {
            Finish::Won => i32::from(self.rewards.win),
            Finish::Drawn => i32::from(self.rewards.draw),
            Finish::Lost => -i32::from(self.rewards.loss),
        };
        let mut changes = Vec::new();
        for &pick in picks.iter().rev().filter(|pick| pick.by_token && reward != 0) {
            let tokens = &mut self.tokens[pick.station];
            let before = tokens[pick.choice];
            tokens[pick.choice] = before.saturating_add_signed(reward);
            let emptied = tokens.iter().all(|&count| count == 0);
            changes.push(Reward {
                pick,
                tokens: (i64::from(tokens[pick.choice]) - i64::from(before)) as i32,
                emptied,
            });
            match self.kind {
                MachineKind::Matchboxes if emptied => {
                    *tokens = first_tokens(self.kind, pick.station)
                }
                // An earlier take is to blame only if it led to a cup with nothing left to try.
                MachineKind::Cups if finish == Finish::Lost && !emptied => break,
                _ => {}
            }
        }
        changes
    }
}

/// A place in `weights`, as likely as its weight. `None` if all are zero.
pub(super) fn weighted(
    weights: impl Iterator<Item = u32> + Clone,
    chance: &mut Chance,
) -> Option<usize> {
    let total: u64 = weights.clone().map(u64::from).sum();
    let mut left = chance.random_range(0..total.max(1));
    weights
        .map(u64::from)
        .position(|weight| left.checked_sub(weight).map(|rest| left = rest).is_none())
}

/// One token for each take; 4, 3, 2 then 1 beads for each move, by the machine's turn.
fn first_tokens(kind: MachineKind, station: usize) -> Vec<u32> {
    let station = &Course::of(kind).stations[station];
    let each = match station.position {
        Position::Sticks(_) => 1,
        Position::Grid(grid) => 4 - (grid.marks().count() as u32 / 2).min(3),
    };
    vec![each; station.choices.len()]
}
