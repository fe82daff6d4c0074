//! Learns how to play a program whose position can't be read, from what it accepts and where it
//! stops. Most of these are broken, and their games then show how.

use super::sticks::{self, Heap};
use super::takes::{Taker, Trial};
use crate::pupils::assignment;
use crate::pupils::play::dialect::{Dialect, Manner, Moves};
use crate::pupils::play::drive::Console;
use crate::pupils::play::limits::{FIRST_TAKES, LARGEST_TAKE, LONGEST_GAME, SMALLEST_HEAP};
use crate::pupils::play::notation::Notation;
use crate::pupils::play::observe::{self, Reaction, Reader};
use crate::pupils::python::{Question, Run, Tried};
use crate::rules::{Game, GameKind, SticksRules, Variant};
use std::collections::HashSet;

/// By the numbers of a notation: the first player fills the first line, the last one, or none.
const FIRST_LINE: [usize; 5] = [0, 3, 1, 4, 2];
const LAST_LINE: [usize; 5] = [8, 5, 7, 3, 6];
const NO_LINE: [usize; 5] = [0, 3, 1, 4, 8];

/// `is_trusted` says that the assignment's own function asks, and is right.
pub fn grid(console: &mut Console, opening: &Run, is_trusted: bool) -> Tried<Option<Dialect>> {
    // Its grid may be in a plot.
    if console.outline().imports.iter().any(|name| name.starts_with("matplotlib")) {
        return Ok(None);
    }
    let notations = if is_trusted {
        vec![Notation::of_assignment()]
    } else {
        Notation::all(3, console.outline(), &opening.last_screen().text)
    };
    console.find(notations, |console, notation| {
        let is_the_game = lines_end_games(console, opening, &notation)?
            || is_broken_grid(console, opening, &notation, is_trusted)?;
        if !is_the_game {
            return Ok(None);
        }
        let questions =
            move_questions(&mark(console, opening, &notation, &NO_LINE)?, opening, &notation);
        let moves = Moves::Cells { notation, numbers: (0..9).collect() };
        let game = Game::new(Variant::CLASSIC.into());
        let dialect = Dialect::new(console.dice_of(opening), opening, game, moves, Reader::Blind);
        Ok(Some(Dialect { questions, ..dialect }))
    })
}

fn mark(console: &mut Console, opening: &Run, notation: &Notation, cells: &[usize]) -> Tried<Run> {
    let keys: Vec<_> = cells.iter().flat_map(|&cell| notation.keys(cell)).collect();
    console.run_on(&console.dice_of(opening), opening, &keys)
}

/// The first question, and those of the next moves if it comes back among them.
fn move_questions(run: &Run, opening: &Run, notation: &Notation) -> Vec<Question> {
    let screens = run.screens.iter().skip(opening.keys.len()).step_by(notation.keys(0).len());
    let mut questions: Vec<_> =
        screens.take(3).filter_map(|screen| screen.question.clone()).collect();
    if !matches!(&questions[..], [first, _, third] if observe::is_same_question(first, third)) {
        questions.truncate(1);
    }
    questions
}

/// Whether a line ends the game, and the same number of other cells doesn't.
fn lines_end_games(console: &mut Console, opening: &Run, notation: &Notation) -> Tried<bool> {
    for (cells, should_end) in [(FIRST_LINE, true), (LAST_LINE, true), (NO_LINE, false)] {
        let run = mark(console, opening, notation, &cells)?;
        let has_taken_all =
            run.keys.len() == opening.keys.len() + cells.len() * notation.keys(0).len();
        let asking = move_questions(&run, opening, notation);
        let goes_on =
            run.question().is_some_and(|asked| asking.iter().any(|known| known.line == asked.line));
        if !has_taken_all || run.crash().is_some() || goes_on == should_end {
            return Ok(false);
        }
    }
    Ok(true)
}

/// Whether it tells these nine answers from all around them, and then stops, or shows the same
/// for different cells.
fn is_broken_grid(
    console: &mut Console,
    opening: &Run,
    notation: &Notation,
    is_trusted: bool,
) -> Tried<bool> {
    let dice = console.dice_of(opening);
    let centre = mark(console, opening, notation, &[4])?;
    let reaction = Reaction::of(&centre);
    if !is_trusted {
        let letters = notation.typos(4).into_iter().take(1);
        for keys in notation.past_the_grid(4).into_iter().chain(letters) {
            if Reaction::of(&console.run_on(&dice, opening, &keys)?) == reaction {
                return Ok(false);
            }
        }
    }
    let mut looks = HashSet::new();
    for cell in 0..9 {
        if console.is_spent() {
            return Ok(false);
        }
        let run = mark(console, opening, notation, &[cell])?;
        if Reaction::of(&run) != reaction && !is_trusted {
            return Ok(false);
        }
        looks.insert(observe::look(&run.last_screen().text));
    }
    // A computer that replies unseen would spoil our games.
    let may_have_replied = centre.draws().len() > opening.draws().len();
    Ok(centre.question().is_none() || (looks.len() <= 3 && !may_have_replied))
}

/// `is_trusted` says that the assignment's own function asks, and is right.
pub fn sticks(console: &mut Console, opening: &Run, is_trusted: bool) -> Tried<Option<Dialect>> {
    let taker = &mut Taker { console, opening, manner: &Manner::default() };
    let ones = &taker.play_out(&[], 1)?;
    let twos = &taker.play_out(&[], 2)?;
    let threes = &taker.play_out(&[], 3)?;
    let length = ones.length(None);
    // With an odd heap, the last two is refused for ever.
    let is_half = twos.length(None).abs_diff(length / 2) <= 1
        || (length % 2 == 1 && twos.length(None) > LONGEST_GAME);
    if ones.goes_round() && (SMALLEST_HEAP as usize..LONGEST_GAME).contains(&length) && is_half {
        let heap = Heap::unseen(sticks::likeliest_heap(taker, length, &[])?);
        return sticks::with_own_takes(taker, ones, &heap);
    }
    let trials = [ones, twos, threes];
    if !trials.into_iter().all(never_ends) && !stop_alike(trials) {
        return Ok(None);
    }
    let refuses_more =
        Reaction::of(&taker.play(&[LARGEST_TAKE])?.run) != Reaction::of(&taker.play(&[1])?.run);
    // A crash on any answer may come from a way to type a take that we don't know.
    let crashes_at_once = ones.texts.len() == 2 && ones.run.crash().is_some();
    if crashes_at_once && !refuses_more && !is_trusted {
        return Ok(None);
    }
    let alternates = ones.after(1) != ones.after(2) && ones.after(1) == ones.after(3);
    let has_signs = assignment::signs_of(GameKind::Sticks, taker.console.source()) > 0;
    let offers_takes = taker.offered()?.is_some();
    // Any one of these could hold for a question of another kind.
    let clues = [refuses_more, alternates, has_signs, offers_takes];
    if !is_trusted && clues.iter().filter(|&&holds| holds).count() < 2 {
        return Ok(None);
    }
    let usual = SticksRules::default();
    let is_refused = never_ends(ones)
        && !(refuses_more || alternates || is_trusted)
        && observe::look_alike(&ones.run, &taker.play(&[0])?.run);
    let moves = Moves::Takes {
        allowed: (1..=usual.max_take()).collect(),
        refused: is_refused.then_some(1),
    };
    let mut dialect = sticks::dialect(taker, ones, &Heap::unseen(usual.count().into()), moves);
    if let Some(dialect) = dialect.as_mut().filter(|_| !ones.goes_round()) {
        dialect.questions.truncate(1);
    }
    Ok(dialect)
}

/// Whether it asks for takes for ever, and never says anything new, as an ending would be.
fn never_ends(trial: &Trial) -> bool {
    let (early, late) = trial.texts.split_at(trial.texts.len().min(2 * FIRST_TAKES));
    let lines = |texts: &[String]| -> HashSet<String> {
        texts.iter().flat_map(|text| text.lines()).map(observe::shape).collect()
    };
    trial.goes_round() && trial.length(None) > LONGEST_GAME && lines(late).is_subset(&lines(early))
}

/// Whether all stop within their first takes, in the same way, having asked for nothing else.
fn stop_alike(trials: [&Trial; 3]) -> bool {
    let [first, ..] = trials;
    let asks_the_same = |question: &Question| {
        observe::is_same_question(&first.questions[0], question)
            || observe::is_worded_alike(&first.questions[0], question)
    };
    let takes = |trial: &Trial| {
        trial.questions.iter().take_while(|question| asks_the_same(question)).count()
    };
    let has_stopped = |trial: &Trial| {
        let taken = takes(trial);
        taken == trial.questions.len()
            || observe::tells_result(trial.after(taken), &[trial.after(0)])
    };
    let stops_alike = |trial: &&Trial| takes(trial) == takes(first) && has_stopped(trial);
    !first.questions.is_empty() && takes(first) < FIRST_TAKES && trials.iter().all(stops_alike)
}
