//! The town, in layers that scroll more slowly the further off they are, and the roof under the chimneys.

use super::sky;
use crate::assets::sprites::rooftops as art;
use crate::console::{Canvas, Screen, Sprite, Stage, Style};

/// A strip that repeats, and whatever moves on it.
struct Layer {
    stage: Stage,
    strip: Sprite,
    /// It scrolls by one pixel for this many that the cat flies.
    depth: i64,
    /// Eighths of a pixel that the cat would have to fly in a tick to move it as the wind does.
    wind: i64,
}

const CLOUDS: Layer = Layer { stage: art::CLOUD_LAYER, strip: art::CLOUDS, depth: 16, wind: 3 };
const BEAM: Layer = Layer { stage: art::BEAM_LAYER, ..SHORE };
const SHORE: Layer = Layer { stage: art::SHORE_LAYER, strip: art::HILLS, depth: 7, wind: 0 };
const HARBOUR: Layer = Layer { stage: art::HARBOUR_LAYER, strip: art::SHIPS, depth: 4, wind: -1 };
const QUAY: Layer = Layer { stage: art::QUAY_LAYER, strip: art::TOWN, depth: 3, wind: 0 };
const ROOF: Layer = Layer { stage: art::ROOF_LAYER, strip: art::ROOF, depth: 1, wind: 0 };

const FRAME_TICKS: u32 = 11;

pub fn draw_backdrop(canvas: &mut Canvas, distance: i32, clock: u32) {
    BEAM.draw(canvas, distance, clock, Style::new().silhouette(sky::GLOW));
    for layer in [CLOUDS, SHORE, HARBOUR, QUAY] {
        layer.draw(canvas, distance, clock, Style::new());
    }
}

/// With the attic from which the cat sets out.
pub fn draw_roof(canvas: &mut Canvas, distance: i32, clock: u32) {
    ROOF.draw(canvas, distance, clock, Style::new());
    for placed in art::START.placed() {
        canvas.sprite(placed.sprite, placed.x - distance, placed.y);
    }
}

impl Layer {
    fn draw(&self, canvas: &mut Canvas, distance: i32, clock: u32, style: Style) {
        let width = self.strip.width();
        let travelled = (8 * i64::from(distance) + self.wind * i64::from(clock)).div_euclid(8 * self.depth);
        let scroll = travelled.rem_euclid(width.into()) as i32;
        // It starts one copy early, since a shake can uncover the screen's left edge.
        for left in (-scroll - width..=Screen::WIDE.area().w + 8).step_by(width as usize) {
            for (placed, number) in self.stage.placed().iter().zip(0..) {
                canvas.styled(placed.sprite.frame(clock / FRAME_TICKS + number), left + placed.x, placed.y, style);
            }
        }
    }
}
