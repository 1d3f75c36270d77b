//! The cabbages. They come up one clump at a time, which draws both to one place and their tails within reach.

use super::arena::opposite;
use super::tuning::CLUMP_CABBAGES;
use crate::console::Rng;
use crate::games::caterpillar::crawl::rules::food::{Food, FoodKind};
use crate::games::caterpillar::crawl::rules::random::pick_cell;
use crate::games::caterpillar::rules::cell_set::CellSet;
use crate::games::caterpillar::rules::grid::Cell;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Crop {
    pub cabbages: Vec<Food>,
    rng: Rng,
}

impl Crop {
    /// The first clump has a twin, so that neither starts nearer to one.
    pub fn new(ground: CellSet, seed: u64) -> Crop {
        let mut crop = Crop { cabbages: Vec::new(), rng: Rng::new(seed) };
        crop.sprout(ground, 0);
        for cell in crop.cells().cells() {
            crop.plant(opposite(cell), 0);
        }
        crop
    }

    pub fn cells(&self) -> CellSet {
        self.cabbages.iter().map(|cabbage| cabbage.cell).collect()
    }

    pub fn sprout(&mut self, ground: CellSet, now: u32) {
        let Some(middle) = pick_cell(&mut self.rng, ground) else { return };
        for _ in 0..CLUMP_CABBAGES {
            let free = (ground & CellSet::around(middle, 1)) - self.cells();
            let Some(cell) = pick_cell(&mut self.rng, free) else { return };
            self.plant(cell, now);
        }
    }

    pub fn plant(&mut self, cell: Cell, now: u32) {
        if !self.cells().contains(cell) {
            self.cabbages.push(Food { cell, kind: FoodKind::Good, born: now });
        }
    }

    pub fn remove(&mut self, cells: CellSet) {
        self.cabbages.retain(|cabbage| !cells.contains(cabbage.cell));
    }
}
