//! The distances to each good cabbage and to the outside, built one goal at a time.

use crate::games::caterpillar::rules::grid::{Cell, Grid, Pose};
use crate::games::caterpillar::rules::routes::{Distances, Routes};

/// Goal 0 is the outside, and the cabbages follow.
pub struct DistanceTable {
    routes: Routes,
    cabbages: Vec<Cell>,
    goal_numbers: Grid<u16>,
    to_goals: Vec<Distances>,
    /// `between[a][b]`, for `b` below `a`, is the shorter of the two ways between those goals.
    between: Vec<Vec<u16>>,
}

impl DistanceTable {
    pub fn new(routes: Routes, cabbages: Vec<Cell>) -> DistanceTable {
        let mut goal_numbers = Grid::filled(0);
        for (&cell, number) in cabbages.iter().zip(1..) {
            goal_numbers[cell] = number;
        }
        DistanceTable {
            to_goals: vec![routes.distances_out()],
            between: vec![Vec::new()],
            routes,
            cabbages,
            goal_numbers,
        }
    }

    pub fn is_complete(&self) -> bool {
        self.to_goals.len() > self.cabbages.len()
    }

    pub fn add_goal(&mut self) {
        let cell = self.cabbages[self.to_goals.len() - 1];
        let to_cell = self.routes.distances_to(cell);
        let mut row = vec![self.to_goals[0].of_cell(cell)];
        for (to_other, &other) in self.to_goals[1..].iter().zip(&self.cabbages) {
            row.push(to_other.of_cell(cell).min(to_cell.of_cell(other)));
        }
        self.between.push(row);
        self.to_goals.push(to_cell);
    }

    pub fn steps_out(&self, from: Pose) -> u16 {
        self.to_goals[0].of(from)
    }

    pub fn steps_to(&self, cabbage: Cell, from: Pose) -> u16 {
        self.to_goals[usize::from(self.goal_numbers[cabbage])].of(from)
    }

    /// The length of the minimum spanning tree of these cabbages and the outside, by Prim's algorithm.
    pub fn spanning_tree(&self, cabbages: impl Iterator<Item = Cell>) -> u32 {
        let goals = cabbages.map(|cell| usize::from(self.goal_numbers[cell]));
        let mut waiting: Vec<(u16, usize)> = goals.map(|goal| (self.between[goal][0], goal)).collect();
        let mut length = 0;
        while let Some(at) = (0..waiting.len()).min_by_key(|&at| waiting[at].0) {
            let (steps, joined) = waiting.swap_remove(at);
            length += u32::from(steps);
            for (steps, goal) in &mut waiting {
                *steps = (*steps).min(self.between[joined.max(*goal)][joined.min(*goal)]);
            }
        }
        length
    }
}
