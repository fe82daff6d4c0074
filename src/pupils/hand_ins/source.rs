//! Which files are programs, and their code as text.

use super::Why;
use crate::notation::encoding;
use serde::Deserialize;
use std::io::Read;
use std::path::Path;
use std::sync::Arc;

const MOST_CODE_BYTES: u64 = 1 << 20;
/// A notebook also holds its pictures.
const MOST_NOTEBOOK_BYTES: u64 = 16 << 20;
/// Longer ones come first.
const ENDINGS: [&str; 8] =
    [".ipynb.json", ".ipynb.txt", ".py.txt", ".py.py", ".ipynb", ".pyw", ".py3", ".py"];

/// Whether its name says that it is a program.
pub fn is_script(path: &Path) -> bool {
    ending(&path.to_string_lossy()).is_some()
}

fn ending(name: &str) -> Option<&'static str> {
    let name = name.trim_end().to_ascii_lowercase();
    ENDINGS.into_iter().find(|ending| name.ends_with(ending))
}

/// The name without its extensions.
pub fn stem(name: &str) -> &str {
    let name = name.trim_end();
    match ending(name) {
        Some(ending) => &name[..name.len() - ending.len()],
        None => name.rsplit_once('.').map_or(name, |(stem, _)| stem),
    }
}

/// The code of the file with this name. Fails if it holds none.
pub fn read(name: &str, location: &Path) -> Result<Arc<str>, Why> {
    let ending = ending(name);
    let may_be_code = name.to_ascii_lowercase().ends_with(".txt") || !name.contains('.');
    if ending.is_none() && !may_be_code {
        return Err(Why::NotPython);
    }
    let is_notebook = ending.is_some_and(|ending| ending.starts_with(".ipynb"));
    let most = if is_notebook { MOST_NOTEBOOK_BYTES } else { MOST_CODE_BYTES };
    let mut bytes = Vec::new();
    std::fs::File::open(location)
        .and_then(|file| file.take(most + 1).read_to_end(&mut bytes))
        .map_err(|error| Why::Unreadable(error.kind()))?;
    if bytes.len() as u64 > most {
        return Err(if ending.is_some() { Why::TooLarge } else { Why::NotPython });
    }
    let text = encoding::as_text(&bytes).replace("\r\n", "\n").replace('\r', "\n");
    if is_notebook {
        return code_cells(&text).map(Arc::from);
    }
    if text.contains('\0') || (ending.is_none() && !looks_like_python(&text)) {
        return Err(Why::NotPython);
    }
    Ok(text.into())
}

fn looks_like_python(text: &str) -> bool {
    let defines =
        text.lines().any(|line| line.starts_with("def ") && line.trim_end().ends_with(':'));
    defines || (text.contains("input(") && text.contains("print("))
}

#[derive(Deserialize)]
struct Notebook {
    cells: Vec<Cell>,
}

#[derive(Deserialize)]
struct Cell {
    cell_type: String,
    source: CellSource,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum CellSource {
    Whole(String),
    Lines(Vec<String>),
}

fn code_cells(json: &str) -> Result<String, Why> {
    let notebook: Notebook = serde_json::from_str(json).map_err(|_| Why::Damaged)?;
    let mut code = String::new();
    for cell in notebook.cells.into_iter().filter(|cell| cell.cell_type == "code") {
        let source = match cell.source {
            CellSource::Whole(source) => source,
            CellSource::Lines(lines) => lines.concat(),
        };
        for line in source.lines() {
            // These are commands to the notebook.
            if line.starts_with(['%', '!']) {
                code.push('#');
            }
            code.push_str(line);
            code.push('\n');
        }
        code.push('\n');
    }
    if code.len() as u64 > MOST_CODE_BYTES {
        return Err(Why::TooLarge);
    }
    Ok(code)
}
