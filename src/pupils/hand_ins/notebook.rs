//! A notebook's cells of Python, as one program. The harness deals with the commands among them,
//! since only Python can tell `!ls` from a line of a string.

use super::Why;
use super::code::{Code, CodeCell, with_plain_line_ends};
use serde::Deserialize;

/// The cell commands that run the rest of their cell as Python.
const RUNNING_COMMANDS: [&str; 4] = ["time", "timeit", "capture", "prun"];
/// Alone in a cell, these are commands, though Python could read them as names.
const BARE_COMMANDS: [&str; 3] = ["ls", "pwd", "clear"];

#[derive(Deserialize)]
struct Notebook {
    cells: Vec<SavedCell>,
}

#[derive(Deserialize)]
struct SavedCell {
    cell_type: String,
    source: Source,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Source {
    Whole(String),
    Lines(Vec<String>),
}

/// Fails if it is no notebook.
pub fn read(json: &str) -> Result<Code, Why> {
    let notebook: Notebook = serde_json::from_str(json).map_err(|_| Why::Damaged)?;
    let mut code = Code { text: String::new(), cells: Vec::new() };
    let mut first_line = 1;
    for (number, cell) in (1..).zip(notebook.cells) {
        let source = with_plain_line_ends(&match cell.source {
            Source::Whole(source) => source,
            Source::Lines(lines) => lines.concat(),
        });
        if cell.cell_type != "code" || !is_python(&source) {
            continue;
        }
        code.cells.push(CodeCell { number, first_line });
        // Jupyter takes the first line's indentation off the whole cell.
        let first = source.lines().find(|line| !line.trim().is_empty()).unwrap_or_default();
        let margin = &first[..first.len() - first.trim_start().len()];
        for line in source.lines() {
            code.text += line.strip_prefix(margin).unwrap_or(line);
            code.text.push('\n');
            first_line += 1;
        }
    }
    Ok(code)
}

/// A cell that begins with `%%markdown` or the like holds something else.
fn is_python(source: &str) -> bool {
    match source.trim_start().strip_prefix("%%") {
        Some(rest) => {
            RUNNING_COMMANDS.contains(&rest.split_whitespace().next().unwrap_or_default())
        }
        None => !BARE_COMMANDS.contains(&source.trim()),
    }
}
