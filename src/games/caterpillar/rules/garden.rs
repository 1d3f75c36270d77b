//! The parts of a garden that never change during a game, and the moves that its ground allows.

use super::cabbage::{Cabbage, Variety};
use super::cell_set::CellSet;
use super::creature::Slug;
use super::feat::Feat;
use super::grid::{Cell, Direction, Grid, Pose};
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

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Garden {
    terrain: Grid<Terrain>,
    /// Each kind of ground that occurs.
    terrain_kinds: Vec<Terrain>,
    /// All that is not solid.
    open: CellSet,
    /// Ground inside that touches the outside.
    pub entrances: Vec<Cell>,
    pub start: Pose,
    pub planted: Vec<Cabbage>,
    /// How many cabbages of each variety are placed at random.
    pub scatter: Vec<(Variety, usize)>,
    pub slugs: Vec<Slug>,
    /// Both ends of every burrow, each with the other.
    tunnels: Vec<(Cell, Cell)>,
    pub season: Option<Season>,
    pub night: bool,
    pub par_steps: Option<u32>,
    pub feat: Option<Feat>,
    /// What the last panel says after a win, in a garden that ends a story.
    pub farewell: Option<String>,
}

impl Garden {
    pub fn new(terrain: Grid<Terrain>, head: Cell, heading: Direction) -> Garden {
        let (mut terrain_kinds, mut open) = (Vec::new(), CellSet::default());
        let (mut entrances, mut burrows) = (Vec::new(), Vec::new());
        for cell in Cell::all() {
            let ground = terrain[cell];
            if !terrain_kinds.contains(&ground) {
                terrain_kinds.push(ground);
            }
            if ground.is_solid() {
                continue;
            }
            open.insert(cell);
            let is_outside = |cell| terrain.get(cell) == Some(Terrain::Outside);
            if !is_outside(cell) && cell.neighbours().into_iter().any(is_outside) {
                entrances.push(cell);
            }
            if let Terrain::Burrow(_) = ground {
                burrows.push(cell);
            }
        }
        let mut tunnels = Vec::new();
        for &kind in &terrain_kinds {
            let ends: Vec<Cell> = burrows.iter().copied().filter(|&cell| terrain[cell] == kind).collect();
            if let [first, second] = ends[..] {
                tunnels.extend([(first, second), (second, first)]);
            }
        }
        Garden {
            terrain_kinds,
            open,
            entrances,
            tunnels,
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
        }
    }

    /// A fenced rectangle, by its corners, with gaps in the fence.
    pub fn bed(first: Cell, last: Cell, gaps: &[Cell]) -> Grid<Terrain> {
        let mut terrain = Grid::filled(Terrain::Outside);
        for y in first.1..=last.1 {
            for x in first.0..=last.0 {
                let on_edge = x == first.0 || x == last.0 || y == first.1 || y == last.1;
                terrain[Cell(x, y)] = if on_edge && !gaps.contains(&Cell(x, y)) { FENCE } else { Terrain::Soil };
            }
        }
        terrain
    }

    /// One big bed, with its entrance somewhere in the left fence.
    pub fn classic(rng: &mut Rng) -> Garden {
        let lane = rng.range(5, 11) as i8;
        let terrain = Garden::bed(Cell(7, 2), Cell(29, 14), &[Cell(7, lane)]);
        let scatter = vec![
            (Variety::Poison, tuning::POISON_COUNT),
            (Variety::Psychedelic, tuning::PSYCHEDELIC_COUNT),
            (Variety::Good, tuning::GOOD_COUNT),
        ];
        Garden { scatter, ..Garden::new(terrain, Cell(tuning::FIRST_LENGTH_CELLS as i8 - 1, lane), Direction::Right) }
    }

    /// Beyond the field, all is fence.
    pub fn terrain(&self, cell: Cell) -> Terrain {
        self.terrain.get(cell).unwrap_or(FENCE)
    }

    pub fn is_open(&self, cell: Cell) -> bool {
        self.open.contains(cell)
    }

    pub fn open_cells(&self) -> CellSet {
        self.open
    }

    pub fn is_outside(&self, cell: Cell) -> bool {
        self.terrain(cell) == Terrain::Outside
    }

    pub fn has(&self, terrain: Terrain) -> bool {
        self.terrain_kinds.contains(&terrain)
    }

    pub fn has_flap(&self) -> bool {
        self.terrain_kinds.iter().any(|kind| matches!(kind, Terrain::Flap(_)))
    }

    pub fn cells_of(&self, terrain: Terrain) -> impl Iterator<Item = Cell> {
        Cell::all().filter(move |&cell| self.terrain[cell] == terrain)
    }

    /// The entrances and the cells around them, where nothing is scattered.
    pub fn near_entrances(&self) -> CellSet {
        let mut cells = CellSet::default();
        for &entrance in &self.entrances {
            cells.insert(entrance);
            for cell in entrance.ring() {
                cells.insert(cell);
            }
        }
        cells
    }

    /// `None` unless the burrow's letter occurs exactly twice.
    pub fn other_end(&self, burrow: Cell) -> Option<Cell> {
        self.tunnels.iter().find(|&&(from, _)| from == burrow).map(|&(_, to)| to)
    }

    /// Both ends of every burrow, each with the other.
    pub fn tunnels(&self) -> &[(Cell, Cell)] {
        &self.tunnels
    }

    /// Where a step leads, if the ground allows it. Play, the checks on a file and the solver all move by this.
    pub fn step(&self, from: Pose, heading: Direction, gates_open: bool) -> Option<Pose> {
        if from.diving {
            if heading != from.heading {
                return None;
            }
            return Some(Pose { cell: self.other_end(from.cell)?, heading, diving: false });
        }
        let open = |way: Direction| self.terrain(from.cell.toward(way)).admits(way, gates_open);
        let sliding = heading != from.heading && self.terrain(from.cell) == Terrain::Ice && open(from.heading);
        if heading == from.heading.opposite() || sliding || !open(heading) {
            return None;
        }
        let cell = from.cell.toward(heading);
        Some(Pose { cell, heading, diving: matches!(self.terrain(cell), Terrain::Burrow(_)) })
    }

    /// A step that is allowed with the gates open or with them shut. On ice, a shut gate allows turns of its own.
    pub fn step_with_any_gates(&self, from: Pose, heading: Direction) -> Option<Pose> {
        self.step(from, heading, true).or_else(|| self.step(from, heading, false))
    }

    /// The cells that the caterpillar crosses if nobody steers it, up to its first turn.
    pub fn lane(&self) -> impl Iterator<Item = Cell> {
        self.start.cell.ray(self.start.heading).take_while(|&cell| self.is_open(cell))
    }
}
