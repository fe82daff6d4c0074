//! Wins that need quiet moves. The estimate picks the attacker's moves, and every defence is then
//! either searched or ruled out by a [`Zone`]. So a win is a proof, and finding none proves nothing.

use super::forcing::Forcing;
use super::zone::Zone;
use super::{SearchContext, forcing_win};
use crate::engine::budget::Stopped;
use crate::engine::estimate::{Network, PatternBoard, Searcher, Tables};
use crate::engine::grid::{Board, Cells, Ranking, bit, each, several};
use crate::engine::memory::{Key, scramble};
use crate::rules::Side;

/// The estimate's nodes for one choice at the first level. Each level has twice as many.
const FIRST_EFFORT: u64 = 30;
/// The moves with no win in sight that one line may have at the first level. Each level has one more.
const FIRST_HOPES: u8 = 6;
/// The lowest estimate for which a move is tried although no win is in sight.
const HOPEFUL: f32 = 0.85;
/// The attacker's moves that are tried in one position.
const TRIES: usize = 3;
/// Keeps these entries apart from the estimate's, which have the bare key.
const SALT: u64 = 0x6775_6964_6500;

#[derive(Clone, Copy)]
struct Win {
    plies: u8,
    /// The attacker's move, in the attacker's turn.
    start: u8,
    zone: Zone,
}

/// A defence whose proof is part of a win. With no cell, it is a pass.
#[derive(Clone, Copy)]
pub struct Parry {
    pub cell: Option<usize>,
    /// Whether its proof also answers the defences outside its zone.
    pub answers_others: bool,
}

/// A win, and the first step of its proof.
pub struct Guided {
    /// The most plies that it takes.
    pub plies: u8,
    /// In the attacker's turn, the move.
    pub start: Option<usize>,
    /// In the defender's turn, the defences that were searched.
    pub defences: Vec<Parry>,
    #[cfg(test)]
    pub rings: [Cells; 3],
}

type Found = Result<Option<Win>, Stopped>;

/// The same position for the proof and for the estimate.
#[derive(Clone)]
struct Node<'a> {
    board: Board,
    patterns: PatternBoard<'a>,
}

impl Node<'_> {
    /// The position after a mark, or a pass, of the side to move.
    fn after(&self, side: Side, cell: Option<usize>) -> Self {
        let mut patterns = self.patterns.clone();
        match cell {
            Some(cell) => patterns.play(cell),
            None => patterns.pass(),
        }
        Self { board: cell.map_or(self.board, |cell| self.board.play(side, cell)), patterns }
    }
}

struct Search<'a, 'w> {
    attacker: Side,
    level: u8,
    context: &'a mut SearchContext<'w>,
}

/// A win for `attacker`, if one is found with up to `nodes` for each choice.
/// Fails if the pacer stops it.
pub fn guided_win(
    board: &Board,
    attacker: Side,
    to_move: Side,
    nodes: u64,
    context: &mut SearchContext,
) -> Result<Option<Guided>, Stopped> {
    let tables = Tables::new(board.shape.variant, Network::built_in());
    let node = Node { board: *board, patterns: PatternBoard::of_board(board, to_move, &tables) };
    for level in (0..24).take_while(|level| FIRST_EFFORT << level <= nodes.max(FIRST_EFFORT)) {
        let mut search = Search { attacker, level, context };
        let mut defences = Vec::new();
        let found = if to_move == attacker {
            search.attack(&node, FIRST_HOPES + level)
        } else {
            search.defend(&node, FIRST_HOPES + level, &mut |defence| defences.push(defence))
        };
        if let Some(win) = found? {
            let start = (to_move == attacker).then_some(win.start.into());
            return Ok(Some(Guided {
                plies: win.plies,
                start,
                defences,
                #[cfg(test)]
                rings: win.zone.0,
            }));
        }
    }
    Ok(None)
}

impl Search<'_, '_> {
    /// `hopes` is how many more moves may be made with no win in sight.
    fn attack(&mut self, node: &Node, hopes: u8) -> Found {
        self.context.pacer.tick()?;
        let board = &node.board;
        let defender = self.attacker.other();
        if let Some(win) = forcing_win(board, self.attacker, u8::MAX, &mut self.context.pacer)? {
            return Ok(Some(Win::forcing(&win, board, defender)));
        }
        match board.wins(defender) {
            0 => {}
            blocks if several(blocks) => return Ok(None),
            block => return self.play(node, block.trailing_zeros() as usize, hopes),
        }
        let key = node.patterns.key;
        let start = self.context.pacer.count();
        if let Some(win) = self.recall(key) {
            return Ok(Some(win));
        }
        let failure = scramble(key, SALT + 8 + u64::from(self.level) * 32 + u64::from(hopes));
        if self.context.memory.get(failure).is_some() {
            return Ok(None);
        }
        let found = self.try_favourites(node, hopes)?;
        let SearchContext { memory, pacer, .. } = &self.context;
        let keep = |key, content| memory.put(key, content, pacer.count() - start, pacer.meter);
        match found {
            Some(Win { plies, start, zone }) => {
                let tag = zone.0.into_iter().fold(0, |tag, ring| scramble(tag ^ ring, SALT)) >> 64;
                keep(
                    scramble(key, SALT),
                    tag << 16 | u128::from(u16::from_le_bytes([plies, start])),
                );
                for (index, ring) in (1..).zip(zone.0) {
                    keep(scramble(key ^ tag, SALT + index), ring & board.empty())
                }
            }
            None => keep(failure, 1),
        }
        Ok(found)
    }

    /// A win from memory. Its rings are filed under its tag, so that two proofs' never mix.
    fn recall(&self, key: Key) -> Option<Win> {
        let head = self.context.memory.get(scramble(key, SALT))?;
        let ring = |index| self.context.memory.get(scramble(key ^ head >> 16, SALT + index));
        let [plies, start, ..] = head.to_le_bytes();
        Some(Win { plies, start, zone: Zone([ring(1)?, ring(2)?, ring(3)?]) })
    }

    fn try_favourites(&mut self, node: &Node, hopes: u8) -> Found {
        let mut cells = node.board.empty();
        for _ in 0..TRIES {
            let effort = FIRST_EFFORT << self.level;
            let Some(guess) =
                Searcher::new(self.context).favourite(&node.patterns, cells, effort)?
            else {
                break;
            };
            // Only a move with no win in sight uses up a hope.
            let cost = if guess.is_decided() { 0 } else { 1 };
            if guess.estimate() < HOPEFUL || hopes < cost {
                break;
            }
            if let Some(win) = self.play(node, guess.cell, hopes - cost)? {
                return Ok(Some(win));
            }
            cells &= !bit(guess.cell);
        }
        Ok(None)
    }

    fn play(&mut self, node: &Node, cell: usize, hopes: u8) -> Found {
        let win = self.defend(&node.after(self.attacker, Some(cell)), hopes, &mut |_| {})?;
        Ok(win.map(|win| Win {
            plies: win.plies + 1,
            start: cell as u8,
            zone: win.zone.with(bit(cell)),
        }))
    }

    /// `used` is told the defences that the proof rests on.
    fn defend(&mut self, node: &Node, hopes: u8, used: &mut dyn FnMut(Parry)) -> Found {
        self.context.pacer.tick()?;
        let board = &node.board;
        let defender = self.attacker.other();
        if board.wins(defender) != 0 || board.open(self.attacker).is_empty() {
            return Ok(None);
        }
        let threats = board.wins(self.attacker);
        let mut whole = Win { plies: 2, start: 0, zone: Zone::new(threats, board, defender) };
        if several(threats) {
            return Ok(Some(whole));
        }
        let mut moves = if threats == 0 { board.empty() } else { threats };
        let mut is_quiet = threats == 0;
        if is_quiet
            && let Some(win) = forcing_win(board, self.attacker, u8::MAX, &mut self.context.pacer)?
        {
            let answers_others = whole.rule_out(Win::forcing(&win, board, defender), &mut moves);
            used(Parry { cell: None, answers_others });
            is_quiet = false;
        }
        let mut ranking = Ranking::EMPTY;
        let likely = node.patterns.rank(moves);
        for cell in each(moves) {
            ranking.0[cell] = likely.appeal(cell) as u32;
        }
        for index in 0.. {
            // The likeliest defence goes first, since most attacks fail to it. Then comes a pass.
            let cell = ranking.best(moves).filter(|_| !is_quiet || index != 1);
            if moves == 0 {
                break;
            }
            let Some(win) = self.attack(&node.after(defender, cell), hopes)? else {
                return Ok(None);
            };
            let mark = cell.map_or(0, bit);
            moves &= !mark;
            whole = Win {
                plies: whole.plies.max(win.plies + 1),
                zone: whole.zone.and(win.zone).with(mark),
                ..whole
            };
            used(Parry { cell, answers_others: is_quiet && whole.rule_out(win, &mut moves) });
        }
        Ok(Some(whole))
    }
}

impl Win {
    fn forcing(win: &Forcing, board: &Board, defender: Side) -> Self {
        Self {
            plies: win.plies,
            start: win.start as u8,
            zone: Zone::of_forcing(win, board, defender),
        }
    }

    /// A mark never hurts its owner, so a win after a pass or after one defence also beats every
    /// move outside its zone. Takes those out of `moves`, and returns whether there were any.
    fn rule_out(&mut self, win: Win, moves: &mut Cells) -> bool {
        let helps = *moves & !win.zone.defences() != 0;
        if helps {
            *moves &= win.zone.defences();
            self.plies = self.plies.max(win.plies + 1);
            self.zone = self.zone.and(win.zone.less_one_mark());
        }
        helps
    }
}

#[cfg(test)]
mod tests {
    use super::super::{Prover, Reach};
    use super::*;
    use crate::engine::budget::Meter;
    use crate::engine::grid::each;
    use crate::engine::{Budget, Engine, random_opening};
    use crate::rules::Variant;

    /// Zones are where false proofs come from. So on grids where the full search can tell, each win
    /// must be one, and must still be one with a mark of the defender on any cell outside its zone.
    #[test]
    fn the_full_search_confirms_each_win_and_its_zone() {
        let chance = &mut crate::chance::seeded(1);
        let budget = Budget::unlimited();
        let mut wins = 0;
        for case in 0..if std::env::var_os("TETE_A_TETE_THOROUGH").is_some() { 20_000 } else { 600 }
        {
            let (size, align) = [(5, 4), (6, 4), (7, 5)][case % 3];
            let grid = random_opening(
                Variant::new(size, align).unwrap(),
                usize::from(2 * align) - 4 + case % 11,
                chance,
            );
            let engine = Engine::new_small();
            let board = Board::of(&grid);
            let attacker = grid.turn();
            let meter = Meter::start(&budget, &engine.nodes);
            let tables = Tables::new(grid.variant(), Network::built_in());
            let context = &mut engine.context(&meter, false);
            let patterns = PatternBoard::of(&grid, &tables);
            let found = Search { attacker, level: 2, context }.attack(&Node { board, patterns }, 2);
            let Some(win) = found.unwrap().filter(|win| win.plies > 3) else { continue };
            let extras = each(board.empty() & !win.zone.defences())
                .map(|cell| board.play(attacker.other(), cell));
            for board in [board].into_iter().chain(extras) {
                let reach = Reach::Within(win.plies.div_ceil(2));
                assert!(
                    matches!(
                        Prover::new(attacker, context).search(&board, attacker, reach),
                        Ok(Some(_))
                    ),
                    "case {case}"
                );
            }
            wins += 1;
        }
        assert!(wins > 50, "{wins}");
    }
}
