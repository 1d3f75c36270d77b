//! The built-in player, which follows the solver.

use super::Caterpillar;
use super::solver::{Finding, Search};
use crate::console::{Buttons, Pilot};

const WIDTH: usize = 48;
const NODES_PER_TICK: u64 = 4000;
const MOST_NODES: u64 = 4_000_000;

pub fn new() -> Pilot<Caterpillar> {
    let (mut search, mut route) = (None, None);
    Box::new(move |game| {
        if route.is_none() {
            let searching = search.get_or_insert_with(|| Search::new(game.plot.clone(), WIDTH, false));
            route = match searching.advance(NODES_PER_TICK) {
                Some(Finding::Route(route)) => Some(route),
                None if searching.nodes() < MOST_NODES => return None,
                _ => Some(Vec::new()),
            };
            search = None;
        }
        let wanted = route.as_ref()?.get(game.plot.steps as usize);
        // The button comes up between two steps, so that the same turn can be pressed again.
        let turn = wanted.filter(|&&way| way != game.plot.crawler.heading && game.steering.turn() != Some(way));
        Some(Buttons::from_iter(turn.map(|way| way.button())))
    })
}
