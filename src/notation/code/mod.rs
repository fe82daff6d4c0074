//! A game as one short line, such as `5x5k4 C2 B1 D3` or `sticks 18 1 3 2`.
//!
//! ```text
//! message = talk, start, moves, ["draw"], talk
//! start   = "5x5" | "sticks 18" | "18 sticks"
//! ```
//!
//! Rules, set-up marks and a resignation count wherever they stand. Talk is passed over only if no
//! word of it could be part of the game.

mod parts;
mod words;

use super::{Omission, Opened, Unplayable};
use crate::rules::{Ending, Game, Grid, LastStick, Position, Side, SticksRules, Variant};
use parts::{Part, Phrase, Rule, Start};
use words::{After, Word};

/// The longest text in which a code is looked for, in characters. The longest code has under 500.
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
            let rules = sticks.rules();
            let usual = SticksRules::default();
            words.push(format!("sticks {}", rules.count()));
            if rules.max_take() != usual.max_take() {
                words.push(format!("max{}", rules.max_take()));
            }
            if rules.last() == LastStick::Wins {
                words.push("lastwins".to_owned());
            }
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

/// A code that we wrote ourselves, so that nothing in it may be left over.
pub fn read_whole(code: &str) -> Option<Game> {
    read(code).ok().filter(|opened| opened.omissions.is_empty()).map(|opened| opened.game)
}

/// Reads the one code in a message.
/// Fails if there is none, or it is too long, breaks the rules, or could be read in two ways.
pub fn read(message: &str) -> Result<Opened, Unplayable> {
    if message.chars().nth(LIMIT).is_some() {
        return Err(if message.contains('\0') {
            Unplayable::NotAGame
        } else {
            Unplayable::LongText
        });
    }
    let words = words::words(message);
    let items = parts::items(&words);
    let (at, start) = the_start(&items)?;
    let position = position(start, &items, at)?;
    let before = others(&items[..at]);
    let after = others(&items[at..]);
    let (moves, mut talk) = after.split_at(count_moves(&after, &position));
    let mut ending =
        agreed(
            &items,
            |part| if let Part::Resignation(ending) = part { Some(ending) } else { None },
        )?;
    if let (Some((word, rest)), None) = (talk.split_first(), ending)
        && word.plain == "draw"
        && !matches!(word.after, After::Space | After::Question)
    {
        ending = Some(Ending::AgreedDraw);
        talk = rest;
    }
    let names = without_numbers(moves, &position)?
        .into_iter()
        .map(|word| (None, word.plain.to_uppercase()));
    let mut opened = Opened::replay(position, names, ending)?;
    for talk in [&before[..], talk] {
        if let Some(word) = stray(talk, &words, &opened.game) {
            return Err(Unplayable::Stray(word.quoted()));
        }
    }
    if !talk.is_empty() {
        let said: Vec<_> = talk.iter().take(6).map(|word| word.text).collect();
        opened.omissions.push(Omission::TextAfter(said.join(" ").chars().take(40).collect()));
    }
    Ok(opened)
}

/// The words that are moves or talk.
fn others<'a>(items: &[Phrase<'a>]) -> Vec<&'a Word<'a>> {
    items.iter().filter(|item| item.part == Part::Other).map(Phrase::last_word).collect()
}

/// The start, and its place. "My 5x5 game: 5x5k4 C2" names its grid twice, and the last has the moves.
fn the_start(items: &[Phrase]) -> Result<(usize, Start), Unplayable> {
    let mut starts = Vec::new();
    for (at, item) in items.iter().enumerate() {
        if let Part::Start(start) = item.part {
            starts.push((at, start));
        }
    }
    let has_moves = |&&(at, _): &&(usize, Start)| {
        let next =
            items[at + 1..].iter().find(|item| matches!(item.part, Part::Other | Part::Start(_)));
        next.is_some_and(|item| item.part == Part::Other && item.last_word().has_digit())
    };
    let &(first, start) = starts.first().ok_or(Unplayable::NotAGame)?;
    if starts.iter().any(|&(_, other)| other != start)
        || starts.iter().filter(has_moves).count() > 1
    {
        return Err(Unplayable::SeveralGames);
    }
    Ok(starts.iter().find(has_moves).copied().unwrap_or((first, start)))
}

/// The one value that these parts give, if any does.
fn agreed<T: PartialEq>(
    items: &[Phrase],
    value: impl Fn(Part) -> Option<T>,
) -> Result<Option<T>, Unplayable> {
    let mut found = None;
    for item in items {
        match (value(item.part), &found) {
            (Some(new), Some(old)) if new != *old => return Err(Unplayable::Stray(item.quoted())),
            (Some(new), _) => found = Some(new),
            (None, _) => {}
        }
    }
    Ok(found)
}

fn rule_of(part: Part) -> Option<Rule> {
    match part {
        Part::Rule(rule) | Part::Phrase(rule) => Some(rule),
        _ => None,
    }
}

/// The position that the game starts from. `at` is the place of its start.
fn position(start: Start, items: &[Phrase], at: usize) -> Result<Position, Unplayable> {
    let heading = at..at + items[at..].iter().take_while(|item| item.part != Part::Other).count();
    for (place, item) in items.iter().enumerate() {
        let is_out_of_place = match (start, item.part) {
            (Start::Grid(..), Part::Rule(Rule::MaxTake(_) | Rule::LastWins)) => true,
            (Start::Sticks(_), Part::Rule(Rule::Align(_)) | Part::Mark(_)) => true,
            // Away from the start, "up to 4" may as well be an hour.
            (Start::Sticks(_), Part::Phrase(Rule::MaxTake(_) | Rule::LastWins)) => {
                !heading.contains(&place)
            }
            _ => false,
        };
        if is_out_of_place {
            return Err(Unplayable::Stray(item.quoted()));
        }
    }
    match start {
        Start::Grid(width, height) => grid(width, height, items),
        Start::Sticks(count) => sticks(count, items),
    }
}

fn sticks(count: u8, items: &[Phrase]) -> Result<Position, Unplayable> {
    // In "sticks 18 1 3 in a row", the 3 may be a take.
    if let Some(item) = items.iter().find(|item| matches!(item.part, Part::Phrase(Rule::Align(_))))
    {
        return Err(Unplayable::Stray(item.quoted()));
    }
    let most =
        agreed(
            items,
            |part| if let Rule::MaxTake(most) = rule_of(part)? { Some(most) } else { None },
        )?;
    let last_wins = items.iter().any(|item| rule_of(item.part) == Some(Rule::LastWins));
    let last = if last_wins { LastStick::Wins } else { LastStick::Loses };
    let rules = SticksRules::new(count, most.unwrap_or(SticksRules::default().max_take()), last);
    Ok(rules.map_err(Unplayable::Rules)?.into())
}

fn grid(width: u8, height: u8, items: &[Phrase]) -> Result<Position, Unplayable> {
    let align =
        agreed(
            items,
            |part| if let Rule::Align(align) = rule_of(part)? { Some(align) } else { None },
        )?;
    let variant = Unplayable::check_grid(
        width.into(),
        height.into(),
        align.unwrap_or(Variant::usual_align(width)),
    )?;
    let mut marks = Vec::new();
    for item in items {
        if let Part::Mark(side) = item.part {
            let name = item.last_word().plain.rsplit('=').next().unwrap_or_default();
            let cell = variant.parse_cell(name).map_err(|_| Unplayable::BadValue(item.quoted()))?;
            marks.push((cell, side));
        }
    }
    Grid::set_up(variant, marks).map(Position::Grid).map_err(Unplayable::Setup)
}

/// How many of the words after the start are moves, or the numbers of a list of moves.
fn count_moves(words: &[&Word], position: &Position) -> usize {
    let mut count = 0;
    for word in words.iter().take_while(|word| word.has_digit()) {
        if let Position::Sticks(_) = position {
            if word.sign.is_some() {
                break;
            }
            if matches!(word.after, After::Exclamation | After::Question) {
                return count + 1;
            }
        }
        count += 1;
    }
    // A number after the last cell numbers nothing.
    let is_number =
        |word: &&&Word| matches!(position, Position::Grid(_)) && word.number().is_some();
    count - words[..count].iter().rev().take_while(is_number).count()
}

/// The moves, without the numbers of a list that counts them one by one or in pairs.
fn without_numbers<'a>(
    words: &[&'a Word<'a>],
    position: &Position,
) -> Result<Vec<&'a Word<'a>>, Unplayable> {
    // The last word's full stop ends the sentence.
    let is_number = |&at: &usize| {
        matches!(words[at].after, After::Stop | After::Link)
            && words[at].number().is_some()
            && at + 1 < words.len()
    };
    let (numbers, moves): (Vec<usize>, Vec<usize>) = (0..words.len()).partition(is_number);
    let counts_by = |pitch: usize| {
        let is_in_place = |(line, &at): (usize, &usize)| {
            at == line * pitch
                && words[at].after == After::Stop
                && words[at].number().map(usize::from) == Some(line + 1)
        };
        numbers.iter().enumerate().all(is_in_place) && numbers.len() == words.len().div_ceil(pitch)
    };
    match (numbers.first(), position) {
        (Some(&at), Position::Sticks(_)) if !counts_by(2) && !counts_by(3) => {
            Err(Unplayable::Numbering(words[at].quoted()))
        }
        _ => Ok(moves.into_iter().map(|at| words[at]).collect()),
    }
}

/// The first word of this talk that could be part of the game. `all` is the whole message.
fn stray<'a>(talk: &[&'a Word<'a>], all: &[Word], game: &Game) -> Option<&'a Word<'a>> {
    let could_be_part = |word: &&Word| {
        let at = all.iter().position(|other| std::ptr::eq(other, *word)).unwrap_or_default();
        match (word.plain.as_str(), game.start()) {
            ("draw", _) => game.outcome().is_none() && word.after != After::Question,
            (plain, _) if plain.starts_with("resign=") => true,
            (_, Position::Sticks(sticks)) => {
                let is_a_take = |number| (1..=sticks.rules().max_take()).contains(&number);
                word.number().is_some_and(is_a_take) && !parts::is_labelled(all, at)
            }
            (_, Position::Grid(grid)) => is_like_a_cell(word, all.get(at + 1), grid.variant()),
        }
    };
    talk.iter().copied().find(could_be_part)
}

/// `C2`, `C 2`, or cells run together, counting columns from 0 or from 1.
fn is_like_a_cell(word: &Word, next: Option<&Word>, variant: Variant) -> bool {
    let mut letters = word.shape.bytes();
    let is_row =
        letters.next().is_some_and(|letter| (b'a'..b'a' + variant.size()).contains(&letter));
    let column = match letters.next() {
        Some(b'#') => word.numbers.first().copied(),
        // In French, "à 5" is an hour.
        None if word.text.is_ascii() && word.after == After::Space => next.and_then(Word::number),
        _ => None,
    };
    is_row && column.is_some_and(|column| column <= variant.size())
}
