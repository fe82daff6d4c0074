//! Learns whether a question asks for a cell, by typing each cell and seeing which one is marked.

use super::manners::{self, ASIDES};
use crate::pupils::play::bout::{Bout, BoutState};
use crate::pupils::play::dialect::{Dialect, Manner, Moves};
use crate::pupils::play::drive::Console;
use crate::pupils::play::notation::Notation;
use crate::pupils::play::observe::board::{self, Layout, Learned};
use crate::pupils::play::observe::{NAMES, Reader, Sight};
use crate::pupils::python::{Run, Tried};
use crate::rules::{Game, Move, Side, Variant};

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

impl Fit {
    /// The lower, the better.
    fn rank(&self) -> (bool, usize) {
        (!self.is_in_order, self.unmarked)
    }
}

/// One question, tried as that for a first move.
struct Marker<'a> {
    opening: &'a Run,
    manner: &'a Manner,
}

/// On 3×3, or on a size that was typed on the way in.
pub fn learn(
    console: &mut Console,
    opening: &Run,
    manner: &Manner,
    known: Option<&Dialect>,
) -> Tried<Option<Dialect>> {
    let mut typed = opening.keys.iter().filter_map(|key| key.parse().ok());
    let typed_size = typed.find(|size| (4..=9).contains(size));
    let marker = Marker { opening, manner };
    console.find(typed_size.into_iter().chain([3]), |console, size| {
        let mut notations = Notation::all(size, console.outline(), &opening.last_screen().text);
        if let Some(Dialect { moves: Moves::Cells { notation: known, .. }, .. }) = known {
            notations.sort_by_key(|notation| notation != known);
        }
        marker.learn(console, notations, size)
    })
}

/// With a command, with an aside that comes before the grid is shown, or on a fixed larger grid.
pub fn learn_rare(console: &mut Console, opening: &Run) -> Tried<Option<Dialect>> {
    let dice = console.dice_of(opening);
    let all = Notation::all(3, console.outline(), &opening.last_screen().text);
    // Only a cell that leads to a further question can have an aside.
    let mut leading_on = Vec::new();
    for notation in &all {
        let run = console.run_on(&dice, opening, &notation.keys(4))?;
        if run.site().is_some_and(|site| Some(site) != opening.site()) {
            leading_on.push(notation.clone());
        }
        if console.is_spent() {
            return Ok(None);
        }
    }
    let found = console.find(manners::rare(console.outline(), opening), |console, manner| {
        let notations = if manner.aside.is_some() { &leading_on } else { &all };
        Marker { opening, manner: &manner }.learn(console, notations.clone(), 3)
    })?;
    if found.is_some() {
        return Ok(found);
    }
    console.find([4, 5], |console, size| {
        let notations = Notation::all(size, console.outline(), "");
        Marker { opening, manner: &Manner::default() }.learn(console, notations, size)
    })
}

impl Marker<'_> {
    fn learn(
        &self,
        console: &mut Console,
        notations: Vec<Notation>,
        mut size: usize,
    ) -> Tried<Option<Dialect>> {
        let Some(mut fit) = self.best_fit(console, notations, size)? else { return Ok(None) };
        // These cells may be only a corner of its grid.
        while let Some(notation) = fit.notation.grown()
            && let Some(larger) = self.fit(console, notation, size + 1)?
        {
            fit = larger;
            size += 1;
        }
        let aside_question = fit.sample.up_to(self.keys_before_aside(&fit)).question().cloned();
        let Some(dialect) = self.dialect(console, fit, size) else { return Ok(None) };
        let Some(mut dialect) = with_aside(console, Dialect { aside_question, ..dialect })? else {
            return Ok(None);
        };
        if size > 3 {
            let Some(variant) = aligned(console, &mut dialect)? else { return Ok(None) };
            dialect.game = Game::new(variant.into());
        }
        Ok(Some(dialect))
    }

    fn keys_before_aside(&self, fit: &Fit) -> usize {
        self.opening.keys.len() + fit.notation.keys(0).len()
    }

    fn best_fit(
        &self,
        console: &mut Console,
        notations: Vec<Notation>,
        size: usize,
    ) -> Tried<Option<Fit>> {
        let mut best: Option<Fit> = None;
        for notation in notations {
            if console.is_spent() {
                break;
            }
            let Some(fit) = self.fit(console, notation, size)? else { continue };
            let before =
                fit.layout.read(&self.opening.last_screen().text).pop().unwrap_or_default();
            if fit.is_in_order && fit.unmarked <= before.iter().flatten().count() {
                return Ok(Some(fit));
            }
            best = best.into_iter().chain([fit]).min_by_key(Fit::rank);
        }
        Ok(best)
    }

    fn fit(&self, console: &mut Console, notation: Notation, size: usize) -> Tried<Option<Fit>> {
        let count = size * size;
        let dice = console.dice_of(self.opening);
        let typed = self.opening.keys.len() + notation.keys(0).len();
        let mut mark = |number: usize| {
            let keys = self.manner.whole_move(notation.keys(number), Side::First);
            console.run_on(&dice, self.opening, &keys)
        };
        // Two cells tell whether to try them all. A computer that has begun by chance may hold one.
        let spare = usize::from(!dice.script.is_empty());
        let mut shown = Vec::new();
        for (tried, number) in [1, count - 2, 3].into_iter().enumerate() {
            if shown.len() < 2 && tried <= shown.len() + spare {
                let text = mark(number)?.text_after(typed);
                shown.extend(board::may_hold_grid(&text).then_some(text));
            }
        }
        if shown.len() < 2 || shown[0] == shown[1] {
            return Ok(None);
        }
        let runs = (0..count).map(mark).collect::<Tried<Vec<_>>>()?;
        let texts: Vec<_> = runs.iter().map(|run| run.text_after(typed)).collect();
        let fit = |Learned { layout, marked }| {
            let unmarked = marked.iter().filter(|cell| cell.is_none()).count();
            let in_order = order_of(&marked, size);
            let is_in_order = in_order.is_some();
            let cells = in_order.or_else(|| marked.iter().copied().collect())?;
            let sample = runs[marked.iter().position(Option::is_some)?].clone();
            let notation = notation.clone();
            Some(Fit { notation, layout, cells, unmarked, is_in_order, sample })
        };
        let fits = Layout::learn(&texts, size).into_iter().filter_map(fit);
        Ok(fits.filter(|fit| fit.unmarked <= 2).min_by_key(Fit::rank))
    }

    /// `None` if the game can't have begun here, or if our own answers have spoilt it.
    fn dialect(&self, console: &Console, fit: Fit, size: usize) -> Option<Dialect> {
        let variant = Variant::new(size as u8, size as u8).ok()?;
        let own = fit.layout.marks[0];
        let is_own =
            |key: &&String| own.is_alphabetic() && key.eq_ignore_ascii_case(&own.to_string());
        let have_same_mark = self.opening.keys.iter().filter(is_own).count() > 1;
        if have_same_mark || NAMES.iter().any(|name| fit.layout.has_in_a_cell(name)) {
            return None;
        }
        let text = fit.sample.text_after(self.keys_before_aside(&fit));
        let before = fit.layout.read(&self.opening.last_screen().text).pop().unwrap_or_default();
        let after = fit.layout.read(&text).pop().unwrap_or_default();
        let is_other = |sign: &Option<char>| sign.is_some_and(|sign| sign != own);
        let others = after.iter().filter(|sign| is_other(sign)).count();
        let mut game = Game::new(variant.into());
        let computer = match (before.iter().flatten().count(), others) {
            (0, 0) => None,
            (0, 1) => Some(Side::Second),
            (1, 2) => {
                let begun_at = variant.cells().nth(before.iter().position(is_other)?)?;
                game.play(Move::Mark(begun_at)).ok()?;
                Some(Side::First)
            }
            _ => return None,
        };
        let mut numbers = vec![0; fit.cells.len()];
        for (number, &cell) in fit.cells.iter().enumerate() {
            numbers[cell] = number;
        }
        let mut marks = [None; 2];
        marks[game.position().turn() as usize] = Some(own);
        let mut reader = Reader::Grid { layout: fit.layout, marks };
        reader.learn_marks(&text);
        let moves = Moves::Cells { notation: fit.notation, numbers };
        let dialect =
            Dialect::new(console.dice_of(self.opening), self.opening, game, moves, reader);
        Some(Dialect { computer, manner: self.manner.clone(), ..dialect })
    }
}

/// The cell of each number, if they go through the grid line by line in one of the eight ways.
fn order_of(marked: &[Option<usize>], size: usize) -> Option<Vec<usize>> {
    let variant = Variant::new(size as u8, 3).ok()?;
    let order = |symmetry| -> Vec<usize> {
        let images = variant.cells().map(|cell| variant.image(cell, symmetry));
        images.map(|cell| usize::from(cell.row()) * size + usize::from(cell.column())).collect()
    };
    let agrees = |order: &Vec<usize>| {
        order.iter().zip(marked).all(|(cell, seen)| seen.is_none_or(|seen| seen == *cell))
    };
    // The usual ones first: row by row from the top, then from the bottom, as on a keypad.
    [0, 1, 2, 3, 4, 6, 5, 7].into_iter().map(order).find(agrees)
}

/// Finds the aside that takes a game past its first moves, if the question after a move needs one.
fn with_aside(console: &mut Console, mut dialect: Dialect) -> Tried<Option<Dialect>> {
    if is_followed(console, &mut dialect)? {
        return Ok(Some(dialect));
    }
    // The aside that the first move needed doesn't suit the next.
    if dialect.manner.aside.is_some() {
        return Ok(None);
    }
    let found = console.find(ASIDES, |console, aside| {
        let mut other = dialect.clone();
        other.manner.aside = Some(aside);
        Ok(is_followed(console, &mut other)?.then_some(other))
    })?;
    // With none, the fault is the program's.
    Ok(found.or(Some(dialect)))
}

/// Whether the true position is shown after each of the first moves.
fn is_followed(console: &mut Console, dialect: &mut Dialect) -> Tried<bool> {
    let mut tried = dialect.clone();
    let first_free = |_: &Dialect, game: &Game| {
        game.position().moves().first().copied().filter(|_| game.steps() < 3)
    };
    let bout = Bout::play(console, &mut tried, dialect.dice.clone(), first_free)?;
    let last_view = bout.waits.last().map(|wait| wait.view);
    let is_followed = bout.status == BoutState::Playing && last_view == Some(Sight::True);
    if is_followed {
        *dialect = tried;
    }
    Ok(is_followed)
}

/// How many marks in a row win on a larger grid: the first player goes along a row until it ends.
fn aligned(console: &mut Console, dialect: &mut Dialect) -> Tried<Option<Variant>> {
    let (Some(grid), None) = (dialect.variant(), dialect.computer) else { return Ok(None) };
    let cells = (0..grid.size()).flat_map(|column| [grid.cell(0, column), grid.cell(2, column)]);
    let script: Vec<_> = cells.flatten().map(Move::Mark).collect();
    let next = |_: &Dialect, game: &Game| script.get(game.steps()).copied();
    let bout = Bout::play(console, dialect, dialect.dice.clone(), next)?;
    Ok(Variant::new(grid.size(), bout.game.steps().div_ceil(2) as u8).ok())
}
