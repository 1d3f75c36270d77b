//! An ant carries poison to the cabbages, and plants it among them.

use crate::games::caterpillar::crawl::rules::food::FoodKind;
use crate::games::caterpillar::crawl::rules::hazard::{Cause, MarkKind};
use crate::games::caterpillar::crawl::rules::pest::{Pest, PestKind, Stance};
use crate::games::caterpillar::crawl::rules::plot::Plot;
use crate::games::caterpillar::crawl::rules::tuning::SECOND;
use crate::games::caterpillar::rules::cell_set::CellSet;

const MOST_POISONS: usize = 12;

pub static ANT: PestKind = PestKind {
    cause: Cause { id: "ant", words: "You ran into an ant." },
    plural: "Ants",
    habit: "Ants plant poison. A ring rots it.",
    patience: 5 * SECOND,
    walk,
    aim,
    strike,
    ..PestKind::PLAIN
};

fn walk(ant: &mut Pest, plot: &mut Plot) {
    let goal = plot.cabbages().filter(|cell| cell.distance(ant.cell) > 1).min_by_key(|cell| cell.distance(ant.cell));
    ant.walk_toward(goal, plot);
}

fn aim(ant: &mut Pest, plot: &mut Plot) -> bool {
    ant.target = ant.cell.toward(ant.facing);
    if !plot.free_cells().contains(ant.target)
        || plot.food.iter().filter(|food| !food.is_good()).count() >= MOST_POISONS
    {
        return false;
    }
    ant.mark(MarkKind::Lane, CellSet::around(ant.target, 0), 0, plot);
    true
}

fn strike(ant: &mut Pest, plot: &mut Plot) -> Option<Stance> {
    if ant.ticks == 1 && plot.free_cells().contains(ant.target) {
        plot.sprout(FoodKind::Poison, ant.target);
    }
    (ant.ticks > SECOND).then_some(Stance::Walking)
}
