//! Whatever makes moves, behind one interface, and the one loop that plays any two of them.

pub mod even;
pub mod gomocup;

use crate::chance::Chance;
use crate::engine::{Budget, Engine, Step};
use crate::rules::{Game, Move, Outcome, Position, Side};
use rand::RngExt;
use std::any::Any;
use std::borrow::Borrow;
use std::sync::Arc;

/// A maker of moves: a level, a learning machine, an outside program.
pub trait Strategy {
    /// Forgets the last game.
    fn begin_game(&mut self) {}

    /// Its move in a position that is still in play. It gives up once `budget` is cancelled.
    fn choose(
        &mut self,
        position: &Position,
        budget: &Budget,
        chance: &mut Chance,
    ) -> Result<Move, Fault>;
}

/// Why a strategy gave no move that can be played.
#[derive(Clone, Debug)]
pub enum Fault {
    Cancelled,
    /// Its program doesn't start, for the reason that the system gives.
    NoStart(String),
    /// It doesn't play this game.
    WrongGame,
    /// It gave no answer in time.
    Silent,
    /// It gave this answer, which is no legal move.
    Illegal(String),
    /// A reason of the strategy's own type, which the layer that made it can read.
    Program(Arc<dyn Any + Send + Sync>),
}

/// One of our levels or steps, with an engine of its own or a borrowed one.
pub struct BuiltIn<E> {
    pub step: Step,
    pub engine: E,
}

impl<E: Borrow<Engine>> Strategy for BuiltIn<E> {
    fn choose(
        &mut self,
        position: &Position,
        budget: &Budget,
        chance: &mut Chance,
    ) -> Result<Move, Fault> {
        self.engine
            .borrow()
            .choose_as(position, self.step, chance.random(), budget)
            .ok_or(Fault::WrongGame)
    }
}

/// A game that stopped because one side failed.
#[derive(Clone, Debug)]
pub struct Forfeit {
    pub side: Side,
    pub fault: Fault,
}

/// Plays `game` to its end. The first of the strategies has `side`, and each move gets `budget`.
/// Fails with the side that gave no legal move.
pub fn play_out(
    game: &mut Game,
    mut strategies: [&mut dyn Strategy; 2],
    side: Side,
    budget: &Budget,
    chance: &mut Chance,
) -> Result<Outcome, Forfeit> {
    for strategy in &mut strategies {
        strategy.begin_game();
    }
    let mut position = game.position();
    loop {
        if let Some(outcome) = position.outcome() {
            return Ok(outcome);
        }
        let turn = position.turn();
        let forfeit = |fault| Forfeit { side: turn, fault };
        if budget.is_cancelled() {
            return Err(forfeit(Fault::Cancelled));
        }
        let played = strategies[usize::from(turn != side)]
            .choose(&position, budget, chance)
            .map_err(forfeit)?;
        position = game.play(played).map_err(|_| forfeit(Fault::Illegal(played.to_string())))?;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{Cancel, Level};
    use crate::rules::SticksRules;

    struct Always(u8);

    impl Strategy for Always {
        fn choose(&mut self, _: &Position, _: &Budget, _: &mut Chance) -> Result<Move, Fault> {
            Ok(Move::Take(self.0))
        }
    }

    fn against_expert(take: u8, budget: &Budget) -> (Result<Outcome, Forfeit>, usize) {
        let mut game = Game::new(SticksRules::default().into());
        let mut expert = BuiltIn { step: Level::Expert.into(), engine: Engine::new() };
        let chance = &mut crate::chance::seeded(1);
        let result =
            play_out(&mut game, [&mut Always(take), &mut expert], Side::Second, budget, chance);
        (result, game.moves().len())
    }

    #[test]
    fn a_game_ends_in_a_result_or_names_the_side_that_failed() {
        let budget = Budget::unlimited();
        let cancel = Cancel::default();
        assert!(matches!(against_expert(1, &budget), (Ok(Outcome::Won(Side::First)), 10)));
        let illegal = against_expert(3, &budget);
        assert!(
            matches!(illegal, (Err(Forfeit { side: Side::Second, fault: Fault::Illegal(take) }), 9) if take == "3")
        );
        cancel.cancel();
        let cancelled = against_expert(1, &budget.cancelled_by(&cancel));
        assert!(matches!(
            cancelled,
            (Err(Forfeit { side: Side::First, fault: Fault::Cancelled }), 0)
        ));
    }
}
