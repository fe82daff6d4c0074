//! Everyone who has played here. It is the one owner of a person's name and progress.
//!
//! Games refer to an id, so renaming, merging or deleting somebody changes nothing else. Each is an
//! [`Edit`], which the window applies at once, and the disk to whatever it holds by then.

use super::Progress;
use crate::table::{Contestant, NameKey, PersonId, Seat};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::collections::btree_map::Entry;
use std::sync::{Arc, LazyLock};

static NO_PROGRESS: LazyLock<Progress> = LazyLock::new(Progress::default);

/// What has become of an id. None is ever used again.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Fate {
    Named(String),
    /// All that is theirs is hidden, and kept under this name until the deletion is final.
    Deleted(String),
    /// Deleted for good.
    Gone,
    MergedInto(PersonId),
}

/// A change to the people.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Edit {
    /// It does nothing for somebody who is known.
    Welcome(PersonId, String),
    Rename(PersonId, String),
    Merge {
        from: PersonId,
        into: PersonId,
    },
    Delete(PersonId),
    Restore(PersonId),
    /// Makes a deletion final.
    Forget(PersonId),
    /// A person's progress as a window knew it, and as it is now. `None` plays with no name.
    Progress(Option<PersonId>, Box<[Progress; 2]>),
}

/// It is cheap to clone.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct People {
    fates: Arc<BTreeMap<PersonId, Fate>>,
    progress: Arc<BTreeMap<Option<PersonId>, Progress>>,
}

impl People {
    /// Those who are here, each with their name.
    pub fn all(&self) -> impl Iterator<Item = (PersonId, &str)> {
        self.fates.iter().filter_map(|(&id, fate)| match fate {
            Fate::Named(name) => Some((id, name.as_str())),
            _ => None,
        })
    }

    /// Those whose deletion can be taken back.
    pub fn deleted(&self) -> impl Iterator<Item = PersonId> {
        self.fates.iter().filter(|(_, fate)| matches!(fate, Fate::Deleted(_))).map(|(&id, _)| id)
    }

    /// Whether this person has been deleted for good.
    fn is_gone(&self, id: PersonId) -> bool {
        self.fates.get(&self.resolve(id)) == Some(&Fate::Gone)
    }

    /// The same for a contestant.
    pub(super) fn has_gone(&self, who: &Contestant) -> bool {
        who.person.is_some_and(|id| self.is_gone(id))
    }

    pub(super) fn has_anybody_gone(&self) -> bool {
        self.fates.values().any(|fate| *fate == Fate::Gone)
    }

    /// Whether some of these were ours, and all who were have been deleted for good.
    pub(super) fn have_all_gone<'a>(&self, players: impl Iterator<Item = &'a Contestant>) -> bool {
        let mut ours = players.filter_map(|who| who.person).peekable();
        ours.peek().is_some() && ours.all(|id| self.is_gone(id))
    }

    /// Whether both give every id the same name.
    pub fn has_same_names(&self, other: &Self) -> bool {
        self.fates == other.fates
    }

    /// The person who has this name, however it is written.
    pub fn named(&self, name: &str) -> Option<PersonId> {
        let key = NameKey::of(name);
        self.all().find(|(_, known)| NameKey::of(known) == key).map(|(id, _)| id)
    }

    /// Who sits down when this name is typed: whoever has it, or else a newcomer.
    pub fn called(&self, name: &str) -> Contestant {
        let typed = Contestant::new(name, Seat::Person);
        let key = NameKey::of(&typed.name);
        if key.is_empty() {
            return Contestant::default();
        }
        if let Some(known) = self.named(&typed.name) {
            return self.contestant(known);
        }
        let mut id = PersonId::first_for(&key);
        while self.fates.contains_key(&id) {
            id = id.next();
        }
        Contestant { person: Some(id), ..typed }
    }

    /// This person, as they are now.
    pub fn contestant(&self, id: PersonId) -> Contestant {
        let mut who = Contestant { person: Some(id), ..Contestant::default() };
        self.refresh(&mut who);
        who
    }

    /// Whether this id has ever been somebody's.
    pub fn knows(&self, id: PersonId) -> bool {
        self.fates.contains_key(&id)
    }

    /// The id and the name that a contestant should have. A newcomer keeps theirs.
    fn current<'a>(&'a self, who: &'a Contestant) -> (Option<PersonId>, &'a str) {
        let id = who.person.map(|id| self.resolve(id));
        match id.and_then(|id| self.fates.get(&id)) {
            None => (id, &who.name),
            Some(Fate::Named(name)) => (id, name),
            Some(_) => (id, ""),
        }
    }

    /// Whether [`Self::refresh`] would leave them as they are.
    pub(super) fn is_current(&self, who: &Contestant) -> bool {
        self.current(who) == (who.person, &who.name)
    }

    /// Brings a contestant up to date with any rename, merge or deletion.
    pub fn refresh(&self, who: &mut Contestant) {
        let (person, name) = self.current(who);
        *who = Contestant { name: name.to_owned(), seat: who.seat, person };
    }

    /// What is known of this person, which may be nothing. `None` plays with no name.
    pub fn progress(&self, person: Option<PersonId>) -> &Progress {
        self.progress.get(&person.map(|id| self.resolve(id))).unwrap_or(&NO_PROGRESS)
    }

    /// The id that stands for this one after any merges.
    fn resolve(&self, mut id: PersonId) -> PersonId {
        // A file that somebody has edited may hold a circle.
        for _ in 0..self.fates.len() {
            let Some(&Fate::MergedInto(other)) = self.fates.get(&id) else { break };
            id = other;
        }
        id
    }

    /// Carries out an edit, as far as it still makes sense: another window may have come first.
    pub fn apply(&mut self, edit: &Edit) {
        match *edit {
            Edit::Welcome(id, ref name) if !self.knows(id) => self.set_name(id, name),
            Edit::Rename(id, ref name) if self.is_here(self.resolve(id)) => {
                self.set_name(self.resolve(id), name)
            }
            Edit::Merge { from, into } => self.merge(from, self.resolve(into)),
            Edit::Delete(id) if let Some(Fate::Named(name)) = self.fates.get(&id).cloned() => {
                self.set_fate(id, Fate::Deleted(name))
            }
            Edit::Restore(id) if let Some(Fate::Deleted(name)) = self.fates.get(&id).cloned() => {
                self.set_name(id, &name)
            }
            Edit::Forget(id) if let Some(Fate::Deleted(_)) = self.fates.get(&id) => {
                self.set_fate(id, Fate::Gone);
                Arc::make_mut(&mut self.progress).remove(&Some(id));
            }
            Edit::Progress(person, ref change) if !person.is_some_and(|id| self.is_gone(id)) => {
                self.progress_mut(person).catch_up(&change[0], &change[1])
            }
            _ => {}
        }
    }

    /// The same people after these edits.
    pub fn after(&self, edits: &[Edit]) -> Self {
        let mut people = self.clone();
        for edit in edits {
            people.apply(edit);
        }
        people
    }

    fn is_here(&self, id: PersonId) -> bool {
        matches!(self.fates.get(&id), Some(Fate::Named(_)))
    }

    fn set_fate(&mut self, id: PersonId, fate: Fate) {
        Arc::make_mut(&mut self.fates).insert(id, fate);
    }

    fn progress_mut(&mut self, person: Option<PersonId>) -> &mut Progress {
        let person = person.map(|id| self.resolve(id));
        Arc::make_mut(&mut self.progress).entry(person).or_default()
    }

    /// A name that somebody else has taken meanwhile gets a number. Only a person can say that the
    /// two are one.
    fn set_name(&mut self, id: PersonId, wanted: &str) {
        let mut name = Contestant::new(wanted, Seat::Person).name;
        let mut number = 1;
        while name.is_empty() || self.named(&name).is_some_and(|holder| holder != id) {
            number += 1;
            let suffix = format!(" {number}");
            let start: String =
                wanted.chars().take(Contestant::NAME_LIMIT - suffix.len()).collect();
            name = Contestant::new(&(start + &suffix), Seat::Person).name;
        }
        self.set_fate(id, Fate::Named(name));
    }

    fn merge(&mut self, from: PersonId, into: PersonId) {
        if from == into || !self.is_here(from) || !self.is_here(into) {
            return;
        }
        let progress = Arc::make_mut(&mut self.progress).remove(&Some(from));
        self.progress_mut(Some(into)).absorb(progress.unwrap_or_default());
        self.set_fate(from, Fate::MergedInto(into));
    }

    /// Takes in a person whom only a game names: it is from before there were ids, or their line
    /// was damaged.
    pub(super) fn adopt(&mut self, who: &Contestant) {
        if let Some(id) = who.member()
            && !self.knows(id)
        {
            self.set_name(id, &who.name);
        }
    }

    /// Takes in whoever `other` has, and this lacks.
    pub(super) fn complete_from(&mut self, other: &Self) {
        for (person, fate, progress) in other.entries() {
            let is_known = person.map_or(self.progress.contains_key(&None), |id| self.knows(id));
            if !is_known {
                self.insert(person, fate.cloned(), progress.clone());
            }
        }
    }

    /// All that there is to save. Whoever plays with no name has no id and no fate.
    pub(super) fn entries(
        &self,
    ) -> impl Iterator<Item = (Option<PersonId>, Option<&Fate>, &Progress)> {
        let nameless = self.progress.get(&None).map(|progress| (None, None, progress));
        let others = self.fates.iter().map(|(&id, fate)| {
            (Some(id), Some(fate), self.progress.get(&Some(id)).unwrap_or(&NO_PROGRESS))
        });
        nameless.into_iter().chain(others)
    }

    /// Adds one of [`Self::entries`]. Two for one id become one.
    pub(super) fn insert(
        &mut self,
        person: Option<PersonId>,
        fate: Option<Fate>,
        progress: Progress,
    ) {
        if let (Some(id), Some(fate)) = (person, fate) {
            self.set_fate(id, fate);
        }
        if progress == Progress::default() {
            return;
        }
        match Arc::make_mut(&mut self.progress).entry(person) {
            Entry::Vacant(place) => _ = place.insert(progress),
            Entry::Occupied(mut known) => known.get_mut().absorb(progress),
        }
    }
}
