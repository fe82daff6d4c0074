//! The lessons as illustrated cards, in the order of teaching.

use crate::app::Action;
use crate::app::pages::{LearnAction, NumbersPage, TreePage};
use crate::learn::MachineKind;
use crate::rules::Side;
use crate::table::Player;
use crate::text::t;
use crate::ui::View;
use crate::ui::kit::layout::{Cut, columns, row};
use crate::ui::kit::{Words, card_button, paint};
use crate::ui::theme::{self, Palette};
use egui::{Align2, Id, Rect, Shape, Stroke, Ui, Vec2, vec2};

/// The least width of a card, and the least and the most height of its picture.
const WIDTH: f32 = 220.0;
const PICTURE: (f32, f32) = (70.0, 190.0);

struct Card {
    title: String,
    about: String,
    /// Draws in a rectangle that is twice as wide as it is high.
    picture: fn(&Ui, Rect),
    /// `None` while a contest closes it.
    action: Option<Action>,
}

fn lessons(view: &View) -> [Card; 6] {
    let text = view.text;
    let card = |title, about, picture, action: Action| Card {
        title,
        about,
        picture,
        action: Some(action),
    };
    let unless_contest = |card: Card| {
        if view.context.settings.contest {
            Card { about: t!(text, "card-closed"), action: None, ..card }
        } else {
            card
        }
    };
    let machine = |kind, about, picture| {
        card(text.machine(kind), about, picture, LearnAction::Machine(kind).into())
    };
    [
        card(
            t!(text, "card-play"),
            t!(text, "card-play-about"),
            sticks,
            LearnAction::Presets.into(),
        ),
        machine(MachineKind::Cups, t!(text, "card-cups"), cups),
        unless_contest(card(
            t!(text, "strip"),
            t!(text, "card-numbers"),
            numbers,
            Action::Open(NumbersPage::open),
        )),
        machine(MachineKind::Matchboxes, t!(text, "card-matchboxes"), matchbox),
        unless_contest(card(
            t!(text, "tree"),
            t!(text, "card-tree"),
            tree,
            Action::Open(TreePage::open),
        )),
        card(t!(text, "programs"), t!(text, "card-programs"), program, Action::OpenPrograms),
    ]
}

/// Draws the cards, as large as `height` allows.
pub fn show(ui: &mut Ui, view: &mut View, height: f32) {
    let cards = lessons(view);
    let palette = Palette::of(ui);
    let across = ((ui.available_width() / WIDTH) as usize).clamp(1, 3);
    let inner = (ui.available_width() + theme::MARGIN) / across as f32 - 3.0 * theme::MARGIN;
    let tallest = |measure: &dyn Fn(&Card) -> f32| cards.iter().map(measure).fold(0.0, f32::max);
    let title = tallest(&|card| Words::heading(&format!("0. {}", card.title)).measure(ui, inner).y);
    let words = title
        + tallest(&|card| Words::small(&card.about).measure(ui, inner).y)
        + 4.0 * theme::MARGIN;
    let picture = (height / cards.len().div_ceil(across) as f32 - words - theme::MARGIN)
        .clamp(PICTURE.0, PICTURE.1);
    ui.spacing_mut().item_spacing.y = theme::MARGIN;
    for (line, cards) in cards.chunks(across).enumerate() {
        for (at, (card, rect)) in
            cards.iter().zip(columns(row(ui, words + picture), across, theme::MARGIN)).enumerate()
        {
            let number = line * across + at + 1;
            let id = Id::unique(("lesson", number));
            let name = format!("{}, {}", card.title, card.about);
            if card_button(ui, id, rect, &name, card.action.is_some()) {
                view.ask_some(card.action.clone());
            }
            let mut rest = rect.shrink(theme::MARGIN);
            let ink = if card.action.is_some() { palette.ink } else { palette.soft_ink };
            let frame = rest.cut_top(picture, theme::MARGIN);
            ui.painter().rect_filled(frame, theme::RADIUS, palette.panel);
            (card.picture)(
                ui,
                Rect::from_center_size(
                    frame.center(),
                    vec2(2.0, 1.0) * 0.8 * picture.min(inner / 2.0),
                ),
            );
            Words::heading(&format!("{number}. {}", card.title))
                .colour(ink)
                .paint(ui, rest.cut_top(title, theme::SMALL_GAP));
            Words::small(&card.about).align(Align2::LEFT_TOP).colour(ink).paint(ui, rest);
        }
    }
}

fn sticks(ui: &Ui, rect: Rect) {
    for place in columns(rect, 8, rect.width() * 0.075) {
        paint::baton(ui.painter(), place, (theme::LAST_TIP, 0.0));
    }
}

/// Every cup is full, since an empty one would give a losing number away.
fn cups(ui: &Ui, rect: Rect) {
    let palette = Palette::of(ui);
    for cup in columns(rect, 4, rect.width() * 0.04) {
        let corners =
            [[0.0, 0.0], [1.0, 0.0], [0.85, 1.0], [0.15, 1.0]].map(|at| cup.lerp_inside(at));
        ui.painter().add(Shape::convex_polygon(
            corners.into(),
            palette.card,
            Stroke::new(1.5, palette.board_line),
        ));
        for token in 0..3 {
            let centre = cup.lerp_inside([0.5, 0.82 - 0.3 * token as f32]);
            ui.painter().circle_filled(centre, cup.height() * 0.12, palette.players[Player::One]);
        }
    }
}

fn numbers(ui: &Ui, mut rect: Rect) {
    let palette = Palette::of(ui);
    let side = rect.height() / 2.0;
    for line in 0..2 {
        for (at, tile) in columns(rect.cut_top(side, 0.0), 4, 0.0).enumerate() {
            let winning = (palette.board.lerp_to_gamma(palette.good, 0.2), palette.ink);
            // Only the first two are coloured, so that the pattern is left to find.
            let (fill, ink) = match (line, at) {
                (0, 0) => (palette.alert, palette.on_strong),
                (0, 1) => winning,
                _ => (palette.well, palette.ink),
            };
            ui.painter().rect_filled(tile.shrink(2.0), theme::SMALL_GAP, fill);
            Words::new(&(4 * line + at + 1).to_string())
                .size(side * 0.5)
                .bold()
                .centred()
                .colour(ink)
                .paint(ui, tile);
        }
    }
}

fn matchbox(ui: &Ui, mut rect: Rect) {
    let palette = Palette::of(ui);
    let side = rect.height();
    let lid = paint::framed_board(ui, rect.cut_left(side, 0.0), 4.0);
    let tray = rect.shrink2(vec2(0.0, side * 0.1));
    for (mark, at, player) in
        [(Side::First, [0.3, 0.3], Player::One), (Side::Second, [0.7, 0.7], Player::Two)]
    {
        paint::mark(
            ui.painter(),
            mark,
            lid.lerp_inside(at),
            side * 0.26,
            palette.players[player],
            1.0,
        );
    }
    ui.painter().rect_filled(tray, theme::SMALL_GAP, theme::WOOD[1]);
    for at in [[0.2, 0.3], [0.5, 0.25], [0.35, 0.65], [0.65, 0.7], [0.8, 0.35]] {
        ui.painter().circle_filled(tray.lerp_inside(at), side * 0.1, palette.players[Player::One]);
    }
}

fn tree(ui: &Ui, rect: Rect) {
    let palette = Palette::of(ui);
    let radius = rect.height() * 0.08;
    let node = |depth: u8, index: u8| {
        rect.lerp_inside([
            (f32::from(index) + 0.5) / f32::from(1u8 << depth),
            f32::from(depth) * 0.42 + 0.08,
        ])
    };
    for (depth, index) in [(2, 0), (2, 1), (2, 2), (2, 3), (1, 0), (1, 1), (0, 0)] {
        if depth > 0 {
            ui.painter().line_segment(
                [node(depth, index), node(depth - 1, index / 2)],
                Stroke::new(2.0, palette.board_line),
            );
        }
        ui.painter().circle_filled(
            node(depth, index),
            radius,
            palette.players[Player::BOTH[usize::from(depth % 2)]],
        );
    }
}

fn program(ui: &Ui, rect: Rect) {
    let palette = Palette::of(ui);
    ui.painter().rect_filled(rect, theme::RADIUS, palette.card);
    for (line, (from, to)) in
        [(0.1, 0.7), (0.22, 0.55), (0.34, 0.62), (0.22, 0.48)].into_iter().enumerate()
    {
        let [from, to] = [from, to].map(|x| rect.lerp_inside([x, 0.2 + 0.2 * line as f32]));
        let colour = if line == 0 { palette.players[Player::One] } else { palette.board_line };
        paint::capsule(ui.painter(), from, to, rect.height() * 0.08, colour);
    }
    let tick = [Vec2::new(0.74, 0.6), Vec2::new(0.81, 0.76), Vec2::new(0.92, 0.4)]
        .map(|at| rect.lerp_inside(at));
    paint::stroke(ui.painter(), tick.into(), rect.height() * 0.07, palette.good);
}
