//! What a screen offers as an answer, and what it says of the rules.

use super::words::{self, LAST, OR, QUIT, Sense};
use crate::pupils::play::limits::{LARGEST_TAKE, SHOWN_WORDS};
use crate::rules::LastStick;
use std::collections::BTreeSet;

/// The runs of letters and of digits that it shows, in order.
pub struct Offers(Vec<String>);

impl Offers {
    pub fn of(text: &str) -> Self {
        Self(words::tokens(&words::plain(text)).into_iter().map(str::to_owned).collect())
    }

    pub fn has(&self, answer: &str) -> bool {
        self.0.iter().any(|token| token.eq_ignore_ascii_case(answer))
    }

    pub fn marks(&self) -> impl Iterator<Item = &String> {
        self.0.iter().filter(|token| matches!(token.as_str(), "X" | "O"))
    }

    /// Those nearest the question first.
    pub fn last_words(&self) -> impl Iterator<Item = &String> {
        self.0.iter().rev().take(SHOWN_WORDS)
    }
}

/// The takes that the last line to do so lists, as "1, 3 or 4" or "from 1 to 3" does.
pub fn takes(text: &str) -> Option<Vec<u8>> {
    words::plain(text).lines().rev().find_map(|line| {
        let numbers = words::digits(line);
        let from_one = &numbers[numbers.iter().rposition(|&number| number == 1)?..];
        let rising = from_one.chunk_by(|one, next| one < next && *next <= LARGEST_TAKE.into());
        let listed: Vec<_> = rising.take(1).flatten().map(|&take| take as u8).collect();
        match listed[..] {
            // "Player 1" and "player 2" are no offer.
            [_] | [_, 2] => None,
            // Sticks may be drawn as their numbers.
            _ if listed.len() == usize::from(LARGEST_TAKE) => None,
            [_, largest] if !OR.is_in(line) => Some((1..=largest).collect()),
            _ => Some(listed),
        }
    })
}

/// The numbers in a text that could be a heap.
pub fn heaps(text: &str) -> BTreeSet<i32> {
    words::digits(text).into_iter().filter_map(|number| number.try_into().ok()).collect()
}

/// What a program says of the last stick before the game starts.
pub fn last_stick(opening: &str) -> Option<LastStick> {
    let text = words::plain(opening);
    let mut sentences = text.split(['.', '!', '\n']).filter(|sentence| LAST.is_in(sentence));
    match sentences.find_map(words::sense)? {
        Sense::Wins => Some(LastStick::Wins),
        Sense::Loses => Some(LastStick::Loses),
    }
}

/// Whether this answer may be the program's own way to leave.
pub fn may_mean_quit(answer: &str, text: &str) -> bool {
    matches!(answer.trim(), "" | "0" | "-1") && QUIT.is_in(text)
}
