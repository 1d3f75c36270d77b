//! Parts of the picture that never change, drawn once and kept.

use std::sync::OnceLock;

use wide::u8x16;

use super::blend::{Mix, OwnColours, select};
use super::{Canvas, Screen, translate};
use crate::console::{Colour, Rect, Sprite, Style, reload};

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
    /// The pixels for high contrast, once they have been needed.
    receded: OnceLock<Vec<u8>>,
}

impl Layer {
    pub fn new(screen: Screen, draw: impl FnOnce(&mut Canvas)) -> Layer {
        let mut canvas = Canvas::new(screen);
        canvas.pixels.fill(0);
        draw(&mut canvas);
        let Canvas { pixels, width, .. } = canvas;
        let opaque = pixels.iter().fold(true, |opaque, &pixel| opaque & (pixel != 0));
        let patches = if opaque { vec![screen.area()] } else { find_patches(&pixels, width) };
        Layer { screen, opaque, patches, pixels, receded: OnceLock::new() }
    }

    /// A sprite in a style, on a layer of just its size.
    pub fn of_sprite(sprite: Sprite, style: Style) -> Layer {
        let (width, height) = style.size_of(reload::sprite(sprite));
        Layer::new(Screen { width: width as u16, height: height as u16 }, |canvas| canvas.styled(sprite, 0, 0, style))
    }

    #[cfg(test)]
    pub fn covers(&self, (x, y): (i32, i32)) -> bool {
        self.screen.area().contains((x, y)) && self.pixels[(y * i32::from(self.screen.width) + x) as usize] != 0
    }
}

fn find_patches(pixels: &[u8], width: usize) -> Vec<Rect> {
    let mut patches: Vec<Rect> = Vec::new();
    for left in (0..width).step_by(PATCH_PIXELS) {
        for (row, y) in pixels.chunks_exact(width).zip(0..) {
            let run = &row[left..width.min(left + PATCH_PIXELS)];
            let is_empty = match run.first_chunk() {
                Some(whole) => *whole == [0; PATCH_PIXELS],
                None => run.iter().all(|&pixel| pixel == 0),
            };
            match patches.last_mut() {
                _ if is_empty => {}
                Some(patch) if (patch.x, patch.bottom()) == (left as i32, y) => patch.h += 1,
                _ => patches.push(Rect::new(left as i32, y, run.len() as i32, 1)),
            }
        }
    }
    patches
}

impl Canvas {
    pub(crate) fn layer(&mut self, layer: &Layer) {
        if !layer.opaque {
            return self.layer_at(layer, 0, 0);
        }
        self.copy_opaque(&layer.pixels, layer.screen);
    }

    /// Draws an opaque layer as scenery. It gives what `layer` and then `recede` give, without reworking every pixel.
    pub(crate) fn backdrop(&mut self, layer: &Layer) {
        if !self.comfort.high_contrast {
            return self.layer(layer);
        }
        let receded = layer.receded.get_or_init(|| {
            let mut pixels = layer.pixels.clone();
            translate(&mut pixels, &self.receded().0);
            pixels
        });
        self.copy_opaque(receded, layer.screen);
    }

    fn copy_opaque(&mut self, pixels: &[u8], size: Screen) {
        let Some(part) = self.clipped(size.area()) else { return };
        for (down, row) in self.rows(&part).enumerate() {
            row.copy_from_slice(&pixels[(part.cut.1 + down) * usize::from(size.width) + part.cut.0..][..row.len()]);
        }
    }

    /// Draws a layer as a sprite. That is how to keep one that would be slow to turn or stretch on every frame.
    pub(crate) fn layer_at(&mut self, layer: &Layer, x: i32, y: i32) {
        self.patches(layer, x, y, OwnColours);
    }

    pub(crate) fn layer_centred(&mut self, layer: &Layer, x: i32, y: i32) {
        let area = Rect::around(x, y, layer.screen.width.into(), layer.screen.height.into());
        self.layer_at(layer, area.x, area.y);
    }

    /// Draws a layer with one of its colours replaced by another.
    pub(crate) fn layer_swapping(&mut self, layer: &Layer, x: i32, y: i32, (from, to): (Colour, Colour)) {
        let (from, to) = (u8x16::splat(from.0), u8x16::splat(to.0));
        self.patches(layer, x, y, move |_, own: u8x16| select(own.cmp_eq(from), to, own));
    }

    /// Draws a layer that is in the wheel's first hue in another.
    pub(crate) fn layer_in_hue(&mut self, layer: &Layer, x: i32, y: i32, hue: i32) {
        let hue = u8x16::splat(hue.rem_euclid(16) as u8);
        self.patches(layer, x, y, move |_, own: u8x16| own | hue);
    }

    #[inline]
    fn patches(&mut self, layer: &Layer, x: i32, y: i32, mix: impl Mix) {
        for &patch in &layer.patches {
            if let Some(mut part) =
                self.clipped(Rect { x: x.saturating_add(patch.x), y: y.saturating_add(patch.y), ..patch })
            {
                part.cut = (part.cut.0 + patch.x as usize, part.cut.1 + patch.y as usize);
                self.blend(&layer.pixels, layer.screen.width.into(), &part, mix);
            }
        }
    }
}
