//! Types illegal moves and typos, and sees whether the game then goes exactly as without them.

use super::Games;
use crate::pupils::play::bout::{Bout, BoutState};
use crate::pupils::play::dialect::Dialect;
use crate::pupils::play::drive::Console;
use crate::pupils::play::evidence::{Attempt, Effect, Sample};
use crate::pupils::play::limits::OCCASIONS;
use crate::pupils::play::observe::{self, Sight, offers};
use crate::pupils::python::{Dice, Run, Tried};
use crate::pupils::verdict::{Coverage, Example, Flaw, WrongAnswer};
use crate::rules::{Move, Outcome, Position};
use std::collections::VecDeque;
use std::ops::Range;

/// Our move number `at` of a legal game, before which mistakes are made.
#[derive(Clone, Copy)]
struct Occasion<'a> {
    games: &'a Games,
    bout: &'a Bout,
    at: usize,
}

/// One way to go on after a refusal: these answers, and then these parts of the move.
#[derive(Clone)]
struct Recovery {
    first: Vec<String>,
    parts: Range<usize>,
}

/// What is typed in place of one move.
#[derive(Clone)]
struct Mistake<'a> {
    occasion: Occasion<'a>,
    keys: Vec<String>,
    flaw: Flaw,
}

/// A run that waits for a move, and the way to give it one.
type Asking = (Run, Recovery);

pub fn illegal_moves(console: &mut Console, games: &Games) -> Tried<Sample<Attempt>> {
    try_all(console, occasions(games).iter().map(Occasion::illegal_moves).collect())
}

pub fn typos(console: &mut Console, games: &Games) -> Tried<Sample<Attempt>> {
    try_all(console, occasions(games).iter().take(2).map(Occasion::typos).collect())
}

/// Each side's first moves in a long game, and in sticks the ends of games.
fn occasions(games: &Games) -> Vec<Occasion<'_>> {
    let worth = |bout: &&Bout| {
        let is_drawn = bout.game.outcome() == Some(Outcome::Draw);
        (bout.status == BoutState::Over, is_drawn, bout.waits.len().min(9))
    };
    // A program that stops at its first move leaves nothing to compare with.
    let bouts = games.bouts.iter().filter(|bout| bout.waits.len() > 1);
    let Some(bout) = bouts.clone().rev().max_by_key(worth) else { return Vec::new() };
    let mut occasions: Vec<_> = Occasion::all(games, bout).take(OCCASIONS).collect();
    let most = games.dialect.heap().map_or(0, |heap| heap.rules().max_take());
    for left in 1..most {
        let has_left = |occasion: &Occasion| match occasion.position() {
            Position::Sticks(heap) => heap.left() == left,
            Position::Grid(_) => false,
        };
        let ended = bouts.clone().filter(|bout| bout.status == BoutState::Over);
        let all = ended.flat_map(|bout| Occasion::all(games, bout));
        occasions.extend(all.filter(has_left).min_by_key(|occasion| occasion.at));
    }
    occasions
}

/// Makes each occasion's mistakes alone, and then in pairs, since a program may ask again only
/// once, or forget its first test after its second. The first that does harm is enough.
fn try_all(console: &mut Console, mistakes: Vec<Vec<Mistake>>) -> Tried<Sample<Attempt>> {
    console.begin_stage();
    let mut items = Vec::new();
    let mut waiting = VecDeque::new();
    for alike in &mistakes {
        for (at, mistake) in alike.iter().enumerate() {
            let seconds = if at == 0 { &alike[..] } else { &alike[..1] };
            waiting.push_back((mistake, None, seconds));
        }
    }
    while !console.is_spent()
        && let Some((mistake, refused, seconds)) = waiting.pop_front()
    {
        let (attempt, asking) = mistake.make(console, refused)?;
        let is_harmful = !matches!(attempt.effect, Effect::AskedAgain | Effect::Unread);
        items.push(attempt);
        if is_harmful {
            waiting.clear();
        } else if let Some(asking) = asking {
            let possible = seconds.iter().filter(|second| second.can_follow(&asking.1));
            waiting.extend(possible.map(|second| (second, Some(asking.clone()), &[][..])));
        }
    }
    let coverage = if waiting.is_empty() { Coverage::Complete } else { Coverage::Cut };
    Ok(Sample { items, coverage })
}

impl Mistake<'_> {
    /// Whether it lies in the parts that are asked again.
    fn can_follow(&self, recovery: &Recovery) -> bool {
        let mut parts = self.occasion.right_keys().into_iter().zip(&self.keys).enumerate();
        parts.all(|(part, (right, wrong))| recovery.parts.contains(&part) || right == *wrong)
    }

    /// Types it, after an earlier one if that was `refused`. Also gives how it is asked again.
    fn make(
        &self,
        console: &mut Console,
        refused: Option<Asking>,
    ) -> Tried<(Attempt, Option<Asking>)> {
        let Self { occasion, keys, flaw } = self;
        let answer = WrongAnswer { key: keys.join(" "), flaw: *flaw, is_second: refused.is_some() };
        let whole = Recovery { first: Vec::new(), parts: 0..keys.len() };
        let (run, way) =
            refused.unwrap_or_else(|| (occasion.bout.run.up_to(occasion.keys_before()), whole));
        let run = self.type_parts(console, &run, &way)?;
        let effect = match (run.crash(), run.question()) {
            (Some(accident), _) => Effect::Crashed(accident.clone()),
            (None, None) if offers::may_mean_quit(&answer.key, &run.text()) => Effect::Unread,
            (None, None) => Effect::Ended,
            _ if occasion.has_changed_position(&run) => Effect::ChangedTheGame,
            _ => return occasion.go_on(console, answer, run),
        };
        let example = occasion.example(console, &occasion.bout.dice, &run);
        Ok((Attempt { answer, effect, example }, None))
    }

    /// Types its parts, up to one that is refused at once.
    fn type_parts(&self, console: &mut Console, run: &Run, way: &Recovery) -> Tried<Run> {
        let dice = &self.occasion.bout.dice;
        let right = self.occasion.right_keys();
        let asked =
            |run: &Run| run.question().map(|asked| (asked.site, observe::shape(&asked.prompt)));
        let mut run = console.run_on(dice, run, &way.first)?;
        let last = way.parts.end - 1;
        for (right, key) in right.iter().zip(&self.keys[..last]).skip(way.parts.start) {
            let usual = console.answer(dice, &run, right)?;
            run = console.answer(dice, &run, key)?;
            if run.question().is_none() || asked(&run) != asked(&usual) {
                return Ok(run);
            }
        }
        console.answer(dice, &run, &self.keys[last])
    }
}

impl<'a> Occasion<'a> {
    fn all(games: &'a Games, bout: &'a Bout) -> impl Iterator<Item = Self> {
        let was_played = move |&at: &usize| bout.waits[at].moves < bout.game.steps();
        (0..bout.waits.len()).filter(was_played).map(move |at| Self { games, bout, at })
    }

    fn dialect(&self) -> &'a Dialect {
        &self.games.dialect
    }

    fn keys_before(&self) -> usize {
        self.bout.waits[self.at].keys
    }

    fn moves_before(&self) -> usize {
        self.bout.waits[self.at].moves
    }

    fn position(&self) -> Position {
        self.bout.game.position_at(self.moves_before())
    }

    fn played(&self) -> Move {
        self.bout.game.moves()[self.moves_before()]
    }

    fn right_keys(&self) -> Vec<String> {
        self.dialect().keys(self.played())
    }

    fn mistakes(&self, typed: Vec<Vec<String>>, flaw: Flaw) -> Vec<Mistake<'a>> {
        let manner = &self.dialect().manner;
        let mistake = |keys| Mistake { occasion: *self, keys: manner.with_command(keys), flaw };
        typed.into_iter().map(mistake).collect()
    }

    fn illegal_moves(&self) -> Vec<Mistake<'a>> {
        let dialect = self.dialect();
        if let Position::Sticks(heap) = self.position() {
            let most = heap.reach();
            let takes = [i32::from(most) + 1, -1, 0].map(|take| vec![take.to_string()]);
            return self.mistakes(takes.into(), Flaw::ForbiddenTake { most });
        }
        let earlier = self.bout.game.moves()[..self.moves_before()].iter().rev().take(2);
        let taken = earlier.filter_map(|&played| dialect.cell_of(played));
        let taken = taken.map(|(notation, number)| notation.keys(number)).collect();
        let own = dialect.cell_of(self.played());
        let off_grid =
            own.map(|(notation, number)| notation.off_the_grid(number)).unwrap_or_default();
        [self.mistakes(taken, Flaw::Taken), self.mistakes(off_grid, Flaw::OffGrid)].concat()
    }

    fn typos(&self) -> Vec<Mistake<'a>> {
        let typos = match self.dialect().cell_of(self.played()) {
            Some((notation, number)) => notation.typos(number),
            None => vec![vec!["z".to_owned()], vec![String::new()]],
        };
        self.mistakes(typos, Flaw::Typo)
    }

    fn example(&self, console: &Console, dice: &Dice, run: &Run) -> Example {
        console.transcript(dice, run, Some(&self.bout.game.up_to(self.moves_before()))).into()
    }

    fn has_changed_position(&self, run: &Run) -> bool {
        let reader = &self.dialect().reader;
        let view =
            Sight::of(&reader.read(&run.last_screen().text), &reader.expected(&self.position()));
        view == Sight::Other && !self.bout.has_seen(Sight::Other)
    }

    /// The ways in which a program may ask again: for the whole move, for its later parts, or for
    /// its first alone, and after a pause or an aside.
    fn recoveries(&self, refused: &Run) -> Vec<Recovery> {
        let count = self.right_keys().len();
        let mut firsts = vec![Vec::new()];
        if !self.dialect().waits_for_move(refused) {
            let asides = self.dialect().manner.aside.into_iter().flatten();
            firsts.extend(asides.chain([""]).map(|answer| vec![answer.to_owned()]));
        }
        let mut parts: Vec<_> = (0..count).map(|start| start..count).collect();
        parts.extend((1..count).map(|end| 0..end));
        let with_parts = |first: Vec<String>| {
            parts.clone().into_iter().map(move |parts| Recovery { first: first.clone(), parts })
        };
        firsts.into_iter().flat_map(with_parts).collect()
    }

    /// Types the right move and the rest of the game, after a mistake that seems refused.
    fn go_on(
        &self,
        console: &mut Console,
        answer: WrongAnswer,
        refused: Run,
    ) -> Tried<(Attempt, Option<Asking>)> {
        let usual = &self.bout.run;
        let right = self.right_keys();
        let after_move = self.keys_before() + right.len();
        // A refusal may draw its wording, which must not change the computer's moves.
        let later_draws =
            usual.screens[self.keys_before() + 1..].iter().flat_map(|screen| &screen.draws);
        let dice = Dice::repeating(refused.draws().iter().chain(later_draws), self.bout.dice.seed);
        let mut plainest = None;
        for recovery in self.recoveries(&refused) {
            let keys = [&refused.keys, &recovery.first, &right[recovery.parts.clone()]].concat();
            let offset = keys.len() - after_move;
            let run = console.run(&dice, &[&keys, &usual.keys[after_move..]].concat())?;
            let Some(at) = self.first_difference(&run, offset) else {
                let attempt =
                    Attempt { answer, effect: Effect::AskedAgain, example: Example::None };
                return Ok((attempt, Some((refused, recovery))));
            };
            plainest.get_or_insert((run.up_to(at + offset), at));
        }
        let (run, at) = plainest.unwrap_or((refused.clone(), 0));
        let dialect = self.dialect();
        // At a question that is new to us, we may have typed the wrong part of a move.
        let is_sure = right.len() == 1
            || dialect.waits_for_move(&refused)
            || dialect.waits_for_aside(&refused);
        let effect = match run.crash() {
            _ if !is_sure => Effect::Unread,
            Some(accident) => Effect::Crashed(accident.clone()),
            None if self.has_sides_swapped(&usual.up_to(at), &run) => Effect::CostTheTurn,
            None => Effect::ChangedTheGame,
        };
        Ok((Attempt { answer, effect, example: self.example(console, &dice, &run) }, None))
    }

    /// After how many of its keys the legal game first differs from this run, which has the same
    /// screens `offset` places further on.
    fn first_difference(&self, run: &Run, offset: usize) -> Option<usize> {
        let Games { dialect, sides, .. } = self.games;
        let usual = &self.bout.run;
        // What can be compared, of all that was printed between two of our moves.
        let glance = |run: &Run, keys: Range<usize>| {
            let part = run.up_to(keys.end);
            let text = part.text_after(keys.start);
            let state = (
                part.keys.len() == keys.end,
                dialect.waits_for_move(&part),
                part.crash().is_some(),
            );
            (state, dialect.reader.read(&text).pop(), text)
        };
        let waits = &self.bout.waits[self.at..];
        let ends = waits[1..].iter().map(|wait| wait.keys).chain([usual.keys.len()]);
        for (wait, end) in waits.iter().zip(ends).filter(|(wait, end)| wait.keys < *end) {
            let start = wait.keys + self.right_keys().len();
            let (state, position, text) = glance(usual, start..end);
            let (other_state, other_position, other_text) =
                glance(run, start + offset..end + offset);
            let says_the_same = if end == usual.keys.len() && self.bout.status == BoutState::Over {
                // A refusal by recursion may print something twice.
                let said = sides.gist(&other_text);
                sides.gist(&text).iter().all(|line| said.contains(line))
            } else {
                sides.called(&text, &text) == sides.called(&other_text, &other_text)
            };
            if state != other_state || position != other_position || !says_the_same {
                return Some(end);
            }
        }
        None
    }

    /// Whether two people have made the usual moves, and one of them in the other's place.
    fn has_sides_swapped(&self, usual: &Run, run: &Run) -> bool {
        let dialect = self.dialect();
        let shown = [usual, run].map(|run| dialect.reader.read(&run.last_screen().text).pop());
        let has_same_moves =
            matches!(&shown, [Some(one), Some(other)] if one.has_same_moves(other));
        has_same_moves
            && dialect.computer.is_none()
            && dialect.waits_for_move(usual)
            && dialect.waits_for_move(run)
    }
}
