//! The whole program without its window: the playing page, the pages over it, and what they share.

mod action;
mod analysis;
mod change;
mod context;
mod draft;
mod files;
mod page_logic;
pub mod pages;
mod people;
mod play;
mod results;
mod scene;
mod seating;
mod standing;
mod status;
mod store;
#[cfg(test)]
mod tests;
mod voice;
mod words;

pub use action::{Action, Dialog};
pub use change::{RuleChange, SettingChange};
pub use context::{Context, Launch};
pub use files::{FileAction, NoGame};
pub use page_logic::{BoardPage, Coaching, Nav, PageLogic};
pub use pages::{PAGES, Page};
pub use people::{Losses, PeopleAction, known_people};
pub use play::{Play, PlayAction};
pub use scene::Scene;
pub use status::Status;
pub use voice::Notice;

use crate::jobs::Wake;
use crate::rules::{Game, Position};
use crate::store::{People, Settings};
use crate::table::{Contestant, Seat, Table};
use crate::text::{spoken, t};
use crate::volume::{self, Volume};
use std::time::Duration;
use voice::Cue;

/// The state of the program. Views read it, and change it only through [`App::act`].
pub struct App {
    context: Context,
    play: Play,
    /// The pages that lie over the playing one. The last is in view.
    stack: Vec<Page>,
    /// A page that is closed, and has asked to be kept.
    parked: Option<Page>,
    dialog: Option<Dialog>,
    /// The people as the tables and the pages last heard of them.
    followed_people: People,
    projecting: bool,
    /// Whether the person has agreed to close, and lose what can't be saved.
    is_closing: bool,
}

impl App {
    /// The program as it is at launch. `wake` is called when another thread has news.
    pub fn new(launch: &Launch, wake: Wake) -> Self {
        Self::on(volume::at(launch.folder.clone()), launch, wake)
    }

    fn on(volume: Box<dyn Volume>, launch: &Launch, wake: Wake) -> Self {
        let (mut context, snapshot) = Context::new(launch, volume, wake);
        let play = Play::resume(&snapshot, &context);
        context.store.assume_saved(play.snapshot(&context));
        let mut app = Self {
            context,
            play,
            stack: Vec::new(),
            parked: None,
            dialog: None,
            followed_people: People::default(),
            projecting: false,
            is_closing: false,
        };
        if let Some(file) = &launch.file {
            app.file(FileAction::Open(vec![file.clone()]));
        }
        app
    }

    /// What all pages share.
    pub fn context(&self) -> &Context {
        &self.context
    }

    /// The playing page, whether or not it is in view.
    pub fn play(&self) -> &Play {
        &self.play
    }

    /// The page that lies over the playing one, if any.
    pub fn page(&self) -> Option<&Page> {
        self.stack.last()
    }

    /// Whichever page is in view.
    fn logic(&self) -> &dyn PageLogic {
        self.page().map_or(&self.play, Page::logic)
    }

    fn logic_mut(&mut self) -> (&mut dyn PageLogic, &mut Context) {
        let play: &mut dyn PageLogic = &mut self.play;
        (self.stack.last_mut().map_or(play, Page::logic_mut), &mut self.context)
    }

    /// The table of the page in view, if it has one.
    pub fn table(&self) -> Option<&Table> {
        self.logic().board()?.table()
    }

    fn table_mut(&mut self) -> (Option<&mut Table>, &mut Context) {
        let (logic, context) = self.logic_mut();
        (logic.board_mut().and_then(BoardPage::table_mut), context)
    }

    /// Whether a move can be given by its name.
    pub fn takes_typed_moves(&self) -> bool {
        self.logic().board().is_some_and(BoardPage::takes_typed_moves)
    }

    fn coaching(&self) -> Option<Coaching> {
        if self.context.settings.contest { None } else { self.logic().board()?.coaching() }
    }

    /// The dialog that lies over the window, if any.
    pub fn dialog(&self) -> Option<&Dialog> {
        self.dialog.as_ref()
    }

    /// How many pages and dialogs lie over the playing page.
    pub fn depth(&self) -> usize {
        self.stack.len() + usize::from(self.dialog.is_some())
    }

    /// Whether the window is on a projector.
    pub fn is_projecting(&self) -> bool {
        self.projecting
    }

    /// Whether hints, values and reviews can be had here.
    pub fn offers_coach(&self) -> bool {
        self.coaching().is_some()
    }

    /// The board that is in view, with what the coach draws on it.
    pub fn scene(&self) -> Option<Scene> {
        let mut scene = self.logic().board()?.scene(&self.context)?;
        self.context.analysis.decorate(&mut scene, self.shows_values());
        Some(scene)
    }

    /// The people at the table. They share one screen, so an aid is on only if all have asked for it.
    fn aided_people(&self) -> Vec<Contestant> {
        let seated = self.play.round().players().seated.0.iter();
        let people: Vec<_> = seated.filter(|who| who.seat == Seat::Person).cloned().collect();
        if people.is_empty() { vec![Contestant::default()] } else { people }
    }

    fn show_values(&mut self, shown: bool) {
        self.play.table_of(self.play.current()).round_mut().set_analysed(false);
        for who in self.aided_people() {
            self.context.store.change_progress(&who, |progress| progress.shows_values = shown);
        }
    }

    /// Whether every move shows its value: the people have asked for it, or the game is being analysed.
    pub fn shows_values(&self) -> bool {
        let has_asked = |who: &Contestant| self.context.store.progress(who).shows_values;
        match self.coaching() {
            Some(Coaching { goal: Some(_), .. }) => false,
            Some(Coaching { shows_values: true, .. }) => true,
            _ => self.aided_people().iter().all(has_asked),
        }
    }

    /// The lines above the board.
    pub fn status(&self) -> Status {
        Status { notice: self.context.voice.notice(), ..self.logic().status(&self.context) }
    }

    /// Does what a view asked for.
    pub fn act(&mut self, action: Action) {
        if self.is_held_up(&action) {
            return;
        }
        match action {
            Action::Table(command) => {
                self.dialog = None;
                let (logic, context) = self.logic_mut();
                if let Some(board) = logic.board_mut() {
                    board.command(command, context);
                }
            }
            Action::Play(action) => {
                self.dialog = None;
                let nav = self.play.act(action, &mut self.context);
                self.go(nav);
            }
            Action::Page(action) => {
                let nav = self.stack.last_mut().map(|page| page.act(action, &mut self.context));
                self.go(nav.unwrap_or(Nav::Stay));
            }
            Action::Open(opener) => {
                let page = opener(&mut self.play, &mut self.context);
                let open = self.stack.iter().position(|open| open.name() == page.name());
                self.close_pages(open.unwrap_or(self.stack.len()));
                let parked = self.parked.take_if(|parked| parked.name() == page.name());
                self.go(Nav::Open(parked.unwrap_or(page)));
            }
            Action::Unpark => {
                self.dialog = None;
                if let Some(page) = self.parked.take() {
                    self.go(Nav::Open(page));
                }
            }
            Action::Back => {
                let (logic, context) = self.logic_mut();
                let nav = logic.back(context);
                self.go(nav);
            }
            Action::Set(change) => {
                if let SettingChange::WhoStarts(_) = change {
                    self.play.reopen();
                }
                self.context.change(change);
            }
            Action::Miss => {
                if let (Some(table), _) = self.table_mut() {
                    table.explain_miss();
                }
            }
            Action::Show(dialog) => self.dialog = dialog,
            Action::Hint => self.ask_hint(),
            Action::ShowValues(shown) => self.show_values(shown),
            Action::People(action) => self.change_people(action),
            Action::File(action) => self.file(action),
            Action::Project(projecting) => (self.projecting, self.dialog) = (projecting, None),
            Action::EraseEverything => self.context.store.erase(),
            Action::CloseAnyway => self.is_closing = true,
            Action::Acknowledge => self.context.store.acknowledge(),
            Action::ReadPosition => self.context.voice.say(self.reading()),
            Action::RepeatAnnouncement => self.context.voice.repeat(),
        }
        self.tick(self.context.runtime.now);
    }

    /// The click that leaves a name's field may be on anything. It must not play, or open puzzles,
    /// for somebody who may have left.
    fn is_held_up(&self, action: &Action) -> bool {
        let may_go_ahead = matches!(
            action,
            Action::Play(PlayAction::SomebodyElse(..) | PlayAction::CorrectName(..))
                | Action::Show(None)
                | Action::Set(_)
                | Action::Project(_)
                | Action::ReadPosition
                | Action::RepeatAnnouncement
        );
        matches!(self.dialog, Some(Dialog::NewName(..))) && !may_go_ahead
    }

    /// Lets time pass, and says when to be called again if nothing else happens first.
    pub fn tick(&mut self, now: Duration) -> Option<Duration> {
        self.context.runtime.now = now;
        self.context.runtime.is_contest = self.context.settings.contest;
        self.hear_store();
        self.play.rate_results(&mut self.context);
        self.follow_people();
        let (table, context) = self.table_mut();
        let table_due =
            table.and_then(|table| table.tick(context.settings.who_starts, &mut context.runtime));
        let (logic, context) = self.logic_mut();
        let page_due = logic.tick(context);
        self.announce();
        self.follow_position();
        self.play.save(&mut self.context);
        self.context.store.save_machines();
        [table_due, page_due].into_iter().flatten().min()
    }

    /// Whether the window may close with nothing lost. If not, a dialog asks first.
    pub fn ask_to_close(&mut self) -> bool {
        self.context.store.finish();
        self.tick(self.context.runtime.now);
        let mut pages = self.stack.iter_mut().chain(&mut self.parked);
        let in_a_page = pages.find_map(|page| page.logic_mut().unsaved(&self.context));
        let in_the_store = self.context.store.trouble().map(|_| Dialog::Unsaved);
        match in_a_page.map(Dialog::UnsavedPage).or(in_the_store) {
            Some(question) if !self.is_closing => self.dialog = Some(question),
            _ => return true,
        }
        false
    }

    /// Remembers the window's shape for the next launch. A maximised one has no size of its own.
    pub fn remember_window(&mut self, size: Option<[u16; 2]>) {
        let settings = &mut self.context.settings;
        let before = (settings.window, settings.maximised);
        settings.window = size.or(settings.window);
        settings.maximised = size.is_none();
        if before.0.is_none() {
            // Merely opening the window is no reason to write.
            let sent = self.context.store.sent_settings();
            sent.window = settings.window;
            sent.maximised = settings.maximised;
        } else if before != (settings.window, settings.maximised) {
            self.play.save(&mut self.context);
        }
    }

    fn go(&mut self, nav: Nav) {
        if let Nav::Ask(question) = nav {
            self.dialog = Some(question);
            return;
        }
        if matches!(nav, Nav::Stay) {
            return;
        }
        // The worker is for the page in view.
        if let (Some(table), _) = self.table_mut() {
            table.rest();
        }
        self.dialog = None;
        let greeting = match &nav {
            Nav::Open(page) => page.logic().greeting(),
            _ => Cue::Board,
        };
        self.context.voice.cue(greeting);
        match nav {
            Nav::Stay | Nav::Ask(_) => {}
            Nav::Start(start) => {
                self.close_pages(0);
                self.play.begin_with(Game::new(start), None, None, &mut self.context);
            }
            Nav::Open(mut page) => {
                page.logic_mut().opened(&self.context);
                self.stack.push(page);
            }
            Nav::Back => self.close_pages(self.stack.len().saturating_sub(1)),
            Nav::Host(start, players) => {
                self.close_pages(0);
                self.play.host(start, players, &mut self.context);
            }
            Nav::Analyse(game, first) => {
                self.go(Nav::Play { game, first: Some(first), visitors: None });
                self.play.table_of(self.play.current()).round_mut().set_analysed(true);
            }
            Nav::Play { game, first, visitors } => {
                self.close_pages(0);
                self.play.begin(game, first, visitors, &mut self.context);
            }
        }
    }

    /// Closes all but the first `kept` pages.
    fn close_pages(&mut self, kept: usize) {
        for mut page in self.stack.drain(kept..) {
            if page.logic_mut().park() {
                self.parked = Some(page);
            }
        }
    }

    /// Starts again as at first launch.
    fn forget_everything(&mut self) {
        let context = &mut self.context;
        context.settings = Settings {
            window: context.settings.window,
            maximised: context.settings.maximised,
            ..Settings::default()
        };
        self.play = Play::resume(&Default::default(), context);
        self.dialog = None;
        self.stack.clear();
        // What a page holds unsaved is not in the data folder.
        self.parked.take_if(|page| page.logic_mut().unsaved(context).is_none());
        context.runtime.roster = Default::default();
        context.draft = Default::default();
        context.store.assume_saved(self.play.snapshot(context));
        context.voice.inform(t!(context.text, "erased"));
    }

    /// Says what happened at the table in view, or else what a page has cued.
    fn announce(&mut self) {
        let events = self.table_mut().0.map(Table::take_events).unwrap_or_default();
        if let Some(table) = self.table()
            && !events.is_empty()
        {
            let round = table.round().clone();
            let status = self.status();
            return self.context.announce(&events, &round, status);
        }
        let words = match self.context.voice.take_cue() {
            Some(Cue::Board) => self.reading(),
            Some(Cue::Status) => spoken(self.status().lines()),
            None => return,
        };
        self.context.voice.say(words);
    }

    /// The position, who has which mark, and the lines above the board.
    fn reading(&self) -> String {
        let text = &self.context.text;
        let mut sentences = Vec::new();
        if let Some(scene) = self.scene() {
            sentences.push(text.position(&scene.position));
            if let (Position::Grid(_), Some(first), None) =
                (scene.position, scene.round.first(), self.page())
            {
                sentences.push(t!(text, "has-mark", name = &scene.names[first], mark = "X"));
            }
        }
        spoken(sentences.into_iter().chain(self.status().lines()))
    }

    fn ask_hint(&mut self) {
        let offered = self.offers_coach();
        let (table, context) = self.table_mut();
        let (Some(table), true) = (table, offered) else {
            return context.voice.say(t!(context.text, "no-hint"));
        };
        if table.person_to_move().is_none() {
            table.explain_wait();
        } else {
            table.note_help();
            context.analysis.ask();
            context.say_hint(table.round());
        }
    }

    /// Keeps the hint and the values on the position in view.
    fn follow_position(&mut self) {
        let coaching = self.coaching();
        let shows_values = self.shows_values();
        let (table, context) = self.table_mut();
        let game = table.as_ref().map(|table| table.round().facts().result_id);
        let has_news =
            context.analysis.follow(game, coaching, shows_values, &context.runtime.worker);
        let Some(table) = table else { return };
        if has_news {
            context.say_hint(table.round());
        }
        if shows_values && coaching.is_some_and(|coaching| coaching.position.is_some()) {
            table.note_help();
        }
    }
}
