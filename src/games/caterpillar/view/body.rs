//! Draws a caterpillar.
//!
//! Seven segments a second pass over each pixel of its path, which would be a flicker. So its shading is a tube that
//! lies still on the ground, and the segments that glide along it only change its hue and lighten it a little. Its feet
//! stay where they are planted.

use std::sync::LazyLock;

use super::figure::{Figure, Segment, Skin};
use super::geometry::Point;
use super::head;
use crate::assets::sprites::caterpillar as art;
use crate::console::{Canvas, Colour, Layer, Recolour, Rect, Screen, Sprite, Style};

const TILE_PIXELS: i32 = 16;
const TILE: Screen = Screen { width: TILE_PIXELS as u16, height: TILE_PIXELS as u16 };
const TUBE_PIXELS: i32 = 9;
const BULGE_PIXELS: i32 = 4;
const SHRIVEL_PIXELS: i32 = 2;

/// The tube's shades, from its rim to its lit back: the level on the wheel, how much narrower, and the shift toward the light.
const SHADES: [(u8, i32, i32); 4] = [(2, 0, 0), (3, 1, 0), (6, 3, 0), (8, 6, -1)];

/// A slice of the tube for each width, centred in a square. A row of them makes the tube.
static SLICES: LazyLock<[Layer; TILE_PIXELS as usize]> = LazyLock::new(|| {
    std::array::from_fn(|width| {
        Layer::new(TILE, |canvas| {
            for (level, narrower, shift) in SHADES {
                let (middle, width) = (TILE_PIXELS / 2 + shift, (width as i32 - narrower).max(1));
                canvas.ellipse(Rect::around(middle, middle, width, width), Colour::wheel(level, 0));
            }
        })
    })
});

/// A layer, and where its middle is.
type CentredLayer = (Layer, Point);

/// Feet or spines, for a body that runs across or up and down, in each of two frames.
static FEET: LazyLock<[[[CentredLayer; 2]; 2]; 2]> = LazyLock::new(|| {
    let baked = |sprite: Sprite, turns: i32| {
        let (width, height) = (sprite.width() as u16, sprite.height() as u16);
        let (width, height) = if turns == 0 { (width, height) } else { (height, width) };
        let layer =
            Layer::new(Screen { width, height }, |canvas| canvas.styled(sprite, 0, 0, Style::new().turned(turns)));
        (layer, (i32::from(width / 2), i32::from(height / 2)))
    };
    [art::FEET, art::SPINES].map(|feet| [0, 1].map(|turns| [0, 1].map(|frame| baked(feet.frame(frame), turns))))
});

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

fn disc((x, y): Point, width: i32) -> Rect {
    Rect::around(x, y, width, width)
}

pub fn draw(canvas: &mut Canvas, figure: &Figure, clock: u32) {
    let runs = straight_runs(figure);
    canvas.shifted(1, 3, |canvas| draw_silhouette(canvas, figure, &runs, 0, Colour::PEAT));
    draw_feet(canvas, figure, clock);
    draw_silhouette(canvas, figure, &runs, 2, Colour::INK);
    draw_tube(canvas, figure);
    for segment in &figure.segments {
        let tint = &SEGMENT_TINTS[hue(canvas, segment.skin).rem_euclid(16) as usize];
        canvas.ellipse(disc(segment.at, width(figure, segment.bulging)), tint);
    }
    head::draw(canvas, figure, clock);
}

/// The spine as level and upright lines, by their ends. A point in a bend is a line of no length.
fn straight_runs(figure: &Figure) -> Vec<(Point, Point)> {
    let mut runs: Vec<(Point, Point)> = Vec::with_capacity(figure.spine.len());
    for &(at, _) in &figure.spine {
        match runs.last_mut() {
            Some((from, to)) if continues(*from, *to, at) => *to = at,
            _ => runs.push((at, at)),
        }
    }
    runs
}

/// Whether `next` lies straight on from a line, and not beyond a jump through a burrow.
fn continues(from: Point, to: Point, next: Point) -> bool {
    let distance = |a: Point, b: Point| (a.0 - b.0).abs() + (a.1 - b.1).abs();
    let in_line = from.0 == next.0 || from.1 == next.1;
    in_line && distance(to, next) <= 3 && distance(from, next) == distance(from, to) + distance(to, next)
}

/// The body's shape in one colour, `extra` pixels wider than the tube.
fn draw_silhouette(canvas: &mut Canvas, figure: &Figure, runs: &[(Point, Point)], extra: i32, colour: Colour) {
    let across = width(figure, false) + extra;
    for &(from, to) in runs {
        canvas.ellipse(disc(from, across), colour);
        if from == to {
            continue;
        }
        canvas.ellipse(disc(to, across), colour);
        let (left, top) = (from.0.min(to.0), from.1.min(to.1));
        if from.1 == to.1 {
            canvas.fill(Rect::new(left, top - across / 2, (to.0 - from.0).abs(), across), colour);
        } else {
            canvas.fill(Rect::new(left - across / 2, top, across, (to.1 - from.1).abs()), colour);
        }
    }
    for segment in &figure.segments {
        if segment.bulging {
            canvas.ellipse(disc(segment.at, width(figure, true) + extra), colour);
        }
    }
}

fn draw_tube(canvas: &mut Canvas, figure: &Figure) {
    let folds = hue(canvas, figure.folds);
    let [plain, bulge] = [false, true].map(|bulging| &SLICES[width(figure, bulging) as usize]);
    for &((x, y), _) in &figure.spine {
        canvas.lighten(plain, x - TILE_PIXELS / 2, y - TILE_PIXELS / 2, folds);
    }
    for &Segment { at: (x, y), bulging, .. } in &figure.segments {
        if bulging {
            canvas.lighten(bulge, x - TILE_PIXELS / 2, y - TILE_PIXELS / 2, folds);
        }
    }
}

fn draw_feet(canvas: &mut Canvas, figure: &Figure, clock: u32) {
    let feet = &FEET[usize::from(figure.spiny)];
    for segment in &figure.segments[1..] {
        if let Some(((x, y), upright)) = segment.foothold {
            let paddle = (clock + (x + y) as u32 / 2) / 20 % 2;
            let (layer, middle) = &feet[usize::from(upright)][paddle as usize];
            canvas.layer_at(layer, x - middle.0, y - middle.1);
        }
    }
}
