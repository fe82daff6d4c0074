//! How files and folders become the class in view.

use super::checks::{Arrival, Checks, News};
use super::keeper::Keeper;
use super::{Pane, ProgramsPage};
use crate::app::Context;
use crate::app::voice::Cue;
use crate::pupils::hand_ins::Selection;
use crate::pupils::roll::folder::{self, OpenClass, Unopened};
use crate::pupils::roll::{ClassEdit, Roll, Work};
use crate::pupils::{Script, assignment};
use crate::text::{spoken, t};
use std::path::PathBuf;

/// What a folder is read for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// Its class takes the place of the one in view.
    Open,
    /// The class in view is to be kept in it.
    Keep,
    /// The same, and then handed back.
    HandBack,
}

/// The folder, if these paths are only that of a class.
pub fn class_folder(paths: &[PathBuf]) -> Option<PathBuf> {
    let [path] = paths else { return None };
    let folder = if folder::is_part(path) { path.parent()? } else { path };
    folder::holds_class(folder).then(|| folder.to_owned())
}

impl ProgramsPage {
    /// Opens what was dropped or picked. If the class in view could take it, or would be lost, the
    /// teacher is asked first.
    pub(super) fn offer(&mut self, paths: Vec<PathBuf>, context: &mut Context) {
        let may_join = self.keeper.folder.is_some() && class_folder(&paths).is_none();
        if may_join || self.has_unkept_decisions() {
            self.offered = Some(paths);
        } else {
            self.open(paths, Arrival::NewClass, context);
        }
    }

    pub(super) fn open(&mut self, paths: Vec<PathBuf>, arrival: Arrival, context: &mut Context) {
        self.offered = None;
        match class_folder(&paths) {
            Some(folder) if arrival == Arrival::NewClass => {
                self.read_folder(folder, Purpose::Open, context)
            }
            _ => self.checks.list(Selection::of(paths), arrival),
        }
    }

    pub(super) fn read_folder(&mut self, folder: PathBuf, purpose: Purpose, context: &mut Context) {
        if context.data_folder.as_ref().is_some_and(|data| folder.starts_with(data)) {
            return context.voice.warn(t!(context.text, "class-in-data-folder"));
        }
        let game = self.roll.game;
        self.reading = Some(context.runtime.worker.sibling().start(move |_, reply| {
            let opened = match purpose {
                Purpose::Open => folder::open(&folder),
                Purpose::Keep | Purpose::HandBack => folder::open_for(&folder, game),
            };
            reply.send((folder, purpose, opened));
        }));
    }

    pub(super) fn hear_folder(
        &mut self,
        (folder, purpose, opened): (PathBuf, Purpose, Result<OpenClass, Unopened>),
        context: &mut Context,
    ) {
        let OpenClass { roll, damaged, sheets } = match opened {
            Ok(opened) => opened,
            Err(why) => return context.voice.warn(context.text.unopened(&folder, why)),
        };
        if purpose == Purpose::Open {
            self.start_class(context);
            self.checks = Checks::new(&context.runtime.worker, roll.game);
        }
        self.roll = roll;
        self.keeper.sheets = sheets;
        for edit in self.keeper.move_in(folder, !self.roll.is_empty()) {
            self.roll.apply(edit);
        }
        context.voice.cue(Cue::Status);
        if damaged > 0 {
            context.voice.warn(t!(context.text, "class-damaged", count = damaged));
        }
        if purpose == Purpose::HandBack {
            self.hand_back(context);
        }
    }

    /// Puts the class in view away.
    fn start_class(&mut self, context: &Context) {
        self.keeper.finish();
        self.keeper = Keeper::new(&context.runtime.worker);
        self.roll = Roll::default();
        self.handing_back = None;
        self.show(Pane::Class);
    }

    pub(super) fn hear_checks(&mut self, news: News, context: &mut Context) {
        match news {
            News::Saved => self.run(self.terms()),
            News::NoFiles(why) => context.voice.warn(context.text.no_files(&why)),
            News::Halted(halt) => {
                context.voice.say(context.text.halt(&halt));
                self.python.halt = Some(halt);
            }
            News::Listed(arrival, works) => self.take_listed(arrival, works, context),
            News::Checked(works) => {
                self.enrol(works);
                context.voice.cue(Cue::Status);
            }
        }
    }

    fn take_listed(&mut self, arrival: Arrival, works: Vec<Work>, context: &mut Context) {
        if std::mem::take(&mut self.has_consented) {
            // The consent ends here, for the programs at the table too.
            context.runtime.roster = Default::default();
        }
        self.python.keep_only_lack();
        context.voice.cue(Cue::Status);
        if arrival == Arrival::Late {
            let before = self.roll.clone();
            self.enrol(works);
            return context.voice.inform(self.tell_arrivals(&before, context));
        }
        let sources = self.checks.class().scripts.iter().map(Script::source);
        if let Some(game) = assignment::guess_game(sources).filter(|_| !self.is_game_chosen)
            && game != self.checks.setup.start.kind()
        {
            self.checks.setup.start = game.usual_start();
        }
        self.is_game_chosen = false;
        self.start_class(context);
        self.enrol(works);
        if let [only] = &self.checks.pupils[..] {
            self.show(Pane::Pupil(only.clone()));
        }
    }

    fn enrol(&mut self, works: Vec<Work>) {
        let game = self.checks.setup.start.kind();
        let (pupils, changes) = self.roll.enrol(game, self.checks.class(), works);
        let is_in_view = |edit: &ClassEdit| matches!(edit, ClassEdit::HandIn { pupil, .. } if self.pane == Pane::Pupil(pupil.id.clone()));
        // It is playing what may now be an earlier version.
        if changes.iter().any(|change| is_in_view(&change.edit)) {
            self.console = None;
        }
        self.keeper.keep(changes);
        self.checks.pupils = pupils;
    }

    /// Says who has joined, and whose work has been replaced.
    fn tell_arrivals(&self, before: &Roll, context: &Context) -> String {
        let text = &context.text;
        let (mut joined, mut replaced) = (Vec::new(), Vec::new());
        for row in self.roll.rows() {
            match before.row(&row.pupil.id) {
                None => joined.push(self.roll.name(row)),
                Some(old) if old.work.version != row.work.version => {
                    replaced.push(self.roll.name(row))
                }
                Some(_) => {}
            }
        }
        let mut said = Vec::new();
        if !joined.is_empty() {
            said.push(t!(text, "class-joined", names = joined.join(", ")));
        }
        if !replaced.is_empty() {
            said.push(t!(text, "class-replaced", names = replaced.join(", ")));
        }
        if said.is_empty() {
            said.push(t!(text, "class-nothing-new"));
        }
        spoken(said)
    }
}
