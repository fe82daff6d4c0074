//! The coach's one vocabulary: each shape's name, and what a move does.

use super::{Text, t};
use crate::coach::{Attack, Cause, Defence, Groups, Idea, Lapse, Reading, Threat};
use crate::rules::Position;

/// The marks in a row, on which the names of the shapes depend.
pub(super) fn align(position: &Position) -> u8 {
    match position {
        Position::Grid(grid) => grid.variant().align(),
        Position::Sticks(_) => 0,
    }
}

impl Text {
    /// A shape's name on this board, with its article.
    pub fn shape(&self, idea: Idea, position: &Position) -> String {
        t!(self, "shape", idea = idea.code(), align = align(position))
    }

    /// What a move does, to follow its subject: `blocks an open three`.
    pub fn effect(&self, reading: &Reading, position: &Position) -> String {
        let (defence, attack) = match reading {
            Reading::Mark { defence, attack, .. } => (defence, *attack),
            Reading::Take(groups) => return self.leaves(*groups),
        };
        let attacks = self.attack(attack, position);
        match defence.as_ref().map(|defence| self.defence(defence, position)) {
            Some(defends) if attack.is_a_threat() => {
                t!(self, "does-both", defends = defends, attacks = attacks)
            }
            Some(defends) => defends,
            None => attacks,
        }
    }

    /// The same, as a sentence about the move that has just been made.
    pub fn this_move(&self, reading: &Reading, position: &Position) -> String {
        t!(self, "this-move", does = self.effect(reading, position))
    }

    /// What is wrong with a move, to follow its subject.
    pub fn cause(&self, cause: &Cause, position: &Position) -> String {
        match cause {
            Cause::Allows(lapse) => self.lapse(lapse, position),
            Cause::Misses(Threat { idea: Idea::Four, .. }) => t!(self, "does-miss-line"),
            Cause::Misses(win) => t!(self, "does-miss", shape = self.shape(win.idea, position)),
            Cause::Leaves(groups) => self.leaves(*groups),
        }
    }

    fn attack(&self, attack: Attack, position: &Position) -> String {
        match attack {
            Attack::Wins => t!(self, "does-win", align = align(position)),
            Attack::Makes(Idea::Four) => t!(self, "does-threaten", align = align(position)),
            Attack::Makes(idea) => t!(self, "does-make", shape = self.shape(idea, position)),
            Attack::Prepares(idea) => t!(self, "does-prepare", shape = self.shape(idea, position)),
            Attack::Builds(count) => t!(self, "does-build", count = count),
            Attack::Spoils(count) => t!(self, "does-spoil", count = count),
            Attack::Opens(count) => t!(self, "does-open", count = count),
            Attack::Nothing => t!(self, "does-nothing"),
        }
    }

    fn defence(&self, defence: &Defence, position: &Position) -> String {
        let threat = defence.threat();
        let shape = self.shape(threat.idea, position);
        match defence {
            Defence::Stops(_) if threat.idea == Idea::Four => t!(self, "does-block-four"),
            Defence::Stops(_) if threat.stands() => t!(self, "does-block", shape = shape),
            Defence::Stops(_) => t!(self, "does-prevent", shape = shape),
            Defence::Fails(lapse) => self.lapse(lapse, position),
            Defence::TooLate(_) => t!(self, "does-too-late"),
        }
    }

    fn lapse(&self, Lapse { threat, was_tried }: &Lapse, position: &Position) -> String {
        let shape = self.shape(threat.idea, position);
        if threat.moves.len() > 1 {
            t!(self, "does-allow-win", shape = shape)
        } else if !threat.stands() {
            t!(self, "does-allow", shape = shape)
        } else if *was_tried {
            t!(self, "does-fall-short", shape = shape)
        } else {
            t!(self, "does-ignore", shape = shape)
        }
    }

    fn leaves(&self, groups: Groups) -> String {
        let Groups { left, whole, spare, .. } = groups;
        match (whole, spare) {
            _ if left == 0 => t!(self, "does-take-last"),
            (0, 0) => t!(self, "does-leave-last"),
            (0, _) => t!(self, "does-leave-few", count = left),
            (_, 0) => t!(self, "does-leave", groups = self.groups(groups)),
            _ => t!(self, "does-leave-spare", count = spare, groups = self.groups(groups)),
        }
    }

    /// `2 groups of 4 and the last stick`.
    pub(super) fn groups(&self, groups: Groups) -> String {
        let whole = t!(self, "groups", count = groups.whole, size = groups.size);
        if groups.keeps_last { t!(self, "groups-and-last", groups = whole) } else { whole }
    }
}
