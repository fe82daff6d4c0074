//! The window's view of what is stored. It lists only the games that the disk has confirmed.

use crate::learn::{Machine, MachineKind};
use crate::rules::GameKind;
use crate::store::{
    Change, Disk, DiskNews, Edit, Library, Order, People, Progress, Record, Request, Settings,
    Snapshot, Trouble,
};
use crate::table::{Contestant, PersonId, Player};
use std::cell::OnceCell;
use std::path::PathBuf;
use std::sync::Arc;

/// Something that was deleted, and can be brought back.
pub enum Deletion {
    Games(Vec<Arc<Record>>),
    /// With the place that they had, if they were seated.
    Person(PersonId, Option<Player>),
}

/// All that erasing forgets.
#[derive(Default)]
struct Contents {
    /// `None` until it has been read.
    library: Option<Arc<Library>>,
    /// The results that are not on disk yet. They count at the table, and are listed nowhere.
    unconfirmed: Vec<Record>,
    /// Those on disk, after the edits that are not there yet.
    people: People,
    edits: Vec<Edit>,
    /// From the earliest.
    deleted: Vec<Deletion>,
    machines: [OnceCell<Machine>; 2],
    /// Each machine that has changed in this tick, as it was before.
    machines_before: [Option<Machine>; 2],
    /// Whether the machines on disk were asked for, and none has changed here since.
    awaits_machines: bool,
    set_aside: Vec<String>,
    /// The games that other windows have finished, until the tables have heard of them.
    finished_elsewhere: Vec<Arc<Record>>,
}

impl Contents {
    /// Finds the games of a new library that came after all those that were known, and are not ours.
    fn note_endings(&mut self, library: &Library) {
        let Some(known) = &self.library else { return };
        let last = known.records.last().and_then(|record| record.number);
        let new = library.records.iter().rev().take_while(|record| record.number > last);
        let others = new.filter(|record| self.unconfirmed.iter().all(|own| own.id != record.id));
        self.finished_elsewhere.extend(others.cloned());
    }

    fn follow_people(&mut self) {
        for record in &mut self.unconfirmed {
            *record = record.refreshed(&self.people);
        }
        // Another window may have undone a deletion, or made it final.
        self.deleted.retain(|deletion| match deletion {
            Deletion::Games(_) => true,
            Deletion::Person(person, _) => self.people.deleted().any(|other| other == *person),
        });
    }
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
    /// The store on this disk, which holds these people. A new machine gets this seed.
    pub(super) fn new(disk: Disk, people: People, machine_seed: u8) -> Self {
        // A window that was killed has left its deletions to this one.
        let deleted = people.deleted().map(|person| Deletion::Person(person, None)).collect();
        let contents = Contents { people, deleted, ..Contents::default() };
        Self { disk, contents, sent: Snapshot::default(), revision: 0, machine_seed, trouble: None }
    }

    pub fn people(&self) -> &People {
        &self.contents.people
    }

    /// Changes the people, here at once, and on disk in one write.
    pub(super) fn edit(&mut self, edit: Edit) {
        self.contents.people.apply(&edit);
        self.contents.edits.push(edit.clone());
        self.contents.follow_people();
        self.disk.order(Order::Write(Change::People(edit)));
        self.revision += 1;
    }

    /// Notes a newcomer. Somebody who only types a name, and does nothing under it, never gets here.
    pub(super) fn welcome(&mut self, who: &Contestant) {
        if let Some(id) = who.member()
            && !self.people().knows(id)
        {
            self.edit(Edit::Welcome(id, who.name.clone()));
        }
    }

    /// This person's puzzles, steps and aids.
    pub fn progress(&self, who: &Contestant) -> &Progress {
        self.people().progress(who.person)
    }

    pub(super) fn change_progress(&mut self, who: &Contestant, change: impl FnOnce(&mut Progress)) {
        let before = self.progress(who).clone();
        let mut now = before.clone();
        change(&mut now);
        if now != before {
            self.welcome(who);
            self.edit(Edit::Progress(who.person, Box::new([before, now])));
        }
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

    /// Grows whenever [`Self::results`] or the people may have changed.
    pub(super) fn revision(&self) -> u64 {
        self.revision
    }

    pub(super) fn take_finished_elsewhere(&mut self) -> Vec<Arc<Record>> {
        std::mem::take(&mut self.contents.finished_elsewhere)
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

    pub(super) fn delete_games(&mut self, is_unwanted: impl Fn(&Record) -> bool) {
        let records = self.records().iter().filter(|record| is_unwanted(record)).cloned();
        self.disk.order(Order::Ask(Request::Delete(records.collect())));
    }

    /// Deletes a person, who has this place if they are seated. Closing the window makes it final.
    pub(super) fn delete_person(&mut self, person: PersonId, place: Option<Player>) {
        self.edit(Edit::Delete(person));
        self.contents.deleted.push(Deletion::Person(person, place));
    }

    /// Takes the last deletion back, and says what it was.
    pub(super) fn restore(&mut self) -> Option<Deletion> {
        let deletion = self.contents.deleted.pop()?;
        match &deletion {
            Deletion::Games(records) => {
                self.disk.order(Order::Ask(Request::Restore(records.clone())))
            }
            Deletion::Person(person, _) => self.edit(Edit::Restore(*person)),
        }
        Some(deletion)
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
    }

    /// Saves the machines that have changed since the last call.
    pub(super) fn save_machines(&mut self) {
        for before in std::mem::take(&mut self.contents.machines_before).into_iter().flatten() {
            let now = self.machine(before.kind).clone();
            self.disk.order(Order::Write(Change::Lesson(Box::new([before, now]))));
        }
    }

    /// Takes in the disk's next report, and hands it on for the player to hear of.
    pub(super) fn next_report(&mut self) -> Option<DiskNews> {
        let report = self.disk.report()?;
        let contents = &mut self.contents;
        self.revision += 1;
        match &report {
            DiskNews::Library(library, confirmed) => {
                contents.note_endings(library);
                contents.unconfirmed.drain(..*confirmed);
                self.disk
                    .order(Order::Discard(Box::new(contents.library.replace(library.clone()))));
            }
            DiskNews::People(people, confirmed) => {
                contents.edits.drain(..*confirmed);
                contents.people = people.after(&contents.edits);
                contents.follow_people();
            }
            DiskNews::Machines(machines) if contents.awaits_machines => {
                for machine in machines.iter() {
                    contents.machines[machine.kind as usize] = machine.clone().into()
                }
            }
            DiskNews::Saving(trouble) => self.trouble = *trouble,
            DiskNews::SetAside(name) if !contents.set_aside.contains(name) => {
                contents.set_aside.push(name.clone())
            }
            DiskNews::Deleted(Ok(records)) | DiskNews::Restored(records, Err(_)) => {
                contents.deleted.push(Deletion::Games(records.clone()))
            }
            DiskNews::Erased(Ok(())) => {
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

impl Drop for Store {
    fn drop(&mut self) {
        for deletion in &self.contents.deleted {
            if let Deletion::Person(person, _) = deletion {
                self.disk.order(Order::Write(Change::People(Edit::Forget(*person))));
            }
        }
    }
}
