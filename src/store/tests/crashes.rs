//! One script of play, training, deleting and erasing, with each operation of the disk in turn made
//! to fail, and then made the last. Each time, the folder is opened again and compared with what
//! the windows had been told.

use crate::learn::{Course, Machine, MachineKind, Sparring};
use crate::notation::code;
use crate::rules::Side;
use crate::store::writer::Writer;
use crate::store::*;
use crate::table::{Lineup, Player, Round, RoundFacts};
use crate::volume::{InMemory, Stamp, Volume};
use std::any::Any;
use std::cell::Cell;
use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::sync::Arc;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Mishap {
    /// One operation fails.
    Error,
    /// It and all that follow fail, until the end of the script.
    Outage,
    /// The window dies in it.
    Crash,
}

/// One window's way to the folder. An append that goes wrong has written half.
struct Faulty {
    folder: InMemory,
    count: Cell<usize>,
    plan: Option<(usize, Mishap)>,
}

impl Faulty {
    fn step(&self) -> io::Result<()> {
        let count = self.count.replace(self.count.get() + 1);
        match self.plan {
            Some((at, mishap)) if count == at || count > at && mishap != Mishap::Error => {
                Err(io::ErrorKind::StorageFull.into())
            }
            _ => Ok(()),
        }
    }

    fn has_crashed(&self) -> bool {
        matches!(self.plan, Some((at, Mishap::Crash)) if self.count.get() > at)
    }
}

impl Volume for Faulty {
    fn list(&self, is_wanted: fn(&str) -> bool) -> io::Result<BTreeMap<String, Stamp>> {
        self.step().and_then(|()| self.folder.list(is_wanted))
    }

    fn read(&self, name: &str) -> io::Result<Vec<u8>> {
        self.step().and_then(|()| self.folder.read(name))
    }

    fn append(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        if self.plan.is_some_and(|(at, _)| at == self.count.get()) {
            self.folder.append(name, &bytes[..bytes.len() / 2])?;
        }
        self.step().and_then(|()| self.folder.append(name, bytes))
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        self.step().and_then(|()| self.folder.rename(from, to))
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        self.step().and_then(|()| self.folder.remove(name))
    }

    fn lock(&self) -> io::Result<Box<dyn Any>> {
        self.step().and_then(|()| self.folder.lock())
    }
}

#[derive(Clone, Copy, Debug)]
enum Step {
    /// Go on with the game on the table, to this code.
    Play(&'static str),
    /// Put another game on the table.
    Begin(&'static str),
    Train(MachineKind),
    Delete(&'static str),
    Erase,
}

/// What must be in the folder, and what may be. Games go by their codes.
#[derive(Debug, Default)]
struct Promises {
    must_keep: BTreeSet<String>,
    may_keep: BTreeSet<String>,
    /// For each window: the game on its table as it was last confirmed, then its later states.
    /// An empty code promises nothing.
    tables: [Vec<String>; 2],
    /// For each machine: the games confirmed, and the games trained.
    trained: [[usize; 2]; 2],
}

struct Window {
    volume: Faulty,
    writer: Writer,
    round: Round,
    machines: [Machine; 2],
    library: Arc<Library>,
    /// What it has asked to have written, with no answer yet.
    unconfirmed: (Vec<String>, [usize; 2]),
}

fn round_of(code: &str) -> Round {
    Round::new(code::read(code).unwrap().game, Some(Player::One), Lineup::default())
}

fn new_machines() -> [Machine; 2] {
    [MachineKind::Cups, MachineKind::Matchboxes].map(|kind| Machine::new(kind, 1))
}

impl Window {
    fn open(folder: &InMemory, plan: Option<(usize, Mishap)>) -> Self {
        let volume = Faulty { folder: folder.clone(), count: Cell::new(0), plan };
        let (writer, State { mut snapshot, .. }) = Writer::open(&volume);
        let round = snapshot.rounds.pop().map_or_else(|| round_of("3x3k3"), |(round, _)| round);
        Self {
            volume,
            writer,
            round,
            machines: new_machines(),
            library: Arc::default(),
            unconfirmed: Default::default(),
        }
    }

    fn take(&mut self, step: Step, index: usize, promises: &mut Promises) {
        // It looks at the folder every second, so it knows of an erasure before the next move.
        self.sync(index, promises);
        match step {
            Step::Play(code) | Step::Begin(code) => {
                let next = round_of(code);
                let facts =
                    if let Step::Play(_) = step { self.round.facts() } else { next.facts() };
                // Each ending is a result of its own here, so that every one has to be kept.
                let facts = RoundFacts { result_id: next.id(), ..facts.clone() };
                self.round =
                    Round::restore(next.game().clone(), next.players().clone(), facts).unwrap();
                if let Some(record) = Record::of(&self.round, jiff::Timestamp::now()) {
                    self.writer.note(Change::Result(record.into()));
                    self.unconfirmed.0.push(code.to_owned());
                    promises.may_keep.insert(code.to_owned());
                }
                promises.tables[index].push(code.to_owned());
                let rounds = vec![(self.round.clone(), true)];
                self.writer
                    .note(Change::Snapshot(Snapshot { rounds, ..Snapshot::default() }.into()));
            }
            Step::Train(kind) => {
                let machine = &mut self.machines[kind as usize];
                let start = [Course::pile(8), round_of("3x3").game().start()];
                let before = machine.clone();
                machine.train(start[kind as usize], Side::First, Sparring::Random);
                self.writer.note(Change::Lesson([before, machine.clone()].into()));
                self.unconfirmed.1[kind as usize] += 1;
                promises.trained[kind as usize][1] += 1;
            }
            Step::Delete(code) => {
                let records: Vec<_> = self
                    .library
                    .records
                    .iter()
                    .filter(|record| code::write(&record.game) == code)
                    .cloned()
                    .collect();
                promises.must_keep.retain(|kept| kept != code || records.is_empty());
                self.writer.carry_out(Request::Delete(records), &self.volume);
            }
            Step::Erase => {
                // Asking is leave to lose anything, even if it then fails.
                promises.must_keep.clear();
                for table in promises.tables.iter_mut() {
                    table.push(String::new());
                }
                for trained in promises.trained.iter_mut() {
                    trained[0] = 0;
                }
                self.writer.carry_out(Request::Erase, &self.volume);
                let reports = self.writer.take_reports();
                if reports.iter().any(|report| matches!(report, DiskNews::Erased(Ok(())))) {
                    *promises = Promises {
                        tables: [vec![String::new()], vec![String::new()]],
                        ..Promises::default()
                    };
                }
                self.hear(reports, promises);
            }
        }
        self.sync(index, promises);
    }

    fn sync(&mut self, index: usize, promises: &mut Promises) {
        let is_saved = self.writer.sync(&self.volume).is_ok();
        let reports = self.writer.take_reports();
        if self.volume.has_crashed() {
            return;
        }
        if self.hear(reports, promises) {
            promises.tables[index] = vec![String::new()];
        }
        if is_saved {
            assert!(!self.writer.is_behind());
            promises.tables[index] = promises.tables[index].pop().into_iter().collect();
            for (trained, games) in
                promises.trained.iter_mut().zip(std::mem::take(&mut self.unconfirmed.1))
            {
                trained[0] += games;
            }
        }
    }

    /// Says whether everything was erased.
    fn hear(&mut self, reports: Vec<DiskNews>, promises: &mut Promises) -> bool {
        let mut is_erased = false;
        for report in reports {
            match report {
                DiskNews::Library(library, confirmed) => {
                    // The other window may have deleted one since it was written.
                    let written = self.unconfirmed.0.drain(..confirmed);
                    promises
                        .must_keep
                        .extend(written.filter(|code| promises.may_keep.contains(code)));
                    self.library = library;
                }
                DiskNews::Forked { old, new } if self.round.id() == old => self.round.fork(new),
                DiskNews::Deleted(Ok(records)) => {
                    for code in records.iter().map(|record| code::write(&record.game)) {
                        promises.may_keep.remove(&code);
                    }
                }
                DiskNews::Erased(Ok(())) => {
                    self.round = round_of("3x3k3");
                    self.machines = new_machines();
                    self.unconfirmed = Default::default();
                    is_erased = true;
                }
                DiskNews::SetAside(name) => panic!("{name} was called damaged"),
                _ => {}
            }
        }
        is_erased
    }
}

/// Runs the script with this mishap in the first window, and checks the folder. Returns the number
/// of operations that the first window made.
fn run(script: &[(usize, Step)], plan: Option<(usize, Mishap)>) -> usize {
    let folder = InMemory::default();
    let mut promises = Promises::default();
    Window::open(&folder, None).take(Step::Begin("3x3k3 A0"), 0, &mut Promises::default());
    // Either of two windows may go on with the game that both resume, so it is promised to neither.
    let is_alone = script.iter().all(|&(index, _)| index == 0);
    promises.tables =
        [vec![if is_alone { "3x3k3 A0" } else { "" }.to_owned()], vec![String::new()]];
    let mut windows = [Window::open(&folder, plan), Window::open(&folder, None)];
    for &(index, step) in script {
        if !windows[index].volume.has_crashed() {
            windows[index].take(step, index, &mut promises);
        }
    }
    let count = windows[0].volume.count.get();
    if !windows[0].volume.has_crashed() {
        // The disk works again, and all that was waiting is written unasked.
        windows[0].volume.plan = None;
        windows[0].sync(0, &mut promises);
        assert!(!windows[0].writer.is_behind(), "{plan:?}");
    }

    let mut next = Window::open(&folder, None);
    let tables: Vec<_> = Writer::open(&folder)
        .1
        .snapshot
        .rounds
        .iter()
        .map(|(round, _)| code::write(round.game()))
        .collect();
    next.sync(0, &mut Promises::default());
    let kept: Vec<_> =
        next.library.records.iter().map(|record| code::write(&record.game)).collect();
    let distinct: BTreeSet<_> = kept.iter().cloned().collect();
    let story = format!("{plan:?}: {kept:?} and {tables:?} for {promises:?}");
    assert_eq!(kept.len(), distinct.len(), "a game counts twice: {story}");
    assert!(
        distinct.is_superset(&promises.must_keep) && distinct.is_subset(&promises.may_keep),
        "{story}"
    );
    for states in promises.tables.iter().filter(|states| !states.is_empty()) {
        let is_there = |code: &String| {
            code.is_empty() || tables.contains(code) || !round_of(code).in_progress()
        };
        assert!(states.iter().any(is_there), "a table is lost: {story}");
    }
    next.writer.carry_out(Request::ReadMachines, &next.volume);
    let [DiskNews::Machines(machines)] = &next.writer.take_reports()[..] else { panic!("{story}") };
    for (kind, [least, most]) in promises.trained.into_iter().enumerate() {
        let games =
            machines.iter().find(|machine| machine.kind as usize == kind).map_or(0, Machine::games);
        assert!((least..=most).contains(&games), "{games} games trained: {story}");
    }
    let left = folder.list(|name| name.starts_with('.') || name.ends_with("appending")).unwrap();
    assert!(left.is_empty(), "{left:?} is left over: {story}");
    count
}

/// Every beginning of the script is run too, so that a later erasure hides no earlier loss.
/// Returns the number of fault points: the operations of the whole script, times the mishaps.
fn try_every_fault(script: &[(usize, Step)]) -> usize {
    let mishaps = [Mishap::Error, Mishap::Outage, Mishap::Crash];
    for script in (1..=script.len()).map(|length| &script[..length]) {
        for at in 0..run(script, None) {
            for mishap in mishaps {
                _ = run(script, Some((at, mishap)));
            }
        }
    }
    run(script, None) * mishaps.len()
}

const WON: &str = "3x3k3 A0 B0 A1 B1 A2";

#[test]
fn no_fault_of_the_disk_loses_or_repeats_what_one_window_was_told() {
    use Step::*;
    let script = [
        Play("3x3k3 A0 B0"),
        Play(WON),
        Train(MachineKind::Cups),
        Begin("sticks 4 3 1"),
        Train(MachineKind::Cups),
        Delete(WON),
        Begin("sticks 9 1"),
        Erase,
        Begin("sticks 3 2 1"),
        Train(MachineKind::Matchboxes),
    ];
    println!("{} fault points", try_every_fault(&script.map(|step| (0, step))));
}

#[test]
fn nor_what_two_windows_were_told() {
    use Step::*;
    let script = [
        (0, Play("3x3k3 A0 B0")),
        (1, Play("3x3k3 A0 C0")),
        (0, Play(WON)),
        (1, Play("3x3k3 A0 C0 A1 C1 A2")),
        (1, Train(MachineKind::Cups)),
        (0, Train(MachineKind::Cups)),
        (0, Train(MachineKind::Matchboxes)),
        (1, Delete(WON)),
        (0, Begin("sticks 9 1")),
        (1, Begin("sticks 9 2")),
        (0, Delete("3x3k3 A0 C0 A1 C1 A2")),
        (1, Erase),
        (1, Begin("sticks 3 2 1")),
        (1, Train(MachineKind::Cups)),
    ];
    let endings = [(0, Play(WON)), (1, Play("3x3k3 A0 C0 A1 C1 A2"))];
    let with_either_faulty = |script: &[(usize, Step)]| {
        let swapped: Vec<_> = script.iter().map(|&(index, step)| (1 - index, step)).collect();
        try_every_fault(script) + try_every_fault(&swapped)
    };
    println!("{} fault points", with_either_faulty(&script) + with_either_faulty(&endings));
}
