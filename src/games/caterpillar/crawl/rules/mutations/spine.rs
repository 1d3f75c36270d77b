//! Spine plays by fighting.

use crate::games::caterpillar::crawl::rules::event::Event;
use crate::games::caterpillar::crawl::rules::field::{DEADLY, Field};
use crate::games::caterpillar::crawl::rules::hazard::{Shot, Target};
use crate::games::caterpillar::crawl::rules::motion::{WAYS, way_of};
use crate::games::caterpillar::crawl::rules::mutation::{Active, Aim, Family, Hooks, Mutation};
use crate::games::caterpillar::crawl::rules::tuning::SECOND;
use crate::games::caterpillar::rules::cell_set::CellSet;

const THORN_TICKS_PER_CELL: u32 = 3;

pub static SPINE: Family = Family {
    id: "spine",
    name: "Spine",
    members: &[SPINES, DASH, THORNS, CLUB, HORN, QUILLS],
    adjust: |_| {},
    bonus_text: "Rings wound a boss once more.",
    bonus: Hooks { adjust: |traits| traits.extra_wounds += 1, ..Hooks::NONE },
};

/// From the head, along each of these places in `WAYS`.
fn throw_thorns(field: &mut Field, ways: impl Iterator<Item = usize>, harm: u32) {
    let (head, target) = (field.plot.crawler.head(), Target::Pests(harm));
    field.plot.shots.extend(ways.map(|way| Shot::new("thorn", head, WAYS[way % 8], THORN_TICKS_PER_CELL, target)));
}

const SPINES: Mutation = Mutation {
    id: "spines",
    name: "Spines",
    text: "Pests beside your body are pricked and stunned.",
    price: 9,
    hooks: Hooks {
        on_event: |field, _, event| {
            if *event == Event::Stepped {
                // The head has none, so a pest in the way still hurts.
                let back: CellSet = field.plot.crawler.caterpillar.body.iter().copied().skip(2).collect();
                let [beside, _] = back.touching();
                field.prick(beside, 1);
            }
        },
        ..Hooks::NONE
    },
};

const DASH_CELLS: usize = 5;

const DASH: Mutation = Mutation {
    id: "dash",
    name: "Dash",
    text: "Dash through anything, and flatten pests.",
    price: 6,
    hooks: Hooks {
        active: Some(Active {
            recharge_ticks: 4 * SECOND,
            most_uses: None,
            aim: Aim::Ahead(DASH_CELLS),
            act: |field, _| {
                let crawler = &mut field.plot.crawler;
                crawler.caterpillar.hurry_steps = DASH_CELLS as u32;
                crawler.keep_safe(SECOND / 2);
                true
            },
        }),
        on_event: |field, _, event| {
            if *event == Event::Stepped && field.plot.crawler.is_dashing() {
                field.prick(CellSet::around(field.plot.crawler.head(), 1), DEADLY);
            }
        },
        ..Hooks::NONE
    },
};

const THORNS: Mutation = Mutation {
    id: "thorns",
    name: "Thorns",
    text: "Lost segments fly off as deadly thorns.",
    price: 5,
    hooks: Hooks {
        on_event: |field, _, event| {
            if let Event::Hit { .. } = event {
                throw_thorns(field, 0..8, DEADLY);
            }
        },
        ..Hooks::NONE
    },
};

const CLUB: Mutation = Mutation {
    id: "club",
    name: "Tail Club",
    text: "Your tail swats pests as it swings round a corner.",
    price: 6,
    hooks: Hooks {
        on_event: |field, _, event| {
            let caterpillar = &field.plot.crawler.caterpillar;
            let (ahead, behind) = (caterpillar.body[caterpillar.body.len() - 2], caterpillar.behind_tail);
            if *event == Event::Stepped && ahead.0 != behind.0 && ahead.1 != behind.1 {
                field.prick(CellSet::around(caterpillar.tail(), 1), 2);
            }
        },
        ..Hooks::NONE
    },
};

const HORN: Mutation = Mutation {
    id: "horn",
    name: "Horn",
    text: "After three cells straight, you ram pests and poison.",
    price: 7,
    hooks: Hooks {
        on_event: |field, _, event| {
            let crawler = &field.plot.crawler;
            if *event == Event::Stepped && crawler.straight_steps >= 2 {
                let ahead: CellSet = crawler.head().ray(crawler.caterpillar.heading).take(2).collect();
                field.plot.food.retain(|food| food.is_good() || !ahead.contains(food.cell));
                field.prick(ahead, DEADLY);
            }
        },
        ..Hooks::NONE
    },
};

const QUILLS: Mutation = Mutation {
    id: "quills",
    name: "Quills",
    text: "Each mouthful shoots a quill ahead.",
    price: 6,
    hooks: Hooks {
        on_event: |field, _, event| {
            if let Event::Ate { .. } = event {
                let ahead = way_of(field.plot.crawler.caterpillar.heading);
                throw_thorns(field, std::iter::once(ahead), 2);
            }
        },
        ..Hooks::NONE
    },
};
