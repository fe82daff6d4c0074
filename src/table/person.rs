//! What tells people apart. This is the one place where two names are compared.

use crate::collation;
use icu_properties::CodePointSetData;
use icu_properties::props::DefaultIgnorableCodePoint;
use serde::{Deserialize, Serialize};

/// The same for two names that differ only in case, accents, spaces, the shape of an apostrophe
/// or a hyphen, or signs that can't be seen. It is empty for no name.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct NameKey(String);

impl NameKey {
    pub fn of(name: &str) -> Self {
        let folded = if name.is_ascii() { name.to_ascii_lowercase() } else { folded(name) };
        Self(folded.split_whitespace().collect::<Vec<_>>().join(" "))
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Whether a person who has typed this much may be looking for this name.
    pub fn contains(&self, typed: &Self) -> bool {
        self.0.contains(&typed.0)
    }
}

fn folded(name: &str) -> String {
    let unseen = CodePointSetData::new::<DefaultIgnorableCodePoint>();
    let plain = |sign| match sign {
        '‘' | '’' | 'ʼ' => '\'',
        '‐' | '‑' | '–' => '-',
        other => other,
    };
    collation::folded(name).chars().filter(|&sign| !unseen.contains(sign)).map(plain).collect()
}

/// Tells one person from all others, whatever they are called later.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct PersonId(u64);

impl PersonId {
    /// The id of the first person to come under this name. It follows from the name, so that two
    /// windows agree on a newcomer, and games stored before there were ids find their players.
    /// It must never change: FNV-1a, cut to the 53 bits that every reader of JSON keeps exact.
    pub fn first_for(name: &NameKey) -> Self {
        let mut hash: u64 = 0xcbf2_9ce4_8422_2325;
        for byte in name.0.bytes() {
            hash = (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
        }
        Self(hash >> 11)
    }

    /// The id to try when this one is taken.
    pub fn next(self) -> Self {
        Self(self.0 + 1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_id_of_a_name_is_the_same_in_every_release() {
        for name in ["Lea d'Arc", "LÉA  d’arc", "\u{feff}Le\u{200b}a\u{a0}d'Arc "] {
            assert_eq!(
                PersonId::first_for(&NameKey::of(name)),
                PersonId(4501209897448620),
                "{name}"
            );
        }
    }
}
