//! What goes into a table and what comes out.

use super::{Face, Player, Roster, Toss};
use crate::chance::Chance;
use crate::engine::Engine;
use crate::jobs::Worker;
use crate::rules::{Move, Refusal};
use std::time::Duration;

/// What all tables share. Time and chance come from here, so tests can choose them.
pub struct Runtime {
    pub now: Duration,
    pub chance: Chance,
    pub worker: Worker<Engine>,
    pub roster: Roster,
    /// Whether nothing may give away who is winning.
    pub is_contest: bool,
}

/// Something that the players should be told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    NewGame,
    Called(Toss),
    Landed(Toss),
    Played(Player, Move),
    /// The game ended by resignation or agreement.
    Ended,
    DrawOffered,
    /// The computer in this place plays on.
    DrawDeclined(Player),
    /// A pupil's program gave no move.
    Failed,
    Refused(Refusal),
    /// Somebody tried to move before calling the coin.
    CallFirst,
    /// Somebody tried to move while the coin was in the air.
    CoinInTheAir,
    /// Somebody tried to move in the computer's turn.
    NotYourTurn(Player),
    /// Somebody clicked a stick that is not at the end of the row.
    TooFar,
    Undone,
    Redone,
    /// Another game of the history is on the table.
    BroughtBack,
    Paused,
}

impl Event {
    /// Whether it says that something was not done.
    pub fn is_refusal(self) -> bool {
        matches!(
            self,
            Self::Refused(_)
                | Self::CallFirst
                | Self::CoinInTheAir
                | Self::NotYourTurn(_)
                | Self::TooFar
                | Self::DrawDeclined(_)
        )
    }
}

/// What a person can ask of the table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    Call(Face),
    SkipToss,
    Play(Move),
    /// Play the move with this name.
    Type(String),
    /// Take a move back, or with none left, bring back the earlier game.
    Undo,
    Redo,
    /// Undo, but never out of this game, as for a key that is held down.
    UndoMove,
    RedoMove,
    /// Bring back the game that this one replaced.
    EarlierGame,
    /// A new game under the same rules. Only the playing page has one.
    NewGame,
    Rematch,
    Resign(Player),
    /// Offer a draw, for the person whose turn it is.
    OfferDraw,
    /// End a game in which no line can be made, or take an offer.
    AgreeDraw,
    Pause(bool),
    /// Let a paused computer make one move.
    Step,
}
