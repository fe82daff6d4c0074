//! Learns whether a question asks for a take, by taking ones, then twos, and seeing what goes down.

use super::answers::is_large;
use super::takes::{Taker, Trial};
use crate::pupils::play::dialect::{Dialect, Manner, Moves};
use crate::pupils::play::drive::Console;
use crate::pupils::play::limits::{FIRST_TAKES, LARGEST_TAKE, SMALLEST_HEAP};
use crate::pupils::play::observe::{self, Gauge, Reader, offers};
use crate::pupils::python::{Run, Tried};
use crate::rules::{Game, LastStick, Move, Side, SticksRules};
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
    pub full: i32,
    /// What is left of it at the first question, since the computer may have begun.
    pub left: i32,
    pub gauges: Vec<Gauge>,
    pub has_computer: bool,
}

pub fn learn(console: &mut Console, opening: &Run, manner: &Manner) -> Tried<Option<Dialect>> {
    let taker = Taker { opening, manner };
    let ones = taker.play_out(console, &[], 1)?;
    if !ones.goes_round() {
        return Ok(None);
    }
    let twos = taker.play(console, &[2, 2])?;
    let counts = (1..=2).flat_map(|takes| observe::counts(ones.after(takes)));
    let gauges: BTreeSet<_> = counts.map(|(gauge, _)| gauge).collect();
    let following: Vec<_> =
        gauges.iter().filter_map(|gauge| follows(gauge, &ones, &twos)).collect();
    let (heap, gauge) = match following.first().map(|found| found.gauge.clone()) {
        Some(gauge) => (heap_of_two(console, &taker, following, &ones)?, gauge),
        None => {
            let falling =
                gauges.into_iter().filter(|gauge| falls_with_replies(gauge, &ones, &twos));
            let Some(heap) =
                heap_against_computer(console, opening, falling.collect(), &ones, &twos)
            else {
                return Ok(None);
            };
            let gauge = heap.gauges[0].clone();
            (heap, gauge)
        }
    };
    with_own_takes(console, &taker, &ones, &heap, Some(&gauge))
}

/// The dialect, with the takes that the program allows. A `gauge` tells which it accepts, or else
/// the length of the game does. `None` if it is another game than ours.
pub fn with_own_takes(
    console: &mut Console,
    taker: &Taker,
    ones: &Trial,
    heap: &Heap,
    gauge: Option<&Gauge>,
) -> Tried<Option<Dialect>> {
    let is_taken = |console: &mut Console, before: &[u8], take: u8| match gauge {
        Some(gauge) => lowers(console, taker, gauge, heap, before, take),
        None => shortens(console, taker, ones, before, take),
    };
    let moves = taker
        .allowed(console, heap.largest_to_try(), |console, take| is_taken(console, &[], take))?;
    let Some(dialect) = dialect(console, taker, ones, heap, moves) else { return Ok(None) };
    // The largest take may depend on the one before, as when it is twice that.
    let most = dialect.heap().map_or(1, |heap| heap.rules().max_take());
    if heap.left > 4 * i32::from(most) {
        // The same player is tried each time, since each may have their own code.
        let round = if heap.has_computer { 1 } else { 2 };
        let at_first = is_taken(console, &[], most + 1)?;
        for earlier in [1, most] {
            if is_taken(console, &vec![earlier; round], most + 1)? != at_first {
                return Ok(None);
            }
        }
    }
    match gauge {
        Some(gauge) if heap.has_computer && replies_beyond(console, taker, gauge, most)? => {
            Ok(None)
        }
        _ => Ok(Some(dialect)),
    }
}

impl Heap {
    /// A take must leave a game to go on with.
    fn largest_to_try(&self) -> u8 {
        (self.left - if self.has_computer { 4 } else { 2 }).clamp(1, LARGEST_TAKE.into()) as u8
    }
}

/// `None` if our own answers have made a game that nobody would play.
pub fn dialect(
    console: &Console,
    taker: &Taker,
    ones: &Trial,
    heap: &Heap,
    moves: Moves,
) -> Option<Dialect> {
    let Moves::Takes { allowed, .. } = &moves else { return None };
    let keys = &taker.opening.keys;
    let has_our_tiny_heap = heap.full < SMALLEST_HEAP && keys.contains(&heap.full.to_string());
    // The way in has gone past the first take, where we didn't know the game.
    let mut earlier =
        taker.opening.screens[..keys.len()].iter().filter_map(|screen| screen.question.as_ref());
    let has_begun =
        earlier.any(|asked| ones.first_questions().iter().any(|own| own.site == asked.site));
    if has_begun || has_our_tiny_heap || keys.iter().filter(|key| is_large(key)).count() > 1 {
        return None;
    }
    let rules =
        SticksRules::new(heap.full.try_into().ok()?, *allowed.last()?, LastStick::Loses).ok()?;
    let mut game = Game::new(rules.into());
    let mut computer = heap.has_computer.then_some(Side::Second);
    if heap.left < heap.full {
        game.play(Move::Take((heap.full - heap.left).try_into().ok()?)).ok()?;
        computer = Some(Side::First);
    }
    let reader =
        if heap.gauges.is_empty() { Reader::Blind } else { Reader::Heap(heap.gauges.clone()) };
    Some(Dialect {
        computer,
        manner: taker.manner.clone(),
        questions: ones.first_questions(),
        aside_question: ones.run.up_to(keys.len() + 1).question().cloned(),
        ..Dialect::new(console.dice_of(taker.opening), taker.opening, game, moves, reader)
    })
}

/// Whether this take, after those that come `before`, ends a game of ones sooner.
fn shortens(
    console: &mut Console,
    taker: &Taker,
    ones: &Trial,
    before: &[u8],
    take: u8,
) -> Tried<bool> {
    let usual = ones.length(None) + before.len() - usize::from(before.iter().sum::<u8>());
    let trial = taker.play_out(console, &[before, &[take]].concat(), 1)?;
    Ok((before.len() + 2..usual).contains(&trial.length(None)))
}

/// Whether this take, after those that come `before`, brings the heap down as it should.
fn lowers(
    console: &mut Console,
    taker: &Taker,
    gauge: &Gauge,
    heap: &Heap,
    before: &[u8],
    take: u8,
) -> Tried<bool> {
    let done = before.len();
    let trial = taker.play(console, &[before, &[take, 1]].concat())?;
    if heap.has_computer {
        let earlier = if done == 0 { Some(heap.left) } else { trial.count(gauge, done) };
        let fall = earlier.zip(trial.count(gauge, done + 1)).map(|(earlier, now)| earlier - now);
        return Ok(fall >= Some(take.into()));
    }
    // One more take shows it, even if the heap is shown late or once a round.
    let usual = taker.play(console, &[before, &[1, 1]].concat())?;
    let is_lower = |takes| match (trial.count(gauge, takes), usual.count(gauge, takes)) {
        (Some(count), Some(usual)) => count < usual,
        _ => false,
    };
    Ok(is_lower(done + 1) || is_lower(done + 2))
}

/// Whether its computer takes more than `most` early on, and so plays by a rule that we don't know.
fn replies_beyond(console: &mut Console, taker: &Taker, gauge: &Gauge, most: u8) -> Tried<bool> {
    // One that breaks a limit that its program keeps is only wrong.
    let too_many = taker.play(console, &[most + 1; FIRST_TAKES])?;
    let fall =
        |takes: usize| Some(too_many.count(gauge, takes - 1)? - too_many.count(gauge, takes)?);
    Ok((1..=FIRST_TAKES).any(|takes| fall(takes) > Some(2 * i32::from(most) + 1)))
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

/// Whether it goes down by more than our takes, as a computer that replies makes it do.
fn falls_with_replies(gauge: &Gauge, ones: &Trial, twos: &Trial) -> bool {
    let falls = |trial: &Trial, take: i32| match (trial.count(gauge, 1), trial.count(gauge, 2)) {
        (Some(first), Some(second)) => {
            (take + 1..=take + i32::from(LARGEST_TAKE)).contains(&(first - second))
        }
        _ => false,
    };
    falls(ones, 1) && falls(twos, 2)
}

fn heap_against_computer(
    console: &Console,
    opening: &Run,
    mut gauges: Vec<Gauge>,
    ones: &Trial,
    twos: &Trial,
) -> Option<Heap> {
    // A drawing of several rows falls faster than the heap.
    let least = gauges.iter().filter_map(|gauge| ones.count(gauge, 1)).min()?;
    gauges.retain(|gauge| ones.count(gauge, 1) == Some(least));
    let before = Gauge::read_all(&gauges, ones.after(0));
    let [after_one, after_two] = [ones, twos].map(|trial| Gauge::read_all(&gauges, trial.after(1)));
    let shows_our_take = after_one.len() > 1 && after_two.first() == Some(&(after_one[0] - 1));
    let said = opening.keys.join(" ") + "\n" + ones.after(0);
    let left = match before.last() {
        _ if shows_our_take => after_one[0] + 1,
        Some(&shown) => shown,
        None => {
            only_heap_above(least, &said).or_else(|| only_heap_above(least, console.source()))?
        }
    };
    // The computer may have begun, from a heap that was shown or that we typed.
    let typed = opening.keys.iter().filter_map(|key| key.parse().ok());
    let starts = before.first().copied().into_iter().chain(typed);
    let full = starts.filter(|full| (left..=left + 3).contains(full)).max().unwrap_or(left);
    (left > least).then_some(Heap { full, left, gauges, has_computer: true })
}

/// The one number of this text that our take of one and a reply can have brought down to `left`.
fn only_heap_above(left: i32, text: &str) -> Option<i32> {
    let mut heaps = offers::heaps(text);
    heaps.retain(|heap| (left + 2..=left + 1 + i32::from(LARGEST_TAKE)).contains(heap));
    if heaps.len() == 1 { heaps.pop_first() } else { None }
}

fn heap_of_two(
    console: &mut Console,
    taker: &Taker,
    mut following: Vec<Following>,
    ones: &Trial,
) -> Tried<Heap> {
    let length = ones.length(following.first().map(|found| &found.gauge));
    let shown: Vec<_> = following.iter().map(|found| found.heap).collect();
    let full = likeliest_heap(console, taker, length, &shown)?;
    // The gauges that show the true heap are kept, or else those that are one off, to be blamed.
    let error = |found: &Following| {
        let is_of_several_lines = matches!(found.gauge, Gauge::Drawing(_));
        ((found.heap - full).abs(), found.is_late, is_of_several_lines)
    };
    let least = following.iter().map(error).min();
    following.retain(|found| Some(error(found)) == least && (found.heap - full).abs() <= 1);
    let gauges = following.into_iter().map(|found| found.gauge).collect();
    Ok(Heap { full, left: full, gauges, has_computer: false })
}

/// A game of `length` ones may have ended early, and what is `shown` may be one off, or have a
/// frame. So the heap is the one that has most for it: it is shown, written down, or played out.
pub fn likeliest_heap(
    console: &mut Console,
    taker: &Taker,
    length: usize,
    shown: &[i32],
) -> Tried<i32> {
    let mut ending_with = |last: u8| {
        let takes = [vec![1; length.saturating_sub(1)], vec![last]].concat();
        Tried::Ok(taker.play(console, &takes)?.run.site())
    };
    let [one, two, three] = [ending_with(1)?, ending_with(2)?, ending_with(3)?];
    let leaves_a_stick = two == one && three != one;
    let played = length as i32 + i32::from(leaves_a_stick);
    let mut written = offers::heaps(console.source());
    written.extend(offers::heaps(&taker.opening.keys.join(" ")));
    let support = |&heap: &i32| {
        let clues = [shown.contains(&heap), written.contains(&heap), heap == played];
        (clues.iter().filter(|&&holds| holds).count(), clues)
    };
    let candidates = shown.iter().copied().chain([played, length as i32 + 1]);
    Ok(candidates.max_by_key(support).unwrap_or(played))
}
