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
            return self.copy_upright(sprite.pixels(), sprite.width(), part, ink);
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
        let nearest = |at: usize, from: i32, to: i32| match from == to {
            true => at as isize,
            false => ((2 * at as i64 + 1) * i64::from(from) / (2 * i64::from(to))) as isize,
        };
        // Worked out for a band of columns at a time, since it takes a division and is the same on every row.
        const BAND: usize = 64;
        for first in (0..part.columns.len()).step_by(BAND) {
            let mut offsets = [0; BAND];
            let offsets = &mut offsets[..BAND.min(part.columns.len() - first)];
            offsets
                .iter_mut()
                .zip(part.cut.0 + first..)
                .for_each(|(offset, across)| *offset = stride * nearest(across, turned.0, shown.0));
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
    pub(super) fn copy_upright(&mut self, pixels: &[u8], width: i32, part: &Clipped, ink: impl Fn(u8, u8) -> u8) {
        let (width, length) = (width as usize, part.columns.len());
        let source = &pixels[part.cut.1 * width..][..part.rows.len() * width];
        let target = &mut self.pixels[part.rows.start * self.width..part.rows.end * self.width];
        // Strips of a fixed width compile to one vector operation a row.
        let mut done = 0;
        while done < length {
            let rows = target.chunks_exact_mut(self.width).zip(source.chunks_exact(width));
            let columns = (part.columns.start + done, part.cut.0 + done);
            done += match length - done {
                64.. => strip::<64>(rows, columns, &ink),
                16.. => strip::<16>(rows, columns, &ink),
                8.. => strip::<8>(rows, columns, &ink),
                4.. => strip::<4>(rows, columns, &ink),
                2.. => strip::<2>(rows, columns, &ink),
                _ => strip::<1>(rows, columns, &ink),
            };
        }
    }
}

/// Copies `WIDTH` columns from the second of each pair of rows to the first, and returns that number.
fn strip<'a, const WIDTH: usize>(
    rows: impl Iterator<Item = (&'a mut [u8], &'a [u8])>,
    (to, from): (usize, usize),
    ink: impl Fn(u8, u8) -> u8,
) -> usize {
    for (target, source) in rows {
        let (Some(target), Some(source)) = (target[to..].first_chunk_mut(), source[from..].first_chunk()) else {
            break;
        };
        let (mut under, own): ([u8; WIDTH], [u8; WIDTH]) = (*target, *source);
        for (under, own) in under.iter_mut().zip(own) {
            let keep = if own == 0 { u8::MAX } else { 0 };
            *under = (*under & keep) | (ink(*under, own) & !keep);
        }
        *target = under;
    }
    WIDTH
}
