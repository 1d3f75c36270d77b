//! A shield, which crumbles pixel by pixel.

use super::collision::{Impact, Target};
use super::tuning;
use crate::assets::sprites::invaders::SHIELD;
use crate::console::{Rect, Sprite};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Shield {
    area: Rect,
    /// A bit for each pixel that is left.
    rows: [u32; SHIELD.height() as usize],
}

fn pixels(area: Rect) -> impl Iterator<Item = (i32, i32)> {
    (area.y..area.bottom()).flat_map(move |y| (area.x..area.right()).map(move |x| (x, y)))
}

impl Shield {
    pub fn new(x: i32) -> Shield {
        let row = |y| (0..SHIELD.width()).map(|x| u32::from(SHIELD.is_solid(x, y as i32)) << x).sum();
        Shield {
            area: Rect::new(x, tuning::SHIELD_Y_PIXELS, SHIELD.width(), SHIELD.height()),
            rows: std::array::from_fn(row),
        }
    }

    pub fn area(&self) -> Rect {
        self.area
    }

    pub fn pixels_left(&self) -> u32 {
        self.rows.iter().map(|row| row.count_ones()).sum()
    }

    /// Each unbroken run of pixels in each row.
    pub fn runs(&self) -> impl Iterator<Item = Rect> {
        self.rows.iter().zip(self.area.y..).flat_map(|(&row, y)| {
            let (mut bits, left) = (row, self.area.x);
            std::iter::from_fn(move || {
                let start = (bits != 0).then(|| bits.trailing_zeros())?;
                let length = (bits >> start).trailing_ones();
                bits &= u32::MAX << (start + length);
                Some(Rect::new(left + start as i32, y, length as i32, 1))
            })
        })
    }

    /// Takes out the shape of a burst whose top left is here.
    pub fn bite(&mut self, shape: Sprite, left: i32, top: i32) {
        self.erase(Rect::new(left, top, shape.width(), shape.height()), |x, y| shape.is_solid(x - left, y - top));
    }

    pub fn wipe(&mut self, area: Rect) {
        self.erase(area, |_, _| true);
    }

    fn erase(&mut self, area: Rect, chosen: impl Fn(i32, i32) -> bool) {
        for (x, y) in self.area.intersection(area).into_iter().flat_map(pixels).filter(|&(x, y)| chosen(x, y)) {
            self.rows[(y - self.area.y) as usize] &= !(1 << (x - self.area.x));
        }
    }
}

impl Target for Shield {
    fn contact(&self, shot: Rect) -> Option<Rect> {
        let shot = self.area.intersection(shot)?;
        let mut touched = self.runs().filter_map(|run| run.intersection(shot));
        let first = touched.next()?;
        Some(Rect { h: touched.last().unwrap_or(first).bottom() - first.y, ..first })
    }

    /// The burst does the damage.
    fn hit(&mut self) -> Impact {
        Impact::Blocked
    }
}
