//! What a view can ask for.

use super::pages::PageAction;
use super::{Context, FileAction, Page, Play, PlayAction, SettingChange};
use crate::table::Command;

/// A request from a click or a key.
#[derive(Clone, Debug)]
pub enum Action {
    /// For the table in view.
    Table(Command),
    Play(PlayAction),
    /// For the page in view.
    Page(PageAction),
    /// Open the page that this function makes.
    Open(fn(&mut Play, &mut Context) -> Page),
    /// Open the pupils' programs, on the files that were last open.
    OpenPrograms,
    Back,
    Set(SettingChange),
    Show(Option<Dialog>),
    /// Ask for a nudge, and the next time for the move.
    Hint,
    File(FileAction),
    /// Turn the projector mode on or off.
    Project(bool),
    EraseEverything,
    /// Take the notice of damaged files away.
    Acknowledge,
    ReadPosition,
    RepeatAnnouncement,
}

/// Lets a view ask for these without wrapping them.
macro_rules! actions_from {
    ($($variant:ident($inner:ty)),*) => {$(
        impl From<$inner> for Action {
            fn from(inner: $inner) -> Self {
                Self::$variant(inner)
            }
        }
    )*};
}
actions_from!(Table(Command), Play(PlayAction), Set(SettingChange), File(FileAction));

/// What lies over the window until it is closed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialog {
    More,
    Settings,
    Help,
    Licences,
    /// Asks before erasing everything.
    Erase,
}
