//! The settings and the help, which lie over the window until closed.

use super::kit::layout::{Cut, row};
use super::kit::{Button, Choice, Field, Icon, Stepper, Words, choose, describe, focus, switch};
use super::theme::{self, Palette};
use super::{View, files};
use crate::app::{
    Action, FileAction, LibraryAction, PuzzleAction, SettingChange, SetupAction, Sheet, Shelf,
};
use crate::store::{GameKind, Language, Settings, ThemeChoice, code};
use crate::table::{Command, Opening};
use crate::text::t;
use egui::accesskit::Role;
use egui::{Frame, Id, Key, Modal, ScrollArea, Sense, Ui, Vec2, WidgetInfo};

const WIDTH: f32 = 580.0;

/// Draws the open sheet, if there is one.
pub fn show(ui: &mut Ui, view: &mut View) {
    let Some(sheet) = view.app.sheet() else { return };
    let (palette, window) = (Palette::of(ui), ui.content_rect().size());
    let (title, contents): (String, fn(&mut Ui, &mut View)) = match sheet {
        Sheet::More => (t!(view.text, "more"), more),
        Sheet::Erase => (t!(view.text, "erase-title"), erase),
        Sheet::Settings => (t!(view.text, "settings"), settings),
        Sheet::Help => (t!(view.text, "help"), help),
    };
    let frame = Frame::NONE
        .fill(palette.card)
        .corner_radius(theme::CARD_RADIUS)
        .shadow(palette.drop_shadow(16));
    let id = Id::unique(("sheet", sheet as u8));
    let area = Modal::default_area(id).fade_in(!theme::is_still(ui));
    let modal =
        Modal::new(id).area(area).frame(frame.inner_margin(theme::MARGIN)).show(ui.ctx(), |ui| {
            ui.set_width(WIDTH.min(window.x - 4.0 * theme::MARGIN));
            let mut top = row(ui, theme::BUTTON).shrink2(Vec2::X * theme::GAP);
            let close = Button::new("close", t!(view.text, "close")).icon(Icon::Close).home(true);
            let place = top.cut_right(close.width(ui), theme::GAP);
            Words::heading(&title).size(theme::TITLE[0]).show(ui, top);
            let closed = close.show(ui, place);
            let height = window.y - theme::BUTTON - 6.0 * theme::MARGIN;
            let scroll = ScrollArea::vertical().max_height(height).min_scrolled_height(height);
            scroll.content_margin(theme::GAP).show(ui, |ui| contents(ui, view));
            closed
        });
    view.ask_if(modal.inner || modal.should_close(), Action::Show(None));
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

/// What stays out of the way until it is asked for.
fn more(ui: &mut Ui, view: &mut View) {
    let text = view.text;
    if view.app.offers_coach() {
        let rect = row(ui, theme::TARGET);
        let shown =
            switch(ui, "values", rect, &t!(text, "show-values"), view.app.settings().show_values);
        view.ask_some(shown.map(SettingChange::ShowValues));
    }
    let resign = Button::new("resign", t!(text, "resign"))
        .enabled(view.app.table().resigning_side().is_some());
    view.buttons(
        ui,
        [
            (Button::new("puzzles", t!(text, "puzzles")), PuzzleAction::Next.into()),
            (Button::new("setup", t!(text, "setup")), SetupAction::Open.into()),
            (resign, Command::Resign.into()),
        ],
    );
    let library = Button::new("library", t!(text, "library"));
    view.buttons(ui, [(library, LibraryAction::Show(Shelf::Scores).into())]);
    let [open, save, copy] = super::kit::layout::split(row(ui, theme::TARGET + 2.0));
    if Button::new("open", t!(text, "open-game")).show(ui, open) {
        files::open(ui, view);
    }
    if Button::new("save", t!(text, "save-game")).show(ui, save) {
        files::save(ui, view);
    }
    if Button::new("copy", t!(text, "copy-code")).show(ui, copy) {
        files::copy(ui, view);
    }
    let (id, mut rect) = (Id::unique("code"), row(ui, theme::TARGET + 2.0));
    let load = Button::new("load", t!(text, "load-code"));
    let place = rect.cut_right(load.width(ui), theme::GAP);
    let field = Field {
        id,
        name: &t!(text, "game-code"),
        placeholder: &t!(text, "paste-code"),
        limit: code::LIMIT,
        colour: Palette::of(ui).ink,
    };
    let entered = field.show_entry(ui, rect, load.show(ui, place));
    view.ask_some(entered.map(FileAction::Paste));
}

fn erase(ui: &mut Ui, view: &mut View) {
    let text = view.text;
    Words::new(&t!(text, "erase-warning")).flow(ui);
    let confirm = Button::new("confirm", t!(text, "erase-confirm")).fill(Palette::of(ui).alert);
    view.buttons(
        ui,
        [
            (Button::new("keep", t!(text, "erase-cancel")), Action::Show(None)),
            (confirm, LibraryAction::EraseEverything.into()),
        ],
    );
}

fn settings(ui: &mut Ui, view: &mut View) {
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

fn help(ui: &mut Ui, view: &mut View) {
    let text = view.text;
    ui.spacing_mut().item_spacing.y = theme::SMALL_GAP;
    let rule = |game, name: String| {
        let rule = text.rule(&view.app.table_of(game).round().game.start());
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
        (t!(text, "key-escape"), t!(text, "close")),
    ];
    section(ui, &t!(text, "help-keys"), &keys);
    let about = [
        ("Tête-à-tête".to_owned(), t!(text, "help-version", version = env!("CARGO_PKG_VERSION"))),
        (t!(text, "help-credits-title"), t!(text, "help-credits")),
    ];
    section(ui, &t!(text, "help-about"), &about);
    for (key, pages) in [(Key::PageDown, -1.0), (Key::PageUp, 1.0)] {
        if ui.input(|input| input.key_pressed(key)) {
            ui.scroll_with_delta(Vec2::Y * pages * ui.clip_rect().height() * 0.8);
        }
    }
}

/// A heading and its terms. It is one Tab stop, so the keyboard can scroll to it and hear it.
fn section(ui: &mut Ui, title: &str, terms: &[(String, String)]) {
    const TERM: f32 = 132.0;
    let top = ui.cursor().min;
    let heading = row(ui, 28.0);
    Words::heading(title).paint(ui, heading);
    for (term, meaning) in terms {
        let words = Words::small(meaning).align(egui::Align2::LEFT_TOP);
        let mut rect = row(ui, words.measure(ui, ui.available_width() - TERM - theme::GAP).y);
        describe(ui, rect, &format!("{term}: {meaning}"));
        Words::small(term)
            .bold()
            .align(egui::Align2::LEFT_TOP)
            .paint(ui, rect.cut_left(TERM, theme::GAP));
        words.paint(ui, rect);
    }
    let rect = egui::Rect::from_min_max(top, ui.min_rect().max);
    let response = ui.interact(rect, Id::unique(title), Sense::focusable_noninteractive());
    let all = terms.iter().map(|(term, meaning)| format!("{term}: {meaning}"));
    response.widget_info(|| WidgetInfo::labeled(Role::Group, true, title));
    ui.accesskit_node_builder(response.id, |node| node.set_description(crate::text::spoken(all)));
    focus::ring(ui, &response, rect.expand(2.0), theme::RADIUS);
    ui.add_space(theme::GAP);
}
