//! Pupils' computers at the table, and their games in review.

use super::ProgramsPage;
use crate::app::pages::ReviewPage;
use crate::app::{Context, Nav};
use crate::engine::Level;
use crate::notation::code;
use crate::pupils;
use crate::rules::{Position, Side};
use crate::table::{ByPlayer, Contestant, Guest, Player, Round, Seat};
use crate::text::t;

/// Who plays against the chosen pupil's computer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Opponent {
    Person,
    Level(Level),
    /// The computer of this hand-in.
    Pupil(usize),
}

impl ProgramsPage {
    /// Reviews the game with this code, in which the chosen pupil's computer may have a side.
    pub(super) fn review(
        &self,
        code: &str,
        computer: Option<Side>,
        context: &Context,
    ) -> Option<Nav> {
        let game = code::read_whole(code)?;
        let mut players = ByPlayer::<Contestant>::default();
        let suspect = computer.map(|side| Player::One.holder_of(side));
        if let Some(suspect) = suspect {
            players[suspect] = Contestant::new(&self.chosen()?.pupil.name, Seat::Program);
            players[suspect.other()] =
                Contestant::new(&t!(context.text, "program-rival"), Seat::Person);
        }
        let mut page =
            ReviewPage::new(Round::new(game, Some(Player::One), players.into()), context);
        page.suspect = suspect;
        // The program went wrong after the last move, and the moves themselves were ours.
        if suspect.is_none() {
            page.stay_at_the_end();
        }
        Some(Nav::Open(page.into()))
    }

    pub(super) fn review_fixture(&self, at: usize, context: &Context) -> Option<Nav> {
        let results = self.checks.results.as_ref()?;
        let fixture = results.fixtures.get(at)?;
        let contestant = |script| {
            let hand_in =
                results.marked.iter().position(|marked| marked.computer == Some(script))?;
            Some(Contestant::new(&results.class.hand_ins[hand_in].pupil, Seat::Program))
        };
        let players = ByPlayer([contestant(fixture.scripts[0])?, contestant(fixture.scripts[1])?]);
        let round = Round::new(fixture.game.clone(), Some(Player::One), players.into());
        Some(Nav::Open(ReviewPage::new(round, context).into()))
    }

    /// This is the one place where a program is allowed to play at the table.
    fn admit(
        &self,
        hand_in: usize,
        player: Player,
        context: &mut Context,
    ) -> Option<(Contestant, Position)> {
        let checks = &self.checks;
        let script = checks.computer_of(hand_in)?;
        let results = checks
            .results
            .as_ref()
            .filter(|results| results.setup.start.kind() == checks.setup.start.kind());
        let rival = results.and_then(|results| results.reports[script].computer.rival.clone());
        let seat = rival.as_ref().and_then(|rival| rival.seat());
        let start = seat.map_or(checks.setup.start, |(start, _)| start);
        let program = pupils::Visitor::new(
            checks.selection.clone(),
            &checks.class().scripts[script],
            &checks.setup,
            self.terms(),
            rival,
        );
        let who = Contestant::new(&checks.class().hand_ins[hand_in].pupil, Seat::Program);
        let guest = Guest::new(who.clone(), seat.map(|(_, side)| side), Box::new(program));
        context.runtime.roster.admit(start.kind(), player, guest);
        Some((who, start))
    }

    pub(super) fn seat(&self, opponent: Opponent, context: &mut Context) -> Option<Nav> {
        let one = match opponent {
            // The table puts whoever is seated in this place.
            Opponent::Person => Contestant::default(),
            Opponent::Level(level) => Contestant::new("", Seat::Computer(level.into())),
            Opponent::Pupil(hand_in) => self.admit(hand_in, Player::One, context)?.0,
        };
        let (two, start) =
            self.admit(self.checks.hand_in_of(&self.chosen()?.pupil.id)?, Player::Two, context)?;
        Some(Nav::Host(start, ByPlayer([one, two])))
    }
}
