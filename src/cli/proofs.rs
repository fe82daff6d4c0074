//! Writing a certificate, and checking one.

use super::{Failure, say, warn};
use crate::certificate::{self, Flaw, Proven};
use crate::engine::{Budget, Engine, Uncertified, Value};
use crate::rules::{Game, Position};
use crate::store::{code, temporary_name};
use crate::text::{Text, t};
use std::fs::{self, File};
use std::io::{BufReader, BufWriter, Write};
use std::path::Path;

/// Writes the certificate of this value, as [`save`] does.
pub fn write(
    path: &Path,
    position: &Position,
    value: Option<Value>,
    (engine, budget): (&Engine, &Budget),
    text: &Text,
) -> Result<bool, Failure> {
    save(path, text, |out| {
        engine.certify(position, value.ok_or(Uncertified::Unproven)?, budget, out)
    })
}

/// Streams a proof to a file or a pipe, and returns whether there was one. Without one it says so,
/// and leaves a file as it was. Fails if the path can't be written.
pub fn save(
    path: &Path,
    text: &Text,
    prove: impl FnOnce(&mut dyn Write) -> Result<(), Uncertified>,
) -> Result<bool, Failure> {
    let is_special = fs::symlink_metadata(path).is_ok_and(|facts| !facts.is_file());
    let draft = if is_special { path.into() } else { path.with_file_name(temporary_name("proof")) };
    let written = File::create(&draft).map_err(Uncertified::from).and_then(|file| {
        let mut out = BufWriter::new(file);
        prove(&mut out)?;
        out.flush()?;
        Ok(if is_special { Ok(()) } else { fs::rename(&draft, path) }?)
    });
    if written.is_err() && !is_special {
        _ = fs::remove_file(draft);
    }
    match written {
        Ok(()) => Ok(true),
        Err(Uncertified::Unproven) => {
            warn(&t!(text, "proof-none"));
            Ok(false)
        }
        Err(Uncertified::Unwritten(error)) => {
            let (path, cause) = (path.display().to_string(), text.system_error(error.kind()));
            Err(t!(text, "file-not-saved", path = path, cause = cause))
        }
    }
}

/// Prints what a file proves, and returns whether it proves anything.
/// Fails if the file can't be opened.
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
