//! What is said of pupils' programs.

use super::{Text, spoken, t};
use crate::csv;
use crate::pupils::{
    Finding, HandIn, MOST_FILES, Mark, NoFiles, Progress, Report, Results, Setup, Verdict,
};
use crate::rules::{GameKind, Position, Side};
use crate::strategy::python::{Conventions, Problem, ProblemKind};

impl Text {
    /// The verdict on a file's computer player, or that the file doesn't run.
    pub fn report_title(&self, report: &Report) -> String {
        if report.is_unreadable() {
            return t!(self, "report-unreadable");
        }
        let verdict = self.verdict(report.computer.verdict());
        t!(self, "labelled", label = t!(self, "class-computer"), value = verdict)
    }

    /// How many of a file's functions passed.
    pub fn functions_passed(&self, report: &Report) -> String {
        t!(self, "report-functions", passed = report.passed(), count = report.marks.len())
    }

    /// A function's name and its mark.
    pub fn function_line(&self, name: &str, mark: &Mark) -> String {
        t!(self, "labelled", label = name, value = self.function_mark(mark))
    }

    /// A report for the ear: the verdict, its reason, and the functions that failed.
    pub fn report_in_brief(&self, report: &Report, setup: &Setup) -> Vec<String> {
        let mut lines = vec![self.report_title(report), self.judgement(report, setup)];
        if !report.is_unreadable() {
            lines.push(self.functions_passed(report));
            let failed = report.marks.iter().filter(|(_, mark)| matches!(mark, Mark::Failed(_)));
            lines.extend(failed.map(|(name, mark)| self.function_line(name, mark)));
        }
        lines
    }

    /// What went wrong, with the example and the pupil's line.
    pub fn problem(&self, problem: &Problem) -> String {
        let typed: Vec<_> = problem.typed.iter().map(|typed| format!("\"{typed}\"")).collect();
        let given = [
            (!typed.is_empty()).then(|| t!(self, "problem-typed", typed = typed.join(", "))),
            problem.coin.map(|coin| t!(self, "problem-coin", coin = coin)),
        ];
        let given: Vec<_> = given.into_iter().flatten().collect();
        let call = match (problem.call.as_str(), given.is_empty()) {
            ("", _) => t!(self, "problem-it"),
            (call, true) => call.to_owned(),
            (call, false) => format!("{call}, {},", given.join(", ")),
        };
        self.problem_of(&call, problem)
    }

    /// The same without the call, where the board shows it.
    pub fn problem_in_brief(&self, problem: &Problem) -> String {
        self.problem_of(&t!(self, "problem-it"), problem)
    }

    fn problem_of(&self, call: &str, problem: &Problem) -> String {
        let (got, expected) = (&problem.got, &problem.expected);
        let what = match problem.kind {
            ProblemKind::Gave => {
                t!(self, "problem-gave", call = call, got = got, expected = expected)
            }
            ProblemKind::Nothing => t!(self, "problem-nothing", call = call, expected = expected),
            ProblemKind::Printed => {
                t!(self, "problem-printed", call = call, got = got, expected = expected)
            }
            ProblemKind::Excess => {
                t!(self, "problem-excess", call = call, got = got, expected = expected)
            }
            ProblemKind::Length => t!(self, "problem-length", call = call),
            ProblemKind::Overdraws => t!(self, "problem-overdraws", call = call),
            ProblemKind::Silent => t!(self, "problem-silent", call = call, expected = expected),
            ProblemKind::Asks => t!(self, "problem-asks", call = call),
            ProblemKind::Unasked => t!(self, "problem-unasked", call = call),
            ProblemKind::Biased => {
                t!(self, "problem-biased", call = call, got = got, expected = expected)
            }
            ProblemKind::Unfair => t!(self, "problem-unfair", call = call),
            ProblemKind::Hasty => t!(self, "problem-hasty", call = call),
            ProblemKind::SamePlayer => t!(self, "problem-same-player", call = call, got = got),
            ProblemKind::Loser => {
                t!(self, "problem-loser", call = call, got = got, expected = expected)
            }
            ProblemKind::Illegal => t!(self, "problem-illegal", call = call, got = got),
            ProblemKind::Raised => t!(self, "problem-raised", call = call, got = got),
            ProblemKind::Syntax => t!(self, "problem-syntax", got = got),
            ProblemKind::TooSlow => t!(self, "problem-too-slow", call = call, seconds = expected),
            ProblemKind::TooLarge => t!(self, "problem-too-large"),
            ProblemKind::Flood => t!(self, "problem-flood", call = call),
            ProblemKind::Memory => t!(self, "problem-memory", call = call),
            ProblemKind::Exit => t!(self, "problem-exit", call = call),
            ProblemKind::Forbidden => t!(self, "problem-forbidden", call = call, got = got),
            ProblemKind::Crash => t!(self, "problem-crash", call = call),
            ProblemKind::NoComputer => t!(self, "problem-no-computer"),
            ProblemKind::NoPython => t!(self, "problem-no-python"),
            ProblemKind::Cancelled => t!(self, "problem-cancelled"),
        };
        // A line's number has no thousands.
        match (problem.place.line.map(|line| line.to_string()), problem.place.file.as_str()) {
            (None, _) => what,
            (Some(line), "") => t!(self, "problem-line", what = what, line = line),
            (Some(line), file) => {
                t!(self, "problem-line-of", what = what, line = line, file = file)
            }
        }
    }

    /// A function's result, in a word.
    pub fn function_mark(&self, mark: &Mark) -> String {
        match mark {
            Mark::Passed => t!(self, "function-passed"),
            Mark::Failed(_) => t!(self, "function-failed"),
            Mark::Missing => t!(self, "function-missing"),
        }
    }

    /// A verdict, in a word.
    pub fn verdict(&self, verdict: Verdict) -> String {
        match verdict {
            Verdict::Error => t!(self, "verdict-error"),
            Verdict::Missing => t!(self, "verdict-missing"),
            Verdict::TooSlow => t!(self, "verdict-too-slow"),
            Verdict::Illegal => t!(self, "verdict-illegal"),
            Verdict::Flawed => t!(self, "verdict-flawed"),
            Verdict::Flawless => t!(self, "verdict-flawless"),
            Verdict::Unbeaten => t!(self, "verdict-unbeaten"),
        }
    }

    /// The reason for a computer player's verdict.
    pub fn judgement(&self, report: &Report, setup: &Setup) -> String {
        match &report.computer.finding {
            Finding::Problem(problem) if problem.kind == ProblemKind::NoComputer => {
                let name =
                    setup.conventions.function.as_deref().unwrap_or(Conventions::USUAL_NAMES[0]);
                let lines = match setup.start.kind() {
                    GameKind::Sticks => format!("def {name}(situation):\n    return 1"),
                    GameKind::Grid => format!("def {name}(g, p):\n    return \"B1\""),
                };
                format!("{}\n{lines}", t!(self, "finding-missing"))
            }
            Finding::Problem(problem)
                if problem.got.starts_with("NameError") && !report.contents.skipped.is_empty() =>
            {
                spoken([self.problem(problem), t!(self, "finding-skipped")])
            }
            Finding::Problem(problem) => self.problem(problem),
            Finding::Slip { position: Position::Sticks(pile), played, better } => {
                t!(
                    self,
                    "finding-take",
                    count = pile.left(),
                    take = played.to_string(),
                    better = better.to_string()
                )
            }
            Finding::Slip { position: Position::Grid(grid), played, better } => {
                let (mark, cell, better) =
                    (grid.turn().letter(), played.to_string(), better.to_string());
                let slip = t!(
                    self,
                    "finding-cell",
                    mark = mark,
                    number = grid.marks().count() + 1,
                    cell = cell,
                    better = better
                );
                let may_assume_o = grid.turn() == Side::First && report.contents.parameters < 2;
                spoken([slip].into_iter().chain(may_assume_o.then(|| t!(self, "finding-no-mark"))))
            }
            Finding::Flawless { positions, tries: None } => {
                t!(self, "finding-flawless", count = *positions)
            }
            Finding::Flawless { positions, tries: Some(tries) } => {
                t!(self, "finding-flawless-by-chance", count = *positions, tries = *tries)
            }
            Finding::Sparred { half_points, games, .. } => {
                let against = half_points
                    .iter()
                    .map(|&(level, won)| format!("{} {}", self.level(level), self.points(won)));
                t!(
                    self,
                    "finding-sparred",
                    games = *games,
                    points = against.collect::<Vec<_>>().join(" · ")
                )
            }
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

    /// How far the checks are.
    pub fn class_progress(&self, progress: Progress) -> String {
        match progress {
            Progress::Files(done, total) => t!(self, "progress-files", done = done, total = total),
            Progress::Games(done, total) => t!(self, "progress-games", done = done, total = total),
        }
    }

    /// Why there is nothing to check.
    pub fn no_files(&self, why: &NoFiles) -> String {
        match why {
            NoFiles::Unreadable(path, kind) => self.unreadable(path, *kind),
            NoFiles::Empty => t!(self, "programs-none"),
            NoFiles::TooMany => t!(self, "programs-too-many", count = MOST_FILES),
        }
    }

    /// The titles of a class's table.
    pub fn class_titles(&self) -> [String; 4] {
        [
            t!(self, "class-file"),
            t!(self, "class-functions"),
            t!(self, "class-computer"),
            t!(self, "class-points"),
        ]
    }

    /// A class's table for a spreadsheet, with a column for each function.
    pub fn class_csv(&self, files: &[HandIn], results: &Results) -> String {
        let names = results
            .reports
            .iter()
            .take(1)
            .flat_map(|report| &report.marks)
            .map(|&(name, _)| name.to_owned());
        let titles: Vec<_> = self.class_titles().into_iter().chain(names).collect();
        let rows = results.ranking().into_iter().map(|file| {
            let report = &results.reports[file];
            // A bare count, since a spreadsheet would take 9/12 for a date.
            let (passed, verdict) =
                (report.passed().to_string(), self.verdict(report.computer.verdict()));
            let cells =
                [files[file].name.clone(), passed, verdict, self.points(report.half_points)];
            cells
                .into_iter()
                .chain(report.marks.iter().map(|(_, mark)| self.function_mark(mark)))
                .collect()
        });
        csv::write([titles].into_iter().chain(rows), self.csv_separator())
    }
}
