//! What our JSON formats share: each has a version of its own, and one place for its upgrades.

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

/// Why something that was saved could not be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unusable {
    Damaged,
    /// A later release wrote it.
    Newer,
}

/// A JSON object of ours. What an earlier release would take for damage needs a new version.
pub trait Format: DeserializeOwned {
    /// The version that is written.
    const VERSION: u64;

    /// Reads an object of an earlier version.
    fn upgrade(_version: u64, _json: &[u8]) -> Option<Self> {
        None
    }

    /// Reads an object of this version.
    fn read_as(version: u64, json: &[u8]) -> Result<Self, Unusable> {
        match version.cmp(&Self::VERSION) {
            std::cmp::Ordering::Less => Self::upgrade(version, json).ok_or(Unusable::Damaged),
            std::cmp::Ordering::Equal => parse(json).ok_or(Unusable::Damaged),
            std::cmp::Ordering::Greater => Err(Unusable::Newer),
        }
    }

    /// Reads an object that carries its version.
    fn read(json: &[u8]) -> Result<Self, Unusable> {
        Self::read_as(version_of(json).ok_or(Unusable::Damaged)?, json)
    }
}

/// An object's `version`. Its other fields are passed over, and take no memory.
pub fn version_of(json: &[u8]) -> Option<u64> {
    #[derive(Deserialize)]
    struct Header {
        version: Value,
    }
    // A script or an editor may have turned 1 into 1.0 or "1".
    let number = match parse::<Header>(json)?.version {
        Value::String(digits) => digits.trim().parse().ok()?,
        number => number.as_f64()?,
    };
    (number >= 0.0 && number.fract() == 0.0).then_some(number as u64)
}

/// Reads JSON of this type.
pub fn parse<T: DeserializeOwned>(json: &[u8]) -> Option<T> {
    serde_json::from_slice(json).ok()
}

/// Writes one line of JSON.
pub fn line(object: &impl serde::Serialize) -> String {
    serde_json::to_string(object).expect("plain data") + "\n"
}

/// The lines of a file that hold something, without any byte-order mark.
pub fn lines(bytes: &[u8]) -> impl Iterator<Item = &[u8]> {
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    bytes
        .split(|&byte| matches!(byte, b'\n' | b'\r'))
        .map(<[u8]>::trim_ascii)
        .filter(|line| !line.is_empty())
}
