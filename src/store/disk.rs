//! The thread that reads and writes, so that the window never waits for a disk.

use super::messages::{Change, DiskNews, Request, Trouble};
use super::writer::Writer;
use super::{State, file};
use crate::jobs::Wake;
use crate::volume::Volume;
use std::path::PathBuf;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::thread::JoinHandle;
use std::time::Duration;

/// The library is read this long after launch, so that a large one doesn't slow the first frame.
const FIRST_LOOK: Duration = Duration::from_millis(150);
/// How often it looks for other windows' changes, and tries a failed write again.
const NEXT_LOOK: Duration = Duration::from_secs(1);
/// The pauses between the tries that come before a failure is told: an antivirus soon lets go.
const PAUSES_MS: [u64; 3] = [20, 60, 150];

/// Work for the disk. Orders are carried out in turn.
pub enum Order {
    Write(Change),
    Ask(Request),
    /// Look for other windows' changes now.
    Refresh,
    Open(PathBuf),
    Export(PathBuf, String),
    /// Something that is too large to free between two frames.
    Discard(Box<dyn Send>),
    /// The window has heard that everything was erased. What it sent before is from before that.
    StartAfresh,
    /// Answered once the orders before it are done.
    Mark(Sender<()>),
}

/// The window's end of the thread. Dropping it waits for a last try at all that is unwritten.
pub struct Disk {
    orders: Option<Sender<Order>>,
    reports: Receiver<DiskNews>,
    thread: Option<JoinHandle<()>>,
}

impl Disk {
    /// Starts the thread, and gives what there is to resume.
    pub fn new(volume: Box<dyn Volume>, wake: Wake) -> (Self, State) {
        let (writer, state) = Writer::open(&*volume);
        let (orders, inbox) = channel();
        let (outbox, reports) = channel();
        let disk_thread =
            DiskThread { writer, volume, outbox, wake, trouble: None, unheard_erasures: 0 };
        let thread = std::thread::spawn(move || disk_thread.run(&inbox));
        (Self { orders: Some(orders), reports, thread: Some(thread) }, state)
    }

    /// Queues an order.
    pub fn order(&self, order: Order) {
        _ = self.orders.as_ref().map(|orders| orders.send(order));
    }

    /// The next report, if one is waiting.
    pub fn report(&self) -> Option<DiskNews> {
        self.reports.try_recv().ok()
    }
}

impl Drop for Disk {
    fn drop(&mut self) {
        self.orders = None;
        _ = self.thread.take().map(JoinHandle::join);
    }
}

/// The thread's end.
struct DiskThread {
    writer: Writer,
    volume: Box<dyn Volume>,
    outbox: Sender<DiskNews>,
    wake: Wake,
    /// As the window last heard it.
    trouble: Option<Trouble>,
    unheard_erasures: u32,
}

impl DiskThread {
    fn run(mut self, inbox: &Receiver<Order>) {
        let mut wait = if self.writer.is_behind() { Duration::ZERO } else { FIRST_LOOK };
        loop {
            match inbox.recv_timeout(std::mem::replace(&mut wait, NEXT_LOOK)) {
                // On a slow disk, only the newest of the changes that have piled up is written.
                Ok(first) => {
                    for order in [first].into_iter().chain(inbox.try_iter()) {
                        self.take(order);
                    }
                }
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => break,
            }
            if self.writer.read_ahead(&*self.volume) {
                wait = Duration::ZERO;
            }
            self.sync();
        }
        if self.writer.is_behind() {
            self.trouble = None;
            self.sync();
        }
    }

    fn take(&mut self, order: Order) {
        match order {
            Order::Write(change) if self.unheard_erasures == 0 => self.writer.note(change),
            Order::Ask(request) if self.unheard_erasures == 0 => {
                self.writer.read_ahead(&*self.volume);
                self.sync();
                if self.unheard_erasures == 0 {
                    self.writer.carry_out(request, &*self.volume);
                    self.pass_on();
                }
            }
            Order::Write(_) | Order::Ask(_) | Order::Refresh => {}
            Order::StartAfresh => self.unheard_erasures -= 1,
            Order::Open(path) => {
                self.send(DiskNews::Opened(path.clone(), crate::game_file::open(&path).into()))
            }
            Order::Export(path, text) => self.send(DiskNews::Exported(
                path.clone(),
                file::save(&path, &text).map_err(|error| error.kind()),
            )),
            Order::Discard(large) => drop(large),
            Order::Mark(mark) => {
                self.sync();
                _ = mark.send(());
            }
        }
    }

    fn sync(&mut self) {
        let mut trouble = self.writer.sync(&*self.volume).err();
        for pause in PAUSES_MS {
            if matches!(trouble, Some(Trouble::CannotSave(_))) && self.trouble.is_none() {
                std::thread::sleep(Duration::from_millis(pause));
                trouble = self.writer.sync(&*self.volume).err();
            }
        }
        self.pass_on();
        if std::mem::replace(&mut self.trouble, trouble) != trouble {
            if let Some(trouble) = trouble {
                log::warn!("could not save: {trouble:?}");
            }
            self.send(DiskNews::Saving(trouble));
        }
    }

    fn pass_on(&mut self) {
        for report in self.writer.take_reports() {
            self.unheard_erasures += u32::from(matches!(report, DiskNews::Erased(Ok(()))));
            self.send(report);
        }
    }

    fn send(&self, report: DiskNews) {
        _ = self.outbox.send(report);
        (self.wake)();
    }
}
