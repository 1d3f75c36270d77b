//! Rivals' behaviour, and what its tests share.

mod arenas;
mod computer;
mod matches;
mod thefts;
mod trials;

use super::rules::arena::ARENAS;
use super::rules::event::{Deed, Event};
use super::rules::round::{Hand, Round, SEATS};
use super::rules::tuning::*;
use crate::games::caterpillar::crawl::rules::crawler::Crawler;
use crate::games::caterpillar::rules::grid::{Cell, Direction, Pose};

/// A round in the meadow that has just begun, with nothing to eat.
fn bare_round() -> Round {
    let mut round = Round::new(&ARENAS[0], 1);
    round.crop.cabbages.clear();
    round.ticks = READY_TICKS;
    round
}

/// Lays a body from its tail along straight legs. It has come from the left.
fn lay(round: &mut Round, seat: usize, tail: Cell, legs: &[(Direction, usize)]) {
    let mut cells = vec![tail];
    for way in legs.iter().flat_map(|&(way, steps)| std::iter::repeat_n(way, steps)) {
        cells.insert(0, cells[0].toward(way));
    }
    let head = Pose { cell: cells[0], heading: cells[1].direction_to(cells[0]), diving: false };
    let thread = tail.ray(Direction::Left).skip(1).take(tail.0 as usize).collect();
    round.rivals[seat] =
        Crawler { safe_ticks: 0, thread, ..Crawler::new(head, cells.into(), round.rivals[seat].traits) };
}

/// Lets the round run with no presses until both have taken one step. Returns what each did.
fn step(round: &mut Round) -> [Vec<Deed>; 2] {
    let (mut events, before) = (Vec::new(), round.rivals.each_ref().map(|crawler| crawler.steps));
    while SEATS.into_iter().any(|seat| round.rivals[seat].steps == before[seat]) {
        assert!(round.is_playing());
        round.tick(Default::default(), &mut events);
    }
    let deed_of = |seat, event| if let Event::Of(doer, deed) = event { (doer == seat).then_some(deed) } else { None };
    SEATS.map(|seat| events.iter().filter_map(|&event| deed_of(seat, event)).collect())
}

fn lengths(round: &Round) -> [u32; 2] {
    round.rivals.each_ref().map(|crawler| crawler.caterpillar.body.len() as u32)
}
