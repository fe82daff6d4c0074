//! Text that fits its place.

use super::UiExt;
use super::layout::Cut;
use super::typeset::typeset;
use crate::ui::fonts::BOLD_FAMILY;
use crate::ui::theme::{self, Palette};
use egui::accesskit::Role;
use egui::text::{LayoutJob, TextFormat};
use egui::{
    Align, Align2, Color32, FontFamily, FontId, Galley, Rect, Response, Sense, Ui, Vec2, Widget,
    WidgetInfo, vec2,
};
use std::sync::Arc;

/// A line's height over its type size. The typeface's own leaves room for stacked accents.
const LEADING: f32 = 1.25;
/// How far the typeface's letters sit below the middle of such a line, over the type size.
const SAG: f32 = 0.12;

/// A piece of text and its style.
#[derive(Clone, Copy)]
pub struct Words<'a> {
    text: &'a str,
    size: f32,
    bold: bool,
    colour: Option<Color32>,
    align: Align2,
    /// Its rank as a heading, from 1, if it is one.
    level: Option<usize>,
}

impl<'a> Words<'a> {
    /// Body text in ink, from the left.
    pub fn new(text: &'a str) -> Self {
        Self {
            text,
            size: theme::BODY,
            bold: false,
            colour: None,
            align: Align2::LEFT_CENTER,
            level: None,
        }
    }

    /// Large and bold.
    pub fn heading(text: &'a str) -> Self {
        Self::new(text).size(theme::HEADING).bold()
    }

    /// Text on or beside a control.
    pub fn small(text: &'a str) -> Self {
        Self::new(text).size(theme::SMALL)
    }

    /// Sizes are whole points, so that few are ever rasterised.
    pub fn size(self, size: f32) -> Self {
        Self { size: size.round().max(1.0), ..self }
    }

    /// Makes it a heading that a screen reader can jump to.
    pub fn level(self, level: usize) -> Self {
        Self { level: Some(level), ..self }
    }

    pub fn bold(self) -> Self {
        Self { bold: true, ..self }
    }

    pub fn colour(self, colour: Color32) -> Self {
        Self { colour: Some(colour), ..self }
    }

    pub fn align(self, align: Align2) -> Self {
        Self { align, ..self }
    }

    pub fn centred(self) -> Self {
        self.align(Align2::CENTER_CENTER)
    }

    /// The size that the text takes when wrapped to `width`.
    pub fn measure(self, ui: &Ui, width: f32) -> Vec2 {
        self.layout(ui, vec2(width, f32::INFINITY)).size()
    }

    /// The width of the text on one line.
    pub fn width(self, ui: &Ui) -> f32 {
        self.measure(ui, f32::INFINITY).x
    }

    /// Draws the text in `rect`, smaller if it must be, for the eye alone.
    pub fn paint(mut self, ui: &Ui, rect: Rect) -> Rect {
        let smallest = self.size.min(theme::SMALL - 2.0);
        let mut galley = self.layout(ui, rect.size());
        while galley.elided && self.size > smallest {
            self.size = (self.size * 0.94).floor().max(smallest);
            galley = self.layout(ui, rect.size());
        }
        let place = self.align.align_size_within_rect(galley.size(), rect);
        let origin = place.min - galley.rect.min.to_vec2() - vec2(0.0, self.size * SAG);
        ui.painter().galley(origin, galley, self.colour.unwrap_or(Palette::of(ui).ink));
        place
    }

    /// Adds the text as the label of a control `width` wide, and returns the control's place. That
    /// is on the right, or on the next line where the label would be left too little room.
    pub fn beside(self, ui: &mut Ui, width: f32) -> Rect {
        let room = ui.available_width() - width - theme::GAP;
        let longest =
            self.text.split(' ').map(|text| Self { text, ..self }.width(ui)).fold(0.0, f32::max);
        if longest > room {
            let label = ui.row(self.measure(ui, ui.available_width()).y);
            self.paint(ui, label);
            return ui.row(theme::TARGET).cut_right(width, 0.0);
        }
        let mut label = ui.row(self.measure(ui, room).y.max(theme::TARGET));
        let control = label.cut_right(width, theme::GAP);
        self.paint(ui, label);
        Rect::from_center_size(control.center(), vec2(width, theme::TARGET))
    }

    fn layout(self, ui: &Ui, room: Vec2) -> Arc<Galley> {
        let family = if self.bold { BOLD_FAMILY.clone() } else { FontFamily::Proportional };
        let line = (self.size * LEADING).round();
        let format = TextFormat {
            font_id: FontId::new(self.size, family),
            line_height: Some(line),
            color: Color32::PLACEHOLDER,
            valign: Align::TOP,
            ..TextFormat::default()
        };
        let mut job = LayoutJob::single_section(typeset(self.text), format);
        job.halign = self.align.x();
        job.wrap.max_width = room.x.max(1.0) + 0.5;
        job.wrap.max_rows = (((room.y + 1.0) / line) as usize).max(1);
        job.wrap.break_anywhere = job.wrap.max_rows == 1;
        ui.painter().layout_job(job)
    }
}

/// In a panel, it takes as many lines as it needs.
impl Widget for Words<'_> {
    fn ui(self, ui: &mut Ui) -> Response {
        let rect = ui.room_for(|ui, width| self.measure(ui, width).y);
        let response = label(ui, self.paint(ui, rect), self.text);
        if let Some(level) = self.level {
            ui.accesskit_node_builder(response.id, |node| {
                node.set_role(Role::Heading);
                node.set_level(level);
                node.set_label(self.text);
            });
        }
        response
    }
}

pub(super) fn label(ui: &mut Ui, rect: Rect, text: &str) -> Response {
    let response = ui.interact(rect, ui.next_auto_id(), Sense::hover());
    ui.skip_ahead_auto_ids(1);
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, text));
    response
}
