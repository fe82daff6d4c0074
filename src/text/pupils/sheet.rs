//! What a pupil is told: their mark, their teacher's word, what works, and what to fix next.

use crate::pupils::assignment::Criterion;
use crate::pupils::checks::Rating;
use crate::pupils::roll::{Extras, Grade, Mark, Need, Roll, Row, Showing, Translated, Worded};
use crate::text::{Text, spoken, t};
use std::mem::discriminant;

#[derive(Clone, Debug, Default)]
pub struct Sheet {
    pub pupil: String,
    pub file: String,
    pub mark: String,
    /// What the mark is worth, unless it is the teacher's.
    pub note: Option<String>,
    pub comment: String,
    /// What holds for the hand-in as a whole.
    pub warnings: Vec<String>,
    pub works: Vec<String>,
    pub next_fix: Option<Worded>,
    pub other_fixes: Vec<Worded>,
    /// What one of those hides.
    pub blocked: Vec<Worded>,
    pub unclear: Vec<Worded>,
    /// What costs nothing.
    pub remarks: Vec<Worded>,
    pub computer: Option<Worded>,
    pub extensions: Vec<String>,
    pub left_out: Vec<String>,
}

impl Text {
    /// What was kept, in this language.
    pub fn kept<T: Clone + Default>(&self, kept: &Translated<T>) -> T {
        kept.get(self.language().code).cloned().unwrap_or_default()
    }

    /// What is said of the marked file besides its criteria.
    pub fn extras_of(&self, row: &Row) -> Extras {
        row.file().map(|file| self.kept(&file.extras)).unwrap_or_default()
    }

    /// A mark, as people and spreadsheets write it.
    pub fn mark(&self, mark: Mark) -> String {
        let number = mark.points().to_string();
        if self.csv_separator() == ';' { number.replace('.', ",") } else { number }
    }

    /// What a row's criteria come to: a mark, or both ends of a range.
    pub fn proposal(&self, roll: &Roll, row: &Row) -> Option<String> {
        let range = roll.range(row)?;
        let [low, high] = [range.low, range.high].map(|end| self.mark(Mark::of_half_points(end)));
        Some(if low == high { low } else { t!(self, "mark-range", low = low, high = high) })
    }

    /// For the teacher: a row's mark, even one that waits to be confirmed, or else its range.
    pub fn mark_or_range(&self, roll: &Roll, row: &Row) -> Option<String> {
        let mark = row.decisions.mark.or(roll.mark(row));
        mark.map(|mark| self.mark(mark)).or_else(|| self.proposal(roll, row))
    }

    /// The same, out of 20.
    pub fn pupil_mark(&self, mark: Option<String>) -> String {
        match mark {
            Some(mark) => t!(self, "mark-out-of", mark = mark),
            None => t!(self, "mark-none"),
        }
    }

    /// Why a row waits for the teacher, in a word or two.
    pub fn need(&self, need: Need) -> String {
        match need {
            Need::Unchecked => t!(self, "flag-unchecked"),
            Need::NewVersion => t!(self, "flag-new-version"),
            Need::Flagged(flag) => self.flag(flag),
            Need::Open(count) => t!(self, "flag-open", count = count),
        }
    }

    /// What a pupil's row says beside their mark.
    pub fn row_notes(&self, roll: &Roll, row: &Row) -> Vec<String> {
        if row.work.files.is_empty() {
            return self.kept(&row.work.why_empty);
        }
        let mut said = self.extras_of(row).notes;
        let grades = roll.grades(row);
        let open = grades.iter().filter(|grade| grade.is_open() && row.decisions.mark.is_none());
        let open: Vec<_> = open.map(|grade| self.criterion(grade.criterion)).collect();
        if !open.is_empty() {
            said.push(t!(self, "note-open", criteria = open.join(" · ")));
        }
        said
    }

    /// A finding as we worded it.
    pub fn found(&self, grade: &Grade) -> Worded {
        let item = grade.finding.item.get(self.language().code).cloned();
        item.unwrap_or_else(|| Worded {
            title: self.criterion(grade.criterion),
            ..Worded::default()
        })
    }

    /// A pupil's sheet. A range is no mark, so it never stands on one.
    pub fn sheet(&self, roll: &Roll, row: &Row) -> Sheet {
        let extras = self.extras_of(row);
        let mark = roll.mark(row).map(|mark| self.mark(mark));
        let note = match (&mark, roll.range(row)) {
            (Some(_), _) => (!roll.has_decisions()).then(|| t!(self, "sheet-proposal")),
            _ if roll.need(row) == Some(Need::NewVersion) => Some(t!(self, "sheet-new-version")),
            (None, Some(_)) => Some(t!(self, "sheet-range")),
            (None, None) => Some(t!(self, "sheet-no-mark")),
        };
        let has_computer = match row.work.computer {
            None | Some(Rating::Missing) => false,
            // Our doubt is no news once there is a mark.
            Some(Rating::Unclear) => mark.is_none(),
            Some(_) => true,
        };
        let mut sheet = Sheet {
            pupil: roll.name(row),
            file: row.file().map(|file| file.name.clone()).unwrap_or_default(),
            mark: self.pupil_mark(mark),
            note,
            comment: row.decisions.comment.trim().to_owned(),
            warnings: extras.notes.into_iter().map(|note| spoken([note])).collect(),
            computer: extras.computer.filter(|_| has_computer),
            extensions: extras.other_files,
            left_out: self.kept(&row.work.left_out),
            ..Sheet::default()
        };
        let grades = roll.grades(row);
        for grade in grades.iter().filter(|grade| grade.criterion != Criterion::Computer) {
            self.add_grade(&mut sheet, grade, &grades, row.decisions.mark.is_some());
        }
        let unattempted = grades.iter().filter(|grade| grade.is_unattempted() && grade.weight > 0);
        for grade in unattempted {
            sheet.extensions.push(t!(
                self,
                "sheet-unattempted",
                what = self.criterion(grade.criterion)
            ));
        }
        sheet
    }

    fn add_grade(&self, sheet: &mut Sheet, grade: &Grade, all: &[Grade], is_typed: bool) {
        let mut item = self.found(grade);
        match (grade.is_met, grade.finding.outcome) {
            _ if grade.is_unattempted() => {}
            (Some(true), outcome) => {
                let title = self.whole_group(grade.criterion, all);
                let title = title.unwrap_or_else(|| self.criterion(grade.criterion));
                if !sheet.works.contains(&title) {
                    sheet.works.push(title);
                }
                if outcome == Showing::Passed && !item.detail.is_empty() {
                    sheet.remarks.push(item);
                }
            }
            // The teacher has marked it by reading, so our doubts are no news to the pupil.
            (None, _) if is_typed => {}
            (None, _) => add_once(&mut sheet.unclear, item),
            _ if !grade.is_fault() => add_once(&mut sheet.blocked, item),
            (_, outcome) => {
                if !matches!(outcome, Showing::Failed | Showing::Missing) {
                    let title = self.finding_title(grade.criterion, true);
                    item = Worded { title, detail: t!(self, "sheet-decided"), ..Worded::default() };
                }
                self.add_fix(sheet, grade, item);
            }
        }
    }

    fn add_fix(&self, sheet: &mut Sheet, grade: &Grade, mut item: Worded) {
        // A function that is charged in play is the cause of that fault, and so is to be fixed.
        let is_remark = grade.costs_nothing() && !grade.finding.is_charged_in_play;
        if sheet.next_fix.is_none() {
            if is_remark {
                item.title = t!(self, "sheet-costs-nothing", title = item.title);
            }
            sheet.next_fix = Some(item);
        } else if is_remark {
            add_once(&mut sheet.remarks, item);
        } else {
            add_once(&mut sheet.other_fixes, item);
        }
    }

    /// The name of all the functions, or of all the form, if this criterion is one and all are met.
    fn whole_group(&self, criterion: Criterion, all: &[Grade]) -> Option<String> {
        let is_alike = |grade: &&Grade| discriminant(&grade.criterion) == discriminant(&criterion);
        let group: Vec<_> = all.iter().filter(is_alike).collect();
        match criterion {
            _ if group.len() < 3 || group.iter().any(|grade| grade.is_met != Some(true)) => None,
            Criterion::Function(_) => Some(t!(self, "sheet-all-functions", count = group.len())),
            Criterion::Form(_) => Some(t!(self, "sheet-all-form")),
            _ => None,
        }
    }
}

/// One cause is told once.
fn add_once(list: &mut Vec<Worded>, item: Worded) {
    match list.iter_mut().find(|earlier| earlier.detail == item.detail && item.hint.is_none()) {
        Some(earlier) => earlier.title += &format!(" · {}", item.title),
        None => list.push(item),
    }
}
