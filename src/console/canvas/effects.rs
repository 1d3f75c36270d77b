//! Effects that rework what has been drawn so far.

use super::{Canvas, translate};
use crate::console::{Colour, Recolour, Rect, motion};

impl Canvas {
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

    /// Passes each pixel of a row, from column 0 on, through the table that its entry of `choices` picks.
    pub(crate) fn recolour_row(&mut self, y: i32, choices: &[u8], tables: &[Recolour; 4]) {
        const RUN: usize = 16;
        let Some(part) = self.clipped(Rect::new(0, y, choices.len() as i32, 1)) else { return };
        let choices = &choices[part.cut.0..][..part.columns.len()];
        let row = &mut self.pixels[part.rows.start * self.width..][part.columns];
        let table = |choice: u8| &tables[usize::from(choice) % tables.len()].0;
        let one_by_one = |pixels: &mut [u8], choices: &[u8]| {
            for (pixel, &choice) in pixels.iter_mut().zip(choices) {
                *pixel = table(choice)[usize::from(*pixel)];
            }
        };
        let ((runs, rest), (run_choices, rest_choices)) = (row.as_chunks_mut::<RUN>(), choices.as_chunks::<RUN>());
        for (run, choices) in runs.iter_mut().zip(run_choices) {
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
