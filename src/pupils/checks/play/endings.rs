//! Judges how games end: at the right move, and with the right result.
//!
//! The result is what a program prints at the end, and never before. Comparing it across games
//! shows what it depends on. Words are needed only to tell "wins" from "loses".

use super::console::Console;
use super::labels::{asking_screens, worded_lines};
use super::legal::Games;
use super::round::{Round, Status};
use crate::pupils::checks::words::{self, DRAW, LAST, Sense};
use crate::pupils::checks::{Problem, Reason, Verdict};
use crate::rules::{LastStick, Outcome, Position, Side};
use std::collections::{BTreeSet, HashSet};

/// A game that ended when it should, and the lines of its result.
struct Ended<'a> {
    round: &'a Round,
    outcome: Outcome,
    lines: Vec<String>,
}

impl Ended<'_> {
    /// Its lines without their numbers, which may count the moves.
    fn wording(&self) -> BTreeSet<String> {
        self.lines.iter().map(|line| without_numbers(line)).collect()
    }

    fn has(&self, list: &words::Words) -> bool {
        self.lines.iter().any(|line| list.is_in(line))
    }

    /// The worded lines of its end that it has not printed, to the letter, since its first move.
    fn new_lines(&self) -> Vec<String> {
        let earlier: Vec<_> =
            asking_screens(self.round).into_iter().skip(1).flat_map(worded_lines).collect();
        let mut lines = worded_lines(&self.round.run.last_screen().text);
        lines.retain(|line| !earlier.contains(line));
        lines
    }

    /// Whether it ends with more than its board in wordless lines, such as a banner or an emoji.
    fn has_a_drawing(&self) -> bool {
        let end = wordless_lines(&self.round.run.last_screen().text);
        let before: Vec<_> = asking_screens(self.round).into_iter().map(wordless_lines).collect();
        let is_taller = before.iter().rev().take(2).all(|lines| end.len() > lines.len());
        let signs = before.concat().concat();
        is_taller || end.concat().chars().any(|sign| !signs.contains(sign))
    }
}

fn wordless_lines(text: &str) -> Vec<String> {
    let worded = worded_lines(text);
    let mut lines: Vec<_> = words::plain(text).lines().map(|line| line.trim().to_owned()).collect();
    lines.retain(|line| !line.is_empty() && !worded.contains(line));
    lines
}

fn without_numbers(line: &str) -> String {
    let words = words::words(line).into_iter().filter(|word| word.parse::<u32>().is_err());
    words.collect::<Vec<_>>().join(" ")
}

pub struct Endings<'a> {
    games: &'a Games<'a>,
    /// The shortest first.
    ended: Vec<Ended<'a>>,
    /// Whether it has been seen to ask these questions only after a game.
    after_game: HashSet<u32>,
}

impl<'a> Endings<'a> {
    pub fn new(games: &'a Games<'a>) -> Self {
        let mut ordinary = HashSet::new();
        for round in games.rounds {
            let during = &round.run.screens
                [games.dialect.way_in().len().min(round.run.keys.len())..round.run.keys.len()];
            ordinary.extend(
                during
                    .iter()
                    .flat_map(|screen| worded_lines(&screen.text))
                    .map(|line| without_numbers(&line)),
            );
        }
        let over = games.rounds.iter().filter(|round| round.status == Status::Over);
        let after_game = over
            .clone()
            .filter_map(|round| round.run.question())
            .map(|question| question.site)
            .collect();
        let mut ended: Vec<_> = over
            .filter_map(|round| {
                let mut lines = worded_lines(&round.run.last_screen().text);
                lines.retain(|line| !ordinary.contains(&without_numbers(line)));
                Some(Ended { round, outcome: round.game.outcome()?, lines })
            })
            .collect();
        ended.sort_by_key(|ended| ended.round.run.keys.len());
        Self { games, ended, after_game }
    }

    fn wins(&self) -> impl Iterator<Item = (&Ended<'a>, Side)> {
        self.ended.iter().filter_map(|ended| match ended.outcome {
            Outcome::Won(winner) => Some((ended, winner)),
            Outcome::Draw => None,
        })
    }

    fn draws(&self) -> impl Iterator<Item = &Ended<'a>> {
        self.ended.iter().filter(|ended| ended.outcome == Outcome::Draw)
    }

    /// Each line that says who has won, and whom it says.
    fn declared_winners<'b>(&self, ended: &'b Ended) -> Vec<(&'b String, Side)> {
        let winner = |(side, sense): (Side, Option<Sense>)| {
            Some(if sense? == Sense::Wins { side } else { side.other() })
        };
        let of_line = |line: &'b String| {
            self.games
                .labels
                .claims(line)
                .into_iter()
                .filter_map(winner)
                .map(move |side| (line, side))
        };
        ended.lines.iter().flat_map(of_line).collect()
    }

    /// The line that gives the game to the loser, if none gives it to the winner.
    fn wrong_line<'b>(&self, ended: &'b Ended, winner: Side) -> Option<&'b String> {
        let declared = self.declared_winners(ended);
        declared
            .first()
            .filter(|_| declared.iter().all(|&(_, side)| side != winner))
            .map(|&(line, _)| line)
    }

    /// Whether some game ends with words that say who has won.
    pub fn names_winners(&self) -> bool {
        self.wins().any(|(ended, _)| !self.declared_winners(ended).is_empty())
    }

    /// Whether, in every game that says who has won, it is whoever took the last stick.
    pub fn lets_last_stick_win(&self) -> bool {
        let mut telling =
            self.wins().filter(|(ended, _)| !self.declared_winners(ended).is_empty()).peekable();
        let is_reversed = |(ended, winner): (&Ended, Side)| {
            let was_played_out = ended
                .round
                .asked_at
                .last()
                .is_some_and(|&(_, moves)| moves + 1 == ended.round.game.moves().len());
            self.wrong_line(ended, winner).is_some()
                && (was_played_out || self.games.dialect.computer.is_some())
        };
        telling.peek().is_some() && telling.all(is_reversed)
    }

    /// A game that stopped wrongly, among those that the rules end so.
    fn stopped_wrongly(
        &self,
        console: &Console,
        is_ours: impl Fn(&Round) -> bool,
    ) -> Option<Verdict> {
        let is_wrong = |round: &Round| {
            is_ours(round) && matches!(round.status, Status::Crashed(_) | Status::GoesOn)
        };
        let round = self.games.shortest(is_wrong)?;
        Some(match &round.status {
            Status::Crashed(accident) => Verdict::of_accident(accident, round.transcript(console)),
            _ => Verdict::failed(Problem::GoesOn, round.transcript(console)),
        })
    }

    pub fn win(&self, console: &Console) -> Verdict {
        let fail = |problem, round: &Round| Verdict::failed(problem, round.transcript(console));
        let ends_early = |round: &Round| match round.status {
            Status::EndedEarly => true,
            Status::OtherQuestion => round
                .run
                .question()
                .is_some_and(|question| self.after_game.contains(&question.site)),
            _ => false,
        };
        if let Some(verdict) = self.stopped_wrongly(console, |round| {
            round.is_at_a_win()
                && (round.game.outcome().is_some() || self.games.dialect.computer.is_none())
        }) {
            return verdict;
        }
        if let Some(round) =
            self.games.shortest(|round| ends_early(round) && !is_nearly_drawn(round))
        {
            return fail(Problem::EndsEarly, round);
        }
        for (ended, winner) in self.wins() {
            if self.is_called_draw(ended, winner) {
                return fail(Problem::WinCalledDraw, ended.round);
            }
            if let Some(line) = self.wrong_line(ended, winner)
                && !self.is_guessed(ended)
            {
                return fail(Problem::WrongResult { line: words::quote(line) }, ended.round);
            }
        }
        let lost_track = self
            .games
            .shortest(|round| matches!(round.status, Status::OtherQuestion | Status::LostTrack));
        match (self.wins().next(), lost_track) {
            (None, _) => Verdict::unclear(Reason::NotReached, self.games.longest(console)),
            (_, Some(round)) if self.games.dialect.computer.is_none() => {
                Verdict::unclear(Reason::LostTrack, round.transcript(console))
            }
            _ => self.says_who_won(console),
        }
    }

    /// In sticks, a computer's last take that was never shown may have left one stick, or none.
    fn is_guessed(&self, ended: &Ended) -> bool {
        let game = &ended.round.game;
        let had_a_choice = matches!(game.position_at(game.steps().saturating_sub(1)), Position::Sticks(heap) if heap.left() > 1);
        ended.round.is_reply_assumed && had_a_choice
    }

    fn is_called_draw(&self, ended: &Ended, winner: Side) -> bool {
        let wording = ended.wording();
        let has_other_wording = self.wins().any(|(other, _)| other.wording() != wording);
        let is_like_draw =
            self.draws().any(|draw| draw.lines == ended.lines) && !wording.is_empty();
        let others_say_draw = self.wins().all(|(other, _)| other.has(&DRAW));
        let usual =
            self.wins().find(|&(_, other)| other == winner).map(|(usual, _)| usual.wording());
        let looks_won = ended
            .lines
            .iter()
            .any(|line| words::sense(line).is_some() || !self.games.labels.claims(line).is_empty());
        let says_draw = ended.has(&DRAW) && !others_say_draw;
        says_draw || (is_like_draw && has_other_wording && (usual != Some(wording) || !looks_won))
    }

    /// With no wrong word found, the result must still depend on who has won.
    fn says_who_won(&self, console: &Console) -> Verdict {
        let by = |side| {
            self.wins()
                .find(|&(ended, winner)| winner == side && !self.is_guessed(ended))
                .map(|(ended, _)| ended)
        };
        if let Some((silent, _)) = self.wins().find(|(ended, _)| ended.lines.is_empty()) {
            // In sticks, a line whose numbers alone are new gives the heap, and no score.
            let is_grid = matches!(silent.round.game.start(), Position::Grid(_));
            if silent.has_a_drawing() || (is_grid && !silent.new_lines().is_empty()) {
                return Verdict::unclear(Reason::NotSaid, silent.round.transcript(console));
            }
            return Verdict::failed(Problem::NoResult, silent.round.transcript(console));
        }
        if self.names_winners() {
            return Verdict::PASSED;
        }
        let (Some(first), Some(second)) = (by(Side::First), by(Side::Second)) else {
            return Verdict::PASSED;
        };
        let named = |ended: &Ended| -> HashSet<Side> {
            ended
                .lines
                .iter()
                .flat_map(|line| self.games.labels.claims(line))
                .map(|(side, _)| side)
                .collect()
        };
        let is_sticks = matches!(first.round.game.start(), Position::Sticks(_));
        let doubt = |ended: &Ended| {
            Verdict::unclear(
                Reason::Wording { printed: words::quote(&ended.lines.join("\n")) },
                ended.round.transcript(console),
            )
        };
        if first.lines == second.lines {
            let sense = first.lines.iter().find_map(|line| words::sense(line));
            return match named(first).into_iter().collect::<Vec<_>>()[..] {
                [side] if self.games.dialect.computer.is_none() && first.lines.len() == 1 => {
                    let wrong = if (side == Side::First) != is_sticks { second } else { first };
                    Verdict::failed(
                        Problem::WrongResult { line: words::quote(&wrong.lines[0]) },
                        wrong.round.transcript(console),
                    )
                }
                _ if self.draws().any(|draw| draw.lines == first.lines) && sense.is_none() => {
                    Verdict::failed(Problem::NoResult, first.round.transcript(console))
                }
                // It speaks to whoever has just played.
                _ if self.games.dialect.computer.is_none()
                    && sense == Some(if is_sticks { Sense::Loses } else { Sense::Wins }) =>
                {
                    Verdict::PASSED
                }
                _ => doubt(first),
            };
        }
        // Without words that we know, naming whoever made the last move is what the assignments ask.
        for ended in [first, second] {
            let last_mover = ended.round.game.position().turn().other();
            if named(ended) == HashSet::from([last_mover.other()])
                && self.games.dialect.computer.is_none()
            {
                return doubt(ended);
            }
        }
        Verdict::PASSED
    }

    pub fn draw(&self, console: &Console) -> Verdict {
        if let Some(verdict) =
            self.stopped_wrongly(console, |round| round.game.outcome() == Some(Outcome::Draw))
        {
            return verdict;
        }
        let Some(first) = self.draws().next() else {
            return Verdict::unclear(Reason::NotReached, self.games.longest(console));
        };
        for draw in self.draws() {
            let wording = draw.wording();
            // A score differs from a win's by its numbers alone.
            let like_a_win = self.wins().find(|(won, _)| won.lines == draw.lines);
            let is_miscalled =
                like_a_win.is_some_and(|(won, winner)| !self.is_called_draw(won, winner));
            let declared = self.declared_winners(draw);
            let is_declared = |side| declared.iter().any(|&(_, other)| other == side);
            let names_a_winner = is_declared(Side::First) != is_declared(Side::Second);
            let tells_wins_apart = self.wins().any(|(won, _)| {
                won.lines.iter().any(|line| words::sense(line).is_some()) || won.lines != draw.lines
            });
            if !draw.has(&DRAW)
                && !wording.is_empty()
                && ((is_miscalled && tells_wins_apart) || names_a_winner)
            {
                return Verdict::failed(Problem::DrawCalledWin, draw.round.transcript(console));
            }
        }
        let is_unannounced =
            |draw: &&Ended| self.is_silent(draw) && !DRAW.is_in(&draw.round.run.last_screen().text);
        if let Some(silent) = self.draws().find(is_unannounced)
            && self.wins().any(|(won, _)| !self.is_silent(won))
        {
            return Verdict::failed(Problem::DrawNotSaid, silent.round.transcript(console));
        }
        let has_own_line = |draw: &Ended| {
            let in_every_win = |line: &String| {
                self.wins().next().is_some()
                    && self.wins().all(|(won, _)| won.wording().contains(line))
            };
            draw.wording().iter().any(|line| !in_every_win(line))
        };
        if !self.draws().all(has_own_line) {
            return Verdict::unclear(Reason::NotSaid, first.round.transcript(console));
        }
        Verdict::PASSED
    }

    /// Whether it ends with no new line but the question that follows every game.
    fn is_silent(&self, ended: &Ended) -> bool {
        let is_asked_after_each = |line: &String| {
            let prompt = |other: &Ended| other.round.run.question().and(other.new_lines().pop());
            self.ended.iter().all(|other| prompt(other).as_ref() == Some(line))
        };
        !ended.has_a_drawing() && ended.new_lines().iter().all(is_asked_after_each)
    }
}

/// Whether the game stopped one cell short of a draw.
fn is_nearly_drawn(round: &Round) -> bool {
    let position = round.game.position();
    position.moves().len() == 1
        && position.successors().all(|last| last.outcome() == Some(Outcome::Draw))
}

/// What a program says of the last stick before the game starts.
pub fn stated_rule(opening: &str) -> Option<LastStick> {
    let text = words::plain(opening);
    let sentence = text.split(['.', '!', '\n']).find(|sentence| LAST.is_in(sentence))?;
    match words::sense(sentence) {
        Some(Sense::Wins) => Some(LastStick::Wins),
        Some(Sense::Loses) => Some(LastStick::Loses),
        None => None,
    }
}
