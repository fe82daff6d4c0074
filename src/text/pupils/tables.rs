//! A class's files for a spreadsheet.

use crate::csv;
use crate::pupils::roll::Showing;
use crate::pupils::{Results, assignment};
use crate::text::{Text, t};

impl Text {
    /// A row for each file, the best first, with a column for each function.
    pub fn files_csv(&self, results: &Results) -> String {
        let mut titles = vec![
            t!(self, "class-file"),
            t!(self, "class-functions"),
            t!(self, "class-computer"),
            t!(self, "class-points"),
        ];
        titles.extend(
            assignment::tasks(results.setup.start.kind()).iter().map(|task| task.name.to_owned()),
        );
        let row = |script: usize| {
            let report = &results.reports[script];
            let mut cells = vec![
                results.class.scripts[script].name().to_owned(),
                // A bare count, since a spreadsheet would take 9/12 for a date.
                report.passed().to_string(),
                self.rating(report.computer.rating()),
                self.points(results.half_points[script]),
            ];
            cells.extend(
                report.functions.iter().map(|(_, verdict)| self.outcome(Showing::of(verdict))),
            );
            cells
        };
        csv::write(
            [titles].into_iter().chain(results.ranking().into_iter().map(row)),
            self.csv_separator(),
        )
    }
}
