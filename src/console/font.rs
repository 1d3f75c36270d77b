//! The proportional pixel font. A text's `y` is the top of its capital letters.

use super::notation::glyphs::HEADROOM;
use super::{Canvas, Colour, Sprite};

/// Sorted by character.
static GLYPHS: &[(char, Sprite)] = include!(concat!(env!("OUT_DIR"), "/font.rs"));

/// The distance from one line of text to the next.
pub const LINE_HEIGHT: i32 = 11;

fn glyph(character: char) -> Sprite {
    // The glyphs start with the whole of printable ASCII, which needs no search.
    if let Some(&(_, sprite)) =
        GLYPHS.get((character as usize).wrapping_sub('!' as usize)).filter(|&&(found, _)| found == character)
    {
        return sprite;
    }
    let find = |wanted: char| GLYPHS.binary_search_by_key(&wanted, |&(character, _)| character);
    // The stand-in sorts last.
    GLYPHS[find(if character == ' ' { '␠' } else { character }).unwrap_or(GLYPHS.len() - 1)].1
}

/// How many pixels wide a line of text is.
pub fn text_width(text: &str) -> i32 {
    (text.chars().fold(0, |width: i32, character| width.saturating_add(glyph(character).width() + 1)) - 1).max(0)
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
        used += glyph(character).width() + 1;
        used > width && at > 0
    });
    overflow.map_or(text.len(), |(at, _)| at)
}

impl Canvas {
    /// Writes one line of text, and returns the `x` at which more would follow.
    pub fn text(&mut self, text: &str, x: i32, y: i32, colour: Colour) -> i32 {
        text.chars().map(glyph).fold(x, |x, glyph| {
            self.stamp(glyph, x, y.saturating_sub(HEADROOM as i32), colour);
            x.saturating_add(glyph.width() + 1)
        })
    }

    /// Writes one line of text centred on `x`, with a dark outline that keeps it readable on any picture.
    pub fn label(&mut self, text: &str, x: i32, y: i32, colour: Colour) {
        let x = x.saturating_sub(text_width(text) / 2);
        for (right, down) in [(-1, 0), (1, 0), (0, -1), (0, 1), (1, 1), (-1, 1)] {
            self.text(text, x.saturating_add(right), y.saturating_add(down), Colour::INK);
        }
        self.text(text, x, y, colour);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::seeded;
    use proptest::prelude::*;

    #[test]
    fn ascii_and_european_letters_each_have_a_glyph_of_their_own() {
        let accented = "àáâãäåæçèéêëìíîïðñòóôõöøùúûüýÿþāăąćċčďđēėęěğġģħīįķĺļľłńņňőœŕřśşšșťţțūůűųŵŷźżž";
        let all = ('!'..='~')
            .chain(accented.chars())
            .chain(accented.to_uppercase().chars())
            .chain("ßıİ".chars())
            .collect::<Vec<_>>();
        for (at, &character) in all.iter().enumerate() {
            assert_ne!(glyph(character), glyph('\u{fffd}'), "{character} is missing");
            // Eth and the barred D have one capital shape.
            let twin = all[..at].iter().find(|&&other| glyph(other) == glyph(character) && other != 'Ð');
            assert_eq!(twin, None, "{character} looks like another character");
        }
    }

    #[test]
    fn any_other_character_shows_a_stand_in() {
        assert_eq!(GLYPHS.last().unwrap().0, '\u{fffd}');
        assert!(glyph('猫').pixels().iter().any(|&pixel| pixel != 0));
        assert!(glyph(' ').pixels().iter().all(|&pixel| pixel == 0));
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
