//! The font file: glyphs drawn side by side, and accents that are laid over them.

use std::collections::BTreeMap;

use super::{Grid, Line, NotationError, blocks, grids};

/// Rows above a capital letter, which accents use.
pub const HEADROOM: usize = 3;
/// Head room, and the display font's eleven rows of a capital letter and three of a descender.
pub const GLYPH_HEIGHT: usize = 17;
const WIDEST: usize = 64;
/// The small font's, since only that has accents.
const BASELINE: usize = HEADROOM + 7;

pub fn parse(text: &str) -> Result<BTreeMap<char, Grid>, NotationError> {
    let mut font = BTreeMap::new();
    for (heading, rows) in blocks(text, &["glyphs", "above", "below"])? {
        let shapes = grids(&heading, &rows, |symbol| (symbol == 'x').then_some(1))?;
        if shapes.iter().any(|shape| shape.width > WIDEST) {
            return Err(heading.fault(format!("a glyph is at most {WIDEST} pixels wide")));
        }
        let made = match heading.words[0] {
            "glyphs" => plain(&heading, shapes)?,
            side => accented(&heading, &shapes[0], side == "above", &font)?,
        };
        for (character, glyph) in made {
            if font.insert(character, glyph).is_some() {
                return Err(heading.fault(format!("{character:?} is drawn twice")));
            }
        }
    }
    Ok(font)
}

fn plain(heading: &Line, shapes: Vec<Grid>) -> Result<Vec<(char, Grid)>, NotationError> {
    let characters: Vec<char> = heading.words[1..].iter().flat_map(|word| word.chars()).collect();
    if characters.len() != shapes.len() {
        return Err(heading.fault(format!("{} characters, but {} glyphs", characters.len(), shapes.len())));
    }
    let place = |shape: &Grid| {
        let mut glyph = blank(shape.width);
        stamp(&mut glyph, shape, HEADROOM).ok_or_else(|| heading.fault("a glyph has at most 14 rows"))?;
        Ok(glyph)
    };
    characters.into_iter().zip(&shapes).map(|(character, shape)| Ok((character, place(shape)?))).collect()
}

/// Each word of the heading is a new character and the one that it is made from, as in `ée`.
fn accented(
    heading: &Line,
    mark: &Grid,
    above: bool,
    font: &BTreeMap<char, Grid>,
) -> Result<Vec<(char, Grid)>, NotationError> {
    let compose = |word: &&str| {
        let [character, base] = word.chars().collect::<Vec<_>>()[..] else {
            return Err(heading.fault(format!("{word:?} is not a pair of characters")));
        };
        let base = font.get(&base).ok_or_else(|| heading.fault(format!("{base:?} is not drawn yet")))?;
        let top = base.pixels.iter().position(|&pixel| pixel != 0).unwrap_or(0) / base.width;
        let row = if above { top.checked_sub(mark.pixels.len() / mark.width + 1) } else { Some(BASELINE) };
        let mut glyph = blank(base.width.max(mark.width));
        stamp(&mut glyph, base, 0)
            .and_then(|()| stamp(&mut glyph, mark, row?))
            .ok_or_else(|| heading.fault(format!("the accent does not fit on {character:?}")))?;
        Ok((character, glyph))
    };
    heading.words[1..].iter().map(compose).collect()
}

fn blank(width: usize) -> Grid {
    Grid { width, pixels: vec![0; width * GLYPH_HEIGHT] }
}

/// Centres `shape` on `glyph` from row `top` down; `None` if it runs off the bottom.
fn stamp(glyph: &mut Grid, shape: &Grid, top: usize) -> Option<()> {
    let left = (glyph.width - shape.width).div_ceil(2);
    for (at, &pixel) in shape.pixels.iter().enumerate() {
        *glyph.pixels.get_mut((top + at / shape.width) * glyph.width + left + at % shape.width)? |= pixel;
    }
    Some(())
}
