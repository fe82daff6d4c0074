//! The two assignments: their functions, their criteria and points, and their starter files.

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

/// The function that asks for a move.
pub fn asker(game: GameKind) -> &'static str {
    match game {
        GameKind::Sticks => "choix_coups",
        GameKind::Grid => "choisir",
    }
}

/// What playing a whole program can show.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Check {
    Turns,
    Display,
    IllegalMove,
    Typo,
    Win,
    Draw,
    /// It gets as far as its first move.
    Runs,
    /// The toss's winner starts.
    Toss,
    /// Either player can start.
    Starts,
    /// On the other sizes that it offers, lines win and the grid is shown.
    Sizes,
    /// It asks for both players' names, and uses them.
    Names,
    /// The grid's rows and columns are labelled.
    Labels,
}

impl Check {
    /// Those that every program of this game gets.
    pub fn of(game: GameKind) -> &'static [Self] {
        match game {
            GameKind::Sticks => {
                &[Self::Turns, Self::Display, Self::IllegalMove, Self::Typo, Self::Win]
            }
            GameKind::Grid => &[
                Self::Turns,
                Self::Display,
                Self::IllegalMove,
                Self::Typo,
                Self::Win,
                Self::Draw,
                Self::Toss,
                Self::Names,
                Self::Labels,
            ],
        }
    }

    /// Its name in JSON.
    pub fn code(self) -> &'static str {
        match self {
            Self::Turns => "turns",
            Self::Display => "display",
            Self::IllegalMove => "illegal_move",
            Self::Typo => "typo",
            Self::Win => "win",
            Self::Draw => "draw",
            Self::Runs => "runs",
            Self::Toss => "toss",
            Self::Starts => "starts",
            Self::Sizes => "sizes",
            Self::Names => "names",
            Self::Labels => "labels",
        }
    }
}

/// What is asked of the code's form.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Form {
    FileName,
    Zones,
    Names,
    Docstrings,
    NoPass,
    Reuse,
    /// 18 sticks, taken 1 to 3, and the last one loses.
    Rules,
    MainLength,
    Functions,
}

impl Form {
    pub fn of(game: GameKind) -> &'static [Self] {
        match game {
            GameKind::Sticks => &[
                Self::FileName,
                Self::Zones,
                Self::Names,
                Self::Docstrings,
                Self::NoPass,
                Self::Reuse,
                Self::Rules,
            ],
            GameKind::Grid => &[Self::MainLength, Self::Functions],
        }
    }

    /// Its name in JSON.
    pub fn code(self) -> &'static str {
        match self {
            Self::FileName => "file_name",
            Self::Zones => "zones",
            Self::Names => "names",
            Self::Docstrings => "docstrings",
            Self::NoPass => "no_pass",
            Self::Reuse => "reuse",
            Self::Rules => "rules",
            Self::MainLength => "main_length",
            Self::Functions => "functions",
        }
    }
}

/// What a mark is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Criterion {
    Function(&'static str),
    /// A game can be played to its end.
    Finishes,
    Play(Check),
    Form(Form),
    /// A computer player makes legal moves.
    Computer,
}

impl Criterion {
    /// All those of an assignment.
    pub fn all(game: GameKind) -> Vec<Self> {
        [Self::first(game), Self::later(game)].concat()
    }

    /// Those of the spreadsheet's first columns, in their order.
    pub fn first(game: GameKind) -> Vec<Self> {
        use Check::*;
        let functions = tasks(game).iter().map(|task| Self::Function(task.name));
        let checks = [Runs, Turns, Display, IllegalMove, Typo, Win, Draw, Toss, Starts].into_iter();
        let checks = checks.filter(|&check| check != Draw || game == GameKind::Grid);
        let play = checks.map(Self::Play).chain([Self::Finishes]);
        let form = Form::of(game).iter().map(|&form| Self::Form(form));
        match game {
            GameKind::Sticks => functions.chain(play).chain(form).collect(),
            GameKind::Grid => play.chain(functions).chain(form).collect(),
        }
    }

    /// Those of its last columns.
    pub fn later(game: GameKind) -> Vec<Self> {
        let checks = [Check::Names, Check::Labels, Check::Sizes].map(Self::Play).into_iter();
        checks.filter(|_| game == GameKind::Grid).chain([Self::Computer]).collect()
    }

    /// Its name in a class's folder.
    pub fn code(self) -> String {
        match self {
            Self::Function(name) => format!("function.{name}"),
            Self::Finishes => "finishes".to_owned(),
            Self::Play(check) => format!("play.{}", check.code()),
            Self::Form(form) => format!("form.{}", form.code()),
            Self::Computer => "computer".to_owned(),
        }
    }

    /// Whether the assignment only invites it.
    pub fn is_extension(self) -> bool {
        matches!(self, Self::Computer | Self::Play(Check::Sizes))
    }

    /// Whether all of play rests on it, so that it needs no weight of its own.
    pub fn is_premise_of_play(self) -> bool {
        self == Self::Play(Check::Runs)
    }

    /// Its points. Play has over half of them, and a program that can't finish a game loses enough
    /// to stay at 12 out of 20 or below, whatever else it gets right. A whole game of tic-tac-toe
    /// has 40, of which its two extensions have 8.
    pub fn weight(self, game: GameKind) -> u8 {
        let (sticks, grid) = match self {
            Self::Finishes => (20, 9),
            Self::Play(Check::Win) => (10, 5),
            Self::Play(Check::IllegalMove) => (4, 3),
            Self::Play(Check::Turns | Check::Display) => (4, 2),
            // The sticks assignment asks nothing about typos, and `jouer` answers for its opening.
            Self::Play(Check::Draw | Check::Toss | Check::Names) => (0, 2),
            Self::Play(Check::Typo | Check::Starts | Check::Labels) => (0, 1),
            Self::Play(Check::Runs) => (0, 0),
            Self::Play(Check::Sizes) | Self::Computer => (0, 4),
            Self::Function(_) => (2, 2),
            // Platforms rename files.
            Self::Form(Form::FileName) => (0, 0),
            Self::Form(_) => (1, 1),
        };
        match game {
            GameKind::Sticks => sticks,
            GameKind::Grid => grid,
        }
    }
}

/// The checks of play that a slip in this function of the sticks assignment makes fail.
pub fn served_by(function: &str) -> &'static [Check] {
    use Check::*;
    match function {
        "affiche_joueur" | "change_joueur" => &[Turns, Win],
        "affiche_situation" => &[Display],
        "affiche_fin_partie" | "existe_coup" => &[Win],
        "coups_possibles" | "choix_coups" => &[Turns, IllegalMove, Win],
        "msj_situation" => &[Display, Win],
        ENTRY => &[Runs, Turns, Display, IllegalMove, Win],
        _ => &[],
    }
}

/// The file that a pupil starts from, in French or else in English.
#[cfg_attr(not(feature = "window"), expect(dead_code))]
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
        GameKind::Sticks => {
            &["stick", "baton", "bâton", "allumette", "boyard", "matches", "nim ", "% 4", "%4"]
        }
        GameKind::Grid => &[
            "grid", "grille", "morpion", "tac", "board", "plateau", "\"o\"", "'o'", "range(9)",
            "[1][1]", "0,4,8", "0, 4, 8",
        ],
    };
    let code = code.to_lowercase();
    let names = tasks(game).iter().map(|task| task.name).filter(|&name| name != ENTRY);
    names.chain(words.iter().copied()).filter(|word| code.contains(word)).count()
}

/// Whether this code names a library that draws in a window.
pub fn opens_window(code: &str) -> bool {
    ["tkinter", "pygame", "turtle"].iter().any(|library| code.contains(library))
}

/// The game whose words these files use most, if either. They are read, not run.
pub fn guess_game<'a>(sources: impl Iterator<Item = &'a str> + Clone) -> Option<GameKind> {
    let count = |game| sources.clone().map(|source| signs_of(game, source)).sum::<usize>();
    match count(GameKind::Sticks).cmp(&count(GameKind::Grid)) {
        std::cmp::Ordering::Greater => Some(GameKind::Sticks),
        std::cmp::Ordering::Less => Some(GameKind::Grid),
        std::cmp::Ordering::Equal => None,
    }
}
