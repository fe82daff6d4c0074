//! Learns whether a question asks for a cell, by typing each cell and seeing which one is marked.

use super::console::{Console, look_alike};
use super::dialect::{Dialect, NAMES, Reader, Shown};
use super::notation::Notation;
use crate::pupils::checks::board::{self, Layout, Learned};
use crate::pupils::python::{Dice, Run, Tried};
use crate::rules::{Game, Move, Side, Variant};
use std::collections::HashSet;

/// How hard to look.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Effort {
    Usual,
    /// Also for a fixed size other than 3, and for a grid that shows a move only after the next.
    Thorough,
}

/// A notation that marks cells, and how well it fits.
struct Fit {
    notation: Notation,
    layout: Layout,
    /// The cell of each of the notation's numbers.
    cells: Vec<usize>,
    unmarked: usize,
    is_in_order: bool,
    /// A run after one of the moves.
    sample: Run,
}

pub fn learn(
    console: &mut Console,
    dice: &Dice,
    opening: &Run,
    known: Option<&Dialect>,
    effort: Effort,
) -> Tried<Option<Dialect>> {
    let typed = opening.keys.iter().filter_map(|key| key.parse::<u8>().ok());
    let mut sizes: Vec<_> = typed.filter(|size| (4..=9).contains(size)).take(1).collect();
    sizes.push(3);
    let mut attempts: Vec<_> = sizes.into_iter().map(|size| (size, false)).collect();
    if effort == Effort::Thorough {
        attempts = vec![(3, true), (4, false), (5, false)];
    }
    for (mut size, is_late) in attempts {
        if let Some(mut fit) = best_fit(console, dice, opening, size.into(), is_late, known)? {
            if is_late && !marks_second_move(console, dice, opening, &fit)? {
                return Ok(None);
            }
            // These cells may be only a corner of its grid.
            while let Some(notation) = fit.notation.grown()
                && let Some(larger) =
                    try_notation(console, dice, opening, notation, usize::from(size) + 1, is_late)?
            {
                fit = larger;
                size += 1;
            }
            return dialect(console, dice, opening, fit, size, is_late);
        }
    }
    Ok(None)
}

/// Whether what was typed as the second move was one. It may only have confirmed the first.
fn marks_second_move(console: &mut Console, dice: &Dice, opening: &Run, fit: &Fit) -> Tried<bool> {
    let moves = [0, 4, 8].map(|number| fit.notation.keys(number));
    let run = console.run_on(dice, &opening.keys, &moves.concat())?;
    let grids = fit.layout.read(&run.last_screen().text);
    Ok(grids.iter().any(|cells| cells[fit.cells[4]].is_some()))
}

fn best_fit(
    console: &mut Console,
    dice: &Dice,
    opening: &Run,
    size: usize,
    is_late: bool,
    known: Option<&Dialect>,
) -> Tried<Option<Fit>> {
    let mut notations = Notation::all(size, console.outline(), &opening.last_screen().text);
    if let Some(Dialect { reader: Reader::Grid { notation: known, .. }, .. }) = known {
        notations.sort_by_key(|notation| notation != known);
    }
    let mut best: Option<Fit> = None;
    for notation in notations {
        if console.is_out_of_time() {
            break;
        }
        let Some(fit) = try_notation(console, dice, opening, notation, size, is_late)? else {
            continue;
        };
        let taken = fit
            .layout
            .read(&opening.last_screen().text)
            .pop()
            .into_iter()
            .flatten()
            .flatten()
            .count();
        if fit.is_in_order && fit.unmarked <= taken {
            return Ok(Some(fit));
        }
        let rank = |fit: &Fit| (!fit.is_in_order, fit.unmarked);
        if best.as_ref().is_none_or(|best| rank(&fit) < rank(best)) {
            best = Some(fit);
        }
    }
    Ok(best)
}

fn try_notation(
    console: &mut Console,
    dice: &Dice,
    opening: &Run,
    notation: Notation,
    size: usize,
    is_late: bool,
) -> Tried<Option<Fit>> {
    let count = size * size;
    let mut mark = |number: usize| {
        let mut keys = notation.keys(number);
        if is_late {
            keys.extend(notation.keys((number + 1) % count));
        }
        console.run_on(dice, &opening.keys, &keys)
    };
    let shows_a_move = |run: &Run| board::may_hold_grid(&run.last_screen().text);
    // Two cells tell whether to try them all. A computer that has begun by chance may hold one.
    let spare = usize::from(!opening.draws().is_empty());
    let mut shown = Vec::new();
    for (tried, number) in [1, count - 2, 3].into_iter().enumerate() {
        if shown.len() == 2 || tried > shown.len() + spare {
            break;
        }
        let run = mark(number)?;
        if shows_a_move(&run) {
            shown.push(run);
        }
    }
    let [first, second] = shown.as_slice() else { return Ok(None) };
    if look_alike(first, second) && first.last_screen().text == second.last_screen().text {
        return Ok(None);
    }
    let runs = (0..count).map(&mut mark).collect::<Tried<Vec<_>>>()?;
    let screens: Vec<_> = runs.iter().map(|run| run.last_screen().text.as_str()).collect();
    let fits =
        Layout::learn(&screens, size).into_iter().filter_map(|Learned { layout, marked }| {
            let unmarked = marked.iter().filter(|cell| cell.is_none()).count();
            let in_order = orders(size).into_iter().find(|order| {
                order.iter().zip(&marked).all(|(cell, seen)| seen.is_none_or(|seen| seen == *cell))
            });
            let is_in_order = in_order.is_some();
            let cells = in_order.or_else(|| marked.iter().copied().collect())?;
            let sample = runs[marked.iter().position(Option::is_some)?].clone();
            (unmarked <= 2).then(|| Fit {
                notation: notation.clone(),
                layout,
                cells,
                unmarked,
                is_in_order,
                sample,
            })
        });
    Ok(fits.min_by_key(|fit| (!fit.is_in_order, fit.unmarked)))
}

/// The eight ways to go through a grid line by line. The first is that of reading.
fn orders(size: usize) -> Vec<Vec<usize>> {
    let Ok(variant) = crate::rules::Variant::new(size as u8, 3) else {
        return vec![(0..size * size).collect()];
    };
    let order = |symmetry| {
        let images = variant.cells().map(|cell| variant.image(cell, symmetry));
        images.map(|cell| usize::from(cell.row()) * size + usize::from(cell.column())).collect()
    };
    // The usual ones first: row by row from the top, then from the bottom, as on a keypad.
    [0, 1, 2, 3, 4, 6, 5, 7].map(order).into()
}

fn dialect(
    console: &mut Console,
    dice: &Dice,
    opening: &Run,
    fit: Fit,
    size: u8,
    is_late: bool,
) -> Tried<Option<Dialect>> {
    let Ok(variant) = Variant::new(size, size) else { return Ok(None) };
    // A question that took a name was asking for a mark.
    if NAMES.iter().any(|name| fit.layout.has_in_a_cell(name)) {
        return Ok(None);
    }
    let own = fit.layout.marks[0];
    let after = fit.layout.read(&fit.sample.last_screen().text).pop().unwrap_or_default();
    let is_other = |sign: &Option<char>| sign.is_some_and(|sign| sign != own);
    let others = after.iter().filter(|sign| is_other(sign)).count();
    let before = fit.layout.read(&opening.last_screen().text).pop().unwrap_or_default();
    let begun_at = before.iter().position(is_other);
    let marks_before = before.iter().flatten().count();
    let has_computer = others > marks_before && !is_late;
    if marks_before > usize::from(begun_at.is_some())
        || others > 1 + marks_before
        || (begun_at.is_some() && !has_computer)
    {
        return Ok(None);
    }
    let mut numbers = vec![0; fit.cells.len()];
    for (number, &cell) in fit.cells.iter().enumerate() {
        numbers[cell] = number;
    }
    let marks = if begun_at.is_some() { [None, Some(own)] } else { [Some(own), None] };
    let computer =
        has_computer.then_some(if begun_at.is_some() { Side::First } else { Side::Second });
    let mut dialect = Dialect {
        opening: opening.clone(),
        dice: dice.clone(),
        game: Game::new(variant.into()),
        computer,
        reader: Reader::Grid { layout: fit.layout, notation: fit.notation, numbers, marks },
        questions: opening.question().into_iter().cloned().collect::<HashSet<_>>(),
        refuses: None,
    };
    dialect.learn_marks(&fit.sample.last_screen().text);
    // Two players who were both given the same mark have only us to blame.
    if opening.keys.iter().filter(|key| key.eq_ignore_ascii_case(&own.to_string())).count() > 1
        && own.is_alphabetic()
    {
        return Ok(None);
    }
    if let Some(cell) = begun_at.and_then(|place| variant.cells().nth(place))
        && dialect.game.play(Move::Mark(cell)).is_err()
    {
        return Ok(None);
    }
    if size > 3 {
        let Some(align) = align(console, &dialect, variant)? else { return Ok(None) };
        dialect.game = Game::new(align.into());
    }
    Ok(Some(dialect))
}

/// How many marks in a row win on a larger grid: the first player goes along a row until it ends.
fn align(console: &mut Console, dialect: &Dialect, grid: Variant) -> Tried<Option<Variant>> {
    if dialect.computer.is_some() {
        return Ok(None);
    }
    let mut keys = dialect.way_in().to_vec();
    for column in 0..grid.size() {
        for row in [0, 2] {
            keys.extend(
                grid.cell(row, column)
                    .map(|cell| dialect.keys(Move::Mark(cell)))
                    .unwrap_or_default(),
            );
            let run = console.run(&dialect.dice, &keys)?;
            let marks = match dialect.last_shown(run.last_screen()) {
                Some(Shown::Cells(cells)) => cells.iter().flatten().count(),
                _ => 0,
            };
            if row == 2 && marks != 2 * usize::from(column + 1) || run.keys.len() < keys.len() {
                return Ok(Variant::new(grid.size(), column + 1).ok());
            }
        }
    }
    Ok(None)
}
