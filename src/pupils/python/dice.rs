//! How a program's draws fall, and how to try each way in which they can.

use serde::{Deserialize, Serialize};
use std::collections::VecDeque;

/// A draw with more outcomes than this is sampled.
const LARGEST_SMALL_DRAW: u32 = 2000;
/// Where a sampled draw is made to fall: both ends, for a chance of one in a thousand, and between.
const SAMPLES: [f64; 5] = [0.0, 1.0 - f64::EPSILON, 0.3, 0.5, 0.7];

/// Decides a program's draws.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Dice {
    /// Where in [0, 1) each of the first draws falls.
    pub script: Vec<f64>,
    /// Seeds those that follow.
    pub seed: u64,
}

impl Dice {
    pub fn seeded(seed: u64) -> Self {
        Self { script: Vec::new(), seed }
    }

    /// This many dice, whose first draws fall at even steps.
    pub fn spread(count: u32, seed: u64) -> impl Iterator<Item = Self> {
        (0..count).map(move |step| Self {
            script: vec![(f64::from(step) + 0.5) / f64::from(count)],
            seed: seed.wrapping_add(step.into()),
        })
    }

    /// Dice that make these draws again.
    pub fn repeating<'a>(draws: impl IntoIterator<Item = &'a Draw>, seed: u64) -> Self {
        Self { script: draws.into_iter().map(|draw| draw.fraction).collect(), seed }
    }
}

/// A draw that a program made.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
pub struct Draw {
    /// How many outcomes it has, or 0 for a fraction such as `random()` gives.
    pub outcomes: u32,
    pub fraction: f64,
}

impl Draw {
    /// Which outcome it gave, from 0.
    pub fn outcome(self) -> u32 {
        (self.fraction * f64::from(self.outcomes)) as u32
    }

    fn is_small(self) -> bool {
        (1..=LARGEST_SMALL_DRAW).contains(&self.outcomes)
    }

    /// The other ways for it to fall: the first and the last come soonest.
    fn alternatives(self) -> Vec<f64> {
        if !self.is_small() {
            return SAMPLES.to_vec();
        }
        let last = self.outcomes - 1;
        let others = [last].into_iter().chain(0..last).filter(|&other| other != self.outcome());
        others.map(|other| (f64::from(other) + 0.5) / f64::from(self.outcomes)).collect()
    }
}

/// Walks through the outcomes of a piece of code: run it with [`Self::next_dice`], and
/// [`Self::record`] its draws.
pub struct Outcomes {
    waiting: VecDeque<Vec<f64>>,
    /// How many draws of the present try were scripted.
    scripted: usize,
    tries_left: usize,
    seed: u64,
    has_left_some_out: bool,
}

impl Outcomes {
    /// The draws of `dice`'s script stay as they are, and those after them vary.
    pub fn new(dice: &Dice, most_tries: usize) -> Self {
        Self {
            waiting: VecDeque::from([dice.script.clone()]),
            scripted: 0,
            tries_left: most_tries,
            seed: dice.seed,
            has_left_some_out: false,
        }
    }

    pub fn next_dice(&mut self) -> Option<Dice> {
        if self.tries_left == 0 {
            return None;
        }
        let script = self.waiting.pop_front()?;
        self.tries_left -= 1;
        self.scripted = script.len();
        self.seed = self.seed.wrapping_add(1);
        Some(Dice { script, seed: self.seed })
    }

    /// Takes all the draws of the last try, scripted ones included.
    pub fn record(&mut self, draws: &[Draw]) {
        for (at, draw) in draws.iter().enumerate().skip(self.scripted) {
            self.has_left_some_out |= !draw.is_small();
            for fraction in draw.alternatives() {
                if self.waiting.len() >= self.tries_left {
                    self.has_left_some_out = true;
                    return;
                }
                let mut script = Dice::repeating(&draws[..at], 0).script;
                script.push(fraction);
                self.waiting.push_back(script);
            }
        }
    }

    /// Whether every outcome has been tried.
    pub fn is_exhausted(&self) -> bool {
        self.waiting.is_empty() && !self.has_left_some_out
    }
}
