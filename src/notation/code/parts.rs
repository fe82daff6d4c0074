//! The parts of a code, as they are recognised among a message's words.

use super::words::{After, Word};
use crate::rules::{Ending, Side};

/// What names the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Start {
    Grid(u8, u8),
    Sticks(u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    Align(u8),
    MaxTake(u8),
    LastWins,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Start(Start),
    /// A rule in a code's own spelling.
    Rule(Rule),
    /// A rule in everyday words, which talk may use for something else.
    Phrase(Rule),
    /// A mark that is set up.
    Mark(Side),
    Resignation(Ending),
    /// A move, `draw`, or talk: its place tells which.
    Other,
}

/// A part, and the words that make it.
pub struct Phrase<'a> {
    pub part: Part,
    pub words: &'a [Word<'a>],
}

impl<'a> Phrase<'a> {
    pub fn last_word(&self) -> &'a Word<'a> {
        &self.words[self.words.len() - 1]
    }

    pub fn quoted(&self) -> String {
        self.words.iter().map(Word::quoted).collect::<Vec<_>>().join(" ")
    }
}

/// The shapes of one or more words, run together, and the part that they make with their numbers.
type Spelling = (&'static [&'static str], fn(&[u8]) -> Part);

const SPELLINGS: [Spelling; 12] = [
    (&["#x#k#", "#x#"], |numbers| Part::Start(Start::Grid(numbers[0], numbers[1]))),
    (&["sticks#", "batonnets#", "#sticks", "#batonnets"], |numbers| {
        Part::Start(Start::Sticks(numbers[0]))
    }),
    (&["k#", "k=#"], |numbers| Part::Rule(Rule::Align(numbers[0]))),
    (&["#inarow", "#alignes", "#aaligner", "#alasuite", "puissance#"], |numbers| {
        Part::Phrase(Rule::Align(numbers[0]))
    }),
    (&["max#", "max=#"], |numbers| Part::Rule(Rule::MaxTake(numbers[0]))),
    (&["upto#", "jusqua#"], |numbers| Part::Phrase(Rule::MaxTake(numbers[0]))),
    (&["lastwins"], |_| Part::Rule(Rule::LastWins)),
    (
        &[
            "laststickwins",
            "lastonewins",
            "thelaststickwins",
            "thelastonewins",
            "thelastonewinning",
            "derniergagne",
            "lederniergagne",
        ],
        |_| Part::Phrase(Rule::LastWins),
    ),
    (&["x="], |_| Part::Mark(Side::First)),
    (&["o="], |_| Part::Mark(Side::Second)),
    (&["resign=first"], |_| Part::Resignation(Ending::Resigned(Side::First))),
    (&["resign=second"], |_| Part::Resignation(Ending::Resigned(Side::Second))),
];

/// Words after which a number counts games, and is no part of one.
const LABELS: [&str; 7] = ["game", "round", "partie", "manche", "jeu", "match", "n"];

pub fn is_labelled(words: &[Word], at: usize) -> bool {
    at > 0 && LABELS.contains(&words[at - 1].plain.as_str())
}

/// How many words spell this shape.
fn spelled_by(mut shape: &str, words: &[Word]) -> Option<usize> {
    for (word, count) in words.iter().zip(1..) {
        shape = shape.strip_prefix(word.shape.as_str())?;
        if shape.is_empty() {
            return Some(count);
        }
        if matches!(word.after, After::Stop | After::Exclamation | After::Question) {
            return None;
        }
    }
    None
}

/// Whether `2 sticks` at this place is a count. In `game 2 sticks 18`, it isn't.
fn is_a_count(words: &[Word], at: usize) -> bool {
    let following = words.get(at + 2).and_then(Word::number);
    let is_a_take =
        |number: u8| number <= 9 && words[at].number().is_some_and(|count| number <= count);
    let ends_a_time =
        at > 0 && words[at - 1].after == After::Link && words[at - 1].number().is_some();
    words[at].after == After::Space
        && words[at].sign.is_none()
        && !ends_a_time
        && following.is_none_or(|number| is_a_take(number) && !is_labelled(words, at))
}

/// The message's parts, in order.
pub fn items<'a>(words: &'a [Word<'a>]) -> Vec<Phrase<'a>> {
    let mut items = Vec::new();
    let mut at = 0;
    while at < words.len() {
        let rest = &words[at..];
        let (part, length) = match rest[0].shape.split_at_checked(2) {
            Some(("x=", cell)) if !cell.is_empty() => (Part::Mark(Side::First), 1),
            Some(("o=", cell)) if !cell.is_empty() => (Part::Mark(Side::Second), 1),
            _ => spelling(words, at).unwrap_or((Part::Other, 1)),
        };
        let length = length.min(rest.len());
        items.push(Phrase { part, words: &rest[..length] });
        // `5x5k4` is two parts in one.
        if let (Part::Start(Start::Grid(..)), Some(&align)) =
            (part, rest[..length].iter().flat_map(|word| &word.numbers).nth(2))
        {
            items.push(Phrase { part: Part::Rule(Rule::Align(align)), words: &rest[..length] });
        }
        at += length;
    }
    items
}

fn spelling(words: &[Word], at: usize) -> Option<(Part, usize)> {
    for (shapes, make) in SPELLINGS {
        let Some(length) = shapes.iter().find_map(|shape| spelled_by(shape, &words[at..])) else {
            continue;
        };
        let numbers: Vec<u8> =
            words[at..at + length].iter().flat_map(|word| word.numbers.clone()).collect();
        return match make(&numbers) {
            Part::Start(Start::Sticks(_))
                if words[at].number().is_some() && !is_a_count(words, at) =>
            {
                None
            }
            Part::Rule(rule @ (Rule::MaxTake(_) | Rule::LastWins)) if length > 1 => {
                Some((Part::Phrase(rule), length))
            }
            // Its cell is the next word.
            part @ Part::Mark(_) => Some((part, length + 1)),
            part => Some((part, length)),
        };
    }
    None
}
