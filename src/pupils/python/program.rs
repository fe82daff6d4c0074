//! Talks to a pupil's file: loads it, calls its functions, and answers its questions.

use super::messages::{Skipped, StateId};
use super::process::Response;
use super::runner::Runner;
use super::{
    Accident, Call, Called, Dice, EntryPoint, Loaded, Outline, Python, Run, RunEnd, Screen, Tried,
};
use crate::engine::Budget;
use crate::pupils::hand_ins::Script;
use serde::de::{DeserializeOwned, IgnoredAny};
use serde_json::{Value as Json, json};

/// The time for a computer's move, and for a whole program between two questions.
pub const MOVE_SECONDS: f64 = 12.0;
const CALL_SECONDS: f64 = 2.0;
const STATEMENT_SECONDS: f64 = 1.0;
/// The most top-level statements that may each end the process.
const MOST_RESTARTS: usize = 8;

/// What the harness is doing.
enum Phase {
    Idle,
    /// The file is loaded, and its variables are as they were then if `is_untouched`.
    Loaded {
        loaded: Loaded,
        is_untouched: bool,
    },
    /// A run waits for an answer.
    Waiting {
        entry: EntryPoint,
        dice: Dice,
        run: Run,
    },
}

pub struct Program {
    pub runner: Runner,
    phase: Phase,
    /// The top-level statements that have ended a process.
    avoided: Vec<Skipped>,
    /// Whether a whole program may be spared a search that an earlier run made.
    pub remembers: bool,
    /// The time that a whole program has between two questions.
    pub step_seconds: f64,
}

impl Program {
    /// Reads the file's outline. None of its code runs yet.
    /// Fails if Python doesn't start.
    pub fn open(python: &Python, script: &Script, hash_seed: u32, budget: &Budget) -> Tried<Self> {
        let mut runner = Runner::new(python, script, hash_seed, budget);
        runner.process()?;
        Ok(Self {
            runner,
            phase: Phase::Idle,
            avoided: Vec::new(),
            remembers: true,
            step_seconds: MOVE_SECONDS,
        })
    }

    /// The same file, for a process of its own.
    pub fn twin(&self) -> Self {
        let avoided = self.avoided.clone();
        Self { runner: self.runner.twin(), phase: Phase::Idle, avoided, ..*self }
    }

    pub fn outline(&self) -> &Outline {
        &self.runner.outline
    }

    /// Goes on in a fresh process.
    pub fn restart(&mut self) {
        self.restart_under(self.runner.hash_seed());
    }

    /// The same, under this hash seed.
    pub fn restart_under(&mut self, hash_seed: u32) {
        self.runner.stop(hash_seed);
        self.phase = Phase::Idle;
    }

    /// Goes on under this hash seed, in the same process if that has it.
    pub fn use_hash_seed(&mut self, hash_seed: u32) {
        if self.runner.hash_seed() != hash_seed {
            self.restart_under(hash_seed);
        }
    }

    fn exchange<T: DeserializeOwned>(
        &mut self,
        request: &Json,
        seconds: f64,
    ) -> Tried<Response<T>> {
        self.runner.exchange(request, seconds).inspect_err(|_| self.restart())
    }

    /// Stops a run that waits, and replaces a process whose folder is no longer the hand-in's copy.
    fn clear(&mut self) -> Tried<()> {
        let phase = std::mem::replace(&mut self.phase, Phase::Idle);
        if matches!(phase, Phase::Waiting { .. }) {
            self.stop_asking()?;
        }
        if self.runner.has_written() {
            self.restart();
        }
        Ok(())
    }

    fn stop_asking(&mut self) -> Tried<()> {
        let reply = self.exchange::<IgnoredAny>(&json!({"keys": null}), CALL_SECONDS)?;
        if !matches!(reply, Response::Done(_)) {
            self.restart();
        }
        Ok(())
    }

    /// Starts the program afresh, and runs its top level for its functions.
    /// Gives the accident of a file in which too many statements end the process.
    pub fn load(&mut self, dice: &Dice) -> Tried<Result<Loaded, Accident>> {
        self.clear()?;
        loop {
            let avoided: Vec<_> = self.avoided.iter().map(|skipped| &skipped.at).collect();
            let request = json!({"do": "load", "seconds": STATEMENT_SECONDS, "avoided": avoided, "dice": dice});
            let accident = match self.exchange::<Loaded>(&request, STATEMENT_SECONDS)? {
                Response::Done(mut loaded) => {
                    loaded.skipped.splice(0..0, self.avoided.iter().cloned());
                    self.phase = Phase::Loaded { loaded: loaded.clone(), is_untouched: true };
                    return Ok(Ok(loaded));
                }
                Response::Asks(_) => Accident::Crash,
                Response::Fatal(accident) => accident,
            };
            match self.runner.stop_at_statement() {
                Some(at) if self.avoided.len() < MOST_RESTARTS => {
                    self.avoided.push(Skipped { at, accident });
                }
                _ => return Ok(Err(accident)),
            }
        }
    }

    /// Loads the file, unless it is still just as it was when loaded.
    fn load_if_touched(&mut self, dice: &Dice) -> Tried<Result<(), Accident>> {
        if let Phase::Loaded { loaded, is_untouched: true } = &self.phase
            && loaded.draws.is_empty()
            && !self.runner.has_written()
        {
            return Ok(Ok(()));
        }
        Ok(self.load(dice)?.map(drop))
    }

    /// Calls a function of a fresh program. If it asks for more than its keys, the run says so.
    pub fn call(&mut self, call: &Call) -> Tried<Run> {
        let entry = EntryPoint::Function(call.function.clone(), call.arguments.clone());
        self.begin(&entry, &call.dice, &call.keys, CALL_SECONDS)
    }

    /// What a function gives for each list of arguments, up to the first call that does anything
    /// but return. It is quick, but the calls share one program: repeat a doubtful one alone.
    pub fn map(&mut self, function: &str, arguments: &[Vec<Json>]) -> Tried<Vec<Json>> {
        if self.load(&Dice::default())?.is_err() {
            return Ok(Vec::new());
        }
        let request = json!({"do": "map", "function": function, "arguments": arguments, "seconds": CALL_SECONDS});
        self.phase = Phase::Idle;
        match self.exchange(&request, CALL_SECONDS)? {
            Response::Done(results) => Ok(results),
            _ => {
                self.restart();
                Ok(Vec::new())
            }
        }
    }

    /// Calls a computer player in the loaded program: as it is now, or as it was in `state`.
    pub fn call_again(&mut self, call: &Call, state: Option<StateId>) -> Tried<Called> {
        let request = json!({
            "do": "call", "function": call.function, "arguments": call.arguments, "dice": call.dice,
            "keys": null, "keeps_output": false, "seconds": MOVE_SECONDS, "state": state,
        });
        self.runner.uses += 1;
        let accident = match self.exchange::<Called>(&request, MOVE_SECONDS)? {
            Response::Done(called) => {
                self.note_state(called.state);
                self.runner.done.seconds += called.screen.seconds;
                return Ok(called);
            }
            Response::Asks(_) => Accident::Crash,
            Response::Fatal(accident) => accident,
        };
        self.restart();
        let ending = RunEnd::Accident(accident);
        Ok(Called { screen: Screen::default(), ending, changed_arguments: None, state: None })
    }

    /// Whether a loaded program is there to be called again.
    pub fn is_loaded(&self) -> bool {
        matches!(self.phase, Phase::Loaded { .. })
    }

    fn note_state(&mut self, state: Option<StateId>) {
        if let Phase::Loaded { loaded, is_untouched } = &mut self.phase {
            *is_untouched = state.is_some() && state == loaded.state;
        }
    }

    /// What a fresh program does when these keys are typed. If the last run waits after the first
    /// of them, it goes on from there.
    pub fn converse(&mut self, entry: &EntryPoint, dice: &Dice, keys: &[String]) -> Tried<Run> {
        let seconds = self.step_seconds;
        match std::mem::replace(&mut self.phase, Phase::Idle) {
            Phase::Waiting { entry: begun, dice: thrown, run }
                if begun == *entry && thrown == *dice && keys.starts_with(&run.keys) =>
            {
                if keys.len() == run.keys.len() {
                    self.phase = Phase::Waiting { entry: begun, dice: thrown, run: run.clone() };
                    return Ok(run);
                }
                let more = &keys[run.keys.len()..];
                let reply = self.exchange(&json!({"keys": more}), seconds)?;
                Ok(self.hear(reply, entry, dice, keys, run.screens))
            }
            phase => {
                self.phase = phase;
                self.begin(entry, dice, keys, seconds)
            }
        }
    }

    fn begin(
        &mut self,
        entry: &EntryPoint,
        dice: &Dice,
        keys: &[String],
        seconds: f64,
    ) -> Tried<Run> {
        let mut request = match entry {
            EntryPoint::Whole(function) => {
                self.clear()?;
                json!({"do": "run", "function": function, "remembers": self.remembers})
            }
            EntryPoint::Function(function, arguments) => {
                if let Err(accident) = self.load_if_touched(&Dice::seeded(dice.seed))? {
                    return Ok(self.hear(Response::Fatal(accident), entry, dice, &[], Vec::new()));
                }
                json!({"do": "call", "function": function, "arguments": arguments, "state": null})
            }
        };
        request["dice"] = json!(dice);
        request["keys"] = json!(keys);
        request["keeps_output"] = json!(true);
        request["seconds"] = json!(seconds);
        self.runner.process()?;
        self.runner.uses += 1;
        let reply = self.exchange(&request, seconds)?;
        Ok(self.hear(reply, entry, dice, keys, Vec::new()))
    }

    fn hear(
        &mut self,
        reply: Response<Called>,
        entry: &EntryPoint,
        dice: &Dice,
        keys: &[String],
        mut screens: Vec<Screen>,
    ) -> Run {
        let heard_before = screens.len();
        screens.extend(self.runner.take_answered());
        let mut changed_arguments = None;
        let ending = match reply {
            Response::Asks(screen) => {
                screens.push(screen);
                RunEnd::Waiting
            }
            Response::Done(called) => {
                self.note_state(called.state);
                screens.push(called.screen);
                changed_arguments = called.changed_arguments;
                called.ending
            }
            Response::Fatal(accident) => {
                screens.push(Screen::default());
                self.restart();
                RunEnd::Accident(accident)
            }
        };
        self.runner.done.seconds +=
            screens[heard_before..].iter().map(|screen| screen.seconds).sum::<f64>();
        // Whatever the process has sent, a run has one more screen than keys.
        screens.resize(screens.len().clamp(1, keys.len() + 1), Screen::default());
        let keys = keys[..screens.len() - 1].to_vec();
        let run = Run { keys, screens, ending, changed_arguments };
        if run.ending == RunEnd::Waiting {
            self.phase =
                Phase::Waiting { entry: entry.clone(), dice: dice.clone(), run: run.clone() };
        }
        run
    }
}
