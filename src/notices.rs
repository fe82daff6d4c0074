//! The licences of all that the programs contain. A bare program carries them with it.

/// Ours, the typeface's, and the crates', which `assets/packaging/notices.sh` gathers.
pub const NOTICES: &str = concat!(
    "Tête-à-tête, under the MIT licence or, as you prefer, Apache-2.0\n\n",
    include_str!("../LICENSE-MIT"),
    "\n\nThe typeface Andika\n\n",
    include_str!("../assets/fonts/OFL.txt"),
    "\n\n",
    include_str!("../assets/packaging/NOTICES.txt"),
);

/// Each paragraph of such a text on one line, without its rules, whatever ends its lines.
#[cfg(feature = "window")]
pub fn paragraphs(text: &str) -> Vec<String> {
    let lines: Vec<_> = text.lines().map(|line| line.trim().trim_matches('=')).collect();
    let flowing = |lines: &[&str]| Vec::from_iter(lines.join(" ").split_whitespace()).join(" ");
    let paragraphs = lines.split(|line| line.is_empty()).filter(|lines| !lines.is_empty());
    paragraphs.map(flowing).collect()
}

#[cfg(all(test, feature = "window"))]
mod tests {
    use super::*;

    #[test]
    fn a_checkout_with_windows_line_endings_has_the_same_paragraphs() {
        let plain = paragraphs(NOTICES);
        assert!(plain.len() > 100);
        assert_eq!(paragraphs(&NOTICES.replace('\n', "\r\n")), plain);
    }
}
