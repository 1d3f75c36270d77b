//! What differs between editing a garden and editing a knot.

use super::fields::Key;
use crate::console::Point;
use crate::console::editor::{Brush, CellBoard, Finding, Stroke};
use crate::console::job::Job;
use crate::console::puzzle::Marks;
use crate::games::caterpillar::file::Document;
use crate::games::caterpillar::knots::rules::layout::Fault;
use crate::games::caterpillar::rules::grid::{Cell, Grid};

/// The whole board, of which a file's map is a part.
pub type Symbols = Grid<char>;

pub struct Kind {
    pub noun: &'static str,
    pub board: CellBoard,
    /// What lies all round a small map.
    pub background: char,
    pub brushes: fn() -> &'static [Brush],
    pub first_brushes: [char; 3],
    pub keys: fn(&Document) -> Vec<Key>,
    /// Says what keeps a map from being shown. The cell is counted from its first character.
    pub check: fn(&[String]) -> Result<(), Fault>,
    pub paint: fn(&mut Symbols, &Stroke),
    /// The part of the board to write. It is given the columns and rows that the file had at first.
    pub crop: fn(&Symbols, Cell) -> [Cell; 2],
    pub picture: fn(&Symbols, &Document) -> Marks,
    /// Is given the file's text too.
    pub solve: fn(&Symbols, &str) -> Job<Finding>,
}

pub fn cell((column, row): Point) -> Cell {
    Cell(column as i8, row as i8)
}

pub fn point(cell: Cell) -> Point {
    (cell.0.into(), cell.1.into())
}

/// Those between two corners, both included.
pub fn rows(symbols: &Symbols, [first, last]: [Cell; 2]) -> Vec<String> {
    (first.1..=last.1).map(|y| (first.0..=last.0).map(|x| symbols[Cell(x, y)]).collect()).collect()
}

/// The corners of all that is not background.
pub fn bounds(symbols: &Symbols, background: char) -> Option<[Cell; 2]> {
    let used = Cell::all().filter(|&cell| symbols[cell] != background).map(|cell| [cell; 2]);
    used.reduce(|[first, last], [cell, _]| {
        [Cell(first.0.min(cell.0), first.1.min(cell.1)), Cell(last.0.max(cell.0), last.1.max(cell.1))]
    })
}

impl Kind {
    pub fn size(&self) -> (i8, i8) {
        (self.board.columns as i8, self.board.rows as i8)
    }

    /// The corners of a map of so many columns and rows, in the middle of the board.
    pub fn centred(&self, size: Cell) -> [Cell; 2] {
        let first = Cell((self.size().0 - size.0) / 2, (self.size().1 - size.1) / 2);
        [first, Cell(first.0 + size.0 - 1, first.1 + size.1 - 1)]
    }

    pub fn all_rows(&self, symbols: &Symbols) -> Vec<String> {
        rows(symbols, self.centred(Cell(self.size().0, self.size().1)))
    }

    /// A message for a file's author names symbols, which mean nothing in the editor.
    pub fn in_words(&self, cause: &str) -> String {
        let mut words = cause.to_owned();
        for Brush { symbol, name, .. } in (self.brushes)() {
            words = words.replace(&format!(", `{symbol}`,"), "").replace(&format!(", `{symbol}`"), "");
            words = words.replace(&format!("`{symbol}`"), &name.to_lowercase());
        }
        words
    }
}
