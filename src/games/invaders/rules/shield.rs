//! A shield, which crumbles pixel by pixel.

use super::mask::{self, Mask, SHIELD_HEIGHT, SHIELD_WIDTH};
use super::tuning;
use crate::console::Rect;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Shield {
    area: Rect,
    /// The pixels that are left.
    rows: Mask<SHIELD_HEIGHT>,
}

impl Shield {
    pub fn new(x: i32) -> Shield {
        Shield { area: Rect::new(x, tuning::SHIELD_Y_PIXELS, SHIELD_WIDTH, SHIELD_HEIGHT as i32), rows: mask::SHIELD }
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

    /// The bits of a row that lie in `part`, which must be inside the shield.
    fn columns_of(&self, part: Rect) -> u32 {
        ((1 << part.w) - 1) << (part.x - self.area.x)
    }
}
