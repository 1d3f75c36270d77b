//! A grasshopper leaps over everything, to where the head is going.

use crate::games::caterpillar::crawl::rules::hazard::{Cause, MarkKind};
use crate::games::caterpillar::crawl::rules::pest::{Pest, PestKind, Stance};
use crate::games::caterpillar::crawl::rules::plot::Plot;
use crate::games::caterpillar::crawl::rules::tuning::SECOND;
use crate::games::caterpillar::rules::cell_set::CellSet;

const LEAP_TICKS: u32 = 24;
const LONGEST_LEAP: i32 = 12;

pub static GRASSHOPPER: PestKind = PestKind {
    cause: Cause { id: "grasshopper", words: "A grasshopper landed on your head." },
    plural: "Grasshoppers",
    habit: "Grasshoppers leap at where you are going.",
    season: 1,
    patience: 3 * SECOND,
    warning_ticks: 30,
    aim,
    strike,
    ..PestKind::PLAIN
};

fn aim(hopper: &mut Pest, plot: &mut Plot) -> bool {
    hopper.target = plot.head_after(6);
    if !(3..=LONGEST_LEAP).contains(&hopper.cell.distance(hopper.target)) {
        return false;
    }
    hopper.facing = hopper.cell.direction_to(hopper.target);
    hopper.mark(MarkKind::Spot, CellSet::around(hopper.target, 1), LEAP_TICKS, plot);
    true
}

fn strike(hopper: &mut Pest, plot: &mut Plot) -> Option<Stance> {
    hopper.flying = true;
    hopper.move_to(hopper.target, LEAP_TICKS, plot);
    (hopper.ticks > LEAP_TICKS).then_some(Stance::Stunned)
}
