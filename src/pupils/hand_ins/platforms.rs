//! What Moodle, Teams and Capytale say, by the way they lay a class out, of whose each file is.

use super::Why;
use super::item::Item;
use std::collections::BTreeMap;

const MOODLE_MARK: &str = "_assignsubmission_";
const TEAMS_SUBMITTED: [&str; 3] = ["submitted files", "fichiers envoyés", "fichiers soumis"];
const TEAMS_DRAFTS: [&str; 2] = ["working files", "fichiers de travail"];
const CAPYTALE_REPORT: &str = "rapport.txt";

/// Tells one hand-in of a platform's from all the others.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Owner {
    pub name: String,
    /// Their name and their number, as Moodle joins them.
    pub moodle: Option<String>,
    pub assignment: Option<String>,
    /// The folders that hold the download.
    download: Vec<String>,
}

/// The owner that the item's path names, if it names one. The item is then seen from their folder.
/// `root` is the name of the folder that was opened.
pub fn claim(item: &mut Item, root: &str) -> Option<Owner> {
    let path: Vec<_> = [root.to_owned()].into_iter().chain(item.inner.clone()).collect();
    moodle(item, &path).or_else(|| teams(item, &path))
}

/// `Full Name_123_assignsubmission_file`, as a folder or before a file's name.
fn moodle(item: &mut Item, path: &[String]) -> Option<Owner> {
    let at = path.iter().position(|part| part.contains(MOODLE_MARK))?;
    let (owner, rest) = path[at].split_once(MOODLE_MARK)?;
    let file_name = rest.split_once('_').map_or("", |(_plugin, rest)| rest);
    let mut inner = path[at + 1..].to_vec();
    if !file_name.is_empty() {
        inner.insert(0, file_name.to_owned());
    }
    if inner.is_empty() {
        inner.push(path[at].clone());
    }
    item.inner = inner;
    let name = moodle_name(owner).to_owned();
    Some(Owner {
        name,
        moodle: Some(owner.into()),
        assignment: None,
        download: path[..at].to_vec(),
    })
}

/// The name in `Full Name_123`.
pub fn moodle_name(owner: &str) -> &str {
    match owner.rsplit_once('_') {
        // Under blind marking, the number is all that tells pupils apart.
        Some((name, number)) if name != "Participant" && number.parse::<u64>().is_ok() => name,
        _ => owner,
    }
}

/// `Submitted files/NAME/ASSIGNMENT/…`, and the same under `Working files`.
fn teams(item: &mut Item, path: &[String]) -> Option<Owner> {
    let is_among = |part: &str, names: &[&str]| names.contains(&part.to_lowercase().as_str());
    let at = path
        .iter()
        .position(|part| is_among(part, &TEAMS_SUBMITTED) || is_among(part, &TEAMS_DRAFTS))?;
    let folders = if item.is_empty_folder() { path } else { &path[..path.len() - 1] };
    let name = folders.get(at + 1)?.clone();
    let assignment = folders.get(at + 2).filter(|folder| version(folder).is_none()).cloned();
    *item = item.clone().descend(at + 1 + usize::from(assignment.is_some()));
    if is_among(&path[at], &TEAMS_DRAFTS) {
        item.content = Err(Why::Draft);
    }
    Some(Owner { name, moodle: None, assignment, download: path[..at].to_vec() })
}

fn version(folder: &str) -> Option<u32> {
    folder.to_lowercase().strip_prefix("version")?.trim().parse().ok()
}

/// Whether this folder holds nothing but the versions of one pupil's work.
pub fn holds_versions(items: &[Item]) -> bool {
    !items.is_empty() && items.iter().all(|item| version(&item.inner[0]).is_some())
}

/// Whether this is a pupil's folder from Teams, without the one above that would say so: it holds
/// nothing but `ASSIGNMENT/Version N`.
pub fn holds_assignments(items: &[Item]) -> bool {
    let is_in_version = |item: &Item| item.inner.get(1).is_some_and(|part| version(part).is_some());
    let is_unused = |item: &Item| item.is_loose() && item.is_empty_folder();
    items.iter().any(is_in_version)
        && items.iter().all(|item| is_in_version(item) || is_unused(item))
}

/// The folder that holds the item's `Version N`, and that number.
fn version_of(item: &Item) -> Option<(Vec<String>, u32)> {
    let mut parts = item.inner.iter().enumerate();
    let (at, number) = parts.find_map(|(at, part)| Some((at, version(part)?)))?;
    Some((item.inner[..at].to_vec(), number))
}

/// Leaves out each `Version N` of one pupil's that has a later one beside it.
pub fn keep_last_version(items: &mut [Item]) {
    let mut last = BTreeMap::new();
    for (folder, number) in items.iter().filter_map(version_of) {
        let known = last.entry(folder).or_insert(number);
        *known = number.max(*known);
    }
    for item in items {
        if version_of(item).is_some_and(|(folder, number)| number < last[&folder]) {
            item.content = Err(Why::Superseded);
        }
    }
}

/// Whether this folder is a Capytale export: its report, and pupils named `lastname_firstname`.
pub fn is_capytale(items: &[Item]) -> bool {
    let has_report = items.iter().any(|item| item.inner == [CAPYTALE_REPORT]);
    has_report && items.iter().any(is_capytale_pupils)
}

/// In an export, all else at the top is the teacher's.
pub fn is_capytale_pupils(item: &Item) -> bool {
    item.inner[0].contains('_') && (item.is_work() || item.is_empty_folder() || !item.is_loose())
}
