//! Random clicks and keys over every screen.

use crate::driver::Driver;
use crate::routes::ROUTES;
use egui::accesskit::{Action, Role};
use egui::{Event, Key, Modifiers, pos2, vec2};
use egui_kittest::kittest::NodeT;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use std::collections::BTreeSet;
use tete_a_tete::internal::{Language, Launch, PAGES};

const KEYS: &str = "Tab Enter Space Escape Up Down Left Right 0 1 2 3 9 F1 F2 F3 F4 F5 Backspace PageDown Home End";
const WITH_CONTROL: &str = "Z Y N Plus Minus 0";
const TEXTS: [&str; 7] = [
    "B1",
    "é{$x}]\\",
    "sticks 5 1 3",
    "4x4k3 B1 A0 B2",
    "9x9k5 x=E4",
    "3x3k3 B1 B1",
    "(;GM[4]SZ[3];B[aa])",
];
/// A text that only each dialog has.
const DIALOGS: [&str; 4] = ["Credits", "Reduce motion", "Game code", "Yes, erase everything"];

/// On a grid in play, X has as many marks as O or one more; the trays and the pile hold every stick.
fn check(texts: &[String]) {
    let has = |part: &str| texts.iter().any(|text| text.contains(part));
    let marks = |mark| texts.iter().filter(|text| text.get(2..5) == Some(mark)).count();
    assert!(
        has("Mark to place")
            || has("Marque à poser")
            || (marks(", O")..=marks(", O") + 1).contains(&marks(", X")),
        "{texts:?}"
    );
    let sticks: Vec<usize> = texts
        .iter()
        .filter_map(|text| text.strip_prefix("Stick ")?.split(',').next()?.parse().ok())
        .collect();
    assert!(sticks.iter().copied().eq(1..=sticks.len()), "{texts:?}");
    assert!(
        sticks.len() < 2 || texts.contains(&format!("{} sticks left", sticks.len())),
        "{texts:?}"
    );
}

#[test]
fn no_click_or_key_causes_a_panic_or_an_impossible_state() {
    let launches = if std::env::var_os("TETE_A_TETE_THOROUGH").is_some() {
        100
    } else {
        ROUTES.len().div_ceil(10).max(4) as u64
    };
    let home = tempfile::tempdir().unwrap();
    let mut seen = BTreeSet::new();
    for seed in 0..launches {
        let mut chance = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut game = Driver::launch(Launch {
            folder: Some(home.path().into()),
            ..Driver::options(Language::ENGLISH, seed)
        });
        let mut texts = game.miss("damaged").texts();
        for event in 0..1000 {
            // Chance alone seldom gets far from the first page, so each page in turn is a start.
            if event % 100 == 0 {
                texts =
                    game.visit(&ROUTES[(seed as usize * 10 + event / 100) % ROUTES.len()]).texts();
            }
            // What counts as reached is what an event lands on.
            seen.insert(game.harness.state().page_name());
            seen.extend(
                DIALOGS.into_iter().filter(|dialog| texts.iter().any(|text| text.contains(dialog))),
            );
            let mut key = |names: &str| {
                Key::from_name(names.split(' ').collect::<Vec<_>>().choose(&mut chance).unwrap())
                    .unwrap()
            };
            let plain = key(KEYS);
            let with_control = key(WITH_CONTROL);
            match chance.random_range(0..100) {
                0..15 => game.key(plain),
                15..19 => game.chord(Modifiers::COMMAND, with_control),
                19..21 => game.send([Event::Text(TEXTS.choose(&mut chance).unwrap().to_string())]),
                21 => game.send([Event::Paste(TEXTS.choose(&mut chance).unwrap().to_string())]),
                22 => game.resize(
                    *[vec2(640.0, 480.0), vec2(1366.0, 700.0), vec2(330.0, 900.0)]
                        .choose(&mut chance)
                        .unwrap(),
                ),
                23..35 => game.click_at(pos2(
                    chance.random_range(0.0..1100.0),
                    chance.random_range(0.0..700.0),
                )),
                _ => {
                    let mut controls = game.nodes();
                    controls.retain(|node| {
                        node.accesskit_node().data().supports_action(Action::Click)
                            && node.accesskit_node().role() != Role::Label
                    });
                    // Cells and sticks are so many that they would get nearly every click.
                    let few = controls
                        .iter()
                        .filter(|node| node.accesskit_node().data().supports_action(Action::Focus));
                    let control = few
                        .chain(controls.choose(&mut chance))
                        .collect::<Vec<_>>()
                        .choose(&mut chance)
                        .map(|node| node.rect());
                    let zoom = game.harness.ctx.pixels_per_point();
                    game.click_at(control.map_or(pos2(0.0, 0.0), |rect| rect.center() / zoom))
                }
            };
            texts = game.texts();
            check(&texts);
        }
    }
    assert_eq!(seen, PAGES.iter().copied().chain(DIALOGS).collect());
}
