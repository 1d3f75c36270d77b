//! What more than one arrangement is built from.

use crate::console::Rect;
use crate::console::font::text_width;
use crate::shell::ui::choice::{CHOICE_INDENT, Look};
use crate::shell::ui::layout::Layout;
use crate::shell::ui::surface::LABEL_POINT;

pub const GAP: i32 = 3;
pub const BUTTON_HEIGHT: i32 = 12;

impl Layout<'_> {
    /// `first` is the area of the first choice in view.
    pub(super) fn place_list(&mut self, first: Rect, shown: usize, pitch: i32) {
        let track = Rect::new(first.right() + 1, first.y, 2, shown as i32 * pitch);
        self.place_run((0..self.areas.len()).collect(), shown, first, (0, pitch), track);
    }

    /// Lays out the plain choices side by side, and returns where the next thing could go.
    pub(super) fn place_buttons(&mut self, mut left: i32, top: i32) -> i32 {
        self.buttons = true;
        for (index, choice) in self.panel.choices.iter().enumerate() {
            if matches!(choice.look, Look::Plain) {
                self.areas[index] = Some(Rect::new(left, top, self.button_width(index), BUTTON_HEIGHT));
                left += self.button_width(index) + GAP;
            }
        }
        left
    }

    /// Of all the buttons, each with the gap after it.
    pub(super) fn buttons_width(&self) -> i32 {
        let plain = self.panel.choices.iter().enumerate().filter(|(_, choice)| matches!(choice.look, Look::Plain));
        plain.map(|(index, _)| self.button_width(index) + GAP).sum()
    }

    fn button_width(&self, index: usize) -> i32 {
        let point = if self.panel.back == Some(index) { LABEL_POINT - 1 } else { 0 };
        point + CHOICE_INDENT + text_width(&self.panel.choices[index].label) + 4
    }
}
