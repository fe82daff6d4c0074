//! The JSON of `check`. `docs/programs.md` promises its fields.

use super::{game_code, skipped};
use crate::notation::code;
use crate::pupils::checks::Rating;
use crate::pupils::hand_ins::HandIn;
use crate::pupils::python::{Accident, SourceLine};
use crate::pupils::roll::{Mark, Roll, Row};
use crate::pupils::verdict::{Premise, Transcript, Verdict};
use crate::pupils::{Class, Results, Script};
use crate::text::Text;
use serde::Serialize;

#[derive(Serialize)]
struct ClassJson<'a> {
    programs: Vec<ProgramJson<'a>>,
    pupils: Vec<PupilJson<'a>>,
    left_out: Vec<LeftOutJson<'a>>,
    same: Vec<Vec<&'a str>>,
    games: Vec<GameJson<'a>>,
}

#[derive(Serialize)]
struct ProgramJson<'a> {
    file: &'a str,
    functions: Vec<CheckJson<'a>>,
    form: Vec<CheckJson<'a>>,
    play: Option<PlayJson<'a>>,
    skipped: Vec<SkippedJson>,
    computer: ComputerJson<'a>,
    points: f64,
}

#[derive(Serialize)]
struct PlayJson<'a> {
    checks: Vec<CheckJson<'a>>,
}

#[derive(Serialize)]
struct CheckJson<'a> {
    name: &'a str,
    result: &'static str,
    detail: String,
    #[serde(flatten)]
    doubt: Option<DoubtJson<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    typed: Option<Vec<&'a str>>,
    #[serde(flatten)]
    run: Option<RunJson>,
}

/// Only an unclear check has this field.
#[derive(Serialize)]
struct DoubtJson<'a> {
    rests_on: Option<&'a str>,
}

/// Only a check that has a run to show has this field.
#[derive(Serialize)]
struct RunJson {
    game: Option<String>,
}

#[derive(Serialize)]
struct SkippedJson {
    line: u32,
    cell: Option<u32>,
    detail: String,
}

#[derive(Serialize)]
struct ComputerJson<'a> {
    verdict: Rating,
    game: Option<String>,
    detail: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    typed: Option<Vec<&'a str>>,
}

#[derive(Serialize)]
struct PupilJson<'a> {
    name: &'a str,
    files: Vec<&'a str>,
    main: Option<&'a str>,
    mark: Option<f64>,
    range: Option<[f64; 2]>,
    to_look_at: bool,
    notes: Vec<String>,
}

#[derive(Serialize)]
struct LeftOutJson<'a> {
    file: &'a str,
    detail: String,
}

#[derive(Serialize)]
struct GameJson<'a> {
    first: &'a str,
    second: &'a str,
    game: String,
}

/// `rows` has the row of each of the hand-ins that were given.
pub fn write(results: &Results, roll: &Roll, rows: &[&Row], text: &Text) -> String {
    let class = &results.class;
    let given = || class.hand_ins.iter().zip(rows);
    let names = |group: &Vec<&Row>| -> Vec<_> {
        let members = given().filter(|(_, row)| group.contains(row));
        members.map(|(hand_in, _)| hand_in.pupil.as_str()).collect()
    };
    let left_out = class
        .left_out
        .iter()
        .map(|each| LeftOutJson { file: &each.file, detail: text.why_left_out(each.why) });
    let games = results.fixtures.iter().map(|fixture| {
        let [first, second] = fixture.scripts.map(|script| class.scripts[script].name());
        GameJson { first, second, game: code::write(&fixture.game) }
    });
    let json = ClassJson {
        programs: (0..class.scripts.len()).map(|at| program(results, at, text)).collect(),
        pupils: given().map(|(hand_in, row)| pupil(class, hand_in, roll, row, text)).collect(),
        left_out: left_out.collect(),
        same: roll.twins().iter().map(names).filter(|names| names.len() > 1).collect(),
        games: games.collect(),
    };
    serde_json::to_string_pretty(&json).expect("every key is text")
}

fn pupil<'a>(
    class: &'a Class,
    hand_in: &'a HandIn,
    roll: &Roll,
    row: &Row,
    text: &Text,
) -> PupilJson<'a> {
    let points = |half_points| Mark::of_half_points(half_points).points();
    let scripts = || hand_in.scripts.iter().map(|&script| &class.scripts[script]);
    let main = row.file().and_then(|file| scripts().find(|script| script.path() == file.path));
    PupilJson {
        name: &hand_in.pupil,
        files: scripts().map(Script::name).collect(),
        main: main.map(Script::name),
        mark: roll.mark(row).map(Mark::points),
        range: roll.range(row).map(|range| [range.low, range.high].map(points)),
        to_look_at: roll.need(row).is_some(),
        notes: text.row_notes(roll, row),
    }
}

fn program<'a>(results: &'a Results, at: usize, text: &Text) -> ProgramJson<'a> {
    let script = &results.class.scripts[at];
    let report = &results.reports[at];
    let check = |name, verdict| check(name, verdict, script, text);
    // A check of play always has its keys, even if there are none.
    let with_keys = |mut check: CheckJson<'a>| {
        check.typed.get_or_insert_default();
        check
    };
    let play = report.play.as_ref().map(|play| {
        let checks = play.checks.iter().map(|(name, verdict)| check(name.code(), verdict));
        PlayJson { checks: checks.map(with_keys).collect() }
    });
    let statement = |(at, accident): (&SourceLine, &Accident)| SkippedJson {
        line: at.shown(),
        cell: at.cell.map(|cell| cell.number),
        detail: text.skipped(accident, at, script),
    };
    ProgramJson {
        file: script.name(),
        functions: report.functions.iter().map(|(name, verdict)| check(name, verdict)).collect(),
        form: report.form.iter().map(|(form, verdict)| check(form.code(), verdict)).collect(),
        play,
        skipped: skipped(report).map(statement).collect(),
        computer: ComputerJson {
            verdict: report.computer.rating(),
            game: game_code(&report.computer),
            detail: text.judgement(&report.computer, script, &results.setup),
            typed: report.computer.transcript.as_ref().map(Transcript::typed),
        },
        points: results.half_points[at] as f64 / 2.0,
    }
}

fn check<'a>(name: &'a str, verdict: &'a Verdict, script: &Script, text: &Text) -> CheckJson<'a> {
    let is_unclear = matches!(verdict, Verdict::Blocked { .. } | Verdict::Unclear(_));
    let transcript = verdict.example().transcript();
    CheckJson {
        name,
        result: verdict.code(),
        detail: text.detail(verdict, script),
        doubt: is_unclear.then(|| DoubtJson { rests_on: verdict.premise().map(Premise::code) }),
        typed: transcript.map(Transcript::typed),
        run: transcript.map(|run| RunJson { game: run.game.as_ref().map(code::write) }),
    }
}
