//! The beam search that accepts a draft and sets its par. Released: its order and its count of nodes decide both.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet, VecDeque};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;

use super::estimate::Table;
use crate::console::Rng;
use crate::games::caterpillar::rules::garden::Garden;
use crate::games::caterpillar::rules::grid::{Grid, Pose};
use crate::games::caterpillar::rules::routes::Routes;
use crate::games::caterpillar::rules::state::GardenState;
use crate::games::caterpillar::rules::terrain::Terrain;

const FIRST_WIDTH: usize = 32;
const WIDEST: usize = 1 << 16;
const MOST_NODES: usize = 12_000;
/// A new table counts as this many nodes for each cabbage of the draft.
const TABLE_NODES: usize = 40;
const PATIENCE_ROUNDS: u32 = 150;

/// What a new table and each of its goals take, where handling a node once takes 1. These only pace the job.
const TABLE_WORK: u32 = 200;
const GOAL_WORK: u32 = 60;

pub enum Progress {
    Searching,
    Won { steps: u32 },
    GaveUp,
}

struct Node {
    state: GardenState,
    /// A bit for each cabbage that is gone. A draft has fewer than 32.
    eaten: u32,
}

/// The choice of the next beam.
#[derive(Default)]
struct Selection {
    /// The cheapest is last.
    waiting: Vec<(u32, Box<Node>)>,
    crowded: bool,
    same_meal: HashMap<u32, usize>,
    same_place: HashMap<(u32, Pose), usize>,
    reserves: VecDeque<Box<Node>>,
}

pub struct Search {
    start: GardenState,
    /// Each cabbage's bit, and the bits of the poisons and of the pickles.
    bits: Grid<u32>,
    poisons: u32,
    pickles: u32,
    timeless: bool,
    /// By the poisons that are in the way, or `None` while a pickle may yet allow one to be eaten.
    tables: HashMap<Option<u32>, Table>,
    width: usize,
    nodes: usize,
    work: u32,
    unscored: VecDeque<Box<Node>>,
    candidates: Vec<(u32, Box<Node>)>,
    selection: Selection,
    beam: VecDeque<Box<Node>>,
    seen: HashSet<u64>,
    lowest_cost: u32,
    rounds_without_progress: u32,
}

impl Search {
    pub fn new(garden: Garden) -> Search {
        // A draft scatters nothing, so the seed is not used.
        let start = GardenState::new(Arc::new(garden), &mut Rng::new(0));
        let (mut bits, mut poisons, mut pickles) = (Grid::filled(0), 0, 0);
        let mut timeless = start.garden.slugs.is_empty() && !start.garden.has(Terrain::Seed);
        for (number, cabbage) in start.cabbages.iter().enumerate() {
            let rules = cabbage.variety.rules();
            bits[cabbage.cell] = 1 << number;
            poisons |= u32::from(!rules.good) << number;
            pickles |= u32::from(rules.antidote) << number;
            timeless &= !rules.timed;
        }
        Search {
            beam: VecDeque::from([Box::new(Node { state: start.clone(), eaten: 0 })]),
            start,
            bits,
            poisons,
            pickles,
            timeless,
            tables: HashMap::new(),
            width: FIRST_WIDTH,
            nodes: 0,
            work: 0,
            unscored: VecDeque::new(),
            candidates: Vec::new(),
            selection: Selection::default(),
            seen: HashSet::new(),
            lowest_cost: u32::MAX,
            rounds_without_progress: 0,
        }
    }

    pub fn garden(&self) -> &Garden {
        &self.start.garden
    }

    pub fn advance(&mut self, work: u32) -> Progress {
        self.work = 0;
        while self.work < work {
            self.work += 1;
            if let Some(node) = self.unscored.pop_front() {
                self.score(node);
            } else if self.nodes >= MOST_NODES {
                return Progress::GaveUp;
            } else if let Some((_, node)) = self.selection.waiting.pop() {
                self.select(node);
            } else if let Some(node) = self.selection.reserves.pop_front() {
                self.add_to_beam(node);
            } else if let Some(node) = self.beam.pop_front() {
                if self.expand(&node) {
                    return Progress::Won { steps: node.state.steps + 1 };
                }
            } else if self.candidates.is_empty() || self.rounds_without_progress > PATIENCE_ROUNDS {
                self.begin_wider_pass();
            } else {
                self.begin_selection();
            }
        }
        Progress::Searching
    }

    /// Returns whether a move from here wins.
    fn expand(&mut self, node: &Node) -> bool {
        self.nodes += 1 + (node.state.cabbages.len() + node.state.caterpillar.body.len()) / 48;
        for to in node.state.moves() {
            if node.state.hazard(to.cell).is_none() {
                let mut child = Box::new(Node { state: node.state.clone(), eaten: node.eaten | self.bits[to.cell] });
                child.state.step(to);
                if child.state.is_won() {
                    return true;
                }
                self.unscored.push_back(child);
            }
        }
        false
    }

    /// Puts the node back if its table is not complete yet.
    fn score(&mut self, node: Box<Node>) {
        let immune = node.state.caterpillar.antidotes > 0 || self.pickles & !node.eaten != 0;
        let key = if immune { None } else { Some(self.poisons & !node.eaten) };
        let Some(table) = self.tables.get_mut(&key) else {
            let routes = Routes::new(&self.start.garden, if immune { &[] } else { &node.state.cabbages });
            self.tables.insert(key, Table::new(routes, &self.start));
            self.nodes += TABLE_NODES * self.start.cabbages.len();
            self.work += TABLE_WORK;
            self.unscored.push_front(node);
            return;
        };
        if table.add_goal() {
            self.work += GOAL_WORK;
            self.unscored.push_front(node);
        } else if let Some(cost) = table.cost(&node.state, node.eaten) {
            self.candidates.push((cost, node));
        }
    }

    fn begin_wider_pass(&mut self) {
        self.width = (self.width * 4).min(WIDEST);
        self.candidates.clear();
        self.seen.clear();
        self.beam.push_back(Box::new(Node { state: self.start.clone(), eaten: 0 }));
        self.lowest_cost = u32::MAX;
        self.rounds_without_progress = 0;
    }

    fn begin_selection(&mut self) {
        let selection = &mut self.selection;
        std::mem::swap(&mut selection.waiting, &mut self.candidates);
        // Of equal costs, the earlier candidate must be popped first.
        selection.waiting.reverse();
        selection.waiting.sort_by_key(|&(cost, _)| Reverse(cost));
        selection.crowded = selection.waiting.len() > self.width;
        selection.same_meal.clear();
        selection.same_place.clear();
        self.rounds_without_progress += 1;
        if let Some(&(cost, _)) = selection.waiting.last()
            && cost < self.lowest_cost
        {
            self.lowest_cost = cost;
            self.rounds_without_progress = 0;
        }
    }

    /// Keeps few nodes that ate the same cabbages, and fewer still of those with the head in the same place.
    fn select(&mut self, node: Box<Node>) {
        if !self.selection.crowded || self.beam.len() >= self.width {
            self.add_to_beam(node);
            return;
        }
        let (meal, place) = (node.eaten, (node.eaten, node.state.caterpillar.pose()));
        if self.selection.same_place.get(&place).is_some_and(|&count| count > (self.width / 1024).isqrt()) {
            return;
        }
        if self.selection.same_meal.get(&meal).is_some_and(|&count| count > self.width / 6) {
            self.selection.reserves.push_back(node);
        } else if self.add_to_beam(node) {
            *self.selection.same_meal.entry(meal).or_default() += 1;
        } else {
            return;
        }
        *self.selection.same_place.entry(place).or_default() += 1;
    }

    /// Returns false if the beam is full, or this pass has had the same state before.
    fn add_to_beam(&mut self, node: Box<Node>) -> bool {
        let added = self.beam.len() < self.width && self.seen.insert(self.fingerprint(&node));
        if added {
            self.beam.push_back(node);
        }
        added
    }

    /// Any 64-bit hash gives the same search, since none collides among so few states.
    fn fingerprint(&self, node: &Node) -> u64 {
        let caterpillar = &node.state.caterpillar;
        let time = if self.timeless { 0 } else { node.state.steps };
        let body: Vec<[i8; 2]> = caterpillar.body.iter().map(|cell| [cell.0, cell.1]).collect();
        let mut hasher = DefaultHasher::new();
        (body.as_flattened(), caterpillar.pose(), caterpillar.growing, caterpillar.antidotes).hash(&mut hasher);
        (node.eaten, time).hash(&mut hasher);
        hasher.finish()
    }
}
