//! The class that is open on the page.

use crate::pupils::hand_ins::{Selection, Stamps};
use crate::pupils::python::Confinement;
use crate::pupils::{Class, Results};
use std::sync::Arc;

/// What a person has opened, and what is known of it. None of it is saved.
#[derive(Default)]
pub struct OpenFiles {
    pub selection: Selection,
    /// As it was when it was opened.
    pub(super) listed: Class,
    pub results: Option<Arc<Results>>,
    /// A consent lasts while these files are open.
    pub confinement: Confinement,
    /// The hand-in that is in view.
    pub chosen: Option<usize>,
    /// The files as they were last checked, while a person wants them checked. Saving one checks again.
    pub(super) watched: Option<Stamps>,
}

impl OpenFiles {
    /// Whether nothing is open.
    pub fn is_empty(&self) -> bool {
        self.selection.paths.is_empty()
    }

    /// As it was last read.
    pub fn class(&self) -> &Class {
        self.results.as_ref().map_or(&self.listed, |results| &results.class)
    }

    /// The script that plays for a hand-in: its best computer, or before the checks its first file.
    pub fn computer_of(&self, hand_in: usize) -> Option<usize> {
        match &self.results {
            Some(results) => results.marked[hand_in]
                .computer
                .filter(|&script| results.reports[script].computer.rival.is_some()),
            None => self.listed.hand_ins[hand_in].scripts.first().copied(),
        }
    }

    pub(super) fn pupil(&self, hand_in: usize) -> &str {
        &self.class().hand_ins[hand_in].pupil
    }

    /// Takes new results, and keeps the same pupil in view.
    pub(super) fn update(&mut self, results: Arc<Results>) {
        let chosen = self.chosen.map(|hand_in| self.pupil(hand_in).to_owned());
        let hand_ins = &results.class.hand_ins;
        self.chosen = match hand_ins.len() {
            1 => Some(0),
            _ => hand_ins.iter().position(|hand_in| Some(&hand_in.pupil) == chosen.as_ref()),
        };
        self.results = Some(results);
    }
}
