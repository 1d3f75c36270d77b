//! Gut plays by eating.

use crate::games::caterpillar::crawl::rules::event::Event;
use crate::games::caterpillar::crawl::rules::field::DEADLY;
use crate::games::caterpillar::crawl::rules::food::FoodKind;
use crate::games::caterpillar::crawl::rules::hazard::{POISON, Shot, Target};
use crate::games::caterpillar::crawl::rules::motion::{WAYS, way_of};
use crate::games::caterpillar::crawl::rules::mutation::{Active, Aim, Family, Hooks, Mutation};
use crate::games::caterpillar::crawl::rules::tuning::SECOND;

pub static GUT: Family = Family {
    id: "gut",
    name: "Gut",
    members: &[SPIT, TONGUE, MARROW, MULCH, CUD, SEEDS],
    adjust: |_| {},
    bonus_text: "Eating makes you safe for a moment.",
    bonus: Hooks {
        on_event: |field, _, event| {
            if let Event::Ate { .. } = event {
                field.plot.crawler.keep_safe(SECOND / 3);
            }
        },
        ..Hooks::NONE
    },
};

const MOST_SPIT: u32 = 5;

const SPIT: Mutation = Mutation {
    id: "spit",
    name: "Spit",
    text: "Grow on poison, and spit it at pests.",
    price: 7,
    hooks: Hooks {
        soften: |_, hit| {
            if hit.cause == POISON {
                hit.segments = 0;
            }
        },
        on_event: |field, stored, event| {
            if *event == Event::Spared(POISON) {
                field.plot.crawler.grow(1);
                *stored = (*stored + 1).min(MOST_SPIT);
            }
        },
        active: Some(Active {
            recharge_ticks: SECOND / 2,
            most_uses: Some(MOST_SPIT),
            aim: Aim::Ahead(8),
            act: |field, stored| {
                let Some(left) = stored.checked_sub(1) else { return false };
                let crawler = &field.plot.crawler;
                let way = WAYS[way_of(crawler.caterpillar.heading)];
                field.plot.shots.push(Shot::new("spit", crawler.head(), way, 3, Target::Pests(DEADLY)));
                *stored = left;
                true
            },
        }),
        ..Hooks::NONE
    },
};

const TONGUE: Mutation = Mutation {
    id: "tongue",
    name: "Long Tongue",
    text: "You lick up food from three cells away.",
    price: 7,
    hooks: Hooks {
        on_event: |field, _, event| {
            let head = field.plot.crawler.head();
            if *event == Event::Stepped
                && let Some(at) =
                    field.plot.food.iter().position(|food| food.is_good() && food.cell.distance(head) <= 3)
            {
                field.plot.eat(at);
            }
        },
        ..Hooks::NONE
    },
};

const MARROW: Mutation = Mutation {
    id: "marrow",
    name: "Marrow",
    text: "Every tenth mouthful sprouts a giant.",
    price: 9,
    hooks: Hooks {
        on_event: |field, mouthfuls, event| {
            if let Event::Ate { .. } = event {
                *mouthfuls = (*mouthfuls + 1) % 10;
                if *mouthfuls == 0 {
                    field.plot.sprout(FoodKind::Giant, field.plot.head_after(5));
                }
            }
        },
        ..Hooks::NONE
    },
};

const MULCH: Mutation = Mutation {
    id: "mulch",
    name: "Mulch",
    text: "Each pest that you ring drops a second leaf.",
    price: 8,
    hooks: Hooks {
        on_event: |field, _, event| {
            if let &Event::Killed { cell, ringed: true, .. } = event {
                field.plot.sprout(FoodKind::Leaf, cell);
            }
        },
        ..Hooks::NONE
    },
};

const CUD: Mutation = Mutation {
    id: "cud",
    name: "Cud",
    text: "A hit drops four more leaves to eat again.",
    price: 8,
    hooks: Hooks { soften: |_, hit| hit.leaves += 4, ..Hooks::NONE },
};

const SEEDS: Mutation = Mutation {
    id: "seeds",
    name: "Seeds",
    text: "A third of the food that you ring grows back.",
    price: 6,
    hooks: Hooks {
        on_event: |field, count, event| {
            if let Event::Ringed(food) = event
                && food.is_good()
            {
                *count = (*count + 1) % 3;
                if *count == 0 {
                    field.plot.sprout(food.kind, food.cell);
                }
            }
        },
        ..Hooks::NONE
    },
};
