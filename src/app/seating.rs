//! What happens to the games on the tables when a name is typed, or somebody else sits down.
//!
//! Who is seated is told by the game in view alone: see [`Round::usual_players`].

use super::voice::Cue;
use super::{Context, Dialog, Nav, Play};
use crate::rules::GameKind;
use crate::store::{Edit, People};
use crate::table::{Contestant, Lineup, Player, Round, Seat};
use crate::text::t;

impl Play {
    /// Acts on a name that was typed or chosen for this place.
    pub(super) fn give_name(&mut self, place: Player, name: &str, context: &mut Context) -> Nav {
        let round = self.round();
        let seated = round.players()[place].clone();
        let typed = context.store.people().called(name);
        let is_newcomer = typed.person.is_some_and(|id| !context.store.people().knows(id));
        if seated.seat != Seat::Person {
            // The computer may have any name but a person's.
            if is_newcomer || typed.is_nameless() {
                self.name_computer(place, name, context);
            } else {
                self.seat_person(place, typed, context);
            }
        } else if typed.person.is_some() && typed.person == seated.person {
            // Only its case or its accents can differ.
            self.correct_name(place, name, context);
        } else if typed == seated {
            return Nav::Stay;
        } else if self.is_naming_whoever_plays(place, &typed) {
            self.table_of(self.current).round_mut().identify(place, typed);
            self.seat_other_table();
            context.voice.hush();
        } else if is_newcomer && round.in_progress() && seated.member().is_some() {
            return Nav::Ask(Dialog::NewName(place, typed.name));
        } else if is_newcomer && self.claim_result(place, &typed, context) {
            context.voice.hush();
        } else {
            self.seat_person(place, typed, context);
        }
        Nav::Stay
    }

    /// Gives the person in this place another name, in all that is theirs.
    pub(super) fn correct_name(&mut self, place: Player, name: &str, context: &mut Context) {
        let seated = &self.round().players()[place];
        if let Some(person) = seated.member()
            && seated.name != name
        {
            context.store.welcome(seated);
            context.store.edit(Edit::Rename(person, name.to_owned()));
            // The last announcement may hold the old name.
            context.voice.hush();
        }
    }

    /// Gives this place to this person.
    pub(super) fn seat_person(&mut self, place: Player, who: Contestant, context: &mut Context) {
        let mut players = self.round().players().renewed();
        players.reseat(place, Seat::Person);
        let has_moved = who.person.is_some() && players[place.other()].person == who.person;
        self.sit_down(players.with(place, who.clone()), context);
        if has_moved {
            context.voice.inform(t!(context.text, "person-moved", name = who.name));
        }
    }

    fn name_computer(&mut self, place: Player, name: &str, context: &mut Context) {
        let round = self.round();
        let seat = round.players()[place].seat;
        if seat == Seat::Program {
            return;
        }
        let named = Contestant::new(name, seat);
        if round.game().outcome().is_some() {
            let players = round.players().clone().with(place, named);
            self.table_of(self.current).seat(players);
        } else {
            self.table_of(self.current).round_mut().identify(place, named);
        }
        self.seat_other_table();
        context.voice.hush();
    }

    /// Whether this fills in the card of a game under way that is nobody's of ours. Somebody who has
    /// a game waiting gets that one instead.
    fn is_naming_whoever_plays(&self, place: Player, typed: &Contestant) -> bool {
        let table = &self.tables[self.current as usize];
        let round = table.round();
        let Some(person) = typed.person else { return false };
        let players = round.players().clone().with(place, typed.clone());
        round.in_progress()
            && round.players()[place].person.is_none()
            && !round.owners().contains(&person)
            && (round.is_visiting() || table.history().game_of(&players).is_none())
    }

    /// Gives a newcomer the game that they have just finished with no name. Says whether there is one.
    fn claim_result(&mut self, place: Player, who: &Contestant, context: &mut Context) -> bool {
        let round = self.round();
        let is_unclaimed = round.game().outcome().is_some()
            && round.players()[place] == Contestant::default()
            && round.contestants()[place] == Contestant::default();
        if !is_unclaimed {
            return false;
        }
        let result =
            context.store.results(self.current).find(|record| record.id == round.facts().result_id);
        let Some(claimed) = result.map(|record| record.claimed(place, who.clone())) else {
            return false;
        };
        context.store.add(claimed);
        self.table_of(self.current).round_mut().identify(place, who.clone());
        self.seat_other_table();
        true
    }

    /// Acts on the choice of a person or a computer for this place. The game goes on, unless that
    /// would bring somebody into another's game.
    pub(super) fn give_seat(&mut self, place: Player, seat: Seat, context: &mut Context) {
        let round = self.round();
        let mut players = round.players().clone();
        players.reseat(place, seat);
        players = players.renewed();
        context.voice.hush();
        let arriving = &players[place];
        let is_stranger = seat == Seat::Person
            && round.participants().all(|who| who != arriving)
            && (arriving.person.is_some() || !round.owners().is_empty());
        let has_other_people = !players.has_same_people(round.players());
        if !round.is_visiting()
            && ((round.in_progress() && is_stranger) || (round.is_blank() && has_other_people))
        {
            self.sit_down(players, context);
        } else {
            let lender = round.players()[place].clone();
            if round.in_progress() && seat != Seat::Person && lender.member().is_some() {
                context.voice.inform(t!(context.text, "place-lent", name = lender.name));
            }
            self.table_of(self.current).seat(players);
            self.seat_other_table();
        }
    }

    /// Puts the game aside for those who were playing it, and brings back that of the newcomers.
    pub(super) fn sit_down(&mut self, players: Lineup, context: &mut Context) {
        let left = self.round().clone();
        self.table_of(self.current).change_hands(players);
        self.seat_other_table();
        self.unfold_for_new_game();
        context.voice.cue(Cue::Board);
        if left.in_progress() && self.round().id() != left.id() {
            // The side panel shows it, on a card.
            context.voice.say(context.text.game_waiting(&left));
        }
    }

    /// Those who sit at the table in view sit at the other too.
    pub(super) fn seat_other_table(&mut self) {
        if self.round().is_visiting() {
            return;
        }
        let players = self.round().usual_players();
        for kind in GameKind::BOTH {
            if kind != self.current {
                self.table_of(kind).follow(players.clone());
            }
        }
    }

    /// Gives a person who was deleted their place back, unless somebody has taken it.
    pub(super) fn seat_again(&mut self, place: Player, who: Contestant) {
        let round = self.round();
        if !round.is_visiting() && round.players()[place].is_nameless() {
            let players = round.usual_players().with(place, who);
            self.table_of(self.current).change_hands(players);
            self.seat_other_table();
        }
    }

    /// Gives everybody at the tables the name that they have now, and frees the places of the
    /// deleted. A game under way stays for as long as it is somebody's.
    pub(super) fn follow_people(&mut self, people: &People) {
        for table in &mut self.tables {
            let rounds = table.history_mut().rounds_mut();
            for who in rounds.iter_mut().flat_map(Round::everyone_mut) {
                people.refresh(who);
            }
            let round = table.round();
            let players = round.players().renewed();
            let has_a_free_place = players.seated != round.players().seated;
            if round.is_abandoned() || (has_a_free_place && !round.in_progress()) {
                table.change_hands(players);
            }
        }
    }
}
