//! The one solver. It proves gardens, sets pars and plays, and moves only by the real rules.
//!
//! It is a beam search: each round takes every step from the most promising plots. A pass that dies out is tried
//! again four times as wide. One that dies out without ever having dropped a plot has shown that there is no win.

mod estimate;

use std::collections::{HashMap, HashSet};
use std::hash::{DefaultHasher, Hash, Hasher};

use super::feat::Feat;
use super::grid::Direction;
use super::plot::Plot;
use super::terrain::Terrain;
use super::tuning;
use estimate::Estimator;

/// A pass that comes no closer for this many steps is going round in circles.
const PATIENCE_STEPS: u32 = 150;
/// Keeps the memory to some hundred megabytes.
const WIDEST: usize = 1 << 16;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Finding {
    /// The direction of every step of a win.
    Route(Vec<Direction>),
    Impossible,
}

struct Node {
    plot: Plot,
    /// Its last step, in `Search::trail`.
    last: Option<u32>,
    /// The key of its set of cabbages.
    larder: u64,
    cost: u32,
}

pub struct Search {
    start: Plot,
    /// Whether the garden's feat must be kept.
    with_feat: bool,
    estimator: Estimator,
    /// Nothing changes by itself, so two plots that differ only in their count of steps are the same.
    timeless: bool,
    width: usize,
    nodes: u64,
    /// This round's plots that have not been expanded yet, and the next round's.
    frontier: Vec<Node>,
    next: Vec<Node>,
    /// Steps, each with the one before it.
    trail: Vec<(Option<u32>, Direction)>,
    seen: HashSet<u64>,
    dropped_any: bool,
    /// The lowest cost so far, and the rounds since it was reached.
    best: (u32, u32),
}

fn key(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

impl Search {
    pub fn new(start: Plot, width: usize, with_feat: bool) -> Search {
        let garden = &start.garden;
        let timeless = garden.slugs.is_empty()
            && !start.cabbages.iter().any(|cabbage| cabbage.variety.timed)
            && !garden.has(Terrain::Seed);
        let mut search = Search {
            estimator: Estimator::new(&start),
            timeless,
            start,
            with_feat,
            width,
            nodes: 0,
            frontier: Vec::new(),
            next: Vec::new(),
            trail: Vec::new(),
            seen: HashSet::new(),
            dropped_any: false,
            best: (0, 0),
        };
        search.begin_pass();
        search
    }

    fn begin_pass(&mut self) {
        self.frontier = vec![Node { plot: self.start.clone(), last: None, larder: 0, cost: 0 }];
        self.trail.clear();
        self.seen.clear();
        (self.dropped_any, self.best) = (false, (u32::MAX, 0));
    }

    pub fn nodes(&self) -> u64 {
        self.nodes + self.estimator.extra_nodes
    }

    /// Searches about this many more nodes. With `None` it can be called again.
    pub fn advance(&mut self, nodes: u64) -> Option<Finding> {
        let limit = self.nodes().saturating_add(nodes);
        while self.nodes() < limit {
            match self.frontier.pop() {
                Some(node) => {
                    if let Some(route) = self.expand(&node) {
                        return Some(Finding::Route(route));
                    }
                }
                None if self.next.is_empty() && !self.dropped_any => return Some(Finding::Impossible),
                None if self.next.is_empty() || self.best.1 > PATIENCE_STEPS => {
                    self.next.clear();
                    self.width = (self.width * 4).min(WIDEST);
                    self.begin_pass();
                }
                None => self.choose_frontier(),
            }
        }
        None
    }

    /// Returns the route, if a step from here wins.
    fn expand(&mut self, node: &Node) -> Option<Vec<Direction>> {
        // Every rule looks through the cabbages or the body, so a crowded garden's nodes count for more.
        self.nodes += 1 + (node.plot.cabbages.len() + node.plot.crawler.body.len()) as u64 / 48;
        for to in node.plot.moves().filter(|to| node.plot.peril(to.cell).is_none()) {
            let mut plot = node.plot.clone();
            let larder = node.larder ^ plot.step(to).map_or(0, |cabbage| key(cabbage.cell));
            if self.with_feat && plot.attempt.broken {
                continue;
            }
            if plot.is_won() {
                let earlier = std::iter::successors(node.last, |&at| self.trail[at as usize].0);
                let mut route: Vec<Direction> =
                    [to.heading].into_iter().chain(earlier.map(|at| self.trail[at as usize].1)).collect();
                route.reverse();
                return Some(route);
            }
            if let Some(steps) = self.estimator.steps_left(&plot, larder) {
                let turns = if self.with_feat && matches!(plot.garden.feat, Some(Feat::MostTurns(_))) {
                    plot.attempt.count
                } else {
                    0
                };
                self.next.push(Node { cost: steps + 4 * turns, plot, last: node.last, larder });
            }
        }
        None
    }

    /// Keeps the cheapest plots, but few that are alike, since the cheapest are often all in the same trap.
    fn choose_frontier(&mut self) {
        let mut candidates = std::mem::take(&mut self.next);
        candidates.sort_by_key(|node| node.cost);
        let lowest = candidates.first().map_or(u32::MAX, |node| node.cost);
        self.best = if lowest < self.best.0 { (lowest, 0) } else { (self.best.0, self.best.1 + 1) };
        let crowded = candidates.len() > self.width;
        let (mut by_larder, mut by_place) = (HashMap::new(), HashMap::new());
        let mut passed_over = Vec::new();
        for node in candidates {
            let same_larder: &mut usize = by_larder.entry(node.larder).or_default();
            let same_place: &mut usize =
                by_place.entry((node.larder, node.plot.crawler.pose(), node.plot.gates_open())).or_default();
            if crowded && *same_place > (self.width / 1024).isqrt() {
                self.dropped_any = true;
            } else if crowded && *same_larder > self.width / 6 {
                *same_place += 1;
                passed_over.push(node);
            } else if self.admit(node) {
                (*same_larder, *same_place) = (*same_larder + 1, *same_place + 1);
            }
        }
        for node in passed_over {
            self.admit(node);
        }
        self.frontier.reverse();
    }

    /// Adds a plot to the frontier, if it is new and there is room.
    fn admit(&mut self, node: Node) -> bool {
        if self.frontier.len() >= self.width {
            self.dropped_any = true;
            return false;
        }
        let (plot, crawler) = (&node.plot, &node.plot.crawler);
        let (time, attempt) = (if self.timeless { 0 } else { plot.steps }, self.with_feat.then_some(plot.attempt));
        let new = self.seen.insert(key((
            &crawler.body,
            crawler.pose(),
            crawler.growing,
            crawler.antidotes,
            node.larder,
            time,
            attempt,
        )));
        if new {
            self.trail.push((node.last, crawler.heading));
            self.frontier.push(Node { last: Some(self.trail.len() as u32 - 1), ..node });
        }
        new
    }
}

pub fn suggested_par(steps: usize) -> u32 {
    steps as u32 * (100 + tuning::PAR_MARGIN_PERCENT) / 100 + 2
}
