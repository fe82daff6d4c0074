//! Finds the faults that leave no board to read, from what is typed and where the program stops.

use super::Check;
use super::console::Console;
use super::dialect::NAMES;
use super::notation::Notation;
use super::toss::FACES;
use crate::pupils::checks::{Problem, Setup, Verdict, functions};
use crate::pupils::python::{Accident, Dice, Run, Screen, Tried};
use crate::rules::{GameKind, Position, SticksRules, Variant};

/// By the numbers of a notation: the first player fills the first line, the last one, or none.
const FIRST_LINE: [usize; 5] = [0, 3, 1, 4, 2];
const LAST_LINE: [usize; 5] = [8, 5, 7, 3, 6];
const NO_LINE: [usize; 5] = [0, 3, 1, 4, 8];

pub struct Fault {
    pub check: Check,
    pub verdict: Verdict,
    /// Whether a game can come to its end. `None` if we can't tell.
    pub finishes: Option<bool>,
}

/// `asked` has a run for each question that may be the one for the first move.
pub fn find(console: &mut Console, asked: &[Run], setup: &Setup) -> Tried<Option<Fault>> {
    console.begin_stage();
    if let Some(fault) = at_the_first_move(console, asked, setup)? {
        return Ok(Some(fault));
    }
    let may_plot = console.outline().imports.iter().any(|name| name.starts_with("matplotlib"));
    if setup.start.kind() == GameKind::Sticks || may_plot {
        return Ok(None);
    }
    for opening in asked {
        for notation in Notation::all(3, console.outline(), &opening.last_screen().text) {
            if console.is_out_of_time() {
                return Ok(None);
            }
            if let Some(fault) = unshown_grid(console, opening, &notation)? {
                return Ok(Some(fault));
            }
        }
    }
    Ok(None)
}

fn dice_of(console: &Console, opening: &Run) -> Dice {
    Dice::repeating(&opening.draws(), console.seed)
}

/// Where the assignment's own function asks, and is right, we know what a legal move is typed as.
fn at_the_first_move(console: &mut Console, asked: &[Run], setup: &Setup) -> Tried<Option<Fault>> {
    let (asker, start) = match setup.start.kind() {
        GameKind::Sticks => ("choix_coups", Position::from(SticksRules::default())),
        GameKind::Grid => ("choisir", Position::from(Variant::CLASSIC)),
    };
    let is_asker =
        |screen: &Screen| screen.question.as_ref().is_some_and(|asked| asked.function == asker);
    let is_opening = |run: &&Run| run.screens.iter().position(is_asker) == Some(run.keys.len());
    let openings: Vec<_> = asked.iter().filter(is_opening).collect();
    // Any other answer of ours may have set a size, a heap or a level.
    let is_plain = |run: &&&Run| {
        let names = run.keys.iter().filter(|key| !FACES.contains(&key.to_lowercase().as_str()));
        names.eq(&NAMES[..2])
    };
    let Some(plain) = openings.iter().find(is_plain) else { return Ok(None) };
    let Some(fault) = first_moves(console, plain, &start)? else { return Ok(None) };
    for opening in &openings {
        if first_moves(console, opening, &start)?.is_none() {
            return Ok(None);
        }
    }
    Ok(functions::passes(asker, console.program, setup)?.then_some(fault))
}

/// No first move may stop a game.
fn first_moves(console: &mut Console, opening: &Run, start: &Position) -> Tried<Option<Fault>> {
    let dice = dice_of(console, opening);
    let moves = start.moves();
    let mut stopped = Vec::new();
    for played in &moves {
        if console.is_out_of_time() {
            break;
        }
        let run = console.run_on(&dice, &opening.keys, &[played.to_string()])?;
        if run.question().is_none() {
            stopped.push(run);
        }
    }
    let Some(run) = stopped.first() else { return Ok(None) };
    let transcript = console.transcript(&dice, run, None);
    let (check, verdict) = match run.accident() {
        None | Some(Accident::Exit { .. }) => {
            (Check::Win, Verdict::failed(Problem::EndsEarly, transcript))
        }
        Some(accident) => (Check::Turns, Verdict::of_accident(accident, transcript)),
    };
    Ok(Some(Fault { check, verdict, finishes: (stopped.len() == moves.len()).then_some(false) }))
}

/// Lines end the game, so these keys are its cells, and yet two games look the same until they end.
fn unshown_grid(console: &mut Console, opening: &Run, notation: &Notation) -> Tried<Option<Fault>> {
    let dice = dice_of(console, opening);
    let keys = |cells: &[usize]| {
        let moves = cells.iter().flat_map(|&cell| notation.keys(cell));
        opening.keys.iter().cloned().chain(moves).collect::<Vec<_>>()
    };
    let mut played = Vec::new();
    for (cells, ends) in [(FIRST_LINE, true), (LAST_LINE, true), (NO_LINE, false)] {
        let keys = keys(&cells);
        let run = console.run(&dice, &keys)?;
        let has_crashed = !matches!(run.accident(), None | Some(Accident::Exit { .. }));
        if run.keys != keys || has_crashed || asks_again(&run, opening) == ends {
            return Ok(None);
        }
        played.push(run);
    }
    let during = |run: &Run| {
        let screens = &run.screens[opening.keys.len()..run.keys.len()];
        screens.iter().map(|screen| screen.text.clone()).collect::<Vec<_>>()
    };
    if during(&played[0]) != during(&played[1]) {
        return Ok(None);
    }
    let run = console.run(&dice, &keys(&FIRST_LINE[..2]))?;
    let verdict = Verdict::failed(Problem::GridNotShown, console.transcript(&dice, &run, None));
    Ok(Some(Fault { check: Check::Display, verdict, finishes: Some(true) }))
}

/// Whether the run waits at an `input` that it has answered since the opening.
fn asks_again(run: &Run, opening: &Run) -> bool {
    let Some(waiting) = run.question() else { return false };
    let answered = &run.screens[opening.keys.len()..run.keys.len()];
    answered.iter().flat_map(|screen| &screen.question).any(|asked| asked.line == waiting.line)
}
