//! Pupils' programs: the class in view, and what the teacher does with it.

mod checks;
mod console;
mod keeper;
mod opening;
mod python;
mod seats;

pub use checks::{Arrival, Checks};
pub use console::Terminal;
pub use opening::{Purpose, class_folder};
pub use seats::Opponent;

use crate::app::voice::Cue;
use crate::app::{Context, Nav, Page, PageLogic, Play, RuleChange, Status};
use crate::jobs::Job;
use crate::pupils::Setup;
use crate::pupils::hand_ins::{Selection, is_archive, is_script};
use crate::pupils::play::observe::words;
use crate::pupils::python::{Confinement, Conventions, Dice, Terms};
use crate::pupils::roll::folder::{self, OpenClass, Sheets, Unopened};
use crate::pupils::roll::{ClassEdit, PupilId, Replay, Roll, Row};
use crate::rules::{GameKind, Side};
use crate::text::t;
use console::{Source, Startup, Unstarted};
use keeper::Keeper;
use python::PythonChoice;
use rand::RngExt;
use std::path::PathBuf;
use std::time::Duration;

/// What stands beside the class list.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Pane {
    Class,
    Pupil(PupilId),
    Points,
    HandBack,
    Tournament,
    /// One pupil's games in it.
    Games(PupilId),
}

/// What is shown of a pupil.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PupilTab {
    Findings,
    Code,
    Play,
}

/// What can be done on the page.
#[derive(Clone, Debug, PartialEq)]
pub enum ProgramsAction {
    /// Files, folders or archives, with nothing said of what they are for.
    Offer(Vec<PathBuf>),
    Open(Vec<PathBuf>, Arrival),
    /// Leave alone what was offered.
    Decline,
    /// Keep the class in this folder.
    KeepIn(PathBuf, Purpose),
    HandBack,
    Edit(ClassEdit),
    Show(Pane),
    Tab(PupilTab),
    /// Show the next pupil who waits for a decision.
    NextDecision,
    /// Start the chosen pupil's program afresh, or with these keys.
    Start(Option<Replay>),
    Answer(String),
    Game(GameKind),
    Rules(RuleChange),
    Conventions(Conventions),
    Run,
    /// Agree to run the open files unconfined, and run them.
    Consent,
    /// Agree that the rights of Python's folders be changed, and run the open files.
    Grant,
    /// Try this Python before any other.
    UsePython(PathBuf),
    /// Put these files beside every program too.
    Give(Vec<PathBuf>),
    /// Read this assignment alone, or all of them.
    Assignment(Option<String>),
    Stop,
    /// Review the game with this code, in which the chosen pupil's computer has this side.
    Review(String, Option<Side>),
    /// Review this game of the tournament.
    ReviewFixture(usize),
    Play(Opponent),
}

pub struct ProgramsPage {
    pub roll: Roll,
    pub keeper: Keeper,
    pub checks: Checks,
    pub python: PythonChoice,
    pub pane: Pane,
    pub tab: PupilTab,
    /// The chosen pupil's program, once it has been started.
    pub console: Option<Terminal>,
    /// What was opened while a class was in view, until the teacher says what it is for.
    pub offered: Option<Vec<PathBuf>>,
    /// Whether the files that are being listed are for the game that is set, whatever they look like.
    is_game_chosen: bool,
    has_consented: bool,
    reading: Option<Job<Reading>>,
    handing_back: Option<Job<Result<String, Unopened>>>,
}

type Reading = (PathBuf, Purpose, Result<OpenClass, Unopened>);

impl ProgramsPage {
    pub fn open_empty(_: &mut Play, context: &mut Context) -> Page {
        let worker = &context.runtime.worker;
        let page = Self {
            roll: Roll::default(),
            keeper: Keeper::new(worker),
            checks: Checks::new(worker, GameKind::Sticks),
            python: PythonChoice::default(),
            pane: Pane::Class,
            tab: PupilTab::Findings,
            console: None,
            offered: None,
            is_game_chosen: false,
            has_consented: false,
            reading: None,
            handing_back: None,
        };
        page.into()
    }

    /// Whether these are for this page, and no game's file.
    pub fn takes(paths: &[PathBuf]) -> bool {
        let is_taken = |path: &PathBuf| {
            is_script(path) || is_archive(path) || path.is_dir() || folder::is_journal(path)
        };
        paths.iter().any(is_taken)
    }

    /// The pupil in view.
    pub fn chosen(&self) -> Option<&Row> {
        let (Pane::Pupil(pupil) | Pane::Games(pupil)) = &self.pane else { return None };
        self.roll.row(pupil)
    }

    /// The first pupil after the one in view who waits for a decision, going round.
    pub fn next_decision(&self) -> Option<PupilId> {
        let mut rows = self.roll.rows();
        let after = rows.iter().position(|&row| Some(row) == self.chosen()).map_or(0, |at| at + 1);
        rows.rotate_left(after);
        rows.into_iter().find(|row| self.roll.need(row).is_some()).map(|row| row.pupil.id.clone())
    }

    /// Whether the teacher has put work into this class, so that its game stays as it is.
    pub fn is_settled(&self) -> bool {
        self.keeper.folder.is_some() || self.roll.has_decisions()
    }

    pub fn has_unkept_decisions(&self) -> bool {
        self.is_settled() && !self.keeper.is_saved()
    }

    /// Says how far the checks have got.
    pub fn state(&self, context: &Context) -> String {
        let text = &context.text;
        let rows = self.roll.pupils();
        let unchecked = rows.iter().filter(|row| !row.work.is_checked).count();
        match self.checks.progress {
            Some(progress) => text.class_progress(progress),
            None if self.checks.has_old_results() => t!(text, "programs-old"),
            None if unchecked > 0 || rows.is_empty() => {
                t!(text, "programs-waiting", count = unchecked)
            }
            None => t!(text, "programs-checked", count = rows.len()),
        }
    }

    fn terms(&self) -> Terms {
        Terms { python: self.python.path.clone(), confinement: self.checks.confinement }
    }

    fn run(&mut self, terms: Terms) {
        self.python.forget_halt();
        self.checks.run(terms);
    }

    fn show(&mut self, pane: Pane) {
        if pane != self.pane {
            self.console = None;
            self.pane = pane;
        }
    }

    fn hand_back(&mut self, context: &Context) {
        self.handing_back = self.keeper.hand_back(context.text.language());
        self.show(Pane::HandBack);
    }

    fn start_console(&mut self, replay: Option<Replay>, context: &mut Context) -> Option<()> {
        let row = self.chosen()?;
        let file = row.file()?;
        let dice = Dice::seeded(context.runtime.chance.random::<u32>().into());
        let afresh = Replay { function: file.entry.clone(), dice, ..Replay::default() };
        let replay = replay.unwrap_or(afresh);
        let path = replay.path.clone().unwrap_or(file.path.clone());
        let class = self.checks.class();
        let open = self.checks.hand_in_of(&row.pupil.id).and_then(|hand_in| {
            let mut scripts = class.hand_ins[hand_in].scripts.iter().map(|&at| &class.scripts[at]);
            scripts.find(|script| script.path() == path).cloned()
        });
        let source = match open {
            Some(script) => Source::Open(script),
            None => Source::Kept(folder::copy_of(self.keeper.folder.as_ref()?, &row.work)?, path),
        };
        let start = Startup { source, setup: self.checks.setup.clone(), terms: self.terms() };
        self.console = Some(Terminal::new(start, replay, &context.runtime.worker));
        self.tab = PupilTab::Play;
        Some(())
    }

    fn hear_console(&mut self, context: &mut Context) {
        match self.console.as_mut().and_then(Terminal::hear) {
            None => return,
            Some(Ok(printed)) => return context.voice.say(words::plain(&printed)),
            Some(Err(Unstarted::NoFiles(why))) => context.voice.warn(context.text.no_files(&why)),
            Some(Err(Unstarted::Halt(halt))) => {
                context.voice.say(context.text.halt(&halt));
                self.python.halt = Some(halt);
            }
        }
        self.console = None;
    }

    /// Carries out an action that changes what the checks are run with.
    fn set_up(&mut self, change: impl FnOnce(&mut Setup)) {
        let before = self.checks.setup.clone();
        change(&mut self.checks.setup);
        // New results wait until they are asked for.
        if self.checks.setup != before {
            self.checks.stop();
        }
    }

    fn list_again(&mut self, selection: Selection) {
        let arrival = if self.is_settled() { Arrival::Late } else { Arrival::NewClass };
        if !self.checks.is_empty() {
            self.checks.list(selection, arrival);
        }
    }
}

impl PageLogic for ProgramsPage {
    type Action = ProgramsAction;

    fn act(&mut self, action: ProgramsAction, context: &mut Context) -> Nav {
        // Typing is not to be talked over.
        if !matches!(action, ProgramsAction::Edit(_) | ProgramsAction::Answer(_)) {
            context.voice.cue(Cue::Status);
        }
        match action {
            ProgramsAction::Offer(paths) => self.offer(paths, context),
            ProgramsAction::Open(paths, arrival) => self.open(paths, arrival, context),
            ProgramsAction::Decline => self.offered = None,
            ProgramsAction::KeepIn(folder, purpose) if self.keeper.folder.is_none() => {
                self.read_folder(folder, purpose, context)
            }
            ProgramsAction::KeepIn(..) | ProgramsAction::HandBack => self.hand_back(context),
            ProgramsAction::Edit(edit) => {
                self.roll.apply(edit.clone());
                self.keeper.keep([edit.into()]);
            }
            ProgramsAction::Show(pane) => self.show(pane),
            ProgramsAction::Tab(tab) => self.tab = tab,
            ProgramsAction::NextDecision => match self.next_decision() {
                Some(pupil) => {
                    self.show(Pane::Pupil(pupil));
                    self.tab = PupilTab::Findings;
                }
                None => context.voice.inform(t!(context.text, "class-all-decided")),
            },
            ProgramsAction::Start(replay) => {
                if self.start_console(replay, context).is_none() {
                    context.voice.warn(t!(context.text, "console-no-file"));
                }
            }
            ProgramsAction::Answer(key) => {
                if let Some(console) = &mut self.console {
                    console.answer(key);
                }
            }
            ProgramsAction::Game(_) if self.is_settled() => {}
            ProgramsAction::Game(game) => {
                self.set_up(|setup| setup.start = game.usual_start());
                self.is_game_chosen = !self.checks.is_empty();
                self.list_again(self.checks.selection.clone());
            }
            ProgramsAction::Rules(change) => self.set_up(|setup| {
                let changed = change.apply(setup.start, &mut context.settings.clone());
                setup.start = changed.unwrap_or(setup.start);
            }),
            ProgramsAction::Conventions(wanted) => self.set_up(|setup| setup.conventions = wanted),
            ProgramsAction::Give(mut paths) => self.set_up(|setup| {
                paths.retain(|path| !setup.conventions.given.contains(path));
                setup.conventions.given.extend(paths);
            }),
            ProgramsAction::Assignment(assignment) => {
                self.list_again(Selection { assignment, ..self.checks.selection.clone() })
            }
            ProgramsAction::Run => self.run(self.terms()),
            ProgramsAction::Consent => {
                self.has_consented = true;
                self.checks.confinement = Confinement::Waived;
                self.run(self.terms());
            }
            ProgramsAction::Grant => {
                self.run(Terms { confinement: Confinement::WithGrant, ..self.terms() })
            }
            ProgramsAction::UsePython(path) => self.python.try_out(path, context),
            ProgramsAction::Stop => self.checks.stop(),
            ProgramsAction::Review(code, computer) => {
                return self.review(&code, computer, context).unwrap_or(Nav::Stay);
            }
            ProgramsAction::ReviewFixture(at) => {
                return self.review_fixture(at, context).unwrap_or(Nav::Stay);
            }
            ProgramsAction::Play(opponent) => {
                return self.seat(opponent, context).unwrap_or(Nav::Stay);
            }
        }
        Nav::Stay
    }

    /// It is only spoken, so it tells the results too.
    fn status(&self, context: &Context) -> Status {
        let text = &context.text;
        if self.offered.is_some() {
            return Status::new(t!(text, "class-offered"), []);
        }
        let Some(row) = self.chosen() else {
            return Status::new(t!(text, "programs"), [self.state(context)]);
        };
        let sheet = text.sheet(&self.roll, row);
        if !row.work.is_checked || self.checks.progress.is_some() {
            return Status::new(sheet.pupil, [self.state(context)]);
        }
        let mark = text.pupil_mark(text.mark_or_range(&self.roll, row));
        let need = self.roll.need(row).map(|need| text.need(need));
        let next_fix = sheet.next_fix.into_iter().flat_map(|item| [item.title, item.detail]);
        let said = [mark].into_iter().chain(sheet.computer.map(|item| item.title)).chain(need);
        Status::new(sheet.pupil, said.chain(sheet.warnings).chain(next_fix))
    }

    fn tick(&mut self, context: &mut Context) -> Option<Duration> {
        self.python.hear(context);
        self.hear_console(context);
        if let Some(news) = self.checks.hear() {
            self.hear_checks(news, context);
        }
        if let Some(read) = self.reading.as_ref().and_then(Job::latest) {
            self.hear_folder(read, context);
        }
        match self.handing_back.as_ref().and_then(Job::latest) {
            Some(Ok(said)) => context.voice.inform(said),
            Some(Err(why)) => {
                self.keeper.sheets = Sheets::Old;
                let folder = self.keeper.folder.clone().unwrap_or_default();
                context.voice.warn(context.text.unopened(&folder, why));
            }
            None => {}
        }
        let now = context.runtime.now;
        [self.keeper.tick(now), self.checks.watch(now)].into_iter().flatten().min()
    }

    fn back(&mut self, context: &mut Context) -> Nav {
        context.voice.cue(Cue::Status);
        let is_alone = self.roll.rows().len() == 1 && self.chosen().is_some();
        match self.pane {
            _ if self.offered.take().is_some() => {}
            Pane::Games(_) => self.show(Pane::Tournament),
            Pane::Class => return Nav::Back,
            _ if is_alone => return Nav::Back,
            _ => self.show(Pane::Class),
        }
        Nav::Stay
    }

    fn opened(&mut self, context: &Context) {
        self.python.search(context);
    }

    fn park(&mut self) -> bool {
        self.checks.rest();
        self.console = None;
        true
    }

    fn unsaved(&mut self, context: &Context) -> Option<String> {
        self.keeper.finish();
        let warning = match self.keeper.trouble {
            Some(kind) => {
                t!(context.text, "class-not-saved", cause = context.text.system_error(kind))
            }
            None => t!(context.text, "class-no-folder-warning"),
        };
        self.has_unkept_decisions().then_some(warning)
    }
}
