//! Finds whose each file is, from the way a platform or a teacher has laid them out.

use super::item::Item;
use super::listing::Root;
use super::loose::{self, Pairs};
use super::{NoFiles, Why, archive, platforms};
use crate::collation;
use std::collections::{BTreeMap, BTreeSet};

/// A folder with this many folders of programs, and none of its own, is a group of pupils.
const SMALLEST_GROUP: usize = 4;

/// A row of the class, and the files that are theirs.
pub struct Author {
    pub name: String,
    pub moodle: Option<String>,
    assignment: Option<String>,
    pub items: Vec<Item>,
}

impl Author {
    pub fn new(name: &str, mut items: Vec<Item>) -> Self {
        platforms::keep_last_version(&mut items);
        Self { name: name.to_owned(), moodle: None, assignment: None, items }
    }
}

#[derive(Default)]
pub struct Owners {
    pub pupils: Vec<Author>,
    /// The files that are nobody's.
    pub left_out: Vec<(String, Why)>,
}

pub fn sort_out(roots: Vec<Root<Item>>) -> Owners {
    let mut owners = Owners::default();
    let has_several = roots.len() > 1;
    for Root { name, files, is_picked } in roots {
        let name = folder_name(&name);
        let before = owners.pupils.len();
        let others = owners.add_from_platforms(files, name);
        if owners.pupils.len() > before {
            owners.add_class(others);
        } else {
            owners.add_folder(others, (has_several && !is_picked).then_some(name));
        }
    }
    owners
}

/// An archive's name without its ending, and a folder's as it is.
fn folder_name(part: &str) -> &str {
    archive::split_name(part).map_or(part, |(stem, _)| stem)
}

/// The loose files, and those of each folder as seen from it.
fn by_folder(items: Vec<Item>) -> (Vec<Item>, BTreeMap<String, Vec<Item>>) {
    let mut files = Vec::new();
    let mut folders = BTreeMap::<_, Vec<_>>::new();
    for item in items {
        if item.is_loose() {
            files.push(item);
        } else {
            folders.entry(item.inner[0].clone()).or_default().push(item.descend(1));
        }
    }
    (files, folders)
}

fn is_group(items: &[Item]) -> bool {
    let scripts = || items.iter().filter(|item| item.code().is_some());
    let folders: BTreeSet<_> = scripts().map(|item| &item.inner[0]).collect();
    !scripts().any(Item::is_loose) && folders.len() >= SMALLEST_GROUP
}

impl Owners {
    /// Takes the files whose path names a pupil, and gives back the others.
    fn add_from_platforms(&mut self, items: Vec<Item>, root: &str) -> Vec<Item> {
        let mut claimed = BTreeMap::<_, Vec<_>>::new();
        let mut others = Vec::new();
        for mut item in items {
            match platforms::claim(&mut item, root) {
                Some(owner) => claimed.entry(owner).or_default().push(item),
                None => others.push(item),
            }
        }
        for (owner, items) in claimed {
            let pupil = Author::new(&owner.name, items);
            self.pupils.push(Author {
                moodle: owner.moodle,
                assignment: owner.assignment,
                ..pupil
            });
        }
        others
    }

    /// A folder that holds one game, or else a class. If it turns out to hold only one pupil's
    /// work, they get its `name`.
    fn add_folder(&mut self, items: Vec<Item>, name: Option<&str>) {
        if let Some(name) = name.filter(|_| platforms::holds_versions(&items)) {
            return self.add_pupil(name, None, items);
        }
        if let Some(game) = loose::only_game(&items).map(str::to_owned) {
            return self.add_pupil(name.unwrap_or(&game), None, items);
        }
        let before = self.pupils.len();
        self.add_class(items);
        if let (Some(name), [only]) = (name, &mut self.pupils[before..]) {
            only.name = name.to_owned();
        }
    }

    /// Each folder in a class is a pupil's, and each loose program too.
    fn add_class(&mut self, mut items: Vec<Item>) {
        if platforms::is_capytale(&items) {
            let is_teachers =
                |item: &mut Item| item.is_loose() && !platforms::is_capytale_pupils(item);
            let teachers = items.extract_if(.., is_teachers);
            self.left_out.extend(teachers.map(|item| (item.name, Why::Nobodys)));
        }
        let before = self.pupils.len();
        let (files, folders) = by_folder(items);
        let (programs, strays): (Vec<_>, Vec<_>) =
            files.into_iter().partition(|file| file.code().is_some());
        let is_wrapper = programs.is_empty() && folders.len() == 1;
        self.add_loose(&programs);
        for (folder, items) in folders {
            let name = folder_name(&folder);
            if is_wrapper || is_group(&items) {
                self.add_folder(items, Some(name));
            } else if platforms::holds_assignments(&items) {
                for (assignment, items) in by_folder(items).1 {
                    self.add_pupil(name, Some(assignment), items);
                }
            } else {
                self.add_pupil(name, None, items);
            }
        }
        for stray in strays {
            self.add_stray(stray, before);
        }
    }

    fn add_loose(&mut self, programs: &[Item]) {
        let pairs = Pairs::among(programs);
        let mut families = BTreeMap::<_, Vec<_>>::new();
        for program in programs {
            families.entry(pairs.owner(program)).or_default().push(program.clone());
        }
        for (name, items) in families {
            self.add_pupil(name, None, items);
        }
    }

    /// A loose file that can't be checked. What may be a pupil's work gets a row with no mark.
    /// `first` is the place of the first pupil of its folder.
    fn add_stray(&mut self, mut file: Item, first: usize) {
        let is_refused = matches!(file.content, Err(Why::Link | Why::Escapes));
        if is_refused || !(file.is_work() || file.is_document() || file.is_empty_folder()) {
            let why = file.content.err().unwrap_or(Why::Nobodys);
            return self.left_out.push((file.name, why));
        }
        // It is named on a row, and given to no program.
        file.content = Err(file.left_out().1);
        let name = file.stem().to_owned();
        match self.pupils[first..].iter_mut().find(|pupil| pupil.name == name) {
            Some(owner) => owner.items.push(file),
            None => self.add_pupil(&name, None, vec![file]),
        }
    }

    fn add_pupil(&mut self, name: &str, assignment: Option<String>, items: Vec<Item>) {
        self.pupils.push(Author { assignment, ..Author::new(name, items) });
    }

    /// Keeps the rows of the `chosen` assignment, or else of each that has a program, and gives
    /// every row a name of its own. Returns those assignments. Fails if `chosen` isn't one of them.
    pub fn name_rows(&mut self, chosen: Option<&str>) -> Result<Vec<String>, NoFiles> {
        let has_work = |pupil: &&Author| pupil.items.iter().any(Item::is_work);
        let assignments = self.pupils.iter().filter(has_work).flat_map(|pupil| &pupil.assignment);
        let mut assignments = Vec::from_iter(BTreeSet::from_iter(assignments.cloned()));
        assignments.sort_by(|one, other| collation::compare(one, other));
        let kept = match chosen.map(collation::composed) {
            Some(chosen) if assignments.contains(&chosen) => vec![chosen],
            Some(_) => return Err(NoFiles::NoAssignment(assignments)),
            None => assignments.clone(),
        };
        let is_other = |pupil: &mut Author| {
            pupil.assignment.as_ref().is_some_and(|assignment| !kept.contains(assignment))
        };
        for pupil in self.pupils.extract_if(.., is_other) {
            if chosen.is_none() {
                self.left_out.extend(pupil.items.iter().map(Item::left_out));
            }
        }
        for pupil in &mut self.pupils {
            if let Some(assignment) = pupil.assignment.as_ref().filter(|_| kept.len() > 1) {
                pupil.name += &format!(" ({assignment})");
            }
        }
        super::tell_apart(self.pupils.iter_mut().map(|pupil| &mut pupil.name), str::to_lowercase);
        Ok(assignments)
    }
}
