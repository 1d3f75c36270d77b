//! Rectangles, and the one overlap test that every game uses.

use serde::Serialize;

/// A pixel's column and row.
pub type Point = (i32, i32);

/// A rectangle of whole pixels. One with no width or height is empty.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize)]
pub struct Rect {
    /// The left edge.
    pub x: i32,
    /// The top edge.
    pub y: i32,
    /// The width.
    pub w: i32,
    /// The height.
    pub h: i32,
}

impl Rect {
    /// A rectangle from its top left corner and size.
    pub const fn new(x: i32, y: i32, w: i32, h: i32) -> Rect {
        Rect { x, y, w, h }
    }

    /// A rectangle from its centre and size.
    pub const fn around(x: i32, y: i32, w: i32, h: i32) -> Rect {
        Rect { x: x.saturating_sub(w / 2), y: y.saturating_sub(h / 2), w, h }
    }

    /// The first column past the right edge.
    pub const fn right(self) -> i32 {
        self.x.saturating_add(self.w)
    }

    /// The first row past the bottom edge.
    pub const fn bottom(self) -> i32 {
        self.y.saturating_add(self.h)
    }

    /// The same rectangle somewhere else.
    pub const fn moved(self, right: i32, down: i32) -> Rect {
        Rect { x: self.x.saturating_add(right), y: self.y.saturating_add(down), ..self }
    }

    /// Smaller by `margin` on every side, or larger if that is negative.
    pub const fn inset(self, margin: i32) -> Rect {
        let both = margin.saturating_mul(2);
        Rect { w: self.w.saturating_sub(both), h: self.h.saturating_sub(both), ..self.moved(margin, margin) }
    }

    pub(crate) const fn centre(self) -> Point {
        (self.x + self.w / 2, self.y + self.h / 2)
    }

    pub(crate) fn contains(self, (x, y): Point) -> bool {
        (self.x..self.right()).contains(&x) && (self.y..self.bottom()).contains(&y)
    }

    /// The pixels that lie in both, if there are any.
    pub fn intersection(self, other: Rect) -> Option<Rect> {
        let (x, y) = (self.x.max(other.x), self.y.max(other.y));
        let (right, bottom) = (self.right().min(other.right()), self.bottom().min(other.bottom()));
        (x < right && y < bottom).then(|| Rect::new(x, y, right - x, bottom - y))
    }

    /// Whether the two share a pixel. Rectangles that only touch do not.
    pub fn overlaps(self, other: Rect) -> bool {
        self.intersection(other).is_some()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::seeded;
    use proptest::prelude::*;

    fn pixels(rect: Rect) -> Vec<(i32, i32)> {
        (rect.y..rect.y + rect.h).flat_map(|y| (rect.x..rect.x + rect.w).map(move |x| (x, y))).collect()
    }

    proptest! {
        #![proptest_config(seeded(500))]
        #[test]
        fn rectangles_overlap_when_they_share_a_pixel(a in [-4..8, -4..8, -4..8, -4..8], b in [-4..8, -4..8, -4..8, -4..8]) {
            let (a, b) = (Rect::new(a[0], a[1], a[2], a[3]), Rect::new(b[0], b[1], b[2], b[3]));
            let shared: Vec<_> = pixels(a).into_iter().filter(|pixel| pixels(b).contains(pixel)).collect();
            prop_assert_eq!(a.overlaps(b), !shared.is_empty());
            prop_assert_eq!(a.intersection(b).map_or(Vec::new(), pixels), shared);
        }
    }
}
