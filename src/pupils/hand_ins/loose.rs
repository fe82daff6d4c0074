//! Which programs of one folder are one piece of work.

use super::item::Item;
use crate::collation;
use crate::pupils::assignment::ENTRY;
use std::collections::{BTreeMap, BTreeSet};

/// The name of a program's entry point, which is no pupil's.
const MAIN: [&str; 2] = ["main", "__main__"];

/// What the sticks assignment puts before a pair's names.
const PAIRS_WORD: &str = "boyard";

/// The sticks assignment imposes `boyard_a_b.py`, and has each extension in a further script, such
/// as `boyard_a_b_2.py`. These are a folder's names of that form, by their words.
pub struct Pairs<'a>(BTreeMap<Vec<String>, &'a str>);

impl<'a> Pairs<'a> {
    pub fn among(items: &'a [Item]) -> Self {
        let programs = items.iter().filter(|item| item.is_loose() && item.code().is_some());
        let names = programs.map(|program| (words(program.stem()), program.stem()));
        // Of `boyard_a_b` and `Boyard a b`, the first stays.
        Self(names.filter(|(words, _)| words.len() >= 3 && words[0] == PAIRS_WORD).rev().collect())
    }

    /// The name of the pair's file that this one extends, or else its own.
    pub fn owner(&self, program: &'a Item) -> &'a str {
        let words = words(program.stem());
        let base = (1..=words.len()).find_map(|count| self.0.get(&words[..count]));
        base.copied().unwrap_or(program.stem())
    }
}

/// The pair's file that this one extends, if it only adds a number to that name.
pub fn extended(stem: &str) -> Option<&str> {
    let (base, number) = stem.rsplit_once('_')?;
    let is_a_pairs = words(base).first().is_some_and(|word| word == PAIRS_WORD);
    (is_a_pairs && number.parse::<u8>().is_ok()).then_some(base)
}

fn words(stem: &str) -> Vec<String> {
    let folded = collation::folded(stem);
    let words = folded.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    words.map(str::to_owned).collect()
}

/// The name of the folder's game, if it holds just one: a program at its top, and no other work
/// but the modules that it imports. A module that is a game by itself may be a classmate's.
pub fn only_game(items: &[Item]) -> Option<&str> {
    let imported: BTreeSet<_> = items.iter().filter_map(Item::code).flat_map(imports).collect();
    let is_module = |item: &&Item| {
        let name = if item.is_loose() { item.stem() } else { &item.inner[0] };
        item.code().is_some() && imported.contains(name)
    };
    let (modules, programs): (Vec<_>, Vec<_>) =
        items.iter().filter(|item| item.is_work()).partition(is_module);
    if !programs.iter().all(|program| program.is_loose() && program.code().is_some()) {
        return None;
    }
    let pairs = Pairs::among(items);
    let game = pairs.owner(programs.first()?);
    if programs.iter().any(|program| pairs.owner(program) != game) {
        return None;
    }
    let is_other_game =
        |module: &&Item| pairs.owner(module) != game && module.code().is_some_and(is_game);
    if !MAIN.contains(&game) && modules.iter().any(is_other_game) {
        return None;
    }
    Some(game)
}

/// Every name in the code's imports.
fn imports(code: &str) -> impl Iterator<Item = &str> {
    let statements = code.split(['\n', ';']).map(str::trim);
    let imports =
        statements.filter(|line| line.starts_with("import ") || line.starts_with("from "));
    imports.flat_map(|line| line.split(|c: char| !c.is_alphanumeric() && c != '_'))
}

/// Whether it asks for input, and has the assignment's entry point or a main program.
pub fn is_game(code: &str) -> bool {
    let runs = |line: &str| {
        let after_name = line.trim_start_matches(|c: char| c.is_alphanumeric() || c == '_');
        let is_call = after_name.len() < line.len() && after_name.starts_with('(');
        is_call || ["while ", "for ", "if ", "try:"].iter().any(|start| line.starts_with(start))
    };
    code.contains("input") && (code.contains(&format!("def {ENTRY}(")) || code.lines().any(runs))
}
