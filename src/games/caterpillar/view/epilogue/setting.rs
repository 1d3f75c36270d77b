//! A place in the epilogue: a sky, three planes that move by their depth, and those who stand there.

use crate::assets::sprites::ending as art;
use crate::console::motion::between;
use crate::console::{Canvas, Point, Screen, Sprite, Stage, Style};

/// How far each plane moves when the camera moves by `GROUND`.
const DEPTHS: [i32; 3] = [2, GROUND, 9];
const GROUND: i32 = 6;

pub struct Setting {
    /// It ends where the far plane always hides it.
    pub sky: Sprite,
    /// From far to near. Each stands on the foot of the screen, and wraps round sideways.
    pub planes: [Sprite; 3],
}

pub const NIGHT: Setting =
    Setting { sky: art::NIGHT_SKY, planes: [art::NIGHT_FAR, art::NIGHT_GROUND, art::NIGHT_NEAR] };
pub const AUTUMN: Setting =
    Setting { sky: art::AUTUMN_SKY, planes: [art::AUTUMN_FAR, art::AUTUMN_GROUND, art::AUTUMN_NEAR] };
pub const SUMMER: Setting =
    Setting { sky: art::SUMMER_SKY, planes: [art::SUMMER_FAR, art::SUMMER_GROUND, art::SUMMER_NEAR] };

impl Setting {
    /// `shift` is how far the ground has moved right and down.
    pub fn draw(&self, canvas: &mut Canvas, shift: Point) {
        canvas.sprite(self.sky, 0, 0);
        for (plane, depth) in self.planes.into_iter().zip(DEPTHS) {
            let x = (shift.0 * depth / GROUND).rem_euclid(plane.width());
            let y = Screen::WIDE.area().h - plane.height() + shift.1 * depth / GROUND;
            canvas.sprite(plane, x, y);
            canvas.sprite(plane, x - plane.width(), y);
        }
    }
}

/// They stand on the ground, and show their frames in turn.
pub fn draw_friends(canvas: &mut Canvas, friends: Stage, shift: Point, tick: i32) {
    for (friend, number) in friends.placed().iter().zip(0..) {
        let sprite = friend.sprite.frame((tick + number * 7) as u32 / 12);
        canvas.centred(sprite, friend.x + shift.0, friend.y + shift.1, Style::new());
    }
}

/// A place on the Bézier curve whose control points are those of a stage.
pub fn along(curve: Stage, part: i32, whole: i32) -> Point {
    const FINE: i32 = 256;
    let mut points = Vec::from_iter(curve.placed().iter().map(|placed| (placed.x * FINE, placed.y * FINE)));
    while points.len() > 1 {
        for at in 1..points.len() {
            let (from, to) = (points[at - 1], points[at]);
            points[at - 1] = (between(from.0, to.0, part, whole), between(from.1, to.1, part, whole));
        }
        points.pop();
    }
    points.first().map_or((0, 0), |&(x, y)| (x / FINE, y / FINE))
}

/// Like `between`, but it slows to a stop.
pub fn settling(from: i32, to: i32, part: i32, whole: i32) -> i32 {
    let left = (whole - part).clamp(0, whole);
    between(to, from, left * left, whole * whole)
}
