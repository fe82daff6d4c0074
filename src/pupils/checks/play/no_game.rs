//! What can be said of a program in which no way to a game was found.

use super::console::Console;
use super::{Play, blind, entry_point, way_in};
use crate::pupils::assignment::{self, ENTRY};
use crate::pupils::checks::{Problem, Reason, Setup, Verdict, board};
use crate::pupils::python::{Accident, Dice, Entry, Run, Tried};

/// `None` if it asks nothing and doesn't crash.
pub fn judge(console: &mut Console, search: &way_in::Search, setup: &Setup) -> Tried<Option<Play>> {
    let game = setup.start.kind();
    let dice = Dice::seeded(console.seed);
    let entry = console.entry.clone();
    let furthest = console.transcript(&dice, &search.furthest, None).into();
    let Some((run, accident)) = search
        .dead_end
        .as_ref()
        .and_then(|run| Some((run, run.accident()?)))
        .filter(|(_, accident)| !matches!(accident, Accident::Exit { .. }))
    else {
        if search.furthest.question().is_none() {
            return Ok(None);
        }
        if let Some(run) = run_with_no_move(console, &search.furthest)? {
            let verdict =
                Verdict::failed(Problem::EndsEarly, console.transcript(&dice, &run, None));
            return Ok(Some(Play::never_begun(game, entry, console.confirm(verdict)?)));
        }
        let reason = if console.is_out_of_time() { Reason::OutOfTime } else { Reason::NoGame };
        if !leaves_game_uncalled(console)
            && let Some(fault) = blind::find(console, &search.asked, setup)?
            && console.confirm(fault.verdict.clone())?.failure().is_some()
        {
            return Ok(Some(Play::unfollowed(game, entry, fault)));
        }
        return Ok(Some(Play::unplayed(game, entry, &reason, &furthest)));
    };
    let transcript = console.transcript(&dice, run, None);
    let source = console.program.script().source();
    let opens_window =
        ["tkinter", "pygame", "turtle"].iter().any(|library| source.contains(library));
    let looks_like_the_game = assignment::signs_of(game, source) > 0
        && !opens_window
        && (source.contains("input") || !console.outline().imports.is_empty());
    let verdict = console.confirm(Verdict::of_accident(accident, transcript.clone()))?;
    if verdict.failure().is_none() || !(looks_like_the_game || matches!(entry, Entry::Function(..)))
    {
        return Ok(Some(Play::unplayed(
            game,
            entry,
            &Reason::Accident(accident.clone()),
            &transcript.into(),
        )));
    }
    Ok(Some(Play::never_begun(game, entry, verdict)))
}

/// Whether the main program may only be trying out some functions, with the game in another.
fn leaves_game_uncalled(console: &Console) -> bool {
    let outline = console.outline();
    let is_uncalled = |function: String| !outline.reach(&outline.main).contains(function.as_str());
    matches!(console.entry, Entry::Whole(None)) && entry_point(outline).is_some_and(is_uncalled)
}

/// A run to the end that asks for no move, in a program that has the assignment's function for
/// asking one and never calls it.
fn run_with_no_move(console: &mut Console, furthest: &Run) -> Tried<Option<Run>> {
    let outline = console.outline();
    let reached = match &console.entry {
        Entry::Whole(None) => outline.reach(&outline.main),
        Entry::Whole(Some(function)) | Entry::Function(function, _) => outline.reach_of(function),
    };
    let tasks = outline
        .functions
        .iter()
        .map(|function| function.name.as_str())
        .filter(|name| assignment::is_task(name) && *name != ENTRY);
    let (called, uncalled): (Vec<_>, Vec<_>) = tasks.partition(|name| reached.contains(name));
    if called.is_empty() || !uncalled.iter().any(|name| outline.reach_of(name).contains("input")) {
        return Ok(None);
    }
    for answer in ["pile", "Max", "1"] {
        let run =
            console.run_on(&Dice::seeded(console.seed), &furthest.keys, &[answer.to_owned()])?;
        if run.question().is_none()
            && run.accident().is_none()
            && board::may_hold_grid(&run.last_screen().text)
        {
            return Ok(Some(run));
        }
    }
    Ok(None)
}
