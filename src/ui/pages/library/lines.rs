//! One line of the scores, and one of the games.

use crate::app::Action;
use crate::app::pages::library::Filter;
use crate::rules::Ending;
use crate::store::{Identity, Pair, PlayerKey, Record};
use crate::table::{Player, Seat};
use crate::text::t;
use crate::ui::kit::layout::{Cut, columns};
use crate::ui::kit::{Button, Icon, UiExt, Words, paint};
use crate::ui::theme;
use crate::ui::{View, board};
use egui::{Align2, Rect, Ui, Vec2, vec2};

/// The height of a pair's line, in a narrow and in a wide window.
pub const PAIR: [f32; 2] = [96.0, 84.0];
/// The height of a game's.
pub const GAME: [f32; 2] = [132.0, 84.0];
/// The side of a game's picture.
const PICTURE: f32 = 68.0;

/// Who is named first: the player whose games are listed, or else a person before the computer.
pub fn place_of(pair: &Pair, chosen: Option<PlayerKey>) -> Player {
    let first = |is_first: &dyn Fn(&Identity) -> bool| {
        Player::BOTH.into_iter().find(|&place| is_first(&pair.players[place]))
    };
    first(&|player| Some(player.key) == chosen)
        .or(first(&|player| player.who.seat == Seat::Person))
        .unwrap_or(Player::One)
}

/// The names on either side of the score, with the draws under it.
pub fn pair(ui: &mut Ui, view: &View, filter: Filter, pair: &Pair, rect: Rect) {
    let text = view.text;
    let score = pair.score;
    let left = place_of(pair, filter.player);
    let [(one, wins), (two, losses)] =
        [left, left.other()].map(|place| (text.identity(&pair.players[place]), score.wins[place]));
    paint::card(ui, rect);
    let rules = text.short_rules(&pair.rules);
    let said = t!(
        text,
        "pair-score",
        one = &one,
        two = &two,
        wins = wins,
        draws = score.draws,
        losses = losses
    );
    ui.describe(rect, &format!("{said}, {rules}"));
    let mut inside = rect.shrink2(vec2(theme::MARGIN, theme::GAP));
    Words::small(&rules)
        .centred()
        .colour(ui.palette().soft_ink)
        .paint(ui, inside.cut_top(theme::CAPTION, 0.0));
    let places: Vec<_> = columns(inside, 3, theme::SMALL_GAP).collect();
    Words::new(&one).bold().align(Align2::RIGHT_CENTER).paint(ui, places[0]);
    Words::new(&two).bold().paint(ui, places[2]);
    let mut middle = places[1];
    if score.draws > 0 {
        let draws = t!(text, "score-draws", count = score.draws);
        let draws = Words::small(&draws).centred().colour(ui.palette().soft_ink);
        draws.paint(ui, middle.cut_bottom(draws.measure(ui, middle.width()).y, 0.0));
    }
    let [wins, losses] = [wins, losses].map(|count| text.number(count.into()));
    Words::heading(&format!("{wins} – {losses}")).size(theme::TITLE[0]).centred().paint(ui, middle);
}

/// The last position, the result, the facts, and the ways to review and delete.
pub fn game(
    ui: &mut Ui,
    view: &mut View,
    record: &Record,
    rect: Rect,
    on_review: Action,
    on_delete: Option<Action>,
) {
    let text = view.text;
    let palette = ui.palette();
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
    let step = record.players.0.iter().find_map(|player| match player.seat {
        Seat::Even(Some(step)) => Some(t!(text, "even-step", step = step.number())),
        _ => None,
    });
    let helped: Vec<_> = Player::BOTH.into_iter().filter(|&player| record.helped[player]).collect();
    let help = match helped[..] {
        [] => None,
        [only] if Some(only) != record.winner => Some(t!(text, "had-help", name = name(only))),
        _ => Some(t!(text, "helped")),
    };
    let facts = [date, text.short_rules(&record.game.start())]
        .into_iter()
        .chain(step)
        .chain(
            matches!(record.game.ending(), Some(Ending::Resigned(_)))
                .then(|| t!(text, "by-resignation")),
        )
        .chain(help);
    let facts = facts.collect::<Vec<_>>().join(" · ");
    paint::card(ui, rect);
    let mut inside = rect.shrink(theme::GAP);
    let picture =
        Rect::from_min_size(inside.cut_left(PICTURE, theme::MARGIN).min, Vec2::splat(PICTURE));
    board::thumbnail(ui, &record.game, record.first, picture);
    let button = |key, label: String| {
        Button::new((record.id, key), label.clone()).named(format!("{label}, {result}, {facts}"))
    };
    let review = button(0, t!(text, "review"));
    let delete = button(1, t!(text, "delete")).icon(Icon::Bin).icon_only(true);
    let width = review.width(ui) + theme::SMALL_GAP + delete.width(ui);
    let strip = if view.wide {
        inside.cut_right(width, theme::GAP)
    } else {
        inside.cut_bottom(theme::TARGET, 0.0)
    };
    let mut strip = Rect::from_center_size(strip.center(), vec2(strip.width(), theme::TARGET));
    let result = Words::new(&result).bold();
    ui.place(
        inside.cut_top(
            result.measure(ui, inside.width()).y.clamp(theme::LINE, 2.0 * theme::CAPTION),
            0.0,
        ),
        result,
    );
    ui.place(inside, Words::small(&facts).colour(palette.soft_ink).align(Align2::LEFT_TOP));
    let bin = on_delete.map(|action| (action, strip.cut_right(delete.width(ui), theme::SMALL_GAP)));
    view.on(ui.place(strip, review), on_review);
    if let Some((action, place)) = bin {
        view.on(ui.place(place, delete), action);
    }
}
