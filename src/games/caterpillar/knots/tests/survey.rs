//! Every position of a knot, and how players who do not think would fare in it.

use std::hash::Hash;

use arrayvec::ArrayVec;
use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use crate::games::caterpillar::knots::rules::{Food, Ground, Knot, Position};
use crate::games::caterpillar::rules::grid::{Cell, Direction, Grid};

/// A random player gives up after this many steps.
const RANDOM_STEPS: usize = 500;
/// A player is taken to see a dead end that is fewer steps ahead than this.
const FORESIGHT: usize = 3;
/// Room is made for this many at once, since a search surveys millions of small knots.
pub const USUAL_POSITIONS: usize = 800;

/// What a survey needs of the rules. The tests use the game's own, and the search for daily knots has a quicker copy.
pub trait Rules {
    type Position: Hash + Eq;

    /// The rules of this knot, and its start.
    fn of(knot: &Knot) -> (Self, Self::Position)
    where
        Self: Sized;
    fn after(&self, position: &Self::Position, way: Direction, over_body: bool) -> Option<Self::Position>;
    fn head(&self, position: &Self::Position) -> Cell;
    fn cabbages(&self, position: &Self::Position) -> impl Iterator<Item = Cell>;
}

impl Rules for Knot {
    type Position = Position;

    fn of(knot: &Knot) -> (Knot, Position) {
        (knot.clone(), knot.start.clone())
    }

    fn after(&self, position: &Position, way: Direction, over_body: bool) -> Option<Position> {
        let step = if over_body && way != position.heading().opposite() { Knot::step_over_body } else { Knot::step };
        Some(step(self, position, way).ok()?.position)
    }

    fn head(&self, position: &Position) -> Cell {
        position.head()
    }

    fn cabbages(&self, position: &Position) -> impl Iterator<Item = Cell> {
        self.cells_of(position, Food::Cabbage)
    }
}

pub struct Survey<'a, R: Rules = Knot> {
    knot: &'a Knot,
    rules: R,
    /// In the order of their distance from the start.
    pub positions: IndexSet<R::Position, FxBuildHasher>,
    /// Where each legal step from each position leads.
    steps: Vec<ArrayVec<(Direction, usize), 4>>,
    /// How many steps each is from a win.
    pub to_win: Vec<Option<usize>>,
}

impl Survey<'_> {
    /// `None` if it has more positions than that.
    pub fn new(knot: &Knot, most_positions: usize) -> Option<Survey<'_>> {
        Survey::by_rules(knot, most_positions)
    }
}

impl<'a, R: Rules> Survey<'a, R> {
    pub fn by_rules(knot: &'a Knot, most_positions: usize) -> Option<Self> {
        let (rules, start) = R::of(knot);
        let is_won = |position: &R::Position| rules.head(position) == knot.way_out;
        let mut positions = IndexSet::with_capacity_and_hasher(USUAL_POSITIONS, FxBuildHasher);
        let mut steps = Vec::with_capacity(USUAL_POSITIONS);
        positions.insert(start);
        while steps.len() < positions.len() {
            let (at, mut legal) = (steps.len(), ArrayVec::new());
            for way in Direction::ALL {
                if !is_won(&positions[at])
                    && let Some(next) = rules.after(&positions[at], way, false)
                {
                    legal.push((way, positions.insert_full(next).0));
                }
            }
            steps.push(legal);
            if positions.len() > most_positions {
                return None;
            }
        }
        let mut to_win = Vec::from_iter(positions.iter().map(|position| is_won(position).then_some(0)));
        let mut has_changed = true;
        while std::mem::take(&mut has_changed) {
            for at in (0..steps.len()).rev() {
                let best = steps[at].iter().filter_map(|&(_, next)| Some(to_win[next]? + 1)).min();
                has_changed |= best.is_some() && std::mem::replace(&mut to_win[at], best) != best;
            }
        }
        Some(Survey { knot, rules, positions, steps, to_win })
    }

    pub fn fewest(&self) -> Option<usize> {
        self.to_win[0]
    }

    pub fn head(&self, at: usize) -> Cell {
        self.rules.head(&self.positions[at])
    }

    fn cabbages(&self, at: usize) -> impl Iterator<Item = Cell> {
        self.rules.cabbages(&self.positions[at])
    }

    /// One shortest win.
    pub fn route(&self) -> Vec<Direction> {
        self.winning_steps().map(|(way, _)| way).collect()
    }

    /// At how many of its steps another would be as quick. With none, it is the only shortest win.
    pub fn ties(&self) -> usize {
        self.passed().filter(|&at| self.best_steps(at).count() > 1).count()
    }

    /// At how many of its steps another loses for good, with no dead end in sight.
    pub fn wrong_turns(&self) -> usize {
        let misleads = |&(_, next): &(Direction, usize)| self.to_win[next].is_none() && self.goes_on(next, FORESIGHT);
        self.passed().filter(|&at| self.steps[at].iter().any(misleads)).count()
    }

    /// A point for each wrong turn, and two for each doubling of the positions. Mere length earns next to nothing.
    pub fn difficulty(&self) -> usize {
        self.wrong_turns() + self.positions.len().pow(2).ilog2() as usize
    }

    fn goes_on(&self, at: usize, steps: usize) -> bool {
        steps == 0 || self.steps[at].iter().any(|&(_, next)| self.goes_on(next, steps - 1))
    }

    /// The positions along the win.
    fn passed(&self) -> impl Iterator<Item = usize> {
        std::iter::once(0).chain(self.winning_steps().map(|(_, at)| at))
    }

    fn winning_steps(&self) -> impl Iterator<Item = (Direction, usize)> {
        std::iter::successors(self.best_steps(0).next(), |&(_, at)| self.best_steps(at).next())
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
            let left = self.cabbages(start).count();
            if left == 0 && self.to_win[start].is_some() {
                return true;
            }
            let (mut layer, mut seen) = (vec![start], vec![false; self.steps.len()]);
            let has_bitten = |&at: &usize| self.cabbages(at).count() < left;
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
        let goals = self.cabbages(0).chain([self.knot.way_out]);
        let maps = Vec::from_iter(goals.map(|goal| (goal, distances(self.knot, goal))));
        let (mut waiting, mut seen) = (vec![0], vec![false; self.steps.len()]);
        while let Some(at) = waiting.pop() {
            if self.to_win[at] == Some(0) {
                return true;
            }
            let is_clear = self.cabbages(at).next().is_none();
            let wanted = maps.iter().filter(|(goal, _)| is_clear == (*goal == self.knot.way_out));
            let wanted = wanted.filter(|(goal, _)| is_clear || self.cabbages(at).any(|cell| cell == *goal));
            let gap = |way| wanted.clone().map(|(_, map)| map[self.head(at).toward(way)]).min();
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

/// A route's turns, which are the same however the room is turned or mirrored.
pub fn shape(route: &[Direction]) -> Vec<i32> {
    let turns = |sign: i32| {
        Vec::from_iter(route.windows(2).map(|pair| (sign * (pair[1] as i32 - pair[0] as i32)).rem_euclid(4)))
    };
    turns(1).min(turns(-1))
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
