//! Learns how a program draws its grid, from one screen for each first move, and then reads it.

mod labels;
mod spare;

use super::words;
use crate::rules::Cell;
use std::collections::{BTreeMap, BTreeSet, HashMap};

/// The sign in each cell, row by row, or `None` where it is empty.
pub type Signs = Vec<Option<char>>;

type Lines = Vec<Vec<char>>;
/// A line and a column of a screen.
type Spot = (usize, usize);

/// The room that a program leaves around a mark. It may not know that an emoji takes two columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Spacing {
    WideEmoji,
    NarrowEmoji,
    /// Spaces count for nothing, and a cell's name, such as `B2` or `12`, takes one column.
    Uneven,
}

/// A screen in which each cell takes one column, even if it is printed as a Python list.
fn lines(text: &str, spacing: Spacing) -> Lines {
    let mut text = words::plain(text).replace("''", " ").replace("None", "·");
    for before in [" ", "[", "|", "\n"] {
        text = text.replace(&format!("{before}-1"), &format!("{before}¬"));
    }
    if spacing == Spacing::Uneven {
        text = without_names(&text);
    }
    let is_wide = |c| words::is_emoji(c) || ('\u{ff00}'..='\u{ff60}').contains(&c);
    let widen = |c| match c {
        '\'' | '\u{fe0f}' | '\u{20e3}' | '\u{332}' => vec![],
        ' ' | '\t' if spacing == Spacing::Uneven => vec![],
        '\u{2716}' | '\u{2717}' | '\u{2718}' | '\u{2715}' => vec![c],
        _ if is_wide(c) && spacing == Spacing::WideEmoji => vec![c, ' '],
        _ => vec![c],
    };
    text.split('\n').map(|line| without_tabs(line.chars().flat_map(widen))).collect()
}

/// Puts a dot for each word of two or three signs that has a digit.
fn without_names(text: &str) -> String {
    let is_break = |c: char| !c.is_ascii_alphanumeric() && c != '/';
    let shorten = |piece: &str| {
        let word = piece.trim_end_matches(is_break);
        let is_name = (2..=3).contains(&word.len()) && word.contains(|c: char| c.is_ascii_digit());
        if is_name { piece.replacen(word, "·", 1) } else { piece.to_owned() }
    };
    text.split_inclusive(is_break).map(shorten).collect()
}

/// A line as a console lays it out.
fn without_tabs(signs: impl Iterator<Item = char>) -> Vec<char> {
    let mut line = Vec::new();
    for sign in signs {
        match sign {
            '\t' => line.resize((line.len() + 1).next_multiple_of(8), ' '),
            _ => line.push(sign),
        }
    }
    line
}

fn at(lines: &[Vec<char>], (line, column): Spot) -> char {
    lines.get(line).and_then(|line| line.get(column)).copied().unwrap_or(' ')
}

/// Whether the screen has lines enough for a grid.
pub fn may_hold_grid(text: &str) -> bool {
    text.matches('\n').count() >= 2
}

/// Where the cells are, and what surrounds them.
#[derive(Clone, Debug)]
pub struct Layout {
    size: usize,
    spacing: Spacing,
    /// The lines from one row to the next.
    stride: usize,
    columns: Vec<usize>,
    /// The lines from the first row to the last, as one of the screens had them.
    frame: Lines,
    /// What each cell shows when it is empty. Any sign of the list will do for one that was never seen so.
    empty: Vec<Option<char>>,
    /// Whether an empty cell takes no room, so that a mark pushes the rest of its row along. The
    /// frame then has no mark.
    is_elastic: bool,
    /// The signs that are known to be marks.
    pub marks: Vec<char>,
}

/// A layout, and the cell that each screen has marked in it.
pub struct Learned {
    pub layout: Layout,
    pub marked: Vec<Option<usize>>,
}

impl Layout {
    /// Each way to see a grid in which these screens have each marked a cell of their own.
    pub fn learn(screens: &[String], size: usize) -> Vec<Learned> {
        let reads_back = |learned: &Learned| {
            screens.iter().zip(&learned.marked).all(|(screen, marked)| {
                let grids = learned.layout.read(screen);
                marked.is_none_or(|cell| grids.iter().any(|cells| cells[cell].is_some()))
            })
        };
        for spacing in [Spacing::WideEmoji, Spacing::NarrowEmoji, Spacing::Uneven] {
            let learned = Self::learn_spaced(screens, size, spacing);
            if learned.iter().any(reads_back) {
                return learned;
            }
        }
        Self::learn_spaced(screens, size, Spacing::WideEmoji)
    }

    fn learn_spaced(screens: &[String], size: usize, spacing: Spacing) -> Vec<Learned> {
        let from_top: Vec<_> = screens.iter().map(|screen| lines(screen, spacing)).collect();
        let tallest = from_top.iter().map(Vec::len).max().unwrap_or_default();
        let lower =
            |lines: &Lines| [vec![Vec::new(); tallest - lines.len()], lines.clone()].concat();
        let from_bottom: Vec<_> = from_top.iter().map(lower).collect();
        let mut signs: Vec<_> = from_top.iter().flatten().flatten().copied().collect();
        signs.sort_by_key(|&sign| (sign != 'X', sign));
        signs.dedup();
        signs.retain(|sign| !sign.is_whitespace());
        for screens in [from_top, from_bottom] {
            let learned: Vec<_> = signs
                .iter()
                .filter_map(|&mark| Self::learn_by(mark, &screens, size, spacing))
                .collect();
            if !learned.is_empty() {
                return learned;
            }
        }
        Vec::new()
    }

    fn learn_by(mark: char, screens: &[Lines], size: usize, spacing: Spacing) -> Option<Learned> {
        let mut owners = BTreeMap::<Spot, Vec<usize>>::new();
        for (number, screen) in screens.iter().enumerate() {
            for spot in spots_of(mark, screen) {
                owners.entry(spot).or_default().push(number);
            }
        }
        owners.retain(|_, screens| screens.len() == 1);
        let mut by_line = BTreeMap::<usize, BTreeSet<usize>>::new();
        for &(line, column) in owners.keys() {
            by_line.entry(line).or_default().insert(column);
        }
        by_line.retain(|_, columns| (size - 1..=size).contains(&columns.len()));
        let rows: Vec<_> = by_line.keys().copied().take(size).collect();
        let columns: BTreeSet<_> = by_line.values().take(size).flatten().copied().collect();
        if rows.len() < size || columns.len() != size {
            return None;
        }
        let stride = rows[1] - rows[0];
        if rows.windows(2).any(|pair| pair[1] - pair[0] != stride) {
            return None;
        }
        let spots: Vec<_> =
            rows.iter().flat_map(|&row| columns.iter().map(move |&column| (row, column))).collect();
        let mut marked = vec![None; screens.len()];
        for (cell, spot) in spots.iter().enumerate() {
            if let Some(owner) = owners.get(spot)
                && marked[owner[0]].replace(cell).is_some()
            {
                return None;
            }
        }
        let showing: Vec<_> =
            screens.iter().zip(&marked).filter(|(_, cell)| cell.is_some()).collect();
        let commonest =
            |&spot: &Spot| commonest(showing.iter().map(|(screen, _)| at(screen, spot)));
        let shortest = |line: usize| {
            showing.iter().filter_map(|(screen, _)| screen.get(line)).min_by_key(|line| line.len())
        };
        let pushes = |&(screen, cell): &(&Lines, &Option<usize>)| {
            let (line, column) = spots[cell.unwrap_or_default()];
            let unmarked = [&screen[line][..column], &screen[line][column + 1..]].concat();
            shortest(line) == Some(&unmarked)
        };
        let is_elastic = showing.iter().all(pushes);
        let frame = if is_elastic {
            (rows[0]..=rows[size - 1]).map(|line| shortest(line).cloned()).collect::<Option<_>>()?
        } else {
            showing.first()?.0.get(rows[0]..=rows[size - 1])?.to_vec()
        };
        let layout = Self {
            size,
            spacing,
            stride,
            columns: columns.into_iter().collect(),
            frame,
            is_elastic,
            empty: empty_signs(&spots.iter().map(commonest).collect::<Vec<_>>()),
            marks: vec![mark],
        };
        Some(Learned { layout, marked })
    }

    /// The grids in this screen, in order.
    pub fn read(&self, text: &str) -> Vec<Signs> {
        self.find(&lines(text, self.spacing)).into_iter().map(|(_, cells)| cells).collect()
    }

    /// Each grid, and the line that it starts on.
    fn find(&self, lines: &[Vec<char>]) -> Vec<(usize, Signs)> {
        let mut grids = Vec::new();
        // From the bottom, since the labels above a grid may look like one of its rows.
        let mut end = lines.len();
        while let Some(start) = end.checked_sub(self.frame.len()) {
            match self.read_near(lines, start) {
                Some((start, cells)) => {
                    grids.insert(0, (start, cells));
                    end = start;
                }
                None => end -= 1,
            }
        }
        grids
    }

    /// The grid that starts on this line, and that line. With no frame to go by, blank lines look
    /// like an empty grid, so one that starts a little higher and has more marks is the true one.
    fn read_near(&self, lines: &[Vec<char>], start: usize) -> Option<(usize, Signs)> {
        let height = self.frame.len();
        let marks = |cells: &Signs| cells.iter().flatten().count();
        let mut best = (start, self.read_at(&lines[start..start + height])?);
        let is_bare =
            self.frame.iter().flatten().all(|sign| *sign == ' ' || self.marks.contains(sign));
        if is_bare {
            for higher in (start.saturating_sub(height - 1)..start).rev() {
                if let Some(cells) = self.read_at(&lines[higher..higher + height])
                    && marks(&cells) > marks(&best.1)
                {
                    best = (higher, cells);
                }
            }
        }
        Some(best)
    }

    fn read_at(&self, lines: &[Vec<char>]) -> Option<Signs> {
        if self.is_elastic {
            return self.read_elastic(lines);
        }
        let mut cells = Signs::new();
        let mut marks = self.marks.clone();
        for line in 0..lines.len() {
            for column in 0..=self.columns[self.size - 1] {
                let sign = at(lines, (line, column));
                let is_cell = line % self.stride == 0 && self.columns.contains(&column);
                if !is_cell {
                    if sign != at(&self.frame, (line, column)) {
                        return None;
                    }
                } else if self.is_empty(cells.len(), sign) {
                    cells.push(None);
                } else if marks.contains(&sign) {
                    cells.push(Some(sign));
                } else if marks.len() < 2 && !sign.is_whitespace() {
                    marks.push(sign);
                    cells.push(Some(sign));
                } else {
                    return None;
                }
            }
        }
        // A whole row of a new sign, with too few marks to answer it, is a border.
        let (known, new): (Vec<char>, Vec<char>) =
            cells.iter().flatten().partition(|sign| self.marks.contains(sign));
        let is_border = new.len() == self.size && new.len() > known.len() + 1;
        (!is_border).then_some(cells)
    }

    /// Takes each mark out of its row. What is left must be the frame.
    fn read_elastic(&self, lines: &[Vec<char>]) -> Option<Signs> {
        let mut rest = lines.to_vec();
        let mut cells = Signs::new();
        for line in (0..rest.len()).step_by(self.stride) {
            for &column in &self.columns {
                let is_marked = at(&rest, (line, column)) != at(&self.frame, (line, column))
                    && column < rest[line].len();
                cells.push(is_marked.then(|| rest[line].remove(column)));
            }
        }
        (rest == self.frame).then_some(cells)
    }

    fn is_empty(&self, cell: usize, sign: char) -> bool {
        match self.empty[cell] {
            _ if self.marks.contains(&sign) => false,
            Some(empty) => sign == empty,
            None => {
                self.empty.contains(&Some(sign)) || (self.is_numbered() && sign.is_ascii_digit())
            }
        }
    }

    fn is_numbered(&self) -> bool {
        self.empty.iter().flatten().collect::<BTreeSet<_>>().len() > self.size
    }

    /// Whether its empty cells show these keys, and this cell another than the one that marks it.
    pub fn contradicts_key(&self, cell: Cell, keys: &[String], typed: usize) -> bool {
        let is_key = |label: &char| keys.contains(&label.to_string());
        let label = self.empty[usize::from(cell.row()) * self.size + usize::from(cell.column())];
        self.is_numbered()
            && self.empty.iter().flatten().all(is_key)
            && label.is_some_and(|label| label.to_string() != keys[typed])
    }

    /// Whether this cell's row has one of these letters, and another than the one that marks it.
    pub fn contradicts_row(&self, cell: Cell, letters: &[String], typed: usize) -> bool {
        let label = self.row_label(cell.row().into());
        let labelled = letters.iter().position(|letter| letter.eq_ignore_ascii_case(&label));
        label.chars().all(char::is_alphabetic) && labelled.is_some_and(|labelled| labelled != typed)
    }

    /// Whether this word is written across a cell, in any case.
    pub fn has_in_a_cell(&self, word: &str) -> bool {
        let length = word.chars().count();
        let is_at = |row: &[char], start: usize| {
            let text: String = row.iter().skip(start).take(length).collect();
            text.eq_ignore_ascii_case(word)
        };
        self.frame.iter().step_by(self.stride).any(|row| {
            let starts = |&column: &usize| (column + 1).saturating_sub(length)..=column;
            self.columns.iter().flat_map(starts).any(|start| is_at(row, start))
        })
    }

    /// The letters and digits before or after this row's cells.
    pub fn row_label(&self, row: usize) -> String {
        let line = &self.frame[row * self.stride];
        let cells = self.columns[0]..=self.columns[self.size - 1];
        let outside = line.iter().enumerate().filter(|(column, _)| !cells.contains(column));
        let outside: String = outside.map(|(_, &sign)| sign).collect();
        words::tokens(&outside).join(" ")
    }
}

/// Where this sign stands, other than in a word.
fn spots_of(sign: char, lines: &Lines) -> Vec<Spot> {
    let is_letter = |c: &char| c.is_lowercase() && !matches!(c, 'x' | 'o');
    let mut spots = Vec::new();
    for (number, line) in lines.iter().enumerate() {
        for column in (0..line.len()).filter(|&column| line[column] == sign) {
            let before = column.checked_sub(1).map(|before| &line[before]);
            let is_worded =
                before.is_some_and(is_letter) && line.get(column + 1).is_some_and(is_letter);
            if !is_worded {
                spots.push((number, column));
            }
        }
    }
    spots
}

fn commonest(signs: impl Iterator<Item = char>) -> char {
    let mut counts = HashMap::<char, usize>::new();
    for sign in signs {
        *counts.entry(sign).or_default() += 1;
    }
    counts.into_iter().max_by_key(|&(sign, count)| (count, sign)).map_or(' ', |(sign, _)| sign)
}

/// A cell's commonest sign is its empty one, unless it is a computer's favourite cell.
fn empty_signs(commonest: &[char]) -> Vec<Option<char>> {
    let count = |sign| commonest.iter().filter(|&&other| other == sign).count();
    let is_numbered =
        commonest.iter().filter(|&&sign| count(sign) == 1).count() > commonest.len() / 2;
    let has_highest = commonest.contains(&'9');
    let is_empty = |sign: char| match sign {
        'O' | 'X' | 'o' | 'x' if count(sign) <= commonest.len() / 2 => false,
        '0' if is_numbered => !has_highest,
        _ if is_numbered => sign.is_alphanumeric(),
        _ => count(sign) > 2,
    };
    commonest.iter().map(|&sign| is_empty(sign).then_some(sign)).collect()
}
