//! Writing a certificate, and checking one.

use super::{Failure, say, warn};
use crate::certificate::{self, Proven, Unproven};
use crate::engine::{Budget, Engine, Uncertified, Value};
use crate::notation::code;
use crate::rules::{Game, Position};
use crate::text::{Text, t};
use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, BufWriter, Read, Write};
use std::path::Path;

/// The name of a standard stream, in place of a file's.
const STANDARD: &str = "-";

/// Whether a proof that is written here takes up the standard output.
pub fn is_standard_output(path: &Path) -> bool {
    [STANDARD, "/dev/stdout"].map(Path::new).contains(&path)
}

/// Writes the certificate of this value, as [`save`] does.
pub fn write(
    path: &Path,
    position: &Position,
    value: Value,
    (engine, budget): (&Engine, &Budget),
    text: &Text,
) -> Result<bool, Failure> {
    save(path, text, |out| engine.certify(position, value, budget, out))
}

/// Streams a proof to a file or a pipe, and returns whether there was one. Without one it says so,
/// and leaves a file as it was. Fails if the path can't be written.
pub fn save(
    path: &Path,
    text: &Text,
    prove: impl FnOnce(&mut dyn Write) -> Result<(), Uncertified>,
) -> Result<bool, Failure> {
    let written = stream(path, prove);
    let path = path.display().to_string();
    match written {
        Ok(()) => warn(&t!(text, "proof-written", path = path)),
        Err(Uncertified::Unproven) => warn(&t!(text, "proof-none")),
        Err(Uncertified::Unwritten(error)) => {
            let cause = text.system_error(error.kind());
            return Err(Failure(t!(text, "file-not-saved", path = path, cause = cause)));
        }
    }
    Ok(written.is_ok())
}

/// Prints what a file proves, and returns whether it proves anything. Fails if it can't be read.
pub fn verify(path: &Path, text: &Text) -> Result<bool, Failure> {
    let open = || {
        let source: Box<dyn Read> = if path == Path::new(STANDARD) {
            Box::new(io::stdin())
        } else {
            Box::new(File::open(path)?)
        };
        let mut input = BufReader::new(source);
        // A folder opens, and only reading it fails.
        input.fill_buf()?;
        io::Result::Ok(input)
    };
    let checked = certificate::verify(open().map_err(|error| text.unreadable(path, error.kind()))?);
    match checked {
        Ok((position, value)) => {
            let name = code::write(&Game::new(position));
            let name = match position {
                Position::Sticks(pile) => t!(text, "proof-pile", rules = name, left = pile.left()),
                Position::Grid(_) => name,
            };
            say(&match value {
                Proven::Win => t!(text, "proof-win", position = name),
                Proven::Draw => t!(text, "proof-draw", position = name),
                Proven::Loss => t!(text, "proof-loss", position = name),
            });
        }
        Err(Unproven::Foreign) => warn(&t!(text, "proof-foreign")),
        Err(Unproven::CutShort) => warn(&t!(text, "proof-cut")),
        Err(Unproven::RunsOn) => warn(&t!(text, "proof-long")),
        Err(Unproven::False(offset)) => warn(&t!(text, "proof-false", offset = offset)),
    }
    Ok(checked.is_ok())
}

/// A file gets the proof only once it is whole. A pipe or a device gets it as it comes.
fn stream(
    path: &Path,
    prove: impl FnOnce(&mut dyn Write) -> Result<(), Uncertified>,
) -> Result<(), Uncertified> {
    let write = |sink: &mut dyn Write| -> Result<(), Uncertified> {
        let mut out = BufWriter::new(sink);
        prove(&mut out)?;
        Ok(out.flush()?)
    };
    if is_standard_output(path) {
        return write(&mut io::stdout());
    }
    if fs::symlink_metadata(path).is_ok_and(|facts| !facts.is_file()) {
        return write(&mut File::create(path)?);
    }
    let mut draft = crate::draft::beside(path)?;
    write(&mut draft)?;
    Ok(crate::draft::keep(draft, path)?)
}
