//! Aphids are harmless, and graze in a herd on the cabbages.

use crate::games::caterpillar::crawl::rules::hazard::Cause;
use crate::games::caterpillar::crawl::rules::pest::{Pest, PestKind, Stance};
use crate::games::caterpillar::crawl::rules::plot::Plot;
use crate::games::caterpillar::crawl::rules::tuning::SECOND;
use crate::games::caterpillar::rules::grid::Cell;

pub static APHID: PestKind = PestKind {
    cause: Cause { id: "aphid", words: "" },
    plural: "Aphids",
    habit: "Aphids eat your cabbages. Ring the herd!",
    herd: 3,
    health: 1,
    stings: false,
    patience: 2 * SECOND,
    warning_ticks: 3 * SECOND,
    walk: |aphid, plot| aphid.walk_toward(nearest_cabbage(aphid, plot), plot),
    aim,
    strike,
    ..PestKind::PLAIN
};

fn nearest_cabbage(aphid: &Pest, plot: &Plot) -> Option<Cell> {
    plot.cabbages().min_by_key(|cell| cell.distance(aphid.cell))
}

fn aim(aphid: &mut Pest, plot: &mut Plot) -> bool {
    let Some(cell) = nearest_cabbage(aphid, plot).filter(|cell| cell.distance(aphid.cell) == 1) else { return false };
    (aphid.target, aphid.facing) = (cell, aphid.cell.direction_to(cell));
    true
}

fn strike(aphid: &mut Pest, plot: &mut Plot) -> Option<Stance> {
    if let Some(at) = plot.food.iter().position(|food| food.cell == aphid.target) {
        plot.food.remove(at);
        plot.note_taken(aphid.target);
    }
    (aphid.ticks > 20).then_some(Stance::Walking)
}
