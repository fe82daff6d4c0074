//! The tournament: its standings, and one pupil's games in it.

use crate::app::pages::ProgramsAction;
use crate::app::pages::programs::{Checks, Opponent, Pane};
use crate::pupils::checks::Rating;
use crate::pupils::roll::PupilId;
use crate::text::t;
use crate::ui::View;
use crate::ui::kit::layout::Cut;
use crate::ui::kit::{Button, Icon, UiExt, Words};
use crate::ui::theme;
use egui::{Color32, Rect, Ui};

/// The share of a row that each column after the name takes.
const COLUMN: f32 = 0.2;

/// The colour of a rating's word.
fn colour(ui: &Ui, rating: Rating) -> Color32 {
    match rating {
        Rating::Flawless | Rating::Unbeaten => ui.palette().good,
        Rating::Flawed | Rating::Missing | Rating::Unclear => ui.palette().ink,
        Rating::Error | Rating::TooSlow | Rating::Illegal => ui.palette().alert,
    }
}

/// The place of the name, then of each column.
fn columns(mut rect: Rect, count: usize) -> (Rect, Vec<Rect>) {
    let width = rect.width() * COLUMN;
    let mut places: Vec<_> = (0..count).map(|_| rect.cut_right(width, 0.0)).collect();
    places.reverse();
    (rect, places)
}

/// The titles of a table of pupils.
fn heading(ui: &mut Ui, view: &View, titles: &[String]) {
    let (name, places) = columns(ui.row(theme::LINE), titles.len());
    let pupil = t!(view.text, "class-pupil");
    for (title, place) in titles.iter().zip(places).chain([(&pupil, name)]) {
        Words::small(title).bold().centred().colour(ui.palette().soft_ink).paint(ui, place);
    }
}

/// A pupil's name, which opens their games, and a value under each title.
struct Row<'a> {
    id: PupilId,
    pupil: &'a str,
    titles: &'a [String],
    values: Vec<(String, Color32)>,
}

impl Row<'_> {
    fn show(self, ui: &mut Ui, view: &mut View) {
        let rect = ui.row(theme::ROW);
        ui.painter().rect_filled(rect, theme::RADIUS, ui.palette().panel);
        let (name, places) = columns(rect, self.titles.len());
        let mut spoken = self.pupil.to_owned();
        for (((value, colour), place), title) in self.values.iter().zip(places).zip(self.titles) {
            Words::new(value).bold().centred().colour(*colour).paint(ui, place);
            if !value.is_empty() {
                spoken += &format!(", {}", t!(view.text, "labelled", label = title, value = value));
            }
        }
        let button = Button::new(("pupil", &self.id), self.pupil.to_owned()).named(spoken);
        view.on(ui.place(name, button), ProgramsAction::Show(Pane::Games(self.id)));
    }
}

/// The standings.
pub fn show(ui: &mut Ui, view: &mut View, checks: &Checks) {
    let Some(results) = &checks.results else { return };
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
        Row { id: checks.pupils[hand_in].clone(), pupil, titles: &titles, values }.show(ui, view);
    }
}

/// For each opponent: the two games, and a new one to watch.
pub fn games_of(ui: &mut Ui, view: &mut View, checks: &Checks, id: &PupilId) {
    let Some((results, hand_in)) = checks.results.as_ref().zip(checks.hand_in_of(id)) else {
        return;
    };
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
