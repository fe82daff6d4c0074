//! Tables for spreadsheets.

/// The rows as CSV. No cell can be taken for a formula.
pub fn write(rows: impl IntoIterator<Item = Vec<String>>, separator: char) -> String {
    // The mark makes spreadsheets read it as UTF-8.
    let mut writer = csv::WriterBuilder::new()
        .delimiter(separator as u8)
        .terminator(csv::Terminator::CRLF)
        .from_writer("\u{feff}".as_bytes().to_vec());
    for row in rows {
        writer.write_record(row.iter().map(|cell| as_text(cell))).expect("rows are of one length");
    }
    let bytes = writer.into_inner().expect("writing to memory can't fail");
    String::from_utf8(bytes).expect("cells are text")
}

/// A spreadsheet may split at another sign than ours, so what follows one is guarded too.
fn as_text(cell: &str) -> String {
    let mut guarded = String::new();
    for part in cell.split_inclusive([';', ',', '\t', '\r', '\n']) {
        if part.trim_start().starts_with(['=', '+', '-', '@']) {
            guarded.push('\'');
        }
        guarded.push_str(part);
    }
    guarded
}

/// A cell of ours, as it was before it was guarded.
pub fn as_typed(cell: &str) -> String {
    match cell.strip_prefix('\'') {
        Some(rest) if as_text(rest) == cell => rest.to_owned(),
        _ => cell.to_owned(),
    }
}
