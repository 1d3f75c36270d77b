//! A stink bug swells when the head comes near, and its cloud hurts the whole body. A quick ring stops it.

use crate::games::caterpillar::crawl::rules::hazard::{Cause, MarkKind};
use crate::games::caterpillar::crawl::rules::pest::{Pest, PestKind, Stance};
use crate::games::caterpillar::crawl::rules::plot::Plot;
use crate::games::caterpillar::crawl::rules::tuning::SECOND;
use crate::games::caterpillar::rules::cell_set::CellSet;

pub static STINKBUG: PestKind = PestKind {
    cause: Cause { id: "stinkbug", words: "A stink bug's cloud caught your body." },
    plural: "Stink bugs",
    habit: "A stink bug's cloud hurts your whole body.",
    season: 2,
    health: 3,
    patience: 3 * SECOND,
    warning_ticks: 2 * SECOND,
    walk: |bug, plot| bug.walk_toward(Some(plot.crawler.head()), plot),
    aim,
    strike: |bug, _| (bug.ticks > 20).then_some(Stance::Stunned),
    ..PestKind::PLAIN
};

fn aim(bug: &mut Pest, plot: &mut Plot) -> bool {
    let cloud = CellSet::around(bug.cell, 2);
    let is_due = bug.cell.distance(plot.crawler.head()) <= 9 && plot.is_fair(cloud, STINKBUG.warning_ticks);
    if is_due {
        bug.mark(MarkKind::Cloud, cloud, 0, plot);
    }
    is_due
}
