//! The thread that reads and writes, so that the window never waits for a disk.

use super::folder::replace;
use super::{Folder, Opened, Record, Snapshot, Trouble, Unplayable, file};
use crate::learn::Machine;
use crate::table::{GameId, Wake};
use std::collections::HashSet;
use std::io;
use std::path::PathBuf;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread::JoinHandle;

/// Work for the disk. Orders are carried out in turn.
pub enum Order {
    SaveState(Box<Snapshot>),
    LoadGames,
    AddGames(Vec<Record>),
    RemoveGames(HashSet<GameId>),
    LoadMachines,
    SaveMachines(Vec<Machine>),
    Erase,
    Open(PathBuf),
    Export(PathBuf, String),
    /// Dropped once the orders before it are done.
    #[cfg(test)]
    Mark(Sender<()>),
}

/// What came of an order.
pub enum Report {
    Games(Vec<Record>),
    /// Any games that were reported before this are gone.
    Erased,
    Machines(Vec<Machine>),
    Trouble(Trouble),
    Opened(PathBuf, Result<Opened, Unplayable>),
    Exported(PathBuf, Result<(), io::ErrorKind>),
}

/// The window's end of the thread. Dropping it waits for the orders that remain.
pub struct Disk {
    orders: Option<Sender<Order>>,
    reports: Receiver<Report>,
    thread: Option<JoinHandle<()>>,
}

impl Disk {
    /// Starts the thread. Without a folder, nothing is stored.
    pub fn new(mut folder: Option<Folder>, wake: Wake) -> Self {
        let ((orders, inbox), (outbox, reports)) = (channel::<Order>(), channel());
        let thread = std::thread::spawn(move || {
            while let Ok(first) = inbox.recv() {
                let batch: Vec<Order> = [first].into_iter().chain(inbox.try_iter()).collect();
                // On a slow disk, only the newest state is worth writing.
                let newest = batch.iter().rposition(|order| matches!(order, Order::SaveState(_)));
                let wanted = batch.into_iter().enumerate().filter(|(at, order)| {
                    !matches!(order, Order::SaveState(_)) || Some(*at) == newest
                });
                for report in wanted.flat_map(|(_, order)| carry_out(order, folder.as_mut())) {
                    _ = outbox.send(report);
                    wake();
                }
            }
        });
        Self { orders: Some(orders), reports, thread: Some(thread) }
    }

    /// Queues an order.
    pub fn order(&self, order: Order) {
        _ = self.orders.as_ref().map(|orders| orders.send(order));
    }

    /// The next report, if one is waiting.
    pub fn report(&self) -> Option<Report> {
        self.reports.try_recv().ok()
    }
}

impl Drop for Disk {
    fn drop(&mut self) {
        self.orders = None;
        _ = self.thread.take().map(JoinHandle::join);
    }
}

fn carry_out(order: Order, folder: Option<&mut Folder>) -> Vec<Report> {
    let done = match (order, folder) {
        (Order::Open(path), _) => return vec![Report::Opened(path.clone(), file::open(&path))],
        (Order::Export(path, text), _) => {
            let written = replace(&path, text.as_bytes()).map_err(|error| error.kind());
            return vec![Report::Exported(path, written)];
        }
        #[cfg(test)]
        (Order::Mark(mark), _) => Ok(_ = mark.send(())),
        (Order::Erase, None) => return vec![Report::Erased],
        (_, None) => Ok(()),
        (Order::LoadGames, Some(folder)) => return loaded(folder.load_games(), Report::Games),
        (Order::LoadMachines, Some(folder)) => {
            return loaded(folder.load_machines(), Report::Machines);
        }
        (Order::SaveMachines(machines), Some(folder)) => folder.save_machines(&machines),
        (Order::SaveState(state), Some(folder)) => folder.save_state(&state),
        (Order::AddGames(records), Some(folder)) => folder.add_games(&records),
        (Order::RemoveGames(ids), Some(folder)) => folder.remove_games(&ids),
        (Order::Erase, Some(folder)) => {
            return vec![
                folder
                    .erase()
                    .map_or_else(|error| Report::Trouble(error.into()), |()| Report::Erased),
            ];
        }
    };
    done.err().map(|error| Report::Trouble(error.into())).into_iter().collect()
}

/// What was read, then any trouble that reading it met.
fn loaded<T>((content, trouble): (T, Option<Trouble>), report: fn(T) -> Report) -> Vec<Report> {
    [report(content)].into_iter().chain(trouble.map(Report::Trouble)).collect()
}
