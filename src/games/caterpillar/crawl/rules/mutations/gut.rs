//! Gut plays by eating.

use crate::games::caterpillar::crawl::rules::event::Event;
use crate::games::caterpillar::crawl::rules::field::DEADLY;
use crate::games::caterpillar::crawl::rules::food::FoodKind;
use crate::games::caterpillar::crawl::rules::hazard::{POISON, Shot, Target, WAYS};
use crate::games::caterpillar::crawl::rules::mutation::{Active, Aim, Family, Hooks, Mutation};
use crate::games::caterpillar::crawl::rules::tuning::SECOND;

pub static GUT: Family = Family {
    id: "gut",
    name: "Gut",
    members: &[SPIT, TONGUE, MARROW, MULCH, CUD, SEEDS],
    adjust: |_| {},
    bonus_text: "Each bite makes you safe for a moment.",
    bonus: Hooks {
        on_event: |field, _, event| {
            if let Event::Ate { .. } = event {
                field.plot.crawler.safe_ticks = field.plot.crawler.safe_ticks.max(SECOND / 2);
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
                let way = WAYS[2 * crawler.caterpillar.heading as usize];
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
    text: "Every eighth bite sprouts a giant cabbage.",
    price: 9,
    hooks: Hooks {
        on_event: |field, bites, event| {
            if let Event::Ate { .. } = event {
                *bites = (*bites + 1) % 8;
                if *bites == 0 {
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
    text: "A hit drops three more leaves to eat again.",
    price: 8,
    hooks: Hooks { soften: |_, hit| hit.leaves += 3, ..Hooks::NONE },
};

const SEEDS: Mutation = Mutation {
    id: "seeds",
    name: "Seeds",
    text: "Half of the food that you ring sows itself again.",
    price: 6,
    hooks: Hooks {
        on_event: |field, count, event| {
            if let Event::Ringed(food) = event {
                *count = (*count + 1) % 2;
                if *count == 0 {
                    field.plot.sprout(FoodKind::Good, food.cell);
                }
            }
        },
        ..Hooks::NONE
    },
};
