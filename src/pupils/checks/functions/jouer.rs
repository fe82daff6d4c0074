//! Judges the sticks assignment's main function.

use crate::pupils::Setup;
use crate::pupils::assignment::{Check, ENTRY};
use crate::pupils::checks::form;
use crate::pupils::play::dialect::Dialect;
use crate::pupils::play::observe::{self, Reader};
use crate::pupils::play::{self, Playtest};
use crate::pupils::python::{Call, EntryPoint, Outline, Program, Tried};
use crate::pupils::verdict::{Problem, Reason, Sighting, Transcript, Verdict};

/// `jouer` must play a whole game as the assignment asks. The `whole` program may do no more.
pub fn judge(
    program: &mut Program,
    whole: Option<&Playtest>,
    right_asker: Option<&str>,
    setup: &Setup,
) -> Tried<Verdict> {
    let play = match whole.filter(|play| is_only_jouer(play, program.outline())) {
        Some(play) => Some(play.clone()),
        None => play::play(
            program,
            EntryPoint::Function(ENTRY.to_owned(), Vec::new()),
            setup,
            right_asker,
        )?,
    };
    let Some(play) = play else {
        return Ok(Verdict::failed(Problem::EndsEarly, &Call::new(ENTRY, Vec::new())));
    };
    let asked = play.checks.iter().filter(|(check, _)| *check != Check::Typo);
    let asked = asked.map(|(_, verdict)| verdict);
    if let Some(failed) = asked.clone().find(|verdict| verdict.is_fault()) {
        return Ok(failed.clone());
    }
    let opening = play.dialect.as_ref().map(|dialect| opening(&play, dialect, program.outline()));
    let verdicts = opening.iter().chain(asked);
    let worst = verdicts.min_by_key(|verdict| (!verdict.is_fault(), verdict.is_passed()));
    Ok(worst.unwrap_or(&play.finishes).clone())
}

fn is_only_jouer(play: &Playtest, outline: &Outline) -> bool {
    let only_calls_it = |name: &String| matches!(name.as_str(), ENTRY | "jouer()" | "__name__");
    let is_entered = match &play.entry {
        EntryPoint::Whole(Some(function)) => function == ENTRY,
        _ => outline.main.names.iter().all(only_calls_it),
    };
    is_entered && play.has_begun()
}

/// It asks for two names, draws who starts, and shows the assignment's heap.
fn opening(play: &Playtest, dialect: &Dialect, outline: &Outline) -> Verdict {
    let example = Transcript {
        entry: play.entry.clone(),
        dice: dialect.dice.clone(),
        run: dialect.opening.clone(),
        game: Some(dialect.game.clone()),
    };
    let has_toss = play.verdict(Check::Starts).is_some();
    match form::other_rules(dialect) {
        Some(problem) => Verdict::failed(problem, example),
        None if dialect.computer.is_some() => Verdict::unclear(Reason::OwnQuestion, example),
        None if dialect.names().len() < 2 => Verdict::failed(Problem::NoNames, example),
        None if hides_full_heap(dialect) => Verdict::failed(Problem::HeapNotShown, example),
        None if has_toss => Verdict::of_one(Sighting::Right),
        None if outline.has_other_chance(&outline.reach_of(ENTRY)) => {
            Verdict::unclear(Reason::OtherChance, example)
        }
        None => Verdict::failed(Problem::NoToss, example),
    }
}

/// Whether it shows the heap after a take, and nowhere before the first, however it is worded there.
fn hides_full_heap(dialect: &Dialect) -> bool {
    let full = dialect.heap().map(|heap| i32::from(heap.left()));
    let counts = observe::counts(&dialect.opening.text());
    matches!(dialect.reader, Reader::Heap(_))
        && counts.iter().all(|&(_, count)| Some(count) != full)
}
