//! Sets of openings for a match: how one is made, and how it is read.

use super::arguments::OpeningsOptions;
use super::matches::Match;
use super::{Failure, say};
use crate::chance;
use crate::engine::central_opening;
use crate::game_file;
use crate::notation::code;
use crate::notation::file::SIZE_LIMIT_MIB;
use crate::rules::{Cell, Game, Move, Position, Side, Variant};
use crate::text::{Text, t};
use std::collections::HashSet;
use std::path::Path;

/// Prints the random openings of 9×9 that end differently when each player plays itself.
/// Fails if a player doesn't start, or gives no legal move.
pub fn run(options: &OpeningsOptions, text: &Text) -> Result<(), Failure> {
    let variant = Variant::new(9, 5).expect("a legal variant");
    let mut chance = chance::seeded(options.seed);
    let mut seen = HashSet::new();
    for _ in 0..options.tries {
        let opening = central_opening(&mut chance);
        if !seen.insert(least_image(variant, &opening)) {
            continue;
        }
        let outcome = |player: &str| {
            let contest = Match {
                players: [player; 2],
                limits: options.limits,
                conventions: Default::default(),
                confinement: Default::default(),
                text,
            };
            contest.play(opening.position(), Side::First, &mut chance.clone())
        };
        if outcome(&options.player)? != outcome(&options.opponent)? {
            say(&code::write(&opening));
        }
    }
    Ok(())
}

/// The same for an opening and its mirror images, in whatever order their marks were made.
fn least_image(variant: Variant, opening: &Game) -> Option<Vec<(u8, Cell)>> {
    let image = |symmetry| {
        let mark = |(side, played): (Side, Move)| {
            Some((side as u8, variant.image(played.cell()?, symmetry)))
        };
        let mut marks: Vec<_> = opening.turns().filter_map(mark).collect();
        marks.sort_unstable();
        marks
    };
    (0..8).map(image).min()
}

/// The positions of a file that has a game's code on each line.
/// Fails if it has none, or at a line that is no unfinished game from `start`.
pub fn read(path: &Path, start: Position, text: &Text) -> Result<Vec<Position>, Failure> {
    let refuse = |why: String| {
        Failure(t!(text, "labelled", label = path.display().to_string(), value = why))
    };
    let bytes = game_file::bytes(path).map_err(|why| refuse(text.unplayable(&why)))?;
    if bytes.len() as u64 > SIZE_LIMIT_MIB << 20 {
        return Err(refuse(t!(text, "cli-openings-large", limit = SIZE_LIMIT_MIB)));
    }
    let (lines, ..) = encoding_rs::UTF_8.decode(&bytes);
    let mut openings = Vec::new();
    for (line, number) in lines.split('\n').zip(1..).filter(|(line, _)| !line.trim().is_empty()) {
        let refuse = |why: String| refuse(t!(text, "cli-openings-line", line = number, why = why));
        let game = code::read(line).map_err(|why| refuse(text.unplayable(&why)))?.game;
        if game.position_at(0) != start {
            return Err(refuse(t!(text, "cli-openings-rules")));
        }
        if game.outcome().is_some() {
            return Err(refuse(t!(text, "refused-over")));
        }
        openings.push(game.position());
    }
    if openings.is_empty() {
        return Err(refuse(t!(text, "cli-openings-none")));
    }
    Ok(openings)
}
