//! Single lines of text that are placed by themselves: titles, and the words on labels.

use crate::console::font::{display_width, fitted, text_width};
use crate::console::{Canvas, Colour, Point};

#[derive(Debug, Clone, Copy)]
pub struct Caption<'a> {
    text: &'a str,
    is_large: bool,
    /// The top left of its capitals.
    at: Point,
    ink: Colour,
    shadow: Option<Colour>,
}

impl<'a> Caption<'a> {
    pub fn small(text: &'a str, ink: Colour) -> Caption<'a> {
        Caption { text, is_large: false, at: (0, 0), ink, shadow: None }
    }

    /// In the display font if that fits in `room`, and otherwise as much as fits in the small one.
    pub fn title(text: &'a str, room: i32, ink: Colour) -> Caption<'a> {
        let is_large = display_width(text) <= room;
        Caption { is_large, ..Caption::small(if is_large { text } else { fitted(text, room) }, ink) }
    }

    pub fn with_shadow(self, shadow: Colour) -> Caption<'a> {
        Caption { shadow: Some(shadow), ..self }
    }

    pub fn width(self) -> i32 {
        if self.is_large { display_width(self.text) } else { text_width(self.text) }
    }

    /// Centres its capitals on this pixel.
    pub fn around(self, x: i32, y: i32) -> Caption<'a> {
        Caption { at: (x - self.width() / 2, y - if self.is_large { 5 } else { 3 }), ..self }
    }

    /// Starts at `x`, with its capitals centred on row `y`.
    pub fn starting(self, x: i32, y: i32) -> Caption<'a> {
        self.around(x + self.width() / 2, y)
    }

    pub fn draw(self, canvas: &mut Canvas) {
        let (x, y) = self.at;
        let mut write = |y, colour| {
            if self.is_large {
                canvas.display_text(self.text, x, y, colour);
            } else {
                canvas.text(self.text, x, y, colour);
            }
        };
        if let Some(shadow) = self.shadow {
            write(y + 1, shadow);
        }
        write(y, self.ink);
    }
}
