//! `hothouse check`: proves that a garden file can be won, and tries its par and its feat.

use std::sync::Arc;

use super::file;
use super::rules::routes::Routes;
use super::rules::state::GardenState;
use super::solver::{Search, SearchResult, suggested_par};
use crate::console::Rng;
use crate::console::levels::{CheckOptions, Flaw, Verdict};

/// Wide enough to come close to the shortest win.
pub const PROOF_WIDTH: usize = 512;
const NODES_BETWEEN_REPORTS: u64 = 50_000;

pub fn check(bytes: &[u8], mut options: CheckOptions) -> Result<Verdict, Flaw> {
    let (file, places) = file::read_with_places(bytes)?;
    let start = GardenState::new(Arc::new(file.garden), &mut Rng::new(options.seed));
    let garden = &start.garden;
    let way_out = Routes::new(garden, &start.cabbages).distances_out();
    if let Some(trap) = start.good_cabbages().find(|cabbage| !way_out.has_cell(cabbage.cell)) {
        let flaw = places.flaw(trap.cell, "from this cabbage there is no safe way out; open one");
        return Ok(Verdict::Unwinnable(flaw.to_string()));
    }

    let mut spent_nodes = 0;
    let route = match solve(&start, false, &mut options, &mut spent_nodes) {
        Some(SearchResult::Solved(route)) => route,
        Some(SearchResult::Unsolvable) => {
            let cause = "every route ends in death or never gets out; make more room to turn";
            return Ok(Verdict::Unwinnable(cause.into()));
        }
        None => {
            let cause = format!("the search ran out after {} nodes; allow more with --nodes", options.most_nodes);
            return Ok(Verdict::Unknown(cause));
        }
    };

    let steps = route.len();
    let mut report = format!("in {steps} steps");
    if !garden.scatter.is_empty() {
        report += &format!(", as dealt with seed {}", options.seed);
    }
    report += &match garden.par_steps {
        Some(par) if (par as usize) < steps => format!("; that misses its par of {par}"),
        Some(par) => format!("; its par is {par}"),
        None => format!("; a fair par is {}", suggested_par(steps)),
    };
    if garden.feat.is_some() {
        report += match solve(&start, true, &mut options, &mut spent_nodes) {
            Some(SearchResult::Solved(_)) => "; its feat can be done",
            Some(SearchResult::Unsolvable) => "; its feat cannot be done",
            None => "; no way to do its feat was found",
        };
    }
    Ok(Verdict::Winnable(report))
}

/// `None` if the options's nodes ran out. All of a options's searches share them.
fn solve(
    start: &GardenState,
    with_feat: bool,
    options: &mut CheckOptions,
    spent_nodes: &mut u64,
) -> Option<SearchResult> {
    let mut search = Search::new(start.clone(), PROOF_WIDTH, with_feat);
    while *spent_nodes < options.most_nodes {
        let before = search.nodes();
        let result = search.advance(NODES_BETWEEN_REPORTS.min(options.most_nodes - *spent_nodes));
        *spent_nodes += search.nodes() - before;
        (options.progress)(*spent_nodes);
        if result.is_some() {
            return result;
        }
    }
    None
}
