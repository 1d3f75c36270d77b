//! The great snail follows the head and spits, and then hides in its shell. Later it also rolls, once and then twice.

use crate::games::caterpillar::crawl::rules::boss::{Boss, BossKind, BossStance, Movement};
use crate::games::caterpillar::crawl::rules::event::Event;
use crate::games::caterpillar::crawl::rules::hazard::{Cause, Mark, MarkKind, PatchKind};
use crate::games::caterpillar::crawl::rules::motion::way_between;
use crate::games::caterpillar::crawl::rules::pest::Pest;
use crate::games::caterpillar::crawl::rules::plot::Plot;
use crate::games::caterpillar::crawl::rules::tuning::SECOND;
use crate::games::caterpillar::rules::cell_set::CellSet;
use crate::games::caterpillar::rules::grid::Cell;
use crate::games::caterpillar::rules::terrain::{Solid, Terrain};

const CHASE_TICKS: u32 = 6 * SECOND;
const GLIDE_TICKS_PER_CELL: u32 = 30;
const SPIT_EVERY_TICKS: u32 = 100;
const WARNING_TICKS: u32 = 70;
const ROLL_TICKS_PER_CELL: u32 = 5;

pub static GREAT_SNAIL: BossKind = BossKind {
    cause: Cause { id: "great_snail", words: "The Great Snail had the better of you." },
    name: "The Great Snail",
    hint: "Ring it while it hides in its shell.",
    size: 5,
    fed_length: 29,
    ornament: Terrain::Solid(Solid::Rock),
    health: 6,
    rest_ticks: [7 * SECOND, 6 * SECOND, 6 * SECOND],
    movement: Movement::Crawling,
    act,
};

fn act(snail: &mut Boss, plot: &mut Plot, _: &mut Vec<Pest>) {
    let stance = snail.stance;
    match stance {
        BossStance::Moving if snail.ticks < CHASE_TICKS => chase(snail, plot),
        BossStance::Moving => roll_or_rest(snail, plot),
        BossStance::Warning if snail.ticks >= WARNING_TICKS => {
            plot.events.push(Event::PestStruck);
            snail.take_stance(BossStance::Striking, plot);
        }
        BossStance::Striking if snail.travel(ROLL_TICKS_PER_CELL, plot) => roll_or_rest(snail, plot),
        BossStance::Resting if snail.rest_left() == 0 => snail.take_stance(BossStance::Moving, plot),
        _ => {}
    }
}

fn chase(snail: &mut Boss, plot: &mut Plot) {
    if snail.ticks.is_multiple_of(GLIDE_TICKS_PER_CELL) {
        let before = snail.cells();
        snail.target = snail.place_near(plot.crawler.head(), plot);
        snail.travel(GLIDE_TICKS_PER_CELL, plot);
        // The slime dries before the rest begins, since it would spoil the ring.
        plot.spread(PatchKind::Slime, before - snail.cells(), (CHASE_TICKS - snail.ticks).min(3 * SECOND));
    }
    if snail.ticks.is_multiple_of(SPIT_EVERY_TICKS) && snail.middle().distance(plot.crawler.head()) > 5 {
        let way = way_between(snail.middle(), plot.head_after(5));
        let spread = snail.phase().min(1) as usize;
        snail.fire("pellet", way + 8 - spread..=way + 8 + spread, 12, plot);
    }
}

fn roll_or_rest(snail: &mut Boss, plot: &mut Plot) {
    if snail.strikes >= snail.phase() {
        return snail.take_stance(BossStance::Resting, plot);
    }
    let row = snail.places(plot).cells().filter(|corner| corner.1 == snail.corner.1);
    snail.target = row.max_by_key(|corner| corner.distance(snail.corner)).unwrap_or(snail.corner);
    snail.faces_left = snail.target.0 < snail.corner.0;
    let (far, size) = (snail.corner.distance(snail.target), snail.kind.size);
    let lane = CellSet::block(Cell(snail.corner.0.min(snail.target.0), snail.corner.1), far as i8 + size, size);
    let ticks = WARNING_TICKS + far as u32 * ROLL_TICKS_PER_CELL;
    plot.marks.push(Mark::new(MarkKind::Lane, lane, ticks, snail.kind.cause));
    snail.take_stance(BossStance::Warning, plot);
}
