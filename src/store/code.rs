//! A game as one short line, such as `5x5k4 C2 B1 D3` or `sticks 18 1 3 2`.

use super::{Opened, Unplayable};
use crate::rules::{Ending, Game, Grid, LastStick, Position, Side, SticksRules, Variant};

/// The longest code that is read, in bytes. The longest real one is under 500.
pub const LIMIT: usize = 4096;

const ENDINGS: [(&str, Ending); 3] = [
    ("resign=first", Ending::Resigned(Side::First)),
    ("resign=second", Ending::Resigned(Side::Second)),
    ("draw", Ending::AgreedDraw),
];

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

/// Reads a code, whatever chat and mail have done to it.
pub fn read(code: &str) -> Result<Opened, Unplayable> {
    if code.len() > LIMIT {
        return Err(Unplayable::NotAGame);
    }
    let code = plain(code);
    let mut rest = Cursor(&code);
    let start = if rest.word("sticks") || rest.word("bâtonnets") || rest.word("batonnets") {
        sticks(&mut rest)?
    } else {
        grid(&mut rest)?
    };
    let mut words: Vec<&str> = rest.0.split_whitespace().collect();
    let ending =
        ENDINGS.iter().find(|(word, _)| words.last() == Some(word)).map(|&(_, ending)| ending);
    words.truncate(words.len() - usize::from(ending.is_some()));
    Opened::replay(start, words.into_iter().map(|word| (None, word.to_uppercase())), ending)
}

/// A code that we wrote ourselves, so that nothing in it may be left over.
pub(super) fn read_whole(code: &str) -> Option<Game> {
    read(code).ok().filter(|opened| !opened.cut_short).map(|opened| opened.game)
}

/// Lower case, with one kind of space for all punctuation, and without invisible characters.
fn plain(code: &str) -> String {
    let visible = code
        .chars()
        .filter(|c| !matches!(c, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' | '\u{ad}'));
    let simple = visible.flat_map(char::to_lowercase).map(|c| match c {
        '×' | '✕' | '✖' => 'x',
        _ if c.is_whitespace() || ",;:.!>\"'`*_«»“”„‘’()[]".contains(c) => ' ',
        _ => c,
    });
    simple.collect()
}

/// What is left of a code.
struct Cursor<'a>(&'a str);

impl Cursor<'_> {
    fn word(&mut self, word: &str) -> bool {
        self.0.trim_start().strip_prefix(word).map(|rest| self.0 = rest).is_some()
    }

    /// A number too large for any setting reads as 255, and is refused as that setting.
    fn number(&mut self) -> Result<u8, Unplayable> {
        let text = self.0.trim_start();
        let (digits, rest) =
            text.split_at(text.find(|c: char| !c.is_ascii_digit()).unwrap_or(text.len()));
        self.0 = rest;
        if digits.is_empty() {
            Err(Unplayable::NotAGame)
        } else {
            Ok(digits.parse().unwrap_or(u8::MAX))
        }
    }
}

fn sticks(rest: &mut Cursor) -> Result<Position, Unplayable> {
    let count = rest.number()?;
    let wins = rest.word("lastwins");
    let most = if rest.word("max") { rest.number()? } else { SticksRules::default().max_take() };
    let last = if wins || rest.word("lastwins") { LastStick::Wins } else { LastStick::Loses };
    Ok(SticksRules::new(count, most, last).map_err(Unplayable::Rules)?.into())
}

fn grid(rest: &mut Cursor) -> Result<Position, Unplayable> {
    let size = rest.number()?;
    let height = if rest.word("x") { rest.number()? } else { return Err(Unplayable::NotAGame) };
    let align = if rest.word("k") { rest.number()? } else { Variant::usual_align(size) };
    let variant = Unplayable::check_grid(size.into(), height.into(), align)?;
    let mut marks = Vec::new();
    while let Some(side) =
        rest.word("x=").then_some(Side::First).or_else(|| rest.word("o=").then_some(Side::Second))
    {
        let (name, after) = rest.0.trim_start().split_once(' ').unwrap_or((rest.0, ""));
        marks.push((
            variant.parse_cell(name).map_err(|_| Unplayable::BadValue(name.to_uppercase()))?,
            side,
        ));
        rest.0 = after;
    }
    Grid::set_up(variant, marks).map(Position::Grid).map_err(Unplayable::Setup)
}
