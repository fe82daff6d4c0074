//! The functions of the sticks assignment, each from its smallest example up. What one prints is
//! judged by changing an argument, and seeing what changes.

use super::probe::{NAMES, Probe, Returned, Tested, fair};
use crate::pupils::play::observe::words::{self, Sense};
use crate::pupils::verdict::Problem;
use crate::rules::{Sticks, SticksRules};
use serde_json::json;
use std::iter::successors;

const BARS: [char; 6] = ['|', '│', '┃', '❘', '｜', '║'];

/// A way to count the bars of a text, and whether it gives this heap.
type Way<'a> = &'a dyn Fn(usize, &str) -> bool;

/// Every heap of the assignment's game, from the empty one up.
fn heaps() -> Vec<Sticks> {
    let full = Sticks::new(SticksRules::default());
    let mut heaps: Vec<_> = successors(Some(full), |heap| heap.take(1).ok()).collect();
    heaps.reverse();
    heaps
}

fn takes() -> std::ops::RangeInclusive<u8> {
    1..=SticksRules::default().max_take()
}

/// Each name must be printed more often when it is the argument than when the other is.
fn shows_names(calls: &[Returned; 2]) -> Tested {
    for (at, name) in NAMES.into_iter().enumerate() {
        let [own, other] = [at, 1 - at].map(|call| words::mentions(&calls[call].printed(), name));
        if own <= other {
            // A name that is glued to a word, or spelt out, is still shown.
            let letters = |call: usize| words::words(&calls[call].printed()).concat();
            let [own, other] =
                [at, 1 - at].map(|call| letters(call).matches(&name.to_lowercase()).count());
            if own <= other {
                return Err(calls[at].not_shown(name));
            }
        }
        calls[at].prints_no_none()?;
    }
    Ok(())
}

pub fn affiche_joueur(probe: &mut Probe) -> Tested {
    let calls = [probe.call(&[json!(NAMES[0])])?, probe.call(&[json!(NAMES[1])])?];
    shows_names(&calls)?;
    calls[0].has_a_message()
}

pub fn affiche_fin_partie(probe: &mut Probe) -> Tested {
    affiche_joueur(probe)?;
    let call = probe.call(&[json!(NAMES[0])])?;
    let printed = call.printed();
    let mut lines = printed.lines().filter(|line| words::mentions(line, NAMES[0]) > 0);
    if lines.all(|line| words::sense(line) == Some(Sense::Wins)) && !words::LOSE.is_in(&printed) {
        return Err(call.doubt());
    }
    Ok(())
}

pub fn affiche_situation(probe: &mut Probe) -> Tested {
    let mut calls = Vec::new();
    for heap in &heaps()[1..] {
        let call = probe.call(&[json!(heap.left())])?;
        call.prints_no_none()?;
        calls.push((usize::from(heap.left()), call));
    }
    let bars = |text: &str| text.matches(BARS).count();
    let in_all = |left, text: &str| bars(text) == left;
    // A legend or a frame may have bars of its own, on another line.
    let in_one_line = |left, text: &str| text.lines().any(|line| bars(line) == left);
    let in_one_run = |left, text: &str| {
        text.split(|c: char| c.is_alphanumeric() || c == '\n').any(|run| bars(run) == left)
    };
    let in_wordless_lines = |left, text: &str| {
        text.lines().filter(|line| words::shape(line).is_empty()).map(bars).sum::<usize>() == left
    };
    let ways: [Way; 4] = [&in_all, &in_one_line, &in_one_run, &in_wordless_lines];
    let first_miss = |way: Way| calls.iter().position(|(left, call)| !way(*left, &call.printed()));
    let misses: Option<Vec<_>> = ways.into_iter().map(first_miss).collect();
    let Some(miss) = misses.and_then(|misses| misses.into_iter().max()) else { return Ok(()) };
    let (left, call) = &calls[miss];
    let has_frame = calls.iter().all(|(left, call)| bars(&call.printed()) == left + 2)
        && call.printed().contains(['+', '-', '─', '═']);
    if has_frame {
        return Err(call.doubt());
    }
    Err(call.not_shown("|".repeat(*left)))
}

pub fn affiche_choix(probe: &mut Probe) -> Tested {
    // The assignment gives the parameters in both orders.
    let function = probe.program.outline().function(probe.name);
    let first = function.and_then(|function| function.parameters.first());
    let has_name_first =
        first.is_some_and(|first| first.starts_with(['j', 'n', 'p']) && first != "n");
    let declared = shows_takes(probe, has_name_first);
    if declared.is_err() && shows_takes(probe, !has_name_first).is_ok() {
        return Ok(());
    }
    declared
}

fn shows_takes(probe: &mut Probe, has_name_first: bool) -> Tested {
    let mut call = |take: u8, name: &str| {
        let mut arguments = [json!(take), json!(name)];
        arguments.rotate_left(has_name_first.into());
        probe.call(&arguments)
    };
    let mut calls = Vec::new();
    for take in takes() {
        let pair = [call(take, NAMES[0])?, call(take, NAMES[1])?];
        shows_names(&pair)?;
        calls.extend(pair.into_iter().take(1));
    }
    let printed: Vec<_> = calls.iter().map(Returned::printed).collect();
    let count =
        |text: &str, number| words::numbers(text).into_iter().filter(|&n| n == number).count();
    for ((take, call), text) in (1..).zip(&calls).zip(&printed) {
        let least = printed.iter().map(|other| count(other, take)).min().unwrap_or_default();
        if count(text, take) > least || text.matches(BARS).count() == take as usize {
            continue;
        }
        let is_same_as_another = printed.iter().filter(|other| *other == text).count() > 1;
        let has_other_digits =
            printed.iter().any(|other| words::digits(other) != words::digits(text))
                && !words::digits(text).is_empty();
        if is_same_as_another || has_other_digits {
            return Err(call.not_shown(format!("{}, {take}", NAMES[0])));
        }
        // "A stick" says one.
        if take > 1 {
            return Err(call.doubt());
        }
    }
    calls[0].has_a_message()
}

pub fn affiche_coups(probe: &mut Probe) -> Tested {
    let calls = takes().map(|most| probe.call(&[json!(most)])).collect::<Tested<Vec<_>>>()?;
    let allowed =
        |most: u32| (1..=most).map(|take| take.to_string()).collect::<Vec<_>>().join(", ");
    let printed = |most: u32| calls[most as usize - 1].printed();
    let count =
        |most, take| words::numbers(&printed(most)).into_iter().filter(|&n| n == take).count();
    let lacks = |most: u32| calls[most as usize - 1].not_shown(allowed(most));
    let offers_more = |most: u32| {
        let problem =
            Problem::Excess { printed: words::quote(&printed(most)), expected: allowed(most) };
        calls[most as usize - 1].fail(problem)
    };
    for (most, call) in (1..).zip(&calls) {
        call.prints_no_none()?;
        if printed(most).trim().is_empty() {
            return Err(lacks(most));
        }
    }
    // A take is offered if it is printed more often once it is allowed.
    for most in 2..=3 {
        if count(most, most) > count(most - 1, most) {
            continue;
        }
        if count(most - 1, most) > 0 {
            return Err(offers_more(most - 1));
        }
        let has_no_number =
            (2..=3).all(|most| words::numbers(&printed(most)).iter().all(|&n| n == 1));
        if has_no_number && printed(most) != printed(most - 1) {
            return Err(calls[most as usize - 1].doubt());
        }
        return Err(lacks(most));
    }
    for most in 1..=3 {
        let text = printed(most);
        let beside_largest =
            text.lines().map(words::digits).filter(|numbers| numbers.contains(&most));
        let has_zero =
            beside_largest.flatten().any(|number| number == 0) && !words::QUIT.is_in(&text);
        let is_news = |take| (1..=3).any(|other| count(other, take) < count(most, take));
        let is_excess = |take| is_news(take) && (take > 3 || count(most, take) >= count(3, take));
        if has_zero || (most + 1..=9).any(is_excess) {
            return Err(offers_more(most));
        }
    }
    let starts_at_two =
        (count(3, 2) > 0 && count(3, 1) == 0) || (count(2, 2) > 1 && count(2, 1) == 0);
    let skips_two = count(3, 2) == 0 && words::OR.is_in(&printed(3)) && count(3, 1) > 0;
    if starts_at_two || skips_two {
        return Err(lacks(3));
    }
    // A list of the takes speaks for itself, and the largest alone doesn't.
    if words::numbers(&printed(3)).len() == 1 {
        return calls[2].has_a_message();
    }
    Ok(())
}

pub fn premier_joueur(probe: &mut Probe) -> Tested {
    let call = probe.prepare(&NAMES.map(|name| json!(name)), &[]);
    let (outcomes, tolerance) = probe.over_all_draws(&call)?;
    if let Some(odd) =
        outcomes.iter().find(|outcome| NAMES.iter().all(|name| outcome.value.data != *name))
    {
        return Err(odd.wrong("'Ann' / 'Tom'"));
    }
    fair(&outcomes, tolerance, NAMES[0], |outcome| outcome.value.data == NAMES[0])
}

pub fn change_joueur(probe: &mut Probe) -> Tested {
    for [first, second] in [NAMES, ["Max", "Eva"]] {
        for (current, other) in [(first, second), (second, first)] {
            probe.call(&[json!(current), json!(first), json!(second)])?.gives(&json!(other))?;
        }
    }
    Ok(())
}

pub fn existe_coup(probe: &mut Probe) -> Tested {
    for heap in heaps() {
        probe.call(&[json!(heap.left())])?.gives(&json!(heap.outcome().is_none()))?;
    }
    Ok(())
}

pub fn coups_possibles(probe: &mut Probe) -> Tested {
    for heap in &heaps()[1..] {
        probe.call(&[json!(heap.left())])?.gives(&json!(heap.reach()))?;
    }
    Ok(())
}

pub fn choix_coups(probe: &mut Probe) -> Tested {
    for mistakes in 0..=2 {
        for most in takes() {
            let too_many = (most + 1).to_string();
            let mut refusals = vec![["0", &too_many], [&too_many, "0"], ["-1", "10"]];
            refusals.dedup_by(|one, other| one[..mistakes] == other[..mistakes]);
            for take in 1..=most {
                for refused in &refusals {
                    let right = take.to_string();
                    let keys = [&refused[..mistakes], &[right.as_str()]].concat();
                    probe.call_typing(&[json!(most)], &keys)?.gives(&json!(take))?;
                }
            }
        }
    }
    Ok(())
}

pub fn msj_situation(probe: &mut Probe) -> Tested {
    for heap in heaps() {
        for take in takes() {
            if let Ok(rest) = heap.take(take) {
                probe.call(&[json!(take), json!(heap.left())])?.gives(&json!(rest.left()))?;
            }
        }
    }
    Ok(())
}
