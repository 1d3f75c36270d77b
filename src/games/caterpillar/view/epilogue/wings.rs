//! The butterfly in flight, and the small ones that the other gardens made.

use super::setting::{along, settling};
use crate::assets::GARDENS;
use crate::assets::sprites::ending as art;
use crate::console::motion::{cosine, scatter, sine};
use crate::console::{Canvas, Point, Sprite, Stage, Style};

const SMALL: [Sprite; 3] = [art::PINK_BUTTERFLY, art::YELLOW_BUTTERFLY, art::BLUE_BUTTERFLY];
pub const FLOCK: i32 = GARDENS.len() as i32 - 1;
/// A butterfly moves only when its pose changes. A pattern so bold that slid on every tick would count as flashing.
const TICKS_PER_POSE: i32 = 6;
const DUST_GAP_TICKS: i32 = 5;
const DUST_TICKS: i32 = 60;
const DUST_FRAMES: i32 = 4;

/// A speck of gold, which dwindles over its life.
pub fn dust(age: i32, life: i32) -> Sprite {
    art::DUST.frame((age * DUST_FRAMES / life) as u32)
}

/// It flies the whole curve in `ticks`, and sheds dust as it goes.
pub fn draw_flight(canvas: &mut Canvas, curve: Stage, tick: i32, ticks: i32) {
    for age in (tick % DUST_GAP_TICKS..DUST_TICKS).step_by(DUST_GAP_TICKS as usize) {
        if tick - age < ticks {
            let ((x, y), hash) = (along(curve, tick - age, ticks), scatter([tick - age]));
            let (right, down) = ((hash % 25) as i32 - 26, (hash / 25 % 25) as i32 + age / 3);
            canvas.centred(dust(age, DUST_TICKS), x + right, y + down, Style::new());
        }
    }
    // Once it has landed, it only fans its wings.
    let pose = (tick.min(ticks) + (tick - ticks).max(0) / 3) / TICKS_PER_POSE;
    let (x, y) = along(curve, pose * TICKS_PER_POSE, ticks);
    canvas.centred(art::FLYING.frame(pose as u32), x, y, Style::new());
}

/// The flock streams out of one place, and spreads over the sky.
pub fn draw_flock_leaving(canvas: &mut Canvas, door: Point, tick: i32) {
    let tick = tick - tick.rem_euclid(TICKS_PER_POSE);
    for number in 0..FLOCK {
        let (age, goal) = (tick - number * 6, haunt(number));
        if age >= 0 {
            let at = (settling(door.0, goal.0, age, 200), settling(door.1, goal.1 - 28, age, 150));
            draw_small(canvas, number, at, tick);
        }
    }
}

/// Some of the flock, carried to the right by `drift`.
pub fn draw_flock(canvas: &mut Canvas, count: i32, drift: i32, tick: i32) {
    for number in 0..count {
        let (x, y) = haunt(number * FLOCK / count);
        draw_small(canvas, number, (x + drift * (4 + number % 3) / 4, y), tick);
    }
}

/// Where one of the flock stays, in a band across the sky below the credits.
fn haunt(number: i32) -> Point {
    (8 + number * 7 % FLOCK * 304 / FLOCK, 56 + (scatter([number]) % 48) as i32)
}

fn draw_small(canvas: &mut Canvas, number: i32, (x, y): Point, tick: i32) {
    let time = tick.rem_euclid(4096) + number * 37;
    let sprite = SMALL[number as usize % SMALL.len()].frame(time as u32 / 6);
    canvas.centred(sprite, x + sine(time, 7), y + cosine(time * 3, 3), Style::new());
}
