//! The pests. To add one, write its file, list it here, and draw it under its id in `sprites/pest_set.txt`.

mod ant;
pub mod aphid;
mod beetle;
mod grasshopper;
pub mod guard;
mod snail;
mod spider;
mod stinkbug;
mod wasp;
mod weevil;

use super::pest::PestKind;

/// Those that come up by themselves. A boss may bring others.
pub static WILD: &[&PestKind] = &[
    &aphid::APHID,
    &beetle::BEETLE,
    &ant::ANT,
    &snail::SNAIL,
    &wasp::WASP,
    &grasshopper::GRASSHOPPER,
    &spider::SPIDER,
    &stinkbug::STINKBUG,
    &weevil::WEEVIL,
];
