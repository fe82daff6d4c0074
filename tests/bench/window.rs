//! The cost of a frame, a hint, a puzzle and a training, with no display. See `docs/performance.md`.

use eframe::App;
use egui::accesskit::{Action, ActionRequest, TreeId};
use egui::{Context, Event, RawInput, Rect, Vec2, pos2, vec2};
use std::path::Path;
use std::time::{Duration, Instant};
use tete_a_tete::internal::{Clock, Language, Launch, Window};

struct Bench {
    ctx: Context,
    window: Window,
    /// The name of each node in the last frame.
    names: Vec<(egui::accesskit::NodeId, String)>,
    slowest: Duration,
}

impl Bench {
    fn new(folder: Option<&Path>) -> Self {
        let ctx = Context::default();
        let language = Some(Language::ENGLISH);
        ctx.enable_accesskit();
        let launch = Launch { language, folder: folder.map(Into::into), ..Launch::default() };
        let mut bench = Self {
            window: Window::new(&ctx, &launch, Clock::Since(Instant::now())),
            ctx,
            names: Vec::new(),
            slowest: Duration::ZERO,
        };
        bench.frame(Vec::new());
        bench
    }

    /// One frame, up to its triangles. Returns the time that took.
    fn frame(&mut self, events: Vec<Event>) -> Duration {
        let input = RawInput {
            events,
            screen_rect: Some(Rect::from_min_size(pos2(0.0, 0.0), vec2(1220.0, 690.0))),
            ..Default::default()
        };
        let start = Instant::now();
        let mut frame = eframe::Frame::_new_kittest();
        let mut output = self.ctx.run_ui(input, |ui| {
            self.window.logic(ui.ctx(), &mut frame);
            self.window.ui(ui, &mut frame);
        });
        self.ctx.tessellate(std::mem::take(&mut output.shapes), 1.0);
        let spent = start.elapsed();
        self.slowest = self.slowest.max(spent);
        let nodes = output.platform_output.accesskit_update.iter().flat_map(|update| &update.nodes);
        self.names = nodes
            .filter_map(|(id, node)| Some((*id, node.label().or(node.value())?.to_owned())))
            .collect();
        output.drop_without_applying_deltas();
        spent
    }

    fn press(&mut self, name: &str) -> Duration {
        self.until(name);
        let (target_node, _) =
            *self.names.iter().find(|(_, known)| known.starts_with(name)).expect("that control");
        let click = ActionRequest {
            action: Action::Click,
            target_tree: TreeId::ROOT,
            target_node,
            data: None,
        };
        self.frame(vec![Event::AccessKitActionRequest(click)])
    }

    /// Draws frames, sixty a second, until this text is in view.
    fn until(&mut self, text: &str) -> Duration {
        let start = Instant::now();
        while !self.names.iter().any(|(_, name)| name.contains(text)) {
            assert!(start.elapsed().as_secs() < 60, "no {text}");
            std::thread::sleep(Duration::from_millis(16));
            self.frame(Vec::new());
        }
        start.elapsed()
    }

    /// The median and the 99th percentile of 500 frames, with the pointer moving and this event.
    fn steady(&mut self, what: &str, event: Option<Event>) {
        let mut times: Vec<Duration> = (0..500u16)
            .map(|frame| {
                std::thread::sleep(Duration::from_millis(5));
                let moved = Event::PointerMoved(pos2(450.0 + f32::from(frame % 300), 300.0));
                self.frame([moved].into_iter().chain(event.clone()).collect())
            })
            .collect();
        times.sort();
        println!("{what}: median {:.2?}, 99th percentile {:.2?}", times[250], times[495]);
    }

    /// From a click on a cell until the move is in the file.
    fn save_time(&mut self, folder: &Path) -> Duration {
        self.frame(vec![Event::Paste("3x3k3 A0".to_owned())]);
        self.until("B1, empty");
        let start = Instant::now();
        self.press("B1, empty");
        while !std::fs::read_to_string(folder.join("state.jsonl"))
            .is_ok_and(|saved| saved.contains("A0 B1"))
        {}
        start.elapsed()
    }
}

fn main() -> std::io::Result<()> {
    let mut bench = Bench::new(None);
    bench.steady("frame, first screen", None);
    bench.frame(vec![Event::Paste("9x9k5 E4 D3".to_owned())]);
    bench.press("Hint");
    println!("first hint on 9x9: {:.0?}", bench.until("Look for a cell"));
    for control in ["More", "Show all moves", "More"] {
        bench.press(control);
    }
    bench.steady("frame, 9x9 with values, engine thinking", None);
    for control in ["Learn", "Matchbox machine", "Train 10,000 games"] {
        bench.press(control);
    }
    println!("10,000 training games, as shown: {:.0?}", bench.until("10,000 games played"));

    let empty = tempfile::tempdir()?;
    // This one is left in place, for the launch benchmark.
    write_library(Path::new("target/library"), 20_000)?;
    println!(
        "move on disk, no games: {:.1?}",
        Bench::new(Some(empty.path())).save_time(empty.path())
    );
    large_library()
}

/// Finished games of 9×9 between 300 people.
fn write_library(folder: &Path, games: usize) -> std::io::Result<()> {
    let line = |id: usize| {
        let player = |number: usize| format!(r#"{{"name":"Pupil {number}","seat":"person"}}"#);
        let players = [player(id % 150), player(150 + id / 150 % 150)].join(",");
        let game = "9x9k5 E4 F4 D5 F3 E6 F5 F6 F2 F1 E3 C4 B3 D3 E2 D6 D4 C6 B6 G6";
        format!(
            r#"{{"version":1,"id":{id},"date":"2026-01-01T00:00:00Z","players":[{players}],"first":"one","helped":false,"game":"{game}"}}"#
        ) + "\n"
    };
    _ = std::fs::remove_dir_all(folder);
    std::fs::create_dir_all(folder)?;
    std::fs::write(folder.join("games.jsonl"), (0..games).map(line).collect::<String>())
}

/// All that can be done with 200,000 games.
fn large_library() -> std::io::Result<()> {
    let home = tempfile::tempdir()?;
    write_library(home.path(), 200_000)?;
    let mut bench = Bench::new(Some(home.path()));
    println!(
        "first move on disk, 200,000 games still to read: {:.1?}",
        bench.save_time(home.path())
    );
    bench.slowest = Duration::ZERO;
    let start = Instant::now();
    bench.press("Scores and games");
    bench.until("games kept");
    println!("200,000 games read in: {:.1?}", start.elapsed());
    for control in [
        "Scores and games: People",
        "Pupil 0",
        "Step: more",
        "Delete Pupil 0",
        "Yes, delete",
        "was deleted",
        "Undo the deletion",
        "is back",
        "Scores and games: Games",
    ] {
        if control.ends_with("deleted") || control.ends_with("is back") {
            bench.until(control)
        } else {
            bench.press(control)
        };
    }
    let scroll = Event::MouseWheel {
        unit: egui::MouseWheelUnit::Point,
        delta: Vec2::Y * -90.0,
        phase: egui::TouchPhase::Move,
        source: egui::MouseWheelSource::Unknown,
        modifiers: egui::Modifiers::NONE,
    };
    bench.steady("frame, scrolling 200,000 games", Some(scroll));
    println!("move on disk, 200,000 games: {:.1?}", bench.save_time(home.path()));
    bench.frame(vec![Event::Paste("3x3k3 A0 B0 A1 B1".to_owned())]);
    for control in [
        "A2, empty",
        "Player 1 name",
        "Puzzles",
        "Back",
        "Settings",
        "Erase everything",
        "Yes, erase",
    ] {
        bench.press(control);
        // The next page is drawn a frame later.
        bench.frame(Vec::new());
    }
    bench.until("Everything was erased");
    println!("slowest frame of all that: {:.1?}", bench.slowest);
    Ok(())
}
