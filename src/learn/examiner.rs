//! The machine's opponents, and the marking of what it has learned.

use super::machine::weighted;
use super::{Course, Finish, Machine, MachineKind, Pick, Reward};
use crate::chance::Chance;
use crate::engine::{Budget, Engine, Value};
use crate::rules::{Game, Move, Position, Side};
use crate::strategy::{Fault, Strategy, play_out};
use std::collections::HashSet;
use std::sync::LazyLock;

/// Who the machine trains against.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sparring {
    Random,
    Expert,
    /// It plays both sides, and learns from both.
    Itself,
}

/// The exact value of every choice on a course, worked out once.
pub struct Examiner {
    course: &'static Course,
    values: Vec<Vec<Value>>,
}

impl Examiner {
    /// The examiner for this kind of machine.
    pub fn of(kind: MachineKind) -> &'static Self {
        static EXAMINERS: [LazyLock<Examiner>; 2] = [
            LazyLock::new(|| Examiner::new(MachineKind::Cups)),
            LazyLock::new(|| Examiner::new(MachineKind::Matchboxes)),
        ];
        &EXAMINERS[kind as usize]
    }

    fn new(kind: MachineKind) -> Self {
        let course = Course::of(kind);
        let engine = Engine::new().with_threads(1);
        let values = course.stations.iter().map(|station| {
            let analysis = engine.analyse(&station.position, &Budget::unlimited());
            station
                .choices
                .iter()
                .filter_map(|choice| analysis.as_ref()?.value_of(choice.played))
                .collect()
        });
        Self { course, values: values.collect() }
    }

    /// The opponent's move at this station. Expert takes the quickest win, or the longest defence.
    fn reply(
        &self,
        machine: &Machine,
        opponent: Sparring,
        station: usize,
        chance: &mut Chance,
    ) -> Pick {
        if opponent == Sparring::Itself {
            return machine.pick(station, chance);
        }
        let best = self.values[station].iter().copied().max_by(|a, b| a.compare(*b));
        let choices = self.course.stations[station].choices.iter().zip(&self.values[station]);
        let weights = choices.map(|(choice, &value)| {
            choice.copies * u32::from(opponent == Sparring::Random || Some(value) == best)
        });
        Pick { station, choice: weighted(weights, chance).unwrap_or(0), by_token: false }
    }

    /// Of the positions in which the choice changes the result: in how many the machine's commonest
    /// tokens are all right, and how many there are.
    pub fn mark(&self, machine: &Machine, start: &Position, side: Side) -> (usize, usize) {
        let answers = self
            .course
            .stations_for(start, side)
            .filter_map(|station| self.is_right(machine, station));
        answers.fold((0, 0), |(right, count), is_right| (right + usize::from(is_right), count + 1))
    }

    /// How many of the others its own tokens keep it from ever meeting, so that it can't learn them.
    pub fn unmet(&self, machine: &Machine, start: &Position, side: Side) -> usize {
        let mut met = HashSet::new();
        let mut seen = HashSet::new();
        let mut left = vec![*start];
        while let Some(position) = left.pop() {
            let Some(station) =
                self.course.station_of(&position).filter(|_| position.outcome().is_none())
            else {
                continue;
            };
            if !seen.insert((station, position.turn())) {
                continue;
            }
            let tokens = &machine.tokens[station];
            let is_own = position.turn() == side;
            if is_own {
                met.insert(station);
            }
            let is_free = !is_own || tokens.iter().all(|&count| count == 0);
            let choices = (0..tokens.len()).filter(|&choice| is_free || tokens[choice] > 0);
            left.extend(
                choices.filter_map(|choice| {
                    position.play(self.course.turned(&position, choice)?).ok()
                }),
            );
        }
        let wrong = self
            .course
            .stations_for(start, side)
            .filter(|&station| self.is_right(machine, station) == Some(false));
        wrong.filter(|station| !met.contains(station)).count()
    }

    /// `None` where the choice doesn't matter.
    fn is_right(&self, machine: &Machine, station: usize) -> Option<bool> {
        let scores = self.values[station].iter().map(|value| value.score());
        let tokens = &machine.tokens[station];
        let best = scores.clone().fold(-1.0, f32::max);
        let matters = scores.clone().any(|score| score < best);
        matters.then(|| {
            scores
                .zip(tokens)
                .all(|(score, count)| score == best || Some(count) != tokens.iter().max())
        })
    }
}

/// One side of a lesson's game: the machine, or its opponent. It notes each of its picks.
pub struct Picker<'a> {
    pub machine: &'a Machine,
    /// [`Sparring::Itself`] is the machine.
    pub role: Sparring,
    pub picks: &'a mut Vec<Pick>,
}

impl Strategy for Picker<'_> {
    fn choose(
        &mut self,
        position: &Position,
        _: &Budget,
        chance: &mut Chance,
    ) -> Result<Move, Fault> {
        let examiner = Examiner::of(self.machine.kind);
        let station = examiner.course.station_of(position).ok_or(Fault::WrongGame)?;
        let pick = examiner.reply(self.machine, self.role, station, chance);
        self.picks.push(pick);
        examiner.course.turned(position, pick.choice).ok_or(Fault::WrongGame)
    }
}

impl Machine {
    /// Plays one game from `start`, in which it has `side`, and learns from it.
    pub fn train(&mut self, start: Position, side: Side, opponent: Sparring) {
        let mut picks = [Vec::new(), Vec::new()];
        let [own, other] = &mut picks;
        let mut own = Picker { machine: self, role: Sparring::Itself, picks: own };
        let mut other = Picker { machine: self, role: opponent, picks: other };
        let game = &mut Game::new(start);
        let budget = Budget::unlimited();
        if let Ok(outcome) =
            play_out(game, [&mut own, &mut other], side, &budget, &mut self.chance())
        {
            self.conclude(&picks, Finish::of(outcome, side));
        }
    }

    /// Counts a game, and learns from its own picks and then from its opponent's.
    pub fn conclude(&mut self, [own, other]: &[Vec<Pick>; 2], finish: Finish) -> Vec<Reward> {
        self.count(finish);
        [self.learn(own, finish), self.learn(other, finish.reversed())].concat()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Variant;

    fn trained(
        kind: MachineKind,
        seed: u8,
        start: Position,
        opponent: Sparring,
        games: usize,
    ) -> Machine {
        let mut machine = Machine::new(kind, seed);
        for _ in 0..games {
            machine.train(start, Side::First, opponent);
        }
        machine
    }

    #[test]
    fn the_cups_stop_losing_to_expert_from_eighteen_sticks() {
        let machines: Vec<_> = (0..100)
            .map(|seed| trained(MachineKind::Cups, seed, Course::pile(18), Sparring::Expert, 2000))
            .collect();
        assert!(machines.iter().all(|machine| machine.results(0..10)[2] >= 9));
        let cured = machines.iter().filter(|machine| machine.results(1000..2000)[2] == 0).count();
        println!("{cured} of 100 seeds");
        assert!(cured >= 95);
    }

    #[test]
    fn the_matchboxes_learn_against_a_random_player() {
        let start = Variant::CLASSIC.into();
        assert_eq!(
            Course::of(MachineKind::Matchboxes).stations_for(&start, Side::First).count(),
            304
        );
        for seed in 0..5 {
            let machine = trained(MachineKind::Matchboxes, seed, start, Sparring::Random, 10_000);
            let [early, late] = [0..100, 9000..10_000].map(|games| machine.results(games)[2]);
            println!("seed {seed}: lost {early} of the first 100, {late} of the last 1000");
            assert!(early > 12 && late < 90);
        }
    }

    #[test]
    fn a_loss_throws_out_the_last_token_and_goes_back_only_past_empty_cups() {
        let cup = |count| {
            Course::of(MachineKind::Cups)
                .stations
                .iter()
                .position(|station| station.name == format!("{count}"))
                .unwrap()
        };
        let picks = [8, 5, 1].map(|count| Pick { station: cup(count), choice: 0, by_token: true });
        let mut machine = Machine::new(MachineKind::Cups, 0);
        assert_eq!(machine.learn(&picks, Finish::Won), []);
        assert_eq!(machine.learn(&picks, Finish::Lost).len(), 2);
        assert_eq!(
            [8, 5, 1].map(|count| machine.tokens[cup(count)].clone()),
            [vec![1, 1, 1], vec![0, 1, 1], vec![0]]
        );
        assert!(!machine.pick(cup(1), &mut machine.chance()).by_token);
    }

    #[test]
    fn a_seed_repeats_a_lesson() {
        let lesson = |seed| trained(MachineKind::Cups, seed, Course::pile(8), Sparring::Itself, 12);
        assert!(lesson(1) == lesson(1) && lesson(1).tokens != lesson(2).tokens);
    }
}
