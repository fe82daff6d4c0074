//! How a program names each side: by what changes, from turn to turn, around its question.

use super::reader::Reader;
use super::words::{self, AFTER_ARTICLE, COMPUTER, CROSSES, NOUGHTS, PERSON, PLAYER};
use crate::collation;
use crate::pupils::play::limits::NEAREST_LINES;
use crate::rules::Side;
use std::collections::BTreeSet;

type Tokens = BTreeSet<String>;

/// Whom a program names for a move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Named {
    Side(Side),
    /// This player, as for every other move.
    Always(String),
    Nobody,
}

/// Where a program names the mover.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
enum Place {
    /// Among this many lines above its question.
    Question(usize),
    /// In the first line after the move.
    Echo,
    /// It names this player for every move.
    Always(String),
    #[default]
    Nowhere,
}

#[derive(Clone, Debug, Default)]
pub struct Sides {
    /// The tokens that were seen to stand for each side.
    known: [Tokens; 2],
    /// Those that should, such as the first name for the first to move.
    likely: [Tokens; 2],
    place: Place,
    pub computer: Option<Side>,
}

impl Sides {
    /// Learns from one game between two people: what came before each move, and after the last.
    pub fn of_two(before: &[&str], end: &str, names: &[&str], reader: &Reader) -> Self {
        let mut sides = Self::default();
        for lines in 1..=NEAREST_LINES {
            let nearest = before.iter().map(|text| tokens_before_question(text, lines));
            let Some(own) = alternating(nearest) else { continue };
            // A line on the move just made is missing before the first move, so it would count for one side only.
            if lines == 1 || own[0].len() == own[1].len() {
                if sides.place == Place::Nowhere {
                    sides.place = Place::Question(lines);
                }
                sides.add(own);
            }
        }
        if sides.place == Place::Nowhere {
            sides.learn_echo(before, end);
        }
        if let Some(name) = sole_addressee(before, names, &sides.place, reader) {
            sides.place = Place::Always(name);
        }
        let shared = &sides.known[0] & &sides.known[1];
        sides.known = sides.known.map(|own| &own - &shared);
        sides.add_marks(reader);
        for (at, likely) in sides.likely.iter_mut().enumerate() {
            likely.insert(format!("player {}", at + 1));
            likely.extend(names.get(at).map(|name| name.to_lowercase()));
        }
        sides
    }

    /// Learns from a game against the computer on this side: what came before each of our moves.
    pub fn against(computer: Side, before: &[&str], names: &[&str], reader: &Reader) -> Self {
        let mut sides = Self { computer: Some(computer), ..Self::default() };
        let person = computer.other() as usize;
        sides.known[person].extend(names.first().map(|name| name.to_lowercase()));
        sides.likely[computer as usize].extend(names.get(1).map(|name| name.to_lowercase()));
        // It may call the person "player 1", and itself "player 2".
        let asked = before.first().and_then(|text| addressee(text, &[]));
        for [own, other] in [["player 1", "player 2"], ["player 2", "player 1"]] {
            if asked.as_deref() == Some(own) {
                sides.known[person].insert(own.to_owned());
                sides.known[computer as usize].insert(other.to_owned());
            }
        }
        sides.add_marks(reader);
        sides
    }

    fn add(&mut self, more: [Tokens; 2]) {
        for (known, more) in self.known.iter_mut().zip(more) {
            known.extend(more);
        }
    }

    fn add_marks(&mut self, reader: &Reader) {
        let is_a_name = |mark: &char| mark.is_alphabetic() || !mark.is_ascii();
        let mark =
            |side| reader.mark(side).filter(is_a_name).into_iter().map(String::from).collect();
        self.add(Side::BOTH.map(mark));
    }

    /// A line that tells of the next player would not follow the last move too.
    fn learn_echo(&mut self, before: &[&str], end: &str) {
        let Some(own) = alternating(before.iter().skip(1).map(|text| tokens_of_echo(text))) else {
            return;
        };
        if !own[(before.len() - 1) % 2].is_disjoint(&tokens_of_echo(end)) {
            self.place = Place::Echo;
            self.add(own);
        }
    }

    /// Whether its questions say whose turn it is.
    pub fn are_asked_by_name(&self) -> bool {
        matches!(self.place, Place::Question(_))
    }

    /// The side that a screen asks, if it says.
    pub fn asked(&self, text: &str) -> Option<Side> {
        let Place::Question(lines) = self.place else { return None };
        only_side(self.named_among(&tokens_before_question(text, lines)))
    }

    /// Whom it names for a move, in what it prints before it and after it.
    pub fn called(&self, before: &str, after: &str) -> Named {
        let side = match &self.place {
            Place::Question(_) => self.asked(before),
            Place::Echo => only_side(self.named_among(&tokens_of_echo(after))),
            Place::Always(name) => return Named::Always(name.clone()),
            Place::Nowhere => None,
        };
        side.map_or(Named::Nobody, Named::Side)
    }

    /// The sides that a text is known to name.
    pub fn named(&self, text: &str) -> Vec<Side> {
        self.named_among(&tokens(text))
    }

    /// The side that it should stand for, if the program numbers its players as they start.
    pub fn likely_named(&self, text: &str) -> Option<Side> {
        let tokens = tokens(text);
        let is_named = |&side: &Side| !self.likely[side as usize].is_disjoint(&tokens);
        only_side(Side::BOTH.into_iter().filter(is_named).collect())
    }

    /// What each line of a text says, and of whom. A count of the tries makes no difference.
    pub fn gist(&self, text: &str) -> Vec<(String, Vec<Side>)> {
        words::plain(text).lines().map(|line| (words::shape(line), self.named(line))).collect()
    }

    /// How many of a line's numbers are part of a name, as in "player 1".
    pub fn numbers_in_names(&self, line: &str) -> usize {
        let is_name = |token: &&String| {
            token.starts_with("player ") || self.known.iter().any(|own| own.contains(*token))
        };
        tokens(line).iter().filter(|token| token.contains(' ')).filter(is_name).count()
    }

    fn named_among(&self, tokens: &Tokens) -> Vec<Side> {
        let is_named = |&side: &Side| tokens.iter().any(|token| self.stands_for(token, side));
        Side::BOTH.into_iter().filter(is_named).collect()
    }

    fn stands_for(&self, token: &str, side: Side) -> bool {
        let own = &self.known[side as usize];
        let is_role = match self.computer {
            Some(computer) if computer == side => COMPUTER.has(token),
            Some(_) => PERSON.has(token),
            None => false,
        };
        is_role
            || own.contains(token)
            || (own.contains("X") && CROSSES.has(token))
            || (own.contains("O") && NOUGHTS.has(token))
    }
}

pub fn only_side(sides: Vec<Side>) -> Option<Side> {
    let first = *sides.first()?;
    sides.iter().all(|&side| side == first).then_some(first)
}

/// The tokens that only the first and third of these have, and those of the second and fourth.
fn alternating(tokens: impl Iterator<Item = Tokens>) -> Option<[Tokens; 2]> {
    let [first, second, third, fourth] = &tokens.take(4).collect::<Vec<_>>()[..] else {
        return None;
    };
    let own = [&(first & third) - &(second | fourth), &(second & fourth) - &(first | third)];
    own.iter().all(|own| !own.is_empty()).then_some(own)
}

/// A line's words and emoji. A number counts with the word before it, as in "player 1".
fn tokens(line: &str) -> Tokens {
    let written = words::tokens(line);
    let is_number = |at: usize| written.get(at).is_some_and(|word| word.parse::<u32>().is_ok());
    let mut tokens: Tokens =
        line.chars().filter(|&sign| words::is_emoji(sign)).map(String::from).collect();
    for (at, &word) in written.iter().enumerate() {
        let is_article =
            word == "O" && written.get(at + 1).is_some_and(|next| AFTER_ARTICLE.is_in(next));
        let is_initial = word.eq_ignore_ascii_case("j") && is_number(at + 1);
        if is_number(at) {
            let earlier = written[..at].iter().rev().map(|word| collation::folded(word));
            let noun =
                earlier.into_iter().find(|word| !words::NUMBER.has(word)).unwrap_or_default();
            tokens.insert(format!("{} {word}", if PLAYER.has(&noun) { "player" } else { &noun }));
        } else if word.chars().count() > 1 {
            tokens.insert(collation::folded(word));
        } else if !is_article && !is_initial {
            tokens.insert(word.to_owned());
        }
    }
    tokens
}

fn tokens_before_question(text: &str, lines: usize) -> Tokens {
    words::worded_lines(text).iter().rev().take(lines).flat_map(|line| tokens(line)).collect()
}

fn tokens_of_echo(text: &str) -> Tokens {
    words::worded_lines(text).first().map(|line| tokens(line)).unwrap_or_default()
}

/// The players that a line names: by the names that we typed, or else as "player 1".
fn players(line: &str, names: &[&str]) -> Vec<String> {
    let is_player = |token: &String| match names {
        [] => token.starts_with("player "),
        _ => names.iter().any(|name| name.eq_ignore_ascii_case(token)),
    };
    tokens(line).into_iter().filter(is_player).collect()
}

/// The player whom the lines nearest the question name alone.
pub fn addressee(text: &str, names: &[&str]) -> Option<String> {
    let lines = words::worded_lines(text);
    let nearest = lines.iter().rev().take(NEAREST_LINES);
    let mut named = nearest.map(|line| players(line, names)).find(|named| !named.is_empty())?;
    if named.len() == 1 { named.pop() } else { None }
}

/// The one player who is asked for every move after the first, while no other is ever named alone.
fn sole_addressee(
    before: &[&str],
    names: &[&str],
    place: &Place,
    reader: &Reader,
) -> Option<String> {
    // Where marks show the turns, only a name that we typed can be the wrong one.
    if before.len() < 4 || names.len() == 1 || (names.is_empty() && reader.layout().is_some()) {
        return None;
    }
    let asked = |text: &str| match place {
        // Where other words already tell the sides apart, a name above the prompt may be a title.
        Place::Question(_) => addressee(text.rsplit('\n').next()?, names),
        _ => addressee(text, names),
    };
    let name = asked(before[1])?;
    let names_another = |line: &str| matches!(&players(line, names)[..], [other] if *other != name);
    let is_alone =
        |text: &&str| asked(text).as_ref() == Some(&name) && !text.lines().any(names_another);
    let typed = names.iter().find(|typed| typed.eq_ignore_ascii_case(&name));
    before[1..].iter().all(is_alone).then(|| typed.map_or(name.clone(), |&typed| typed.to_owned()))
}
