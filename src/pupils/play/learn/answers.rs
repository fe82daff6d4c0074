//! The answers to a question that comes before the game: a menu, a name, a toss, a mark, a size.

use crate::pupils::play::drive::Console;
use crate::pupils::play::limits::{LITERALS, MOST_ALIKE, REFUSED};
use crate::pupils::play::observe::offers::Offers;
use crate::pupils::play::observe::{NAMES, has_same_prompt, look_alike};
use crate::pupils::python::{Dice, Outline, Run, Tried};
use crate::rules::GameKind;
use std::collections::{HashMap, HashSet};

const GRID_NUMBERS: [&str; 6] = ["3", "1", "2", "4", "5", "0"];
const STICKS_NUMBERS: [&str; 9] = ["18", "3", "1", "2", "0", "21", "20", "15", "10"];
const USUAL_WORDS: [&str; 11] = ["X", "O", "o", "n", "y", "oui", "non", "yes", "no", "pile", ""];

/// An answer worth going on with, and how far-fetched it is.
pub type Lead = (String, usize);

/// An answer, and where it leads.
type Way = (String, Run);

/// Whether this answer could be a heap.
pub fn is_large(key: &str) -> bool {
    key.parse::<u32>().is_ok_and(|number| number > 9)
}

/// How often the run has come to the question that it waits at.
pub fn visits(run: &Run) -> usize {
    let questions = run.screens.iter().filter_map(|screen| screen.question.as_ref());
    questions.filter(|question| Some(question.site) == run.site()).count()
}

/// The answers to try, the likeliest first. The first is a name.
pub fn to_try(outline: &Outline, game: GameKind, run: &Run) -> Vec<String> {
    let offers = Offers::of(&run.last_screen().text);
    let has_typed = |answer: &str| run.keys.iter().any(|key| key == answer);
    let literals = || outline.literals.iter().map(String::as_str);
    let mut answers = vec![NAMES.into_iter().find(|name| !has_typed(name)).unwrap_or(NAMES[0])];
    answers
        .extend(literals().filter(|word| offers.has(word) && word.contains(char::is_alphabetic)));
    answers.extend(offers.marks().map(String::as_str));
    match game {
        GameKind::Grid => answers.extend(GRID_NUMBERS),
        GameKind::Sticks => answers.extend(STICKS_NUMBERS),
    }
    answers.extend(USUAL_WORDS);
    answers.extend(offers.last_words().map(String::as_str));
    answers.extend(literals().take(LITERALS));
    let mut seen = HashSet::new();
    answers.retain(|answer| seen.insert(*answer));
    // The second player can't have the first one's mark.
    answers[1..].sort_by_key(|answer| answer.eq_ignore_ascii_case("x") && has_typed("X"));
    answers.into_iter().map(str::to_owned).collect()
}

/// One answer, or a few, for each thing that the program can do next.
pub fn choices(console: &mut Console, game: GameKind, dice: &Dice, run: &Run) -> Tried<Vec<Lead>> {
    let mut ways: Vec<Way> = Vec::new();
    for answer in to_try(console.outline(), game, run) {
        if !console.is_spent() {
            let next = console.answer(dice, run, &answer)?;
            ways.push((answer, next));
        }
    }
    let Some((name, by_name)) = ways.first() else { return Ok(Vec::new()) };
    let goes_on = |next: &Run| next.question().is_some() && next.question() != run.question();
    let mut own_ways: Vec<_> = ways.iter().filter(|(_, next)| goes_on(next)).collect();
    let takes_names = goes_on(by_name) && !refuses_name(console, dice, by_name, &own_ways)?;
    let is_hinted = hints(console.outline(), run);
    own_ways.retain(|(answer, next)| {
        let goes_elsewhere = next.site() != by_name.site();
        if takes_names {
            is_hinted(answer) && (goes_elsewhere || !look_alike(next, by_name))
        } else {
            goes_elsewhere
        }
    });
    if game == GameKind::Sticks {
        narrow_to_heaps(run, &ways, &mut own_ways);
    }
    let mut choices = Vec::new();
    if by_name.question().is_some() {
        let is_free = takes_names || own_ways.is_empty();
        choices.push((name.clone(), if is_free { 0 } else { REFUSED }));
    }
    choices.extend(few_of_each(run, &own_ways, usize::from(takes_names)));
    if takes_names {
        // What it does with an answer may show only later: a mark, a level, a number.
        let mut others: Vec<_> = ways.iter().map(|(answer, _)| answer).collect();
        others.retain(|answer| choices.iter().all(|(chosen, _)| chosen != *answer));
        let hinted = others.iter().filter(|answer| is_hinted(answer)).take(MOST_ALIKE);
        choices.extend(hinted.map(|&answer| (answer.clone(), 2)));
        let number = others.iter().find(|answer| answer.parse::<u8>().is_ok());
        choices.extend(number.map(|&number| (number.clone(), REFUSED)));
    }
    Ok(choices)
}

/// Tells whether the screen offers an answer, and the code has it too.
fn hints<'a>(outline: &'a Outline, run: &Run) -> impl Fn(&str) -> bool + use<'a> {
    let offers = Offers::of(&run.last_screen().text);
    let offered: Vec<_> = outline.literals.iter().filter(|literal| offers.has(literal)).collect();
    // "Player 1" offers no choice, and "1 or 2" does.
    move |answer| offered.len() > 1 && offered.iter().any(|word| word.eq_ignore_ascii_case(answer))
}

/// Whether the question after a name starts over, or only asks again from another line. There a
/// second name stays, and an answer that was right the first time goes where it went then.
fn refuses_name(console: &mut Console, dice: &Dice, by_name: &Run, ways: &[&Way]) -> Tried<bool> {
    if visits(by_name) > 1 && ways.iter().any(|(_, next)| visits(next) == 1) {
        return Ok(true);
    }
    let Some((answer, direct)) = ways.iter().find(|(_, next)| next.site() != by_name.site()) else {
        return Ok(false);
    };
    let corrected = console.answer(dice, by_name, answer)?;
    let insisting = console.answer(dice, by_name, NAMES[3])?;
    Ok(corrected.site() == direct.site() && insisting.site() == by_name.site())
}

/// A question that refuses our usual heap and takes another is about the heap. After a heap, a
/// second large number would be a largest take that nobody plays with.
fn narrow_to_heaps(run: &Run, all: &[Way], ways: &mut Vec<&Way>) {
    let is_refusal_of_usual =
        |(answer, next): &Way| answer == STICKS_NUMBERS[0] && next.question() == run.question();
    if run.keys.iter().any(|key| is_large(key)) && ways.iter().any(|(answer, _)| answer == "3") {
        ways.retain(|(answer, _)| !is_large(answer));
    } else if all.iter().any(is_refusal_of_usual)
        && let Some(&heap) = ways.iter().find(|(answer, _)| is_large(answer))
    {
        *ways = vec![heap];
    }
}

/// The first few answers that lead to each next question, from `least_cost` up.
fn few_of_each(run: &Run, ways: &[&Way], least_cost: usize) -> Vec<Lead> {
    let mut choices = Vec::new();
    let mut by_site = HashMap::<_, Vec<&String>>::new();
    for (answer, next) in ways {
        let earlier = by_site.entry(next.site()).or_default();
        let is_new = earlier.iter().all(|other| !other.eq_ignore_ascii_case(answer));
        if is_new && earlier.len() < MOST_ALIKE {
            let cost =
                if has_same_prompt(run, next) { REFUSED } else { least_cost + earlier.len() };
            choices.push((answer.clone(), cost));
            earlier.push(answer);
        }
    }
    choices
}
