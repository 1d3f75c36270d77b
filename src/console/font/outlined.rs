//! A font with a dark outline. Each glyph is drawn with its outline when it is first needed, and kept.

use std::sync::OnceLock;

use super::Glyph;
use crate::console::{Canvas, Colour, Layer, Point, Screen};

pub struct OutlinedFont {
    glyphs: &'static [Glyph],
    /// The copies of a glyph that make its outline. They move at most a pixel left, right or up.
    copies: &'static [Point],
    /// Each glyph in white, a pixel in from the corner.
    layers: Vec<OnceLock<Layer>>,
}

impl OutlinedFont {
    pub fn new(glyphs: &'static [Glyph], copies: &'static [Point]) -> OutlinedFont {
        OutlinedFont { glyphs, copies, layers: glyphs.iter().map(|_| OnceLock::new()).collect() }
    }

    /// Writes the glyphs that have these places in the font. `x` is the left edge of the first.
    pub fn write(&self, canvas: &mut Canvas, numbers: impl IntoIterator<Item = usize>, x: i32, y: i32, colour: Colour) {
        let mut left = x.saturating_sub(1);
        // An outline reaches only into the gap between two glyphs, so it never covers the one before.
        for number in numbers {
            let glyph = &self.glyphs[number];
            let layer = self.layers[number].get_or_init(|| self.outlined(glyph));
            canvas.layer_swapping(layer, left, y.saturating_add(glyph.top - 1), (Colour::WHITE, colour));
            left = left.saturating_add(glyph.width + 1);
        }
    }

    fn outlined(&self, &Glyph { width, ink, .. }: &Glyph) -> Layer {
        let below = self.copies.iter().map(|&(_, down)| down).max().unwrap_or(0);
        let size = Screen { width: (width as u16 + 2).next_multiple_of(8), height: (1 + ink.height() + below) as u16 };
        Layer::new(size, |canvas| {
            for &(right, down) in self.copies {
                canvas.stamp(ink, 1 + right, 1 + down, Colour::INK);
            }
            canvas.stamp(ink, 1, 1, Colour::WHITE);
        })
    }
}
