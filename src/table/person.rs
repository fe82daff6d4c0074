//! A person is a name. This is the one place where two names are compared.

use crate::collation;

/// The same for two names that differ only in case, accents or spaces. It is empty for no name.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct PersonKey(String);

impl PersonKey {
    pub fn of(name: &str) -> Self {
        let folded =
            if name.is_ascii() { name.to_ascii_lowercase() } else { collation::folded(name) };
        Self(folded.split_whitespace().collect::<Vec<_>>().join(" "))
    }

    pub fn is_unnamed(&self) -> bool {
        self.0.is_empty()
    }

    /// Whether one name may be a slip of the hand for the other, or its start.
    pub fn is_close_to(&self, other: &Self) -> bool {
        let longest = self.0.chars().count().max(other.0.chars().count());
        let is_a_start = self.0.starts_with(&other.0) || other.0.starts_with(&self.0);
        let is_near = 3 * strsim::damerau_levenshtein(&self.0, &other.0) <= longest;
        !self.is_unnamed() && !other.is_unnamed() && (is_a_start || is_near)
    }

    /// Whether a person who has typed this much may be looking for this name.
    pub fn contains(&self, typed: &Self) -> bool {
        self.0.contains(&typed.0)
    }
}
