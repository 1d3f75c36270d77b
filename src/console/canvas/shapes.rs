//! Rectangles, ellipses and lines.

use std::array::from_fn;
use std::sync::LazyLock;

use super::{Canvas, Paint};
use crate::console::{Colour, Rect, Sprite};

const SMALL: i32 = 16;

/// How many pixels at each end of a row lie outside an ellipse.
fn margin(width: u64, height: u64, row: u64) -> usize {
    // Lengths are doubled, so that the centres of pixels are whole numbers.
    let from_middle = (2 * row + 1).abs_diff(height);
    let room = (height * height).saturating_sub(from_middle * from_middle);
    let room = if width == height {
        room
    } else if let Some(product) = room.checked_mul(width * width) {
        product / (height * height)
    } else {
        (u128::from(room) * u128::from(width * width) / u128::from(height * height)) as u64
    };
    // Below 2^52 a float's root is exact, and several times quicker.
    let root = if room < 1 << 52 { (room as f64).sqrt() as u64 } else { room.isqrt() };
    ((width - root) / 2) as usize
}

/// By width less one, height less one, and row.
static MARGINS: LazyLock<[[[u8; SMALL as usize]; SMALL as usize]; SMALL as usize]> = LazyLock::new(|| {
    from_fn(|width| from_fn(|height| from_fn(|row| margin(width as u64 + 1, height as u64 + 1, row as u64) as u8)))
});

/// By diameter less one.
static DISCS: LazyLock<[[u8; (SMALL * SMALL) as usize]; SMALL as usize]> = LazyLock::new(|| {
    from_fn(|size| {
        from_fn(|at| {
            let margin = usize::from(MARGINS[size][size][at / SMALL as usize]);
            (margin..size + 1 - margin).contains(&(at % SMALL as usize)).into()
        })
    })
});

impl Canvas {
    /// Paints everything.
    pub fn clear<'a>(&mut self, paint: impl Into<Paint<'a>>) {
        self.cover(&self.everything(), paint.into());
    }

    /// Paints one pixel.
    pub fn dot(&mut self, x: i32, y: i32, colour: Colour) {
        self.fill(Rect::new(x, y, 1, 1), colour);
    }

    /// Paints a rectangle.
    pub fn fill<'a>(&mut self, area: Rect, paint: impl Into<Paint<'a>>) {
        if let Some(part) = self.clipped(area) {
            self.cover(&part, paint.into());
        }
    }

    fn cover(&mut self, part: &super::Clipped, paint: Paint) {
        match (paint, part.columns.len()) {
            (_, length) if length == self.width => {
                paint.cover(&mut self.pixels[part.rows.start * self.width..part.rows.end * self.width]);
            }
            (Paint::Solid(colour), 1..=2) => self.cover_ends::<1, 1>(part, colour),
            (Paint::Solid(colour), 3..=4) => self.cover_ends::<2, 2>(part, colour),
            (Paint::Solid(colour), 5..=7) => self.cover_ends::<4, 4>(part, colour),
            (Paint::Solid(colour), 8..=16) => self.cover_ends::<8, 8>(part, colour),
            (Paint::Solid(colour), 17..=32) => self.cover_ends::<16, 16>(part, colour),
            (Paint::Solid(colour), 33..=48) => self.cover_ends::<32, 16>(part, colour),
            (Paint::Solid(colour), 49..=64) => self.cover_ends::<48, 16>(part, colour),
            _ => {
                for row in self.rows(part) {
                    paint.cover(row);
                }
            }
        }
    }

    /// For rows that the two ends cover between them. A few fixed stores are quicker than a call to `memset`.
    fn cover_ends<const LEFT: usize, const RIGHT: usize>(&mut self, part: &super::Clipped, colour: Colour) {
        let length = part.columns.len();
        for row in self.rows(part) {
            row[..LEFT].fill(colour.0);
            row[length - RIGHT..][..RIGHT].fill(colour.0);
        }
    }

    /// Paints a rectangle less its four corner pixels.
    pub fn rounded<'a>(&mut self, area: Rect, paint: impl Into<Paint<'a>>) {
        let (Rect { x, y, w, h }, paint) = (area, paint.into());
        if w <= 0 || h <= 0 {
            return;
        }
        self.shifted(x, y, |canvas| {
            canvas.fill(Rect::new(1, 0, w - 2, 1), paint);
            if h > 1 {
                canvas.fill(Rect::new(0, 1, w, h - 2), paint);
                canvas.fill(Rect::new(1, h - 1, w - 2, 1), paint);
            }
        });
    }

    /// Paints the pixels whose centres lie in the ellipse that fits `area`.
    pub fn ellipse<'a>(&mut self, area: Rect, paint: impl Into<Paint<'a>>) {
        let (width, height) = (u64::from(area.w.unsigned_abs()), u64::from(area.h.unsigned_abs()));
        match (paint.into(), area.w, area.h) {
            // Bodies and particles are made of hundreds of small discs, which are quickest as sprites.
            (Paint::Solid(colour), 1..=SMALL, _) if area.w == area.h => {
                let disc = Sprite::new(
                    SMALL as usize,
                    width as usize,
                    &DISCS[width as usize - 1][..width as usize * SMALL as usize],
                );
                self.stamp(disc, area.x, area.y, colour);
            }
            (paint, 1..=SMALL, 1..=SMALL) => {
                self.spans(area, paint, |row| MARGINS[width as usize - 1][height as usize - 1][row].into())
            }
            (paint, ..) => self.spans(area, paint, |row| margin(width, height, row as u64)),
        }
    }

    /// Paints each row of `area`, less `margin(row)` pixels at both ends.
    fn spans(&mut self, area: Rect, paint: Paint, margin: impl Fn(usize) -> usize) {
        let Some(part) = self.clipped(area) else { return };
        for (down, pixels) in self.rows(&part).enumerate() {
            let margin = margin(part.cut.1 + down);
            let from = margin.saturating_sub(part.cut.0);
            let to = (area.w as usize - margin).saturating_sub(part.cut.0).min(pixels.len());
            if from < to {
                paint.cover(&mut pixels[from..to]);
            }
        }
    }

    /// Paints a line one pixel thick, both ends included.
    pub fn line(&mut self, from: (i32, i32), to: (i32, i32), colour: Colour) {
        let place = |(x, y): (i32, i32)| [self.origin.0 + i64::from(x), self.origin.1 + i64::from(y)].map(i128::from);
        let (mut from, mut to) = (place(from), place(to));
        let long = usize::from((to[1] - from[1]).abs() > (to[0] - from[0]).abs());
        if from[long] > to[long] {
            std::mem::swap(&mut from, &mut to);
        }
        let Rect { x, y, w, h } = self.clip;
        let visible = [(x, w), (y, h)].map(|(start, length)| i128::from(start)..i128::from(start + length));
        let (run, rise) = ((to[long] - from[long]).max(1), to[1 - long] - from[1 - long]);
        for along in from[long].max(visible[long].start)..(to[long] + 1).min(visible[long].end) {
            let across = from[1 - long] + (2 * (along - from[long]) * rise + run).div_euclid(2 * run);
            if visible[1 - long].contains(&across) {
                let (x, y) = if long == 0 { (along, across) } else { (across, along) };
                self.pixels[y as usize * self.width + x as usize] = colour.0;
            }
        }
    }
}
