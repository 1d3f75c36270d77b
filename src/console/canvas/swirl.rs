//! A flower of cycling colour. It changes hue and leaves brightness nearly alone, so it does not flash.

use multiversion::multiversion;

use super::{Canvas, Layer};
use crate::console::{Colour, motion};

#[derive(Debug, Clone, Copy)]
pub struct Swirl {
    pub centre: (i32, i32),
    /// How many pixels from the centre it extends.
    pub reach: i32,
    pub petals: i32,
    /// By how many pixels its rows sway.
    pub ripple: i32,
    /// Ticks, which turn it and roll its rings outward.
    pub clock: u32,
}

/// Distances are in these parts of a pixel, which makes their high byte the number of a ring 8 pixels wide.
const FINE: i32 = 32;
const FARTHEST_PIXELS: i32 = 800;
/// The distance is smooth, so it is sampled on a grid, and the pixels between are blended from that.
const GRID_WIDTH: usize = 8;
const GRID_HEIGHT: usize = 4;
/// Adding this leaves a float no bits for a fraction, which rounds it far more quickly than a cast or a call.
const ROUNDER: f32 = (3 << 22) as f32;

/// Two parabolas that pass for a sine wave.
#[inline(always)]
fn wave(turns: f32) -> f32 {
    let centred = turns - ((turns + ROUNDER) - ROUNDER);
    16.0 * centred * (0.5 - centred.abs())
}

impl Swirl {
    /// How far out a place lies, measured along the petals. The basic operations are the same on every machine.
    #[inline(always)]
    fn distance(&self, right: f32, down: f32) -> i16 {
        let far = (right * right + down * down).sqrt().min(FARTHEST_PIXELS as f32);
        // A parabola through the arctangent, which is within half a degree.
        let lean = (down.abs() - right.abs()) / (down.abs() + right.abs());
        let from_upright = 0.125 - lean * (0.168 - 0.043 * lean.abs());
        let angle = (0.25 - from_upright.copysign(right)).copysign(down);
        let clock = (self.clock % 1024) as f32;
        let twisted = angle + 0.043 * wave((far - clock) / 256.0) + clock / 1024.0;
        (far * FINE as f32 * (1.0 + 0.117 * wave(self.petals as f32 * twisted)) + ROUNDER).to_bits() as i16
    }
}

// A trip reworks every pixel of every frame, so its two loops are also compiled for wider vectors, with equal results.

/// The distances along a row from `start`, less `roll`. `marks` is room for the samples.
#[multiversion(targets("x86_64+avx2"))]
fn sample_row(swirl: &Swirl, start: (f32, f32), roll: i16, marks: &mut [i16], row: &mut [[i16; GRID_WIDTH]]) {
    for (across, mark) in marks.iter_mut().enumerate() {
        *mark = swirl.distance(start.0 + (across as i32 * GRID_WIDTH as i32) as f32, start.1) - roll;
    }
    for (across, run) in row.iter_mut().enumerate() {
        let (from, to) = (marks[across], marks[across + 1]);
        let step = to.wrapping_sub(from) >> GRID_WIDTH.ilog2();
        for (at, distance) in run.iter_mut().enumerate() {
            *distance = from.wrapping_add(step.wrapping_mul(at as i16));
        }
    }
}

/// What turns a tone and a distance into a colour.
#[derive(Clone, Copy)]
struct Shading {
    first_hue: u8,
    hue_mask: u8,
    reach: i16,
}

/// A row that lies `down` rows below the first of two rows of `distances`. `rings` is room for its rings' numbers.
#[multiversion(targets("x86_64+avx2"))]
fn draw_row(row: &mut [u8], tones: &[u8], distances: [&[i16]; 2], down: i16, shading: Shading, rings: &mut [u8]) {
    const STRIPED_BELOW: u8 = Colour::wheel(7, 0).0;
    const BEYOND_REACH: u8 = u8::MAX;
    let width = row.len();
    let (tones, rings) = (&tones[..width], &mut rings[..width]);
    let (upper, lower) = (&distances[0][..width], &distances[1][..width]);
    // Words and bytes have a loop each, so that both fill whole vectors.
    for x in 0..width {
        let far = upper[x].wrapping_add(lower[x].wrapping_sub(upper[x]).wrapping_mul(down) >> GRID_HEIGHT.ilog2());
        rings[x] = if far < shading.reach { (far >> 8) as u8 & 15 } else { BEYOND_REACH };
    }
    for x in 0..width {
        let (tone, ring) = (tones[x], rings[x]);
        // Every other ring is a level brighter.
        let stripe = if tone < STRIPED_BELOW { (ring & 1) << 4 } else { 0 };
        let colour = tone.wrapping_add(stripe) | shading.first_hue | (ring & shading.hue_mask);
        let keep = if ring == BEYOND_REACH { u8::MAX } else { 0 };
        row[x] = (row[x] & keep) | (colour & !keep);
    }
}

impl Canvas {
    /// Draws as much of `tones`, a layer in the wheel's first hue, as the swirl covers, in rings of every hue.
    pub(crate) fn swirl(&mut self, tones: &Layer, swirl: Swirl) {
        let Some(part) = self.clipped(tones.screen.area()) else { return };
        // Calm, it stands still and keeps to violet.
        let (swirl, first_hue, hue_mask) = if self.comfort.calm {
            (Swirl { clock: 0, ripple: 0, ..swirl }, 12, 0)
        } else if self.comfort.hurried {
            (Swirl { ripple: 0, ..swirl }, 0, 15)
        } else {
            (swirl, 0, 15)
        };
        let roll = (swirl.clock / 2 % 128) as i16 * FINE as i16;
        let reach = (swirl.reach.clamp(0, FARTHEST_PIXELS) * FINE) as i16 - roll;
        let shading = Shading { first_hue, hue_mask, reach };

        let (width, stride) = (part.columns.len(), usize::from(tones.screen.width));
        let from_centre = |at: usize, centre: i32| (at as i64 - i64::from(centre)) as f32 + 0.5;
        // Rounded up to whole vectors.
        let mut marks = vec![0; (width.div_ceil(GRID_WIDTH) + 1).next_multiple_of(8)];
        let [mut upper, mut lower] = [(); 2].map(|()| vec![[0; GRID_WIDTH]; width.div_ceil(GRID_WIDTH)]);
        let mut sample_row = |y: usize, row: &mut [[i16; GRID_WIDTH]]| {
            let start = (from_centre(part.cut.0, swirl.centre.0), from_centre(y, swirl.centre.1));
            sample_row(&swirl, start, roll, &mut marks, row);
        };
        sample_row(part.cut.1, &mut lower);
        let mut rings = vec![0u8; width];
        for (number, row) in self.rows(&part).enumerate() {
            let (y, down) = (part.cut.1 + number, (number % GRID_HEIGHT) as i16);
            if down == 0 {
                std::mem::swap(&mut upper, &mut lower);
                sample_row(y + GRID_HEIGHT, &mut lower);
            }
            let sway = motion::sine(y as i32 * 5 + (swirl.clock % 128) as i32 * 2, swirl.ripple);
            let start = (y * stride + part.cut.0).saturating_add_signed(sway as isize).min(tones.pixels.len() - width);
            let distances = [upper.as_flattened(), lower.as_flattened()];
            draw_row(row, &tones.pixels[start..], distances, down, shading, &mut rings);
        }
    }
}
