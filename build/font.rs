//! Compiles a font.

use std::fmt::Write as _;

use crate::notation::glyphs;
use crate::{Result, read};

/// A glyph's ink leaves out its blank rows, and is padded to whole strips of eight pixels, which are quickest to draw.
pub fn font(path: &str) -> Result<String> {
    let mut code = String::from("&[\n");
    for (character, glyph) in read(path.as_ref(), glyphs::parse)? {
        let (width, rows) = (glyph.width, Vec::from_iter(glyph.pixels.chunks(glyph.width)));
        let top = rows.iter().position(|row| row.contains(&1)).unwrap_or(0);
        let bottom = rows.iter().rposition(|row| row.contains(&1)).unwrap_or(0);
        let (stride, mut ink) = (width.next_multiple_of(8), Vec::new());
        for row in &rows[top..=bottom] {
            ink.extend_from_slice(row);
            ink.resize(ink.len() + stride - width, 0);
        }
        let (top, ink) = (top as i32 - glyphs::HEADROOM as i32, format!("{stride}, {}, &{ink:?}", bottom + 1 - top));
        writeln!(code, "Glyph {{ character: {character:?}, width: {width}, top: {top}, ink: Sprite::new({ink}) }},")?;
    }
    Ok(code + "]")
}
