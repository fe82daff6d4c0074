//! Finds the heap in what a program prints.

use super::screens::NAMES;
use super::words;
use std::collections::BTreeMap;

/// Where a count stands in a screen.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Gauge {
    /// A number, by the start of the word before it and of the word after it.
    Number(String, String),
    /// How often a sign is in a line that starts with this word, and has a digit or not.
    Signs(char, String, bool),
    /// How often a sign is in a line with no word, and one more for a last stick with its own sign.
    Tipped(char),
    /// How often a sign is in all the lines that have no word.
    Drawing(char),
}

/// Every count in this screen, in order.
pub fn counts(text: &str) -> Vec<(Gauge, i32)> {
    let text = NAMES.iter().fold(words::plain(text), |text, name| text.replace(name, ""));
    let mut counts = Vec::new();
    let mut drawn = BTreeMap::<char, i32>::new();
    for line in text.lines() {
        let shape = words::shape(line);
        let first_word = stem(shape.split(' ').next().unwrap_or_default());
        let has_digit = line.contains(|c: char| c.is_ascii_digit());
        let signs = signs(line);
        for (&sign, &count) in &signs {
            counts.push((Gauge::Signs(sign, first_word.clone(), has_digit), count));
            if shape.is_empty() {
                *drawn.entry(sign).or_default() += count;
                if signs.len() == 2 && signs.values().sum::<i32>() == count + 1 {
                    counts.push((Gauge::Tipped(sign), count + 1));
                }
            }
        }
        counts.extend(numbers(line));
    }
    counts.extend(drawn.into_iter().map(|(sign, count)| (Gauge::Drawing(sign), count)));
    counts
}

/// Enough of a word to know it in the plural too.
fn stem(word: &str) -> String {
    word.chars().take(4).collect()
}

/// The signs that could stand for sticks: any but spaces, and letters or digits in words.
fn signs(line: &str) -> BTreeMap<char, i32> {
    let mut signs = BTreeMap::new();
    let is_drawing = |token: &&str| token.chars().all(|c| token.starts_with(c));
    let letters = words::tokens(line).into_iter().filter(is_drawing).flat_map(str::chars);
    for sign in line.chars().filter(|c| !c.is_alphanumeric() && !c.is_whitespace()).chain(letters) {
        *signs.entry(sign).or_default() += 1;
    }
    signs
}

fn numbers(line: &str) -> Vec<(Gauge, i32)> {
    let mut tokens = words::words(line);
    tokens.retain(|token| token.parse::<i32>().is_ok() || !words::shape(token).is_empty());
    let neighbour = |at: Option<usize>| match at.and_then(|at| tokens.get(at)) {
        Some(token) if token.parse::<i32>().is_ok() => "#".to_owned(),
        token => token.map(|token| stem(token)).unwrap_or_default(),
    };
    let number = |(at, token): (usize, &String)| {
        let value = i32::try_from(words::number(token)?).ok()?;
        let is_negative =
            line.contains(&format!(" -{token}")) || line.starts_with(&format!("-{token}"));
        let gauge = Gauge::Number(neighbour(at.checked_sub(1)), neighbour(Some(at + 1)));
        Some((gauge, if is_negative { -value } else { value }))
    };
    tokens.iter().enumerate().filter_map(number).collect()
}

impl Gauge {
    /// The counts that these gauges give, in order. A drawing of several lines gives one.
    pub fn read_all(gauges: &[Self], text: &str) -> Vec<i32> {
        let counts = counts(text).into_iter().filter(|(gauge, _)| gauges.contains(gauge));
        let mut counts: Vec<_> = counts.map(|(_, count)| count).collect();
        counts.dedup();
        counts
    }

    pub fn read(&self, text: &str) -> Vec<i32> {
        Self::read_all(std::slice::from_ref(self), text)
    }
}
