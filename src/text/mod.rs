//! Every sentence that the program says, in each language.

mod classroom;
mod coach;
mod files;
mod names;
mod play;
mod values;

pub use coach::{group_size, list};
pub use names::Names;
pub use values::{counts_are_exact, moves_to_the_end, percent};

use crate::store::Language;
use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};

/// A message by its id, with `name = value` for each of its variables.
macro_rules! t {
    ($text:expr, $id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $text.message($id, &[$((stringify!($name), $value.into())),*])
    };
}
pub(crate) use t;

impl Language {
    /// French if the system prefers it to English, else English.
    pub(crate) fn of_system() -> Self {
        sys_locale::get_locales().find_map(|tag| Self::of_tag(&tag)).unwrap_or(Self::English)
    }

    fn of_tag(tag: &str) -> Option<Self> {
        let code = tag.split(['-', '_', '.']).next()?;
        [Self::English, Self::French]
            .into_iter()
            .find(|language| language.code().eq_ignore_ascii_case(code))
    }

    /// The language's two-letter code.
    pub(crate) fn code(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::French => "fr",
        }
    }

    fn messages(self) -> &'static str {
        match self {
            Self::English => include_str!("../../assets/text/en.ftl"),
            Self::French => include_str!("../../assets/text/fr.ftl"),
        }
    }
}

/// The messages of one language.
pub struct Text {
    language: Language,
    bundle: FluentBundle<FluentResource>,
}

impl Text {
    /// Reads the built-in messages of this language.
    pub fn new(language: Language) -> Self {
        let mut bundle = FluentBundle::new(language.code().parse().into_iter().collect());
        // Isolation would put invisible marks around each name.
        bundle.set_use_isolating(false);
        let resource = FluentResource::try_new(language.messages().to_owned());
        bundle.add_resource_overriding(resource.unwrap_or_else(|(readable, _)| readable));
        Self { language, bundle }
    }

    /// The language of these messages.
    pub fn language(&self) -> Language {
        self.language
    }

    /// What [`t!`] expands to.
    pub fn message(&self, id: &str, values: &[(&str, fluent_bundle::FluentValue)]) -> String {
        let Some(pattern) = self.bundle.get_message(id).and_then(|message| message.value()) else {
            debug_assert!(false, "no message {id}");
            return id.to_owned();
        };
        let values: FluentArgs = values.iter().cloned().collect();
        let mut errors = Vec::new();
        let message = self.bundle.format_pattern(pattern, Some(&values), &mut errors);
        debug_assert!(errors.is_empty(), "{id}: {errors:?}");
        message.into_owned()
    }

    /// `a, b or c`.
    pub fn either(&self, items: &[String]) -> String {
        match items {
            [] => String::new(),
            [only] => only.clone(),
            [others @ .., last] => t!(self, "list-or", others = others.join(", "), last = last),
        }
    }
}

/// Joins sentences for a voice, each with a full stop if it has no other.
pub fn spoken(sentences: impl IntoIterator<Item = String>) -> String {
    let closed = |sentence: String| {
        if sentence.ends_with(['.', '!', '?', '…']) { sentence } else { sentence + "." }
    };
    let sentences = sentences.into_iter().filter(|sentence| !sentence.is_empty());
    sentences.map(closed).collect::<Vec<_>>().join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn regional_tags_find_their_language() {
        assert_eq!(Language::of_tag("fr-CA"), Some(Language::French));
        assert_eq!(Language::of_tag("FR_be.UTF-8"), Some(Language::French));
        assert_eq!(Language::of_tag("en"), Some(Language::English));
        assert_eq!(Language::of_tag("fry-NL"), None);
    }
}
