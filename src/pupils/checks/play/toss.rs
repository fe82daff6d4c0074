//! Judges the toss, by making it fall each way and seeing who is asked first.

use super::console::Console;
use super::labels::{addressee, worded_lines};
use super::legal::Games;
use crate::pupils::checks::words::{self, STARTS, Sense};
use crate::pupils::checks::{Problem, Reason, Verdict};
use crate::pupils::python::{Dice, Run, Tried};
use std::collections::HashSet;

/// The first draw is made to fall at this many even steps.
const THROWS: u32 = 12;
pub const FACES: [&str; 4] = ["pile", "face", "heads", "tails"];

pub struct Toss {
    /// Whether its winner starts.
    pub is_followed: Verdict,
    /// Whether either player can start.
    pub is_open: Verdict,
}

struct Throw {
    dice: Dice,
    run: Run,
    starter: Option<String>,
}

/// `None` if the program has no toss between two people.
pub fn judge(console: &mut Console, games: &Games) -> Tried<Option<Toss>> {
    let dialect = games.dialect;
    if dialect.computer.is_some() || dialect.opening.draws().is_empty() {
        return Ok(None);
    }
    let names = dialect.names();
    let mut throws = Vec::new();
    for step in 0..2 * THROWS {
        let script = if step < THROWS {
            vec![(f64::from(step) + 0.5) / f64::from(THROWS)]
        } else {
            Vec::new()
        };
        let dice = Dice { script, seed: console.seed.wrapping_add(step.into()) };
        let run = console.run(&dice, dialect.way_in())?;
        if dialect.waits_for_move(&run) {
            let text = &run.last_screen().text;
            let starter = addressee(text, &names)
                .or_else(|| games.labels.asked(text).map(|side| side.letter().to_owned()));
            throws.push(Throw { dice, run, starter });
        }
    }
    let Some(first) = throws.first() else { return Ok(None) };
    let transcript =
        |throw: &Throw| console.transcript(&throw.dice, &throw.run, Some(&dialect.game));
    let lines = |throw: &Throw| worded_lines(&throw.run.text());
    let varying = |throw: &Throw| -> Vec<String> {
        let others: Vec<_> = throws.iter().map(lines).collect();
        lines(throw)
            .into_iter()
            .filter(|line| others.iter().any(|other| !other.contains(line)))
            .collect()
    };
    let call = dialect.way_in().iter().find(|key| FACES.contains(&key.to_lowercase().as_str()));
    let outline = console.outline();
    // Chance may choose no more than the words in which the same player is asked.
    let drawn: Vec<_> = throws.iter().flat_map(varying).collect();
    let named: HashSet<_> = drawn.iter().filter_map(|line| addressee(line, &names)).collect();
    let says = |sense| drawn.iter().any(|line| words::sense(line) == Some(sense));
    let has_a_face = |line: &String| FACES.iter().any(|face| words::mentions(line, face) > 0);
    let is_shown = named.len() > 1
        || (!named.is_empty() && says(Sense::Wins) && says(Sense::Loses))
        || drawn.iter().any(has_a_face);
    let has_toss = is_shown
        || call.is_some()
        || ["toss", "premier_joueur"].iter().any(|name| outline.is_used(name));
    let starters_vary = throws.iter().any(|throw| throw.starter != first.starter);
    if !has_toss && !starters_vary {
        return Ok(None);
    }
    let unclear = |reason| Verdict::unclear(reason, transcript(first));
    if throws.iter().any(|throw| throw.starter.is_none()) || !games.labels.are_asked_by_name() {
        return Ok(Some(Toss {
            is_followed: unclear(Reason::NotSaid),
            is_open: unclear(Reason::NotSaid),
        }));
    }
    // Whom the program says the toss has chosen, where its words are known.
    let announced = |throw: &Throw| {
        let chooses = |line: &&String| {
            words::sense(line) == Some(Sense::Wins)
                || (STARTS.is_in(line) && !words::LOSE.is_in(line) && !words::TWISTS.is_in(line))
        };
        varying(throw).iter().filter(chooses).filter_map(|line| addressee(line, &names)).next_back()
    };
    // Whether the coin shows the face that was called.
    let is_call_right = |throw: &Throw| {
        let shown = |face: &str| varying(throw).iter().any(|line| words::mentions(line, face) > 0);
        let others =
            FACES.iter().filter(|face| call.is_some_and(|call| !call.eq_ignore_ascii_case(face)));
        let shows_other = others.into_iter().any(|face| shown(face));
        (shown(call?) != shows_other).then_some(!shows_other)
    };
    let caller = call.and_then(|call| {
        let asked = dialect.way_in().iter().position(|key| key == call)?;
        let prompt = &dialect.opening.screens[asked].question.as_ref()?.prompt;
        addressee(prompt, &names)
    });
    let is_wrong = |throw: &&Throw| {
        let by_coin = caller.is_some()
            && is_call_right(throw).is_some_and(|is_right| is_right != (throw.starter == caller));
        announced(throw).map_or(by_coin, |winner| Some(winner) != throw.starter)
    };
    let wrong = throws.iter().find(is_wrong);
    // A question that names nobody is most likely for the first player, but that is no proof.
    let first_name = names.first().map(|name| name.to_lowercase());
    let is_suspect = |throw: &Throw| {
        caller.is_none()
            && announced(throw).is_none()
            && is_call_right(throw)
                .is_some_and(|is_right| is_right != (throw.starter == first_name))
    };
    Ok(Some(match (starters_vary, wrong) {
        (true, None) if throws.iter().any(is_suspect) => {
            Toss { is_followed: unclear(Reason::NotSaid), is_open: Verdict::PASSED }
        }
        (true, None) => Toss { is_followed: Verdict::PASSED, is_open: Verdict::PASSED },
        (true, Some(throw)) => Toss {
            is_followed: Verdict::failed(Problem::WrongStarter, transcript(throw)),
            is_open: Verdict::PASSED,
        },
        (false, _) if is_shown => Toss {
            is_followed: Verdict::failed(Problem::TossIgnored, transcript(wrong.unwrap_or(first))),
            is_open: unclear(Reason::Premise("toss".to_owned())),
        },
        (false, _) => Toss {
            is_followed: unclear(Reason::Premise("starts".to_owned())),
            is_open: Verdict::failed(Problem::NoToss, transcript(first)),
        },
    }))
}
