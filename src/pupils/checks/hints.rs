//! Knows the beginners' slips behind a failure. A hint points, and doesn't give the solution.

use crate::pupils::assignment;
use crate::pupils::hand_ins::Script;
use crate::pupils::python::{Outline, Pattern, SourceLine};
use crate::pupils::verdict::{Flaw, Problem, Verdict, WrongAnswer};
use crate::rules::Position;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Tip {
    PrintForReturn,
    QuotedBoolean,
    DecimalComma,
    ModuleCalled,
    TextForNumber(Option<SourceLine>),
    AlwaysTrue(SourceLine),
    RecursionWithoutReturn(SourceLine),
    ReturnInLoop(SourceLine),
    ResultDropped(SourceLine),
    OneRow(SourceLine),
    TextAsIndex,
    /// A function has nearly the name that was asked for.
    NearName(String, SourceLine),
    LetterForNumber,
    NegativeIndex,
    DrawBeforeWin,
    MissedLine,
    NoDraw,
}

impl Tip {
    /// The line that it points at.
    pub fn at(&self) -> Option<&SourceLine> {
        match self {
            Self::TextForNumber(at) => at.as_ref(),
            Self::AlwaysTrue(at)
            | Self::RecursionWithoutReturn(at)
            | Self::ReturnInLoop(at)
            | Self::ResultDropped(at)
            | Self::OneRow(at)
            | Self::NearName(_, at) => Some(at),
            _ => None,
        }
    }
}

/// The hint for the verdict on this function, or on the whole program.
pub fn hint(
    function: Option<&str>,
    verdict: &Verdict,
    outline: &Outline,
    script: &Script,
) -> Option<Tip> {
    if let (Verdict::Missing, Some(name)) = (verdict, function) {
        return near_name(name, outline);
    }
    let failure = verdict.failure()?;
    let game = failure.example.transcript().and_then(|transcript| transcript.game.as_ref());
    let patterns: Vec<_> = match function.and_then(|name| outline.function(name)) {
        Some(function) => function.code.patterns.iter().collect(),
        None => outline.codes().flat_map(|code| &code.patterns).collect(),
    };
    let by_pattern = || patterns.first().map(|pattern| from_pattern(pattern));
    if let Some(cause) = patterns.iter().find(|pattern| explains(pattern, &failure.problem)) {
        return Some(from_pattern(cause));
    }
    match &failure.problem {
        Problem::Accident(accident) => {
            let line = accident.at().and_then(|at| script.line(&at.file, at.line));
            from_error(accident.error().unwrap_or_default(), line.unwrap_or_default())
                .or_else(by_pattern)
        }
        Problem::ReturnsNothing { has_printed: true, .. } if patterns.is_empty() => {
            Some(Tip::PrintForReturn)
        }
        Problem::WrongValue { got, .. } if got == "'True'" || got == "'False'" => {
            Some(Tip::QuotedBoolean)
        }
        Problem::WrongValue { got, expected } if got.trim_matches('\'') == expected => {
            Some(Tip::TextForNumber(None))
        }
        Problem::Biased { .. } if has_decimal_comma(script.source()) => Some(Tip::DecimalComma),
        Problem::NotAskedAgain(WrongAnswer { key, flaw, .. })
            if key.contains('-') || key == "0" =>
        {
            if *flaw == Flaw::OffGrid {
                Some(Tip::NegativeIndex)
            } else {
                by_pattern()
            }
        }
        Problem::WinCalledDraw => Some(Tip::DrawBeforeWin),
        Problem::GoesOn => match game?.position() {
            Position::Grid(grid) if grid.winning_runs().is_empty() => Some(Tip::NoDraw),
            Position::Grid(_) => Some(Tip::MissedLine),
            Position::Sticks(_) => None,
        },
        _ if function.is_some() => by_pattern(),
        _ => None,
    }
}

/// Whether this slip stops a game in this way.
fn explains(pattern: &Pattern, problem: &Problem) -> bool {
    use Problem::*;
    let is_unshown = matches!(problem, WrongDisplay | GridNotShown | HeapNotShown);
    match pattern {
        Pattern::OneRow(_) => is_unshown || *problem == EndsEarly,
        Pattern::ResultDropped(_) => {
            is_unshown || matches!(problem, GoesOn | SameSide | SameName { .. })
        }
        Pattern::AlwaysTrue(_) | Pattern::TextForNumber(_) => {
            matches!(problem, RefusesLegalMove { .. })
        }
        Pattern::RecursionWithoutReturn(_) | Pattern::ReturnInLoop(_) => false,
    }
}

fn from_pattern(pattern: &Pattern) -> Tip {
    match pattern.clone() {
        Pattern::AlwaysTrue(at) => Tip::AlwaysTrue(at),
        Pattern::TextForNumber(at) => Tip::TextForNumber(Some(at)),
        Pattern::RecursionWithoutReturn(at) => Tip::RecursionWithoutReturn(at),
        Pattern::ReturnInLoop(at) => Tip::ReturnInLoop(at),
        Pattern::ResultDropped(at) => Tip::ResultDropped(at),
        Pattern::OneRow(at) => Tip::OneRow(at),
    }
}

fn from_error(error: &str, line: &str) -> Option<Tip> {
    if error.contains("'module' object is not callable") {
        Some(Tip::ModuleCalled)
    } else if error.contains("indices must be integers") && error.contains("str") {
        Some(Tip::TextAsIndex)
    } else if error.starts_with("TypeError") && error.contains("'str'") && error.contains("'int'") {
        Some(Tip::TextForNumber(None))
    } else if error.contains("invalid literal for int()") {
        Some(Tip::LetterForNumber)
    } else if has_decimal_comma(line) {
        Some(Tip::DecimalComma)
    } else {
        None
    }
}

fn has_decimal_comma(code: &str) -> bool {
    let code = code.replace(' ', "");
    ["<0,5", ">0,5", "=0,5"].iter().any(|slip| code.contains(slip))
}

fn near_name(wanted: &str, outline: &Outline) -> Option<Tip> {
    let own = outline.functions.iter().filter(|function| !assignment::is_task(&function.name));
    let mut near = own
        .filter(|function| strsim::damerau_levenshtein(&function.name.to_lowercase(), wanted) <= 2);
    near.next().map(|function| Tip::NearName(function.name.clone(), function.at.clone()))
}
