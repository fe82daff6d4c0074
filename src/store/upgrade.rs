//! What earlier releases stored, turned into what this one does.

use super::Record;
use crate::engine::{Step, known};
use crate::notation::format;
use crate::rules::{Outcome, Position};
use crate::strategy::even::EvenGame;
use crate::table::{ByPlayer, Contestant, DrawOffer, Lineup, NameKey, PersonId, Player, Seat};
use serde::Deserialize;
use serde_json::{Map, Value, json};
use std::collections::HashMap;
use std::sync::Arc;

type Fields = Map<String, Value>;

/// Before version 4, a person was a name.
pub fn identify(who: &mut Contestant) {
    if who.seat != Seat::Person {
        return;
    }
    let key = NameKey::of(&who.name);
    if key.is_empty() {
        who.name.clear();
    } else {
        who.person = Some(PersonId::first_for(&key));
    }
}

/// Turns the lines of an earlier `state.jsonl`, in their order, into those of this version. It goes
/// by their shape, so it leaves a line of this version as it is.
#[derive(Default)]
pub struct OldState {
    /// Before version 4, the settings said who was seated.
    seated: Lineup,
}

impl OldState {
    /// The lines that stand for this one. `None` if it is damaged.
    pub fn upgrade(&mut self, line: &[u8]) -> Option<Vec<Value>> {
        let (kind, fields) = format::parse::<HashMap<String, Fields>>(line)?.into_iter().next()?;
        match kind.as_str() {
            "settings" => Some(self.settings(fields)),
            "person" if fields.contains_key("progress") => Some(vec![json!({ "person": fields })]),
            "person" => {
                let mut who = Contestant::new(fields.get("name")?.as_str()?, Seat::Person);
                identify(&mut who);
                Some(vec![person(&who, fields.into())])
            }
            "round" => Some(vec![json!({ "round": self.round(fields)? })]),
            _ => None,
        }
    }

    fn settings(&mut self, mut fields: Fields) -> Vec<Value> {
        if let Some(who_starts) = fields.remove("opening") {
            fields.insert("who_starts".to_owned(), who_starts);
        }
        // What makes no sense stays, and is then found to be damage.
        if let Some(seated) = fields.get("players").and_then(lineup) {
            self.seated = seated;
            fields.remove("players");
        }
        let restarts = fields.get_mut("score_restarts").and_then(Value::as_array_mut);
        for restart in restarts.into_iter().flatten() {
            for who in
                restart.get_mut("players").and_then(Value::as_array_mut).into_iter().flatten()
            {
                identify_saved(who);
            }
        }
        // Before version 3, these two were settings. The puzzles go to the first who was seated.
        let puzzles =
            fields.remove("puzzles").filter(|old| *old != json!({"progress": 0, "solved": 0}));
        let shows_values = fields.remove("show_values").filter(|old| *old != json!(false));
        let mut progress = Vec::new();
        for who in self.seated.seated.0.iter().filter(|who| who.seat == Seat::Person) {
            progress.push((who.clone(), Fields::new()));
        }
        if progress.is_empty() {
            progress.push(Default::default());
        }
        progress[0].1.extend(puzzles.map(|puzzles| ("puzzles".to_owned(), puzzles)));
        let mut lines = vec![json!({ "settings": fields })];
        for (who, mut own) in progress {
            own.extend(shows_values.clone().map(|shown| ("shows_values".to_owned(), shown)));
            if !own.is_empty() {
                lines.push(person(&who, own.into()));
            }
        }
        lines
    }

    fn round(&self, mut fields: Fields) -> Option<Fields> {
        let Some(helped) = fields.get("helped")?.as_bool() else { return Some(fields) };
        fields["helped"] = json!([helped, helped]);
        // Version 1 leaves the players out when they are those of the settings.
        let mut players = match fields.get("players") {
            None | Some(Value::Null) => self.seated.clone(),
            Some(players) => lineup(players)?,
        };
        let is_visiting = fields.remove("visiting") == Some(json!(true));
        if is_visiting {
            // A file's players were nobody of ours.
            let present = self.seated.present();
            for who in players.everyone_mut() {
                who.person.take_if(|id| !present.contains(id));
            }
            fields.insert("hosts".to_owned(), json!(self.seated));
        }
        fields.insert("players".to_owned(), json!(players));
        let stints = fields.get_mut("stints").and_then(Value::as_array_mut);
        for stint in stints.into_iter().flatten().filter(|_| !is_visiting) {
            identify_saved(stint.get_mut("who")?);
        }
        // Before version 3, an offer was its step, and 0 one that was withdrawn.
        match fields.get("draw_offer").map(|offer| (offer.is_null(), offer.as_u64())) {
            Some((true, _)) => drop(fields.remove("draw_offer")),
            Some((_, Some(0))) => fields["draw_offer"] = json!(DrawOffer::Withdrawn),
            Some((_, Some(step))) => fields["draw_offer"] = json!(DrawOffer::At(step as usize)),
            _ => {}
        }
        Some(fields)
    }

    /// Who was seated, if the settings said so. A table with no game under way took them only when
    /// it came into view.
    pub fn seated(&self) -> Option<&Lineup> {
        Some(&self.seated).filter(|seated| **seated != Lineup::default())
    }
}

fn person(who: &Contestant, progress: Value) -> Value {
    let fate = who.person.map(|_| json!({ "named": who.name }));
    json!({ "person": { "id": who.person, "fate": fate, "progress": progress } })
}

fn identify_saved(saved: &mut Value) {
    if let Ok(mut who @ Contestant { person: None, .. }) = Contestant::deserialize(&*saved) {
        identify(&mut who);
        *saved = json!(who);
    }
}

fn lineup(saved: &Value) -> Option<Lineup> {
    let seated = ByPlayer::<Contestant>::deserialize(saved.get("seated").unwrap_or(saved)).ok()?;
    let spare_name = |place: Player| match saved.get("spare_names") {
        Some(names) => names[place as usize].as_str().unwrap_or_default(),
        // In version 1, a place had one name, for a person and a computer alike.
        None if seated[place].seat != Seat::Person => &seated[place].name,
        None => "",
    };
    let standing_by = ByPlayer::from_fn(|place| {
        let seat = if seated[place].seat == Seat::Person { Seat::Even(None) } else { Seat::Person };
        Contestant::new(spare_name(place), seat)
    });
    let mut lineup = Lineup { seated, standing_by };
    lineup.everyone_mut().for_each(identify);
    Some(lineup)
}

/// Gives each game from before version 4 the step that it led to then. They go from the oldest.
/// These are the rules of those releases, so they must not follow `table/even.rs`.
pub fn add_steps(records: &mut [Arc<Record>]) {
    let mut ladders = HashMap::<_, OldLadder>::new();
    for record in records.iter_mut().filter(|record| record.lacks_step) {
        if let Some((key, game)) = record.even_game() {
            let rules = record.game.start();
            let ladder = ladders.entry((key, rules)).or_default();
            let led_to = ladder.climb(&rules, game, record.number.is_none());
            let record = Arc::make_mut(record);
            record.aftermath.led_to = led_to;
            record.lacks_step = false;
        }
    }
}

#[derive(Default)]
struct OldLadder {
    counted: usize,
    has_lost: bool,
}

impl OldLadder {
    /// Before version 3, no helped game counted, and a first loss fell as far as a win rose.
    fn climb(&mut self, rules: &Position, game: EvenGame, is_before_3: bool) -> Option<Step> {
        if game.is_helped && (is_before_3 || !game.is_lost()) {
            return None;
        }
        let step = game.step.number();
        let jump = [3, 2, 2].get(self.counted).copied().unwrap_or(1);
        let is_drawn_board = matches!(rules, Position::Grid(grid) if known::outcome(grid.variant()) == Some(Outcome::Draw));
        let next = match game.outcome {
            Outcome::Won(side) if side == game.side => step + jump,
            Outcome::Won(_) if !self.has_lost && !is_before_3 => step - 1,
            Outcome::Won(_) => step.saturating_sub(jump),
            Outcome::Draw if is_drawn_board && step >= 8 => step + jump,
            Outcome::Draw => step,
        };
        self.counted += 1;
        self.has_lost |= game.is_lost();
        Some(Step::nearest(next))
    }
}
