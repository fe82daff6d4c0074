//! Learns whether a question asks for a take, by taking ones, then twos, and seeing what goes down.

use super::answers::is_large;
use super::manners;
use super::takes::{Taker, Trial};
use crate::pupils::play::dialect::{Dialect, Manner, Moves};
use crate::pupils::play::drive::Console;
use crate::pupils::play::limits::{FIRST_TAKES, LARGEST_TAKE, SMALLEST_HEAP};
use crate::pupils::play::observe::{self, Gauge, Reader, offers};
use crate::pupils::python::{Run, Tried};
use crate::rules::{Game, LastStick, Move, SticksRules};
use std::collections::BTreeSet;

/// A gauge that follows a game between two people, and the heap that it starts from.
struct Following {
    gauge: Gauge,
    heap: i32,
    /// Whether it shows the heap as it was before the take.
    is_late: bool,
}

/// The heap, and where it is shown.
pub struct Heap {
    full: i32,
    /// What is left of it at the first question, since the computer may have begun.
    left: i32,
    gauges: Vec<Gauge>,
    /// A gauge that goes down with it, even if it counts a frame too.
    measure: Option<Gauge>,
    has_computer: bool,
}

impl Heap {
    /// For two people, and with nothing to read.
    pub fn unseen(full: i32) -> Self {
        Self { full, left: full, gauges: Vec::new(), measure: None, has_computer: false }
    }
}

pub fn learn(console: &mut Console, opening: &Run, manner: &Manner) -> Tried<Option<Dialect>> {
    let taker = &mut Taker { console, opening, manner };
    let ones = taker.play_out(&[], 1)?;
    if !ones.goes_round() {
        return Ok(None);
    }
    let twos = taker.play(&[2, 2])?;
    let counts = (1..=2).flat_map(|takes| observe::counts(ones.after(takes)));
    let gauges = Vec::from_iter(counts.map(|(gauge, _)| gauge).collect::<BTreeSet<_>>());
    let following: Vec<_> =
        gauges.iter().filter_map(|gauge| follows(gauge, &ones, &twos)).collect();
    let heap = if following.is_empty() {
        heap_against_computer(taker, gauges, &ones, &twos)
    } else {
        Some(heap_of_two(taker, following, &ones)?)
    };
    heap.map_or(Ok(None), |heap| with_own_takes(taker, &ones, &heap))
}

/// With a command, or with an aside.
pub fn learn_rare(console: &mut Console, opening: &Run) -> Tried<Option<Dialect>> {
    let manners = manners::rare(console.outline(), opening);
    console.find(manners, |console, manner| learn(console, opening, &manner))
}

/// The dialect, with the takes that the program allows. `None` if it is another game than ours.
pub fn with_own_takes(taker: &mut Taker, ones: &Trial, heap: &Heap) -> Tried<Option<Dialect>> {
    // A take must leave a game to go on with.
    let room = heap.left - if heap.has_computer { 4 } else { 2 };
    let largest = room.clamp(1, LARGEST_TAKE.into()) as u8;
    let mut accepted = vec![1];
    for take in 2..=largest {
        if accepts(taker, ones, heap, &[take])? {
            accepted.push(take);
        }
    }
    let moves = taker.allowed(&accepted, largest)?;
    let Some(dialect) = dialect(taker, ones, heap, moves) else { return Ok(None) };
    let most = dialect.heap().map_or(1, |heap| heap.rules().max_take());
    // The largest take may depend on the one before, as when it is twice that. The same player is
    // tried each time, since each may have their own code.
    if heap.left > 4 * i32::from(most) {
        for earlier in [1, most] {
            let mut takes = vec![earlier; if heap.has_computer { 1 } else { 2 }];
            takes.push(most + 1);
            if accepts(taker, ones, heap, &takes)? != accepted.contains(&(most + 1)) {
                return Ok(None);
            }
        }
    }
    // A computer that takes too many as well plays by a rule that we don't know.
    let too_many = taker.play(&[most + 1; FIRST_TAKES])?;
    let falls = heap
        .measure
        .iter()
        .flat_map(|gauge| (1..=FIRST_TAKES).map(|take| too_many.fall(gauge, take)));
    Ok((falls.max().flatten() <= Some(2 * i32::from(most) + 1)).then_some(dialect))
}

/// `None` if our own answers have made a game that nobody would play.
pub fn dialect(taker: &Taker, ones: &Trial, heap: &Heap, moves: Moves) -> Option<Dialect> {
    let Moves::Takes { allowed, .. } = &moves else { return None };
    let Taker { console, opening, manner } = taker;
    let keys = &opening.keys;
    let questions = ones.first_questions();
    let has_our_tiny_heap = heap.full < SMALLEST_HEAP && keys.contains(&heap.full.to_string());
    // The way in may have gone past the first take, where we didn't know the game.
    let mut earlier = opening.screens[..keys.len()].iter().flat_map(|screen| &screen.question);
    let has_begun = earlier.any(|asked| questions.iter().any(|own| own.site == asked.site));
    if has_begun || has_our_tiny_heap || keys.iter().filter(|key| is_large(key)).count() > 1 {
        return None;
    }
    let aside_question = ones.run.up_to(keys.len() + 1).question().cloned();
    // What we gave as an aside was then a take.
    if manner.aside.is_some() && aside_question.as_ref().map(|asked| asked.site) == opening.site() {
        return None;
    }
    let rules = SticksRules::new(heap.full.try_into().ok()?, *allowed.last()?, LastStick::Loses);
    let mut game = Game::new(rules.ok()?.into());
    if heap.left < heap.full {
        game.play(Move::Take((heap.full - heap.left).try_into().ok()?)).ok()?;
    }
    let reader =
        if heap.gauges.is_empty() { Reader::Blind } else { Reader::Heap(heap.gauges.clone()) };
    Some(Dialect {
        computer: heap.has_computer.then_some(game.position().turn().other()),
        manner: (*manner).clone(),
        questions,
        aside_question,
        ..Dialect::new(console.dice_of(opening), opening, game, moves, reader)
    })
}

/// Whether the last of these takes is accepted: the heap goes down by it, or else a game ends sooner.
fn accepts(taker: &mut Taker, ones: &Trial, heap: &Heap, takes: &[u8]) -> Tried<bool> {
    let Some((&take, before)) = takes.split_last() else { return Ok(false) };
    let Some(gauge) = &heap.measure else {
        let usual =
            (ones.length(None) + before.len()).saturating_sub(before.iter().sum::<u8>().into());
        return Ok((takes.len() + 1..usual).contains(&taker.play_out(takes, 1)?.length(None)));
    };
    let trial = taker.play(&[takes, &[1]].concat())?;
    if heap.has_computer {
        let first_fall = trial.count(gauge, 1).map(|count| heap.left - count);
        let fall = if before.is_empty() { first_fall } else { trial.fall(gauge, takes.len()) };
        return Ok(fall >= Some(take.into()));
    }
    // One more take shows it, even if the heap is shown late or once a round.
    let usual = taker.play(&[before, &[1, 1]].concat())?;
    let is_lower = |takes| {
        trial.count(gauge, takes).is_some_and(|count| Some(count) < usual.count(gauge, takes))
    };
    Ok(is_lower(takes.len()) || is_lower(takes.len() + 1))
}

fn follows(gauge: &Gauge, ones: &Trial, twos: &Trial) -> Option<Following> {
    let start = |trial: &Trial, take: i32, takes: usize| {
        let start_by = |takes| Some(trial.count(gauge, takes)? + take * takes as i32);
        let starts: Vec<_> = (1..=takes).filter_map(start_by).collect();
        let is_steady = starts.iter().all(|&start| start == starts[0]);
        (2 * starts.len() >= takes && is_steady).then(|| starts[0])
    };
    let by_ones = start(ones, 1, FIRST_TAKES).filter(|&heap| heap >= SMALLEST_HEAP)?;
    // A menu before the game would look the same, but its very question doesn't come back.
    let is_in_the_loop =
        || ones.questions[1..].iter().any(|later| later.site == ones.questions[0].site);
    match start(twos, 2, 2) {
        Some(by_twos) if by_twos == by_ones + 1 && is_in_the_loop() => {
            Some(Following { gauge: gauge.clone(), heap: by_ones - 1, is_late: true })
        }
        Some(by_twos) if by_twos != by_ones => None,
        // A program that refuses twos shows the same heap again, or none.
        _ => Some(Following { gauge: gauge.clone(), heap: by_ones, is_late: false }),
    }
}

fn heap_against_computer(
    taker: &Taker,
    mut gauges: Vec<Gauge>,
    ones: &Trial,
    twos: &Trial,
) -> Option<Heap> {
    // A computer that replies makes the heap go down by more than our takes.
    let falls = |gauge: &Gauge, trial: &Trial, take: i32| {
        trial.fall(gauge, 2).is_some_and(|fall| (1..=LARGEST_TAKE.into()).contains(&(fall - take)))
    };
    gauges.retain(|gauge| falls(gauge, ones, 1) && falls(gauge, twos, 2));
    // A drawing of several rows falls faster than the heap.
    let least = gauges.iter().filter_map(|gauge| ones.count(gauge, 1)).min()?;
    gauges.retain(|gauge| ones.count(gauge, 1) == Some(least));
    let before = Gauge::read_all(&gauges, ones.after(0));
    let [after_one, after_two] = [ones, twos].map(|trial| Gauge::read_all(&gauges, trial.after(1)));
    let shows_our_take = after_one.len() > 1 && after_two.first() == Some(&(after_one[0] - 1));
    let keys = &taker.opening.keys;
    let said = keys.join(" ") + "\n" + ones.after(0);
    let left = match before.last() {
        _ if shows_our_take => after_one[0] + 1,
        Some(&shown) => shown,
        None => only_heap_above(least, &said)
            .or_else(|| only_heap_above(least, taker.console.source()))?,
    };
    // The computer may have begun, from a heap that was shown or that we typed.
    let typed = keys.iter().filter_map(|key| key.parse().ok());
    let starts = before.first().copied().into_iter().chain(typed);
    let full = starts.filter(|full| (left..=left + 3).contains(full)).max().unwrap_or(left);
    (left > least).then_some(Heap {
        full,
        left,
        measure: gauges.first().cloned(),
        gauges,
        has_computer: true,
    })
}

/// The one number of this text that our take of one and a reply can have brought down to `left`.
fn only_heap_above(left: i32, text: &str) -> Option<i32> {
    let mut heaps = offers::heaps(text);
    heaps.retain(|heap| (left + 2..=left + 1 + i32::from(LARGEST_TAKE)).contains(heap));
    if heaps.len() == 1 { heaps.pop_first() } else { None }
}

fn heap_of_two(taker: &mut Taker, mut following: Vec<Following>, ones: &Trial) -> Tried<Heap> {
    let measure = following.first().map(|found| found.gauge.clone());
    let shown: Vec<_> = following.iter().map(|found| found.heap).collect();
    let full = likeliest_heap(taker, ones.length(measure.as_ref()), &shown)?;
    // The gauges that show the true heap are kept, or else those that are one off, to be blamed.
    let error = |found: &Following| {
        let is_of_several_lines = matches!(found.gauge, Gauge::Drawing(_));
        ((found.heap - full).abs(), found.is_late, is_of_several_lines)
    };
    let least = following.iter().map(error).min();
    following.retain(|found| Some(error(found)) == least && (found.heap - full).abs() <= 1);
    let gauges = following.into_iter().map(|found| found.gauge).collect();
    Ok(Heap { gauges, measure, ..Heap::unseen(full) })
}

/// A game of `length` ones may have ended early, and what is `shown` may be one off, or have a
/// frame. So the heap is the one that has most for it: it is shown, written down, or played out.
pub fn likeliest_heap(taker: &mut Taker, length: usize, shown: &[i32]) -> Tried<i32> {
    let mut ending_with = |last: u8| {
        let takes = [vec![1; length.saturating_sub(1)], vec![last]].concat();
        Tried::Ok(taker.play(&takes)?.run.site())
    };
    let [one, two, three] = [ending_with(1)?, ending_with(2)?, ending_with(3)?];
    let leaves_a_stick = two == one && three != one;
    let played = length as i32 + i32::from(leaves_a_stick);
    let mut written = offers::heaps(taker.console.source());
    written.extend(offers::heaps(&taker.opening.keys.join(" ")));
    let support = |&heap: &i32| {
        let (is_shown, is_written) = (shown.contains(&heap), written.contains(&heap));
        let clues = [is_shown, is_written, heap == played].into_iter().filter(|&holds| holds);
        // Between equals, a number in the source counts only if it is also shown.
        (clues.count(), is_shown && is_written, is_shown, heap == played)
    };
    let candidates = shown.iter().copied().chain([played, length as i32 + 1]);
    Ok(candidates.max_by_key(support).unwrap_or(played))
}
