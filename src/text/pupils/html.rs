//! Pupils' sheets as one page, with no script and nothing from outside.

use super::sheet::Sheet;
use crate::pupils::roll::{Exhibit, Worded};
use crate::text::{Text, t};
use maud::{DOCTYPE, Markup, PreEscaped, html};

const STYLE: &str = include_str!("../../../assets/sheet.css");

impl Text {
    /// Each sheet starts a printed page.
    pub fn sheets_html(&self, sheets: &[Sheet]) -> String {
        let title = match sheets {
            [only] => only.pupil.clone(),
            _ => t!(self, "class-tab"),
        };
        let page = html! {
            (DOCTYPE)
            html lang=(self.language().code) {
                head {
                    meta charset="utf-8";
                    meta name="viewport" content="width=device-width, initial-scale=1";
                    meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'";
                    title { (title) }
                    style { (PreEscaped(STYLE)) }
                }
                body { @for sheet in sheets { article { (self.sections(sheet)) } } }
            }
        };
        page.into_string()
    }

    fn sections(&self, sheet: &Sheet) -> Markup {
        html! {
            header {
                div { h1 { (sheet.pupil) } p { code { (sheet.file) } } }
                p.mark { (sheet.mark) }
            }
            @if let Some(note) = &sheet.note { p.note { (crate::text::spoken([note.clone()])) } }
            @if !sheet.comment.is_empty() {
                h2 { (t!(self, "sheet-comment")) }
                p.comment { (sheet.comment) }
            }
            @if !sheet.warnings.is_empty() {
                h2 { (t!(self, "sheet-warnings")) }
                ul { @for line in &sheet.warnings { li { (line) } } }
            }
            @if !sheet.works.is_empty() {
                h2 { (t!(self, "sheet-works")) }
                ul.works { @for title in &sheet.works { li { (title) } } }
            }
            @if let Some(item) = &sheet.next_fix {
                h2 { (t!(self, "sheet-next")) }
                section.next { (self.item_in_full(item)) }
            }
            (items(self, &t!(self, "sheet-then"), &sheet.other_fixes))
            (items(self, &t!(self, "sheet-blocked"), &sheet.blocked))
            (items(self, &t!(self, "sheet-unclear"), &sheet.unclear))
            (items(self, &t!(self, "sheet-remarks"), &sheet.remarks))
            @if sheet.computer.is_some() || !sheet.extensions.is_empty() {
                h2 { (t!(self, "sheet-extensions")) }
                @if let Some(item) = &sheet.computer {
                    section { (self.item_in_full(&without_console(item, sheet.next_fix.is_some()))) }
                }
                ul { @for line in &sheet.extensions { li { (line) } } }
            }
            @if !sheet.left_out.is_empty() {
                h2 { (t!(self, "sheet-left-out")) }
                ul { @for line in &sheet.left_out { li { (line) } } }
            }
        }
    }

    fn item_in_full(&self, item: &Worded) -> Markup {
        let evidence = &item.evidence;
        let labelled = |label: String, code: &Option<String>| {
            html! {
                @if let Some(code) = code { figure { figcaption { (label) } pre { (code) } } }
            }
        };
        let (caption, board) = evidence.board.clone().unzip();
        html! {
            h3 { (item.title) }
            p { (item.detail) }
            @if let Some(hint) = &item.hint { p.hint { (hint) } }
            (labelled(t!(self, "evidence-line"), &evidence.line))
            (labelled(t!(self, "evidence-call"), &evidence.call))
            (labelled(t!(self, "evidence-keys"), &evidence.keys))
            div.beside {
                (labelled(t!(self, "evidence-console"), &evidence.console))
                (labelled(caption.unwrap_or_default(), &board))
            }
        }
    }
}

/// Two consoles would take the sheet past two pages.
fn without_console(item: &Worded, is_crowded: bool) -> Worded {
    let console = item.evidence.console.clone().filter(|_| !is_crowded);
    Worded { evidence: Exhibit { console, ..item.evidence.clone() }, ..item.clone() }
}

fn items(text: &Text, title: &str, items: &[Worded]) -> Markup {
    html! {
        @if !items.is_empty() {
            h2 { (title) }
            ul.items {
                @for item in items {
                    li {
                        strong { (item.title) } br; (item.detail)
                        @if let (Some(keys), Some(_)) = (&item.evidence.keys, &item.evidence.console) {
                            br; (t!(text, "labelled", label = t!(text, "evidence-keys"), value = ""))
                            code { (keys) }
                        }
                    }
                }
            }
        }
    }
}
