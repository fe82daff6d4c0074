//! Calls one of the pupil's functions, and compares what it does with what it should.

use crate::pupils::Setup;
use crate::pupils::play::observe::{self, words};
use crate::pupils::python::{Accident, Call, Dice, Halt, Program, PyValue, Run, RunEnd, Tried};
use crate::pupils::verdict::{Example, Problem, Reason, Sighting, Verdict};
use serde_json::Value as Json;

pub const NAMES: [&str; 2] = [observe::NAMES[0], observe::NAMES[1]];
/// Answers that may get past a question of the pupil's own, such as "Are you sure?".
const AGREEMENTS: [&str; 5] = ["", "o", "oui", "y", "yes"];
/// A draw is tried at this many even steps, which every small die divides.
const EVEN_STEPS: u32 = 120;
/// Several draws, or chance that we don't control, are sampled this many times.
const SAMPLES: u32 = 1500;

/// Why a check ends before it has passed.
pub enum Stop {
    Verdict(Verdict),
    Halt(Halt),
}

impl From<Verdict> for Stop {
    fn from(verdict: Verdict) -> Self {
        Self::Verdict(verdict)
    }
}

impl From<Halt> for Stop {
    fn from(halt: Halt) -> Self {
        Self::Halt(halt)
    }
}

/// A part of a check. With `?`, a check reads as its specification.
pub type Tested<T = ()> = Result<T, Stop>;

/// A function under test.
pub struct Probe<'a> {
    pub program: &'a mut Program,
    pub name: &'static str,
    pub setup: &'a Setup,
    /// Whether changing its arguments is its job.
    pub may_change_arguments: bool,
}

/// A call that has returned.
pub struct Returned {
    pub call: Call,
    pub run: Run,
    pub value: PyValue,
}

impl<'a> Probe<'a> {
    pub fn new(program: &'a mut Program, name: &'static str, setup: &'a Setup) -> Self {
        Self { program, name, setup, may_change_arguments: false }
    }

    /// The verdict of a check that has ended. Fails only if it was halted.
    pub fn conclude(&mut self, check: Tested) -> Tried<Verdict> {
        let mut verdict = match check {
            Ok(()) => Verdict::of_one(Sighting::Right),
            Err(Stop::Verdict(verdict)) => verdict,
            Err(Stop::Halt(halt)) => return Err(halt),
        };
        if let Verdict::Failed(failure) = &mut verdict
            && let Example::Call(call) = &failure.example
        {
            failure.is_occasional = self.escapes_by_chance(&failure.problem, call)?;
        }
        Ok(verdict)
    }

    /// Whether some other draw spares this call its problem.
    fn escapes_by_chance(&mut self, problem: &Problem, call: &Call) -> Tried<bool> {
        let needs_a_value = match problem {
            Problem::Accident(Accident::Raised { .. }) => false,
            Problem::ReturnsNothing { .. } => true,
            _ => return Ok(false),
        };
        for dice in Dice::spread(EVEN_STEPS, call.dice.seed) {
            let run = self.program.call(&Call { dice, ..call.clone() })?;
            match &run.ending {
                RunEnd::Returned(value) if !needs_a_value || !value.data.is_null() => {
                    return Ok(true);
                }
                _ if run.draws().is_empty() => break,
                _ => {}
            }
        }
        Ok(false)
    }

    pub fn prepare(&self, arguments: &[Json], keys: &[&str]) -> Call {
        Call {
            keys: keys.iter().map(|&key| key.to_owned()).collect(),
            dice: Dice::seeded(self.setup.seed),
            ..Call::new(self.name, arguments.to_vec())
        }
    }

    pub fn call(&mut self, arguments: &[Json]) -> Tested<Returned> {
        self.call_typing(arguments, &[])
    }

    pub fn call_typing(&mut self, arguments: &[Json], keys: &[&str]) -> Tested<Returned> {
        self.make(self.prepare(arguments, keys))
    }

    /// The call must return, with its arguments as they were.
    pub fn make(&mut self, call: Call) -> Tested<Returned> {
        let run = self.program.call(&call)?;
        let value = match &run.ending {
            RunEnd::Returned(value) => value.clone(),
            RunEnd::Accident(accident) => return Err(Verdict::of_accident(accident, &call).into()),
            RunEnd::Waiting => return Err(self.asks_more(&call)?.into()),
        };
        let returned = Returned { call, run, value };
        match &returned.run.changed_arguments {
            Some(after) if !self.may_change_arguments => {
                let changed =
                    after.iter().zip(&returned.call.arguments).find(|(now, before)| now != before);
                let after = changed.map(|(now, _)| Call::literal(now)).unwrap_or_default();
                Err(returned.fail(Problem::ChangesArgument { after }))
            }
            _ => Ok(returned),
        }
    }

    /// It either refuses a right answer, or has a question of its own.
    fn asks_more(&mut self, call: &Call) -> Tested<Verdict> {
        for agreement in AGREEMENTS {
            let mut longer = call.clone();
            longer.keys.push(agreement.to_owned());
            if let RunEnd::Returned(value) = self.program.call(&longer)?.ending
                && value.data != agreement
            {
                return Ok(Verdict::unclear(Reason::OwnQuestion, call));
            }
        }
        Ok(Verdict::of_accident(&Accident::Asks { at: None }, call))
    }

    /// The same call under dice that cover its draws evenly, and how far from the true chances
    /// their counts may be.
    pub fn over_all_draws(&mut self, call: &Call) -> Tested<(Vec<Returned>, f64)> {
        let mut outcomes = self.sample(call, EVEN_STEPS)?;
        if outcomes.iter().all(|outcome| outcome.run.draws().len() == 1) {
            return Ok((outcomes, 0.02));
        }
        outcomes = self.sample(call, SAMPLES)?;
        Ok((outcomes, 0.06))
    }

    fn sample(&mut self, call: &Call, count: u32) -> Tested<Vec<Returned>> {
        Dice::spread(count, call.dice.seed)
            .map(|dice| self.make(Call { dice, ..call.clone() }))
            .collect()
    }
}

/// About half of the outcomes must be `name`'s.
pub fn fair(
    outcomes: &[Returned],
    tolerance: f64,
    name: &str,
    wins: impl Fn(&Returned) -> bool,
) -> Tested {
    let share =
        outcomes.iter().filter(|outcome| wins(outcome)).count() as f64 / outcomes.len() as f64;
    if (share - 0.5).abs() > tolerance {
        let problem =
            Problem::Biased { name: name.to_owned(), percent: (share * 100.0).round() as u32 };
        return Err(Verdict::failed(problem, &outcomes[0].call).into());
    }
    Ok(())
}

impl Returned {
    /// What it printed, without colours.
    pub fn printed(&self) -> String {
        words::plain(&self.run.text())
    }

    pub fn fail(&self, problem: Problem) -> Stop {
        Verdict::failed(problem, &self.call).into()
    }

    /// Only its words could tell.
    pub fn doubt(&self) -> Stop {
        let printed = words::quote(&self.printed());
        Verdict::unclear(Reason::Wording { printed }, &self.call).into()
    }

    pub fn not_shown(&self, expected: impl ToString) -> Stop {
        let printed = words::quote(&self.printed());
        self.fail(Problem::NotShown { printed, expected: expected.to_string() })
    }

    pub fn wrong(&self, expected: impl ToString) -> Stop {
        let expected = expected.to_string();
        if self.value.data.is_null() {
            let has_printed = !self.run.last_screen().text.trim().is_empty();
            return self.fail(Problem::ReturnsNothing { expected, has_printed });
        }
        self.fail(Problem::WrongValue { got: self.value.repr.clone(), expected })
    }

    /// It must have returned this, and have asked for every answer.
    pub fn gives(&self, expected: &Json) -> Tested {
        if self.value.data != *expected {
            return Err(self.wrong(Call::literal(expected)));
        }
        self.has_asked_all()
    }

    pub fn has_asked_all(&self) -> Tested {
        if self.run.keys.len() < self.call.keys.len() {
            return Err(self.fail(Problem::Unasked));
        }
        Ok(())
    }

    /// It must have printed a word, besides the names and numbers that it was given.
    pub fn has_a_message(&self) -> Tested {
        let printed = self.printed();
        let is_name = |word: &str| NAMES.iter().any(|name| name.eq_ignore_ascii_case(word));
        if !words::shape(&printed).split_whitespace().all(is_name) {
            return Ok(());
        }
        // An arrow or an emoji may say it.
        if printed.contains(|sign: char| {
            !sign.is_alphanumeric() && !sign.is_whitespace() && !":,.".contains(sign)
        }) {
            return Err(self.doubt());
        }
        Err(self.fail(Problem::NoMessage { printed: words::quote(&printed) }))
    }

    /// As `print(print(…))` does.
    pub fn prints_no_none(&self) -> Tested {
        if words::tokens(&self.printed()).contains(&"None") {
            return Err(self.fail(Problem::PrintsNone { printed: words::quote(&self.printed()) }));
        }
        Ok(())
    }
}
