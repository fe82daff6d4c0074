//! Comparing and sorting names as people do.

use icu_collator::CollatorBorrowed;
use icu_collator::options::CollatorOptions;
use icu_normalizer::{ComposingNormalizerBorrowed, DecomposingNormalizerBorrowed};
use std::cmp::Ordering;

/// The order of a class list: `adam`, `eleve2`, `eleve10`, `Émile`, `Zoe`.
pub fn compare(one: &str, other: &str) -> Ordering {
    let collator = CollatorBorrowed::new_root(CollatorOptions::default());
    collator.compare(&with_even_numbers(one), &with_even_numbers(other))
}

/// With zeros before each number, so that the order of digits is that of values.
fn with_even_numbers(name: &str) -> String {
    let signs: Vec<_> = name.chars().collect();
    let runs = signs.chunk_by(|one, next| one.is_ascii_digit() && next.is_ascii_digit());
    let even = |run: &[char]| {
        let width = if run[0].is_ascii_digit() { 20 } else { 1 };
        format!("{:0>width$}", String::from_iter(run))
    };
    runs.map(even).collect()
}

/// With each accent joined to its letter, however it was typed.
pub fn composed(text: &str) -> String {
    ComposingNormalizerBorrowed::new_nfc().normalize(text).into_owned()
}

/// In lower case, and without accents.
pub fn folded(text: &str) -> String {
    let is_accent = |c: &char| ('\u{300}'..='\u{36f}').contains(c);
    let decomposed = DecomposingNormalizerBorrowed::new_nfd().normalize(text);
    decomposed.chars().filter(|c| !is_accent(c)).flat_map(char::to_lowercase).collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_class_list_goes_by_letters_and_by_the_values_of_numbers() {
        let sorted = ["adam", "eleve2", "eleve10", "Émile", "Łukasz", "Marc", "Œdipe", "Zoe"];
        let mut names = sorted;
        names.reverse();
        names.sort_by(|one, other| super::compare(one, other));
        assert_eq!(names, sorted);
    }
}
