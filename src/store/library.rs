//! The finished games, from which every score is derived.

use crate::table::{ByPlayer, Contestant, GameId, Player, Seat};

/// A finished game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub id: GameId,
    pub players: ByPlayer<Contestant>,
    pub winner: Option<Player>,
}

/// The results between two players.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    pub wins: ByPlayer<u32>,
    pub draws: u32,
}

/// Every finished game, once each.
#[derive(Debug, Default)]
pub struct Library {
    records: Vec<Record>,
}

impl Library {
    /// Keeps a game, in place of an earlier ending of the same one.
    pub fn keep(&mut self, record: Record) {
        self.records.retain(|kept| kept.id != record.id);
        self.records.push(record);
    }

    /// The score of this pair, whichever seats they had, leaving out games that were reopened.
    pub fn score(&self, pair: &ByPlayer<Contestant>, reopened: &[GameId]) -> Score {
        let wanted = identities(pair);
        let mut score = Score::default();
        for record in self.records.iter().filter(|record| !reopened.contains(&record.id)) {
            let [one, two] = identities(&record.players);
            let winner = match record.winner {
                winner if [one, two] == wanted => winner,
                winner if [two, one] == wanted => winner.map(Player::other),
                _ => continue,
            };
            *winner.map_or(&mut score.draws, |player| &mut score.wins[player]) += 1;
        }
        score
    }
}

/// What tells players apart: name and seat, and for a person with no name, the place.
fn identities(pair: &ByPlayer<Contestant>) -> [(&str, Seat, Option<Player>); 2] {
    Player::BOTH.map(|player| {
        let (name, seat) = (pair[player].name.trim(), pair[player].seat);
        (name, seat, (name.is_empty() && seat == Seat::Person).then_some(player))
    })
}
