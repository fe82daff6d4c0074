//! One frame: let time pass, draw, then carry out what was asked.

use super::kit::focus;
use super::parts::save_mark;
use super::theme::{self, Palette};
use super::voice::Announcer;
use super::{View, desktop_theme, dialogs, files, fonts, keys, pages};
use crate::app::pages::ProgramsAction;
use crate::app::pages::programs::Purpose;
use crate::app::{Action, App, Launch, Page, SettingChange};
use crate::store::ThemeChoice;
use crate::text::Language;
use egui::{Context, ThemePreference, Ui, Vec2};
use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant};

/// On macOS, the toolkit never tells that a window has ceased to be maximised. There, only its size
/// is remembered.
const KNOWS_MAXIMISED: bool = !cfg!(target_os = "macos");

/// Where the time comes from.
#[derive(Clone, Copy, Debug)]
pub enum Clock {
    /// The time since this instant. Unlike egui's, it runs while the window is hidden.
    Since(Instant),
    /// egui's time, which a test moves on by drawing frames.
    Frames,
}

/// The program in its window.
pub struct Window {
    app: App,
    clock: Clock,
    on_desktop: bool,
    announcer: Announcer,
    trail: focus::Trail,
    /// Whether the window has been compared with its screen.
    is_fitted: bool,
    was_maximised: bool,
}

/// Gives a context the fonts and the colours.
pub fn apply_theme(ctx: &Context) {
    fonts::install(ctx);
    theme::install(ctx);
    desktop_theme::follow(ctx);
}

impl Window {
    /// Starts the program on this context.
    pub fn new(ctx: &Context, launch: &Launch, clock: Clock) -> Self {
        apply_theme(ctx);
        Self::on_themed(ctx, launch, clock)
    }

    /// The same, on a context that [`apply_theme`] has prepared.
    pub(super) fn on_themed(ctx: &Context, launch: &Launch, clock: Clock) -> Self {
        let waker = ctx.clone();
        let app = App::new(launch, Arc::new(move || waker.request_repaint()));
        Self {
            was_maximised: KNOWS_MAXIMISED && app.context().settings.maximised,
            app,
            clock,
            on_desktop: launch.on_desktop,
            announcer: Announcer::default(),
            trail: Default::default(),
            is_fitted: false,
        }
    }

    /// The name of the page in view, for the tests that walk them all.
    pub fn page_name(&self) -> &'static str {
        self.app.page().map_or("Play", Page::name)
    }

    /// The moves of the game in view, for the tests: sticks have no list of them.
    pub fn moves(&self) -> Vec<String> {
        let Some(scene) = self.app.scene() else { return Vec::new() };
        let steps = 0..scene.round.game().moves().len();
        steps.filter_map(|step| self.app.context().text.move_made(&scene.round, step)).collect()
    }

    /// Waits for the disk, so that a test meets no late answer to an earlier click.
    pub fn await_disk(&self) {
        self.app.context().store.finish();
    }

    /// Waits for every job, so that a test can tell that no answer is still to come.
    pub fn await_jobs(&self) {
        self.app.context().runtime.worker.finish();
    }

    /// Does what a file dialog's answer would, since a test has no dialog.
    pub fn save_sheets_in(&mut self, folder: &Path) {
        self.app.act(ProgramsAction::KeepIn(folder.into(), Purpose::HandBack).into());
    }

    /// The same for a file that is opened, or dropped.
    pub fn open(&mut self, path: &Path) {
        self.app.act(crate::app::FileAction::Open(vec![path.into()]).into());
    }

    /// The same for the dialog that asks for a Python.
    pub fn point_to_python(&mut self, path: &Path) {
        self.app.act(ProgramsAction::UsePython(path.into()).into());
    }

    /// The same for the dialog that asks for a file to give to every program.
    pub fn give(&mut self, path: &Path) {
        self.app.act(ProgramsAction::Give(vec![path.into()]).into());
    }

    /// Changes to any language, even one that the settings don't offer.
    pub fn speak(&mut self, language: Language) {
        self.set(SettingChange::Language(language));
    }

    /// Changes a setting.
    pub(super) fn set(&mut self, change: SettingChange) {
        self.app.act(change.into());
    }

    /// Draws one frame, and carries out its actions. `frame` is the parent of the system's dialogs.
    pub(super) fn draw(&mut self, ui: &mut Ui, frame: Option<&eframe::Frame>) {
        self.apply_settings(ui.ctx());
        self.watch_shape(ui.ctx());
        let wide = ui.max_rect().width() >= theme::WIDE_WINDOW - theme::SMALL_GAP;
        let context = self.app.context();
        let scene = self.app.scene();
        let mut view = View {
            app: &self.app,
            context,
            text: &context.text,
            scene: scene.as_ref(),
            wide,
            desktop: frame.filter(|_| self.on_desktop),
            actions: Vec::new(),
        };
        keys::read(ui, &mut view);
        files::listen(ui, &mut view);
        save_mark::show(ui, &mut view);
        pages::show(ui, &mut view);
        dialogs::show(ui, &mut view);
        let wants_home = keys::read_unused(ui, &mut view);
        let is_entered = self.trail.follow(ui.ctx(), self.app.depth());
        focus::settle(ui.ctx(), wants_home || is_entered);
        view.ask_some(self.announcer.show(ui, &self.app, self.on_desktop));
        for action in view.actions {
            match action {
                Action::Project(projecting) => {
                    ui.send_viewport_cmd(egui::ViewportCommand::Fullscreen(projecting))
                }
                Action::CloseAnyway => ui.send_viewport_cmd(egui::ViewportCommand::Close),
                _ => {}
            }
            self.app.act(action);
            ui.request_repaint();
        }
    }

    /// Whether the game has the whole window to itself.
    fn is_bare(&self) -> bool {
        self.app.is_projecting() && self.app.page().is_none()
    }

    /// Maximises a window that was so, or that has no room on its screen. Then remembers its shape.
    fn watch_shape(&mut self, ctx: &Context) {
        let viewport = ctx.input(|input| input.viewport().clone());
        let size = ctx.content_rect().size();
        // Under Wayland, a window learns its screen only once it has been shown.
        if let Some(screen) = viewport.monitor_size
            && !self.is_fitted
        {
            self.is_fitted = true;
            let decorations = theme::DECORATIONS / ctx.zoom_factor();
            let spare = screen - size - decorations;
            let is_too_large = spare.min_elem() < 0.0;
            if is_too_large || self.was_maximised {
                ctx.send_viewport_cmd(egui::ViewportCommand::Maximized(true));
            }
        } else if !self.app.is_projecting() && viewport.fullscreen != Some(true) {
            if KNOWS_MAXIMISED && viewport.maximized == Some(true) {
                self.app.remember_window(None);
            } else {
                let size = (size * ctx.zoom_factor()).round();
                self.app.remember_window(Some([size.x as u16, size.y as u16]));
            }
        }
    }

    fn apply_settings(&self, ctx: &Context) {
        let settings = &self.app.context().settings;
        let projected = self.app.is_projecting();
        ctx.set_theme(preference(if projected { ThemeChoice::Light } else { settings.theme }));
        theme::set_mode(ctx, theme::Mode { still: settings.reduced_motion, projected });
        let window = ctx.content_rect().size() * ctx.zoom_factor();
        let zoom = if projected {
            stepped(
                (window / theme::PROJECTED_WINDOW[usize::from(!self.is_bare())]).min_elem(),
                50.0,
            )
            .max(0.25)
        } else {
            zoom_for(window, settings.zoom_percent)
        };
        if (zoom - ctx.zoom_factor()).abs() > 0.001 {
            ctx.set_zoom_factor(zoom);
        }
    }
}

/// egui's name for a choice of theme.
pub fn preference(theme: ThemeChoice) -> ThemePreference {
    match theme {
        ThemeChoice::System => ThemePreference::System,
        ThemeChoice::Light => ThemePreference::Light,
        ThemeChoice::Dark => ThemePreference::Dark,
    }
}

/// Coarse steps, so that dragging the window's edge doesn't rasterise the fonts at every size.
fn stepped(zoom: f32, steps: f32) -> f32 {
    ((zoom + 0.002) * steps).floor() / steps
}

/// The player's zoom, grown with a large window, but never so much that the layout can't fit.
fn zoom_for(window: Vec2, percent: u8) -> f32 {
    let grown = stepped((window / theme::ROOMY_WINDOW).min_elem(), 8.0).max(1.0);
    let most = stepped((window / theme::MIN_WINDOW).min_elem(), 20.0).max(0.25);
    (grown * f32::from(percent) / 100.0).min(most)
}

impl eframe::App for Window {
    fn logic(&mut self, ctx: &Context, _: &mut eframe::Frame) {
        let now = match self.clock {
            Clock::Since(start) => start.elapsed(),
            Clock::Frames => Duration::from_secs_f64(ctx.time()),
        };
        if let Some(next) = self.app.tick(now) {
            ctx.request_repaint_after(next.saturating_sub(now));
        }
        if ctx.input(|input| input.viewport().close_requested()) && !self.app.ask_to_close() {
            ctx.send_viewport_cmd(egui::ViewportCommand::CancelClose);
            ctx.send_viewport_cmd(egui::ViewportCommand::Minimized(false));
        }
    }

    fn ui(&mut self, ui: &mut Ui, frame: &mut eframe::Frame) {
        self.draw(ui, Some(frame));
    }

    /// The program ends next, without waiting for a check that is under way.
    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        // The Dock and a logout end it with no request to close, so what waits is saved here too.
        self.app.ask_to_close();
        crate::pupils::temporary::remove_all();
    }

    fn raw_input_hook(&mut self, _: &Context, input: &mut egui::RawInput) {
        input.max_texture_side = input.max_texture_side.map(|side| side.min(fonts::ATLAS_SIDE));
    }

    /// Clearing is nearly free, and painting the whole window is not, where there is no graphics card.
    fn clear_color(&self, visuals: &egui::Visuals) -> [f32; 4] {
        let theme = egui::Theme::from_dark_mode(visuals.dark_mode);
        Palette::new(theme, self.app.is_projecting()).table.to_normalized_gamma_f32()
    }
}
