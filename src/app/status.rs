//! What the lines above the board say.

use super::Context;
use super::voice::Notice;
use crate::pupils::python::Mishap;
use crate::rules::{Position, Side};
use crate::table::{Phase, Player, Seat, Table};
use crate::text::{Text, t};

/// The lines above the board.
#[derive(Clone, Debug, Default)]
pub struct Status {
    pub title: String,
    /// Whose colour and mark go with the title.
    pub about: Option<(Player, Side)>,
    /// What the coin decided, while that is news. It comes before the details.
    pub toss: Option<String>,
    pub details: Vec<String>,
    /// What follows from the details. With no column beside the board, the page finds it a place.
    pub advice: Vec<String>,
    /// What is said after the title once a move has been announced.
    pub gist: Option<String>,
    /// A refusal or other news. It stands in place of the details.
    pub notice: Option<Notice>,
    /// Whether the details only say what has just happened, and hold no advice.
    pub is_routine: bool,
    /// Whether the game is over.
    pub finished: bool,
}

impl Status {
    pub(super) fn new(title: String, details: impl IntoIterator<Item = String>) -> Self {
        let details: Vec<_> = details.into_iter().collect();
        Self { title, gist: details.first().cloned(), details, ..Self::default() }
    }

    pub(super) fn over(title: String, detail: String) -> Self {
        Self { finished: true, ..Self::new(title, [detail]) }
    }

    pub(super) fn about(self, player: Player, side: Side) -> Self {
        Self { about: Some((player, side)), ..self }
    }

    pub(super) fn lines(self) -> impl Iterator<Item = String> {
        [self.title].into_iter().chain(self.toss).chain(self.details).chain(self.advice)
    }

    /// Where the game on a table stands.
    pub(super) fn of_table(table: &Table, context: &Context) -> Self {
        let text = &context.text;
        let round = table.round();
        let names = &text.names(&round.contestants());
        let first = match round.phase() {
            Phase::Calling => {
                let prompt = t!(text, "call-prompt", name = &names[round.caller()]);
                return Self {
                    is_routine: true,
                    ..Self::new(t!(text, "heads-or-tails"), [prompt])
                };
            }
            Phase::Tossing { toss, .. } => {
                return Self {
                    gist: None,
                    is_routine: true,
                    ..Self::new(t!(text, "tossing"), [text.called(toss, names)])
                };
            }
            Phase::Playing { first, .. } => first,
        };
        let status = match round.to_move() {
            Some(player) => {
                let hitch = hitch(table, player, context);
                // Nobody is there to undo the move, so the banner offers another game.
                if let (Some(why), Some(_), true) = (&hitch, table.fault(), round.has_no_person()) {
                    return Self::over(
                        t!(text, "program-stuck", name = &names[player]),
                        why.clone(),
                    );
                }
                let prompt = prompt(table, text);
                let hint = hitch.clone().or_else(|| context.analysis.hint_text(round, text));
                let toss = round.fresh_toss().filter(|_| hint.is_none());
                let is_routine = hint.is_none();
                let details = match hint {
                    Some(hint) => [Some(hint), None],
                    None => [text.last_move(round), prompt.clone()],
                };
                Self {
                    toss: toss.map(|toss| text.landed(toss, names)),
                    is_routine,
                    gist: hitch.or(table.person_to_move().and(prompt)),
                    ..Self::new(text.to_play(names, player), details.into_iter().flatten())
                }
            }
            None => {
                let (result, how) = text.ending(round.game(), first, names);
                Self::over(result, how)
            }
        };
        Self {
            about: round.to_move().or(round.winner()).map(|player| (player, player.side(first))),
            ..status
        }
    }
}

/// Why the pupil's program that has to move doesn't, if it doesn't.
fn hitch(table: &Table, player: Player, context: &Context) -> Option<String> {
    let round = table.round();
    let text = &context.text;
    let who = Some(&round.players()[player]).filter(|who| who.seat == Seat::Program)?;
    match (table.fault(), context.runtime.roster.guest(round, player)) {
        (Some(fault), _) if let Some(mishap) = Mishap::of(fault) => {
            Some(text.mishap(mishap, false, None))
        }
        (Some(fault), _) => Some(text.fault(&who.name, fault)),
        (None, None) => Some(t!(text, "program-waits")),
        (None, Some(_)) => None,
    }
}

/// What the player to move may do, or is doing.
fn prompt(table: &Table, text: &Text) -> Option<String> {
    match (table.person_to_move(), table.round().game().position()) {
        (None, _) if table.round().is_paused() => Some(t!(text, "paused")),
        (None, _) => Some(t!(text, "thinking")),
        _ if let Some(player) = table.draw_offered_by() => Some(t!(
            text,
            "draw-offered",
            name = &text.names(&table.round().players().seated)[player]
        )),
        // The buttons offer the takes. Only a reach that has shrunk is news.
        (Some(_), Position::Sticks(sticks)) => {
            (sticks.reach() < sticks.rules().max_take()).then(|| text.reach(sticks.reach()))
        }
        (Some(_), Position::Grid(_)) => table.is_dead().then(|| t!(text, "dead-grid")),
    }
}
