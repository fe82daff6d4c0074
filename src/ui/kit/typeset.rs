//! The form of a text that only the eye gets.

use unicode_bidi::{BidiClass, Level, ParagraphBidiInfo, bidi_class};

/// Curls apostrophes, ties French punctuation to its word, and puts words in their visual order.
pub fn typeset(text: &str) -> String {
    let mut set = String::with_capacity(text.len());
    for c in text.chars() {
        if matches!(c, '!' | '?' | ':' | ';' | '»' | '%') && set.ends_with(' ') {
            set.pop();
            set.push('\u{a0}');
        }
        set.push(match c {
            '\'' => '’',
            ' ' if set.ends_with('«') => '\u{a0}',
            _ => c,
        });
    }
    if has_right_to_left(&set) { in_visual_order(&set) } else { set }
}

/// Whether some of the text is in a script such as Arabic or Hebrew.
pub fn has_right_to_left(text: &str) -> bool {
    !text.is_ascii() && text.chars().any(|c| matches!(bidi_class(c), BidiClass::R | BidiClass::AL))
}

/// egui shapes each right-to-left word properly, but lays the words out from the left.
fn in_visual_order(text: &str) -> String {
    let bidi = ParagraphBidiInfo::new(text, Some(Level::ltr()));
    let (levels, runs) = bidi.visual_runs(0..text.len());
    let ordered = runs.into_iter().map(|run| {
        if levels[run.start].is_rtl() {
            text[run].rsplit(' ').collect::<Vec<_>>().join(" ")
        } else {
            text[run].to_owned()
        }
    });
    ordered.collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_first_word_of_an_arabic_name_is_on_the_right() {
        let first = "نور";
        let second = "الهدى";
        assert_eq!(
            super::typeset(&format!("{first} {second} to play")),
            format!("{second} {first} to play")
        );
    }
}
