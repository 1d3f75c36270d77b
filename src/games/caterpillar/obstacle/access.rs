//! Where a head with no body to bite could go, given the gates, the parcels and the poison.

use std::collections::HashSet;

use super::length;
use crate::games::caterpillar::rules::cabbage::{Cabbage, Variety};
use crate::games::caterpillar::rules::cell_set::CellSet;
use crate::games::caterpillar::rules::garden::Garden;
use crate::games::caterpillar::rules::grid::{Cell, Direction};
use crate::games::caterpillar::rules::routes::{FAR, Routes};
use crate::games::caterpillar::rules::state::GardenState;
use crate::games::caterpillar::rules::terrain::Terrain;

/// Of more cabbages than this, a sample is compared in pairs.
const MOST_PAIRED: usize = 16;
/// With more gates than this, the body is taken to be in the way of none.
const MOST_GATES_APART: u32 = 12;

/// What may stop the head. Each counts together with those before it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd)]
pub enum Hindrance {
    Ground,
    Gates,
    /// A body that reaches back through a gate to a stone is itself in the way.
    BodyInGate,
    Parcels,
    Poison,
}

impl Hindrance {
    pub const ALL: [Hindrance; 5] =
        [Hindrance::Ground, Hindrance::Gates, Hindrance::BodyInGate, Hindrance::Parcels, Hindrance::Poison];

    pub fn occurs_in(self, state: &GardenState) -> bool {
        match self {
            Hindrance::Ground => true,
            Hindrance::Gates | Hindrance::BodyInGate => state.garden.has(Terrain::Gate),
            Hindrance::Parcels => state.cabbages.iter().any(|cabbage| cabbage.variety == Variety::Parcel),
            Hindrance::Poison => !state.poisons().is_empty(),
        }
    }
}

#[derive(Debug, Clone, Copy)]
pub enum Failure {
    OutOfReach(Cell),
    NoWayOut(Cell),
    EitherOr(Cell),
}

/// How far the head gets when that is not far enough.
struct Stuck {
    failure: Failure,
    /// The poisons that it gets as far as.
    poisons_met: CellSet,
    /// The antidotes that it has or can fetch.
    antidotes: u32,
}

pub struct Access<'a> {
    state: &'a GardenState,
    hindrance: Hindrance,
    /// How many more times the ground may be explored. After that it finds nothing wrong.
    tries: u32,
}

impl Access<'_> {
    pub fn new(state: &GardenState, hindrance: Hindrance, tries: u32) -> Access<'_> {
        Access { state, hindrance, tries }
    }

    pub fn failure(mut self) -> Option<Failure> {
        let poisons = if self.hindrance >= Hindrance::Poison { self.state.poisons() } else { CellSet::default() };
        self.fails_with_strong_pickles(poisons).or_else(|| self.fails_with_any_choice(poisons))
    }

    /// Here each antidote removes every poison that the head has met so far, which settles thick walls at once.
    fn fails_with_strong_pickles(&mut self, mut poisons: CellSet) -> Option<Failure> {
        let mut spent = 0;
        loop {
            let stuck = self.spread(poisons)?;
            if spent == stuck.antidotes || stuck.poisons_met.is_empty() {
                return Some(stuck.failure);
            }
            poisons = poisons - stuck.poisons_met;
            spent += 1;
        }
    }

    /// Tries each choice of poisons to spend the antidotes on.
    fn fails_with_any_choice(&mut self, poisons: CellSet) -> Option<Failure> {
        if poisons.is_empty() || self.state.antidotes_in_all() == 0 {
            return None;
        }
        let (mut waiting, mut seen, mut failure) = (vec![poisons], HashSet::new(), None);
        while let Some(left) = waiting.pop() {
            let stuck = self.spread(left)?;
            failure = failure.or(Some(stuck.failure));
            if (poisons - left).count() < stuck.antidotes {
                let choices = stuck.poisons_met.cells().map(|poison| left - CellSet::from_iter([poison]));
                waiting.extend(choices.filter(|&choice| seen.insert(choice)));
            }
        }
        failure
    }

    /// Explores again whenever what it has reached opens a gate or a parcel. `None` if it gets far enough to win.
    fn spread(&mut self, poisons: CellSet) -> Option<Stuck> {
        let (state, garden) = (self.state, &self.state.garden);
        let (mut gates, mut parcels) = (self.open_gates(|_| false), self.waiting_parcels(|_| false));
        loop {
            self.tries = self.tries.checked_sub(1)?;
            let (blocked, mut met) = (poisons | parcels, CellSet::default());
            let routes = Routes::explore(garden, state.caterpillar.pose(), |from, way| {
                let may_open = gates[way as usize].contains(from.cell.toward(way));
                let to = if may_open { garden.step_with_any_gates(from, way) } else { garden.step(from, way, false) }?;
                if blocked.contains(to.cell) {
                    met.insert(to.cell);
                    return None;
                }
                Some(to)
            });
            let failure = self.failure_on(&routes)?;
            let reaches = |cell| routes.reaches(cell);
            let opened = (self.open_gates(reaches), self.waiting_parcels(reaches));
            if opened == (gates, parcels) {
                let is_fetched = |cabbage: &&Cabbage| cabbage.variety.rules().antidote && reaches(cabbage.cell);
                let antidotes = state.caterpillar.antidotes + state.cabbages.iter().filter(is_fetched).count() as u32;
                return Some(Stuck { failure, poisons_met: met & poisons, antidotes });
            }
            (gates, parcels) = opened;
        }
    }

    /// For each heading, the gates that the head can enter with the tail still on a stone.
    fn open_gates(&self, reaches: impl Fn(Cell) -> bool) -> [CellSet; 4] {
        let (state, garden) = (self.state, &self.state.garden);
        if self.hindrance < Hindrance::Gates || !garden.has(Terrain::Gate) {
            return [garden.open_cells(); 4];
        }
        let is_in_use = |&stone: &Cell| reaches(stone) || state.caterpillar.body.contains(&stone);
        let stones: CellSet = garden.cells_of(Terrain::Plate).filter(is_in_use).collect();
        let gates: CellSet = garden.cells_of(Terrain::Gate).collect();
        let length = length::longest(state, |cabbage| reaches(cabbage.cell));
        if self.hindrance < Hindrance::BodyInGate || gates.count() > MOST_GATES_APART {
            let heads = spanned(garden, stones, garden.open_cells(), length);
            return Direction::ALL.map(|way| heads.shifted(way) & gates);
        }
        let mut open = [CellSet::default(); 4];
        for gate in gates.cells().map(|gate| CellSet::from_iter([gate])) {
            let heads = spanned(garden, stones, garden.open_cells() - gate, length);
            open = Direction::ALL.map(|way| open[way as usize] | heads.shifted(way) & gate);
        }
        open
    }

    /// The parcels that come after one that is out of reach.
    fn waiting_parcels(&self, reaches: impl Fn(Cell) -> bool) -> CellSet {
        let parcels = || self.state.cabbages.iter().filter(|cabbage| self.is_ordered(cabbage));
        let next = parcels().filter(|parcel| !reaches(parcel.cell)).map(|parcel| parcel.rank).min();
        parcels().filter(|parcel| next.is_some_and(|next| parcel.rank > next)).map(|parcel| parcel.cell).collect()
    }

    fn is_ordered(&self, cabbage: &Cabbage) -> bool {
        self.hindrance >= Hindrance::Parcels && cabbage.variety == Variety::Parcel
    }

    fn failure_on(&self, routes: &Routes) -> Option<Failure> {
        let state = self.state;
        // The lowest parcel is named, since the others may only be waiting for it.
        let missed = state.good_cabbages().filter(|cabbage| !routes.reaches(cabbage.cell));
        if let Some(cabbage) = missed.min_by_key(|cabbage| cabbage.rank) {
            return Some(Failure::OutOfReach(cabbage.cell));
        }
        let way_out = routes.distances_out();
        if let Some(cabbage) = state.good_cabbages().find(|cabbage| !way_out.has_cell(cabbage.cell)) {
            return Some(Failure::NoWayOut(cabbage.cell));
        }
        if way_out.of(state.caterpillar.pose()) == FAR {
            return Some(Failure::NoWayOut(state.caterpillar.head()));
        }
        self.either_or(routes).map(Failure::EitherOr)
    }

    /// One of two cabbages of which neither can be eaten before the other.
    fn either_or(&self, routes: &Routes) -> Option<Cell> {
        let garden = &self.state.garden;
        if !garden.has_flap() && !garden.has(Terrain::Gate) && !garden.has(Terrain::Ice) {
            return None;
        }
        let sample = self.state.good_cabbages().step_by(self.state.good_left().div_ceil(MOST_PAIRED).max(1));
        let sample = Vec::from_iter(sample.map(|cabbage| (cabbage, routes.distances_to(cabbage.cell))));
        let may_precede = |first: usize, second: usize| {
            let ((first, _), (second, to_second)) = (&sample[first], &sample[second]);
            let out_of_turn = self.is_ordered(first) && self.is_ordered(second) && first.rank > second.rank;
            to_second.has_cell(first.cell) && !out_of_turn
        };
        for (one, (cabbage, _)) in sample.iter().enumerate() {
            if (0..one).any(|other| !may_precede(one, other) && !may_precede(other, one)) {
                return Some(cabbage.cell);
            }
        }
        None
    }
}

/// Where the head of a body of this length can be, if the body lies on `ground` and its tail on one of `tails`.
fn spanned(garden: &Garden, tails: CellSet, ground: CellSet, length: u32) -> CellSet {
    let mut heads = tails;
    for _ in 1..length {
        let tunnels = garden.tunnels().iter().filter(|(from, _)| heads.contains(*from));
        let further = heads | heads.touching()[0] & ground | tunnels.map(|&(_, to)| to).collect();
        if further == heads {
            break;
        }
        heads = further;
    }
    heads
}
