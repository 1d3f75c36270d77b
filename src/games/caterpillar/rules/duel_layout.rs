//! Lays out a round of the duel, so that it is the same after half a turn.

use std::ops::RangeInclusive;
use std::sync::{Arc, LazyLock};

use super::cabbage::{Cabbage, Variety};
use super::caterpillar::Caterpillar;
use super::garden::Garden;
use super::grid::{COLUMNS, Cell, Direction, Pose, ROWS};
use super::poison::PoisonMap;
use super::state::GardenState;
use super::terrain::Terrain;
use super::tuning;
use crate::console::Rng;

/// Where the first player's gate may be, which is all that the ground depends on.
pub const GATE_ROWS: RangeInclusive<i8> = 4..=6;
const PAIRS: [(Variety, usize); 3] =
    [(Variety::Poison, tuning::DUEL_POISON_PAIRS), (Variety::Psychedelic, 1), (Variety::Good, tuning::DUEL_GOOD_PAIRS)];

/// A round begins in the middle of play, so what is not random is worked out once for each row of the gate.
static PLOTS: LazyLock<Vec<Plot>> = LazyLock::new(|| GATE_ROWS.map(Plot::new).collect());

/// A garden before anything is planted.
#[derive(Clone)]
struct Plot {
    garden: Garden,
    /// The cells in the left half that may be planted. The order decides what each seed gives.
    free: Vec<Cell>,
    poisons: PoisonMap,
}

impl Plot {
    fn new(gate_row: i8) -> Plot {
        let garden = empty_garden(gate_row);
        let near_entrances = garden.near_entrances();
        let mut free: Vec<Cell> = garden.cells_of(Terrain::Soil).collect();
        free.retain(|&cell| cell.0 < COLUMNS / 2 - 1 && !near_entrances.contains(cell));
        Plot { poisons: PoisonMap::new(&garden), free, garden }
    }
}

fn opposite(cell: Cell) -> Cell {
    Cell(COLUMNS - 1 - cell.0, ROWS - 1 - cell.1)
}

pub fn empty_garden(gate_row: i8) -> Garden {
    let gate = Cell(5, gate_row);
    let terrain = Garden::bed(Cell(5, 2), opposite(Cell(5, 2)), &[gate, opposite(gate)]);
    Garden::new(terrain, Cell(tuning::FIRST_LENGTH_CELLS as i8 - 1, gate_row), Direction::Right)
}

/// The start for each player.
pub fn new_round(rng: &mut Rng) -> [GardenState; 2] {
    let gate_row = rng.range(i32::from(*GATE_ROWS.start()), i32::from(*GATE_ROWS.end()));
    let Plot { mut garden, free, poisons } = PLOTS[(gate_row as i8 - GATE_ROWS.start()) as usize].clone();
    garden.planted = plant_pairs(free, poisons, rng);

    let second_start = Pose { cell: opposite(garden.start.cell), heading: Direction::Left, diving: false };
    let first = GardenState::new(Arc::new(garden), rng);
    let second = GardenState { caterpillar: Caterpillar::new(second_start), ..first.clone() };
    [first, second]
}

/// Picks free cells, and plants each together with its opposite.
fn plant_pairs(mut free: Vec<Cell>, mut poisons: PoisonMap, rng: &mut Rng) -> Vec<Cabbage> {
    rng.shuffle(&mut free);
    let mut cabbages = Vec::new();
    for (variety, pairs) in PAIRS {
        for _ in 0..pairs {
            let is_fair =
                |&cell: &Cell| variety.is_good() || (poisons.is_fair(cell) && poisons.is_fair(opposite(cell)));
            let Some(at) = free.iter().position(is_fair) else { break };
            let left = free.remove(at);
            for cell in [left, opposite(left)] {
                cabbages.push(Cabbage::new(cell, variety));
                if !variety.is_good() {
                    poisons.add(cell);
                }
            }
        }
    }
    cabbages
}
