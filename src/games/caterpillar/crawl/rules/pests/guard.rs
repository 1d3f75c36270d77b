//! The wasp queen's guards march in close order, and shield each other from a ring that holds only one.

use crate::games::caterpillar::crawl::rules::hazard::Cause;
use crate::games::caterpillar::crawl::rules::pest::{Pest, PestKind};
use crate::games::caterpillar::crawl::rules::plot::Plot;

pub static GUARD: PestKind = PestKind {
    cause: Cause { id: "guard", words: "You ran onto a guard's spear." },
    plural: "Guards",
    habit: "Guards fall only two or more to a ring.",
    health: 4,
    needs_company: true,
    walk,
    ..PestKind::PLAIN
};

/// Their `target` is their post.
fn walk(guard: &mut Pest, plot: &mut Plot) {
    guard.walk_toward(Some(guard.target).filter(|post| post.distance(guard.cell) > 1), plot);
}
