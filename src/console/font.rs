//! The proportional pixel font. A text's `y` is the top of its capital letters.

mod display;
mod outlined;

use std::sync::LazyLock;

pub use display::{DISPLAY_HEIGHT, display_width};
use outlined::OutlinedFont;

use super::{Canvas, Colour, Sprite};

struct Glyph {
    character: char,
    width: i32,
    /// The first row of its ink, counted down from the top of a capital letter.
    top: i32,
    ink: Sprite,
}

/// Sorted by character.
static GLYPHS: &[Glyph] = include!(concat!(env!("OUT_DIR"), "/font.rs"));

/// The distance from one line of text to the next.
pub const LINE_HEIGHT: i32 = 11;

/// The copies of a glyph that make its outline.
const OUTLINE: [(i32, i32); 6] = [(-1, 0), (1, 0), (0, -1), (0, 1), (1, 1), (-1, 1)];

static OUTLINED: LazyLock<OutlinedFont> = LazyLock::new(|| OutlinedFont::new(GLYPHS, &OUTLINE));

fn glyph_number(character: char) -> usize {
    // The glyphs start with the whole of printable ASCII, which needs no search.
    let ascii = (character as usize).wrapping_sub('!' as usize);
    if GLYPHS.get(ascii).is_some_and(|glyph| glyph.character == character) {
        return ascii;
    }
    let wanted = if character == ' ' { '␠' } else { character };
    // The stand-in sorts last.
    GLYPHS.binary_search_by_key(&wanted, |glyph| glyph.character).unwrap_or(GLYPHS.len() - 1)
}

fn glyph(character: char) -> &'static Glyph {
    &GLYPHS[glyph_number(character)]
}

/// How many pixels wide a line of text is.
pub fn text_width(text: &str) -> i32 {
    (text.chars().fold(0, |width: i32, character| width.saturating_add(glyph(character).width + 1)) - 1).max(0)
}

/// Breaks text into lines no wider than `width`: at spaces where it can, and inside a word where it must.
pub fn wrap(text: &str, width: i32) -> Vec<&str> {
    let mut lines = Vec::new();
    for paragraph in text.split('\n') {
        let mut rest = paragraph.trim_end_matches(' ');
        loop {
            let fits = fitting(rest, width);
            let whole_words = rest[fits..].starts_with(' ') || fits == rest.len();
            let end = if whole_words { fits } else { rest[..fits].rfind(' ').filter(|&at| at > 0).unwrap_or(fits) };
            lines.push(rest[..end].trim_end_matches(' '));
            rest = rest[end..].trim_start_matches(' ');
            if rest.is_empty() {
                break;
            }
        }
    }
    lines
}

/// As much of a line as fits in `width`.
pub fn fitted(text: &str, width: i32) -> &str {
    &text[..fitting(text, width)]
}

/// The length in bytes of the start of `text` that fits; at least one character, so that wrapping ends.
fn fitting(text: &str, width: i32) -> usize {
    let mut used = -1;
    let overflow = text.char_indices().find(|&(at, character)| {
        used += glyph(character).width + 1;
        used > width && at > 0
    });
    overflow.map_or(text.len(), |(at, _)| at)
}

impl Canvas {
    /// Writes one line of text, and returns the `x` at which more would follow.
    pub fn text(&mut self, text: &str, x: i32, y: i32, colour: Colour) -> i32 {
        let mut x = x;
        for glyph in text.chars().map(glyph) {
            self.stamp(glyph.ink, x, y.saturating_add(glyph.top), colour);
            x = x.saturating_add(glyph.width + 1);
        }
        x
    }

    /// Writes one line of text centred on `x`, with a dark outline that keeps it readable on any picture.
    pub fn label(&mut self, text: &str, x: i32, y: i32, colour: Colour) {
        OUTLINED.write(self, text.chars().map(glyph_number), x.saturating_sub(text_width(text) / 2), y, colour);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::console::Screen;
    use crate::testing::seeded;
    use proptest::prelude::*;

    fn shape(character: char) -> (i32, i32, Sprite) {
        let Glyph { width, top, ink, .. } = *glyph(character);
        (width, top, ink)
    }

    #[test]
    fn ascii_and_european_letters_each_have_a_glyph_of_their_own() {
        let accented = "àáâãäåæçèéêëìíîïðñòóôõöøùúûüýÿþāăąćċčďđēėęěğġģħīįķĺļľłńņňőœŕřśşšșťţțūůűųŵŷźżž";
        let all = ('!'..='~')
            .chain(accented.chars())
            .chain(accented.to_uppercase().chars())
            .chain("ßıİ".chars())
            .collect::<Vec<_>>();
        for (at, &character) in all.iter().enumerate() {
            assert_ne!(shape(character), shape('\u{fffd}'), "{character} is missing");
            // Eth and the barred D have one capital shape.
            let twin = all[..at].iter().find(|&&other| shape(other) == shape(character) && other != 'Ð');
            assert_eq!(twin, None, "{character} looks like another character");
        }
    }

    #[test]
    fn any_other_character_shows_a_stand_in() {
        assert_eq!(GLYPHS.last().unwrap().character, '\u{fffd}');
        assert!(glyph('猫').ink.pixels().iter().any(|&pixel| pixel != 0));
        assert!(glyph(' ').ink.pixels().iter().all(|&pixel| pixel == 0));
    }

    #[test]
    fn a_label_is_its_text_over_dark_copies_of_it() {
        let (text, colour) = ("Zoë ×2 ★ Wjq_", Colour::YELLOW);
        let mut label = Canvas::new(Screen::WIDE);
        label.clear(Colour::RED);
        let mut copies = label.clone();
        label.label(text, 100, 20, colour);
        let left = 100 - text_width(text) / 2;
        for (right, down) in OUTLINE {
            copies.text(text, left + right, 20 + down, Colour::INK);
        }
        copies.text(text, left, 20, colour);
        assert!(label == copies);
    }

    #[test]
    fn wrapping_prefers_spaces_and_keeps_line_breaks() {
        assert_eq!(
            wrap("eat every cabbage\n\nthen go", text_width("eat every")),
            ["eat every", "cabbage", "", "then go"]
        );
    }

    proptest! {
        #![proptest_config(seeded(300))]
        #[test]
        fn wrapped_lines_fit_and_lose_no_letter(text in "[a-zA-Zé猫 \n]{0,120}", width in 8..200) {
            let lines = wrap(&text, width);
            prop_assert!(lines.iter().all(|line| text_width(line) <= width));
            prop_assert_eq!(lines.concat().replace(' ', ""), text.replace([' ', '\n'], ""));
        }
    }
}
