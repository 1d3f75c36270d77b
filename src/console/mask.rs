//! A set of the wide screen's pixels. Terrain, shadows and light are worked out as masks, and then painted.

use std::ops::{BitAnd, BitOr, Not, Range, Sub};

use super::{Point, Rect, Screen};

const WIDTH: i32 = Screen::WIDE.width as i32;
const HEIGHT: i32 = Screen::WIDE.height as i32;
const WORDS: usize = WIDTH as usize / 64;

/// A word's lowest bit is its leftmost pixel.
type Row = [u64; WORDS];

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Mask(Box<[Row; HEIGHT as usize]>);

/// The bits of one word that lie in these columns.
fn bits(word: usize, columns: &Range<i32>) -> u64 {
    let below = |x: i32| u64::MAX.checked_shr(64 - (x - 64 * word as i32).clamp(0, 64) as u32).unwrap_or(0);
    below(columns.end) & !below(columns.start)
}

impl Mask {
    pub fn empty() -> Mask {
        Mask::striped(0)
    }

    /// Every row is these 64 pixels, over and over.
    pub fn striped(pattern: u64) -> Mask {
        Mask(Box::new([[pattern; WORDS]; HEIGHT as usize]))
    }

    pub fn add(&mut self, area: Rect) {
        let Some(area) = area.intersection(Screen::WIDE.area()) else { return };
        for word in area.x as usize / 64..=(area.right() - 1) as usize / 64 {
            let bits = bits(word, &(area.x..area.right()));
            for row in &mut self.0[area.y as usize..area.bottom() as usize] {
                row[word] |= bits;
            }
        }
    }

    pub fn add_ellipse(&mut self, (x, y): Point, across: i32, down: i32) {
        for row in (y - down).max(0)..(y + down).min(HEIGHT) {
            let height = ((row - y) as f32 + 0.5) / down as f32;
            let half = (across as f32 * (1.0 - height * height).sqrt() + 0.5) as i32;
            self.add(Rect::new(x - half, row, 2 * half, 1));
        }
    }

    pub fn contains(&self, (x, y): Point) -> bool {
        self.overlaps(Rect::new(x, y, 1, 1))
    }

    pub fn overlaps(&self, area: Rect) -> bool {
        let Some(area) = area.intersection(Screen::WIDE.area()) else { return false };
        let rows = &self.0[area.y as usize..area.bottom() as usize];
        (area.x as usize / 64..=(area.right() - 1) as usize / 64).any(|word| {
            let bits = bits(word, &(area.x..area.right()));
            rows.iter().any(|row| row[word] & bits != 0)
        })
    }

    /// `right` is less than 64 either way. What comes in from beyond the screen is empty.
    pub fn moved(&self, right: i32, down: i32) -> Mask {
        let mut moved = Mask::empty();
        moved.add_moved(self, right, down);
        moved
    }

    fn add_moved(&mut self, other: &Mask, right: i32, down: i32) {
        let by = right.unsigned_abs();
        for y in down.max(0)..HEIGHT.min(HEIGHT + down) {
            let (to, from) = (&mut self.0[y as usize], &other.0[(y - down) as usize]);
            for word in 0..WORDS {
                let neighbour = |word: usize| from.get(word).copied().unwrap_or(0);
                to[word] |= match right {
                    0 => from[word],
                    1.. => from[word] << by | neighbour(word.wrapping_sub(1)) >> (64 - by),
                    _ => from[word] >> by | neighbour(word + 1) << (64 - by),
                };
            }
        }
    }

    /// All that it passes over on its way to this offset.
    pub fn swept(&self, right: i32, down: i32) -> Mask {
        let (mut swept, steps) = (self.clone(), right.abs().max(down.abs()));
        for step in 1..=steps {
            swept.add_moved(self, right * step / steps, down * step / steps);
        }
        swept
    }

    /// Wider on every side. Steps of a cross and of a square take turns, which comes close to a disc.
    pub fn grown(&self, pixels: i32) -> Mask {
        let mut grown = self.clone();
        for step in 0..pixels {
            let before = grown.clone();
            grown.add_moved(&before, 1, 0);
            grown.add_moved(&before, -1, 0);
            let upright = if step % 3 == 1 { grown.clone() } else { before };
            grown.add_moved(&upright, 0, 1);
            grown.add_moved(&upright, 0, -1);
        }
        grown
    }

    /// Narrower on every side but the screen's edge.
    pub fn shrunk(&self, pixels: i32) -> Mask {
        !&(!self).grown(pixels)
    }

    /// With its outer and inner corners rounded. A part or a gap that is not wider than twice the radius is lost.
    pub fn rounded(&self, radius: i32) -> Mask {
        self.shrunk(radius).grown(2 * radius).shrunk(radius)
    }

    /// The pixels that it no longer covers once it has been moved by this much: a rim on the opposite side.
    pub fn rim(&self, right: i32, down: i32) -> Mask {
        self - &self.moved(right, down)
    }

    /// Calls `run` with each stretch of a row that it holds.
    pub(super) fn for_each_run(&self, mut run: impl FnMut(Rect)) {
        for (row, y) in self.0.iter().zip(0..) {
            let (mut start, mut carry) = (None, 0);
            for (&word, left) in row.iter().zip((0..).step_by(64)) {
                let mut edges = word ^ (word << 1 | carry);
                carry = word >> 63;
                while edges != 0 {
                    let x = left + edges.trailing_zeros() as i32;
                    match start.take() {
                        Some(start) => run(Rect::new(start, y, x - start, 1)),
                        None => start = Some(x),
                    }
                    edges &= edges - 1;
                }
            }
            if let Some(start) = start {
                run(Rect::new(start, y, WIDTH - start, 1));
            }
        }
    }

    fn combined(&self, other: &Mask, combine: impl Fn(u64, u64) -> u64) -> Mask {
        let mut result = self.clone();
        let (words, others) = (result.0.as_flattened_mut(), other.0.as_flattened());
        for at in 0..words.len() {
            words[at] = combine(words[at], others[at]);
        }
        result
    }
}

impl BitOr for &Mask {
    type Output = Mask;

    fn bitor(self, other: &Mask) -> Mask {
        self.combined(other, |own, other| own | other)
    }
}

impl BitAnd for &Mask {
    type Output = Mask;

    fn bitand(self, other: &Mask) -> Mask {
        self.combined(other, |own, other| own & other)
    }
}

impl Sub for &Mask {
    type Output = Mask;

    fn sub(self, other: &Mask) -> Mask {
        self.combined(other, |own, other| own & !other)
    }
}

impl Not for &Mask {
    type Output = Mask;

    fn not(self) -> Mask {
        self.combined(self, |own, _| !own)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::seeded;
    use proptest::prelude::*;

    fn of(areas: &[Rect]) -> Mask {
        let mut mask = Mask::empty();
        for &area in areas {
            mask.add(area);
        }
        mask
    }

    #[test]
    fn rounding_takes_off_outer_corners_fills_inner_ones_and_leaves_straight_edges() {
        let rounded = of(&[Rect::new(50, 50, 40, 10), Rect::new(50, 50, 10, 40)]).rounded(4);
        assert_eq!([(50, 50), (89, 59), (60, 60)].map(|at| rounded.contains(at)), [false, false, true]);
        let edges = [(70, 49), (70, 50), (75, 59), (75, 60)];
        assert_eq!(edges.map(|at| rounded.contains(at)), [false, true, true, false]);
    }

    proptest! {
        #![proptest_config(seeded(40))]
        #[test]
        fn a_moved_mask_and_its_runs_hold_the_pixels_of_its_rectangles(
            areas in prop::collection::vec((-40..330, -20..190, 0..200, 0..30), 0..5),
            (right, down) in (-63..64, -200..200),
        ) {
            let areas = Vec::from_iter(areas.into_iter().map(|(x, y, w, h)| Rect::new(x, y, w, h)));
            let (moved, mut from_runs) = (of(&areas).moved(right, down), Mask::empty());
            moved.for_each_run(|run| from_runs.add(run));
            prop_assert_eq!(&from_runs, &moved);
            for (x, y) in (0..HEIGHT).flat_map(|y| (0..WIDTH).map(move |x| (x, y))) {
                let from = (x - right, y - down);
                let wanted = Screen::WIDE.area().contains(from) && areas.iter().any(|area| area.contains(from));
                prop_assert_eq!(moved.contains((x, y)), wanted);
            }
        }
    }
}
