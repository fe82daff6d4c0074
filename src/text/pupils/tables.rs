//! A class for a spreadsheet, and all that a teacher takes away.

use crate::csv;
use crate::pupils::assignment::Criterion;
use crate::pupils::marks::Graded;
use crate::pupils::sheets::Document;
use crate::pupils::{Results, assignment};
use crate::text::{Text, t};

impl Text {
    /// Points as the spreadsheet reads a number.
    fn csv_points(&self, half_points: usize) -> String {
        let number = (half_points as f64 / 2.0).to_string();
        if self.csv_separator() == ';' { number.replace('.', ",") } else { number }
    }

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
                self.csv_points(results.half_points[script]),
            ];
            cells.extend(report.functions.iter().map(|(_, verdict)| self.verdict(verdict)));
            cells
        };
        csv::write(
            [titles].into_iter().chain(results.ranking().into_iter().map(row)),
            self.csv_separator(),
        )
    }

    /// A row for each pupil, with 1, 0 or nothing for each criterion.
    pub fn marks_csv(&self, results: &Results) -> String {
        let criteria = Criterion::all(results.setup.start.kind());
        let mut titles =
            vec![t!(self, "class-pupil"), t!(self, "class-mark"), t!(self, "class-to-look-at")];
        titles.extend(criteria.iter().map(|&criterion| self.criterion(criterion)));
        titles.extend([t!(self, "class-computer"), t!(self, "sheet-warnings")]);
        titles.extend([t!(self, "class-lowest"), t!(self, "class-highest")]);
        let digit = |holds: bool| u8::from(holds).to_string();
        let rows = results.class.hand_ins.iter().enumerate().map(|(at, hand_in)| {
            let marked = &results.marked[at];
            let points = |mark: Option<u32>| {
                mark.map(|mark| self.csv_points(mark as usize)).unwrap_or_default()
            };
            let mut cells =
                vec![hand_in.pupil.clone(), points(marked.mark()), digit(marked.flag().is_some())];
            let cell = |&criterion| {
                marked.graded(criterion).and_then(Graded::is_met).map(digit).unwrap_or_default()
            };
            cells.extend(criteria.iter().map(cell));
            cells.push(
                marked
                    .computer
                    .map(|script| self.rating(results.reports[script].computer.rating()))
                    .unwrap_or_default(),
            );
            cells.push(crate::text::spoken(self.row_notes(results, at)));
            cells.push(points(marked.range().map(|range| range.low)));
            cells.push(points(marked.range().map(|range| range.high)));
            cells
        });
        csv::write([titles].into_iter().chain(rows), self.csv_separator())
    }

    /// `marks.csv`, and a page for each pupil.
    pub fn class_documents(&self, results: &Results) -> Vec<Document> {
        let mut documents = vec![Document {
            stem: "marks".to_owned(),
            extension: "csv",
            text: self.marks_csv(results),
        }];
        for (at, hand_in) in results.class.hand_ins.iter().enumerate() {
            let text = self.sheet_html(&self.sheet(results, at));
            documents.push(Document { stem: hand_in.pupil.clone(), extension: "html", text });
        }
        documents
    }

    /// Says where the sheets are, and how many went beside a file that was left alone.
    pub fn sheets_written(&self, folder: &std::path::Path, displaced: usize) -> String {
        let written = t!(self, "sheets-written", folder = folder.display().to_string());
        if displaced == 0 {
            return written;
        }
        crate::text::spoken([written, t!(self, "sheets-displaced", count = displaced)])
    }
}
