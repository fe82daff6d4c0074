//! What is wrong with a pupil's code, or why we can't tell, in a sentence.

use crate::pupils::Setup;
use crate::pupils::assignment::Criterion;
use crate::pupils::checks::{Finding, Judgement, LONGEST_MAIN, Origin, Rival, Tip};
use crate::pupils::hand_ins::Script;
use crate::pupils::python::{Accident, Call, Mishap, SourceLine};
use crate::pupils::verdict::{
    Example, Flaw, Premise, Problem, Reason, Remark, Verdict, WrongAnswer,
};
use crate::rules::{GameKind, Position, Side};
use crate::text::{Text, spoken, t};

impl Text {
    /// The reason for a verdict on this script. A plain pass has none.
    pub fn detail(&self, verdict: &Verdict, script: &Script) -> String {
        match verdict {
            Verdict::Passed(_) | Verdict::Missing => match verdict.remark() {
                Some(Remark::NoneForFalse) => t!(self, "remark-none-for-false"),
                None => String::new(),
            },
            Verdict::Blocked { by: Premise::Function(name) } => {
                t!(self, "reason-premise", name = name)
            }
            Verdict::Blocked { by: Premise::Check(check) } => {
                t!(self, "reason-premise-check", name = self.criterion(Criterion::Play(*check)))
            }
            Verdict::Unclear(doubt) => {
                self.reason(&doubt.reason, &self.subject(&doubt.example), script)
            }
            Verdict::Failed(failure) => {
                let what = self.problem(&failure.problem, &self.subject(&failure.example));
                let what = self.at_line(what, failure.problem.at(), Some(script));
                self.if_occasional(what, failure.is_occasional)
            }
        }
    }

    fn if_occasional(&self, what: String, is_occasional: bool) -> String {
        if is_occasional { spoken([what, t!(self, "problem-occasional")]) } else { what }
    }

    /// What a sentence is about: the call with what was typed, or else the program.
    fn subject(&self, example: &Example) -> String {
        match example {
            Example::None => t!(self, "problem-it"),
            Example::Transcript(_) => t!(self, "problem-program"),
            Example::Call(call) => self.call(call),
        }
    }

    fn call(&self, call: &Call) -> String {
        if call.function.is_empty() {
            return t!(self, "problem-it");
        }
        if call.keys.is_empty() {
            return call.written();
        }
        let typed: Vec<_> = call.keys.iter().map(|key| format!("\"{key}\"")).collect();
        t!(self, "problem-typed", call = call.written(), typed = typed.join(", "))
    }

    fn at_line(&self, what: String, at: Option<&SourceLine>, script: Option<&Script>) -> String {
        let Some(at) = at else { return what };
        let mut place = self.place(at);
        if script.is_some_and(|script| script.path() != at.file) {
            place = t!(self, "problem-place-of", place = place, file = &at.file);
        }
        t!(self, "problem-at", what = what, place = place)
    }

    fn place(&self, at: &SourceLine) -> String {
        // A line's number has no thousands.
        let line = at.shown().to_string();
        match at.cell {
            Some(cell) => t!(self, "problem-cell", cell = cell.number.to_string(), line = line),
            None => t!(self, "problem-line", line = line),
        }
    }

    /// A key in quotes, or the words for an empty line.
    fn key(&self, key: &str) -> String {
        if key.trim().is_empty() { t!(self, "key-empty") } else { format!("\"{}\"", key.trim()) }
    }

    /// Adds why the answer is wrong, which its key alone doesn't tell.
    fn with_flaw(&self, what: String, answer: &WrongAnswer) -> String {
        let mut sentences = vec![what];
        sentences.extend(match answer.flaw {
            Flaw::Typo => None,
            Flaw::Taken => Some(t!(self, "flaw-taken")),
            Flaw::OffGrid => Some(t!(self, "flaw-off-grid")),
            Flaw::ForbiddenTake { most } => Some(t!(self, "flaw-take", most = most)),
        });
        if answer.is_second {
            sentences.push(t!(self, "flaw-second"));
        }
        spoken(sentences)
    }

    fn problem(&self, problem: &Problem, call: &str) -> String {
        match problem {
            Problem::Accident(accident) => self.accident(accident, call),
            Problem::WrongValue { got, expected } => {
                t!(self, "problem-gave", call = call, got = got, expected = expected)
            }
            Problem::ReturnsNothing { expected, .. } => {
                t!(self, "problem-nothing", call = call, expected = expected)
            }
            Problem::NotShown { printed, expected } if printed.is_empty() => {
                t!(self, "problem-silent", call = call, expected = expected)
            }
            Problem::NotShown { printed, expected } => {
                t!(self, "problem-printed", call = call, got = printed, expected = expected)
            }
            Problem::Excess { printed, expected } => {
                t!(self, "problem-excess", call = call, got = printed, expected = expected)
            }
            Problem::NoMessage { printed } => {
                t!(self, "problem-no-message", call = call, got = printed)
            }
            Problem::PrintsNone { printed } => {
                t!(self, "problem-prints-none", call = call, got = printed)
            }
            Problem::Unasked => t!(self, "problem-unasked", call = call),
            Problem::Biased { name, percent } => {
                t!(self, "problem-biased", call = call, got = *percent, name = name)
            }
            Problem::Hasty => t!(self, "problem-hasty", call = call),
            Problem::CoinNotShown => t!(self, "problem-coin-not-shown", call = call),
            Problem::ChangesArgument { after } => {
                t!(self, "problem-changes-argument", call = call, after = after)
            }
            Problem::Redefined { first, .. } => {
                t!(self, "problem-redefined", place = self.place(first))
            }
            Problem::SameSide => t!(self, "problem-same-side"),
            Problem::SameName { name } => t!(self, "problem-same-name", name = name),
            Problem::RefusesLegalMove { key } => {
                t!(self, "problem-refuses-legal", key = self.key(key))
            }
            Problem::WrongDisplay => t!(self, "problem-wrong-display"),
            Problem::HeapNotShown => t!(self, "problem-heap-not-shown"),
            Problem::GridNotShown => t!(self, "problem-grid-not-shown"),
            Problem::SpareCells => t!(self, "problem-spare-cells"),
            Problem::NotAskedAgain(answer) => {
                let what = t!(self, "problem-not-asked-again", key = self.key(&answer.key));
                self.with_flaw(what, answer)
            }
            Problem::LosesTurn(answer) => {
                self.with_flaw(t!(self, "problem-loses-turn", key = self.key(&answer.key)), answer)
            }
            Problem::EndsOn(answer) => {
                self.with_flaw(t!(self, "problem-ends-on", key = self.key(&answer.key)), answer)
            }
            Problem::EndsEarly => t!(self, "problem-ends-early"),
            Problem::GoesOn => t!(self, "problem-goes-on"),
            Problem::WrongResult { line } => t!(self, "problem-wrong-result", line = line),
            Problem::NoResult => t!(self, "problem-no-result"),
            Problem::DrawNotSaid => t!(self, "problem-draw-not-said"),
            Problem::WinCalledDraw => t!(self, "problem-win-called-draw"),
            Problem::DrawCalledWin => t!(self, "problem-draw-called-win"),
            Problem::TossIgnored => t!(self, "problem-toss-ignored"),
            Problem::WrongStarter => t!(self, "problem-wrong-starter"),
            Problem::NoToss => t!(self, "problem-no-toss"),
            Problem::NoLabels => t!(self, "problem-no-labels"),
            Problem::UnreliableComputer => t!(self, "fault-computer"),
            Problem::NoNames => t!(self, "problem-no-names"),
            Problem::Unfinished => t!(self, "problem-unfinished"),
            Problem::OtherRules { count, max_take, last_wins } => {
                let last = if *last_wins { "wins" } else { "loses" };
                t!(self, "problem-other-rules", count = *count, most = *max_take, last = last)
            }
            Problem::FileName => t!(self, "problem-file-name"),
            Problem::Zones => t!(self, "problem-zones"),
            Problem::OtherNames { headers } => {
                t!(self, "problem-other-names", names = headers.join(", "))
            }
            Problem::NoDocstring { functions } => {
                t!(self, "problem-no-docstring", names = functions.join(", "))
            }
            Problem::PassLeft { .. } => t!(self, "problem-pass-left"),
            Problem::Unused { functions } => {
                t!(self, "problem-unused", names = functions.join(", "))
            }
            Problem::LongMain { lines } => {
                t!(self, "problem-long-main", lines = *lines, most = LONGEST_MAIN)
            }
            Problem::NoFunctions => t!(self, "problem-no-functions"),
        }
    }

    fn accident(&self, accident: &Accident, call: &str) -> String {
        match accident {
            Accident::Raised { error, .. } => t!(self, "problem-raised", call = call, got = error),
            Accident::Syntax { error, .. } => t!(self, "problem-syntax", got = error),
            Accident::Asks { .. } => t!(self, "problem-asks", call = call),
            Accident::Exit { .. } => t!(self, "problem-exit", call = call),
            Accident::TooSlow { seconds, .. } => {
                t!(self, "problem-too-slow", call = call, seconds = *seconds)
            }
            Accident::Flood { .. } => t!(self, "problem-flood", call = call),
            Accident::Memory { .. } => t!(self, "problem-memory", call = call),
            Accident::FillsFolder => t!(self, "problem-fills-folder", call = call),
            Accident::Crash => t!(self, "problem-crash", call = call),
            Accident::Blocked { error, .. } => {
                t!(self, "problem-blocked", call = call, got = error)
            }
            Accident::NeedsFile { name, .. } => {
                t!(self, "problem-needs-file", call = call, name = name)
            }
            Accident::NeedsModule { name, .. } => {
                t!(self, "problem-needs-module", call = call, name = name)
            }
            Accident::Window { .. } => t!(self, "problem-window", call = call),
            Accident::Busy { .. } => t!(self, "problem-busy"),
        }
    }

    /// How a program that the teacher was playing has stopped.
    #[cfg_attr(not(feature = "window"), expect(dead_code))]
    pub fn stopped_on(&self, accident: &Accident) -> String {
        self.at_line(self.accident(accident, &t!(self, "problem-program")), accident.at(), None)
    }

    /// What became of a top-level statement.
    pub fn skipped(&self, accident: &Accident, at: &SourceLine, script: &Script) -> String {
        self.at_line(self.accident(accident, &t!(self, "problem-it")), Some(at), Some(script))
    }

    fn reason(&self, reason: &Reason, call: &str, script: &Script) -> String {
        match reason {
            Reason::Accident(accident) => {
                self.at_line(self.accident(accident, call), accident.at(), Some(script))
            }
            Reason::NeedsName(name) => t!(self, "reason-needs-name", name = name),
            Reason::NotRepeated => t!(self, "reason-not-repeated"),
            Reason::Wording { printed } => t!(self, "reason-wording", call = call, got = printed),
            Reason::OwnParameters => t!(self, "reason-own-parameters"),
            Reason::OwnQuestion => t!(self, "reason-own-question", call = call),
            Reason::OwnNotation => t!(self, "reason-own-notation"),
            Reason::OtherChance => t!(self, "reason-other-chance"),
            Reason::NoGame => t!(self, "reason-no-game"),
            Reason::LostTrack => t!(self, "reason-lost-track"),
            Reason::NotSaid => t!(self, "reason-not-said"),
            Reason::UnstatedRule => t!(self, "reason-unstated-rule"),
            Reason::NotReached => t!(self, "reason-not-reached"),
            Reason::GaveUp => t!(self, "reason-gave-up"),
        }
    }

    /// Why a pupil's computer gave no move. Where the board shows the position, `with_call` is off.
    pub fn mishap(&self, mishap: &Mishap, with_call: bool, script: Option<&Script>) -> String {
        let subject = |call| if with_call { self.call(call) } else { t!(self, "problem-it") };
        match mishap {
            Mishap::Accident(call, accident) => {
                self.at_line(self.accident(accident, &subject(call)), accident.at(), script)
            }
            Mishap::Illegal(call, got) => {
                t!(self, "problem-illegal", call = subject(call), got = got)
            }
            Mishap::NoComputer => t!(self, "problem-no-computer"),
            Mishap::OutOfStep => t!(self, "problem-out-of-step"),
            Mishap::Halt(halt) => self.halt(halt),
        }
    }

    /// The reason for a computer player's rating.
    pub fn judgement(&self, judgement: &Judgement, script: &Script, setup: &Setup) -> String {
        let program = t!(self, "problem-program");
        let finding = match &judgement.finding {
            Finding::Mishap(Mishap::NoComputer) => {
                return format!("{}\n{}", t!(self, "finding-missing"), first_computer(setup));
            }
            Finding::Mishap(mishap) => self.mishap(mishap, true, Some(script)),
            Finding::Accident(accident) => {
                self.at_line(self.accident(accident, &program), accident.at(), Some(script))
            }
            Finding::IllegalInside => t!(self, "finding-illegal-inside"),
            Finding::Slip { position: Position::Sticks(pile), played, better } => {
                t!(
                    self,
                    "finding-take",
                    count = pile.left(),
                    take = played.to_string(),
                    better = better.to_string()
                )
            }
            Finding::Slip { position: Position::Grid(grid), played, better } => {
                let number = grid.marks().count() + 1;
                let slip = t!(
                    self,
                    "finding-cell",
                    number = number,
                    cell = played.to_string(),
                    better = better.to_string()
                );
                let is_not_told_its_mark = matches!(&judgement.rival, Some(Rival::Function { computer, .. }) if computer.signature.parameters.len() < 2);
                if grid.turn() == Side::First && is_not_told_its_mark {
                    spoken([slip, t!(self, "finding-no-mark")])
                } else {
                    slip
                }
            }
            Finding::Flawless { positions } => t!(self, "finding-flawless", count = *positions),
            Finding::Unbeaten { positions } => t!(self, "finding-unbeaten", count = *positions),
            Finding::Sparred { half_points, games, .. } => {
                let against = half_points
                    .iter()
                    .map(|&(level, won)| format!("{} {}", self.level(level), self.points(won)));
                t!(
                    self,
                    "finding-sparred",
                    games = *games,
                    points = against.collect::<Vec<_>>().join(" · ")
                )
            }
            Finding::Unclear(reason) => self.reason(reason, &program, script),
        };
        let finding = self.if_occasional(finding, judgement.is_occasional);
        let names_cells =
            matches!(judgement.finding, Finding::Slip { position: Position::Grid(_), .. });
        match &judgement.origin {
            // The program may have other names for its cells.
            Origin::Inside if names_cells => spoken([finding, t!(self, "finding-cell-names")]),
            Origin::Guessed(name) => spoken([finding, t!(self, "finding-guessed", name = name)]),
            Origin::Named | Origin::Inside => finding,
        }
    }

    pub fn slip_hint(&self, hint: &Tip) -> String {
        match hint {
            Tip::PrintForReturn => t!(self, "tip-print-for-return"),
            Tip::QuotedBoolean => t!(self, "tip-quoted-boolean"),
            Tip::DecimalComma => t!(self, "tip-decimal-comma"),
            Tip::ModuleCalled => t!(self, "tip-module-called"),
            Tip::TextForNumber(_) => t!(self, "tip-text-for-number"),
            Tip::AlwaysTrue(_) => t!(self, "tip-always-true"),
            Tip::RecursionWithoutReturn(_) => t!(self, "tip-recursion"),
            Tip::ReturnInLoop(_) => t!(self, "tip-return-in-loop"),
            Tip::ResultDropped(_) => t!(self, "tip-result-dropped"),
            Tip::OneRow(_) => t!(self, "tip-one-row"),
            Tip::TextAsIndex => t!(self, "tip-text-as-index"),
            Tip::NearName(name, _) => t!(self, "tip-near-name", name = name),
            Tip::LetterForNumber => t!(self, "tip-letter-for-number"),
            Tip::NegativeIndex => t!(self, "tip-negative-index"),
            Tip::DrawBeforeWin => t!(self, "tip-draw-before-win"),
            Tip::MissedLine => t!(self, "tip-missed-line"),
            Tip::NoDraw => t!(self, "tip-no-draw"),
        }
    }
}

/// A few lines that make a legal player.
fn first_computer(setup: &Setup) -> String {
    let name = setup.conventions.names()[0];
    match setup.start.kind() {
        GameKind::Sticks => format!("def {name}(situation):\n    return 1"),
        GameKind::Grid => format!(
            r#"def {name}(g, p):
    for i in range(len(g)):
        for j in range(len(g)):
            if g[i][j] not in ("X", "O"):
                return "ABCDEFGHI"[i] + str(j)"#
        ),
    }
}
