//! What the checks have found, in the words that a class keeps.

use crate::notation::code;
use crate::pupils::assignment::Criterion;
use crate::pupils::checks::{self, Finding as Reason, Judgement, Rating};
use crate::pupils::hand_ins::Class;
use crate::pupils::marks::{Graded, Marked, twins};
use crate::pupils::play::observe::words;
use crate::pupils::python::{EntryPoint, Run, SourceLine};
use crate::pupils::roll::{
    Assessment, Exhibit, Extras, File, Replay, Showing, Translated, Worded, Work,
};
use crate::pupils::verdict::{Example, Transcript, Verdict};
use crate::pupils::{Report, Results, Script};
use crate::rules::{Game, GameKind, Position, Side};
use crate::text::{Language, Text, spoken, t};

/// The last lines of a console that a sheet shows, and the most signs in each.
const CONSOLE_LINES: usize = 26;
const CONSOLE_WIDTH: usize = 100;

/// Words a class's hand-ins in every language.
pub struct Reporter(Vec<Text>);

impl Reporter {
    pub fn new() -> Self {
        Self(Language::ALL.iter().copied().map(Text::new).collect())
    }

    fn each<T>(&self, say: impl Fn(&Text) -> T) -> Translated<T> {
        Translated(self.0.iter().map(|text| (text.language().code.to_owned(), say(text))).collect())
    }

    /// Each hand-in, as it is before the checks.
    pub fn listed(&self, class: &Class) -> Vec<Work> {
        let work = |at| Work {
            left_out: self
                .each(|text| class.left_out_of(at).map(|file| text.left_out(file)).collect()),
            why_empty: self.each(|text| text.why_empty(class, at)),
            ..Work::of(class, at)
        };
        (0..class.hand_ins.len()).map(work).collect()
    }

    /// Each hand-in, with its findings.
    pub fn checked(&self, results: &Results) -> Vec<Work> {
        let mut works = self.listed(&results.class);
        for (at, work) in works.iter_mut().enumerate() {
            let scripts = &results.class.hand_ins[at].scripts;
            let proposed = &results.marked[at];
            work.is_checked = true;
            work.main = scripts.iter().position(|&each| Some(each) == proposed.main).unwrap_or(0);
            work.computer = proposed.computer.map(|each| results.reports[each].computer.rating());
            for (file, &script) in work.files.iter_mut().zip(scripts) {
                self.add_findings(file, results, at, script);
            }
        }
        works
    }

    fn add_findings(&self, file: &mut File, results: &Results, at: usize, script: usize) {
        let Results { class, reports, setup, .. } = results;
        let marked = Marked::of_script(class, at, script, reports, setup.start.kind());
        let finding = |graded: &Graded| {
            let is_worded = !graded.verdict.is_passed() || graded.verdict.remark().is_some();
            let item = |text: &Text| text.graded_item(results, graded, script);
            Assessment {
                criterion: graded.criterion.code(),
                outcome: Showing::of(&graded.verdict),
                weighs: graded.weighs,
                is_charged_in_play: graded.is_charged_in_play,
                item: if is_worded { self.each(item) } else { Translated::default() },
            }
        };
        file.findings = marked.by_urgency(setup.start.kind()).into_iter().map(finding).collect();
        file.flag = marked.flag();
        file.shape = twins::shape(&reports[script].outline);
        file.extras = self.each(|text| text.extras(results, at, &marked, script));
        file.entry = match reports[script].play.as_ref().map(|play| &play.entry) {
            Some(EntryPoint::Whole(function)) => function.clone(),
            _ => None,
        };
    }
}

impl Text {
    fn extras(&self, results: &Results, at: usize, marked: &Marked, main: usize) -> Extras {
        let class = &results.class;
        let other_file = |&other: &usize| {
            let script = &class.scripts[other];
            let judgement = &results.reports[other].computer;
            let file = t!(self, "sheet-other-file", file = script.file_name());
            if judgement.rating() == Rating::Missing || marked.computer == Some(other) {
                return file;
            }
            let rating = self.computer_item(results, other, other).title;
            spoken([file, rating, self.judgement(judgement, script, &results.setup)])
        };
        let others = class.hand_ins[at].scripts.iter().filter(|&&other| other != main);
        Extras {
            notes: self.notes(class, marked),
            computer: Some(self.computer_item(results, marked.computer.unwrap_or(main), main)),
            other_files: others.map(other_file).collect(),
        }
    }

    fn graded_item(&self, results: &Results, graded: &Graded, main: usize) -> Worded {
        if graded.criterion == Criterion::Computer {
            return self.computer_item(results, graded.script, main);
        }
        let script = &results.class.scripts[graded.script];
        let report = &results.reports[graded.script];
        let mut item = self.item(graded.criterion, &graded.verdict, report, script);
        if let Some(replay) = &mut item.evidence.replay {
            replay.path = Some(script.path().to_owned());
        }
        item
    }

    fn item(
        &self,
        criterion: Criterion,
        verdict: &Verdict,
        report: &Report,
        script: &Script,
    ) -> Worded {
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
        // Who starts matters only once a move has been made.
        let is_by_chance = |transcript: &Transcript| {
            !transcript.run.draws().is_empty() && transcript.game.as_ref().is_none_or(has_moves)
        };
        let has_draws = verdict.example().transcript().is_some_and(is_by_chance);
        let detail = if has_draws && verdict.failure().is_some() {
            spoken([detail, t!(self, "sheet-drawn")])
        } else {
            detail
        };
        let evidence = match verdict.example() {
            Example::None => Exhibit::default(),
            Example::Call(call) => Exhibit {
                call: Some(call.written()),
                keys: self.keys(call.keys.iter().map(String::as_str)),
                replay: Some(Replay::of_call(call)),
                ..Exhibit::default()
            },
            Example::Transcript(transcript) => self.evidence_of(transcript),
        };
        Worded {
            title: self.finding_title(criterion, verdict.is_fault()),
            detail,
            evidence: Exhibit {
                place: at.map(|at| (at.file.clone(), at.line)),
                line: at.and_then(|at| own_line(at, script)),
                game: evidence.game.filter(|_| verdict.is_fault()),
                ..evidence
            },
            hint: hint.map(|hint| self.slip_hint(&hint)),
        }
    }

    /// The computer player of one of the class's scripts, on the sheet of `main`.
    fn computer_item(&self, results: &Results, at: usize, main: usize) -> Worded {
        let judgement: &Judgement = &results.reports[at].computer;
        let script = &results.class.scripts[at];
        let transcript = judgement.transcript.as_ref();
        let mut evidence = transcript.map(|each| self.evidence_of(each)).unwrap_or_default();
        if let Some(replay) = &mut evidence.replay {
            replay.path = Some(script.path().to_owned());
        }
        if let Some((game, side)) = judgement.game.as_ref().filter(|(game, _)| has_moves(game)) {
            let shown = match judgement.finding {
                Reason::Slip { position, .. } => position,
                _ => game.position(),
            };
            evidence.game = Some(code::write(game));
            evidence.board = Some(self.board(&shown));
            evidence.has_computer_first = Some(*side == Side::First);
        }
        let rating = judgement.rating();
        let mut detail = self.judgement(judgement, script, &results.setup);
        if rating == Rating::Missing
            && let Some((words, code)) = detail.clone().split_once('\n')
        {
            detail = words.to_owned();
            evidence.line = Some(code.to_owned());
        }
        let mut title =
            t!(self, "labelled", label = t!(self, "class-computer"), value = self.rating(rating));
        if at != main {
            title += &format!(" ({})", script.file_name());
        }
        Worded { title, detail, hint: None, evidence }
    }

    /// The true position, and its caption. On a grid, the program's first mark may not be our X.
    fn board(&self, position: &Position) -> (String, String) {
        let caption = match position.kind() {
            GameKind::Grid => t!(self, "evidence-grid"),
            GameKind::Sticks => t!(self, "evidence-board"),
        };
        (caption, drawing(position))
    }

    fn keys<'a>(&self, keys: impl IntoIterator<Item = &'a str>) -> Option<String> {
        let keys: Vec<_> = keys
            .into_iter()
            .map(|key| if key.is_empty() { t!(self, "key-enter") } else { key.to_owned() })
            .collect();
        (!keys.is_empty()).then(|| keys.join("  ·  "))
    }

    fn evidence_of(&self, transcript: &Transcript) -> Exhibit {
        let replay = Replay::new(&transcript.entry, &transcript.dice, &transcript.run.keys);
        let game = transcript.game.as_ref().filter(|game| has_moves(game));
        let console = console(&transcript.run, CONSOLE_LINES);
        Exhibit {
            call: replay.function.as_ref().map(|function| format!("{function}()")),
            keys: self.keys(transcript.typed()),
            console: Some(console).filter(|console| !console.is_empty()),
            game: game.map(code::write),
            board: game.map(|game| self.board(&game.position())),
            replay: Some(replay),
            ..Exhibit::default()
        }
    }
}

fn has_moves(game: &Game) -> bool {
    game.steps() > 0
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
pub fn console(run: &Run, most_lines: usize) -> String {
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
    if lines.len() > most_lines {
        lines.splice(..lines.len() - most_lines, ["…".to_owned()]);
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
