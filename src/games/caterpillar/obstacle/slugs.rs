//! Whether a slug can be passed at all. In a narrow passage it cannot.

use crate::games::caterpillar::rules::cell_set::CellSet;
use crate::games::caterpillar::rules::creature::Slug;
use crate::games::caterpillar::rules::grid::{Cell, Direction};
use crate::games::caterpillar::rules::state::GardenState;

/// Slugs are tried until their patrols add up to this many steps.
const MOST_PATROL_STEPS: u32 = 2000;

/// A good cabbage that one of the slugs keeps the head from, whatever its timing.
pub fn guarded_cabbage(state: &GardenState) -> Option<Cell> {
    let mut patrol_steps = 0;
    for slug in &state.garden.slugs {
        patrol_steps += slug.period();
        if patrol_steps > MOST_PATROL_STEPS {
            break;
        }
        let reached = reach_past(slug, state);
        if let Some(cabbage) = state.good_cabbages().find(|cabbage| !reached.contains(cabbage.cell)) {
            return Some(cabbage.cell);
        }
    }
    None
}

fn reach_past(slug: &Slug, state: &GardenState) -> CellSet {
    let poisons = if state.antidotes_in_all() == 0 { state.poisons() } else { CellSet::default() };
    // For each step of the patrol and each heading, where the head has been. Down a burrow counts as a heading.
    let mut seen = vec![[CellSet::default(); 8]; slug.period() as usize];
    let (mut waiting, mut reached) = (vec![(state.caterpillar.pose(), state.steps)], CellSet::default());
    while let Some((from, steps)) = waiting.pop() {
        let next = (steps + 1) % slug.period();
        for way in Direction::ALL {
            let Some(to) = state.garden.step_with_any_gates(from, way) else { continue };
            let seen = &mut seen[next as usize][2 * way as usize + usize::from(to.diving)];
            if !seen.contains(to.cell) && !slug.guards(to.cell, steps) && !poisons.contains(to.cell) {
                seen.insert(to.cell);
                reached.insert(to.cell);
                waiting.push((to, next));
            }
        }
    }
    reached
}
