//! The pupils' files that are open, and their results. They outlast the page, but not the window.

use crate::pupils::{HandIn, Results, Setup, Stamps};
use crate::rules::GameKind;
use crate::strategy::python::Conventions;
use std::path::Path;

/// A teacher's desk.
pub struct Desk {
    pub files: Vec<HandIn>,
    pub setup: Setup,
    pub results: Option<Results>,
    /// The functions that the files were last seen to have, the commonest first.
    pub functions: Vec<String>,
    /// The file whose report is in view.
    pub chosen: Option<usize>,
    /// The files as they were last checked, while a person wants them checked. Saving one checks again.
    pub(super) watched: Option<Stamps>,
}

impl Default for Desk {
    fn default() -> Self {
        let setup = Setup {
            start: GameKind::Sticks.usual_start(),
            conventions: Conventions::default(),
            seed: 1,
        };
        Self {
            files: Vec::new(),
            setup,
            results: None,
            functions: Vec::new(),
            chosen: None,
            watched: None,
        }
    }
}

impl Desk {
    /// The deepest folder that holds all the files.
    pub fn folder(&self) -> &Path {
        let mut folders = self.files.iter().take(1).flat_map(|file| file.path.ancestors().skip(1));
        let holds_all =
            |folder: &&Path| self.files.iter().all(|file| file.path.starts_with(folder));
        folders.find(holds_all).unwrap_or(Path::new(""))
    }
}
