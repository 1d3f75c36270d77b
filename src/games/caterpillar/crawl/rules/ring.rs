//! The shape of a coil.

use crate::games::caterpillar::rules::cell_set::CellSet;
use crate::games::caterpillar::rules::grid::Cell;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Ring {
    /// The cells that it runs through.
    pub line: CellSet,
    pub inside: CellSet,
}

impl Ring {
    /// The ring that runs through these cells. A loop through a burrow is no ring, and holds nothing.
    pub fn through(cells: &[Cell]) -> Ring {
        if is_broken(cells) { Ring::default() } else { Ring::of_line(cells.iter().copied().collect()) }
    }

    /// No ring passes through the field's corner, which is lawn.
    pub fn of_line(line: CellSet) -> Ring {
        let open = CellSet::FULL - line;
        Ring { line, inside: open - open.flood_fill(Cell(0, 0)) }
    }

    pub fn holds(&self, cell: Cell) -> bool {
        self.inside.contains(cell) || self.line.contains(cell)
    }

    pub fn cells(&self) -> CellSet {
        self.inside | self.line
    }

    /// With a line that is thicker by `reach`. What is inside, and so what a boss counts, is the same.
    pub fn widened(mut self, reach: u32) -> Ring {
        for _ in 0..reach {
            self.line = self.line.grown() - self.inside;
        }
        self
    }
}

/// Whether a path goes down a burrow.
pub fn is_broken(cells: &[Cell]) -> bool {
    cells.windows(2).any(|pair| pair[0].distance(pair[1]) > 1)
}

/// A ring that a step closes.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Closing {
    pub ring: Ring,
    /// The head lands on the body itself, so an empty ring is a bite.
    pub on_body: bool,
}

impl Closing {
    /// The ring from a head at the start of `path` to the newest cell of that under it. The first `length` are body.
    pub fn on_path(path: &[Cell], length: usize) -> Option<Closing> {
        let under = path[1..].iter().position(|&cell| cell == path[0])?;
        Some(Closing { ring: Ring::through(&path[..=under]), on_body: under + 1 < length })
    }
}
