//! The marks in a folder of sheets that has no journal.

use super::{ClassEdit, Mark, Roll, Work};
use crate::pupils::hand_ins::HandIn;
use crate::pupils::sheets;
use crate::rules::GameKind;
use std::io;
use std::path::Path;

const TABLE: &str = "marks.csv";
/// Where that table stays, with all its columns.
const KEPT_TABLE: &str = "marks (before).csv";

/// A row for each pupil of the folder's table, if that is ours and as we wrote it. Any other is
/// never written over. Fails with the system's error.
pub fn take_marks(folder: &Path, game: GameKind) -> io::Result<Vec<ClassEdit>> {
    if !sheets::is_as_written(folder, TABLE) {
        return Ok(Vec::new());
    }
    let table = std::fs::read(folder.join(TABLE))?;
    if !folder.join(KEPT_TABLE).exists() {
        sheets::replace(&folder.join(KEPT_TABLE), &table)?;
    }
    // The first title has no separator in it, in either language.
    let separator = table.iter().copied().find(|sign| b",;".contains(sign)).unwrap_or(b',');
    let mut hand_ins = Vec::new();
    let mut marks = Vec::new();
    for row in csv::ReaderBuilder::new().delimiter(separator).from_reader(&table[..]).records() {
        let row = row?;
        let name = crate::csv::as_typed(row.get(0).unwrap_or_default());
        hand_ins.push(HandIn { pupil: name, moodle: None, scripts: Vec::new() });
        marks.push(row.get(1).and_then(Mark::parse));
    }
    let edit = |(pupil, earlier_mark)| {
        let work = Work { is_checked: true, earlier_mark, ..Work::default() };
        ClassEdit::HandIn { game, pupil, work: work.into() }
    };
    Ok(Roll::default().identify(&hand_ins).into_iter().zip(marks).map(edit).collect())
}
