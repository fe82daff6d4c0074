//! The console program: arguments in, text out.

mod arguments;
mod bench;
mod book;
mod check;
mod gomocup;
mod matches;
mod openings;
mod progress;
mod proofs;
mod report;
mod sequential;
mod subject;

use crate::chance;
use crate::text::{Text, t};
use crate::usage::{self, Usage};
use arguments::{Arguments, Query, Verb};
use std::io::{ErrorKind, Write};
use std::path::Path;
use std::process::ExitCode;
use std::sync::OnceLock;
use std::time::Duration;

/// What `analyse` and `move` may spend when no budget is given.
const USUAL_TIME: Duration = Duration::from_secs(1);

/// Why some of the output could not be written. The program then fails, once it has done its work.
static UNWRITTEN: OnceLock<ErrorKind> = OnceLock::new();

/// Something to tell the user, already in their language, before exiting with 2.
pub struct Failure(String);

impl From<String> for Failure {
    fn from(sentence: String) -> Self {
        Self(sentence)
    }
}

/// Runs the command that the arguments give.
pub fn run_console() -> ExitCode {
    crate::pupils::python::become_python_if_asked();
    crate::logging::to_console();
    let text = Text::new(usage::language());
    let result = match usage::parse() {
        Ok(arguments) => run(arguments, &text),
        Err(Usage { text, is_error: true }) => Err(Failure(text)),
        Err(Usage { text, .. }) => {
            say(&text);
            Ok(ExitCode::SUCCESS)
        }
    };
    let result = match UNWRITTEN.get() {
        Some(&kind) => Err(Failure(t!(text, "cli-unwritten", cause = text.system_error(kind)))),
        None => result,
    };
    result.unwrap_or_else(|Failure(message)| {
        warn(&message);
        ExitCode::from(2)
    })
}

fn run(arguments: Arguments, text: &Text) -> Result<ExitCode, Failure> {
    match arguments.command {
        _ if arguments.licences => say(crate::notices::NOTICES.trim_end()),
        None => gomocup::serve(std::io::stdin().lock(), &arguments.protocol),
        Some(Verb::Analyse(question)) => answer(&question, false, None, text)?,
        Some(Verb::Solve { question, proof }) => answer(&question, true, proof.as_deref(), text)?,
        Some(Verb::Verify { file }) => {
            return Ok(ExitCode::from(u8::from(!proofs::verify(&file, text)?)));
        }
        Some(Verb::Book(task)) => return Ok(ExitCode::from(u8::from(!book::run(&task, text)?))),
        Some(Verb::Move { subject, level, seed, limits }) => {
            let game = subject.game(text)?;
            let engine = limits.engine();
            let position = game.position();
            let seed = seed.unwrap_or_else(chance::fresh_seed);
            let budget = limits.budget(Some(USUAL_TIME));
            let chosen = progress::watch(&engine, text, || {
                engine.choose_as(&position, level, seed, &budget)
            });
            say(&chosen
                .filter(|_| game.outcome().is_none())
                .ok_or_else(|| t!(text, "refused-over"))?
                .to_string());
        }
        Some(Verb::Check(options)) => check::run(&options, text)?,
        Some(Verb::Match(options)) => matches::run(&options, text)?,
        Some(Verb::Openings(options)) => openings::run(&options, text)?,
        Some(Verb::Bench(options)) => bench::run(&options, text)?,
    }
    Ok(ExitCode::SUCCESS)
}

fn answer(
    question: &Query,
    value_only: bool,
    proof: Option<&Path>,
    text: &Text,
) -> Result<(), Failure> {
    let game = question.subject.game(text)?;
    let engine = question.limits.engine();
    let position = game.position();
    let analysis = progress::watch(&engine, text, || match value_only {
        _ if game.outcome().is_some() => None,
        true => engine.solve(&position, &question.limits.budget(None)),
        false => engine.analyse(&position, &question.limits.budget(Some(USUAL_TIME))),
    });
    match (proof, &analysis) {
        (Some(path), Some(found)) => {
            let means = (&engine, &question.limits.budget(None));
            proofs::write(path, &position, found.value, means, text)?;
        }
        (Some(_), None) => warn(&t!(text, "proof-over")),
        (None, _) => {}
    }
    let analysis = analysis.map(|mut analysis| {
        analysis.moves.retain(|entry| !value_only || entry.cannot_win || entry.cannot_lose);
        analysis
    });
    let print = if proof.is_some_and(proofs::is_standard_output) { warn } else { say };
    print(&if question.json {
        report::json(&game, analysis.as_ref())
    } else {
        report::plain(&game, analysis.as_ref(), value_only, text)
    });
    Ok(())
}

/// Prints a line at once. A reader that has gone away is no error.
fn say(line: &str) {
    let mut output = std::io::stdout();
    if let Err(error) = writeln!(output, "{line}").and_then(|()| output.flush())
        && error.kind() != ErrorKind::BrokenPipe
    {
        UNWRITTEN.get_or_init(|| error.kind());
    }
}

/// Writes to standard error, which may be closed.
fn warn(line: &str) {
    _ = writeln!(std::io::stderr(), "{line}");
}
