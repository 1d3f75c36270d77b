//! Scatters cabbages at random, so that the garden can still be won.

use super::cabbage::Cabbage;
use super::cell_set::CellSet;
use super::garden::Garden;
use super::grid::Cell;
use super::poison::PoisonMap;
use super::routes::Routes;
use super::terrain::Terrain;
use crate::console::Rng;

/// A garden's planted cabbages, and then its scattered ones.
pub fn place_cabbages(garden: &Garden, rng: &mut Rng) -> Vec<Cabbage> {
    let mut cabbages = garden.planted.clone();
    if !garden.scatter.is_empty() {
        cabbages.extend(Scatterer::new(garden).scatter(rng));
    }
    cabbages
}

/// Holds what does not depend on the seed, so that trying several seeds is cheap.
pub struct Scatterer<'a> {
    garden: &'a Garden,
    /// Where a cabbage may go. The order decides what each seed gives.
    free: Vec<Cell>,
    poisons: PoisonMap,
}

impl<'a> Scatterer<'a> {
    pub fn new(garden: &'a Garden) -> Scatterer<'a> {
        // Only poses that can be reached from the start have a distance.
        let way_out = Routes::new(garden, &garden.planted).distances_out();
        let mut taken = garden.near_entrances();
        for cabbage in &garden.planted {
            taken.insert(cabbage.cell);
        }
        let mut free = nearest_first(garden);
        free.retain(|&cell| garden.terrain(cell) == Terrain::Soil && !taken.contains(cell) && way_out.has_cell(cell));
        Scatterer { garden, free, poisons: PoisonMap::new(garden) }
    }

    /// Looks at each cell once for each variety, so a crowded garden gets fewer cabbages rather than no answer.
    pub fn scatter(&self, rng: &mut Rng) -> Vec<Cabbage> {
        let (mut free, mut poisons) = (self.free.clone(), self.poisons.clone());
        let mut cabbages = Vec::new();
        for &(variety, count) in &self.garden.scatter {
            rng.shuffle(&mut free);
            let mut missing = count;
            free.retain(|&cell| {
                if missing == 0 || (!variety.is_good() && !poisons.is_fair(cell)) {
                    return true;
                }
                missing -= 1;
                cabbages.push(Cabbage::new(cell, variety));
                if !variety.is_good() {
                    poisons.add(cell);
                }
                false
            });
        }
        cabbages
    }
}

/// Every cell, breadth first from the start. Those that only a burrow leads to, or nothing, come last.
fn nearest_first(garden: &Garden) -> Vec<Cell> {
    let mut cells = vec![garden.start.cell];
    let mut seen = CellSet::from_iter([garden.start.cell]);
    let mut next = 0;
    while let Some(&cell) = cells.get(next) {
        for neighbour in cell.neighbours() {
            if garden.is_open(neighbour) && !seen.contains(neighbour) {
                seen.insert(neighbour);
                cells.push(neighbour);
            }
        }
        next += 1;
    }
    cells.extend(Cell::all().filter(|&cell| !seen.contains(cell)));
    cells
}
