//! The library: its filters, beside the scores or the games.

pub mod lines;
mod people;

use crate::app::PeopleAction;
use crate::app::pages::library::{Filter, Tab};
use crate::app::pages::{LibraryAction, LibraryPage};
use crate::rules::GameKind;
use crate::store::{Identity, Library};
use crate::table::{Contestant, NameKey, Player};
use crate::text::t;
use crate::ui::View;
use crate::ui::kit::{Button, Choice, Field, Icon, UiExt, Words};
use crate::ui::parts::panes;
use crate::ui::theme;
use egui::{Id, Rect, ScrollArea, Ui, vec2};

/// The players who are offered as filters. With more than this, a field finds the others.
const MOST_PLAYERS: usize = 8;

/// Draws the page.
pub fn show(ui: &mut Ui, view: &mut View, page: &LibraryPage) {
    let text = view.text;
    let store = &view.context.store;
    panes::titled_side(ui, view, &t!(text, "library"), |ui, view| {
        let tabs = [
            (Tab::Scores, t!(text, "scores")),
            (Tab::Games, t!(text, "games")),
            (Tab::People, t!(text, "people")),
        ];
        view.ask_some(
            ui.choose("tab", Choice::titled(text, &t!(text, "library"), tabs), &page.tab)
                .map(LibraryAction::Show),
        );
        let status = view.app.status();
        let palette = ui.palette();
        ui.paragraph(status.details.first().map_or("…", String::as_str));
        if let Some(notice) = status.notice {
            ui.add(Words::small(&notice.words).colour(palette.notice(notice.alarming)));
        }
        if store.can_restore() {
            view.button(
                ui,
                Button::new("restore", t!(text, "restore")).icon(Icon::Undo),
                PeopleAction::Restore,
            );
        }
        if let Some(library) =
            store.library().filter(|library| !library.records.is_empty() && page.tab != Tab::People)
        {
            filters(ui, view, page, library);
        }
    });
    panes::centre(ui, view, |ui, view, room| {
        let room = Rect::from_center_size(
            room.center(),
            vec2(room.width().min(theme::LIST), room.height()),
        );
        match store.library() {
            None => {}
            Some(_) if page.tab == Tab::People => {
                people::show(&mut ui.within("people", room), view)
            }
            Some(library) if library.records.is_empty() => {
                ui.place(room, Words::new(&t!(text, "library-empty")).centred());
            }
            Some(_) if page.games.is_empty() => {
                ui.place(room, Words::new(&t!(text, "filter-none")).centred());
            }
            Some(library) => list(&mut ui.within(page.tab as u8, room), view, page, library),
        }
    });
}

fn filters(ui: &mut Ui, view: &mut View, page: &LibraryPage, library: &Library) {
    let text = view.text;
    let filter = page.filter;
    let games = [
        (None, t!(text, "filter-all")),
        (Some(GameKind::Sticks), t!(text, "sticks")),
        (Some(GameKind::Grid), t!(text, "tic-tac-toe")),
    ];
    let title = t!(text, "filter-game");
    ui.subheading(&title);
    let game = ui.choose("game", Choice::titled(text, &title, games), &filter.game);
    view.ask_some(game.map(|game| LibraryAction::Filter(Filter { game, ..filter })));

    let title = t!(text, "filter-player");
    let id = Id::unique("find player");
    ui.subheading(&title);
    let mut sought = String::new();
    if library.players.len() > MOST_PLAYERS {
        let name = &t!(text, "filter-find");
        ui.add(Field::new(id, name, Contestant::NAME_LIMIT));
        sought = Field::text(ui, id);
    }
    let sought = NameKey::of(&sought);
    let chosen = library.players.iter().find(|player| Some(player.key) == filter.player);
    let is_sought = |player: &&Identity| {
        !player.who.is_deleted()
            && NameKey::of(&text.name(&player.who, player.place)).contains(&sought)
    };
    let mut offered: Vec<_> = library.players.iter().filter(is_sought).take(MOST_PLAYERS).collect();
    offered.extend(chosen.filter(|chosen| !offered.contains(chosen)));
    let offered = offered.into_iter().map(|player| (Some(player.key), text.identity(player)));
    let players =
        Choice::titled(text, &title, [(None, t!(text, "filter-all"))].into_iter().chain(offered));
    view.ask_some(
        ui.choose("player", players, &filter.player)
            .map(|player| LibraryAction::Filter(Filter { player, ..filter })),
    );

    let Some(chosen) = chosen else { return };
    let [mut wins, mut draws, mut losses] = [0; 3];
    for pair in page.pairs.iter().map(|&at| &library.pairs[at]) {
        let score = pair.score;
        let place = lines::place_of(pair, Some(chosen.key));
        [wins, draws, losses] = [
            wins + score.wins[place],
            draws + score.draws,
            losses + score.wins[Player::other(place)],
        ];
    }
    let name = text.identity(chosen);
    ui.caption(&t!(text, "standing", name = &name, wins = wins, draws = draws, losses = losses));
    if let Some(person) = chosen.who.member() {
        let button = Button::new("person", t!(text, "person-open", name = &chosen.who.name));
        view.button(ui, button.icon(Icon::Forward), LibraryAction::OpenPerson(person));
    }
}

/// Only the lines in view are laid out.
fn list(ui: &mut Ui, view: &mut View, page: &LibraryPage, library: &Library) {
    let (height, places) = match page.tab {
        Tab::Scores => (view.size(lines::PAIR), &page.pairs),
        Tab::Games | Tab::People => (view.size(lines::GAME), &page.games),
    };
    ScrollArea::vertical().auto_shrink(false).show_rows(ui, height, places.len(), |ui, lines| {
        for &place in &places[lines] {
            let rect = ui.row(height);
            match page.tab {
                Tab::Scores => lines::pair(ui, view, page.filter, &library.pairs[place], rect),
                Tab::Games | Tab::People => {
                    let id = library.records[place].id;
                    let delete = Some(LibraryAction::DeleteGame(id).into());
                    lines::game(
                        ui,
                        view,
                        &library.records[place],
                        rect,
                        LibraryAction::Review(id).into(),
                        delete,
                    );
                }
            }
        }
    });
}
