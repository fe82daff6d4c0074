//! The text that a pupil pasted into Moodle's editor, from the page that Moodle makes of it.

use html5gum::{Token, Tokenizer};

/// The elements that stand on lines of their own.
const BLOCKS: [&str; 12] =
    ["p", "div", "pre", "li", "tr", "blockquote", "h1", "h2", "h3", "h4", "h5", "h6"];
/// The elements whose text is not shown.
const HIDDEN: [&str; 3] = ["title", "style", "script"];

/// Its lines, with their indentation, which a converter to readable text would fold.
pub fn read(html: &str) -> String {
    let mut text = String::new();
    let mut follows_break = false;
    let mut is_hidden = false;
    for token in Tokenizer::new(html).flatten() {
        let (name, opens) = match token {
            Token::StartTag(tag) => (tag.name, true),
            Token::EndTag(tag) => (tag.name, false),
            Token::String(piece) if !is_hidden => {
                let piece = String::from_utf8_lossy(&piece);
                // The page's own line ends follow its breaks, and add none.
                text += piece.strip_prefix('\n').filter(|_| follows_break).unwrap_or(&piece);
                follows_break = false;
                continue;
            }
            _ => continue,
        };
        let name = String::from_utf8_lossy(&name);
        if name == "br" {
            text.push('\n');
            follows_break = true;
        } else if BLOCKS.contains(&&*name) {
            end_line(&mut text);
            follows_break = true;
        } else if HIDDEN.contains(&&*name) {
            is_hidden = opens;
        }
    }
    // Editors keep indentation as spaces that don't break.
    text.replace('\u{a0}', " ")
}

fn end_line(text: &mut String) {
    text.truncate(text.trim_end_matches([' ', '\t']).len());
    if !text.is_empty() && !text.ends_with('\n') {
        text.push('\n');
    }
}

/// Whether the file at this path is Moodle's page of online text. Its own name is translated.
pub fn is_at(path: &str) -> bool {
    path.contains("_assignsubmission_onlinetext") && path.ends_with(".html")
}
