//! The pupils' programs that a person has seated since launch. It is never saved, so nothing that
//! is read from a file can start one.

use super::{Contestant, GameId, Player, Round};
use crate::chance::Chance;
use crate::engine::Budget;
use crate::rules::{GameKind, Move, Position};
use crate::strategy::python::Program;
use crate::strategy::{Fault, Strategy};
use std::collections::HashMap;
use std::sync::{Arc, Mutex};

/// A seated program, and the game for which its file was read.
#[derive(Clone)]
pub struct Guest(Arc<Mutex<(Program, Option<GameId>)>>);

impl Guest {
    /// Its move. A new game reads the file again, and so does a move after a failure.
    /// Fails if its code does, or gives no legal move.
    pub(super) fn choose(
        &self,
        game: GameId,
        position: &Position,
        budget: &Budget,
        chance: &mut Chance,
    ) -> Result<Move, Fault> {
        let (program, read_for) = &mut *self.0.lock().map_err(|_| Fault::Silent)?;
        if *read_for != Some(game) {
            program.forget();
        }
        let chosen = program.choose(position, budget, chance);
        *read_for = chosen.is_ok().then_some(game);
        chosen
    }
}

/// One program at most for each place at each table.
#[derive(Default)]
pub struct Roster(HashMap<(GameKind, Player), (Contestant, Guest)>);

impl Roster {
    /// Lets this program play whenever `who` sits in this place.
    pub fn admit(&mut self, game: GameKind, player: Player, who: Contestant, program: Program) {
        self.0.insert((game, player), (who, Guest(Arc::new(Mutex::new((program, None))))));
    }

    /// The program that sits here, if a person has started it.
    pub fn guest(&self, round: &Round, player: Player) -> Option<&Guest> {
        let (who, guest) = self.0.get(&(round.game.start().kind(), player))?;
        (*who == round.players[player]).then_some(guest)
    }
}
