//! The twelve animals, each a few bold shapes in a square from -1.5 to 1.5, with y going down.
//! Each is known by its outline alone.

use crate::engine::Step;
use egui::emath::Rot2;
use egui::{Color32, Pos2, Vec2, pos2, vec2};
use std::f32::consts::TAU;
use std::sync::LazyLock;

pub const INK: Color32 = Color32::from_rgb(0x3D, 0x2B, 0x1F);
const CREAM: Color32 = Color32::from_rgb(0xFF, 0xF6, 0xE4);
const PINK: Color32 = Color32::from_rgb(0xF2, 0xA0, 0xA8);
const BEAK: Color32 = Color32::from_rgb(0xEE, 0x86, 0x2B);

/// A convex shape.
pub struct Blob {
    pub points: Vec<Pos2>,
    pub colour: Color32,
}

/// All of a face that never changes.
pub struct Animal {
    /// The parts that make its outline, from the back.
    pub body: Vec<Blob>,
    /// What lies on those.
    pub markings: Vec<Blob>,
    /// The place of the eye on the right. The other mirrors it.
    pub eye: Pos2,
    pub mouth: Pos2,
    /// Half the width of its smile.
    pub smile: f32,
}

fn fur(hex: u32) -> Color32 {
    Color32::from_rgb((hex >> 16) as u8, (hex >> 8) as u8, hex as u8)
}

fn tilted(centre: [f32; 2], radii: [f32; 2], angle: f32, colour: Color32) -> Blob {
    const CORNERS: u8 = 28;
    let corner = |at| Vec2::angled(TAU * f32::from(at) / f32::from(CORNERS)) * Vec2::from(radii);
    let points = (0..CORNERS).map(|at| Pos2::from(centre) + Rot2::from_angle(angle) * corner(at));
    Blob { points: points.collect(), colour }
}

fn oval(centre: [f32; 2], radii: [f32; 2], colour: Color32) -> Blob {
    tilted(centre, radii, 0.0, colour)
}

fn disc(centre: [f32; 2], radius: f32, colour: Color32) -> Blob {
    oval(centre, [radius; 2], colour)
}

/// A polygon, given clockwise, with this share of each side cut into a round corner.
fn rounded(corners: &[[f32; 2]], share: f32, colour: Color32) -> Blob {
    let corner = |at: usize| Pos2::from(corners[at % corners.len()]);
    let mut points = Vec::new();
    for at in 1..=corners.len() {
        let [from, to] =
            [corner(at - 1), corner(at + 1)].map(|other| corner(at).lerp(other, share));
        for t in [0.0, 0.2, 0.4, 0.6, 0.8, 1.0] {
            points.push(from.lerp(corner(at), t).lerp(corner(at).lerp(to, t), t));
        }
    }
    Blob { points, colour }
}

/// A part on the right, and its mirror image.
fn pair(part: Blob) -> Vec<Blob> {
    let points = part.points.iter().rev().map(|point| pos2(-point.x, point.y)).collect();
    vec![Blob { points, colour: part.colour }, part]
}

fn parts<const N: usize>(groups: [Vec<Blob>; N]) -> Vec<Blob> {
    groups.into_iter().flatten().collect()
}

fn nose(y: f32, width: f32, colour: Color32) -> Vec<Blob> {
    vec![rounded(&[[-width, y], [width, y], [0.0, y + width * 1.25]], 0.4, colour)]
}

impl Animal {
    pub fn of(step: Step) -> &'static Self {
        static ALL: LazyLock<[Animal; 12]> = LazyLock::new(|| {
            [chick, frog, mouse, rabbit, pig, sheep, dog, cat, fox, elephant, lion, owl]
                .map(|draw| draw())
        });
        &ALL[usize::from(step.number()) - 1]
    }
}

fn chick() -> Animal {
    let down = fur(0xF9D84A);
    let tuft = parts([
        pair(tilted([0.3, -0.98], [0.16, 0.36], 0.6, down)),
        vec![oval([0.0, -1.06], [0.17, 0.38], down)],
    ]);
    Animal {
        body: parts([tuft, vec![disc([0.0, 0.22], 1.12, down)]]),
        markings: nose(0.16, 0.3, BEAK),
        eye: pos2(0.46, -0.06),
        mouth: pos2(0.0, 0.72),
        smile: 0.26,
    }
}

fn frog() -> Animal {
    let skin = fur(0x86C661);
    Animal {
        body: parts([
            pair(disc([0.66, -0.56], 0.5, skin)),
            vec![oval([0.0, 0.3], [1.36, 0.92], skin)],
        ]),
        markings: parts([
            pair(disc([0.66, -0.56], 0.34, CREAM)),
            pair(disc([0.14, 0.02], 0.05, INK)),
        ]),
        eye: pos2(0.66, -0.54),
        mouth: pos2(0.0, 0.48),
        smile: 0.66,
    }
}

fn mouse() -> Animal {
    let coat = fur(0xBDB6B2);
    Animal {
        body: parts([
            pair(disc([0.82, -0.66], 0.62, coat)),
            vec![oval([0.0, 0.42], [0.92, 0.88], coat)],
        ]),
        markings: parts([
            pair(disc([0.88, -0.72], 0.38, PINK)),
            vec![disc([0.0, 0.56], 0.15, fur(0xD9667A))],
        ]),
        eye: pos2(0.38, 0.24),
        mouth: pos2(0.0, 0.88),
        smile: 0.24,
    }
}

fn rabbit() -> Animal {
    let coat = fur(0xFBF3EA);
    Animal {
        body: parts([
            pair(tilted([0.44, -0.66], [0.29, 0.78], 0.14, coat)),
            vec![oval([0.0, 0.62], [0.95, 0.82], coat)],
        ]),
        markings: parts([
            pair(tilted([0.45, -0.72], [0.13, 0.5], 0.14, PINK)),
            nose(0.62, 0.18, fur(0xD9667A)),
        ]),
        eye: pos2(0.42, 0.44),
        mouth: pos2(0.0, 1.0),
        smile: 0.26,
    }
}

fn pig() -> Animal {
    let skin = fur(0xF8BDBA);
    let ear = rounded(&[[0.3, -0.7], [1.2, -1.2], [1.5, -0.5], [0.9, -0.1]], 0.3, fur(0xEC9497));
    Animal {
        body: parts([pair(ear), vec![oval([0.0, 0.2], [1.16, 1.06], skin)]]),
        markings: parts([
            vec![oval([0.0, 0.34], [0.44, 0.31], fur(0xEC9497))],
            pair(oval([0.16, 0.34], [0.06, 0.11], INK)),
        ]),
        eye: pos2(0.52, -0.14),
        mouth: pos2(0.0, 0.86),
        smile: 0.3,
    }
}

fn sheep() -> Animal {
    let wool = fur(0xFFFDF7);
    let skin = fur(0xE3C4A0);
    let curl = |at: u8| disc((Vec2::angled(TAU * (f32::from(at) + 0.5) / 10.0)).into(), 0.42, wool);
    Animal {
        body: parts([(0..10).map(curl).collect(), vec![disc([0.0, 0.0], 1.0, wool)]]),
        markings: parts([
            pair(tilted([0.88, -0.02], [0.38, 0.17], 0.35, fur(0xC79F76))),
            vec![oval([0.0, 0.24], [0.72, 0.84], skin)],
            pair(disc([0.32, -0.58], 0.27, wool)),
            vec![disc([0.0, -0.54], 0.28, wool)],
            nose(0.38, 0.15, INK),
        ]),
        eye: pos2(0.34, 0.12),
        mouth: pos2(0.0, 0.72),
        smile: 0.22,
    }
}

fn dog() -> Animal {
    let ear = tilted([1.04, 0.0], [0.36, 0.84], -0.22, fur(0x8A5A36));
    Animal {
        body: parts([vec![oval([0.0, 0.04], [0.98, 1.14], fur(0xDDB078))], pair(ear)]),
        markings: parts([vec![oval([0.0, 0.56], [0.56, 0.5], CREAM)], nose(0.16, 0.27, INK)]),
        eye: pos2(0.38, -0.22),
        mouth: pos2(0.0, 0.7),
        smile: 0.28,
    }
}

fn cat() -> Animal {
    let coat = fur(0xB9A6D6);
    let whisker = |y: f32, slope: f32| pair(tilted([1.02, y], [0.42, 0.03], slope, INK));
    Animal {
        body: parts([
            pair(rounded(&[[0.1, -0.5], [0.98, -1.4], [1.16, 0.1]], 0.16, coat)),
            vec![oval([0.0, 0.28], [1.16, 0.98], coat)],
        ]),
        markings: parts([
            pair(rounded(&[[0.52, -0.62], [0.88, -1.0], [0.94, -0.36]], 0.25, PINK)),
            nose(0.34, 0.18, fur(0xD9667A)),
            whisker(0.42, -0.12),
            whisker(0.64, 0.16),
        ]),
        eye: pos2(0.46, 0.08),
        mouth: pos2(0.0, 0.74),
        smile: 0.26,
    }
}

fn fox() -> Animal {
    let coat = fur(0xEE8B3C);
    let head = rounded(
        &[[-0.72, -0.74], [0.72, -0.74], [1.6, 0.36], [0.0, 1.5], [-1.6, 0.36]],
        0.24,
        coat,
    );
    let cheek = rounded(&[[0.36, 0.34], [1.42, 0.36], [0.0, 1.4], [-0.1, 0.9]], 0.24, CREAM);
    Animal {
        body: parts([
            pair(rounded(&[[0.12, -0.6], [0.86, -1.6], [1.16, -0.1]], 0.14, coat)),
            vec![head],
        ]),
        markings: parts([
            pair(rounded(&[[0.52, -0.74], [0.82, -1.18], [0.92, -0.56]], 0.25, fur(0x7A4522))),
            pair(cheek),
            nose(0.5, 0.2, INK),
        ]),
        eye: pos2(0.48, 0.02),
        mouth: pos2(0.0, 0.92),
        smile: 0.22,
    }
}

fn elephant() -> Animal {
    let skin = fur(0xA9BFD3);
    let trunk = rounded(&[[-0.34, 0.0], [0.24, 0.0], [0.1, 1.46], [-0.36, 1.46]], 0.4, skin);
    Animal {
        body: parts([
            pair(oval([0.94, -0.24], [0.54, 0.86], fur(0x8BA5BE))),
            vec![trunk, disc([0.0, -0.14], 0.92, skin)],
        ]),
        markings: [0.84, 1.06].map(|y| oval([-0.11, y], [0.15, 0.03], fur(0x6F8AA4))).into(),
        eye: pos2(0.4, -0.26),
        mouth: pos2(0.38, 0.3),
        smile: 0.17,
    }
}

fn lion() -> Animal {
    let mane = fur(0xB9642A);
    let coat = fur(0xF4C15E);
    let lock = |at: u8| {
        let turn = Rot2::from_angle(TAU * f32::from(at) / 12.0);
        let corners = [vec2(-0.48, -0.8), vec2(0.0, -1.58), vec2(0.48, -0.8)];
        rounded(&corners.map(|corner| (turn * corner).into()), 0.2, mane)
    };
    Animal {
        body: parts([(0..12).map(lock).collect(), vec![disc([0.0, 0.0], 1.05, mane)]]),
        markings: parts([
            pair(disc([0.6, -0.66], 0.24, coat)),
            vec![disc([0.0, 0.04], 0.88, coat), oval([0.0, 0.46], [0.46, 0.38], CREAM)],
            nose(0.12, 0.22, INK),
        ]),
        eye: pos2(0.38, -0.16),
        mouth: pos2(0.0, 0.56),
        smile: 0.22,
    }
}

fn owl() -> Animal {
    let feathers = fur(0x9A7553);
    let head = rounded(&[[-1.16, -0.92], [1.16, -0.92], [1.2, 1.34], [-1.2, 1.34]], 0.48, feathers);
    Animal {
        body: parts([
            pair(rounded(&[[0.1, -0.8], [1.4, -1.36], [1.1, 0.0]], 0.12, feathers)),
            vec![head],
        ]),
        markings: parts([
            pair(disc([0.5, -0.04], 0.62, fur(0xCFAF87))),
            pair(disc([0.5, -0.04], 0.46, CREAM)),
            vec![rounded(&[[-0.26, 0.22], [0.26, 0.22], [0.0, 0.76]], 0.05, BEAK)],
        ]),
        eye: pos2(0.5, -0.02),
        mouth: pos2(0.0, 0.94),
        smile: 0.26,
    }
}
