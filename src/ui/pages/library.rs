//! The scores and the list of finished games. Only the lines in view are laid out.

use crate::app::pages::library::Tab;
use crate::app::pages::{LibraryAction, LibraryPage};
use crate::app::{Action, Dialog};
use crate::store::{Identity, Record, Standing};
use crate::table::Player;
use crate::text::t;
use crate::ui::View;
use crate::ui::kit::layout::{Cut, columns, row, within};
use crate::ui::kit::{Button, Choice, Icon, Words, choose, describe, paint};
use crate::ui::parts::panes;
use crate::ui::theme::{self, Palette};
use egui::{Rect, ScrollArea, Ui, vec2};

const SCORE_LINE: f32 = 38.0;
/// In a narrow and in a wide window.
const GAME_LINE: [f32; 2] = [98.0, 60.0];

/// The choice of list and the ways to delete and restore, beside the list.
pub fn show(ui: &mut Ui, view: &mut View, page: &LibraryPage) {
    let (text, store) = (view.text, &view.context.store);
    panes::titled_side(ui, view, &t!(text, "library"), |ui, view| {
        let tabs = [(Tab::Scores, t!(text, "scores")), (Tab::Games, t!(text, "games"))];
        let tabs = Choice::titled(text, &t!(text, "library"), tabs);
        view.ask_some(choose(ui, "tab", tabs, &page.tab).map(LibraryAction::Show));
        let status = view.app.status();
        Words::new(status.details.first().map_or("…", String::as_str)).flow(ui);
        let restore = Button::new("restore", t!(text, "restore")).icon(Icon::Undo);
        view.button(ui, restore.enabled(store.can_restore()), LibraryAction::Restore);
        let erase = Button::new("erase", t!(text, "erase")).icon(Icon::Bin);
        view.button(ui, erase, Action::Show(Some(Dialog::Erase)));
        if let Some(notice) = status.notice {
            let palette = Palette::of(ui);
            Words::small(&notice.words)
                .colour(if notice.alarming { palette.alert } else { palette.ink })
                .flow(ui);
        }
    });
    panes::centre(ui, view, |ui, view, room| centre(ui, view, page, room));
}

/// The list.
fn centre(ui: &mut Ui, view: &mut View, page: &LibraryPage, room: Rect) {
    let (text, records) = (view.text, view.context.store.records());
    let mut room =
        Rect::from_center_size(room.center(), vec2(room.width().min(theme::LIST), room.height()));
    if !view.context.store.has_library() {
        return;
    } else if records.is_empty() {
        return Words::new(&t!(text, "library-empty")).centred().show(ui, room);
    }
    let (height, count) = match page.tab {
        Tab::Games => (view.size(GAME_LINE), records.len()),
        Tab::Scores => {
            let titles =
                [t!(text, "column-wins"), t!(text, "column-draws"), t!(text, "column-losses")];
            for (title, place) in
                titles.iter().zip(score_columns(room.cut_top(theme::TARGET, 0.0)).1)
            {
                Words::small(title).centred().paint(ui, place.shrink2(vec2(0.0, 6.0)));
            }
            (SCORE_LINE, view.context.store.standings().len())
        }
    };
    let ui = &mut within(ui, page.tab as u8, room);
    ui.spacing_mut().item_spacing.y = theme::SMALL_GAP;
    ScrollArea::vertical().auto_shrink(false).show_rows(ui, height, count, |ui, lines| {
        for line in lines {
            let rect = row(ui, height);
            match page.tab {
                Tab::Games => game(ui, view, &records[count - 1 - line], rect),
                Tab::Scores => {
                    standing(ui, view, line, &view.context.store.standings()[line], rect)
                }
            }
        }
    });
}

/// The places of a name, of the three results, and of the button.
fn score_columns(mut rect: Rect) -> (Rect, impl Iterator<Item = Rect>, Rect) {
    rect = rect.shrink2(vec2(theme::MARGIN, 3.0));
    let button = rect.cut_right(theme::TARGET, theme::SMALL_GAP);
    let results = rect.cut_right((rect.width() * 0.62).min(270.0), theme::SMALL_GAP);
    (rect, columns(results, 3, 0.0), button)
}

fn standing(ui: &mut Ui, view: &mut View, line: usize, standing: &Standing, rect: Rect) {
    let (text, (place, results, button)) = (view.text, score_columns(rect));
    let name = text.identity(&standing.player);
    let against =
        standing.opponent.as_ref().map(|other| t!(text, "against", name = text.identity(other)));
    let [wins, draws, losses] = standing.results;
    let whole =
        [Some(name.clone()), against.clone()].into_iter().flatten().collect::<Vec<_>>().join(" ");
    describe(
        ui,
        rect,
        &t!(text, "standing", name = whole, wins = wins, draws = draws, losses = losses),
    );
    match &against {
        Some(against) => {
            Words::small(against).paint(ui, place.with_min_x(place.min.x + theme::GAP));
        }
        None => {
            paint::card(ui, rect);
            Words::new(&name).bold().paint(ui, place);
            let delete = Button::new(("delete name", line), t!(text, "delete-name", name = &name))
                .icon(Icon::Bin)
                .icon_only(true);
            view.ask_if(delete.show(ui, button), LibraryAction::DeletePlayer(standing.player.key));
        }
    }
    for (count, place) in standing.results.into_iter().zip(results) {
        let count = count.to_string();
        let words = Words::new(&count).centred();
        if against.is_some() { words } else { words.bold() }.paint(ui, place);
    }
}

fn game(ui: &mut Ui, view: &mut View, record: &Record, rect: Rect) {
    let (text, palette) = (view.text, Palette::of(ui));
    let name = |player: Player| text.identity(&Identity::of(record, player));
    let result = match record.winner {
        Some(winner) => t!(text, "game-won", winner = name(winner), loser = name(winner.other())),
        None => t!(text, "game-drawn", one = name(Player::One), two = name(Player::Two)),
    };
    let date = record
        .date
        .to_zoned(jiff::tz::TimeZone::system())
        .strftime(&t!(text, "date-format"))
        .to_string();
    let facts = [
        Some(date),
        Some(text.short_rules(&record.game.start())),
        record.helped.then(|| t!(text, "helped")),
    ];
    let facts = facts.into_iter().flatten().collect::<Vec<_>>().join(" · ");
    paint::card(ui, rect);
    let mut inside = rect.shrink2(vec2(theme::MARGIN, theme::GAP));
    let actions = [
        (t!(text, "replay"), Icon::Play, LibraryAction::Replay(record.id)),
        (t!(text, "review"), Icon::Hint, LibraryAction::Review(record.id)),
        (t!(text, "delete"), Icon::Bin, LibraryAction::DeleteGame(record.id)),
    ];
    let buttons = actions.map(|(label, icon, action)| {
        let button = Button::new((record.id, icon as u8), label.clone())
            .named(format!("{label}, {result}, {facts}"));
        (button.icon(icon).icon_only(icon == Icon::Bin), action)
    });
    let width: f32 = buttons.iter().map(|(button, _)| button.width(ui) + theme::SMALL_GAP).sum();
    let mut strip = match view.wide {
        true => inside.cut_right(width - theme::SMALL_GAP, theme::GAP).shrink2(vec2(0.0, 5.0)),
        false => inside.cut_bottom(theme::TARGET, theme::SMALL_GAP),
    };
    Words::new(&result).bold().show(ui, inside.cut_top(22.0, 0.0));
    Words::small(&facts).colour(palette.soft_ink).show(ui, inside);
    for (button, action) in buttons {
        let place = strip.cut_left(button.width(ui), theme::SMALL_GAP);
        view.ask_if(button.show(ui, place), action);
    }
}
