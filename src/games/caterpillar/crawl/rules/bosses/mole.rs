//! The mole throws up hills, and waits under one of them. The rest burst under whoever lies on them.
//! From his second phase he changes hills once, a second after he has shown his nose.

use crate::games::caterpillar::crawl::rules::boss::{Boss, BossKind, BossStance, Movement};
use crate::games::caterpillar::crawl::rules::hazard::{Cause, Mark, MarkKind};
use crate::games::caterpillar::crawl::rules::pest::Pest;
use crate::games::caterpillar::crawl::rules::plot::Plot;
use crate::games::caterpillar::crawl::rules::random::pick_cell;
use crate::games::caterpillar::crawl::rules::tuning::SECOND;
use crate::games::caterpillar::rules::cell_set::CellSet;
use crate::games::caterpillar::rules::terrain::Terrain;

const DIG_TICKS_PER_CELL: u32 = 7;
const WARNING_TICKS: u32 = 45;
const CLOD_TICKS_PER_CELL: u32 = 7;
/// He changes hills this early in a rest, so that no ring is nearly closed when he does.
const FEINT_TICKS: u32 = SECOND;

pub static MOLE: BossKind = BossKind {
    cause: Cause { id: "mole", words: "The Mole buried you." },
    name: "The Mole",
    hint: "Ring the hill where he will come up.",
    size: 4,
    fed_length: 21,
    ornament: Terrain::Burrow(0),
    health: 9,
    rest_ticks: [6 * SECOND, 5 * SECOND, 5 * SECOND],
    movement: Movement::Burrowing,
    act,
};

fn act(mole: &mut Boss, plot: &mut Plot, _: &mut Vec<Pest>) {
    let stance = mole.stance;
    match stance {
        BossStance::Moving if mole.ticks == 1 => {
            let far = mole.places(plot) - CellSet::around(mole.corner, 4);
            mole.target = pick_cell(&mut plot.rng, far).unwrap_or(mole.corner);
        }
        BossStance::Moving if mole.travel(DIG_TICKS_PER_CELL, plot) => {
            if mole.strikes > mole.phase() / 2 {
                mole.take_stance(BossStance::Resting, plot);
                raise_false_hills(mole, plot);
            } else {
                come_up(mole, plot);
            }
        }
        BossStance::Resting if mole.ticks == FEINT_TICKS && mole.phase() > 0 && !mole.has_feinted => {
            change_hills(mole, plot);
        }
        BossStance::Resting if mole.rest_left() == 0 => come_up(mole, plot),
        BossStance::Warning if mole.ticks >= WARNING_TICKS => {
            mole.fire("clod", 0..8, CLOD_TICKS_PER_CELL, plot);
            mole.take_stance(BossStance::Striking, plot);
        }
        BossStance::Striking if mole.ticks == 30 && mole.phase() > 0 => {
            mole.fire("clod", 0..8, CLOD_TICKS_PER_CELL, plot)
        }
        BossStance::Striking if mole.ticks >= 40 => mole.take_stance(BossStance::Moving, plot),
        _ => {}
    }
}

fn come_up(mole: &mut Boss, plot: &mut Plot) {
    plot.marks.push(Mark::new(MarkKind::Spot, mole.cells(), WARNING_TICKS, mole.kind.cause));
    mole.take_stance(BossStance::Warning, plot);
}

fn raise_false_hills(mole: &Boss, plot: &mut Plot) {
    let (mut taken, ticks) = (mole.cells(), mole.rest_ticks());
    for _ in 0..=mole.phase() {
        let keep_off = taken.grown().grown();
        let is_free = |&corner: &_| !mole.cells_at(corner).overlaps(keep_off);
        let free: CellSet = mole.places(plot).cells().filter(is_free).collect();
        let Some(cells) = pick_cell(&mut plot.rng, free).map(|corner| mole.cells_at(corner)) else { return };
        if plot.is_fair(cells, ticks) {
            plot.marks.push(Mark::new(MarkKind::Hill, cells, ticks, mole.kind.cause));
            taken = taken | cells;
        }
    }
}

/// He takes the place of a false hill, and his count starts again.
fn change_hills(mole: &mut Boss, plot: &mut Plot) {
    let Some(at) = plot.marks.iter().position(|mark| mark.kind == MarkKind::Hill) else { return };
    mole.has_feinted = true;
    let (left, ticks) = (mole.cells(), mole.rest_ticks());
    if let Some(corner) = plot.marks.remove(at).cells.cells().next() {
        mole.move_to(corner, 1, plot);
    }
    if plot.is_fair(left, ticks) {
        plot.marks.push(Mark::new(MarkKind::Hill, left, ticks, mole.kind.cause));
    }
    mole.take_stance(BossStance::Resting, plot);
}
