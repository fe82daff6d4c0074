//! What is said of pupils' programs.

mod findings;
mod halts;
mod hand_back;
mod html;
mod notes;
mod problems;
mod sheet;
mod tables;

pub use findings::Reporter;
#[cfg(feature = "window")]
pub use findings::console;

use super::{Text, t};
use crate::pupils::Headway;
use crate::pupils::assignment::{Check, Criterion, Form};
use crate::pupils::checks::{LONGEST_MAIN, Rating};
use crate::pupils::hand_ins::{LeftOut, MOST_LINES, Why};
use crate::pupils::marks::Flag;
use crate::pupils::roll::Showing;

impl Text {
    /// A file that isn't used, and why.
    pub fn left_out(&self, left_out: &LeftOut) -> String {
        t!(self, "labelled", label = &left_out.file, value = self.why_left_out(left_out.why))
    }

    pub fn why_left_out(&self, why: Why) -> String {
        match why {
            Why::NotPython => t!(self, "left-not-python"),
            Why::Empty => t!(self, "left-empty"),
            Why::TooManyLines => t!(self, "left-too-many-lines", lines = MOST_LINES),
            Why::TooManyFiles => t!(self, "left-too-many-files"),
            Why::TooLarge => t!(self, "left-too-large"),
            Why::TooDeep => t!(self, "left-too-deep"),
            Why::Link => t!(self, "left-link"),
            Why::Escapes => t!(self, "left-escapes"),
            Why::Damaged => t!(self, "left-damaged"),
            Why::RefusedName => t!(self, "left-refused-name"),
            Why::UnknownArchive => t!(self, "left-unknown-archive"),
            Why::Superseded => t!(self, "left-superseded"),
            Why::Nobodys => t!(self, "left-nobodys"),
            Why::Draft => t!(self, "left-draft"),
            Why::Unreadable(kind) => self.system_error(kind),
        }
    }

    /// How far the checks are.
    pub fn class_progress(&self, progress: Headway) -> String {
        match progress {
            Headway::Starting => t!(self, "progress-starting"),
            Headway::Files(done, total) => t!(self, "progress-files", done = done, total = total),
            Headway::Games(done, total) => t!(self, "progress-games", done = done, total = total),
        }
    }

    /// A check's result, in a word.
    pub fn outcome(&self, outcome: Showing) -> String {
        match outcome {
            Showing::Passed => t!(self, "verdict-passed"),
            Showing::Failed => t!(self, "verdict-failed"),
            Showing::Blocked => t!(self, "verdict-blocked"),
            Showing::Unclear => t!(self, "verdict-unclear"),
            Showing::Missing => t!(self, "verdict-unwritten"),
        }
    }

    /// A computer player's rating, in a word.
    pub fn rating(&self, rating: Rating) -> String {
        match rating {
            Rating::Missing => t!(self, "verdict-missing"),
            Rating::Error => t!(self, "verdict-error"),
            Rating::TooSlow => t!(self, "verdict-too-slow"),
            Rating::Illegal => t!(self, "verdict-illegal"),
            Rating::Unclear => t!(self, "verdict-unclear"),
            Rating::Flawed => t!(self, "verdict-flawed"),
            Rating::Unbeaten => t!(self, "verdict-unbeaten"),
            Rating::Flawless => t!(self, "verdict-flawless"),
        }
    }

    /// What a criterion asks.
    pub fn criterion(&self, criterion: Criterion) -> String {
        match criterion {
            Criterion::Function(name) => name.to_owned(),
            Criterion::Finishes => t!(self, "criterion-finishes"),
            Criterion::Play(Check::Turns) => t!(self, "criterion-turns"),
            Criterion::Play(Check::Display) => t!(self, "criterion-display"),
            Criterion::Play(Check::IllegalMove) => t!(self, "criterion-illegal-move"),
            Criterion::Play(Check::Typo) => t!(self, "criterion-typo"),
            Criterion::Play(Check::Win) => t!(self, "criterion-win"),
            Criterion::Play(Check::Draw) => t!(self, "criterion-draw"),
            Criterion::Play(Check::Runs) => t!(self, "criterion-runs"),
            Criterion::Play(Check::Toss) => t!(self, "criterion-toss"),
            Criterion::Play(Check::Starts) => t!(self, "criterion-starts"),
            Criterion::Play(Check::Sizes) => t!(self, "criterion-sizes"),
            Criterion::Play(Check::Names) => t!(self, "criterion-players"),
            Criterion::Play(Check::Labels) => t!(self, "criterion-labels"),
            Criterion::Computer => t!(self, "criterion-computer"),
            Criterion::Form(Form::FileName) => t!(self, "criterion-file-name"),
            Criterion::Form(Form::Zones) => t!(self, "criterion-zones"),
            Criterion::Form(Form::Names) => t!(self, "criterion-names"),
            Criterion::Form(Form::Docstrings) => t!(self, "criterion-docstrings"),
            Criterion::Form(Form::NoPass) => t!(self, "criterion-no-pass"),
            Criterion::Form(Form::Reuse) => t!(self, "criterion-reuse"),
            Criterion::Form(Form::Rules) => t!(self, "criterion-rules"),
            Criterion::Form(Form::MainLength) => {
                t!(self, "criterion-main-length", lines = LONGEST_MAIN)
            }
            Criterion::Form(Form::Functions) => t!(self, "criterion-functions"),
        }
    }

    /// What a criterion asks, or if it has failed, what went wrong.
    pub fn finding_title(&self, criterion: Criterion, has_failed: bool) -> String {
        if !has_failed {
            return self.criterion(criterion);
        }
        match criterion {
            Criterion::Function(name) => name.to_owned(),
            Criterion::Finishes => t!(self, "fault-finishes"),
            Criterion::Play(Check::Runs) => t!(self, "fault-runs"),
            Criterion::Play(Check::Turns) => t!(self, "fault-turns"),
            Criterion::Play(Check::Display) => t!(self, "fault-display"),
            Criterion::Play(Check::IllegalMove) => t!(self, "fault-illegal-move"),
            Criterion::Play(Check::Typo) => t!(self, "fault-typo"),
            Criterion::Play(Check::Win) => t!(self, "fault-win"),
            Criterion::Play(Check::Draw) => t!(self, "fault-draw"),
            Criterion::Play(Check::Toss) => t!(self, "fault-toss"),
            Criterion::Play(Check::Starts) => t!(self, "fault-starts"),
            Criterion::Play(Check::Sizes) => t!(self, "fault-sizes"),
            Criterion::Play(Check::Names) => t!(self, "fault-players"),
            Criterion::Play(Check::Labels) => t!(self, "fault-labels"),
            Criterion::Computer => t!(self, "fault-computer"),
            Criterion::Form(Form::FileName) => t!(self, "fault-file-name"),
            Criterion::Form(Form::Zones) => t!(self, "fault-zones"),
            Criterion::Form(Form::Names) => t!(self, "fault-names"),
            Criterion::Form(Form::Docstrings) => t!(self, "fault-docstrings"),
            Criterion::Form(Form::NoPass) => t!(self, "fault-no-pass"),
            Criterion::Form(Form::Reuse) => t!(self, "fault-reuse"),
            Criterion::Form(Form::Rules) => t!(self, "fault-rules"),
            Criterion::Form(Form::MainLength) => t!(self, "fault-main-length"),
            Criterion::Form(Form::Functions) => t!(self, "fault-functions"),
        }
    }

    /// Why the teacher should look at a hand-in, in a word or two.
    pub fn flag(&self, flag: Flag) -> String {
        match flag {
            Flag::NoAttempt => t!(self, "flag-no-attempt"),
            Flag::SeveralGames => t!(self, "flag-several-games"),
            Flag::Borrows => t!(self, "flag-borrows"),
            Flag::Python2 => t!(self, "flag-python-2"),
        }
    }

    /// Points, from their halves.
    pub fn points(&self, half_points: usize) -> String {
        let whole = (half_points / 2).to_string();
        if half_points.is_multiple_of(2) {
            whole
        } else {
            t!(self, "points-and-a-half", whole = whole)
        }
    }
}
