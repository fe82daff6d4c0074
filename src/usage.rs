//! Reading the command line, with its help and its errors in the user's language.
//!
//! The English is in the arguments' doc comments. `assets/help/fr.tsv` pairs each phrase with its French.

use crate::text::Language;
use clap::{Parser, ValueEnum};

const FRENCH: &str = include_str!("../assets/help/fr.tsv");

/// The help that was asked for, or what is wrong with the arguments.
pub struct Usage {
    pub text: String,
    pub is_error: bool,
}

/// The program's arguments.
/// Fails with what to print instead of running.
pub fn parse<Arguments: Parser>() -> Result<Arguments, Usage> {
    Arguments::try_parse().map_err(|error| {
        let english = error.render().to_string();
        let text = if language().code == "fr" { in_french(english) } else { english };
        Usage { text: text.trim_end().to_owned(), is_error: error.use_stderr() }
    })
}

/// That of `--lang`, or else the system's. Help comes before the arguments are understood.
pub fn language() -> Language {
    let arguments: Vec<_> =
        std::env::args_os().map(|word| word.to_string_lossy().into_owned()).collect();
    let words: Vec<_> = arguments.iter().flat_map(|word| word.splitn(2, '=')).collect();
    let asked = words
        .windows(2)
        .rfind(|pair| pair[0] == "--lang")
        .and_then(|pair| Language::from_str(pair[1], true).ok());
    asked.unwrap_or_else(|| Language::preferred(None))
}

fn phrases() -> impl Iterator<Item = (&'static str, &'static str)> {
    FRENCH.lines().filter_map(|line| line.split_once('\t'))
}

fn in_french(mut text: String) -> String {
    let mut phrases: Vec<_> = phrases().collect();
    // A short phrase may be part of a longer one.
    phrases.sort_by_key(|(english, _)| std::cmp::Reverse(english.len()));
    for (english, french) in phrases {
        text = text.replace(english, french);
    }
    text
}

/// The sentences of a command's help that have no French.
#[cfg(test)]
pub fn untranslated(command: &clap::Command) -> Vec<String> {
    let mut sentences: Vec<_> = command.get_about().map(ToString::to_string).into_iter().collect();
    for argument in command.get_arguments() {
        sentences.extend(argument.get_help().map(ToString::to_string));
        sentences.extend(
            argument
                .get_possible_values()
                .iter()
                .filter_map(|value| Some(value.get_help()?.to_string())),
        );
    }
    sentences.retain(|sentence| Language::ALL.iter().all(|language| language.name() != *sentence));
    sentences.retain(|sentence| phrases().all(|(english, _)| english != sentence));
    sentences.extend(command.get_subcommands().flat_map(untranslated));
    sentences
}
