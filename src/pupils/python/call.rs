//! What is asked of a pupil's file: a call of one function, or a whole run.

use super::Dice;
use serde_json::Value as Json;

/// A call of one of the file's functions.
#[derive(Clone, Debug, PartialEq)]
pub struct Call {
    pub function: String,
    pub arguments: Vec<Json>,
    /// The answers to `input`.
    pub keys: Vec<String>,
    pub dice: Dice,
}

impl Call {
    pub fn new(function: &str, arguments: Vec<Json>) -> Self {
        Self { function: function.to_owned(), arguments, keys: Vec::new(), dice: Dice::default() }
    }

    /// As it is typed in Python's shell.
    pub fn written(&self) -> String {
        let arguments: Vec<_> = self.arguments.iter().map(Self::literal).collect();
        format!("{}({})", self.function, arguments.join(", "))
    }

    /// A value as Python writes it.
    pub fn literal(value: &Json) -> String {
        match value {
            Json::Null => "None".to_owned(),
            Json::Bool(true) => "True".to_owned(),
            Json::Bool(false) => "False".to_owned(),
            Json::String(text) => format!("'{}'", text.replace('\\', "\\\\").replace('\'', "\\'")),
            Json::Array(items) => {
                let items: Vec<_> = items.iter().map(Self::literal).collect();
                format!("[{}]", items.join(", "))
            }
            Json::Number(number) => number.to_string(),
            Json::Object(_) => "…".to_owned(),
        }
    }
}

/// How a conversation with the program starts.
#[derive(Clone, Debug, PartialEq)]
pub enum EntryPoint {
    /// As `python game.py` does, and then this function, if there is one, is called.
    Whole(Option<String>),
    /// The file is loaded for its functions, and this one is called with these arguments.
    Function(String, Vec<Json>),
}
