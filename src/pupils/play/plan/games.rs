//! Plays the legal games of one dialect, by the program's own rule for the last stick.

use super::scripts;
use crate::chance;
use crate::pupils::play::bout::{Bout, BoutState};
use crate::pupils::play::dialect::Dialect;
use crate::pupils::play::drive::Console;
use crate::pupils::play::evidence::{Played, Sample, Turn};
use crate::pupils::play::limits::GAMES_AGAINST_COMPUTER;
use crate::pupils::play::observe::{self, Claim, Finale, Sides, Sight, offers};
use crate::pupils::python::{Accident, Dice, Tried};
use crate::pupils::verdict::Coverage;
use crate::rules::{LastStick, Outcome, Position, SticksRules};
use std::collections::HashSet;

/// A dialect, and the games that were played in it.
pub struct Games {
    pub dialect: Dialect,
    pub bouts: Vec<Bout>,
    pub sides: Sides,
    /// What each bout has shown.
    pub played: Sample<Played>,
    /// The last stick wins, and nothing says that it should.
    pub has_unstated_rule: bool,
}

impl Games {
    /// Those of the first dialect, unless another tells its two players apart: our 18 may have been
    /// the number of players. `asked` is the game that the teacher has set.
    /// Fails only for a reason that is not the pupil's.
    pub fn of_plainest(
        console: &mut Console,
        dialects: &[Dialect],
        asked: &Position,
    ) -> Tried<Self> {
        let first = Self::by_own_rule(console, dialects[0].clone(), asked)?;
        let is_for_two = |dialect: &&Dialect| {
            dialect.heap().is_some()
                && dialect.computer.is_none()
                && dialect.way_in().contains(&"2".to_owned())
        };
        if !first.sides.are_asked_by_name()
            && let Some(dialect) = dialects[1..].iter().find(is_for_two)
        {
            let other = Self::by_own_rule(console, dialect.clone(), asked)?;
            if other.sides.are_asked_by_name() {
                return Ok(other);
            }
        }
        Ok(first)
    }

    /// The last stick wins if the program says so. It may also if its games all end so, and it
    /// doesn't have the assignment's heap.
    fn by_own_rule(console: &mut Console, dialect: Dialect, asked: &Position) -> Tried<Self> {
        let Some(heap) = dialect.heap() else { return Self::play(console, dialect) };
        if let Some(stated) = offers::last_stick(&dialect.opening.text()) {
            return Self::play(console, dialect.with_last_stick(stated));
        }
        let games = Self::play(console, dialect)?;
        let is_asked =
            matches!(asked, Position::Sticks(asked) if asked.rules().last() == LastStick::Wins);
        if !games.lets_last_stick_win() || (games.dialect.has_usual_heap() && !is_asked) {
            return Ok(games);
        }
        // With another heap and other takes, it is another game, and has its own ending too.
        let is_own_game = heap.rules().max_take() != SticksRules::default().max_take();
        let games = Self::play(console, games.dialect.with_last_stick(LastStick::Wins))?;
        Ok(Self { has_unstated_rule: !is_asked && !is_own_game, ..games })
    }

    /// Fails only for a reason that is not the pupil's.
    pub fn play(console: &mut Console, mut dialect: Dialect) -> Tried<Self> {
        let (bouts, coverage) = play_bouts(console, &mut dialect)?;
        let longest = bouts.iter().max_by_key(|bout| bout.waits.len());
        let (before, end) = longest.map(|bout| (bout.texts(), &*bout.text)).unwrap_or_default();
        let sides = match dialect.computer {
            Some(computer) => Sides::against(computer, &before, &dialect.names(), &dialect.reader),
            None => Sides::of_two(&before, end, &dialect.names(), &dialect.reader),
        };
        let items = observe_bouts(console, &dialect, &bouts, &sides);
        Ok(Self {
            dialect,
            bouts,
            sides,
            played: Sample { items, coverage },
            has_unstated_rule: false,
        })
    }

    /// Whether we know what the last stick does here. A computer's flaw depends on it.
    pub fn has_known_rule(&self) -> bool {
        self.dialect.heap().is_none()
            || self.dialect.has_usual_heap()
            || offers::last_stick(&self.dialect.opening.text()).is_some()
            || self.played.items.iter().any(|played| played.claim.winner().is_some())
    }

    /// Whether each game that says who has won gives it to whoever took the last stick.
    fn lets_last_stick_win(&self) -> bool {
        let is_reversed = |(bout, played): (&Bout, &Played)| {
            let winner = played.claim.winner().filter(|_| !bout.is_reply_guessed)?;
            let was_played_out = bout.stopped_at.is_none();
            Some(was_played_out && bout.game.outcome() == Some(Outcome::Won(winner.other())))
        };
        let told: Vec<_> =
            self.bouts.iter().zip(&self.played.items).filter_map(is_reversed).collect();
        !told.is_empty() && !told.contains(&false)
    }
}

fn play_bouts(console: &mut Console, dialect: &mut Dialect) -> Tried<(Vec<Bout>, Coverage)> {
    let chance = &mut chance::seeded(console.seed);
    let scripts = scripts::for_two(dialect, chance);
    let count = if dialect.computer.is_some() { GAMES_AGAINST_COMPUTER } else { scripts.len() };
    // Once it has hung at a draw, further draws would only spend the budget of the other games.
    let mut hangs_at_draws = false;
    console.try_each(0..count, |console, number| {
        let dice = Dice { seed: console.seed.wrapping_add(number as u64), ..dialect.dice.clone() };
        let bout = Bout::play(console, dialect, dice, |dialect, game| {
            let played = match dialect.computer {
                Some(_) => scripts::against_computer(dialect, game, number, chance)?,
                None => *scripts[number].get(game.moves().len())?,
            };
            let draws = game.position().play(played).ok()?.outcome() == Some(Outcome::Draw);
            if draws && hangs_at_draws { None } else { Some(played) }
        })?;
        let has_hung = matches!(bout.status, BoutState::Crashed(Accident::TooSlow { .. }));
        hangs_at_draws |= has_hung && bout.game.outcome() == Some(Outcome::Draw);
        Ok(bout)
    })
}

/// The end of a bout that the rules have ended, and that the program doesn't play on.
fn ending(bout: &Bout) -> Option<Finale<'_>> {
    let has_stopped = matches!(bout.status, BoutState::Over | BoutState::Crashed(_));
    Some(Finale {
        outcome: bout.game.outcome().filter(|_| has_stopped)?,
        listener: bout.game.turn_at(bout.waits.last()?.moves),
        before: bout.texts(),
        text: &bout.text,
        asks: bout.run.question().is_some(),
    })
}

fn observe_bouts(
    console: &Console,
    dialect: &Dialect,
    bouts: &[Bout],
    sides: &Sides,
) -> Vec<Played> {
    // A second game may follow the first with no question between them, and open as it did.
    let opening = dialect.opening.text();
    let ordinary: HashSet<_> =
        bouts.iter().flat_map(Bout::texts).chain([opening.as_str()]).collect();
    let endings: Vec<_> = bouts.iter().filter_map(ending).collect();
    let mut results = observe::read_results(&endings, &ordinary, sides).into_iter();
    let observe = |bout: &Bout| {
        let told = ending(bout).and_then(|_| results.next());
        let (claim, result) = told.unwrap_or((Claim::Nothing, String::new()));
        Played {
            game: bout.game.clone(),
            status: bout.status.clone(),
            turns: observe_turns(dialect, bout, sides),
            claim,
            result,
            is_reply_guessed: bout.is_reply_guessed,
            example: bout.transcript(console).into(),
        }
    };
    bouts.iter().map(observe).collect()
}

fn observe_turns(dialect: &Dialect, bout: &Bout, sides: &Sides) -> Vec<Turn> {
    let after = bout.texts().into_iter().skip(1).chain([&*bout.text]);
    let mut turns = Vec::new();
    for (wait, after) in bout.waits.iter().zip(after) {
        turns.push(Turn {
            keys: wait.keys,
            moves: wait.moves,
            called: sides.called(&wait.text, after),
            view: wait.view,
            look: observe::look(&wait.text),
        });
    }
    // How a grid is drawn shows best while it is nearly empty.
    if let (Some(layout), Some(turn)) = (dialect.reader.layout(), turns.get_mut(1))
        && turn.view == Sight::True
    {
        let first = bout.game.moves()[bout.waits[0].moves];
        if layout.has_spare_cells(&bout.waits[1].text) {
            turn.view = Sight::Oversized;
        } else if dialect.is_mislabelled(first) {
            turn.view = Sight::Other;
        }
    }
    turns
}
