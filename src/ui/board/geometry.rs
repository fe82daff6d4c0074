//! Where the cells and the sticks are.

use crate::rules::Cell;
use crate::ui::kit::layout::Cut;
use crate::ui::theme;
use egui::{Pos2, Rect, Vec2, vec2};
use std::ops::RangeInclusive;

/// Where the cells are.
#[derive(Clone, Copy)]
pub struct CellRects {
    pub origin: Pos2,
    pub pitch: f32,
}

impl CellRects {
    /// The square of one cell.
    pub fn rect(self, cell: Cell) -> Rect {
        let offset = vec2(cell.column().into(), cell.row().into()) * self.pitch;
        Rect::from_min_size(self.origin + offset, Vec2::splat(self.pitch))
    }

    /// The rounded patch that lights a cell, and the radius of its corners.
    pub fn patch(self, cell: Cell) -> (Rect, f32) {
        (self.rect(cell).shrink((self.pitch * 0.06).max(2.5)), self.pitch * 0.12)
    }
}

/// The most that a stick's place is taller than it is wide.
const SLENDERNESS: f32 = 7.5;

/// Where the sticks lie before they are taken.
#[derive(Clone, Copy)]
pub struct Pile {
    area: Rect,
    columns: u8,
    pub place: Vec2,
}

impl Pile {
    /// As few rows as keep each stick easy to hit; failing that, the rows that make them largest.
    pub fn fit(room: Rect, count: u8) -> Self {
        let with_rows = |rows: u8| {
            let columns = count.div_ceil(rows);
            let shape = vec2(columns.into(), count.div_ceil(columns).into());
            let most = room.size() / shape;
            let width = most.x.min(most.y / 2.0).min(72.0);
            let place = vec2(width, most.y.min(width * SLENDERNESS));
            Self { area: Rect::from_center_size(room.center(), place * shape), columns, place }
        };
        (2..=5).map(with_rows).fold(with_rows(1), |best, next| {
            if best.place.x < theme::TARGET && next.place.x > best.place.x { next } else { best }
        })
    }

    /// The place of stick `number`, from 1.
    pub fn place(self, number: u8) -> Rect {
        let at = vec2(((number - 1) % self.columns).into(), ((number - 1) / self.columns).into());
        Rect::from_min_size(self.area.min + at * self.place, self.place)
    }

    /// The place that these sticks take in each row.
    pub fn rows(self, numbers: RangeInclusive<u8>) -> Vec<Rect> {
        let mut rows: Vec<Rect> = Vec::new();
        for place in numbers.map(|number| self.place(number)) {
            match rows.last_mut() {
                Some(row) if row.top() == place.top() => *row = row.union(place),
                _ => rows.push(place),
            }
        }
        rows
    }

    /// The stick itself, and the square under it for its number.
    pub fn parts(self, number: u8) -> (Rect, Rect) {
        let mut place = self.place(number);
        let side = (self.place.x * 0.86).min((self.place.y * 0.2).max(19.0)).min(40.0);
        let badge =
            Rect::from_center_size(place.cut_bottom(side, side * 0.18).center(), Vec2::splat(side));
        place.cut_top(self.lift(), 0.0);
        let width = (self.place.x * 0.5).min((place.height() / 6.0).max(6.0));
        (Rect::from_center_size(place.center(), vec2(width, place.height())), badge)
    }

    /// How far a stick rises under the pointer.
    pub fn lift(self) -> f32 {
        self.place.y * 0.08
    }
}
