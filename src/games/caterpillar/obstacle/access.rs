//! Where a head with no body to bite could go, given the gates, the parcels and the poison.

use std::collections::HashSet;

use super::length;
use super::reach::{Ground, Poses, cells_of};
use super::slices::pause;
use crate::games::caterpillar::rules::cabbage::{Cabbage, Variety};
use crate::games::caterpillar::rules::cell_set::CellSet;
use crate::games::caterpillar::rules::garden::Garden;
use crate::games::caterpillar::rules::grid::{Cell, Direction};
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
    ground: &'a Ground<'a>,
    hindrance: Hindrance,
    /// How many more times the ground may be explored. After that it finds nothing wrong.
    tries: u32,
}

impl<'a> Access<'a> {
    pub fn new(state: &'a GardenState, ground: &'a Ground, hindrance: Hindrance, tries: u32) -> Access<'a> {
        Access { state, ground, hindrance, tries }
    }

    pub async fn failure(mut self) -> Option<Failure> {
        let poisons = if self.hindrance >= Hindrance::Poison { self.state.poisons() } else { CellSet::default() };
        match self.fails_with_strong_pickles(poisons).await {
            None => self.fails_with_any_choice(poisons).await,
            failure => failure,
        }
    }

    /// Here each antidote removes every poison that the head has met so far, which settles thick walls at once.
    async fn fails_with_strong_pickles(&mut self, mut poisons: CellSet) -> Option<Failure> {
        let mut spent = 0;
        loop {
            let stuck = self.spread(poisons).await?;
            if spent == stuck.antidotes || stuck.poisons_met.is_empty() {
                return Some(stuck.failure);
            }
            poisons = poisons - stuck.poisons_met;
            spent += 1;
        }
    }

    /// Tries each choice of poisons to spend the antidotes on.
    async fn fails_with_any_choice(&mut self, poisons: CellSet) -> Option<Failure> {
        if poisons.is_empty() || self.state.antidotes_in_all() == 0 {
            return None;
        }
        let (mut waiting, mut seen, mut failure) = (vec![poisons], HashSet::new(), None);
        while let Some(left) = waiting.pop() {
            let stuck = self.spread(left).await?;
            failure = failure.or(Some(stuck.failure));
            if (poisons - left).count() < stuck.antidotes {
                let choices = stuck.poisons_met.cells().map(|poison| left - CellSet::from_iter([poison]));
                waiting.extend(choices.filter(|&choice| seen.insert(choice)));
            }
        }
        failure
    }

    /// Explores again whenever what it has reached opens a gate or a parcel. `None` if it gets far enough to win.
    async fn spread(&mut self, poisons: CellSet) -> Option<Stuck> {
        let (state, ground) = (self.state, self.ground);
        let (mut gates, mut parcels) = (self.open_gates(CellSet::default()).await, self.waiting_parcels(|_| false));
        loop {
            self.tries = self.tries.checked_sub(1)?;
            let open = |way: Direction| ground.entries[way as usize] | gates[way as usize];
            let entries = Direction::ALL.map(|way| open(way) - poisons - parcels);
            let poses = ground.forward(ground.poses_of(state.caterpillar.pose()), &entries).await;
            let failure = self.failure_on(&poses, &entries).await?;
            let reached = cells_of(&poses);
            let reaches = |cell| reached.contains(cell);
            let opened = (self.open_gates(reached).await, self.waiting_parcels(reaches));
            if opened == (gates, parcels) {
                let is_fetched = |cabbage: &&Cabbage| cabbage.variety.rules().antidote && reaches(cabbage.cell);
                let antidotes = state.caterpillar.antidotes + state.cabbages.iter().filter(is_fetched).count() as u32;
                let met = cells_of(&Direction::ALL.map(|way| ground.ahead(&poses, way) & open(way)));
                return Some(Stuck { failure, poisons_met: met & poisons, antidotes });
            }
            (gates, parcels) = opened;
        }
    }

    /// For each heading, the gates that the head can enter with the tail still on a stone.
    async fn open_gates(&self, reached: CellSet) -> Poses {
        let (state, garden, gates) = (self.state, &self.state.garden, self.ground.gates);
        if self.hindrance < Hindrance::Gates || gates.is_empty() {
            return [gates; 4];
        }
        let stones = self.ground.stones & (reached | state.caterpillar.body.iter().copied().collect());
        let length = length::longest(state, |cabbage| reached.contains(cabbage.cell));
        if self.hindrance < Hindrance::BodyInGate || gates.count() > MOST_GATES_APART {
            let heads = spanned(garden, stones, garden.open_cells(), length);
            return Direction::ALL.map(|way| heads.shifted(way) & gates);
        }
        let mut open = [CellSet::default(); 4];
        for gate in gates.cells().map(|gate| CellSet::from_iter([gate])) {
            let heads = spanned(garden, stones, garden.open_cells() - gate, length);
            open = Direction::ALL.map(|way| open[way as usize] | heads.shifted(way) & gate);
            pause().await;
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

    async fn failure_on(&self, poses: &Poses, entries: &Poses) -> Option<Failure> {
        let (state, ground, reached) = (self.state, self.ground, cells_of(poses));
        // The lowest parcel is named, since the others may only be waiting for it.
        let missed = state.good_cabbages().filter(|cabbage| !reached.contains(cabbage.cell));
        if let Some(cabbage) = missed.min_by_key(|cabbage| cabbage.rank) {
            return Some(Failure::OutOfReach(cabbage.cell));
        }
        let way_out = cells_of(&ground.backward(ground.outside, poses, entries).await);
        if let Some(cabbage) = state.good_cabbages().find(|cabbage| !way_out.contains(cabbage.cell)) {
            return Some(Failure::NoWayOut(cabbage.cell));
        }
        if way_out.is_empty() {
            return Some(Failure::NoWayOut(state.caterpillar.head()));
        }
        self.either_or(poses, entries).await.map(Failure::EitherOr)
    }

    /// One of two cabbages of which neither can be eaten before the other.
    async fn either_or(&self, poses: &Poses, entries: &Poses) -> Option<Cell> {
        let garden = &self.state.garden;
        let has_one_way = garden.has_flap() || garden.has(Terrain::Gate) || garden.has(Terrain::Ice);
        // In play there is no need, since one of the two is soon out of reach.
        if !has_one_way || self.state.steps > 0 {
            return None;
        }
        let mut sample = Vec::new();
        for cabbage in self.state.good_cabbages().step_by(self.state.good_left().div_ceil(MOST_PAIRED).max(1)) {
            let leading = self.ground.backward(CellSet::from_iter([cabbage.cell]), poses, entries).await;
            sample.push((cabbage, cells_of(&leading)));
        }
        let may_precede = |first: usize, second: usize| {
            let ((first, _), (second, to_second)) = (&sample[first], &sample[second]);
            let out_of_turn = self.is_ordered(first) && self.is_ordered(second) && first.rank > second.rank;
            to_second.contains(first.cell) && !out_of_turn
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
