//! Effects that rework what has been drawn so far.

use multiversion::multiversion;

use super::{Canvas, translate};
use crate::console::{Colour, Recolour, Rect, motion};

/// How many colours can be spared from a ghost.
const SPARED: usize = 6;

/// Replaces the first index of each pair with the second. Unlike a table, comparisons compile to vector operations.
#[multiversion(targets("x86_64+avx2"))]
fn replace_indices(pixels: &mut [u8], pairs: [(u8, u8); SPARED]) {
    for pixel in pixels {
        let mut change = 0;
        for &(from, to) in &pairs {
            change |= if *pixel == from { from ^ to } else { 0 };
        }
        *pixel ^= change;
    }
}

impl Canvas {
    /// Redraws the picture in violets that differ by less than counts as a flash, so that it is safe at any speed.
    ///
    /// It works on the palette, so what is drawn afterwards is violet too, unless it is in one of the `spared` colours.
    pub(crate) fn ghost(&mut self, spared: [Colour; SPARED]) {
        let tones = self
            .palette()
            .map(|[red, green, blue, _]| (3 * u32::from(red) + 6 * u32::from(green) + u32::from(blue)) / 160);
        let tone = |index: u8| tones[usize::from(index)];
        let ramp: [[u8; 3]; 16] = std::array::from_fn(|tone| {
            [(6, 70), (4, 58), (24, 214)].map(|(from, to)| motion::between(from, to, tone as i32, 13) as u8)
        });
        let mut first_of_tone = [None; 16];
        for index in (0..=u8::MAX).filter(|&index| !spared.contains(&Colour(index))) {
            self.palette.set(Colour(index), ramp[tone(index) as usize]);
            first_of_tone[tone(index) as usize].get_or_insert(index);
        }
        // The pixels that are in a spared colour already move to another entry of their tone.
        let stand_in = |index: u8| {
            let others = first_of_tone.into_iter().flatten();
            others.min_by_key(|&other| (tone(other).abs_diff(tone(index)), other)).unwrap_or(index)
        };
        replace_indices(&mut self.pixels, spared.map(|Colour(index)| (index, stand_in(index))));
    }

    /// Passes each pixel of a row, from column 0 on, through the table that its entry of `choices` picks.
    pub(crate) fn recolour_row(&mut self, y: i32, choices: &[u8], tables: &[Recolour; 4]) {
        const RUN: usize = 16;
        let Some(part) = self.clipped(Rect::new(0, y, choices.len() as i32, 1)) else { return };
        let choices = &choices[part.cut.0..][..part.columns.len()];
        let row = &mut self.pixels[part.rows.start * self.width..][part.columns];
        let table = |choice: u8| &tables[usize::from(choice) % tables.len()].0;
        let one_by_one = |pixels: &mut [u8], choices: &[u8]| {
            for (at, pixel) in pixels.iter_mut().enumerate() {
                *pixel = table(choices[at])[usize::from(*pixel)];
            }
        };
        let ((runs, rest), (run_choices, rest_choices)) = (row.as_chunks_mut::<RUN>(), choices.as_chunks::<RUN>());
        for (number, run) in runs.iter_mut().enumerate() {
            let choices = &run_choices[number];
            if *choices == [choices[0]; RUN] {
                translate(run, table(choices[0]));
            } else {
                one_by_one(run, choices);
            }
        }
        one_by_one(rest, rest_choices);
    }

    /// Slides each row sideways by `offset(row)` pixels. What is uncovered keeps its colours.
    pub(crate) fn slide_rows(&mut self, offset: impl Fn(i32) -> i32) {
        if self.comfort.calm || self.comfort.hurried {
            return;
        }
        let part = self.everything();
        for (down, row) in self.rows(&part).enumerate() {
            let offset = offset((part.rows.start + down) as i32);
            let distance = (offset.unsigned_abs() as usize).min(row.len());
            if offset < 0 {
                row.copy_within(distance.., 0);
            } else {
                row.copy_within(..row.len() - distance, distance);
            }
        }
    }
}
