//! Renaming, merging and deleting people, and keeping the tables and the pages level with them.

use super::store::Deletion;
use super::{App, Context};
use crate::store::Edit;
use crate::table::{Contestant, PersonId};
use crate::text::t;
use std::collections::HashSet;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PeopleAction {
    Rename(PersonId, String),
    /// Make two people one, under the name of the second.
    Merge {
        from: PersonId,
        into: PersonId,
    },
    Delete(PersonId),
    /// Take the last deletion back, of a person or of games.
    Restore,
}

/// What deleting a person would do, for the question that comes first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Losses {
    /// The finished games that are theirs alone, and those that are somebody else's too.
    pub own_games: usize,
    pub shared_games: usize,
    pub puzzles: u32,
}

/// Everybody who has played, from the one who finished a game last.
pub fn known_people(context: &Context) -> Vec<Contestant> {
    let people = context.store.people();
    let in_library = context.store.library().into_iter().flat_map(|library| &library.players);
    let latest = in_library.filter_map(|identity| identity.who.person);
    let everybody = latest.chain(people.all().map(|(id, _)| id)).map(|id| people.contestant(id));
    let mut seen = HashSet::new();
    everybody.filter(|who| who.member().is_some_and(|id| seen.insert(id))).collect()
}

impl App {
    pub(super) fn change_people(&mut self, action: PeopleAction) {
        self.dialog = None;
        let Context { store, text, voice, .. } = &mut self.context;
        let before = store.people().clone();
        let name = |person| before.contestant(person).name;
        match action {
            PeopleAction::Rename(person, to) if before.called(&to).is_nameless() => {
                voice.warn(t!(text, "person-needs-name", name = name(person)));
            }
            PeopleAction::Rename(person, to) => {
                store.edit(Edit::Rename(person, to));
                let to = store.people().contestant(person).name;
                self.tell(t!(self.context.text, "person-renamed", from = name(person), to = to));
            }
            PeopleAction::Merge { from, into } => {
                store.edit(Edit::Merge { from, into });
                self.tell(t!(
                    self.context.text,
                    "person-renamed",
                    from = name(from),
                    to = name(into)
                ));
            }
            PeopleAction::Delete(person) => {
                store.delete_person(person, self.play.round().usual_players().place_of(person));
                self.tell(t!(self.context.text, "person-deleted", name = name(person)));
            }
            PeopleAction::Restore => {
                let Some(Deletion::Person(person, place)) = store.restore() else { return };
                let who = store.people().contestant(person);
                self.follow_people();
                if let Some(place) = place {
                    self.play.seat_again(place, who.clone());
                }
                self.tell(t!(self.context.text, "person-restored", name = who.name));
            }
        }
    }

    /// Says what was done, once the window shows it.
    fn tell(&mut self, news: String) {
        self.follow_people();
        self.context.voice.inform(news);
    }

    /// Takes in what has happened to people, in this window or in another.
    pub(super) fn follow_people(&mut self) {
        let people = self.context.store.people().clone();
        if people.has_same_names(&self.followed_people) {
            return;
        }
        self.play.follow_people(&people);
        for restart in &mut self.context.settings.score_restarts {
            for who in &mut restart.players.0 {
                people.refresh(who);
            }
        }
        let is_orphaned = |page: &super::Page| {
            let mut owner = page.logic().owner().cloned().unwrap_or_default();
            people.refresh(&mut owner);
            owner.is_deleted()
        };
        if let Some(first) = self.stack.iter().position(is_orphaned) {
            self.close_pages(first);
            self.dialog = None;
        }
        self.followed_people = people;
    }
}
