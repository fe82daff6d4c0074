//! Every sentence that the program says, in each language.

#[cfg(feature = "window")]
mod characters;
#[cfg(feature = "window")]
mod classroom;
#[cfg(feature = "window")]
mod coach;
mod files;
#[cfg(feature = "window")]
mod hints;
mod language;
mod moves;
#[cfg(feature = "window")]
mod names;
#[cfg(feature = "window")]
mod play;
mod pupils;
#[cfg(feature = "window")]
mod reading;
mod values;

#[cfg(feature = "window")]
pub use coach::{list, turns};
pub use language::Language;
#[cfg(feature = "window")]
pub use names::Names;
pub use pupils::Reporter;
#[cfg(feature = "window")]
pub use pupils::console;
#[cfg(feature = "window")]
pub use values::{is_about_even, moves_to_the_end, percent};

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
use std::cell::OnceCell;

/// A message by its id, with `name = value` for each of its variables.
macro_rules! t {
    ($text:expr, $id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $text.message($id, &[$((stringify!($name), $value.into())),*])
    };
}
pub(crate) use t;

/// The messages of one language.
pub struct Text {
    language: Language,
    bundle: FluentBundle<FluentResource>,
    /// English, read only once a message is found missing.
    fallback: OnceCell<FluentBundle<FluentResource>>,
}

/// Stands between groups of digits, until the language's own sign replaces it.
const THOUSANDS: char = '\u{1f}';
/// Comes before a noun that gets a capital if it starts a sentence. No typed name can hold it.
const NOUN: char = '\u{1e}';

fn grouped<M>(value: &FluentValue, _: &M) -> Option<String> {
    let FluentValue::Number(number) = value else { return None };
    let digits = (number.value >= 1000.0).then(|| (number.value as u64).to_string())?;
    let groups: Vec<_> = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).collect();
    Some(groups.join(&THOUSANDS.to_string()))
}

fn with_capitals(message: &str) -> String {
    let mut parts = message.split(NOUN);
    let start = parts.next().unwrap_or_default().to_owned();
    parts.fold(start, |mut whole, part| {
        let starts_sentence = whole.is_empty() || whole.trim_end().ends_with(['.', '!', '?']);
        let mut rest = part.chars();
        whole.extend(rest.by_ref().take(starts_sentence.into()).flat_map(char::to_uppercase));
        whole + rest.as_str()
    })
}

fn bundle(language: Language) -> FluentBundle<FluentResource> {
    let mut bundle = FluentBundle::new(language.code.parse().into_iter().collect());
    // Isolation would put invisible marks around each name.
    bundle.set_use_isolating(false);
    bundle.set_formatter(Some(grouped));
    let resource = FluentResource::try_new(language.messages.to_owned());
    bundle.add_resource_overriding(resource.unwrap_or_else(|(readable, _)| readable));
    bundle
}

impl Text {
    /// Reads the messages of this language.
    pub fn new(language: Language) -> Self {
        Self { language, bundle: bundle(language), fallback: OnceCell::new() }
    }

    /// The language of these messages.
    pub fn language(&self) -> Language {
        self.language
    }

    fn bundle_for(&self, id: &str) -> &FluentBundle<FluentResource> {
        if self.bundle.has_message(id) {
            &self.bundle
        } else {
            self.fallback.get_or_init(|| bundle(Language::ENGLISH))
        }
    }

    pub fn has_message(&self, id: &str) -> bool {
        self.bundle_for(id).has_message(id)
    }

    /// What [`t!`] expands to.
    pub fn message(&self, id: &str, values: &[(&str, FluentValue)]) -> String {
        let bundle = self.bundle_for(id);
        let Some(pattern) = bundle.get_message(id).and_then(|message| message.value()) else {
            debug_assert!(false, "no message {id}");
            return id.to_owned();
        };
        let values: FluentArgs = values.iter().cloned().collect();
        let mut errors = Vec::new();
        let message = bundle.format_pattern(pattern, Some(&values), &mut errors);
        debug_assert!(errors.is_empty(), "{id}: {errors:?}");
        match with_capitals(&message) {
            message if message.contains(THOUSANDS) => {
                message.replace(THOUSANDS, &t!(self, "thousands-separator"))
            }
            message => message,
        }
    }

    /// What spreadsheets expect between columns: where this language is spoken, or in the system's region.
    pub fn csv_separator(&self) -> char {
        if t!(self, "csv-separator") == ";" || language::has_decimal_comma() { ';' } else { ',' }
    }

    /// A number with its thousands set apart.
    #[cfg_attr(not(feature = "window"), expect(dead_code))]
    pub fn number(&self, number: u64) -> String {
        t!(self, "number", number = number)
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
    let mut said: Vec<String> = Vec::new();
    for sentence in sentences.into_iter().filter(|sentence| !sentence.is_empty()).map(closed) {
        // Nobody needs to hear a sentence twice.
        if !said.contains(&sentence) {
            said.push(sentence);
        }
    }
    said.join(" ")
}
