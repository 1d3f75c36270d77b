//! The title's picture: a glasshouse at night, the logo, and the selected game's cover.

use std::sync::LazyLock;

use super::theme::draw_frame;
use crate::assets::sprites::title as art;
use crate::console::cartridge::{COVER, Cover};
use crate::console::motion::{scatter, sine};
use crate::console::{Canvas, Colour, Layer, Point, Recolour, Rect, Screen, Sprite, Style};

const LOGO_Y: i32 = 5;
const PICTURE: Rect = COVER.moved(130, 55);
const SILL_Y: i32 = 150;
/// The logo's bands of colour sway this many pixels to either side.
const SWAY: i32 = 4;

/// The logo with its bands at each place in their sway, from the left.
static LOGOS: LazyLock<Vec<Sprite>> = LazyLock::new(|| (-SWAY..=SWAY).map(banded_logo).collect());

/// All that never moves.
static STILL: LazyLock<Layer> = LazyLock::new(|| {
    Layer::new(Screen::WIDE, |canvas| {
        draw_sky(canvas);
        draw_before_the_stars(canvas);
    })
});

/// The stars that nothing still hides, each with its place in the cycle of twinkling.
static STARS: LazyLock<Vec<(Point, u32)>> = LazyLock::new(|| {
    let in_front = Layer::new(Screen::WIDE, draw_before_the_stars);
    let mut stars = Vec::new();
    for star in 0..70 {
        let hash = scatter([star]);
        let place = ((hash % 320) as i32, (hash / 320 % 120) as i32);
        if !in_front.covers(place) {
            stars.push((place, hash % 200));
        }
    }
    stars
});

pub fn draw_title(canvas: &mut Canvas, cover: Option<Cover>, clock: u32) {
    draw_glasshouse(canvas, clock);
    draw_logo(canvas, clock);
    let Some(cover) = cover else { return };
    draw_frame(canvas, PICTURE.inset(-4));
    canvas.within(PICTURE, |canvas| {
        canvas.shifted(PICTURE.x, PICTURE.y, |canvas| (cover.picture)(canvas, clock));
        canvas.fill(Rect::new(PICTURE.x, PICTURE.bottom() - 12, PICTURE.w, 12), Colour::INK);
        canvas.label(cover.tagline, PICTURE.x + PICTURE.w / 2, PICTURE.bottom() - 10, Colour::CREAM);
    });
}

/// The logo is drawn in greys, and slanted bands of the wheel's hues are laid over its letters.
fn banded_logo(sway: i32) -> Sprite {
    const BAND_PIXELS: i32 = 14;
    let size = Screen { width: art::LOGO.width() as u16, height: art::LOGO.height() as u16 };
    let logo = Layer::new(size, |canvas| {
        for y in (0..art::LOGO.height()).step_by(2) {
            for band in -1..=art::LOGO.width() / BAND_PIXELS + 2 {
                let strip = Rect::new(band * BAND_PIXELS + sway - y / 2, y, BAND_PIXELS, 2);
                let style = Style::new().recoloured(Recolour::hue(-band));
                canvas.within(strip, |canvas| canvas.styled(art::LOGO, 0, 0, style));
            }
        }
    });
    logo.leak_as_sprite()
}

fn draw_logo(canvas: &mut Canvas, clock: u32) {
    let left = (320 - art::LOGO.width()) / 2;
    canvas.stamp(art::LOGO, left + 2, LOGO_Y + 3, Colour::INK);
    for y in (0..art::LOGO.height()).step_by(2) {
        let logo = LOGOS[(SWAY + sine(y * 4 + (clock % 256) as i32, SWAY)) as usize];
        canvas.within(Rect::new(0, LOGO_Y + y, 320, 2), |canvas| canvas.sprite(logo, left, LOGO_Y));
    }
    canvas.sprite(art::SPROUT.frame(clock / 32), left + 52, LOGO_Y - 3);
}

pub fn draw_glasshouse(canvas: &mut Canvas, clock: u32) {
    // By whole hues, so that a cover can hold its own colours still.
    canvas.turn_wheel(clock / 10 * 16);
    canvas.layer(&STILL);
    for &((x, y), phase) in STARS.iter() {
        let bright = ((clock + phase) / 50).is_multiple_of(4);
        canvas.dot(x, y, if bright { Colour::ICE } else { Colour::STONE });
    }
    draw_what_sways(canvas, clock);
    canvas.recede();
}

fn draw_sky(canvas: &mut Canvas) {
    for (top, colour) in [(0, Colour::NIGHT), (62, Colour::NAVY), (128, Colour::PLUM)] {
        canvas.fill(Rect::new(0, top, 320, 180), colour);
        for stripe in 1..5 {
            canvas.fill(Rect::new(0, top - stripe * (stripe + 3) / 2, 320, 1), colour);
        }
    }
}

fn draw_before_the_stars(canvas: &mut Canvas) {
    canvas.sprite(art::MOON, 286, 10);
    draw_glazing(canvas);
    draw_bench(canvas);
}

/// A dome of ribs above, and upright panes below.
fn draw_glazing(canvas: &mut Canvas) {
    for (shift, colour) in [(1, Colour::FOREST), (0, Colour::TEAL)] {
        for rib in -4..=4 {
            let x = 159 + rib * 38 + shift;
            canvas.fill(Rect::new(x, 48, 1, SILL_Y - 48), colour);
            let along = |step: i32| (x - rib * step * step / 4, 48 - step * 6);
            for step in 0..8 {
                canvas.line(along(step), along(step + 1), colour);
            }
        }
        for y in [18, 48, 100] {
            canvas.fill(Rect::new(0, y + shift, 320, 1), colour);
        }
    }
}

fn draw_bench(canvas: &mut Canvas) {
    for x in (-8..320).step_by(22) {
        let hash = scatter([x, 1]);
        canvas.styled(art::BUSH, x, SILL_Y - 22 + (hash % 9) as i32, Style::new().flip_x(hash & 16 == 0));
    }
    canvas.fill(Rect::new(0, SILL_Y, 320, 30), Colour::FOREST);
    canvas.fill(Rect::new(0, 164, 320, 16), Colour::INK);
    for (y, colour) in
        [(159, Colour::INK), (160, Colour::PINE), (161, Colour::TIMBER), (162, Colour::TIMBER), (163, Colour::SOIL)]
    {
        canvas.fill(Rect::new(0, y, 320, 1), colour);
    }
    for x in (30..290).step_by(13) {
        let hash = scatter([x, 2]);
        canvas.sprite(art::SEEDLING.frame(hash), x + (hash % 3) as i32, 160 - art::SEEDLING.height());
    }
}

fn draw_what_sways(canvas: &mut Canvas, clock: u32) {
    for (x, plant) in [(-3, art::PALM), (294, art::SUNFLOWER)] {
        canvas.sprite(plant.frame((clock + x as u32 % 64) / 40), x, 160 - plant.height());
    }
    for (x, length) in [(4, 6), (15, 4), (27, 2), (304, 3), (312, 7)] {
        for link in 0..length {
            let sway = sine((clock % 256) as i32 + x * 9 - link * 14, (link + 1) / 2);
            canvas.styled(art::VINE, x + sway - 4, link * 9 - 2, Style::new().flip_x(link % 2 == 0));
        }
    }
    for fly in 0..8 {
        let (hash, drift) = (scatter([fly, 3]), (clock % 1024) as i32);
        let x = (hash % 320) as i32 + sine(drift / 2 + fly * 40, 14);
        canvas.dot(x, 40 + (hash / 320 % 110) as i32 + sine(drift + fly * 90, 6), Colour::SPROUT);
    }
}
