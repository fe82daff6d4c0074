//! Text as editors save it.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use std::borrow::Cow;

/// UTF-16, as a byte-order mark or the zeros of plain letters show it.
pub fn utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    match bytes {
        [0xFF, 0xFE, ..] | [1..=255, 0, ..] => Some(UTF_16LE),
        [0xFE, 0xFF, ..] | [0, 1..=255, ..] => Some(UTF_16BE),
        _ => None,
    }
}

/// A game file. A byte-order mark decides; then the zeros of UTF-16; then being valid UTF-8, since
/// editors save as that without changing `CA`; then `CA`; and last, Latin-1.
pub fn game_as_text(bytes: &[u8]) -> Cow<'_, str> {
    let declared = || {
        let label = &bytes[bytes.windows(3).position(|window| window == b"CA[")? + 3..];
        Encoding::for_label_no_replacement(label.split(|&byte| byte == b']').next()?)
            .filter(|encoding| encoding.output_encoding() != UTF_8)
    };
    let encoding = utf16(bytes).or(str::from_utf8(bytes).ok().map(|_| UTF_8)).or_else(declared);
    encoding.unwrap_or(WINDOWS_1252).decode(bytes).0
}

/// A file of the data folder. Notepad's "ANSI" is decided line by line, since we add lines in UTF-8.
pub fn data_as_utf8(bytes: &[u8]) -> Cow<'_, [u8]> {
    if let Some(encoding) = utf16(bytes) {
        return encoding.decode(bytes).0.into_owned().into_bytes().into();
    } else if str::from_utf8(bytes).is_ok() {
        return bytes.into();
    }
    let line = |line| str::from_utf8(line).map_or_else(|_| WINDOWS_1252.decode(line).0, Cow::from);
    bytes.split_inclusive(|&byte| byte == b'\n').map(line).collect::<String>().into_bytes().into()
}
