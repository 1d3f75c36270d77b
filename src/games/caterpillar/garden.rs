//! The parts of a garden that never change during a game, and the moves that its ground allows.

use super::cabbage::{Cabbage, GOOD, POISON, PSYCHEDELIC, Variety};
use super::creature::Slug;
use super::feat::Feat;
use super::grid::{Cell, Direction, Grid};
use super::terrain::{FENCE, Terrain};
use super::tuning;
use crate::console::Rng;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Season {
    Spring,
    Summer,
    Autumn,
    Winter,
}

pub const SEASONS: [(&str, Season); 4] =
    [("spring", Season::Spring), ("summer", Season::Summer), ("autumn", Season::Autumn), ("winter", Season::Winter)];

/// Where a head is, and how it got there.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Pose {
    pub cell: Cell,
    pub heading: Direction,
    /// It has just gone down a burrow, and its next step is to the other end.
    pub diving: bool,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Garden {
    terrain: Grid<Terrain>,
    /// Ground inside that touches the outside.
    pub entrances: Vec<Cell>,
    pub start: Pose,
    pub planted: Vec<Cabbage>,
    /// How many cabbages of each variety are dealt at random.
    pub scatter: Vec<(&'static Variety, usize)>,
    pub slugs: Vec<Slug>,
    /// Both ends of every burrow, each with the other.
    tunnels: Vec<(Cell, Cell)>,
    pub season: Option<Season>,
    pub night: bool,
    pub par_steps: Option<u32>,
    pub feat: Option<Feat>,
    /// What the last panel says after a win, in a garden that ends a story.
    pub farewell: Option<String>,
    /// Names its board.
    pub mode: Option<String>,
}

impl Garden {
    pub fn new(terrain: Grid<Terrain>, head: Cell, heading: Direction) -> Garden {
        let is_entrance = |&cell: &Cell| {
            let touches_outside = cell.neighbours().iter().any(|&next| terrain.get(next) == Some(Terrain::Outside));
            touches_outside && terrain[cell] != Terrain::Outside && !terrain[cell].is_solid()
        };
        let burrows: Vec<Cell> = Cell::all().filter(|&cell| matches!(terrain[cell], Terrain::Burrow(_))).collect();
        let tunnel =
            |&from: &Cell| Some((from, *burrows.iter().find(|&&to| to != from && terrain[to] == terrain[from])?));
        Garden {
            entrances: Cell::all().filter(is_entrance).collect(),
            tunnels: burrows.iter().filter_map(tunnel).collect(),
            terrain,
            start: Pose { cell: head, heading, diving: false },
            planted: Vec::new(),
            scatter: Vec::new(),
            slugs: Vec::new(),
            season: None,
            night: false,
            par_steps: None,
            feat: None,
            farewell: None,
            mode: None,
        }
    }

    /// A fenced rectangle, by its corners, with gaps in the fence.
    pub fn bed(first: Cell, last: Cell, gaps: &[Cell]) -> Grid<Terrain> {
        let mut terrain = Grid::filled(Terrain::Outside);
        for cell in
            Cell::all().filter(|cell| (first.0..=last.0).contains(&cell.0) && (first.1..=last.1).contains(&cell.1))
        {
            let edge = [first.0, last.0].contains(&cell.0) || [first.1, last.1].contains(&cell.1);
            terrain[cell] = if edge && !gaps.contains(&cell) { FENCE } else { Terrain::Soil };
        }
        terrain
    }

    /// One big bed, with its entrance somewhere in the left fence.
    pub fn classic(rng: &mut Rng) -> Garden {
        let lane = rng.range(5, 11) as i8;
        let terrain = Garden::bed(Cell(7, 2), Cell(29, 14), &[Cell(7, lane)]);
        let scatter = vec![
            (&POISON, tuning::POISON_COUNT),
            (&PSYCHEDELIC, tuning::PSYCHEDELIC_COUNT),
            (&GOOD, tuning::GOOD_COUNT),
        ];
        Garden { scatter, ..Garden::new(terrain, Cell(tuning::FIRST_LENGTH_CELLS as i8 - 1, lane), Direction::Right) }
    }

    /// Beyond the field, all is fence.
    pub fn terrain(&self, cell: Cell) -> Terrain {
        self.terrain.get(cell).unwrap_or(FENCE)
    }

    pub fn is_open(&self, cell: Cell) -> bool {
        !self.terrain(cell).is_solid()
    }

    pub fn is_outside(&self, cell: Cell) -> bool {
        self.terrain(cell) == Terrain::Outside
    }

    pub fn has(&self, terrain: Terrain) -> bool {
        Cell::all().any(|cell| self.terrain[cell] == terrain)
    }

    pub fn other_end(&self, burrow: Cell) -> Option<Cell> {
        self.tunnels.iter().find(|&&(from, _)| from == burrow).map(|&(_, to)| to)
    }

    /// Where a step leads, if the ground allows it. Play, the checks on a file and the solver all move by this.
    pub fn step(&self, from: Pose, heading: Direction, gates_open: bool) -> Option<Pose> {
        if from.diving {
            let cell = self.other_end(from.cell).filter(|_| heading == from.heading)?;
            return Some(Pose { cell, heading, diving: false });
        }
        let open = |way: Direction| self.terrain(from.cell.toward(way)).admits(way, gates_open);
        let sliding = heading != from.heading && self.terrain(from.cell) == Terrain::Ice && open(from.heading);
        let cell = from.cell.toward(heading);
        (open(heading) && !sliding && heading != from.heading.opposite()).then(|| Pose {
            cell,
            heading,
            diving: matches!(self.terrain(cell), Terrain::Burrow(_)),
        })
    }

    /// The cells that the caterpillar crosses if nobody steers it, up to its first turn.
    pub fn lane(&self) -> impl Iterator<Item = Cell> {
        std::iter::successors(Some(self.start.cell), |cell| Some(cell.toward(self.start.heading)))
            .take_while(|&cell| self.is_open(cell))
    }
}
