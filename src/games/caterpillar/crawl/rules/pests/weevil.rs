//! A weevil spits three pellets toward the head. The body stops them.

use crate::games::caterpillar::crawl::rules::event::Event;
use crate::games::caterpillar::crawl::rules::hazard::{Cause, Shot, Target};
use crate::games::caterpillar::crawl::rules::motion::{WAYS, way_between};
use crate::games::caterpillar::crawl::rules::pest::{Pest, PestKind, Stance};
use crate::games::caterpillar::crawl::rules::plot::Plot;
use crate::games::caterpillar::crawl::rules::tuning::SECOND;

const TICKS_PER_CELL: u32 = 10;

pub static WEEVIL: PestKind = PestKind {
    cause: Cause { id: "weevil", words: "A weevil spat in your eye." },
    plural: "Weevils",
    habit: "Weevils spit. Your body is a shield.",
    season: 3,
    patience: 3 * SECOND,
    warning_ticks: 45,
    aim,
    strike,
    ..PestKind::PLAIN
};

fn aim(weevil: &mut Pest, plot: &mut Plot) -> bool {
    weevil.target = plot.head_after(8);
    weevil.facing = weevil.cell.direction_to(weevil.target);
    weevil.cell.distance(plot.crawler.head()) > 3
}

fn strike(weevil: &mut Pest, plot: &mut Plot) -> Option<Stance> {
    if weevil.ticks == 1 {
        let middle = way_between(weevil.cell, weevil.target);
        for way in [7, 8, 9].map(|turn| WAYS[(middle + turn) % 8]) {
            plot.shots.push(Shot::new("pellet", weevil.cell, way, TICKS_PER_CELL, Target::Head(WEEVIL.cause)));
        }
        plot.events.push(Event::Fired);
    }
    (weevil.ticks > 30).then_some(Stance::Walking)
}
