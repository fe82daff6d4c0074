//! Tells when two questions, or two screens, are the same one.

use super::words;
use crate::pupils::python::{Question, Run};

/// The names that we give, in order.
pub const NAMES: [&str; 4] = ["Ann", "Tom", "Eva", "Max"];

/// A text's words, without its numbers, its drawings and our names.
pub fn shape(text: &str) -> String {
    let shape = words::shape(text);
    let is_name = |word: &&str| NAMES.iter().any(|name| name.eq_ignore_ascii_case(word));
    shape.split(' ').filter(|word| !is_name(word)).collect::<Vec<_>>().join(" ")
}

/// Whether two prompts have words, and differ only in their numbers and in whom they name.
pub fn is_worded_alike(one: &Question, other: &Question) -> bool {
    let wording = shape(&one.prompt);
    !wording.is_empty() && wording == shape(&other.prompt)
}

/// A game that goes on by recursion reaches the same `input` by other lines.
pub fn is_same_question(one: &Question, other: &Question) -> bool {
    one.site == other.site || (one.line == other.line && shape(&one.prompt) == shape(&other.prompt))
}

/// Whether both wait at the same words, as when an answer is asked again from another line.
pub fn has_same_prompt(one: &Run, other: &Run) -> bool {
    let (Some(one), Some(other)) = (one.question(), other.question()) else { return false };
    one.prompt == other.prompt && words::words(&one.prompt).len() > 1
}

/// Whether two answers led to the same screen, but for an echo of themselves.
pub fn look_alike(one: &Run, other: &Run) -> bool {
    let last_key = |run: &Run| run.keys.last().map(|key| key.to_lowercase());
    let typed: Vec<_> = [one, other].into_iter().filter_map(last_key).collect();
    let without_echo = |run: &Run| {
        let text = run.last_screen().text.to_lowercase();
        typed.iter().filter(|key| !key.is_empty()).fold(text, |text, key| text.replace(key, ""))
    };
    without_echo(one) == without_echo(other)
}

/// Whether this run has a name after these keys, and calls somebody by it later on.
pub fn repeats_name(run: &Run, keys: &[String]) -> bool {
    let Some([name, ..]) = run.keys.strip_prefix(keys) else { return false };
    NAMES.contains(&name.as_str()) && words::mentions(&run.text_after(keys.len() + 1), name) > 0
}

/// The same number for two texts that are the same, colours included.
pub fn look(text: &str) -> u32 {
    crc32fast::hash(text.as_bytes())
}

/// What a program does with an answer, whichever cell or take that is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reaction {
    Goes { site: Option<u32>, words: Vec<String>, drawn_lines: usize },
    Crashes { line: Option<u32> },
}

impl Reaction {
    pub fn of(run: &Run) -> Self {
        if let Some(accident) = run.crash() {
            return Self::Crashes { line: accident.at().map(|at| at.line) };
        }
        let text = &run.last_screen().text;
        let is_echo = |word: &String| {
            word.parse::<u32>().is_ok() || (word.len() == 1 && !"xo".contains(word))
        };
        let mut words = words::words(&words::worded_lines(text).join("\n"));
        words.retain(|word| !is_echo(word));
        // A plural may follow the take.
        let words = words.iter().map(|word| word.trim_end_matches('s').to_owned()).collect();
        Self::Goes { site: run.site(), words, drawn_lines: words::wordless_lines(text).len() }
    }
}
