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
        if seated.seat == Seat::Program || seated.name == name {
            return;
        }
        let has_a_namesake = round.players()[player.other()].person() == Some(old.clone());
        let is_same_person =
            old == PersonKey::of(name) || self.is_correction(&seated.name, name, context);
        let names_whoever_plays =
            old.is_unnamed() && round.in_progress() && round.just_replaced(player).is_none();
        if seated.seat != Seat::Person
            || round.is_visiting()
            || names_whoever_plays
            || (is_same_person && has_a_namesake)
        {
            self.table_of(self.current).rename(player, name);
            self.note_players(context);
        } else if is_same_person {
            self.rename_person(&seated.name, name, context);
        } else {
            let known = known_people(self, context)
                .into_iter()
                .find(|known| PersonKey::of(known) == PersonKey::of(name));
            let mut players = round.players().clone();
            players.seated[player].rename(known.as_deref().unwrap_or(name));
            self.give_place_back(player);
            self.sit_down(players, context);
        }
    }

    /// Acts on the choice of a person or a computer for this place. The game goes on, unless that
    /// brings somebody who has not played in it.
    pub(super) fn give_seat(&mut self, player: Player, seat: Seat, context: &mut Context) {
        let round = self.round();
        let mut players = round.players().clone();
        players.reseat(player, seat);
        let is_newcomer =
            players[player].person().is_some_and(|person| !round.owners().contains(&person));
        let is_blank = !round.in_progress() && round.game().steps() == 0;
        let has_other_people = players.people() != round.players().people();
        if !round.is_visiting()
            && ((round.in_progress() && is_newcomer) || (is_blank && has_other_people))
        {
            self.sit_down(players, context);
        } else {
            self.table_of(self.current).seat(players);
        }
    }

    /// Returns a place to the computer that had it until a moment ago, so that its game is kept as it was.
    fn give_place_back(&mut self, player: Player) {
        if let Some(former) = self.round().just_replaced(player).map(|former| former.seat)
            && former != Seat::Person
        {
            let mut players = self.round().players().clone();
            players.reseat(player, former);
            self.table_of(self.current).seat(players);
        }
    }

    /// Whether a name that has nothing to it yet is being changed into one that nobody has.
    /// Alone against the computer, a very different name is the next person's.
    fn is_correction(&self, old: &str, new: &str, context: &Context) -> bool {
        let Some(library) = context.store.library() else { return false };
        let has_finished = |name| {
            let key = PlayerKey::of_person(name);
            library.players.iter().any(|player| player.key == key)
                || context.store.is_writing_a_game_of(key)
        };
        let new_key = PersonKey::of(new);
        let is_taken = has_finished(new)
            || known_people(self, context).iter().any(|known| PersonKey::of(known) == new_key);
        let old_key = PersonKey::of(old);
        let is_close = old_key.is_close_to(&new_key);
        (is_close || (self.is_in_first_game_for_two(&old_key) && !new_key.is_unnamed()))
            && !has_finished(old)
            && !context.people.get(old).has_a_past()
            && !is_taken
    }

    /// Whether this person is playing somebody at the table, and has no other game.
    fn is_in_first_game_for_two(&self, person: &PersonKey) -> bool {
        let round = self.round();
        let is_theirs = |round: &&Round| round.in_progress() && round.owners().contains(person);
        let rounds = self.tables.iter().flat_map(|table| table.history().rounds());
        Player::BOTH.into_iter().all(|player| round.is_person(player))
            && is_theirs(&round)
            && rounds.filter(is_theirs).count() == 1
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
            context.voice.inform(t!(context.text, "game-put-aside", names = people.join(" & ")));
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

    /// Gives a person another name in all that is theirs. If somebody has it, the two become one.
    pub(super) fn rename_person(&mut self, from: &str, to: &str, context: &mut Context) {
        let key = PersonKey::of(from);
        if key.is_unnamed() {
            return;
        }
        context.store.rename_person(from, to);
        if let Some(mut person) = context.people.remove(from) {
            to.trim().clone_into(&mut person.name);
            context.people.merge_in(person);
        }
        for restart in &mut context.settings.score_restarts {
            for who in &mut restart.players.0 {
                who.rename_person(&key, to);
            }
        }
        for kind in GameKind::BOTH {
            self.table_of(kind).history_mut().rename_person(&key, to);
        }
        context.settings.players.rename_person(&key, to);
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
