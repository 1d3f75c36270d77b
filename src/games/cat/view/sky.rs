//! The sky. Its colours are spare palette entries, which go from dusk through night to dawn as the cat flies.

use crate::assets::sprites::rooftops as art;
use crate::console::motion::{between, scatter};
use crate::console::{Canvas, Colour, Rect, Style};

const BANDS: usize = 6;
const HOUR_PIXELS: i32 = 800;
/// For each hour: the bands from the top down, then cloud, the far town, the near town and its windows.
/// Only the horizon is bright: higher up, the outline of all that flies past would flicker against it.
const HOURS: [[u32; BANDS + 4]; 6] = [
    [0x35306e, 0x4c3a80, 0x644088, 0x844888, 0xc8688a, 0xee9080, 0xb8709c, 0x7a4880, 0x45305f, 0xffd080],
    [0x1c1c4c, 0x262660, 0x36306f, 0x4c3a7c, 0x684484, 0x8c5088, 0x584a8c, 0x42326a, 0x272048, 0xffd080],
    [0x0e1230, 0x12183e, 0x16204c, 0x1c2a5c, 0x24366a, 0x2e4678, 0x30407a, 0x1c2850, 0x121834, 0xf0c070],
    [0x121c44, 0x182c58, 0x1e406c, 0x285878, 0x3c7484, 0x64948c, 0x407090, 0x2a4c68, 0x1a2c48, 0x9c8c68],
    [0x204088, 0x284c98, 0x3458a4, 0x505aa4, 0xa884ac, 0xffc898, 0x6c6cb4, 0x645c94, 0x3c3c6c, 0x586090],
    [0x343884, 0x483c8c, 0x604490, 0x804a8c, 0xd07888, 0xffb07c, 0x985c94, 0x884c80, 0x4c3464, 0x906868],
];

/// The town's colours at this hour.
pub struct Light {
    pub far: Colour,
    pub near: Colour,
    pub window: Colour,
}

pub fn draw(canvas: &mut Canvas, distance: i32, clock: u32) -> Light {
    let time = distance % (HOUR_PIXELS * HOURS.len() as i32);
    let hour = (time / HOUR_PIXELS) as usize;
    let [bands @ .., cloud, far, near, window]: [Colour; BANDS + 4] = std::array::from_fn(|spare| {
        let [now, next] = [hour, (hour + 1) % HOURS.len()].map(|hour| HOURS[hour][spare].to_be_bytes());
        let rgb = [1, 2, 3].map(|at| between(now[at].into(), next[at].into(), time % HOUR_PIXELS, HOUR_PIXELS) as u8);
        canvas.mix(spare as u8, rgb)
    });
    for (colour, top) in bands.into_iter().zip([0, 30, 56, 78, 98, 116]) {
        canvas.fill(Rect::new(0, top, 320, 50), colour);
        for stripe in 1..4 {
            canvas.fill(Rect::new(0, top - stripe * (stripe + 3) / 2, 320, 1), colour);
        }
    }
    let stars_at_dusk = between(12, 90, time, HOUR_PIXELS);
    let stars_at_dawn = between(90, 0, time - HOUR_PIXELS * 3, HOUR_PIXELS);
    draw_stars(canvas, stars_at_dusk.min(stars_at_dawn), clock);
    // The moon climbs out of sight in four hours. The sun sets in the first, and is back for the last two.
    canvas.sprite(art::MOON, 280 - time / 24, between(160, 70, time - 400, 600) - time / 36);
    let sun = between(108, 170, time, HOUR_PIXELS).min(between(170, 108, time - HOUR_PIXELS * 3, HOUR_PIXELS * 3 / 2));
    canvas.ellipse(Rect::around(226, sun, 44, 44), bands[BANDS - 1]);
    let sunlight = canvas.mix(15, [0xf8, 0xdc, 0xa0]);
    canvas.ellipse(Rect::around(226, sun, 34, 34), sunlight);
    for number in 0..7 {
        let drift = distance / 12 + (clock / 40 % 448) as i32;
        let (x, y) = ((number * 64 - drift).rem_euclid(448) - 64, 14 + (scatter([number, 5]) % 70) as i32);
        canvas.styled(art::CLOUD.frame(number as u32), x, y, Style::new().silhouette(cloud));
    }
    Light { far, near, window }
}

fn draw_stars(canvas: &mut Canvas, count: i32, clock: u32) {
    for star in 0..count {
        let hash = scatter([star, 9]);
        let (x, y) = ((hash % 320) as i32, (hash / 320 % 30) as i32 + star);
        let bright = ((clock + hash % 160) / 40).is_multiple_of(4);
        if bright && star % 5 == 0 {
            canvas.fill(Rect::around(x, y, 3, 1), Colour::STONE);
            canvas.fill(Rect::around(x, y, 1, 3), Colour::STONE);
        }
        canvas.dot(x, y, if bright { Colour::WHITE } else { Colour::MIST });
    }
}
