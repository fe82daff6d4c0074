//! A dialect in, evidence out. It chooses what to play, and decides nothing.

mod games;
mod refusals;
mod scripts;

pub use games::Games;

use super::dialect::{Dialect, Moves};
use super::drive::Console;
use super::evidence::{Evidence, Opening};
use super::limits::THROWS;
use super::observe::{self, SeenToss};
use crate::pupils::python::{Dice, Tried};
use crate::pupils::verdict::Example;

/// The assignments' functions that draw who starts.
const TOSSING: [&str; 2] = ["toss", "premier_joueur"];

/// Adds to the legal games all else that the checks need. `others` are the program's other modes.
/// Fails only for a reason that is not the pupil's.
pub fn gather(console: &mut Console, games: &Games, others: &[Dialect]) -> Tried<Evidence> {
    let mut starts = vec![games.dialect.game.start()];
    let mut larger_grids = Vec::new();
    for dialect in others.iter().filter(|dialect| dialect.is_larger_grid()) {
        if !starts.contains(&dialect.game.start()) {
            starts.push(dialect.game.start());
            larger_grids.push(Games::play(console, dialect.clone())?.played);
        }
    }
    let illegal_moves = refusals::illegal_moves(console, games)?;
    let typos = refusals::typos(console, games)?;
    let refused_take = refused_take(console, &games.dialect)?;
    let toss = toss(console, games)?;
    let throws = toss.as_ref().map_or(&[][..], |(_, throws)| throws);
    Ok(Evidence {
        computer: games.dialect.computer,
        games: games.played.clone(),
        illegal_moves,
        typos,
        refused_take,
        has_unstated_rule: games.has_unstated_rule,
        opening: opening(console, games, throws),
        toss,
        larger_grids,
    })
}

/// Where no game gets past its first move, only the toss's `throws` call on the second player.
fn opening(console: &Console, games: &Games, throws: &[Example]) -> Option<Opening> {
    let dialect = &games.dialect;
    dialect.variant()?;
    let screens: Vec<_> = games.bouts.iter().flat_map(|bout| bout.texts()).collect();
    let names = dialect.names();
    let thrown = throws.iter().filter_map(Example::transcript).map(|throw| throw.run.text());
    let openings: Vec<_> = thrown.chain([dialect.opening.text()]).collect();
    let is_used = |name: &&&str| {
        let mut texts = screens.iter().copied().chain(openings.iter().map(String::as_str));
        texts.any(|text| observe::words::mentions(text, name) > 0)
    };
    let layout = dialect.reader.layout();
    let outline = console.outline();
    let has_draws = !dialect.opening.draws().is_empty();
    Some(Opening {
        typed_names: names.len(),
        used_names: names.iter().filter(is_used).count(),
        has_labels: screens.iter().filter_map(|text| layout?.has_labels(text)).max(),
        may_toss: has_draws || outline.has_other_chance(&outline.reach(&outline.main)),
        example: console.transcript(&dialect.dice, &dialect.opening, Some(&dialect.game)).into(),
    })
}

fn refused_take(console: &mut Console, dialect: &Dialect) -> Tried<Option<(u8, Example)>> {
    let Moves::Takes { refused: Some(take), .. } = dialect.moves else { return Ok(None) };
    let keys = dialect.manner.with_command(vec![take.to_string()]);
    let run = console.run_on(&dialect.dice, &dialect.opening, &keys)?;
    Ok(Some((take, console.transcript(&dialect.dice, &run, Some(&dialect.game)).into())))
}

/// Makes the first draw fall each way, and then all the draws by chance.
fn toss(console: &mut Console, games: &Games) -> Tried<Option<(SeenToss, Vec<Example>)>> {
    let dialect = &games.dialect;
    if dialect.computer.is_some() || dialect.opening.draws().is_empty() {
        return Ok(None);
    }
    let mut runs = Vec::new();
    let mut examples = Vec::new();
    let seed = console.seed;
    let by_chance = (1..=THROWS).map(|throw| Dice::seeded(seed.wrapping_sub(throw.into())));
    for dice in Dice::spread(THROWS, seed).chain(by_chance) {
        let run = console.run(&dice, dialect.way_in())?;
        if dialect.waits_for_move(&run) {
            examples.push(console.transcript(&dice, &run, Some(&dialect.game)).into());
            runs.push(run);
        }
    }
    let toss = observe::read_toss(&runs, &dialect.names(), &games.sides);
    // Its draws may be for something else, such as the heap.
    let is_meant = toss.is_shown
        || toss.is_called
        || toss.has_several_starters()
        || TOSSING.iter().any(|name| console.outline().is_used(name));
    Ok(is_meant.then_some((toss, examples)))
}
