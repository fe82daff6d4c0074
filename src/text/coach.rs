//! The review's verdicts, the course and the puzzles as sentences.

use super::reading::align;
use super::{Names, Text, t};
use crate::coach::{
    Attack, Drill, Goal, Groups, Idea, Mending, Mistake, Puzzle, Reading, Role, Slip, Track,
};
use crate::rules::{Move, Position, Side};
use crate::table::Player;

impl Text {
    /// What a move did to the result.
    pub fn slip(&self, slip: Slip) -> String {
        match slip {
            Slip::WinToLoss => t!(self, "slip-win-to-loss"),
            Slip::WinToDraw => t!(self, "slip-win"),
            Slip::WinToUnknown => t!(self, "slip-win-to-unknown"),
            Slip::DrawToLoss => t!(self, "slip-draw"),
            Slip::UnknownToLoss => t!(self, "slip-chances"),
            Slip::Estimated => t!(self, "slip-estimated"),
            Slip::StillWon => t!(self, "slip-still-won"),
            Slip::AlreadyLost => t!(self, "slip-already-lost"),
        }
    }

    /// The title of the mistake that lost a game.
    pub fn why_lost(&self, names: &Names, loser: Player) -> String {
        t!(self, "why-lost", name = &names[loser], kind = names.kinds[loser])
    }

    /// What the move with this number allowed or missed.
    pub fn fault_of(&self, number: usize, mistake: &Mistake, position: &Position) -> String {
        let does = match &mistake.cause {
            Some(cause) => self.cause(cause, position),
            None if mistake.slip.loses() => t!(self, "does-allow-far"),
            None if mistake.slip.left_a_win() => t!(self, "does-miss-far"),
            None => t!(self, "does-seem-weak"),
        };
        t!(self, "numbered-move", number = number, does = does)
    }

    /// The move that should have been played, and what it does.
    pub fn better(&self, Mistake { slip, better, .. }: &Mistake, position: &Position) -> String {
        if let Move::Take(take) = better.played {
            return t!(
                self,
                "better-take",
                take = take,
                does = self.effect(&better.reading, position)
            );
        }
        let said = t!(self, "better", advice = self.advice(better, position));
        let says_so = matches!(better.reading, Reading::Mark { attack: Attack::Wins, .. });
        if slip.left_a_win() && !says_so { t!(self, "better-wins", better = said) } else { said }
    }

    /// Whether another move mends a mistake.
    pub fn mending(&self, mending: &Mending, tried: Move, position: &Position) -> String {
        let subject = match tried {
            Move::Mark(cell) => cell.to_string(),
            Move::Take(_) => t!(self, "your-move"),
        };
        match mending {
            Mending::Mended(reading) => {
                t!(self, "mended", played = subject, does = self.effect(reading, position))
            }
            Mending::Faulty(cause) => {
                t!(self, "not-mended", played = subject, does = self.cause(cause, position))
            }
            Mending::StillLoses => {
                t!(self, "not-mended", played = subject, does = t!(self, "does-still-lose"))
            }
            Mending::LeavesWin => {
                t!(self, "not-mended", played = subject, does = t!(self, "does-leave-win"))
            }
            Mending::Unsure => t!(self, "maybe-mended", played = subject),
        }
    }

    /// The habit that these puzzles train, in the words of this board.
    pub fn habit(&self, track: Track, position: &Position) -> String {
        let Track::Course(Drill { idea, role }) = track else {
            let Position::Sticks(pile) = position else { return String::new() };
            let groups = Groups::of(pile);
            let last = if groups.keeps_last { "loses" } else { "wins" };
            return t!(self, "habit-groups", size = groups.size, last = last);
        };
        let shape = self.shape(idea, position);
        match (role, idea) {
            (Role::Attack, Idea::Four) => t!(self, "habit-finish"),
            (Role::Defence, Idea::Four) => t!(self, "habit-block"),
            (Role::Attack, Idea::OpenThree) => t!(self, "habit-extend", shape = shape),
            (Role::Defence, Idea::OpenThree) => t!(self, "habit-block-at-once", shape = shape),
            (Role::Attack, _) => t!(self, "habit-make", shape = shape),
            (Role::Defence, _) => t!(self, "habit-prevent", shape = shape),
        }
    }

    /// What these puzzles are of: `Block an open three`.
    pub fn track(&self, track: Track) -> String {
        match track {
            Track::Sticks => t!(self, "drill-sticks"),
            Track::Grid => t!(self, "puzzle-grid"),
            Track::Course(drill) => t!(self, "drill", drill = drill.code()),
        }
    }

    /// An idea's name in the course.
    pub fn idea(&self, idea: Idea) -> String {
        t!(self, "course-idea", idea = idea.code())
    }

    /// The sentence that teaches a drill.
    pub fn lesson_of(&self, drill: Drill) -> String {
        t!(self, "course-lesson", drill = drill.code())
    }

    /// What a drill's puzzle asks.
    pub fn task(&self, drill: Drill, position: &Position) -> String {
        let shape = self.shape(drill.idea, position);
        match drill.role {
            Role::Attack => t!(self, "course-attack", idea = drill.idea.code(), shape = shape),
            Role::Defence if drill.idea.can_be_blocked() => t!(self, "course-block", shape = shape),
            Role::Defence => t!(self, "course-prevent", shape = shape),
        }
    }

    /// How near a drill is to being mastered.
    pub fn mastery(&self, solved: u32, needed: u32) -> String {
        if solved >= needed {
            t!(self, "course-mastered")
        } else if solved == 0 {
            t!(self, "course-not-begun", needed = needed)
        } else {
            t!(self, "course-progress", count = solved, needed = needed)
        }
    }

    /// What a solved puzzle was about.
    pub fn solved_by(&self, idea: Option<Idea>, puzzle: &Puzzle) -> String {
        let shape = match idea {
            Some(idea) => self.shape(idea, &puzzle.position),
            None => t!(self, "shape-mixed"),
        };
        if let Goal::Defend(_) = puzzle.goal {
            t!(self, "idea-stopped", shape = shape)
        } else {
            t!(self, "idea-used", shape = shape)
        }
    }

    /// A puzzle's title, and what exactly it asks.
    pub fn goal(&self, goal: Goal, start: &Position) -> (String, String) {
        let mark = start.turn().letter();
        let align = align(start);
        match goal {
            Goal::Win(count) => (
                t!(self, "goal-win", count = count),
                t!(self, "goal-win-detail", mark = mark, align = align, count = count),
            ),
            Goal::Defend(count) => (
                t!(self, "goal-defend"),
                t!(self, "goal-defend-detail", mark = mark, align = align, count = count),
            ),
            Goal::WinSticks => (t!(self, "goal-sticks"), self.rule(start)),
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
