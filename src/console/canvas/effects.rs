//! Effects that rework what has been drawn so far.

use std::sync::LazyLock;

use super::Canvas;
use crate::console::{Colour, Recolour, motion};

/// A flower of cycling colour. It changes hue and leaves brightness nearly alone, so it does not flash.
#[derive(Debug, Clone, Copy)]
pub struct Swirl {
    /// The centre.
    pub centre: (i32, i32),
    /// How many pixels from the centre it extends.
    pub reach: i32,
    /// How many petals its rings have.
    pub petals: i32,
    /// By how many levels of the wheel it brightens the picture.
    pub lift: u8,
    /// Ticks, which turn it and roll its rings outward.
    pub clock: u32,
}

const POLAR_WIDTH: usize = 336;
const POLAR_HEIGHT: usize = 272;

/// For each offset right and down from a centre: the distance, and the angle in 1024ths of a turn.
static POLAR: LazyLock<Vec<(u16, u8)>> = LazyLock::new(|| {
    let polar = |x: usize, y: usize| {
        let (x, y) = (2 * x + 1, 2 * y + 1);
        // A parabola through the arctangent of 0 to 1, which is within half a degree.
        let octant = |short: usize, long: usize| (short * 128 * long + 44 * short * (long - short)) / (long * long);
        let angle = if y <= x { octant(y, x) } else { 255 - octant(x, y) };
        ((((x * x + y * y) << (2 * FINE)).isqrt() / 2) as u16, angle as u8)
    };
    (0..POLAR_HEIGHT).flat_map(|y| (0..POLAR_WIDTH).map(move |x| polar(x, y))).collect()
});

/// Rings are this many pixels wide, each with the next hue.
const RING_PIXELS: i32 = 8;
/// Distances have this many bits below the pixel.
const FINE: u32 = 3;
const GRID_WIDTH: usize = 8;
const GRID_HEIGHT: usize = 4;

impl Canvas {
    /// Washes the picture with rings of cycling colour.
    pub(crate) fn swirl(&mut self, swirl: Swirl) {
        // Calm, it stands still and keeps to violet and blue.
        let (clock, first_hue, hues) =
            if self.comfort.calm { (0, 12, 1) } else { ((swirl.clock % 65_536) as i32, 0, 15) };
        // How far each direction bulges, in 256ths of the distance.
        let bulges: [i32; 1024] =
            std::array::from_fn(|angle| 256 + motion::sine(swirl.petals.wrapping_mul(angle as i32) / 4, 30));
        // The dark ground is lifted so that its hues show. Bit 0 marks what alternate rings lift one level more.
        let lifted: [u8; 256] = std::array::from_fn(|index| {
            let level = Colour(index as u8).level();
            Colour::wheel(level.saturating_add(swirl.lift), (level.saturating_add(swirl.lift) <= 6).into()).0
        });
        let twists: [i32; 512] = std::array::from_fn(|far| motion::sine(far as i32 - clock, 44) + clock);
        let part = self.everything();
        let centre = (self.origin.0 + i64::from(swirl.centre.0), self.origin.1 + i64::from(swirl.centre.1));
        let fold = |at: usize, centre: i64, limit: usize| {
            let offset = at as i64 - centre;
            (offset < 0, (offset.max(-1 - offset) as usize).min(limit - 1))
        };
        let polar = &POLAR[..];
        let sample = |x: usize, y: usize| {
            let ((left, across), (above, down)) = (fold(x, centre.0, POLAR_WIDTH), fold(y, centre.1, POLAR_HEIGHT));
            let (far, angle) = polar[down * POLAR_WIDTH + across];
            let angle = if left { 511 - i32::from(angle) } else { angle.into() };
            let angle = if above { -1 - angle } else { angle } + twists[usize::from(far >> FINE) % 512];
            ((i32::from(far) * bulges[angle as usize % 1024]) >> 8) as i16
        };
        // The distance is smooth, so it is sampled on a grid, and the pixels between are blended from that.
        let (width, left) = (part.columns.len(), part.columns.start);
        let sample_row = |y: usize, row: &mut [i16]| {
            let mut from = sample(left, y);
            for (run, x) in
                row.as_chunks_mut::<GRID_WIDTH>().0.iter_mut().zip((left + GRID_WIDTH..).step_by(GRID_WIDTH))
            {
                let to = sample(x, y);
                *run = std::array::from_fn(|at| from + (to - from) * at as i16 / GRID_WIDTH as i16);
                from = to;
            }
        };
        let [mut upper, mut lower] = [(); 2].map(|()| vec![0; width.next_multiple_of(GRID_WIDTH)]);
        sample_row(part.rows.start, &mut lower);
        let (reach, roll) = ((swirl.reach.clamp(0, 1000) << FINE) as i16, ((clock / 2 % 128) << FINE) as i16);
        let mut tones = vec![0; width];
        for (row, number) in self.rows(&part).zip(0..) {
            let down = (number % GRID_HEIGHT) as i16;
            if down == 0 {
                std::mem::swap(&mut upper, &mut lower);
                sample_row(part.rows.start + number + GRID_HEIGHT, &mut lower);
            }
            tones.copy_from_slice(row);
            super::translate(&mut tones, &lifted);
            for ((pixel, &tone), (&upper, &lower)) in row.iter_mut().zip(&tones).zip(upper.iter().zip(&lower)) {
                let far = upper.wrapping_add(lower.wrapping_sub(upper).wrapping_mul(down) >> GRID_HEIGHT.ilog2());
                let ring = (far.wrapping_sub(roll) >> (FINE + RING_PIXELS.ilog2())) as u8;
                let washed = (tone & 0xf0).wrapping_add((tone & ring & 1) << 4) | first_hue | (ring & hues);
                *pixel = if far < reach { washed } else { *pixel };
            }
        }
    }

    /// Redraws the picture in violets that differ by less than counts as a flash, so that it is safe at any speed.
    pub(crate) fn ghost(&mut self) {
        let tones = self
            .palette()
            .map(|[red, green, blue, _]| (3 * u32::from(red) + 6 * u32::from(green) + u32::from(blue)) / 160);
        let ramp: [Colour; 16] = std::array::from_fn(|tone| {
            let channel = |from, to| motion::between(from, to, tone as i32, 13) as u8;
            self.mix(tone as u8, [channel(6, 70), channel(4, 58), channel(24, 214)])
        });
        self.clear(&Recolour(tones.map(|tone| ramp[tone as usize].0)));
    }

    /// Slides each row sideways by `offset(row)` pixels. What is uncovered keeps its colours.
    pub(crate) fn slide_rows(&mut self, offset: impl Fn(i32) -> i32) {
        if self.comfort.calm {
            return;
        }
        let part = self.everything();
        for (row, y) in self.rows(&part).zip(part.rows.clone()) {
            let offset = offset(y as i32);
            let distance = (offset.unsigned_abs() as usize).min(row.len());
            if offset < 0 {
                row.copy_within(distance.., 0);
            } else {
                row.copy_within(..row.len() - distance, distance);
            }
        }
    }
}
