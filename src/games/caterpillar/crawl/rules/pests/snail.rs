//! A snail leaves slime, on which there is no turning, and now and then it splashes some all round.

use crate::games::caterpillar::crawl::rules::hazard::{Cause, MarkKind, PatchKind};
use crate::games::caterpillar::crawl::rules::pest::{Pest, PestKind, Stance};
use crate::games::caterpillar::crawl::rules::plot::Plot;
use crate::games::caterpillar::crawl::rules::tuning::SECOND;
use crate::games::caterpillar::rules::cell_set::CellSet;

const SLIME_TICKS: u32 = 5 * SECOND;

pub static SNAIL: PestKind = PestKind {
    cause: Cause { id: "snail", words: "You slid into a snail." },
    plural: "Snails",
    habit: "There is no turning on a snail's slime.",
    health: 3,
    patience: 6 * SECOND,
    walk,
    aim: |snail, plot| {
        snail.mark(MarkKind::Lane, CellSet::around(snail.cell, 1), 0, plot);
        true
    },
    strike,
    ..PestKind::PLAIN
};

fn walk(snail: &mut Pest, plot: &mut Plot) {
    let before = snail.cell;
    snail.walk_toward(None, plot);
    if snail.cell != before {
        plot.spread(PatchKind::Slime, CellSet::around(before, 0), SLIME_TICKS);
    }
}

fn strike(snail: &mut Pest, plot: &mut Plot) -> Option<Stance> {
    if snail.ticks == 1 {
        plot.spread(PatchKind::Slime, CellSet::around(snail.cell, 1) & plot.bed.roomy, SLIME_TICKS);
    }
    (snail.ticks > 30).then_some(Stance::Walking)
}
