//! The large, bold font for titles and numbers. A text with a character that it lacks is written in the small font.

use super::{Glyph, text_width};
use crate::console::{Canvas, Colour, Sprite};

/// The height of a capital letter. A descender takes three rows more.
pub const DISPLAY_HEIGHT: i32 = 11;
/// Centres the small font on the large one's capitals.
const SMALL_FONT_DROP: i32 = 2;

/// The copies of a text that make its outline, which is thicker underneath.
const OUTLINE: [(i32, i32); 8] = [(0, -1), (-1, 0), (1, 0), (-1, 1), (1, 1), (-1, 2), (1, 2), (0, 2)];

/// Sorted by character.
static GLYPHS: &[Glyph] = include!(concat!(env!("OUT_DIR"), "/display_font.rs"));

fn glyph(character: char) -> Option<&'static Glyph> {
    let wanted = if character == ' ' { '␠' } else { character };
    GLYPHS.binary_search_by_key(&wanted, |glyph| glyph.character).ok().map(|number| &GLYPHS[number])
}

/// `None` if any is missing.
fn glyphs(text: &str) -> Option<Vec<&'static Glyph>> {
    text.chars().map(glyph).collect()
}

/// How many pixels wide `display_text` makes a line.
pub fn display_width(text: &str) -> i32 {
    match glyphs(text) {
        Some(glyphs) => (glyphs.iter().map(|glyph| glyph.width + 1).sum::<i32>() - 1).max(0),
        None => text_width(text),
    }
}

impl Canvas {
    /// Writes one large line with the top of its capitals at `y`.
    pub(crate) fn display_text(&mut self, text: &str, x: i32, y: i32, colour: Colour) {
        match glyphs(text) {
            Some(glyphs) => self.display_glyphs(&glyphs, x, y, colour),
            None => _ = self.text(text, x, y + SMALL_FONT_DROP, colour),
        }
    }

    /// Writes one large line centred on `x`, with a dark outline that keeps it readable on any picture.
    pub(crate) fn display_label(&mut self, text: &str, x: i32, y: i32, colour: Colour) {
        let Some(glyphs) = glyphs(text) else { return self.label(text, x, y + SMALL_FONT_DROP, colour) };
        let left = x - display_width(text) / 2;
        for (right, down) in OUTLINE {
            self.display_glyphs(&glyphs, left + right, y + down, Colour::INK);
        }
        self.display_glyphs(&glyphs, left, y, colour);
    }

    fn display_glyphs(&mut self, glyphs: &[&Glyph], mut x: i32, y: i32, colour: Colour) {
        for glyph in glyphs {
            self.stamp(glyph.ink, x, y + glyph.top, colour);
            x += glyph.width + 1;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::console::Screen;

    fn picture(draw: impl FnOnce(&mut Canvas)) -> Canvas {
        let mut canvas = Canvas::new(Screen::WIDE);
        draw(&mut canvas);
        canvas
    }

    #[test]
    fn each_letter_and_digit_has_a_shape_of_its_own_and_digits_are_equally_wide() {
        let inks = Vec::from_iter(('A'..='Z').chain('a'..='z').chain('0'..='9').map(|each| glyph(each).unwrap().ink));
        for (at, ink) in inks.iter().enumerate() {
            assert!(!inks[..at].contains(ink), "glyph {at} looks like another");
        }
        assert!(('1'..='9').all(|digit| display_width(&digit.to_string()) == display_width("0")));
    }

    #[test]
    fn a_text_with_a_missing_character_is_all_in_the_small_font() {
        let large = picture(|canvas| canvas.display_text("Zoë", 10, 10, Colour::WHITE));
        let small = picture(|canvas| _ = canvas.text("Zoë", 10, 10 + SMALL_FONT_DROP, Colour::WHITE));
        assert!(large == small);
        assert_eq!(display_width("Zoë"), text_width("Zoë"));
        assert!(display_width("Zoe") > text_width("Zoe"));
    }
}
