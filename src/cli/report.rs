//! An analysis as JSON, or as lines to read.

use crate::engine::{Analysis, MoveValue, Value};
use crate::rules::{Game, Outcome, Position, Side};
use crate::text::{Text, t};
use serde::Serialize;

#[derive(Serialize)]
struct Report {
    status: &'static str,
    to_move: Option<&'static str>,
    winner: Option<&'static str>,
    value: Option<&'static str>,
    best: Option<String>,
    moves: Vec<MoveJson>,
}

#[derive(Serialize)]
struct MoveJson {
    #[serde(rename = "move")]
    played: String,
    value: &'static str,
    plies: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    estimate: Option<f64>,
    /// For an unknown value, the result that is proven not to be it.
    #[serde(skip_serializing_if = "Option::is_none")]
    not: Option<&'static str>,
}

fn side_code(side: Side) -> &'static str {
    match side {
        Side::First => "first",
        Side::Second => "second",
    }
}

/// The word for a value in JSON and in the benchmark.
pub fn value_code(value: Value) -> &'static str {
    match value {
        Value::Win { .. } => "win",
        Value::Draw => "draw",
        Value::Loss { .. } => "loss",
        Value::Unknown { .. } => "unknown",
    }
}

fn entry(entry: &MoveValue) -> MoveJson {
    let unknown = !entry.value.is_proven();
    MoveJson {
        played: entry.played.to_string(),
        value: value_code(entry.value),
        plies: entry.value.plies(),
        estimate: unknown.then(|| (f64::from(entry.value.score()) * 100.0).round() / 100.0 + 0.0),
        not: entry
            .cannot_win
            .then_some("win")
            .or(entry.cannot_lose.then_some("loss"))
            .filter(|_| unknown),
    }
}

/// The JSON answer. A finished game has no analysis.
pub fn json(game: &Game, analysis: Option<&Analysis>) -> String {
    let (status, winner) = match game.outcome() {
        None => ("playing", None),
        Some(Outcome::Won(side)) => ("won", Some(side_code(side))),
        Some(Outcome::Draw) => ("drawn", None),
    };
    let report = Report {
        status,
        to_move: analysis.map(|_| side_code(game.position().turn())),
        winner,
        value: analysis.map(|analysis| value_code(analysis.value)),
        best: analysis.map(|analysis| analysis.best.to_string()),
        moves: analysis.iter().flat_map(|analysis| &analysis.moves).map(entry).collect(),
    };
    serde_json::to_string_pretty(&report).expect("plain data")
}

/// The answer for a person: the verdict, then the moves from the best. With `value_only`, moves have
/// no estimate, so those half proven are listed together.
pub fn plain(game: &Game, analysis: Option<&Analysis>, value_only: bool, text: &Text) -> String {
    let position = &game.position();
    let name = |side: Side| match position {
        Position::Grid(_) => side.letter().to_owned(),
        Position::Sticks(_) => t!(text, "player", number = side as u8 + 1),
    };
    let Some(analysis) = analysis else {
        return match game.outcome() {
            Some(Outcome::Won(side)) => t!(text, "wins", name = name(side)),
            _ => t!(text, "draw"),
        };
    };
    let value = text.value(analysis.value, position);
    let verdict = t!(
        text,
        "cli-verdict",
        name = name(position.turn()),
        value = value,
        best = analysis.best.to_string()
    );
    let mut moves = analysis.moves.clone();
    moves.sort_by(|a, b| b.value.compare(a.value));
    let (half_proven, moves): (Vec<_>, Vec<_>) =
        moves.into_iter().partition(|entry| value_only && !entry.value.is_proven());
    let lines = moves.iter().map(|entry| {
        format!("{:>4}  {}", entry.played.to_string(), text.value(entry.value, position))
    });
    let groups = [(t!(text, "cli-no-loss"), true), (t!(text, "cli-no-win"), false)];
    let groups = groups.into_iter().filter_map(|(label, is_safe)| {
        let own = half_proven.iter().filter(|entry| entry.cannot_lose == is_safe);
        let names: Vec<_> = own.map(|entry| entry.played.to_string()).collect();
        (!names.is_empty()).then(|| t!(text, "labelled", label = label, value = names.join(" ")))
    });
    [verdict].into_iter().chain(lines).chain(groups).collect::<Vec<_>>().join("\n")
}
