//! Judges the legal games: whose turn it is, and what is shown.

use super::console::Console;
use super::dialect::{Dialect, Reader};
use super::labels::{self, Labels};
use super::notation::Notation;
use super::round::{Round, Status};
use crate::pupils::checks::{Example, Problem, Reason, Transcript, Verdict, words};
use crate::pupils::python::Tried;
use crate::rules::Move;

/// The games that were played in one dialect.
pub struct Games<'a> {
    pub dialect: &'a Dialect,
    pub rounds: &'a [Round],
    pub labels: &'a Labels,
}

impl Games<'_> {
    pub fn shortest(&self, holds: impl Fn(&Round) -> bool) -> Option<&Round> {
        self.rounds.iter().filter(|round| holds(round)).min_by_key(|round| round.run.keys.len())
    }

    /// How far we got.
    pub fn longest(&self, console: &Console) -> Example {
        let longest = self.rounds.iter().max_by_key(|round| round.run.keys.len());
        longest.map_or(Example::None, |round| round.transcript(console).into())
    }
}

/// A round as it was before our move number `moves`, from 0.
fn up_to(console: &mut Console, round: &Round, moves: usize) -> Tried<Transcript> {
    let (keys, steps) = round.asked_at[moves];
    let run = console.run(&round.dice, &round.run.keys[..keys])?;
    Ok(console.transcript(&round.dice, &run, Some(&round.game.up_to(steps))))
}

pub fn turns(console: &mut Console, games: &Games) -> Tried<Verdict> {
    let dialect = games.dialect;
    if let Some(take) = dialect.refuses {
        let key = take.to_string();
        let run = console.run_on(&dialect.dice, dialect.way_in(), std::slice::from_ref(&key))?;
        return Ok(Verdict::failed(
            Problem::RefusesLegalMove { key },
            console.transcript(&dialect.dice, &run, Some(&dialect.game)),
        ));
    }
    if let Some(round) = games.shortest(|round| round.status == Status::SameSide) {
        let differs_by_colour = round.run.last_screen().text.contains('\x1b')
            && !dialect.mark(round.game.turn_at(0)).is_some_and(char::is_alphabetic);
        if differs_by_colour {
            return Ok(Verdict::unclear(Reason::LostTrack, round.transcript(console)));
        }
        return Ok(Verdict::failed(Problem::SameSide, round.transcript(console)));
    }
    if dialect.computer.is_some() {
        let has_replied = games.rounds.iter().any(|round| round.true_screens > 0);
        return Ok(if has_replied {
            Verdict::PASSED
        } else {
            Verdict::unclear(Reason::LostTrack, games.longest(console))
        });
    }
    let crashes_in_play = |round: &Round| {
        matches!(round.status, Status::Crashed(_))
            && round.game.outcome().is_none()
            && !round.is_at_a_win()
    };
    if let Some(round @ Round { status: Status::Crashed(accident), .. }) =
        games.shortest(crashes_in_play)
    {
        return Ok(Verdict::of_accident(accident, round.transcript(console)));
    }
    if matches!(dialect.reader, Reader::Grid { .. }) {
        if let Some((round, name)) = only_name_asked(games) {
            let problem = Problem::SameName { name: name.to_owned() };
            return Ok(Verdict::failed(problem, up_to(console, round, 2)?));
        }
        let has_both_marks =
            games.rounds.iter().any(|round| round.true_screens > 1 || round.status == Status::Over);
        return Ok(if has_both_marks {
            Verdict::PASSED
        } else {
            Verdict::unclear(Reason::LostTrack, games.longest(console))
        });
    }
    turns_by_name(console, games)
}

/// The one of two names that is asked for every move of a game, while the other is never named alone.
fn only_name_asked<'a>(games: &'a Games) -> Option<(&'a Round, &'static str)> {
    let [one, other] = games.dialect.names()[..] else { return None };
    let round = games.shortest(|round| round.true_screens > 3)?;
    let screens = labels::asking_screens(round);
    let is_asked = |text: &str, name: &str| {
        // Where the lines above the prompt already tell the sides apart, a name there may be a title.
        let asking = if games.labels.are_asked_by_name() {
            text.rsplit('\n').next().unwrap_or_default()
        } else {
            text
        };
        labels::addressee(asking, &[one, other])
            .is_some_and(|asked| asked.eq_ignore_ascii_case(name))
    };
    let is_alone = |name: &str, absent: &str| {
        let has = |line: &str, name: &str| words::mentions(line, name) > 0;
        let is_about_absent = |line: &str| has(line, absent) && !has(line, name);
        screens[1..].iter().all(|text| is_asked(text, name) && !text.lines().any(is_about_absent))
    };
    let mut pairs = [(one, other), (other, one)].into_iter();
    pairs.find(|(name, absent)| is_alone(name, absent)).map(|(name, _)| (round, name))
}

/// In sticks, only what the program says can show whose turn it is.
fn turns_by_name(console: &mut Console, games: &Games) -> Tried<Verdict> {
    let names = games.dialect.names();
    for round in games.rounds {
        let screens = labels::asking_screens(round);
        let repeated = if games.labels.are_asked_by_name() {
            let is_wrong = |&at: &usize| {
                games.labels.asked(screens[at]).is_some_and(|side| side != round.game.turn_at(at))
            };
            (0..screens.len()).find(is_wrong)
        } else {
            let asked: Vec<_> =
                screens.iter().map(|text| labels::addressee(text, &names)).collect();
            // The first screen may be all that names the starter, so it takes three in a row.
            asked
                .windows(3)
                .position(|three| {
                    three[0].is_some() && three[0] == three[1] && three[1] == three[2]
                })
                .map(|at| at + 2)
        };
        if let Some(at) = repeated {
            return Ok(Verdict::failed(Problem::SameSide, up_to(console, round, at)?));
        }
    }
    if games.labels.are_asked_by_name() {
        return Ok(Verdict::PASSED);
    }
    Ok(Verdict::unclear(Reason::NotSaid, games.longest(console)))
}

pub fn display(console: &mut Console, games: &Games) -> Tried<Verdict> {
    let misshown = games.rounds.iter().filter_map(|round| round.misshown.as_deref());
    if let Some(transcript) = misshown.min_by_key(|transcript| transcript.run.keys.len()) {
        return Ok(Verdict::failed(Problem::WrongDisplay, transcript.clone()));
    }
    if let Some(played) = mislabelled(games.dialect) {
        let mut round = Round::new(games.dialect);
        round.step(console, &mut games.dialect.clone(), played)?;
        return Ok(Verdict::failed(
            Problem::WrongDisplay,
            Transcript { game: None, ..round.transcript(console) },
        ));
    }
    if let Some(round) = games.shortest(|round| has_spare_cells(games.dialect, round)) {
        return Ok(Verdict::failed(Problem::SpareCells, up_to(console, round, 1)?));
    }
    if games.rounds.iter().any(|round| round.true_screens > 0) {
        return Ok(Verdict::PASSED);
    }
    // The same takes have led to the same screen, with another heap.
    let is_blind = |round: &Round| {
        let screens = labels::asking_screens(round);
        let moves = round.game.moves();
        screens.len() > 4
            && screens[1] == screens[3]
            && moves[0] == moves[2]
            && words::digits(screens[1]).iter().all(|&n| n <= 3)
    };
    match games.shortest(is_blind) {
        Some(round) if matches!(games.dialect.reader, Reader::Heap(_)) => {
            Ok(Verdict::failed(Problem::NeverShown, up_to(console, round, 3)?))
        }
        _ => Ok(Verdict::unclear(Reason::LostTrack, games.longest(console))),
    }
}

fn has_spare_cells(dialect: &Dialect, round: &Round) -> bool {
    let Reader::Grid { layout, .. } = &dialect.reader else { return false };
    labels::asking_screens(round).get(1).is_some_and(|text| layout.has_spare_cells(text))
}

/// A move that lands elsewhere than the grid's own labels say.
fn mislabelled(dialect: &Dialect) -> Option<Move> {
    let Reader::Grid { layout, notation, numbers, .. } = &dialect.reader else { return None };
    let crate::rules::Position::Grid(grid) = dialect.game.position() else { return None };
    let size = usize::from(grid.variant().size());
    let is_wrong = |place: usize| match notation {
        Notation::Single(keys) => {
            let labels: Vec<_> = (0..keys.len())
                .filter_map(|cell| layout.cell_label(cell))
                .map(String::from)
                .collect();
            let label = layout.cell_label(place).map(String::from);
            labels.iter().all(|label| keys.contains(label))
                && label.is_some_and(|label| label != keys[numbers[place]])
        }
        Notation::Pair { axes, .. } => {
            let label = layout.row_label(place / size);
            let parts = [numbers[place] / size, numbers[place] % size];
            let is_letter = label.chars().all(char::is_alphabetic);
            let has_label =
                |axis: &&Vec<String>| axis.iter().any(|word| word.eq_ignore_ascii_case(&label));
            let typed = axes
                .iter()
                .zip(parts)
                .find(|(axis, _)| has_label(axis))
                .map(|(axis, part)| &axis[part]);
            is_letter && typed.is_some_and(|typed| !typed.eq_ignore_ascii_case(&label))
        }
    };
    let cells = grid.variant().cells().enumerate();
    cells
        .filter(|&(_, cell)| grid.mark(cell).is_none())
        .find(|&(place, _)| is_wrong(place))
        .map(|(_, cell)| Move::Mark(cell))
}
