//! The settings that are seldom changed.

use crate::app::{Action, Dialog, SettingChange};
use crate::store::{Settings, ThemeChoice};
use crate::table::WhoStarts;
use crate::text::{Language, Text, t};
use crate::ui::kit::{Button, Choice, Stepper, UiExt};
use crate::ui::{View, theme};
use egui::Ui;

/// The dialog's contents.
pub fn show(ui: &mut Ui, view: &mut View) {
    let text = view.text;
    let settings = &view.context.settings;
    let ways = [
        (WhoStarts::Toss, t!(text, "opening-toss")),
        (WhoStarts::Drawn, t!(text, "opening-drawn")),
        (WhoStarts::PlayerOne, t!(text, "player", number = 1)),
        (WhoStarts::PlayerTwo, t!(text, "player", number = 2)),
        (WhoStarts::Turns, t!(text, "opening-turns")),
    ];
    let way = titled(ui, text, ("who starts", t!(text, "opening")), ways, settings.who_starts);
    view.ask_some(way.map(SettingChange::WhoStarts));
    let languages = Language::ALL.iter().map(|&language| (language, language.name().to_owned()));
    let language = titled(ui, text, ("language", t!(text, "language")), languages, text.language());
    view.ask_some(language.map(SettingChange::Language));
    let themes = [
        (ThemeChoice::System, t!(text, "theme-system")),
        (ThemeChoice::Light, t!(text, "theme-light")),
        (ThemeChoice::Dark, t!(text, "theme-dark")),
    ];
    view.ask_some(
        titled(ui, text, ("theme", t!(text, "theme")), themes, settings.theme)
            .map(SettingChange::Theme),
    );

    let zoom = Stepper::new(text, "zoom", t!(text, "zoom"), settings.zoom_percent, Settings::ZOOMS);
    view.ask_some(
        ui.stepper(Stepper { step: Settings::ZOOM_STEP, ..zoom }).map(SettingChange::Zoom),
    );
    if ui.zoom_factor() * 100.0 + 0.5 < f32::from(settings.zoom_percent)
        && !view.app.is_projecting()
    {
        ui.caption(&t!(text, "zoom-limit", percent = (ui.zoom_factor() * 100.0).round()));
    }
    let still = ui.switch("still", &t!(text, "reduced-motion"), settings.reduced_motion);
    view.ask_some(still.map(SettingChange::ReducedMotion));
    view.ask_some(
        ui.switch("sound", &t!(text, "sound"), !settings.muted).map(|on| SettingChange::Muted(!on)),
    );
    ui.add_space(theme::MARGIN);
    view.button(ui, Button::new("erase", t!(text, "erase")), Action::Show(Some(Dialog::Erase)));
}

/// Options under their title.
fn titled<T: PartialEq>(
    ui: &mut Ui,
    text: &Text,
    (key, title): (&str, String),
    options: impl IntoIterator<Item = (T, String)>,
    chosen: T,
) -> Option<T> {
    ui.subheading(&title);
    ui.choose(key, Choice::titled(text, &title, options), &chosen)
}
