//! Every position of a knot, and how players who do not think would fare in it.

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use crate::games::caterpillar::knots::rules::{Food, Ground, Knot, Position};
use crate::games::caterpillar::rules::grid::{Cell, Direction, Grid};

/// A random player gives up after this many steps.
const RANDOM_STEPS: usize = 500;

pub struct Survey<'a> {
    knot: &'a Knot,
    /// In the order of their distance from the start.
    pub positions: IndexSet<Position, FxBuildHasher>,
    /// Where each legal step from each position leads.
    steps: Vec<Vec<(Direction, usize)>>,
    /// How many steps each is from a win.
    pub to_win: Vec<Option<usize>>,
}

impl Survey<'_> {
    /// `None` if it has more positions than that.
    pub fn new(knot: &Knot, most_positions: usize) -> Option<Survey<'_>> {
        let (mut positions, mut steps) = (IndexSet::default(), Vec::new());
        positions.insert(knot.start.clone());
        while let Some(position) = positions.get_index(steps.len()).cloned() {
            let mut legal = Vec::new();
            for way in Direction::ALL.into_iter().filter(|_| !knot.is_won(&position)) {
                legal.extend(
                    knot.step(&position, way).ok().map(|stepped| (way, positions.insert_full(stepped.position).0)),
                );
            }
            steps.push(legal);
            if positions.len() > most_positions {
                return None;
            }
        }
        let mut to_win = Vec::from_iter(positions.iter().map(|position| knot.is_won(position).then_some(0)));
        let mut has_changed = true;
        while std::mem::take(&mut has_changed) {
            for at in (0..steps.len()).rev() {
                let best = steps[at].iter().filter_map(|&(_, next)| Some(to_win[next]? + 1)).min();
                has_changed |= best.is_some() && std::mem::replace(&mut to_win[at], best) != best;
            }
        }
        Some(Survey { knot, positions, steps, to_win })
    }

    pub fn fewest(&self) -> Option<usize> {
        self.to_win[0]
    }

    /// One shortest win.
    pub fn route(&self) -> Vec<Direction> {
        let steps = std::iter::successors(self.best_steps(0).next(), |&(_, at)| self.best_steps(at).next());
        steps.map(|(way, _)| way).collect()
    }

    fn best_steps(&self, at: usize) -> impl Iterator<Item = (Direction, usize)> {
        let is_nearer = move |next: usize| self.to_win[next].is_some_and(|left| Some(left + 1) == self.to_win[at]);
        self.steps[at].iter().copied().filter(move |&(_, next)| is_nearer(next))
    }

    /// The most steps that a player who has gone wrong can be from the nearest position that still wins.
    pub fn deepest_mistake(&self) -> usize {
        let mut layer = Vec::from_iter((0..self.steps.len()).filter(|&at| self.to_win[at].is_some()));
        let (mut seen, mut depth) = (Vec::from_iter(self.to_win.iter().map(Option::is_some)), 0);
        loop {
            layer = self.spread(&layer, &mut seen);
            if layer.is_empty() {
                return depth;
            }
            depth += 1;
        }
    }

    /// The positions one step on from these that have not been seen.
    fn spread(&self, layer: &[usize], seen: &mut [bool]) -> Vec<usize> {
        let next = layer.iter().flat_map(|&at| &self.steps[at]).map(|&(_, next)| next);
        next.filter(|&next| !std::mem::replace(&mut seen[next], true)).collect()
    }

    /// The exact chance that random legal steps win.
    pub fn random_chance(&self) -> f64 {
        let alive = Vec::from_iter((0..self.steps.len()).filter(|&at| self.to_win[at].is_some_and(|left| left > 0)));
        let mut chance = Vec::from_iter(self.to_win.iter().map(|&left| f64::from(left == Some(0))));
        for _ in 0..RANDOM_STEPS {
            let before = chance[0];
            for &at in alive.iter().rev() {
                chance[at] =
                    self.steps[at].iter().map(|&(_, next)| chance[next]).sum::<f64>() / self.steps[at].len() as f64;
            }
            if before > 0.0 && chance[0] - before < 1e-7 {
                break;
            }
        }
        chance[0]
    }

    /// Whether a bot wins, by any of its ties, that plans the fewest legal steps to its next bite and then to the way out.
    pub fn planning_glutton_wins(&self) -> bool {
        let mut starts = IndexSet::<usize, FxBuildHasher>::from_iter([0]);
        let mut done = 0;
        while let Some(&start) = starts.get_index(done) {
            let left = self.knot.cabbages_left(&self.positions[start]);
            if left == 0 && self.to_win[start].is_some() {
                return true;
            }
            let (mut layer, mut seen) = (vec![start], vec![false; self.steps.len()]);
            let has_bitten = |&at: &usize| self.knot.cabbages_left(&self.positions[at]) < left;
            while !layer.is_empty() && !layer.iter().any(has_bitten) {
                layer = self.spread(&layer, &mut seen);
            }
            starts.extend(layer.into_iter().filter(|at| has_bitten(at) && self.to_win[*at].is_some()));
            done += 1;
        }
        false
    }

    /// The same for a bot that takes whichever legal step ends nearest to a cabbage, or to the way out, round the walls.
    pub fn plain_glutton_wins(&self) -> bool {
        let goals = self.knot.cells_of(&self.knot.start, Food::Cabbage).chain([self.knot.way_out]);
        let maps = Vec::from_iter(goals.map(|goal| (goal, distances(self.knot, goal))));
        let (mut waiting, mut seen) = (vec![0], vec![false; self.steps.len()]);
        while let Some(at) = waiting.pop() {
            let position = &self.positions[at];
            if self.knot.is_won(position) {
                return true;
            }
            let is_clear = self.knot.cabbages_left(position) == 0;
            let wanted = maps.iter().filter(|(goal, _)| is_clear == (*goal == self.knot.way_out));
            let wanted = wanted.filter(|(goal, _)| is_clear || self.knot.food_at(position, *goal).is_some());
            let gap = |way| wanted.clone().map(|(_, map)| map[position.head().toward(way)]).min();
            let least = self.steps[at].iter().map(|&(way, _)| gap(way)).min();
            for &(way, next) in &self.steps[at] {
                if Some(gap(way)) == least && !std::mem::replace(&mut seen[next], true) {
                    waiting.push(next);
                }
            }
        }
        false
    }
}

fn distances(knot: &Knot, goal: Cell) -> Grid<u8> {
    let mut map = Grid::filled(u8::MAX);
    let mut queue = std::collections::VecDeque::from([(goal, 0)]);
    while let Some((cell, distance)) = queue.pop_front() {
        if knot.ground(cell) != Ground::Wall && map[cell] == u8::MAX {
            map[cell] = distance;
            queue.extend(cell.neighbours().map(|next| (next, distance + 1)));
        }
    }
    map
}
