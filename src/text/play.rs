//! Rules, events and results as sentences.

use super::{Names, Text, spoken, t};
use crate::rules::{Cell, Game, Grid, LastStick, Outcome, Position, Side};
use crate::table::{Event, Face, Player, Toss};

impl Text {
    /// The rule in force, in words that a child follows.
    pub fn rule(&self, position: &Position) -> String {
        match position {
            Position::Grid(grid) => t!(self, "rule-grid", align = grid.variant().align()),
            Position::Sticks(sticks) => match (sticks.rules().max_take(), sticks.rules().last()) {
                (most, LastStick::Loses) => t!(self, "rule-last-loses", most = most),
                (most, LastStick::Wins) => t!(self, "rule-last-wins", most = most),
            },
        }
    }

    /// What wins, in a few words.
    pub fn goal_of(&self, position: &Position) -> String {
        match position {
            Position::Grid(grid) => t!(self, "goal-grid", align = grid.variant().align()),
            Position::Sticks(sticks) if sticks.rules().last() == LastStick::Wins => {
                t!(self, "goal-last-wins")
            }
            Position::Sticks(_) => t!(self, "goal-last-loses"),
        }
    }

    /// The name of a side of the coin.
    pub fn face(&self, face: Face) -> String {
        match face {
            Face::Heads => t!(self, "heads"),
            Face::Tails => t!(self, "tails"),
        }
    }

    /// Both sides of the coin, in the order of the saying: "heads or tails", but « pile ou face ».
    pub fn faces(&self) -> [Face; 2] {
        let tails_first = t!(self, "first-face") == "tails";
        if tails_first { [Face::Tails, Face::Heads] } else { [Face::Heads, Face::Tails] }
    }

    /// Says what the coin decided.
    pub fn landed(&self, toss: Toss, names: &Names) -> String {
        t!(self, "landed", face = self.face(toss.face), name = &names[toss.starter()])
    }

    /// Says what was called.
    pub fn called(&self, toss: Toss, names: &Names) -> String {
        t!(self, "called", face = self.face(toss.call).to_lowercase(), name = &names[toss.caller])
    }

    /// Says what happened at the table, whose position is now `position`.
    pub fn event(&self, event: Event, position: &Position, names: &Names) -> String {
        match event {
            Event::NewGame => t!(self, "new-game"),
            Event::Called(toss) => self.called(toss, names),
            Event::Landed(toss) => self.landed(toss, names),
            Event::Played(player, played) => self.played(&names[player], played),
            Event::Ended | Event::DrawOffered | Event::Failed => String::new(),
            Event::Refused(refusal) => self.refusal(refusal, position),
            Event::CallFirst => t!(self, "refused-call-first"),
            Event::CoinInTheAir => t!(self, "refused-coin-in-the-air"),
            Event::NotYourTurn(player) => t!(self, "refused-not-your-turn", name = &names[player]),
            Event::TooFar => t!(self, "refused-too-far"),
            Event::DrawDeclined(player) => t!(self, "draw-declined", name = &names[player]),
            Event::Undone => t!(self, "undone"),
            Event::Redone => t!(self, "redone"),
            Event::BroughtBack => t!(self, "brought-back"),
            Event::Paused => t!(self, "paused"),
        }
    }

    /// The result of a finished game, and how it came about.
    #[doc(alias = "affiche_fin_partie")]
    pub fn ending(&self, game: &Game, first: Player, names: &Names) -> (String, String) {
        let Some(Outcome::Won(side)) = game.outcome() else {
            let how =
                if game.ending().is_some() { t!(self, "end-agreed") } else { t!(self, "end-full") };
            return (t!(self, "draw"), how);
        };
        let winner = first.holder_of(side);
        let how = match game.position() {
            _ if game.ending().is_some() => t!(self, "end-resigned", name = &names[winner.other()]),
            Position::Sticks(sticks) => match sticks.rules().last() {
                LastStick::Loses => t!(self, "end-last-loses", name = &names[winner.other()]),
                LastStick::Wins => t!(self, "end-last-wins", name = &names[winner]),
            },
            Position::Grid(grid) => {
                let run = grid.winning_runs().into_iter().max_by_key(Vec::len).unwrap_or_default();
                let [from, to] = [run.first(), run.last()].map(|end| end.map(Cell::to_string));
                t!(self, "end-line", count = run.len(), from = from, to = to)
            }
        };
        (t!(self, "wins-game", name = &names[winner], kind = names.kinds[winner]), how)
    }

    /// A cell and what it holds: `B1, X`.
    pub fn cell(&self, grid: &Grid, cell: Cell) -> String {
        let content =
            grid.mark(cell).map_or_else(|| t!(self, "empty"), |side| side.letter().to_owned());
        format!("{cell}, {content}")
    }

    /// The whole position, for someone who can't see it.
    pub fn position(&self, position: &Position) -> String {
        match position {
            Position::Sticks(sticks) => t!(self, "sticks-left", count = sticks.left()),
            Position::Grid(grid) => {
                let marks = Side::BOTH.map(|side| {
                    let held = grid.variant().cells().filter(|&cell| grid.mark(cell) == Some(side));
                    let cells: Vec<String> = held.map(|cell| cell.to_string()).collect();
                    t!(
                        self,
                        "read-marks",
                        mark = side.letter(),
                        count = cells.len(),
                        cells = cells.join(", ")
                    )
                });
                spoken([self.grid_name(grid)].into_iter().chain(marks))
            }
        }
    }

    /// The grid's size and goal.
    pub fn grid_name(&self, grid: &Grid) -> String {
        t!(self, "grid-name", size = grid.variant().size(), align = grid.variant().align())
    }
}
