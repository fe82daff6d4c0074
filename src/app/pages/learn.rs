//! The classroom's first page: the lessons, and the games that start in one click.

use super::LessonPage;
use crate::app::voice::Cue;
use crate::app::{Context, Nav, Page, PageLogic, Play, Status};
use crate::engine::Value;
use crate::jobs::Job;
use crate::learn::{Course, MachineKind};
use crate::rules::{Position, Variant};
use crate::text::t;
use std::time::Duration;

/// The most time for a preset's value.
const SEARCH_TIME: Duration = Duration::from_millis(700);

/// What can be done on the page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LearnAction {
    /// Show the games that start in one click.
    Presets,
    Start(Position),
    /// Find what perfect play gives for each preset.
    SolvePresets,
    Machine(MachineKind),
}

/// The games that start with one click.
pub fn presets() -> Vec<Position> {
    let grids = [(3, 3), (4, 3), (5, 4), (6, 4), (9, 5)]
        .into_iter()
        .filter_map(|(size, align)| Variant::new(size, align).ok());
    [8, 18, 20, 21].map(Course::pile).into_iter().chain(grids.map(Position::from)).collect()
}

/// The classroom's first page.
#[derive(Default)]
pub struct LearnPage {
    /// The presets' values for the first player, as far as they have been found.
    pub values: Vec<Value>,
    /// Whether they are in view, in place of the lessons.
    pub shows_presets: bool,
    job: Option<Job<Vec<Value>>>,
}

impl LearnPage {
    /// Opens the page, and reads what the machines have learned.
    pub fn open(_: &mut Play, context: &mut Context) -> Page {
        context.store.refresh_machines();
        Self::default().into()
    }
}

impl PageLogic for LearnPage {
    type Action = LearnAction;

    fn act(&mut self, action: LearnAction, context: &mut Context) -> Nav {
        match action {
            LearnAction::Start(start) => Nav::Start(start),
            LearnAction::Presets => {
                self.shows_presets = true;
                context.voice.cue(Cue::Status);
                Nav::Stay
            }
            LearnAction::Machine(kind) => Nav::Open(LessonPage::new(kind, context).into()),
            LearnAction::SolvePresets => {
                self.job = Some(context.runtime.worker.start(|engine, reply| {
                    let mut values = Vec::new();
                    for start in presets() {
                        let analysis = engine.solve(&start, &reply.budget().time(SEARCH_TIME));
                        values.extend(analysis.map(|analysis| analysis.value));
                        reply.send(values.clone());
                    }
                }));
                Nav::Stay
            }
        }
    }

    fn status(&self, context: &Context) -> Status {
        let text = &context.text;
        Status::new(if self.shows_presets { t!(text, "presets") } else { t!(text, "learn") }, [])
    }

    fn back(&mut self, context: &mut Context) -> Nav {
        context.voice.cue(Cue::Status);
        if std::mem::take(&mut self.shows_presets) { Nav::Stay } else { Nav::Back }
    }

    fn tick(&mut self, _: &mut Context) -> Option<Duration> {
        self.values = self.job.as_ref()?.latest()?;
        None
    }
}
