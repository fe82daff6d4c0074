//! Chooses the legal games to play. The telling ones come first, in case a slow program is cut short.

use crate::chance::Chance;
use crate::pupils::play::dialect::Dialect;
use crate::pupils::play::limits::{CHANCE_GAMES, MOST_LINES, SCRIPT_ATTEMPTS};
use crate::rules::{Cell, Game, Grid, Move, Outcome, Position, Side, Sticks};
use rand::seq::{IndexedRandom, SliceRandom};

type Script = Vec<Move>;

/// Our move in game `number` against a computer. By turns, the games aim at one line, at a win or
/// at a draw, or go by chance.
pub fn against_computer(
    dialect: &Dialect,
    game: &Game,
    number: usize,
    chance: &mut Chance,
) -> Option<Move> {
    let mut moves = dialect.moves_in(&game.position());
    moves.shuffle(chance);
    let style = [Style::Line(number / 4), Style::Win, Style::Draw, Style::Chance][number % 4];
    moves.into_iter().max_by_key(|&played| style.worth(&game.position(), played))
}

#[derive(Clone, Copy, PartialEq)]
enum Style {
    Line(usize),
    Win,
    Draw,
    Chance,
}

impl Style {
    fn worth(self, position: &Position, played: Move) -> usize {
        const WIN: usize = 20;
        const BLOCK: usize = 10;
        let (grid, next, cell) = match (position, position.play(played), played) {
            (Position::Grid(grid), Ok(Position::Grid(next)), Move::Mark(cell)) => {
                (grid, next, cell)
            }
            (_, Ok(Position::Sticks(next)), _) if self == Self::Win => {
                return usize::from(next.left() % (next.rules().max_take() + 1) == 1);
            }
            _ => return 0,
        };
        let wins = matches!(next.outcome(), Some(Outcome::Won(_)));
        let blocks = grid.completes_line(cell, grid.turn().other());
        match self {
            Self::Chance => 0,
            Self::Line(number) => {
                let lines: Vec<_> = grid.variant().lines().collect();
                usize::from(lines[number % lines.len()].contains(&cell))
            }
            Self::Draw if wins => 0,
            Self::Win if wins => WIN,
            _ if blocks => BLOCK,
            Self::Draw => 1,
            Self::Win => next.winning_cells(grid.turn()).count(),
        }
    }
}

/// Each line for each side, draws, every ending of sticks, and games by chance.
pub fn for_two(dialect: &Dialect, chance: &mut Chance) -> Vec<Script> {
    let start = dialect.game.start();
    let mut scripts = match start {
        Position::Grid(grid) => grid_scripts(grid, chance),
        Position::Sticks(heap) => every_ending(heap, &dialect.moves_in(&start)),
    };
    for _ in 0..CHANCE_GAMES {
        let mut game = Game::new(start);
        while let Some(&played) = dialect.moves_in(&game.position()).choose(chance)
            && game.play(played).is_ok()
        {}
        scripts.push(game.moves().to_vec());
    }
    scripts
}

/// Each last take, after each take before it, for either side.
fn every_ending(heap: Sticks, moves: &[Move]) -> Vec<Script> {
    let takes: Vec<_> =
        (1..=heap.reach()).rev().filter(|&take| moves.contains(&Move::Take(take))).collect();
    // With the same take each time, only a player's name can change from turn to turn.
    let mut scripts = vec![vec![Move::Take(1); heap.left().into()]];
    for &before in &takes {
        for &last in &takes {
            for ones in 0..=2 {
                let Some(mut rest) = heap.left().checked_sub(last + before + ones) else {
                    continue;
                };
                let mut script = vec![1; ones.into()];
                while let Some(&take) = takes.iter().find(|&&take| take <= rest) {
                    script.push(take);
                    rest -= take;
                }
                script.extend([before, last]);
                scripts.push(script.into_iter().map(Move::Take).collect());
            }
        }
    }
    scripts
}

fn grid_scripts(grid: Grid, chance: &mut Chance) -> Vec<Script> {
    let cells: Vec<_> = grid.variant().cells().collect();
    let mut lines: Vec<_> = grid.variant().lines().collect();
    if lines.len() > MOST_LINES {
        lines.shuffle(chance);
        lines.truncate(MOST_LINES);
    }
    // The diagonals come last among the lines, and are the most often forgotten.
    lines.reverse();
    let quickest = 2 * usize::from(grid.variant().align()) - 1;
    let mut scripts = Vec::new();
    for length in [quickest, quickest + 1, cells.len()] {
        scripts.extend(lines.iter().filter_map(|line| win(grid, line, length, chance)));
        scripts.extend(draw(grid, chance));
    }
    if grid.variant().size() == 3 {
        // Three marks that are no line, for a program that takes them for one.
        for (first, second, third) in triples(cells.len()) {
            let marks = [cells[first], cells[second], cells[third]];
            if !lines.iter().any(|line| marks.iter().all(|cell| line.contains(cell))) {
                let others = cells.iter().filter(|cell| !marks.contains(cell));
                let turns = marks.iter().zip(others).flat_map(|(own, other)| [*own, *other]);
                scripts.push(turns.take(quickest).map(Move::Mark).collect());
            }
        }
    }
    scripts
}

fn triples(count: usize) -> impl Iterator<Item = (usize, usize, usize)> {
    (0..count)
        .flat_map(move |a| (a + 1..count).flat_map(move |b| (b + 1..count).map(move |c| (a, b, c))))
}

/// A game that this line, and no other, wins at move `length`.
fn win(grid: Grid, line: &[Cell], length: usize, chance: &mut Chance) -> Option<Script> {
    (0..SCRIPT_ATTEMPTS).find_map(|_| {
        let mut others: Vec<_> = grid.free_cells().filter(|cell| !line.contains(cell)).collect();
        others.shuffle(chance);
        let mut own = line.to_vec();
        own.shuffle(chance);
        let is_winners = |step: usize| step % 2 == (length - 1) % 2;
        let script: Option<Vec<_>> =
            (0..length)
                .rev()
                .map(|step| {
                    if is_winners(step) { own.pop().or_else(|| others.pop()) } else { others.pop() }
                })
                .collect();
        let script: Vec<_> = script?.into_iter().rev().map(Move::Mark).collect();
        let Position::Grid(end) =
            Game::replay(Position::Grid(grid), script.clone()).ok()?.position()
        else {
            return None;
        };
        (end.winning_runs().len() == 1).then_some(script)
    })
}

/// A draw in which a line is still open before the last move, if there is such a game.
fn draw(grid: Grid, chance: &mut Chance) -> Option<Script> {
    let mut draws: Vec<_> = (0..SCRIPT_ATTEMPTS)
        .filter_map(|_| {
            let mut cells: Vec<_> = grid.free_cells().collect();
            cells.shuffle(chance);
            let game =
                Game::replay(Position::Grid(grid), cells.into_iter().map(Move::Mark).collect())
                    .ok()?;
            (game.outcome() == Some(Outcome::Draw)).then_some(game)
        })
        .collect();
    draws.sort_by_key(|game| matches!(game.position_at(game.steps() - 1), Position::Grid(last) if Side::BOTH.iter().any(|&side| last.winning_cells(side).count() > 0)));
    draws.pop().map(|game| game.moves().to_vec())
}
