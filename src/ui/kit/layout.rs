//! Cards in a panel, and cutting up the rectangle of a picture.

use crate::ui::theme::{self, Palette};
use egui::{Frame, Rect, Stroke, Ui, vec2};

/// `count` equal columns with `gap` between them.
pub fn columns(rect: Rect, count: usize, gap: f32) -> impl Iterator<Item = Rect> {
    let pitch = (rect.width() + gap) / count as f32;
    (0..count).map(move |index| {
        Rect::from_min_size(
            rect.min + vec2(pitch * index as f32, 0.0),
            vec2(pitch - gap, rect.height()),
        )
    })
}

/// The frame of a card on a panel.
pub fn card(ui: &Ui) -> Frame {
    let palette = Palette::of(ui);
    let frame = Frame::NONE.fill(palette.card).stroke(Stroke::new(1.0, palette.line));
    frame.corner_radius(theme::CARD_RADIUS).inner_margin(theme::GAP - 1.0)
}

/// Taking strips off a rectangle. Each returns the strip, and leaves `gap` after it.
pub trait Cut {
    fn cut_top(&mut self, height: f32, gap: f32) -> Rect;
    fn cut_bottom(&mut self, height: f32, gap: f32) -> Rect;
    fn cut_left(&mut self, width: f32, gap: f32) -> Rect;
    fn cut_right(&mut self, width: f32, gap: f32) -> Rect;
}

impl Cut for Rect {
    fn cut_top(&mut self, height: f32, gap: f32) -> Rect {
        let strip = self.with_max_y(self.min.y + height);
        self.min.y = (strip.max.y + gap).min(self.max.y);
        strip
    }

    fn cut_bottom(&mut self, height: f32, gap: f32) -> Rect {
        let strip = self.with_min_y(self.max.y - height);
        self.max.y = (strip.min.y - gap).max(self.min.y);
        strip
    }

    fn cut_left(&mut self, width: f32, gap: f32) -> Rect {
        let strip = self.with_max_x(self.min.x + width);
        self.min.x = (strip.max.x + gap).min(self.max.x);
        strip
    }

    fn cut_right(&mut self, width: f32, gap: f32) -> Rect {
        let strip = self.with_min_x(self.max.x - width);
        self.max.x = (strip.min.x - gap).max(self.min.x);
        strip
    }
}
