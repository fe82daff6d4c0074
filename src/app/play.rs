//! The playing page: a table for each game, whose results are kept.

use super::results::Unrated;
use super::standing::Standing;
use super::voice::Cue;
use super::{BoardPage, Coaching, Context, Nav, PageLogic, RuleChange, Status};
use crate::engine::Step;
use crate::rules::{Game, GameKind, Position, Variant};
use crate::store::{Record, Score, Settings, Snapshot};
use crate::table::{
    ByPlayer, Command, Contestant, GameId, Lineup, PersonId, Phase, Player, Round, Seat, Table,
};
use crate::text::{spoken, t};
use std::time::Duration;

/// After this many draws in a row on 3×3, a larger grid is suggested, once.
const TIRESOME_DRAWS: usize = 3;

/// What can be done in the playing page's side panel.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PlayAction {
    Choose(GameKind),
    Rules(RuleChange),
    Name(Player, String),
    /// The two answers to [`super::Dialog::NewName`].
    SomebodyElse(Player, String),
    CorrectName(Player, String),
    Seat(Player, Seat),
    /// Begin a game against the step that a first win has led to.
    TakeChallenge,
    RestartScore,
    /// Show who sits where and the rules, or fold them away.
    Unfold(bool),
    /// Seat those whose game is waiting.
    Resume,
}

/// The page under all others.
pub struct Play {
    /// In the order of [`GameKind::BOTH`].
    pub(super) tables: [Table; 2],
    pub(super) current: GameKind,
    standing: Standing,
    pub(super) unrated: Vec<Unrated>,
    /// The drawn game after which a larger grid is suggested.
    suggestion: Option<GameId>,
    /// Whether the side panel shows who sits where, and the rules.
    is_unfolded: bool,
}

impl Play {
    /// The tables as they were saved.
    pub(super) fn resume(snapshot: &Snapshot, context: &Context) -> Self {
        let tables = GameKind::BOTH.map(|kind| Table::resume(snapshot.history(kind)));
        let current = context.settings.game;
        let is_unfolded = tables[current as usize].round().is_being_set_up();
        Self {
            tables,
            current,
            standing: Standing::default(),
            unrated: Vec::new(),
            suggestion: None,
            is_unfolded,
        }
    }

    fn settings(&self, context: &Context) -> Settings {
        Settings { game: self.current, ..context.settings.clone() }
    }

    pub(super) fn snapshot(&self, context: &Context) -> Snapshot {
        Snapshot::new(self.settings(context), self.tables.each_ref().map(Table::history))
    }

    /// Saves the games and the settings, if a table has told of a change or the settings have one.
    pub(super) fn save(&mut self, context: &mut Context) {
        let changes = self.tables.each_mut().map(|table| table.history_mut().take_change());
        if changes.contains(&true) || self.settings(context) != *context.store.sent_settings() {
            context.store.save(self.snapshot(context));
        }
    }

    /// The game that is chosen.
    pub fn current(&self) -> GameKind {
        self.current
    }

    /// The game on either table.
    pub fn round_of(&self, kind: GameKind) -> &Round {
        self.tables[kind as usize].round()
    }

    /// The game on the chosen table.
    pub fn round(&self) -> &Round {
        self.round_of(self.current)
    }

    pub(super) fn table_of(&mut self, kind: GameKind) -> &mut Table {
        &mut self.tables[kind as usize]
    }

    /// The larger grid that is suggested now, if one is.
    pub fn suggested_grid(&self) -> Option<Position> {
        let is_due =
            self.suggestion == Some(self.round().id()) && self.round().game().outcome().is_some();
        if is_due { Variant::new(6, 4).ok().map(Position::from) } else { None }
    }

    /// The score of the pair that is seated, under these rules.
    pub fn score(&self) -> Score {
        self.standing.score
    }

    /// The step that Even match has in this place: that of the game, or once it is over, of the next.
    pub fn step(&self, player: Player) -> Option<Step> {
        let Seat::Even(step) = self.round().players()[player].seat else { return None };
        if self.round().game().outcome().is_some() {
            self.standing.next_steps[player].or(step)
        } else {
            step
        }
    }

    /// The place of Even match, the step that it has just played, and the one that the game led to,
    /// if that differs.
    pub fn step_change(&self) -> Option<(Player, Step, Step)> {
        let round = self.round();
        let next = round.facts().aftermath.led_to.filter(|_| round.game().outcome().is_some())?;
        let players = round.contestants();
        Player::BOTH.into_iter().find_map(|player| match players[player].seat {
            Seat::Even(Some(played)) if played != next => Some((player, played, next)),
            _ => None,
        })
    }

    /// The place of the computer that has just been beaten for the first time, and its step.
    pub fn first_win(&self) -> Option<(Player, Step)> {
        let round = self.round();
        let loser = round.winner().filter(|_| round.facts().aftermath.is_first_win)?.other();
        Some((loser, round.contestants()[loser].seat.step()?))
    }

    /// After a first win over a step that a person chose, the next one. Even match has its own next.
    pub fn next_challenge(&self) -> Option<(Player, Step)> {
        let (place, step) = self.first_win()?;
        (self.round().players()[place].seat == Seat::Computer(step))
            .then_some((place, step.next()?))
    }

    /// Whether the side panel shows who sits where, and the rules. It does until play begins, and
    /// whenever that is asked for.
    pub fn is_unfolded(&self) -> bool {
        self.is_unfolded
    }

    pub(super) fn unfold_for_new_game(&mut self) {
        self.is_unfolded |= self.round().is_being_set_up();
    }

    /// The last game that was put aside here for other people than those who are seated.
    pub fn waiting_game(&self) -> Option<&Round> {
        let seated = self.round().players();
        let is_waiting = |round: &&Round| {
            let is_ours = !round.is_visiting() && !round.players().people().is_empty();
            round.in_progress() && is_ours && !round.players().has_same_people(seated)
        };
        self.tables[self.current as usize].history().rounds().iter().rfind(is_waiting)
    }

    /// Whether this person has an unfinished game at either table.
    pub fn has_game_waiting(&self, person: PersonId) -> bool {
        let mut rounds = self.tables.iter().flat_map(|table| table.history().rounds());
        rounds.any(|round| round.in_progress() && round.owners().contains(&person))
    }

    /// Settles again who starts, at each table whose game has not begun.
    pub(super) fn reopen(&mut self) {
        for table in &mut self.tables {
            table.reopen();
        }
        self.unfold_for_new_game();
    }

    /// Gives Even match its step, until the first move. It keeps that step through the game.
    fn set_steps(&mut self, context: &Context) {
        self.standing.follow(&self.tables[self.current as usize], context);
        let mut players = self.round().players().clone();
        let has_begun = self.round().game().steps() > 0;
        for player in Player::BOTH {
            let seat = &mut players.seated[player].seat;
            let is_open =
                *seat == Seat::Even(None) || (!has_begun && seat.kind() == Seat::Even(None));
            // While the library is being read, a step that was saved may be another person's.
            if is_open {
                *seat = Seat::Even(self.standing.next_steps[player]);
            }
        }
        if players != *self.round().players() {
            self.table_of(self.current).seat(players);
        }
    }

    /// Takes in a game that another window has finished, so that it is not finished a second time.
    pub(super) fn hear_of_ending(&mut self, finished: &Round, context: &mut Context) {
        let was_in_progress = self.round().in_progress();
        let table = self.table_of(finished.game().start().kind());
        table.history_mut().hear_of_ending(finished);
        if !table.round().in_progress() {
            table.rest();
        }
        if was_in_progress && !self.round().in_progress() {
            context.voice.inform(t!(context.text, "finished-elsewhere"));
        }
    }

    /// Notes who has played, and the result if there is one. It follows each move at once, since
    /// news from another window may take the game off the table.
    fn keep_what_was_played(&mut self, context: &mut Context) {
        if !self.round().is_blank() {
            for who in self.round().participants() {
                context.store.welcome(who);
            }
        }
        let result = self.table_of(self.current).take_result();
        let record = result.and_then(|round| Record::of(round, jiff::Timestamp::now()));
        let has_ended = record.is_some();
        if let Some(record) = record {
            self.keep_result(record, context);
        }
        self.set_steps(context);
        if has_ended {
            self.suggest_larger_grid(context);
        }
    }

    fn suggest_larger_grid(&mut self, context: &mut Context) {
        let round = self.round();
        let who = round.players().first_person();
        let is_tiresome = round.game().start() == Variant::CLASSIC.into()
            && self.standing.draws_in_a_row >= TIRESOME_DRAWS;
        if is_tiresome
            && !round.has_no_person()
            && !context.store.progress(&who).knows_of_larger_grids
        {
            context.store.change_progress(&who, |progress| progress.knows_of_larger_grids = true);
            self.suggestion = Some(round.id());
        }
    }

    /// Puts a game on its table, and turns to that table.
    pub(super) fn begin(
        &mut self,
        game: Game,
        first: Option<Player>,
        visitors: Option<ByPlayer<Contestant>>,
        context: &mut Context,
    ) {
        let last = self.round_of(game.start().kind()).players();
        // A pupil's program stays for the next game, but is nobody's usual opponent.
        let staying = (last.has_program() && game.steps() == 0).then(|| last.renewed());
        self.begin_with(game, first, visitors.map(Lineup::from).or(staying), context);
    }

    /// The same, for just these visitors, or with none, for those whose table it is.
    pub(super) fn begin_with(
        &mut self,
        game: Game,
        first: Option<Player>,
        visitors: Option<Lineup>,
        context: &mut Context,
    ) {
        self.turn_to(game.start().kind());
        let usual = self.round().usual_players();
        let round = match visitors {
            Some(visitors) => Round::new(game, first, visitors).hosted_by(Some(usual)),
            None => Round::new(game, first, usual),
        };
        self.is_unfolded = round.is_being_set_up();
        self.table_of(self.current).begin(round, &context.runtime);
    }

    /// Seats pupils' programs, against whoever is at the table if a person is wanted.
    /// A game that has waited for them since the last launch goes on.
    pub(super) fn host(
        &mut self,
        start: Position,
        mut players: ByPlayer<Contestant>,
        context: &mut Context,
    ) {
        for who in players.0.iter_mut().filter(|who| who.seat == Seat::Person) {
            *who = self.round().usual_players().first_person();
        }
        let round = self.round_of(start.kind());
        let is_theirs = |player| match players[player].seat {
            Seat::Person => round.is_person(player),
            _ => round.players()[player] == players[player],
        };
        if round.in_progress()
            && round.game().start() == start
            && Player::BOTH.into_iter().all(is_theirs)
        {
            self.turn_to(start.kind());
        } else {
            self.begin(Game::new(start), None, Some(players), context);
        }
    }

    fn turn_to(&mut self, kind: GameKind) {
        if kind != self.current {
            self.table_of(self.current).rest();
            self.current = kind;
            self.is_unfolded = self.round().is_being_set_up();
        }
    }
}

impl PageLogic for Play {
    type Action = PlayAction;

    fn act(&mut self, action: PlayAction, context: &mut Context) -> Nav {
        match action {
            PlayAction::Choose(kind) => {
                self.turn_to(kind);
                context.voice.cue(Cue::Board);
            }
            PlayAction::Rules(change) => {
                let start = self.round().game().start().fresh();
                if let Some(changed) =
                    change.apply(start, &mut context.settings).filter(|&new| new != start)
                {
                    self.begin(Game::new(changed), None, None, context);
                }
            }
            PlayAction::Name(player, name) => return self.give_name(player, &name, context),
            PlayAction::SomebodyElse(player, name) => {
                self.seat_person(player, context.store.people().called(&name), context)
            }
            PlayAction::CorrectName(player, name) => self.correct_name(player, &name, context),
            PlayAction::Seat(player, seat) => self.give_seat(player, seat, context),
            PlayAction::TakeChallenge => {
                if let Some((place, step)) = self.next_challenge() {
                    self.command(Command::Rematch, context);
                    self.give_seat(place, Seat::Computer(step), context);
                }
            }
            PlayAction::RestartScore => {
                self.standing.restart_score(context);
                context.voice.inform(t!(context.text, "score-restarted"));
            }
            PlayAction::Unfold(is_unfolded) => self.is_unfolded = is_unfolded,
            PlayAction::Resume => {
                if let Some(players) = self.waiting_game().map(|round| round.players().clone()) {
                    self.sit_down(players, context);
                    self.is_unfolded = false;
                }
            }
        }
        Nav::Stay
    }

    fn status(&self, context: &Context) -> Status {
        let text = &context.text;
        let mut status = Status::of_table(&self.tables[self.current as usize], context);
        let round = self.round();
        let has_won_with_help = round.winner().is_some_and(|winner| {
            let has_beaten_even_match =
                round.contestants()[winner.other()].seat.kind() == Seat::Even(None);
            has_beaten_even_match
                && round.is_helped(winner)
                && !round.is_visiting()
                && round.facts().aftermath.led_to.is_none()
        });
        let news = match self.step_change() {
            _ if self.suggested_grid().is_some() => Some(t!(text, "larger-grid")),
            Some((_, played, next)) if next > played => {
                Some(t!(text, "step-rises", step = next.number(), name = text.character(next)))
            }
            Some((_, _, next)) => Some(t!(text, "step-falls", step = next.number())),
            None if round.facts().aftermath.is_unwinnable && status.finished => {
                Some(t!(text, "step-unwinnable"))
            }
            None if has_won_with_help => Some(t!(text, "step-helped")),
            None => None,
        };
        let first_win =
            self.first_win().map(|(_, step)| t!(text, "first-win", name = text.character(step)));
        if news.is_some() || first_win.is_some() {
            status.details.extend(first_win.into_iter().chain(news));
            status.gist = Some(spoken(status.details.clone()));
        }
        status
    }

    fn tick(&mut self, context: &mut Context) -> Option<Duration> {
        self.keep_what_was_played(context);
        match self.round().phase() {
            Phase::Calling => self.is_unfolded = true,
            Phase::Tossing { .. } => self.is_unfolded = false,
            Phase::Playing { .. } => {}
        }
        None
    }

    fn back(&mut self, _: &mut Context) -> Nav {
        Nav::Stay
    }

    fn board(&self) -> Option<&dyn BoardPage> {
        Some(self)
    }

    fn board_mut(&mut self) -> Option<&mut dyn BoardPage> {
        Some(self)
    }
}

impl BoardPage for Play {
    fn table(&self) -> Option<&Table> {
        self.tables.get(self.current as usize)
    }

    fn table_mut(&mut self) -> Option<&mut Table> {
        self.tables.get_mut(self.current as usize)
    }

    fn command(&mut self, command: Command, context: &mut Context) {
        match command {
            Command::NewGame => {
                self.begin(Game::new(self.round().game().start().fresh()), None, None, context)
            }
            command => {
                let before = self.round().clone();
                self.table_of(self.current).command(command, &mut context.runtime);
                // Only a person's own move folds the panel, since their hand has then left it.
                if self.round().game() != before.game() {
                    self.is_unfolded = false;
                }
                self.keep_what_was_played(context);
                // A game that is brought back brings its players.
                if self.round().id() != before.id() {
                    self.seat_other_table();
                }
            }
        }
    }

    fn coaching(&self) -> Option<Coaching> {
        let shows_values = self.round().facts().is_analysed;
        Some(Coaching { position: self.table()?.waiting_position(), shows_values, goal: None })
    }
}
