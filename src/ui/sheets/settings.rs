//! The settings that are seldom changed.

use crate::app::SettingChange;
use crate::store::{Language, Settings, ThemeChoice};
use crate::table::Opening;
use crate::text::t;
use crate::ui::kit::layout::{Cut, row};
use crate::ui::kit::{Choice, Stepper, Words, choose, switch};
use crate::ui::{View, theme};
use egui::Ui;

/// The sheet's contents.
pub fn show(ui: &mut Ui, view: &mut View) {
    let (text, settings) = (view.text, view.app.settings());
    let openings = Opening::ALL.map(|opening| {
        let label = match opening {
            Opening::Toss => t!(text, "opening-toss"),
            Opening::Drawn => t!(text, "opening-drawn"),
            Opening::PlayerOne => t!(text, "player", number = 1),
            Opening::PlayerTwo => t!(text, "player", number = 2),
            Opening::Turns => t!(text, "opening-turns"),
        };
        (opening, label)
    });
    let opening =
        titled(ui, view, "opening", &t!(text, "opening"), openings.into(), settings.opening);
    view.ask_some(opening.map(SettingChange::Opening));

    // Each language goes by its own name, so that its readers find it.
    let languages =
        vec![(Language::English, "English".to_owned()), (Language::French, "Français".to_owned())];
    let language = titled(ui, view, "language", &t!(text, "language"), languages, text.language());
    view.ask_some(language.map(SettingChange::Language));

    let themes = vec![
        (ThemeChoice::System, t!(text, "theme-system")),
        (ThemeChoice::Light, t!(text, "theme-light")),
        (ThemeChoice::Dark, t!(text, "theme-dark")),
    ];
    let theme = titled(ui, view, "theme", &t!(text, "theme"), themes, settings.theme);
    view.ask_some(theme.map(SettingChange::Theme));

    ui.add_space(theme::SMALL_GAP);
    let zoom = Stepper::new("zoom", t!(text, "zoom"), settings.zoom_percent, Settings::ZOOMS);
    let rect = row(ui, theme::TARGET);
    view.ask_some(
        Stepper { step: Settings::ZOOM_STEP, ..zoom }.show(ui, text, rect).map(SettingChange::Zoom),
    );
    let rect = row(ui, theme::TARGET);
    let still = switch(ui, "still", rect, &t!(text, "reduced-motion"), settings.reduced_motion);
    view.ask_some(still.map(SettingChange::ReducedMotion));
    let rect = row(ui, theme::TARGET);
    view.ask_some(
        switch(ui, "sound", rect, &t!(text, "sound"), !settings.muted)
            .map(|on| SettingChange::Muted(!on)),
    );
}

/// A titled row of options.
fn titled<T: PartialEq>(
    ui: &mut Ui,
    view: &View,
    key: &str,
    title: &str,
    options: Vec<(T, String)>,
    chosen: T,
) -> Option<T> {
    let mut rect = row(ui, theme::BUTTON + 24.0);
    Words::small(title).bold().paint(ui, rect.cut_top(24.0, 0.0));
    choose(ui, key, rect, Choice::titled(view.text, title, options), &chosen)
}
