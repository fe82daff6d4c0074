//! What the board and the status line show.

use super::App;
use crate::rules::{Game, Position, Side};
use crate::table::{Phase, Player};
use crate::text::{Names, t};

/// All that a board view needs.
#[derive(Clone, Debug)]
pub struct Scene {
    pub game: Game,
    pub position: Position,
    /// Who plays the first side, once that is settled.
    pub first: Option<Player>,
    pub names: Names,
    /// Whether a person may move now.
    pub open: bool,
}

impl Scene {
    /// Who plays this side.
    pub fn player(&self, side: Side) -> Player {
        self.first.unwrap_or(Player::One).holder_of(side)
    }
}

/// The lines above the board.
#[derive(Clone, Debug, Default)]
pub struct Status {
    pub title: String,
    /// Whose colour and mark go with the title.
    pub about: Option<(Player, Side)>,
    pub details: Vec<String>,
    /// Why the last thing asked for was not done. It stands in place of the details.
    pub alert: Option<String>,
    /// Whether the game is over.
    pub finished: bool,
}

impl App {
    /// The board that is in view.
    pub fn scene(&self) -> Scene {
        let round = self.table().round();
        Scene {
            game: round.game.clone(),
            position: round.game.position(),
            first: round.first(),
            names: self.names(),
            open: self.table().person_to_move().is_some(),
        }
    }

    /// The lines above the board.
    pub fn status(&self) -> Status {
        let (text, names, round) = (&self.text, self.names(), self.table().round());
        let (title, details) = match (round.phase, round.to_move()) {
            (Phase::Calling, _) => (
                t!(text, "heads-or-tails"),
                vec![t!(text, "call-prompt", name = &names[Player::One])],
            ),
            (Phase::Tossing { toss, .. }, _) => {
                (t!(text, "tossing"), vec![text.called(toss.call, &names)])
            }
            (_, Some(player)) => {
                let details = [self.last_move(&names), self.prompt()];
                (text.to_play(&names, player), details.into_iter().flatten().collect())
            }
            (_, None) => {
                let (result, how) = text.ending(round, &names);
                (result, vec![how])
            }
        };
        let about = round.to_move().or(round.winner()).zip(round.first());
        let alert = self
            .voice
            .refused()
            .map(|(event, _)| text.event(event, &round.game.position(), &names));
        Status {
            title,
            about: about.map(|(player, first)| (player, player.side(first))),
            details,
            alert,
            finished: round.game.outcome().is_some(),
        }
    }

    pub(super) fn last_move(&self, names: &Names) -> Option<String> {
        let round = self.table().round();
        let (side, played) = round.game.turns().last()?;
        Some(self.text.played(&names[round.first()?.holder_of(side)], played))
    }

    /// What the player to move may do, or is doing.
    pub(super) fn prompt(&self) -> Option<String> {
        let table = self.table();
        table.round().to_move()?;
        match (table.person_to_move(), table.round().game.position()) {
            (None, _) if table.is_paused() => Some(t!(self.text, "paused")),
            (None, _) => Some(t!(self.text, "thinking")),
            (Some(_), Position::Sticks(sticks)) => Some(self.text.reach(sticks.reach())),
            (Some(_), Position::Grid(_)) => None,
        }
    }
}
