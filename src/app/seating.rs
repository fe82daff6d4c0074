//! What happens to the games on the tables when a name changes, or somebody else sits down.

use super::people::known_people;
use super::voice::Cue;
use super::{Context, Play};
use crate::rules::{Game, GameKind};
use crate::store::PlayerKey;
use crate::table::{Lineup, PersonKey, Player, Round, Seat};
use crate::text::t;

impl Play {
    /// Acts on a name that was typed or chosen for this place.
    pub(super) fn give_name(&mut self, player: Player, name: &str, context: &mut Context) {
        let round = self.round();
        let seated = round.players()[player].clone();
        let old = PersonKey::of(&seated.name);
        let new = PersonKey::of(name);
        let is_blank = round.game().steps() == 0 && !round.in_progress();
        if seated.seat == Seat::Program || seated.name == name {
            return;
        }
        if seated.seat != Seat::Person
            || round.is_visiting()
            || (old.is_unnamed() && round.in_progress())
        {
            self.table_of(self.current).rename(player, name);
            self.note_players(context);
        } else if old == new || self.is_correction(&seated.name, name, context) {
            // The other place may hold a namesake, who keeps their own spelling.
            if round.players()[player.other()].person() == Some(old.clone()) {
                self.table_of(self.current).rename(player, name);
                self.note_players(context);
            } else {
                self.rename_person(&old, name, context);
            }
            if is_blank && old != new {
                self.sit_down(self.round().players().clone(), context);
            }
        } else {
            let mut players = round.players().clone();
            players.seated[player].rename(name);
            self.sit_down(players, context);
        }
    }

    /// Whether a name that has nothing to it yet is being changed into one that nobody has.
    fn is_correction(&self, old: &str, new: &str, context: &Context) -> bool {
        let Some(library) = context.store.library() else { return false };
        let key = PlayerKey::of_person(old);
        let has_finished = library.players.iter().any(|player| player.key == key)
            || context.store.is_writing_a_game_of(key);
        let is_taken = known_people(self, context)
            .iter()
            .any(|known| PersonKey::of(known) == PersonKey::of(new))
            || context.store.is_writing_a_game_of(PlayerKey::of_person(new));
        let is_a_name = |name| !PersonKey::of(name).is_unnamed();
        is_a_name(old)
            && is_a_name(new)
            && !has_finished
            && !context.people.get(old).has_a_past()
            && !is_taken
    }

    /// Puts each game aside for those who were playing it, and brings back those of the newcomers.
    fn sit_down(&mut self, players: Lineup, context: &mut Context) {
        let left = self.round().clone();
        context.settings.players = players;
        self.note_who_is_present(context);
        for kind in GameKind::BOTH {
            let table = self.table_of(kind);
            let is_theirs =
                table.history().is_within_reach(table.round()) && table.round().in_progress();
            if kind == self.current || !is_theirs {
                self.set_table(kind, context);
            }
        }
        self.note_players(context);
        context.voice.cue(Cue::Board);
        if left.in_progress() && self.round().id() != left.id() {
            let names = context.text.names(&left.players().seated);
            let people: Vec<_> = Player::BOTH
                .into_iter()
                .filter(|&place| left.is_person(place))
                .map(|place| names.labels[place].as_str())
                .collect();
            context.voice.inform(t!(context.text, "game-put-aside", names = people.join(", ")));
        }
    }

    /// Gives a table the unfinished game of those who are seated, or else a new one.
    fn set_table(&mut self, kind: GameKind, context: &Context) {
        let players = &context.settings.players;
        let table = self.table_of(kind);
        let round = table.round();
        // A coin that has been tossed for an empty board stays as it fell.
        let blank = (round.game().steps() == 0 && !round.in_progress()).then(|| round.clone());
        let mut next = Round::new(Game::new(round.game().start().fresh()), None, players.clone());
        if let Some(blank) = blank {
            let facts = crate::table::RoundFacts { phase: blank.phase(), ..next.facts().clone() };
            next = Round::restore(next.game().clone(), players.clone(), facts).unwrap_or(next);
        }
        table.change_hands(&players.people(), next);
    }

    /// Gives a person another name at both tables, and in all their unfinished games.
    pub(super) fn rename_person(&mut self, person: &PersonKey, name: &str, context: &mut Context) {
        for kind in GameKind::BOTH {
            self.table_of(kind).history_mut().rename_person(person, name);
        }
        context.settings.players.rename_person(person, name);
        self.note_who_is_present(context);
        context.voice.hush();
    }

    /// Leaves this person's places with no name.
    pub(super) fn unseat(&mut self, person: &PersonKey, context: &mut Context) {
        context.settings.players.rename_person(person, "");
        self.note_who_is_present(context);
        for kind in GameKind::BOTH {
            if self.round_of(kind).owners().contains(person) {
                self.set_table(kind, context);
            }
        }
    }

    /// Makes those who are at the table the players of the next game.
    pub(super) fn note_players(&mut self, context: &mut Context) {
        if !self.round().is_visiting() {
            context.settings.players = self.round().players().clone();
        }
        self.note_who_is_present(context);
        // The last announcement may hold an old name.
        context.voice.hush();
    }

    pub(super) fn note_who_is_present(&mut self, context: &Context) {
        for kind in GameKind::BOTH {
            self.table_of(kind).history_mut().set_present(context.settings.players.present());
        }
    }
}
