//! A pupil's computer at the table or in a match. Each game reads its file again.

use super::Setup;
use super::checks::Rival;
use super::hand_ins::{Class, Script, Selection};
use super::python::{Mishap, Terms};
use crate::chance::Chance;
use crate::engine::Budget;
use crate::rules::{Move, Position};
use crate::strategy::{Fault, Strategy};

/// Nothing runs until it is asked for a move.
pub struct Visitor {
    /// What was opened, and the script among it.
    selection: Selection,
    script: Script,
    setup: Setup,
    terms: Terms,
    /// The computer that the checks have found, if they have run.
    rival: Option<Rival>,
    player: Option<Box<dyn Strategy + Send>>,
}

impl Visitor {
    pub fn new(
        selection: Selection,
        script: &Script,
        setup: &Setup,
        terms: Terms,
        rival: Option<Rival>,
    ) -> Self {
        Self { selection, script: script.clone(), setup: setup.clone(), terms, rival, player: None }
    }

    fn start(&mut self, budget: &Budget) -> Result<Box<dyn Strategy + Send>, Fault> {
        let python = self.terms.prepare(budget)?;
        // What we have learned of a whole program holds only for the file as it was then.
        if let Some(inside @ Rival::Inside(_)) = &self.rival {
            return Ok(inside.start(&python, &self.script, &self.setup, budget)?);
        }
        let class = Class::read(&self.selection, &self.setup.conventions.given);
        let scripts = class.map(|class| class.scripts).unwrap_or_default();
        if let Some(saved) = scripts.into_iter().find(|script| script.name() == self.script.name())
        {
            self.script = saved;
        }
        let mut setup = self.setup.clone();
        if let Some(Rival::Function { computer, .. }) = &self.rival {
            setup.conventions.function = Some(computer.signature.name.clone());
        }
        let mut program = setup.open(&python, &self.script, budget)?;
        let rival = Rival::named(&mut program, &setup)?.map_err(|mishap| Fault::from(*mishap))?;
        Ok(rival.start(&python, &self.script, &setup, budget)?)
    }
}

impl Strategy for Visitor {
    fn begin_game(&mut self) {
        self.player = None;
    }

    fn choose(
        &mut self,
        position: &Position,
        budget: &Budget,
        chance: &mut Chance,
    ) -> Result<Move, Fault> {
        let mut player = match self.player.take() {
            Some(player) => player,
            None => self.start(budget)?,
        };
        let chosen = player.choose(position, budget, chance);
        // After a failure the pupil may mend the file, so a function is read again.
        let has_failed = chosen.as_ref().is_err_and(|fault| {
            matches!(Mishap::of(fault), Some(Mishap::Accident(..) | Mishap::Illegal(..)))
        });
        if !has_failed {
            self.player = Some(player);
        }
        chosen
    }
}
