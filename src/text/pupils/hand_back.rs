//! All that a teacher takes away: the sheets, the table of marks, and Moodle's zip.

use crate::pupils::assignment::Criterion;
use crate::pupils::roll::folder::{self, Unopened};
use crate::pupils::roll::{Mark, Roll, Row};
use crate::pupils::sheets::{self, Document};
use crate::rules::GameKind;
use crate::text::{Text, spoken, t};
use crate::{csv, pupils};
use std::path::Path;

impl Text {
    /// Writes them all for the class that this folder holds, and says so.
    pub fn hand_back(&self, folder: &Path) -> Result<String, Unopened> {
        let roll = folder::open(folder)?.roll;
        let displaced = sheets::write(folder, self.documents(&roll)?)?;
        let mut said = vec![t!(self, "sheets-written", folder = folder.display().to_string())];
        if displaced > 0 {
            said.push(t!(self, "sheets-displaced", count = displaced));
        }
        said.extend(self.still_open(&roll));
        Ok(spoken(said))
    }

    /// Names the pupils who wait for a decision, and the others who have no mark.
    pub fn still_open(&self, roll: &Roll) -> Vec<String> {
        let (open, mut unmarked): (Vec<_>, Vec<_>) =
            roll.pupils().into_iter().partition(|row| roll.need(row).is_some());
        unmarked.retain(|row| roll.mark(row).is_none());
        let names =
            |rows: &[&Row]| Vec::from_iter(rows.iter().map(|row| roll.name(row))).join(", ");
        let mut said = Vec::new();
        if !open.is_empty() {
            said.push(t!(self, "class-still-open", names = names(&open)));
        }
        if !unmarked.is_empty() {
            said.push(t!(self, "class-unmarked", names = names(&unmarked)));
        }
        said
    }

    /// Why a folder can't be used for a class.
    pub fn unopened(&self, folder: &Path, why: Unopened) -> String {
        let cause = match why {
            Unopened::System(kind) => self.system_error(kind),
            Unopened::Newer => t!(self, "class-newer"),
            Unopened::OtherGame(GameKind::Sticks) => t!(self, "class-of-sticks"),
            Unopened::OtherGame(GameKind::Grid) => t!(self, "class-of-grid"),
        };
        t!(self, "class-unopened", folder = folder.display().to_string(), cause = cause)
    }

    /// One mark on each line, in the class's order. A pupil who has none has an empty line.
    #[cfg_attr(not(feature = "window"), expect(dead_code))]
    pub fn column_of_marks(&self, roll: &Roll) -> String {
        let line = |row| roll.mark(row).map(|mark| self.mark(mark)).unwrap_or_default() + "\n";
        roll.pupils().into_iter().map(line).collect()
    }

    fn documents(&self, roll: &Roll) -> std::io::Result<Vec<Document>> {
        let mut documents = vec![Document::new("marks", "csv", self.marks_csv(roll))];
        let mut sheets = Vec::new();
        let mut feedback = Vec::new();
        for row in roll.pupils() {
            let sheet = self.sheet(roll, row);
            let page = self.sheets_html(std::slice::from_ref(&sheet));
            if let Some(folder) = &row.pupil.moodle {
                let path = format!("{folder}_assignsubmission_file/{}.html", row.sheet);
                feedback.push((path, page.clone()));
            }
            // The sheet of an earlier release says more than its mark alone.
            if row.work.earlier_mark.is_none() || row.decisions != Default::default() {
                documents.push(Document::new(&row.sheet, "html", page));
            }
            sheets.push(sheet);
        }
        let [print, moodle] = pupils::hand_ins::HANDED_BACK;
        documents.push(Document::new("all", "html", self.sheets_html(&sheets)).under(print));
        if !feedback.is_empty() {
            documents.push(Document::new("feedback", "zip", sheets::zip(&feedback)?).under(moodle));
        }
        Ok(documents)
    }

    /// A row for each pupil, with 1, 0 or nothing for each criterion. Later columns come last.
    fn marks_csv(&self, roll: &Roll) -> String {
        let [first, later] = [Criterion::first(roll.game), Criterion::later(roll.game)];
        let named = |criteria: &[Criterion]| -> Vec<_> {
            criteria.iter().map(|&criterion| self.criterion(criterion)).collect()
        };
        let titles = [
            vec![t!(self, "class-pupil"), t!(self, "class-mark"), t!(self, "class-to-look-at")],
            named(&first),
            vec![t!(self, "class-computer"), t!(self, "sheet-warnings")],
            vec![t!(self, "class-lowest"), t!(self, "class-highest")],
            named(&later),
            vec![t!(self, "class-comment")],
        ];
        let digit = |holds: bool| u8::from(holds).to_string();
        let points = |mark: Option<Mark>| mark.map(|mark| self.mark(mark)).unwrap_or_default();
        let cells = |row: &Row| {
            let grades = roll.grades(row);
            let digits = |criteria: &[Criterion]| -> Vec<_> {
                let is_met =
                    |&criterion| grades.iter().find(|at| at.criterion == criterion)?.is_met;
                criteria.iter().map(|each| is_met(each).map(digit).unwrap_or_default()).collect()
            };
            let rating = row.work.computer.map(|rating| self.rating(rating));
            let ends = roll.range(row).map(|range| [range.low, range.high]);
            let end = |at: usize| points(ends.map(|ends| Mark::of_half_points(ends[at])));
            [
                vec![roll.name(row), points(roll.mark(row)), digit(roll.need(row).is_some())],
                digits(&first),
                vec![rating.unwrap_or_default(), spoken(self.row_notes(roll, row))],
                vec![end(0), end(1)],
                digits(&later),
                vec![row.decisions.comment.clone()],
            ]
            .concat()
        };
        let rows = roll.pupils().into_iter().map(cells);
        csv::write([titles.concat()].into_iter().chain(rows), self.csv_separator())
    }
}
