//! Work on another thread, so that the window never waits.

use crate::engine::{Budget, Cancel};
use std::cell::OnceCell;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Arc, Condvar, Mutex, PoisonError};

/// Tells the window that there is news.
pub type Wake = Arc<dyn Fn() + Send + Sync>;

type Task<S> = Box<dyn FnOnce(&mut S) + Send>;

/// Runs jobs one after another, and lends each its state `S`. It has no thread until the first job.
pub struct Worker<S> {
    tasks: OnceCell<Sender<Task<S>>>,
    new_state: fn() -> S,
    wake: Wake,
    backlog: Arc<Backlog>,
}

/// How many tasks a worker and its siblings have yet to finish.
#[derive(Default)]
struct Backlog {
    count: Mutex<usize>,
    changed: Condvar,
}

/// A task's place in the backlog. Dropping it gives that up, however the task has ended.
struct Ticket(Arc<Backlog>);

impl Ticket {
    fn new(backlog: &Arc<Backlog>) -> Self {
        *backlog.count.lock().unwrap_or_else(PoisonError::into_inner) += 1;
        Self(backlog.clone())
    }
}

impl Drop for Ticket {
    fn drop(&mut self) {
        *self.0.count.lock().unwrap_or_else(PoisonError::into_inner) -= 1;
        self.0.changed.notify_all();
    }
}

/// The window's end of a job. Dropping it cancels the work, and any late answer goes with it.
pub struct Job<T> {
    answers: Receiver<T>,
    cancel: Cancel,
}

/// The worker's end of a job.
pub struct Outbox<T> {
    answers: Sender<T>,
    wake: Wake,
    pub cancel: Cancel,
}

impl<S: 'static> Worker<S> {
    /// A worker that makes its state on its own thread, and calls `wake` after each answer.
    pub fn new(new_state: fn() -> S, wake: Wake) -> Self {
        Self { tasks: OnceCell::new(), new_state, wake, backlog: Arc::default() }
    }

    /// Another worker, for long jobs that must not hold up this one's.
    pub fn sibling(&self) -> Self {
        Self { backlog: self.backlog.clone(), ..Self::new(self.new_state, self.wake.clone()) }
    }

    /// Queues `work`, which may answer several times as it learns more.
    pub fn start<T: Send + 'static>(
        &self,
        work: impl FnOnce(&S, &Outbox<T>) + Send + 'static,
    ) -> Job<T> {
        let (sender, answers) = channel();
        let cancel = Cancel::default();
        let reply = Outbox { answers: sender, wake: self.wake.clone(), cancel: cancel.clone() };
        self.queue(Box::new(move |state| {
            if !reply.cancel.is_cancelled() {
                work(state, &reply);
            }
        }));
        Job { answers, cancel }
    }

    /// Queues a change of the state, unless no job has needed one yet.
    pub fn update(&self, change: fn(&mut S)) {
        if self.tasks.get().is_some() {
            self.queue(Box::new(change));
        }
    }

    /// Waits until it and its siblings have ended every job that was queued.
    pub fn finish(&self) {
        let count = self.backlog.count.lock().unwrap_or_else(PoisonError::into_inner);
        drop(self.backlog.changed.wait_while(count, |count| *count > 0));
    }

    fn queue(&self, task: Task<S>) {
        let tasks = self.tasks.get_or_init(|| spawn(self.new_state));
        let ticket = Ticket::new(&self.backlog);
        let counted = move |state: &mut S| {
            task(state);
            drop(ticket);
        };
        if tasks.send(Box::new(counted)).is_err() {
            log::error!("a job was dropped, because its worker had panicked");
        }
    }
}

fn spawn<S: 'static>(new_state: fn() -> S) -> Sender<Task<S>> {
    let (sender, tasks) = channel::<Task<S>>();
    std::thread::spawn(move || {
        let mut state = new_state();
        for task in tasks {
            task(&mut state);
        }
    });
    sender
}

impl<T> Job<T> {
    /// The newest answer since the last call.
    pub fn latest(&self) -> Option<T> {
        self.answers.try_iter().last()
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.cancel.cancel();
    }
}

impl<T> Outbox<T> {
    /// No limit but the end of this job.
    pub fn budget(&self) -> Budget {
        Budget::unlimited().cancelled_by(&self.cancel)
    }

    /// Hands an answer to the window, if it still wants one.
    pub fn send(&self, answer: T) {
        if self.answers.send(answer).is_ok() {
            (self.wake)();
        }
    }
}
