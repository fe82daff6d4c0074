//! Two windows on one folder, in which people play, and are renamed, merged and deleted at random.
//! What a kill would leave at each write is opened, and compared with a watcher's notes.

use crate::app::pages::{LibraryAction, LibraryPage, PersonAction};
use crate::app::*;
use crate::chance::{self, Chance};
use crate::engine::Step;
use crate::rules::GameKind;
use crate::store::{Ladder, PlayerKey};
use crate::table::Player::{One, Two};
use crate::table::{Command, GameId, PersonId, Player, Round, Seat};
use crate::volume::{InMemory, Stamp, Volume};
use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};
use std::any::Any;
use std::collections::{BTreeMap, HashSet};
use std::io;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};

const NAMES: [&str; 4] = ["Lea", "Hugo", "Inès", "Papa"];

/// The folder, and a copy of it in the middle and at the end of each write.
#[derive(Default)]
struct Shared {
    folder: InMemory,
    copies: Mutex<Vec<InMemory>>,
    is_locked: AtomicBool,
}

/// One window's way to the folder. Once killed, it goes on in a copy that nobody sees.
#[derive(Clone)]
struct Mortal {
    shared: Arc<Shared>,
    /// The folder that it uses, and how many more writes it is to live through.
    life: Arc<Mutex<(InMemory, Option<usize>)>>,
}

fn copy_of(folder: &InMemory) -> InMemory {
    let copy = InMemory::default();
    for name in folder.list(|_| true).unwrap().keys() {
        copy.append(name, &folder.read(name).unwrap_or_default()).unwrap();
    }
    copy
}

impl Mortal {
    fn folder(&self) -> InMemory {
        self.life.lock().unwrap().0.clone()
    }

    fn kill_after(&self, writes: usize) {
        self.life.lock().unwrap().1 = Some(writes);
    }

    fn write(&self, change: impl FnOnce(&InMemory) -> io::Result<()>) -> io::Result<()> {
        let (folder, writes) = &mut *self.life.lock().unwrap();
        if *writes == Some(0) {
            *folder = copy_of(folder);
        }
        *writes = writes.and_then(|writes| writes.checked_sub(1));
        change(folder)?;
        self.shared.copies.lock().unwrap().push(copy_of(&self.shared.folder));
        Ok(())
    }
}

struct Turn(Arc<Shared>);

impl Drop for Turn {
    fn drop(&mut self) {
        self.0.is_locked.store(false, Ordering::SeqCst);
    }
}

impl Volume for Mortal {
    fn list(&self, is_wanted: fn(&str) -> bool) -> io::Result<BTreeMap<String, Stamp>> {
        self.folder().list(is_wanted)
    }

    fn read(&self, name: &str) -> io::Result<Vec<u8>> {
        self.folder().read(name)
    }

    fn append(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let (start, end) = bytes.split_at(bytes.len() / 2);
        self.write(|folder| folder.append(name, start))?;
        self.write(|folder| folder.append(name, end))
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        self.write(|folder| folder.rename(from, to))
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        self.write(|folder| folder.remove(name))
    }

    fn lock(&self) -> io::Result<Box<dyn Any>> {
        while self.shared.is_locked.swap(true, Ordering::SeqCst) {
            std::thread::yield_now();
        }
        Ok(Box::new(Turn(self.shared.clone())))
    }
}

/// All that is a person's.
#[derive(Clone, Debug, PartialEq)]
struct Belongings {
    games: HashSet<GameId>,
    step: u8,
    puzzles: u32,
}

/// By name.
type Everybody = BTreeMap<String, Belongings>;

/// What the next launch finds.
fn open(folder: &InMemory) -> Everybody {
    let mut app = App::launched_on(Box::new(copy_of(folder)));
    let App { context, play, .. } = app.sync();
    let store = &context.store;
    assert_eq!(store.set_aside(), [""; 0]);
    let finished = store.records().iter().map(|record| record.round());
    let unfinished =
        play.tables[0].history().rounds().iter().chain(play.tables[1].history().rounds());
    let rounds: Vec<_> =
        finished.chain(unfinished.filter(|round| round.in_progress()).cloned()).collect();
    let belongings = |(id, name): (PersonId, &str)| {
        let who = store.people().contestant(id);
        let ladder = Ladder::new(
            PlayerKey::of(&who),
            GameKind::Grid.usual_start(),
            store.results(GameKind::Grid),
        );
        let theirs = rounds.iter().filter(|round| round.owners().contains(&id));
        let games = theirs.map(|round| round.facts().result_id).collect();
        let progress = store.progress(&who);
        (
            name.to_owned(),
            Belongings {
                games,
                step: ladder.step(progress).number(),
                puzzles: progress.puzzles.solved,
            },
        )
    };
    store.people().all().map(belongings).collect()
}

/// What the watcher has written down about one person.
#[derive(Clone, Default)]
struct Page {
    name: String,
    is_deleted: bool,
    merged_into: Option<PersonId>,
    games: HashSet<GameId>,
    puzzles: u32,
    /// The step that they set, and their last game that counted then.
    chosen: Option<(u8, Option<GameId>)>,
}

#[derive(Clone, Default)]
struct Notes {
    people: BTreeMap<PersonId, Page>,
    /// Each game against Even match, and the step that its banner gave, in the order of their ends.
    steps: Vec<(GameId, u8)>,
}

impl Notes {
    fn here(&self) -> impl Iterator<Item = (PersonId, &Page)> {
        let is_here =
            |(_, page): &(PersonId, &Page)| !page.is_deleted && page.merged_into.is_none();
        self.people.iter().map(|(&id, page)| (id, page)).filter(is_here)
    }

    fn holder(&self, name: &str) -> Option<PersonId> {
        self.here().find(|(_, page)| page.name == name).map(|(id, _)| id)
    }

    fn free_name(&self, name: &str) -> String {
        let mut names =
            [name.to_owned()].into_iter().chain((2..).map(|number| format!("{name} {number}")));
        names.find(|name| self.holder(name).is_none()).unwrap()
    }

    /// The page of whoever has this id now. A newcomer gets one.
    fn page(&mut self, mut id: PersonId, name: &str) -> &mut Page {
        while let Some(other) = self.people.get(&id).and_then(|page| page.merged_into) {
            id = other;
        }
        let name = self.free_name(name);
        self.people.entry(id).or_insert(Page { name, ..Page::default() })
    }

    fn last_step(&self, page: &Page) -> Option<(GameId, u8)> {
        self.steps.iter().rfind(|(game, _)| page.games.contains(game)).copied()
    }

    fn everybody(&self) -> Everybody {
        let belongings = |(_, page): (PersonId, &Page)| {
            let (last, reached) = self.last_step(page).unzip();
            let chosen = page.chosen.filter(|(_, after)| *after == last).map(|(step, _)| step);
            let step = chosen.or(reached).unwrap_or(4);
            (
                page.name.clone(),
                Belongings { games: page.games.clone(), step, puzzles: page.puzzles },
            )
        };
        self.here().map(belongings).collect()
    }
}

struct Window {
    app: App,
    volume: Mortal,
}

impl Window {
    fn open(shared: &Arc<Shared>) -> Self {
        let life = Arc::new(Mutex::new((shared.folder.clone(), None)));
        let volume = Mortal { shared: shared.clone(), life };
        let mut app = App::launched_on(Box::new(volume.clone()));
        app.sync();
        Self { app, volume }
    }

    /// The table and the puzzles are used before the window has heard of the other's last change.
    fn play(&mut self, notes: &mut Notes, chance: &mut Chance) {
        let before = self.app.round().clone();
        let Some(mover) = before.to_move() else {
            self.app.ask(Command::NewGame);
            return;
        };
        let command =
            if !before.is_person(mover) || (before.in_progress() && chance.random_ratio(1, 3)) {
                Command::Resign(One)
            } else {
                Command::Play(*before.game().position().moves().choose(chance).unwrap())
            };
        // News of a deletion would take the game off the table at the next tick.
        self.app.play.command(command, &mut self.app.context);
        let round: &Round = self.app.round();
        let game = round.facts().result_id;
        for who in before.participants().filter(|_| before.is_blank() && !round.is_blank()) {
            if let Some(id) = who.person {
                notes.page(id, &who.name).games.insert(game);
            }
        }
        notes.steps.extend(round.facts().aftermath.led_to.map(|step| (game, step.number())));
    }

    /// A copy of the finished game that had gone another way becomes one more game of its players.
    fn hear_of_ending(&mut self, notes: &mut Notes) {
        let rounds =
            |app: &App| app.play.tables[GameKind::Grid as usize].history().rounds().to_vec();
        let before = rounds(&self.app);
        for round in rounds(self.app.sync().sync()) {
            let was = before.iter().find(|old| old.game() == round.game() && round.in_progress());
            let Some(old) = was.filter(|_| {
                before.iter().all(|old| old.facts().result_id != round.facts().result_id)
            }) else {
                continue;
            };
            for page in
                notes.people.values_mut().filter(|page| page.games.contains(&old.facts().result_id))
            {
                page.games.insert(round.facts().result_id);
            }
        }
    }

    fn solve_puzzle(&mut self, notes: &mut Notes) {
        let who = self.app.round().usual_players().first_person();
        let Some(id) = who.person else { return };
        self.app.context.store.change_progress(&who, |progress| progress.puzzles.solved += 1);
        notes.page(id, &who.name).puzzles += 1;
    }

    fn sit_down(&mut self, notes: &Notes, chance: &mut Chance) {
        let app = self.app.sync();
        let place = *Player::BOTH.choose(chance).unwrap();
        let known = notes.here().map(|(_, page)| page.name.as_str());
        let name = known.chain(NAMES).choose(chance).unwrap();
        if !app.round().is_person(place) {
            app.ask(Command::NewGame).ask(PlayAction::Seat(Two, Seat::Person));
        }
        // Naming an empty card would claim its game.
        if app.round().players()[place].is_nameless() && !app.round().is_blank() {
            app.ask(Command::NewGame);
        }
        let seated = app.name(place, name).round().players()[place].clone();
        assert_eq!(seated.name, name);
        assert_eq!(seated.person.filter(|id| notes.people.contains_key(id)), notes.holder(name));
    }

    fn set_step(&mut self, notes: &mut Notes, chance: &mut Chance) {
        let Some((id, page)) = notes.here().choose(chance) else { return };
        let step = chance.random_range(5..=12);
        let last = notes.last_step(page).map(|(game, _)| game);
        self.app
            .sync()
            .ask(Action::Open(LibraryPage::open))
            .ask(LibraryAction::OpenPerson(id))
            .ask(PersonAction::SetStep(Step::nearest(step)))
            .ask(Action::Back)
            .ask(Action::Back);
        notes.page(id, "").chosen = Some((step, last));
    }

    /// Renames, merges, deletes or restores somebody.
    fn change_people(&mut self, notes: &mut Notes, chance: &mut Chance) {
        let mut here: Vec<_> = notes.here().map(|(id, _)| id).collect();
        let Some(&one) = here.choose(chance) else { return };
        here.retain(|&id| id != one);
        let deleted: Vec<_> = self.app.context.store.people().deleted().collect();
        match (chance.random_range(0..6), here.choose(chance)) {
            (0, Some(&into)) => {
                self.app.ask(PeopleAction::Merge { from: one, into });
                let from = std::mem::replace(
                    notes.page(one, ""),
                    Page { merged_into: Some(into), ..Page::default() },
                );
                let page = notes.page(into, "");
                page.games.extend(from.games);
                page.puzzles += from.puzzles;
                page.chosen = page.chosen.or(from.chosen);
            }
            (1, _) => {
                self.app.ask(PeopleAction::Delete(one));
                notes.page(one, "").is_deleted = true;
            }
            (2..5, _) if self.app.context.store.can_restore() => {
                let people = self.app.ask(PeopleAction::Restore).context.store.people();
                let id = deleted
                    .into_iter()
                    .find(|&id| people.deleted().all(|other| other != id))
                    .unwrap();
                let name = notes.free_name(&notes.people[&id].name);
                let page = notes.page(id, "");
                page.name = name;
                page.is_deleted = false;
            }
            _ => {
                let name = format!("Name {}", chance.random::<u32>());
                self.app.ask(PeopleAction::Rename(one, name.clone()));
                notes.page(one, "").name = name;
            }
        }
    }
}

/// A newcomer is written just before the first thing that is theirs.
fn with_belongings(mut everybody: Everybody) -> Everybody {
    everybody.retain(|_, theirs| !theirs.games.is_empty() || theirs.puzzles > 0);
    everybody
}

/// Each write since the last check has left all of a change, or none. Returns their number.
fn check(shared: &Shared, before: &Notes, after: &Notes, story: &str) -> usize {
    let copies = std::mem::take(&mut *shared.copies.lock().unwrap());
    let either = [before, after].map(|notes| with_belongings(notes.everybody()));
    for copy in &copies {
        let found = with_belongings(open(copy));
        assert!(either.contains(&found), "{story}\nfound {found:?}\nexpected one of {either:?}");
    }
    assert_eq!(open(&shared.folder), after.everybody(), "{story}");
    copies.len()
}

#[test]
fn nobodys_games_step_or_puzzles_are_lost_split_or_given_away() {
    let seeds = if std::env::var_os("TETE_A_TETE_THOROUGH").is_some() { 200 } else { 6 };
    let [mut writes, mut kills, mut games] = [0; 3];
    for seed in 0..seeds {
        let chance = &mut chance::seeded(seed);
        let shared = Arc::new(Shared::default());
        let mut windows = vec![Window::open(&shared), Window::open(&shared)];
        let mut notes = Notes::default();
        for turn in 0..200 {
            let before = notes.clone();
            let mut window = windows.swap_remove(chance.random_range(0..2));
            let choice = chance.random_range(0..30);
            match choice {
                0..5 => window.sit_down(&notes, chance),
                5 | 6 => {
                    _ = window
                        .app
                        .sync()
                        .ask(Command::NewGame)
                        .ask(PlayAction::Seat(Two, Seat::Even(None)))
                }
                7 | 8 => window.solve_puzzle(&mut notes),
                9 => window.set_step(&mut notes, chance),
                10..13 => {
                    window.app.sync();
                    window.change_people(&mut notes, chance);
                }
                13 => {
                    window.app.sync();
                    window.volume.kill_after(chance.random_range(0..5));
                    window.change_people(&mut notes, chance);
                    window.app.sync();
                    window.volume.kill_after(0);
                    drop(window);
                    if open(&shared.folder) == before.everybody() {
                        notes = before.clone();
                        kills += 1;
                    }
                    window = Window::open(&shared);
                }
                14 => {
                    drop(window);
                    window = Window::open(&shared);
                }
                _ => window.play(&mut notes, chance),
            }
            window.app.sync().sync();
            windows.push(window);
            let story = format!("seed {seed}, turn {turn}, choice {choice}");
            writes += check(&shared, &before, &notes, &story);
            if windows[1].app.round().game().outcome().is_some() {
                let before = notes.clone();
                windows[0].hear_of_ending(&mut notes);
                writes += check(&shared, &before, &notes, &story);
            }
        }
        games += notes.steps.len();
    }
    assert!(
        writes > 1000 && kills > 5 && games > 20,
        "{writes} writes, {kills} kills, {games} games"
    );
}
