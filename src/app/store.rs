//! The window's view of what is stored. It lists only what the disk has confirmed.

use super::people::Departed;
use crate::learn::{Machine, MachineKind};
use crate::rules::GameKind;
use crate::store::{
    Change, Disk, Library, Order, PlayerKey, Record, Report, Request, Settings, Snapshot, Trouble,
};
use crate::table::PersonKey;
use std::cell::OnceCell;
use std::collections::VecDeque;
use std::path::PathBuf;
use std::sync::Arc;

/// All that erasing forgets.
#[derive(Default)]
struct Contents {
    /// `None` until it has been read.
    library: Option<Arc<Library>>,
    /// The results that are not on disk yet. They count at the table, and are listed nowhere.
    unconfirmed: Vec<Record>,
    /// Each deletion from the library, to take back.
    deleted: Vec<(Vec<Arc<Record>>, Option<Departed>)>,
    /// For each deletion that the disk has yet to confirm, the person who goes with it.
    deleting: VecDeque<Option<String>>,
    machines: [OnceCell<Machine>; 2],
    /// Each machine that has changed in this tick, as it was before.
    machines_before: [Option<Machine>; 2],
    /// Whether the machines on disk were asked for, and none has changed here since.
    awaits_machines: bool,
    set_aside: Vec<String>,
}

/// What is stored, and the way to change it.
pub struct Store {
    disk: Disk,
    contents: Contents,
    /// What was last handed to the disk.
    sent: Snapshot,
    revision: u64,
    machine_seed: u8,
    trouble: Option<Trouble>,
}

impl Store {
    /// The store on this disk. A new machine gets this seed.
    pub(super) fn new(disk: Disk, machine_seed: u8) -> Self {
        let (contents, sent, revision) = Default::default();
        Self { disk, contents, sent, revision, machine_seed, trouble: None }
    }

    /// The library, once it has been read. A change makes it another one.
    pub fn library(&self) -> Option<&Arc<Library>> {
        self.contents.library.as_ref()
    }

    /// The finished games, from the oldest.
    pub fn records(&self) -> &[Arc<Record>] {
        self.contents.library.as_ref().map_or(&[], |library| &library.records)
    }

    /// Why something has not been written, for as long as that lasts.
    pub fn trouble(&self) -> Option<Trouble> {
        self.trouble
    }

    /// The copies of damaged files that the player has not yet acknowledged.
    pub fn set_aside(&self) -> &[String] {
        &self.contents.set_aside
    }

    pub(super) fn acknowledge(&mut self) {
        self.contents.set_aside.clear();
    }

    /// Every result at this game, written or not, from the oldest.
    pub(super) fn results(&self, kind: GameKind) -> impl Iterator<Item = &Record> {
        let waiting = &self.contents.unconfirmed;
        let is_replaced = |record: &Record, from: usize| {
            waiting[from..].iter().any(|later| later.id == record.id)
        };
        let written =
            self.records().iter().map(Arc::as_ref).filter(move |record| !is_replaced(record, 0));
        let unwritten =
            waiting.iter().zip(1..).filter(move |&(record, from)| !is_replaced(record, from));
        written
            .chain(unwritten.map(|(record, _)| record))
            .filter(move |record| record.game.start().kind() == kind)
    }

    /// Grows whenever [`Self::results`] may have changed.
    pub(super) fn revision(&self) -> u64 {
        self.revision
    }

    /// Whether a deletion can be taken back.
    pub fn can_restore(&self) -> bool {
        !self.contents.deleted.is_empty()
    }

    /// One of the learning machines.
    pub fn machine(&self, kind: MachineKind) -> &Machine {
        self.contents.machines[kind as usize].get_or_init(|| Machine::new(kind, self.machine_seed))
    }

    /// A learning machine, to change. It is saved at the end of the tick.
    pub(super) fn machine_mut(&mut self, kind: MachineKind) -> &mut Machine {
        if self.contents.machines_before[kind as usize].is_none() {
            self.contents.machines_before[kind as usize] = Some(self.machine(kind).clone());
        }
        self.contents.awaits_machines = false;
        self.contents.machines[kind as usize].get_mut().expect("just made")
    }

    /// Reads what the machines have learned, here or in another window.
    pub(super) fn refresh_machines(&mut self) {
        self.contents.awaits_machines = true;
        self.disk.order(Order::Ask(Request::ReadMachines));
    }

    /// Looks at once for other windows' games.
    pub(super) fn refresh_games(&self) {
        self.disk.order(Order::Refresh);
    }

    pub(super) fn add(&mut self, record: Record) {
        self.disk.order(Order::Write(Change::Result(Arc::new(record.clone()))));
        self.contents.unconfirmed.push(record);
        self.revision += 1;
    }

    pub(super) fn delete(&mut self, is_unwanted: impl Fn(&Record) -> bool) {
        self.delete_with(None, is_unwanted);
    }

    /// Deletes a person's finished games. The rest follows once that is done.
    pub(super) fn delete_person(&mut self, name: &str) {
        let key = PlayerKey::of_person(name);
        self.delete_with(Some(name.to_owned()), |record| record.keys.0.contains(&key));
    }

    fn delete_with(&mut self, person: Option<String>, is_unwanted: impl Fn(&Record) -> bool) {
        let records = self.records().iter().filter(|record| is_unwanted(record)).cloned();
        self.disk.order(Order::Ask(Request::Delete(records.collect())));
        self.contents.deleting.push_back(person);
    }

    /// The person who was to go with the deletion that the disk has just answered.
    pub(super) fn take_deleted_person(&mut self) -> Option<String> {
        self.contents.deleting.pop_front().flatten()
    }

    /// Keeps a deletion, so that it can be taken back.
    pub(super) fn note_deleted(&mut self, records: Vec<Arc<Record>>, departed: Option<Departed>) {
        self.contents.deleted.push((records, departed));
    }

    pub(super) fn rename_person(&mut self, from: &str, to: &str) {
        let person = PersonKey::of(from);
        for record in &mut self.contents.unconfirmed {
            *record = record.renamed(&person, to).unwrap_or_else(|| record.clone());
        }
        self.disk.order(Order::Ask(Request::Rename(person, to.to_owned())));
    }

    /// Whether a result of this player is on its way to the library.
    pub(super) fn is_writing_a_game_of(&self, key: PlayerKey) -> bool {
        self.contents.unconfirmed.iter().any(|record| record.keys.0.contains(&key))
    }

    /// Takes the last deletion back, and returns what went with it.
    pub(super) fn restore(&mut self) -> Option<Departed> {
        let (records, departed) = self.contents.deleted.pop()?;
        self.disk.order(Order::Ask(Request::Restore(records)));
        departed
    }

    pub(super) fn erase(&self) {
        self.disk.order(Order::Ask(Request::Erase));
    }

    pub(super) fn open(&self, path: PathBuf) {
        self.disk.order(Order::Open(path));
    }

    pub(super) fn export(&self, path: PathBuf, text: String) {
        self.disk.order(Order::Export(path, text));
    }

    pub(super) fn assume_saved(&mut self, snapshot: Snapshot) {
        self.sent = snapshot;
    }

    /// The settings as they were last sent, to change without causing a write.
    pub(super) fn sent_settings(&mut self) -> &mut Settings {
        &mut self.sent.settings
    }

    /// Saves what has changed.
    pub(super) fn save(&mut self, snapshot: Snapshot) {
        if snapshot != self.sent {
            self.disk.order(Order::Write(Change::Snapshot(Box::new(snapshot.clone()))));
            self.sent = snapshot;
        }
        for before in std::mem::take(&mut self.contents.machines_before).into_iter().flatten() {
            let now = self.machine(before.kind).clone();
            self.disk.order(Order::Write(Change::Lesson(Box::new([before, now]))));
        }
    }

    /// Takes in the disk's next report, and hands it on for the player to hear of.
    pub(super) fn next_report(&mut self) -> Option<Report> {
        let report = self.disk.report()?;
        let contents = &mut self.contents;
        self.revision += 1;
        match &report {
            Report::Library(library, confirmed) => {
                contents.unconfirmed.drain(..*confirmed);
                self.disk
                    .order(Order::Discard(Box::new(contents.library.replace(library.clone()))));
            }
            Report::Machines(machines) if contents.awaits_machines => {
                for machine in machines.iter() {
                    contents.machines[machine.kind as usize] = machine.clone().into()
                }
            }
            Report::Saving(trouble) => self.trouble = *trouble,
            Report::SetAside(name) if !contents.set_aside.contains(name) => {
                contents.set_aside.push(name.clone())
            }
            Report::Restored(records, Err(_)) => contents.deleted.push((records.clone(), None)),
            Report::Erased(Ok(())) => {
                self.disk.order(Order::Discard(Box::new(std::mem::take(contents))));
                self.disk.order(Order::StartAfresh);
            }
            _ => {}
        }
        Some(report)
    }

    /// Waits until the disk has done all that was asked of it.
    pub fn finish(&self) {
        let (mark, done) = std::sync::mpsc::channel();
        self.disk.order(Order::Mark(mark));
        _ = done.recv();
    }
}
