//! Pupils' programs: opening them, checking them, and seating them.

use super::ReviewPage;
use crate::app::voice::Cue;
use crate::app::{Context, Nav, RuleChange, Screen, Status};
use crate::engine::{Budget, Engine, Level};
use crate::jobs::{Job, Worker};
use crate::pupils::hand_ins::{NoFiles, Stamps, stamps};
use crate::pupils::python::{Confinement, Conventions, Halt, Python};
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
    Listed(Vec<PathBuf>, Class),
    NoFiles(NoFiles),
    Progress(Progress),
    Checked(Arc<Results>, Stamps),
    Halted(Halt),
    Stamps(Stamps),
}

/// What a person has opened, and what is known of it. None of it is saved.
#[derive(Default)]
pub struct OpenFiles {
    pub paths: Vec<PathBuf>,
    /// As it was when it was opened.
    listed: Class,
    pub results: Option<Arc<Results>>,
    /// A consent lasts while these files are open.
    pub confinement: Confinement,
    /// The hand-in that is in view.
    pub chosen: Option<usize>,
    /// The files as they were last checked, while a person wants them checked. Saving one checks again.
    watched: Option<Stamps>,
}

impl OpenFiles {
    /// As it was last read.
    pub fn class(&self) -> &Class {
        self.results.as_ref().map_or(&self.listed, |results| &results.class)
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

    fn pupil(&self, hand_in: usize) -> &str {
        &self.class().hand_ins[hand_in].pupil
    }

    /// Takes new results, and keeps the same pupil in view.
    fn update(&mut self, results: Arc<Results>) {
        let chosen = self.chosen.map(|hand_in| self.pupil(hand_in).to_owned());
        let hand_ins = &results.class.hand_ins;
        self.chosen = match hand_ins.len() {
            1 => Some(0),
            _ => hand_ins.iter().position(|hand_in| Some(&hand_in.pupil) == chosen.as_ref()),
        };
        self.results = Some(results);
    }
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
    python_search: Option<Job<bool>>,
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
            python_search: None,
            saving: None,
            next_watch: Duration::ZERO,
        }
    }

    pub(in crate::app) fn look_for_python(&mut self) {
        self.python_search =
            Some(self.worker.sibling().start(|_, reply| reply.send(Python::is_installed())));
    }

    /// Lists these files, folders and zips. None is run.
    pub(in crate::app) fn open(&mut self, paths: Vec<PathBuf>) {
        self.rest();
        self.job = Some(self.worker.start(move |_, reply| {
            reply.send(
                Class::read(&paths)
                    .map_or_else(News::NoFiles, |class| News::Listed(paths.clone(), class)),
            );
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
    fn run(&mut self) {
        if self.files.paths.is_empty() {
            return;
        }
        let paths = self.files.paths.clone();
        let setup = self.setup.clone();
        let confinement = self.files.confinement;
        self.halt = None;
        self.progress = Some(Progress::Files(0, self.files.class().scripts.len()));
        self.job = Some(self.worker.start(move |_, reply| {
            let stamps = stamps(&paths);
            let class = match Class::read(&paths) {
                Ok(class) => class,
                Err(why) => return reply.send(News::NoFiles(why)),
            };
            let budget = Budget::for_job(reply);
            let tell = |done| reply.send(News::Progress(done));
            reply.send(match pupils::check_class(class, &setup, confinement, &budget, tell) {
                Ok(results) => News::Checked(results.into(), stamps),
                Err(halt) => News::Halted(halt),
            });
        }));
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
            News::Listed(paths, listed) => self.take_listed(paths, listed, context),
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
                self.run()
            }
            News::Stamps(_) => {}
        }
    }

    fn take_listed(&mut self, paths: Vec<PathBuf>, listed: Class, context: &mut Context) {
        if self.files.confinement == Confinement::Waived {
            // The consent ends here, for the programs at the table too.
            context.runtime.roster = Default::default();
        }
        if let Some(game) = assignment::guess_game(&listed.scripts)
            && game != self.setup.start.kind()
        {
            self.setup.start = game.usual_start();
        }
        let chosen = (listed.hand_ins.len() == 1).then_some(0);
        self.files = OpenFiles { paths, listed, chosen, ..OpenFiles::default() };
        self.halt.take_if(|halt| *halt != Halt::NoPython);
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
            &files.paths,
            &files.class().scripts[script],
            &self.setup,
            files.confinement,
            rival,
        );
        let who = Contestant::new(files.pupil(hand_in), Seat::Program);
        let guest = Guest::new(who.clone(), seat.map(|(_, side)| side), Box::new(program));
        context.runtime.roster.admit(start.kind(), player, guest);
        Some((who, start))
    }

    fn seat(&self, opponent: Opponent, context: &mut Context) -> Option<Nav> {
        let one = match opponent {
            Opponent::Person => {
                let mut seated = context.settings.players.seated.0.iter();
                seated.find(|who| who.seat == Seat::Person).cloned().unwrap_or_default()
            }
            Opponent::Level(level) => Contestant::new("", Seat::Computer(level)),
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
            ProgramsAction::Run => self.run(),
            ProgramsAction::Consent => {
                self.files.confinement = Confinement::Waived;
                self.run();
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
                Status::new(title, [sheet.mark].into_iter().chain(next_fix).chain(computer))
            }
            _ => Status::new(title, [self.state(context)]),
        }
    }

    fn tick(&mut self, context: &mut Context) -> Option<Duration> {
        match self.python_search.as_ref().and_then(Job::latest) {
            Some(false) => self.halt = Some(Halt::NoPython),
            Some(true) if self.halt == Some(Halt::NoPython) => self.halt = None,
            _ => {}
        }
        if let Some(news) = self.job.as_ref().and_then(Job::latest) {
            self.hear(news, context);
        }
        self.hear_saving(context);
        if self.files.watched.is_none() || self.job.is_some() {
            return None;
        }
        if context.runtime.now >= self.next_watch {
            let paths = self.files.paths.clone();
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
