//! The tournament: its standings, and one pupil's games in it.

use super::class::{Row, colour, heading};
use crate::app::pages::ProgramsAction;
use crate::app::pages::programs::Opponent;
use crate::pupils::Results;
use crate::text::t;
use crate::ui::View;
use crate::ui::kit::{Button, Icon, UiExt, Words};
use crate::ui::theme;
use egui::Ui;

/// The standings. The keyboard comes back to `left`.
pub fn show(ui: &mut Ui, view: &mut View, results: &Results, left: Option<usize>) {
    let text = view.text;
    let ink = ui.palette().ink;
    let titles = [t!(text, "class-rank"), t!(text, "class-points"), t!(text, "class-computer")];
    let standings = results.standings();
    ui.spacing_mut().item_spacing.y = theme::SMALL_GAP;
    heading(ui, view, &titles);
    for &(hand_in, script) in &standings {
        let points = results.half_points[script];
        let ahead =
            standings.iter().filter(|&&(_, other)| results.half_points[other] > points).count();
        let rank = if points == 0 { "–".to_owned() } else { (ahead + 1).to_string() };
        let rating = results.reports[script].computer.rating();
        let values = vec![
            (rank, ink),
            (text.points(points), ink),
            (text.rating(rating), colour(ui, rating)),
        ];
        let pupil = &results.class.hand_ins[hand_in].pupil;
        let is_home = hand_in == left.unwrap_or(standings[0].0);
        Row { hand_in, pupil, titles: &titles, values, is_home }.show(ui, view);
    }
}

/// For each opponent: the two games, and a new one to watch.
pub fn games_of(ui: &mut Ui, view: &mut View, results: &Results, hand_in: usize) {
    let text = view.text;
    let pupil = |at: usize| &results.class.hand_ins[at].pupil;
    ui.add(Words::new(pupil(hand_in)).size(view.size(theme::TITLE)).bold());
    let Some(own) = results.marked[hand_in].entrant(&results.reports) else { return };
    ui.section(&t!(text, "report-tournament", points = text.points(results.half_points[own])));
    let games: Vec<_> = results
        .fixtures
        .iter()
        .enumerate()
        .filter(|(_, fixture)| fixture.scripts.contains(&own))
        .collect();
    for (rival, script) in results.standings() {
        let named = |label: &str| t!(text, "labelled", label = pupil(rival), value = label);
        let button = |scripts, side: &str| {
            let &(at, fixture) = games.iter().find(|(_, fixture)| fixture.scripts == scripts)?;
            let label = t!(text, "report-fixture", side = side, points = fixture.half_points(own));
            Some((
                Button::new(("fixture", at), label.clone()).named(named(&label)),
                ProgramsAction::ReviewFixture(at).into(),
            ))
        };
        let (Some(first), Some(second)) =
            (button([own, script], "first"), button([script, own], "second"))
        else {
            continue;
        };
        ui.subheading(pupil(rival));
        let label = t!(text, "report-watch-file");
        let watch = Button::new(("watch pupil", rival), label.clone())
            .named(named(&label))
            .icon(Icon::Play);
        view.buttons(
            ui,
            [first, second, (watch, ProgramsAction::Play(Opponent::Pupil(rival)).into())],
        );
    }
}
