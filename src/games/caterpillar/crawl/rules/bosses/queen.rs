//! The wasp queen flies about and throws stings for as long as she has guards. Without them she comes down to rest.

use crate::games::caterpillar::crawl::rules::boss::{Boss, BossKind, BossStance, Movement};
use crate::games::caterpillar::crawl::rules::event::Event;
use crate::games::caterpillar::crawl::rules::hazard::Cause;
use crate::games::caterpillar::crawl::rules::motion::way_between;
use crate::games::caterpillar::crawl::rules::pest::Pest;
use crate::games::caterpillar::crawl::rules::pests::guard::GUARD;
use crate::games::caterpillar::crawl::rules::plot::Plot;
use crate::games::caterpillar::crawl::rules::random::pick_cell;
use crate::games::caterpillar::crawl::rules::tuning::SECOND;
use crate::games::caterpillar::rules::cell_set::CellSet;
use crate::games::caterpillar::rules::grid::Cell;
use crate::games::caterpillar::rules::terrain::{Solid, Terrain};

const FLIGHT_TICKS_PER_CELL: u32 = 14;
const WARNING_TICKS: u32 = 40;
const STING_TICKS_PER_CELL: u32 = 9;

pub static WASP_QUEEN: BossKind = BossKind {
    cause: Cause { id: "queen", words: "The Wasp Queen stung you." },
    name: "The Wasp Queen",
    hint: "Her guards first, several to a ring.",
    size: 4,
    fed_length: 21,
    ornament: Terrain::Solid(Solid::Hedge),
    health: 6,
    rest_ticks: [6 * SECOND, 6 * SECOND, 5 * SECOND],
    movement: Movement::Flying,
    act,
};

fn act(queen: &mut Boss, plot: &mut Plot, pests: &mut Vec<Pest>) {
    let is_guarded = pests.iter().any(|pest| *pest.kind == GUARD);
    let stance = queen.stance;
    match stance {
        BossStance::Moving if queen.ticks == 1 => {
            if queen.strikes == 0 {
                call_guards(queen, plot, pests);
            }
            let in_reach = queen.places(plot) & CellSet::around(queen.corner, 5);
            queen.target = pick_cell(&mut plot.rng, in_reach).unwrap_or(queen.corner);
        }
        BossStance::Moving if !is_guarded => queen.take_stance(BossStance::Resting, plot),
        BossStance::Moving if queen.travel(FLIGHT_TICKS_PER_CELL, plot) && queen.ticks > SECOND => {
            queen.faces_left = plot.crawler.head().0 < queen.middle().0;
            queen.take_stance(BossStance::Warning, plot);
        }
        BossStance::Warning if queen.ticks >= WARNING_TICKS => {
            let (way, spread) = (8 + way_between(queen.middle(), plot.head_after(4)), 1 + queen.phase() as usize);
            // From right above the head, they could not be dodged.
            if queen.middle().distance(plot.crawler.head()) > 3 {
                queen.fire("sting", way - spread..=way + spread, STING_TICKS_PER_CELL, plot);
            }
            queen.take_stance(BossStance::Striking, plot);
        }
        BossStance::Striking if queen.ticks >= 20 => queen.take_stance(BossStance::Moving, plot),
        BossStance::Resting if queen.rest_left() == 0 => queen.take_stance(BossStance::Moving, plot),
        _ => {}
    }
}

/// One squad, then a larger one, then two.
fn call_guards(queen: &Boss, plot: &mut Plot, pests: &mut Vec<Pest>) {
    let mut posts = queen.places(plot) - plot.near_head().grown();
    for &count in [&[3][..], &[4], &[3, 3]][queen.phase() as usize] {
        let post = pick_cell(&mut plot.rng, posts).map_or(queen.middle(), |corner| Cell(corner.0 + 1, corner.1 + 1));
        posts = posts - CellSet::around(post, 6);
        for cell in CellSet::block(post, 2, 2).cells().take(count) {
            let mut guard = Pest::new(&GUARD, plot.next_serial(), cell);
            guard.target = post;
            pests.push(guard);
        }
    }
    plot.events.push(Event::PestCame);
}
