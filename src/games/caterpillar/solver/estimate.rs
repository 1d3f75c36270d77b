//! Guesses how many steps a win still needs. It only orders the search; the rules decide what is possible.

use std::collections::HashMap;

use crate::games::caterpillar::cabbage::Cabbage;
use crate::games::caterpillar::grid::Grid;
use crate::games::caterpillar::plot::Plot;
use crate::games::caterpillar::routes::{Distances, FAR, Routes, poses_on};

pub struct Estimator {
    /// By the key of the poisons that stand in the way for good, or 0 while some may still be eaten.
    tables: HashMap<u64, Table>,
    start: Vec<Cabbage>,
    /// Work that is not in proportion to the nodes, as a count of nodes that would take as long.
    pub extra_nodes: u64,
}

/// Beyond this many, a garden full of pickles makes do with the table that ignores poison.
const MOST_TABLES: usize = 64;
const NODES_PER_GOAL: u64 = 40;

impl Estimator {
    pub fn new(plot: &Plot) -> Estimator {
        Estimator { tables: HashMap::new(), start: plot.cabbages.clone(), extra_nodes: 0 }
    }

    /// `None` if the ground alone rules a win out. `larder` is the key of the plot's set of cabbages.
    pub fn steps_left(&mut self, plot: &Plot, larder: u64) -> Option<u32> {
        let poisons = || plot.cabbages.iter().filter(|cabbage| !cabbage.variety.good);
        let immune = plot.crawler.antidotes > 0 || plot.cabbages.iter().any(|cabbage| cabbage.variety.antidote);
        let walls = if immune { 0 } else { poisons().fold(1, |sum: u64, cabbage| sum ^ super::key(cabbage.cell)) };
        let walls = if self.tables.len() < MOST_TABLES || self.tables.contains_key(&walls) { walls } else { 0 };
        let table = self.tables.entry(walls).or_insert_with(|| {
            self.extra_nodes += NODES_PER_GOAL * self.start.len() as u64;
            Table::new(
                &Routes::new(&plot.garden, &Vec::from_iter(poisons().filter(|_| walls != 0).copied())),
                &self.start,
            )
        });
        table.steps_left(plot, larder, &mut self.extra_nodes)
    }
}

struct Table {
    /// To each good cabbage of the start, and last to the outside.
    goals: Vec<Distances>,
    numbers: Grid<u16>,
    /// Between two goals, by the shorter way round.
    apart: Vec<Vec<u16>>,
    /// The length of the shortest tree that joins a set of cabbages and the outside, by the set's key.
    trees: HashMap<u64, u32>,
}

impl Table {
    fn new(routes: &Routes, cabbages: &[Cabbage]) -> Table {
        let cells: Vec<_> =
            cabbages.iter().filter(|cabbage| cabbage.variety.good).map(|cabbage| cabbage.cell).collect();
        let to_cells = cells.iter().map(|&cell| routes.distances_to(|other| other == cell));
        let goals: Vec<Distances> = to_cells.chain([routes.distances_out()]).collect();
        let one_way = |from: usize, to: usize| {
            cells.get(from).and_then(|&cell| poses_on(cell).map(|pose| goals[to].of(pose)).min()).unwrap_or(FAR)
        };
        let apart =
            (0..goals.len()).map(|a| (0..goals.len()).map(|b| one_way(a, b).min(one_way(b, a))).collect()).collect();
        let mut numbers = Grid::filled(0);
        cells.iter().zip(0..).for_each(|(&cell, number)| numbers[cell] = number);
        Table { goals, numbers, apart, trees: HashMap::new() }
    }

    fn steps_left(&mut self, plot: &Plot, larder: u64, extra_nodes: &mut u64) -> Option<u32> {
        let (pose, outside) = (plot.crawler.pose(), self.goals.len() - 1);
        let way_out = Some(self.goals[outside].of(pose)).filter(|&steps| steps < FAR)?;
        let good = || plot.cabbages.iter().filter(|cabbage| cabbage.variety.good);
        let mut nearest = None;
        for cabbage in good() {
            let steps =
                Some(self.goals[usize::from(self.numbers[cabbage.cell])].of(pose)).filter(|&steps| steps < FAR)?;
            if nearest.is_none_or(|least| steps < least) && cabbage.danger(plot).is_none() {
                nearest = Some(steps);
            }
        }
        if plot.is_clear() {
            return Some(
                u32::from(way_out) + (plot.crawler.body.len() - plot.crawler.segments_out(&plot.garden)) as u32,
            );
        }
        let tree = *self.trees.entry(larder).or_insert_with(|| {
            let numbers: Vec<usize> = good().map(|cabbage| self.numbers[cabbage.cell].into()).collect();
            *extra_nodes += (numbers.len() * numbers.len() / 400) as u64;
            tree_length(&self.apart, outside, numbers)
        });
        // Each bite counts for more than it lengthens the body, so that eating always looks like progress.
        let length = plot.crawler.body.len() as u32 + plot.crawler.growing;
        Some(u32::from(nearest.unwrap_or(8)) + tree + length + 4 * plot.good_left() as u32 + 8)
    }
}

/// Prim's algorithm.
fn tree_length(apart: &[Vec<u16>], root: usize, others: Vec<usize>) -> u32 {
    let mut waiting: Vec<(u16, usize)> = others.into_iter().map(|other| (apart[root][other], other)).collect();
    let mut length = 0;
    while let Some(at) = (0..waiting.len()).min_by_key(|&at| waiting[at].0) {
        let (steps, joined) = waiting.swap_remove(at);
        length += u32::from(steps);
        waiting.iter_mut().for_each(|(steps, other)| *steps = (*steps).min(apart[joined][*other]));
    }
    length
}
