//! Draws the body behind the head.

use std::sync::LazyLock;

use super::{Figure, Point, Skin};
use crate::assets::sprites::caterpillar as art;
use crate::console::{Canvas, Colour, Recolour, Rect, Style};

/// The tube's layers, from its rim to its lit back: the level on the wheel, the width, and the shift toward the light.
const LAYERS: [(u8, i32, i32); 4] = [(2, 9, 0), (3, 8, 0), (6, 6, 0), (8, 3, -1)];

/// For each hue, what a segment makes of the tube: each layer is lighter, by less than counts as a flash.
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
    /// The spine as straight stretches, none of which spans a burrow.
    fn stretches(&self) -> Vec<(Point, Point)> {
        let mut stretches: Vec<(Point, Point)> = Vec::new();
        for &(point, _) in &self.spine {
            match stretches.last_mut() {
                Some((from, to))
                    if (to.0 - point.0).abs() + (to.1 - point.1).abs() < 5
                        && (from.0 == to.0 && to.0 == point.0 || from.1 == to.1 && to.1 == point.1) =>
                {
                    *to = point;
                }
                _ => stretches.push((point, point)),
            }
        }
        stretches
    }

    pub(super) fn draw_body(&self, canvas: &mut Canvas, clock: u32) {
        let stretches = self.stretches();
        let tube = |canvas: &mut Canvas, width: i32, (right, down): Point, colour: Colour| {
            let disc = |(x, y): Point, width| Rect::around(x + right, y + down, width, width);
            let width = (width - self.shrivel).max(1);
            for &(from, to) in &stretches {
                if to != from {
                    canvas.ellipse(disc(to, width), colour);
                }
                canvas.ellipse(disc(from, width), colour);
                let (x, y) = (from.0.min(to.0) + right, from.1.min(to.1) + down);
                match ((to.0 - from.0).abs(), (to.1 - from.1).abs()) {
                    (length @ 3.., 0) => canvas.fill(Rect::new(x, y - width / 2, length, width), colour),
                    (0, length @ 3..) => canvas.fill(Rect::new(x - width / 2, y, width, length), colour),
                    _ => {}
                }
            }
            for segment in self.segments.iter().filter(|segment| segment.bulging) {
                canvas.ellipse(disc(segment.at, width + 4), colour);
            }
        };
        tube(canvas, 9, (1, 3), Colour::PEAT);
        for ((x, y), upright) in self.segments[1..].iter().filter_map(|segment| segment.foothold) {
            let paddle = (clock + (x + y) as u32 / 2) / 20;
            canvas.centred(
                if self.spiny { art::SPINES } else { art::FEET }.frame(paddle),
                x,
                y,
                Style::new().turned(upright.into()),
            );
        }
        tube(canvas, 11, (0, 0), Colour::INK);
        for (level, width, shift) in LAYERS {
            tube(canvas, width, (shift, shift), Colour::wheel(level, self.folds.hue(canvas)));
        }
        for segment in &self.segments {
            let width = if segment.bulging { 13 } else { 9 } - self.shrivel;
            let tint = &SEGMENT_TINTS[segment.skin.hue(canvas).rem_euclid(16) as usize];
            canvas.ellipse(Rect::around(segment.at.0, segment.at.1, width, width), tint);
        }
    }
}
