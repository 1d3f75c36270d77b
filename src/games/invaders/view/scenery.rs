//! A kitchen garden at night, kept far darker than anything that moves.

use std::sync::LazyLock;

use super::pests::PESTS;
use crate::assets::sprites::invaders as art;
use crate::console::motion::{scatter, sine};
use crate::console::{Canvas, Colour, Layer, Recolour, Rect, Screen, Style, Swirl};
use crate::games::invaders::rules::tuning::GROUND_PIXELS;

/// Four bands of sky, then the far garden and the near.
const SHADES: [[u8; 3]; 6] = [
    [0x0c, 0x0a, 0x18],
    [0x12, 0x10, 0x26],
    [0x16, 0x18, 0x32],
    [0x14, 0x22, 0x38],
    [0x14, 0x2c, 0x38],
    [0x0c, 0x1c, 0x1e],
];
const FANFARE_CENTRE: (i32, i32) = (112, 128);

static GARDEN: LazyLock<Layer> = LazyLock::new(|| Layer::new(Screen::TALL, draw_garden));
/// The garden in rings of the wheel's hues, which the palette's turning sets rolling.
static RINGED: LazyLock<Layer> = LazyLock::new(|| {
    let tones = Layer::new(Screen::TALL, |canvas| {
        canvas.layer(&GARDEN);
        canvas.clear(Recolour::hue(0));
    });
    Layer::new(Screen::TALL, |canvas| {
        canvas.layer(&GARDEN);
        let swirl = Swirl { centre: FANFARE_CENTRE, reach: 400, petals: 5, ripple: 0, clock: 0 };
        canvas.within(Rect::new(0, 24, 224, GROUND_PIXELS - 24), |canvas| canvas.swirl(&tones, swirl));
    })
});

fn mix_shades(canvas: &mut Canvas) -> [Colour; SHADES.len()] {
    std::array::from_fn(|spare| canvas.mix(spare as u8, SHADES[spare]))
}

pub fn draw(canvas: &mut Canvas, clock: u32) {
    mix_shades(canvas);
    canvas.layer(&GARDEN);
    for star in 0..44 {
        let hash = scatter([star, 4]);
        let bright = ((clock + hash % 300) / 60).is_multiple_of(5);
        canvas.dot((hash % 224) as i32, 26 + star * 3, if bright { Colour::STONE } else { Colour::SLATE });
    }
}

/// Shows the rings within `radius` of the middle.
pub fn draw_rings(canvas: &mut Canvas, radius: i32) {
    let (x, y) = FANFARE_CENTRE;
    for down in 1 - radius..radius {
        let half = (radius * radius - down * down).isqrt();
        canvas.within(Rect::new(x - half, y + down, 2 * half, 1), |canvas| canvas.layer(&RINGED));
    }
}

fn draw_garden(canvas: &mut Canvas) {
    let [sky @ .., far, near] = mix_shades(canvas);
    for (colour, top) in sky.into_iter().zip([0, 88, 140, 176]) {
        canvas.fill(Rect::new(0, top, 224, 90), colour);
        for stripe in 1..5 {
            canvas.fill(Rect::new(0, top - stripe * (stripe + 3) / 2, 224, 1), colour);
        }
    }
    canvas.styled(art::GLASSHOUSE, 118, 226 - art::GLASSHOUSE.height(), Style::new().silhouette(far));
    for x in (-6..224).step_by(13) {
        let hash = scatter([x, 6]);
        let height = if x < 104 { 30 + hash % 34 } else { 16 + hash % 8 } as i32;
        canvas.ellipse(Rect::new(x, 226 - height, 22, 2 * height), far);
    }
    for x in (-4..224).step_by(11) {
        let hash = scatter([x, 7]);
        canvas.styled(art::WEED.frame(hash), x, 212 + (hash / 8 % 5) as i32, Style::new().silhouette(near));
    }
    canvas.fill(Rect::new(0, 224, 224, 15), near);
    canvas.fill(Rect::new(0, 224, 224, 1), Colour::FOREST);
    for x in (0..224).step_by(3) {
        let height = (scatter([x, 8]) % 4) as i32;
        canvas.fill(Rect::new(x, GROUND_PIXELS - height, 1, height), Colour::FERN);
    }
    canvas.fill(Rect::new(0, GROUND_PIXELS, 224, 1), Colour::LEAF);
    canvas.fill(Rect::new(0, GROUND_PIXELS + 1, 224, 16), Colour::INK);
}

/// The picture on the title screen: a small army, and a pea-shooter that keeps missing.
pub fn draw_cover(canvas: &mut Canvas, clock: u32) {
    canvas.shifted(-40, -150, |canvas| draw(canvas, clock));
    let time = (clock % 1440) as i32;
    for number in 0..21 {
        let (row, sweeps) = (number / 7, (time + 24 - number) / 24);
        let x = 12 + number % 7 * 16 + 2 * (sweeps % 20 - 10).abs();
        canvas.sprite(PESTS[row as usize].sprite.frame(sweeps as u32), x, 38 - row * 12);
    }
    canvas.styled(art::SAUCER.frame(clock / 16), time % 480 / 2 - 30, 3, Style::new().recoloured(Recolour::hue(0)));
    canvas.sprite(art::SHIELD, 8, 54);
    canvas.sprite(art::SHIELD, 130, 54);
    let cannon_x = |time: i32| 72 + sine(time * 256 / 360, 30);
    canvas.sprite(art::PLAYER.frame((time % 40 < 5) as u32 * 2), cannon_x(time), 66);
    canvas.sprite(art::MISSILE, cannon_x(time / 40 * 40) + 8, 62 - time % 40 * 3);
}
