//! The playing page: a table for each game, whose results are kept.

use super::standing::Standing;
use super::voice::Cue;
use super::{Board, Coaching, Context, Nav, RuleChange, Screen, Status};
use crate::engine::Step;
use crate::rules::{Game, GameKind, Position, Variant};
use crate::store::{Record, Score, Snapshot};
use crate::table::{ByPlayer, Command, Contestant, GameId, Lineup, Player, Round, Seat, Table};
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
    Seat(Player, Seat),
    RestartScore,
    /// Fold the side panel away, or bring it back.
    Fold(bool),
}

/// The page under all others.
pub struct Play {
    /// In the order of [`GameKind::BOTH`].
    pub(super) tables: [Table; 2],
    pub(super) current: GameKind,
    standing: Standing,
    /// The drawn game after which a larger grid is suggested.
    suggestion: Option<GameId>,
    folded: bool,
    /// Whether the window has no room for both the side panel and a large board.
    pub is_cramped: bool,
}

impl Play {
    /// The tables as they were saved.
    pub(super) fn resume(snapshot: &Snapshot, context: &Context) -> Self {
        let tables = GameKind::BOTH.map(|kind| match snapshot.history(kind) {
            Some(history) => Table::resume(history),
            None => Table::new(Round::new(
                Game::new(kind.usual_start()),
                None,
                context.settings.players.clone(),
            )),
        });
        let current = context.settings.game;
        let folded = tables[current as usize].round().in_progress();
        let mut play = Self {
            tables,
            current,
            standing: Standing::default(),
            suggestion: None,
            folded,
            is_cramped: false,
        };
        play.note_who_is_present(context);
        play
    }

    pub(super) fn snapshot(&self, context: &Context) -> Snapshot {
        let settings = crate::store::Settings { game: self.current, ..context.settings.clone() };
        Snapshot::new(settings, context.people.clone(), self.tables.each_ref().map(Table::history))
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

    /// Every unfinished game at either table, from the earliest.
    pub(super) fn unfinished(&self) -> impl DoubleEndedIterator<Item = &Round> {
        self.tables
            .iter()
            .flat_map(|table| table.history().rounds())
            .filter(|round| round.in_progress())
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

    /// The place of Even match, the step that it has just played, and that of the next game if it differs.
    pub fn step_change(&self) -> Option<(Player, Step, Step)> {
        Player::BOTH.into_iter().find_map(|player| {
            let Seat::Even(Some(played)) = self.round().contestants()[player].seat else {
                return None;
            };
            let next = self.step(player).filter(|&next| next != played)?;
            Some((player, played, next))
        })
    }

    /// Whether the side panel makes way for the board, where there is no room for both.
    pub fn is_folded(&self) -> bool {
        self.folded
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

    fn suggest_larger_grid(&mut self, context: &mut Context) {
        let round = self.round();
        let name = round.players().first_person();
        let is_tiresome = round.game().start() == Variant::CLASSIC.into()
            && self.standing.draws_in_a_row >= TIRESOME_DRAWS;
        if is_tiresome && !round.has_no_person() && !context.people.get(name).knows_of_larger_grids
        {
            context.people.get_mut(name).knows_of_larger_grids = true;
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
        self.turn_to(game.start().kind(), context);
        // A pupil's program stays for the next game, but is nobody's usual opponent.
        let stays = self.round().players().has_program() && game.steps() == 0;
        let own = if self.round().is_visiting() && !stays {
            &context.settings.players
        } else {
            self.round().players()
        };
        let visiting = visitors.is_some() || stays;
        let players = visitors.map_or_else(|| own.clone(), Lineup::from);
        let mut round = Round::new(game, first, players);
        // Winning from a position of one's own choosing is not an ordinary win.
        if round.in_progress() {
            round.mark_helped();
        }
        self.table_of(self.current).begin(round.visiting(visiting), &context.runtime);
    }

    /// Seats pupils' programs. A game that has waited for them since the last launch goes on.
    pub(super) fn host(
        &mut self,
        start: Position,
        players: ByPlayer<Contestant>,
        context: &mut Context,
    ) {
        let round = self.round_of(start.kind());
        let is_theirs = |player| match players[player].seat {
            Seat::Person => round.is_person(player),
            _ => round.players()[player] == players[player],
        };
        if round.in_progress()
            && round.game().start() == start
            && Player::BOTH.into_iter().all(is_theirs)
        {
            self.turn_to(start.kind(), context);
        } else {
            self.begin(Game::new(start), None, Some(players), context);
        }
    }

    /// A table whose game is not under way takes the players who were last seated.
    fn turn_to(&mut self, kind: GameKind, context: &Context) {
        if kind != self.current {
            self.table_of(self.current).rest();
            self.current = kind;
            if !self.round().in_progress() && !self.round().is_visiting() {
                self.table_of(kind).seat(context.settings.players.clone());
            }
        }
    }
}

impl Screen for Play {
    type Action = PlayAction;

    fn act(&mut self, action: PlayAction, context: &mut Context) -> Nav {
        match action {
            PlayAction::Choose(kind) => {
                self.turn_to(kind, context);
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
            PlayAction::Name(player, name) => self.give_name(player, &name, context),
            PlayAction::Seat(player, seat) => {
                self.give_seat(player, seat, context);
                self.set_steps(context);
                self.note_players(context);
            }
            PlayAction::RestartScore => {
                self.standing.restart_score(context);
                context.voice.inform(t!(context.text, "score-restarted"));
            }
            PlayAction::Fold(folded) => self.folded = folded,
        }
        Nav::Stay
    }

    fn status(&self, context: &Context) -> Status {
        let text = &context.text;
        let mut status = Status::of_table(&self.tables[self.current as usize], context);
        let round = self.round();
        let has_won_with_help = round.is_helped()
            && round.winner().is_some_and(|winner| self.step(winner.other()).is_some());
        let news = match self.step_change() {
            _ if self.suggested_grid().is_some() => Some(t!(text, "larger-grid")),
            Some((_, played, next)) if next > played => {
                Some(t!(text, "step-rises", step = next.number()))
            }
            Some((_, _, next)) => Some(t!(text, "step-falls", step = next.number())),
            None if has_won_with_help => Some(t!(text, "step-helped")),
            None => None,
        };
        if let Some(news) = news {
            status.details.push(news);
            status.gist = Some(spoken(status.details.clone()));
        }
        status
    }

    fn tick(&mut self, context: &mut Context) -> Option<Duration> {
        let result = self.table_of(self.current).take_result();
        let has_ended = result.is_some();
        if let Some(record) = result.and_then(|round| Record::of(round, jiff::Timestamp::now())) {
            context.store.add(record);
        }
        self.set_steps(context);
        if has_ended {
            self.suggest_larger_grid(context);
        }
        self.folded &= self.round().first().is_some();
        let table = &self.tables[self.current as usize];
        // Folding moves the board, which must not happen under a player's hand.
        self.folded |= table.has_just_landed() || (!self.is_cramped && table.round().in_progress());
        None
    }

    fn back(&mut self, _: &mut Context) -> Nav {
        Nav::Stay
    }

    fn board(&self) -> Option<&dyn Board> {
        Some(self)
    }

    fn board_mut(&mut self) -> Option<&mut dyn Board> {
        Some(self)
    }
}

impl Board for Play {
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
                let before = self.round().id();
                self.table_of(self.current).command(command, &mut context.runtime);
                // A game that is brought back brings its players.
                if self.round().id() != before && !self.round().is_visiting() {
                    context.settings.players = self.round().players().clone();
                }
            }
        }
    }

    fn coaching(&self) -> Option<Coaching> {
        Some(Coaching { position: self.table()?.waiting_position(), shows_values: false })
    }
}
