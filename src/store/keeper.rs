//! One window's dealings with the data folder, which other windows may be using too.
//!
//! It holds what is still to write, and merges that with what the folder holds by then.

use super::folder::{Folder, GAMES, LESSON, STATE};
use super::games_file::GamesFile;
use super::volume::Volume;
use super::{Change, Library, Record, Report, Request, Snapshot, Trouble, lesson};
use crate::learn::Machine;
use crate::logging::OrLog;
use crate::notation::format::{Unusable, lines};
use crate::table::GameId;
use std::collections::{HashMap, HashSet};
use std::io::{self, ErrorKind};

use std::sync::Arc;
use std::time::SystemTime;

/// All that erasing forgets.
#[derive(Default)]
struct Knowledge {
    /// What this window last saved, or resumed.
    base: Snapshot,
    snapshot: Option<Snapshot>,
    results: Vec<Arc<Record>>,
    lessons: Vec<[Machine; 2]>,
    games: GamesFile,
    forks: HashMap<GameId, GameId>,
    confirmed: usize,
    /// The library's text, less what [`Keeper::read_ahead`] has been through.
    unread: Option<Vec<u8>>,
}

/// See the module's description.
pub struct Keeper {
    known: Knowledge,
    /// The marks of erasures that this window has taken into account, once it has seen the folder.
    erasures: Option<Vec<String>>,
    launch: SystemTime,
    reports: Vec<Report>,
}

impl Keeper {
    /// Reads what there is to resume. It changes nothing, and waits for nobody.
    pub fn open(volume: &dyn Volume) -> (Self, Snapshot) {
        let folder = Folder::glance(volume).or_log("list the data folder");
        let text = folder
            .as_ref()
            .and_then(|folder| folder.read_text(STATE).or_log("read the saved state")?);
        let (base, flaw) = text.map(|text| Snapshot::read(&text)).unwrap_or_default();
        // Saving it again is what mends it, or tells that it can't be.
        let snapshot = flaw.map(|_| base.clone());
        let known = Knowledge { base: base.clone(), snapshot, ..Knowledge::default() };
        (
            Self {
                known,
                erasures: folder.map(|folder| folder.erasures()),
                launch: SystemTime::now(),
                reports: Vec::new(),
            },
            base,
        )
    }

    /// Notes something to write.
    pub fn note(&mut self, change: Change) {
        let known = &mut self.known;
        match change {
            Change::Snapshot(snapshot) => known.snapshot = Some(*snapshot),
            Change::Result(record) => known.results.push(record),
            Change::Lesson(lesson) => {
                match known.lessons.iter_mut().find(|[own, _]| own.kind == lesson[0].kind) {
                    Some([_, latest]) => [_, *latest] = *lesson,
                    None => known.lessons.push(*lesson),
                }
            }
        }
    }

    /// What there is to tell the window.
    pub fn take_reports(&mut self) -> Vec<Report> {
        if std::mem::take(&mut self.known.games.has_changed)
            || self.known.confirmed > 0 && !self.known.games.is_behind
        {
            let library = Arc::new(Library::new(&self.known.games.records));
            let confirmed = if self.known.games.is_behind {
                0
            } else {
                std::mem::take(&mut self.known.confirmed)
            };
            self.reports.push(Report::Library(library, confirmed));
        }
        std::mem::take(&mut self.reports)
    }

    /// Whether anything is still to write.
    pub fn is_behind(&self) -> bool {
        let Knowledge { snapshot, results, lessons, .. } = &self.known;
        snapshot.is_some() || !results.is_empty() || !lessons.is_empty()
    }

    /// Parses a little more of the library, so that a move can be saved while a large one is being
    /// read. Says whether there is more.
    pub fn read_ahead(&mut self, volume: &dyn Volume) -> bool {
        const BYTES: usize = 1 << 17;
        let Knowledge { games, unread, .. } = &mut self.known;
        if games.is_read() {
            *unread = None;
            return false;
        }
        let whole = || Folder::glance(volume).ok()?.read_text(GAMES).ok()?;
        let text = unread.get_or_insert_with(|| whole().unwrap_or_default());
        let start =
            text[..text.len().saturating_sub(BYTES)].iter().rposition(|&byte| byte == b'\n');
        lines(&text.split_off(start.unwrap_or(0))).for_each(|line| games.prepare(line));
        !text.is_empty()
    }

    /// Writes all that it can, and reads what other windows have written.
    /// Fails if something is left unwritten, which the next call tries again.
    pub fn sync(&mut self, volume: &dyn Volume) -> Result<(), Trouble> {
        let glance = Folder::glance(volume)?;
        self.notice_erasure(&glance);
        if !self.is_behind() && glance.files.is_empty() {
            self.known.games.refresh(&mut { glance })?;
        } else if self.known.results.is_empty()
            && self.known.unread.as_ref().is_some_and(|text| !text.is_empty())
        {
            if self.is_behind() {
                self.in_turn(volume, Self::write)?;
            }
        } else if self.is_behind() || !self.known.games.is_current(&glance) {
            self.in_turn(volume, |keeper, folder| {
                let read = keeper.known.games.refresh(folder);
                keeper.write(folder).and(read.map_err(Trouble::from))
            })?;
        }
        if self.known.games.has_newer { Err(Trouble::Newer) } else { Ok(()) }
    }

    /// Carries out a request, and reports how that went.
    pub fn carry_out(&mut self, request: Request, volume: &dyn Volume) {
        let cause = |error: io::Error| error.kind();
        let report = match request {
            Request::Erase => match Folder::enter(volume).and_then(|folder| folder.erase()) {
                Ok(mark) => return self.forget(mark),
                Err(error) => {
                    // Some files may be gone, and the tables are still there.
                    self.known.snapshot.get_or_insert_with(|| self.known.base.clone());
                    Report::Erased(Err(error.kind()))
                }
            },
            Request::Delete(records) => {
                let ids: HashSet<_> = records.iter().map(|record| record.id).collect();
                let removed =
                    self.in_turn(volume, |keeper, folder| keeper.known.games.remove(folder, &ids));
                Report::Deleted(removed.map(|()| records).map_err(cause))
            }
            Request::Restore(records) => {
                let erasures = self.erasures.clone();
                let added =
                    self.in_turn(volume, |keeper, folder| match keeper.erasures == erasures {
                        true => keeper.known.games.add(folder, &records),
                        false => Err(ErrorKind::NotFound.into()),
                    });
                Report::Restored(
                    if self.erasures == erasures { records } else { return },
                    added.map_err(cause),
                )
            }
            Request::Rename(person, name) => {
                for result in &mut self.known.results {
                    *result =
                        result.renamed(&person, &name).map_or_else(|| result.clone(), Arc::new);
                }
                match self.in_turn(volume, |keeper, folder| {
                    keeper.known.games.rename(folder, &person, &name)
                }) {
                    Ok(()) => return,
                    Err(error) => Report::NotRenamed(error.kind()),
                }
            }
            Request::ReadMachines => match self.in_turn(volume, Self::write_lessons) {
                Ok(machines) => Report::Machines(machines),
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
        self.reports.extend(folder.set_aside.into_iter().map(Report::SetAside));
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
        self.known = Knowledge::default();
        self.reports.push(Report::Erased(Ok(())));
    }

    /// One file that can't be written doesn't hold up the others, except that the tables wait for
    /// the results: a game that is saved as finished is in the library.
    fn write(&mut self, folder: &mut Folder) -> Result<(), Trouble> {
        let tables = self.write_tables(folder);
        let lessons = if self.known.lessons.is_empty() {
            Ok(())
        } else {
            self.write_lessons(folder).map(drop)
        };
        tables.and(lessons)
    }

    fn write_tables(&mut self, folder: &mut Folder) -> Result<(), Trouble> {
        let saved = match self.known.snapshot {
            Some(_) => folder.read_text(STATE).map(|text| text.map(|text| Snapshot::read(&text))),
            None => Ok(None),
        };
        self.fork_contested(saved.as_ref().ok().and_then(|saved| Some(&saved.as_ref()?.0)));
        let known = &mut self.known;
        if !known.results.is_empty() {
            known.games.add(folder, &known.results)?;
            known.confirmed += std::mem::take(&mut known.results).len();
        }
        let Some(mine) = &known.snapshot else { return Ok(()) };
        let merged = match saved? {
            None => mine.clone(),
            Some((_, Some(Unusable::Newer))) => return Err(Trouble::Newer),
            Some((saved, None)) => saved.merge(&known.base, mine),
            Some((saved, Some(Unusable::Damaged))) => {
                folder.keep_damaged(STATE)?;
                saved.merge(&Snapshot::default(), mine)
            }
        };
        folder.writable()?.replace(STATE, merged.write().as_bytes())?;
        known.base = known.snapshot.take().unwrap_or_default();
        Ok(())
    }

    /// Gives a new id to each game that both this window and another have gone on with, so that
    /// both are kept. Their results still share one.
    fn fork_contested(&mut self, saved: Option<&Snapshot>) {
        self.apply_forks();
        let Knowledge { base, snapshot, forks, .. } = &mut self.known;
        for (mine, _) in snapshot.iter().flat_map(|snapshot| &snapshot.rounds) {
            let old = mine.id();
            let theirs = saved.and_then(|saved| saved.round(old));
            let have_both_changed =
                base.round(old) != Some(mine) && theirs.is_some() && theirs != base.round(old);
            if have_both_changed && theirs != Some(mine) {
                let new = GameId::fresh();
                forks.insert(old, new);
                self.reports.push(Report::Forked { old, new });
            }
        }
        self.apply_forks();
    }

    /// The window may not have heard of a fork yet.
    fn apply_forks(&mut self) {
        let Knowledge { snapshot, forks, .. } = &mut self.known;
        for (round, _) in snapshot.iter_mut().flat_map(|snapshot| &mut snapshot.rounds) {
            while let Some(&new) = forks.get(&round.id()) {
                round.fork(new);
            }
        }
    }

    /// Adds this window's training to the machines on disk, and returns them.
    fn write_lessons(&mut self, folder: &mut Folder) -> Result<Vec<Machine>, Trouble> {
        let (mut machines, flaw) = lesson::read(&folder.read_text(LESSON)?.unwrap_or_default());
        for [before, now] in &self.known.lessons {
            match machines.iter_mut().find(|saved| saved.kind == now.kind) {
                Some(saved) => saved.catch_up(before, now),
                None => machines.push(now.clone()),
            }
        }
        match flaw {
            Some(Unusable::Newer) if !self.known.lessons.is_empty() => return Err(Trouble::Newer),
            Some(Unusable::Damaged) => folder.keep_damaged(LESSON)?,
            _ if self.known.lessons.is_empty() => return Ok(machines),
            _ => {}
        }
        folder.writable()?.replace(LESSON, lesson::write(&machines).as_bytes())?;
        self.known.lessons.clear();
        Ok(machines)
    }
}
