//! Reading the command line, with its help and its errors in the user's language.
//!
//! Each command and each argument has a message in `usage.ftl`, which is found by its name.

use crate::text::{Language, Text, t};
use clap::error::{ContextKind, ContextValue, ErrorKind};
use clap::{Arg, Command, Parser, ValueEnum};
use std::error::Error;
use std::ffi::OsString;
use std::fmt;
use std::str::FromStr;

/// The help that was asked for, or what is wrong with the arguments.
pub struct Usage {
    pub text: String,
    pub is_error: bool,
}

/// What an argument takes, in place of what it was given.
#[derive(Clone, Copy, Debug)]
pub enum Expected {
    Between(u32, u32),
    Level,
    Ratio,
}

impl fmt::Display for Expected {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{self:?}")
    }
}

impl Error for Expected {}

/// Reads a whole number of this range.
pub fn between<T>(least: u32, most: u32) -> impl Fn(&str) -> Result<T, Expected> + Clone
where
    T: FromStr + Into<u32> + Copy,
{
    move |typed| match typed.parse::<T>() {
        Ok(number) if (least..=most).contains(&number.into()) => Ok(number),
        _ => Err(Expected::Between(least, most)),
    }
}

/// The program's arguments.
/// Fails with what to print instead of running.
pub fn parse<Arguments: Parser>() -> Result<Arguments, Usage> {
    Arguments::try_parse_from(words()).map_err(|wordless| {
        let text = Text::new(language());
        let mut command = Arguments::command();
        // That adds `--help` and `--version`, which need their words too.
        command.build();
        let again = describe_command(command, "", &text).try_get_matches_from(words());
        let error = again.err().unwrap_or(wordless);
        Usage { text: explain(&error, &text), is_error: error.use_stderr() }
    })
}

/// Without the number of the process, which macOS may add at a first launch.
fn words() -> impl Iterator<Item = OsString> {
    std::env::args_os().filter(|word| !word.as_encoded_bytes().starts_with(b"-psn_"))
}

/// That of `--lang`, or else the system's. Help comes before the arguments are understood.
pub fn language() -> Language {
    let arguments: Vec<_> = words().map(|word| word.to_string_lossy().into_owned()).collect();
    let words: Vec<_> = arguments.iter().flat_map(|word| word.splitn(2, '=')).collect();
    let asked = words
        .windows(2)
        .rfind(|pair| pair[0] == "--lang")
        .and_then(|pair| Language::from_str(pair[1], true).ok());
    asked.unwrap_or_else(|| Language::preferred(None))
}

/// The message for this name under this command, or else the one that it has anywhere.
fn message(kind: &str, command: &str, name: &str, text: &Text) -> String {
    let name = name.replace('_', "-");
    let own = format!("usage-{kind}-{command}-{name}");
    let id = if text.has_message(&own) { own } else { format!("usage-{kind}-{name}") };
    text.message(&id, &[])
}

fn describe_command(command: Command, parent: &str, text: &Text) -> Command {
    let name = command.get_name().to_owned();
    let title = t!(text, "usage-title");
    command
        .about(message("command", parent, &name, text))
        .help_template(format!("{{about}}\n\n{title} {{usage}}\n\n{{all-args}}"))
        .subcommand_help_heading(message("heading", &name, "commands", text))
        .mut_args(|argument| describe_argument(argument, &name, text))
        .mut_subcommands(|inner| describe_command(inner, &name, text))
}

fn describe_argument(mut argument: Arg, command: &str, text: &Text) -> Arg {
    let usual = if argument.is_positional() { "arguments" } else { "options" };
    let heading = message("heading", command, argument.get_help_heading().unwrap_or(usual), text);
    let mut help = message("argument", command, argument.get_id().as_str(), text);
    if argument.get_action().takes_values() {
        help += &describe_values(&argument, text);
    }
    // Under a heading of our own, those that go by their place would be listed by name.
    if let Some(place) = argument.get_index() {
        argument = argument.display_order(place);
    }
    argument.help(help).help_heading(heading).hide_default_value(true).hide_possible_values(true)
}

/// Its default and its choices. A choice that has a message gets a line of its own.
fn describe_values(argument: &Arg, text: &Text) -> String {
    let mut said = String::new();
    for value in argument.get_default_values() {
        said += &format!(" {}", t!(text, "usage-default", value = value.to_string_lossy()));
    }
    let mut plain = Vec::new();
    for choice in argument.get_possible_values() {
        let id = format!("usage-value-{}", choice.get_name());
        if text.has_message(&id) {
            said += &format!("\n  {:<9}{}", choice.get_name(), text.message(&id, &[]));
        } else {
            plain.push(choice.get_name().to_owned());
        }
    }
    if !plain.is_empty() {
        said += &format!(" [{}]", text.either(&plain));
    }
    said
}

fn explain(error: &clap::Error, text: &Text) -> String {
    let fact = |kind| error.get(kind).map(ToString::to_string).unwrap_or_default();
    let argument = fact(ContextKind::InvalidArg);
    let value = fact(ContextKind::InvalidValue);
    let other = fact(ContextKind::PriorArg);
    let cause = match error.kind() {
        ErrorKind::DisplayHelp
        | ErrorKind::DisplayVersion
        | ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand => {
            return error.to_string().trim_end().to_owned();
        }
        ErrorKind::UnknownArgument => t!(text, "usage-unexpected", argument = argument),
        ErrorKind::InvalidSubcommand => {
            t!(text, "usage-unknown-command", command = fact(ContextKind::InvalidSubcommand))
        }
        ErrorKind::InvalidValue if value.is_empty() => {
            t!(text, "usage-no-value", argument = argument)
        }
        ErrorKind::InvalidValue | ErrorKind::ValueValidation => {
            let expected = expected(error, text);
            t!(text, "usage-bad-value", argument = argument, value = value, expected = expected)
        }
        ErrorKind::MissingRequiredArgument => t!(text, "usage-missing", arguments = argument),
        ErrorKind::ArgumentConflict if other == argument => {
            t!(text, "usage-twice", argument = argument)
        }
        ErrorKind::ArgumentConflict => {
            t!(text, "usage-conflict", argument = argument, other = other)
        }
        _ => t!(text, "usage-unreadable"),
    };
    let mut lines = vec![t!(text, "usage-error", cause = cause)];
    for kind in [ContextKind::SuggestedArg, ContextKind::SuggestedSubcommand] {
        lines.extend(error.get(kind).map(|_| t!(text, "usage-suggestion", word = fact(kind))));
    }
    lines.push(t!(text, "usage-more"));
    lines.join("\n")
}

fn expected(error: &clap::Error, text: &Text) -> String {
    if let Some(ContextValue::Strings(choices)) = error.get(ContextKind::ValidValue) {
        return text.either(choices);
    }
    match error.source().and_then(|source| source.downcast_ref()) {
        Some(&Expected::Between(least, most)) => {
            t!(text, "usage-between", least = least, most = most)
        }
        Some(Expected::Level) => t!(text, "usage-level"),
        Some(Expected::Ratio) => t!(text, "usage-ratio"),
        // Whatever else can be refused is a number.
        None => t!(text, "usage-number"),
    }
}
