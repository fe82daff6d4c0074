//! How much a search may spend, and how it is stopped.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

/// A way to stop a search from another thread. Clones stop the same search.
#[derive(Clone, Debug, Default)]
pub struct Cancel(Arc<AtomicBool>);

impl Cancel {
    /// Makes the search return what it knows so far.
    pub fn cancel(&self) {
        self.0.store(true, Relaxed);
    }

    /// Whether [`Self::cancel`] was called.
    pub fn is_cancelled(&self) -> bool {
        self.0.load(Relaxed)
    }
}

/// The limits of one search. It ends at the first that it reaches, or as soon as it knows.
///
/// ```
/// use std::time::Duration;
/// use tete_a_tete::engine::Budget;
///
/// let budget = Budget::unlimited().time(Duration::from_secs(1)).nodes(1_000_000);
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Budget {
    time: Option<Duration>,
    nodes: Option<u64>,
    /// Whether the time is only an aim.
    has_overtime: bool,
    cancel: Cancel,
}

impl Budget {
    /// No limit.
    pub fn unlimited() -> Self {
        Self { time: None, nodes: None, has_overtime: false, cancel: Cancel::default() }
    }

    /// At most this long.
    pub fn time(self, time: Duration) -> Self {
        Self { time: Some(time), ..self }
    }

    /// About this many positions. With one thread and no time limit, the result then repeats.
    pub fn nodes(self, nodes: u64) -> Self {
        Self { nodes: Some(nodes), ..self }
    }

    /// Until this is cancelled.
    pub fn cancelled_by(self, cancel: &Cancel) -> Self {
        Self { cancel: cancel.clone(), ..self }
    }

    /// Lets Expert go past the time, by a fixed number of nodes, to prove its move.
    pub(crate) fn with_overtime(self) -> Self {
        Self { has_overtime: true, ..self }
    }

    /// Whether the search was called off.
    pub(crate) fn is_cancelled(&self) -> bool {
        self.cancel.is_cancelled()
    }
}

/// The search ran out of budget, or is no longer needed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Stopped;

/// A budget that is being spent, by any number of threads.
pub(crate) struct Meter<'a> {
    deadline: Option<Instant>,
    /// The count of `nodes` at which to stop.
    last_node: u64,
    /// The count of `nodes` from which the deadline holds.
    first_timed_node: u64,
    has_overtime: bool,
    nodes: &'a AtomicU64,
    cancel: &'a Cancel,
    finished: AtomicBool,
}

impl<'a> Meter<'a> {
    /// Starts spending now, counting in `nodes`.
    pub fn start(budget: &'a Budget, nodes: &'a AtomicU64) -> Self {
        Self {
            deadline: budget.time.and_then(|time| Instant::now().checked_add(time)),
            last_node: budget
                .nodes
                .map_or(u64::MAX, |most| most.saturating_add(nodes.load(Relaxed))),
            first_timed_node: 0,
            has_overtime: budget.has_overtime,
            nodes,
            cancel: &budget.cancel,
            finished: AtomicBool::new(false),
        }
    }

    /// A meter for this fraction of what is left.
    pub fn part(&self, fraction: f64) -> Self {
        let now = Instant::now();
        let spent = self.nodes.load(Relaxed);
        let nodes = (self.last_node.saturating_sub(spent) as f64 * fraction) as u64;
        Self {
            deadline: self
                .deadline
                .map(|end| now + end.saturating_duration_since(now).mul_f64(fraction)),
            last_node: if self.last_node == u64::MAX {
                u64::MAX
            } else {
                spent.saturating_add(nodes)
            },
            finished: AtomicBool::new(false),
            ..*self
        }
    }

    /// A meter for at most this many of the nodes that are left.
    pub fn capped(&self, nodes: u64) -> Self {
        Self { last_node: self.last_node.min(self.nodes.load(Relaxed) + nodes), ..self.part(1.0) }
    }

    /// The same meter. If its budget has overtime, it ignores the clock for this many nodes.
    pub fn at_least(self, nodes: u64) -> Self {
        let granted = if self.has_overtime { self.nodes.load(Relaxed) + nodes } else { 0 };
        Self { first_timed_node: granted, ..self }
    }

    /// Stops every thread on this meter: the answer is known.
    pub fn finish(&self) {
        self.finished.store(true, Relaxed);
    }

    /// Whether the clock leaves at least this long.
    pub fn lasts(&self, time: Duration) -> bool {
        self.nodes.load(Relaxed) < self.first_timed_node
            || self.deadline.is_none_or(|end| Instant::now() + time < end)
    }

    /// Whether the search must stop.
    pub fn is_spent(&self) -> bool {
        let spent = self.nodes.load(Relaxed);
        self.finished.load(Relaxed)
            || self.cancel.is_cancelled()
            || spent >= self.last_node
            || spent >= self.first_timed_node
                && self.deadline.is_some_and(|end| Instant::now() >= end)
    }
}

/// One thread's count of nodes. It looks at the meter, and so at the clock, once in a while.
pub(crate) struct Pacer<'a> {
    pub meter: &'a Meter<'a>,
    count: u64,
    /// The count at which the present attempt gives up.
    limit: u64,
}

impl<'a> Pacer<'a> {
    const BATCH: u64 = 64;

    pub fn new(meter: &'a Meter<'a>) -> Self {
        Self { meter, count: 0, limit: u64::MAX }
    }

    /// The nodes that this thread has searched.
    pub fn count(&self) -> u64 {
        self.count
    }

    /// Lets the next attempt use this many nodes.
    pub fn allow(&mut self, nodes: u64) {
        self.limit = self.count.saturating_add(nodes);
    }

    /// Counts one node.
    /// Fails once the attempt or the meter has run out.
    pub fn tick(&mut self) -> Result<(), Stopped> {
        self.count += 1;
        if self.count.is_multiple_of(Self::BATCH) {
            self.meter.nodes.fetch_add(Self::BATCH, Relaxed);
            if self.count >= self.limit || self.meter.is_spent() {
                return Err(Stopped);
            }
        }
        Ok(())
    }
}

impl Drop for Pacer<'_> {
    fn drop(&mut self) {
        self.meter.nodes.fetch_add(self.count % Self::BATCH, Relaxed);
    }
}
