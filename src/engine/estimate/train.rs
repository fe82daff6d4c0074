//! Makes the network's weights from nothing, by self-play on 9×9 with five in a row.
//!
//! Each generation plays games with the weights so far, then fits new ones to recent positions:
//! the value to a blend of the search's score and the result, and the appeal to the move chosen.

use super::board::{PatternBoard, Tables};
use super::network::{self, HIDDEN, LAYER_WEIGHTS, Network, PER_COMBINATION, SCALE, WIDTH};
use super::patterns::{CLASSES, COMBINATIONS, COMBINED, kind};
use super::search::{Guess, Searcher};
use crate::chance::{self, Chance};
use crate::engine::budget::Meter;
use crate::engine::grid::{Shape, each};
use crate::engine::{Budget, Engine, central_opening, random_opening};
use crate::rules::{Grid, Outcome, Position, Variant};
use rand::RngExt;
use rand::seq::SliceRandom;

/// For each generation: games, nodes a move, and how many of the newest positions to fit.
const SCHEDULE: [(usize, u64, usize); 12] = [
    (1000, 300, 50_000),
    (1000, 500, 50_000),
    (2000, 600, 100_000),
    (3000, 800, 150_000),
    (5000, 1000, 250_000),
    (8000, 1000, 400_000),
    (10_000, 1000, 600_000),
    (12_000, 1200, 800_000),
    (14_000, 1500, 1_000_000),
    (15_000, 1500, 1_200_000),
    (15_000, 2000, 1_400_000),
    (15_000, 2500, 1_600_000),
];
/// The share of the games that start from a sharp opening, and of how many that is the sharpest.
const SHARP_GAMES: f64 = 0.6;
const SHARPEST_OF: usize = 4;
const EPOCHS: usize = 4;
const BATCH: usize = 512;
/// The share of a position's target that is the game's result.
const RESULT_WEIGHT: f32 = 0.3;
/// A combination's weights are the sum of a row of its own, one for each class and one for each
/// pair of classes, so that rare combinations borrow from common ones.
const ROWS: usize = COMBINATIONS + CLASSES + CLASSES * CLASSES;

type Row = [f32; PER_COMBINATION];

/// A position met in self-play.
struct Sample {
    /// The two sides' combinations on each empty cell.
    cells: Vec<[u16; 2]>,
    /// The place in `cells` of the move chosen, if the choice mattered.
    chosen: Option<usize>,
    target: f32,
}

/// Runs the whole schedule. After each generation, `keep` gets a line of progress and the weights.
pub fn train(mut keep: impl FnMut(String, &[u8])) {
    let mut chance = chance::seeded(1);
    let mut model = Model::new(&mut chance);
    let mut samples = Vec::new();
    for (generation, (games, nodes, window)) in SCHEDULE.into_iter().enumerate() {
        let network = Network::from_bytes(&model.to_bytes());
        for _ in 0..games {
            samples.extend(play(&network, nodes, &mut chance));
        }
        samples.drain(..samples.len().saturating_sub(window));
        let mut order: Vec<&Sample> = samples.iter().collect();
        let mut losses = [0.0; 2];
        for epoch in 0..EPOCHS {
            order.shuffle(&mut chance);
            let rate = 0.002 * 0.4f32.powi(epoch as i32);
            losses = [0.0; 2];
            for batch in order.chunks(BATCH) {
                model.fit(batch, rate, &mut losses);
            }
        }
        let [value, choice] = losses.map(|loss| loss / samples.len() as f32);
        let line = format!(
            "generation {generation}: {} positions, losses {value:.4} and {choice:.3}",
            samples.len()
        );
        keep(line, &model.to_bytes());
    }
}

/// An opening that the network puts halfway between a draw and a win.
fn sharp_opening(tables: &Tables, chance: &mut Chance) -> Grid {
    let opening = |_| match central_opening(chance).position() {
        Position::Grid(grid) => grid,
        Position::Sticks(_) => unreachable!("it is made on a grid"),
    };
    let distance =
        |grid: &Grid| (PatternBoard::of(grid, tables).evaluate().tanh().abs() - 0.5).abs();
    let openings = (0..SHARPEST_OF).map(opening);
    openings.min_by(|one, other| distance(one).total_cmp(&distance(other))).expect("there are some")
}

/// One game from a random opening. It ends early once it is decided, or dead.
fn play(network: &Network, nodes: u64, chance: &mut Chance) -> Vec<Sample> {
    let variant = Variant::new(9, 5).expect("a legal variant");
    let tables = Tables::new(variant, network);
    let engine = Engine::new().with_threads(1).with_memory_mib(2);
    let mut grid = if chance.random_bool(SHARP_GAMES) {
        sharp_opening(&tables, chance)
    } else {
        random_opening(variant, chance.random_range(1..=7), chance)
    };
    let mut samples = Vec::new();
    let mut quiet = 0;
    let mut result = 0.0;
    while grid.outcome().is_none() && quiet < 6 {
        let board = PatternBoard::of(&grid, &tables);
        let mut moves: Vec<Guess> =
            each(board.empty).map(|cell| Guess::new(cell, chance.random_range(0..12))).collect();
        if board.own(kind::WIN) != 0 {
            result = 1.0;
            break;
        }
        let budget = Budget::unlimited().nodes(nodes);
        let meter = Meter::start(&budget, &engine.nodes);
        let cell = if board.other(kind::WIN) == 0 {
            Searcher::new(&mut engine.context(&meter, false)).find_best(&board, &mut moves);
            let best = moves[0];
            let estimate = moves[0].estimate();
            let idle = estimate.abs() < 0.03 && board.empty.count_ones() < 50;
            quiet = if idle { quiet + 1 } else { 0 };
            if board.own(kind::FORK) == 0 {
                let chosen = each(board.empty)
                    .position(|cell| cell == best.cell)
                    .filter(|_| !idle && estimate > -0.95);
                let cells = each(board.empty)
                    .map(|cell| board.combinations(cell).map(|at| at as u16))
                    .collect();
                samples.push((grid.turn(), Sample { cells, chosen, target: estimate }));
            }
            best.cell
        } else {
            board.other(kind::WIN).trailing_zeros() as usize
        };
        grid = grid.play(Shape::of(variant).cell(cell)).expect("a free cell");
    }
    debug_assert!(!matches!(grid.outcome(), Some(Outcome::Won(_))));
    let blend = |(side, sample): (_, Sample)| {
        let result = if side == grid.turn() { result } else { -result };
        Sample { target: sample.target + RESULT_WEIGHT * (result - sample.target), ..sample }
    };
    samples.into_iter().map(blend).collect()
}

/// The weights as they are trained, with Adam's two moments for each.
struct Model {
    weights: Vec<f32>,
    moments: Vec<[f32; 2]>,
}

/// The rows that add up to a combination's weights. Combination 0, a dead cell, has none.
fn factors(combination: usize) -> impl Iterator<Item = usize> {
    let classes = COMBINED.classes[combination].map(usize::from);
    let singles = classes.map(|class| COMBINATIONS + class);
    let pairs = [(0, 1), (0, 2), (0, 3), (1, 2), (1, 3), (2, 3)];
    let pairs = pairs.map(|(a, b)| COMBINATIONS + CLASSES + classes[a] * CLASSES + classes[b]);
    [combination].into_iter().chain(singles).chain(pairs).filter(move |_| combination != 0)
}

fn add(to: &mut [f32], from: &[f32], factor: f32) {
    for (to, from) in to.iter_mut().zip(from) {
        *to += factor * from;
    }
}

impl Model {
    fn new(chance: &mut Chance) -> Self {
        let mut weights = vec![0.0; ROWS * PER_COMBINATION];
        for (class, row) in
            weights.chunks_mut(PER_COMBINATION).skip(COMBINATIONS).take(CLASSES).enumerate()
        {
            let strength = (class as f32 / CLASSES as f32).powi(3);
            row.fill_with(|| chance.random_range(-0.1..0.3) * strength);
            row[WIDTH..].fill(6.0 * strength);
        }
        weights.extend((0..LAYER_WEIGHTS).map(|_| chance.random_range(-0.15..0.15f32)));
        Self { moments: vec![[0.0, 1e-4]; weights.len()], weights }
    }

    /// Each combination's weights, and the layers'.
    fn assemble(&self) -> (Vec<Row>, &[f32]) {
        let (rows, layers) = self.weights.split_at(ROWS * PER_COMBINATION);
        let rows = rows.as_chunks::<PER_COMBINATION>().0;
        let sum = |combination| {
            let mut sum = [0.0; PER_COMBINATION];
            for row in factors(combination) {
                add(&mut sum, &rows[row], 1.0);
            }
            sum
        };
        ((0..COMBINATIONS).map(sum).collect(), layers)
    }

    fn to_bytes(&self) -> Vec<u8> {
        let (table, layers) = self.assemble();
        table
            .iter()
            .flatten()
            .chain(layers)
            .flat_map(|weight| ((weight * SCALE).round() as i16).to_le_bytes())
            .collect()
    }

    /// One step of Adam.
    fn fit(&mut self, batch: &[&Sample], rate: f32, losses: &mut [f32; 2]) {
        let (table, layers) = self.assemble();
        let mut table_slopes = vec![[0.0; PER_COMBINATION]; COMBINATIONS];
        let mut slopes = vec![0.0; self.weights.len()];
        let (row_slopes, layer_slopes) = slopes.split_at_mut(ROWS * PER_COMBINATION);
        for sample in batch {
            losses[0] += value_slopes(sample, &table, layers, &mut table_slopes, layer_slopes);
            losses[1] += choice_slopes(sample, &table, &mut table_slopes);
        }
        for (combination, slope) in table_slopes.iter().enumerate() {
            for row in factors(combination) {
                add(&mut row_slopes[row * PER_COMBINATION..], slope, 1.0);
            }
        }
        for (index, ((weight, [mean, square]), slope)) in
            self.weights.iter_mut().zip(&mut self.moments).zip(slopes).enumerate()
        {
            let slope = slope / BATCH as f32;
            // The small terms keep the moments of unused rows out of the slow, denormal range.
            *mean = 0.9 * *mean + 0.1 * slope + 1e-20;
            *square = 0.999 * *square + 0.001 * slope * slope + 1e-20;
            let own_row = index < COMBINATIONS * PER_COMBINATION;
            // Some fifty vectors are added up, so theirs are the smaller steps.
            let in_vector = index < ROWS * PER_COMBINATION && index % PER_COMBINATION < WIDTH;
            let step = *mean / (square.sqrt() + 1e-6) + if own_row { 0.5 * *weight } else { 0.0 };
            *weight -= rate * step * if in_vector { 0.25 } else { 1.0 };
        }
    }
}

/// Adds the slopes of the value's cross-entropy, and returns its squared error.
fn value_slopes(
    sample: &Sample,
    table: &[Row],
    layers: &[f32],
    table_slopes: &mut [Row],
    slopes: &mut [f32],
) -> f32 {
    let mut inputs = [0.0; 2 * WIDTH];
    for cell in &sample.cells {
        for (side, sum) in inputs.chunks_mut(WIDTH).enumerate() {
            add(sum, &table[usize::from(cell[side])][..WIDTH], 1.0);
        }
    }
    let inputs = inputs.map(|sum| sum.max(0.0));
    let (hidden, output) = network::forward(layers, &inputs);
    let error = output.tanh() - sample.target;
    let rows = layers.as_chunks::<HIDDEN>().0;
    let (slopes, bias) = slopes.as_chunks_mut::<HIDDEN>();
    bias[0] += error;
    add(&mut slopes[2 * WIDTH + 1], &hidden, error);
    let back: [f32; HIDDEN] =
        std::array::from_fn(|at| error * rows[2 * WIDTH + 1][at] * f32::from(hidden[at] > 0.0));
    add(&mut slopes[2 * WIDTH], &back, 1.0);
    let mut input_slopes = [0.0; 2 * WIDTH];
    for (at, input) in inputs.into_iter().enumerate().filter(|&(_, input)| input > 0.0) {
        add(&mut slopes[at], &back, input);
        input_slopes[at] = rows[at].iter().zip(back).map(|(weight, back)| weight * back).sum();
    }
    for cell in &sample.cells {
        for (side, slope) in input_slopes.chunks(WIDTH).enumerate() {
            add(&mut table_slopes[usize::from(cell[side])][..WIDTH], slope, 1.0);
        }
    }
    error * error
}

/// Adds the slopes of the chosen move's cross-entropy, and returns it.
fn choice_slopes(sample: &Sample, table: &[Row], slopes: &mut [Row]) -> f32 {
    let Some(chosen) = sample.chosen else { return 0.0 };
    let appeal = |&[own, other]: &[u16; 2]| {
        table[usize::from(own)][WIDTH] + table[usize::from(other)][WIDTH + 1]
    };
    let odds: Vec<f32> = sample.cells.iter().map(|cell| appeal(cell).min(60.0).exp()).collect();
    let total: f32 = odds.iter().sum();
    for (index, &[own, other]) in sample.cells.iter().enumerate() {
        let slope = odds[index] / total - f32::from(index == chosen);
        slopes[usize::from(own)][WIDTH] += slope;
        slopes[usize::from(other)][WIDTH + 1] += slope;
    }
    -(odds[chosen] / total).ln()
}
