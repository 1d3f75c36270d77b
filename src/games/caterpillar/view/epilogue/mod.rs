//! The scene that closes the campaign: the butterfly emerges, and flies back through the year.

mod hatching;
mod journey;
mod setting;
mod wings;
mod words;

use crate::assets::sprites::ending as art;
use crate::console::motion::between;
use crate::console::{Canvas, Colour};

const FADE_TICKS: i32 = 24;

struct Shot {
    ticks: i32,
    /// Takes the ticks since the shot began.
    draw: fn(&mut Canvas, i32),
    /// The shot before fades to this colour, and this one fades in from it.
    from: Colour,
}

/// The tune is written to these times: the butterfly emerges at 8 seconds, and the credits begin at 18.
const SHOTS: [Shot; 6] = [
    Shot { ticks: journey::ARRIVAL_TICKS, draw: journey::arrival, from: Colour::INK },
    Shot { ticks: hatching::TICKS, draw: hatching::draw, from: Colour::INK },
    Shot { ticks: journey::LEAVING_TICKS, draw: journey::leaving, from: Colour::INK },
    Shot { ticks: journey::SEASON_TICKS, draw: journey::autumn, from: Colour::BLUSH },
    Shot { ticks: journey::SEASON_TICKS, draw: journey::summer, from: Colour::PAPER },
    Shot { ticks: journey::HOME_TICKS, draw: journey::home, from: Colour::PAPER },
];

pub const EPILOGUE_TICKS: u32 = {
    let (mut ticks, mut number) = (0, 0);
    while number < SHOTS.len() {
        ticks += SHOTS[number].ticks as u32;
        number += 1;
    }
    ticks
};

/// The last shot stays once its time is up.
pub fn draw_epilogue(canvas: &mut Canvas, clock: u32) {
    // No one watches for three days, and the limit keeps every sum of ticks small.
    let tick = clock.min(1 << 24) as i32;
    let (mut number, mut age) = (0, tick);
    while number + 1 < SHOTS.len() && age >= SHOTS[number].ticks {
        age -= SHOTS[number].ticks;
        number += 1;
    }
    let shot = &SHOTS[number];
    canvas.use_palette(art::PALETTE, clock);
    (shot.draw)(canvas, age);
    if age < FADE_TICKS {
        canvas.fade(shot.from, between(256, 0, age, FADE_TICKS));
    } else if let Some(next) = SHOTS.get(number + 1) {
        canvas.fade(next.from, between(256, 0, shot.ticks - age, FADE_TICKS));
    }
    words::draw(canvas, tick);
}
