//! The nodes that all of a check's searches share.

use crate::console::levels::CheckOptions;
use crate::games::caterpillar::rules::grid::Direction;
use crate::games::caterpillar::rules::state::GardenState;
use crate::games::caterpillar::solver::{LEAST_CAUTION, Portfolio, Proof, Search, SearchResult};

const NODES_BETWEEN_REPORTS: u64 = 50_000;

pub struct Budget<'a> {
    options: CheckOptions<'a>,
    spent: u64,
}

impl Budget<'_> {
    pub fn new(options: CheckOptions) -> Budget {
        Budget { options, spent: 0 }
    }

    /// This many per cent of the whole, or what is left if that is less.
    pub fn share(&self, percent: u64) -> u64 {
        (self.options.most_nodes / 100 * percent).min(self.left())
    }

    fn left(&self) -> u64 {
        self.options.most_nodes.saturating_sub(self.spent)
    }

    fn spend(&mut self, nodes: u64) {
        let reports = self.spent / NODES_BETWEEN_REPORTS;
        self.spent += nodes;
        if self.spent / NODES_BETWEEN_REPORTS > reports {
            (self.options.progress)(self.spent);
        }
    }

    /// `None` if this many nodes were not enough.
    pub fn any_win(&mut self, start: &GardenState, with_feat: bool, nodes: u64) -> Option<Proof> {
        let (mut portfolio, limit) = (Portfolio::new(start, with_feat), self.spent + nodes.min(self.left()));
        while self.spent < limit {
            let (proof, used) = portfolio.advance(limit - self.spent);
            self.spend(used);
            if proof.is_some() {
                return proof;
            }
        }
        None
    }

    /// Replaces the route if a beam of this width finds a shorter one within this many nodes.
    pub fn shorten(&mut self, route: &mut Vec<Direction>, start: &GardenState, width: usize, nodes: u64) {
        let nodes = nodes.min(self.left());
        let mut found = self.run(Search::new(start.clone(), width, false), nodes / 3 * 2);
        if found.is_none() {
            // In a crowded garden, all the shortest ways end in a knot.
            found = self.run(Search::new(start.clone(), width / 8, false).cautious(LEAST_CAUTION), nodes / 3);
        }
        if let Some(shorter) = found.filter(|found| found.len() < route.len()) {
            *route = shorter;
        }
    }

    fn run(&mut self, mut search: Search, nodes: u64) -> Option<Vec<Direction>> {
        while search.nodes() < nodes {
            let before = search.nodes();
            let result = search.advance(NODES_BETWEEN_REPORTS.min(nodes - before));
            self.spend(search.nodes() - before);
            match result {
                None => {}
                Some(SearchResult::Solved(route)) => return Some(route),
                Some(SearchResult::Unsolvable) => break,
            }
        }
        None
    }
}
