//! Comparing and sorting names as people do.

use icu_collator::options::CollatorOptions;
use icu_collator::preferences::CollationNumericOrdering;
use icu_collator::{CollatorBorrowed, CollatorPreferences};
use icu_normalizer::{ComposingNormalizerBorrowed, DecomposingNormalizerBorrowed};
use std::cmp::Ordering;
use std::sync::LazyLock;

/// The order of a class list: `adam`, `eleve2`, `eleve10`, `Émile`, `Zoe`.
pub fn compare(one: &str, other: &str) -> Ordering {
    static COLLATOR: LazyLock<CollatorBorrowed> = LazyLock::new(|| {
        let mut preferences = CollatorPreferences::default();
        preferences.numeric_ordering = Some(CollationNumericOrdering::True);
        CollatorBorrowed::try_new(preferences, CollatorOptions::default())
            .expect("the root order is compiled in")
    });
    COLLATOR.compare(one, other)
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
