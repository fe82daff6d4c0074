//! A game in a file: SGF for the grid, JSON for sticks, or just its code.

use super::format::{Format, Unusable};
use super::{code, encoding, sgf};
use crate::rules::{BadRules, BadSetup, Ending, Game, Position, Refusal, Side, Variant};
use serde::{Deserialize, Serialize};
use std::io;

/// The largest file that is read, in MiB.
pub const SIZE_LIMIT_MIB: u64 = 16;
/// The most characters in a name.
pub const NAME_LIMIT: usize = 24;
pub use sgf::DEPTH_LIMIT;

/// A game from outside.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Opened {
    /// The game, at its last step.
    pub game: Game,
    /// The names of the first side and of the second, if the format has names.
    pub names: Option<[String; 2]>,
    /// For each side that a computer played, its seat as the data folder writes it.
    pub computers: [Option<String>; 2],
    /// What was there, and is not in `game`.
    pub omissions: Vec<Omission>,
}

/// Something that was dropped from a file or a code. The player is told.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Omission {
    MovesAfterTheEnd,
    OtherGames,
    Variations,
    Comments,
    /// A result that the game as opened doesn't have.
    Result(String),
    /// A win for this side on time, or else by forfeit.
    Awarded {
        winner: Side,
        on_time: bool,
    },
    /// The start of the words that follow a code, or the end of an SGF.
    TextAfter(String),
    LongName,
}

/// Why a file or a code is no game for us.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Unplayable {
    /// The system could not give the file.
    Unreadable(io::ErrorKind),
    TooLarge,
    TooDeep,
    NotAGame,
    /// Text that is too long to look for a code in.
    LongText,
    SeveralGames,
    /// These words could be part of the game, and don't stand where they would be.
    Stray(String),
    /// A record of Piskvork's.
    Psq,
    /// The move with this number is a pass.
    Pass(usize),
    /// This could be a take or the number of a move.
    Numbering(String),
    /// This side is said to be to move, and by the marks it is not.
    WrongTurn(Side),
    Newer,
    /// It breaks off, or breaks its format, on this line.
    Syntax(usize),
    /// SGF's number for another game.
    OtherGame(u32),
    /// The grid is this wide and high.
    Size(u32, u32),
    Rules(BadRules),
    Setup(BadSetup),
    /// Marks are set up after this many moves.
    LateSetup(usize),
    BadValue(String),
    /// The move with this number, from 1, is the wrong side's.
    OutOfTurn(usize),
    Move {
        number: usize,
        name: String,
        refusal: Refusal,
        position: Box<Position>,
    },
}

impl Unplayable {
    /// The variant with these measures, if we play it.
    pub(super) fn check_grid(width: u32, height: u32, align: u8) -> Result<Variant, Self> {
        let size = u8::try_from(width)
            .ok()
            .filter(|size| width == height && Variant::SIZES.contains(size));
        Variant::new(size.ok_or(Self::Size(width, height))?, align).map_err(Self::Rules)
    }
}

impl Opened {
    /// Plays named moves, each of a given side or of either, through the rules.
    pub(super) fn replay(
        start: Position,
        moves: impl Iterator<Item = (Option<Side>, String)>,
        ending: Option<Ending>,
    ) -> Result<Self, Unplayable> {
        let mut position = start;
        let mut played = Vec::new();
        let mut omissions = Vec::new();
        for ((side, name), number) in moves.zip(1..) {
            if position.outcome().is_some() {
                omissions.push(Omission::MovesAfterTheEnd);
                break;
            } else if side.is_some_and(|side| side != position.turn()) {
                return Err(Unplayable::OutOfTurn(number));
            }
            let next = position.parse_move(&name).and_then(|next| Ok((next, position.play(next)?)));
            let (next, after) = next.map_err(|refusal| Unplayable::Move {
                number,
                name: name.chars().take(16).collect(),
                refusal,
                position: position.into(),
            })?;
            played.push(next);
            position = after;
        }
        let mut game = Game::replay(start, played).map_err(|_| Unplayable::NotAGame)?;
        // What the board shows comes before what the file says of the result.
        if let (Some(ending), None) = (ending, game.outcome()) {
            game.end(ending).map_err(|_| Unplayable::NotAGame)?;
        }
        Ok(Self { game, names: None, computers: Default::default(), omissions })
    }

    /// The same game, with the names of the first side and of the second.
    pub(super) fn named(mut self, names: [String; 2], computers: [Option<String>; 2]) -> Self {
        let is_long = names.iter().any(|name| name.chars().count() > NAME_LIMIT);
        if is_long {
            self.omissions.push(Omission::LongName);
        }
        Self { names: Some(names), computers, ..self }
    }
}

#[derive(Serialize, Deserialize)]
struct SticksFile {
    #[serde(skip_deserializing)]
    version: u64,
    game: String,
    players: Option<[String; 2]>,
    #[serde(default, skip_serializing_if = "has_no_computer")]
    computers: [Option<String>; 2],
}

fn has_no_computer(computers: &[Option<String>; 2]) -> bool {
    computers.iter().all(Option::is_none)
}

impl Format for SticksFile {
    const VERSION: u64 = 1;
}

/// The extension of a file for this game.
#[cfg_attr(not(feature = "window"), expect(dead_code))]
pub fn extension(game: &Game) -> &'static str {
    if matches!(game.start(), Position::Grid(_)) { "sgf" } else { "sticks" }
}

/// A file's text for the steps in force, with the names of the first side and of the second.
#[cfg_attr(not(feature = "window"), expect(dead_code))]
pub fn write(game: &Game, names: &[String; 2], computers: &[Option<String>; 2]) -> String {
    match game.start() {
        Position::Grid(grid) => sgf::write(game, &grid, names, computers),
        Position::Sticks(_) => {
            let json = SticksFile {
                version: SticksFile::VERSION,
                game: code::write(game),
                players: Some(names.clone()),
                computers: computers.clone(),
            };
            serde_json::to_string_pretty(&json).expect("plain data") + "\n"
        }
    }
}

/// Reads a game in any of the formats. The content tells which, whatever the file is called.
/// Fails with the reason if it holds no game that we can play.
pub fn read(bytes: &[u8]) -> Result<Opened, Unplayable> {
    if bytes.len() as u64 > SIZE_LIMIT_MIB << 20 {
        return Err(Unplayable::TooLarge);
    }
    let text = encoding::game_as_text(bytes);
    if text.trim_start().starts_with('{') && text.contains('"') {
        return match SticksFile::read(text.as_bytes()) {
            Ok(SticksFile { game, players: Some(names), computers, .. }) => {
                Ok(code::read(&game)?.named(names, computers))
            }
            Ok(SticksFile { game, .. }) => code::read(&game),
            Err(Unusable::Newer) => Err(Unplayable::Newer),
            Err(Unusable::Damaged) => {
                let error = serde_json::from_str::<serde::de::IgnoredAny>(&text).err();
                Err(error.map_or(Unplayable::NotAGame, |error| Unplayable::Syntax(error.line())))
            }
        };
    } else if text.trim_start().starts_with("Piskvorky ") {
        return Err(Unplayable::Psq);
    }
    sgf::find_start(&text).map_or_else(|| code::read(&text), |start| sgf::read(&text, start))
}
