//! The pupils' programs that a person has seated since launch. It is never saved, so nothing that
//! is read from a file can start one.

use super::{Contestant, GameId, Player, Round};
use crate::chance::Chance;
use crate::engine::Budget;
use crate::rules::{GameKind, Move, Position, Side};
use crate::strategy::{Fault, Strategy};
use std::collections::HashMap;
use std::sync::{Arc, Mutex};

/// A seated program. Its clones are the same program.
#[derive(Clone)]
pub struct Guest {
    who: Contestant,
    /// The only side that it can play, if it can't play both.
    side: Option<Side>,
    running: Arc<Mutex<Running>>,
}

struct Running {
    strategy: Box<dyn Strategy + Send>,
    game: Option<GameId>,
}

impl Guest {
    pub fn new(who: Contestant, side: Option<Side>, strategy: Box<dyn Strategy + Send>) -> Self {
        Self { who, side, running: Arc::new(Mutex::new(Running { strategy, game: None })) }
    }

    /// Its move in this game.
    /// Fails if its code does, or gives no legal move.
    pub(super) fn choose(
        &self,
        game: GameId,
        position: &Position,
        budget: &Budget,
        chance: &mut Chance,
    ) -> Result<Move, Fault> {
        let mut running = self.running.lock().map_err(|_| Fault::Silent)?;
        if running.game != Some(game) {
            running.strategy.begin_game();
            running.game = Some(game);
        }
        running.strategy.choose(position, budget, chance)
    }
}

/// One program at most for each place at each table.
#[derive(Default)]
pub struct Roster(HashMap<(GameKind, Player), Guest>);

impl Roster {
    /// Lets this program play whenever it sits in this place.
    pub fn admit(&mut self, game: GameKind, player: Player, guest: Guest) {
        self.0.insert((game, player), guest);
    }

    /// The program that sits here, if a person has started it.
    pub fn guest(&self, round: &Round, player: Player) -> Option<&Guest> {
        self.0
            .get(&(round.game().start().kind(), player))
            .filter(|guest| guest.who == round.players()[player])
    }

    /// Who has to start, for a program that plays one side only.
    pub(super) fn imposed_starter(&self, round: &Round) -> Option<Player> {
        Player::BOTH
            .into_iter()
            .find_map(|player| Some(player.holder_of(self.guest(round, player)?.side?)))
    }
}
