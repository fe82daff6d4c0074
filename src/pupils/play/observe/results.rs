//! Reads how games end.
//!
//! The result is what a program prints at the end, and never before. Comparing games shows which
//! lines those are. Words are needed to tell "wins" from "loses", and a draw from a goodbye.

use super::screens::shape;
use super::sides::{Sides, only_side};
use super::words::{
    self, AGAINST, AWARDS, BEATS, CHEERS, DRAW, LAST, NOBODY, PASSIVE, PITY, Sense, TWISTS, WIN,
};
use crate::rules::{Outcome, Side};
use std::collections::HashSet;

/// What the end of a game says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Claim {
    Winner(Side),
    /// It says "won" or "lost", and we had to guess of whom. That can confirm, and never blame.
    LikelyWinner(Side),
    Draw,
    Nothing,
    Unread,
}

impl Claim {
    /// Whom it gives the game to, surely or not.
    pub fn winner(self) -> Option<Side> {
        match self {
            Self::Winner(side) | Self::LikelyWinner(side) => Some(side),
            _ => None,
        }
    }
}

/// The end of a game that the rules have ended.
pub struct Finale<'a> {
    pub outcome: Outcome,
    /// Whom a sentence with no name speaks to: whoever typed the last move.
    pub listener: Side,
    /// What came before each of our moves, and after the last.
    pub before: Vec<&'a str>,
    pub text: &'a str,
    /// Whether that text ends on a question.
    pub asks: bool,
}

/// An ending, and the lines of it that no game has before its end.
struct Told<'a> {
    ending: &'a Finale<'a>,
    lines: Vec<String>,
}

impl Told<'_> {
    /// Its lines without their numbers, which may count the moves.
    fn wording(&self) -> HashSet<String> {
        self.lines.iter().map(|line| without_numbers(line)).collect()
    }

    fn is_draw(&self) -> bool {
        self.ending.outcome == Outcome::Draw
    }
}

/// Each ending's claim, and its words. `ordinary` is all that was printed before the end of a game.
pub fn read_results(
    endings: &[Finale],
    ordinary: &HashSet<&str>,
    sides: &Sides,
) -> Vec<(Claim, String)> {
    let lines: HashSet<_> = ordinary.iter().flat_map(|text| words::worded_lines(text)).collect();
    let ordinary: HashSet<_> = lines.iter().map(|line| without_numbers(line)).collect();
    let tell = |ending| {
        let mut lines = result_lines(ending, endings);
        lines.retain(|line| !ordinary.contains(&without_numbers(line)));
        Told { ending, lines }
    };
    let all: Vec<_> = endings.iter().map(tell).collect();
    let drawn = wording_of_draws(&all);
    let read =
        |told: &Told| (claim(told, &all, &drawn, sides), words::quote(&told.lines.join("\n")));
    all.iter().map(read).collect()
}

/// Whether this text has a line of its own that says how a game has ended.
pub fn tells_result(text: &str, before: &[&str]) -> bool {
    let is_new = |line: &&str| before.iter().all(|earlier| !shape(earlier).contains(&shape(line)));
    text.lines().filter(is_new).any(|line| words::sense(line).is_some() || DRAW.is_in(line))
}

/// The worded lines of its end, less a last question that follows every game.
fn result_lines(ending: &Finale, all: &[Finale]) -> Vec<String> {
    let mut lines = words::worded_lines(ending.text);
    let prompt = |ending: &Finale| ending.text.trim_end().rsplit('\n').next().map(words::plain);
    let is_usual = all.iter().all(|other| other.asks && prompt(other) == prompt(ending));
    lines.pop_if(|last| is_usual && words::sense(last).is_none());
    lines
}

fn without_numbers(line: &str) -> String {
    let words = words::words(line).into_iter().filter(|word| word.parse::<u32>().is_err());
    words.collect::<Vec<_>>().join(" ")
}

/// The lines that tell a draw, in any language: every draw has them, and the quickest wins don't.
fn wording_of_draws(all: &[Told]) -> HashSet<String> {
    let quickest = |side| {
        let wins = all.iter().filter(|told| told.ending.outcome == Outcome::Won(side));
        wins.min_by_key(|told| told.ending.before.len())
    };
    let wins: Vec<_> = Side::BOTH.into_iter().filter_map(quickest).map(Told::wording).collect();
    let draws = all.iter().filter(|told| told.is_draw()).map(Told::wording);
    let mut drawn = draws.reduce(|one, other| &one & &other).unwrap_or_default();
    drawn.retain(|line| !wins.is_empty() && wins.iter().all(|won| !won.contains(line)));
    drawn.retain(|line| words::sense(line).is_none());
    drawn
}

fn claim(told: &Told, all: &[Told], drawn: &HashSet<String>, sides: &Sides) -> Claim {
    // A score has the same words and names after every game.
    let is_score = |line: &&String| {
        let gist = |line: &String| (without_numbers(line), sides.named(line));
        let has_it = |other: &Told| other.lines.iter().any(|own| gist(own) == gist(line));
        words::digits(line).len() > sides.numbers_in_names(line) && all.iter().all(has_it)
    };
    let lines: Vec<_> = told.lines.iter().filter(|line| !is_score(line)).collect();
    if lines.iter().any(|line| DRAW.is_in(line)) {
        return Claim::Draw;
    }
    let statements: Vec<_> = lines.iter().flat_map(|line| statements(line, sides)).collect();
    let sure: Vec<_> = statements.iter().filter_map(Statement::winner).collect();
    if !sure.is_empty() {
        return only_side(sure).map_or(Claim::Unread, Claim::Winner);
    }
    if !told.wording().is_disjoint(drawn) {
        // They are wrong after a win. After a draw, they may say no more than "the end".
        let is_plain = lines.iter().any(|line| NOBODY.is_in(line) && WIN.is_in(line));
        return if told.is_draw() && !is_plain { Claim::Unread } else { Claim::Draw };
    }
    let is_like = |other: &&Told| other.lines == told.lines;
    let outcomes: HashSet<_> =
        all.iter().filter(is_like).map(|other| other.ending.outcome).collect();
    let is_for_any_end = outcomes.contains(&Outcome::Draw) && outcomes.len() > 1;
    let is_in_all = |line: &String| all.iter().all(|other| other.lines.contains(line));
    let says_less = all.iter().any(|other| other.lines.len() > told.lines.len());
    let is_only_a_goodbye = says_less && told.lines.iter().all(is_in_all);
    let plainest = statements.iter().min_by_key(|statement| statement.is_hint);
    match plainest.and_then(|statement| guess_winner(statement, told, all, sides)) {
        // These are the words of a win.
        Some(side) if told.is_draw() && is_for_any_end => Claim::Winner(side),
        Some(side) => Claim::LikelyWinner(side),
        None if !statements.is_empty() || has_other_news(told, all) => Claim::Unread,
        None if told.lines.is_empty() || is_for_any_end || is_only_a_goodbye => Claim::Nothing,
        None => Claim::Unread,
    }
}

/// Whom a statement without a sure name gives the game to.
fn guess_winner(statement: &Statement, told: &Told, all: &[Told], sides: &Sides) -> Option<Side> {
    let text = told.lines.join("\n");
    let named = statement.subject.or_else(|| sides.likely_named(&text));
    // Words that change with the winner name somebody, and so don't speak to whoever has just played.
    let is_reworded =
        |line: &String| *line != statement.line && words::sense(line) == Some(statement.sense);
    let subject = match (named, sides.computer) {
        (Some(side), _) => side,
        (None, None) if all.iter().flat_map(|other| &other.lines).any(is_reworded) => return None,
        (None, None) => only_side(sides.named(&text)).unwrap_or(told.ending.listener),
        (None, Some(_)) => told.ending.listener,
    };
    Some(statement.sense.winner(subject))
}

/// Whether it may tell its result in a way that we can't read: by a drawing, by a score, or by
/// words that are there after every move.
fn has_other_news(told: &Told, all: &[Told]) -> bool {
    let Finale { before, text, .. } = told.ending;
    let drawing = words::wordless_lines(text);
    let earlier: Vec<_> = before.iter().map(|text| words::wordless_lines(text)).collect();
    let is_taller = earlier.iter().rev().take(2).all(|lines| drawing.len() > lines.len());
    let signs = earlier.concat().concat();
    let has_new_sign = drawing.concat().chars().any(|sign| !signs.contains(sign));
    // In sticks, which has no draw, a line whose numbers alone are new gives the heap.
    let is_new =
        |line: &String| before.iter().all(|text| !words::worded_lines(text).contains(line));
    let has_score = all.iter().any(Told::is_draw)
        && words::worded_lines(text)
            .iter()
            .any(|line| is_new(line) && !words::digits(line).is_empty());
    is_taller || has_new_sign || has_score || (told.is_draw() && DRAW.is_in(text))
}

/// A clause that says "won" or "lost".
struct Statement {
    line: String,
    sense: Sense,
    subject: Option<Side>,
    /// Whether it only suggests its sense, as "sorry" does.
    is_hint: bool,
}

impl Statement {
    /// `None` unless it leaves no doubt.
    fn winner(&self) -> Option<Side> {
        self.subject.filter(|_| !self.is_hint).map(|subject| self.sense.winner(subject))
    }
}

fn statements(line: &str, sides: &Sides) -> Vec<Statement> {
    let mut statements = Vec::new();
    let joined = line.replace(" et ", ";").replace(" and ", ";");
    for sentence in joined.split(['.', '!', ';', '\t']) {
        // "Ann, you lose" speaks to Ann, and "You lose, the computer took it" not to the computer.
        let spoken_to =
            only_side(sides.named(sentence)).filter(|&side| Some(side) != sides.computer);
        let has_verb = sentence.split(',').any(|clause| words::sense(clause).is_some());
        for whole in sentence.split(',') {
            let victor = BEATS.before(whole).filter(|before| !PASSIVE.is_in(before));
            let clause = victor.or(AGAINST.before(whole)).unwrap_or(whole);
            let subject = match sides.named(clause)[..] {
                [] if statements.is_empty() => spoken_to,
                [side] => Some(side),
                [] => None,
                _ => continue,
            };
            let (sense, is_hint) = match words::sense(clause) {
                Some(sense) => (sense, false),
                None if has_verb || TWISTS.is_in(clause) => continue,
                None if victor.is_some() || AWARDS.is_in(clause) => (Sense::Wins, true),
                None if CHEERS.is_in(clause) => (Sense::Wins, subject == sides.computer),
                None if PITY.is_in(clause) || LAST.is_in(clause) => (Sense::Loses, true),
                None => continue,
            };
            statements.push(Statement { line: line.to_owned(), sense, subject, is_hint });
        }
    }
    statements
}
