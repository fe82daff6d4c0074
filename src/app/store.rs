//! The window's view of what is stored: the library, the machines, and what was last saved.

use crate::chance::Chance;
use crate::learn::{Machine, MachineKind};
use crate::rules::GameKind;
use crate::store::{
    Disk, Folder, Library, Order, Record, Report, Score, Snapshot, Standing, Trouble,
};
use crate::table::{ByPlayer, Contestant, GameId, Wake};
use rand::RngExt;
use std::cell::{OnceCell, RefCell};
use std::path::PathBuf;
use std::time::Duration;

/// The library is read this long after launch, so that a large one doesn't slow the first frame.
const LIBRARY_DELAY: Duration = Duration::from_millis(150);

type ScoreQuestion = (ByPlayer<Contestant>, GameKind, Vec<GameId>);

/// What is stored, and the way to change it.
pub struct Store {
    disk: Disk,
    saved: Snapshot,
    library: Library,
    library_ordered: bool,
    standings: OnceCell<Vec<Standing>>,
    score: RefCell<Option<(ScoreQuestion, Score)>>,
    /// Each deletion from the library, to take back.
    deleted: Vec<Vec<Record>>,
    machines: [OnceCell<Machine>; 2],
    machine_seed: u8,
    machines_changed: bool,
    /// Each kind of trouble is told once.
    told: Vec<std::mem::Discriminant<Trouble>>,
    launch_trouble: Option<Trouble>,
}

impl Store {
    /// The store of this folder, and what it holds to resume.
    pub(super) fn new(
        folder: Option<PathBuf>,
        chance: &mut Chance,
        wake: Wake,
    ) -> (Self, Snapshot) {
        let mut folder = folder.map(Folder::new);
        let (snapshot, launch_trouble) =
            folder.as_mut().map(Folder::load_state).unwrap_or_default();
        let store = Self {
            disk: Disk::new(folder, wake),
            saved: Snapshot::default(),
            library: Library::default(),
            library_ordered: false,
            standings: OnceCell::new(),
            score: RefCell::default(),
            deleted: Vec::new(),
            machines: Default::default(),
            machine_seed: chance.random_range(1..100),
            machines_changed: false,
            told: Vec::new(),
            launch_trouble,
        };
        (store, snapshot)
    }

    /// The finished games, from the oldest.
    pub fn records(&self) -> &[Record] {
        self.library.records()
    }

    /// The lines of the score page.
    pub fn standings(&self) -> &[Standing] {
        self.standings.get_or_init(|| self.library.standings())
    }

    /// A pair's score. It is worked out again only when the question or the library has changed.
    pub(super) fn score(
        &self,
        pair: &ByPlayer<Contestant>,
        kind: GameKind,
        reopened: Vec<GameId>,
    ) -> Score {
        let (question, mut known) = ((pair.clone(), kind, reopened), self.score.borrow_mut());
        known.take_if(|known| known.0 != question);
        known
            .get_or_insert_with(|| (question.clone(), self.library.score(pair, kind, &question.2)))
            .1
    }

    /// Whether a deletion can be taken back.
    pub fn can_restore(&self) -> bool {
        !self.deleted.is_empty()
    }

    /// One of the learning machines.
    pub fn machine(&self, kind: MachineKind) -> &Machine {
        self.machines[kind as usize].get_or_init(|| Machine::new(kind, self.machine_seed))
    }

    /// A learning machine, to change. It is saved at the end of the tick.
    pub(super) fn machine_mut(&mut self, kind: MachineKind) -> &mut Machine {
        self.machine(kind);
        self.machines_changed = true;
        self.machines[kind as usize].get_mut().expect("just made")
    }

    /// Reads what the machines have learned.
    pub(super) fn refresh_machines(&self) {
        self.disk.order(Order::LoadMachines);
    }

    /// Reads the games again: another window may have added some.
    pub(super) fn refresh_games(&self) {
        self.disk.order(Order::LoadGames);
    }

    pub(super) fn add(&mut self, records: Vec<Record>) {
        self.disk.order(Order::AddGames(records.clone()));
        self.library_mut().keep(records);
    }

    /// Deletes games, and says how many.
    pub(super) fn delete(&mut self, is_unwanted: impl Fn(&Record) -> bool) -> usize {
        let records = self.library_mut().remove(is_unwanted);
        self.disk.order(Order::RemoveGames(records.iter().map(|record| record.id).collect()));
        self.deleted.push_mut(records).len()
    }

    /// Takes the last deletion back, and says how many games that was.
    pub(super) fn restore(&mut self) -> usize {
        let records = self.deleted.pop().unwrap_or_default();
        let count = records.len();
        self.add(records);
        count
    }

    pub(super) fn erase(&self) {
        self.disk.order(Order::Erase);
    }

    pub(super) fn open(&self, path: PathBuf) {
        self.disk.order(Order::Open(path));
    }

    pub(super) fn export(&self, path: PathBuf, text: String) {
        self.disk.order(Order::Export(path, text));
    }

    pub(super) fn assume_saved(&mut self, snapshot: Snapshot) {
        self.saved = snapshot;
    }

    pub(super) fn assume_size(&mut self, size: [u16; 2]) {
        self.saved.settings.window = Some(size);
    }

    /// Saves what has changed. Returns when to be called again, if the library is still to read.
    pub(super) fn save(&mut self, snapshot: Snapshot, now: Duration) -> Option<Duration> {
        if snapshot != self.saved {
            self.disk.order(Order::SaveState(Box::new(snapshot.clone())));
            self.saved = snapshot;
        }
        if std::mem::take(&mut self.machines_changed) {
            let machines = self.machines.iter().filter_map(|machine| machine.get().cloned());
            self.disk.order(Order::SaveMachines(machines.collect()));
        }
        if !self.library_ordered && now >= LIBRARY_DELAY {
            self.library_ordered = true;
            self.refresh_games();
        }
        (!self.library_ordered).then_some(LIBRARY_DELAY)
    }

    /// Takes in the disk's reports, and hands on the next that the player should hear of.
    pub(super) fn next_report(&mut self) -> Option<Report> {
        loop {
            match self.launch_trouble.take().map(Report::Trouble).or_else(|| self.disk.report())? {
                Report::Games(mut records) => {
                    let gone: std::collections::HashSet<_> =
                        self.deleted.iter().flatten().map(|record| record.id).collect();
                    records.retain(|record| !gone.contains(&record.id));
                    self.library_mut().keep(records);
                }
                Report::Machines(machines) => {
                    for machine in machines {
                        let place = &mut self.machines[machine.kind as usize];
                        if place.get().is_none_or(|own| own.games() == 0) {
                            *place = machine.into();
                        }
                    }
                }
                Report::Trouble(trouble)
                    if self.told.contains(&std::mem::discriminant(&trouble)) => {}
                Report::Trouble(trouble) => {
                    self.told.push(std::mem::discriminant(&trouble));
                    return Some(Report::Trouble(trouble));
                }
                Report::Erased => {
                    (*self.library_mut(), self.deleted, self.machines) = Default::default();
                    return Some(Report::Erased);
                }
                report => return Some(report),
            }
        }
    }

    /// Waits until the disk has done all that was asked of it.
    #[cfg(test)]
    pub(super) fn finish(&self) {
        let (mark, done) = std::sync::mpsc::channel();
        self.disk.order(Order::Mark(mark));
        _ = done.recv();
    }

    fn library_mut(&mut self) -> &mut Library {
        (self.standings, self.score) = Default::default();
        &mut self.library
    }
}
