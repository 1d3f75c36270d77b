//! The time of day, which goes by as the cat flies: the palette's look, the sky, the sun, the moon and the stars.

use crate::assets::sprites::rooftops as art;
use crate::console::motion::between;
use crate::console::{Canvas, Recolour, Rect, ScenePalette, Sprite, Style};

const LOOKS: [&ScenePalette; 4] = [art::PALETTE, art::SUNSET, art::DUSK, art::DAWN];
/// Each look lasts this far. It holds for a while, and then turns into the next.
pub const LOOK_PIXELS: i32 = 1500;
const HELD_PIXELS: i32 = 900;
pub const DAY_PIXELS: i32 = LOOK_PIXELS * LOOKS.len() as i32;
/// A flight sets out at sunset.
pub const FIRST_TIME: i32 = LOOK_PIXELS;

/// Above the glints on the sea.
const SUN_X: i32 = 206;
/// Times of day, each with a value then. For the sun and the moon it is their row, and for the stars their lowest.
const SUN_PATH: [(i32, i32); 7] =
    [(0, 54), (1500, 95), (2400, 104), (2900, 150), (3900, 150), (4500, 102), (DAY_PIXELS, 54)];
const MOON_PATH: [(i32, i32); 4] = [(0, 150), (2550, 150), (3000, 60), (4500, -40)];
const STARS_REACH: [(i32, i32); 7] = [(0, 0), (1300, 0), (1500, 12), (2400, 12), (3000, 70), (3900, 70), (4450, 0)];

/// Light in the air turns each band of the sky into the one below it.
pub const GLOW: &Recolour = &Recolour::swapping(&[
    (art::SKY_0, art::SKY_1),
    (art::SKY_1, art::SKY_2),
    (art::SKY_2, art::SKY_3),
    (art::SKY_3, art::SKY_4),
    (art::SKY_4, art::SKY_5),
    (art::SKY_5, art::SKY_6),
    (art::SKY_6, art::HALO),
]);

/// Sets the palette too, so it comes first in a frame.
pub fn draw(canvas: &mut Canvas, time: i32, clock: u32) {
    let time = time % DAY_PIXELS;
    let look = (time / LOOK_PIXELS) as usize;
    let part = between(0, 256, time % LOOK_PIXELS - HELD_PIXELS, LOOK_PIXELS - HELD_PIXELS);
    canvas.blend_palettes(LOOKS[look], LOOKS[(look + 1) % LOOKS.len()], part, clock);

    canvas.sprite(art::SKY, 0, 0);
    let night = Rect::new(0, 0, art::STARS.width(), along(&STARS_REACH, time));
    canvas.within(night, |canvas| canvas.sprite(art::STARS, 0, 0));
    draw_disc(canvas, art::SUN, along(&SUN_PATH, time));
    draw_disc(canvas, art::MOON, along(&MOON_PATH, time));
    canvas.sprite(art::SEA, 0, art::SKY.height());
}

fn draw_disc(canvas: &mut Canvas, disc: Sprite, y: i32) {
    let halo = disc.width() + 24;
    canvas.ellipse(Rect::around(SUN_X, y, halo, halo), GLOW);
    canvas.centred(disc, SUN_X, y, Style::new());
}

/// The value at `time` on straight lines between the points of a path. It stays at the last.
fn along(path: &[(i32, i32)], time: i32) -> i32 {
    let mut value = path[0].1;
    for pair in path.windows(2) {
        let ((start, from), (end, to)) = (pair[0], pair[1]);
        if time >= start {
            value = between(from, to, time - start, end - start);
        }
    }
    value
}
