//! Draws the body behind the head.

use std::sync::LazyLock;

use super::{Figure, Point, Skin};
use crate::assets::sprites::caterpillar as art;
use crate::console::{Canvas, Colour, Layer, Recolour, Rect, Screen, Style};

const TUBE_PIXELS: i32 = 9;
const BULGE_PIXELS: i32 = 4;
const SHRIVEL_PIXELS: i32 = 2;

/// The tube's shades, from its rim to its lit back: the level on the wheel, how much narrower, and the shift toward the light.
const SHADES: [(u8, i32, i32); 4] = [(2, 0, 0), (3, 1, 0), (6, 3, 0), (8, 6, -1)];

/// A slice of the tube for each width, centred in a square. A row of them makes the tube.
static SLICES: LazyLock<[Layer; SLICE_PIXELS as usize]> = LazyLock::new(|| {
    std::array::from_fn(|width| {
        Layer::new(Screen { width: SLICE_PIXELS as u16, height: SLICE_PIXELS as u16 }, |canvas| {
            for (level, narrower, shift) in SHADES {
                let (middle, width) = (SLICE_PIXELS / 2 + shift, (width as i32 - narrower).max(1));
                canvas.ellipse(Rect::around(middle, middle, width, width), Colour::wheel(level, 0));
            }
        })
    })
});
const SLICE_PIXELS: i32 = 16;

/// For each hue, what a segment makes of the tube: each shade is lighter, by less than counts as a flash.
static SEGMENT_TINTS: LazyLock<[Recolour; 16]> = LazyLock::new(|| {
    std::array::from_fn(|hue| {
        let lift = |(from, to)| (0..16).map(move |any| (Colour::wheel(from, any), Colour::wheel(to, hue as i32)));
        Recolour::swapping(&[(2, 4), (3, 5), (6, 7), (8, 9)].into_iter().flat_map(lift).collect::<Vec<_>>())
    })
});

impl Skin {
    fn hue(self, canvas: &Canvas) -> i32 {
        match self {
            Skin::Steady(hue) => canvas.steady_hue(hue),
            Skin::Cycling(hue) => hue,
        }
    }
}

impl Figure {
    fn width(&self, bulging: bool) -> i32 {
        TUBE_PIXELS + BULGE_PIXELS * i32::from(bulging) - SHRIVEL_PIXELS * i32::from(self.shrivelled)
    }

    /// The middle and the width of each slice.
    fn slices(&self) -> impl Iterator<Item = (Point, i32)> {
        let bulges =
            self.segments.iter().filter(|segment| segment.bulging).map(|segment| (segment.at, self.width(true)));
        self.spine.iter().map(|&(at, _)| (at, self.width(false))).chain(bulges)
    }

    pub(super) fn draw_body(&self, canvas: &mut Canvas, clock: u32) {
        let disc = |(x, y): Point, width| Rect::around(x, y, width, width);
        self.slices().for_each(|((x, y), width)| canvas.ellipse(disc((x + 1, y + 3), width), Colour::PEAT));
        for ((x, y), upright) in self.segments[1..].iter().filter_map(|segment| segment.foothold) {
            let paddle = (clock + (x + y) as u32 / 2) / 20;
            canvas.centred(
                if self.spiny { art::SPINES } else { art::FEET }.frame(paddle),
                x,
                y,
                Style::new().turned(upright.into()),
            );
        }
        self.slices().for_each(|(at, width)| canvas.ellipse(disc(at, width + 2), Colour::INK));
        let folds = self.folds.hue(canvas);
        self.slices().for_each(|((x, y), width)| {
            canvas.lighten(&SLICES[width as usize], x - SLICE_PIXELS / 2, y - SLICE_PIXELS / 2, folds);
        });
        for segment in &self.segments {
            let tint = &SEGMENT_TINTS[segment.skin.hue(canvas).rem_euclid(16) as usize];
            canvas.ellipse(disc(segment.at, self.width(segment.bulging)), tint);
        }
    }
}
