//! The coach's hints, verdicts and puzzles as sentences.

use super::{Text, t};
use crate::coach::{Goal, Hint, Idea, Puzzle, Reason, Slip};
use crate::rules::{Cell, LastStick, Move, Position, Side, Sticks};

/// The size of a group of sticks: whatever one player takes, the other can complete it.
pub fn group_size(sticks: &Sticks) -> u8 {
    sticks.rules().max_take() + 1
}

impl Text {
    /// `row A`, `column 2`, or `the diagonal from A0 to C2`.
    fn line(&self, line: &[Cell]) -> String {
        match *line {
            [from, .., to] if from.row() == to.row() => {
                t!(self, "line-row", row = from.row_letter().to_string())
            }
            [from, .., to] if from.column() == to.column() => {
                t!(self, "line-column", column = from.column())
            }
            [from, .., to] => {
                t!(self, "line-diagonal", from = from.to_string(), to = to.to_string())
            }
            _ => String::new(),
        }
    }

    /// What to look for, without the move. `other` is the name of the player who isn't to move.
    pub fn nudge(&self, hint: &Hint, position: &Position, other: &str) -> String {
        match (&hint.reason, position) {
            (Reason::WinsNow(line), _) => t!(self, "nudge-win", line = self.line(line)),
            (Reason::Blocks(line), _) => {
                t!(self, "nudge-block", name = other, line = self.line(line))
            }
            (Reason::TooLate(_), _) => t!(self, "nudge-too-late", name = other),
            (Reason::Fork(_), _) => t!(self, "nudge-fork"),
            (Reason::Sequence(_) | Reason::Forces(_), _) => t!(self, "nudge-sequence"),
            (Reason::Prepares(_) | Reason::Wins(_) | Reason::OnlyWin, _) => {
                t!(self, "nudge-winning")
            }
            (Reason::StopsFork(_), _) => t!(self, "nudge-their-fork", name = other),
            (Reason::StopsSequence(cells), _) if cells.len() == 1 => {
                t!(self, "nudge-their-fork", name = other)
            }
            (Reason::StopsSequence(_) | Reason::Counters(_), _) => {
                t!(self, "nudge-their-sequence", name = other)
            }
            (Reason::OnlyDraw, _) => t!(self, "nudge-only-draw"),
            (Reason::AllBlocked, _) => t!(self, "dead-grid"),
            (Reason::Leaves(0 | 1), _) => t!(self, "nudge-winning"),
            (_, Position::Sticks(sticks)) => t!(self, "nudge-groups", group = group_size(sticks)),
            (Reason::KeepsDraw, _) => t!(self, "nudge-draw"),
            (Reason::Lost, _) => t!(self, "nudge-lost", name = other),
            _ => t!(self, "nudge-guess"),
        }
    }

    /// The move and its reason, in a sentence or two.
    pub fn advice(&self, hint: &Hint, position: &Position, other: &str) -> String {
        let cell = hint.played.to_string();
        if let (Position::Sticks(sticks), Move::Take(take)) = (position, hint.played) {
            return self.advice_on_sticks(sticks, take, &hint.reason, other);
        }
        match &hint.reason {
            Reason::WinsNow(line) => t!(self, "why-win", cell = cell, line = self.line(line)),
            Reason::Blocks(line) => {
                t!(self, "why-block", cell = cell, name = other, line = self.line(line))
            }
            Reason::TooLate([a, b]) => {
                t!(self, "why-too-late", name = other, a = a.to_string(), b = b.to_string())
            }
            Reason::Fork([a, b]) => t!(
                self,
                "why-fork",
                cell = cell,
                a = a.to_string(),
                b = b.to_string(),
                name = other
            ),
            Reason::Sequence(cells) => t!(self, "why-sequence", cell = cell, cells = list(cells)),
            Reason::Prepares(cells) if cells.len() == 1 => {
                t!(self, "why-prepares-fork", cell = cell, at = list(cells))
            }
            Reason::Prepares(cells) => {
                t!(self, "why-prepares-sequence", cell = cell, cells = list(cells))
            }
            Reason::Forces(at) => {
                t!(self, "why-forces", cell = cell, name = other, at = at.to_string())
            }
            Reason::StopsFork(at) if Move::Mark(*at) == hint.played => {
                t!(self, "why-takes-fork", cell = cell)
            }
            Reason::StopsFork(at) => {
                t!(self, "why-stops-fork", cell = cell, at = at.to_string())
            }
            Reason::StopsSequence(cells) if cells.len() == 1 => {
                t!(self, "why-takes-fork", cell = cell)
            }
            Reason::StopsSequence(cells) => {
                t!(self, "why-stops-sequence", cell = cell, cells = list(cells))
            }
            Reason::Counters(at) => {
                t!(self, "why-counters", cell = cell, name = other, at = at.to_string())
            }
            Reason::OnlyWin => t!(self, "why-only-win", cell = cell),
            Reason::OnlyDraw => t!(self, "why-only-draw", cell = cell),
            Reason::AllBlocked => t!(self, "why-all-blocked", cell = cell),
            Reason::Wins(count) => t!(self, "why-wins", cell = cell, count = *count),
            Reason::KeepsDraw => t!(self, "why-draw", cell = cell),
            Reason::Lost => t!(self, "why-lost", cell = cell, name = other),
            Reason::Guess | Reason::Leaves(_) | Reason::NoGoodTake => {
                t!(self, "why-guess", cell = cell)
            }
        }
    }

    fn advice_on_sticks(&self, sticks: &Sticks, take: u8, reason: &Reason, other: &str) -> String {
        let group = group_size(sticks);
        match (reason, sticks.rules().last()) {
            (Reason::Leaves(0), _) => t!(self, "why-take-last", take = take),
            (Reason::Leaves(1), _) => t!(self, "why-leave-last", take = take, name = other),
            (&Reason::Leaves(left), LastStick::Loses) => {
                t!(self, "why-groups-and-last", take = take, left = left, group = group)
            }
            (&Reason::Leaves(left), LastStick::Wins) => {
                t!(self, "why-groups", take = take, left = left, group = group)
            }
            _ if sticks.left() == 1 => t!(self, "why-only-last"),
            _ => t!(self, "why-no-good-take", take = take, group = group, name = other),
        }
    }

    /// What a move threw away.
    pub fn slip(&self, slip: Slip) -> String {
        match slip {
            Slip::WinToLoss => t!(self, "slip-win-to-loss"),
            Slip::WinToDraw => t!(self, "slip-win"),
            Slip::WinToUnknown => t!(self, "slip-win-to-unknown"),
            Slip::DrawToLoss => t!(self, "slip-draw"),
            Slip::UnknownToLoss => t!(self, "slip-chances"),
            Slip::Estimated => t!(self, "slip-estimated"),
        }
    }

    /// An idea's name.
    pub fn idea(&self, idea: Idea) -> String {
        t!(self, "course-idea", idea = idea.code())
    }

    /// The sentence that teaches an idea.
    pub fn lesson_of(&self, idea: Idea) -> String {
        t!(self, "course-lesson", idea = idea.code())
    }

    /// How near an idea is to being mastered.
    pub fn mastery(&self, solved: u32, needed: u32) -> String {
        if solved >= needed {
            t!(self, "course-mastered")
        } else if solved == 0 {
            t!(self, "course-not-begun", needed = needed)
        } else {
            t!(self, "course-progress", count = solved, needed = needed)
        }
    }

    /// What a solved puzzle was about. With five in a row, threats have their usual names.
    pub fn solved_by(&self, idea: Option<Idea>, puzzle: &Puzzle) -> String {
        let suits =
            |idea: Idea| matches!(puzzle.position, Position::Grid(grid) if idea.suits(&grid));
        let kind = match idea {
            Some(idea) if suits(idea) => idea.code(),
            Some(Idea::FourThree | Idea::Chain) => "forced",
            Some(_) => "preparation",
            None => "mixed",
        };
        let idea = t!(self, "idea-kind", idea = kind);
        if let Goal::Defend(_) = puzzle.goal {
            t!(self, "idea-stopped", idea = idea)
        } else {
            t!(self, "idea-used", idea = idea)
        }
    }

    /// A puzzle's title, and what exactly it asks.
    pub fn goal(&self, goal: Goal, start: &Position) -> (String, String) {
        let mark = start.turn().letter();
        match goal {
            Goal::Win(count) => (
                t!(self, "goal-win", count = count),
                t!(self, "goal-win-detail", mark = mark, count = count),
            ),
            Goal::Defend(count) => (
                t!(self, "goal-defend"),
                t!(self, "goal-defend-detail", mark = mark, count = count),
            ),
            Goal::WinSticks => (t!(self, "goal-sticks"), self.rule(start)),
        }
    }

    /// The moves of `side`'s answer that are shown, and what the other side was threatening.
    pub fn answer(&self, moves: &[Move], is_whole: bool, threat: &[Cell], side: Side) -> String {
        match moves {
            [Move::Take(take)] => t!(self, "puzzle-answer-take", take = *take),
            _ if threat.is_empty() && is_whole => {
                t!(self, "puzzle-answer-whole", cells = turns(side, moves))
            }
            _ if threat.is_empty() => t!(self, "puzzle-answer", cells = turns(side, moves)),
            _ => t!(
                self,
                "puzzle-answer-stops",
                cells = list(moves),
                mark = side.other().letter(),
                threat = list(threat)
            ),
        }
    }
}

/// `X A0, O B1, X C2`, or the cell alone if there is one move.
pub fn turns(first: Side, moves: &[Move]) -> String {
    if moves.len() == 1 {
        return list(moves);
    }
    let sides = [first, first.other()].into_iter().cycle();
    let turn = |(side, played): (Side, &Move)| format!("{}\u{a0}{played}", side.letter());
    list(&sides.zip(moves).map(turn).collect::<Vec<_>>())
}

/// `A0, B1, C2`.
pub fn list(moves: &[impl ToString]) -> String {
    moves.iter().map(ToString::to_string).collect::<Vec<_>>().join(", ")
}
