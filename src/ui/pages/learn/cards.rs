//! The lessons as illustrated cards, in the order of teaching.

use crate::app::Action;
use crate::app::pages::{LearnAction, NumbersPage, ProgramsPage, TreePage};
use crate::learn::MachineKind;
use crate::text::t;
use crate::ui::art::lessons::{cups, matchbox, numbers, program, sticks, tree};
use crate::ui::kit::layout::{Cut, columns};
use crate::ui::kit::{CardButton, UiExt, Words};
use crate::ui::{View, theme};
use egui::{Align2, Id, Rect, Ui, vec2};

/// The least width of a card, and the least and the most height of its picture.
const WIDTH: f32 = 220.0;
const PICTURE: (f32, f32) = (70.0, 190.0);
/// The share of its frame that a picture fills.
const FILL: f32 = 0.8;
const MOST_ACROSS: usize = 3;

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
        card(
            t!(text, "programs"),
            t!(text, "card-programs"),
            program,
            Action::Open(ProgramsPage::open_empty),
        ),
    ]
}

/// Draws the cards, as large as `height` allows.
pub fn show(ui: &mut Ui, view: &mut View, height: f32) {
    let cards = lessons(view);
    let palette = ui.palette();
    let across = ((ui.available_width() / WIDTH) as usize).clamp(1, MOST_ACROSS);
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
            cards.iter().zip(columns(ui.row(words + picture), across, theme::MARGIN)).enumerate()
        {
            let number = line * across + at + 1;
            let id = Id::unique(("lesson", number));
            let name = format!("{}, {}", card.title, card.about);
            if ui
                .place(rect, CardButton { id, name: &name, enabled: card.action.is_some() })
                .changed()
            {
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
                    vec2(2.0, 1.0) * FILL * picture.min(inner / 2.0),
                ),
            );
            Words::heading(&format!("{number}. {}", card.title))
                .colour(ink)
                .paint(ui, rest.cut_top(title, theme::SMALL_GAP));
            Words::small(&card.about).align(Align2::LEFT_TOP).colour(ink).paint(ui, rest);
        }
    }
}
