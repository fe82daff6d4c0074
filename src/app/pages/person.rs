//! One person: their step over time, their puzzles, their last games and their next goal.

use super::ReviewPage;
use crate::app::people::known_people;
use crate::app::standing::{Ladder, even_game};
use crate::app::voice::Cue;
use crate::app::{Context, Nav, Play, Screen, Status};
use crate::engine::Step;
use crate::rules::{GameKind, Position};
use crate::store::{People, PlayerKey, Record};
use crate::table::{GameId, PersonKey};
use crate::text::t;
use std::sync::Arc;
use std::time::Duration;

const RECENT_GAMES: usize = 5;
/// The sets of rules that are offered.
const MOST_RULES: usize = 6;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PersonAction {
    Show(Position),
    SetStep(Step),
    /// Ask whether to become one with the person who has this name, or stop asking.
    AskToMerge(Option<String>),
    Review(GameId),
}

pub struct PersonPage {
    pub name: String,
    /// The rules whose steps are shown, and those that can be: the ones that they played last.
    pub rules: Position,
    pub all_rules: Vec<Position>,
    pub ladder: Ladder,
    pub recent: Vec<Arc<Record>>,
    pub game_count: usize,
    /// The name that they are asked to confirm, since somebody else has it.
    pub merging_with: Option<String>,
    others: Vec<String>,
    /// What the lists were made from.
    listed: Option<(u64, People)>,
}

impl PersonPage {
    pub fn new(name: &str, play: &Play, context: &Context) -> Self {
        let on_table = play.round().game().start().fresh();
        let key = PlayerKey::of_person(name);
        let last = context.store.records().iter().rfind(|record| even_game(record, key).is_some());
        let rules = last.map_or(on_table, |record| record.game.start().fresh());
        let mut all_rules = vec![rules];
        add_rules(&mut all_rules, on_table);
        let mut page = Self {
            name: name.to_owned(),
            rules,
            all_rules,
            ladder: Ladder::new(name, key, &rules, [].into_iter(), &context.people),
            recent: Vec::new(),
            game_count: 0,
            merging_with: None,
            others: known_people(play, context),
            listed: None,
        };
        page.list(context);
        page
    }

    /// The other person who has this name, as they spell it.
    pub fn namesake(&self, name: &str) -> Option<&String> {
        let key = PersonKey::of(name);
        self.others
            .iter()
            .find(|other| PersonKey::of(other) == key && key != PersonKey::of(&self.name))
    }

    pub(in crate::app) fn follow_rename(&mut self, name: &str) {
        self.others.retain(|other| PersonKey::of(other) != PersonKey::of(&self.name));
        name.trim().clone_into(&mut self.name);
        self.merging_with = None;
        self.listed = None;
    }

    fn list(&mut self, context: &Context) {
        let key = PlayerKey::of_person(&self.name);
        let theirs: Vec<_> =
            context.store.records().iter().filter(|record| record.keys.0.contains(&key)).collect();
        for record in theirs.iter().rev().filter(|record| even_game(record, key).is_some()) {
            if self.all_rules.len() < MOST_RULES {
                add_rules(&mut self.all_rules, record.game.start().fresh());
            }
        }
        for kind in GameKind::BOTH {
            if self.all_rules.iter().all(|rules| rules.kind() != kind) {
                self.all_rules.push(kind.usual_start());
            }
        }
        self.ladder = Ladder::new(
            &self.name,
            key,
            &self.rules,
            context.store.results(self.rules.kind()),
            &context.people,
        );
        self.recent =
            theirs.iter().rev().take(RECENT_GAMES).map(|&record| record.clone()).collect();
        self.game_count = theirs.len();
        self.listed = Some((context.store.revision(), context.people.clone()));
    }

    /// Their next goal, in one sentence.
    pub fn goal(&self, context: &Context) -> String {
        let text = &context.text;
        let rules = text.short_rules(&self.rules);
        let step = self.ladder.step;
        let is_hard_to_beat = crate::table::even::is_draw_a_success(&self.rules, step);
        match step {
            Step::LAST => t!(text, "goal-top", rules = rules),
            _ if is_hard_to_beat => t!(text, "goal-hold", step = step.number(), rules = rules),
            _ => t!(text, "goal-beat", step = step.number(), rules = rules),
        }
    }
}

fn add_rules(all: &mut Vec<Position>, rules: Position) {
    if !all.contains(&rules) {
        all.push(rules);
    }
}

impl Screen for PersonPage {
    type Action = PersonAction;

    fn act(&mut self, action: PersonAction, context: &mut Context) -> Nav {
        match action {
            PersonAction::Show(rules) => {
                self.rules = rules;
                self.list(context);
            }
            PersonAction::SetStep(step) => {
                context.people.get_mut(&self.name).choose_step(&self.rules, step, self.ladder.last)
            }
            PersonAction::AskToMerge(name) => self.merging_with = name,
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
        let detail = match &self.merging_with {
            Some(other) => {
                t!(context.text, "person-merge-question", name = &self.name, other = other)
            }
            None => self.goal(context),
        };
        Status::new(self.name.clone(), [detail])
    }

    fn tick(&mut self, context: &mut Context) -> Option<Duration> {
        if self.listed != Some((context.store.revision(), context.people.clone())) {
            self.list(context);
        }
        None
    }
}
