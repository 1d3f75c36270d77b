//! The ground of one garden, and the moves that it allows.

use crate::games::caterpillar::rules::cell_set::CellSet;
use crate::games::caterpillar::rules::garden::Garden;
use crate::games::caterpillar::rules::grid::{COLUMNS, Cell, Direction, Pose, ROWS};
use crate::games::caterpillar::rules::terrain::Terrain;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Bed {
    pub garden: Garden,
    /// All that lies within the fence, solid or not.
    pub inner: CellSet,
    /// The part of that which is next to the fence.
    pub edge: CellSet,
    /// Where pests walk and cabbages sprout: ground that can be ringed, and reached from anywhere.
    pub roomy: CellSet,
    /// As a state line has it.
    pub map: Vec<String>,
}

impl Bed {
    /// `home` is any cell of the garden's open ground.
    pub fn new(garden: Garden, home: Cell) -> Bed {
        let lawn: CellSet = garden.cells_of(Terrain::Outside).collect();
        let inner = CellSet::FULL - lawn.grown();
        let edge = inner & (CellSet::FULL - inner).grown();
        let level = Cell::all().filter(|&cell| matches!(garden.terrain(cell), Terrain::Soil | Terrain::Ice));
        let roomy = (level.collect::<CellSet>() & inner).flood_fill(home) - edge;
        let map = (0..ROWS).map(|y| (0..COLUMNS).map(|x| garden.terrain(Cell(x, y)).symbol()).collect()).collect();
        Bed { garden, inner, edge, roomy, map }
    }

    /// The next step: the turn asked for, or else straight on, or else a side. Of two sides it takes one that is not
    /// among `harmful`, and then the one with the longer way ahead.
    pub fn next_move(&self, from: Pose, turn: Option<Direction>, gates_open: bool, harmful: CellSet) -> Pose {
        let step = |way| self.garden.step(from, way, gates_open);
        // From the lawn there is one way, which is in.
        let turn = turn.filter(|_| !self.garden.is_outside(from.cell));
        if let Some(to) = turn.and_then(step).or_else(|| step(from.heading)) {
            return to;
        }
        let is_clear = |&cell: &Cell| self.garden.is_open(cell) && self.inner.contains(cell) && !harmful.contains(cell);
        let room = |to: &Pose| to.cell.ray(to.heading).take_while(is_clear).count();
        // No garden has a dead end, so a side is open.
        from.heading.sides().into_iter().filter_map(step).max_by_key(room).unwrap_or(from)
    }
}
