//! Costs that keep a long body out of its own way, for a search that wants any win and not the shortest.

use crate::games::caterpillar::obstacle::{at_once, longest_path, side_rooms};
use crate::games::caterpillar::rules::cell_set::CellSet;
use crate::games::caterpillar::rules::grid::Direction;
use crate::games::caterpillar::rules::state::GardenState;

const STEP_COST: u32 = 16;
/// More than any state costs whose head has left a clear garden.
const INSIDE_COST: u32 = 10_000;

/// It strays least from the shortest way.
pub const LEAST_CAUTION: Caution =
    Caution { per_bare_side: 2, per_cabbage_left: 0, per_tenth_of_room: 64, small_rooms_first: false };

/// No one set of weights wins every garden, and each of these wins some that the others do not.
pub const CAUTIONS: [Caution; 4] = [
    Caution { per_bare_side: 4, per_cabbage_left: 16, per_tenth_of_room: 16, small_rooms_first: false },
    Caution { per_bare_side: 4, per_cabbage_left: 16, per_tenth_of_room: 32, small_rooms_first: true },
    LEAST_CAUTION,
    Caution { per_bare_side: 16, per_cabbage_left: 64, per_tenth_of_room: 32, small_rooms_first: false },
];

#[derive(Debug, Clone, Copy)]
pub struct Caution {
    per_bare_side: u32,
    per_cabbage_left: u32,
    per_tenth_of_room: u32,
    small_rooms_first: bool,
}

impl Caution {
    pub fn first_areas(self, start: &GardenState) -> Vec<CellSet> {
        if !self.small_rooms_first {
            return Vec::new();
        }
        let mut areas = Vec::from_iter(at_once(side_rooms(start)).into_iter().map(|room| room.cells));
        areas.sort_by_key(CellSet::count);
        areas
    }

    /// For a state that seems this many steps from a win. `None` if it looks like a trap.
    pub fn cost(self, state: &GardenState, steps: u32) -> Option<u32> {
        let Crowding { bare_sides, pressure } = crowding(state)?;
        if state.is_clear() && state.segments_out() > 0 {
            // All that is left is to fold the body away, and no state that is still inside may displace this one.
            return Some(steps + bare_sides + pressure);
        }
        let crowded = self.per_bare_side * bare_sides + self.per_tenth_of_room * pressure / 10;
        Some(INSIDE_COST + STEP_COST * steps + self.per_cabbage_left * state.good_left() as u32 + crowded)
    }
}

struct Crowding {
    /// How many of the body's sides face free ground. A body that keeps to walls and to itself has few.
    bare_sides: u32,
    /// How much of the ground in reach it needs before the body opens a way on, in per cent.
    pressure: u32,
}

/// `None` if the head seems to be shut in for longer than it can keep moving.
fn crowding(state: &GardenState) -> Option<Crowding> {
    let (caterpillar, garden) = (&state.caterpillar, &state.garden);
    let body: CellSet = caterpillar.body.iter().copied().collect();
    let poisons = if caterpillar.antidotes == 0 { state.poisons() } else { CellSet::default() };
    let free = garden.open_cells() - body - poisons;
    let bare_sides = Direction::ALL.into_iter().map(|way| (body.shifted(way) & free).count()).sum();

    let in_reach = free.flood_fill(caterpillar.head());
    if garden.tunnels().iter().any(|&(burrow, _)| in_reach.contains(burrow)) {
        return Some(Crowding { bare_sides, pressure: 0 });
    }
    let [beside, _] = in_reach.touching();
    let from_tail = caterpillar.body.iter().rev().take_while(|&&cell| !beside.contains(cell)).count() as u32;
    let (needed, room) = (from_tail + caterpillar.growing, longest_path(caterpillar.head(), in_reach));
    (needed < room).then(|| Crowding { bare_sides, pressure: 100 * needed / room })
}
