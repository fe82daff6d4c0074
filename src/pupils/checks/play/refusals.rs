//! Judges illegal moves and typos. One costs nothing if the game then goes exactly as without it.

use super::console::{Console, keys};
use super::dialect::{Dialect, Reader, Shown};
use super::legal::Games;
use super::round::{Round, Status};
use crate::pupils::checks::words::{self, QUIT};
use crate::pupils::checks::{Flaw, Problem, Reason, Verdict, WrongAnswer};
use crate::pupils::python::{Accident, Dice, Question, Run, Screen, Tried};
use crate::rules::{Move, Outcome, Position};

/// What is typed in place of one move.
#[derive(Clone)]
struct Attempt {
    keys: Vec<String>,
    flaw: Flaw,
}

fn attempts(typed: impl IntoIterator<Item = Vec<String>>, flaw: Flaw) -> Vec<Attempt> {
    typed.into_iter().map(|keys| Attempt { keys, flaw }).collect()
}

/// Wrong attempts, typed one after another before our move number `at` of a game.
struct Trial<'a> {
    round: &'a Round,
    at: usize,
    attempts: Vec<Attempt>,
}

pub fn illegal_moves(console: &mut Console, games: &Games) -> Tried<Verdict> {
    let mut trials = Vec::new();
    for (round, at) in occasions(games) {
        let illegal = illegal_at(games.dialect, round, at);
        trials.extend(illegal.iter().map(|attempt| Trial {
            round,
            at,
            attempts: vec![attempt.clone()],
        }));
        // A program may ask again only once, or forget its first test after its second.
        if let (Some(first), Some(last)) = (illegal.first(), illegal.last()) {
            for pair in illegal.iter().map(|second| [first, second]).chain([[last, first]]) {
                trials.push(Trial { round, at, attempts: pair.map(Attempt::clone).into() });
            }
        }
    }
    judge(console, games, trials)
}

pub fn typos(console: &mut Console, games: &Games) -> Tried<Verdict> {
    let mut trials = Vec::new();
    for (round, at) in occasions(games).into_iter().take(2) {
        let typos = match &games.dialect.reader {
            Reader::Grid { notation, numbers, .. } => notation.typos(numbers[place(round, at)]),
            Reader::Heap(_) => vec![keys(["z"]), keys([""])],
        };
        let typos = attempts(typos, Flaw::Typo);
        trials.extend(typos.iter().map(|typo| Trial { round, at, attempts: vec![typo.clone()] }));
        trials.push(Trial { round, at, attempts: vec![typos[0].clone(); 2] });
    }
    judge(console, games, trials)
}

/// Where to try: each side's first moves in a long game, and in sticks the ends of games.
fn occasions<'a>(games: &Games<'a>) -> Vec<(&'a Round, usize)> {
    let worth = |round: &&Round| {
        let is_drawn = round.game.outcome() == Some(Outcome::Draw);
        (round.status == Status::Over, is_drawn, round.asked_at.len().min(9))
    };
    let Some(long) = games.rounds.iter().rev().max_by_key(worth) else { return Vec::new() };
    let mut occasions: Vec<_> = (0..long.asked_at.len().min(3)).map(|at| (long, at)).collect();
    if let Position::Sticks(heap) = games.dialect.game.start() {
        for left in 1..heap.rules().max_take() {
            let has_left = |round: &'a Round| {
                let is_there = |&(_, moves): &(usize, usize)| matches!(round.game.position_at(moves), Position::Sticks(heap) if heap.left() == left);
                Some((round, round.asked_at.iter().position(is_there)?))
            };
            occasions.extend(games.rounds.iter().filter_map(has_left).min_by_key(|&(_, at)| at));
        }
    }
    occasions
}

/// The place in the grid of our move number `at`.
fn place(round: &Round, at: usize) -> usize {
    match (round.game.start(), round.game.moves()[round.asked_at[at].1]) {
        (Position::Grid(grid), Move::Mark(cell)) => {
            usize::from(cell.row() * grid.variant().size() + cell.column())
        }
        _ => 0,
    }
}

fn illegal_at(dialect: &Dialect, round: &Round, at: usize) -> Vec<Attempt> {
    let moves = round.asked_at[at].1;
    match (&dialect.reader, round.game.position_at(moves)) {
        (Reader::Grid { notation, numbers, .. }, _) => {
            let taken = round.game.moves()[..moves]
                .iter()
                .rev()
                .take(2)
                .map(|&played| dialect.keys(played));
            let off_grid = notation.off_the_grid(numbers[place(round, at)]);
            [attempts(taken, Flaw::Taken), attempts(off_grid, Flaw::OffGrid)].concat()
        }
        (_, Position::Sticks(heap)) => {
            let most = heap.reach();
            let takes = [vec![(most + 1).to_string()], keys(["-1"]), keys(["0"])];
            attempts(takes, Flaw::ForbiddenTake { most })
        }
        _ => Vec::new(),
    }
}

fn judge(console: &mut Console, games: &Games, mut trials: Vec<Trial>) -> Tried<Verdict> {
    console.begin_stage();
    trials.sort_by_key(|trial| trial.attempts.len());
    let mut verdict = if trials.is_empty() {
        Verdict::unclear(Reason::NotReached, games.longest(console))
    } else {
        Verdict::PASSED
    };
    for trial in &trials {
        if console.is_out_of_time() {
            return Ok(Verdict::unclear(Reason::OutOfTime, games.longest(console)));
        }
        match run_trial(console, games, trial)? {
            Verdict::Passed(_) => {}
            failed @ Verdict::Failed(_) => return Ok(failed),
            unclear if verdict.is_passed() => verdict = unclear,
            _ => {}
        }
    }
    Ok(verdict)
}

/// The questions that the `parts` of a move answer in this run, after this many keys.
fn questions_after(run: &Run, keys: usize, parts: usize) -> Vec<Question> {
    let screens = run.screens.iter().skip(keys).take(parts);
    screens.filter_map(|screen| screen.question.clone()).collect()
}

/// The questions by which a refusal asks for the whole move again, if that is what it does.
fn questions_again(
    console: &mut Console,
    dialect: &Dialect,
    trial: &Trial,
    refused: &Run,
    right: &[String],
) -> Tried<Option<Vec<Question>>> {
    let (before, _) = trial.round.asked_at[trial.at];
    let run = console.run_on(&trial.round.dice, &refused.keys, right)?;
    let Some(usual) = trial.round.run.screens.get(before + right.len()) else { return Ok(None) };
    let expected = dialect.last_shown(usual);
    let is_played = run.keys.len() == refused.keys.len() + right.len()
        && expected.is_some()
        && dialect.last_shown(run.last_screen()) == expected;
    Ok(is_played.then(|| questions_after(&run, refused.keys.len(), right.len())))
}

fn run_trial(console: &mut Console, games: &Games, trial: &Trial) -> Tried<Verdict> {
    let dialect = games.dialect;
    let round = trial.round;
    let (before, moves) = round.asked_at[trial.at];
    let position = round.game.position_at(moves);
    let game = round.game.up_to(moves);
    let right = dialect.keys(round.game.moves()[moves]);
    let mut questions = questions_after(&round.run, before, right.len());
    let mut run = console.run(&round.dice, &round.run.keys[..before])?;
    let mut answer = WrongAnswer { key: String::new(), flaw: Flaw::Typo, is_second: false };
    // Whether we are sure of what each question so far has asked for.
    let mut is_sure = true;
    // Which part of a move the program now asks for.
    let mut part = Some(0);
    for (number, Attempt { keys: attempt, flaw }) in trial.attempts.iter().enumerate() {
        let Some(first_part) = part else { return Ok(Verdict::PASSED) };
        if attempt[..first_part] != right[..first_part] {
            return Ok(Verdict::PASSED);
        }
        answer = WrongAnswer { key: attempt.join(" "), flaw: *flaw, is_second: number > 0 };
        for (at, typed) in attempt.iter().enumerate().skip(first_part) {
            run = console.run_on(&round.dice, &run.keys, std::slice::from_ref(typed))?;
            let asks = |known: &Question| {
                run.question().is_some_and(|question| {
                    question.site == known.site
                        || (question.prompt == known.prompt && !known.prompt.is_empty())
                })
            };
            part = questions
                .iter()
                .position(|known| run.question() == Some(known))
                .or_else(|| questions.iter().position(asks));
            if part != Some(at + 1) {
                break;
            }
        }
        let transcript = console.transcript(&round.dice, &run, Some(&game));
        match run.accident() {
            Some(Accident::Exit { .. }) | None if run.question().is_none() => {
                let may_mean_quit =
                    matches!(answer.key.trim(), "" | "0" | "-1") && QUIT.is_in(&run.text());
                return Ok(if is_sure && !may_mean_quit {
                    Verdict::failed(Problem::EndsOn(answer), transcript)
                } else {
                    Verdict::unclear(Reason::LostTrack, transcript)
                });
            }
            Some(accident) => return Ok(Verdict::of_accident(accident, transcript)),
            None => {}
        }
        let shown = dialect.last_shown(run.last_screen());
        if round.misshown.is_none() && shown.is_some_and(|last| last != dialect.shown(&position)) {
            return Ok(Verdict::failed(Problem::NotAskedAgain(answer), transcript));
        }
        if dialect.waits_for_move(&run) && part.is_none() {
            part = Some(0);
        }
        if part.is_none()
            && right.len() > 1
            && let Some(again) = questions_again(console, dialect, trial, &run, &right)?
        {
            questions = again;
            part = Some(0);
        }
        is_sure &= part.is_some();
        if right.len() == 1 {
            part = Some(0);
        }
    }

    // A refusal may draw its wording, which must not change the computer's moves.
    let draws = round.run.screens[before + 1..].iter().flat_map(|screen| &screen.draws);
    let dice = Dice::repeating(run.draws().iter().chain(draws), round.dice.seed);
    let mut first_difference = None;
    let starts: Vec<_> = match part {
        Some(part) if is_sure => vec![part],
        _ => (0..right.len()).collect(),
    };
    for start in starts.into_iter().chain(only_first_part(&right, is_sure)) {
        let mut typed = run.keys.clone();
        typed.extend_from_slice(
            right.get(start..).filter(|rest| !rest.is_empty()).unwrap_or(&right[..1]),
        );
        let offset = typed.len() - (before + right.len());
        typed.extend_from_slice(&round.run.keys[before + right.len()..]);
        let after = console.run(&dice, &typed)?;
        match difference(games, trial, &after, offset) {
            None => return Ok(Verdict::PASSED),
            Some(keys) => first_difference = first_difference.or(Some((typed, keys, offset))),
        }
    }
    let Some((typed, keys, offset)) = first_difference else { return Ok(Verdict::PASSED) };
    let after = console.run(&dice, &typed[..keys.min(typed.len())])?;
    let steps = round
        .asked_at
        .iter()
        .find(|&&(asked, _)| asked + offset >= keys)
        .map_or(round.game.steps(), |&(_, moves)| moves);
    let transcript = console.transcript(&dice, &after, Some(&round.game.up_to(steps)));
    if let (Some(accident @ Accident::Raised { .. }), true) = (after.accident(), is_sure) {
        return Ok(Verdict::of_accident(accident, transcript));
    }
    // After a question that is new to us, a move that is shown wrongly still proves the fault.
    let is_shown_wrongly = right.len() == 1
        && !dialect.read(&after.last_screen().text).is_empty()
        && keys > run.keys.len()
        && after.accident().is_none();
    if !(is_sure || (is_shown_wrongly && asks_alike(&run, &after, dialect))) {
        return Ok(Verdict::unclear(Reason::LostTrack, transcript));
    }
    let usual = keys.checked_sub(offset).and_then(|at| round.run.screens.get(at));
    if usual.is_some_and(|usual| has_sides_swapped(games, usual, after.last_screen())) {
        return Ok(Verdict::failed(Problem::LosesTurn(answer), transcript));
    }
    Ok(Verdict::failed(Problem::NotAskedAgain(answer), transcript))
}

/// Whether two people have made the usual moves, and one of them in the other's place.
fn has_sides_swapped(games: &Games, usual: &Screen, screen: &Screen) -> bool {
    if games.dialect.computer.is_some() || usual.question.is_none() || screen.question.is_none() {
        return false;
    }
    match [usual, screen].map(|screen| games.dialect.last_shown(screen)) {
        [Some(Shown::Cells(usual)), Some(Shown::Cells(shown))] => {
            let has_same_cells =
                usual.iter().map(Option::is_some).eq(shown.iter().map(Option::is_some));
            has_same_cells && usual != shown
        }
        [Some(usual_count), Some(count)] if usual_count == count => {
            let asked = games.labels.asked(&screen.text);
            games.labels.asked(&usual.text).is_some_and(|side| asked == Some(side.other()))
        }
        _ => false,
    }
}

/// A program may ask for both parts, and then again for the first alone. This start stands for that.
fn only_first_part(right: &[String], is_sure: bool) -> Option<usize> {
    (right.len() > 1 && !is_sure).then_some(right.len())
}

/// Whether the right move, typed at a new question, changed the position.
fn asks_alike(refused: &Run, after: &Run, dialect: &Dialect) -> bool {
    let last_shown =
        |run: &Run| run.screens.iter().rev().find_map(|screen| dialect.last_shown(screen));
    last_shown(refused) != last_shown(after)
}

/// After how many keys this run first differs from the trial's own game, whose later screens it has
/// `offset` places further on.
fn difference(games: &Games, trial: &Trial, run: &Run, offset: usize) -> Option<usize> {
    let round = trial.round;
    let later =
        round.asked_at[trial.at + 1..].iter().map(|&(keys, _)| keys).chain([round.run.keys.len()]);
    for keys in later {
        let own = &round.run.screens[keys];
        let Some(other) = run.screens.get(keys + offset) else { return Some(run.keys.len()) };
        let is_last = keys == round.run.keys.len();
        let reads_alike = games.dialect.last_shown(own) == games.dialect.last_shown(other);
        let asks_alike = match (&own.question, &other.question) {
            (Some(own), Some(other)) => {
                games.dialect.asks_move(own) == games.dialect.asks_move(other)
                    || own.line == other.line
            }
            (own, other) => own == other,
        };
        let names_alike =
            is_last || games.labels.asked(&own.text) == games.labels.asked(&other.text);
        // A count of the tries may differ, and a refusal by recursion may print something twice.
        let lines = |text: &str| {
            words::plain(text)
                .lines()
                .map(|line| (words::shape(line), games.labels.claims(line)))
                .collect::<Vec<_>>()
        };
        let ends_alike = !is_last || round.status != Status::Over || {
            let other = lines(&other.text);
            lines(&own.text).iter().all(|line| other.contains(line))
                && run.accident().is_some() == round.run.accident().is_some()
        };
        if !(reads_alike && asks_alike && names_alike && ends_alike) {
            return Some(keys + offset);
        }
    }
    None
}
