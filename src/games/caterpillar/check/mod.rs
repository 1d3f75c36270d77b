//! `hothouse check`: proves that a garden file can be won or says why not, and tries its par and its feat.

mod budget;
pub mod causes;
pub mod goals;
mod trails;

use std::sync::Arc;

use budget::Budget;

use super::file::{self, AnyFile, Reading};
use super::rules::state::GardenState;
use super::solver::Proof;
use super::{knots, obstacle};
use crate::console::Rng;
use crate::console::levels::{CheckOptions, Flaw, Verdict, Win};

/// Wide enough to come close to the shortest win.
pub const PROOF_WIDTH: usize = 512;
/// The share of the nodes for finding a shorter win.
const SHORTENING_PERCENT: u64 = 20;

pub fn check(bytes: &[u8], options: CheckOptions) -> Result<Verdict, Flaw> {
    let Reading { file, places, .. } = match file::read_any(bytes)? {
        AnyFile::Garden(reading) => *reading,
        AnyFile::Knot(file) => return Ok(knots::check(&file, options)),
    };
    let (seed, most_nodes) = (options.seed, options.most_nodes);
    let start = GardenState::new(Arc::new(file.garden), &mut Rng::new(seed));
    let deal = if start.garden.scatter.is_empty() { String::new() } else { format!(", as dealt with seed {seed}") };
    let unwinnable = |cause: String| Ok(Verdict::Unwinnable(cause + &deal));
    if let Some(obstacle) = obstacle::find_thoroughly(&start) {
        return unwinnable(places.flaw(obstacle.cell, causes::explain(obstacle.cause)).to_string());
    }

    let mut budget = Budget::new(options);
    let mut route = match budget.any_win(&start, false, most_nodes) {
        Some(Proof::Win(route)) => route,
        Some(Proof::TooCramped(cabbage)) => return unwinnable(places.flaw(cabbage, causes::TOO_CRAMPED).to_string()),
        Some(Proof::EveryRouteFails) => return unwinnable(causes::EVERY_ROUTE_FAILS.into()),
        None => {
            let cause = format!("the search ran out after {most_nodes} nodes; allow more with --nodes");
            return Ok(Verdict::Unknown(cause));
        }
    };
    // The first win may wander, and a par should not be judged by it.
    budget.shorten(&mut route, &start, PROOF_WIDTH, budget.share(SHORTENING_PERCENT));
    let feat = goals::try_feat(&start, &mut route, &mut budget);
    let par = goals::try_par(&start, &mut route, PROOF_WIDTH, &mut budget);

    let mut summary = format!("in {} steps{deal}", route.len());
    let mut warnings = trails::warnings(&start.garden, &places);
    for finding in [Some(par), feat].into_iter().flatten() {
        summary += &format!("; {}", finding.summary);
        warnings.extend(finding.warning);
    }
    Ok(Verdict::Winnable(Win { route: route.into_iter().map(|way| way.button()).collect(), summary, warnings }))
}
