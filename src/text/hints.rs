//! A hint's three steps: the idea, where to look, and the move.

use super::{Text, list, t};
use crate::coach::{Attack, Defence, Groups, Hint, HintStep, Idea, Reading, Worth};
use crate::rules::{Cell, Move, Position};

impl Text {
    /// As much of a hint as was asked for. `other` is the name of the player who isn't to move.
    pub fn hint(&self, hint: &Hint, step: HintStep, position: &Position, other: &str) -> String {
        let (first, second) = match (step, position) {
            (HintStep::Idea, _) => return self.aim(hint, position, other),
            (HintStep::Place, Position::Grid(grid)) => {
                let place = t!(self, "hint-look", line = self.line(&hint.place(grid)));
                (self.aim(hint, position, other), Some(place))
            }
            (HintStep::Place, Position::Sticks(pile)) => return self.pile(Groups::of(pile)),
            (HintStep::Move, _) => (self.advice(hint, position), self.worth(hint, other)),
        };
        match second {
            Some(second) => format!("{first}. {second}"),
            None => first,
        }
    }

    /// The move, and what it does.
    pub(super) fn advice(&self, hint: &Hint, position: &Position) -> String {
        let does = self.effect(&hint.reading, position);
        match hint.played {
            Move::Mark(cell) => format!("{cell} {does}"),
            Move::Take(take) => t!(self, "hint-take", take = take, does = does),
        }
    }

    /// What to look for.
    fn aim(&self, hint: &Hint, position: &Position, other: &str) -> String {
        let shape = |idea| self.shape(idea, position);
        let attack = match hint.reading {
            Reading::Mark { attack, .. } => attack,
            Reading::Take(Groups { whole: 0, .. }) if hint.wins() => return t!(self, "hint-win"),
            Reading::Take(groups) => return t!(self, "hint-groups", size = groups.size),
        };
        match (hint.defence(), attack) {
            (Some(Defence::TooLate(_)), _) => t!(self, "hint-too-late", name = other),
            (Some(defence), _) if defence.threat().stands() => {
                t!(self, "hint-they-have", name = other, shape = shape(defence.threat().idea))
            }
            (Some(defence), _) => {
                t!(self, "hint-they-prepare", name = other, shape = shape(defence.threat().idea))
            }
            _ if matches!(hint.worth, Worth::Chain(_)) && attack == Attack::Makes(Idea::Four) => {
                t!(self, "hint-win-with", shape = shape(Idea::Chain))
            }
            (_, Attack::Wins) => t!(self, "hint-win"),
            (_, Attack::Makes(idea)) => t!(self, "hint-make", shape = shape(idea)),
            (_, Attack::Prepares(idea)) => t!(self, "hint-prepare", shape = shape(idea)),
            (_, Attack::Builds(_)) => t!(self, "hint-build"),
            (_, Attack::Spoils(_)) => t!(self, "hint-spoil", name = other),
            (_, Attack::Opens(_)) => t!(self, "hint-open"),
            (_, Attack::Nothing) => t!(self, "hint-free"),
        }
    }

    /// What is proven, where the move's own words leave it unsaid.
    fn worth(&self, hint: &Hint, other: &str) -> Option<String> {
        match (&hint.worth, &hint.reading) {
            (Worth::Answer, _) | (_, Reading::Mark { attack: Attack::Wins, .. }) => None,
            (Worth::Wins, Reading::Take(_)) => None,
            (Worth::Chain(cells), _) => Some(t!(self, "worth-chain", cells = list(cells))),
            (Worth::Wins, _) => Some(t!(self, "worth-wins")),
            (Worth::OnlyDraw, _) => Some(t!(self, "worth-only-draw")),
            (Worth::Draws, _) => Some(t!(self, "is-drawn")),
            (Worth::Lost, _) => Some(t!(self, "worth-lost", name = other)),
            (Worth::Guess, _) => Some(t!(self, "worth-guess")),
        }
    }

    /// How a pile falls into groups.
    fn pile(&self, groups: Groups) -> String {
        match (groups.whole, groups.spare) {
            (0, 0) => t!(self, "hint-only-last"),
            (0, _) => t!(self, "hint-look-last"),
            (_, 0) => t!(self, "hint-no-spare", groups = self.groups(groups)),
            _ => t!(self, "hint-spare", groups = self.groups(groups)),
        }
    }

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
}
