//! Checks the assignment's functions, one at a time, each in a fresh program.

mod grid;
mod jouer;
mod probe;
mod sticks;

use crate::pupils::Setup;
use crate::pupils::assignment::{self, Check, ENTRY, Task};
use crate::pupils::play::Playtest;
use crate::pupils::python::{Accident, Loaded, Outline, Program, Tried};
use crate::pupils::verdict::{Example, Problem, Reason, Verdict};
use crate::rules::GameKind;
use probe::{Probe, Tested};

/// The verdict on each function that can be called alone, in the assignment's order.
pub fn judge(
    program: &mut Program,
    loaded: &Result<Loaded, Accident>,
    setup: &Setup,
) -> Tried<Vec<(&'static str, Verdict)>> {
    let mut verdicts = Vec::new();
    for task in assignment::tasks(setup.start.kind()).iter().filter(|task| task.name != ENTRY) {
        let verdict = match without_running(task, program.outline(), loaded, setup) {
            Some(verdict) => verdict,
            None => judge_under_each_seed(task, program, setup)?,
        };
        verdicts.push((task.name, unless_name_is_set_elsewhere(verdict, program.outline())));
    }
    Ok(verdicts)
}

/// The verdict on `jouer`, given those on the `others` and on the `whole` program.
pub fn judge_entry(
    program: &mut Program,
    loaded: &Result<Loaded, Accident>,
    others: &[(&str, Verdict)],
    whole: Option<&Playtest>,
    right_asker: Option<&str>,
    setup: &Setup,
) -> Tried<Verdict> {
    let task = Task { name: ENTRY, parameters: &[] };
    if let Some(verdict) = without_running(&task, program.outline(), loaded, setup) {
        return Ok(verdict);
    }
    let verdict = jouer::judge(program, whole, right_asker, setup)?;
    let verdict = resting_on(verdict, others, program.outline());
    Ok(unless_name_is_set_elsewhere(verdict, program.outline()))
}

fn without_running(
    task: &Task,
    outline: &Outline,
    loaded: &Result<Loaded, Accident>,
    setup: &Setup,
) -> Option<Verdict> {
    if let Some(accident) = outline.syntax_error(task.name) {
        return Some(Verdict::of_accident(accident, Example::None));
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
        program.use_hash_seed(hash_seed);
        let mut verdict = check(task.name, program, setup)?;
        let has_failed_before =
            verdicts.iter().any(|earlier: &Verdict| earlier.failure().is_some());
        if verdict.failure().is_some() && !has_failed_before {
            program.restart_under(hash_seed);
            let again = check(task.name, program, setup)?;
            if again.failure().is_none() {
                verdict = Verdict::unclear(Reason::NotRepeated, verdict.example().clone());
            }
        }
        let ends_process = verdict.failure().is_some() && !program.runner.is_running();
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
    let check: fn(&mut Probe) -> Tested = match name {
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
    let mut probe = Probe::new(program, name, setup);
    let result = check(&mut probe);
    probe.conclude(result)
}

/// One slip fails one function: the whole game isn't blamed for a function that it uses.
fn resting_on(verdict: Verdict, others: &[(&str, Verdict)], outline: &Outline) -> Verdict {
    let used = outline.reach_of(assignment::ENTRY);
    let premise = others
        .iter()
        .find(|(name, other)| used.contains(name) && other.is_fault() && outline.defines(name));
    let is_hidden = verdict.is_fault() || verdict.reason() == Some(&Reason::NoGame);
    match premise {
        Some((name, _)) if is_hidden => Verdict::blocked_by_function(name),
        _ => verdict,
    }
}

/// We call a function without running the game, so a name that the game sets may be missing.
fn unless_name_is_set_elsewhere(verdict: Verdict, outline: &Outline) -> Verdict {
    let Some(failure) = verdict.failure() else { return verdict };
    let Problem::Accident(accident) = &failure.problem else { return verdict };
    let Some(name) = accident.undefined_name() else { return verdict };
    if outline.is_broken(name) && assignment::is_task(name) {
        Verdict::blocked_by_function(name)
    } else if outline.is_broken(name) || outline.has_broken_main() {
        Verdict::blocked_by(Check::Runs)
    } else if outline.shared_names.contains(name) {
        Verdict::unclear(Reason::NeedsName(name.to_owned()), failure.example.clone())
    } else {
        verdict
    }
}
