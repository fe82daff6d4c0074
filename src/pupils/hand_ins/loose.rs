//! What a file that has no folder of its own brings with it, and which such files belong together.

use super::owners::Item;
use super::source;
use crate::collation;
use std::collections::BTreeSet;

/// Words by which pupils name an extension of their game.
const EXTENSION_WORDS: [&str; 20] = [
    "ia",
    "ai",
    "ordi",
    "ordinateur",
    "computer",
    "bot",
    "ext",
    "extension",
    "extensions",
    "bonus",
    "aleatoire",
    "alea",
    "hasard",
    "random",
    "gagnant",
    "gagnante",
    "winning",
    "strategie",
    "strategy",
    "prolongement",
];

/// The modules that this code imports, each with the names that it takes from it.
pub fn imports(code: &str) -> Vec<(&str, Vec<&str>)> {
    let mut found = Vec::new();
    for statement in code.split(['\n', ';']).map(str::trim) {
        if let Some(rest) = statement.strip_prefix("from ")
            && let Some((module, names)) = rest.split_once(" import")
        {
            let names =
                if names.trim().ends_with(['*', '(']) { vec!["*"] } else { identifiers(names) };
            found.push((package(module), names));
        } else if let Some(modules) = statement.strip_prefix("import ") {
            for module in modules.split(',') {
                let alias = module.split(" as ").nth(1).map_or(package(module), package);
                found.push((package(module), attributes(code, alias)));
            }
        }
    }
    found
}

fn package(module: &str) -> &str {
    identifiers(module).first().copied().unwrap_or_default()
}

fn identifiers(code: &str) -> Vec<&str> {
    code.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|word| !word.is_empty()).collect()
}

fn attributes<'a>(code: &'a str, module: &str) -> Vec<&'a str> {
    let uses = code.split(&format!("{module}.")).skip(1).collect::<Vec<_>>();
    uses.into_iter().map(|rest| package(rest.lines().next().unwrap_or_default())).collect()
}

fn defines(code: &str, name: &str) -> bool {
    let first_name =
        |line| identifiers(line).into_iter().find(|word| !matches!(*word, "def" | "class"));
    name == "*" || code.lines().any(|line| first_name(line) == Some(name))
}

/// Whether the code has this name in quotes: whole, without its extension, or as a folder.
pub fn names_file(code: &str, name: &str) -> bool {
    let stem = source::stem(name);
    let is_quoted = |text: &str| {
        ['"', '\''].iter().any(|quote| code.contains(&format!("{quote}{text}{quote}")))
    };
    let in_path = ["\"", "'", "/", "\\"].iter().any(|before| {
        ["\"", "'", "/", "\\"].iter().any(|after| code.contains(&format!("{before}{name}{after}")))
    });
    // `shelve` adds these.
    let is_shelf = [".db", ".dat", ".dir", ".bak"].iter().any(|ending| name.ends_with(ending));
    in_path || (is_shelf && is_quoted(stem))
}

/// The places of the items that this script uses, itself or through those that it imports. Another
/// program comes only if something that it defines is taken from it.
pub fn brought_by(script: usize, items: &[Item]) -> BTreeSet<usize> {
    let mut brought = BTreeSet::from([script]);
    let mut waiting = vec![script];
    while let Some(user) = waiting.pop() {
        let Ok(code) = &items[user].code else { continue };
        let imports = imports(code);
        for (at, item) in items.iter().enumerate() {
            if is_used(item, code, &imports) && brought.insert(at) {
                waiting.push(at);
            }
        }
    }
    brought
}

fn is_used(item: &Item, code: &str, imports: &[(&str, Vec<&str>)]) -> bool {
    let top = item.inner[0].as_str();
    let is_in_folder = item.inner.len() > 1;
    let Ok(other) = &item.code else {
        let is_program = source::is_script(item.inner[item.inner.len() - 1].as_ref());
        return item.location.is_ok() && !is_program && names_file(code, top);
    };
    imports.iter().any(|(module, names)| {
        if is_in_folder {
            top == *module
        } else {
            source::stem(top) == *module && names.iter().any(|name| defines(other, name))
        }
    })
}

fn words(stem: &str) -> Vec<String> {
    let folded = collation::folded(stem);
    let words = folded.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    words.map(str::to_owned).collect()
}

fn is_extension_word(word: &str) -> bool {
    EXTENSION_WORDS.contains(&word.trim_end_matches(|c: char| c.is_ascii_digit()))
}

/// Whether `other` is named as an extension of `base`: `boyard_a_b_2` or `lea_ia`, but not `jeu (1)`.
pub fn extends(base: &str, other: &str) -> bool {
    let base = words(base);
    let other = words(other);
    let Some(rest) = other.strip_prefix(base.as_slice()).filter(|rest| !rest.is_empty()) else {
        return false;
    };
    let is_imposed_name = base.len() >= 3 && base[0] == "boyard";
    is_imposed_name || rest.iter().any(|word| is_extension_word(word))
}

/// Whether the name says only that it is an extension, and not whose.
pub fn is_bare_extension(stem: &str) -> bool {
    words(stem).iter().all(|word| is_extension_word(word) || word.parse::<u8>().is_ok())
        && stem.contains(char::is_alphabetic)
}
