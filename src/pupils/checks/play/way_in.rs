//! Finds the answers that lead to a game: menus, names, a toss, a mark, a size.
//!
//! Each question is first tried as the question for a move. If it isn't that, a few dozen answers
//! are tried, and one is kept for each different thing that the program then does.

use super::console::{Console, keys, look_alike};
use super::dialect::{Dialect, NAMES};
use super::grid::{self, Effort};
use super::sticks;
use crate::pupils::checks::words;
use crate::pupils::python::{Accident, Dice, Run, Tried};
use crate::rules::GameKind;
use std::collections::{HashMap, HashSet};

const DEEPEST: usize = 12;
/// The questions that are tried until a game is found, and then for its other modes.
const MOST_QUESTIONS: usize = 40;
const MOST_FURTHER_QUESTIONS: usize = 30;
/// How often the search starts again with other draws.
const OTHER_DRAWS: u64 = 2;
const MOST_DIALECTS: usize = 10;
/// The answers that are kept of those that lead to the same next question.
const MOST_ALIKE: usize = 4;
/// The cost of an answer that the program seems to have refused.
const REFUSED: usize = 6;

pub struct Search {
    /// The ways to a game, the plainest first.
    pub dialects: Vec<Dialect>,
    /// The run that got furthest.
    pub furthest: Run,
    /// If no game was found, a run to each question that was tried, the plainest first.
    pub asked: Vec<Run>,
    /// A run that crashes where no answer that we have gets further.
    pub dead_end: Option<Run>,
}

/// An answer worth going on with, and how far-fetched it is.
type Choice = (String, usize);

struct Seeker<'a, 'b> {
    console: &'a mut Console<'b>,
    game: GameKind,
    dice: Dice,
    /// The choices at each question that has been tried, by its site and its prompt.
    choices: HashMap<(u32, String), Vec<Choice>>,
}

pub fn search(console: &mut Console, game: GameKind) -> Tried<Search> {
    console.begin_stage();
    let first = search_with(console, game, Dice::seeded(console.seed))?;
    if first.dialects.is_empty() && first.dead_end.is_none() && !first.furthest.draws().is_empty() {
        // Its draws may have made a heap too small to learn from.
        for other in 1..=OTHER_DRAWS {
            let dice = Dice::seeded(console.seed.wrapping_add(other));
            let again = search_with(console, game, dice)?;
            if !again.dialects.is_empty() {
                return Ok(again);
            }
        }
    }
    Ok(first)
}

fn search_with(console: &mut Console, game: GameKind, dice: Dice) -> Tried<Search> {
    let start = console.run(&dice, &[])?;
    let mut seeker = Seeker { console, game, dice, choices: HashMap::new() };
    let mut search =
        Search { dialects: Vec::new(), furthest: start.clone(), asked: Vec::new(), dead_end: None };
    let mut waiting = vec![(0, start)];
    let mut tried = Vec::new();
    let mut questions_left = MOST_QUESTIONS;
    while questions_left > 0
        && search.dialects.len() < MOST_DIALECTS
        && !seeker.console.is_out_of_time()
    {
        let cheapest = (0..waiting.len())
            .min_by_key(|&at| (waiting[at].0, std::cmp::Reverse(waiting[at].1.keys.len())));
        let Some((cost, run)) = cheapest.map(|at| waiting.remove(at)) else { break };
        let Some(question) = run.question() else { continue };
        if !search.dialects.is_empty() && cost >= REFUSED {
            break;
        }
        questions_left -= 1;
        let key = (question.site, question.prompt.clone());
        let is_known = !search.dialects.is_empty() && seeker.choices.contains_key(&key);
        if !is_known
            && let Some(dialect) = seeker.learn(&run, search.dialects.first(), Effort::Usual)?
        {
            if search.dialects.is_empty() {
                questions_left = MOST_FURTHER_QUESTIONS;
            }
            search.dialects.push(dialect);
            continue;
        }
        if !is_known {
            let choices = seeker.choices_at(&run)?;
            seeker.choices.insert(key.clone(), choices);
        }
        for (answer, extra) in seeker.choices[&key].clone() {
            let next = seeker.console.run_on(&seeker.dice, &run.keys, &[answer])?;
            if next.keys.len() < DEEPEST && visits(&next) <= 2 {
                waiting.push((cost + extra, next));
            }
        }
        if cost < REFUSED && visits(&run) == 1 && run.keys.len() >= search.furthest.keys.len() {
            search.furthest = run.clone();
        }
        tried.push(run);
    }
    if search.dialects.is_empty() {
        search.asked = tried.into_iter().filter(|run| visits(run) == 1).take(DEEPEST).collect();
    }
    if game == GameKind::Grid {
        for run in &search.asked {
            search.dialects.extend(seeker.learn(run, None, Effort::Thorough)?);
            if !search.dialects.is_empty() {
                break;
            }
        }
    }
    if search.dialects.is_empty() {
        search.dead_end = seeker.dead_end(&search.furthest)?;
    }
    Ok(search)
}

pub fn is_large(key: &str) -> bool {
    key.parse::<u32>().is_ok_and(|number| number > 9)
}

/// Whether both wait at the same words, as when an answer is asked again from another line.
fn has_same_prompt(one: &Run, other: &Run) -> bool {
    let (Some(one), Some(other)) = (one.question(), other.question()) else { return false };
    one.prompt == other.prompt && words::words(&one.prompt).len() > 1
}

/// How often the run has come to the question that it waits at.
fn visits(run: &Run) -> usize {
    let site = run.question().map(|question| question.site);
    run.screens
        .iter()
        .filter(|screen| screen.question.as_ref().map(|question| question.site) == site)
        .count()
}

/// Learns the game whose first move this run waits for, if it does.
pub fn learn(
    console: &mut Console,
    game: GameKind,
    run: &Run,
    known: Option<&Dialect>,
    effort: Effort,
) -> Tried<Option<Dialect>> {
    let dice = Dice::repeating(&run.draws(), console.seed);
    match game {
        GameKind::Grid => grid::learn(console, &dice, run, known, effort),
        GameKind::Sticks => sticks::learn(console, &dice, run),
    }
}

impl Seeker<'_, '_> {
    fn learn(
        &mut self,
        run: &Run,
        known: Option<&Dialect>,
        effort: Effort,
    ) -> Tried<Option<Dialect>> {
        learn(self.console, self.game, run, known, effort)
    }

    /// The answers to try, the likeliest first. The first is a name.
    fn answers(&self, run: &Run) -> Vec<String> {
        let screen = words::plain(&run.last_screen().text);
        let shown = words::tokens(&screen);
        let literals = &self.console.outline().literals;
        let is_shown =
            |literal: &&String| shown.iter().any(|token| token.eq_ignore_ascii_case(literal));
        let is_worded = |answer: &&String| answer.contains(char::is_alphabetic);
        let name = NAMES.into_iter().find(|name| !run.keys.iter().any(|key| key == name));
        let mut answers = keys([name.unwrap_or(NAMES[0])]);
        answers.extend(literals.iter().filter(is_shown).filter(is_worded).cloned());
        answers.extend(
            shown
                .iter()
                .filter(|token| matches!(**token, "X" | "O"))
                .map(|&token| token.to_owned()),
        );
        answers.extend(match self.game {
            GameKind::Grid => keys(["3", "1", "2", "4", "5", "0"]),
            GameKind::Sticks => keys(["18", "3", "1", "2", "0", "21", "20", "15", "10"]),
        });
        answers.extend(keys(["X", "O", "o", "n", "y", "oui", "non", "yes", "no", "pile", ""]));
        answers.extend(shown.iter().rev().take(12).map(|&token| token.to_owned()));
        answers.extend(literals.iter().take(30).cloned());
        let mut seen = HashSet::new();
        answers.retain(|answer| seen.insert(answer.clone()));
        // The second player can't have the first one's mark.
        answers[1..].sort_by_key(|answer| {
            matches!(answer.as_str(), "X" | "x") && run.keys.iter().any(|key| key == "X")
        });
        answers
    }

    fn choices_at(&mut self, run: &Run) -> Tried<Vec<Choice>> {
        let answers = self.answers(run);
        let mut results = Vec::new();
        for answer in &answers {
            if self.console.is_out_of_time() {
                break;
            }
            let next = self.console.run_on(&self.dice, &run.keys, std::slice::from_ref(answer))?;
            results.push((answer, next));
        }
        let Some((name, by_name)) = results.first() else { return Ok(Vec::new()) };
        let site = |run: &Run| run.question().map(|question| question.site);
        let is_repeated = |next: &Run| next.question() == run.question();
        let is_own_way = |next: &Run| {
            site(next) != site(by_name) || (!look_alike(next, by_name) && !is_repeated(next))
        };
        let mut own_ways: Vec<_> = results
            .iter()
            .filter(|(_, next)| next.question().is_some() && is_own_way(next))
            .collect();
        // A name that is too short, or a number, may be all that it refuses.
        let starts_over = visits(by_name) > 1 && own_ways.iter().any(|(_, next)| visits(next) == 1);
        let takes_names = by_name.question().is_some()
            && !starts_over
            && !is_repeated(by_name)
            && !self.asks_again(by_name, &own_ways)?;
        if takes_names {
            own_ways.retain(|(answer, next)| !is_repeated(next) && self.is_hinted(answer, run));
        } else {
            own_ways.retain(|(_, next)| !is_repeated(next) && site(next) != site(by_name));
        }
        // A question that refuses our usual heap and takes another is about the heap. After a heap,
        // a second large number would be a largest take that nobody plays with.
        let takes = |wanted: &str| own_ways.iter().any(|(answer, _)| *answer == wanted);
        let refuses_usual =
            results.iter().any(|(answer, next)| *answer == "18" && is_repeated(next));
        let other_heap = own_ways.iter().find(|(answer, _)| is_large(answer)).copied();
        if run.keys.iter().any(|key| is_large(key)) && takes("3") {
            own_ways.retain(|(answer, _)| !is_large(answer));
        } else if self.game == GameKind::Sticks
            && refuses_usual
            && let Some(heap) = other_heap
        {
            own_ways = vec![heap];
        }
        let mut choices = Vec::new();
        if by_name.question().is_some() {
            let is_free = takes_names || own_ways.is_empty();
            choices.push(((*name).clone(), if is_free { 0 } else { REFUSED }));
        }
        let mut alike = HashMap::<_, Vec<&String>>::new();
        for (answer, next) in own_ways {
            let earlier = alike.entry(site(next)).or_default();
            if earlier.len() < MOST_ALIKE
                && !earlier.iter().any(|other| other.eq_ignore_ascii_case(answer))
            {
                let cost = if has_same_prompt(run, next) {
                    REFUSED
                } else {
                    earlier.len() + usize::from(takes_names)
                };
                choices.push(((*answer).clone(), cost));
                earlier.push(answer);
            }
        }
        if takes_names {
            // What it does with an answer may show only later: a mark, a level, a number.
            let is_new = |answer: &&String| choices.iter().all(|(chosen, _)| chosen != *answer);
            let mut later: Vec<_> = answers
                .iter()
                .filter(is_new)
                .filter(|answer| self.is_hinted(answer, run))
                .take(MOST_ALIKE)
                .map(|answer| (answer.clone(), 2))
                .collect();
            let number = answers.iter().filter(is_new).find(|answer| answer.parse::<u8>().is_ok());
            later.extend(number.map(|number| (number.clone(), REFUSED)));
            choices.extend(later);
        }
        Ok(choices)
    }

    /// Whether the screen offers this answer, and the code has it too.
    fn is_hinted(&self, answer: &str, run: &Run) -> bool {
        let screen = words::plain(&run.last_screen().text);
        let shown = words::tokens(&screen);
        let literals = &self.console.outline().literals;
        let is_offered =
            |answer: &str| shown.iter().any(|token| token.eq_ignore_ascii_case(answer));
        let is_known =
            |answer: &str| literals.iter().any(|literal| literal.eq_ignore_ascii_case(answer));
        // "Player 1" offers no choice, and "1 or 2" does.
        let offered = literals.iter().filter(|literal| is_offered(literal)).count();
        offered > 1 && is_offered(answer) && is_known(answer)
    }

    /// Whether the question after a name only asks again, from another line: there a second name
    /// stays, and an answer that was right the first time goes where it went then.
    fn asks_again(&mut self, by_name: &Run, own_ways: &[&(&String, Run)]) -> Tried<bool> {
        let site = |run: &Run| run.question().map(|question| question.site);
        let Some((answer, direct)) =
            own_ways.iter().find(|(_, next)| site(next) != site(by_name)).copied()
        else {
            return Ok(false);
        };
        let corrected =
            self.console.run_on(&self.dice, &by_name.keys, std::slice::from_ref(answer))?;
        let insisting = self.console.run_on(&self.dice, &by_name.keys, &keys([NAMES[3]]))?;
        Ok(site(&corrected) == site(direct) && site(&insisting) == site(by_name))
    }

    /// The crash that stops every run, if it can't come from an answer that we got wrong.
    fn dead_end(&mut self, furthest: &Run) -> Tried<Option<Run>> {
        const OWN_FAULTS: [&str; 6] = [
            "NameError",
            "TypeError",
            "AttributeError",
            "UnboundLocalError",
            "RecursionError",
            "ImportError",
        ];
        if furthest.question().is_none() {
            return Ok(furthest.accident().is_some().then(|| furthest.clone()));
        }
        // A move may be typed in many ways, and no answer above was a cell.
        let mut answers: Vec<_> =
            self.answers(furthest).into_iter().map(|answer| vec![answer]).collect();
        if self.game == GameKind::Grid {
            let notations = super::notation::Notation::all(3, self.console.outline(), "");
            answers.extend(notations.iter().map(|notation| notation.keys(4)));
        }
        let refused = self.console.run_on(&self.dice, &furthest.keys, &keys([NAMES[3]]))?;
        let mut crash = None;
        for answer in answers {
            let next = self.console.run_on(&self.dice, &furthest.keys, &answer)?;
            let is_own_fault = match next.accident() {
                Some(Accident::Raised { error, .. }) => {
                    OWN_FAULTS.iter().any(|kind| error.starts_with(kind))
                }
                Some(Accident::Exit { .. }) | None => false,
                Some(_) => true,
            };
            let gets_further = next.question().is_some()
                && (refused.question().is_none() || !look_alike(&next, &refused));
            if gets_further && !self.is_only_refusal(&next, furthest, &refused)
                || self.console.is_out_of_time()
            {
                return Ok(None);
            }
            // A crash that nonsense gives too may be no more than the lack of a check.
            let is_for_any_answer = next.accident() == refused.accident();
            if is_own_fault
                && (crash.is_none()
                    || !is_for_any_answer
                        && crash
                            .as_ref()
                            .is_some_and(|run: &Run| run.accident() == refused.accident()))
            {
                crash = Some(next);
            }
        }
        Ok(crash)
    }

    fn is_only_refusal(&self, next: &Run, asked: &Run, refused: &Run) -> bool {
        let is_short = next.last_screen().text.lines().count() <= 2;
        is_short && (next.question() == asked.question() || next.question() == refused.question())
    }
}
