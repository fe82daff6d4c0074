//! Writing a certificate, and checking one.

use super::{Failure, say, warn};
use crate::certificate::{self, Flaw, Proven};
use crate::engine::{Analysis, Budget, Engine};
use crate::rules::{Game, Position};
use crate::store::code;
use crate::text::{Text, t};
use std::fs::File;
use std::io::BufReader;
use std::path::Path;

/// Writes the certificate of this analysis. Without one it says so, and leaves the file alone.
pub fn write(
    path: &Path,
    position: &Position,
    analysis: Option<&Analysis>,
    (engine, budget): (&Engine, &Budget),
    text: &Text,
) -> Result<(), Failure> {
    let Some(proof) =
        analysis.and_then(|analysis| engine.certify(position, analysis.value, budget))
    else {
        warn(&t!(text, "proof-none"));
        return Ok(());
    };
    std::fs::write(path, proof).map_err(|error| {
        t!(
            text,
            "file-not-saved",
            path = path.display().to_string(),
            cause = text.system_error(error.kind())
        )
    })
}

/// Prints what a file proves, and returns whether it proves anything.
pub fn verify(path: &Path, text: &Text) -> Result<bool, Failure> {
    let file = File::open(path).map_err(|error| text.unreadable(path, error.kind()))?;
    let checked = certificate::verify(BufReader::new(file));
    match checked {
        Ok((position, value)) => {
            let name = code::write(&Game::new(position));
            let name = if let Position::Sticks(_) = position {
                format!("{name}, {}", text.position(&position))
            } else {
                name
            };
            say(&match value {
                Proven::Win => t!(text, "proof-win", position = name),
                Proven::Draw => t!(text, "proof-draw", position = name),
                Proven::Loss => t!(text, "proof-loss", position = name),
            });
        }
        Err(Flaw::Foreign) => warn(&t!(text, "proof-foreign")),
        Err(Flaw::CutShort) => warn(&t!(text, "proof-cut")),
        Err(Flaw::False(offset)) => warn(&t!(text, "proof-false", offset = offset)),
    }
    Ok(checked.is_ok())
}
