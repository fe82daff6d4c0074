//! A game as one short line, such as `5x5k4 C2 B1 D3` or `sticks 18 1 3 2`.

use super::{Omission, Opened, Unplayable};
use crate::rules::{Ending, Game, Grid, LastStick, Position, Side, SticksRules, Variant};

/// The longest text in which a code is looked for, in characters. The longest code has under 500.
pub const LIMIT: usize = 4096;

const ENDINGS: [(&str, Ending); 3] = [
    ("resign=first", Ending::Resigned(Side::First)),
    ("resign=second", Ending::Resigned(Side::Second)),
    ("draw", Ending::AgreedDraw),
];
const STICKS: [&str; 3] = ["sticks", "bâtonnets", "batonnets"];

/// The code of the steps in force.
pub fn write(game: &Game) -> String {
    let mut words = Vec::new();
    match game.start() {
        Position::Grid(grid) => {
            words.push(format!("{0}x{0}k{1}", grid.variant().size(), grid.variant().align()));
            words.extend(
                grid.marks().map(|(cell, side)| format!("{}={cell}", side.letter().to_lowercase())),
            );
        }
        Position::Sticks(sticks) => {
            let (rules, usual) = (sticks.rules(), SticksRules::default());
            words.push(format!("sticks {}", rules.count()));
            words.extend(
                (rules.max_take() != usual.max_take()).then(|| format!("max{}", rules.max_take())),
            );
            words.extend((rules.last() == LastStick::Wins).then(|| "lastwins".to_owned()));
        }
    }
    words.extend(game.moves().iter().map(ToString::to_string));
    words.extend(
        ENDINGS
            .iter()
            .filter(|(_, ending)| game.ending() == Some(*ending))
            .map(|(word, _)| (*word).to_owned()),
    );
    words.join(" ")
}

/// Reads the one code in a message, whatever chat and mail have done to it.
/// Fails if there is none, or it is too long or breaks the rules.
pub fn read(message: &str) -> Result<Opened, Unplayable> {
    if message.chars().nth(LIMIT).is_some() {
        return Err(if message.contains('\0') {
            Unplayable::NotAGame
        } else {
            Unplayable::LongText
        });
    }
    let message = plain(message);
    // "My 5x5 game: 5x5k4 C2" names its grid twice, and only one of the two has moves.
    let starts: Vec<_> = starts(&message).collect();
    let ends = starts.iter().skip(1).copied().chain([message.len()]);
    let mut codes: Vec<&str> =
        starts.iter().zip(ends).map(|(&start, end)| &message[start..end]).collect();
    if codes.len() > 1 {
        codes.retain(|code| words(rules(code).map_or(code, |(_, rest)| rest)).any(is_move_like));
    }
    let [code] = codes[..] else {
        return Err(if starts.is_empty() {
            Unplayable::NotAGame
        } else {
            Unplayable::SeveralGames
        });
    };
    let (start, rest) = rules(code)?;
    let is_grid = matches!(start, Position::Grid(_));
    if is_grid
        && let Some(stray) =
            words(&message[..starts[0]]).find(|word| start.parse_move(word).is_ok())
    {
        return Err(Unplayable::BadValue(stray.to_uppercase()));
    }
    // The moves go on to the last word that looks like one, so that none is ever skipped.
    let mut words: Vec<&str> = words(rest).collect();
    let ending_of = |word: &str| {
        ENDINGS.iter().find(|(name, _)| *name == bare(word)).map(|&(_, ending)| ending)
    };
    let chat = if is_grid { start_of_chat(&words) } else { words.len() };
    let after = words.split_off(
        words[..chat].iter().rposition(|word| is_move_like(word)).map_or(0, |last| last + 1),
    );
    let ending = after
        .first()
        .and_then(|word| ending_of(word))
        .filter(|&ending| ending != Ending::AgreedDraw || after.len() == 1);
    let moves = without_numbers(&words, is_grid)?;
    let mut opened =
        Opened::replay(start, moves.into_iter().map(|word| (None, word.to_uppercase())), ending)?;
    let after: Vec<_> = after.into_iter().skip(ending.iter().len()).take(6).collect();
    opened.omissions.extend(
        (!after.is_empty())
            .then(|| Omission::TextAfter(after.join(" ").chars().take(40).collect())),
    );
    Ok(opened)
}

/// Where talk begins after the last cell: two plain words, as in "B1 see you at 5".
fn start_of_chat(words: &[&str]) -> usize {
    let is_cell_like = |word: &&str| word.starts_with(char::is_alphabetic) && is_move_like(word);
    let after_cells = words.iter().rposition(is_cell_like).map_or(0, |last| last + 1);
    let is_talk = |pair: &[&str]| !pair.iter().any(|word| is_move_like(word));
    words[after_cells..].windows(2).position(is_talk).map_or(words.len(), |at| after_cells + at)
}

/// A code that we wrote ourselves, so that nothing in it may be left over.
pub fn read_whole(code: &str) -> Option<Game> {
    read(code).ok().filter(|opened| opened.omissions.is_empty()).map(|opened| opened.game)
}

/// Lower case, without invisible characters, and with a space for all that is no part of a word.
/// What follows the number of a move becomes a full stop, and what only might, two.
fn plain(message: &str) -> String {
    let (mut plain, mut brackets) = (String::with_capacity(message.len()), 0);
    let mut chars = message.chars().flat_map(char::to_lowercase).peekable();
    while let Some(c) = chars.next() {
        let follows_digit = plain.ends_with(|c: char| c.is_ascii_digit());
        brackets += i32::from(c == '(');
        match c {
            '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' | '\u{ad}' | '\u{302}' => {}
            '×' | '✕' | '✖' => plain.push('x'),
            '\u{ff01}'..='\u{ff5e}' if c.is_alphanumeric() => {
                plain.extend(char::from_u32(c as u32 - 0xfee0))
            }
            ')' if brackets > 0 => plain.push(' '),
            '.' | ')' if follows_digit && chars.peek().is_none_or(|next| next.is_whitespace()) => {
                plain.push_str(". ")
            }
            '.' | ')' | ':' | '-' | '–' | '/' | '°' if follows_digit => plain.push_str(".. "),
            _ => plain.push(if c.is_alphanumeric() || c == '=' { c } else { ' ' }),
        }
        brackets = (brackets - i32::from(c == ')')).max(0);
    }
    plain
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(' ').filter(|word| word.chars().any(char::is_alphanumeric))
}

fn bare(word: &str) -> &str {
    word.trim_end_matches('.')
}

/// Whether a word may be meant as a move or as a rule, and so must not be passed over.
fn is_move_like(word: &str) -> bool {
    word.contains(char::is_numeric) || word == "lastwins"
}

/// The moves, without the numbers of a list that counts them one by one or in pairs.
fn without_numbers<'a>(words: &[&'a str], is_grid: bool) -> Result<Vec<&'a str>, Unplayable> {
    let number = |word: &str| word.strip_suffix('.')?.parse::<usize>().ok();
    // The last word's full stop ends the sentence.
    let is_number = |at: usize| {
        words[at].ends_with('.') && bare(words[at]).parse::<usize>().is_ok() && at + 1 < words.len()
    };
    let (numbers, moves): (Vec<usize>, Vec<usize>) =
        (0..words.len()).partition(|&at| is_number(at));
    let counts_by = |pitch: usize| {
        let is_in_place = |(line, &at): (usize, &usize)| {
            at == line * pitch && number(words[at]) == Some(line + 1)
        };
        numbers.iter().enumerate().all(is_in_place) && numbers.len() == words.len().div_ceil(pitch)
    };
    match numbers.first() {
        Some(&at) if !is_grid && !counts_by(2) && !counts_by(3) => {
            Err(Unplayable::Numbering(bare(words[at]).to_owned()))
        }
        _ => Ok(moves.into_iter().map(|at| bare(words[at])).collect()),
    }
}

/// Where each code begins: at `5x5`, `sticks 18` or `18 sticks`.
fn starts(message: &str) -> impl Iterator<Item = usize> {
    let mut free_from = 0;
    let word_starts = message
        .char_indices()
        .filter(|&(at, c)| c != ' ' && (at == 0 || message[..at].ends_with(' ')));
    word_starts.map(|(at, _)| at).filter(move |&at| {
        let mut rest = Cursor(&message[at..]);
        let is_start = at >= free_from && (rest.count().is_some() || rest.size().is_some());
        if is_start {
            free_from = message.len() - rest.0.len();
        }
        is_start
    })
}

/// The position that a code starts from, and the rest of the code.
fn rules(code: &str) -> Result<(Position, &str), Unplayable> {
    let mut rest = Cursor(code);
    let start = match (rest.count(), rest.size()) {
        (Some(count), None) => sticks(count, &mut rest)?,
        (None, Some(size)) => grid(size, &mut rest)?,
        _ => return Err(Unplayable::NotAGame),
    };
    Ok((start, rest.0))
}

/// What is left of a code. A method that finds nothing leaves it as it was.
#[derive(Clone, Copy)]
struct Cursor<'a>(&'a str);

impl Cursor<'_> {
    fn word(&mut self, word: &str) -> bool {
        self.0.trim_start_matches([' ', '.']).strip_prefix(word).map(|rest| self.0 = rest).is_some()
    }

    /// A number too large for any setting reads as the largest, and is refused as that setting.
    fn number(&mut self) -> Option<u8> {
        let text = self.0.trim_start();
        let (digits, rest) =
            text.split_at(text.find(|c: char| !c.is_ascii_digit()).unwrap_or(text.len()));
        (!digits.is_empty()).then(|| self.0 = rest).map(|()| digits.parse().unwrap_or(u8::MAX))
    }

    fn attempt<T>(&mut self, read: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let mut rest = *self;
        read(&mut rest).inspect(|_| *self = rest)
    }

    fn after(&mut self, word: &str) -> Option<u8> {
        self.attempt(|rest| rest.word(word).then(|| rest.number())?)
    }

    /// `sticks 18` or `18 sticks`. In `game 2: sticks 18`, the 2 is no count.
    fn count(&mut self) -> Option<u8> {
        STICKS.into_iter().find_map(|word| {
            self.after(word).or_else(|| {
                self.attempt(|rest| {
                    let count = rest.number().filter(|_| rest.word(word))?;
                    let next = { *rest }.number();
                    next.is_none_or(|next| next <= *SticksRules::MAX_TAKES.end()).then_some(count)
                })
            })
        })
    }

    /// `5x5`.
    fn size(&mut self) -> Option<(u8, u8)> {
        self.attempt(|rest| Some((rest.number()?, rest.after("x")?)))
    }
}

fn sticks(count: u8, rest: &mut Cursor) -> Result<Position, Unplayable> {
    let wins = rest.word("lastwins");
    let most = rest.after("max").unwrap_or(SticksRules::default().max_take());
    let last = if wins || rest.word("lastwins") { LastStick::Wins } else { LastStick::Loses };
    Ok(SticksRules::new(count, most, last).map_err(Unplayable::Rules)?.into())
}

fn grid((size, height): (u8, u8), rest: &mut Cursor) -> Result<Position, Unplayable> {
    let align = rest.after("k").unwrap_or(Variant::usual_align(size));
    let variant = Unplayable::check_grid(size.into(), height.into(), align)?;
    let mut marks = Vec::new();
    while let Some(side) =
        rest.word("x=").then_some(Side::First).or_else(|| rest.word("o=").then_some(Side::Second))
    {
        let (name, after) = rest.0.trim_start().split_once(' ').unwrap_or((rest.0, ""));
        let misplaced =
            |_| Unplayable::BadValue(name.chars().take(16).collect::<String>().to_uppercase());
        marks.push((variant.parse_cell(bare(name)).map_err(misplaced)?, side));
        rest.0 = after;
    }
    Grid::set_up(variant, marks).map(Position::Grid).map_err(Unplayable::Setup)
}
