//! Random first moves, so that games between programs differ.

use crate::chance::Chance;
use crate::rules::{Cell, Game, Grid, Move, Variant};
use rand::RngExt;
use rand::seq::IndexedRandom;

/// The grid after up to `plies` random moves that keep off the edge, where there is room, and make no threat.
pub fn random_opening(variant: Variant, plies: usize, chance: &mut Chance) -> Grid {
    let margin = u8::from(variant.size() >= 6);
    let inner = margin..variant.size() - margin;
    let mut grid = Grid::new(variant);
    for _ in 0..plies {
        let is_calm =
            |next: &Grid| !next.free_cells().any(|cell| next.completes_line(cell, grid.turn()));
        let options: Vec<Grid> = grid
            .free_cells()
            .filter(|cell| inner.contains(&cell.row()) && inner.contains(&cell.column()))
            .filter_map(|cell| grid.play(cell).ok().filter(is_calm))
            .collect();
        grid = options.choose(chance).copied().unwrap_or(grid);
    }
    grid
}

/// Four to six random marks in the central 5×5 of 9×9. Many such games can go either way.
pub fn central_opening(chance: &mut Chance) -> Game {
    let variant = Variant::new(9, 5).expect("a legal variant");
    let is_central =
        |cell: &Cell| (2..=6).contains(&cell.row()) && (2..=6).contains(&cell.column());
    let cells: Vec<_> = variant.cells().filter(is_central).collect();
    let marks = chance.random_range(4..=6usize);
    let mut game = Game::new(variant.into());
    for &cell in cells.sample(chance, marks) {
        game.play(Move::Mark(cell)).expect("a free cell, and too few marks for a line");
    }
    game
}
