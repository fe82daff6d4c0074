//! Chooses the legal games to play: each line for each side, draws, every ending, and chance games.

use super::console::Console;
use super::dialect::Dialect;
use super::round::{Round, Status};
use crate::chance::{self, Chance};
use crate::pupils::python::{Dice, Tried};
use crate::rules::{Cell, Game, Grid, Move, Outcome, Position, Side, Sticks};
use rand::seq::{IndexedRandom, SliceRandom};

const CHANCE_GAMES: usize = 40;
const GAMES_AGAINST_COMPUTER: usize = 60;
/// How often a script is drawn again before it is given up.
const ATTEMPTS: usize = 400;
/// The lines that are tried on a larger grid.
const MOST_LINES: usize = 16;

pub fn play_all(console: &mut Console, dialect: &mut Dialect) -> Tried<Vec<Round>> {
    console.begin_stage();
    let chance = &mut chance::seeded(console.seed);
    let mut rounds = Vec::new();
    if dialect.computer.is_some() {
        for number in 0..GAMES_AGAINST_COMPUTER {
            let dice =
                Dice { seed: console.seed.wrapping_add(number as u64), ..dialect.dice.clone() };
            let choose = |game: &Game| against_computer(&game.position(), number % 3, chance);
            rounds.push(Round::play(console, dialect, dice, choose)?);
            if console.is_out_of_time() {
                break;
            }
        }
        return Ok(rounds);
    }
    for script in scripts(dialect.game.start(), chance) {
        let choose = |game: &Game| script.get(game.moves().len()).copied();
        let round = Round::play(console, dialect, dialect.dice.clone(), choose)?;
        let is_stuck = round.status == Status::SameSide && round.game.moves().len() == 2;
        rounds.push(round);
        if is_stuck || console.is_out_of_time() {
            break;
        }
    }
    Ok(rounds)
}

/// Style 0 plays by chance. Style 1 wins, blocks and forks. Style 2 blocks and never wins, for a draw.
fn against_computer(position: &Position, style: usize, chance: &mut Chance) -> Option<Move> {
    let mut moves = position.moves();
    moves.shuffle(chance);
    let worth = |played: &Move| match (position.play(*played), position) {
        (Ok(Position::Sticks(next)), _) => {
            usize::from(style == 1 && next.left() % (next.rules().max_take() + 1) == 1)
        }
        (Ok(Position::Grid(next)), Position::Grid(grid)) if style > 0 => {
            let side = grid.turn();
            let blocks = played.cell().is_some_and(|cell| grid.completes_line(cell, side.other()));
            match next.outcome() {
                Some(Outcome::Won(_)) if style == 2 => 0,
                Some(Outcome::Won(_)) => 20,
                _ if blocks => 10,
                _ if style == 2 => 1,
                _ => next.winning_cells(side).count(),
            }
        }
        _ => 0,
    };
    moves.into_iter().max_by_key(worth)
}

fn scripts(start: Position, chance: &mut Chance) -> Vec<Vec<Move>> {
    let mut scripts = match start {
        Position::Grid(grid) => grid_scripts(grid, chance),
        Position::Sticks(heap) => every_ending(heap),
    };
    let by_chance = |_| {
        let mut game = Game::new(start);
        while let Some(&played) = game.position().moves().choose(chance)
            && game.play(played).is_ok()
        {}
        game.moves().to_vec()
    };
    let count = if matches!(start, Position::Grid(grid) if grid.variant().size() > 3) {
        CHANCE_GAMES / 4
    } else {
        CHANCE_GAMES
    };
    scripts.extend((0..count).map(by_chance));
    scripts
}

/// Each last take, after each take before it, for either side.
fn every_ending(heap: Sticks) -> Vec<Vec<Move>> {
    let most = heap.rules().max_take();
    let mut scripts = Vec::new();
    for last in (1..=most).rev() {
        for before in (1..=most).rev() {
            for first in [vec![], vec![1, 1], vec![1]] {
                let mut takes: Vec<u8> = first;
                let Some(mut rest) =
                    heap.left().checked_sub(last + before + takes.iter().sum::<u8>())
                else {
                    continue;
                };
                while rest > 0 {
                    takes.push(rest.min(most));
                    rest -= rest.min(most);
                }
                takes.extend([before, last]);
                scripts.push(takes.into_iter().map(Move::Take).collect());
            }
        }
    }
    scripts
}

fn grid_scripts(grid: Grid, chance: &mut Chance) -> Vec<Vec<Move>> {
    let variant = grid.variant();
    let cells = variant.cells().count();
    let mut lines: Vec<_> = variant.lines().collect();
    if lines.len() > MOST_LINES {
        lines.shuffle(chance);
        lines.truncate(MOST_LINES);
    }
    let mut scripts = Vec::new();
    for line in &lines {
        for side in Side::BOTH {
            scripts.extend(win(
                grid,
                line,
                2 * line.len() - usize::from(side == Side::First),
                chance,
            ));
        }
    }
    for line in &lines {
        scripts.extend(win(grid, line, cells, chance));
    }
    for _ in 0..4 {
        scripts.extend(draw(grid, chance));
    }
    // Three marks that are no line, for a program that takes them for one.
    if variant.size() == 3 {
        let all: Vec<_> = variant.cells().collect();
        for (first, second, third) in triples(cells) {
            let marks = [all[first], all[second], all[third]];
            if !lines.iter().any(|line| marks.iter().all(|cell| line.contains(cell))) {
                let others = all.iter().filter(|cell| !marks.contains(cell));
                let turns = marks.iter().zip(others).flat_map(|(own, other)| [*own, *other]);
                scripts.push(turns.take(5).map(Move::Mark).collect());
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
fn win(grid: Grid, line: &[Cell], length: usize, chance: &mut Chance) -> Option<Vec<Move>> {
    (0..ATTEMPTS).find_map(|_| {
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
fn draw(grid: Grid, chance: &mut Chance) -> Option<Vec<Move>> {
    let mut draws: Vec<_> = (0..ATTEMPTS)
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
