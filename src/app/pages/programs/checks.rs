//! The files that were last opened: listing them, checking them, and watching them.

use crate::engine::Engine;
use crate::jobs::{Job, Worker};
use crate::pupils::hand_ins::{NoFiles, Selection, Stamps, stamps};
use crate::pupils::python::{Confinement, Conventions, Halt, Terms};
use crate::pupils::roll::{PupilId, Work};
use crate::pupils::{self, Class, Headway, Results, Setup};
use crate::rules::GameKind;
use crate::text::Reporter;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

/// How often the checked files are looked at, to see whether one was saved.
const WATCH_INTERVAL: Duration = Duration::from_secs(1);

/// Whether files that are opened start a class, or join the one in view.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrival {
    NewClass,
    Late,
}

/// What the page has to act on. The works are those of [`Checks::class`], in its order.
pub enum News {
    Listed(Arrival, Vec<Work>),
    Checked(Vec<Work>),
    NoFiles(NoFiles),
    Halted(Halt),
    /// One of the checked files has been saved since.
    Saved,
}

enum Answer {
    Listed(Arrival, Selection, Class, Vec<Work>),
    NoFiles(NoFiles),
    Progress(Headway),
    Checked(Arc<Results>, Vec<Work>, Stamps),
    Halted(Halt),
    Stamps(Stamps),
}

pub struct Checks {
    pub selection: Selection,
    pub setup: Setup,
    /// As it was when it was opened.
    listed: Class,
    pub results: Option<Arc<Results>>,
    /// Whose each hand-in is.
    pub pupils: Vec<PupilId>,
    /// A consent lasts while these files are open.
    pub confinement: Confinement,
    /// How far the checks are, while they run.
    pub progress: Option<Headway>,
    /// The files as they were last checked, while a person wants them checked.
    watched: Option<Stamps>,
    next_watch: Duration,
    /// Its own, so that a review can be opened while the checks run.
    worker: Worker<Engine>,
    job: Option<Job<Answer>>,
}

impl Checks {
    pub fn new(worker: &Worker<Engine>, game: GameKind) -> Self {
        Self {
            selection: Selection::default(),
            setup: Setup {
                start: game.usual_start(),
                conventions: Conventions::default(),
                seed: 1,
            },
            listed: Class::default(),
            results: None,
            pupils: Vec::new(),
            confinement: Confinement::default(),
            progress: None,
            watched: None,
            next_watch: Duration::ZERO,
            worker: worker.sibling(),
            job: None,
        }
    }

    /// Whether no file is open.
    pub fn is_empty(&self) -> bool {
        self.selection.paths.is_empty()
    }

    /// As it was last read.
    pub fn class(&self) -> &Class {
        self.results.as_ref().map_or(&self.listed, |results| &results.class)
    }

    /// The place of this pupil's hand-in, if it is among these files.
    pub fn hand_in_of(&self, pupil: &PupilId) -> Option<usize> {
        self.pupils.iter().position(|other| other == pupil)
    }

    /// The script that plays for a hand-in: its best computer, or before the checks its first file.
    pub fn computer_of(&self, hand_in: usize) -> Option<usize> {
        match &self.results {
            Some(results) => results.marked[hand_in]
                .computer
                .filter(|&script| results.reports[script].computer.rival.is_some()),
            None => self.listed.hand_ins[hand_in].scripts.first().copied(),
        }
    }

    /// Whether the results were found under other settings.
    pub fn has_old_results(&self) -> bool {
        self.results.as_ref().is_some_and(|results| results.setup != self.setup)
    }

    /// Lists these files, folders and archives. None is run.
    pub fn list(&mut self, selection: Selection, arrival: Arrival) {
        self.stop();
        self.job = Some(self.worker.start(move |_, reply| {
            reply.send(match Class::read(&selection, &[]) {
                Ok(class) => {
                    let works = Reporter::new().listed(&class);
                    Answer::Listed(arrival, selection, class, works)
                }
                Err(why) => Answer::NoFiles(why),
            });
        }));
    }

    /// Reads the files again, since a late one may have come, and checks them.
    pub fn run(&mut self, terms: Terms) {
        if self.is_empty() {
            return;
        }
        let selection = self.selection.clone();
        let setup = self.setup.clone();
        let paths = self.watched_paths();
        self.progress = Some(Headway::Starting);
        self.job = Some(self.worker.start(move |_, reply| {
            let stamps = stamps(&paths);
            let class = match Class::read(&selection, &setup.conventions.given) {
                Ok(class) => class,
                Err(why) => return reply.send(Answer::NoFiles(why)),
            };
            let budget = reply.budget();
            let tell = |done| reply.send(Answer::Progress(done));
            reply.send(match pupils::check_class(class, &setup, &terms, &budget, tell) {
                Ok(results) => {
                    let works = Reporter::new().checked(&results);
                    Answer::Checked(results.into(), works, stamps)
                }
                Err(halt) => Answer::Halted(halt),
            });
        }));
    }

    fn watched_paths(&self) -> Vec<PathBuf> {
        [&self.selection.paths[..], &self.setup.conventions.given].concat()
    }

    /// Drops the work that is under way. Saving a file still checks it again.
    pub fn rest(&mut self) {
        self.job = None;
        self.progress = None;
    }

    pub fn stop(&mut self) {
        self.rest();
        self.watched = None;
    }

    pub fn hear(&mut self) -> Option<News> {
        let answer = self.job.as_ref()?.latest()?;
        self.rest_unless_running(&answer);
        Some(match answer {
            Answer::Progress(_) => return None,
            Answer::Stamps(stamps) => {
                return self.watched.as_ref().filter(|old| **old != stamps).map(|_| News::Saved);
            }
            Answer::Listed(arrival, selection, class, works) => {
                if arrival == Arrival::NewClass && selection.paths != self.selection.paths {
                    // What one class was given is not for the next.
                    self.setup.conventions.given.clear();
                }
                self.selection = selection;
                self.listed = class;
                self.results = None;
                self.confinement = Confinement::default();
                News::Listed(arrival, works)
            }
            Answer::Checked(results, works, stamps) => {
                self.results = Some(results);
                self.watched = Some(stamps);
                News::Checked(works)
            }
            Answer::NoFiles(why) => News::NoFiles(why),
            Answer::Halted(halt) => News::Halted(halt),
        })
    }

    fn rest_unless_running(&mut self, answer: &Answer) {
        match answer {
            Answer::Progress(progress) => self.progress = Some(*progress),
            Answer::Stamps(_) => self.rest(),
            _ => self.stop(),
        }
    }

    /// Looks at the checked files if it is time, and says when it next will be.
    pub fn watch(&mut self, now: Duration) -> Option<Duration> {
        if self.watched.is_none() || self.job.is_some() {
            return None;
        }
        if now >= self.next_watch {
            let paths = self.watched_paths();
            self.job =
                Some(self.worker.start(move |_, reply| reply.send(Answer::Stamps(stamps(&paths)))));
            self.next_watch = now + WATCH_INTERVAL;
        }
        Some(self.next_watch)
    }
}
