//! Drives the window without a display.

use egui::accesskit::{Live, Role};
use egui::{Event, Key, Modifiers, PointerButton, Pos2, Rect, Vec2, vec2};
use egui_kittest::kittest::NodeT;
use egui_kittest::{Harness, Node};
use std::time::{Duration, Instant};
use tete_a_tete::internal::{Clock, Language, Launch, Window};

/// Seconds of the window's time in one frame.
const FRAME: f32 = 0.05;

pub struct Driver {
    pub harness: Harness<'static, Window>,
}

fn name_of(node: &Node) -> String {
    let node = node.accesskit_node();
    if node.role() == Role::Label { node.value() } else { node.label() }.unwrap_or_default()
}

impl Driver {
    /// The first launch, in English.
    pub fn new() -> Self {
        Self::launch(Self::options(Language::ENGLISH, 1))
    }

    pub fn options(language: Language, seed: u64) -> Launch {
        Launch { language: Some(language), seed: Some(seed), ..Launch::default() }
    }

    pub fn launch(launch: Launch) -> Self {
        tete_a_tete::internal::set_launcher(env!("CARGO_BIN_EXE_tete-a-tete").as_ref());
        let harness = Harness::builder()
            .with_size(vec2(1366.0, 700.0))
            .with_step_dt(FRAME)
            .build_eframe(|creation| Window::new(&creation.egui_ctx, &launch, Clock::Frames));
        Self { harness }
    }

    /// Lea and Bob at this game, with Lea to play.
    pub fn at(game: &str) -> Self {
        let mut driver = Self::new();
        driver.fill("Player 1 name", "Lea").fill("Player 2 name", "Bob");
        driver.click(game).setting("Who starts: Player 1");
        driver
    }

    /// Lea, as X, and Bob on this grid, after these moves.
    pub fn grid(size: u8, align: u8, moves: &str) -> Self {
        let mut driver = Self::at("Tic-tac-toe");
        driver.set("Grid size", size).set("Marks in a row", align).play(moves);
        driver
    }

    pub fn nodes(&self) -> Vec<Node<'_>> {
        self.harness.root().children_recursive().collect()
    }

    /// Every name and text in the window, except the announcement.
    pub fn texts(&self) -> Vec<String> {
        let nodes =
            self.nodes().into_iter().filter(|node| node.accesskit_node().live() == Live::Off);
        nodes.map(|node| name_of(&node)).filter(|name| !name.is_empty()).collect()
    }

    /// What a screen reader was last told.
    pub fn announcement(&self) -> String {
        let live = self.nodes().into_iter().find(|node| node.accesskit_node().live() != Live::Off);
        name_of(&live.expect("a live region"))
    }

    /// The name of the control that has the keyboard.
    pub fn focus(&self) -> String {
        self.nodes().iter().find(|node| node.is_focused()).map(name_of).unwrap_or_default()
    }

    pub fn find(&self, name: &str) -> Option<Node<'_>> {
        self.nodes().into_iter().rev().find(|node| {
            let whole = name_of(node);
            !matches!(node.accesskit_node().role(), Role::Label | Role::Heading)
                && (whole == name || whole.starts_with(&format!("{name},")))
        })
    }

    /// The control with this name, or with this name before a comma.
    #[track_caller]
    pub fn control(&self, name: &str) -> Node<'_> {
        self.find(name).unwrap_or_else(|| panic!("no control {name:?} in {:?}", self.texts()))
    }

    pub fn place(&self, name: &str) -> Rect {
        self.control(name).rect()
    }

    pub fn value(&self, name: &str) -> Option<f64> {
        self.control(name).accesskit_node().numeric_value()
    }

    pub fn is_enabled(&self, name: &str) -> bool {
        !self.control(name).accesskit_node().is_disabled()
    }

    pub fn has(&self, text: &str) -> bool {
        self.texts().iter().any(|shown| shown.contains(text))
    }

    /// The moves of the game in view, each as it is said.
    pub fn moves(&self) -> Vec<String> {
        self.harness.state().moves()
    }

    /// Unfolds the side panel, if this control may be behind it.
    pub fn reveal(&mut self, name: &str) {
        if self.find(name).is_none() && self.find("Players and rules").is_some() {
            self.control("Players and rules").click_accesskit();
            self.wait(0.1);
        }
    }

    #[track_caller]
    pub fn see(&mut self, text: &str) -> &mut Self {
        assert!(self.has(text), "no {text:?} in {:?}", self.texts());
        self
    }

    #[track_caller]
    pub fn miss(&mut self, text: &str) -> &mut Self {
        assert!(!self.has(text), "{text:?} is in {:?}", self.texts());
        self
    }

    /// Draws frames until `done` holds, giving other threads real time to work.
    #[track_caller]
    pub fn until(&mut self, done: impl Fn(&Self) -> bool) -> &mut Self {
        let start = Instant::now();
        while !done(self) {
            assert!(start.elapsed() < Duration::from_secs(30), "stuck at {:?}", self.texts());
            std::thread::sleep(Duration::from_millis(2));
            self.harness.step();
        }
        self
    }

    #[track_caller]
    pub fn await_text(&mut self, text: &str) -> &mut Self {
        self.until(|driver| driver.has(text))
    }

    /// Lets the window's time pass.
    pub fn wait(&mut self, seconds: f32) -> &mut Self {
        self.harness.run_steps((seconds / FRAME).round() as usize);
        self
    }

    /// Lets three seconds pass, in which every job and the disk do all that they were asked.
    pub fn settle(&mut self) -> &mut Self {
        for _ in 0..30 {
            self.harness.state().await_jobs();
            self.harness.state().await_disk();
            self.wait(0.1);
        }
        self
    }

    /// Sends events in one frame, and draws the next.
    pub fn send(&mut self, events: impl IntoIterator<Item = Event>) -> &mut Self {
        self.harness.input_mut().events.extend(events);
        self.harness.run_steps(2);
        self
    }

    pub fn button(pos: Pos2, pressed: bool) -> Event {
        Event::PointerButton {
            pos,
            button: PointerButton::Primary,
            pressed,
            modifiers: Modifiers::NONE,
        }
    }

    pub fn click_at(&mut self, pos: Pos2) -> &mut Self {
        self.harness.input_mut().events.extend([Event::PointerMoved(pos), Self::button(pos, true)]);
        self.harness.step();
        self.send([Self::button(pos, false)])
    }

    /// Clicks with the pointer, late enough that it is no double click.
    #[track_caller]
    pub fn click(&mut self, name: &str) -> &mut Self {
        self.reveal(name);
        let pos = self.place(name).center();
        if self.harness.ctx.pointer_latest_pos().is_some_and(|last| last.distance(pos) < 20.0) {
            self.wait(0.8);
        }
        self.click_at(pos)
    }

    /// Clicks these cells, or takes these numbers of sticks.
    #[track_caller]
    pub fn play(&mut self, moves: &str) -> &mut Self {
        for name in moves.split_whitespace() {
            self.click(&if name.len() == 1 { format!("Take {name}") } else { name.to_owned() });
        }
        self
    }

    /// Answers the question that has just been raised.
    #[track_caller]
    pub fn answer(&mut self, button: &str) -> &mut Self {
        self.wait(0.2).click(button)
    }

    /// Picks an option in the settings.
    #[track_caller]
    pub fn setting(&mut self, option: &str) -> &mut Self {
        self.click("Settings").wait(0.1).click(option).key(Key::Escape).wait(0.1)
    }

    pub fn set(&mut self, name: &str, value: u8) -> &mut Self {
        self.reveal(name);
        self.control(name).set_value_accesskit(value.into());
        self.wait(0.15)
    }

    pub fn key_event(key: Key, physical: Key, pressed: bool, modifiers: Modifiers) -> Event {
        Event::Key { key, physical_key: Some(physical), pressed, repeat: false, modifiers }
    }

    pub fn chord(&mut self, modifiers: Modifiers, key: Key) -> &mut Self {
        self.send([true, false].map(|pressed| Self::key_event(key, key, pressed, modifiers)))
    }

    pub fn key(&mut self, key: Key) -> &mut Self {
        self.chord(Modifiers::NONE, key)
    }

    /// Types into a field in place of what it holds, with the key presses too, and presses Enter.
    pub fn fill(&mut self, name: &str, text: &str) -> &mut Self {
        self.click(name).chord(Modifiers::COMMAND, Key::A).key(Key::Backspace);
        let keys = text.chars().filter_map(|c| Key::from_name(&c.to_string()));
        let keys = keys.flat_map(|key| {
            [true, false].map(|down| Self::key_event(key, key, down, Modifiers::NONE))
        });
        self.send(keys.chain([Event::Text(text.to_owned())])).key(Key::Enter)
    }

    /// Clicks the window's own cross, and says whether it may close.
    pub fn ask_to_close(&mut self) -> bool {
        let root = egui::ViewportId::ROOT;
        let viewport = self.harness.input_mut().viewports.entry(root).or_default();
        viewport.events.push(egui::ViewportEvent::Close);
        self.harness.step();
        let commands = &self.harness.output().viewport_output[&root].commands;
        !commands.contains(&egui::ViewportCommand::CancelClose)
    }

    /// Gives the window this size in pixels, whatever the zoom that follows.
    pub fn resize(&mut self, size: Vec2) -> &mut Self {
        for _ in 0..2 {
            self.harness.set_size(size / self.harness.ctx.zoom_factor());
            self.wait(0.1);
        }
        self
    }
}
