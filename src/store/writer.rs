//! One window's dealings with the data folder, which other windows may be using too.
//!
//! It holds what is still to write, and merges that with what the folder holds by then.

use super::folder::{Folder, GAMES, LESSON, STATE};
use super::games_file::GamesFile;
use super::{
    Change, DiskNews, Edit, Library, People, Record, Request, Snapshot, State, Trouble, lesson,
};
use crate::learn::Machine;
use crate::logging::OrLog;
use crate::notation::format::{Unusable, lines};
use crate::table::GameId;
use crate::volume::{Stamp, Volume};
use std::collections::HashMap;
use std::io::{self, ErrorKind};
use std::sync::Arc;
use std::time::{Duration, SystemTime};

/// A file's time can be this coarse, so that a change within it may leave its stamp as it was.
const CLOCK_TICK: Duration = Duration::from_secs(3);

/// All that erasing forgets.
#[derive(Default)]
struct Cache {
    /// What this window last saved, or resumed.
    base: Snapshot,
    snapshot: Option<Snapshot>,
    /// As they were last read or written, with those whom only the games name.
    people: People,
    /// The stamp of the file that they are from, once a later change would have another.
    state_stamp: Option<Stamp>,
    edits: Vec<Edit>,
    confirmed_edits: usize,
    /// The people as the window last heard of them, and as the last library had them.
    told_people: People,
    library_people: People,
    /// Those whom the library's file has been made to forget.
    forgotten: People,
    results: Vec<Arc<Record>>,
    lessons: Vec<[Machine; 2]>,
    games: GamesFile,
    forks: HashMap<GameId, GameId>,
    confirmed: usize,
    /// The library's text, less what [`Writer::read_ahead`] has been through.
    unread: Option<Vec<u8>>,
}

/// Reads and writes the data folder for one window.
pub struct Writer {
    cache: Cache,
    /// The marks of erasures that this window has taken into account, once it has seen the folder.
    erasures: Option<Vec<String>>,
    launch: SystemTime,
    reports: Vec<DiskNews>,
}

impl Writer {
    /// Reads what there is to resume. It changes nothing, and waits for nobody.
    pub fn open(volume: &dyn Volume) -> (Self, State) {
        let folder = Folder::peek(volume).or_log("list the data folder");
        let text = folder
            .as_ref()
            .and_then(|folder| folder.read_text(STATE).or_log("read the saved state")?);
        let (mut state, flaw) = text.map(|text| State::read(&text)).unwrap_or_default();
        state.snapshot.refresh(&state.people);
        let cache = Cache {
            base: state.snapshot.clone(),
            // Saving it again is what mends it, or tells that it can't be.
            snapshot: flaw.map(|_| state.snapshot.clone()),
            people: state.people.clone(),
            told_people: state.people.clone(),
            ..Cache::default()
        };
        (
            Self {
                cache,
                erasures: folder.map(|folder| folder.erasures()),
                launch: SystemTime::now(),
                reports: Vec::new(),
            },
            state,
        )
    }

    /// Notes something to write.
    pub fn note(&mut self, change: Change) {
        let cache = &mut self.cache;
        match change {
            Change::Snapshot(snapshot) => cache.snapshot = Some(*snapshot),
            Change::Result(record) => cache.results.push(record),
            Change::People(edit) => cache.edits.push(edit),
            Change::Lesson(lesson) => {
                match cache.lessons.iter_mut().find(|[own, _]| own.kind == lesson[0].kind) {
                    Some([_, latest]) => [_, *latest] = *lesson,
                    None => cache.lessons.push(*lesson),
                }
            }
        }
    }

    /// What there is to tell the window.
    pub fn take_reports(&mut self) -> Vec<DiskNews> {
        let cache = &mut self.cache;
        let has_changed = std::mem::take(&mut cache.games.has_changed);
        if has_changed {
            // From the latest, which has the name that they used last.
            for record in cache.games.records.iter().rev() {
                for who in &record.players.0 {
                    cache.people.adopt(who);
                }
            }
        }
        if cache.confirmed_edits > 0 || cache.people != cache.told_people {
            cache.told_people = cache.people.clone();
            let confirmed = std::mem::take(&mut cache.confirmed_edits);
            self.reports.push(DiskNews::People(cache.people.clone(), confirmed));
        }
        // A result is confirmed only by a library that holds it.
        let confirmed =
            if cache.games.is_behind { 0 } else { std::mem::take(&mut cache.confirmed) };
        let people = cache.people.after(&cache.edits);
        let has_new_names = cache.games.is_read && !people.has_same_names(&cache.library_people);
        if has_changed || has_new_names || confirmed > 0 {
            let library = Arc::new(Library::new(&cache.games.records, &people));
            cache.library_people = people;
            self.reports.push(DiskNews::Library(library, confirmed));
        }
        std::mem::take(&mut self.reports)
    }

    /// Whether anything is still to write.
    pub fn is_behind(&self) -> bool {
        let Cache { snapshot, edits, results, lessons, .. } = &self.cache;
        snapshot.is_some() || !edits.is_empty() || !results.is_empty() || !lessons.is_empty()
    }

    /// Parses a little more of the library, so that a move can be saved while a large one is being
    /// read. Says whether there is more.
    pub fn read_ahead(&mut self, volume: &dyn Volume) -> bool {
        const BYTES: usize = 1 << 17;
        let Cache { games, unread, .. } = &mut self.cache;
        if games.is_read {
            *unread = None;
            return false;
        }
        let whole = || Folder::peek(volume).ok()?.read_text(GAMES).ok()?;
        let text = unread.get_or_insert_with(|| whole().unwrap_or_default());
        let start =
            text[..text.len().saturating_sub(BYTES)].iter().rposition(|&byte| byte == b'\n');
        for line in lines(&text.split_off(start.unwrap_or(0))) {
            games.prepare(line);
        }
        !text.is_empty()
    }

    /// Writes all that it can, and reads what other windows have written.
    /// Fails if something is left unwritten, which the next call tries again.
    pub fn sync(&mut self, volume: &dyn Volume) -> Result<(), Trouble> {
        let mut folder = Folder::peek(volume)?;
        self.notice_erasure(&folder);
        self.hear_of_people(&folder).or_log("read the people");
        let is_reading_ahead = self.cache.unread.as_ref().is_some_and(|text| !text.is_empty());
        if !self.is_behind() && folder.files.is_empty() {
            // Taking the lock would create the folder, for nothing.
            self.cache.games.refresh(&mut folder)?;
        } else if is_reading_ahead && self.cache.results.is_empty() {
            // A move is saved without waiting for a large library to be read.
            if self.is_behind() {
                self.in_turn(volume, Self::write)?;
            }
        } else if self.is_behind() || !self.cache.games.is_current(&folder) {
            self.in_turn(volume, |writer, folder| {
                let read = writer.cache.games.refresh(folder);
                writer.write(folder).and(read.map_err(Trouble::from))
            })?;
        }
        self.forget_the_gone(volume).or_log("delete the games of a deleted person");
        if self.cache.games.has_newer { Err(Trouble::Newer) } else { Ok(()) }
    }

    /// Reads what other windows have done to the people.
    fn hear_of_people(&mut self, folder: &Folder) -> io::Result<()> {
        let stamp = folder.files.get(STATE).copied();
        let is_about_to_write = self.cache.snapshot.is_some() || !self.cache.edits.is_empty();
        if stamp == self.cache.state_stamp || is_about_to_write {
            return Ok(());
        }
        let is_settled = |(_, time): &Stamp| time.elapsed().is_ok_and(|age| age > CLOCK_TICK);
        let stamp = stamp.filter(is_settled);
        self.read_state(folder)?;
        self.cache.state_stamp = stamp;
        Ok(())
    }

    /// The tables on disk, if there is a file, and what is wrong with it. It takes in the people.
    fn read_state(&mut self, folder: &Folder) -> io::Result<Option<(Snapshot, Option<Unusable>)>> {
        let Some(text) = folder.read_text(STATE)? else { return Ok(None) };
        let (State { snapshot, mut people }, flaw) = State::read(&text);
        people.complete_from(&self.cache.people);
        self.cache.people = people;
        Ok(Some((snapshot, flaw)))
    }

    /// Once a deletion is final on disk, the library's file follows. No result depends on it, so
    /// after a kill it is simply done at the next launch.
    fn forget_the_gone(&mut self, volume: &dyn Volume) -> io::Result<()> {
        let Cache { games, people, forgotten, .. } = &mut self.cache;
        if !games.is_read || (!games.has_changed && people.has_same_names(forgotten)) {
            return Ok(());
        }
        *forgotten = people.clone();
        if !games.remembers_the_gone(people) {
            return Ok(());
        }
        self.in_turn(volume, |writer, folder| {
            writer.cache.games.forget_the_gone(folder, &writer.cache.people)
        })
    }

    /// Carries out a request, and reports how that went.
    pub fn carry_out(&mut self, request: Request, volume: &dyn Volume) {
        let cause = |error: io::Error| error.kind();
        let report = match request {
            Request::Erase => match Folder::enter(volume).and_then(|folder| folder.erase()) {
                Ok(mark) => return self.forget(mark),
                Err(error) => {
                    // Some files may be gone, and the tables are still there.
                    self.cache.snapshot.get_or_insert_with(|| self.cache.base.clone());
                    DiskNews::Erased(Err(error.kind()))
                }
            },
            Request::Delete(records) => {
                let removed = self
                    .in_turn(volume, |writer, folder| writer.cache.games.remove(folder, &records));
                DiskNews::Deleted(removed.map(|()| records).map_err(cause))
            }
            Request::Restore(records) => {
                let erasures = self.erasures.clone();
                let added = self.in_turn(volume, |writer, folder| {
                    if writer.erasures == erasures {
                        writer.cache.games.add(folder, &records)
                    } else {
                        Err(ErrorKind::NotFound.into())
                    }
                });
                DiskNews::Restored(
                    if self.erasures == erasures { records } else { return },
                    added.map_err(cause),
                )
            }
            Request::ReadMachines => match self.in_turn(volume, Self::write_lessons) {
                Ok(machines) => DiskNews::Machines(machines),
                Err(_) => return,
            },
        };
        let library = self.take_reports();
        self.reports = library.into_iter().chain([report]).collect();
    }

    fn in_turn<T, E: From<io::Error>>(
        &mut self,
        volume: &dyn Volume,
        work: impl FnOnce(&mut Self, &mut Folder) -> Result<T, E>,
    ) -> Result<T, E> {
        let mut folder = Folder::enter(volume)?;
        self.notice_erasure(&folder);
        let done = work(self, &mut folder);
        self.reports.extend(folder.set_aside.into_iter().map(DiskNews::SetAside));
        done
    }

    fn notice_erasure(&mut self, folder: &Folder) {
        // If the folder could not be seen at launch, only the clock tells which marks came since.
        let is_old = |mark: &String| folder.files[mark].1 < self.launch;
        let seen = self
            .erasures
            .get_or_insert_with(|| folder.erasures().into_iter().filter(is_old).collect());
        let new: Vec<_> =
            folder.erasures().into_iter().filter(|mark| !seen.contains(mark)).collect();
        if let Some((last, earlier)) = new.split_last() {
            seen.extend_from_slice(earlier);
            self.forget(last.clone());
        }
    }

    fn forget(&mut self, mark: String) {
        self.erasures.get_or_insert_default().push(mark);
        self.cache = Cache::default();
        self.reports.push(DiskNews::Erased(Ok(())));
    }

    /// One file that can't be written doesn't hold up the others, except that the tables wait for
    /// the results: a game that is saved as finished is in the library.
    fn write(&mut self, folder: &mut Folder) -> Result<(), Trouble> {
        let tables = self.write_tables(folder);
        let lessons = if self.cache.lessons.is_empty() {
            Ok(())
        } else {
            self.write_lessons(folder).map(drop)
        };
        tables.and(lessons)
    }

    fn write_tables(&mut self, folder: &mut Folder) -> Result<(), Trouble> {
        if !self.cache.edits.is_empty() {
            self.cache.snapshot.get_or_insert_with(|| self.cache.base.clone());
        }
        let mut saved =
            if self.cache.snapshot.is_some() { self.read_state(folder) } else { Ok(None) };
        let cache = &mut self.cache;
        let people = cache.people.after(&cache.edits);
        // A name that has changed must not make a game look as if it had.
        let on_disk = saved.iter_mut().flatten().map(|(snapshot, _)| snapshot);
        for snapshot in on_disk.chain(&mut cache.snapshot).chain([&mut cache.base]) {
            snapshot.refresh(&people);
        }
        self.fork_contested(saved.iter().flatten().map(|(snapshot, _)| snapshot).next());
        let cache = &mut self.cache;
        if !cache.results.is_empty() {
            cache.games.add(folder, &cache.results)?;
            cache.confirmed += std::mem::take(&mut cache.results).len();
        }
        let Some(mine) = &cache.snapshot else { return Ok(()) };
        let snapshot = match saved? {
            None => mine.clone(),
            Some((_, Some(Unusable::Newer))) => return Err(Trouble::Newer),
            Some((saved, None)) => saved.merge(&cache.base, mine),
            Some((saved, Some(Unusable::Damaged))) => {
                folder.keep_damaged(STATE)?;
                saved.merge(&Snapshot::default(), mine)
            }
        };
        let state = State { snapshot, people };
        folder.writable()?.replace(STATE, state.write().as_bytes())?;
        cache.base = cache.snapshot.take().unwrap_or_default();
        cache.people = state.people;
        cache.confirmed_edits += std::mem::take(&mut cache.edits).len();
        Ok(())
    }

    /// Gives a new id to each game that both this window and another have gone on with, so that
    /// both are kept. Their results still share one.
    fn fork_contested(&mut self, saved: Option<&Snapshot>) {
        self.apply_forks();
        let Cache { base, snapshot, forks, .. } = &mut self.cache;
        for (mine, _) in snapshot.iter().flat_map(|snapshot| &snapshot.rounds) {
            let old = mine.id();
            let theirs = saved.and_then(|saved| saved.round(old));
            let have_both_changed =
                base.round(old) != Some(mine) && theirs.is_some() && theirs != base.round(old);
            if have_both_changed && theirs != Some(mine) {
                let new = GameId::fresh();
                forks.insert(old, new);
                self.reports.push(DiskNews::Forked { old, new });
            }
        }
        self.apply_forks();
    }

    /// The window may not have heard of a fork yet.
    fn apply_forks(&mut self) {
        let Cache { snapshot, forks, .. } = &mut self.cache;
        for (round, _) in snapshot.iter_mut().flat_map(|snapshot| &mut snapshot.rounds) {
            while let Some(&new) = forks.get(&round.id()) {
                round.fork(new);
            }
        }
    }

    /// Adds this window's training to the machines on disk, and returns them.
    fn write_lessons(&mut self, folder: &mut Folder) -> Result<Vec<Machine>, Trouble> {
        let (mut machines, flaw) = lesson::read(&folder.read_text(LESSON)?.unwrap_or_default());
        for [before, now] in &self.cache.lessons {
            match machines.iter_mut().find(|saved| saved.kind == now.kind) {
                Some(saved) => saved.catch_up(before, now),
                None => machines.push(now.clone()),
            }
        }
        match flaw {
            Some(Unusable::Newer) if !self.cache.lessons.is_empty() => return Err(Trouble::Newer),
            Some(Unusable::Damaged) => folder.keep_damaged(LESSON)?,
            _ if self.cache.lessons.is_empty() => return Ok(machines),
            _ => {}
        }
        folder.writable()?.replace(LESSON, lesson::write(&machines).as_bytes())?;
        self.cache.lessons.clear();
        Ok(machines)
    }
}
