//! The functions of the tic-tac-toe guide, each from its smallest example up.

use super::probe::{NAMES, Probe, Returned, Stop, Tested, fair};
use crate::pupils::play::notation::Notation;
use crate::pupils::play::observe::board::Layout;
use crate::pupils::play::observe::words;
use crate::pupils::python::{Accident, Call, RunEnd, cells};
use crate::pupils::verdict::{Example, Problem, Reason, Remark, Sighting, Verdict};
use crate::rules::{Cell, Grid, Outcome, Side, Variant};
use serde_json::{Value as Json, json};
use std::collections::HashSet;

const GRID: Variant = Variant::CLASSIC;
/// The guide's words for a coin come first.
const FACES: [[&str; 2]; 3] = [["pile", "face"], ["p", "f"], ["heads", "tails"]];
/// How many quick calls may go wrong, and then right when they are made alone.
const MOST_FALSE_ALARMS: usize = 20;

fn with_marks(marks: impl IntoIterator<Item = (Cell, Side)>) -> Grid {
    Grid::sketch(GRID, marks.into_iter())
}

/// A grid from one sign for each cell, such as `X...O....`.
fn drawn(signs: &str) -> Grid {
    let side = |sign| Side::BOTH.into_iter().find(|side| side.letter().starts_with(sign));
    with_marks(GRID.cells().zip(signs.chars()).filter_map(|(cell, sign)| Some((cell, side(sign)?))))
}

impl Probe<'_> {
    fn grid(&self, grid: &Grid) -> Json {
        cells(grid, &self.setup.conventions.empty)
    }
}

/// The two names that it returned, in lower case, since tidying them does no harm.
fn names_of(call: &Returned) -> Vec<String> {
    let names = call.value.data.as_array().into_iter().flatten();
    names.map(|name| name.as_str().unwrap_or_default().to_lowercase()).collect()
}

/// Which name comes first. It must have returned both.
fn first_of_both(call: &Returned) -> Tested<usize> {
    match names_of(call).as_slice() {
        [one, other] if one == "ann" && other == "tom" => Ok(0),
        [one, other] if one == "tom" && other == "ann" => Ok(1),
        _ => Err(call.wrong("('Ann', 'Tom')")),
    }
}

pub fn creation_joueur(probe: &mut Probe) -> Tested {
    let call = probe.call_typing(&[], &NAMES)?;
    first_of_both(&call)?;
    call.has_asked_all()
}

pub fn toss(probe: &mut Probe) -> Tested {
    let names = NAMES.map(|name| json!(name));
    let mut faces = FACES[0];
    for pair in FACES {
        if probe.program.call(&probe.prepare(&names, &pair[..1]))?.ending != RunEnd::Waiting {
            faces = pair;
            break;
        }
    }
    for (face, other) in [(faces[0], faces[1]), (faces[1], faces[0])] {
        let call = probe.prepare(&names, &[face]);
        first_of_both(&probe.make(call.clone())?)?;
        let (outcomes, tolerance) = probe.over_all_draws(&call)?;
        let firsts = outcomes.iter().map(first_of_both).collect::<Tested<Vec<_>>>()?;
        fair(&outcomes, tolerance, NAMES[0], |outcome| names_of(outcome)[0] == "ann")?;
        let won_by =
            |player| &outcomes[firsts.iter().position(|&first| first == player).unwrap_or(0)];
        outcomes[0].has_asked_all()?;
        counts_down(&outcomes[0])?;
        shows_the_coin([won_by(0), won_by(1)], face, other)?;
        for refused in [&["oui"][..], &["oui", "non"]] {
            probe.call_typing(&names, &[refused, &[face]].concat())?.has_asked_all()?;
        }
    }
    Ok(())
}

fn counts_down(call: &Returned) -> Tested {
    let mut numbers = words::numbers(&call.printed()).into_iter();
    let sleeps: u32 = call.run.screens.iter().map(|screen| screen.sleeps).sum();
    if ![3, 2, 1].iter().all(|wanted| numbers.any(|number| number == *wanted)) {
        let is_in_other_words = sleeps > 1
            && words::digits(&call.printed()).is_empty()
            && call.run.last_screen().text.lines().count() > 3;
        return Err(if is_in_other_words { call.doubt() } else { call.not_shown("3, 2, 1") });
    }
    if sleeps == 0 {
        return Err(call.fail(Problem::Hasty));
    }
    call.prints_no_none()
}

/// `won_by` has a toss that each player has won, after the call `face`.
fn shows_the_coin(won_by: [&Returned; 2], face: &str, other: &str) -> Tested {
    if won_by[0].printed() == won_by[1].printed() {
        return Err(Verdict::failed(Problem::CoinNotShown, &won_by[0].call).into());
    }
    let question = &won_by[0].run.screens[0].text;
    let is_named =
        NAMES.map(|name| words::mentions(question.lines().last().unwrap_or_default(), name) > 0);
    let caller = usize::from(is_named == [false, true]);
    let count = |winner: usize, word| words::mentions(&won_by[winner].printed(), word);
    let is_upside_down = count(caller, face) < count(1 - caller, face)
        && count(caller, other) > count(1 - caller, other);
    let lost_with_right_call = won_by[1 - caller];
    match is_named {
        _ if !is_upside_down => Ok(()),
        [true, true] => Err(lost_with_right_call.doubt()),
        _ => Err(lost_with_right_call.wrong(format!(
            "('{}', '{}')",
            NAMES[caller],
            NAMES[1 - caller]
        ))),
    }
}

pub fn affichage(probe: &mut Probe) -> Tested {
    let empty = probe.call(&[probe.grid(&Grid::new(GRID))])?;
    empty.prints_no_none()?;
    let mut calls = Vec::new();
    for cell in GRID.cells() {
        let call = probe.call(&[probe.grid(&with_marks([(cell, Side::First)]))])?;
        if call.printed() == empty.printed() {
            return Err(call.not_shown(format!("{cell} = X")));
        }
        calls.push(call);
    }
    let printed: Vec<_> = calls.iter().map(Returned::printed).collect();
    let Some(learned) = Layout::learn(&printed, GRID.size().into()).into_iter().next() else {
        let marks = |text: &str| words::mentions(text, "X");
        let extra = |call: &&Returned| marks(&call.printed()) > marks(&empty.printed()) + 1;
        return Err(calls
            .iter()
            .find(extra)
            .map_or_else(|| calls[0].doubt(), |call| call.not_shown("X × 1")));
    };
    for ((place, cell), call) in GRID.cells().enumerate().zip(&calls) {
        if learned.marked[place] != Some(place) {
            return Err(call.not_shown(format!("{cell} = X")));
        }
    }
    if !empty.printed().lines().any(|line| words::digits(line) == [0, 1, 2] || line.trim() == "012")
    {
        let expected = "0 1 2".to_owned();
        let has_more = |line: &&str| words::digits(line).starts_with(&[0, 1, 2]);
        return Err(match empty.printed().lines().find(has_more) {
            Some(line) => empty.fail(Problem::Excess { printed: words::quote(line), expected }),
            None => empty.not_shown(expected),
        });
    }
    for (row, letter) in ["A", "B", "C"].into_iter().enumerate() {
        if words::mentions(&learned.layout.row_label(row), letter) == 0 {
            return Err(empty.not_shown("A, B, C"));
        }
    }
    for signs in ["XO...X.O.", "OXXXOOXOX"] {
        shows_both_marks(probe, &learned.layout, signs)?;
    }
    Ok(())
}

fn shows_both_marks(probe: &mut Probe, layout: &Layout, signs: &str) -> Tested {
    let call = probe.call(&[probe.grid(&drawn(signs))])?;
    let Some(shown) = layout.read(&call.printed()).pop() else { return Err(call.doubt()) };
    let as_sign = |shown: &Option<char>| match shown {
        None => '.',
        Some(mark) if *mark == layout.marks[0] => 'X',
        Some(_) => 'O',
    };
    if !shown.iter().map(as_sign).eq(signs.chars()) {
        return Err(call.not_shown(Call::literal(&call.call.arguments[0])));
    }
    Ok(())
}

pub fn choisir(probe: &mut Probe) -> Tested {
    let names: Vec<_> = GRID.cells().map(|cell| cell.to_string()).collect();
    let by_name = chooses_by_name(probe, &names);
    if is_refused(&by_name) && has_own_notation(probe, &names)? {
        return Err(Verdict::unclear(Reason::OwnNotation, Example::None).into());
    }
    by_name
}

/// Whether a call asked again or raised. After a hang, further calls would each take as long.
fn is_refused(step: &Tested) -> bool {
    let Err(Stop::Verdict(Verdict::Failed(failure))) = step else { return false };
    matches!(failure.problem, Problem::Accident(Accident::Asks { .. } | Accident::Raised { .. }))
}

/// Whether typing in some other way, such as a row and then a column, gives each cell's name.
fn has_own_notation(probe: &mut Probe, names: &[String]) -> Tested<bool> {
    // The assignment's own notation is among those below, and excuses nothing.
    let by_name = Notation::of_assignment();
    if gives_each_name(probe, &by_name, names)? {
        return Ok(false);
    }
    for notation in Notation::all(GRID.size().into(), probe.program.outline(), "") {
        if gives_each_name(probe, &notation, names)? {
            return Ok(true);
        }
    }
    Ok(false)
}

fn gives_each_name(probe: &mut Probe, notation: &Notation, names: &[String]) -> Tested<bool> {
    let arguments = [json!(NAMES[0]), probe.grid(&Grid::new(GRID))];
    let mut given = HashSet::new();
    for number in 0..names.len() {
        let call = Call { keys: notation.keys(number), ..probe.prepare(&arguments, &[]) };
        let RunEnd::Returned(value) = probe.program.call(&call)?.ending else { return Ok(false) };
        let name = names.iter().find(|name| value.data == **name);
        if !name.is_some_and(|name| given.insert(name)) {
            return Ok(false);
        }
    }
    Ok(true)
}

fn chooses_by_name(probe: &mut Probe, names: &[String]) -> Tested {
    let mut chooses = |grid: Grid, refused: &[&str], cell: &str| {
        let keys = [refused, &[cell]].concat();
        probe.call_typing(&[json!(NAMES[0]), probe.grid(&grid)], &keys)?.gives(&json!(cell))
    };
    for name in names {
        chooses(Grid::new(GRID), &[], name)?;
    }
    for refused in [&["A3"][..], &["D1"], &["A11"], &["1A"], &[""], &["A"], &["D1", "A3"]] {
        chooses(Grid::new(GRID), refused, "B1")?;
    }
    for side in Side::BOTH {
        for (place, cell) in GRID.cells().enumerate() {
            let free = &names[(place + names.len() - 1) % names.len()];
            chooses(with_marks([(cell, side)]), &[&names[place]], free)?;
        }
    }
    Ok(())
}

pub fn positionner(probe: &mut Probe) -> Tested {
    probe.may_change_arguments = true;
    for grid in [Grid::new(GRID), drawn("X...O....")] {
        for side in Side::BOTH {
            for cell in grid.free_cells() {
                let after = probe.grid(&with_marks(grid.marks().chain([(cell, side)])));
                let arguments = [probe.grid(&grid), json!(side.letter()), json!(cell.to_string())];
                probe.call(&arguments)?.gives(&after)?;
            }
        }
    }
    Ok(())
}

/// Every grid that a game can reach, the emptiest first.
fn every_grid() -> Vec<Grid> {
    let mut grids = vec![Grid::new(GRID)];
    let mut seen = HashSet::new();
    let mut next = 0;
    while let Some(&grid) = grids.get(next) {
        let successors = grid.free_cells().filter_map(|cell| grid.play(cell).ok());
        grids.extend(successors.filter(|successor| seen.insert(*successor)));
        next += 1;
    }
    grids
}

fn is_true(value: &Json) -> bool {
    match value {
        Json::Null => false,
        Json::Bool(value) => *value,
        Json::Number(number) => number.as_f64() != Some(0.0),
        Json::String(text) => !text.is_empty(),
        Json::Array(items) => !items.is_empty(),
        Json::Object(_) => true,
    }
}

pub fn test_victoire(probe: &mut Probe) -> Tested {
    const BATCH: usize = 2000;
    let mut arguments = Vec::new();
    let mut expected = Vec::new();
    for grid in every_grid() {
        for side in Side::BOTH {
            arguments.push(vec![probe.grid(&grid), json!(side.letter())]);
            expected.push(grid.outcome() == Some(Outcome::Won(side)));
        }
    }
    let mut gives_none = false;
    let mut false_alarms = 0;
    let mut done = 0;
    while done < arguments.len() {
        let end = arguments.len().min(done + BATCH);
        let results = probe.program.map(probe.name, &arguments[done..end])?;
        gives_none |= results.iter().any(Json::is_null);
        done += results
            .iter()
            .zip(&expected[done..])
            .take_while(|&(got, &wins)| is_true(got) == wins)
            .count();
        if done < end {
            let call = probe.call(&arguments[done])?;
            if is_true(&call.value.data) != expected[done] {
                return Err(call.wrong(Call::literal(&json!(expected[done]))));
            }
            false_alarms += 1;
            if false_alarms > MOST_FALSE_ALARMS {
                return Err(Verdict::unclear(Reason::NotRepeated, &call.call).into());
            }
            done += 1;
        }
    }
    if gives_none {
        return Err(Verdict::of_one(Sighting::Right).with_remark(Remark::NoneForFalse).into());
    }
    Ok(())
}
