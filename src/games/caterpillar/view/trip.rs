//! The psychedelic garden: a flower of colour opens where the cabbage was, and something in it is watching.

use std::sync::LazyLock;

use super::geometry::{Point, cell_noise, centre, corner};
use crate::assets::sprites::terrain as art;
use crate::console::motion::{between, cosine, sine};
use crate::console::{Baked, Canvas, Colour, Layer, Recolour, Rect, Screen, Style, Swirl};
use crate::games::caterpillar::rules::caterpillar::Caterpillar;
use crate::games::caterpillar::rules::garden::Garden;
use crate::games::caterpillar::rules::grid::Cell;
use crate::games::caterpillar::rules::tuning;

/// Far enough for a trip to cover the screen from any cabbage.
const FULL_REACH_PIXELS: i32 = 400;

static TOADSTOOL_CELLS: LazyLock<Vec<Cell>> =
    LazyLock::new(|| Cell::all().filter(|&cell| cell_noise(cell, 4).is_multiple_of(13)).collect());

const GREYS_AS_LEVELS: &Recolour = &Recolour::swapping(&[
    (Colour::NIGHT, Colour::wheel(4, 0)),
    (Colour::STONE, Colour::wheel(6, 0)),
    (Colour::MIST, Colour::wheel(8, 0)),
    (Colour::WHITE, Colour::wheel(10, 0)),
]);

/// By height, up to the top of a bounce.
static TOADSTOOLS: Baked<Vec<Layer>> = Baked::new(|| {
    let (width, tallest) = (art::TOADSTOOL.width(), art::TOADSTOOL.height() + 1);
    let screen = Screen { width: (width as u16).next_multiple_of(16), height: tallest as u16 };
    let stretched = |height| Style::new().sized(width, height).recoloured(GREYS_AS_LEVELS);
    (0..=tallest)
        .map(|height| Layer::new(screen, |canvas| canvas.styled(art::TOADSTOOL, 0, 0, stretched(height))))
        .collect()
});

/// How far a trip's colours have spread, and from where.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct TripSpread {
    centre: Point,
    pub reach: i32,
}

impl TripSpread {
    /// Call this before the caterpillar's own tick.
    pub fn tick(&mut self, caterpillar: &Caterpillar, has_finished: bool) {
        if self.reach == 0 {
            self.centre = centre(caterpillar.head());
        }
        // The colours close in on their centre, slowly at the last, so that the end can be seen coming.
        let fade = tuning::TRIP_FADE_TICKS as i32;
        let ticks_left = (caterpillar.trip_ticks as i32 - 1).clamp(0, fade);
        let allowed = FULL_REACH_PIXELS * ticks_left * (ticks_left + 60) / (fade * (fade + 60));
        let growth = if has_finished { -8 } else { 6 };
        self.reach = (self.reach + growth).clamp(0, allowed);
    }

    /// The colours alone, with nothing in them. A reach of 0 draws nothing.
    pub fn draw_colours(self, canvas: &mut Canvas, tones: &Layer, clock: u32) {
        let TripSpread { centre, reach } = self;
        if reach > 0 {
            canvas.swirl(tones, Swirl { centre, reach, petals: 7, ripple: between(0, 2, reach, 240), clock });
        }
    }

    /// Whether none of the plain ground shows.
    pub fn covers_screen(self) -> bool {
        let ((x, y), screen) = (self.centre, Screen::WIDE.area());
        let farthest_corner = (x.max(screen.w - x).pow(2) + y.max(screen.h - y).pow(2)).isqrt();
        // The notches between the petals fall an eighth short.
        farthest_corner + farthest_corner / 7 < self.reach
    }
}

/// Reworks the ground alone, so that the fence, the cabbages and the caterpillar stay plain to see.
pub fn draw(canvas: &mut Canvas, spread: TripSpread, garden: &Garden, tones: &Layer, head: Point, clock: u32) {
    if spread.reach == 0 {
        return;
    }
    spread.draw_colours(canvas, tones, clock);
    // At speed, as in a rewind, the visions would only flicker.
    if !canvas.is_calm() && !canvas.is_hurried() {
        draw_visions(canvas, spread, garden, head, (clock % 4096) as i32);
    }
    canvas.recede();
}

fn draw_visions(
    canvas: &mut Canvas,
    TripSpread { centre, reach }: TripSpread,
    garden: &Garden,
    head: Point,
    phase: i32,
) {
    for &cell in TOADSTOOL_CELLS.iter().filter(|&&cell| garden.is_outside(cell)) {
        let (x, y) = corner(cell);
        let far = ((x - centre.0).pow(2) + (y - centre.1).pow(2)).isqrt();
        let bounce = sine(phase * 4 + far * 3, 1);
        let height = between(0, art::TOADSTOOL.height() + bounce, reach - far - 10, 50);
        canvas.layer_in_hue(&TOADSTOOLS[height as usize], x - 2, y + 10 - height, cell_noise(cell, 5) as i32);
    }
    draw_eye(canvas, centre, head, between(0, 16, reach - 20, 120), phase);
}

/// `size` runs up to 16. The eye follows the caterpillar.
fn draw_eye(canvas: &mut Canvas, (x, y): Point, head: Point, size: i32, phase: i32) {
    let scaled = |pixels: i32| pixels * size / 16;
    for (ring, radius, level) in [(0, 27, 5), (1, 20, 6)] {
        for petal in 0..12 {
            let angle = petal * 256 / 12 + if ring == 0 { phase / 3 } else { -phase / 3 };
            let at = Rect::around(
                x + cosine(angle, scaled(radius)),
                y + sine(angle, scaled(radius)),
                scaled(14),
                scaled(14),
            );
            canvas.ellipse(at, Colour::wheel(level - 1, petal * 4 / 3 + ring * 8));
            canvas.ellipse(at.inset(2), Colour::wheel(level, petal * 4 / 3 + ring * 8 + 2));
        }
    }
    canvas.ellipse(Rect::around(x, y, scaled(38), scaled(38)), Colour::wheel(7, 2));
    let open = scaled(20).min((phase % 170 - 85).abs() * 3);
    let white = Rect::around(x, y, scaled(32), open);
    canvas.ellipse(white.inset(-1), Colour::PLUM);
    canvas.ellipse(white, Colour::wheel(11, 6));
    let (right, down) = (head.0 - x, head.1 - y);
    let far = (right * right + down * down).isqrt().max(20);
    let (x, y) = (x + scaled(7) * right / far, y + scaled(3) * down / far);
    canvas.within(white.inset(1), |canvas| {
        for (width, colour) in [(15, Colour::wheel(4, 10)), (13, Colour::wheel(6, 9)), (7, Colour::PLUM)] {
            canvas.ellipse(Rect::around(x, y, scaled(width), scaled(width)), colour);
        }
        canvas.fill(Rect::new(x - 3, y - 3, scaled(2), scaled(2)), Colour::WHITE);
    });
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_trip_that_is_said_to_cover_the_screen_leaves_no_pixel() {
        let tones = Layer::new(Screen::WIDE, |canvas| canvas.clear(Colour::wheel(3, 0)));
        for (centre, clock) in Cell::all().step_by(7).map(centre).zip((0..).step_by(37)) {
            let reach = (0..).find(|&reach| TripSpread { centre, reach }.covers_screen()).unwrap();
            let [over_white, over_ink] = [Colour::WHITE, Colour::INK].map(|ground| {
                let mut canvas = Canvas::new(Screen::WIDE);
                canvas.clear(ground);
                canvas.swirl(&tones, Swirl { centre, reach, petals: 7, ripple: 2, clock });
                canvas
            });
            assert!(over_white == over_ink, "{centre:?}");
        }
    }
}
