//! The thread that thinks, so that the window never waits.

use crate::engine::{Budget, Cancel, Engine};
use std::cell::OnceCell;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::Duration;

/// Tells the window that there is news.
pub type Wake = Arc<dyn Fn() + Send + Sync>;

type Task = Box<dyn FnOnce(&mut Engine) + Send>;

/// Runs jobs one after another. It owns no game state, and has no thread until the first job.
pub struct Worker {
    tasks: OnceCell<Sender<Task>>,
    wake: Wake,
}

/// The window's end of a job. Dropping it cancels the work, and any late answer goes with it.
pub struct Job<T> {
    answers: Receiver<T>,
    cancel: Cancel,
}

/// The worker's end of a job.
pub struct Reply<T> {
    answers: Sender<T>,
    wake: Wake,
    pub cancel: Cancel,
}

impl Worker {
    /// A worker that calls `wake` after each answer.
    pub fn new(wake: Wake) -> Self {
        Self { tasks: OnceCell::new(), wake }
    }

    /// Another worker, for long jobs that must not hold up this one's.
    pub fn sibling(&self) -> Self {
        Self::new(self.wake.clone())
    }

    /// Queues `work`, which may answer several times as it learns more.
    pub fn start<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Engine, &Reply<T>) + Send + 'static,
    ) -> Job<T> {
        let (sender, answers) = channel();
        let cancel = Cancel::default();
        let reply = Reply { answers: sender, wake: self.wake.clone(), cancel: cancel.clone() };
        let task = move |engine: &mut Engine| {
            if !reply.cancel.is_cancelled() {
                work(engine, &reply);
            }
        };
        // Sending fails only after the thread has panicked, which is reported on its own.
        _ = self.tasks.get_or_init(spawn).send(Box::new(task));
        Job { answers, cancel }
    }

    /// Waits until every job that was queued has ended.
    #[cfg(test)]
    pub fn finish(&self) {
        _ = self.start(|_, reply| reply.send(())).answers.recv();
    }

    /// Frees the proofs that were kept through a game.
    pub fn forget(&self) {
        if let Some(tasks) = self.tasks.get() {
            _ = tasks.send(Box::new(Engine::forget));
        }
    }
}

fn spawn() -> Sender<Task> {
    let (sender, tasks) = channel::<Task>();
    std::thread::spawn(move || {
        // One core stays free for the window.
        let mut engine = Engine::new().with_threads(Engine::cores() - 1);
        tasks.into_iter().for_each(|task| task(&mut engine));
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

impl<T> Reply<T> {
    /// A budget that also ends when the job is dropped.
    pub fn budget(&self, time: Duration) -> Budget {
        Budget::unlimited().time(time).cancelled_by(&self.cancel)
    }

    /// Hands an answer to the window, if it still wants one.
    pub fn send(&self, answer: T) {
        if self.answers.send(answer).is_ok() {
            (self.wake)();
        }
    }
}
