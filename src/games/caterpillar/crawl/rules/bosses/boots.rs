//! The gardener plants one boot, which can be ringed, while the other stamps.

use crate::games::caterpillar::crawl::rules::boss::{Boss, BossKind, BossStance, Movement};
use crate::games::caterpillar::crawl::rules::gardener::{FALL_TICKS, stamp};
use crate::games::caterpillar::crawl::rules::hazard::{BOOT, Mark, MarkKind};
use crate::games::caterpillar::crawl::rules::pest::Pest;
use crate::games::caterpillar::crawl::rules::plot::Plot;
use crate::games::caterpillar::crawl::rules::tuning::SECOND;
use crate::games::caterpillar::rules::cell_set::CellSet;
use crate::games::caterpillar::rules::terrain::{Solid, Terrain};

/// From one stamp of the other boot to the next, in each phase.
const STAMP_EVERY_TICKS: [u32; 3] = [150, 120, 95];

pub static GARDENER: BossKind = BossKind {
    cause: BOOT,
    name: "The Gardener",
    hint: "Ring the planted boot. Mind the other!",
    size: 4,
    fed_length: 21,
    ornament: Terrain::Solid(Solid::Lamp),
    health: 12,
    rest_ticks: [6 * SECOND, 6 * SECOND, 5 * SECOND],
    movement: Movement::Striding,
    act,
};

fn act(boot: &mut Boss, plot: &mut Plot, _: &mut Vec<Pest>) {
    match boot.stance {
        BossStance::Moving if boot.ticks > 40 && boot.ticks.is_multiple_of(5) => {
            let corner = boot.place_near(plot.head_after(8), plot);
            let cells = boot.cells_at(corner);
            if plot.is_fair(cells, FALL_TICKS) {
                boot.move_to(corner, FALL_TICKS / 2, plot);
                plot.marks.push(Mark::new(MarkKind::Boot, cells, FALL_TICKS, BOOT));
                boot.take_stance(BossStance::Warning, plot);
            }
        }
        BossStance::Warning if boot.ticks >= FALL_TICKS => boot.take_stance(BossStance::Striking, plot),
        BossStance::Striking if boot.ticks >= 20 => {
            boot.take_stance(
                if boot.strikes > boot.phase() / 2 { BossStance::Resting } else { BossStance::Moving },
                plot,
            );
        }
        BossStance::Resting if boot.rest_left() == 0 => boot.take_stance(BossStance::Moving, plot),
        _ => {}
    }
    if boot.age.is_multiple_of(STAMP_EVERY_TICKS[boot.phase() as usize]) {
        // The tightest ring stays open, so that there is always a way to win.
        let spared = if boot.stance == BossStance::Resting { boot.cells().grown() } else { CellSet::default() };
        stamp(plot, spared);
    }
}
