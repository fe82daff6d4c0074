//! Text as editors save it.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};
use std::borrow::Cow;

/// Bytes as text. A byte-order mark decides, and a doubt goes to Western Europe.
pub fn as_text(bytes: &[u8]) -> Cow<'_, str> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    detector.guess(Some(b"fr"), Utf8Detection::Allow).decode(bytes).0
}

/// A game file. An SGF's `CA` counts unless the file is UTF-8, which editors save without changing it.
pub fn game_as_text(bytes: &[u8]) -> Cow<'_, str> {
    match declared(bytes) {
        Some(encoding) if str::from_utf8(bytes).is_err() => encoding.decode(bytes).0,
        _ => as_text(bytes),
    }
}

fn declared(sgf: &[u8]) -> Option<&'static Encoding> {
    let start = sgf.windows(3).position(|window| window == b"CA[")? + 3;
    let label = sgf[start..].split(|&byte| byte == b']').next()?;
    Encoding::for_label_no_replacement(label).filter(|encoding| encoding.output_encoding() != UTF_8)
}

/// A file of the data folder. Each line is read alone, since we add UTF-8 to Notepad's "ANSI".
#[cfg_attr(not(feature = "window"), expect(dead_code))]
pub fn data_as_utf8(bytes: &[u8]) -> Cow<'_, [u8]> {
    if str::from_utf8(bytes).is_ok() {
        return bytes.into();
    }
    let text: String = if Encoding::for_bom(bytes).is_some() {
        as_text(bytes).into_owned()
    } else {
        bytes.split_inclusive(|&byte| byte == b'\n').map(as_text).collect()
    };
    text.into_bytes().into()
}
