//! A spider strings a strand across the way that the head is going.

use crate::games::caterpillar::crawl::rules::hazard::{Cause, MarkKind, PatchKind};
use crate::games::caterpillar::crawl::rules::pest::{Pest, PestKind, Stance};
use crate::games::caterpillar::crawl::rules::plot::Plot;
use crate::games::caterpillar::crawl::rules::tuning::SECOND;
use crate::games::caterpillar::rules::cell_set::CellSet;

const STRAND_CELLS: usize = 6;
const STRAND_TICKS: u32 = 7 * SECOND;

pub static SPIDER: PestKind = PestKind {
    cause: Cause { id: "spider", words: "A spider caught you." },
    plural: "Spiders",
    habit: "A spider's strand hurts. A ring breaks it.",
    season: 2,
    warning_ticks: 45,
    aim,
    strike,
    ..PestKind::PLAIN
};

fn strand(spider: &Pest, plot: &Plot) -> CellSet {
    let cells = spider.cell.ray(spider.facing).skip(1).take(STRAND_CELLS);
    cells.take_while(|&cell| plot.bed.roomy.contains(cell)).collect()
}

fn aim(spider: &mut Pest, plot: &mut Plot) -> bool {
    spider.facing = spider.cell.direction_to(plot.head_after(7));
    let cells = strand(spider, plot);
    if cells.count() < 3 {
        return false;
    }
    spider.mark(MarkKind::Lane, cells, 0, plot);
    true
}

fn strike(spider: &mut Pest, plot: &mut Plot) -> Option<Stance> {
    if spider.ticks == 1 {
        plot.spread(PatchKind::Strand(SPIDER.cause), strand(spider, plot) - plot.crawler.cells, STRAND_TICKS);
    }
    (spider.ticks > SECOND).then_some(Stance::Walking)
}
