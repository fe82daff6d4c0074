//! The small game with which a drill of the course opens.

use crate::app::{Scene, Status};
use crate::coach::{Drill, Role, Threat, Track, example};
use crate::rules::{Game, Position, Side};
use crate::table::{ByPlayer, Contestant, Player, Round, Seat};
use crate::text::Text;

pub struct WorkedExample {
    drill: Drill,
    /// At the move in view.
    game: Game,
}

impl WorkedExample {
    pub fn new(drill: Drill) -> Self {
        Self { drill, game: example(drill).at(0) }
    }

    pub fn is_over(&self) -> bool {
        self.game.cursor() == self.game.steps()
    }

    pub fn step(&mut self, by: isize) {
        self.game.seek(self.game.cursor().saturating_add_signed(by).min(self.game.steps()));
    }

    /// The last move, and what it did.
    fn caption(&self, text: &Text) -> Option<String> {
        let (side, played) = self.game.turns().last()?;
        let scene = self.scene(text);
        let does = text.this_move(&scene.last_reading()?, &scene.position);
        Some(format!("{}. {does}", text.played(side.letter(), played)))
    }

    pub fn status(&self, text: &Text) -> Status {
        let detail = self.caption(text).unwrap_or_else(|| text.lesson_of(self.drill));
        let title = text.track(Track::Course(self.drill));
        Status { finished: self.is_over(), ..Status::new(title, [detail]) }
    }

    /// The threats are drawn. In a defence, so is the one that was to come.
    pub fn scene(&self, text: &Text) -> Scene {
        let players = Side::BOTH.map(|side| Contestant::new(side.letter(), Seat::Scripted));
        let round = Round::new(self.game.clone(), Some(Player::One), ByPlayer(players).into());
        let mut scene = Scene::new(round, text);
        scene.show_threats();
        if let (Role::Defence, Position::Grid(start)) = (self.drill.role, self.game.start())
            && let Some(threat) = Threat::of(&start, Side::Second)
        {
            scene.overlay.threats = threat.lines;
        }
        scene
    }
}
