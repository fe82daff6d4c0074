//! Finds whose each file is, from the way a platform or a teacher has laid them out.

use super::script::{Bundle, Content};
use super::unpack::{self, Found, Gathered, Root};
use super::{MOST_SCRIPTS, NoFiles, Script, Why, loose, source};
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use tempfile::TempDir;

/// The most data in the copy of one hand-in, and the most code in a class.
const MOST_DATA_BYTES: u64 = 32 << 20;
const MOST_CODE_BYTES: usize = 64 << 20;
/// A folder with this many folders of programs, and none of its own, is a group of pupils.
const SMALLEST_GROUP: usize = 4;
const TEAMS_SUBMITTED: [&str; 3] = ["submitted files", "fichiers envoyés", "fichiers soumis"];
const TEAMS_DRAFTS: [&str; 2] = ["working files", "fichiers de travail"];
/// What a pupil may hand in by mistake, in place of a program.
const DOCUMENTS: [&str; 10] =
    ["pdf", "doc", "docx", "odt", "rtf", "png", "jpg", "jpeg", "rar", "7z"];

/// A file, with its code if it is a program.
#[derive(Clone)]
pub struct Item {
    /// Its path in what was opened.
    pub name: String,
    /// What is left of that path under the folder that is being looked at.
    pub inner: Vec<String>,
    pub location: Result<PathBuf, Why>,
    pub code: Result<Arc<str>, Why>,
}

impl Item {
    fn read(found: Found, prefix: &str) -> Self {
        let file_name = found.parts.last().map_or("", String::as_str);
        let code = found.location.clone().and_then(|location| source::read(file_name, &location));
        Self {
            name: prefix.to_owned() + &found.parts.join("/"),
            inner: found.parts,
            location: found.location,
            code,
        }
    }

    fn file_name(&self) -> &str {
        self.inner.last().map_or("", String::as_str)
    }

    fn is_loose_script(&self) -> bool {
        self.inner.len() == 1 && self.code.is_ok()
    }

    fn left_out(&self) -> (String, Why) {
        (self.name.clone(), self.code.clone().err().unwrap_or(Why::NotPython))
    }

    fn descend(mut self, levels: usize) -> Self {
        self.inner.drain(..levels);
        self
    }
}

pub struct Pupil {
    pub name: String,
    pub scripts: Vec<Script>,
    pub left_out: Vec<(String, Why)>,
}

pub struct Owners {
    pub pupils: Vec<Pupil>,
    /// The files that are nobody's.
    pub left_out: Vec<(String, Why)>,
    unpacked: Option<Arc<TempDir>>,
}

/// Fails if there are too many programs.
pub fn sort_out(gathered: Gathered) -> Result<Owners, NoFiles> {
    let mut owners =
        Owners { pupils: Vec::new(), left_out: Vec::new(), unpacked: gathered.unpacked };
    let mut names = BTreeSet::new();
    let mut files = gathered.roots.iter().flat_map(|root| &root.files);
    let has_namesakes = files.any(|file| !names.insert(file.parts.clone()));
    let has_several_roots = gathered.roots.len() > 1;
    let mut scripts = 0;
    let mut code_bytes = 0;
    for Root { name, files, beside } in gathered.roots {
        let prefix =
            if has_namesakes && has_several_roots { format!("{name}/") } else { String::new() };
        let mut items = Vec::new();
        for found in files {
            let item = Item::read(found, &prefix);
            scripts += usize::from(item.code.is_ok());
            code_bytes += item.code.as_ref().map_or(0, |code| code.len());
            if scripts > MOST_SCRIPTS || code_bytes > MOST_CODE_BYTES {
                return Err(NoFiles::TooMany);
            }
            items.push(item);
        }
        match beside {
            Some(folder) => owners.add_named(items, &folder, has_namesakes.then_some(&name)),
            None => {
                let others = owners.add_from_platforms(items);
                owners.add_level(others, has_several_roots.then_some(&name));
            }
        }
    }
    owners.tell_namesakes_apart();
    Ok(owners)
}

/// `Full Name_123_assignsubmission_file_rest`: the part up to the number, and the rest.
fn moodle(part: &str) -> Option<(&str, &str)> {
    let (owner, rest) = part.split_once("_assignsubmission_")?;
    Some((owner, rest.split_once('_').map_or("", |(_plugin, rest)| rest)))
}

/// Moodle's number goes, unless marking is blind and it is all that there is.
fn without_number(owner: &str) -> &str {
    match owner.rsplit_once('_') {
        Some((name, number)) if name != "Participant" && number.parse::<u64>().is_ok() => name,
        _ => owner,
    }
}

fn is_among(part: &str, names: &[&str]) -> bool {
    names.contains(&part.to_lowercase().as_str())
}

/// A zip's name without its extension, and a folder's as it is.
fn folder_name(part: &str) -> &str {
    if unpack::is_zip(Path::new(part)) { source::stem(part) } else { part }
}

fn by_folder(items: Vec<Item>) -> (Vec<Item>, BTreeMap<String, Vec<Item>>) {
    let mut files = Vec::new();
    let mut folders = BTreeMap::<_, Vec<_>>::new();
    for item in items {
        if item.inner.len() > 1 {
            folders.entry(item.inner[0].clone()).or_default().push(item.descend(1));
        } else {
            files.push(item);
        }
    }
    (files, folders)
}

/// How many of the folders here hold a program.
fn folders_with_code(items: &[Item]) -> usize {
    let scripts = items.iter().filter(|item| item.inner.len() > 1 && item.code.is_ok());
    scripts.map(|item| &item.inner[0]).collect::<BTreeSet<_>>().len()
}

impl Owners {
    /// Takes the files whose path names a pupil as Moodle or Teams does, and gives back the others.
    fn add_from_platforms(&mut self, items: Vec<Item>) -> Vec<Item> {
        let mut pupils = BTreeMap::<String, Vec<Item>>::new();
        let mut others = Vec::new();
        for mut item in items {
            let parts = item.inner.clone();
            let in_moodle =
                parts.iter().enumerate().find_map(|(at, part)| Some((at, moodle(part)?)));
            let in_teams = parts.iter().position(|part| is_among(part, &TEAMS_SUBMITTED));
            if let Some((at, (owner, rest))) = in_moodle {
                let is_folder = rest.is_empty() && at + 1 < parts.len();
                if !rest.is_empty() {
                    item.inner[at] = rest.to_owned();
                }
                let item = item.descend(at + usize::from(is_folder));
                pupils.entry(owner.to_owned()).or_default().push(item);
            } else if let Some(at) = in_teams.filter(|at| at + 2 < parts.len()) {
                pupils.entry(parts[at + 1].clone()).or_default().push(item.descend(at + 2));
            } else if parts.iter().any(|part| is_among(part, &TEAMS_DRAFTS)) {
                self.left_out.push((item.name, Why::Draft));
            } else {
                others.push(item);
            }
        }
        for (owner, items) in pupils {
            self.add_folder(without_number(&owner), &items);
        }
        others
    }

    /// A folder that holds a class: each folder in it is a pupil's, and each loose program too.
    /// If it turns out to hold only one pupil's work, they get its `name`.
    fn add_level(&mut self, items: Vec<Item>, name: Option<&String>) {
        let first = self.pupils.len();
        let groups = self.add_loose(&items, items.len());
        let used: BTreeSet<usize> = groups.into_iter().flatten().collect();
        let has_loose = self.pupils.len() > first;
        let unused = items.into_iter().enumerate().filter(|(at, _)| !used.contains(at));
        let (files, folders) = by_folder(unused.map(|(_, item)| item).collect());
        let is_wrapper = !has_loose && folders.len() == 1;
        for (folder, items) in folders {
            let folder = folder_name(&folder).to_owned();
            let has_own_script = items.iter().any(Item::is_loose_script);
            if is_wrapper || (!has_own_script && folders_with_code(&items) >= SMALLEST_GROUP) {
                self.add_level(items, Some(&folder));
            } else {
                self.add_folder(&folder, &items);
            }
        }
        if let (Some(name), [only]) = (name, &mut self.pupils[first..]) {
            only.name = folder_name(name).to_owned();
            only.left_out.extend(files.iter().map(Item::left_out));
            return;
        }
        for file in files {
            self.add_stray(&file, first);
        }
    }

    /// A file that is no program. A document stands for a pupil, who gets a row with no mark.
    fn add_stray(&mut self, file: &Item, first: usize) {
        let name = source::stem(file.file_name());
        let extension = file.file_name().rsplit('.').next().unwrap_or_default();
        let was_meant_to_run = source::is_script(file.file_name().as_ref()) || extension == "zip";
        let is_work = is_among(extension, &DOCUMENTS) || was_meant_to_run;
        let is_refused = matches!(file.location, Err(Why::Escapes | Why::Link));
        if let Some(owner) = self.pupils[first..].iter_mut().find(|pupil| pupil.name == name) {
            owner.left_out.push(file.left_out());
        } else if is_work && !is_refused {
            let left_out = vec![file.left_out()];
            self.pupils.push(Pupil { name: name.to_owned(), scripts: Vec::new(), left_out });
        } else {
            self.left_out.push(file.left_out());
        }
    }

    /// A pupil's own folder, which is copied whole.
    fn add_folder(&mut self, name: &str, items: &[Item]) {
        if items.iter().all(|item| item.location == Err(Why::Escapes)) {
            self.left_out.extend(items.iter().map(Item::left_out));
            return;
        }
        let all: Vec<_> = items.iter().collect();
        let (bundle, paths) = self.bundle(&all);
        let mut pupil = Pupil { name: name.to_owned(), scripts: Vec::new(), left_out: Vec::new() };
        let codes: Vec<_> = items.iter().filter_map(|item| item.code.as_ref().ok()).collect();
        for (item, path) in items.iter().zip(paths) {
            let is_named = || codes.iter().any(|code| loose::names_file(code, item.file_name()));
            match path {
                Some(path) if item.code.is_ok() => {
                    pupil.scripts.push(Script {
                        name: item.name.clone(),
                        path,
                        bundle: bundle.clone(),
                    });
                }
                Some(_) if is_named() => {}
                None if item.location.is_ok() && is_named() => {
                    pupil.left_out.push((item.name.clone(), Why::TooLarge));
                }
                _ => pupil.left_out.push(item.left_out()),
            }
        }
        self.pupils.push(pupil);
    }

    /// Files that were opened by name. Their neighbours come only as helpers.
    fn add_named(&mut self, mut items: Vec<Item>, folder: &Path, folder_name: Option<&String>) {
        let named = items.len();
        let mut scanned = 0;
        while scanned < items.len().min(MOST_SCRIPTS) {
            let Ok(code) = items[scanned].code.clone() else {
                scanned += 1;
                continue;
            };
            let imports = loose::imports(&code);
            let is_wanted = |name: &str| {
                let is_imported = imports.iter().any(|(module, _)| *module == source::stem(name));
                let is_new = items.iter().all(|item| item.inner[0] != name);
                is_new && (is_imported || loose::names_file(&code, name))
            };
            let neighbours = unpack::neighbours(folder, is_wanted);
            items.extend(neighbours.into_iter().map(|found| Item::read(found, "")));
            scanned += 1;
        }
        let first = self.pupils.len();
        let used: BTreeSet<usize> = self.add_loose(&items, named).into_iter().flatten().collect();
        if let (Some(name), [only]) = (folder_name, &mut self.pupils[first..]) {
            only.name.clone_from(name);
        }
        for at in (0..named).filter(|at| !used.contains(at)) {
            self.add_stray(&items[at], first);
        }
    }

    /// Makes pupils of the loose programs among the first `count` items. Returns what each brings.
    fn add_loose(&mut self, items: &[Item], count: usize) -> Vec<BTreeSet<usize>> {
        let scripts: Vec<_> = (0..count).filter(|&at| items[at].is_loose_script()).collect();
        let brought: Vec<_> = scripts.iter().map(|&at| loose::brought_by(at, items)).collect();
        let stems: Vec<_> = scripts.iter().map(|&at| source::stem(items[at].file_name())).collect();
        let users = |of: usize| -> Vec<usize> {
            (0..scripts.len())
                .filter(|&user| user != of && brought[user].contains(&scripts[of]))
                .collect()
        };
        let unextended: Vec<_> = (0..scripts.len())
            .filter(|&at| !loose::is_bare_extension(stems[at]) && users(at).is_empty())
            .collect();
        // Each script follows the one that it extends, or else those that import it.
        let leaders = |of: usize| -> Vec<usize> {
            let bases = (0..scripts.len()).filter(|&base| loose::extends(stems[base], stems[of]));
            if let Some(base) = bases.min_by_key(|&base| stems[base].len()) {
                return vec![base];
            }
            if loose::is_bare_extension(stems[of]) && unextended.len() == 1 {
                return unextended.clone();
            }
            let is_leader = |&user: &usize| {
                !loose::extends(stems[of], stems[user]) && !brought[of].contains(&scripts[user])
            };
            users(of).into_iter().filter(is_leader).collect()
        };
        let leaders: Vec<_> = (0..scripts.len()).map(leaders).collect();
        let mut groups = BTreeMap::<usize, Vec<usize>>::new();
        for member in 0..scripts.len() {
            for head in heads(member, &leaders) {
                groups.entry(head).or_default().push(member);
            }
        }
        for (head, members) in groups {
            let scripts =
                members.iter().map(|&at| self.loose_script(scripts[at], &brought[at], items));
            let scripts = scripts.collect();
            self.pupils.push(Pupil { name: stems[head].to_owned(), scripts, left_out: Vec::new() });
        }
        brought
    }

    fn loose_script(&self, script: usize, brought: &BTreeSet<usize>, items: &[Item]) -> Script {
        let others = brought.iter().filter(|&&at| at != script).map(|&at| &items[at]);
        let all: Vec<_> = [&items[script]].into_iter().chain(others).collect();
        let (bundle, mut paths) = self.bundle(&all);
        Script {
            name: items[script].name.clone(),
            path: paths.swap_remove(0).unwrap_or_default(),
            bundle,
        }
    }

    /// A copy of these items, and the path of each in it, if it fits.
    fn bundle(&self, items: &[&Item]) -> (Arc<Bundle>, Vec<Option<String>>) {
        let mut files = Vec::new();
        let mut paths = Vec::new();
        let mut taken = BTreeSet::new();
        let mut data_bytes = 0;
        for item in items {
            let mut path = item.inner.join("/");
            let content = match (&item.code, &item.location) {
                (Ok(code), _) => {
                    path.truncate(path.len() - item.file_name().len());
                    path += source::stem(item.file_name());
                    // `jeu.py` and `jeu.py.txt` may both be there.
                    while !taken.insert(path.to_lowercase()) {
                        path.push('_');
                    }
                    path += ".py";
                    Some(Content::Code(code.clone()))
                }
                (Err(_), Ok(location)) => {
                    let size = location.metadata().map_or(0, |metadata| metadata.len());
                    let fits = data_bytes + size <= MOST_DATA_BYTES;
                    data_bytes += if fits { size } else { 0 };
                    fits.then(|| Content::Data(location.clone()))
                }
                (Err(_), Err(_)) => None,
            };
            paths.push(content.is_some().then(|| path.clone()));
            files.extend(content.map(|content| (path, content)));
        }
        (Arc::new(Bundle { files, _unpacked: self.unpacked.clone() }), paths)
    }

    fn tell_namesakes_apart(&mut self) {
        let mut seen = BTreeMap::<String, usize>::new();
        for pupil in &mut self.pupils {
            let count = seen.entry(pupil.name.to_lowercase()).or_default();
            *count += 1;
            if *count > 1 {
                pupil.name += &format!(" ({count})");
            }
        }
    }
}

/// The scripts that lead this one and follow none. In a circle, it leads itself.
fn heads(member: usize, leaders: &[Vec<usize>]) -> BTreeSet<usize> {
    let mut heads = BTreeSet::new();
    let mut seen = BTreeSet::from([member]);
    let mut waiting = vec![member];
    while let Some(at) = waiting.pop() {
        if leaders[at].is_empty() {
            heads.insert(at);
        }
        waiting.extend(leaders[at].iter().filter(|&&leader| seen.insert(leader)));
    }
    if heads.is_empty() {
        heads.insert(member);
    }
    heads
}
