//! The engine against a file of positions whose values are known.

use crate::cli::subject::after_moves;
use crate::cli::{Failure, USUAL_TIME, say};
use crate::engine::{Budget, Engine, Level, Value};
use crate::rules::{Position, Variant};
use crate::text::{Text, t};
use std::path::Path;
use std::time::Duration;

const TENTH: Duration = Duration::from_millis(100);

/// Counts the wrong proofs. Fails if the file can't be read, or has a line that is no position.
pub fn run(path: &Path, text: &Text) -> Result<(), Failure> {
    let unreadable = |cause: String| {
        t!(text, "unreadable-file", path = path.display().to_string(), cause = cause)
    };
    let file = std::fs::read_to_string(path).map_err(|error| unreadable(error.to_string()))?;
    let [mut count, mut wrong, mut complete, mut kept] = [0; 4];
    for (line, number) in
        file.lines().zip(1..).filter(|(line, _)| !line.starts_with('#') && !line.is_empty())
    {
        let (position, known) = read_position(line, text)
            .ok_or_else(|| unreadable(t!(text, "cli-bad-line", number = number)))?;
        let Some(analysis) =
            Engine::new().analyse(&position, &Budget::unlimited().time(USUAL_TIME))
        else {
            continue;
        };
        let score = |value: Value| value.score() as i8;
        wrong += analysis
            .moves
            .iter()
            .zip(&known)
            .filter(|(entry, known)| entry.value.is_proven() && score(entry.value) != **known)
            .count();
        let chosen = Engine::new().choose(
            &position,
            Level::Expert,
            number,
            &Budget::unlimited().time(TENTH),
        );
        let index = position.moves().into_iter().position(|played| Some(played) == chosen);
        kept += usize::from(index.map(|index| &known[index]) == known.iter().max());
        complete += usize::from(analysis.is_complete());
        count += 1;
    }
    say(&format!(
        "{count} positions: {wrong} wrong proofs, {complete} fully proven in 1 s, value kept in {kept} at 100 ms"
    ));
    Ok(())
}

/// A position, and the result of each of its moves: 1, 0 or -1.
fn read_position(line: &str, text: &Text) -> Option<(Position, Vec<i8>)> {
    let [size, align, moves, letters] = line.split('\t').collect::<Vec<_>>()[..] else {
        return None;
    };
    let position = after_moves(
        Variant::new(size.parse().ok()?, align.parse().ok()?).ok()?.into(),
        moves,
        text,
    )
    .ok()?;
    let known: Vec<i8> =
        letters.chars().filter_map(|letter| Some("LDW".find(letter)? as i8 - 1)).collect();
    (known.len() == position.moves().len()).then_some((position, known))
}
