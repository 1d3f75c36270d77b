//! The rules of one step: a garden with its cabbages and its caterpillar. It knows nothing of ticks or points.

use std::sync::Arc;

use super::cabbage::{Cabbage, Situation};
use super::caterpillar::Caterpillar;
use super::cell_set::CellSet;
use super::creature::steps_until_peck;
use super::event::Hazard;
use super::feat::{FeatProgress, StepSummary};
use super::garden::Garden;
use super::grid::{Cell, Direction, Pose};
use super::scatter::place_cabbages;
use super::terrain::Terrain;
use crate::console::Rng;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct GardenState {
    pub garden: Arc<Garden>,
    pub cabbages: Vec<Cabbage>,
    pub caterpillar: Caterpillar,
    /// The other player's body.
    pub rival: Vec<Cell>,
    pub steps: u32,
    pub feat: FeatProgress,
}

impl GardenState {
    pub fn new(garden: Arc<Garden>, rng: &mut Rng) -> GardenState {
        GardenState {
            cabbages: place_cabbages(&garden, rng),
            caterpillar: Caterpillar::new(garden.start),
            garden,
            rival: Vec::new(),
            steps: 0,
            feat: FeatProgress::default(),
        }
    }

    pub fn good_cabbages(&self) -> impl Iterator<Item = &Cabbage> {
        self.cabbages.iter().filter(|cabbage| cabbage.is_good())
    }

    pub fn good_left(&self) -> usize {
        self.good_cabbages().count()
    }

    pub fn is_clear(&self) -> bool {
        !self.cabbages.iter().any(Cabbage::is_good)
    }

    /// How many segments are outside, counted from the head to the first that is not.
    pub fn segments_out(&self) -> usize {
        self.caterpillar.body.iter().take_while(|&&cell| self.garden.is_outside(cell)).count()
    }

    pub fn is_won(&self) -> bool {
        self.is_clear() && self.segments_out() == self.caterpillar.body.len()
    }

    /// The first segment from the head that lies on this ground.
    pub fn segment_on(&self, terrain: Terrain) -> Option<Cell> {
        if !self.garden.has(terrain) {
            return None;
        }
        self.caterpillar.body.iter().copied().find(|&cell| self.garden.terrain(cell) == terrain)
    }

    pub fn gates_open(&self) -> bool {
        self.segment_on(Terrain::Plate).is_some()
    }

    /// Every step that the ground allows now: straight on, then the two sides.
    pub fn moves(&self) -> impl Iterator<Item = Pose> {
        let (from, gates_open) = (self.caterpillar.pose(), self.gates_open());
        let [clockwise, other] = from.heading.sides();
        [from.heading, clockwise, other].into_iter().filter_map(move |way| self.garden.step(from, way, gates_open))
    }

    /// The antidotes that it has, and those that are still growing.
    pub fn antidotes_in_all(&self) -> u32 {
        let growing = self.cabbages.iter().filter(|cabbage| cabbage.variety.rules().antidote);
        self.caterpillar.antidotes + growing.count() as u32
    }

    pub fn poisons(&self) -> CellSet {
        self.cabbages.iter().filter(|cabbage| !cabbage.is_good()).map(|cabbage| cabbage.cell).collect()
    }

    /// Whether a bite of this cabbage on the next step would kill.
    pub fn is_deadly(&self, cabbage: &Cabbage) -> bool {
        let situation =
            Situation { cabbages: &self.cabbages, steps: self.steps, antidotes: self.caterpillar.antidotes };
        (cabbage.variety.rules().deadly)(cabbage, &situation)
    }

    /// What would kill the caterpillar if its next step were onto `cell`.
    pub fn hazard(&self, cell: Cell) -> Option<Hazard> {
        if let Some(cabbage) = self.cabbages.iter().find(|cabbage| cabbage.cell == cell)
            && self.is_deadly(cabbage)
        {
            Some(Hazard::Cabbage(cabbage.variety))
        } else if self.caterpillar.staying().any(|segment| segment == cell) {
            Some(Hazard::OwnBody)
        } else if self.rival.contains(&cell) {
            Some(Hazard::Rival)
        } else {
            self.creature_hazard(cell)
        }
    }

    fn creature_hazard(&self, cell: Cell) -> Option<Hazard> {
        if self.garden.slugs.iter().any(|slug| slug.guards(cell, self.steps)) {
            return Some(Hazard::Slug);
        }
        let on_seed = |cell| self.garden.terrain(cell) == Terrain::Seed;
        if steps_until_peck(self.steps) == 1 && (on_seed(cell) || self.caterpillar.staying().any(on_seed)) {
            return Some(Hazard::Bird);
        }
        None
    }

    /// The next step: the turn asked for, or else straight on, or else the side with more room.
    pub fn next_move(&self, turn: Option<Direction>) -> Pose {
        let (from, gates_open) = (self.caterpillar.pose(), self.gates_open());
        if let Some(turn) = turn
            && let Some(to) = self.garden.step(from, turn, gates_open)
        {
            return to;
        }
        if let Some(to) = self.garden.step(from, from.heading, gates_open) {
            return to;
        }
        match from.heading.sides().map(|side| self.garden.step(from, side, gates_open)) {
            [Some(clockwise), Some(other)] => {
                let safe = self.safe_cells();
                if self.room(clockwise, &safe) > self.room(other, &safe) { clockwise } else { other }
            }
            [Some(only), None] | [None, Some(only)] => only,
            // A garden with a dead end is refused, so this does not happen.
            [None, None] => from,
        }
    }

    /// The open ground, less each cell of a body or a cabbage that would kill on the next step.
    fn safe_cells(&self) -> CellSet {
        let mut safe = self.garden.open_cells();
        for cell in self.caterpillar.staying().chain(self.rival.iter().copied()) {
            safe.remove(cell);
        }
        if self.creature_hazard(self.caterpillar.tail()).is_some() {
            safe.remove(self.caterpillar.tail());
        }
        for cabbage in &self.cabbages {
            if self.is_deadly(cabbage) || self.creature_hazard(cabbage.cell).is_some() {
                safe.remove(cabbage.cell);
            }
        }
        safe
    }

    /// How many safe cells can be reached on one side, then how many lie straight ahead. A deadly side has none.
    fn room(&self, side: Pose, safe: &CellSet) -> (u32, usize) {
        if self.hazard(side.cell).is_some() {
            return (0, 0);
        }
        let straight = side.cell.ray(side.heading).take_while(|&cell| safe.contains(cell));
        (safe.flood_fill(side.cell).count(), straight.count())
    }

    /// Takes a step, deadly or not, and returns the cabbage that it ate.
    pub fn step(&mut self, to: Pose) -> Option<Cabbage> {
        let from = self.caterpillar.pose();
        let mut eaten = None;
        if let Some(at) = self.cabbages.iter().position(|cabbage| cabbage.cell == to.cell) {
            let cabbage = self.cabbages.remove(at);
            (cabbage.variety.rules().effect)(&mut self.caterpillar);
            eaten = Some(cabbage);
        }
        self.caterpillar.advance(to);
        self.steps += 1;
        if let Some(feat) = self.garden.feat {
            let variety = eaten.map(|cabbage| cabbage.variety);
            let summary = StepSummary {
                heading_before: from.heading,
                heading_after: to.heading,
                eaten: variety,
                ate_the_last: eaten.is_some() && self.cabbages.iter().all(|other| Some(other.variety) != variety),
                clear: self.is_clear(),
                left_garden: !self.garden.is_outside(from.cell) && self.garden.is_outside(to.cell),
            };
            self.feat.update(feat, &summary);
        }
        eaten
    }
}
