//! How a program names each side: by what changes, from turn to turn, just before it asks.

use super::dialect::Dialect;
use super::round::Round;
use crate::pupils::checks::words::{
    self, AFTER_ARTICLE, COMPUTER, CROSSES, NOUGHTS, PERSON, PLAYER, Sense,
};
use crate::rules::Side;
use std::collections::BTreeSet;

type Tokens = BTreeSet<String>;

/// How many lines above a question may say whose turn it is.
const NEAREST_LINES: usize = 6;

/// The lines of a screen that have a word, or are its prompt. A grid's rows have none.
pub fn worded_lines(text: &str) -> Vec<String> {
    let text = words::plain(text);
    let count = text.split('\n').count();
    let is_worded = |&(at, line): &(usize, &str)| {
        let is_word = |word: &str| {
            word.chars().any(|c| !matches!(c, 'x' | 'o')) && !"abcdefghi".contains(word)
        };
        words::shape(line).split(' ').any(is_word)
            || !line.is_ascii() && line.chars().any(|c| c > '\u{2fff}' && c.is_alphabetic())
            || (at + 1 == count && !line.trim().is_empty())
    };
    text.split('\n').enumerate().filter(is_worded).map(|(_, line)| line.trim().to_owned()).collect()
}

/// A line's words. A number counts with the word before it, as in "player 1".
fn tokens(line: &str) -> Tokens {
    let written = words::tokens(line);
    let token = |at: usize| match (written[at], at.checked_sub(1).map(|before| written[before])) {
        (number, before) if number.parse::<u32>().is_ok() => {
            let before = if matches!(before, Some("n" | "N" | "no" | "No")) && at > 1 {
                Some(written[at - 2])
            } else {
                before
            };
            format!("{} {number}", crate::collation::folded(before.unwrap_or_default()))
        }
        (letter, _) if letter.chars().count() == 1 => letter.to_owned(),
        (word, _) => crate::collation::folded(word),
    };
    let is_article = |at: usize| {
        written[at] == "O" && written.get(at + 1).is_some_and(|next| AFTER_ARTICLE.is_in(next))
    };
    (0..written.len()).filter(|&at| !is_article(at)).map(token).collect()
}

fn tokens_before_question(text: &str, lines: usize) -> Tokens {
    worded_lines(text).iter().rev().take(lines).flat_map(|line| tokens(line)).collect()
}

/// The tokens that stand for the first side, and for the second.
#[derive(Clone, Debug, Default)]
pub struct Labels {
    sides: [Tokens; 2],
    /// How many lines above a question hold the first of them, if any do.
    lines: Option<usize>,
    computer: Option<Side>,
}

impl Labels {
    /// Learns them from a game's first four questions.
    pub fn learn(dialect: &Dialect, round: &Round) -> Self {
        let mut labels = Self { computer: dialect.computer, ..Self::default() };
        let screens = asking_screens(round);
        if let Some(computer) = dialect.computer {
            let person = usize::from(computer == Side::First);
            labels.sides[person]
                .extend(dialect.names().iter().take(1).map(|name| name.to_lowercase()));
        } else if let [first, second, third, fourth, ..] = screens[..] {
            for lines in 1..=NEAREST_LINES {
                let [first, second, third, fourth] =
                    [first, second, third, fourth].map(|text| tokens_before_question(text, lines));
                let own = [
                    &(&first & &third) - &(&second | &fourth),
                    &(&second & &fourth) - &(&first | &third),
                ];
                // A line on the move just made is missing before the first move, and would count for one side only.
                let is_even = own[0].len() == own[1].len() || lines == 1;
                if own.iter().all(|own| !own.is_empty()) && is_even {
                    labels.lines.get_or_insert(lines);
                    for (known, own) in labels.sides.iter_mut().zip(own) {
                        known.extend(own);
                    }
                }
            }
            let shared = &labels.sides[0] & &labels.sides[1];
            labels.sides = labels.sides.map(|own| &own - &shared);
        }
        for (own, side) in labels.sides.iter_mut().zip(Side::BOTH) {
            own.extend(dialect.mark(side).filter(char::is_ascii_uppercase).map(String::from));
        }
        labels
    }

    /// Whether its questions say whose turn it is.
    pub fn are_asked_by_name(&self) -> bool {
        self.lines.is_some()
    }

    /// The side that a screen asks, if it says.
    pub fn asked(&self, text: &str) -> Option<Side> {
        self.only_side(&tokens_before_question(text, self.lines?))
    }

    fn only_side(&self, tokens: &Tokens) -> Option<Side> {
        match Side::BOTH.map(|side| self.is_named(side, tokens)) {
            [true, false] => Some(Side::First),
            [false, true] => Some(Side::Second),
            _ => None,
        }
    }

    fn is_named(&self, side: Side, tokens: &Tokens) -> bool {
        let own = &self.sides[usize::from(side == Side::Second)];
        let stands_for = |token: &String| {
            own.contains(token)
                || (own.contains("X") && CROSSES.has(token))
                || (own.contains("O") && NOUGHTS.has(token))
                || self.computer.is_some_and(|computer| {
                    if computer == side { COMPUTER.has(token) } else { PERSON.has(token) }
                })
        };
        tokens.iter().any(stands_for)
    }

    /// Whether the line's first clause says "won" or "lost", names nobody, and is alone to say it.
    fn opens_with_verdict(&self, line: &str) -> bool {
        let Some((first, rest)) = line.split_once([',', ';', '.', '!']) else { return false };
        words::sense(first).is_some()
            && words::sense(rest).is_none()
            && self.only_side(&tokens(first)).is_none()
            && words::words(rest).len() > 3
    }

    /// Whom a line of the result names, with what it says of them if its words are known.
    pub fn claims(&self, line: &str) -> Vec<(Side, Option<Sense>)> {
        let claim = |part: &str| Some((self.only_side(&tokens(part))?, words::sense(part)));
        match claim(line) {
            // "Well done! The computer took the last one" speaks to the person.
            Some((side, sense)) if Some(side) == self.computer && self.opens_with_verdict(line) => {
                vec![(side.other(), sense)]
            }
            Some(whole) => vec![whole],
            None => {
                let parts = line.replace(" et ", ",").replace(" and ", ",");
                parts
                    .split([',', ';', '.', '!'])
                    .filter_map(claim)
                    .filter(|(_, sense)| sense.is_some())
                    .collect()
            }
        }
    }
}

/// What was printed before each of our moves.
pub fn asking_screens(round: &Round) -> Vec<&str> {
    round
        .asked_at
        .iter()
        .filter_map(|&(keys, _)| round.run.screens.get(keys))
        .map(|screen| screen.text.as_str())
        .collect()
}

/// The player whom the lines nearest the question name alone: by a name that we typed, or as "player 1".
pub fn addressee(text: &str, names: &[&str]) -> Option<String> {
    let is_player = |token: &String| {
        names.iter().any(|name| name.eq_ignore_ascii_case(token))
            || (names.is_empty() && token.split_once(' ').is_some_and(|(word, _)| PLAYER.has(word)))
    };
    let named = |line: &String| tokens(line).into_iter().filter(is_player).collect::<Vec<_>>();
    let mut nearest = worded_lines(text)
        .iter()
        .rev()
        .take(NEAREST_LINES)
        .map(named)
        .find(|named| !named.is_empty())?;
    if nearest.len() == 1 { nearest.pop() } else { None }
}
