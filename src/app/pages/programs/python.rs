//! Which Python the page uses, and why none can run.

use crate::app::Context;
use crate::jobs::Job;
use crate::pupils::Headway;
use crate::pupils::python::{self, Halt, Tried};
use crate::text::t;
use std::path::PathBuf;

#[derive(Default)]
pub struct PythonChoice {
    /// The one that a person has pointed to since the launch.
    pub path: Option<PathBuf>,
    /// Why no pupil's code can run.
    pub halt: Option<Halt>,
    search: Option<Job<Tried<()>>>,
    /// A file that a person has pointed to, while it is asked whether it is a Python.
    trial: Option<(PathBuf, Job<Tried<()>>)>,
}

fn is_lack_of_python(halt: &mut Halt) -> bool {
    matches!(halt, Halt::NoPython | Halt::NoStart(_))
}

impl PythonChoice {
    pub fn search(&mut self, context: &Context) {
        let first = self.path.clone();
        self.search = Some(context.runtime.worker.sibling().start(move |_, reply| {
            reply.send(python::look_for_python(first.as_deref(), &reply.budget()));
        }));
    }

    pub fn try_out(&mut self, path: PathBuf, context: &mut Context) {
        let tried = path.clone();
        let job = context.runtime.worker.sibling().start(move |_, reply| {
            reply.send(python::try_python(&tried, &reply.budget()));
        });
        self.trial = Some((path, job));
        context.voice.inform(context.text.class_progress(Headway::Starting));
    }

    /// A run is about to say for itself whether Python starts.
    pub fn forget_halt(&mut self) {
        self.halt = None;
        self.search = None;
    }

    /// Other files are open, so only a lack of Python still holds.
    pub fn keep_only_lack(&mut self) {
        self.halt.take_if(|halt| !is_lack_of_python(halt));
    }

    pub fn hear(&mut self, context: &mut Context) {
        match self.search.as_ref().and_then(Job::latest) {
            Some(Ok(())) => _ = self.halt.take_if(is_lack_of_python),
            Some(Err(halt)) => self.halt = Some(halt),
            None => {}
        }
        let Some((path, job)) = &self.trial else { return };
        let text = &context.text;
        match job.latest() {
            None => return,
            Some(Err(halt)) => context.voice.warn(text.halt(&halt)),
            Some(Ok(())) => {
                let shown = path.display().to_string();
                context.voice.inform(t!(text, "programs-python-found", path = shown));
                context.settings.python = path.to_str().map(str::to_owned);
                self.path = Some(path.clone());
                self.forget_halt();
            }
        }
        self.trial = None;
    }
}
