//! The rules, the keys, the version and the credits.

use crate::app::{Action, Dialog};
use crate::rules::GameKind;
use crate::text::t;
use crate::ui::kit::layout::Cut;
use crate::ui::kit::{Button, UiExt, Words, focus};
use crate::ui::{View, theme};
use egui::accesskit::Role;
use egui::{Id, Sense, Ui, WidgetInfo};

/// The least width of the column of terms.
const TERMS: f32 = 132.0;

/// The dialog's contents.
pub fn show(ui: &mut Ui, view: &mut View) {
    let text = view.text;
    ui.spacing_mut().item_spacing.y = theme::SMALL_GAP;
    let rule = |game, name: String| {
        let rule = text.rule(&view.app.play().round_of(game).game().start());
        (name, rule)
    };
    let rules = [
        rule(GameKind::Sticks, t!(text, "sticks")),
        rule(GameKind::Grid, t!(text, "tic-tac-toe")),
        (t!(text, "opening"), t!(text, "help-toss")),
    ];
    section(ui, &t!(text, "help-rules"), &rules);
    let control = if cfg!(target_os = "macos") { "Cmd" } else { "Ctrl" };
    let keys = [
        (t!(text, "key-tab"), t!(text, "key-tab-does")),
        (t!(text, "key-arrows"), t!(text, "key-arrows-does")),
        (t!(text, "key-digits"), t!(text, "key-digits-does")),
        (t!(text, "key-step"), t!(text, "key-step-does")),
        (format!("{control}+Z"), t!(text, "undo")),
        (format!("{control}+Y"), t!(text, "redo")),
        (format!("{control}+N"), t!(text, "new-game")),
        (format!("{control} +, −, 0"), t!(text, "key-zoom-does")),
        (format!("{control}+O"), t!(text, "open-game")),
        (format!("{control}+S"), t!(text, "save-game")),
        (format!("{control}+C, {control}+V"), t!(text, "key-clipboard-does")),
        ("F1".to_owned(), t!(text, "help")),
        ("F2".to_owned(), t!(text, "key-read-does")),
        ("F3".to_owned(), t!(text, "key-repeat-does")),
        ("F4".to_owned(), t!(text, "hint")),
        ("F5".to_owned(), t!(text, "key-projector-does")),
        ("F6".to_owned(), t!(text, "key-decision-does")),
        (t!(text, "key-escape"), t!(text, "close")),
    ];
    section(ui, &t!(text, "help-keys"), &keys);
    let about = [
        ("Tête-à-tête".to_owned(), t!(text, "help-version", version = env!("CARGO_PKG_VERSION"))),
        (t!(text, "help-credits-title"), t!(text, "help-credits")),
    ];
    section(ui, &t!(text, "help-about"), &about);
    view.button(
        ui,
        Button::new("licences", t!(text, "licences")),
        Action::Show(Some(Dialog::Licences)),
    );
    focus::scroll_by_keys(ui);
}

/// A heading and its terms. It is one Tab stop, so the keyboard can scroll to it and hear it.
fn section(ui: &mut Ui, title: &str, terms: &[(String, String)]) {
    let column =
        terms.iter().map(|(term, _)| Words::small(term).bold().width(ui)).fold(TERMS, f32::max);
    let top = ui.cursor().min;
    ui.section(title);
    for (term, meaning) in terms {
        let words = Words::small(meaning).align(egui::Align2::LEFT_TOP);
        let mut rect = ui.row(words.measure(ui, ui.available_width() - column - theme::GAP).y);
        ui.describe(rect, &format!("{term}: {meaning}"));
        Words::small(term)
            .bold()
            .align(egui::Align2::LEFT_TOP)
            .paint(ui, rect.cut_left(column, theme::GAP));
        words.paint(ui, rect);
    }
    let rect = egui::Rect::from_min_max(top, ui.min_rect().max);
    let response = ui.interact(rect, Id::unique(title), Sense::focusable_noninteractive());
    let all = terms.iter().map(|(term, meaning)| format!("{term}: {meaning}"));
    response.widget_info(|| WidgetInfo::labeled(Role::Group, true, title));
    ui.accesskit_node_builder(response.id, |node| node.set_description(crate::text::spoken(all)));
    focus::ring(ui, &response, rect.expand(theme::SLIVER), theme::RADIUS);
    ui.add_space(theme::GAP);
}
