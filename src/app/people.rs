//! Who is known here, and what renaming or deleting one of them does to all that is theirs.

use super::{App, Context, Nav, Page, Play};
use crate::rules::GameKind;
use crate::store::Person;
use crate::table::{PersonKey, Round, Seat};
use crate::text::t;
use std::collections::HashSet;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PeopleAction {
    /// Onto a name that is taken, this makes the two people one.
    Rename {
        from: String,
        to: String,
    },
    Delete(String),
    /// Take the last deletion back, of a person or of games.
    Restore,
}

/// What went with a person who was deleted, besides their finished games.
pub struct Departed {
    person: Option<Person>,
    unfinished: Vec<Round>,
}

/// The names of those who have played, the latest first.
pub fn known_people(play: &Play, context: &Context) -> Vec<String> {
    let in_library = context.store.library().into_iter().flat_map(|library| &library.players);
    let in_library = in_library.map(|identity| &identity.who);
    let unfinished = play.unfinished().rev().filter(|round| !round.is_visiting());
    let playing = unfinished.flat_map(|round| &round.players().seated.0);
    let names =
        playing.chain(in_library).filter(|who| who.seat == Seat::Person).map(|who| &who.name);
    let with_a_past =
        context.people.iter().filter(|person| person.has_a_past()).map(|person| &person.name);
    let mut seen = HashSet::from([PersonKey::default()]);
    names
        .chain(with_a_past)
        .filter(|name| seen.insert(PersonKey::of(name)))
        .map(|name| name.trim().to_owned())
        .collect()
}

impl App {
    pub(super) fn change_people(&mut self, action: PeopleAction) {
        match action {
            PeopleAction::Rename { from, to } => self.rename_person(&from, &to),
            PeopleAction::Delete(name) => {
                self.context.store.delete_person(&name);
                self.go(Nav::Back);
            }
            PeopleAction::Restore => {
                let Some(departed) = self.context.store.restore() else { return };
                if let Some(person) = departed.person {
                    self.context.people.merge_in(person);
                }
                for round in departed.unfinished {
                    self.play.table_of(round.game().start().kind()).history_mut().put_back(round);
                }
            }
        }
    }

    fn rename_person(&mut self, from: &str, to: &str) {
        let context = &mut self.context;
        if PersonKey::of(from).is_unnamed() || PersonKey::of(to).is_unnamed() {
            return;
        }
        self.play.rename_person(from, to, context);
        if let Some(Page::Person(page)) = self.stack.last_mut() {
            page.follow_rename(to);
        }
        context.voice.inform(t!(context.text, "person-renamed", from = from, to = to));
    }

    /// Once the disk has deleted a person's games, the rest of what is theirs goes too.
    pub(super) fn see_off(&mut self, name: &str) -> Departed {
        let key = PersonKey::of(name);
        self.play.unseat(&key, &mut self.context);
        let unfinished =
            GameKind::BOTH.map(|kind| self.play.table_of(kind).history_mut().remove_games_of(&key));
        let is_theirs = |who: &crate::table::Contestant| who.person() == Some(key.clone());
        self.context
            .settings
            .score_restarts
            .retain(|restart| !restart.players.0.iter().any(is_theirs));
        Departed { person: self.context.people.remove(name), unfinished: unfinished.concat() }
    }
}
