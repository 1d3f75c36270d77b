//! The town, in layers that scroll more slowly the further off they are, and the roof under the chimneys.

use super::parallax::Layer;
use super::sky;
use crate::assets::sprites::rooftops as art;
use crate::console::{Canvas, Style};

const CLOUDS: Layer = Layer { stage: art::CLOUD_LAYER, strip: art::CLOUDS, depth: 16, wind: 3 };
const BEAM: Layer = Layer { stage: art::BEAM_LAYER, ..SHORE };
const SHORE: Layer = Layer { stage: art::SHORE_LAYER, strip: art::HILLS, depth: 7, wind: 0 };
const HARBOUR: Layer = Layer { stage: art::HARBOUR_LAYER, strip: art::SHIPS, depth: 4, wind: -1 };
const QUAY: Layer = Layer { stage: art::QUAY_LAYER, strip: art::TOWN, depth: 3, wind: 0 };
const ROOF: Layer = Layer { stage: art::ROOF_LAYER, strip: art::ROOF, depth: 1, wind: 0 };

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
