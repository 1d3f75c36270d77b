//! Silk plays by bigger and cleverer coils.

use crate::games::caterpillar::crawl::rules::bed::Bed;
use crate::games::caterpillar::crawl::rules::event::Event;
use crate::games::caterpillar::crawl::rules::field::DEADLY;
use crate::games::caterpillar::crawl::rules::hazard::{BITE, PatchKind};
use crate::games::caterpillar::crawl::rules::mutation::{Active, Aim, Family, Hooks, Mutation};
use crate::games::caterpillar::crawl::rules::ring::{Ring, is_broken};
use crate::games::caterpillar::crawl::rules::tuning::SECOND;
use crate::games::caterpillar::rules::cell_set::CellSet;
use crate::games::caterpillar::rules::grid::Cell;

pub static SILK: Family = Family {
    id: "silk",
    name: "Silk",
    members: &[SPOOL, TRELLIS, COBWEB, LASSO, BOLAS, SWADDLE],
    adjust: |_| {},
    bonus_text: "An empty ring costs only 1.",
    bonus: Hooks {
        soften: |_, hit| {
            if hit.cause == BITE {
                hit.segments = 1;
            }
        },
        ..Hooks::NONE
    },
};

const SPOOL: Mutation = Mutation {
    id: "spool",
    name: "Silk Spool",
    text: "Your tail leaves a thread that closes rings.",
    price: 10,
    hooks: Hooks { adjust: |traits| traits.thread_cells += 6, ..Hooks::NONE },
};

const TRELLIS: Mutation = Mutation {
    id: "trellis",
    name: "Trellis",
    text: "Fence to fence closes a ring, if it is not huge.",
    price: 8,
    hooks: Hooks { close: against_the_fence, ..Hooks::NONE },
};

/// Any more, and one straight line would take half of a garden.
const LARGEST_FENCE_RING: u32 = 48;

fn against_the_fence(bed: &Bed, path: &[Cell]) -> Option<Ring> {
    if !bed.edge.contains(path[0]) || bed.edge.contains(path[1]) {
        return None;
    }
    let cells = &path[..=1 + path[1..].iter().position(|&cell| bed.edge.contains(cell))?];
    let line: CellSet = cells.iter().copied().collect();
    let (mut rest, mut inside) = (bed.inner - line, CellSet::default());
    while let Some(cell) = rest.cells().next() {
        let part = rest.flood_fill(cell);
        rest = rest - part;
        if part.count() <= LARGEST_FENCE_RING {
            inside = inside | part;
        }
    }
    (!inside.is_empty() && !is_broken(cells)).then_some(Ring { line, inside })
}

const COBWEB: Mutation = Mutation {
    id: "cobweb",
    name: "Cobweb",
    text: "A ring leaves a web that kills pests.",
    price: 8,
    hooks: Hooks {
        on_event: |field, _, event| match event {
            Event::Coiled { ring, .. } => {
                field.plot.spread(PatchKind::Cobweb, ring.cells() & field.plot.bed.roomy, 5 * SECOND);
            }
            Event::Stepped => {
                field.prick(field.plot.patch_cells(|kind| kind == PatchKind::Cobweb), DEADLY);
            }
            _ => {}
        },
        ..Hooks::NONE
    },
};

const LASSO: Mutation = Mutation {
    id: "lasso",
    name: "Lasso",
    text: "Rings also catch what is just outside them.",
    price: 12,
    hooks: Hooks { adjust: |traits| traits.ring_reach += 1, ..Hooks::NONE },
};

const BOLAS: Mutation = Mutation {
    id: "bolas",
    name: "Bolas",
    text: "Throw a line to your tail, and close a ring.",
    price: 11,
    hooks: Hooks {
        active: Some(Active {
            recharge_ticks: 15 * SECOND,
            most_uses: None,
            aim: Aim::Ring(head_to_tail),
            act: |field, _| {
                let crawler = &field.plot.crawler;
                let body = Vec::from_iter(crawler.caterpillar.body.iter().copied());
                field.coil(head_to_tail(&field.plot.bed, &body).widened(crawler.traits.ring_reach))
            },
        }),
        ..Hooks::NONE
    },
};

/// What is still outside on the lawn is left out, or the first ring of a garden would hold all of it.
fn head_to_tail(bed: &Bed, body: &[Cell]) -> Ring {
    let (mut cells, head) =
        (Vec::from_iter(body.iter().copied().take_while(|&cell| bed.inner.contains(cell))), body[0]);
    while let Some(&last) = cells.last().filter(|&&last| last != head) {
        cells.push(last.toward(last.direction_to(head)));
    }
    Ring::through(&cells)
}

const SWADDLE: Mutation = Mutation {
    id: "swaddle",
    name: "Swaddle",
    text: "Ring six things, and silk takes your next hit.",
    price: 8,
    hooks: Hooks {
        on_event: |field, _, event| {
            if matches!(event, Event::Coiled { catch, .. } if catch.size() >= 6) {
                field.plot.crawler.has_shield = true;
            }
        },
        ..Hooks::NONE
    },
};
