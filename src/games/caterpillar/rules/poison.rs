//! Where a poison may be scattered.
//!
//! No two poisons touch, even at a corner, and none splits the soil around it or leaves a pocket with one way in. So
//! every cell that was reachable stays reachable, and can be left by another way, however long the body is.

use super::cell_set::CellSet;
use super::garden::Garden;
use super::grid::Cell;
use super::terrain::Terrain;

#[derive(Clone)]
pub struct PoisonMap {
    /// Open ground with no poison on it.
    safe: CellSet,
    /// The opening lane, and all that touches a poison or any open ground but soil.
    forbidden: CellSet,
}

impl PoisonMap {
    /// With the poisons that are planted in the garden.
    pub fn new(garden: &Garden) -> PoisonMap {
        let mut map = PoisonMap { safe: garden.open_cells(), forbidden: garden.lane().collect() };
        for cell in Cell::all() {
            if garden.is_open(cell) && garden.terrain(cell) != Terrain::Soil {
                map.forbid_around(cell);
            }
        }
        for cabbage in &garden.planted {
            if !cabbage.is_good() {
                map.add(cabbage.cell);
            }
        }
        map
    }

    pub fn add(&mut self, poison: Cell) {
        self.safe.remove(poison);
        self.forbid_around(poison);
    }

    fn forbid_around(&mut self, cell: Cell) {
        for other in cell.ring() {
            self.forbidden.insert(other);
        }
    }

    pub fn is_fair(&self, poison: Cell) -> bool {
        if self.forbidden.contains(poison) || safe_arcs(&self.safe, poison) > 1 {
            return false;
        }
        let mut safe = self.safe;
        safe.remove(poison);
        !poison.ring().into_iter().any(|cell| safe.contains(cell) && is_bottleneck(&safe, cell))
    }
}

/// Into how many stretches the safe cells around a cell are broken. An unbroken ring counts as 0.
pub fn safe_arcs(safe: &CellSet, cell: Cell) -> u32 {
    let mut ring = 0_u8;
    for other in cell.ring() {
        ring = ring << 1 | u8::from(safe.contains(other));
    }
    (ring & !ring.rotate_left(1)).count_ones()
}

/// Whether a cell is a dead end, or the only way between two of its neighbours.
fn is_bottleneck(safe: &CellSet, cell: Cell) -> bool {
    let (mut exits, mut count) = ([cell; 4], 0);
    for neighbour in cell.neighbours() {
        if safe.contains(neighbour) {
            exits[count] = neighbour;
            count += 1;
        }
    }
    if count < 2 {
        return true;
    }
    // Exits that lie on one arc are joined by it, which saves most of the flood fills.
    if safe_arcs(safe, cell) <= 1 {
        return false;
    }
    let mut around = *safe;
    around.remove(cell);
    !around.connects(exits[0], &exits[1..count])
}
