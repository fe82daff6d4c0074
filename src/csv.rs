//! Tables for spreadsheets.

/// The rows as CSV. No cell can be taken for a formula.
pub fn write(rows: impl IntoIterator<Item = Vec<String>>, separator: char) -> String {
    let cell = |text: &String| {
        let guard = if text.trim_start().starts_with(['=', '+', '-', '@']) { "'" } else { "" };
        match text.contains([separator, ';', '"', '\r', '\n', '\t']) {
            true => format!("\"{guard}{}\"", text.replace('"', "\"\"")),
            false => format!("{guard}{text}"),
        }
    };
    let line = |row: Vec<String>| {
        row.iter().map(cell).collect::<Vec<_>>().join(&separator.to_string()) + "\r\n"
    };
    // The mark makes spreadsheets read it as UTF-8.
    ["\u{feff}".to_owned()].into_iter().chain(rows.into_iter().map(line)).collect()
}
