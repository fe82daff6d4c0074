//! Proves that a Python will do, before any pupil's code runs in it.

use super::process::Process;
use super::scratch::Scratch;
use super::{Breach, Halt, NoStart, Python, Stall, Tried};
use crate::engine::Budget;
use serde::Deserialize;
use serde_json::json;
use std::net::TcpListener;

#[derive(Deserialize)]
struct Findings {
    reads: bool,
    writes: bool,
    connects: bool,
    writes_inside: bool,
}

/// Starts the harness as for a pupil's file. If it is to be confined, it then tries to get out.
/// Fails if it doesn't start, or gets out.
pub fn run(python: &Python, budget: &Budget) -> Tried<()> {
    let harness = Process::start(python, None, 0, budget)?;
    if python.is_confined {
        try_ways_out(harness, python, budget).map_err(|halt| python.explain(halt))?;
    }
    Ok(())
}

fn try_ways_out(mut harness: Process, python: &Python, budget: &Budget) -> Tried<()> {
    let outside = Scratch::holding(None).map_err(Halt::no_scratch)?;
    let file = outside.path().join("outside");
    std::fs::write(&file, "outside").map_err(Halt::no_scratch)?;
    let no_listener = |error: std::io::Error| {
        let cause = Stall::Words(error.to_string());
        Halt::NoStart(NoStart { python: python.interpreter.executable.clone(), cause })
    };
    // Windows blocks a socket's traffic, and not its making, so there the probe needs a listener.
    let listener = cfg!(windows).then(|| TcpListener::bind("127.0.0.1:0"));
    let listener = listener.transpose().map_err(no_listener)?;
    let address = listener.as_ref().map(TcpListener::local_addr);
    let port = address.transpose().map_err(no_listener)?.map(|address| address.port());

    harness.send(&json!({"do": "probe", "file": file.to_string_lossy(), "port": port}));
    let breach = match harness.receive_own(budget)? {
        Findings { reads: true, .. } => Breach::Reads,
        Findings { writes: true, .. } => Breach::Writes,
        Findings { connects: true, .. } => Breach::Connects,
        Findings { writes_inside: true, .. } => return Ok(()),
        Findings { .. } => {
            Scratch::ensure_room().map_err(Halt::no_scratch)?;
            Breach::NoWriting
        }
    };
    Err(Halt::unconfined(breach))
}

#[cfg(test)]
mod tests {
    use super::super::{Confinement, Terms};
    use super::*;

    #[test]
    fn the_probe_notices_that_nothing_confines_it() {
        let budget = Budget::unlimited();
        let Ok(python) = Terms { python: None, confinement: Confinement::Waived }.prepare(&budget)
        else {
            return assert!(std::env::var_os("NEED_PYTHON").is_none(), "there is no Python");
        };
        let harness = Process::start(&python, None, 0, &budget).unwrap();
        assert_eq!(try_ways_out(harness, &python, &budget), Err(Halt::unconfined(Breach::Reads)));
    }
}
