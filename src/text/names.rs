//! What the players are called on screen.

use super::{NOUN, Text, t};
use crate::engine::Step;
use crate::table::{ByPlayer, Contestant, Player, Round, Seat};
use std::ops::Index;

/// The two names as they are shown: never empty, and never the same. Indexing gives the form for a
/// sentence, which has its article in French.
#[derive(Clone, Debug)]
pub struct Names {
    /// The form that stands alone, as on a card.
    pub labels: ByPlayer<String>,
    in_sentence: ByPlayer<String>,
    /// `name`, `player`, `computer`, or `you` for the only person when they have given no name.
    pub(super) kinds: ByPlayer<&'static str>,
}

impl Index<Player> for Names {
    type Output = String;

    fn index(&self, player: Player) -> &String {
        &self.in_sentence[player]
    }
}

impl Text {
    /// The names to show for these players.
    pub fn names(&self, players: &ByPlayer<Contestant>) -> Names {
        let labels = ByPlayer::from_fn(|player| self.name(&players[player], player));
        let are_alike = labels[Player::One].to_lowercase() == labels[Player::Two].to_lowercase();
        let told_apart = |name: &str, player: Player| {
            if are_alike { format!("{name} ({})", player.number()) } else { name.to_owned() }
        };
        Names {
            in_sentence: ByPlayer::from_fn(|player| {
                told_apart(&self.noun(&players[player], player), player)
            }),
            labels: ByPlayer::from_fn(|player| told_apart(&labels[player], player)),
            kinds: ByPlayer::from_fn(|player| match players[player].name.trim() {
                _ if are_alike => "name",
                _ if self.is_the_computer(&players[player]) => "computer",
                _ if players[player].is_deleted() || players[player].seat.step().is_some() => {
                    "name"
                }
                "" if players[player.other()].seat == Seat::Person => "player",
                "" => "you",
                _ => "name",
            }),
        }
    }

    /// Whether they go by that word.
    fn is_the_computer(&self, who: &Contestant) -> bool {
        who.name.is_empty() && who.seat != Seat::Person && who.seat.step().is_none()
    }

    /// The name as a sentence has it.
    fn noun(&self, who: &Contestant, player: Player) -> String {
        match who.name.trim() {
            _ if self.is_the_computer(who) => format!("{NOUN}{}", t!(self, "the-computer")),
            _ if who.is_deleted() => t!(self, "deleted-person"),
            "" if let Some(step) = who.seat.step() => self.character(step),
            "" => format!("{NOUN}{}", t!(self, "the-player", number = player.number())),
            typed => typed.to_owned(),
        }
    }

    /// The name as typed, or the default for that seat.
    pub fn name(&self, who: &Contestant, player: Player) -> String {
        match (who.name.trim(), who.seat) {
            _ if who.is_deleted() => t!(self, "deleted-person"),
            ("", Seat::Person) => t!(self, "player", number = player.number()),
            ("", seat) => {
                seat.step().map_or_else(|| t!(self, "computer"), |step| self.character(step))
            }
            (typed, _) => typed.to_owned(),
        }
    }

    /// The name, with the level if it is a computer's.
    pub fn full_name(&self, who: &Contestant, player: Player) -> String {
        match who.seat {
            Seat::Computer(step) => format!("{} ({})", self.name(who, player), self.step(step)),
            Seat::Even(_) => format!("{} ({})", self.name(who, player), t!(self, "even-match")),
            _ => self.name(who, player),
        }
    }

    /// Says who made the move of this step, and what it was.
    pub fn move_made(&self, round: &Round, step: usize) -> Option<String> {
        let played = *round.game().at(step + 1).moves().get(step)?;
        let player = round.mover_at(step)?;
        let author = round.occupant(player, step);
        let pair = round.contestants();
        let name = if *author == pair[player] {
            self.names(&pair)[player].clone()
        } else {
            self.full_name(author, player)
        };
        Some(self.played(&name, played))
    }

    /// Says whose game has been put aside.
    pub fn game_waiting(&self, round: &Round) -> String {
        let players = round.players();
        // Somebody who has lent their place is still waited for.
        let is_lender =
            |who: &Contestant| who.member().is_some_and(|id| round.owners().contains(&id));
        let people = ByPlayer::from_fn(|place| {
            if is_lender(&players.standing_by[place]) {
                &players.standing_by[place]
            } else {
                &players[place]
            }
            .clone()
        });
        let names = self.names(&people).labels;
        match people.0.each_ref().map(|who| who.seat == Seat::Person) {
            [true, false] => t!(self, "game-waiting", name = &names[Player::One]),
            [false, true] => t!(self, "game-waiting", name = &names[Player::Two]),
            _ => t!(self, "game-waiting-two", one = &names[Player::One], two = &names[Player::Two]),
        }
    }

    /// Says the last move in force, if there is one.
    pub fn last_move(&self, round: &Round) -> Option<String> {
        self.move_made(round, round.game().moves().len().checked_sub(1)?)
    }

    /// Says whose turn it is.
    #[doc(alias = "affiche_joueur")]
    pub fn to_play(&self, names: &Names, player: Player) -> String {
        t!(
            self,
            "to-play",
            name = &names[player],
            kind = names.kinds[player],
            number = player.number()
        )
    }

    /// A step's level, if it has one, or else its number.
    pub fn step(&self, step: Step) -> String {
        step.level().map_or_else(
            || t!(self, "step-number", step = step.number()),
            |level| self.level(level),
        )
    }
}
