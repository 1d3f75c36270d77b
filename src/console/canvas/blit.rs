//! Drawing sprites.

use super::{Canvas, Clipped, Paint};
use crate::console::sprite::Ink;
use crate::console::{Colour, Rect, Sprite, Style};

impl Canvas {
    /// Draws a sprite with its top left corner here.
    pub fn sprite(&mut self, sprite: Sprite, x: i32, y: i32) {
        if let Some(part) = self.clipped(Rect::new(x, y, sprite.width(), sprite.height())) {
            self.copy_upright(sprite.pixels(), sprite.width(), &part, |_, own| own);
        }
    }

    /// A sprite's shape in one colour, without the cost of a style.
    pub(crate) fn stamp(&mut self, sprite: Sprite, x: i32, y: i32, colour: Colour) {
        if let Some(part) = self.clipped(Rect::new(x, y, sprite.width(), sprite.height())) {
            self.copy_upright(sprite.pixels(), sprite.width(), &part, |_, _| colour.0);
        }
    }

    /// Draws a sprite in a style, with the top left corner of the result here.
    pub fn styled(&mut self, sprite: Sprite, x: i32, y: i32, style: Style) {
        let (width, height) = style.size_of(sprite);
        let Some(part) = self.clipped(Rect::new(x, y, width, height)) else { return };
        match style.ink {
            Ink::Own => self.copy(sprite, &part, &style, |_, own| own),
            Ink::Recoloured(table) => self.copy(sprite, &part, &style, |_, own| table.0[usize::from(own)]),
            Ink::Silhouette(Paint::Solid(colour)) => self.copy(sprite, &part, &style, |_, _| colour.0),
            Ink::Silhouette(Paint::Through(table)) => {
                self.copy(sprite, &part, &style, |under, _| table.0[usize::from(under)]);
            }
        }
    }

    /// Draws a sprite in a style, with its centre here.
    pub fn centred(&mut self, sprite: Sprite, x: i32, y: i32, style: Style) {
        let (width, height) = style.size_of(sprite);
        let corner = Rect::around(x, y, width, height);
        self.styled(sprite, corner.x, corner.y, style);
    }

    /// `ink` takes the pixel underneath and the sprite's own, where that is not transparent.
    fn copy(&mut self, sprite: Sprite, part: &Clipped, style: &Style, ink: impl Fn(u8, u8) -> u8) {
        let (turned, shown) = (style.turned_size(sprite), style.size_of(sprite));
        if !style.flip_x && !style.flip_y && style.quarter_turns == 0 && turned == shown {
            self.copy_upright(sprite.pixels(), sprite.width(), part, ink);
            return;
        }
        // Any flip or turn is a corner to start from, and a stride for each screen axis.
        let (width, height) = (sprite.width() as isize, sprite.height() as isize);
        let index = |across: isize, down: isize| {
            let (x, y) = match style.quarter_turns {
                0 => (across, down),
                1 => (down, height - 1 - across),
                2 => (width - 1 - across, height - 1 - down),
                _ => (width - 1 - down, across),
            };
            (if style.flip_y { height - 1 - y } else { y }) * width + if style.flip_x { width - 1 - x } else { x }
        };
        let stride = index(1, 0) - index(0, 0);
        let nearest = |at: usize, from: i32, to: i32| {
            if from == to {
                at as isize
            } else {
                ((2 * at as i64 + 1) * i64::from(from) / (2 * i64::from(to))) as isize
            }
        };
        // Worked out for a band of columns at a time, since it takes a division and is the same on every row.
        const BAND: usize = 64;
        for first in (0..part.columns.len()).step_by(BAND) {
            let mut offsets = [0; BAND];
            let offsets = &mut offsets[..BAND.min(part.columns.len() - first)];
            for (offset, across) in offsets.iter_mut().zip(part.cut.0 + first..) {
                *offset = stride * nearest(across, turned.0, shown.0);
            }
            for (row, down) in self.rows(part).zip(part.cut.1..) {
                let start = index(0, nearest(down, turned.1, shown.1));
                for (under, offset) in row[first..].iter_mut().zip(&*offsets) {
                    let own = sprite.pixels()[(start + offset) as usize];
                    *under = if own == 0 { *under } else { ink(*under, own) };
                }
            }
        }
    }

    /// `pixels` holds rows of `width`, and is read from `part.cut` on.
    #[inline]
    pub(super) fn copy_upright(&mut self, pixels: &[u8], width: i32, part: &Clipped, ink: impl Fn(u8, u8) -> u8) {
        let strides = (self.width, width as usize);
        let (mut to, mut from) =
            (part.rows.start * strides.0 + part.columns.start, part.cut.1 * strides.1 + part.cut.0);
        let mut left = part.columns.len();
        // Strips of a fixed width compile to one vector operation a row.
        while left > 0 {
            let block =
                Block { target: &mut self.pixels[to..], source: &pixels[from..], strides, rows: part.rows.len() };
            let done = match left {
                64.. => block.strip::<64>(&ink),
                16.. => block.strip::<16>(&ink),
                9.. => block.both_ends::<8>(left, &ink),
                8 => block.strip::<8>(&ink),
                5.. => block.both_ends::<4>(left, &ink),
                4 => block.strip::<4>(&ink),
                2.. => block.both_ends::<2>(left, &ink),
                _ => block.strip::<1>(&ink),
            };
            (to, from, left) = (to + done, from + done, left - done);
        }
    }
}

/// Rows to copy. Each slice starts at the first pixel of its first row.
struct Block<'a> {
    target: &'a mut [u8],
    source: &'a [u8],
    /// From one row to the next, in the target and in the source.
    strides: (usize, usize),
    rows: usize,
}

impl Block<'_> {
    /// Copies `WIDTH` columns, and returns that number.
    #[inline(always)]
    fn strip<const WIDTH: usize>(self, ink: impl Fn(u8, u8) -> u8) -> usize {
        for row in 0..self.rows {
            let target = &mut self.target[row * self.strides.0..][..WIDTH];
            let source = &self.source[row * self.strides.1..][..WIDTH];
            let blended = blend::<WIDTH>(target, source, &ink);
            target.copy_from_slice(&blended);
        }
        WIDTH
    }

    /// Copies from `END` to twice as many columns as two strips that overlap, and returns their number.
    #[inline(always)]
    fn both_ends<const END: usize>(self, width: usize, ink: impl Fn(u8, u8) -> u8) -> usize {
        let second = width - END;
        for row in 0..self.rows {
            let target = &mut self.target[row * self.strides.0..][..width];
            let source = &self.source[row * self.strides.1..][..width];
            // Both are read before either is written, so that no pixel is inked twice.
            let (left, right) =
                (blend::<END>(target, source, &ink), blend::<END>(&target[second..], &source[second..], &ink));
            target[..END].copy_from_slice(&left);
            target[second..][..END].copy_from_slice(&right);
        }
        width
    }
}

/// The first `WIDTH` pixels of a sprite's row over those of the canvas, with no branch.
#[inline(always)]
fn blend<const WIDTH: usize>(under: &[u8], own: &[u8], ink: impl Fn(u8, u8) -> u8) -> [u8; WIDTH] {
    let mut blended = [0; WIDTH];
    blended.copy_from_slice(&under[..WIDTH]);
    for (pixel, &own) in blended.iter_mut().zip(&own[..WIDTH]) {
        let keep = if own == 0 { u8::MAX } else { 0 };
        *pixel = (*pixel & keep) | (ink(*pixel, own) & !keep);
    }
    blended
}
