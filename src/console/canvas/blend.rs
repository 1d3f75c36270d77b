//! Lays a picture over the canvas, sixteen pixels to a vector operation.

use wide::u8x16;

use super::{Canvas, Clipped};

const LANES: usize = 16;

pub(super) trait Mix: Copy {
    /// `clear` has every bit set where the picture's `own` pixel is transparent.
    fn mix(self, under: u8x16, own: u8x16, clear: u8x16) -> u8x16;
}

/// The picture's own colours. A transparent pixel is 0 already, which saves masking it.
#[derive(Clone, Copy)]
pub(super) struct OwnColours;

impl Mix for OwnColours {
    #[inline(always)]
    fn mix(self, under: u8x16, own: u8x16, clear: u8x16) -> u8x16 {
        own | (under & clear)
    }
}

/// It takes the pixels underneath and the picture's own, and gives what to draw where the picture is not transparent.
impl<F: Fn(u8x16, u8x16) -> u8x16 + Copy> Mix for F {
    #[inline(always)]
    fn mix(self, under: u8x16, own: u8x16, clear: u8x16) -> u8x16 {
        select(clear, under, self(under, own))
    }
}

impl Canvas {
    /// `pixels` holds rows of `width`, and is read from `part.cut` on.
    #[inline]
    pub(super) fn blend(&mut self, pixels: &[u8], width: i32, part: &Clipped, mix: impl Mix) {
        let strides = (self.width, width as usize);
        let (mut to, mut from) =
            (part.rows.start * strides.0 + part.columns.start, part.cut.1 * strides.1 + part.cut.0);
        let mut left = part.columns.len();
        while left > 0 {
            let block =
                Block { target: &mut self.pixels[to..], source: &pixels[from..], strides, rows: part.rows.len() };
            let done = match left {
                64.. => block.strip::<64>(mix),
                16.. => block.strip::<16>(mix),
                8.. => block.both_ends::<8>(left, mix),
                4.. => block.both_ends::<4>(left, mix),
                _ => block.both_ends::<1>(left.min(2), mix),
            };
            (to, from, left) = (to + done, from + done, left - done);
        }
    }
}

/// Rows to blend. Each slice starts at the first pixel of its first row.
struct Block<'a> {
    target: &'a mut [u8],
    source: &'a [u8],
    /// From one row to the next, in the target and in the source.
    strides: (usize, usize),
    rows: usize,
}

impl Block<'_> {
    /// Blends `WIDTH` columns, which fill whole vectors, and returns that number.
    #[inline(always)]
    fn strip<const WIDTH: usize>(self, mix: impl Mix) -> usize {
        let targets = &mut self.target[..(self.rows - 1) * self.strides.0 + WIDTH];
        assert!(targets.len() >= WIDTH && self.source.len() >= WIDTH);
        // With these as the loop's limits, the compiler drops the checks on each row's slices.
        let (last_to, last_from) = (targets.len() - WIDTH, self.source.len() - WIDTH);
        let (mut to, mut from) = (0, 0);
        while to <= last_to && from <= last_from {
            let (target, source) = (&mut targets[to..][..WIDTH], &self.source[from..][..WIDTH]);
            (to, from) = (to + self.strides.0, from + self.strides.1);
            for vector in 0..WIDTH / LANES {
                let (target, source) = (&mut target[vector * LANES..], &source[vector * LANES..]);
                put(over(take(target), take(source), mix), target);
            }
        }
        assert!(to > last_to, "the picture has too few rows");
        WIDTH
    }

    /// Blends a width between `END` and `2 * END` as two strips that may overlap, and returns that width.
    #[inline(always)]
    fn both_ends<const END: usize>(self, width: usize, mix: impl Mix) -> usize {
        let second = width - END;
        // The two share one vector, so both are read before either is written, and no pixel is mixed twice.
        let ends = |row: &[u8]| {
            let mut lanes = [0; LANES];
            put(take::<END>(row), &mut lanes);
            put(take::<END>(&row[second..]), &mut lanes[LANES / 2..]);
            lanes
        };
        for row in 0..self.rows {
            let target = &mut self.target[row * self.strides.0..][..width];
            let blended = over(ends(target), ends(&self.source[row * self.strides.1..][..width]), mix);
            put(take::<END>(&blended), target);
            put(take::<END>(&blended[LANES / 2..]), &mut target[second..]);
        }
        width
    }
}

#[inline(always)]
fn over(under: [u8; LANES], own: [u8; LANES], mix: impl Mix) -> [u8; LANES] {
    let (under, own) = (u8x16::new(under), u8x16::new(own));
    mix.mix(under, own, own.cmp_eq(u8x16::splat(0))).to_array()
}

/// `u8x16::blend` does the same, but through a call.
#[inline(always)]
pub(super) fn select(mask: u8x16, chosen: u8x16, otherwise: u8x16) -> u8x16 {
    otherwise ^ ((chosen ^ otherwise) & mask)
}

#[inline(always)]
fn take<const WIDTH: usize>(pixels: &[u8]) -> [u8; WIDTH] {
    *pixels.first_chunk().expect("a strip lies within its row")
}

#[inline(always)]
fn put<const WIDTH: usize>(pixels: [u8; WIDTH], target: &mut [u8]) {
    *target.first_chunk_mut().expect("a strip lies within its row") = pixels;
}
