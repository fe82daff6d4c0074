//! Random first moves, so that games between programs differ.

use crate::chance::Chance;
use crate::rules::{Grid, Variant};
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
