//! The two assignments: their functions, and their starter files.

use super::Script;
use crate::rules::GameKind;

/// The function that plays a whole game.
pub const ENTRY: &str = "jouer";

/// A function that an assignment asks for.
pub struct Task {
    pub name: &'static str,
    pub parameters: &'static [&'static str],
}

const fn task(name: &'static str, parameters: &'static [&'static str]) -> Task {
    Task { name, parameters }
}

const STICKS: [Task; 12] = [
    task("affiche_joueur", &["joueur_actuel"]),
    task("affiche_situation", &["situation"]),
    task("affiche_choix", &["choix", "joueur_actuel"]),
    task("affiche_coups", &["coups_max"]),
    task("affiche_fin_partie", &["joueur_actuel"]),
    task("premier_joueur", &["joueur1", "joueur2"]),
    task("change_joueur", &["joueur_actuel", "joueur1", "joueur2"]),
    task("existe_coup", &["situation"]),
    task("coups_possibles", &["situation"]),
    task("choix_coups", &["coups_max"]),
    task("msj_situation", &["choix", "situation"]),
    task(ENTRY, &[]),
];

const GRID: [Task; 6] = [
    task("creation_joueur", &[]),
    task("toss", &["j1", "j2"]),
    task("affichage", &["g"]),
    task("choisir", &["j", "g"]),
    task("positionner", &["g", "p", "c"]),
    task("test_victoire", &["g", "p"]),
];

/// The functions that are checked, in the assignment's order.
pub fn tasks(game: GameKind) -> &'static [Task] {
    match game {
        GameKind::Sticks => &STICKS,
        GameKind::Grid => &GRID,
    }
}

/// Whether either assignment has a function of this name.
pub fn is_task(name: &str) -> bool {
    STICKS.iter().chain(&GRID).any(|task| task.name == name)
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

/// How many of a game's own words this code has.
pub fn signs_of(game: GameKind, code: &str) -> usize {
    let words: &[&str] = match game {
        GameKind::Sticks => &["stick", "baton", "bâton", "allumette", "boyard", "% 4", "%4"],
        GameKind::Grid => &[
            "grid", "grille", "morpion", "tac", "board", "plateau", "\"o\"", "'o'", "range(9)",
            "[1][1]", "0,4,8", "0, 4, 8",
        ],
    };
    let code = code.to_lowercase();
    let names = tasks(game).iter().map(|task| task.name).filter(|&name| name != ENTRY);
    names.chain(words.iter().copied()).filter(|word| code.contains(word)).count()
}

/// The game whose words these files use most, if either. They are read, not run.
pub fn guess_game(scripts: &[Script]) -> Option<GameKind> {
    let count = |game| scripts.iter().map(|script| signs_of(game, script.source())).sum::<usize>();
    match count(GameKind::Sticks).cmp(&count(GameKind::Grid)) {
        std::cmp::Ordering::Greater => Some(GameKind::Sticks),
        std::cmp::Ordering::Less => Some(GameKind::Grid),
        std::cmp::Ordering::Equal => None,
    }
}
