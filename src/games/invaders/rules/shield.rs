//! A shield, which crumbles pixel by pixel.

use super::mask::{self, Mask, SHIELD_HEIGHT, SHIELD_WIDTH};
use super::tuning;
use crate::console::{Point, Rect};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Shield {
    area: Rect,
    /// The pixels that are left.
    rows: Mask<SHIELD_HEIGHT>,
}

impl Shield {
    pub fn new(x: i32) -> Shield {
        Shield::shaped((x, tuning::SHIELD_Y_PIXELS), SHIELD_WIDTH, mask::SHIELD)
    }

    /// By its top left corner. It is less than 32 pixels wide.
    pub fn shaped((x, y): Point, width: i32, rows: Mask<SHIELD_HEIGHT>) -> Shield {
        Shield { area: Rect::new(x, y, width, SHIELD_HEIGHT as i32), rows }
    }

    pub fn area(&self) -> Rect {
        self.area
    }

    pub fn pixels_left(&self) -> u32 {
        self.rows.iter().map(|row| row.count_ones()).sum()
    }

    /// Each unbroken run of pixels in each row.
    pub fn runs(&self) -> Vec<Rect> {
        let mut runs = Vec::with_capacity(2 * SHIELD_HEIGHT);
        for (mut bits, y) in self.rows.into_iter().zip(self.area.y..) {
            while bits != 0 {
                let start = bits.trailing_zeros();
                let length = (bits >> start).trailing_ones();
                runs.push(Rect::new(self.area.x + start as i32, y, length as i32, 1));
                bits &= u32::MAX << (start + length);
            }
        }
        runs
    }

    /// The rows of `shot` from the first to the last that touch a pixel.
    pub fn contact(&self, shot: Rect) -> Option<Rect> {
        let part = self.area.intersection(shot)?;
        let columns = self.columns_of(part);
        let touches = |y: &i32| self.rows[(y - self.area.y) as usize] & columns != 0;
        let first = (part.y..part.bottom()).find(touches)?;
        let last = (part.y..part.bottom()).rfind(touches)?;
        Some(Rect { y: first, h: last + 1 - first, ..part })
    }

    /// Erases the pixels under a mask whose top left is here.
    pub fn erase_mask(&mut self, mask: &[u32], left: i32, top: i32) {
        let Some(part) = self.area.intersection(Rect::new(left, top, u32::BITS as i32, mask.len() as i32)) else {
            return;
        };
        let shift = left - self.area.x;
        for y in part.y..part.bottom() {
            let bits = mask[(y - top) as usize];
            let bits = if shift < 0 { bits >> -shift } else { bits << shift };
            self.rows[(y - self.area.y) as usize] &= !bits;
        }
    }

    pub fn erase(&mut self, area: Rect) {
        let Some(part) = self.area.intersection(area) else { return };
        let columns = self.columns_of(part);
        for y in part.y..part.bottom() {
            self.rows[(y - self.area.y) as usize] &= !columns;
        }
    }

    /// Grows by a pixel from all that is left and from the ground, as far as `whole`.
    pub fn grow_within(&mut self, whole: &Mask<SHIELD_HEIGHT>) {
        let before = self.rows;
        for (y, row) in self.rows.iter_mut().enumerate() {
            let (above, below) = (before[y.saturating_sub(1)], before.get(y + 1).copied().unwrap_or(u32::MAX));
            *row = (*row | *row << 1 | *row >> 1 | above | below) & whole[y];
        }
    }

    /// The bits of a row that lie in `part`, which must be inside the shield.
    fn columns_of(&self, part: Rect) -> u32 {
        ((1 << part.w) - 1) << (part.x - self.area.x)
    }
}
