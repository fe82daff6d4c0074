//! What the library says about the pair at the table: their score, and the step of Even match.

use super::Context;
use crate::engine::Step;
use crate::rules::Position;
use crate::store::{Record, Score, ScoreRestart, keys, unordered};
use crate::table::even::{self, EvenGame};
use crate::table::{ByPlayer, Contestant, GameId, Player, Seat, Table};

/// The most pairs whose restarted scores are remembered.
const MOST_RESTARTS: usize = 100;

/// All that the answer depends on, so that a large library is gone through only when that changes.
#[derive(Clone, PartialEq)]
struct Question {
    pair: ByPlayer<Contestant>,
    board: Position,
    reopened: Vec<GameId>,
    restart: Option<ScoreRestart>,
    revision: u64,
}

impl Question {
    fn of(table: &Table, context: &Context) -> Self {
        let (round, rounds) = (table.round(), table.history().rounds().iter());
        let (pair, board) = (round.players.seated.clone(), round.game.start().fresh());
        let is_theirs = |restart: &&ScoreRestart| {
            restart.game == board.kind()
                && unordered(keys(&restart.players)) == unordered(keys(&pair))
        };
        Self {
            restart: context.settings.score_restarts.iter().rfind(is_theirs).cloned(),
            reopened: rounds
                .filter(|round| round.game.outcome().is_none())
                .map(|round| round.id)
                .collect(),
            revision: context.store.revision(),
            pair,
            board,
        }
    }

    fn games<'a>(&self, context: &'a Context) -> impl Iterator<Item = &'a Record> {
        let pair = unordered(keys(&self.pair));
        let results = context.store.results(self.board.kind());
        results.filter(move |record| {
            unordered(record.keys) == pair && !self.reopened.contains(&record.id)
        })
    }
}

/// The answers for one table.
#[derive(Default)]
pub struct Standing {
    question: Option<Question>,
    pub score: Score,
    /// For each place where Even match sits: the step of its next game.
    pub next_steps: ByPlayer<Option<Step>>,
}

impl Standing {
    /// Brings the answers up to date.
    pub fn follow(&mut self, table: &Table, context: &Context) {
        let question = Question::of(table, context);
        if self.question.as_ref() == Some(&question) {
            return;
        }
        let (keys, games) = (keys(&question.pair), question.games(context).collect::<Vec<_>>());
        let counts = |record: &&Record| {
            let is_later = |restart: &ScoreRestart| {
                record.date >= restart.after && !restart.last_games.contains(&record.id)
            };
            question.restart.as_ref().is_none_or(is_later)
        };
        self.score = Score::of(keys, games.iter().copied().filter(counts));
        self.next_steps = ByPlayer::from_fn(|computer| {
            let fair = games
                .iter()
                .filter(|record| !record.helped && record.game.start() == question.board);
            let results = fair.filter_map(|record| {
                let place = if record.keys == keys { computer } else { computer.other() };
                let Seat::Even(step) = record.players[place].seat else { return None };
                Some(EvenGame {
                    step,
                    side: Player::side(place.other(), record.first),
                    outcome: record.outcome(),
                })
            });
            matches!(question.pair[computer].seat, Seat::Even(_))
                .then(|| even::next_step(&question.board, results))
        });
        self.question = Some(question);
    }

    /// Makes the score count from now on.
    pub fn restart_score(&self, context: &mut Context) -> Option<()> {
        let question = self.question.as_ref()?;
        let after = question.games(context).map(|record| record.date).max()?;
        let last_games = question
            .games(context)
            .filter(|record| record.date == after)
            .map(|record| record.id)
            .collect();
        let restarts = &mut context.settings.score_restarts;
        restarts.retain(|earlier| Some(earlier) != question.restart.as_ref());
        restarts.drain(..restarts.len().saturating_sub(MOST_RESTARTS - 1));
        restarts.push(ScoreRestart {
            game: question.board.kind(),
            players: question.pair.clone(),
            after,
            last_games,
        });
        Some(())
    }
}
