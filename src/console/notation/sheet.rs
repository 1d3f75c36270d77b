//! Sprite sheets: `sprite NAME`, then rows of pixels, with the frames side by side.

use super::{Line, NotationError, blocks, grids, swatches};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Drawing {
    pub name: String,
    pub width: usize,
    pub height: usize,
    /// Every frame in turn.
    pub pixels: Vec<u8>,
}

/// `symbols` holds the palette's symbols, in order.
pub fn parse(text: &str, symbols: &str) -> Result<Vec<Drawing>, NotationError> {
    let mut drawings: Vec<Drawing> = Vec::new();
    for (heading, rows) in blocks(text, &["sprite"])? {
        if let [_, name] = heading.words[..] {
            heading.name(name, drawings.iter().map(|drawing| &drawing.name))?;
        }
        drawings.push(read(&heading, &rows, symbols)?);
    }
    Ok(drawings)
}

pub(super) fn read(heading: &Line, rows: &[Line], symbols: &str) -> Result<Drawing, NotationError> {
    let [_, name] = heading.words[..] else {
        return Err(heading.fault("expected `sprite NAME`"));
    };
    let frames = grids(heading, rows, |symbol| swatches::index_of(symbols, symbol))?;
    let width = frames[0].width;
    if frames.iter().any(|frame| frame.width != width) {
        return Err(rows[0].fault("ragged row: the frames of one sprite must be equally wide"));
    }
    let pixels = frames.into_iter().flat_map(|frame| frame.pixels).collect();
    Ok(Drawing { name: name.into(), width, height: rows.len(), pixels })
}
