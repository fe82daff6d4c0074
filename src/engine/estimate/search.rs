//! Principal-variation search. It looks deep along likely moves and little along the others.

use super::board::PatternBoard;
use super::patterns::kind;
use crate::engine::budget::Stopped;
use crate::engine::grid::{Cells, bit, each, several};
use crate::engine::proof::SearchContext;

/// The score of a network output of 1.
const UNIT: f32 = 256.0;
/// A line now. A later one scores one less for each mark on the board by then.
const WON: i32 = 10_000;
const DECIDED: i32 = WON - 200;
/// The depth that an ordinary move uses up.
const PLY: i32 = 8;
/// The depth that a defence against a fork uses up.
const DEFENCE: i32 = 2;
/// How far past its depth a position is searched while a fork is threatened.
const DANGER: i32 = 6;

/// Half the width of the window around the last depth's score.
const FIRST_WINDOW: i32 = 20;
/// How much a score is taken to be able to fall in one ply.
const MARGIN: i32 = 16;
/// How much it is taken to be able to rise in each of the last two.
const HOPE: i32 = 30;
/// The appeal added to a move that has just refuted a sibling.
const KILLER_APPEAL: i32 = 1600;
/// Near the leaves, moves this much less appealing than the first are not tried.
const LAST_GAP: i32 = 3000;

/// The likeliest moves, among which a favourite is looked for.
const FAVOURITES: usize = 10;

/// A root move and what the search thinks of it.
#[derive(Clone, Copy, Debug)]
pub struct Guess {
    pub cell: usize,
    /// Added to the score when choosing, so that near-equal moves take turns.
    pub bias: i32,
    score: i32,
}

impl Guess {
    pub fn new(cell: usize, bias: i32) -> Self {
        Self { cell, bias, score: 0 }
    }

    /// The expected result, strictly between -1 and 1.
    pub fn estimate(self) -> f32 {
        (self.score as f32 / UNIT).tanh().clamp(-0.99, 0.99)
    }

    /// Whether the search saw the game through to a line.
    pub fn is_decided(self) -> bool {
        self.score.abs() > DECIDED
    }
}

/// What memory holds about a position.
#[derive(Clone, Copy)]
struct Bounds {
    low: i32,
    high: i32,
    depth: i32,
    best: usize,
}

impl Bounds {
    fn unpack(content: u128) -> Self {
        let field = |index: u32| i32::from((content >> (16 * index)) as i16);
        Self { low: field(0), high: field(1), depth: field(2), best: field(3) as usize }
    }

    fn pack(self) -> u128 {
        let fields = [self.best as i32, self.depth, self.high, self.low];
        fields.into_iter().fold(0, |content, field| content << 16 | u128::from(field as u16))
    }
}

/// One thread's search.
pub struct Searcher<'a, 'w> {
    context: &'a mut SearchContext<'w>,
    /// By the number of empty cells, the last move that refuted something there.
    killers: [usize; 82],
    /// The logarithms of small numbers, in sixteenths.
    logs: [i32; 128],
}

impl<'a, 'w> Searcher<'a, 'w> {
    pub fn new(context: &'a mut SearchContext<'w>) -> Self {
        Self {
            context,
            killers: [0; 82],
            logs: std::array::from_fn(|n| ((n.max(1) as f32).ln() * 16.0) as i32),
        }
    }

    /// Searches ever deeper, keeping the best move first. Only that one's score is accurate.
    pub fn find_best(&mut self, board: &PatternBoard, moves: &mut [Guess]) {
        let queue = board.rank(board.empty);
        moves.sort_by_key(|guess| std::cmp::Reverse(queue.appeal(guess.cell)));
        let mut settled = 0;
        for depth in (1..=Self::deepest(board)).map(|plies| plies * PLY) {
            if self.search_root(board, moves, depth).is_err() {
                return;
            }
            settled = if moves[0].is_decided() { settled + 1 } else { 0 };
            if settled > 5 {
                return;
            }
        }
    }

    /// The best of these cells, searched until the game is seen through or about `nodes` are spent.
    /// Fails if the pacer stops it.
    pub fn favourite(
        &mut self,
        board: &PatternBoard,
        cells: Cells,
        nodes: u64,
    ) -> Result<Option<Guess>, Stopped> {
        let start = self.context.pacer.count();
        let in_danger = board.other(kind::FORK) != 0;
        let useful = if in_danger { board.defences() | board.own(kind::THREAT) } else { cells };
        let queue = board.rank(cells & useful);
        let alive = each(cells).filter(|&cell| queue.appeal(cell) > 0);
        let mut moves: Vec<_> = alive.map(|cell| Guess::new(cell, 0)).collect();
        moves.sort_by_key(|guess| std::cmp::Reverse(queue.appeal(guess.cell)));
        moves.truncate(FAVOURITES);
        for depth in (1..=Self::deepest(board)).map(|plies| plies * PLY) {
            if moves.first().is_none_or(|best| best.is_decided())
                || self.context.pacer.count() - start >= nodes
            {
                break;
            }
            self.search_root(board, &mut moves, depth)?;
        }
        Ok(moves.first().copied())
    }

    /// Searches ever deeper, giving every move its own score.
    pub fn score_all(&mut self, board: &PatternBoard, moves: &mut [Guess]) {
        for guess in moves.iter_mut() {
            guess.score = -static_score(&after(board, guess.cell));
        }
        for depth in (1..=Self::deepest(board)).map(|plies| plies * PLY) {
            for guess in moves.iter_mut() {
                let Ok(score) = self.search(&after(board, guess.cell), depth, -WON, WON) else {
                    return;
                };
                guess.score = -score;
            }
        }
    }

    fn deepest(board: &PatternBoard) -> i32 {
        2 * board.empty.count_ones() as i32
    }

    fn search_root(
        &mut self,
        board: &PatternBoard,
        moves: &mut [Guess],
        depth: i32,
    ) -> Result<(), Stopped> {
        let next = after(board, moves[0].cell);
        let guess = moves[0].score;
        let mut width = if depth > 3 * PLY { FIRST_WINDOW } else { 2 * WON };
        moves[0].score = loop {
            let score = -self.search(&next, depth - PLY, -guess - width, -guess + width)?;
            if (score - guess).abs() < width {
                break score;
            }
            width = (width * 3).max((score - guess).abs() + 10);
        };
        for index in 1..moves.len() {
            let next = after(board, moves[index].cell);
            let bar = moves[0].score + moves[0].bias - moves[index].bias;
            let reduction = self.reduction(depth, index, 0) / 2;
            let mut score = -self.search(&next, depth - PLY - reduction, -bar - 1, -bar)?;
            if score > bar && reduction > 0 {
                score = -self.search(&next, depth - PLY, -bar - 1, -bar)?;
            }
            if score > bar {
                score = -self.search(&next, depth - PLY, -WON, -bar)?;
            }
            if score > bar {
                moves[index].score = score;
                moves[..=index].rotate_right(1);
            }
        }
        Ok(())
    }

    /// How much less deep to search a later move that is `gap` less appealing than the first.
    fn reduction(&self, depth: i32, index: usize, gap: i32) -> i32 {
        let late = self.logs[(depth / PLY + 1).min(127) as usize] * self.logs[index + 1] / 56;
        late + gap * 5 / 1024
    }

    fn search(
        &mut self,
        board: &PatternBoard,
        depth: i32,
        mut alpha: i32,
        beta: i32,
    ) -> Result<i32, Stopped> {
        self.context.pacer.tick()?;
        let left = board.empty.count_ones() as usize;
        let won_in = |plies: i32| WON - (81 - left as i32) - plies;
        let blocks = board.other(kind::WIN);
        if board.own(kind::WIN) != 0 {
            return Ok(won_in(1));
        } else if several(blocks) {
            return Ok(-won_in(2));
        } else if blocks != 0 {
            return Ok(-self.search(
                &after(board, blocks.trailing_zeros() as usize),
                depth,
                -beta,
                -alpha,
            )?);
        } else if board.own(kind::FORK) != 0 {
            return Ok(won_in(3));
        } else if left == 0 {
            return Ok(0);
        }
        let in_danger = board.other(kind::FORK) != 0;
        let horizon = if in_danger { -DANGER } else { 0 };
        if depth <= horizon {
            return Ok(forced_win(board, 0).map_or_else(|| static_score(board), won_in));
        }

        let principal = beta - alpha > 1;
        let known = self.context.memory.get(board.key).map(Bounds::unpack);
        match known {
            Some(entry)
                if !principal
                    && (entry.depth >= depth || entry.low > DECIDED)
                    && entry.low >= beta =>
            {
                return Ok(entry.low);
            }
            Some(entry)
                if !principal
                    && (entry.depth >= depth || entry.high < -DECIDED)
                    && entry.high <= alpha =>
            {
                return Ok(entry.high);
            }
            None => {
                if let Some(plies) = forced_win(board, 0) {
                    return Ok(won_in(plies));
                }
            }
            _ => {}
        }
        if !principal && !in_danger && beta.abs() < DECIDED {
            let standing = static_score(board);
            let is_hopeless = depth <= 2 * PLY && standing + HOPE * (depth + PLY) / PLY <= alpha;
            if is_hopeless || standing - depth * MARGIN / PLY >= beta {
                return Ok(standing);
            }
            // A mark never hurts, so if passing is good enough, so is the best move.
            if standing >= beta && depth >= 3 * PLY {
                let mut passed = board.clone();
                passed.pass();
                let score = -self.search(&passed, depth - 3 * PLY - depth / 4, -beta, -alpha)?;
                if score >= beta {
                    return Ok(score.min(DECIDED));
                }
            }
        }

        let candidates =
            if in_danger { board.defences() | board.own(kind::THREAT) } else { board.empty };
        let mut moves = board.rank(candidates);
        let Some(likeliest) = moves.best() else {
            return Ok(if in_danger { -won_in(4) } else { 0 });
        };
        let top = moves.appeal(likeliest);
        moves.favour(self.killers[left], KILLER_APPEAL);
        if let Some(entry) = known {
            moves.favour(entry.best, 1 << 20);
        }
        let depth_here = if known.is_none() && depth >= 4 * PLY { depth - PLY } else { depth };
        let rest = depth_here - if in_danger { DEFENCE } else { PLY };
        let most = 3 + depth * 5 / 16;
        let floor = alpha;
        let mut best = -WON;
        let mut best_cell = known.map_or(likeliest, |entry| entry.best);
        for index in 0.. {
            let Some((cell, appeal)) = moves.pop() else { break };
            let gap = (top - appeal).max(0);
            if best > -DECIDED && (index as i32 >= most || gap > LAST_GAP + depth * 60) {
                break;
            }
            if rest > 0 {
                self.context.memory.fetch(board.key_after(cell));
            }
            let next = after(board, cell);
            let mut score = alpha + 1;
            if index > 0 {
                let reduction = self.reduction(depth.max(0), index, gap) >> u8::from(principal);
                score = -self.search(&next, rest - reduction, -alpha - 1, -alpha)?;
                if score > alpha && reduction > PLY / 2 && rest > 0 {
                    score = -self.search(&next, rest, -alpha - 1, -alpha)?;
                }
            }
            if index == 0 || (principal && score > alpha && score < beta) {
                score = -self.search(&next, rest, -beta, -alpha)?;
            }
            best = best.max(score);
            if score > alpha {
                alpha = score;
                best_cell = cell;
                if score >= beta {
                    self.killers[left] = cell;
                    break;
                }
            }
        }
        let low = if best > floor { best } else { -WON };
        let high = if best < beta { best } else { WON };
        let entry = Bounds { low, high, depth, best: best_cell };
        self.context.memory.put(
            board.key,
            entry.pack(),
            1 << (depth / (2 * PLY)).clamp(0, 20),
            self.context.pacer.meter,
        );
        Ok(best)
    }
}

fn after<'a>(board: &PatternBoard<'a>, cell: usize) -> PatternBoard<'a> {
    let mut next = board.clone();
    next.play(cell);
    next
}

fn static_score(board: &PatternBoard) -> i32 {
    (board.evaluate() * UNIT).clamp(-2000.0, 2000.0) as i32
}

/// The plies of a win by threats alone. Threats in `tried` were open a move ago, and are skipped.
fn forced_win(board: &PatternBoard, tried: Cells) -> Option<i32> {
    let blocks = board.other(kind::WIN);
    let allowed = if blocks == 0 { Cells::MAX } else { blocks };
    if several(blocks) {
        return None;
    } else if board.own(kind::FORK) & allowed != 0 {
        return Some(3);
    }
    let threats = if blocks == 0 {
        board.own(kind::CHAIN) & !tried
    } else {
        board.own(kind::THREAT) & blocks
    };
    let mut tried = tried;
    each(threats).find_map(|cell| {
        tried |= bit(cell);
        let mut next = after(board, cell);
        next.play(next.other(kind::WIN).trailing_zeros() as usize);
        Some(forced_win(&next, tried)? + 2)
    })
}
