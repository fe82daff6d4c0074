//! Even match: the step that a player meets next, from their results on one board.

use crate::engine::{Budget, Engine, Step, Value, known};
use crate::rules::{Game, Outcome, Position, Side};

/// Where a new player starts.
pub const FIRST_STEP: Step = Step::nearest(4);
/// How far it moves after each of the first games, which can reach either end. Then it moves by one.
const FIRST_JUMPS: [u8; 4] = [3, 2, 2, 1];
/// On a drawn board, a draw against this step or a higher one is a success.
const HARD_TO_HOLD: Step = Step::nearest(8);
/// The positions searched to prove that one move of the computer kept its win.
const PROOF_NODES: u64 = 300_000;

/// One game against Even match.
#[derive(Clone, Copy, Debug)]
pub struct EvenGame {
    pub step: Step,
    /// The player's side.
    pub side: Side,
    pub outcome: Outcome,
    pub is_helped: bool,
    /// See [`was_unwinnable`].
    pub is_unwinnable: bool,
}

impl EvenGame {
    pub fn is_lost(&self) -> bool {
        self.outcome == Outcome::Won(self.side.other())
    }

    /// Help can't raise a step, but a loss in spite of it can lower one. A game that could not
    /// have been won says nothing of the player.
    pub fn counts(&self) -> bool {
        if self.is_lost() { !self.is_unwinnable } else { !self.is_helped }
    }
}

/// Whether the computer, on this side, began from a proven win and is proven to have kept it with
/// every move.
pub fn was_unwinnable(game: &Game, computer: Side, engine: &Engine) -> bool {
    let budget = Budget::unlimited().nodes(PROOF_NODES);
    let keeps_the_win = |step: usize| {
        // A position with no value is the end of the game.
        let value =
            engine.solve(&game.position_at(step + 1), &budget).map(|analysis| analysis.value);
        value.is_none_or(|value| matches!(value, Value::Loss { .. }))
    };
    let mut own_moves = (0..game.moves().len()).filter(|&step| game.turn_at(step) == computer);
    game.outcome() == Some(Outcome::Won(computer))
        && game.start() == game.start().fresh()
        && known::winner(&game.start()) == Some(computer)
        && own_moves.all(keeps_the_win)
}

/// Whether a draw against this step raises it.
pub fn is_draw_a_success(start: &Position, step: Step) -> bool {
    let is_drawn = matches!(start, Position::Grid(grid) if known::outcome(grid.variant()) == Some(Outcome::Draw));
    is_drawn && step >= HARD_TO_HOLD
}

/// The step that follows these games that count, from the oldest, on the board that starts like this.
pub fn next_step(start: &Position, games: &[EvenGame]) -> Step {
    let Some((last, earlier)) = games.split_last() else { return FIRST_STEP };
    let number = last.step.number();
    let jump = FIRST_JUMPS.get(earlier.len()).copied().unwrap_or(1);
    let is_first_loss = !earlier.iter().any(EvenGame::is_lost);
    Step::nearest(match last.outcome {
        Outcome::Won(side) if side == last.side => number + jump,
        Outcome::Won(_) if is_first_loss => number - 1,
        Outcome::Won(_) => number.saturating_sub(jump),
        Outcome::Draw if is_draw_a_success(start, last.step) => number + jump,
        Outcome::Draw => number,
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Variant;

    /// The step after each of these results: W, D or L.
    fn steps(size: u8, align: u8, results: &str) -> Vec<u8> {
        let start = Variant::new(size, align).unwrap().into();
        let mut games = Vec::new();
        let after = |result| {
            let outcome = [Outcome::Won(Side::First), Outcome::Draw, Outcome::Won(Side::Second)]
                ["WDL".find(result).unwrap()];
            games.push(EvenGame {
                step: next_step(&start, &games),
                side: Side::First,
                outcome,
                is_helped: false,
                is_unwinnable: false,
            });
            next_step(&start, &games).number()
        };
        results.chars().map(after).collect()
    }

    #[test]
    fn it_finds_either_end_within_five_games_then_moves_by_one() {
        assert_eq!(steps(6, 4, "WWWWWLLW"), [7, 9, 11, 12, 12, 11, 10, 11]);
        assert_eq!(steps(6, 4, "LLWDW"), [3, 1, 3, 3, 4]);
    }

    #[test]
    fn a_draw_is_a_success_only_against_a_high_step_on_a_drawn_board() {
        assert_eq!(steps(3, 3, "DWWDD"), [4, 6, 8, 9, 10]);
        assert_eq!(steps(6, 4, "DWWDD"), [4, 6, 8, 8, 8]);
    }
}
