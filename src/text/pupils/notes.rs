//! What is said of a hand-in as a whole.

use crate::pupils::hand_ins::{Class, Why};
use crate::pupils::marks::{Marked, RowNote};
use crate::pupils::python::Lack;
use crate::rules::GameKind;
use crate::text::{Text, t};

/// How many of the files of a pupil with no program are named on their row.
const NAMED_FILES: usize = 3;

impl Text {
    /// Why a hand-in has no program, if it has none.
    pub(super) fn why_empty(&self, class: &Class, hand_in: usize) -> Vec<String> {
        if !class.hand_ins[hand_in].scripts.is_empty() {
            return Vec::new();
        }
        let mut files: Vec<_> = class.left_out_of(hand_in).collect();
        files.sort_by_key(|file| matches!(file.why, Why::Superseded | Why::Draft | Why::NotPython));
        let said = files.into_iter().take(NAMED_FILES).map(|file| {
            let name = file.file.rsplit('/').next().unwrap_or_default();
            t!(self, "labelled", label = name, value = self.why_left_out(file.why))
        });
        said.collect()
    }

    /// What the checks have found of the hand-in as a whole.
    pub(super) fn notes(&self, class: &Class, marked: &Marked) -> Vec<String> {
        let mut said = Vec::new();
        let mut lacked = Vec::new();
        for note in &marked.notes {
            match note {
                RowNote::Borrows(script) => {
                    said.push(t!(self, "note-borrows", file = class.scripts[*script].name()))
                }
                RowNote::Lacks(Lack::File(name)) => lacked.push(name.clone()),
                RowNote::Lacks(Lack::Module(name)) => {
                    lacked.push(t!(self, "note-module", name = name))
                }
                RowNote::OtherGames(scripts) => {
                    let name = |script: usize| class.scripts[script].name();
                    let others: Vec<_> = scripts.iter().map(|&script| name(script)).collect();
                    let marked = marked.main.map(name).unwrap_or_default();
                    said.push(t!(
                        self,
                        "note-other-games",
                        file = marked,
                        others = others.join(", ")
                    ));
                }
                RowNote::NoCode => said.push(t!(self, "note-no-code")),
                RowNote::Python2 => said.push(t!(self, "note-python-2")),
                RowNote::OtherGame(GameKind::Grid) => said.push(t!(self, "note-is-grid")),
                RowNote::OtherGame(GameKind::Sticks) => said.push(t!(self, "note-is-sticks")),
                RowNote::OtherExercise => said.push(t!(self, "note-other-exercise")),
            }
        }
        if !lacked.is_empty() {
            said.push(t!(self, "note-lacks", names = lacked.join(", ")));
        }
        said
    }
}
