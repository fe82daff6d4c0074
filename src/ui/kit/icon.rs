//! Small pictures, drawn as strokes.

use super::paint::{arc, stroke};
use egui::{Color32, Painter, Pos2, Rect, pos2};
use std::f32::consts::{FRAC_PI_2, TAU};

/// A picture on a button.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Icon {
    Plus,
    Minus,
    Equal,
    Undo,
    Redo,
    Again,
    Pause,
    Play,
    Step,
    Back,
    Forward,
    FarBack,
    FarForward,
    Hint,
    Bin,
    Book,
    More,
    Close,
    Settings,
    Help,
    Disk,
    Puzzle,
    Cup,
    Up,
    Down,
    Hourglass,
}

impl Icon {
    /// Draws the picture in a square.
    pub fn paint(self, painter: &Painter, rect: Rect, colour: Color32) {
        let scale = rect.width() / 20.0;
        for points in self.strokes() {
            let placed = points.into_iter().map(|point| rect.min + point.to_vec2() * scale);
            stroke(painter, placed.collect(), 2.0 * scale, colour);
        }
    }

    /// The strokes, in a square of 20.
    fn strokes(self) -> Vec<Vec<Pos2>> {
        let path = |points: &[(i8, i8)]| {
            points.iter().map(|&(x, y)| pos2(x.into(), y.into())).collect::<Vec<_>>()
        };
        let curve = |x, y, radius, from, to| arc(pos2(x, y), radius, from, to).collect::<Vec<_>>();
        let mirrored = |icon: Self| {
            let mirror =
                |points: Vec<Pos2>| points.into_iter().map(|p| pos2(20.0 - p.x, p.y)).collect();
            icon.strokes().into_iter().map(mirror).collect()
        };
        match self {
            Self::Minus => vec![path(&[(4, 10), (16, 10)])],
            Self::Equal => vec![path(&[(4, 7), (16, 7)]), path(&[(4, 13), (16, 13)])],
            Self::Plus => vec![path(&[(4, 10), (16, 10)]), path(&[(10, 4), (10, 16)])],
            Self::Undo => vec![
                path(&[(7, 3), (3, 7), (7, 11)]),
                [path(&[(3, 7)]), curve(12.0, 12.0, 5.0, -FRAC_PI_2, FRAC_PI_2), path(&[(8, 17)])]
                    .concat(),
            ],
            Self::Redo => mirrored(Self::Undo),
            Self::Forward => mirrored(Self::Back),
            Self::FarBack => {
                vec![path(&[(9, 4), (3, 10), (9, 16)]), path(&[(16, 4), (10, 10), (16, 16)])]
            }
            Self::FarForward => mirrored(Self::FarBack),
            Self::Hint => vec![
                [path(&[(8, 14)]), curve(10.0, 7.0, 5.5, 2.3, 7.12), path(&[(12, 14), (8, 14)])]
                    .concat(),
                path(&[(8, 18), (12, 18)]),
            ],
            Self::Bin => vec![
                path(&[(3, 5), (17, 5)]),
                path(&[(8, 2), (12, 2)]),
                path(&[(5, 8), (6, 18), (14, 18), (15, 8)]),
            ],
            Self::Book => vec![
                path(&[(10, 6), (6, 4), (2, 4), (2, 15), (6, 15), (10, 17)]),
                path(&[(10, 17), (14, 15), (18, 15), (18, 4), (14, 4), (10, 6)]),
                path(&[(10, 6), (10, 17)]),
            ],
            Self::More => [4.0, 10.0, 16.0].map(|x| curve(x, 10.0, 0.7, 0.0, TAU)).into(),
            Self::Again => {
                vec![curve(10.0, 10.0, 7.0, 0.5, TAU - 0.5), path(&[(17, 2), (17, 7), (12, 7)])]
            }
            Self::Pause => vec![path(&[(7, 4), (7, 16)]), path(&[(13, 4), (13, 16)])],
            Self::Play => vec![path(&[(6, 10), (6, 4), (16, 10), (6, 16), (6, 10)])],
            Self::Step => vec![path(&[(5, 4), (11, 10), (5, 16)]), path(&[(15, 4), (15, 16)])],
            Self::Back => vec![path(&[(9, 4), (3, 10), (9, 16)]), path(&[(4, 10), (17, 10)])],
            Self::Disk => vec![
                path(&[(10, 2), (14, 2), (18, 6), (18, 18), (2, 18), (2, 2), (10, 2)]),
                path(&[(6, 18), (6, 12), (14, 12), (14, 18)]),
                path(&[(6, 6), (11, 6)]),
            ],
            Self::Puzzle => vec![
                [
                    path(&[(2, 12), (2, 6)]),
                    curve(8.0, 4.2, 2.4, 2.3, 7.12),
                    path(&[(14, 6)]),
                    curve(15.8, 12.0, 2.4, -2.41, 2.41),
                    path(&[(14, 18), (2, 18), (2, 12)]),
                ]
                .concat(),
            ],
            Self::Cup => vec![
                [
                    path(&[(10, 2), (15, 2)]),
                    curve(10.0, 7.0, 5.0, 0.0, TAU / 2.0),
                    path(&[(5, 2), (10, 2)]),
                ]
                .concat(),
                path(&[(5, 4), (1, 4), (2, 8), (5, 9)]),
                path(&[(15, 4), (19, 4), (18, 8), (15, 9)]),
                path(&[(10, 12), (10, 18)]),
                path(&[(6, 18), (14, 18)]),
            ],
            Self::Up => vec![path(&[(5, 13), (10, 8), (15, 13)])],
            Self::Down => vec![path(&[(5, 8), (10, 13), (15, 8)])],
            Self::Hourglass => vec![path(&[
                (10, 2),
                (15, 2),
                (15, 5),
                (5, 15),
                (5, 18),
                (15, 18),
                (15, 15),
                (5, 5),
                (5, 2),
                (10, 2),
            ])],
            Self::Close => vec![path(&[(5, 5), (15, 15)]), path(&[(15, 5), (5, 15)])],
            Self::Settings => vec![
                path(&[(2, 6), (10, 6)]),
                curve(14.0, 6.0, 2.6, 0.0, TAU),
                curve(6.0, 14.0, 2.6, 0.0, TAU),
                path(&[(10, 14), (18, 14)]),
            ],
            Self::Help => vec![
                [curve(10.0, 6.5, 4.0, -3.0, 1.1), path(&[(10, 12)])].concat(),
                vec![pos2(10.0, 16.4), pos2(10.0, 16.8)],
            ],
        }
    }
}
