//! Parts of the picture that never change, drawn once and kept.

use super::{Canvas, Screen};
use crate::console::Rect;

/// Patches are as wide as one vector operation.
const PATCH_PIXELS: usize = 16;

/// What was not drawn on is transparent.
#[derive(Debug)]
pub struct Layer {
    pub(super) screen: Screen,
    pub(super) pixels: Vec<u8>,
    opaque: bool,
    /// These cover all that was drawn, so that a sparse layer is cheap.
    patches: Vec<Rect>,
}

impl Layer {
    pub fn new(screen: Screen, draw: impl FnOnce(&mut Canvas)) -> Layer {
        let mut canvas = Canvas::new(screen);
        canvas.pixels.fill(0);
        draw(&mut canvas);
        let Canvas { pixels, width, .. } = canvas;
        let mut patches: Vec<Rect> = Vec::new();
        for left in (0..width).step_by(PATCH_PIXELS) {
            for (row, y) in pixels.chunks_exact(width).zip(0..) {
                let run = &row[left..width.min(left + PATCH_PIXELS)];
                match patches.last_mut() {
                    _ if run.iter().all(|&pixel| pixel == 0) => {}
                    Some(patch) if (patch.x, patch.bottom()) == (left as i32, y) => patch.h += 1,
                    _ => patches.push(Rect::new(left as i32, y, run.len() as i32, 1)),
                }
            }
        }
        Layer { screen, opaque: !pixels.contains(&0), patches, pixels }
    }
}

impl Canvas {
    pub(crate) fn layer(&mut self, layer: &Layer) {
        if !layer.opaque {
            return self.patches(layer, 0, 0, |_, own| own);
        }
        let Some(part) = self.clipped(layer.screen.area()) else { return };
        let rows = layer.pixels.chunks_exact(layer.screen.width.into()).skip(part.cut.1);
        self.rows(&part).zip(rows).for_each(|(to, from)| to.copy_from_slice(&from[part.cut.0..][..to.len()]));
    }

    /// Draws a layer that is in the wheel's first hue in another, wherever that is brighter than what is there.
    ///
    /// Shaded shapes that are drawn like this run together into one, in any order.
    pub(crate) fn lighten(&mut self, layer: &Layer, x: i32, y: i32, hue: i32) {
        let hue = hue.rem_euclid(16) as u8;
        self.patches(layer, x, y, |under, own| under.max(own | hue));
    }

    fn patches(&mut self, layer: &Layer, x: i32, y: i32, ink: impl Fn(u8, u8) -> u8) {
        for &patch in &layer.patches {
            if let Some(mut part) =
                self.clipped(Rect { x: x.saturating_add(patch.x), y: y.saturating_add(patch.y), ..patch })
            {
                part.cut = (part.cut.0 + patch.x as usize, part.cut.1 + patch.y as usize);
                self.copy_upright(&layer.pixels, layer.screen.width.into(), &part, &ink);
            }
        }
    }
}
