//! A pupil's file, and the process that runs it. One that dies is replaced when next needed.

use super::messages::{Skipped, StateId};
use super::process::{Process, Reply};
use super::scratch::Scratch;
use super::{
    Accident, Called, Dice, Draw, Ending, Halt, Lack, Loaded, Outline, Python, Question, Screen,
    Tried,
};
use crate::engine::Budget;
use crate::pupils::hand_ins::Script;
use serde::de::{DeserializeOwned, IgnoredAny};
use serde_json::{Value as Json, json};
use std::collections::BTreeSet;

/// The time for a computer's move, and for a whole program between two questions.
pub const MOVE_SECONDS: f64 = 12.0;
const CALL_SECONDS: f64 = 2.0;
const STATEMENT_SECONDS: f64 = 1.0;
/// The most top-level statements that may each end the process.
const MOST_RESTARTS: usize = 8;

/// A call of one of the file's functions.
#[derive(Clone, Debug, PartialEq)]
pub struct Call {
    pub function: String,
    pub arguments: Vec<Json>,
    /// The answers to `input`.
    pub keys: Vec<String>,
    pub dice: Dice,
}

impl Call {
    pub fn new(function: &str, arguments: Vec<Json>) -> Self {
        Self { function: function.to_owned(), arguments, keys: Vec::new(), dice: Dice::default() }
    }

    /// As it is typed in Python's shell.
    pub fn written(&self) -> String {
        let arguments: Vec<_> = self.arguments.iter().map(Self::literal).collect();
        format!("{}({})", self.function, arguments.join(", "))
    }

    /// A value as Python writes it.
    pub fn literal(value: &Json) -> String {
        match value {
            Json::Null => "None".to_owned(),
            Json::Bool(true) => "True".to_owned(),
            Json::Bool(false) => "False".to_owned(),
            Json::String(text) => format!("'{}'", text.replace('\\', "\\\\").replace('\'', "\\'")),
            Json::Array(items) => {
                let items: Vec<_> = items.iter().map(Self::literal).collect();
                format!("[{}]", items.join(", "))
            }
            Json::Number(number) => number.to_string(),
            Json::Object(_) => "…".to_owned(),
        }
    }
}

/// How a conversation with the program starts.
#[derive(Clone, Debug, PartialEq)]
pub enum Entry {
    /// As `python game.py` does, and then this function, if there is one, is called.
    Whole(Option<String>),
    /// The file is loaded for its functions, and this one is called with these arguments.
    Function(String, Vec<Json>),
}

/// A conversation with the program, as far as the keys have taken it.
#[derive(Clone, Debug)]
pub struct Run {
    /// The answers that it has taken. Each follows the screen of the same number.
    pub keys: Vec<String>,
    /// One more than there are keys.
    pub screens: Vec<Screen>,
    pub ending: Ending,
    /// A function's arguments afterwards, if it changed them.
    pub changed_arguments: Option<Vec<Json>>,
}

impl Run {
    pub fn last_screen(&self) -> &Screen {
        &self.screens[self.screens.len() - 1]
    }

    /// The question that waits for an answer.
    pub fn question(&self) -> Option<&Question> {
        self.last_screen().question.as_ref()
    }

    pub fn accident(&self) -> Option<&Accident> {
        match &self.ending {
            Ending::Accident(accident) => Some(accident),
            _ => None,
        }
    }

    /// Stands for the lines that lead to that question.
    pub fn site(&self) -> Option<u32> {
        self.question().map(|question| question.site)
    }

    /// Its accident, unless that is a call of `exit`, which is one way to end.
    pub fn crash(&self) -> Option<&Accident> {
        self.accident().filter(|accident| !matches!(accident, Accident::Exit { .. }))
    }

    /// As it was after this many keys.
    pub fn up_to(&self, keys: usize) -> Self {
        if keys >= self.keys.len() {
            return self.clone();
        }
        Self {
            keys: self.keys[..keys].to_vec(),
            screens: self.screens[..=keys].to_vec(),
            ending: Ending::Waiting,
            changed_arguments: None,
        }
    }

    pub fn draws(&self) -> Vec<Draw> {
        self.screens.iter().flat_map(|screen| screen.draws.iter().copied()).collect()
    }

    /// All that it printed.
    pub fn text(&self) -> String {
        self.text_after(0)
    }

    /// What it printed after this many keys.
    pub fn text_after(&self, keys: usize) -> String {
        Screen::text_of(self.screens.get(keys..).unwrap_or_default())
    }
}

/// How much a program is made to do. A budget counts requests, which every machine counts alike.
/// Its processor time is only a last resort, for a slow program.
#[derive(Clone, Copy, Debug, Default)]
pub struct Work {
    pub requests: usize,
    pub seconds: f64,
}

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
        entry: Entry,
        dice: Dice,
        run: Run,
    },
}

pub struct Program {
    python: Python,
    script: Script,
    budget: Budget,
    hash_seed: u32,
    process: Option<Process>,
    phase: Phase,
    outline: Outline,
    /// The top-level statements that have ended a process.
    avoided: Vec<Skipped>,
    lacks: BTreeSet<Lack>,
    /// An error once a process that wrote to its folder has left the disk full.
    room: Tried<()>,
    /// Whether a whole program may be spared a search that an earlier run made.
    pub remembers: bool,
    /// The time that a whole program has between two questions.
    pub step_seconds: f64,
    /// How many calls and runs the present process has had.
    uses: usize,
    done: Work,
}

impl Program {
    /// Reads the file's outline. None of its code runs yet.
    /// Fails if Python doesn't start.
    pub fn open(python: &Python, script: &Script, hash_seed: u32, budget: &Budget) -> Tried<Self> {
        let mut program = Self {
            python: python.clone(),
            script: script.clone(),
            budget: budget.clone(),
            hash_seed,
            process: None,
            phase: Phase::Idle,
            outline: Outline::default(),
            avoided: Vec::new(),
            lacks: BTreeSet::new(),
            room: Ok(()),
            remembers: true,
            step_seconds: MOVE_SECONDS,
            uses: 0,
            done: Work::default(),
        };
        program.process()?;
        Ok(program)
    }

    pub fn outline(&self) -> &Outline {
        &self.outline
    }

    pub fn script(&self) -> &Script {
        &self.script
    }

    /// Ends it, and gives what its code has asked for and not found.
    /// Fails if the code may have met a full disk, since nothing that it did can then be trusted.
    pub fn finish(mut self) -> Tried<BTreeSet<Lack>> {
        self.restart(self.hash_seed);
        self.room.map(|()| self.lacks)
    }

    /// What it will have done after this much more.
    pub fn work_after(&self, more: Work) -> Work {
        Work {
            requests: self.done.requests + more.requests,
            seconds: self.done.seconds + more.seconds,
        }
    }

    pub fn has_done(&self, work: Work) -> bool {
        self.done.requests >= work.requests || self.done.seconds >= work.seconds
    }

    pub fn hash_seed(&self) -> u32 {
        self.hash_seed
    }

    /// What stops it from now on.
    pub fn set_budget(&mut self, budget: &Budget) {
        self.budget = budget.clone();
    }

    /// Ends the process. The next one has this hash seed.
    pub fn restart(&mut self, hash_seed: u32) {
        // Python says nothing of a write that fails as an unclosed file is let go.
        if self.room.is_ok() && self.has_written() {
            self.room = Scratch::ensure_room().map_err(Halt::no_scratch);
        }
        self.process = None;
        self.phase = Phase::Idle;
        self.hash_seed = hash_seed;
    }

    /// Goes on under this hash seed.
    pub fn restart_if_other(&mut self, hash_seed: u32) {
        if self.hash_seed != hash_seed {
            self.restart(hash_seed);
        }
    }

    /// The same file, for a process of its own.
    pub fn twin(&self) -> Self {
        Self {
            python: self.python.clone(),
            script: self.script.clone(),
            budget: self.budget.clone(),
            process: None,
            phase: Phase::Idle,
            outline: self.outline.clone(),
            avoided: self.avoided.clone(),
            lacks: BTreeSet::new(),
            room: Ok(()),
            ..*self
        }
    }

    pub fn is_running(&self) -> bool {
        self.process.is_some()
    }

    /// Whether the last call or run was the first of its process.
    pub fn was_fresh(&self) -> bool {
        self.uses <= 1
    }

    /// Whether the program has written to its folder since the process began.
    pub fn has_written(&self) -> bool {
        self.process.as_ref().is_some_and(|process| process.scratch.has_changed())
    }

    fn process(&mut self) -> Tried<&mut Process> {
        let process = match self.process.take() {
            Some(process) => process,
            None => self.start_process()?,
        };
        Ok(self.process.insert(process))
    }

    fn start_process(&mut self) -> Tried<Process> {
        self.room.clone()?;
        let mut process =
            Process::start(&self.python, Some(&self.script), self.hash_seed, &self.budget)?;
        self.uses = 0;
        process.send(&json!({"do": "outline", "seconds": MOVE_SECONDS}));
        match process.receive(MOVE_SECONDS, &self.budget)? {
            Reply::Done(outline) => self.outline = outline,
            _ => log::warn!("{} has no outline", self.script.name()),
        }
        Ok(process)
    }

    fn exchange<T: DeserializeOwned>(&mut self, request: &Json, seconds: f64) -> Tried<Reply<T>> {
        let budget = self.budget.clone();
        let process = self.process()?;
        process.send(request);
        let reply = process.receive(seconds, &budget);
        let lacks = std::mem::take(&mut process.lacks);
        self.lacks.extend(lacks);
        self.done.requests += 1;
        if let Ok(Reply::Fatal(Accident::TooSlow { seconds, .. })) = reply {
            self.done.seconds += seconds;
        }
        if reply.is_err() {
            self.restart(self.hash_seed);
        }
        reply
    }

    /// Stops a run that waits, and replaces a process whose folder is no longer the hand-in's copy.
    fn clear(&mut self) -> Tried<()> {
        let phase = std::mem::replace(&mut self.phase, Phase::Idle);
        if matches!(phase, Phase::Waiting { .. }) {
            self.stop_asking()?;
        }
        if self.has_written() {
            self.restart(self.hash_seed);
        }
        Ok(())
    }

    fn stop_asking(&mut self) -> Tried<()> {
        let reply = self.exchange::<IgnoredAny>(&json!({"keys": null}), CALL_SECONDS)?;
        if !matches!(reply, Reply::Done(_)) {
            self.restart(self.hash_seed);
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
                Reply::Done(mut loaded) => {
                    loaded.skipped.splice(0..0, self.avoided.iter().cloned());
                    self.phase = Phase::Loaded { loaded: loaded.clone(), is_untouched: true };
                    return Ok(Ok(loaded));
                }
                Reply::Asks(_) => Accident::Crash,
                Reply::Fatal(accident) => accident,
            };
            match self.process.take().and_then(|process| process.statement) {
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
            && !self.has_written()
        {
            return Ok(Ok(()));
        }
        Ok(self.load(dice)?.map(drop))
    }

    /// Calls a function of a fresh program. If it asks for more than its keys, the run says so.
    pub fn call(&mut self, call: &Call) -> Tried<Run> {
        let entry = Entry::Function(call.function.clone(), call.arguments.clone());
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
            Reply::Done(results) => Ok(results),
            _ => {
                self.restart(self.hash_seed);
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
        self.uses += 1;
        let accident = match self.exchange::<Called>(&request, MOVE_SECONDS)? {
            Reply::Done(called) => {
                self.note_state(called.state);
                self.done.seconds += called.screen.seconds;
                return Ok(called);
            }
            Reply::Asks(_) => Accident::Crash,
            Reply::Fatal(accident) => accident,
        };
        self.restart(self.hash_seed);
        let ending = Ending::Accident(accident);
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
    pub fn converse(&mut self, entry: &Entry, dice: &Dice, keys: &[String]) -> Tried<Run> {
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

    fn begin(&mut self, entry: &Entry, dice: &Dice, keys: &[String], seconds: f64) -> Tried<Run> {
        let mut request = match entry {
            Entry::Whole(function) => {
                self.clear()?;
                json!({"do": "run", "function": function, "remembers": self.remembers})
            }
            Entry::Function(function, arguments) => {
                if let Err(accident) = self.load_if_touched(&Dice::seeded(dice.seed))? {
                    return Ok(self.hear(Reply::Fatal(accident), entry, dice, &[], Vec::new()));
                }
                json!({"do": "call", "function": function, "arguments": arguments, "state": null})
            }
        };
        request["dice"] = json!(dice);
        request["keys"] = json!(keys);
        request["keeps_output"] = json!(true);
        request["seconds"] = json!(seconds);
        self.process()?;
        self.uses += 1;
        let reply = self.exchange(&request, seconds)?;
        Ok(self.hear(reply, entry, dice, keys, Vec::new()))
    }

    fn hear(
        &mut self,
        reply: Reply<Called>,
        entry: &Entry,
        dice: &Dice,
        keys: &[String],
        mut screens: Vec<Screen>,
    ) -> Run {
        let heard_before = screens.len();
        if let Some(process) = &mut self.process {
            screens.append(&mut process.answered);
        }
        let mut changed_arguments = None;
        let ending = match reply {
            Reply::Asks(screen) => {
                screens.push(screen);
                Ending::Waiting
            }
            Reply::Done(called) => {
                self.note_state(called.state);
                screens.push(called.screen);
                changed_arguments = called.changed_arguments;
                called.ending
            }
            Reply::Fatal(accident) => {
                screens.push(Screen::default());
                self.restart(self.hash_seed);
                Ending::Accident(accident)
            }
        };
        self.done.seconds +=
            screens[heard_before..].iter().map(|screen| screen.seconds).sum::<f64>();
        // Whatever the process has sent, a run has one more screen than keys.
        screens.resize(screens.len().clamp(1, keys.len() + 1), Screen::default());
        let keys = keys[..screens.len() - 1].to_vec();
        let run = Run { keys, screens, ending, changed_arguments };
        if run.ending == Ending::Waiting {
            self.phase =
                Phase::Waiting { entry: entry.clone(), dice: dice.clone(), run: run.clone() };
        }
        run
    }
}
