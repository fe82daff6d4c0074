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

    /// Whether a person who has typed this much may be looking for this name.
    pub fn contains(&self, typed: &Self) -> bool {
        self.0.contains(&typed.0)
    }
}
