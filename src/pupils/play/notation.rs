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

    /// As the assignment has it: `A0` to `C2`.
    pub fn of_assignment() -> Self {
        Self::Pair { axes: [letters('A', 3), numbers(0, 3)], joint: "" }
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
        let others = |words: &[String]| {
            // `answer in "123"` holds for two of them that are run together.
            let joined = before_first(words).map(|_| words[words.len() - 2..].concat());
            [after_last(words), before_first(words), joined.filter(|word| !words.contains(word))]
        };
        self.with_each_part(number, |words| others(words).into_iter().flatten())
    }

    /// Those of them that come after its last row or column.
    pub fn past_the_grid(&self, number: usize) -> Vec<Vec<String>> {
        self.with_each_part(number, after_last)
    }

    /// An empty line, and a letter for each number.
    pub fn typos(&self, number: usize) -> Vec<Vec<String>> {
        let letter = |words: &[String]| words[0].parse::<u8>().is_ok().then(|| "z".to_owned());
        let mut typos = self.with_each_part(number, letter);
        let mut empty = self.keys(number);
        empty[0].clear();
        typos.push(empty);
        typos
    }

    /// `others` is given the words of one part, and gives what to type in their place.
    fn with_each_part<I: IntoIterator<Item = String>>(
        &self,
        number: usize,
        others: impl Fn(&[String]) -> I,
    ) -> Vec<Vec<String>> {
        match self {
            Self::Single(keys) => others(keys).into_iter().map(|key| vec![key]).collect(),
            Self::Pair { axes: [first, second], joint } => {
                // With no sign between the parts, or a dash, `-1` would be read otherwise.
                let fits = |word: &String| word.len() == 1 || !matches!(*joint, "" | "-");
                let row = &first[number / second.len()];
                let column = &second[number % second.len()];
                let rows = others(first).into_iter().filter(fits);
                let columns = others(second).into_iter().filter(fits);
                let rows = rows.map(|other| join(&other, column, joint));
                rows.chain(columns.map(|other| join(row, &other, joint))).collect()
            }
        }
    }
}

fn values(words: &[String]) -> impl Iterator<Item = i32> {
    words.iter().filter_map(|word| word.parse().ok())
}

fn before_first(words: &[String]) -> Option<String> {
    values(words).min().map(|first| (first - 1).to_string())
}

fn after_last(words: &[String]) -> Option<String> {
    match (values(words).max(), words[0].parse::<char>()) {
        (Some(last), _) => Some((last + 1).to_string()),
        (None, Ok(first @ ('A' | 'a'))) if words[1].eq_ignore_ascii_case("b") => {
            (first..).nth(words.len()).map(String::from)
        }
        _ => Some("p".to_owned()),
    }
}

fn join(first: &str, second: &str, joint: &str) -> Vec<String> {
    match joint {
        "\n" => vec![first.to_owned(), second.to_owned()],
        "()" => vec![format!("({first},{second})")],
        _ => vec![format!("{first}{joint}{second}")],
    }
}
