//! A message cut into words, whatever chat and mail have done to it.

use crate::collation;
use smallvec::SmallVec;
use smol_str::SmolStr;

/// Signs that may touch a number without making it something else.
const PUNCTUATION: &str = ",;.…!?()[]{}\"'’«»“”*_`>|→:-–/°";

/// What stands between a word and the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum After {
    Space,
    /// A comma, a quote, an emoji or the like.
    Pause,
    /// `.` or `)` and then a space, as after the number of a move or at the end of a sentence.
    Stop,
    /// `:`, `-`, `/` or a full stop inside a number, as in a time or a date.
    Link,
    Exclamation,
    Question,
}

#[derive(Debug)]
pub struct Word<'a> {
    /// As it was written.
    pub text: &'a str,
    /// In lower case, without accents or invisible characters.
    pub plain: SmolStr,
    /// The same, with `#` for each number.
    pub shape: SmolStr,
    /// A number too large for any setting reads as the largest, and is refused as that setting.
    pub numbers: SmallVec<[u8; 8]>,
    /// The sign that touches its start, as in `<3`.
    pub sign: Option<char>,
    pub after: After,
}

impl<'a> Word<'a> {
    fn new(text: &'a str, before: &str, is_first: bool, after: After) -> Self {
        let plain = plain(text);
        // A library has millions of words, so a short one takes no allocation.
        let mut shape = SmallVec::<[char; 8]>::new();
        let mut numbers = SmallVec::<[u8; 8]>::new();
        for c in plain.chars() {
            match (c.to_digit(10), numbers.last_mut()) {
                (Some(digit), Some(number)) if shape.ends_with(&['#']) => {
                    *number = number.saturating_mul(10).saturating_add(digit as u8);
                }
                (Some(digit), _) => {
                    shape.push('#');
                    numbers.push(digit as u8);
                }
                (None, _) => shape.push(c),
            }
        }
        // `:3` alone is a face, where `18:3` is a list.
        let is_a_face = before
            .strip_suffix(':')
            .is_some_and(|gap| gap.ends_with(char::is_whitespace) || (is_first && gap.is_empty()));
        let sign = before
            .chars()
            .next_back()
            .filter(|&c| c.is_ascii_punctuation() && (is_a_face || !PUNCTUATION.contains(c)));
        Self { text, plain, shape: shape.into_iter().collect(), numbers, sign, after }
    }

    /// The number, if that is all that it is.
    pub fn number(&self) -> Option<u8> {
        if self.shape == "#" { self.numbers.first().copied() } else { None }
    }

    pub fn has_digit(&self) -> bool {
        self.plain.contains(char::is_numeric)
    }

    /// How a message quotes it.
    pub fn quoted(&self) -> String {
        self.sign.into_iter().chain(self.text.chars().take(16)).collect()
    }
}

fn is_invisible(c: char) -> bool {
    matches!(c, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' | '\u{ad}' | '\u{300}'..='\u{36f}')
}

fn is_times(c: char) -> bool {
    matches!(c, '×' | '✕' | '✖')
}

fn plain(word: &str) -> SmolStr {
    if word.is_ascii() {
        return word.chars().map(|c| c.to_ascii_lowercase()).collect();
    }
    let narrow = |c: char| match c {
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(c as u32 - 0xfee0).unwrap_or(c),
        _ if is_times(c) => 'x',
        _ => c,
    };
    collation::folded(&word.chars().filter(|&c| !is_invisible(c)).map(narrow).collect::<String>())
        .into()
}

/// The words of a message. A heart is none.
pub fn words(message: &str) -> Vec<Word<'_>> {
    let is_in_word = |c: char| c.is_alphanumeric() || c == '=' || is_times(c) || is_invisible(c);
    let gap_length =
        |text: &str| text.find(|c| is_in_word(c) && !is_invisible(c)).unwrap_or(text.len());
    let (mut before, mut rest) = message.split_at(gap_length(message));
    let mut open_brackets = 0;
    let mut words: Vec<Word> = Vec::new();
    while !rest.is_empty() {
        let (text, tail) = rest.split_at(rest.find(|c| !is_in_word(c)).unwrap_or(rest.len()));
        let (gap, tail) = tail.split_at(gap_length(tail));
        open_brackets = (open_brackets + before.matches('(').count())
            .saturating_sub(before.matches(')').count());
        let word = Word::new(
            text,
            before,
            words.is_empty(),
            after(gap, tail.is_empty(), open_brackets > 0),
        );
        let is_heart = word.sign == Some('<') && word.plain.chars().all(|c| c == '3');
        if !is_heart {
            words.push(word);
        } else if let Some(last @ Word { after: After::Space, .. }) = words.last_mut() {
            last.after = After::Pause;
        }
        before = gap;
        rest = tail;
    }
    words
}

fn after(gap: &str, is_last: bool, is_in_brackets: bool) -> After {
    let is_spaced = is_last || gap.contains(char::is_whitespace);
    match gap.chars().next() {
        _ if gap.contains('?') => After::Question,
        _ if gap.contains('!') => After::Exclamation,
        Some(')') if is_in_brackets => After::Pause,
        Some('.' | ')') if is_spaced => After::Stop,
        Some('.' | ')' | ':' | '-' | '–' | '/' | '°') => After::Link,
        // A line of a mail may be wrapped anywhere, and quoted.
        _ if gap.chars().all(|c| c.is_whitespace() || c == '>') && !is_last => After::Space,
        _ => After::Pause,
    }
}
