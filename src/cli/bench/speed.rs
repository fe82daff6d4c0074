//! How fast a proof is found, and a search stopped.

use super::{grid, name};
use crate::cli::arguments::Limits;
use crate::cli::report::value_code;
use crate::cli::say;
use crate::cli::subject::after_moves;
use crate::engine::{Budget, Cancel, Engine, known};
use crate::rules::Position;
use crate::text::Text;
use std::time::{Duration, Instant};

/// The value, the nodes and the seconds of a proof from nothing.
fn prove(position: &Position, threads: u16) -> (&'static str, u64, f64) {
    let start = Instant::now();
    let engine = Limits { threads: Some(threads), ..Limits::default() }.engine();
    let value = engine
        .solve(position, &Budget::unlimited())
        .map_or("over", |analysis| value_code(analysis.value));
    (value, engine.nodes(), start.elapsed().as_secs_f64())
}

/// Proves each quick empty grid from nothing.
pub fn boards() {
    for variant in known::quick_grids() {
        let (value, nodes, seconds) = prove(&variant.into(), 1);
        say(&format!("{}, one thread: {value:4} {nodes:8} nodes {seconds:8.4} s", name(variant)));
    }
}

/// Times two proofs on one thread and on two.
pub fn threads() {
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

/// Times how long a search takes to stop.
pub fn cancel() {
    let stop_after = |delay: u64| {
        let engine = Engine::new();
        let cancel = Cancel::default();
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
