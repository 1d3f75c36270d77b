//! `hothouse check` for a knot. Its search is exhaustive, so the steps are the fewest and a "no" is certain.

use super::search::{Finding, Search};
use crate::console::levels::{CheckOptions, Verdict, Win};
use crate::console::text::counted;
use crate::games::caterpillar::file::KnotFile;

/// The limit of memory: so many take under 300 MB.
const MOST_POSITIONS: usize = 2_000_000;
const SLICE: usize = 50_000;

pub fn check(file: &KnotFile, options: CheckOptions) -> Verdict {
    let most = options.most_nodes.min(MOST_POSITIONS as u64) as usize;
    let mut search = Search::new(&file.knot.start, most);
    let finding = loop {
        match search.run(&file.knot, SLICE) {
            Some(finding) => break finding,
            None => (options.progress)(search.positions() as u64),
        }
    };
    let positions = counted(search.positions(), "position");
    match finding {
        Finding::Win(route) => {
            let words = Vec::from_iter(route.iter().map(|way| way.button().name())).join(" ");
            let wrong_par = file.par.filter(|&par| par as usize != route.len());
            let warning = wrong_par.map(|par| format!("the par is {par}, but the fewest steps are {}", route.len()));
            Verdict::Winnable(Win {
                summary: format!("in {}, which is the fewest: {words}", counted(route.len(), "step")),
                route: route.into_iter().map(|way| way.button()).collect(),
                warnings: Vec::from_iter(warning),
            })
        }
        Finding::NoWin => Verdict::Unwinnable(format!("every step was tried from its {positions}, and none leads out")),
        Finding::Full if most < MOST_POSITIONS => {
            Verdict::Unknown(format!("the search ran out after {positions}; allow more with --nodes"))
        }
        Finding::Full => Verdict::Unknown(format!(
            "the search stopped at its limit of {positions}, or 300 MB; make the room tighter"
        )),
    }
}
