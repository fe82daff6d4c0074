//! A card for each person, with the characters that they have beaten. It opens their page.

use crate::app::pages::LibraryAction;
use crate::engine::Step;
use crate::rules::GameKind;
use crate::store::PlayerKey;
use crate::table::PersonId;
use crate::text::{spoken, t};
use crate::ui::art::face::{self, Mood};
use crate::ui::kit::layout::{Cut, columns};
use crate::ui::kit::{CardButton, UiExt, Words};
use crate::ui::{View, art, theme};
use egui::{Align2, Id, Rect, ScrollArea, Ui, Vec2};

/// The height of a row of faces, in a narrow and in a wide window.
const FACES: [f32; 2] = [30.0, 44.0];
/// The height of a game's picture, over its width.
const PICTURE: f32 = 0.42;

pub fn show(ui: &mut Ui, view: &mut View) {
    let mut people: Vec<_> = view.context.store.people().all().collect();
    people.sort_by(|(_, one), (_, other)| crate::collation::compare(one, other));
    if people.is_empty() {
        ui.place(ui.max_rect(), Words::new(&t!(view.text, "people-none")).centred());
        return;
    }
    let height = theme::TARGET + 2.0 * (view.size(FACES) + theme::MARGIN);
    ScrollArea::vertical().auto_shrink(false).show_rows(ui, height, people.len(), |ui, lines| {
        for &(person, name) in &people[lines] {
            let rect = ui.row(height);
            card(ui, view, (person, name), rect);
        }
    });
}

fn card(ui: &mut Ui, view: &mut View, (person, name): (PersonId, &str), rect: Rect) {
    let text = view.text;
    let store = &view.context.store;
    let key = PlayerKey::of(&store.people().contestant(person));
    let has_beaten = |game, step| {
        store.library().is_some_and(|library| library.beaten.contains(&(key, game, step)))
    };
    let waiting = view.app.play().has_game_waiting(person).then(|| t!(text, "person-game-waiting"));
    let games = [(GameKind::Sticks, t!(text, "sticks")), (GameKind::Grid, t!(text, "tic-tac-toe"))];
    let beaten = games.iter().map(|(game, title)| {
        let names: Vec<_> = Step::all()
            .filter(|&step| has_beaten(*game, step))
            .map(|step| text.character(step))
            .collect();
        if names.is_empty() {
            t!(text, "beaten-none", game = title)
        } else {
            t!(text, "beaten", game = title, names = names.join(", "))
        }
    });
    let said = format!("{name}, {}", spoken(waiting.clone().into_iter().chain(beaten)));
    let button = CardButton { id: Id::unique(("person", person)), name: &said, enabled: true };
    view.on(ui.place(rect, button), LibraryAction::OpenPerson(person));

    let mut rest = rect.shrink2(Vec2::new(theme::MARGIN, theme::GAP));
    let mut top = rest.cut_top(theme::TARGET, theme::SLIVER);
    if let Some(waiting) = &waiting {
        let words = Words::small(waiting).colour(ui.palette().soft_ink).align(Align2::RIGHT_CENTER);
        words.paint(ui, top.cut_right(words.width(ui), theme::GAP));
    }
    Words::heading(name).paint(ui, top);
    for (game, _) in games {
        let mut row = rest.cut_top(view.size(FACES), theme::SMALL_GAP);
        let picture = row.cut_left(view.size([theme::BUTTON, theme::COIN.0]), theme::GAP);
        art::games::paint(
            ui,
            game,
            Rect::from_center_size(picture.center(), Vec2::splat(picture.width() * PICTURE)),
        );
        for (step, place) in Step::all().zip(columns(row, Step::all().count(), 0.0)) {
            if has_beaten(game, step) {
                face::paint(ui.painter(), place, step, Mood::Calm);
            } else {
                face::silhouette(ui.painter(), place, step, ui.palette().well);
            }
        }
    }
}
