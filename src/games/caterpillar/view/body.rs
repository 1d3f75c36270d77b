//! Draws a caterpillar.
//!
//! Seven segments a second pass over each pixel of its path, which would be a flicker. So its shading is a tube that
//! lies still on the ground, and the segments that glide along it only change its hue and lighten it a little. Its feet
//! stay where they are planted.

use std::sync::LazyLock;

use super::figure::{Figure, Skin};
use super::geometry::Point;
use super::head;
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

fn hue(canvas: &Canvas, skin: Skin) -> i32 {
    match skin {
        Skin::Steady(hue) => canvas.steady_hue(hue),
        Skin::Cycling(hue) => hue,
    }
}

fn width(figure: &Figure, bulging: bool) -> i32 {
    TUBE_PIXELS + BULGE_PIXELS * i32::from(bulging) - SHRIVEL_PIXELS * i32::from(figure.shrivelled)
}

/// The middle and the width of each slice.
fn slices(figure: &Figure) -> Vec<(Point, i32)> {
    let mut slices: Vec<(Point, i32)> = figure.spine.iter().map(|&(at, _)| (at, width(figure, false))).collect();
    for segment in &figure.segments {
        if segment.bulging {
            slices.push((segment.at, width(figure, true)));
        }
    }
    slices
}

fn disc((x, y): Point, width: i32) -> Rect {
    Rect::around(x, y, width, width)
}

pub fn draw(canvas: &mut Canvas, figure: &Figure, clock: u32) {
    let slices = slices(figure);
    for &((x, y), width) in &slices {
        canvas.ellipse(disc((x + 1, y + 3), width), Colour::PEAT);
    }
    draw_feet(canvas, figure, clock);
    for &(at, width) in &slices {
        canvas.ellipse(disc(at, width + 2), Colour::INK);
    }
    let folds = hue(canvas, figure.folds);
    for &((x, y), width) in &slices {
        canvas.lighten(&SLICES[width as usize], x - SLICE_PIXELS / 2, y - SLICE_PIXELS / 2, folds);
    }
    for segment in &figure.segments {
        let tint = &SEGMENT_TINTS[hue(canvas, segment.skin).rem_euclid(16) as usize];
        canvas.ellipse(disc(segment.at, width(figure, segment.bulging)), tint);
    }
    head::draw(canvas, figure, clock);
}

fn draw_feet(canvas: &mut Canvas, figure: &Figure, clock: u32) {
    let feet = if figure.spiny { art::SPINES } else { art::FEET };
    for segment in &figure.segments[1..] {
        if let Some(((x, y), upright)) = segment.foothold {
            let paddle = (clock + (x + y) as u32 / 2) / 20;
            canvas.centred(feet.frame(paddle), x, y, Style::new().turned(upright.into()));
        }
    }
}
