//! The winning and losing numbers of sticks.

use crate::app::voice::Cue;
use crate::app::{Context, Nav, Page, PageLogic, Play, RuleChange, Status};
use crate::engine::sticks;
use crate::rules::{GameKind, Position, SticksRules};
use crate::text::t;

/// What can be done on the page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NumbersAction {
    /// Colour this many numbers.
    Colour(u8),
    Rules(RuleChange),
}

/// The numbers of sticks, coloured backwards from the last one.
pub struct NumbersPage {
    pub rules: SticksRules,
    /// The numbers from 1 to this one are coloured.
    pub coloured: u8,
}

impl NumbersPage {
    /// Opens the page, with the rules of the sticks table.
    pub fn open(play: &mut Play, _: &mut Context) -> Page {
        Self::of(play.round_of(GameKind::Sticks).game().start()).into()
    }

    fn of(start: Position) -> Self {
        let rules =
            if let Position::Sticks(pile) = start { pile.rules() } else { SticksRules::default() };
        Self { rules, coloured: 0 }
    }

    /// Whether the player who faces each number of sticks wins, from 0.
    pub fn wins(&self) -> Vec<bool> {
        sticks::values(self.rules).into_iter().map(|value| value.score() > 0.0).collect()
    }

    /// The numbers that one take can leave from the last coloured one.
    pub fn reach(&self) -> std::ops::Range<u8> {
        self.coloured.saturating_sub(self.rules.max_take())..self.coloured
    }
}

impl PageLogic for NumbersPage {
    type Action = NumbersAction;

    fn act(&mut self, action: NumbersAction, context: &mut Context) -> Nav {
        match action {
            NumbersAction::Colour(count) => {
                self.coloured = count.min(self.rules.count());
                context.voice.cue(Cue::Status);
            }
            NumbersAction::Rules(change) => {
                if let Some(start) = change.apply(self.rules.into(), &mut context.settings) {
                    *self = Self::of(start);
                }
            }
        }
        Nav::Stay
    }

    /// Why the last coloured number has its colour.
    fn status(&self, context: &Context) -> Status {
        let text = &context.text;
        let wins = self.wins();
        let count = self.coloured;
        let why = match self.reach().find(|&left| !wins[usize::from(left)]) {
            _ if count == 0 => {
                return Status::new(t!(text, "strip-start"), [t!(text, "strip-how")]);
            }
            Some(0) => t!(text, "strip-takes-last"),
            Some(left) => t!(text, "strip-can-leave", take = count - left, left = left),
            None if count == 1 => t!(text, "hint-only-last"),
            None => {
                let left = self.reach().rev().filter(|&left| left > 0).map(|left| left.to_string());
                t!(text, "strip-all-win", numbers = text.either(&left.collect::<Vec<_>>()))
            }
        };
        Status::new(text.strip_verdict(count, wins[usize::from(count)]), [why])
    }
}
