//! The ways in which programs have a cell typed.

use crate::pupils::python::Outline;

/// Keys for the nine cells that some programs take from the keyboard's own rows.
const KEYBOARDS: [&str; 2] = ["qweasdzxc", "azeqsdwxc"];

/// What is typed for each cell, in an order of the notation's own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notation {
    /// One word for each cell.
    Single(Vec<String>),
    /// A word from each axis, with this between them. A new line means two questions.
    Pair { axes: [Vec<String>; 2], joint: &'static str },
}

fn numbers(from: usize, count: usize) -> Vec<String> {
    (from..from + count).map(|number| number.to_string()).collect()
}

fn letters(from: char, count: usize) -> Vec<String> {
    (from..).take(count).map(String::from).collect()
}

impl Notation {
    /// All that are worth trying on a grid of this size. Those that the screen hints at come first.
    pub fn all(size: usize, outline: &Outline, screen: &str) -> Vec<Self> {
        let cells = size * size;
        let mut all = vec![Self::Single(numbers(1, cells)), Self::Single(numbers(0, cells))];
        let mut add_pairs = |first: &[String], second: &[String], joints: &[&'static str]| {
            let axes = [first.to_vec(), second.to_vec()];
            all.extend(joints.iter().map(|&joint| Self::Pair { axes: axes.clone(), joint }));
        };
        let digits = [numbers(1, size), numbers(0, size)];
        for digits in &digits {
            add_pairs(digits, digits, &["\n", " ", ",", "", ", ", ";", "-", ".", "/", ":", "()"]);
        }
        add_pairs(&digits[0], &digits[1], &["\n", " ", ","]);
        add_pairs(&digits[1], &digits[0], &["\n", " ", ","]);
        let alphabets = [letters('A', size), letters('a', size)];
        for letters in &alphabets {
            for digits in &digits {
                add_pairs(letters, digits, &["", "\n", " ", ","]);
                add_pairs(digits, letters, &["", "\n", " ", ","]);
            }
        }
        let is_worded =
            |list: &&Vec<String>| list.iter().all(|key| key.contains(char::is_alphabetic));
        let named_axes: Vec<_> = outline
            .key_lists
            .iter()
            .filter(is_worded)
            .filter(|list| list.len() == size)
            .take(3)
            .collect();
        for first in &named_axes {
            for second in &named_axes {
                add_pairs(first, second, &["\n", " ", "", "-"]);
            }
        }
        let listed = outline.key_lists.iter().filter(|list| list.len() == cells);
        all.extend(listed.cloned().map(Self::Single));
        if size == 3 {
            all.extend([letters('a', cells), letters('A', cells)].map(Self::Single));
            all.extend(
                KEYBOARDS.map(|keys| Self::Single(keys.chars().map(String::from).collect())),
            );
        }
        let is_hinted = |notation: &Self| {
            (0..cells).any(|cell| matches!(notation.keys(cell).as_slice(), [key] if key.len() > 1 && screen.contains(key)))
        };
        all.sort_by_key(|notation| !is_hinted(notation));
        all
    }

    /// The same for a grid with one more row and column, if its axes can be counted on.
    pub fn grown(&self) -> Option<Self> {
        let Self::Pair { axes, joint } = self else { return None };
        let grow = |axis: &Vec<String>| {
            let last: char = axis.last()?.parse().ok()?;
            let next = (last..).nth(1).filter(char::is_ascii_alphanumeric)?;
            Some([axis.as_slice(), &[next.to_string()]].concat())
        };
        Some(Self::Pair { axes: [grow(&axes[0])?, grow(&axes[1])?], joint })
    }

    pub fn keys(&self, number: usize) -> Vec<String> {
        match self {
            Self::Single(keys) => vec![keys[number].clone()],
            Self::Pair { axes: [first, second], joint } => {
                join(&first[number / second.len()], &second[number % second.len()], joint)
            }
        }
    }

    /// Cells that are off the grid, each like cell `number` in all but one part.
    pub fn off_the_grid(&self, number: usize) -> Vec<Vec<String>> {
        self.with_each_part(number, |words, may_be_long| {
            let mut beyond = Vec::new();
            let numbers: Option<Vec<i32>> = words.iter().map(|word| word.parse().ok()).collect();
            if let Some(numbers) = numbers {
                beyond.extend(numbers.iter().max().map(|last| (last + 1).to_string()));
                beyond.extend(numbers.iter().min().map(|first| (first - 1).to_string()));
                beyond.retain(|word| may_be_long || word.len() == 1);
            } else if matches!(words[0].as_str(), "A" | "a") && words[1].eq_ignore_ascii_case("b") {
                beyond.extend(
                    words[0].chars().flat_map(|first| (first..).nth(words.len())).map(String::from),
                );
            } else {
                beyond.push("p".to_owned());
            }
            beyond
        })
    }

    /// An empty line, and a letter for each number.
    pub fn typos(&self, number: usize) -> Vec<Vec<String>> {
        let letter = |words: &[String], _| match words[0].parse::<u8>() {
            Ok(_) => vec!["z".to_owned()],
            Err(_) => Vec::new(),
        };
        let mut typos = self.with_each_part(number, letter);
        let mut empty = self.keys(number);
        empty[0].clear();
        typos.push(empty);
        typos
    }

    /// `others` is given a part's words, and whether a word of two signs can stand for one.
    fn with_each_part(
        &self,
        number: usize,
        others: impl Fn(&[String], bool) -> Vec<String>,
    ) -> Vec<Vec<String>> {
        match self {
            Self::Single(keys) => others(keys, true).into_iter().map(|key| vec![key]).collect(),
            Self::Pair { axes: [first, second], joint } => {
                let may_be_long = !matches!(*joint, "" | "-");
                let row = &first[number / second.len()];
                let column = &second[number % second.len()];
                let rows =
                    others(first, may_be_long).into_iter().map(|other| join(&other, column, joint));
                let columns =
                    others(second, may_be_long).into_iter().map(|other| join(row, &other, joint));
                rows.chain(columns).collect()
            }
        }
    }
}

fn join(first: &str, second: &str, joint: &str) -> Vec<String> {
    match joint {
        "\n" => vec![first.to_owned(), second.to_owned()],
        "()" => vec![format!("({first},{second})")],
        _ => vec![format!("{first}{joint}{second}")],
    }
}
