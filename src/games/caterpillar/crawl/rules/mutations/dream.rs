//! Dream plays by the psychedelic cabbage, and each of its mutations makes more of those sprout.

use crate::games::caterpillar::crawl::rules::event::Event;
use crate::games::caterpillar::crawl::rules::field::Field;
use crate::games::caterpillar::crawl::rules::food::FoodKind;
use crate::games::caterpillar::crawl::rules::mutation::{Active, Aim, Family, Hooks, Mutation};
use crate::games::caterpillar::crawl::rules::pest::Stance;
use crate::games::caterpillar::crawl::rules::tuning::SECOND;
use crate::games::caterpillar::rules::cell_set::CellSet;

pub static DREAM: Family = Family {
    id: "dream",
    name: "Dream",
    members: &[HOURGLASS, SPIRAL, GHOST, BLOOM, LANTERN, EYE],
    adjust: |traits| traits.swirl_percent += 12,
    bonus_text: "Every hit starts a short trip.",
    bonus: Hooks {
        on_event: |field, _, event| {
            if let Event::Hit { .. } = event {
                field.plot.crawler.trip(2 * SECOND);
            }
        },
        ..Hooks::NONE
    },
};

fn is_tripping_step(field: &Field, event: &Event) -> bool {
    *event == Event::Stepped && field.plot.crawler.is_tripping()
}

const HOURGLASS: Mutation = Mutation {
    id: "hourglass",
    name: "Hourglass",
    text: "Trips are longer, and halve the pests' speed.",
    price: 7,
    hooks: Hooks {
        adjust: |traits| traits.trip_ticks += 5 * SECOND,
        on_event: |field, _, event| {
            if is_tripping_step(field, event) {
                field.plot.slow_ticks = SECOND / 4;
            }
        },
        ..Hooks::NONE
    },
};

const SPIRAL: Mutation = Mutation {
    id: "spiral",
    name: "Spiral",
    text: "Ring three things for a trip, and safety.",
    price: 6,
    hooks: Hooks {
        on_event: |field, _, event| {
            if matches!(event, Event::Coiled { catch, .. } if catch.size() >= 3) {
                field.plot.crawler.keep_safe(2 * SECOND);
                field.plot.crawler.trip(2 * SECOND);
            }
        },
        ..Hooks::NONE
    },
};

const GHOST: Mutation = Mutation {
    id: "ghost",
    name: "Ghost",
    text: "In a trip, only what falls on you can hurt.",
    price: 9,
    hooks: Hooks {
        soften: |field, hit| {
            if field.plot.crawler.is_tripping() && !hit.from_above {
                hit.segments = 0;
            }
        },
        ..Hooks::NONE
    },
};

const BLOOM: Mutation = Mutation {
    id: "bloom",
    name: "Bloom",
    text: "In a trip, cabbages spring up in your path.",
    price: 8,
    hooks: Hooks {
        on_event: |field, steps, event| {
            if is_tripping_step(field, event) {
                *steps = (*steps + 1) % 14;
                if *steps == 0 {
                    field.plot.sprout(FoodKind::Good, field.plot.head_after(5));
                }
            }
        },
        ..Hooks::NONE
    },
};

const LANTERN: Mutation = Mutation {
    id: "lantern",
    name: "Lantern",
    text: "In a trip, pests near your head are dazzled.",
    price: 7,
    hooks: Hooks {
        on_event: |field, _, event| {
            if is_tripping_step(field, event) {
                daze(field, CellSet::around(field.plot.crawler.head(), 2));
            }
        },
        ..Hooks::NONE
    },
};

const EYE_REACH: i8 = 4;

const EYE: Mutation = Mutation {
    id: "eye",
    name: "Third Eye",
    text: "Start a trip at will, and daze the pests nearby.",
    price: 8,
    hooks: Hooks {
        active: Some(Active {
            recharge_ticks: 10 * SECOND,
            most_uses: None,
            aim: Aim::Around(EYE_REACH),
            act: |field, _| {
                field.plot.crawler.trip(SECOND);
                daze(field, CellSet::around(field.plot.crawler.head(), EYE_REACH));
                true
            },
        }),
        ..Hooks::NONE
    },
};

fn daze(field: &mut Field, cells: CellSet) {
    for pest in field.pests.iter_mut().filter(|pest| cells.contains(pest.cell) && pest.stance != Stance::Arriving) {
        pest.take_stance(Stance::Stunned, &mut field.plot);
    }
}
