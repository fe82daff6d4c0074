//! The lessons' sentences.

use super::{Text, t};
use crate::engine::Value;
use crate::learn::{Course, MachineKind, Pick, Reward, Sparring};
use crate::rules::{Move, Side};

impl Text {
    /// A machine's name.
    pub fn machine(&self, kind: MachineKind) -> String {
        match kind {
            MachineKind::Cups => t!(self, "cup-machine"),
            MachineKind::Matchboxes => t!(self, "matchbox-machine"),
        }
    }

    /// How a machine plays.
    pub fn machine_rule(&self, kind: MachineKind) -> String {
        match kind {
            MachineKind::Cups => t!(self, "cups-rule"),
            MachineKind::Matchboxes => t!(self, "matchboxes-rule"),
        }
    }

    /// A training opponent's name.
    pub fn sparring(&self, opponent: Sparring) -> String {
        match opponent {
            Sparring::Random => t!(self, "sparring-random"),
            Sparring::Expert => t!(self, "level-expert"),
            Sparring::Itself => t!(self, "sparring-itself"),
        }
    }

    /// The same opponent, as a player that a sentence can begin with.
    pub fn sparring_name(&self, opponent: Sparring) -> String {
        let who = match opponent {
            Sparring::Random => "random",
            Sparring::Expert => "expert",
            Sparring::Itself => "itself",
        };
        t!(self, "sparring-name", who = who)
    }

    /// Says which token came out, or that there was none.
    pub fn drawn(&self, kind: MachineKind, pick: Pick, played: Move) -> String {
        let cup = &Course::of(kind).stations[pick.station].name;
        let played = played.to_string();
        match kind {
            MachineKind::Cups if pick.by_token => t!(self, "drew-token", cup = cup, take = played),
            MachineKind::Cups => t!(self, "drew-nothing", cup = cup, take = played),
            MachineKind::Matchboxes => t!(self, "drew-bead", cell = played),
        }
    }

    /// Says which tokens were added or thrown out after a game, and why.
    pub fn learned(&self, kind: MachineKind, changes: &[Reward]) -> String {
        let token = |change: &Reward| {
            let station = &Course::of(kind).stations[change.pick.station];
            t!(
                self,
                "token-of-cup",
                take = station.choices[change.pick.choice].played.to_string(),
                cup = &station.name
            )
        };
        let thrown: Vec<String> =
            changes.iter().filter(|change| change.tokens < 0).map(token).collect();
        match (changes.first(), kind) {
            (None, _) => t!(self, "learned-nothing"),
            (Some(first), _) if first.tokens > 0 => {
                t!(self, "learned-reward", count = first.tokens)
            }
            (_, MachineKind::Matchboxes) if changes.iter().any(|change| change.emptied) => {
                t!(self, "learned-refill")
            }
            (_, MachineKind::Matchboxes) => t!(self, "learned-penalty"),
            (_, MachineKind::Cups) => {
                t!(self, "learned-thrown", count = thrown.len(), tokens = thrown.join(", "))
            }
        }
    }

    /// What perfect play gives from the start of a game.
    pub fn perfect_play(&self, value: Value) -> String {
        match value {
            Value::Win { .. } => t!(self, "perfect-first"),
            Value::Loss { .. } => t!(self, "perfect-second"),
            Value::Draw => t!(self, "draw"),
            Value::Unknown { .. } => t!(self, "not-proven"),
        }
    }

    /// Whether facing this number of sticks wins.
    pub fn strip_verdict(&self, count: u8, wins: bool) -> String {
        if wins {
            t!(self, "strip-winning", count = count)
        } else {
            t!(self, "strip-losing", count = count)
        }
    }

    /// Who wins, given a value for this side.
    pub fn tree_value(&self, value: Value, side: Side) -> String {
        match value {
            Value::Win { .. } => t!(self, "wins", name = side.letter()),
            Value::Loss { .. } => t!(self, "wins", name = side.other().letter()),
            Value::Draw => t!(self, "drawn"),
            Value::Unknown { .. } => t!(self, "not-proven"),
        }
    }

    /// The number of games beneath a node.
    pub fn games_beneath(&self, games: Option<u64>) -> String {
        games.map_or_else(
            || t!(self, "tree-countless"),
            |count| t!(self, "tree-games", count = count),
        )
    }
}
