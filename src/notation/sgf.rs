//! Grid games as SGF, `GM[4]`.
//!
//! Only the first game's main line is wanted, so this reads it in one pass with no tree: the time
//! is linear, and no nesting or length can exhaust the stack.

use super::{Omission, Opened, Unplayable};
use crate::rules::{Cell, Ending, Game, Grid, Outcome, Position, Side, Variant};
use std::collections::BTreeMap;

/// The deepest nesting of variations that is read.
pub const DEPTH_LIMIT: usize = 1000;
/// The properties that matter to us. `KR`, for K in a row, and `XB` and `XW`, for a computer's seat, are our own.
const WANTED: [&str; 14] =
    ["GM", "PL", "SZ", "KR", "XB", "XW", "PB", "PW", "RE", "AB", "AW", "AE", "B", "W"];
/// The most values that are kept. A playable game has far fewer.
const VALUE_LIMIT: usize = 2000;

/// The steps in force of a grid game, with X's name and O's.
pub fn write(
    game: &Game,
    start: &Grid,
    names: &[String; 2],
    computers: &[Option<String>; 2],
) -> String {
    let point = |cell: Cell| {
        format!("[{}{}]", char::from(b'a' + cell.column()), char::from(b'a' + cell.row()))
    };
    let colour = |side| if side == Side::First { 'B' } else { 'W' };
    let variant = start.variant();
    let version = env!("CARGO_PKG_VERSION");
    let mut sgf = format!(
        "(;FF[4]GM[4]CA[UTF-8]AP[tete-a-tete:{version}]SZ[{}]KR[{}]\n",
        variant.size(),
        variant.align()
    );
    for side in Side::BOTH {
        sgf += &format!(
            "P{}[{}]",
            colour(side),
            names[side as usize].replace('\\', "\\\\").replace(']', "\\]")
        );
        if let Some(seat) = &computers[side as usize] {
            sgf += &format!("X{}[{seat}]", colour(side));
        }
        let marks: String =
            start.marks().filter(|mark| mark.1 == side).map(|(cell, _)| point(cell)).collect();
        if !marks.is_empty() {
            sgf += &format!("A{}{marks}", colour(side));
        }
    }
    if start.turn() == Side::Second {
        sgf += "PL[W]";
    }
    sgf += &match game.outcome() {
        Some(Outcome::Won(side)) => {
            format!("RE[{}+{}]\n", colour(side), if game.ending().is_some() { "R" } else { "" })
        }
        Some(Outcome::Draw) => "RE[0]\n".to_owned(),
        None => "\n".to_owned(),
    };
    sgf.extend(
        game.turns().filter_map(|(side, played)| {
            Some(format!(";{}{}", colour(side), point(played.cell()?)))
        }),
    );
    sgf + ")\n"
}

/// Where the first game starts, after any other text.
pub fn find_start(text: &str) -> Option<usize> {
    let opens_game = |after: &str| {
        let node = after.trim_start().strip_prefix(';').map(str::trim_start);
        node.is_some_and(|node| {
            node.trim_start_matches(|c: char| c.is_ascii_alphabetic()).trim_start().starts_with('[')
        })
    };
    text.match_indices('(').map(|(at, _)| at).find(|&at| opens_game(&text[at + 1..]))
}

/// Reads the game that starts at this offset.
/// Fails if it is malformed or nested too deeply, is another game, or breaks the rules.
pub fn read(text: &str, start: usize) -> Result<Opened, Unplayable> {
    let (values, mut omissions) = main_line(text, start)?;
    let value = |wanted: &str| {
        values.iter().find(|(name, _)| *name == wanted).map(|(_, value)| value.trim())
    };
    for once in ["GM", "SZ", "KR", "RE"] {
        let differs =
            |(name, other): &&Property| *name == once && Some(other.trim()) != value(once);
        if let Some((name, other)) = values.iter().find(differs) {
            return Err(bad_value(name, other));
        }
    }
    let number = |name: &str, digits: &str| {
        digits.trim().parse::<u32>().map_err(|_| bad_value(name, digits))
    };
    let game = value("GM").map_or(Ok(1), |game| number("GM", game))?;
    let size = value("SZ").unwrap_or(if game == 4 { "15" } else { "9" });
    let (width, height) = size.split_once(':').unwrap_or((size, size));
    let width = number("SZ", width)?;
    let height = number("SZ", height)?;
    // Renju programs mark their files as Go or as nine men's morris, so the size says more.
    if game != 4 && (width, height) != (15, 15) {
        return Err(Unplayable::OtherGame(game));
    }
    let align = value("KR").map_or(Ok(width.min(5)), |align| number("KR", align))?;
    let variant = Unplayable::check_grid(width, height, u8::try_from(align).unwrap_or(u8::MAX))?;

    let mut marks = BTreeMap::new();
    let mut moves = Vec::new();
    let mut first_pass = None;
    let mut turn = None;
    for (name, value) in &values {
        let side = if name.ends_with('B') { Side::First } else { Side::Second };
        match *name {
            "B" | "W" if matches!(value.trim(), "" | "tt") => {
                first_pass.get_or_insert(moves.len() + 1);
                moves.push((Some(side), String::new()));
            }
            "PL" if moves.is_empty() => turn = Some(value.trim()),
            "B" | "W" => moves.push((
                Some(side),
                cell_name(value).unwrap_or_else(|| format!("[{}]", excerpt(value))),
            )),
            "AB" | "AW" | "AE" if value.trim().is_empty() => {}
            "AB" | "AW" | "AE" if !moves.is_empty() => {
                return Err(Unplayable::LateSetup(moves.len()));
            }
            "AB" | "AW" | "AE" => {
                let cells = rectangle(value, variant).ok_or_else(|| bad_value(name, value))?;
                marks.extend(cells.map(|cell| (cell, (*name != "AE").then_some(side))));
            }
            _ => {}
        }
    }
    let grid =
        Grid::set_up(variant, marks.into_iter().filter_map(|(cell, side)| Some((cell, side?))));
    let grid = grid.map_err(Unplayable::Setup)?;
    match turn.map(str::to_uppercase).as_deref() {
        Some("W" | "2") if grid.turn() == Side::First => {
            return Err(Unplayable::WrongTurn(Side::Second));
        }
        Some("B" | "1") if grid.turn() == Side::Second => {
            return Err(Unplayable::WrongTurn(Side::First));
        }
        _ => {}
    }
    let result = value("RE").unwrap_or_default();
    let (claimed, ending) = match result.to_uppercase().split_once('+') {
        Some((colour @ ("B" | "W"), how)) => {
            let winner = if colour == "B" { Side::First } else { Side::Second };
            (
                Some(Outcome::Won(winner)),
                matches!(how, "R" | "RESIGN").then_some(Ending::Resigned(winner.other())),
            )
        }
        _ if result == "0" || result.eq_ignore_ascii_case("draw") => {
            (Some(Outcome::Draw), Some(Ending::AgreedDraw))
        }
        _ => (None, None),
    };
    let mut opened = Opened::replay(Position::Grid(grid), moves.into_iter(), ending).map_err(
        |why| match why {
            Unplayable::Move { number, .. } if Some(number) == first_pass => {
                Unplayable::Pass(number)
            }
            why => why,
        },
    )?;
    if !matches!(result, "" | "?") && (claimed.is_none() || claimed != opened.game.outcome()) {
        let how = result.split_once('+').map(|(_, how)| how.to_uppercase());
        omissions.push(match (claimed, how.as_deref()) {
            (Some(Outcome::Won(winner)), Some("T" | "TIME")) => {
                Omission::Awarded { winner, on_time: true }
            }
            (Some(Outcome::Won(winner)), Some("F" | "FORFEIT")) => {
                Omission::Awarded { winner, on_time: false }
            }
            _ => Omission::Result(excerpt(result)),
        });
    }
    opened.omissions.extend(omissions);
    let names = ["PB", "PW"].map(|name| value(name).unwrap_or_default().to_owned());
    Ok(opened.named(names, ["XB", "XW"].map(|name| value(name).map(str::to_owned))))
}

fn excerpt(value: &str) -> String {
    value.chars().take(12).collect()
}

fn bad_value(name: &str, value: &str) -> Unplayable {
    Unplayable::BadValue(format!("{name}[{}]", excerpt(value)))
}

/// Our name for a point, which SGF gives as column then row.
fn cell_name(point: &str) -> Option<String> {
    match *point.trim().as_bytes() {
        [column @ b'a'..=b'z', row @ b'a'..=b'z'] => {
            Some(format!("{}{}", char::from(row.to_ascii_uppercase()), column - b'a'))
        }
        _ => None,
    }
}

/// The cells of one point, or of `corner:corner`.
fn rectangle(value: &str, variant: Variant) -> Option<impl Iterator<Item = Cell>> {
    let (from, to) = value.split_once(':').unwrap_or((value, value));
    let from = variant.parse_cell(&cell_name(from)?).ok()?;
    let to = variant.parse_cell(&cell_name(to)?).ok()?;
    let rows = from.row().min(to.row())..=from.row().max(to.row());
    let columns = from.column().min(to.column())..=from.column().max(to.column());
    Some(
        variant
            .cells()
            .filter(move |cell| rows.contains(&cell.row()) && columns.contains(&cell.column())),
    )
}

/// What follows the game's last bracket. It may be moves that one bracket too many has cut off.
fn left_over(rest: &str) -> Option<Omission> {
    let other_game = find_start(rest);
    let text = rest[..other_game.unwrap_or(rest.len())].trim();
    if text.contains(char::is_alphanumeric) {
        return Some(Omission::TextAfter(text.chars().take(40).collect()));
    }
    other_game.map(|_| Omission::OtherGames)
}

type Property = (&'static str, String);

/// The wanted values of the main line, in order, and what else there was.
/// The rest of the game is only checked for its form.
fn main_line(text: &str, start: usize) -> Result<(Vec<Property>, Vec<Omission>), Unplayable> {
    let broken = |at: usize| {
        Unplayable::Syntax(text.as_bytes()[..at].iter().filter(|&&byte| byte == b'\n').count() + 1)
    };
    let mut values = Vec::new();
    let mut name = String::new();
    let mut named = false;
    let mut depth = 0;
    let mut on_main_line = true;
    let mut has_variations = false;
    let mut has_comments = false;
    let mut chars = text[start..].char_indices().map(|(at, c)| (start + at, c));
    while let Some((at, c)) = chars.next() {
        match c {
            // A name with no value is what a stray bracket leaves.
            '(' | ')' | ';' if !name.is_empty() && !named => return Err(broken(at)),
            '(' if depth == DEPTH_LIMIT => return Err(Unplayable::TooDeep),
            '(' => (depth, has_variations) = (depth + 1, !on_main_line),
            ')' if depth == 1 => {
                let omissions = [
                    left_over(&text[at + 1..]),
                    has_variations.then_some(Omission::Variations),
                    has_comments.then_some(Omission::Comments),
                ];
                return Ok((values, omissions.into_iter().flatten().collect()));
            }
            ')' => (depth, on_main_line) = (depth - 1, false),
            ';' => name.clear(),
            '[' if !name.is_empty() => {
                let value = value(&mut chars.by_ref().map(|(_, c)| c)).ok_or_else(|| broken(at))?;
                let wanted = WANTED.into_iter().find(|&wanted| wanted == name);
                has_comments |= name == "C" && !value.trim().is_empty();
                match wanted.filter(|_| on_main_line) {
                    Some(_) if values.len() == VALUE_LIMIT => return Err(bad_value(&name, &value)),
                    wanted => values.extend(wanted.map(|name| (name, value))),
                }
                named = true;
            }
            // Old files spell names out in lower case around the capitals: `SiZe`.
            _ if c.is_ascii_alphabetic() => {
                if std::mem::take(&mut named) {
                    name.clear();
                }
                if c.is_ascii_uppercase() {
                    name.push(c);
                }
            }
            _ if c.is_whitespace() => {}
            _ => return Err(broken(at)),
        }
    }
    Err(broken(text.trim_end().len()))
}

/// A value up to its closing bracket, unescaped, on one line.
fn value(chars: &mut impl Iterator<Item = char>) -> Option<String> {
    let mut value = String::new();
    let mut soft_break = false;
    loop {
        let (c, escaped) = match chars.next()? {
            ']' => return Some(value),
            '\\' => (chars.next()?, true),
            c => (c, false),
        };
        let is_break = matches!(c, '\r' | '\n');
        // An escaped line break vanishes. It may be two characters, as in CR LF.
        soft_break = is_break && (escaped || soft_break);
        match c {
            _ if soft_break => {}
            '\r' => {}
            '\n' | '\t' => value.push(' '),
            _ => value.push(c),
        }
    }
}
