//! Pupils' programs: opening them, checking them, and seating them.

mod open_files;

pub use open_files::OpenFiles;

use super::ReviewPage;
use crate::app::voice::Cue;
use crate::app::{Context, Nav, RuleChange, Screen, Status};
use crate::engine::{Budget, Engine, Level};
use crate::jobs::{Job, Worker};
use crate::pupils::hand_ins::{NoFiles, Selection, Stamps, stamps};
use crate::pupils::python::{self, Confinement, Conventions, Halt, Terms, Tried};
use crate::pupils::{self, Class, Progress, Results, Setup, assignment, sheets};
use crate::rules::{Game, GameKind, Position, Side};
use crate::table::{ByPlayer, Contestant, Guest, Player, Round, Seat};
use crate::text::t;
use std::io::ErrorKind;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

/// How often the checked files are looked at, to see whether one was saved.
const WATCH_INTERVAL: Duration = Duration::from_secs(1);

/// Who plays against the chosen pupil's computer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Opponent {
    Person,
    Level(Level),
    /// The computer of this hand-in.
    Pupil(usize),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Tab {
    #[default]
    Class,
    Tournament,
}

/// What can be done on the page.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ProgramsAction {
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
    Show(Tab),
    /// Show this hand-in.
    Choose(usize),
    /// Review a game of the chosen pupil's program, in which its computer has this side.
    Review(Game, Option<Side>),
    /// Review this game of the tournament.
    ReviewFixture(usize),
    Play(Opponent),
    SaveSheets(PathBuf),
}

enum News {
    Listed(Selection, Class),
    NoFiles(NoFiles),
    Progress(Progress),
    Checked(Arc<Results>, Stamps),
    Halted(Halt),
    Stamps(Stamps),
}

pub struct ProgramsPage {
    pub files: OpenFiles,
    pub setup: Setup,
    pub tab: Tab,
    /// How far the checks are, while they run.
    pub progress: Option<Progress>,
    /// Why no pupil's code can run.
    pub halt: Option<Halt>,
    /// The hand-in that was last left.
    pub left: Option<usize>,
    /// Its own, so that a review can be opened while the checks run.
    worker: Worker<Engine>,
    job: Option<Job<News>>,
    /// The Python that a person has pointed to since the launch.
    python: Option<PathBuf>,
    python_search: Option<Job<Tried<()>>>,
    /// A file that a person has pointed to, while it is asked whether it is a Python.
    python_trial: Option<(PathBuf, Job<Tried<()>>)>,
    saving: Option<(PathBuf, Job<Result<usize, ErrorKind>>)>,
    next_watch: Duration,
}

impl ProgramsPage {
    pub(in crate::app) fn new(context: &Context) -> Self {
        Self {
            files: OpenFiles::default(),
            setup: Setup {
                start: GameKind::Sticks.usual_start(),
                conventions: Conventions::default(),
                seed: 1,
            },
            tab: Tab::default(),
            progress: None,
            halt: None,
            left: None,
            worker: context.runtime.worker.sibling(),
            job: None,
            python: None,
            python_search: None,
            python_trial: None,
            saving: None,
            next_watch: Duration::ZERO,
        }
    }

    pub(in crate::app) fn look_for_python(&mut self) {
        let first = self.python.clone();
        self.python_search = Some(self.worker.sibling().start(move |_, reply| {
            reply.send(python::look_for_python(first.as_deref(), &Budget::for_job(reply)));
        }));
    }

    fn try_python(&mut self, path: PathBuf, context: &mut Context) {
        let tried = path.clone();
        let job = self.worker.sibling().start(move |_, reply| {
            reply.send(python::try_python(&tried, &Budget::for_job(reply)));
        });
        self.python_trial = Some((path, job));
        context.voice.inform(context.text.class_progress(Progress::Starting));
    }

    fn hear_python(&mut self, context: &mut Context) {
        match self.python_search.as_ref().and_then(Job::latest) {
            Some(Ok(())) => {
                self.halt.take_if(|halt| matches!(halt, Halt::NoPython | Halt::NoStart(_)));
            }
            Some(Err(halt)) => self.halt = Some(halt),
            None => {}
        }
        let Some((path, job)) = &self.python_trial else { return };
        let text = &context.text;
        match job.latest() {
            None => return,
            Some(Err(halt)) => context.voice.warn(text.halt(&halt)),
            Some(Ok(())) => {
                let shown = path.display().to_string();
                context.voice.inform(t!(text, "programs-python-found", path = shown));
                context.settings.python = path.to_str().map(str::to_owned);
                self.python = Some(path.clone());
                self.python_search = None;
                self.halt = None;
            }
        }
        self.python_trial = None;
    }

    fn terms(&self) -> Terms {
        Terms { python: self.python.clone(), confinement: self.files.confinement }
    }

    /// Lists these files, folders and archives. None is run.
    pub(in crate::app) fn open(&mut self, paths: Vec<PathBuf>) {
        self.list(Selection::of(paths));
    }

    fn list(&mut self, selection: Selection) {
        self.rest();
        self.job = Some(self.worker.start(move |_, reply| {
            reply.send(match Class::read(&selection, &[]) {
                Ok(class) => News::Listed(selection, class),
                Err(why) => News::NoFiles(why),
            });
        }));
    }

    /// Stops what it is doing, as the page closes.
    pub(in crate::app) fn rest(&mut self) {
        self.job = None;
        self.progress = None;
    }

    /// Whether the results were found under other settings.
    pub fn has_old_results(&self) -> bool {
        self.files.results.as_ref().is_some_and(|results| results.setup != self.setup)
    }

    /// Says how far the checks have got.
    pub fn state(&self, context: &Context) -> String {
        let text = &context.text;
        let count = self.files.class().hand_ins.len();
        match (self.progress, &self.files.results) {
            (Some(progress), _) => text.class_progress(progress),
            (None, Some(_)) if self.has_old_results() => t!(text, "programs-old"),
            (None, Some(_)) => t!(text, "programs-checked", count = count),
            (None, None) => t!(text, "programs-waiting", count = count),
        }
    }

    /// Reads the files again, since a late one may have come, and checks them.
    fn run(&mut self, terms: Terms) {
        if self.files.is_empty() {
            return;
        }
        let selection = self.files.selection.clone();
        let setup = self.setup.clone();
        let paths = self.watched_paths();
        self.halt = None;
        self.python_search = None;
        self.progress = Some(Progress::Starting);
        self.job = Some(self.worker.start(move |_, reply| {
            let stamps = stamps(&paths);
            let class = match Class::read(&selection, &setup.conventions.given) {
                Ok(class) => class,
                Err(why) => return reply.send(News::NoFiles(why)),
            };
            let budget = Budget::for_job(reply);
            let tell = |done| reply.send(News::Progress(done));
            reply.send(match pupils::check_class(class, &setup, &terms, &budget, tell) {
                Ok(results) => News::Checked(results.into(), stamps),
                Err(halt) => News::Halted(halt),
            });
        }));
    }

    fn watched_paths(&self) -> Vec<PathBuf> {
        [&self.files.selection.paths[..], &self.setup.conventions.given].concat()
    }

    fn stop(&mut self) {
        self.rest();
        self.files.watched = None;
    }

    fn hear(&mut self, news: News, context: &mut Context) {
        if !matches!(news, News::Progress(_)) {
            self.rest();
        }
        match news {
            News::Progress(progress) => self.progress = Some(progress),
            News::NoFiles(why) => {
                self.files.watched = None;
                context.voice.warn(context.text.no_files(&why));
            }
            News::Listed(selection, listed) => self.take_listed(selection, listed, context),
            News::Checked(results, stamps) => {
                self.files.update(results);
                self.files.watched = Some(stamps);
                self.left = None;
                context.voice.hush();
                context.voice.cue(Cue::Status);
            }
            News::Halted(halt) => {
                self.files.watched = None;
                context.voice.say(context.text.halt(&halt));
                self.halt = Some(halt);
            }
            News::Stamps(stamps)
                if self.files.watched.as_ref().is_some_and(|old| *old != stamps) =>
            {
                self.run(self.terms())
            }
            News::Stamps(_) => {}
        }
    }

    fn take_listed(&mut self, selection: Selection, listed: Class, context: &mut Context) {
        if self.files.confinement == Confinement::Waived {
            // The consent ends here, for the programs at the table too.
            context.runtime.roster = Default::default();
        }
        if let Some(game) =
            assignment::guess_game(listed.scripts.iter().map(pupils::Script::source))
            && game != self.setup.start.kind()
        {
            self.setup.start = game.usual_start();
        }
        let chosen = (listed.hand_ins.len() == 1).then_some(0);
        if selection.paths != self.files.selection.paths {
            // What one class was given is not for the next.
            self.setup.conventions.given.clear();
        }
        self.files = OpenFiles { selection, listed, chosen, ..OpenFiles::default() };
        self.halt.take_if(|halt| !matches!(halt, Halt::NoPython | Halt::NoStart(_)));
        self.tab = Tab::Class;
        self.left = None;
        context.voice.hush();
        context.voice.cue(Cue::Status);
    }

    fn save_sheets(&mut self, folder: PathBuf, context: &Context) {
        let Some(results) = self.files.results.clone() else { return };
        let language = context.text.language();
        let target = folder.clone();
        let job = self.worker.sibling().start(move |_, reply| {
            let documents = crate::text::Text::new(language).class_documents(&results);
            reply.send(sheets::write(&target, documents).map_err(|error| error.kind()));
        });
        self.saving = Some((folder, job));
    }

    fn hear_saving(&mut self, context: &mut Context) {
        let Some((folder, job)) = &self.saving else { return };
        let text = &context.text;
        match job.latest() {
            None => return,
            Some(Ok(displaced)) => context.voice.inform(text.sheets_written(folder, displaced)),
            Some(Err(kind)) => {
                let path = folder.display().to_string();
                context.voice.warn(t!(
                    text,
                    "file-not-saved",
                    path = path,
                    cause = text.system_error(kind)
                ));
            }
        }
        self.saving = None;
    }

    fn review(&self, game: Game, computer: Option<Side>, context: &Context) -> Option<Nav> {
        let mut players = ByPlayer::<Contestant>::default();
        let suspect = computer.map(|side| Player::One.holder_of(side));
        if let Some(suspect) = suspect {
            players[suspect] = Contestant::new(self.files.pupil(self.files.chosen?), Seat::Program);
            players[suspect.other()] =
                Contestant::new(&t!(context.text, "program-rival"), Seat::Person);
        }
        let mut page =
            ReviewPage::new(Round::new(game, Some(Player::One), players.into()), context);
        page.suspect = suspect;
        Some(Nav::Open(page.into()))
    }

    fn review_fixture(&self, at: usize, context: &Context) -> Option<Nav> {
        let results = self.files.results.as_ref()?;
        let fixture = results.fixtures.get(at)?;
        let contestant = |script| {
            let hand_in =
                results.marked.iter().position(|marked| marked.computer == Some(script))?;
            Some(Contestant::new(self.files.pupil(hand_in), Seat::Program))
        };
        let players = ByPlayer([contestant(fixture.scripts[0])?, contestant(fixture.scripts[1])?]);
        let round = Round::new(fixture.game.clone(), Some(Player::One), players.into());
        Some(Nav::Open(ReviewPage::new(round, context).into()))
    }

    /// This is the one place where a program is allowed to play at the table.
    fn admit(
        &self,
        hand_in: usize,
        player: Player,
        context: &mut Context,
    ) -> Option<(Contestant, Position)> {
        let files = &self.files;
        let script = files.computer_of(hand_in)?;
        let results = files
            .results
            .as_ref()
            .filter(|results| results.setup.start.kind() == self.setup.start.kind());
        let rival = results.and_then(|results| results.reports[script].computer.rival.clone());
        let seat = rival.as_ref().and_then(|rival| rival.seat());
        let start = seat.map_or(self.setup.start, |(start, _)| start);
        let program = pupils::Guest::new(
            files.selection.clone(),
            &files.class().scripts[script],
            &self.setup,
            self.terms(),
            rival,
        );
        let who = Contestant::new(files.pupil(hand_in), Seat::Program);
        let guest = Guest::new(who.clone(), seat.map(|(_, side)| side), Box::new(program));
        context.runtime.roster.admit(start.kind(), player, guest);
        Some((who, start))
    }

    fn seat(&self, opponent: Opponent, context: &mut Context) -> Option<Nav> {
        let one = match opponent {
            // The table puts whoever is seated in this place.
            Opponent::Person => Contestant::default(),
            Opponent::Level(level) => Contestant::new("", Seat::Computer(level.into())),
            Opponent::Pupil(hand_in) => self.admit(hand_in, Player::One, context)?.0,
        };
        let (two, start) = self.admit(self.files.chosen?, Player::Two, context)?;
        Some(Nav::Host(start, ByPlayer([one, two])))
    }
}

impl Screen for ProgramsPage {
    type Action = ProgramsAction;

    fn act(&mut self, action: ProgramsAction, context: &mut Context) -> Nav {
        let before = self.setup.clone();
        let count = self.files.class().hand_ins.len();
        match action {
            ProgramsAction::Game(game) => self.setup.start = game.usual_start(),
            ProgramsAction::Rules(change) => {
                let changed = change.apply(before.start, &mut context.settings.clone());
                self.setup.start = changed.unwrap_or(before.start);
            }
            ProgramsAction::Conventions(conventions) => self.setup.conventions = conventions,
            ProgramsAction::Run => self.run(self.terms()),
            ProgramsAction::Consent => {
                self.files.confinement = Confinement::Waived;
                self.run(self.terms());
            }
            ProgramsAction::Grant => {
                self.run(Terms { confinement: Confinement::WithGrant, ..self.terms() })
            }
            ProgramsAction::UsePython(path) => {
                self.try_python(path, context);
                return Nav::Stay;
            }
            ProgramsAction::Give(mut paths) => {
                let given = &mut self.setup.conventions.given;
                paths.retain(|path| !given.contains(path));
                given.extend(paths);
            }
            ProgramsAction::Assignment(assignment) => {
                self.list(Selection { assignment, ..self.files.selection.clone() })
            }
            ProgramsAction::Stop => self.stop(),
            ProgramsAction::Show(tab) => self.tab = tab,
            ProgramsAction::Choose(hand_in) => {
                self.files.chosen = (hand_in < count).then_some(hand_in)
            }
            ProgramsAction::Review(game, computer) => {
                return self.review(game, computer, context).unwrap_or(Nav::Stay);
            }
            ProgramsAction::ReviewFixture(at) => {
                return self.review_fixture(at, context).unwrap_or(Nav::Stay);
            }
            ProgramsAction::Play(opponent) => {
                return self.seat(opponent, context).unwrap_or(Nav::Stay);
            }
            ProgramsAction::SaveSheets(folder) => {
                self.save_sheets(folder, context);
                return Nav::Stay;
            }
        }
        // New results wait until they are asked for.
        if self.setup != before {
            self.stop();
        }
        context.voice.cue(Cue::Status);
        Nav::Stay
    }

    /// It is only spoken, so it tells the results too.
    fn status(&self, context: &Context) -> Status {
        let text = &context.text;
        let Some(hand_in) = self.files.chosen else {
            return Status::new(t!(text, "programs"), [self.state(context)]);
        };
        let title = self.files.pupil(hand_in).to_owned();
        match &self.files.results {
            Some(results) if self.progress.is_none() => {
                let sheet = text.sheet(results, hand_in);
                let next_fix =
                    sheet.next_fix.into_iter().flat_map(|item| [item.title, item.detail]);
                let computer = sheet.computer.map(|item| item.title);
                let said = [sheet.mark].into_iter().chain(sheet.warnings);
                Status::new(title, said.chain(next_fix).chain(computer))
            }
            _ => Status::new(title, [self.state(context)]),
        }
    }

    fn tick(&mut self, context: &mut Context) -> Option<Duration> {
        self.hear_python(context);
        if let Some(news) = self.job.as_ref().and_then(Job::latest) {
            self.hear(news, context);
        }
        self.hear_saving(context);
        if self.files.watched.is_none() || self.job.is_some() {
            return None;
        }
        if context.runtime.now >= self.next_watch {
            let paths = self.watched_paths();
            self.job =
                Some(self.worker.start(move |_, reply| reply.send(News::Stamps(stamps(&paths)))));
            self.next_watch = context.runtime.now + WATCH_INTERVAL;
        }
        Some(self.next_watch)
    }

    fn back(&mut self, context: &mut Context) -> Nav {
        context.voice.cue(Cue::Status);
        if self.files.class().hand_ins.len() < 2 || self.files.chosen.is_none() {
            return Nav::Back;
        }
        self.left = self.files.chosen.take();
        Nav::Stay
    }
}
