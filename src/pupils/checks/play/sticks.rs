//! Learns whether a question asks for a take, by taking ones, then twos, and seeing what goes down.

use super::console::Console;
use super::dialect::{Dialect, Reader, is_worded_alike};
use super::heap::{self, Gauge};
use super::way_in::is_large;
use crate::pupils::checks::words;
use crate::pupils::python::{Dice, Question, Run, Screen, Tried};
use crate::rules::{Game, LastStick, Move, Side, SticksRules};
use std::collections::{BTreeSet, HashSet};

/// More takes than the largest heap has sticks.
const LONGEST: usize = 64;
const LARGEST_TAKE: u8 = 9;
/// A smaller heap is over before it shows how the program plays.
const SMALLEST_HEAP: i32 = 6;
/// How many takes are enough to see a gauge go down.
const SAMPLE: usize = 4;

/// A game in which the same take is typed again and again, after a first.
struct Trial {
    run: Run,
    /// The number of the screen that asks for the first take.
    first: usize,
}

impl Trial {
    fn play(console: &mut Console, dice: &Dice, opening: &Run, first: u8, then: u8) -> Tried<Self> {
        let mut takes = vec![then.to_string(); LONGEST];
        takes[0] = first.to_string();
        Ok(Self { run: console.run_on(dice, &opening.keys, &takes)?, first: opening.keys.len() })
    }

    /// What was printed after this many takes.
    fn after(&self, takes: usize) -> &str {
        self.run.screens.get(self.first + takes).map_or("", |screen| &screen.text)
    }

    fn questions(&self) -> impl Iterator<Item = &Question> {
        self.run.screens[self.first.min(self.run.keys.len())..]
            .iter()
            .map_while(|screen| screen.question.as_ref())
    }

    fn last_count(&self, gauge: &Gauge, takes: usize) -> Option<i32> {
        gauge.read(self.after(takes)).pop()
    }

    /// How many takes it asks for before its first game is over.
    fn length(&self, asking: &HashSet<Question>, gauge: Option<&Gauge>) -> usize {
        let asks = |question: &&Question| asking.iter().any(|known| is_same(known, question));
        let asked = self.questions().take_while(asks).count();
        let count = |takes| gauge.and_then(|gauge| self.last_count(gauge, takes));
        let starts_again = |&takes: &usize| matches!((count(takes - 1), count(takes)), (Some(old), Some(new)) if new > old + 1);
        (2..asked).find(starts_again).unwrap_or(asked)
    }
}

fn is_same(one: &Question, other: &Question) -> bool {
    one.site == other.site
        || (one.line == other.line && is_worded_alike(&one.prompt, &other.prompt))
}

/// A gauge that follows a game between two people, and the heap that it starts from.
struct Following {
    gauge: Gauge,
    heap: i32,
    /// Whether it shows the heap as it was before the take.
    is_late: bool,
}

/// How a game of ones between two people ends.
struct Ending {
    length: i32,
    /// The largest take that is accepted in place of the last.
    last_take: u8,
}

pub fn learn(console: &mut Console, dice: &Dice, opening: &Run) -> Tried<Option<Dialect>> {
    let ones = Trial::play(console, dice, opening, 1, 1)?;
    // A question for a name comes twice at most.
    let questions: Vec<_> = ones.questions().take(SAMPLE + 2).collect();
    if questions.iter().skip(2).all(|question| !is_same(questions[0], question)) {
        return Ok(None);
    }
    let asking: HashSet<_> = questions.into_iter().take(3).cloned().collect();
    let twos = Trial::play(console, dice, opening, 2, 2)?;
    let gauges: BTreeSet<_> =
        (1..=2).flat_map(|takes| heap::counts(ones.after(takes))).map(|(gauge, _)| gauge).collect();
    let mut following: Vec<_> =
        gauges.iter().filter_map(|gauge| follows(gauge, &ones, &twos)).collect();
    let falling: Vec<_> =
        gauges.iter().filter(|gauge| falls_with_replies(gauge, &ones, &twos)).cloned().collect();
    let in_source = words::digits(console.program.script().source());

    let mut moves = Vec::new();
    let (heap, gauges, computer) = if following.is_empty() && !falling.is_empty() {
        let Some((before, now, gauges)) = heap_against_computer(&falling, &ones, &twos, &in_source)
        else {
            return Ok(None);
        };
        moves.extend(u8::try_from(before - now).ok().filter(|&take| take > 0).map(Move::Take));
        (before, gauges, Some(if moves.is_empty() { Side::Second } else { Side::First }))
    } else {
        let length = ones.length(&asking, following.first().map(|found| &found.gauge)) as i32;
        let last_take = largest_last_take(console, dice, &ones, length)?;
        // Signs that are left at the end, and can't be taken, are a frame.
        following.retain(|found| {
            matches!(found.gauge, Gauge::Number(..)) || found.heap < length + 2 || last_take == 3
        });
        let ending = Ending { length, last_take };
        let Some(heap) = heap_of_two(&following, ending, &twos, &asking, &in_source) else {
            return Ok(None);
        };
        (heap, truest(following, heap), None)
    };

    let mut accepted = 1;
    while accepted < LARGEST_TAKE && i32::from(accepted) + 2 < heap {
        let trial = Trial::play(console, dice, opening, accepted + 1, 1)?;
        let is_taken = match (computer, gauges.first()) {
            (Some(_), Some(gauge)) => trial.last_count(gauge, 1).is_some_and(|count| {
                Some(count) != ones.last_count(gauge, 0) && count < heap - i32::from(accepted)
            }),
            (_, gauge) => {
                let count = |trial: &Trial| trial.last_count(gauge?, 2);
                let has_fewer = matches!((count(&trial), count(&ones)), (Some(fewer), Some(usual)) if fewer < usual);
                has_fewer
                    || (2..ones.length(&asking, gauge)).contains(&trial.length(&asking, gauge))
            }
        };
        if !is_taken {
            break;
        }
        accepted += 1;
    }
    let stated = words::numbers(&[opening.text().as_str(), ones.after(1)].concat());
    // Our own answers may have set the heap, and after it the largest take.
    let was_typed = |number: i32| opening.keys.contains(&number.to_string());
    let mut after_heap = opening.keys.iter().skip_while(|key| !is_large(key));
    let has_our_limit = after_heap.any(|key| *key == accepted.to_string());
    let max_take = if has_our_limit { accepted } else { largest_take(accepted, &stated) };
    let large_answers = opening.keys.iter().filter(|key| is_large(key)).count();
    let is_guessed_against_us = gauges.is_empty() && !was_typed(heap) && large_answers > 0;
    let has_our_huge_limit = accepted == LARGEST_TAKE && large_answers > 1;
    if (heap < SMALLEST_HEAP && was_typed(heap)) || is_guessed_against_us || has_our_huge_limit {
        return Ok(None);
    }
    if accepted > max_take
        && let Some(gauge) = gauges.first()
    {
        let is_another_game = match computer {
            Some(_) => replies_beyond(console, dice, opening, gauge, max_take)?,
            None => has_moving_limit(console, dice, opening, gauge, heap)?,
        };
        if is_another_game {
            return Ok(None);
        }
    }
    let Some(rules) = u8::try_from(heap)
        .ok()
        .and_then(|heap| SticksRules::new(heap, max_take, LastStick::Loses).ok())
    else {
        return Ok(None);
    };
    let Ok(game) = Game::replay(rules.into(), moves) else { return Ok(None) };
    Ok(Some(Dialect {
        opening: opening.clone(),
        dice: dice.clone(),
        game,
        computer,
        reader: Reader::Heap(gauges),
        questions: asking,
        refuses: (accepted < max_take && i32::from(accepted) + 2 < heap).then_some(accepted + 1),
    }))
}

/// The largest take, up to three, that ends a game of `length` ones in place of its last.
fn largest_last_take(console: &mut Console, dice: &Dice, ones: &Trial, length: i32) -> Tried<u8> {
    let typed = ones.first + usize::try_from(length).unwrap_or_default();
    let (Some([before @ .., _]), Some(end)) =
        (ones.run.keys.get(..typed), ones.run.screens.get(typed))
    else {
        return Ok(1);
    };
    let site = |screen: &Screen| screen.question.as_ref().map(|question| question.site);
    for take in [3, 2] {
        if site(console.run_on(dice, before, &[take.to_string()])?.last_screen()) == site(end) {
            return Ok(take);
        }
    }
    Ok(1)
}

/// Whether its computer too takes more than `max_take`, and so plays by a rule that we don't know.
fn replies_beyond(
    console: &mut Console,
    dice: &Dice,
    opening: &Run,
    gauge: &Gauge,
    max_take: u8,
) -> Tried<bool> {
    for take in 1..=max_take + 1 {
        let trial = Trial::play(console, dice, opening, take, take)?;
        for takes in 1..=SAMPLE {
            if let Some(before) = trial.last_count(gauge, takes - 1)
                && let Some(after) = trial.last_count(gauge, takes)
                && before - after > i32::from(take + max_take)
            {
                return Ok(true);
            }
        }
    }
    Ok(false)
}

/// Whether the largest take depends on the one before, as when it may be twice as many.
fn has_moving_limit(
    console: &mut Console,
    dice: &Dice,
    opening: &Run,
    gauge: &Gauge,
    heap: i32,
) -> Tried<bool> {
    let mut takes_three_after = |first: u8| {
        let trial = Trial::play(console, dice, opening, first, 3)?;
        Tried::Ok(trial.last_count(gauge, 2) == Some(heap - i32::from(first) - 3))
    };
    Ok(takes_three_after(3)? && !takes_three_after(1)?)
}

fn follows(gauge: &Gauge, ones: &Trial, twos: &Trial) -> Option<Following> {
    let start = |trial: &Trial, take: i32, takes: usize| {
        let counts = (1..=takes)
            .filter_map(|takes| Some(trial.last_count(gauge, takes)? + take * takes as i32));
        let counts: Vec<_> = counts.collect();
        (2 * counts.len() >= takes && counts.windows(2).all(|pair| pair[0] == pair[1]))
            .then(|| counts[0])
    };
    let by_ones = start(ones, 1, SAMPLE)?;
    match start(twos, 2, 2) {
        Some(by_twos) if by_twos == by_ones + 1 => {
            Some(Following { gauge: gauge.clone(), heap: by_ones - 1, is_late: true })
        }
        // A program that refuses twos shows the same heap again, or none.
        Some(by_twos) if by_twos != by_ones => None,
        _ => Some(Following { gauge: gauge.clone(), heap: by_ones, is_late: false }),
    }
}

/// Whether it goes down by more than our takes, as a computer that replies makes it do.
fn falls_with_replies(gauge: &Gauge, ones: &Trial, twos: &Trial) -> bool {
    let falls =
        |trial: &Trial, take: i32| match (trial.last_count(gauge, 1), trial.last_count(gauge, 2)) {
            (Some(first), Some(second)) => {
                (take + 1..=take + i32::from(LARGEST_TAKE)).contains(&(first - second))
            }
            _ => false,
        };
    falls(ones, 1) && falls(twos, 2)
}

/// The heap at the start and at the first question, and the gauges that agree on it.
fn heap_against_computer(
    falling: &[Gauge],
    ones: &Trial,
    twos: &Trial,
    in_source: &[u32],
) -> Option<(i32, i32, Vec<Gauge>)> {
    // A drawing of several rows falls faster than the heap.
    let least = falling.iter().filter_map(|gauge| ones.last_count(gauge, 1)).min()?;
    let gauges: Vec<_> =
        falling.iter().filter(|gauge| ones.last_count(gauge, 1) == Some(least)).cloned().collect();
    let before = Gauge::read_all(&gauges, ones.after(0));
    let [after_one, after_two] = [ones, twos].map(|trial| Gauge::read_all(&gauges, trial.after(1)));
    let shows_our_take = after_one.len() > 1
        && after_one.first().map(|count| count - 1) == after_two.first().copied();
    let now = if shows_our_take {
        after_one[0] + 1
    } else if let Some(&shown) = before.last() {
        shown
    } else {
        let opening = ones.run.keys[..ones.first].join(" ") + "\n" + ones.after(0);
        only_heap_above(least, &words::digits(&opening))
            .or_else(|| only_heap_above(least, in_source))?
    };
    // The computer may have begun, from a heap that was shown or that we typed.
    let typed = ones.run.keys[..ones.first].iter().filter_map(|key| key.parse().ok());
    let starts = before.first().copied().into_iter().chain(typed);
    let first = starts.filter(|first| (now..=now + 3).contains(first)).max().unwrap_or(now);
    (now > least).then_some((first, now, gauges))
}

/// The one of these numbers that our take of one and a reply can have brought down to `left`.
fn only_heap_above(left: i32, numbers: &[u32]) -> Option<i32> {
    let fits = left + 2..=left + 1 + i32::from(LARGEST_TAKE);
    let numbers = numbers.iter().filter_map(|&number| i32::try_from(number).ok());
    let mut heaps: BTreeSet<_> = numbers.filter(|number| fits.contains(number)).collect();
    if heaps.len() == 1 { heaps.pop_first() } else { None }
}

/// The heap of a game for two. A game of `length` takes of one may have ended with a stick left,
/// and its display may be one off, so its last take and its own numbers settle a doubt.
fn heap_of_two(
    following: &[Following],
    Ending { length, last_take }: Ending,
    twos: &Trial,
    asking: &HashSet<Question>,
    in_source: &[u32],
) -> Option<i32> {
    let is_written =
        |count: i32| in_source.iter().any(|&number| i64::from(number) == i64::from(count));
    let shown: Vec<_> = following.iter().map(|found| found.heap).collect();
    if last_take == 2 && shown.contains(&length) && shown.contains(&(length + 1)) {
        return Some(length + 1);
    }
    if shown.contains(&length) {
        return Some(length);
    }
    if let Some(&nearest) = shown.iter().min_by_key(|&&heap| (heap - length).abs()) {
        let is_display_off =
            (nearest - length).abs() == 1 && is_written(length) && !is_written(nearest);
        return Some(if is_display_off { length } else { nearest });
    }
    let by_twos = twos.length(asking, None) as i32;
    // With an odd heap, the last two is refused for ever.
    let is_half =
        (by_twos - length / 2).abs() <= 1 || (length % 2 == 1 && by_twos >= LONGEST as i32);
    if !(6..=60).contains(&length) || !is_half {
        return None;
    }
    let is_usual = length == i32::from(SticksRules::default().count());
    let leaves_one = last_take == 2 || (is_written(length + 1) && !is_usual);
    Some(if leaves_one && !is_written(length) { length + 1 } else { length })
}

/// The gauges that show the true heap, or else those that come nearest, so that they can be blamed.
fn truest(mut following: Vec<Following>, heap: i32) -> Vec<Gauge> {
    let error = |found: &Following| ((found.heap - heap).abs(), found.is_late);
    let least = following.iter().map(error).min();
    following.retain(|found| Some(error(found)) == least && (found.heap - heap).abs() <= 1);
    let has_line = following.iter().any(|found| !matches!(found.gauge, Gauge::Drawing(_)));
    following.retain(|found| !has_line || !matches!(found.gauge, Gauge::Drawing(_)));
    following.into_iter().map(|found| found.gauge).collect()
}

/// The rule, from the takes that are accepted and the numbers that the program prints.
fn largest_take(accepted: u8, stated: &[u32]) -> u8 {
    let is_stated = |take: u8| stated.contains(&take.into());
    match accepted {
        LARGEST_TAKE => [3, 4, 5, 2].into_iter().find(|&take| is_stated(take)).unwrap_or(3),
        4.. if is_stated(accepted) || !is_stated(3) => accepted,
        2 if !is_stated(3) => 2,
        _ => 3,
    }
}
