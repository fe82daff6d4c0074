//! Checks the assignment's functions, one at a time, each in a fresh program.

mod grid;
mod probe;
mod sticks;

use super::verdict::{Step, conclude};
use super::{Example, Play, Problem, Reason, Setup, Verdict, play};
use crate::pupils::assignment::{self, Task};
use crate::pupils::python::{Accident, Loaded, Outline, Program, Tried};
use crate::rules::GameKind;
use probe::Probe;

/// The verdict on each function, in the assignment's order.
pub fn judge(
    program: &mut Program,
    loaded: &Result<Loaded, Accident>,
    whole: Option<&Play>,
    setup: &Setup,
) -> Tried<Vec<(&'static str, Verdict)>> {
    let mut verdicts = Vec::new();
    for task in assignment::tasks(setup.start.kind()) {
        let verdict = match without_running(task, program.outline(), loaded, setup) {
            Some(verdict) => verdict,
            None if task.name == assignment::ENTRY => {
                let verdict = play::judge_function(program, whole, setup)?;
                resting_on(verdict, &verdicts, program.outline())
            }
            None => judge_under_each_seed(task, program, setup)?,
        };
        verdicts.push((task.name, unless_name_is_set_elsewhere(verdict, program.outline())));
    }
    Ok(verdicts)
}

/// Whether one function, which the program has, does what the assignment asks.
pub fn passes(name: &'static str, program: &mut Program, setup: &Setup) -> Tried<bool> {
    Ok(check(name, program, setup)?.is_passed())
}

fn without_running(
    task: &Task,
    outline: &Outline,
    loaded: &Result<Loaded, Accident>,
    setup: &Setup,
) -> Option<Verdict> {
    let mut broken = outline.broken.iter();
    if let Some(broken) = broken.find(|broken| broken.function.as_deref() == Some(task.name)) {
        return Some(Verdict::of_accident(&broken.accident, Example::None));
    }
    let definitions: Vec<_> =
        outline.functions.iter().filter(|each| each.name == task.name).collect();
    if let [earlier @ .., last] = definitions.as_slice()
        && !last.is_written
    {
        let Some(first) = earlier.iter().find(|earlier| earlier.is_written) else {
            return Some(Verdict::Missing);
        };
        let problem = Problem::Redefined { first: first.at.clone(), second: last.at.clone() };
        return Some(Verdict::failed(problem, Example::None));
    }
    let loaded = match loaded {
        Ok(loaded) => loaded,
        Err(_) if definitions.is_empty() => return Some(Verdict::Missing),
        Err(accident) => return Some(Verdict::of_accident(accident, Example::None)),
    };
    let Some(signature) = loaded.signature(task.name) else { return Some(Verdict::Missing) };
    if setup.start.kind() == GameKind::Grid && !signature.takes(task.parameters.len()) {
        return Some(Verdict::unclear(Reason::OwnParameters, Example::None));
    }
    None
}

fn judge_under_each_seed(task: &Task, program: &mut Program, setup: &Setup) -> Tried<Verdict> {
    let names = program.outline().reach_of(task.name);
    let hash_seeds = setup.hash_seeds_for(program.outline());
    let has_other_chance = program.outline().has_other_chance(&names);
    let mut verdicts = Vec::new();
    for &hash_seed in &hash_seeds {
        program.restart_if_other(hash_seed);
        let mut verdict = check(task.name, program, setup)?;
        let has_failed_before =
            verdicts.iter().any(|earlier: &Verdict| earlier.failure().is_some());
        if verdict.failure().is_some() && !has_failed_before {
            program.restart(hash_seed);
            let again = check(task.name, program, setup)?;
            if again.failure().is_none() {
                verdict = Verdict::unclear(Reason::NotRepeated, verdict.example().clone());
            }
        }
        let ends_process = verdict.failure().is_some() && !program.is_running();
        verdicts.push(verdict);
        if ends_process {
            break;
        }
    }
    let has_passed_once = verdicts.iter().any(Verdict::is_passed);
    verdicts.sort_by_key(|verdict| (verdict.failure().is_none(), verdict.is_passed()));
    let mut worst = verdicts.swap_remove(0);
    if let Verdict::Failed(failure) = &mut worst {
        failure.is_occasional |= has_passed_once;
        if has_other_chance && matches!(failure.problem, Problem::Biased { .. }) {
            return Ok(Verdict::unclear(Reason::OtherChance, failure.example.clone()));
        }
    }
    Ok(worst)
}

fn check(name: &'static str, program: &mut Program, setup: &Setup) -> Tried<Verdict> {
    let check: fn(&mut Probe) -> Step = match name {
        "affiche_joueur" => sticks::affiche_joueur,
        "affiche_situation" => sticks::affiche_situation,
        "affiche_choix" => sticks::affiche_choix,
        "affiche_coups" => sticks::affiche_coups,
        "affiche_fin_partie" => sticks::affiche_fin_partie,
        "premier_joueur" => sticks::premier_joueur,
        "change_joueur" => sticks::change_joueur,
        "existe_coup" => sticks::existe_coup,
        "coups_possibles" => sticks::coups_possibles,
        "choix_coups" => sticks::choix_coups,
        "msj_situation" => sticks::msj_situation,
        "creation_joueur" => grid::creation_joueur,
        "toss" => grid::toss,
        "affichage" => grid::affichage,
        "choisir" => grid::choisir,
        "positionner" => grid::positionner,
        "test_victoire" => grid::test_victoire,
        other => unreachable!("{other} has no check"),
    };
    conclude(check(&mut Probe::new(program, name, setup)))
}

/// One slip fails one function: the whole game isn't blamed for a function that it uses.
fn resting_on(verdict: Verdict, others: &[(&str, Verdict)], outline: &Outline) -> Verdict {
    let used = outline.reach_of(assignment::ENTRY);
    let is_wrong = |other: &Verdict| matches!(other, Verdict::Failed(_) | Verdict::Missing);
    let is_there = |name| outline.function(name).is_some() || !outline.broken.is_empty();
    let premise = others
        .iter()
        .find(|(name, other)| used.contains(name) && is_wrong(other) && is_there(name));
    match (verdict, premise) {
        (Verdict::Failed(failure), Some((name, _))) => {
            Verdict::unclear(Reason::Premise((*name).to_owned()), failure.example)
        }
        (verdict, _) => verdict,
    }
}

/// We call a function without running the game, so a name that the game sets may be missing.
fn unless_name_is_set_elsewhere(verdict: Verdict, outline: &Outline) -> Verdict {
    let Some(failure) = verdict.failure() else { return verdict };
    let Problem::Accident(accident) = &failure.problem else { return verdict };
    let Some(name) = accident.undefined_name() else { return verdict };
    let is_broken =
        outline.broken.iter().any(|broken| broken.function.as_deref().is_none_or(|f| f == name));
    if is_broken {
        Verdict::unclear(Reason::Premise(name.to_owned()), failure.example.clone())
    } else if outline.shared_names.contains(name) {
        Verdict::unclear(Reason::NeedsName(name.to_owned()), failure.example.clone())
    } else {
        verdict
    }
}
