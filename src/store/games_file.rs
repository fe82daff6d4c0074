//! The library's file. Games are added at its end, and only new lines are parsed.

use super::folder::{APPENDING, Folder, GAMES};
use super::{People, Record, library};
use crate::logging::OrLog;
use crate::notation::encoding;
use crate::notation::format::{Unusable, lines};
use crate::table::GameId;
use crate::volume::Stamp;
use std::collections::HashMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::io;
use std::sync::Arc;

/// What the file held when it was last read.
#[derive(Default)]
pub struct GamesFile {
    /// Every ending of every game, in the order of the lines.
    pub records: Vec<Arc<Record>>,
    /// Whether a later release wrote some lines, which are left alone.
    pub has_newer: bool,
    /// Whether there is news for the window.
    pub has_changed: bool,
    /// Whether it has been read at all.
    pub is_read: bool,
    /// The file's stamp then, or none if there was no file.
    stamp: Option<Stamp>,
    /// Each line that has been parsed, by its hash.
    parsed: HashMap<u64, Result<Arc<Record>, Unusable>>,
    /// Whether games have been added that `records` lacks.
    pub is_behind: bool,
    lacks_last_break: bool,
    /// Whether a line can't be added until the file has been rewritten.
    needs_mending: bool,
}

fn hash(text: &[u8]) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(text)
}

fn rewrite(folder: &mut Folder, text: &[u8], stays: impl Fn(&[u8]) -> bool) -> io::Result<()> {
    let kept = lines(text).filter(|line| stays(line)).flat_map(|line| [line, b"\n"]);
    folder.writable()?.replace(GAMES, &kept.collect::<Vec<_>>().concat())?;
    folder.look_again()
}

impl GamesFile {
    /// Whether the file is as it was last read, and in order.
    pub fn is_current(&self, folder: &Folder) -> bool {
        self.is_read
            && self.stamp == folder.files.get(GAMES).copied()
            && !folder.files.contains_key(APPENDING)
    }

    /// Reads what has changed. It mends what it can: that failing is an error only for writing.
    pub fn refresh(&mut self, folder: &mut Folder) -> io::Result<()> {
        if self.is_current(folder) && !self.needs_mending {
            return Ok(());
        }
        let bytes = folder.read(GAMES)?.unwrap_or_default();
        let whole = encoding::data_as_utf8(&bytes);
        let was_interrupted = folder.files.contains_key(APPENDING);
        let end = whole.iter().rposition(|&byte| byte == b'\n').map_or(0, |at| at + 1);
        let is_torn = was_interrupted
            && end < whole.len()
            && Record::from_line(&whole[end..]) == Err(Unusable::Damaged);
        let text = if is_torn { &whole[..end] } else { &whole[..] };
        let is_damaged = self.parse(text);
        self.is_behind = false;
        self.is_read = true;
        self.stamp = folder.files.get(GAMES).copied();
        self.lacks_last_break = text.last().is_some_and(|&byte| byte != b'\n');
        self.needs_mending =
            is_damaged || is_torn || encoding_rs::Encoding::for_bom(&bytes).is_some();
        if self.needs_mending {
            if is_damaged {
                folder.keep_damaged(GAMES)?;
            }
            rewrite(folder, text, |line| {
                self.parsed.get(&hash(line)) != Some(&Err(Unusable::Damaged))
            })?;
            self.needs_mending = false;
            return self.refresh(folder);
        }
        if was_interrupted {
            folder.writable()?.remove(APPENDING)?;
            folder.files.remove(APPENDING);
        }
        Ok(())
    }

    /// Parses a line ahead of the reading that will need it.
    pub fn prepare(&mut self, line: &[u8]) {
        self.parsed.insert(hash(line), Record::from_line(line).map(Arc::new));
    }

    /// Takes the file's lines, parsing only new ones. Says whether any is damaged.
    fn parse(&mut self, text: &[u8]) -> bool {
        let mut before = std::mem::take(&mut self.parsed);
        let earlier = std::mem::take(&mut self.records);
        for (line, key) in lines(text).map(|line| (line, hash(line))) {
            let record =
                before.remove(&key).unwrap_or_else(|| Record::from_line(line).map(Arc::new));
            self.records.extend(record.clone());
            self.parsed.insert(key, record);
        }
        self.has_newer = self.parsed.values().any(|line| *line == Err(Unusable::Newer));
        self.has_changed |= !self.is_read
            || !earlier.iter().map(Arc::as_ptr).eq(self.records.iter().map(Arc::as_ptr));
        self.parsed.values().any(|line| *line == Err(Unusable::Damaged))
    }

    /// Adds games.
    /// Fails if the file can't be read or written.
    pub fn add(&mut self, folder: &mut Folder, records: &[Arc<Record>]) -> io::Result<()> {
        self.refresh(folder)?;
        let mut last =
            self.records.iter().filter_map(|record| record.number).max().unwrap_or_default();
        let line = |record: &Arc<Record>| {
            let mut record = Record::clone(record);
            if record.number == Some(Record::NOT_WRITTEN) {
                last = last.saturating_add(1).min(Record::NOT_WRITTEN - 1);
                record.number = Some(last);
            }
            record.to_line()
        };
        let first = self.lacks_last_break.then(|| "\n".to_owned());
        let text: String = first.into_iter().chain(records.iter().map(line)).collect();
        let volume = folder.writable()?;
        volume.append(APPENDING, b"")?;
        volume.append(GAMES, text.as_bytes())?;
        self.is_behind = true;
        // They are written, and must not be written again: the next look reads them if this fails.
        folder.look_again().and_then(|()| self.refresh(folder)).or_log("read the games back");
        Ok(())
    }

    /// Deletes every ending of these games.
    /// Fails if the file can't be read or written.
    pub fn remove(&mut self, folder: &mut Folder, games: &[Arc<Record>]) -> io::Result<()> {
        self.refresh(folder)?;
        self.replace(folder, &games.iter().map(|record| (record.id, None)).collect())
    }

    /// Whether the file still holds something of a person who has been deleted for good.
    pub fn remembers_the_gone(&self, people: &People) -> bool {
        people.has_anybody_gone() && self.records.iter().any(|record| is_remembered(record, people))
    }

    /// Deletes the games that were theirs alone, and takes their name out of the others.
    /// Fails if the file can't be read or written.
    pub fn forget_the_gone(&mut self, folder: &mut Folder, people: &People) -> io::Result<()> {
        self.refresh(folder)?;
        let endings = self.records.iter().filter(|record| is_remembered(record, people));
        let mut changes: HashMap<_, _> = endings.map(|record| (record.id, None)).collect();
        for record in library::games(&self.records) {
            if changes.contains_key(&record.id) && !people.have_all_gone(record.participants()) {
                let unnamed = record.with_each(|who| {
                    if people.has_gone(who) {
                        who.name.clear();
                    }
                });
                changes.insert(record.id, Some(unnamed));
            }
        }
        self.replace(folder, &changes)
    }

    /// Puts another record, or nothing, in place of every ending of each of these games.
    fn replace(
        &mut self,
        folder: &mut Folder,
        changes: &HashMap<GameId, Option<Record>>,
    ) -> io::Result<()> {
        let mut text = Vec::new();
        for line in lines(&folder.read_text(GAMES)?.unwrap_or_default()) {
            let record = self.parsed.get(&hash(line)).and_then(|record| record.as_ref().ok());
            match record.and_then(|record| changes.get(&record.id)) {
                Some(Some(other)) => text.extend(other.to_line().bytes()),
                Some(None) => {}
                None => text.extend(line.iter().chain(b"\n")),
            }
        }
        rewrite(folder, &text, |_| true)?;
        self.refresh(folder)
    }
}

fn is_remembered(record: &Record, people: &People) -> bool {
    people.have_all_gone(record.participants())
        || record.participants().any(|who| people.has_gone(who) && !who.name.is_empty())
}
