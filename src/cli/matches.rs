//! A match between two players, each a level or an outside program.

use super::arguments::{Limits, MatchOptions};
use super::progress::ProgressLine;
use super::sequential::{self, Conclusion};
use super::{Failure, USUAL_TIME, openings, say};
use crate::chance::{self, Chance};
use crate::engine::{Engine, Step, random_opening};
use crate::pupils::hand_ins::{Selection, is_script};
use crate::pupils::python::{Confinement, Conventions, Mishap, Terms};
use crate::pupils::{Class, Setup, Visitor};
use crate::rules::{Game, Outcome, Position, Side};
use crate::strategy::gomocup::{GomocupProgram, assumed_align};
use crate::strategy::{BuiltIn, Fault, Strategy, play_out};
use crate::text::{Text, t};
use rand::RngExt;
use std::path::Path;
use std::time::Duration;

/// The results of one player.
#[derive(Default, serde::Serialize)]
pub struct Tally {
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
    /// The share of the points, from 0 to 1.
    pub score: f64,
    /// The score's standard error, taking each opening's two games as one trial.
    pub error: Option<f64>,
    /// The openings in whose two games it took more than half of the points, and those with less.
    pub pairs_won: u32,
    pub pairs_lost: u32,
    /// What the sequential test has found, if there is one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sequential: Option<Conclusion>,
}

/// Who plays whom, and with what.
pub struct Match<'a> {
    /// Each a level's name, or a program's path.
    pub players: [&'a str; 2],
    pub limits: Limits,
    pub conventions: Conventions,
    pub confinement: Confinement,
    pub text: &'a Text,
}

/// Plays the match, and prints the first player's results.
/// Fails if the rules are illegal, or a player doesn't start or gives no legal move.
pub fn run(options: &MatchOptions, text: &Text) -> Result<(), Failure> {
    let start = options.rules.start(options.game, text)?;
    for name in [&options.player, &options.opponent]
        .into_iter()
        .filter(|name| Step::from_code(name).is_none() && !is_script(Path::new(name)))
    {
        if let Position::Grid(grid) = start
            && let (assumed, align) = (assumed_align(grid.variant().size()), grid.variant().align())
            && assumed != align
        {
            super::warn(&t!(
                text,
                "cli-other-align",
                path = name,
                assumed = assumed,
                align = align
            ));
        }
    }
    let mut chance = chance::seeded(options.seed);
    let opening = |_| match start {
        Position::Grid(grid) => Position::Grid(random_opening(
            grid.variant(),
            options.opening_moves.into(),
            &mut chance,
        )),
        Position::Sticks(_) => start,
    };
    let openings = match &options.from {
        Some(path) => openings::read(path, start, text)?,
        None => (0..options.openings).map(opening).collect(),
    };
    let contest = Match {
        players: [&options.player, &options.opponent],
        limits: options.limits,
        conventions: options.python.conventions(),
        confinement: options.python.confinement(),
        text,
    };
    let tally = contest.play_all(&openings, options.sequential, &mut chance)?;
    if options.json {
        say(&serde_json::to_string_pretty(&tally).expect("plain data"));
        return Ok(());
    }
    let won = tally.pairs_won;
    let lost = tally.pairs_lost;
    let pairs = (tally.wins + tally.draws + tally.losses) / 2;
    say(&tally.describe(text));
    say(&t!(text, "cli-pairs", won = won, lost = lost, even = pairs - won - lost));
    match tally.sequential {
        Some(Conclusion::Stronger) => say(&t!(text, "cli-stronger")),
        Some(Conclusion::NotStronger) => say(&t!(text, "cli-not-stronger")),
        Some(Conclusion::Undecided) => say(&t!(text, "cli-undecided")),
        None => {}
    }
    Ok(())
}

impl Tally {
    /// The results in one line.
    pub fn describe(&self, text: &Text) -> String {
        let error = self.error.map(|error| format!(" ± {:.1}", error * 100.0)).unwrap_or_default();
        let score = format!("{:.1}{error}", self.score * 100.0);
        t!(
            text,
            "cli-tally",
            wins = self.wins,
            draws = self.draws,
            losses = self.losses,
            score = score
        )
    }
}

impl Match<'_> {
    /// Plays each opening with both colours, or until a sequential test for this `ratio` can tell.
    /// Fails at the first game that does.
    pub fn play_all(
        &self,
        openings: &[Position],
        ratio: Option<f64>,
        chance: &mut Chance,
    ) -> Result<Tally, Failure> {
        let mut tally = Tally::default();
        let mut scores = Vec::new();
        let progress = ProgressLine::new();
        for (done, &opening) in openings.iter().enumerate() {
            let mut score = 0.0;
            for side in Side::BOTH {
                let (count, points) = match self.play(opening, side, chance)? {
                    Outcome::Won(winner) if winner == side => (&mut tally.wins, 0.5),
                    Outcome::Won(_) => (&mut tally.losses, 0.0),
                    Outcome::Draw => (&mut tally.draws, 0.25),
                };
                *count += 1;
                score += points;
            }
            tally.pairs_won += u32::from(score > 0.5);
            tally.pairs_lost += u32::from(score < 0.5);
            scores.push(score);
            let count = scores.len() as f64;
            tally.score += (score - tally.score) / count;
            progress.show(format!(
                "{}/{}  {}",
                done + 1,
                openings.len(),
                tally.describe(self.text)
            ));
            tally.sequential =
                ratio.map(|ratio| sequential::test(ratio, tally.pairs_won, tally.pairs_lost));
            if tally.sequential.is_some_and(|finding| finding != Conclusion::Undecided) {
                break;
            }
        }
        let count = scores.len() as f64;
        let spread = scores.iter().map(|score| (score - tally.score).powi(2));
        tally.error = (count > 1.0).then(|| (spread.sum::<f64>() / (count - 1.0) / count).sqrt());
        Ok(tally)
    }

    /// One game, in which the first of the players has `side`.
    /// Fails if a player doesn't start, or gives no legal move.
    pub fn play(
        &self,
        start: Position,
        side: Side,
        chance: &mut Chance,
    ) -> Result<Outcome, Failure> {
        // From a copy, so that the games are those of a match with no Python in it.
        let seed = chance.clone().random();
        let mut one = self.strategy(self.players[0], &start, seed)?;
        let mut other = self.strategy(self.players[1], &start, seed)?;
        let budget = self.limits.budget(Some(USUAL_TIME));
        let result =
            play_out(&mut Game::new(start), [&mut *one, &mut *other], side, &budget, chance);
        result.map_err(|forfeit| match Mishap::of(&forfeit.fault) {
            Some(Mishap::Halt(halt)) => super::check::halted(halt, self.text),
            _ => {
                let player = self.players[usize::from(forfeit.side != side)];
                Failure(self.text.fault(player, &forfeit.fault))
            }
        })
    }

    fn strategy(
        &self,
        name: &str,
        start: &Position,
        seed: u64,
    ) -> Result<Box<dyn Strategy>, Failure> {
        if let Some(step) = Step::from_code(name) {
            return Ok(Box::new(BuiltIn { step, engine: self.limits.engine() }));
        }
        if is_script(Path::new(name)) {
            let script = Class::read_script(Path::new(name), &self.conventions.given);
            let script = script.map_err(|why| self.text.no_files(&why))?;
            let setup = Setup { start: *start, conventions: self.conventions.clone(), seed };
            let selection = Selection::of(vec![name.into()]);
            let terms = Terms { python: None, confinement: self.confinement };
            return Ok(Box::new(Visitor::new(selection, &script, &setup, terms, None)));
        }
        let Position::Grid(grid) = start else {
            return Err(Failure(self.text.fault(name, &Fault::WrongGame)));
        };
        let time = self.limits.time_ms.map_or(USUAL_TIME, Duration::from_millis);
        let threads = self.limits.threads.map_or_else(Engine::cores, usize::from);
        let program = GomocupProgram::start(name, grid.variant(), time, threads);
        Ok(Box::new(program.map_err(|fault| self.text.fault(name, &fault))?))
    }
}
