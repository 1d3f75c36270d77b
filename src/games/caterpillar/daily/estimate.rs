//! The cost that orders the daily's search. Released: every term decides pars.

use std::collections::HashMap;

use crate::games::caterpillar::rules::grid::{Cell, Grid};
use crate::games::caterpillar::rules::routes::{Distances, FAR, Routes};
use crate::games::caterpillar::rules::state::GardenState;

/// Distances for one set of poisons in the way. Goal 0 is the outside, and the good cabbages follow.
pub struct Table {
    routes: Routes,
    cabbages: Vec<Cell>,
    goal_numbers: Grid<u8>,
    to_goals: Vec<Distances>,
    /// The lengths of spanning trees, by the set of cabbages eaten.
    trees: HashMap<u32, u32>,
}

impl Table {
    pub fn new(routes: Routes, start: &GardenState) -> Table {
        let cabbages: Vec<Cell> = start.good_cabbages().map(|cabbage| cabbage.cell).collect();
        let mut goal_numbers = Grid::filled(0);
        for (&cell, number) in cabbages.iter().zip(1..) {
            goal_numbers[cell] = number;
        }
        Table { to_goals: vec![routes.distances_out()], routes, cabbages, goal_numbers, trees: HashMap::new() }
    }

    /// Works out the distances to one more goal. Returns false if there was none left.
    pub fn add_goal(&mut self) -> bool {
        let Some(&cell) = self.cabbages.get(self.to_goals.len() - 1) else { return false };
        self.to_goals.push(self.routes.distances_to(cell));
        true
    }

    fn to_cabbage(&self, cell: Cell) -> &Distances {
        &self.to_goals[usize::from(self.goal_numbers[cell])]
    }

    /// `None` if the ground alone rules a win out.
    pub fn cost(&mut self, state: &GardenState, eaten: u32) -> Option<u32> {
        let pose = state.caterpillar.pose();
        let way_out = self.to_goals[0].of(pose);
        if way_out == FAR {
            return None;
        }
        let (mut nearest, mut good_left) = (FAR, 0);
        for cabbage in state.good_cabbages() {
            let steps = self.to_cabbage(cabbage.cell).of(pose);
            if steps == FAR {
                return None;
            }
            if steps < nearest && !state.is_deadly(cabbage) {
                nearest = steps;
            }
            good_left += 1;
        }
        let length = state.caterpillar.body.len() as u32;
        if good_left == 0 {
            return Some(u32::from(way_out) + length - state.segments_out() as u32);
        }
        let tree = match self.trees.get(&eaten) {
            Some(&tree) => tree,
            None => {
                let tree = self.spanning_tree(state);
                self.trees.insert(eaten, tree);
                tree
            }
        };
        let nearest = if nearest == FAR { 8 } else { u32::from(nearest) };
        Some(nearest + tree + length + state.caterpillar.growing + 4 * good_left + 8)
    }

    /// The length of the minimum spanning tree of the good cabbages and the outside, by Prim's algorithm.
    fn spanning_tree(&self, state: &GardenState) -> u32 {
        let mut waiting: Vec<(u16, Cell)> =
            state.good_cabbages().map(|cabbage| (self.to_goals[0].of_cell(cabbage.cell), cabbage.cell)).collect();
        let mut length = 0;
        while let Some(at) = (0..waiting.len()).min_by_key(|&at| waiting[at].0) {
            let (steps, joined) = waiting.swap_remove(at);
            length += u32::from(steps);
            for (steps, cell) in &mut waiting {
                let between = self.to_cabbage(joined).of_cell(*cell).min(self.to_cabbage(*cell).of_cell(joined));
                *steps = between.min(*steps);
            }
        }
        length
    }
}
