//! From findings and decisions to a mark. The teacher's word wins over ours.

use super::{Assessment, Roll, Row, Showing};
use crate::pupils::assignment::Criterion;
use crate::pupils::marks::{Flag, MarkRange};
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;

/// A mark out of 20, in hundredths.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mark(u16);

impl Mark {
    const HIGHEST: f64 = 20.0;

    pub fn of_half_points(half_points: u32) -> Self {
        Self(half_points as u16 * 50)
    }

    /// Reads `12`, `12.5`, `12,25` or `12/20`. `None` if it is no mark out of 20.
    pub fn parse(typed: &str) -> Option<Self> {
        let typed = typed.replace(char::is_whitespace, "").replace(',', ".");
        let number = typed.strip_suffix("/20").unwrap_or(&typed);
        let decimals = number.split_once('.').map_or(0, |(_, decimals)| decimals.len());
        let is_plain = decimals <= 2 && number.chars().all(|c| c.is_ascii_digit() || c == '.');
        let points =
            number.parse::<f64>().ok().filter(|&points| is_plain && points <= Self::HIGHEST)?;
        Some(Self((points * 100.0).round() as u16))
    }

    pub fn points(self) -> f64 {
        f64::from(self.0) / 100.0
    }
}

/// A criterion of one pupil's, as it stands.
#[derive(Clone, Copy, Debug)]
pub struct Grade<'a> {
    pub criterion: Criterion,
    pub finding: &'a Assessment,
    /// What the teacher has set it to.
    pub decided: Option<bool>,
    /// `None` while it is in doubt.
    pub is_met: Option<bool>,
    pub weight: u8,
}

impl Grade<'_> {
    /// Whether the mark waits for the teacher to settle it.
    pub fn is_open(&self) -> bool {
        self.weight > 0 && self.is_met.is_none()
    }

    /// Whether it is a fault of the pupil's own, and not one that another hides.
    pub fn is_fault(&self) -> bool {
        let is_hidden = self.decided.is_none() && self.finding.outcome == Showing::Blocked;
        self.is_met == Some(false) && !is_hidden && !self.is_unattempted()
    }

    /// Whether it is an extension that wasn't handed in.
    pub fn is_unattempted(&self) -> bool {
        self.criterion.is_extension()
            && self.finding.outcome == Showing::Missing
            && self.is_met == Some(false)
    }

    /// Whether it changes nothing in the mark.
    pub fn costs_nothing(&self) -> bool {
        self.is_forgiven() || (self.weight == 0 && !self.criterion.is_premise_of_play())
    }

    fn is_forgiven(&self) -> bool {
        self.finding.is_charged_in_play && self.decided.is_none()
    }
}

/// Why a row waits for the teacher.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Need {
    Unchecked,
    /// What was decided is about an earlier version.
    NewVersion,
    Flagged(Flag),
    /// This many criteria are in doubt.
    Open(usize),
}

impl Roll {
    /// The criteria of the file that is marked, in the order in which to mend them.
    pub fn grades<'a>(&self, row: &'a Row) -> Vec<Grade<'a>> {
        let criteria = Criterion::all(self.game);
        let grade = |finding: &'a Assessment| {
            let criterion = *criteria.iter().find(|known| known.code() == finding.criterion)?;
            let decided = row.decisions.criteria.get(&finding.criterion).copied();
            let is_met = decided.or(finding.outcome.is_met()).or(self.has_benefit.then_some(true));
            let weight = if finding.weighs { self.weight(criterion) } else { 0 };
            Some(Grade { criterion, finding, decided, is_met, weight })
        };
        row.file().iter().flat_map(|file| &file.findings).filter_map(grade).collect()
    }

    /// What the criteria come to. `None` if there is none.
    pub fn range(&self, row: &Row) -> Option<MarkRange> {
        let earns = |grade: Grade| if grade.is_forgiven() { Some(true) } else { grade.is_met };
        MarkRange::of(self.grades(row).into_iter().map(|grade| (grade.weight, earns(grade))))
    }

    /// The teacher's mark, or else the one that the criteria agree on. An earlier version's is none.
    pub fn mark(&self, row: &Row) -> Option<Mark> {
        if row.decisions.are_unconfirmed() {
            return None;
        }
        let computed = || self.range(row)?.mark().map(Mark::of_half_points);
        row.decisions.mark.or_else(computed).or(row.work.earlier_mark)
    }

    /// The first reason for the teacher to look at a row, if there is one.
    pub fn need(&self, row: &Row) -> Option<Need> {
        let decisions = &row.decisions;
        let flag = match row.file() {
            Some(file) if !file.findings.is_empty() => file.flag,
            file => file.and_then(|file| file.flag).or(Some(Flag::NoAttempt)),
        };
        let is_answered = |flag: &Flag| {
            decisions.is_seen || (*flag == Flag::SeveralGames && decisions.file.is_some())
        };
        let open = self.grades(row).iter().filter(|grade| grade.is_open()).count();
        if decisions.is_left_out {
            None
        } else if decisions.are_unconfirmed() {
            Some(Need::NewVersion)
        } else if decisions.mark.or(row.work.earlier_mark).is_some() {
            None
        } else if !row.work.is_checked {
            Some(Need::Unchecked)
        } else if let Some(flag) = flag.filter(|flag| !is_answered(flag)) {
            Some(Need::Flagged(flag))
        } else {
            (open > 0).then_some(Need::Open(open))
        }
    }

    /// How many pupils fail each criterion that any does, the commonest first.
    #[cfg_attr(not(feature = "window"), expect(dead_code))]
    pub fn failures(&self) -> Vec<(Criterion, usize)> {
        let grades: Vec<_> = self.pupils().into_iter().flat_map(|row| self.grades(row)).collect();
        // A function that isn't part of the mark only borrows one of the guide's names.
        let faults = grades.iter().filter(|grade| grade.is_fault() && grade.finding.weighs);
        let count = |criterion| faults.clone().filter(|grade| grade.criterion == criterion).count();
        let mut failures: Vec<_> =
            Criterion::all(self.game).into_iter().map(|each| (each, count(each))).collect();
        failures.retain(|&(_, count)| count > 0);
        failures.sort_by_key(|&(_, count)| Reverse(count));
        failures
    }
}
