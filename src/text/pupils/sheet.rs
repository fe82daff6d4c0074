//! What a pupil is told: what works, then the one thing to fix next. The window and the printed
//! page both show this.

use crate::pupils::assignment::{Check, Criterion};
use crate::pupils::checks::{self, Finding, Judgement, Rating};
use crate::pupils::marks::{Graded, Marked};
use crate::pupils::play::observe::words;
use crate::pupils::python::{Entry, SourceLine};
use crate::pupils::verdict::{Example, Transcript, Verdict};
use crate::pupils::{Report, Results, Script};
use crate::rules::{Game, GameKind, Position, Side};
use crate::text::{Text, spoken, t};
use std::mem::discriminant;

/// The last lines of a console that are shown, and the most signs in each.
const CONSOLE_LINES: usize = 26;
const CONSOLE_WIDTH: usize = 100;

#[derive(Clone, Debug, Default)]
pub struct Sheet {
    pub pupil: String,
    pub file: String,
    pub mark: String,
    /// What the mark is worth.
    pub notes: Vec<String>,
    /// What holds for the hand-in as a whole.
    pub warnings: Vec<String>,
    pub works: Vec<String>,
    pub next_fix: Option<Item>,
    pub other_fixes: Vec<Item>,
    /// What one of those hides.
    pub blocked: Vec<Item>,
    pub unclear: Vec<Item>,
    /// What costs nothing.
    pub remarks: Vec<Item>,
    pub computer: Option<Item>,
    pub extensions: Vec<String>,
    pub left_out: Vec<String>,
}

/// One finding.
#[derive(Clone, Debug, Default)]
pub struct Item {
    pub title: String,
    pub detail: String,
    pub hint: Option<String>,
    pub evidence: Evidence,
}

/// How to see a finding for oneself.
#[derive(Clone, Debug, Default)]
pub struct Evidence {
    /// The pupil's own line, after its number.
    pub line: Option<String>,
    /// What to type in Python's shell.
    pub call: Option<String>,
    /// What to answer then.
    pub keys: Option<String>,
    /// The end of the console, with the answers in it.
    pub console: Option<String>,
    /// The true game, and its last position as text.
    pub game: Option<(Game, String)>,
    /// The side of the pupil's computer in that game.
    pub computer: Option<Side>,
}

impl Text {
    /// The sheet of one of the class's hand-ins.
    pub fn sheet(&self, results: &Results, at: usize) -> Sheet {
        let hand_in = &results.class.hand_ins[at];
        let marked = &results.marked[at];
        let theirs = results.class.left_out_of(at);
        let mut sheet = Sheet {
            pupil: hand_in.pupil.clone(),
            mark: self.pupil_mark(marked.range()),
            notes: self.mark_notes(marked),
            warnings: self.notes(results, at).into_iter().map(|note| spoken([note])).collect(),
            left_out: theirs.map(|left_out| self.left_out(left_out)).collect(),
            ..Sheet::default()
        };
        let Some(main) = marked.main else { return sheet };
        let script = &results.class.scripts[main];
        let report = &results.reports[main];
        sheet.file = script.file_name().to_owned();
        self.add_findings(&mut sheet, marked, report, script);
        if let Some(computer) = marked.computer {
            let mut item = self.computer_item(results, computer);
            if computer != main {
                item.title += &format!(" ({})", results.class.scripts[computer].file_name());
            }
            sheet.computer = Some(item);
        }
        if let Some(verdict) = report.play.as_ref().and_then(|play| play.verdict(Check::Sizes)) {
            match verdict {
                Verdict::Passed(_) => {
                    sheet.extensions.push(self.criterion(Criterion::Play(Check::Sizes)))
                }
                _ => sheet.remarks.push(self.item(
                    Criterion::Play(Check::Sizes),
                    verdict,
                    report,
                    script,
                )),
            }
        }
        let others = hand_in.scripts.iter().filter(|&&other| other != main);
        sheet.extensions.extend(others.map(|&other| {
            let script = &results.class.scripts[other];
            let judgement = &results.reports[other].computer;
            let file = t!(self, "sheet-other-file", file = script.file_name());
            if judgement.rating() == Rating::Missing || marked.computer == Some(other) {
                return file;
            }
            spoken([
                file,
                self.computer_item(results, other).title,
                self.judgement(judgement, script, &results.setup),
            ])
        }));
        sheet
    }

    fn mark_notes(&self, marked: &Marked) -> Vec<String> {
        match marked.range() {
            None => vec![t!(self, "sheet-no-mark")],
            Some(range) if range.mark().is_some() => vec![t!(self, "sheet-proposal")],
            Some(_) => vec![t!(self, "sheet-range")],
        }
    }

    /// The name of all the functions, or of all the form, if this criterion is one and all are met.
    fn whole_group(&self, criterion: Criterion, marked: &Marked) -> Option<String> {
        let is_alike =
            |graded: &&Graded| discriminant(&graded.criterion) == discriminant(&criterion);
        let group: Vec<_> = marked.graded.iter().filter(is_alike).collect();
        match criterion {
            _ if group.len() < 3 || !group.iter().all(|graded| graded.verdict.is_passed()) => None,
            Criterion::Function(_) => Some(t!(self, "sheet-all-functions", count = group.len())),
            Criterion::Form(_) => Some(t!(self, "sheet-all-form")),
            _ => None,
        }
    }

    fn add_findings(&self, sheet: &mut Sheet, marked: &Marked, report: &Report, script: &Script) {
        let item = |graded: &Graded| self.item(graded.criterion, &graded.verdict, report, script);
        for graded in &marked.graded {
            match &graded.verdict {
                Verdict::Passed(_) => {
                    let title = self.whole_group(graded.criterion, marked);
                    let title = title.unwrap_or_else(|| self.criterion(graded.criterion));
                    if !sheet.works.contains(&title) {
                        sheet.works.push(title);
                    }
                    sheet.remarks.extend(graded.verdict.remark().map(|_| item(graded)));
                }
                Verdict::Blocked { .. } => add_once(&mut sheet.blocked, item(graded)),
                Verdict::Unclear(_) => add_once(&mut sheet.unclear, item(graded)),
                Verdict::Failed(_) | Verdict::Missing => {}
            }
        }
        for graded in marked.fixes() {
            let mut item = item(graded);
            if sheet.next_fix.is_none() {
                if graded.costs_nothing() {
                    item.title = t!(self, "sheet-costs-nothing", title = item.title);
                }
                sheet.next_fix = Some(item);
            } else if graded.costs_nothing() {
                add_once(&mut sheet.remarks, item);
            } else {
                add_once(&mut sheet.other_fixes, item);
            }
        }
    }

    fn item(
        &self,
        criterion: Criterion,
        verdict: &Verdict,
        report: &Report,
        script: &Script,
    ) -> Item {
        let function = match criterion {
            Criterion::Function(name) => Some(name),
            _ => None,
        };
        let hint = checks::hint(function, verdict, &report.outline, script);
        let definition =
            function.and_then(|name| report.outline.function(name)).map(|function| &function.at);
        let at = verdict.failure().and_then(|failure| failure.problem.at());
        let at = hint.as_ref().and_then(|hint| hint.at()).or(at).or(definition);
        let detail = match verdict {
            Verdict::Missing => t!(self, "sheet-unwritten"),
            _ => self.detail(verdict, script),
        };
        let has_draws = verdict
            .example()
            .transcript()
            .is_some_and(|transcript| !transcript.run.draws().is_empty());
        let detail = if has_draws && verdict.failure().is_some() {
            spoken([detail, t!(self, "sheet-drawn")])
        } else {
            detail
        };
        let evidence = match verdict.example() {
            Example::None => Evidence::default(),
            Example::Call(call) => Evidence {
                call: Some(call.written()),
                keys: self.keys(call.keys.iter().map(String::as_str)),
                ..Evidence::default()
            },
            Example::Transcript(transcript) => self.evidence_of(transcript),
        };
        Item {
            title: self.finding_title(criterion, verdict),
            detail,
            evidence: Evidence { line: at.and_then(|at| own_line(at, script)), ..evidence },
            hint: hint.map(|hint| self.slip_hint(&hint)),
        }
    }

    /// The computer player of one of the class's scripts.
    pub fn computer_item(&self, results: &Results, script: usize) -> Item {
        let judgement: &Judgement = &results.reports[script].computer;
        let script = &results.class.scripts[script];
        let mut evidence = judgement
            .transcript
            .as_ref()
            .map(|transcript| self.evidence_of(transcript))
            .unwrap_or_default();
        if let Some((game, side)) = judgement.game.as_ref().filter(|(game, _)| game.steps() > 0) {
            let shown = match judgement.finding {
                Finding::Slip { position, .. } => position,
                _ => game.position(),
            };
            evidence.game = Some((game.clone(), drawing(&shown)));
            evidence.computer = Some(*side);
        }
        let rating = judgement.rating();
        let mut detail = self.judgement(judgement, script, &results.setup);
        if rating == Rating::Missing
            && let Some((words, code)) = detail.clone().split_once('\n')
        {
            detail = words.to_owned();
            evidence.line = Some(code.to_owned());
        }
        let title =
            t!(self, "labelled", label = t!(self, "class-computer"), value = self.rating(rating));
        Item { title, detail, hint: None, evidence }
    }

    /// The caption of the true position. On a grid, the program's first mark may not be our X.
    pub fn board_caption(&self, evidence: &Evidence) -> String {
        match evidence.game.as_ref().map(|(game, _)| game.start().kind()) {
            Some(GameKind::Grid) => t!(self, "evidence-grid"),
            _ => t!(self, "evidence-board"),
        }
    }

    fn keys<'a>(&self, keys: impl IntoIterator<Item = &'a str>) -> Option<String> {
        let keys: Vec<_> = keys
            .into_iter()
            .map(|key| if key.is_empty() { t!(self, "key-enter") } else { key.to_owned() })
            .collect();
        (!keys.is_empty()).then(|| keys.join("  ·  "))
    }

    fn evidence_of(&self, transcript: &Transcript) -> Evidence {
        let call = match &transcript.entry {
            Entry::Whole(None) => None,
            Entry::Whole(Some(function)) | Entry::Function(function, _) => {
                Some(format!("{function}()"))
            }
        };
        Evidence {
            call,
            keys: self.keys(transcript.typed()),
            console: Some(console(transcript)).filter(|console| !console.is_empty()),
            game: transcript.game.as_ref().map(|game| (game.clone(), drawing(&game.position()))),
            ..Evidence::default()
        }
    }
}

/// One cause is told once.
fn add_once(list: &mut Vec<Item>, item: Item) {
    match list.iter_mut().find(|earlier| earlier.detail == item.detail && item.hint.is_none()) {
        Some(earlier) => earlier.title += &format!(" · {}", item.title),
        None => list.push(item),
    }
}

fn own_line(at: &SourceLine, script: &Script) -> Option<String> {
    let code = script.line(&at.file, at.line)?.trim();
    Some(format!("{}  {}", at.shown(), cut(&words::plain(code))))
}

fn cut(line: &str) -> String {
    match line.char_indices().nth(CONSOLE_WIDTH) {
        Some((end, _)) => format!("{}…", &line[..end]),
        None => line.to_owned(),
    }
}

/// The end of the console, as it looked.
fn console(transcript: &Transcript) -> String {
    let run = &transcript.run;
    let mut text = String::new();
    for (at, screen) in run.screens.iter().enumerate() {
        text += &screen.text;
        if let Some(key) = run.keys.get(at) {
            text += key;
            text.push('\n');
        }
    }
    if let Some(error) = run.accident().and_then(|accident| accident.error()) {
        text += error;
    }
    let mut lines: Vec<_> = words::plain(&text)
        .lines()
        .map(|line| cut(&line.trim_end().replace('\t', "    ")))
        .collect();
    lines.dedup_by(|line, above| line.is_empty() && above.is_empty());
    if lines.len() > CONSOLE_LINES {
        lines.splice(..lines.len() - CONSOLE_LINES, ["…".to_owned()]);
    }
    lines.join("\n").trim_matches('\n').to_owned()
}

/// A position in a fixed-width face.
fn drawing(position: &Position) -> String {
    let grid = match position {
        Position::Sticks(heap) => {
            return format!("{} ({})", "|".repeat(heap.left().into()), heap.left())
                .trim()
                .to_owned();
        }
        Position::Grid(grid) => grid,
    };
    let mut text = " ".to_owned();
    for column in 0..grid.variant().size() {
        text += &format!(" {column}");
    }
    for cell in grid.variant().cells() {
        if cell.column() == 0 {
            text += &format!("\n{}", cell.row_letter());
        }
        text += &format!(" {}", grid.mark(cell).map_or("·", Side::letter));
    }
    text
}
