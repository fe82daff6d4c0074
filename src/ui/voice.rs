//! Gets the announcements to the screen reader.

use super::TITLE;
use crate::app::{Action, App};
use egui::accesskit::{Live, Role, Toggled};
use egui::{Event, Id, Rect, Sense, Ui, Vec2};
use std::process::Command;
use std::sync::{Arc, OnceLock};

/// The first Orca that speaks a live region outside a web page.
const ORCA_WITH_LIVE_REGIONS: u32 = 45;
/// Seconds for which a screen reader is left to find the window and name it.
const BEFORE_GREETING: f64 = 1.0;

/// The window's one live region, and a stand-in for readers that ignore it.
#[derive(Default)]
pub struct Announcer {
    /// Whether the installed Orca is such a reader. It is asked once a screen reader is listening.
    old_orca: Option<Arc<OnceLock<bool>>>,
    description: Description,
    greeting: Greeting,
}

/// A screen reader misses whatever was said before it came. It is told that, or else the position.
#[derive(Default)]
enum Greeting {
    #[default]
    NobodyListens,
    /// At this time of egui's, if nothing is pressed and this is still the announcement.
    Due(f64, String),
    Over,
}

impl Greeting {
    fn follow(&mut self, ui: &Ui, announcement: String) -> Option<Action> {
        if let Self::NobodyListens = self {
            *self = Self::Due(ui.time() + BEFORE_GREETING, announcement.clone());
        }
        let Self::Due(time, missed) = self else { return None };
        let is_press = |event: &Event| {
            matches!(
                event,
                Event::Key { pressed: true, .. } | Event::PointerButton { pressed: true, .. }
            )
        };
        let is_pressed = ui.input(|input| input.events.iter().any(is_press));
        let is_wanted = !is_pressed && *missed == announcement;
        if is_wanted && ui.time() < *time {
            ui.request_repaint_after_secs((*time - ui.time()) as f32);
            return None;
        }
        *self = Self::Over;
        is_wanted.then_some(if announcement.is_empty() {
            Action::ReadPosition
        } else {
            Action::RepeatAnnouncement
        })
    }
}

impl Announcer {
    /// Names the window, and holds the announcement. Call it once the frame's focus is settled.
    /// Returns what a screen reader that has just come should hear.
    pub fn show(&mut self, ui: &Ui, app: &App, on_desktop: bool) -> Option<Action> {
        let listening = ui.accesskit_node_builder(egui::accesskit_root_id(), |node| {
            node.set_label(TITLE);
            node.set_language(app.context().text.language().code);
        });
        let corner = Rect::from_min_size(ui.max_rect().min, Vec2::splat(1.0));
        let region = ui.interact(corner, Id::unique("voice"), Sense::hover());
        ui.accesskit_node_builder(region.id, |node| {
            node.set_role(Role::Label);
            node.set_value(app.context().voice.announcement());
            node.set_live(Live::Polite);
        });
        let may_be_orca = cfg!(target_os = "linux") && on_desktop && listening.is_some();
        if may_be_orca && self.old_orca.get_or_insert_with(ask_orca).get() == Some(&true) {
            if self.description.carried.is_some() {
                self.greeting = Greeting::Over;
            }
            self.description.follow(ui, app.context().voice.announcement());
        }
        listening.filter(|()| on_desktop)?;
        self.greeting.follow(ui, app.context().voice.announcement())
    }
}

/// An old Orca does speak a change in the description of what has the focus.
#[derive(Default)]
struct Description {
    announcement: String,
    /// The control that carries a description, and its words.
    carried: Option<(Id, String)>,
    /// The option that had the focus without being chosen. That Orca is silent when it is.
    unchosen: Option<Id>,
}

impl Description {
    fn follow(&mut self, ui: &Ui, announcement: String) {
        let focused = ui.memory(|memory| memory.focused()).unwrap_or(egui::accesskit_root_id());
        let news = (self.announcement != announcement).then(|| announcement.clone());
        self.announcement = announcement;
        self.carried.take_if(|(id, _)| *id != focused || news.is_some());
        if !ui.has_accesskit_node(focused) {
            return;
        }
        ui.accesskit_node_builder(focused, |node| {
            let is_unchosen =
                node.role() == Role::RadioButton && node.toggled() == Some(Toggled::False);
            let was_unchosen =
                std::mem::replace(&mut self.unchosen, is_unchosen.then_some(focused));
            let chosen = node.label().filter(|_| was_unchosen == Some(focused) && !is_unchosen);
            if let Some(words) = news.filter(|news| !news.is_empty()).or(chosen.map(str::to_owned))
            {
                self.carried = Some((focused, words));
            }
            if let Some((_, words)) = &self.carried {
                node.set_description(words.as_str());
            }
        });
    }
}

fn ask_orca() -> Arc<OnceLock<bool>> {
    let answer = Arc::new(OnceLock::new());
    let kept = answer.clone();
    std::thread::spawn(move || {
        let output = Command::new("orca").arg("--version").output().ok()?;
        let major: u32 =
            String::from_utf8(output.stdout).ok()?.split('.').next()?.trim().parse().ok()?;
        kept.set(major < ORCA_WITH_LIVE_REGIONS).ok()
    });
    answer
}
