//! Every page at four sizes, in each language and in a longer one: nothing overlaps or is cut off.

use crate::driver::Driver;
use crate::routes::ROUTES;
use egui::accesskit::{Action, Role};
use egui::{Rect, Shape, vec2};
use egui_kittest::kittest::NodeT;
use std::collections::BTreeSet;
use std::sync::LazyLock;
use tete_a_tete::internal::{Language, PAGES};

/// English, with each word 40% longer.
static LONGER: LazyLock<String> = LazyLock::new(|| {
    let mut longer = String::new();
    let mut owed = 0;
    for line in Language::ENGLISH.messages.lines() {
        let is_setting =
            ["date-format", "csv-separator", "first-face"].iter().any(|id| line.starts_with(id));
        let start = line.find(['=', ']']).filter(|_| !is_setting).unwrap_or(line.len());
        let mut depth = 0;
        for (at, c) in line.char_indices() {
            depth += i32::from(c == '{') - i32::from(c == '}');
            longer.push(c);
            if at > start && depth == 0 && c != '}' {
                owed += 2;
                if owed >= 5 && c.is_alphabetic() {
                    owed -= 5;
                    longer.extend(c.to_lowercase());
                }
            }
        }
        longer.push('\n');
    }
    longer
});

impl Driver {
    /// The controls that overlap, and the texts that are cut off.
    fn flaws(&self) -> Vec<String> {
        let ctx = &self.harness.ctx;
        let mut flaws = Vec::new();
        let names: Vec<_> = self.nodes().iter().map(|node| node.accesskit_node()).collect();
        let name = |id: egui::Id| {
            let node = names.iter().find(|node| node.locate().0 == id.accesskit_id())?;
            let is_control = !matches!(node.role(), Role::Group | Role::Toolbar)
                && !node.is_disabled()
                && [Action::Click, Action::Focus]
                    .iter()
                    .any(|&action| node.data().supports_action(action));
            node.label().filter(|_| is_control)
        };
        // A widget's `interact_rect` is the part of it that has not scrolled out of view.
        let layers: Vec<Vec<_>> = ctx.viewport(|viewport| {
            viewport.prev_pass.widgets.layers().map(|(_, all)| all.to_vec()).collect()
        });
        for layer in layers {
            let controls: Vec<_> =
                layer.iter().filter_map(|widget| Some((name(widget.id)?, widget))).collect();
            for (index, (name, widget)) in controls.iter().enumerate() {
                if widget.interact_rect.is_positive()
                    && widget.interact_rect.width() + 1.0 < widget.rect.width()
                {
                    flaws.push(format!("{name:?} sticks out"));
                }
                for (other_name, other) in &controls[..index] {
                    if widget.interact_rect.intersect(other.interact_rect).size().min_elem() > 0.6 {
                        flaws.push(format!("{name:?} overlaps {other_name:?}"));
                    }
                }
            }
        }
        for clipped in &self.harness.output().shapes {
            let Shape::Text(text) = &clipped.shape else { continue };
            let (place, clip): (Rect, _) =
                (text.galley.rect.translate(text.pos.to_vec2()), clipped.clip_rect.expand(1.0));
            let is_clipped = clip.intersects(place)
                && (place.left() < clip.left() || place.right() > clip.right());
            let rows = &text.galley.rows;
            let splits_a_word = rows
                .iter()
                .rev()
                .skip(1)
                .any(|row| row.glyphs.last().is_some_and(|glyph| glyph.chr.is_alphabetic()));
            if text.galley.elided || is_clipped || splits_a_word {
                flaws.push(format!("{:?} is cut off", text.galley.text()));
            }
        }
        flaws
    }
}

#[test]
fn the_made_up_language_is_forty_percent_longer() {
    let line = |messages: &str| {
        messages.lines().find(|line| line.starts_with("no-graphics")).unwrap().len() as f32
    };
    assert!((1.36..1.42).contains(&(line(&LONGER) / line(Language::ENGLISH.messages))));
}

#[test]
fn on_every_page_nothing_overlaps_and_no_text_is_cut_off() {
    let languages = [Language::ALL, &[Language { code: "en-XA", messages: &LONGER }]].concat();
    let mut pages = BTreeSet::new();
    let mut flaws = BTreeSet::new();
    for route in ROUTES.iter() {
        let mut game = Driver::new();
        pages.insert(game.visit(route).harness.state().page_name());
        for size in
            [vec2(640.0, 480.0), vec2(800.0, 600.0), vec2(1366.0, 768.0), vec2(1920.0, 1080.0)]
        {
            game.resize(size);
            for &language in &languages {
                game.harness.state_mut().speak(language);
                let place = format!("{} at {size} in {}", route[route.len() - 1], language.code);
                flaws.extend(game.wait(0.3).flaws().iter().map(|flaw| format!("{place}: {flaw}")));
            }
        }
    }
    assert_eq!(pages, PAGES.iter().copied().collect());
    assert!(flaws.is_empty(), "{}", Vec::from_iter(flaws).join("\n"));
}
