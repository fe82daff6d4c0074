//! The arguments that name a game, its rules and its moves, and the position that they give.

use super::Failure;
use crate::game_file;
use crate::rules::{Game, LastStick, Position, SticksRules, Variant};
use crate::text::{Text, t};
use clap::{Args, ValueEnum};
use std::path::PathBuf;

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum GameName {
    Grid,
    Sticks,
}

/// The settings of either game.
#[derive(Args)]
pub struct Rules {
    #[arg(long, value_name = "N")]
    size: Option<u8>,
    #[arg(long, value_name = "K")]
    align: Option<u8>,
    #[arg(long, value_name = "N")]
    count: Option<u8>,
    #[arg(long, value_name = "N")]
    max_take: Option<u8>,
    #[arg(long)]
    last_wins: bool,
}

impl Rules {
    /// The start of a game of this kind.
    /// Fails if a setting is out of range, or belongs to the other game.
    pub fn start(&self, kind: GameName, text: &Text) -> Result<Position, Failure> {
        let start = match kind {
            GameName::Grid if self.count.or(self.max_take).is_some() || self.last_wins => {
                return Err(Failure(t!(text, "cli-sticks-options")));
            }
            GameName::Sticks if self.size.or(self.align).is_some() => {
                return Err(Failure(t!(text, "cli-grid-options")));
            }
            GameName::Grid => {
                let size = self.size.unwrap_or(3);
                Variant::new(size, self.align.unwrap_or(Variant::usual_align(size)))
                    .map(Position::from)
            }
            GameName::Sticks => {
                let usual = SticksRules::default();
                let last = if self.last_wins { LastStick::Wins } else { LastStick::Loses };
                let count = self.count.unwrap_or(usual.count());
                let most = self.max_take.unwrap_or(usual.max_take());
                SticksRules::new(count, most, last).map(Position::from)
            }
        };
        start.map_err(|bad| Failure(text.bad_rules(bad)))
    }
}

/// The position that a command is about.
#[derive(Args)]
pub struct Subject {
    #[arg(required_unless_present = "file")]
    game: Option<GameName>,
    #[arg(long, conflicts_with_all = ["game", "Rules"])]
    file: Option<PathBuf>,
    #[command(flatten)]
    rules: Rules,
    moves: Vec<String>,
}

impl Subject {
    /// The game: that of the file, or the moves from the start.
    /// Fails if the file can't be played, or a rule or a move is illegal.
    pub fn game(&self, text: &Text) -> Result<Game, Failure> {
        let Some(path) = &self.file else {
            let start = self.rules.start(self.game.unwrap_or(GameName::Grid), text)?;
            return after_moves(start, &self.moves.join(" "), text).map(Game::new);
        };
        let refuse = |why| {
            t!(text, "labelled", label = path.display().to_string(), value = text.unplayable(&why))
        };
        let opened = game_file::open(path).map_err(refuse)?;
        if !opened.omissions.is_empty() {
            super::warn(&text.omissions(&opened.omissions));
        }
        Ok(opened.game)
    }
}

/// The position after moves that are named with spaces between them.
/// Fails at the first illegal move.
pub fn after_moves(start: Position, moves: &str, text: &Text) -> Result<Position, Failure> {
    moves.split_whitespace().zip(1..).try_fold(start, |position, (name, number)| {
        let next = position.parse_move(name).and_then(|played| position.play(played));
        next.map_err(|refusal| {
            let reason = text.refusal(refusal, &position);
            Failure(t!(text, "bad-move", number = number, name = name, reason = reason))
        })
    })
}
