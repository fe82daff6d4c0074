//! What went wrong with a file, a code or the data folder.

use super::{Text, t};
use crate::notation::file;
use crate::notation::{Omission, Unplayable};
use crate::pupils::python::Mishap;
use crate::rules::{LastStick, Position};
use crate::strategy::Fault;
use std::io::ErrorKind;

impl Text {
    /// Why a file or a code is no game for us, and where.
    pub fn unplayable(&self, why: &Unplayable) -> String {
        match why {
            Unplayable::Unreadable(kind) => self.system_error(*kind),
            Unplayable::TooLarge => t!(self, "file-too-large", limit = file::SIZE_LIMIT_MIB),
            Unplayable::TooDeep => t!(self, "file-too-deep", limit = file::DEPTH_LIMIT),
            Unplayable::NotAGame => t!(self, "file-not-a-game"),
            Unplayable::SeveralGames => t!(self, "file-several-games"),
            Unplayable::Stray(words) => t!(self, "file-stray", words = words),
            Unplayable::Psq => t!(self, "file-psq"),
            Unplayable::Pass(number) => t!(self, "file-pass", number = *number),
            Unplayable::Numbering(number) => t!(self, "file-numbering", number = number),
            Unplayable::WrongTurn(side) => t!(self, "file-wrong-turn", mark = side.letter()),
            Unplayable::LongText => {
                t!(self, "file-long-text", limit = crate::notation::code::LIMIT)
            }
            Unplayable::Newer => t!(self, "file-newer"),
            Unplayable::Syntax(line) => t!(self, "file-syntax", line = *line),
            Unplayable::OtherGame(1) => t!(self, "file-go"),
            Unplayable::OtherGame(number) => t!(self, "file-other-game", number = *number),
            Unplayable::Size(width @ 10.., height) | Unplayable::Size(width, height @ 10..) => {
                t!(self, "file-grid-too-large", width = *width, height = *height)
            }
            Unplayable::Size(width, height) => {
                t!(self, "file-grid-shape", width = *width, height = *height)
            }
            Unplayable::Rules(bad) => self.bad_rules(*bad),
            Unplayable::Setup(bad) => self.bad_setup(*bad),
            Unplayable::LateSetup(number) => t!(self, "file-late-setup", number = *number),
            Unplayable::BadValue(value) => t!(self, "file-bad-value", value = value),
            Unplayable::OutOfTurn(number) => t!(self, "file-out-of-turn", number = *number),
            Unplayable::Move { number, name, refusal, position } => {
                t!(
                    self,
                    "bad-move",
                    number = *number,
                    name = name,
                    reason = self.refusal(*refusal, position)
                )
            }
        }
    }

    /// What the system said about a file.
    pub fn system_error(&self, kind: ErrorKind) -> String {
        match kind {
            ErrorKind::NotFound | ErrorKind::NotADirectory | ErrorKind::AlreadyExists => {
                t!(self, "error-not-found")
            }
            ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => t!(self, "error-denied"),
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => t!(self, "error-full"),
            ErrorKind::FileTooLarge => t!(self, "error-too-large"),
            ErrorKind::ResourceBusy => t!(self, "error-busy"),
            ErrorKind::IsADirectory => t!(self, "error-folder"),
            other => t!(self, "error-other", cause = other.to_string()),
        }
    }

    /// Why the player with this name gave no move.
    pub fn fault(&self, name: &str, fault: &Fault) -> String {
        match fault {
            Fault::NoStart(cause) => t!(self, "cli-no-player", path = name, cause = cause),
            Fault::Program(_) => match Mishap::of(fault) {
                Some(mishap) => {
                    t!(self, "labelled", label = name, value = self.mishap(mishap, true, None))
                }
                None => t!(self, "cli-silent", path = name),
            },
            Fault::WrongGame => t!(self, "cli-levels-only", name = name),
            Fault::Silent | Fault::Cancelled => t!(self, "cli-silent", path = name),
            Fault::Illegal(reply) => t!(self, "cli-bad-reply", path = name, reply = reply),
        }
    }

    /// Why a file or a folder can't be read.
    pub fn unreadable(&self, path: &std::path::Path, kind: std::io::ErrorKind) -> String {
        t!(
            self,
            "unreadable-file",
            path = path.display().to_string(),
            cause = self.system_error(kind)
        )
    }

    /// Says that damaged files were copied to these names.
    #[cfg_attr(not(feature = "window"), expect(dead_code))]
    pub fn set_aside(&self, names: &[String]) -> String {
        t!(self, "save-damaged", count = names.len(), names = names.join(", "))
    }

    /// Says what was left out of a game from outside.
    pub fn omissions(&self, omissions: &[Omission]) -> String {
        super::spoken(omissions.iter().map(|omission| match omission {
            Omission::MovesAfterTheEnd => t!(self, "file-cut-short"),
            Omission::OtherGames => t!(self, "file-other-games"),
            Omission::Variations => t!(self, "file-variations"),
            Omission::Comments => t!(self, "file-comments"),
            Omission::Result(result) => t!(self, "file-result", result = result),
            Omission::Awarded { winner, on_time: true } => {
                t!(self, "file-won-on-time", mark = winner.letter())
            }
            Omission::Awarded { winner, .. } => {
                t!(self, "file-won-by-forfeit", mark = winner.letter())
            }
            Omission::TextAfter(words) => t!(self, "file-text-after", words = words),
            Omission::LongName => t!(self, "file-long-name", limit = file::NAME_LIMIT),
        }))
    }

    /// A game's rules in a few words.
    #[cfg_attr(not(feature = "window"), expect(dead_code))]
    pub fn short_rules(&self, start: &Position) -> String {
        match start {
            Position::Grid(grid) => {
                t!(self, "short-grid", size = grid.variant().size(), align = grid.variant().align())
            }
            Position::Sticks(sticks) => {
                match (sticks.rules().count(), sticks.rules().max_take(), sticks.rules().last()) {
                    (count, 3, LastStick::Loses) => t!(self, "short-sticks", count = count),
                    (count, most, LastStick::Loses) => {
                        t!(self, "short-sticks-most", count = count, most = most)
                    }
                    (count, most, LastStick::Wins) => {
                        t!(self, "short-sticks-last-wins", count = count, most = most)
                    }
                }
            }
        }
    }
}
