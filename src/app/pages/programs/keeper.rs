//! Saves each change of a class in its folder, and holds those that aren't saved yet.

use crate::engine::Engine;
use crate::jobs::{Job, Worker};
use crate::pupils::roll::folder::{self, Amendment, Sheets, Unopened};
use crate::pupils::roll::{ClassEdit, Decision};
use crate::text::{Language, Text};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

/// How long after a failure the disk is tried again.
const RETRY: Duration = Duration::from_secs(2);

/// What the page and its worker share.
#[derive(Default)]
struct Queue {
    /// A change leaves only once it is on the disk.
    waiting: Mutex<Vec<Amendment>>,
    /// Whether the folder has had its journal. Whoever saves holds this meanwhile.
    has_journal: Mutex<bool>,
}

impl Queue {
    fn waiting(&self) -> MutexGuard<'_, Vec<Amendment>> {
        self.waiting.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn save(&self, folder: &Path) -> io::Result<()> {
        let mut has_journal = self.has_journal.lock().unwrap_or_else(PoisonError::into_inner);
        let mut changes = self.waiting().clone();
        let count = changes.len();
        // Where a USB stick was, a new journal would hold decisions about nobody.
        if *has_journal && count > 0 && !folder::holds_class(folder) {
            return Err(ErrorKind::NotFound.into());
        }
        changes.reverse();
        changes.dedup_by(|earlier, later| is_retyped(&earlier.edit, &later.edit));
        changes.reverse();
        folder::save(folder, &changes)?;
        *has_journal |= count > 0;
        self.waiting().drain(..count);
        Ok(())
    }
}

/// Whether the later edit is the same comment, with more typed.
fn is_retyped(earlier: &ClassEdit, later: &ClassEdit) -> bool {
    matches!(
        (earlier, later),
        (
            ClassEdit::Decide { pupil, decision: Decision::Comment(_) },
            ClassEdit::Decide { pupil: same, decision: Decision::Comment(_) },
        ) if pupil == same
    )
}

pub struct Keeper {
    pub folder: Option<PathBuf>,
    /// Why the last save failed.
    pub trouble: Option<ErrorKind>,
    pub sheets: Sheets,
    queue: Arc<Queue>,
    worker: Worker<Engine>,
    saving: Option<Job<Option<ErrorKind>>>,
    next_try: Duration,
}

impl Keeper {
    pub fn new(worker: &Worker<Engine>) -> Self {
        Self {
            folder: None,
            trouble: None,
            sheets: Sheets::None,
            queue: Arc::default(),
            worker: worker.sibling(),
            saving: None,
            next_try: Duration::ZERO,
        }
    }

    /// Keeps the class in this folder from now on. Returns the edits that it doesn't have yet.
    pub fn move_in(&mut self, folder: PathBuf, has_journal: bool) -> Vec<ClassEdit> {
        *self.queue.has_journal.lock().unwrap_or_else(PoisonError::into_inner) = has_journal;
        self.folder = Some(folder);
        let edits = self.queue.waiting().iter().map(|change| change.edit.clone()).collect();
        self.save();
        edits
    }

    pub fn keep(&mut self, changes: impl IntoIterator<Item = Amendment>) {
        for change in changes {
            self.queue.waiting().push(change);
            if self.sheets == Sheets::Current {
                self.sheets = Sheets::Old;
            }
        }
        self.save();
    }

    pub fn is_saved(&self) -> bool {
        self.queue.waiting().is_empty()
    }

    fn save(&mut self) {
        let Some(folder) = self.folder.clone() else { return };
        let queue = self.queue.clone();
        self.saving = Some(self.worker.start(move |_, reply| {
            reply.send(queue.save(&folder).err().map(|error| error.kind()));
        }));
    }

    /// Saves what waits, and waits for the disk.
    pub fn finish(&mut self) {
        if let Some(folder) = &self.folder {
            self.trouble = self.queue.save(folder).err().map(|error| error.kind());
        }
    }

    /// Saves what waits, and then writes the sheets. The answer is the sentence that says so.
    pub fn hand_back(&mut self, language: Language) -> Option<Job<Result<String, Unopened>>> {
        let folder = self.folder.clone()?;
        self.sheets = Sheets::Current;
        let queue = self.queue.clone();
        Some(self.worker.start(move |_, reply| {
            let text = Text::new(language);
            let saved = queue.save(&folder).map_err(Unopened::from);
            reply.send(saved.and_then(|()| text.hand_back(&folder)));
        }))
    }

    /// Hears from the disk, and says when it will be tried again.
    pub fn tick(&mut self, now: Duration) -> Option<Duration> {
        if let Some(trouble) = self.saving.as_ref().and_then(Job::latest) {
            self.trouble = trouble;
            self.saving = None;
            self.next_try = now + RETRY;
        }
        if self.trouble.is_none() || self.saving.is_some() {
            return None;
        }
        if now >= self.next_try {
            self.save();
        }
        Some(self.next_try).filter(|&next| next > now)
    }
}
