//! A wasp flies over the body to the tail, and stings it unless a ring is closed first. Any ring will do.

use crate::games::caterpillar::crawl::rules::hazard::Cause;
use crate::games::caterpillar::crawl::rules::pest::{Pest, PestKind, Stance};
use crate::games::caterpillar::crawl::rules::plot::Plot;
use crate::games::caterpillar::crawl::rules::tuning::SECOND;

const TICKS_PER_CELL: u32 = 9;
/// In segments. It spares a caterpillar that is too short to answer it.
const SMALLEST_RING: u32 = 5;
/// It rests on the ground for this long before each chase.
const RESTING_TICKS: u32 = 4 * SECOND;

pub static WASP: PestKind = PestKind {
    cause: Cause { id: "wasp", words: "A wasp stung your tail." },
    plural: "Wasps",
    habit: "A wasp on your tail? Close any ring.",
    season: 1,
    patience: RESTING_TICKS,
    warning_ticks: 3 * SECOND,
    walk,
    aim,
    strike,
    ..PestKind::PLAIN
};

fn walk(wasp: &mut Pest, plot: &mut Plot) {
    let tail = plot.crawler.caterpillar.tail();
    if wasp.ticks < RESTING_TICKS || plot.crawler.length() < SMALLEST_RING && !wasp.flying {
        return wasp.walk_toward(None, plot);
    }
    wasp.flying = true;
    if wasp.ticks.is_multiple_of(TICKS_PER_CELL) && wasp.cell != tail {
        wasp.facing = wasp.cell.direction_to(tail);
        wasp.move_to(wasp.cell.toward(wasp.facing), TICKS_PER_CELL, plot);
    }
}

fn aim(wasp: &mut Pest, plot: &mut Plot) -> bool {
    let crawler = &plot.crawler;
    let has_reached = wasp.flying && wasp.cell.distance(crawler.caterpillar.tail()) <= 1;
    wasp.clinging = has_reached && crawler.length() >= SMALLEST_RING && !plot.is_tail_taken;
    plot.is_tail_taken |= wasp.clinging;
    wasp.clinging
}

fn strike(_: &mut Pest, plot: &mut Plot) -> Option<Stance> {
    if plot.crawler.length() >= SMALLEST_RING {
        plot.hurt(WASP.cause);
    }
    Some(Stance::Stunned)
}
