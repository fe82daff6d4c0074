//! Pupils' programs: opening them, checking them, and seating them.

use super::ReviewPage;
use crate::app::voice::Cue;
use crate::app::{Context, Desk, Nav, Page, Play, RuleChange, Screen, Status};
use crate::engine::{Budget, Engine, Level};
use crate::jobs::{Job, Worker};
use crate::pupils::{self, HandIn, NoFiles, Progress, Results, Stamps};
use crate::rules::{Game, GameKind, Side};
use crate::strategy::python::{Conventions, ProblemKind, Program, Tried, find_python};
use crate::table::{ByPlayer, Contestant, Player, Round, Seat};
use crate::text::t;
use std::collections::BTreeMap;
use std::path::PathBuf;
use std::time::Duration;

/// How often the checked files are looked at, to see whether one was saved.
const GLANCE: Duration = Duration::from_secs(1);

/// Who plays against the chosen program.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Rival {
    Person,
    Level(Level),
    File(usize),
}

/// What can be done on the page.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ProgramsAction {
    Game(GameKind),
    Rules(RuleChange),
    Conventions(Conventions),
    Run,
    Stop,
    Choose(usize),
    /// Review the game that shows the chosen program's fault.
    ReviewFault,
    /// Review this game of the tournament.
    ReviewFixture(usize),
    Play(Rival),
}

enum News {
    Listed(Result<Vec<HandIn>, NoFiles>, Option<GameKind>),
    Progress(Progress),
    Checked(Tried<Results>, Stamps),
    Stamps(Stamps),
}

/// The page. What it shows is on the [`Desk`].
pub struct ProgramsPage {
    /// Its own, so that a review can be opened while the checks run.
    worker: Worker<Engine>,
    job: Option<Job<News>>,
    python: Job<bool>,
    next_glance: Duration,
    /// How far the checks are, while they run.
    pub progress: Option<Progress>,
    /// Whether the search for Python has failed.
    pub lacks_python: bool,
    /// The file whose report was last left.
    pub left: Option<usize>,
}

impl ProgramsPage {
    /// Opens the page, on the files that were last open.
    pub fn open(_: &mut Play, context: &mut Context) -> Page {
        Self::new(context).into()
    }

    /// Opens the page on these files and folders. None is run.
    pub fn with_files(paths: Vec<PathBuf>, context: &Context) -> Page {
        let mut page = Self::new(context);
        page.job = Some(page.worker.start(move |_, reply| {
            let files = pupils::list(&paths);
            let game = files.as_deref().ok().and_then(pupils::guess_game);
            reply.send(News::Listed(files, game));
        }));
        page.into()
    }

    /// Says how far the checks have got.
    pub fn state(&self, Context { text, desk, .. }: &Context) -> String {
        match (self.progress, &desk.results) {
            (Some(progress), _) => text.class_progress(progress),
            (None, Some(_)) => t!(text, "programs-checked", count = desk.files.len()),
            (None, None) => t!(text, "programs-waiting", count = desk.files.len()),
        }
    }

    fn new(context: &Context) -> Self {
        let worker = context.runtime.worker.sibling();
        Self {
            python: worker.sibling().start(|_, reply| reply.send(find_python().is_some())),
            worker,
            job: None,
            next_glance: Duration::ZERO,
            progress: None,
            lacks_python: false,
            left: None,
        }
    }

    fn run(&mut self, desk: &Desk) {
        let (files, setup) = (desk.files.clone(), desk.setup.clone());
        self.progress = Some(Progress::Files(0, files.len()));
        self.job = Some(self.worker.start(move |_, reply| {
            let (stamps, budget) =
                (pupils::stamps(&files), Budget::unlimited().cancelled_by(&reply.cancel));
            let results = pupils::check_class(&files, &setup, &budget, |done| {
                reply.send(News::Progress(done))
            });
            reply.send(News::Checked(results, stamps));
        }));
    }

    fn stop(&mut self, desk: &mut Desk) {
        (self.job, self.progress, desk.watched) = (None, None, None);
    }

    /// Results under other rules would mislead, and new ones wait until they are asked for.
    fn discard(&mut self, desk: &mut Desk) {
        self.stop(desk);
        desk.results = None;
    }

    fn hear(&mut self, news: News, context: &mut Context) {
        let Context { desk, text, voice, .. } = context;
        if let News::Progress(progress) = news {
            self.progress = Some(progress);
            return;
        }
        (self.job, self.progress) = (None, None);
        match news {
            News::Listed(Err(why), _) => voice.warn(text.no_files(&why)),
            News::Listed(Ok(files), game) => {
                self.discard(desk);
                (desk.chosen, desk.functions) = ((files.len() == 1).then_some(0), Vec::new());
                desk.files = files;
                if let Some(game) = game.filter(|&game| game != desk.setup.start.kind()) {
                    desk.setup.start = game.usual_start();
                }
                voice.cue(Cue::Status);
            }
            News::Checked(Ok(results), stamps) => {
                desk.functions = other_functions(&results, desk.setup.start.kind());
                (desk.results, desk.watched, self.lacks_python) =
                    (Some(results), Some(stamps), false);
                voice.cue(Cue::Status);
            }
            News::Checked(Err(problem), _) => {
                self.lacks_python = problem.kind == ProblemKind::NoPython;
                voice.say(text.problem(&problem));
            }
            News::Stamps(stamps) if desk.watched.as_ref().is_some_and(|old| *old != stamps) => {
                self.run(desk)
            }
            News::Stamps(_) | News::Progress(_) => {}
        }
    }
}

/// The functions that could be the computer player, the commonest first.
fn other_functions(results: &Results, game: GameKind) -> Vec<String> {
    let mut counts = BTreeMap::<&str, usize>::new();
    for name in results.reports.iter().flat_map(|report| &report.contents.functions) {
        *counts.entry(name).or_default() += 1;
    }
    let mut names: Vec<_> =
        counts.keys().copied().filter(|name| !pupils::functions(game).contains(name)).collect();
    names.sort_by_key(|name| std::cmp::Reverse(counts[name]));
    names.into_iter().map(str::to_owned).collect()
}

fn contestant(desk: &Desk, file: usize) -> Option<Contestant> {
    Some(Contestant::new(&desk.files.get(file)?.name, Seat::Program))
}

fn review(game: &Game, players: [Contestant; 2], context: &Context) -> ReviewPage {
    let round = Round::new(game.clone(), Some(Player::One), ByPlayer(players).into());
    ReviewPage::new(round, context)
}

fn review_fault(context: &Context) -> Option<Nav> {
    let (desk, file) = (&context.desk, context.desk.chosen?);
    let (game, side) = desk.results.as_ref()?.reports[file].computer.game.as_ref()?;
    let mut players = [
        contestant(desk, file)?,
        Contestant::new(&t!(context.text, "program-rival"), Seat::Person),
    ];
    players.rotate_left(usize::from(*side == Side::Second));
    let mut page = review(game, players, context);
    page.suspect = Some(Player::One.holder_of(*side));
    Some(Nav::Open(page.into()))
}

fn review_fixture(at: usize, context: &Context) -> Option<Nav> {
    let fixture = context.desk.results.as_ref()?.fixtures.get(at)?;
    let [first, second] = fixture.files.map(|file| contestant(&context.desk, file));
    Some(Nav::Open(review(&fixture.game, [first?, second?], context).into()))
}

/// This is the one place where a program is allowed to play at the table.
fn seat(rival: Rival, context: &mut Context) -> Option<Nav> {
    let Context { desk, runtime, settings, .. } = context;
    let mut admit = |player, file| {
        let who = contestant(desk, file)?;
        let program = Program::new(&desk.files[file].path, &desk.setup.conventions);
        runtime.roster.admit(desk.setup.start.kind(), player, who.clone(), program);
        Some(who)
    };
    let person = settings.players.seated.0.iter().find(|who| who.seat == Seat::Person);
    let one = match rival {
        Rival::Person => person.cloned().unwrap_or_default(),
        Rival::Level(level) => Contestant::new("", Seat::Computer(level)),
        Rival::File(file) => admit(Player::One, file)?,
    };
    Some(Nav::Host(desk.setup.start, ByPlayer([one, admit(Player::Two, desk.chosen?)?])))
}

impl Screen for ProgramsPage {
    type Action = ProgramsAction;

    fn act(&mut self, action: ProgramsAction, context: &mut Context) -> Nav {
        let (before, desk) = (context.desk.setup.clone(), &mut context.desk);
        match action {
            ProgramsAction::Game(game) => desk.setup.start = game.usual_start(),
            ProgramsAction::Rules(change) => {
                let changed = change.apply(before.start, &mut context.settings.clone());
                desk.setup.start = changed.unwrap_or(before.start);
            }
            ProgramsAction::Conventions(conventions) => desk.setup.conventions = conventions,
            ProgramsAction::Run if !desk.files.is_empty() => self.run(desk),
            ProgramsAction::Run => {}
            ProgramsAction::Stop => self.stop(desk),
            ProgramsAction::Choose(file) => desk.chosen = (file < desk.files.len()).then_some(file),
            ProgramsAction::ReviewFault => return review_fault(context).unwrap_or(Nav::Stay),
            ProgramsAction::ReviewFixture(at) => {
                return review_fixture(at, context).unwrap_or(Nav::Stay);
            }
            ProgramsAction::Play(rival) => return seat(rival, context).unwrap_or(Nav::Stay),
        }
        if desk.setup != before {
            self.discard(desk);
        }
        context.voice.cue(Cue::Status);
        Nav::Stay
    }

    /// It is only spoken, so it tells the results too.
    fn status(&self, context: &Context) -> Status {
        let (text, desk) = (&context.text, &context.desk);
        let title =
            desk.chosen.map_or_else(|| t!(text, "programs"), |file| desk.files[file].name.clone());
        match (desk.results.as_ref().filter(|_| self.progress.is_none()), desk.chosen) {
            (None, _) => Status::new(title, [self.state(context)]),
            (Some(results), Some(file)) => {
                Status::new(title, text.report_in_brief(&results.reports[file], &desk.setup))
            }
            (Some(results), None) => {
                let first = (0..desk.files.len()).filter(|&file| results.rank(file) == 1);
                let first: Vec<_> = first.map(|file| desk.files[file].name.as_str()).collect();
                let first = t!(text, "class-first", files = first.join(", "));
                Status::new(title, [self.state(context), first])
            }
        }
    }

    fn tick(&mut self, context: &mut Context) -> Option<Duration> {
        self.lacks_python |= self.python.latest() == Some(false);
        if let Some(news) = self.job.as_ref().and_then(Job::latest) {
            self.hear(news, context);
        }
        context.desk.watched.as_ref().filter(|_| self.job.is_none())?;
        if context.runtime.now >= self.next_glance {
            let files = context.desk.files.clone();
            self.job = Some(
                self.worker.start(move |_, reply| reply.send(News::Stamps(pupils::stamps(&files)))),
            );
            self.next_glance = context.runtime.now + GLANCE;
        }
        Some(self.next_glance)
    }

    fn back(&mut self, context: &mut Context) -> Nav {
        let is_in_class = context.desk.files.len() > 1;
        context.voice.cue(Cue::Status);
        self.left = context.desk.chosen.take_if(|_| is_in_class);
        self.left.map_or(Nav::Back, |_| Nav::Stay)
    }
}
