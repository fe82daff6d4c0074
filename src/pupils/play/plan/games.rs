//! Plays the legal games of one dialect, by the program's own rule for the last stick.

use super::scripts;
use crate::chance;
use crate::pupils::play::dialect::Dialect;
use crate::pupils::play::drive::Console;
use crate::pupils::play::evidence::{Played, Sample, Turn};
use crate::pupils::play::limits::GAMES_AGAINST_COMPUTER;
use crate::pupils::play::observe::{self, Claim, Ending, Sides, View, offers};
use crate::pupils::play::round::{Round, Status};
use crate::pupils::python::{Accident, Dice, Tried};
use crate::pupils::verdict::Coverage;
use crate::rules::{LastStick, Outcome, Position, SticksRules};
use std::collections::HashSet;

/// A dialect, and the games that were played in it.
pub struct Games {
    pub dialect: Dialect,
    pub rounds: Vec<Round>,
    pub sides: Sides,
    /// What each round has shown.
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
        let (rounds, coverage) = play_rounds(console, &mut dialect)?;
        let longest = rounds.iter().max_by_key(|round| round.waits.len());
        let (before, end) = longest.map(|round| (round.texts(), &*round.text)).unwrap_or_default();
        let sides = match dialect.computer {
            Some(computer) => Sides::against(computer, &before, &dialect.names(), &dialect.reader),
            None => Sides::of_two(&before, end, &dialect.names(), &dialect.reader),
        };
        let items = observe_rounds(console, &dialect, &rounds, &sides);
        Ok(Self {
            dialect,
            rounds,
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
        let is_reversed = |(round, played): (&Round, &Played)| {
            let winner = played.claim.winner().filter(|_| !round.is_reply_guessed)?;
            let was_played_out = round.stopped_at.is_none();
            Some(was_played_out && round.game.outcome() == Some(Outcome::Won(winner.other())))
        };
        let told: Vec<_> =
            self.rounds.iter().zip(&self.played.items).filter_map(is_reversed).collect();
        !told.is_empty() && !told.contains(&false)
    }
}

fn play_rounds(console: &mut Console, dialect: &mut Dialect) -> Tried<(Vec<Round>, Coverage)> {
    let chance = &mut chance::seeded(console.seed);
    let scripts = scripts::for_two(dialect, chance);
    let count = if dialect.computer.is_some() { GAMES_AGAINST_COMPUTER } else { scripts.len() };
    // Once it has hung at a draw, further draws would only spend the budget of the other games.
    let mut hangs_at_draws = false;
    console.try_each(0..count, |console, number| {
        let dice = Dice { seed: console.seed.wrapping_add(number as u64), ..dialect.dice.clone() };
        let round = Round::play(console, dialect, dice, |dialect, game| {
            let played = match dialect.computer {
                Some(_) => scripts::against_computer(dialect, game, number, chance)?,
                None => *scripts[number].get(game.moves().len())?,
            };
            let draws = game.position().play(played).ok()?.outcome() == Some(Outcome::Draw);
            if draws && hangs_at_draws { None } else { Some(played) }
        })?;
        let has_hung = matches!(round.status, Status::Crashed(Accident::TooSlow { .. }));
        hangs_at_draws |= has_hung && round.game.outcome() == Some(Outcome::Draw);
        Ok(round)
    })
}

/// The end of a round that the rules have ended, and that the program doesn't play on.
fn ending(round: &Round) -> Option<Ending<'_>> {
    let has_stopped = matches!(round.status, Status::Over | Status::Crashed(_));
    Some(Ending {
        outcome: round.game.outcome().filter(|_| has_stopped)?,
        listener: round.game.turn_at(round.waits.last()?.moves),
        before: round.texts(),
        text: &round.text,
        asks: round.run.question().is_some(),
    })
}

fn observe_rounds(
    console: &Console,
    dialect: &Dialect,
    rounds: &[Round],
    sides: &Sides,
) -> Vec<Played> {
    // A second game may follow the first with no question between them, and open as it did.
    let opening = dialect.opening.text();
    let ordinary: HashSet<_> =
        rounds.iter().flat_map(Round::texts).chain([opening.as_str()]).collect();
    let endings: Vec<_> = rounds.iter().filter_map(ending).collect();
    let mut results = observe::read_results(&endings, &ordinary, sides).into_iter();
    let observe = |round: &Round| {
        let told = ending(round).and_then(|_| results.next());
        let (claim, result) = told.unwrap_or((Claim::Nothing, String::new()));
        Played {
            game: round.game.clone(),
            status: round.status.clone(),
            turns: observe_turns(dialect, round, sides),
            claim,
            result,
            is_reply_guessed: round.is_reply_guessed,
            example: round.transcript(console).into(),
        }
    };
    rounds.iter().map(observe).collect()
}

fn observe_turns(dialect: &Dialect, round: &Round, sides: &Sides) -> Vec<Turn> {
    let after = round.texts().into_iter().skip(1).chain([&*round.text]);
    let mut turns = Vec::new();
    for (wait, after) in round.waits.iter().zip(after) {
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
        && turn.view == View::True
    {
        let first = round.game.moves()[round.waits[0].moves];
        if layout.has_spare_cells(&round.waits[1].text) {
            turn.view = View::Oversized;
        } else if dialect.is_mislabelled(first) {
            turn.view = View::Other;
        }
    }
    turns
}
