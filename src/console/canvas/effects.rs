//! Effects that rework what has been drawn so far.

use super::Canvas;

impl Canvas {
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
