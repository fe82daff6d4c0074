//! A class as its teacher keeps it: each pupil's last hand-in, what the checks found in it, and what
//! the teacher has decided. Only a [`ClassEdit`] changes it, and a class's folder is the list of those.

mod earlier;
pub mod folder;
mod grades;
#[cfg(test)]
mod tests;
mod work;

pub use grades::{Grade, Mark, Need};
pub use work::{Assessment, Exhibit, Extras, File, Replay, Showing, Translated, Worded, Work};

use super::assignment::Criterion;
use super::hand_ins::{Class, HandIn};
use super::sheets;
use crate::collation;
use crate::rules::GameKind;
use folder::Amendment;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// Tells a pupil from the others, from one run to the next.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct PupilId(String);

/// Whose a hand-in is.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pupil {
    pub id: PupilId,
    pub name: String,
    /// How Moodle begins their folder's name: `Full Name_123`.
    pub moodle: Option<String>,
}

/// Which word of a name the class goes by.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum NameOrder {
    #[default]
    FirstWord,
    LastWord,
}

/// One change to a class.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ClassEdit {
    /// A pupil's work, as it was last read or checked.
    HandIn {
        game: GameKind,
        pupil: Pupil,
        work: Box<Work>,
    },
    Decide {
        pupil: PupilId,
        decision: Decision,
    },
    /// A criterion's weight, by its code.
    Weigh {
        criterion: String,
        weight: u8,
    },
    /// All the weights go back to their defaults.
    ResetWeights,
    /// Whether the whole class has the benefit of every doubt.
    Benefit(bool),
    Order(NameOrder),
}

/// What a teacher says of one pupil. `None` goes back to our proposal.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Decision {
    Criterion {
        criterion: String,
        is_met: Option<bool>,
    },
    Mark(Option<Mark>),
    Comment(String),
    /// The file that is marked, by its path in the hand-in.
    File(Option<String>),
    /// Whether they have read what was flagged, and let the mark stand.
    Seen(bool),
    /// Whether the row is no pupil of the class.
    LeftOut(bool),
}

/// All that is decided of one pupil.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Decisions {
    pub criteria: BTreeMap<String, bool>,
    pub mark: Option<Mark>,
    pub comment: String,
    pub file: Option<String>,
    pub is_seen: bool,
    pub is_left_out: bool,
    /// Whether they were made on an earlier version of the work.
    pub are_stale: bool,
}

impl Decisions {
    fn bear_on_the_mark(&self) -> bool {
        self.mark.is_some() || self.file.is_some() || !self.criteria.is_empty()
    }

    /// Whether the teacher has yet to say that they hold for the new version.
    fn are_unconfirmed(&self) -> bool {
        self.are_stale && !self.is_seen
    }

    fn apply(&mut self, decision: Decision) {
        match decision {
            Decision::Criterion { criterion, is_met: Some(is_met) } => {
                self.criteria.insert(criterion, is_met);
            }
            Decision::Criterion { criterion, is_met: None } => _ = self.criteria.remove(&criterion),
            Decision::Mark(mark) => {
                self.mark = mark;
                self.is_seen |= self.are_stale && mark.is_some();
            }
            Decision::Comment(comment) => self.comment = comment,
            Decision::File(file) => self.file = file,
            Decision::Seen(is_seen) => self.is_seen = is_seen,
            Decision::LeftOut(is_left_out) => self.is_left_out = is_left_out,
        }
        self.are_stale &= self.bear_on_the_mark();
    }
}

/// A pupil, or a pair.
#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    pub pupil: Pupil,
    /// Their sheet's name, less its extension. It never changes.
    pub sheet: String,
    pub work: Work,
    pub decisions: Decisions,
}

impl Row {
    /// The file that is marked: the teacher's choice, or else ours.
    pub fn file(&self) -> Option<&File> {
        let files = &self.work.files;
        let chosen = files.iter().find(|file| Some(&file.path) == self.decisions.file.as_ref());
        chosen.or(files.get(self.work.main))
    }

    fn take(&mut self, work: Work) {
        if work.version != self.work.version {
            self.decisions.is_seen = false;
            self.decisions.are_stale = self.decisions.bear_on_the_mark();
        }
        self.work = work;
    }
}

/// The class.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Roll {
    pub game: GameKind,
    /// In the order in which they joined.
    rows: Vec<Row>,
    weights: BTreeMap<String, u8>,
    pub has_benefit: bool,
    pub order: NameOrder,
}

impl Roll {
    pub fn apply(&mut self, edit: ClassEdit) {
        match edit {
            ClassEdit::HandIn { game, pupil, work } => {
                self.game = game;
                match self.rows.iter_mut().find(|row| row.pupil.id == pupil.id) {
                    Some(row) => {
                        row.pupil.moodle = pupil.moodle.or(row.pupil.moodle.take());
                        row.take(*work);
                    }
                    None => self.add_row(pupil, *work),
                }
            }
            ClassEdit::Decide { pupil, decision } => {
                if let Some(row) = self.rows.iter_mut().find(|row| row.pupil.id == pupil) {
                    row.decisions.apply(decision);
                }
            }
            ClassEdit::Weigh { criterion, weight } => _ = self.weights.insert(criterion, weight),
            ClassEdit::ResetWeights => self.weights.clear(),
            ClassEdit::Benefit(has_benefit) => self.has_benefit = has_benefit,
            ClassEdit::Order(order) => self.order = order,
        }
    }

    fn add_row(&mut self, pupil: Pupil, work: Work) {
        let stem = sheets::safe_stem(&pupil.name);
        let numbered = (2..).map(|copy| format!("{stem} ({copy})"));
        // Most systems take `lea` and `Lea` for one name.
        let is_free = |name: &String| {
            self.rows.iter().all(|row| row.sheet.to_lowercase() != name.to_lowercase())
        };
        let sheet =
            [stem.clone()].into_iter().chain(numbered).find(is_free).unwrap_or(stem.clone());
        self.rows.push(Row { pupil, sheet, work, decisions: Decisions::default() });
    }

    pub fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    pub fn row(&self, pupil: &PupilId) -> Option<&Row> {
        self.rows.iter().find(|row| row.pupil.id == *pupil)
    }

    /// Every row, in the teacher's order.
    pub fn rows(&self) -> Vec<&Row> {
        let key = |row: &Row| match self.order {
            NameOrder::FirstWord => row.pupil.name.clone(),
            NameOrder::LastWord => {
                let last = row.pupil.name.rsplit([' ', '_']).find(|word| !word.starts_with('('));
                format!("{} {}", last.unwrap_or_default(), row.pupil.name)
            }
        };
        let mut rows: Vec<_> = self.rows.iter().collect();
        rows.sort_by(|one, other| collation::compare(&key(one), &key(other)));
        rows
    }

    /// The same, less those that the teacher has left out.
    pub fn pupils(&self) -> Vec<&Row> {
        self.rows().into_iter().filter(|row| !row.decisions.is_left_out).collect()
    }

    /// A pupil's name, with Moodle's number if another has the same.
    pub fn name(&self, row: &Row) -> String {
        let Pupil { id, name, moodle } = &row.pupil;
        let is_namesake = |other: &Row| other.pupil.id != *id && is_same(&other.pupil.name, name);
        match moodle.as_ref().and_then(|folder| folder.rsplit_once('_')) {
            Some((_, number)) if self.rows.iter().any(is_namesake) => format!("{name} ({number})"),
            _ => name.clone(),
        }
    }

    /// Whose each of these hand-ins is. A name is one pupil, unless Moodle's numbers tell two apart.
    fn identify(&self, hand_ins: &[HandIn]) -> Vec<Pupil> {
        let mut pupils: Vec<Pupil> = Vec::new();
        for hand_in in hand_ins {
            let name = hand_in.plain_name();
            let is_free = |id: &PupilId| pupils.iter().all(|pupil| pupil.id != *id);
            let known = self.known(name, hand_in.moodle.as_ref(), hand_ins).filter(is_free);
            let key = hand_in.moodle.as_deref().unwrap_or(name).to_lowercase();
            let again = (2..).map(|copy| format!("{key} ({copy})"));
            let new = || [key.clone()].into_iter().chain(again).map(PupilId).find(is_free);
            let id = known.or_else(new).expect("the numbers never end");
            pupils.push(Pupil { id, name: name.to_owned(), moodle: hand_in.moodle.clone() });
        }
        pupils
    }

    fn known(&self, name: &str, moodle: Option<&String>, batch: &[HandIn]) -> Option<PupilId> {
        let namesakes = self.rows.iter().map(|row| &row.pupil);
        let namesakes: Vec<_> = namesakes.filter(|pupil| is_same(&pupil.name, name)).collect();
        let is_alone = batch.iter().filter(|other| is_same(other.plain_name(), name)).count() == 1;
        let found = match namesakes[..] {
            [only] if is_alone && (only.moodle.is_none() || moodle.is_none()) => Some(only),
            _ => namesakes.into_iter().find(|pupil| pupil.moodle.as_ref() == moodle),
        };
        found.map(|pupil| pupil.id.clone())
    }

    /// Takes in the works of these hand-ins. Returns whose each is, and what is to be saved.
    pub fn enrol(
        &mut self,
        game: GameKind,
        class: &Class,
        works: Vec<Work>,
    ) -> (Vec<PupilId>, Vec<Amendment>) {
        let pupils = self.identify(&class.hand_ins);
        let ids = pupils.iter().map(|pupil| pupil.id.clone()).collect();
        let mut changes = Vec::new();
        for ((pupil, work), hand_in) in pupils.into_iter().zip(works).zip(&class.hand_ins) {
            if let Some(edit) = self.hand_in(game, pupil, work) {
                self.apply(edit.clone());
                let files = hand_in.scripts.first().map(|&script| class.scripts[script].clone());
                changes.push(Amendment { edit, files });
            }
        }
        (ids, changes)
    }

    /// The edit that brings this work into the class, unless the class has it already. What has
    /// been checked is never replaced by the same work unchecked.
    fn hand_in(&self, game: GameKind, pupil: Pupil, work: Work) -> Option<ClassEdit> {
        let is_known = self.row(&pupil.id).is_some_and(|row| {
            let is_reread = !work.is_checked && row.work.version == work.version;
            self.game == game && (is_reread || row.work == work)
        });
        (!is_known).then(|| ClassEdit::HandIn { game, pupil, work: work.into() })
    }

    /// Whether the teacher has decided anything.
    pub fn has_decisions(&self) -> bool {
        let is_decided = |row: &Row| row.decisions != Decisions::default();
        self.has_benefit || self.has_own_weights() || self.rows.iter().any(is_decided)
    }

    pub fn has_own_weights(&self) -> bool {
        let is_own = |criterion: Criterion| self.weight(criterion) != criterion.weight(self.game);
        Criterion::all(self.game).into_iter().any(is_own)
    }

    pub fn weight(&self, criterion: Criterion) -> u8 {
        self.weights.get(&criterion.code()).copied().unwrap_or(criterion.weight(self.game))
    }

    /// The groups of pupils whose marked files are the same but for names and comments.
    pub fn twins(&self) -> Vec<Vec<&Row>> {
        let mut groups: Vec<(u32, Vec<&Row>)> = Vec::new();
        for row in self.pupils() {
            let Some(shape) = row.file().and_then(|file| file.shape) else { continue };
            match groups.iter_mut().find(|(other, _)| *other == shape) {
                Some((_, group)) => group.push(row),
                None => groups.push((shape, vec![row])),
            }
        }
        groups.into_iter().map(|(_, group)| group).filter(|group| group.len() > 1).collect()
    }
}

fn is_same(one: &str, other: &str) -> bool {
    one.to_lowercase() == other.to_lowercase()
}
