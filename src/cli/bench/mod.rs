//! Measures the figures in `docs/engine.md`. The rows are in English, as that page is.

mod coach;
mod ground;
mod learners;
mod levels;
mod wins;

use super::arguments::{Bench, Figure, Limits};
use super::matches::Match;
use super::report::value_code;
use super::subject::after_moves;
use super::{Failure, USUAL_TIME, say};
use crate::chance;
use crate::engine::{Budget, Cancel, Engine, Level, Value};
use crate::rules::{Position, Side, Variant};
use crate::text::{Text, t};
use std::path::Path;
use std::time::{Duration, Instant};

const TENTH: Duration = Duration::from_millis(100);

/// Measures what was asked for.
/// Fails if the file of positions can't be read, or a player gives no legal move.
pub fn run(options: &Bench, text: &Text) -> Result<(), Failure> {
    let usual = [Figure::Boards, Figure::Threads, Figure::Cancel, Figure::Levels];
    let nothing_asked = options.figures.is_empty() && options.positions.is_none();
    for figure in if nothing_asked { &usual[..] } else { &options.figures } {
        match figure {
            Figure::Boards => boards(),
            Figure::Threads => threads(),
            Figure::Cancel => cancel(),
            Figure::Levels => levels::run(text)?,
            Figure::Ground => ground::run(),
            Figure::Wins => wins::run(),
            Figure::Reviews => coach::reviews(),
            Figure::Puzzles => coach::puzzles(),
            Figure::Expert => expert(text)?,
        }
    }
    options.positions.as_deref().map_or(Ok(()), |path| positions(path, text))
}

fn grid(size: u8, align: u8) -> Position {
    Variant::new(size, align).expect("a legal variant").into()
}

fn name(variant: Variant) -> String {
    format!("{0}x{0} K{1}", variant.size(), variant.align())
}

/// Every variant but 8×8 and 9×9 with five in a row.
fn provable() -> impl Iterator<Item = Variant> {
    Variant::all().filter(|variant| variant.align() != 5 || variant.size() < 8)
}

/// The value, the nodes and the seconds of a proof from nothing.
fn prove(position: &Position, threads: u16) -> (&'static str, u64, f64) {
    let (start, engine) =
        (Instant::now(), Limits { threads: Some(threads), ..Limits::default() }.engine());
    let value = engine
        .solve(position, &Budget::unlimited())
        .map_or("over", |analysis| value_code(analysis.value));
    (value, engine.nodes(), start.elapsed().as_secs_f64())
}

fn boards() {
    for variant in provable() {
        let (value, nodes, seconds) = prove(&variant.into(), 1);
        say(&format!("{}, one thread: {value:4} {nodes:8} nodes {seconds:8.4} s", name(variant)));
    }
}

fn threads() {
    let text = Text::new(crate::text::Language::ENGLISH);
    for (start, moves) in [(grid(7, 5), ""), (grid(8, 5), "A0 D3 E4 D4")] {
        let Ok(position) = after_moves(start, moves, &text) else { continue };
        let [(value, _, one), (_, _, two)] = [1, 2].map(|threads| prove(&position, threads));
        say(&format!(
            "[{moves}] {value}: {one:.2} s on one thread, {two:.2} s on two: {:.2} x",
            one / two
        ));
    }
}

fn cancel() {
    let stop_after = |delay: u64| {
        let (engine, cancel) = (Engine::new(), Cancel::default());
        let budget = Budget::unlimited().cancelled_by(&cancel);
        std::thread::scope(|scope| {
            let search = scope.spawn(|| engine.analyse(&grid(8 + (delay % 2) as u8, 5), &budget));
            std::thread::sleep(Duration::from_millis(delay));
            let start = Instant::now();
            cancel.cancel();
            _ = search.join();
            start.elapsed()
        })
    };
    let worst = (0..20).map(|trial| stop_after(trial * 37)).max().unwrap_or_default();
    say(&format!("slowest of 20 stops: {:.1} ms", worst.as_secs_f64() * 1e3));
}

fn expert(text: &Text) -> Result<(), Failure> {
    let mut chance = chance::seeded(1);
    for variant in Variant::all() {
        let mut row = name(variant);
        for (opponent, side) in
            [("expert", Side::First), ("hard", Side::First), ("hard", Side::Second)]
        {
            let limits = Limits { threads: Some(1), memory_mib: Some(64), ..Limits::default() };
            let outcome = Match {
                players: ["expert", opponent],
                limits,
                conventions: Default::default(),
                text,
            }
            .play(variant.into(), side, &mut chance)?;
            row += &format!(" | as {} against {opponent}: {outcome:?}", side.letter());
        }
        say(&row);
    }
    Ok(())
}

fn positions(path: &Path, text: &Text) -> Result<(), Failure> {
    let unreadable = |cause: String| {
        t!(text, "unreadable-file", path = path.display().to_string(), cause = cause)
    };
    let file = std::fs::read_to_string(path).map_err(|error| unreadable(error.to_string()))?;
    let [mut count, mut wrong, mut complete, mut kept] = [0; 4];
    for (line, number) in
        file.lines().zip(1..).filter(|(line, _)| !line.starts_with('#') && !line.is_empty())
    {
        let (position, known) = read_position(line, text)
            .ok_or_else(|| unreadable(t!(text, "cli-bad-line", number = number)))?;
        let Some(analysis) =
            Engine::new().analyse(&position, &Budget::unlimited().time(USUAL_TIME))
        else {
            continue;
        };
        let score = |value: Value| value.score() as i8;
        wrong += analysis
            .moves
            .iter()
            .zip(&known)
            .filter(|(entry, known)| entry.value.is_proven() && score(entry.value) != **known)
            .count();
        let chosen = Engine::new().choose(
            &position,
            Level::Expert,
            number,
            &Budget::unlimited().time(TENTH),
        );
        let index = position.moves().into_iter().position(|played| Some(played) == chosen);
        kept += usize::from(index.map(|index| &known[index]) == known.iter().max());
        complete += usize::from(analysis.is_complete());
        count += 1;
    }
    say(&format!(
        "{count} positions: {wrong} wrong proofs, {complete} fully proven in 1 s, value kept in {kept} at 100 ms"
    ));
    Ok(())
}

/// A position, and the result of each of its moves: 1, 0 or -1.
fn read_position(line: &str, text: &Text) -> Option<(Position, Vec<i8>)> {
    let [size, align, moves, letters] = line.split('\t').collect::<Vec<_>>()[..] else {
        return None;
    };
    let position = after_moves(
        Variant::new(size.parse().ok()?, align.parse().ok()?).ok()?.into(),
        moves,
        text,
    )
    .ok()?;
    let known: Vec<i8> =
        letters.chars().filter_map(|letter| Some("LDW".find(letter)? as i8 - 1)).collect();
    (known.len() == position.moves().len()).then_some((position, known))
}
