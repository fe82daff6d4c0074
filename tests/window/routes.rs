//! The way to each screen: a code to paste, then controls to press. `?text` waits for that text,
//! `=name` seats a person, and `~name` presses a control if earlier play has left it there.

use crate::driver::Driver;
use egui::accesskit::Role;
use egui::{Event, Key};
use egui_kittest::kittest::NodeT;
use std::sync::LazyLock;
use tete_a_tete::internal::Language;

const LOST: &str = "3x3k3 B1 A1 A0 C2 C0 A2";

/// The ways to the screens that take more than one button to reach.
const DEEP_ROUTES: &[&[&str]] = &[
    &["9x9k5", "New game"],
    &["9x9k5 E4 D3", "Player 2: computer", "Hint", "Hint", "Hint", "?advised"],
    &["sticks 18 1 3", "Hint", "Hint", "Hint", "?advised"],
    &["sticks 5 3 1", "Take 1"],
    &[LOST, "B0", "Review", "?mistake found", "Mistake"],
    &[LOST, "B0", "Review", "?mistake found", "Show why", "?Back to the review"],
    &[LOST, "B0", "Review", "?mistake found", "C2", "?draws"],
    &[LOST, "B0", "Review", "?mistake found", "Try again"],
    &[LOST, "B0", "Scores and games", "?kept"],
    &[LOST, "B0", "Scores and games", "Scores and games: Games", "?beat"],
    &[LOST, "Settings", "Erase everything…"],
    &[LOST, "Puzzles", "Puzzles: Grid", "?You have", "Choose the grid"],
    &[LOST, "Puzzles", "Puzzles: Sticks", "?you can win"],
    &[LOST, "Puzzles", "Puzzles: Course", "Two threats at once"],
    &[LOST, "Puzzles", "Puzzles: Course", "Four and open three", "Course: Defend"],
    &[LOST, "B0", "Review", "?mistake found", "Try again", "B0", "?Not yet"],
    &["sticks 11 1 2 3 1 3", "Take 1", "Review", "?found"],
    &[
        LOST,
        "New game",
        "Player 1: person",
        "=Lea",
        "Puzzles",
        "Puzzles: Grid",
        "Difficulty: more",
        "Back",
        "Scores and games",
        "Scores and games: People",
        "Lea",
    ],
    &[
        LOST,
        "New game",
        "Player 1: person",
        "=Lea",
        "Puzzles",
        "Puzzles: Grid",
        "Difficulty: more",
        "Back",
        "Scores and games",
        "Scores and games: People",
        "Lea",
        "Delete Lea…",
    ],
    &[LOST, "=Lea", "=Maximilien de Robespierre"],
    &[LOST, "B0", "More"],
    &[LOST, "B0", "A0", "?The game is over"],
    &[LOST, "New game", "Player 2: computer", "Player 2: opponent"],
    &[LOST, "New game", "~Heads", "~Skip"],
    &[
        LOST,
        "New game",
        "Player 1: person",
        "=Zoé",
        "~Heads",
        "~Skip",
        "B1",
        "=Hugo",
        "~Somebody else",
    ],
    &["sticks 18 1 3", "Stick 5", "?Take from the end"],
    &[LOST, "Settings"],
    &[LOST, "Help"],
    &[LOST, "Help", "Licences"],
    &[LOST, "Learn", "A first game", "What does perfect play give?", "?First player wins"],
    &[LOST, "Learn", "Cup machine", "Train 10 games", "?games played"],
    &[LOST, "Learn", "Matchbox machine", "Next step"],
    &[LOST, "Learn", "Winning numbers", "Show all"],
    &[LOST, "Learn", "The game tree", "?X plays"],
];

/// The screens whose buttons are tried, so that a new page is found with no change here.
const HUBS: [&[&str]; 3] = [&[LOST], &[LOST, "More"], &[LOST, "Learn"]];

/// Those routes, and one for each button that opens a page from a hub.
pub static ROUTES: LazyLock<Vec<Vec<&str>>> = LazyLock::new(|| {
    let mut game = Driver::new();
    let mut tried = Vec::new();
    let mut routes: Vec<_> = DEEP_ROUTES.iter().map(|route| route.to_vec()).collect();
    for hub in HUBS {
        let page = game.visit(hub).harness.state().page_name();
        let nodes = game.nodes().into_iter().map(|node| node.accesskit_node());
        let buttons = nodes.filter(|node| node.role() == Role::Button);
        for name in buttons.filter_map(|button| button.label()).collect::<Vec<_>>() {
            let name: &str = name.leak();
            if !tried.contains(&name) {
                tried.push(name);
                let route = [hub, &[name]].concat();
                if !["Play", page].contains(&game.visit(&route).harness.state().page_name()) {
                    routes.push(route);
                }
            }
        }
    }
    routes
});

impl Driver {
    /// Follows a route, from whatever state the window is in.
    pub fn visit(&mut self, route: &[&str]) -> &mut Self {
        // An erasure that landed later would take the pasted game with it.
        self.harness.state().await_disk();
        self.wait(0.1).harness.state_mut().speak(Language::ENGLISH);
        for _ in 0..6 {
            self.key(Key::Escape);
        }
        self.send([Event::Paste(format!(
            "{{\"version\":1,\"game\":\"{}\",\"players\":[\"\",\"\"]}}",
            route[0]
        ))]);
        if !self.has("Hint") {
            self.press("Learn").press("Contest: no hints or values").press("Back");
        }
        for step in &route[1..] {
            match step.strip_prefix('?') {
                None if let Some(name) = step.strip_prefix('=') => self.fill("Player 1 name", name),
                None if let Some(name) = step.strip_prefix('~') => self.press_if_there(name),
                Some(text) => self.await_text(text),
                None => self.press(step),
            };
        }
        self.wait(0.5)
    }

    fn press_if_there(&mut self, name: &str) -> &mut Self {
        if self.wait(0.2).find(name).is_some() { self.press(name) } else { self }
    }

    /// Presses a control as a screen reader does, wherever it has scrolled to.
    #[track_caller]
    pub fn press(&mut self, name: &str) -> &mut Self {
        self.reveal(name);
        self.control(name).click_accesskit();
        self.wait(0.2)
    }
}
