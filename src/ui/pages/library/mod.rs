//! The library: its filters, beside the scores or the games.

mod lines;

use crate::app::pages::library::{Filter, Tab};
use crate::app::pages::{LibraryAction, LibraryPage};
use crate::app::{Action, Dialog};
use crate::rules::GameKind;
use crate::store::{Identity, Library};
use crate::table::{Contestant, Player};
use crate::text::t;
use crate::ui::View;
use crate::ui::kit::layout::{row, within};
use crate::ui::kit::{Button, Choice, Field, Icon, Words, choose};
use crate::ui::parts::panes;
use crate::ui::theme::{self, Palette};
use egui::{Id, Rect, ScrollArea, Ui, vec2};

/// The players who are offered as filters. With more than this, a field finds the others.
const MOST_PLAYERS: usize = 8;

/// Draws the page.
pub fn show(ui: &mut Ui, view: &mut View, page: &LibraryPage) {
    let (text, store) = (view.text, &view.context.store);
    panes::titled_side(ui, view, &t!(text, "library"), |ui, view| {
        let tabs = [(Tab::Scores, t!(text, "scores")), (Tab::Games, t!(text, "games"))];
        view.ask_some(
            choose(ui, "tab", Choice::titled(text, &t!(text, "library"), tabs), &page.tab)
                .map(LibraryAction::Show),
        );
        let (status, palette) = (view.app.status(), Palette::of(ui));
        Words::new(status.details.first().map_or("…", String::as_str)).flow(ui);
        if let Some(notice) = status.notice {
            Words::small(&notice.words)
                .colour(if notice.alarming { palette.alert } else { palette.ink })
                .flow(ui);
        }
        if store.can_restore() {
            view.button(
                ui,
                Button::new("restore", t!(text, "restore")).icon(Icon::Undo),
                LibraryAction::Restore,
            );
        }
        if let Some(library) = store.library().filter(|library| !library.records.is_empty()) {
            filters(ui, view, page, library);
        }
        ui.add_space(theme::MARGIN);
        view.button(ui, Button::new("erase", t!(text, "erase")), Action::Show(Some(Dialog::Erase)));
    });
    panes::centre(ui, view, |ui, view, room| {
        let room = Rect::from_center_size(
            room.center(),
            vec2(room.width().min(theme::LIST), room.height()),
        );
        match store.library() {
            None => {}
            Some(library) if library.records.is_empty() => {
                Words::new(&t!(text, "library-empty")).centred().show(ui, room)
            }
            Some(_) if page.games.is_empty() => {
                Words::new(&t!(text, "filter-none")).centred().show(ui, room)
            }
            Some(library) => list(&mut within(ui, page.tab as u8, room), view, page, library),
        }
    });
}

fn filters(ui: &mut Ui, view: &mut View, page: &LibraryPage, library: &Library) {
    let (text, filter) = (view.text, page.filter);
    let games = [
        (None, t!(text, "filter-all")),
        (Some(GameKind::Sticks), t!(text, "sticks")),
        (Some(GameKind::Grid), t!(text, "tic-tac-toe")),
    ];
    let title = t!(text, "filter-game");
    Words::small(&title).bold().flow(ui);
    let game = choose(ui, "game", Choice::titled(text, &title, games), &filter.game);
    view.ask_some(game.map(|game| LibraryAction::Filter(Filter { game, ..filter })));

    let (title, id) = (t!(text, "filter-player"), Id::unique("find player"));
    Words::small(&title).bold().flow(ui);
    let mut sought = String::new();
    if library.players.len() > MOST_PLAYERS {
        let (name, rect) = (&t!(text, "filter-find"), row(ui, theme::TARGET));
        sought = ui.data(|data| data.get_temp(id)).unwrap_or_default();
        Field {
            id,
            name,
            placeholder: name,
            limit: Contestant::NAME_LIMIT,
            colour: Palette::of(ui).ink,
        }
        .show(ui, rect, &mut sought);
        ui.data_mut(|data| data.insert_temp(id, sought.clone()));
    }
    let (sought, chosen) = (
        sought.to_lowercase(),
        library.players.iter().find(|player| Some(player.key) == filter.player),
    );
    let is_sought = |player: &&Identity| {
        text.name(&player.who, player.place).to_lowercase().contains(sought.trim())
    };
    let mut offered: Vec<_> = library.players.iter().filter(is_sought).take(MOST_PLAYERS).collect();
    offered.extend(chosen.filter(|chosen| !offered.contains(chosen)));
    let offered = offered.into_iter().map(|player| (Some(player.key), text.identity(player)));
    let players =
        Choice::titled(text, &title, [(None, t!(text, "filter-all"))].into_iter().chain(offered));
    view.ask_some(
        choose(ui, "player", players, &filter.player)
            .map(|player| LibraryAction::Filter(Filter { player, ..filter })),
    );

    let Some(chosen) = chosen else { return };
    let [mut wins, mut draws, mut losses] = [0; 3];
    for pair in page.pairs.iter().map(|&at| &library.pairs[at]) {
        let (score, place) = (filter.score(pair), lines::place_of(pair, Some(chosen.key)));
        [wins, draws, losses] = [
            wins + score.wins[place],
            draws + score.draws,
            losses + score.wins[Player::other(place)],
        ];
    }
    let name = text.identity(chosen);
    Words::small(&t!(text, "standing", name = &name, wins = wins, draws = draws, losses = losses))
        .flow(ui);
    // Both games' results go, whichever is in view.
    let theirs = library
        .pairs
        .iter()
        .filter(|pair| pair.players.0.iter().any(|player| player.key == chosen.key));
    let count: u32 = theirs
        .flat_map(|pair| pair.scores)
        .map(|score| score.draws + score.wins.0.iter().sum::<u32>())
        .sum();
    let delete = Button::new("delete name", t!(text, "delete-name", name = name, count = count))
        .icon(Icon::Bin);
    view.button(ui, delete, LibraryAction::DeletePlayer(chosen.key));
}

/// Only the lines in view are laid out.
fn list(ui: &mut Ui, view: &mut View, page: &LibraryPage, library: &Library) {
    let (height, places) = match page.tab {
        Tab::Scores => (view.size(lines::PAIR), &page.pairs),
        Tab::Games => (view.size(lines::GAME), &page.games),
    };
    ScrollArea::vertical().auto_shrink(false).show_rows(ui, height, places.len(), |ui, lines| {
        for &place in &places[lines] {
            let rect = row(ui, height);
            match page.tab {
                Tab::Scores => lines::pair(ui, view, page.filter, &library.pairs[place], rect),
                Tab::Games => lines::game(ui, view, &library.records[place], rect),
            }
        }
    });
}
