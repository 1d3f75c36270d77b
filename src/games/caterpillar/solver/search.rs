//! A beam search, in steps that are each short enough to interrupt it anywhere.
//!
//! Each round takes every move from the most promising states. A pass that dies out is tried again four times as
//! wide. One that dies out without ever having dropped a state has shown that there is no win.

use std::collections::{BTreeMap, HashMap, HashSet, VecDeque};

use super::caution::Caution;
use super::fingerprint::{Quick, fingerprint};
use super::heuristic::{Estimate, Heuristic};
use crate::games::caterpillar::rules::feat::Feat;
use crate::games::caterpillar::rules::grid::Direction;
use crate::games::caterpillar::rules::state::GardenState;
use crate::games::caterpillar::rules::terrain::Terrain;

/// A pass that comes no closer for this many rounds is going round in circles.
const PATIENCE_ROUNDS: u32 = 150;
/// Keeps the memory to some hundred megabytes.
const WIDEST: usize = 1 << 16;
/// Either of these is under half a millisecond's work.
pub const BRIEF_NODES: u64 = 220;
const BRIEF_STEPS: u32 = 1600;
/// A suggested par allows this much more than the solver's steps.
const PAR_MARGIN_PERCENT: u32 = 15;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum SearchResult {
    /// The direction of every step of a win.
    Solved(Vec<Direction>),
    Unsolvable,
}

struct Node {
    state: GardenState,
    /// The last of its moves that is in `Search::moves`.
    last_move: Option<u32>,
    /// The fingerprint of the cabbages that are gone.
    eaten: u64,
}

/// Nodes by their cost, and in the order of their arrival where that is equal.
#[derive(Default)]
struct Candidates {
    by_cost: BTreeMap<u32, VecDeque<Box<Node>>>,
    count: usize,
}

impl Candidates {
    fn push(&mut self, cost: u32, node: Box<Node>) {
        self.by_cost.entry(cost).or_default().push_back(node);
        self.count += 1;
    }

    fn pop_cheapest(&mut self) -> Option<Box<Node>> {
        let mut cheapest = self.by_cost.first_entry()?;
        let node = cheapest.get_mut().pop_front();
        if cheapest.get().is_empty() {
            cheapest.remove();
        }
        self.count -= 1;
        node
    }
}

/// The choice of the next beam, while it is under way.
#[derive(Default)]
struct Selection {
    /// There are more candidates than the beam holds.
    crowded: bool,
    /// How many were chosen that ate the same cabbages, and how many of those have the head in the same place.
    same_meal: HashMap<u64, usize, Quick>,
    same_place: HashMap<u64, usize, Quick>,
    /// Too like those already chosen, and taken only if there is room at the end.
    reserves: VecDeque<Box<Node>>,
}

pub struct Search {
    start: GardenState,
    /// Whether the garden's feat must be kept.
    with_feat: bool,
    /// Without it, the search makes for the shortest win.
    caution: Option<Caution>,
    heuristic: Heuristic,
    /// Nothing changes by itself, so two states that differ only in their count of steps are the same.
    timeless: bool,
    width: usize,
    expanded_nodes: u64,
    // A node goes from `unscored` to `candidates`, and if it is selected to `beam`, where it is expanded.
    unscored: VecDeque<Box<Node>>,
    candidates: Candidates,
    selection: Option<Selection>,
    beam: VecDeque<Box<Node>>,
    /// Every selected move of this pass, each with the index of the one before it.
    moves: Vec<(Option<u32>, Direction)>,
    seen: HashSet<u64, Quick>,
    dropped_any: bool,
    lowest_cost: u32,
    rounds_without_progress: u32,
}

impl Search {
    pub fn new(start: GardenState, width: usize, with_feat: bool) -> Search {
        let timeless = start.garden.slugs.is_empty()
            && !start.garden.has(Terrain::Seed)
            && !start.cabbages.iter().any(|cabbage| cabbage.variety.rules().timed);
        let mut search = Search {
            heuristic: Heuristic::new(&start),
            timeless,
            start,
            with_feat,
            caution: None,
            width,
            expanded_nodes: 0,
            unscored: VecDeque::new(),
            candidates: Candidates::default(),
            selection: None,
            beam: VecDeque::new(),
            moves: Vec::new(),
            seen: HashSet::default(),
            dropped_any: false,
            lowest_cost: u32::MAX,
            rounds_without_progress: 0,
        };
        search.begin_pass();
        search
    }

    /// Makes it look for any win, however long, and keep the body out of its own way.
    pub fn cautious(mut self, caution: Caution) -> Search {
        self.heuristic.first_areas = caution.first_areas(&self.start);
        Search { caution: Some(caution), ..self }
    }

    fn begin_pass(&mut self) {
        self.beam.push_back(Box::new(Node { state: self.start.clone(), last_move: None, eaten: 0 }));
        self.moves.clear();
        self.seen.clear();
        self.dropped_any = false;
        self.lowest_cost = u32::MAX;
        self.rounds_without_progress = 0;
    }

    /// The work so far.
    pub fn nodes(&self) -> u64 {
        self.expanded_nodes + self.heuristic.extra_nodes
    }

    /// Searches about this many more nodes. With `None` it can be called again.
    pub fn advance(&mut self, nodes: u64) -> Option<SearchResult> {
        let limit = self.nodes().saturating_add(nodes);
        while self.nodes() < limit {
            if let Some(result) = self.step() {
                return Some(result);
            }
        }
        None
    }

    /// Searches for under half a millisecond. With `None` it can be called again.
    pub fn advance_briefly(&mut self) -> Option<SearchResult> {
        let limit = self.nodes() + BRIEF_NODES;
        for _ in 0..BRIEF_STEPS {
            match self.step() {
                None if self.nodes() < limit => {}
                result => return result,
            }
        }
        None
    }

    /// Takes one node through one stage. Only some stages add to `nodes`.
    pub fn step(&mut self) -> Option<SearchResult> {
        if self.selection.is_some() {
            self.select_one();
        } else if let Some(node) = self.unscored.pop_front() {
            self.score(node);
        } else if let Some(node) = self.beam.pop_front() {
            return self.expand(&node).map(SearchResult::Solved);
        } else if self.candidates.count == 0 {
            if !self.dropped_any {
                return Some(SearchResult::Unsolvable);
            }
            self.width = (self.width * 4).min(WIDEST);
            self.begin_pass();
        } else if self.rounds_without_progress > PATIENCE_ROUNDS {
            self.candidates.pop_cheapest();
            self.dropped_any = true;
        } else {
            self.begin_selection();
        }
        None
    }

    /// Returns the route, if a move from here wins.
    fn expand(&mut self, node: &Node) -> Option<Vec<Direction>> {
        // Every rule looks through the cabbages, the body or the slugs, so a crowded garden's nodes count for more.
        let size = node.state.cabbages.len() + node.state.caterpillar.body.len() + 4 * node.state.garden.slugs.len();
        self.expanded_nodes += 1 + size as u64 / 48;
        for to in node.state.moves() {
            if node.state.hazard(to.cell).is_some() {
                continue;
            }
            let mut child = Box::new(Node { state: node.state.clone(), ..*node });
            if let Some(cabbage) = child.state.step(to) {
                child.eaten ^= fingerprint(cabbage.cell);
            }
            if self.with_feat && child.state.feat.failed {
                continue;
            }
            if child.state.is_won() {
                return Some(self.route_to(&child));
            }
            self.unscored.push_back(child);
        }
        None
    }

    fn route_to(&self, child: &Node) -> Vec<Direction> {
        let mut route = vec![child.state.caterpillar.heading];
        let mut earlier = child.last_move;
        while let Some(at) = earlier {
            let (before, heading) = self.moves[at as usize];
            route.push(heading);
            earlier = before;
        }
        route.reverse();
        route
    }

    fn score(&mut self, node: Box<Node>) {
        match self.heuristic.estimate(&node.state, node.eaten) {
            Estimate::Steps(steps) => {
                let counts_turns = self.with_feat && matches!(node.state.garden.feat, Some(Feat::MostTurns(_)));
                let turns = if counts_turns { node.state.feat.count } else { 0 };
                match self.cost(&node.state, steps + 4 * turns) {
                    Some(cost) => self.candidates.push(cost, node),
                    None => self.dropped_any = true,
                }
            }
            Estimate::Hopeless => {}
            Estimate::NotReady => self.unscored.push_front(node),
        }
    }

    fn cost(&mut self, state: &GardenState, steps: u32) -> Option<u32> {
        let Some(caution) = self.caution else { return Some(steps) };
        // It takes about as long as a move does.
        self.expanded_nodes += 1;
        caution.cost(state, steps)
    }

    fn begin_selection(&mut self) {
        self.rounds_without_progress += 1;
        if let Some((&cost, _)) = self.candidates.by_cost.first_key_value()
            && cost < self.lowest_cost
        {
            self.lowest_cost = cost;
            self.rounds_without_progress = 0;
        }
        self.selection = Some(Selection { crowded: self.candidates.count > self.width, ..Selection::default() });
    }

    /// Keeps the cheapest states, but few that are alike, since the cheapest are often all in the same trap.
    fn select_one(&mut self) {
        let Some(mut selection) = self.selection.take() else { return };
        if let Some(node) = self.candidates.pop_cheapest() {
            let place = fingerprint((node.eaten, node.state.caterpillar.pose(), node.state.gates_open()));
            let same_meal = selection.same_meal.entry(node.eaten).or_default();
            let same_place = selection.same_place.entry(place).or_default();
            if selection.crowded && *same_place > (self.width / 1024).isqrt() {
                self.dropped_any = true;
            } else if selection.crowded && *same_meal > self.width / 6 {
                *same_place += 1;
                selection.reserves.push_back(node);
            } else if self.add_to_beam(node) {
                *same_meal += 1;
                *same_place += 1;
            }
        } else if let Some(node) = selection.reserves.pop_front() {
            self.add_to_beam(node);
        } else {
            return;
        }
        self.selection = Some(selection);
    }

    /// Returns false if the beam is full, or this pass has had the same state before.
    fn add_to_beam(&mut self, mut node: Box<Node>) -> bool {
        if self.beam.len() >= self.width {
            self.dropped_any = true;
            return false;
        }
        let (state, caterpillar) = (&node.state, &node.state.caterpillar);
        let time = if self.timeless { 0 } else { state.steps };
        let feat = self.with_feat.then_some(state.feat);
        let body = (&caterpillar.body, caterpillar.pose(), caterpillar.growing, caterpillar.antidotes);
        if !self.seen.insert(fingerprint((body, node.eaten, time, feat))) {
            return false;
        }
        self.moves.push((node.last_move, caterpillar.heading));
        node.last_move = Some(self.moves.len() as u32 - 1);
        self.beam.push_back(node);
        true
    }
}

pub fn suggested_par(steps: usize) -> u32 {
    steps as u32 * (100 + PAR_MARGIN_PERCENT) / 100 + 2
}
