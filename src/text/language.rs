//! The languages: one for each folder in `assets/text`.

use fluent_langneg::{NegotiationStrategy, negotiate_languages};
use unic_langid::LanguageIdentifier;

/// A language and its messages. English stands in for those that it lacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Language {
    /// Its tag, such as `fr`, which is the name of its folder.
    pub code: &'static str,
    /// The text of the files there, in Fluent.
    pub messages: &'static str,
}

impl Language {
    /// Every language, as `build.rs` lists them: English, then the others by their code.
    pub const ALL: &[Self] = &include!(concat!(env!("OUT_DIR"), "/languages.rs"));
    /// The language that has every message.
    pub const ENGLISH: Self = Self::ALL[0];

    /// The one that best suits these tags, which go from the most wanted.
    pub fn negotiate(tags: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        // A POSIX locale has its encoding and its modifier after the tag.
        let parse = |tag: &str| tag.split(['.', '@']).next()?.parse::<LanguageIdentifier>().ok();
        let wanted: Vec<_> = tags.into_iter().filter_map(|tag| parse(tag.as_ref())).collect();
        let offered: Vec<_> =
            Self::ALL.iter().map(|ours| parse(ours.code).unwrap_or_default()).collect();
        let found = negotiate_languages(&wanted, &offered, None, NegotiationStrategy::Lookup);
        let place = offered.iter().position(|offer| found.contains(&offer));
        place.map_or(Self::ENGLISH, |place| Self::ALL[place])
    }

    /// The one that was chosen, if we have it, or else the system's.
    pub(crate) fn preferred(chosen: Option<&str>) -> Self {
        Self::negotiate(chosen.map(str::to_owned).into_iter().chain(sys_locale::get_locales()))
    }

    /// Its name in its own words, so that its readers find it.
    #[cfg_attr(not(feature = "window"), expect(dead_code))]
    pub(crate) fn name(self) -> &'static str {
        let name = self.messages.lines().find_map(|line| line.strip_prefix("language-name ="));
        name.map_or(self.code, str::trim)
    }
}

impl clap::ValueEnum for Language {
    fn value_variants<'a>() -> &'a [Self] {
        Self::ALL
    }

    fn to_possible_value(&self) -> Option<clap::builder::PossibleValue> {
        Some(clap::builder::PossibleValue::new(self.code))
    }
}

/// Whether the system's region writes 0,5. Its spreadsheets then put `;` between columns.
pub(super) fn has_decimal_comma() -> bool {
    const REGIONS: &str = "AR AT BE BG BR CI CL CM CO CZ DE DK DZ EE ES FI FR GF GP GR HR HU ID IS IT \
        LT LU LV MA MC MQ NC NL NO PF PL PT RE RO RS RU SE SI SK SN TN TR UA UY VN YT";
    // On Unix, numbers have a locale of their own.
    let mut variables = ["LC_ALL", "LC_NUMERIC", "LANG"].into_iter().flat_map(std::env::var);
    let named = variables.find(|locale| !locale.is_empty());
    // On Windows, the locale is that of the display, and the region has settings of its own.
    #[cfg(windows)]
    if named.is_none() {
        let region = windows_registry::CURRENT_USER.open(r"Control Panel\International");
        return region.and_then(|key| key.get_string("sDecimal")).is_ok_and(|sign| sign == ",");
    }
    let locale = named.or_else(sys_locale::get_locale).unwrap_or_default();
    locale
        .split(['-', '_', '.', '@'])
        .skip(1)
        .any(|part| REGIONS.split_whitespace().any(|region| region == part))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::{Text, t};

    #[test]
    fn regional_tags_find_their_language() {
        for (tags, code) in [
            (&["fr-CA"][..], "fr"),
            (&["FR_be.UTF-8"], "fr"),
            (&["fr_FR@euro"], "fr"),
            (&["br-FR", "fr", "en"], "fr"),
            (&["en-GB", "fr"], "en"),
            (&["fry-NL", "C"], "en"),
        ] {
            assert_eq!(Language::negotiate(tags).code, code, "{tags:?}");
        }
    }

    #[test]
    fn english_stands_in_for_what_a_language_lacks() {
        let text = Text::new(Language { code: "de", messages: "undo = Zurück\nredo = { broken" });
        assert_eq!([t!(text, "undo"), t!(text, "redo")], ["Zurück", "Redo"]);
    }
}
