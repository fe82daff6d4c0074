//! What the library says about those at the table: their score, and a person's step.

use super::Context;
use crate::engine::Step;
use crate::rules::{Outcome, Position};
use crate::store::{Ladder, Record, Score, ScoreRestart, keys, rules_code, unordered};
use crate::table::{ByPlayer, Contestant, GameId, Seat, Table};

/// The most pairs whose restarted scores are remembered.
const MOST_RESTARTS: usize = 100;

/// All that the answers depend on, so that a large library is gone through only when that changes.
#[derive(Clone, PartialEq)]
struct Question {
    pair: ByPlayer<Contestant>,
    rules: Position,
    reopened: Vec<GameId>,
    restart: Option<ScoreRestart>,
    revision: u64,
}

impl Question {
    fn of(table: &Table, context: &Context) -> Self {
        let pair = table.round().players().seated.clone();
        let rules = table.round().game().start().fresh();
        let is_theirs = |restart: &&ScoreRestart| {
            restart.game == rules.kind()
                && restart.rules.as_ref().is_none_or(|code| *code == rules_code(&rules))
                && unordered(keys(&restart.players)) == unordered(keys(&pair))
        };
        // Only the game on the table: one that was undone and put aside keeps its result.
        let reopened = Some(table.round())
            .filter(|round| round.in_progress() || round.game().steps() > round.game().cursor());
        Self {
            restart: context.settings.score_restarts.iter().rfind(is_theirs).cloned(),
            reopened: reopened.map(|round| round.facts().result_id).into_iter().collect(),
            revision: context.store.revision(),
            pair,
            rules,
        }
    }

    /// The results under these rules of anybody who is at the table.
    fn results<'a>(&self, context: &'a Context) -> Vec<&'a Record> {
        let pair = keys(&self.pair);
        let is_theirs = |record: &&Record| record.keys.0.iter().any(|key| pair.0.contains(key));
        let is_current = |record: &&Record| {
            record.game.start().fresh() == self.rules && !self.reopened.contains(&record.id)
        };
        context.store.results(self.rules.kind()).filter(is_theirs).filter(is_current).collect()
    }
}

/// The answers for one table.
#[derive(Default)]
pub struct Standing {
    question: Option<Question>,
    pub score: Score,
    /// For each place where Even match sits: the step of its next game, once the library is read.
    pub next_steps: ByPlayer<Option<Step>>,
    /// How many of the pair's last games were draws.
    pub draws_in_a_row: usize,
    last_game: Option<(GameId, jiff::Timestamp)>,
}

impl Standing {
    /// Brings the answers up to date.
    pub fn follow(&mut self, table: &Table, context: &Context) {
        let question = Question::of(table, context);
        if self.question.as_ref() == Some(&question) {
            return;
        }
        let keys = keys(&question.pair);
        let results = question.results(context);
        let together: Vec<_> = results
            .iter()
            .copied()
            .filter(|record| unordered(record.keys) == unordered(keys))
            .collect();
        self.score =
            Score::of(keys, since_restart(&together, question.restart.as_ref()).into_iter());
        self.draws_in_a_row =
            together.iter().rev().take_while(|record| record.outcome() == Outcome::Draw).count();
        self.last_game = together.last().map(|record| (record.id, record.date));
        self.next_steps = ByPlayer::from_fn(|computer| {
            if question.pair[computer].seat.kind() != Seat::Even(None)
                || context.store.library().is_none()
            {
                return None;
            }
            let ladder =
                Ladder::new(keys[computer.other()], question.rules, results.iter().copied());
            Some(ladder.step(context.store.progress(&question.pair[computer.other()])))
        });
        self.question = Some(question);
    }

    /// Makes the score count from now on.
    pub fn restart_score(&self, context: &mut Context) {
        let (Some(question), Some((last, after))) = (&self.question, self.last_game) else {
            return;
        };
        let rules = Some(rules_code(&question.rules));
        let restarts = &mut context.settings.score_restarts;
        restarts
            .retain(|earlier| Some(earlier) != question.restart.as_ref() || earlier.rules != rules);
        restarts.drain(..restarts.len().saturating_sub(MOST_RESTARTS - 1));
        let players = question.pair.clone();
        restarts.push(ScoreRestart {
            game: question.rules.kind(),
            rules,
            players,
            after,
            last_games: vec![last],
        });
    }
}

/// The games after the restart's last. The date decides only if that game is gone.
fn since_restart<'a>(games: &[&'a Record], restart: Option<&ScoreRestart>) -> Vec<&'a Record> {
    let Some(restart) = restart else { return games.to_vec() };
    match games.iter().rposition(|record| restart.last_games.contains(&record.id)) {
        Some(last) => games[last + 1..].to_vec(),
        None => games.iter().copied().filter(|record| record.date >= restart.after).collect(),
    }
}
