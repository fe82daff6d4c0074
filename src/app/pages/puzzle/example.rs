//! The small game with which a lesson of the course opens.

use crate::app::{Scene, Status};
use crate::coach::{Idea, example};
use crate::engine::Threats;
use crate::rules::{Cell, Game, Position, Side};
use crate::table::{ByPlayer, Contestant, Player, Round, Seat};
use crate::text::{Text, list, t};

pub struct Example {
    idea: Idea,
    /// At the move in view.
    game: Game,
}

impl Example {
    pub fn new(idea: Idea) -> Self {
        Self { idea, game: example(idea).at(0) }
    }

    pub fn is_over(&self) -> bool {
        self.game.cursor() == self.game.steps()
    }

    pub fn step(&mut self, by: isize) {
        self.game.seek(self.game.cursor().saturating_add_signed(by).min(self.game.steps()));
    }

    /// The cells on which X could now make two threats at once.
    fn double_threats(&self) -> Vec<Cell> {
        let Position::Grid(grid) = self.game.position() else { return Vec::new() };
        let mut cells = Threats::everywhere(&grid, Side::First);
        cells.retain(|(_, threats)| threats.fours as usize + threats.threes > 1);
        cells.into_iter().map(|(cell, _)| cell).collect()
    }

    /// What the last move did.
    fn caption(&self, text: &Text) -> Option<String> {
        let (side, played) = self.game.turns().last()?;
        let Position::Grid(before) = self.game.position_at(self.game.cursor() - 1) else {
            return None;
        };
        let cell = played.cell()?;
        let spoiled = Threats::of(&before, side.other(), cell);
        let effect = match Threats::of(&before, side, cell) {
            Threats { wins: true, .. } => "five",
            Threats { fours: 2.., .. } => "fork",
            Threats { fours: 1, threes: 1.., .. } => "four-three",
            Threats { fours: 1, .. } => "four",
            Threats { threes: 2.., .. } => "two-threes",
            _ if spoiled.wins && before.winning_cells(side.other()).count() > 1 => "blocks-one",
            _ if spoiled.wins => "blocks-four",
            _ if spoiled.is_open_four => "blocks-three",
            _ if side == Side::First => "quiet",
            _ => "tries",
        };
        Some(t!(
            text,
            "example-move",
            mark = side.letter(),
            other = side.other().letter(),
            cell = cell.to_string(),
            effect = effect,
            starts = list(&self.double_threats())
        ))
    }

    pub fn status(&self, text: &Text) -> Status {
        let detail = self.caption(text).unwrap_or_else(|| text.lesson_of(self.idea));
        Status { finished: self.is_over(), ..Status::new(text.idea(self.idea), [detail]) }
    }

    /// The cells that are threatened are lit.
    pub fn scene(&self, text: &Text) -> Scene {
        let players = Side::BOTH.map(|side| Contestant::new(side.letter(), Seat::Scripted));
        let mut scene = Scene::new(
            Round::new(self.game.clone(), Some(Player::One), ByPlayer(players).into()),
            text,
        );
        scene.show_threats();
        if self.idea == Idea::Quiet && (1..=2).contains(&self.game.cursor()) {
            scene.overlay.lit = self.double_threats();
        }
        scene
    }
}
