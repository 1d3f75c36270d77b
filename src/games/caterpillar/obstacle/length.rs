//! Bounds on how long the caterpillar can become.

use crate::games::caterpillar::rules::cabbage::{Cabbage, Variety};
use crate::games::caterpillar::rules::caterpillar::Caterpillar;
use crate::games::caterpillar::rules::cell_set::CellSet;
use crate::games::caterpillar::rules::state::GardenState;
use crate::games::caterpillar::rules::tuning;

/// By how much a bite changes the length of a caterpillar that is long enough to shrink.
fn growth(cabbage: &Cabbage, probe: &mut Caterpillar) -> i32 {
    const AMPLE: u32 = 1000;
    probe.growing = AMPLE;
    (cabbage.variety.rules().effect)(probe);
    probe.growing as i32 - AMPLE as i32
}

/// The length now, with the growth of each cabbage that `counts`.
fn length_with(state: &GardenState, counts: impl Fn(&Cabbage, i32) -> bool) -> u32 {
    let (mut probe, mut length) = (state.caterpillar.clone(), state.caterpillar.full_length() as i32);
    for cabbage in &state.cabbages {
        let growth = growth(cabbage, &mut probe);
        if counts(cabbage, growth) {
            length += growth;
        }
    }
    length.max(tuning::FIRST_LENGTH_CELLS as i32) as u32
}

/// The most that it can measure, if it eats only what is `in_reach`.
pub fn longest(state: &GardenState, in_reach: impl Fn(&Cabbage) -> bool) -> u32 {
    length_with(state, |cabbage, growth| growth > 0 && in_reach(cabbage))
}

/// The least that it can ever measure.
pub fn shortest(state: &GardenState) -> u32 {
    length_with(state, |_, growth| growth < 0)
}

/// The least that it can measure as it comes for the last parcel in `room`, having eaten the earlier ones elsewhere.
pub fn shortest_at_door(state: &GardenState, room: CellSet) -> u32 {
    let is_parcel = |cabbage: &Cabbage| cabbage.variety == Variety::Parcel;
    let inside = state.cabbages.iter().filter(|cabbage| is_parcel(cabbage) && room.contains(cabbage.cell));
    let last = inside.map(|parcel| parcel.rank).max();
    let is_earlier = |cabbage: &Cabbage| is_parcel(cabbage) && last.is_some_and(|last| cabbage.rank < last);
    length_with(state, |cabbage, growth| growth < 0 || is_earlier(cabbage) && !room.contains(cabbage.cell))
}

/// The least that it can measure once it has eaten everything.
pub fn shortest_when_clear(state: &GardenState) -> u32 {
    length_with(state, |_, _| true)
}

pub fn shrinks(cabbage: &Cabbage, state: &GardenState) -> bool {
    growth(cabbage, &mut state.caterpillar.clone()) < 0
}
