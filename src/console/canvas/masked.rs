//! Painting through a mask.

use super::{Canvas, Paint};
use crate::console::{Mask, Sprite, reload};

impl Canvas {
    pub(crate) fn fill_mask<'a>(&mut self, mask: &Mask, paint: impl Into<Paint<'a>>) {
        let paint = paint.into();
        mask.for_each_run(|run| {
            if let Some(part) = self.clipped(run) {
                paint.cover(&mut self.pixels[part.rows.start * self.width..][part.columns]);
            }
        });
    }

    /// Fills a mask with a sprite that has no clear pixels, repeated from the origin.
    pub(crate) fn tile_mask(&mut self, mask: &Mask, tile: Sprite) {
        let tile = reload::sprite(tile);
        let (width, height) = (tile.width() as usize, tile.height() as usize);
        mask.for_each_run(|run| {
            let Some(part) = self.clipped(run) else { return };
            let source = &tile.pixels()[run.y as usize % height * width..][..width];
            let mut from = (run.x as usize + part.cut.0) % width;
            let mut target = &mut self.pixels[part.rows.start * self.width..][part.columns];
            while !target.is_empty() {
                let (piece, rest) = target.split_at_mut(target.len().min(width - from));
                piece.copy_from_slice(&source[from..][..piece.len()]);
                (target, from) = (rest, 0);
            }
        });
    }
}
