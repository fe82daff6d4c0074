//! The two assignments: their functions, and their starter files.

use super::HandIn;
use crate::rules::GameKind;
use std::io::Read;

/// The functions that are checked, in the assignment's order.
pub fn functions(game: GameKind) -> &'static [&'static str] {
    match game {
        GameKind::Sticks => &[
            "affiche_joueur",
            "affiche_situation",
            "affiche_choix",
            "affiche_coups",
            "affiche_fin_partie",
            "premier_joueur",
            "change_joueur",
            "existe_coup",
            "coups_possibles",
            "choix_coups",
            "msj_situation",
            "jouer",
        ],
        GameKind::Grid => {
            &["creation_joueur", "toss", "affichage", "choisir", "positionner", "test_victoire"]
        }
    }
}

/// The file that a pupil starts from, in French or else in English.
pub fn starter(game: GameKind, language: &str) -> &'static str {
    match (game, language) {
        (GameKind::Sticks, "fr") => include_str!("../../assets/python/starters/sticks_fr.py"),
        (GameKind::Sticks, _) => include_str!("../../assets/python/starters/sticks_en.py"),
        (GameKind::Grid, "fr") => include_str!("../../assets/python/starters/grid_fr.py"),
        (GameKind::Grid, _) => include_str!("../../assets/python/starters/grid_en.py"),
    }
}

/// The game whose words these files use most, if either. They are read, not run.
pub fn guess_game(files: &[HandIn]) -> Option<GameKind> {
    let mut bytes = Vec::new();
    for file in files {
        _ = std::fs::File::open(&file.path)
            .and_then(|file| file.take(1 << 16).read_to_end(&mut bytes));
    }
    let source = String::from_utf8_lossy(&bytes).to_lowercase();
    let count = |game, words: &[&str]| -> usize {
        functions(game).iter().chain(words).map(|word| source.matches(word).count()).sum()
    };
    let sticks = count(
        GameKind::Sticks,
        &["stick", "baton", "bâton", "allumette", "situation", "% 4", "%4"],
    );
    let grid = count(GameKind::Grid, &["grid", "grille", "morpion", "]["]);
    (sticks != grid).then_some(if sticks > grid { GameKind::Sticks } else { GameKind::Grid })
}
