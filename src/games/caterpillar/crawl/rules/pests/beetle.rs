//! A beetle charges down a row or a column, and is stunned by whatever stops it.

use crate::games::caterpillar::crawl::rules::hazard::{Cause, MarkKind};
use crate::games::caterpillar::crawl::rules::pest::{Pest, PestKind, Stance};
use crate::games::caterpillar::crawl::rules::plot::Plot;
use crate::games::caterpillar::crawl::rules::tuning::SECOND;
use crate::games::caterpillar::rules::grid::Cell;

const TICKS_PER_CELL: u32 = 4;

pub static BEETLE: PestKind = PestKind {
    cause: Cause { id: "beetle", words: "A beetle ran you down." },
    plural: "Beetles",
    habit: "Beetles charge, and then lie stunned.",
    patience: 3 * SECOND,
    warning_ticks: 45,
    aim,
    strike,
    ..PestKind::PLAIN
};

fn is_passable(cell: Cell, plot: &Plot) -> bool {
    plot.bed.inner.contains(cell) && plot.bed.garden.is_open(cell)
}

/// It aims at where the head is going.
fn aim(beetle: &mut Pest, plot: &mut Plot) -> bool {
    let goal = plot.head_after(7);
    let way = beetle.cell.direction_to(goal);
    let lane = Vec::from_iter(beetle.cell.ray(way).skip(1).take_while(|&cell| is_passable(cell, plot)));
    if !lane.contains(&goal) || lane.len() < 3 {
        return false;
    }
    beetle.facing = way;
    beetle.mark(MarkKind::Lane, lane.iter().copied().collect(), lane.len() as u32 * TICKS_PER_CELL, plot);
    true
}

fn strike(beetle: &mut Pest, plot: &mut Plot) -> Option<Stance> {
    if !beetle.ticks.is_multiple_of(TICKS_PER_CELL) {
        return None;
    }
    let ahead = beetle.cell.toward(beetle.facing);
    if ahead == plot.crawler.head() {
        plot.hurt(BEETLE.cause);
    }
    if !is_passable(ahead, plot) || plot.crawler.cells.contains(ahead) {
        return Some(Stance::Stunned);
    }
    beetle.move_to(ahead, TICKS_PER_CELL, plot);
    None
}
