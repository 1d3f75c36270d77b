//! Effects that rework what has been drawn so far.

use super::Canvas;
use crate::console::{Colour, Recolour, motion};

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
