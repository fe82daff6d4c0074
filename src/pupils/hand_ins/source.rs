//! Which files are programs, and their code as text.

use super::code::{Code, with_plain_line_ends};
use super::{Why, notebook, online_text};
use crate::notation::encoding;
use std::io::Read;
use std::path::Path;

pub const MOST_LINES: usize = 10_000;
/// Python's time to read a program goes with its signs of punctuation, however few its lines.
const MOST_SIGNS: usize = 50_000;
const MOST_CODE_BYTES: u64 = 1 << 20;
/// A notebook also holds its pictures, and a page its markup.
const MOST_DOCUMENT_BYTES: u64 = 16 << 20;
/// Longer ones come first.
const ENDINGS: [&str; 8] =
    [".ipynb.json", ".ipynb.txt", ".py.txt", ".py.py", ".ipynb", ".pyw", ".py3", ".py"];

/// Whether its name says that it is a program.
pub fn is_script(path: &Path) -> bool {
    ending(&path.to_string_lossy()).is_some()
}

fn ending(name: &str) -> Option<&'static str> {
    let name = name.trim_end().to_ascii_lowercase();
    ENDINGS.into_iter().find(|ending| name.ends_with(ending))
}

/// The name without its extensions.
pub fn stem(name: &str) -> &str {
    let name = name.trim_end();
    match ending(name) {
        Some(ending) => &name[..name.len() - ending.len()],
        None => name.rsplit_once('.').map_or(name, |(stem, _)| stem),
    }
}

/// The code of the file with this name, or `None` if it is data.
/// Fails if it is a program that can't be used.
pub fn read(name: &str, location: &Path, is_online_text: bool) -> Result<Option<Code>, Why> {
    let code = match ending(name) {
        Some(ending) if ending.starts_with(".ipynb") => {
            notebook::read(&text_of(location, MOST_DOCUMENT_BYTES)?)?
        }
        Some(_) => Code { text: text_of(location, MOST_CODE_BYTES)?, cells: Vec::new() },
        None => match prose(name, location, is_online_text)? {
            Some(text) if looks_like_python(&text) => Code { text, cells: Vec::new() },
            _ => return Ok(None),
        },
    };
    if code.text.contains('\0') {
        return Err(Why::NotPython);
    }
    if code.text.lines().count() > MOST_LINES {
        return Err(Why::TooManyLines);
    }
    let signs = code.text.bytes().filter(u8::is_ascii_punctuation).count();
    if signs > MOST_SIGNS || code.text.len() as u64 > MOST_CODE_BYTES {
        return Err(Why::TooLarge);
    }
    Ok(Some(code))
}

/// The text of a file whose name doesn't say whether it holds a program.
fn prose(name: &str, location: &Path, is_online_text: bool) -> Result<Option<String>, Why> {
    if is_online_text {
        return Ok(Some(online_text::read(&text_of(location, MOST_DOCUMENT_BYTES)?)));
    }
    if name.contains('.') && !name.to_ascii_lowercase().ends_with(".txt") {
        return Ok(None);
    }
    match text_of(location, MOST_CODE_BYTES) {
        Err(Why::TooLarge) => Ok(None),
        text => text.map(Some),
    }
}

fn text_of(location: &Path, most_bytes: u64) -> Result<String, Why> {
    let mut bytes = Vec::new();
    std::fs::File::open(location)
        .and_then(|file| file.take(most_bytes + 1).read_to_end(&mut bytes))
        .map_err(|error| Why::Unreadable(error.kind()))?;
    if bytes.len() as u64 > most_bytes {
        return Err(Why::TooLarge);
    }
    Ok(with_plain_line_ends(&encoding::as_text(&bytes)))
}

fn looks_like_python(text: &str) -> bool {
    let defines =
        text.lines().any(|line| line.starts_with("def ") && line.trim_end().ends_with(':'));
    !text.contains('\0') && (defines || (text.contains("input(") && text.contains("print(")))
}
