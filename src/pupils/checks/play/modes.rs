//! Finds each way in which a game against a program's computer can begin, and has it judged.

use super::console::{Console, STAGE};
use super::dialect::Dialect;
use super::played::Played;
use super::{grid, inside, way_in};
use crate::pupils::checks::{Finding, Judgement, Rating, Reason, Setup};
use crate::pupils::python::{Dice, Outcomes, Tried};

/// The outcomes of the draws before a game against the computer that are tried.
const MOST_STARTS: usize = 20;
const MOST_COMPUTER_MODES: usize = 6;

/// Each mode against the computer, with each way in which its draws can begin a game.
pub fn judge_computer(
    console: &mut Console,
    dialects: &[Dialect],
    main: &Played,
    setup: &Setup,
) -> Tried<Option<Judgement>> {
    let mut judged: Vec<(Dialect, Judgement)> = Vec::new();
    let mut has_tried_every_start = true;
    let started = std::time::Instant::now();
    for mode in
        dialects.iter().filter(|dialect| dialect.computer.is_some()).take(MOST_COMPUTER_MODES)
    {
        let mut outcomes = Outcomes::new(&Dice::seeded(console.seed), MOST_STARTS);
        while let Some(dice) = outcomes.next_dice() {
            if !judged.is_empty() && started.elapsed() > STAGE {
                break;
            }
            console.begin_stage();
            let opening = console.run(&dice, mode.way_in())?;
            outcomes.record(&opening.draws());
            let learned = if opening.draws().is_empty() {
                Some(mode.clone())
            } else {
                way_in::learn(
                    console,
                    setup.start.kind(),
                    &opening,
                    Some(mode),
                    grid::Effort::Usual,
                )?
            };
            let Some(dialect) = learned.filter(|dialect| dialect.computer.is_some()) else {
                has_tried_every_start = false;
                continue;
            };
            // Another heap could have been typed.
            has_tried_every_start &= !dialect.has_chosen_heap();
            let is_same_start = |(known, _): &&(Dialect, Judgement)| {
                known.way_in() == dialect.way_in()
                    && known.game.moves() == dialect.game.moves()
                    && known.game.start().fresh() == dialect.game.start().fresh()
            };
            if let Some((known, _)) = judged.iter().find(is_same_start) {
                // Another draw may have set how it plays.
                has_tried_every_start &= known.dice == dialect.dice
                    || known.opening.text() != dialect.opening.text()
                    || opening.draws().iter().all(|draw| draw.outcomes == 0);
                continue;
            }
            let own;
            let played =
                if dialect.dice == main.dialect.dice && dialect.way_in() == main.dialect.way_in() {
                    main
                } else {
                    own = Played::new(console, dialect.with_last_stick_of(&main.dialect))?;
                    &own
                };
            let mut judgement = inside::judge(console, &played.dialect, &played.rounds)?;
            if judgement.rating() == Rating::Flawed && !main.has_known_rule() {
                judgement = Finding::Unclear(Reason::NotSaid).into();
            }
            let is_settled =
                judgement.rating() <= Rating::Flawed && judgement.rating() != Rating::Unclear;
            judged.push((played.dialect.clone(), judgement));
            let has_both_sides = judged.iter().any(|(known, _)| {
                known.way_in() == mode.way_in() && known.computer != played.dialect.computer
            });
            if is_settled && has_both_sides {
                break;
            }
        }
        has_tried_every_start &= outcomes.is_exhausted();
    }
    Ok(inside::overall(judged, has_tried_every_start, &console.entry))
}
