//! Makes a garden from the characters of a map. Whether it is fit to play is for the caller to check.

use super::cabbage::Cabbage;
use super::creature::Slug;
use super::garden::Garden;
use super::grid::{COLUMNS, Cell, Direction, Grid, ROWS};
use super::terrain::{SYMBOLS, Terrain};

/// In the order of `Direction`.
pub const HEADS: &str = ">v<^";
pub const SLUG: char = 's';

#[derive(Debug)]
pub enum LayoutError {
    UnknownSymbol(Cell, char),
    NoHead,
    SecondHead(Cell),
}

/// The cell of a map's first character. A map is centred on the field.
pub fn top_left(rows: &[&str]) -> Cell {
    Cell((COLUMNS - rows[0].chars().count() as i8) / 2, (ROWS - rows.len() as i8) / 2)
}

/// There must be a row, and all must have one length and fit on the field.
pub fn parse(rows: &[&str]) -> Result<Garden, LayoutError> {
    let corner = top_left(rows);
    let mut terrain = Grid::filled(Terrain::Outside);
    let (mut heads, mut planted, mut slugs) = (Vec::new(), Vec::new(), Vec::new());
    for (row, y) in rows.iter().zip(corner.1..) {
        for (symbol, x) in row.chars().zip(corner.0..) {
            let cell = Cell(x, y);
            if let Some(&(_, ground)) = SYMBOLS.iter().find(|&&(known, _)| known == symbol) {
                terrain[cell] = ground;
            } else if let Some(cabbage) = Cabbage::from_symbol(cell, symbol) {
                terrain[cell] = Terrain::Soil;
                planted.push(cabbage);
            } else if let Some(way) = HEADS.find(symbol) {
                heads.push((cell, Direction::ALL[way]));
            } else if symbol == SLUG {
                terrain[cell] = Terrain::Slime;
                slugs.push(cell);
            } else {
                return Err(LayoutError::UnknownSymbol(cell, symbol));
            }
        }
    }
    let (head, heading) = match heads[..] {
        [head] => head,
        [] => return Err(LayoutError::NoHead),
        [_, (second, _), ..] => return Err(LayoutError::SecondHead(second)),
    };
    let mut garden = Garden::new(terrain, head, heading);
    garden.planted = planted;
    let trail = garden.cells_of(Terrain::Slime).collect();
    garden.slugs = slugs.into_iter().map(|start| Slug::new(start, trail)).collect();
    Ok(garden)
}
