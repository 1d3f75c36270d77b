//! Whether a garden that can be won gives its second and third butterflies.

use super::budget::Budget;
use crate::games::caterpillar::looks::look;
use crate::games::caterpillar::obstacle::shortest_when_clear;
use crate::games::caterpillar::rules::feat::Feat;
use crate::games::caterpillar::rules::grid::Direction;
use crate::games::caterpillar::rules::routes::Routes;
use crate::games::caterpillar::rules::state::GardenState;
use crate::games::caterpillar::solver::{Proof, suggested_par};

/// The shares of the nodes. A goal that is out of reach uses all of its share, so they leave some unspent.
const FEAT_PERCENT: u64 = 40;
const PAR_PERCENT: u64 = 20;

pub(super) struct Finding {
    pub summary: String,
    pub warning: Option<String>,
}

/// Searches on for a shorter `route`, with a beam wider than `width`, if that misses the par.
pub(super) fn try_par(start: &GardenState, route: &mut Vec<Direction>, width: usize, budget: &mut Budget) -> Finding {
    let Some(par) = start.garden.par_steps else {
        return Finding { summary: format!("a fair par is {}", suggested_par(route.len())), warning: None };
    };
    let is_impossible = par < fewest_steps(start);
    if !is_impossible && route.len() > par as usize {
        budget.shorten(route, start, width * 4, budget.share(PAR_PERCENT));
    }
    let (steps, fair) = (route.len(), suggested_par(route.len()));
    if steps <= par as usize {
        return Finding { summary: format!("its par is {par}"), warning: None };
    }
    let trouble = if is_impossible { "cannot be met" } else { "is below every win that was found" };
    Finding {
        summary: format!("that misses its par of {par}"),
        warning: Some(format!("its par of {par} {trouble}; the shortest took {steps} steps, so try `par = {fair}`")),
    }
}

/// No win is shorter: the head must go to the farthest cabbage and out, and then the tail must follow.
fn fewest_steps(start: &GardenState) -> u32 {
    let routes = Routes::new(&start.garden, &start.cabbages);
    let (way_out, head) = (routes.distances_out(), start.caterpillar.pose());
    let trips = start.good_cabbages().map(|good| routes.distances_to(good.cell).of(head) + way_out.of_cell(good.cell));
    u32::from(trips.max().unwrap_or(0)) + shortest_when_clear(start) - 1
}

/// A win that keeps the feat takes the place of `route` if it is shorter.
pub(super) fn try_feat(start: &GardenState, route: &mut Vec<Direction>, budget: &mut Budget) -> Option<Finding> {
    let feat = start.garden.feat?;
    let possible = Finding { summary: "its feat can be done".into(), warning: None };
    let impossible = |cause: String| Finding {
        summary: "its feat cannot be done".into(),
        warning: Some(format!("its feat cannot be done: {cause}")),
    };
    if let Some(called) = lacking_for_feat(start) {
        return Some(impossible(format!("it needs {called}, and there is none; plant one")));
    }
    if keeps_feat(start.clone(), route) {
        return Some(possible);
    }
    Some(match budget.any_win(start, true, budget.share(FEAT_PERCENT)) {
        Some(Proof::Win(other)) => {
            if other.len() < route.len() {
                *route = other;
            }
            possible
        }
        Some(_) => impossible(format!("every win breaks it; {}", remedy(feat))),
        None => Finding {
            summary: "no way to do its feat was found".into(),
            warning: Some(format!("no way to do its feat was found; {}, or allow more --nodes", remedy(feat))),
        },
    })
}

/// The cabbage that the feat asks for, if the garden has none.
pub fn lacking_for_feat(start: &GardenState) -> Option<&'static str> {
    let (Feat::First(variety) | Feat::Last(variety)) = start.garden.feat? else { return None };
    start.cabbages.iter().all(|cabbage| cabbage.variety != variety).then(|| look(variety).called)
}

pub fn keeps_feat(mut state: GardenState, route: &[Direction]) -> bool {
    for &way in route {
        state.step(state.next_move(Some(way)));
    }
    !state.feat.failed
}

fn remedy(feat: Feat) -> &'static str {
    match feat {
        Feat::MostTurns(_) => "allow more `turns`",
        Feat::MostGap(_) => "allow a longer `gap`",
        Feat::NoTurn { .. } => "make room to go round the other way",
        Feat::First(_) | Feat::Last(_) => "move that cabbage",
        Feat::OneVisit => "join the beds inside the fence",
    }
}
