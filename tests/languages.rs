//! French and English say the same things, and the code asks for just those.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;
use tete_a_tete::internal::Language;

/// Variables that only choose between the forms of one language.
const GRAMMAR: [&str; 2] = ["kind", "number"];

fn word(text: &str) -> String {
    text.chars().take_while(|&c| c.is_ascii_alphanumeric() || c == '-').collect()
}

/// Each message's variables.
fn messages(language: &str) -> BTreeMap<String, BTreeSet<String>> {
    let source = Language::ALL.iter().find(|known| known.code == language).unwrap().messages;
    fluent_syntax::parser::parse(source).expect("valid Fluent");
    let mut messages = BTreeMap::new();
    let mut id = String::new();
    for line in source.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
        if !line.starts_with(' ') {
            id = word(line);
            assert!(!messages.contains_key(&id), "{id} is in {language} twice");
        }
        let variables =
            line.split('$').skip(1).map(word).filter(|name| !GRAMMAR.contains(&name.as_str()));
        messages.entry(id.clone()).or_insert_with(BTreeSet::new).extend(variables);
    }
    messages
}

fn ids_in(path: &Path) -> BTreeSet<String> {
    if path.is_dir() {
        return fs::read_dir(path)
            .unwrap()
            .flat_map(|entry| ids_in(&entry.unwrap().path()))
            .collect();
    }
    let source = fs::read_to_string(path).unwrap();
    let calls =
        source.match_indices("t!(").filter(|&(at, _)| !source[..at].ends_with(char::is_alphabetic));
    calls.filter_map(|(at, _)| source[at..].split('"').nth(1).map(word)).collect()
}

/// The help of a command or an argument. `tests/program.rs` finds each of those in use.
fn is_found_by_name(id: &str) -> bool {
    let kinds = ["command", "argument", "value", "heading"];
    kinds.iter().any(|kind| id.starts_with(&format!("usage-{kind}-")))
}

#[test]
fn french_has_every_message_and_no_language_has_one_that_english_lacks() {
    assert_eq!(messages("en"), messages("fr"));
    for language in Language::ALL {
        let english = messages("en");
        for (id, variables) in messages(language.code) {
            assert!(
                english.get(&id).is_some_and(|known| known.is_superset(&variables)),
                "{id} in {}",
                language.code
            );
        }
    }
}

#[test]
fn every_message_is_used_and_every_use_has_a_message() {
    let mut used = ids_in(Path::new("src"));
    let written = messages("en").into_keys().filter(|id| !is_found_by_name(id)).collect();
    // This one is read without Fluent, so that listing the languages parses none of them.
    used.insert("language-name".to_owned());
    assert_eq!(used.symmetric_difference(&written).collect::<Vec<_>>(), [""; 0]);
}
