//! One person: their step over time, their puzzles, their last games and their next goal.

use super::{PuzzlePage, ReviewPage};
use crate::app::voice::Cue;
use crate::app::{Context, Dialog, Losses, Nav, PageLogic, Status};
use crate::coach::{Track, weakness};
use crate::engine::Step;
use crate::jobs::Job;
use crate::rules::{GameKind, Position};
use crate::store::{Ladder, PlayerKey, Record};
use crate::strategy::even::is_draw_a_success;
use crate::table::{Contestant, GameId, PersonId, Player};
use crate::text::t;
use std::sync::Arc;
use std::time::Duration;

const RECENT_GAMES: usize = 5;
/// The latest games in which their weakness is looked for.
const STUDIED_GAMES: usize = 20;
/// The sets of rules that are offered.
const MOST_RULES: usize = 6;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PersonAction {
    Show(Position),
    SetStep(Step),
    /// Ask whether to become one with this person, or stop asking.
    AskToMerge(Option<PersonId>),
    AskToDelete,
    Review(GameId),
    /// Open the puzzles on their weakness.
    Practise,
}

pub struct PersonPage {
    pub id: PersonId,
    pub who: Contestant,
    /// The rules whose steps are shown, and those that can be: the ones that they played last.
    pub rules: Position,
    pub all_rules: Vec<Position>,
    pub ladder: Ladder,
    pub recent: Vec<Arc<Record>>,
    /// The highest step that they have passed under these rules.
    passed: Option<Step>,
    /// What they miss most in their own games, and how often.
    pub weakness: Option<(Track, usize)>,
    study: Option<Job<Option<(Track, usize)>>>,
    /// The person who has the name that they typed.
    pub merging_with: Option<PersonId>,
    /// The store's revision when the lists were made.
    listed: u64,
}

impl PersonPage {
    pub fn new(id: PersonId, on_table: Position, context: &Context) -> Self {
        let who = context.store.people().contestant(id);
        let key = PlayerKey::of(&who);
        let last =
            context.store.records().iter().rfind(|record| is_against_even_match(record, key));
        let rules = last.map_or(on_table, |record| record.game.start().fresh());
        let mut all_rules = vec![rules];
        add_rules(&mut all_rules, on_table);
        let mut page = Self {
            id,
            who,
            rules,
            all_rules,
            ladder: Ladder::new(key, rules, [].into_iter()),
            recent: Vec::new(),
            passed: None,
            weakness: None,
            study: None,
            merging_with: None,
            listed: 0,
        };
        page.list(context);
        page
    }

    /// The step of their next game under the rules in view.
    pub fn step(&self, context: &Context) -> Step {
        self.ladder.step(context.store.progress(&self.who))
    }

    fn list(&mut self, context: &Context) {
        let store = &context.store;
        store.people().refresh(&mut self.who);
        self.id = self.who.person.unwrap_or(self.id);
        self.merging_with.take_if(|other| store.people().contestant(*other) == self.who);
        let key = PlayerKey::of(&self.who);
        let theirs: Vec<_> =
            store.records().iter().filter(|record| record.keys.0.contains(&key)).collect();
        for record in theirs.iter().rev().filter(|record| is_against_even_match(record, key)) {
            if self.all_rules.len() < MOST_RULES {
                add_rules(&mut self.all_rules, record.game.start().fresh());
            }
        }
        for kind in GameKind::BOTH {
            if self.all_rules.iter().all(|rules| rules.kind() != kind) {
                self.all_rules.push(kind.usual_start());
            }
        }
        self.ladder = Ladder::new(key, self.rules, store.results(self.rules.kind()));
        self.recent =
            theirs.iter().rev().take(RECENT_GAMES).map(|&record| record.clone()).collect();
        let under_rules = theirs.iter().filter(|record| record.game.start() == self.rules);
        self.passed = under_rules.filter_map(|record| passed_step(record, key)).max();
        let studied = theirs.iter().rev().take(STUDIED_GAMES);
        let games: Vec<_> = studied
            .map(|record| (record.game.clone(), record.round().steps_by(&self.who)))
            .collect();
        self.study =
            Some(context.runtime.worker.start(move |_, reply| reply.send(weakness(&games))));
        self.listed = store.revision();
    }

    fn losses(&self, context: &Context) -> Losses {
        let puzzles = context.store.progress(&self.who).puzzles.solved;
        let mut losses = Losses { puzzles, ..Losses::default() };
        for record in context.store.records() {
            let mut people = record.participants().filter_map(Contestant::member);
            if !people.clone().any(|person| person == self.id) {
                continue;
            }
            if people.all(|person| person == self.id) {
                losses.own_games += 1;
            } else {
                losses.shared_games += 1;
            }
        }
        losses
    }

    /// What they are asked, while they have typed the name of somebody else.
    pub fn merge_question(&self, context: &Context) -> Option<String> {
        let other = context.store.people().contestant(self.merging_with?).name;
        Some(t!(context.text, "person-merge-question", name = &self.who.name, other = other))
    }

    /// Their next goal, in one sentence.
    pub fn goal(&self, context: &Context) -> String {
        let text = &context.text;
        let rules = text.short_rules(&self.rules);
        if self.passed == Some(Step::LAST) {
            return t!(text, "goal-top", rules = rules);
        }
        let unpassed = self.passed.map_or(Step::FIRST, |step| Step::nearest(step.number() + 1));
        let step = self.step(context).max(unpassed);
        let name = text.character(step);
        if is_draw_a_success(&self.rules, step) {
            t!(text, "goal-hold", step = step.number(), name = name, rules = rules)
        } else {
            t!(text, "goal-beat", step = step.number(), name = name, rules = rules)
        }
    }
}

/// The computer's step, if this player beat it with no help, or held it where that is the goal.
fn passed_step(record: &Record, key: PlayerKey) -> Option<Step> {
    let place = Player::BOTH.into_iter().find(|&place| record.keys[place] == key)?;
    let step = record.players[place.other()].seat.step()?;
    let has_held = record.winner.is_none() && is_draw_a_success(&record.game.start(), step);
    let has_passed = record.winner == Some(place) || has_held;
    (has_passed && !record.helped[place]).then_some(step)
}

fn is_against_even_match(record: &Record, key: PlayerKey) -> bool {
    record.even_game().is_some_and(|(player, _)| player == key)
}

fn add_rules(all: &mut Vec<Position>, rules: Position) {
    if !all.contains(&rules) {
        all.push(rules);
    }
}

impl PageLogic for PersonPage {
    type Action = PersonAction;

    fn act(&mut self, action: PersonAction, context: &mut Context) -> Nav {
        match action {
            PersonAction::Show(rules) => {
                self.rules = rules;
                self.list(context);
            }
            PersonAction::SetStep(step) => context.store.change_progress(&self.who, |progress| {
                progress.choose_step(&self.rules, step, self.ladder.last())
            }),
            PersonAction::AskToMerge(other) => self.merging_with = other,
            PersonAction::AskToDelete => {
                return Nav::Ask(Dialog::Delete(self.id, self.losses(context)));
            }
            PersonAction::Practise => {
                return self.weakness.map_or(Nav::Stay, |(track, _)| {
                    Nav::Open(PuzzlePage::at_start_of(self.who.clone(), track, context).into())
                });
            }
            PersonAction::Review(id) => {
                let record = self.recent.iter().find(|record| record.id == id);
                return record.map_or(Nav::Stay, |record| {
                    Nav::Open(ReviewPage::new(record.round(), context).into())
                });
            }
        }
        context.voice.cue(Cue::Status);
        Nav::Stay
    }

    fn status(&self, context: &Context) -> Status {
        let detail = self.merge_question(context).unwrap_or_else(|| self.goal(context));
        Status::new(self.who.name.clone(), [detail])
    }

    fn owner(&self) -> Option<&Contestant> {
        Some(&self.who)
    }

    fn tick(&mut self, context: &mut Context) -> Option<Duration> {
        if self.listed != context.store.revision() {
            self.list(context);
        }
        self.weakness = self.study.as_ref()?.latest()?;
        None
    }
}
