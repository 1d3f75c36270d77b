//! Guesses how many steps a win still needs. It only orders the search; the rules decide what is possible.

use std::collections::HashMap;

use super::distance_table::DistanceTable;
use super::fingerprint::{Quick, fingerprint};
use crate::games::caterpillar::rules::cabbage::Cabbage;
use crate::games::caterpillar::rules::cell_set::CellSet;
use crate::games::caterpillar::rules::grid::Cell;
use crate::games::caterpillar::rules::routes::{FAR, Routes};
use crate::games::caterpillar::rules::state::GardenState;

/// Beyond this many, a garden full of pickles makes do with the table that ignores poison.
const MOST_TABLES: usize = 64;
/// The work of preparing a table, as a count of nodes that would take as long.
const NODES_PER_ROUTES: u64 = 60;
const NODES_PER_GOAL: u64 = 20;
/// Stands in for the distance to the nearest cabbage while none is safe to eat.
const WAITING_STEPS: u16 = 8;
/// More than any one area can cost, so that clearing it always looks like progress.
const STEPS_PER_AREA: u32 = 20_000;

pub enum Estimate {
    Steps(u32),
    /// The ground alone rules a win out.
    Hopeless,
    /// It did a part of its preparation, and must be asked again.
    NotReady,
}

pub struct Heuristic {
    /// The good cabbages at the start.
    goals: Vec<Cell>,
    /// By the fingerprint of the poisons that can no longer be eaten, or 0 while some can.
    tables: HashMap<u64, DistanceTable, Quick>,
    /// The lengths of spanning trees, by the keys of their table and of the cabbages eaten.
    trees: HashMap<(u64, u64), u32, Quick>,
    /// Areas whose cabbages are to be eaten before all others, in this order, and with a body as short as can be.
    pub first_areas: Vec<CellSet>,
    /// Work that is not in proportion to the nodes, as a count of nodes that would take as long.
    pub extra_nodes: u64,
}

impl Heuristic {
    pub fn new(start: &GardenState) -> Heuristic {
        let goals = start.good_cabbages().map(|cabbage| cabbage.cell).collect();
        Heuristic {
            goals,
            tables: HashMap::default(),
            trees: HashMap::default(),
            first_areas: Vec::new(),
            extra_nodes: 0,
        }
    }

    /// `eaten` is the fingerprint of the cabbages that are gone.
    pub fn estimate(&mut self, state: &GardenState, eaten: u64) -> Estimate {
        let key = self.table_key(state);
        let Some(table) = self.tables.get_mut(&key) else {
            self.begin_table(key, state);
            return Estimate::NotReady;
        };
        if !table.is_complete() {
            table.add_goal();
            self.extra_nodes += NODES_PER_GOAL + self.goals.len() as u64 / 32;
            return Estimate::NotReady;
        }

        let pose = state.caterpillar.pose();
        let way_out = table.steps_out(pose);
        if way_out == FAR {
            return Estimate::Hopeless;
        }
        let (area, detour) = next_area(&self.first_areas, state);
        let (mut nearest, mut good_left) = (FAR, 0);
        for cabbage in state.good_cabbages() {
            let steps = table.steps_to(cabbage.cell, pose);
            if steps == FAR {
                return Estimate::Hopeless;
            }
            if steps < nearest && area.is_none_or(|area| area.contains(cabbage.cell)) && !state.is_deadly(cabbage) {
                nearest = steps;
            }
            good_left += 1;
        }
        let length = state.caterpillar.body.len() as u32;
        if good_left == 0 {
            return Estimate::Steps(u32::from(way_out) + length - state.segments_out() as u32);
        }
        let tree = *self.trees.entry((key, eaten)).or_insert_with(|| {
            self.extra_nodes += u64::from(good_left * good_left / 400);
            table.spanning_tree(state.good_cabbages().map(|cabbage| cabbage.cell))
        });
        let nearest = if nearest == FAR { WAITING_STEPS } else { nearest };
        // Each bite counts for more than it lengthens the body, so that eating always looks like progress.
        let bites = 4 * good_left + 8;
        Estimate::Steps(u32::from(nearest) + tree + length + state.caterpillar.growing + bites + detour)
    }

    fn table_key(&self, state: &GardenState) -> u64 {
        if state.caterpillar.antidotes > 0 {
            return 0;
        }
        let mut key = 1;
        for cabbage in &state.cabbages {
            if cabbage.variety.rules().antidote {
                return 0;
            }
            if !cabbage.is_good() {
                key ^= fingerprint(cabbage.cell);
            }
        }
        if self.tables.len() < MOST_TABLES || self.tables.contains_key(&key) { key } else { 0 }
    }

    fn begin_table(&mut self, key: u64, state: &GardenState) {
        let obstacles: &[Cabbage] = if key == 0 { &[] } else { &state.cabbages };
        self.tables.insert(key, DistanceTable::new(Routes::new(&state.garden, obstacles), self.goals.clone()));
        self.extra_nodes += NODES_PER_ROUTES;
    }
}

/// The first of these areas that is not clear, and a cost that falls with each bite there and rises with any other.
fn next_area<'a>(areas: &'a [CellSet], state: &GardenState) -> (Option<&'a CellSet>, u32) {
    for (done, area) in areas.iter().enumerate() {
        let left = state.good_cabbages().filter(|cabbage| area.contains(cabbage.cell)).count() as u32;
        if left > 0 {
            let areas_left = (areas.len() - done) as u32;
            return (Some(area), STEPS_PER_AREA * areas_left + 40 * left + 6 * state.caterpillar.full_length());
        }
    }
    (None, 0)
}
