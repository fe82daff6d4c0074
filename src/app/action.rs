//! What a view can ask for.

use super::pages::PageAction;
use super::{Context, FileAction, Losses, Page, PeopleAction, Play, PlayAction, SettingChange};
use crate::table::{Command, PersonId, Player};

/// A request from a click or a key.
#[derive(Clone, Debug)]
pub enum Action {
    /// For the table in view.
    Table(Command),
    Play(PlayAction),
    /// For the page in view.
    Page(PageAction),
    /// Open the page that this function makes, or the parked one of its kind. No page is open twice.
    Open(fn(&mut Play, &mut Context) -> Page),
    /// Close the dialog, and bring back the page that is parked, if one is.
    Unpark,
    Back,
    Set(SettingChange),
    Show(Option<Dialog>),
    /// Ask for a hint's next step.
    Hint,
    /// Something was clicked that can't be played. The table says what can.
    Miss,
    /// Turn the values of all moves on or off, for the people at the table.
    ShowValues(bool),
    File(FileAction),
    People(PeopleAction),
    /// Turn the projector mode on or off.
    Project(bool),
    EraseEverything,
    /// Close the window, although something is not saved.
    CloseAnyway,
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
actions_from!(
    Table(Command),
    Play(PlayAction),
    Set(SettingChange),
    File(FileAction),
    People(PeopleAction)
);

/// What lies over the window until it is closed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Dialog {
    More,
    /// The computers that can have this place.
    Opponent(Player),
    Settings,
    Help,
    Licences,
    /// Asks before erasing everything.
    Erase,
    /// Asks before closing while saves fail.
    Unsaved,
    /// Asks before closing while a page holds what this sentence says.
    UnsavedPage(String),
    /// Asks whether the name typed in this place is somebody else's, or a correction.
    NewName(Player, String),
    /// Asks before deleting a person.
    Delete(PersonId, Losses),
}
