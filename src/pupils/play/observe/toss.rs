//! Reads a toss, from the screens that each way for it to fall has given.

use super::sides::{Sides, addressee};
use super::words::{self, FACES, LOSE, STARTS, Sense, TWISTS};
use crate::pupils::python::Run;
use std::collections::HashSet;

#[derive(Clone, Debug)]
pub struct SeenToss {
    /// Whether the screens show a toss, and not only who is asked first.
    pub is_shown: bool,
    /// Whether a face was asked for.
    pub is_called: bool,
    pub throws: Vec<Throw>,
}

impl SeenToss {
    pub fn has_several_starters(&self) -> bool {
        self.throws.iter().any(|throw| throw.starter != self.throws[0].starter)
    }
}

#[derive(Clone, Debug)]
pub struct Throw {
    /// Who is asked for the first move, if it says.
    pub starter: Option<String>,
    pub chosen: Chosen,
}

/// Whom the toss has chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Chosen {
    Starter,
    Other,
    /// The other player, if it is the first who called the face. Nothing says who did.
    LikelyOther,
    /// Nothing tells but who starts.
    Unsaid,
}

/// Each of `runs` waits for the first move, after the same keys.
pub fn read_toss(runs: &[Run], names: &[&str], sides: &Sides) -> SeenToss {
    let all: Vec<_> = runs.iter().map(|run| words::worded_lines(&run.text())).collect();
    let by_chance = |lines: &Vec<String>| -> Vec<String> {
        let varies = |line: &&String| all.iter().any(|other| !other.contains(line));
        lines.iter().filter(varies).cloned().collect()
    };
    let drawn: Vec<_> = all.iter().map(by_chance).collect();
    let throws = runs.iter().zip(&drawn).map(|(run, lines)| read_throw(run, lines, names, sides));
    let is_called = runs.iter().any(|run| run.keys.iter().any(|key| FACES.is_in(key)));
    SeenToss { is_shown: shows_toss(&drawn.concat(), names), is_called, throws: throws.collect() }
}

/// Chance may choose no more than the words in which the same player is asked.
fn shows_toss(drawn: &[String], names: &[&str]) -> bool {
    let named: HashSet<_> = drawn.iter().filter_map(|line| addressee(line, names)).collect();
    let says = |sense| drawn.iter().any(|line| words::sense(line) == Some(sense));
    named.len() > 1
        || (!named.is_empty() && says(Sense::Wins) && says(Sense::Loses))
        || drawn.iter().any(|line| FACES.is_in(line))
}

/// `drawn` has the lines of this run that some other lacks.
fn read_throw(run: &Run, drawn: &[String], names: &[&str], sides: &Sides) -> Throw {
    let text = &run.last_screen().text;
    let by_side = || sides.asked(text).map(|side| side.letter().to_owned());
    let starter = addressee(text, names).or_else(by_side).filter(|_| sides.are_asked_by_name());
    let chooses = |line: &&String| {
        let says_who_starts = STARTS.is_in(line) && !LOSE.is_in(line) && !TWISTS.is_in(line);
        says_who_starts || words::sense(line) == Some(Sense::Wins)
    };
    let announced =
        drawn.iter().filter(chooses).filter_map(|line| addressee(line, names)).next_back();
    let chosen = match announced {
        Some(_) if announced == starter => Chosen::Starter,
        Some(_) => Chosen::Other,
        None => by_coin(run, drawn, names, starter.as_deref()).unwrap_or(Chosen::Unsaid),
    };
    Throw { starter, chosen }
}

/// Whoever called the face that the coin shows should start.
fn by_coin(run: &Run, drawn: &[String], names: &[&str], starter: Option<&str>) -> Option<Chosen> {
    let at = run.keys.iter().position(|key| FACES.is_in(key))?;
    let mut shown: Vec<_> = drawn.iter().flat_map(|line| words::words(line)).collect();
    shown.retain(|word| FACES.has(word));
    shown.dedup();
    let [face] = &shown[..] else { return None };
    let is_call_right = face.eq_ignore_ascii_case(&run.keys[at]);
    let asked = addressee(&run.screens[at].question.as_ref()?.prompt, names);
    let caller = asked.clone().or(names.first().map(|name| name.to_lowercase()));
    Some(match asked {
        _ if is_call_right == (starter == caller.as_deref()) => Chosen::Starter,
        Some(_) => Chosen::Other,
        None => Chosen::LikelyOther,
    })
}
