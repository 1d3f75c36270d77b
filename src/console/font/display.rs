//! The large, bold font for titles and numbers. A text with a character that it lacks is written in the small font.

use std::sync::LazyLock;

use super::{Glyph, OutlinedFont, text_width};
use crate::console::{Canvas, Colour, Sprite};

/// The height of a capital letter. A descender takes three rows more.
pub const DISPLAY_HEIGHT: i32 = 11;
/// Centres the small font on the large one's capitals.
const SMALL_FONT_DROP: i32 = 2;

/// The copies of a glyph that make its outline, which is thicker underneath.
const OUTLINE: [(i32, i32); 8] = [(0, -1), (-1, 0), (1, 0), (-1, 1), (1, 1), (-1, 2), (1, 2), (0, 2)];

/// Sorted by character.
static GLYPHS: &[Glyph] = include!(concat!(env!("OUT_DIR"), "/display_font.rs"));

static OUTLINED: LazyLock<OutlinedFont> = LazyLock::new(|| OutlinedFont::new(GLYPHS, &OUTLINE));

fn glyph_number(character: char) -> Option<usize> {
    let wanted = if character == ' ' { '␠' } else { character };
    GLYPHS.binary_search_by_key(&wanted, |glyph| glyph.character).ok()
}

/// `None` if any is missing.
fn glyph_numbers(text: &str) -> Option<Vec<usize>> {
    text.chars().map(glyph_number).collect()
}

fn width_of(numbers: &[usize]) -> i32 {
    (numbers.iter().map(|&number| GLYPHS[number].width + 1).sum::<i32>() - 1).max(0)
}

/// How many pixels wide `display_text` makes a line.
pub fn display_width(text: &str) -> i32 {
    match glyph_numbers(text) {
        Some(numbers) => width_of(&numbers),
        None => text_width(text),
    }
}

impl Canvas {
    /// Writes one large line with the top of its capitals at `y`.
    pub(crate) fn display_text(&mut self, text: &str, mut x: i32, y: i32, colour: Colour) {
        let Some(numbers) = glyph_numbers(text) else {
            self.text(text, x, y + SMALL_FONT_DROP, colour);
            return;
        };
        for number in numbers {
            let glyph = &GLYPHS[number];
            self.stamp(glyph.ink, x, y + glyph.top, colour);
            x += glyph.width + 1;
        }
    }

    /// Writes one large line centred on `x`, with a dark outline that keeps it readable on any picture.
    pub(crate) fn display_label(&mut self, text: &str, x: i32, y: i32, colour: Colour) {
        let Some(numbers) = glyph_numbers(text) else { return self.label(text, x, y + SMALL_FONT_DROP, colour) };
        let left = x - width_of(&numbers) / 2;
        OUTLINED.write(self, numbers, left, y, colour);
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
        let inks = Vec::from_iter(
            ('A'..='Z').chain('a'..='z').chain('0'..='9').map(|each| GLYPHS[glyph_number(each).unwrap()].ink),
        );
        for (at, ink) in inks.iter().enumerate() {
            assert!(!inks[..at].contains(ink), "glyph {at} looks like another");
        }
        assert!(('1'..='9').all(|digit| display_width(&digit.to_string()) == display_width("0")));
    }

    #[test]
    fn a_label_is_its_text_over_dark_copies_of_it() {
        for glyphs in GLYPHS.chunks(12) {
            let text = String::from_iter(glyphs.iter().map(|glyph| glyph.character));
            let left = 160 - display_width(&text) / 2;
            let label = picture(|canvas| {
                canvas.clear(Colour::RED);
                canvas.display_label(&text, 160, 20, Colour::YELLOW);
            });
            let copies = picture(|canvas| {
                canvas.clear(Colour::RED);
                for (right, down) in OUTLINE {
                    canvas.display_text(&text, left + right, 20 + down, Colour::INK);
                }
                canvas.display_text(&text, left, 20, Colour::YELLOW);
            });
            assert!(label == copies, "{text}");
        }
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
