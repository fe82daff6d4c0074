//! What the two machines have learned, one line each, and their curves as CSV.

use crate::learn::{Course, Finish, Machine, MachineKind, Rewards};
use crate::notation::format::{self, Format, Unusable, lines};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

const KINDS: [(MachineKind, &str); 2] =
    [(MachineKind::Cups, "cups"), (MachineKind::Matchboxes, "matchboxes")];
const LETTERS: [(Finish, char); 3] =
    [(Finish::Won, 'W'), (Finish::Drawn, 'D'), (Finish::Lost, 'L')];

#[derive(Serialize, Deserialize)]
struct SavedMachine {
    version: u64,
    machine: String,
    seed: u8,
    rewards: Rewards,
    /// By the station's name, for each choice in the order of the legal moves.
    tokens: BTreeMap<String, Vec<u32>>,
    /// A letter for each game.
    results: String,
}

impl Format for SavedMachine {
    const VERSION: u64 = 1;
}

/// The text of the file.
pub(super) fn write(machines: &[Machine]) -> String {
    let line = |machine: &Machine| {
        let names = Course::of(machine.kind).stations.iter().map(|station| station.name.clone());
        let line = SavedMachine {
            version: SavedMachine::VERSION,
            machine: KINDS[machine.kind as usize].1.to_owned(),
            seed: machine.seed,
            rewards: machine.rewards,
            tokens: names.zip(machine.tokens.iter().cloned()).collect(),
            results: machine.finishes().map(|finish| LETTERS[finish as usize].1).collect(),
        };
        format::line(&line)
    };
    machines.iter().map(line).collect()
}

/// The machines that can be read, and what was wrong with the others.
pub(super) fn read(bytes: &[u8]) -> (Vec<Machine>, Option<Unusable>) {
    let read: Vec<_> = lines(bytes)
        .take(KINDS.len() + 1)
        .map(|line| machine(SavedMachine::read(line)?).ok_or(Unusable::Damaged))
        .collect();
    let trouble = [Unusable::Newer, Unusable::Damaged]
        .into_iter()
        .find(|&trouble| read.contains(&Err(trouble)));
    (read.into_iter().flatten().collect(), trouble)
}

fn machine(mut line: SavedMachine) -> Option<Machine> {
    let (kind, _) = KINDS.into_iter().find(|(_, name)| *name == line.machine)?;
    let mut machine = Machine::new(kind, line.seed);
    machine.rewards = line.rewards;
    for (station, tokens) in Course::of(kind).stations.iter().zip(&mut machine.tokens) {
        *tokens = line.tokens.remove(&station.name).filter(|saved| saved.len() == tokens.len())?;
    }
    for letter in line.results.chars() {
        machine.count(LETTERS.into_iter().find(|&(_, known)| known == letter)?.0);
    }
    Some(machine)
}

/// The curve: after each game, the wins, draws and losses so far. All are whole numbers.
pub fn curve_csv(machine: &Machine, titles: &[String; 4], separator: char) -> String {
    let rows = (1..=machine.games()).map(|games| {
        let [wins, draws, losses] = machine.results(0..games);
        [games as u32, wins, draws, losses].map(|count| count.to_string()).into()
    });
    crate::csv::write([titles.to_vec()].into_iter().chain(rows), separator)
}
