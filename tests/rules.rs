//! The rules, through the public interface.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use tete_a_tete::rules::*;

fn sticks(count: u8) -> Sticks {
    Sticks::new(SticksRules::new(count, 3, LastStick::Loses).unwrap())
}

#[test]
fn the_classroom_examples_for_sticks_hold() {
    assert_eq!((sticks(9).reach(), sticks(2).reach()), (3, 2));
    assert_eq!(sticks(15).take(2).unwrap().left(), 13);
    assert_eq!(sticks(8).take(3).unwrap().left(), 5);
    assert_eq!(sticks(8).take(1).unwrap().turn(), Side::Second);
    assert_eq!(Side::Second.other(), Side::First);
    assert_eq!(sticks(8).outcome(), None);
    assert_eq!([0, 4].map(|count| sticks(8).take(count)), [Err(Refusal::OutOfReach(3)); 2]);
    let empty = sticks(2).take(2).unwrap();
    assert_eq!(
        (empty.outcome(), empty.take(1)),
        (Some(Outcome::Won(Side::Second)), Err(Refusal::GameOver))
    );
}

#[test]
fn cell_names_are_read_or_refused() {
    let read = |name| Variant::CLASSIC.parse_cell(name).map(|cell| (cell.row(), cell.column()));
    assert_eq!(["B2", "b2", " b 2 "].map(read), [Ok((1, 2)); 3]);
    assert_eq!(read("A3"), Err(Refusal::NoSuchColumn(3)));
    assert_eq!(read("A11"), Err(Refusal::NoSuchColumn(11)));
    assert_eq!(read("D1"), Err(Refusal::NoSuchRow('D')));
    assert_eq!(["1A", "", "A", "A+1", "A01", "É1", "A1 1"].map(read), [Err(Refusal::NotACell); 7]);
}

#[test]
fn a_cell_of_a_larger_grid_is_refused() {
    let far = Variant::new(9, 5).unwrap().parse_cell("I8").unwrap();
    assert_eq!(Grid::new(Variant::CLASSIC).play(far), Err(Refusal::NoSuchRow('I')));
}

#[test]
fn impossible_rules_do_not_exist() {
    assert_eq!([2, 10].map(|size| Variant::new(size, 3)), [Err(BadRules::GridSize); 2]);
    assert_eq!([2, 6].map(|align| Variant::new(5, align)), [Err(BadRules::Align); 2]);
    assert_eq!(
        [1, 61].map(|count| SticksRules::new(count, 3, LastStick::Wins)),
        [Err(BadRules::Count); 2]
    );
    assert_eq!(
        [1, 10].map(|most| SticksRules::new(9, most, LastStick::Wins)),
        [Err(BadRules::MaxTake); 2]
    );
}

#[test]
fn the_classic_grid_has_255_168_games() {
    fn count(position: Position, ends: &mut [u32; 3]) {
        match position.outcome() {
            Some(Outcome::Won(Side::First)) => ends[0] += 1,
            Some(Outcome::Won(Side::Second)) => ends[1] += 1,
            Some(Outcome::Draw) => ends[2] += 1,
            None => position
                .moves()
                .into_iter()
                .for_each(|next| count(position.play(next).unwrap(), ends)),
        }
    }
    let mut ends = [0; 3];
    count(Variant::CLASSIC.into(), &mut ends);
    assert_eq!(ends, [131_184, 77_904, 46_080]);
}

/// Every cell in a stretch of K equal marks, found by trying each start and direction.
fn scan(grid: &Grid) -> Vec<Cell> {
    let variant = grid.variant();
    let mut found = Vec::new();
    for start in variant.cells().filter(|&cell| grid.mark(cell).is_some()) {
        for (down, right) in [(0, 1), (1, 0), (1, 1), (1, -1)] {
            let at = |i| {
                variant.cell(
                    (start.row() as i8 + down * i) as u8,
                    (start.column() as i8 + right * i) as u8,
                )
            };
            let stretch: Option<Vec<Cell>> = (0..variant.align() as i8).map(at).collect();
            found.extend(
                stretch
                    .filter(|cells| cells.iter().all(|&c| grid.mark(c) == grid.mark(start)))
                    .unwrap_or_default(),
            );
        }
    }
    tidy(found)
}

fn tidy(mut cells: Vec<Cell>) -> Vec<Cell> {
    cells.sort();
    cells.dedup();
    cells
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 40, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default()
    })]

    /// With `greedy`, X takes the first free cell and O the last, so that long lines happen too.
    #[test]
    fn every_variant_agrees_with_a_naive_scan(picks in prop::collection::vec(0..999usize, 81), greedy: bool) {
        for variant in Variant::all() {
            let mut grid = Grid::new(variant);
            for (ply, &pick) in picks.iter().enumerate() {
                let free: Vec<Cell> = grid.free_cells().collect();
                let index = if greedy && pick % 8 > 0 { ply % 2 * (free.len() - 1) } else { pick % free.len() };
                let mover = grid.turn();
                grid = grid.play(free[index]).unwrap();
                let lined = scan(&grid);
                let expected = if lined.is_empty() { (free.len() == 1).then_some(Outcome::Draw) } else { Some(Outcome::Won(mover)) };
                prop_assert_eq!(grid.outcome(), expected);
                prop_assert_eq!(tidy(grid.winning_runs().concat()), lined);
                if expected.is_some() {
                    break;
                }
            }
        }
    }
}
