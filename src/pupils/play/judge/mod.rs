//! Evidence in, verdicts out. It is pure: no process, no clock and no text to read.

#[cfg(test)]
mod tests;

use super::bout::BoutState;
use super::evidence::{Attempt, Effect, Evidence, Played, Sample};
use super::observe::{Chosen, Claim, Named, Sight, Throw};
use crate::pupils::assignment::Check;
use crate::pupils::verdict::{Coverage, Example, Problem, Reason, Sighting, Verdict};
use crate::rules::{GameKind, Outcome, Position};
use std::collections::HashMap;

/// One check of play.
struct Rule {
    check: Check,
    /// A failure of one of these explains why no game came to this check, or could be followed.
    rests_on: &'static [Check],
    /// A failure of one of these would fail this check too, and one slip fails one check.
    echoes: &'static [Check],
    /// `None` where the check doesn't apply.
    judge: fn(&Evidence) -> Option<Verdict>,
}

const fn rule(
    check: Check,
    rests_on: &'static [Check],
    echoes: &'static [Check],
    judge: fn(&Evidence) -> Option<Verdict>,
) -> Rule {
    Rule { check, rests_on, echoes, judge }
}

/// In the order of the report.
const RULES: [Rule; 12] = {
    use Check::*;
    [
        rule(Turns, &[Display, Win], &[], turns),
        rule(Display, &[Win], &[Turns], display),
        rule(IllegalMove, &[Turns, Display, Win], &[], |evidence| {
            Some(refusals(&evidence.illegal_moves))
        }),
        rule(Typo, &[Turns, Display, Win], &[], |evidence| Some(refusals(&evidence.typos))),
        rule(Win, &[], &[Turns, Display], win),
        rule(Draw, &[Win], &[Turns, Display], draw),
        rule(Runs, &[], &[], runs),
        rule(Toss, &[Turns, Starts, Win], &[], toss),
        rule(Starts, &[Turns, Win], &[Toss], starts),
        rule(Sizes, &[], &[], sizes),
        rule(Names, &[Turns, Win], &[], names),
        rule(Labels, &[Display, Turns, Win], &[], labels),
    ]
};

/// The verdict on each check that applies, by its own evidence alone.
pub fn own_verdicts(evidence: &Evidence) -> Vec<(Check, Verdict)> {
    RULES.iter().filter_map(|rule| Some((rule.check, (rule.judge)(evidence)?))).collect()
}

/// The same, where a check that another's failure hides names that one.
pub fn with_causes(own: &[(Check, Verdict)]) -> Vec<(Check, Verdict)> {
    let rule_of = |check: Check| RULES.iter().filter(move |rule| rule.check == check);
    let echoes = |check| rule_of(check).flat_map(|rule| rule.echoes).copied();
    let rests_on = |check| rule_of(check).flat_map(|rule| rule.rests_on).copied();
    let has_failed = |check| own.iter().any(|(each, verdict)| *each == check && verdict.is_fault());
    let is_cause = |&check: &Check| has_failed(check) && !echoes(check).any(has_failed);
    let settle = |(check, verdict): &(Check, Verdict)| {
        let cause = match verdict.reason() {
            None if verdict.is_fault() => echoes(*check).find(is_cause),
            Some(Reason::NotReached | Reason::LostTrack) => {
                echoes(*check).chain(rests_on(*check)).find(is_cause)
            }
            _ => None,
        };
        (*check, cause.map_or_else(|| verdict.clone(), Verdict::blocked_by))
    };
    own.iter().map(settle).collect()
}

/// Whether some game can be played to its end. If none can, one of these `checks` says why.
pub fn finishes(evidence: &Evidence, checks: &[(Check, Verdict)]) -> Verdict {
    let has_finished = |played: &Played| match played.status {
        // Nine questions end a game even where no mark is ever put.
        BoutState::Over if is_full(&played.game.position()) => {
            played.turns.iter().any(|turn| turn.view == Sight::True)
        }
        BoutState::Over => true,
        // To crash once the result is told, or to stop a little early, is one slip.
        BoutState::Crashed(_) => played.claim.winner().is_some(),
        BoutState::EndedEarly => is_near_its_end(&played.game.position()),
        _ => false,
    };
    if evidence.games.items.iter().any(has_finished) {
        return Verdict::of_one(Sighting::Right);
    }
    let stops_games = |(check, verdict): &&(Check, Verdict)| {
        verdict.is_fault()
            && matches!(check, Check::Turns | Check::Display | Check::Win | Check::Draw)
    };
    match checks.iter().find(stops_games) {
        Some(&(check, _)) => Verdict::blocked_by(check),
        None => Verdict::of([], evidence.games.coverage),
    }
}

fn is_full(position: &Position) -> bool {
    matches!(position, Position::Grid(grid) if grid.free_cells().next().is_none())
}

fn is_near_its_end(position: &Position) -> bool {
    match position {
        Position::Sticks(heap) => heap.left() <= heap.rules().max_take() + 1,
        Position::Grid(grid) => grid.marks().count() >= 2 * usize::from(grid.variant().align()) - 1,
    }
}

fn is_of(evidence: &Evidence, game: GameKind) -> bool {
    evidence.games.items.iter().any(|played| played.game.start().kind() == game)
}

/// A dialect is only learned at a first move.
fn runs(_: &Evidence) -> Option<Verdict> {
    Some(Verdict::of_one(Sighting::Right))
}

fn turns(evidence: &Evidence) -> Option<Verdict> {
    if let Some((take, example)) = &evidence.refused_take {
        return Some(Verdict::failed(
            Problem::RefusesLegalMove { key: take.to_string() },
            example.clone(),
        ));
    }
    let games = &evidence.games;
    let sightings =
        games.items.iter().flat_map(|played| turns_of(played, evidence.computer.is_some()));
    let verdict = Verdict::of(sightings, games.coverage);
    // At sticks, only what a program says can show whose turn it is.
    let is_unsaid = verdict.reason() == Some(&Reason::NotReached)
        && games.items.iter().any(|played| played.status == BoutState::Over);
    Some(if is_unsaid { Verdict::unclear(Reason::NotSaid, Example::None) } else { verdict })
}

fn turns_of(played: &Played, has_computer: bool) -> Vec<Sighting> {
    let mut sightings = Vec::new();
    let position = played.game.position();
    let is_grid = position.kind() == GameKind::Grid;
    match &played.status {
        BoutState::SameSide => {
            sightings.push(Sighting::Wrong(Problem::SameSide, played.example.clone()))
        }
        BoutState::Refused(key) => {
            let problem = Problem::RefusesLegalMove { key: key.clone() };
            sightings.push(Sighting::Wrong(problem, played.example.clone()))
        }
        // Against a computer, the crash may be the computer's.
        BoutState::Crashed(accident)
            if !is_at_an_end(played) && (!has_computer || played.turns.len() == 1) =>
        {
            sightings.push(Sighting::of_accident(accident, played.example.clone()));
        }
        _ => {}
    }
    for turn in played.turns.iter().skip(1) {
        let wrong = |problem| Sighting::Wrong(problem, played.example_at(turn));
        let shows_both_sides =
            turn.view != Sight::Absent && turn.moves > 1 && (is_grid || has_computer);
        sightings.push(match &turn.called {
            Named::Always(_) if turn.moves < 2 => continue,
            Named::Always(name) if is_grid => wrong(Problem::SameName { name: name.clone() }),
            Named::Always(_) => wrong(Problem::SameSide),
            _ if shows_both_sides => Sighting::Right,
            Named::Side(side) if *side == played.game.turn_at(turn.moves) => Sighting::Right,
            Named::Side(_) if !is_grid => wrong(Problem::SameSide),
            Named::Side(_) | Named::Nobody => continue,
        });
    }
    sightings
}

/// Whether the rules have ended it, or so few sticks are left that its ending has begun.
fn is_at_an_end(played: &Played) -> bool {
    let position = played.game.position();
    position.outcome().is_some()
        || (position.kind() == GameKind::Sticks && is_near_its_end(&position))
}

fn display(evidence: &Evidence) -> Option<Verdict> {
    Some(Verdict::of(displays(&evidence.games), evidence.games.coverage))
}

fn displays(games: &Sample<Played>) -> Vec<Sighting> {
    let mut sightings = Vec::new();
    let mut looks = HashMap::new();
    for played in &games.items {
        for turn in played.turns.iter().skip(1) {
            let position = played.game.position_at(turn.moves);
            let wrong = |problem| Sighting::Wrong(problem, played.example_at(turn));
            sightings.push(match turn.view {
                Sight::True => Sighting::Right,
                Sight::Other => wrong(Problem::WrongDisplay),
                Sight::Oversized => wrong(Problem::SpareCells),
                // One screen can't show two positions, however it is drawn.
                Sight::Absent
                    if *looks.entry((turn.moves, turn.look)).or_insert(position) == position =>
                {
                    continue;
                }
                Sight::Absent if position.kind() == GameKind::Grid => wrong(Problem::GridNotShown),
                Sight::Absent => wrong(Problem::HeapNotShown),
            });
        }
    }
    sightings
}

fn refusals(attempts: &Sample<Attempt>) -> Verdict {
    let sighting = |Attempt { answer, effect, example }: &Attempt| {
        let wrong = |problem| Sighting::Wrong(problem, example.clone());
        match effect {
            Effect::AskedAgain => Sighting::Right,
            Effect::Crashed(accident) => Sighting::of_accident(accident, example.clone()),
            Effect::Ended => wrong(Problem::EndsOn(answer.clone())),
            Effect::CostTheTurn => wrong(Problem::LosesTurn(answer.clone())),
            Effect::ChangedTheGame => wrong(Problem::NotAskedAgain(answer.clone())),
            Effect::Unread => Sighting::Unread(Reason::LostTrack, example.clone()),
        }
    };
    Verdict::of(attempts.items.iter().map(sighting), attempts.coverage)
}

fn win(evidence: &Evidence) -> Option<Verdict> {
    let games = &evidence.games;
    let has_computer = evidence.computer.is_some();
    let sightings = games.items.iter().filter_map(|played| win_of(played, has_computer));
    let doubt =
        evidence.has_unstated_rule.then_some(Sighting::Unread(Reason::UnstatedRule, Example::None));
    Some(Verdict::of(sightings.chain(doubt), games.coverage))
}

/// `None` if this game says nothing about winning.
fn win_of(played: &Played, has_computer: bool) -> Option<Sighting> {
    let wrong = |problem| Sighting::Wrong(problem, played.example.clone());
    let winner = match (&played.status, played.game.outcome()) {
        (_, Some(Outcome::Draw)) => return None,
        (BoutState::EndedEarly, _) => return Some(wrong(Problem::EndsEarly)),
        (BoutState::GoesOn, _) => return Some(wrong(Problem::GoesOn)),
        (BoutState::LostTrack, _) => {
            return Some(Sighting::Unread(Reason::LostTrack, played.example.clone()));
        }
        (BoutState::Crashed(accident), outcome)
            if outcome.is_some() || (is_at_an_end(played) && !has_computer) =>
        {
            return Some(Sighting::of_accident(accident, played.example.clone()));
        }
        (BoutState::Over, Some(Outcome::Won(winner))) if !played.is_reply_guessed => winner,
        _ => return None,
    };
    Some(match played.claim {
        Claim::Winner(side) | Claim::LikelyWinner(side) if side == winner => Sighting::Right,
        Claim::Winner(_) => wrong(Problem::WrongResult { line: played.result.clone() }),
        Claim::Draw => wrong(Problem::WinCalledDraw),
        Claim::Nothing => wrong(Problem::NoResult),
        Claim::LikelyWinner(_) | Claim::Unread => unread_result(played),
    })
}

fn unread_result(played: &Played) -> Sighting {
    let reason = if played.result.is_empty() {
        Reason::NotSaid
    } else {
        Reason::Wording { printed: played.result.clone() }
    };
    Sighting::Unread(reason, played.example.clone())
}

fn draw(evidence: &Evidence) -> Option<Verdict> {
    if is_of(evidence, GameKind::Sticks) {
        return None;
    }
    let games = &evidence.games;
    let drawn = games.items.iter().filter(|played| played.game.outcome() == Some(Outcome::Draw));
    Some(Verdict::of(drawn.map(draw_of), games.coverage))
}

fn draw_of(played: &Played) -> Sighting {
    let wrong = |problem| Sighting::Wrong(problem, played.example.clone());
    match (&played.status, played.claim) {
        (BoutState::Over, Claim::Draw) => Sighting::Right,
        (BoutState::Over, Claim::Winner(_)) => wrong(Problem::DrawCalledWin),
        (BoutState::Over, Claim::Nothing) => wrong(Problem::DrawNotSaid),
        (BoutState::Over, Claim::LikelyWinner(_) | Claim::Unread) => unread_result(played),
        (BoutState::Crashed(accident), _) => {
            Sighting::of_accident(accident, played.example.clone())
        }
        (BoutState::GoesOn, _) => wrong(Problem::GoesOn),
        _ => Sighting::Unread(Reason::LostTrack, played.example.clone()),
    }
}

/// Only the name that is asked first shows who starts.
fn unless_starter_unread(throw: &Throw, example: &Example, sighting: Sighting) -> Sighting {
    match throw.starter {
        Some(_) => sighting,
        None => Sighting::Unread(Reason::LostTrack, example.clone()),
    }
}

fn names(evidence: &Evidence) -> Option<Verdict> {
    let opening = evidence.opening.as_ref()?;
    let example = opening.example.clone();
    Some(Verdict::of_one(match (opening.typed_names, opening.used_names) {
        (..2, _) => Sighting::Wrong(Problem::NoNames, example),
        // What we took for names may have been other answers.
        (_, ..2) => Sighting::Unread(Reason::LostTrack, example),
        _ => Sighting::Right,
    }))
}

fn labels(evidence: &Evidence) -> Option<Verdict> {
    let opening = evidence.opening.as_ref()?;
    Some(Verdict::of_one(match opening.has_labels {
        Some(true) => Sighting::Right,
        Some(false) => Sighting::Wrong(Problem::NoLabels, opening.example.clone()),
        None => Sighting::Unread(Reason::LostTrack, opening.example.clone()),
    }))
}

/// For a game on a grid in which no toss was found.
fn without_toss(evidence: &Evidence) -> Option<Verdict> {
    let opening = evidence.opening.as_ref()?;
    let example = opening.example.clone();
    Some(Verdict::of_one(if opening.may_toss {
        Sighting::Unread(Reason::NotSaid, example)
    } else {
        Sighting::Wrong(Problem::NoToss, example)
    }))
}

fn toss(evidence: &Evidence) -> Option<Verdict> {
    let Some((toss, examples)) = &evidence.toss else { return without_toss(evidence) };
    let varies = toss.has_several_starters();
    let sighting = |(throw, example): (&Throw, &Example)| {
        let sighting = match throw.chosen {
            _ if !varies && !toss.is_shown => Sighting::Unread(Reason::NotReached, example.clone()),
            Chosen::Starter if !varies => return None,
            _ if !varies => Sighting::Wrong(Problem::TossIgnored, example.clone()),
            Chosen::Starter | Chosen::Unsaid => Sighting::Right,
            Chosen::Other => Sighting::Wrong(Problem::WrongStarter, example.clone()),
            Chosen::LikelyOther => Sighting::Unread(Reason::NotSaid, example.clone()),
        };
        Some(unless_starter_unread(throw, example, sighting))
    };
    Some(Verdict::of(toss.throws.iter().zip(examples).filter_map(sighting), Coverage::Complete))
}

fn starts(evidence: &Evidence) -> Option<Verdict> {
    let (toss, examples) = evidence.toss.as_ref()?;
    let sighting = |(throw, example): (&Throw, &Example)| {
        let sighting = if toss.has_several_starters() {
            Sighting::Right
        } else {
            Sighting::Wrong(Problem::NoToss, example.clone())
        };
        unless_starter_unread(throw, example, sighting)
    };
    Some(Verdict::of(toss.throws.iter().zip(examples).map(sighting), Coverage::Complete))
}

fn sizes(evidence: &Evidence) -> Option<Verdict> {
    let grids = &evidence.larger_grids;
    let coverage = grids.iter().map(|games| games.coverage).reduce(Coverage::and)?;
    let all = grids.iter().flat_map(|games| &games.items);
    let turns = all.clone().flat_map(|played| turns_of(played, false));
    let wins = all.filter_map(|played| win_of(played, false));
    Some(Verdict::of(turns.chain(wins).chain(grids.iter().flat_map(displays)), coverage))
}
