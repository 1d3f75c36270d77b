//! A puzzle's room, which never changes, and a position in it.

use arrayvec::ArrayVec;

use crate::games::caterpillar::rules::grid::{Cell, Direction, Grid};

pub const LONGEST_START: usize = 10;
pub const MOST_CABBAGES: usize = 10;
pub const MOST_LEAVES: usize = 4;
pub const MOST_DROPS: usize = 8;
pub const MOST_POTS: usize = 6;
/// How many segments a leaf sheds.
pub const SHED: usize = 2;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Ground {
    Wall,
    Floor,
    /// Can be spanned while one segment is on land.
    Water,
    /// Can be entered only while heading this way.
    Flap(Direction),
    Stone,
    Gate,
    WayOut,
}

/// Each works once.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Food {
    Cabbage,
    Leaf,
    Drop,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Knot {
    pub columns: i8,
    pub rows: i8,
    pub(super) ground: Grid<Ground>,
    pub stones: Vec<Cell>,
    pub way_out: Cell,
    pub(super) food: Vec<(Cell, Food)>,
    pub start: Position,
}

/// All that a step can change. It is flat, since a search holds up to millions.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
pub struct Position {
    /// The head is first.
    pub body: ArrayVec<Cell, { LONGEST_START + MOST_CABBAGES }>,
    /// These three are in reading order, so that positions which look the same are equal.
    pub pots: ArrayVec<Cell, MOST_POTS>,
    pub sunk_pots: ArrayVec<Cell, MOST_POTS>,
    pub husks: ArrayVec<Cell, { SHED * MOST_LEAVES }>,
    /// A bit for each of the knot's `food`.
    pub(super) eaten: u32,
}

impl Position {
    pub fn head(&self) -> Cell {
        self.body[0]
    }

    pub fn heading(&self) -> Direction {
        self.body[1].direction_to(self.head())
    }

    /// Whether a segment, a pot or a husk lies there.
    pub fn covers(&self, cell: Cell) -> bool {
        self.body.contains(&cell) || self.pots.contains(&cell) || self.husks.contains(&cell)
    }
}

impl Knot {
    /// All round the map is wall.
    pub fn ground(&self, cell: Cell) -> Ground {
        self.ground.get(cell).unwrap_or(Ground::Wall)
    }

    /// Row by row.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let columns = self.columns;
        (0..self.rows).flat_map(move |y| (0..columns).map(move |x| Cell(x, y)))
    }

    /// What is still to be eaten.
    pub fn food(&self, position: &Position) -> impl Iterator<Item = (Cell, Food)> + use<'_> {
        let eaten = position.eaten;
        self.food.iter().enumerate().filter(move |(bit, _)| eaten >> bit & 1 == 0).map(|(_, &food)| food)
    }

    pub fn food_at(&self, position: &Position, cell: Cell) -> Option<Food> {
        self.food(position).find(|&(at, _)| at == cell).map(|(_, food)| food)
    }

    pub fn cells_of(&self, position: &Position, kind: Food) -> impl Iterator<Item = Cell> + use<'_> {
        self.food(position).filter(move |&(_, food)| food == kind).map(|(cell, _)| cell)
    }

    pub fn cabbages_left(&self, position: &Position) -> usize {
        self.cells_of(position, Food::Cabbage).count()
    }

    pub fn are_stones_down(&self, position: &Position) -> bool {
        self.stones.iter().all(|&stone| position.covers(stone))
    }

    /// A gate never closes on anything.
    pub fn is_gate_open(&self, position: &Position, gate: Cell) -> bool {
        self.are_stones_down(position) || position.covers(gate)
    }

    pub fn is_open_water(&self, position: &Position, cell: Cell) -> bool {
        self.ground(cell) == Ground::Water && !position.sunk_pots.contains(&cell)
    }

    pub fn is_won(&self, position: &Position) -> bool {
        position.head() == self.way_out
    }
}
