//! The playing page: a table for each game, whose results are kept.

use super::standing::Standing;
use super::voice::Cue;
use super::{Context, Nav, RuleChange, Screen, Status};
use crate::engine::Step;
use crate::rules::{Game, GameKind, Position};
use crate::store::{Record, Score, Snapshot};
use crate::table::{ByPlayer, Command, Contestant, Lineup, Player, Round, Seat, Table};
use crate::text::{spoken, t};
use std::time::Duration;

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
    tables: [Table; 2],
    current: GameKind,
    standing: Standing,
    folded: bool,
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
        Self { tables, current, standing: Standing::default(), folded }
    }

    pub(super) fn snapshot(&self, context: &Context) -> Snapshot {
        let settings = crate::store::Settings { game: self.current, ..context.settings.clone() };
        Snapshot::new(settings, self.tables.each_ref().map(Table::history))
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

    /// The score of the pair that is seated, at this game.
    pub fn score(&self) -> Score {
        self.standing.score
    }

    /// The step that Even match has in this place: that of the game, or once it is over, of the next.
    pub fn step(&self, player: Player) -> Option<Step> {
        let Seat::Even(step) = self.round().players[player].seat else { return None };
        self.standing.next_steps[player]
            .filter(|_| self.round().game.outcome().is_some())
            .or(Some(step))
    }

    /// The place in which Even match has just gone up, and its new step.
    pub fn rise(&self) -> Option<(Player, Step)> {
        Player::BOTH.into_iter().find_map(|player| {
            let Seat::Even(played) = self.round().contestants()[player].seat else { return None };
            self.step(player).filter(|&next| next > played).map(|next| (player, next))
        })
    }

    /// Whether the side panel makes way for the board, where there is no room for both.
    pub fn is_folded(&self) -> bool {
        self.folded
    }

    /// Gives Even match its step, in these places. It keeps that step through the game.
    fn set_steps(&mut self, places: &[Player], context: &Context) {
        self.standing.follow(&self.tables[self.current as usize], context);
        let mut players = self.round().players.clone();
        for &player in places {
            players.seated[player].seat =
                self.standing.next_steps[player].map_or(players[player].seat, Seat::Even);
        }
        if players != self.round().players {
            self.table_of(self.current).seat(players);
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
        let stays = self.round().players.has_program() && game.steps() == 0;
        let own = if self.round().visiting && !stays {
            &context.settings.players
        } else {
            &self.round().players
        };
        let (visiting, players) =
            (visitors.is_some() || stays, visitors.map_or_else(|| own.clone(), Lineup::from));
        let round = Round::new(game, first, players);
        // Winning from a position of one's own choosing is not an ordinary win.
        let round = Round { visiting, helped: round.in_progress(), ..round };
        self.table_of(self.current).begin(round, &context.runtime);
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
            _ => round.players[player] == players[player],
        };
        if round.in_progress()
            && round.game.start() == start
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
            if !self.round().in_progress() && !self.round().visiting {
                self.table_of(kind).seat(context.settings.players.clone());
            }
        }
    }

    /// Makes those who have just sat down the players of the next game.
    fn note_players(&self, context: &mut Context) {
        if !self.round().visiting {
            context.settings.players = self.round().players.clone();
        }
        // The last announcement may hold an old name.
        context.voice.hush();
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
                let start = self.round().game.start().fresh();
                if let Some(changed) =
                    change.apply(start, &mut context.settings).filter(|&new| new != start)
                {
                    self.begin(Game::new(changed), None, None, context);
                }
            }
            PlayAction::Name(player, _) if self.round().players[player].seat == Seat::Program => {}
            PlayAction::Name(player, name) => {
                self.table_of(self.current).rename(player, &name);
                self.note_players(context);
            }
            PlayAction::Seat(player, seat) => {
                let mut players = self.round().players.clone();
                players.reseat(player, seat);
                self.table_of(self.current).seat(players);
                self.set_steps(&[player], context);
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
        let mut status = Status::of_table(&self.tables[self.current as usize], context);
        if let Some((_, step)) = self.rise() {
            status.details.push(t!(context.text, "step-rises", step = step.number()));
            status.gist = Some(spoken(status.details.clone()));
        } else if self.round().helped
            && self.round().winner().is_some_and(|winner| self.step(winner.other()).is_some())
        {
            status.details.push(t!(context.text, "step-helped"));
        }
        status
    }

    fn tick(&mut self, context: &mut Context) -> Option<Duration> {
        let result = self.table_of(self.current).take_result();
        if let Some(record) = result.and_then(|round| Record::of(round, jiff::Timestamp::now())) {
            context.store.add(record);
        }
        self.set_steps(if self.round().game.steps() == 0 { &Player::BOTH } else { &[] }, context);
        self.folded &= self.round().first().is_some();
        self.folded |= self.tables[self.current as usize].is_under_way();
        None
    }

    fn table(&self) -> Option<&Table> {
        self.tables.get(self.current as usize)
    }

    fn table_mut(&mut self) -> Option<&mut Table> {
        self.tables.get_mut(self.current as usize)
    }

    fn command(&mut self, command: Command, context: &mut Context) {
        match command {
            Command::NewGame => {
                self.begin(Game::new(self.round().game.start().fresh()), None, None, context)
            }
            command => self.table_of(self.current).command(command, &mut context.runtime),
        }
    }

    fn offers_coach(&self) -> bool {
        true
    }

    fn back(&mut self, _: &mut Context) -> Nav {
        Nav::Stay
    }
}
