//! The bosses.

mod boots;
mod mole;
mod queen;
mod snail;

use super::boss::BossKind;

/// By season.
pub static BOSSES: [&BossKind; 4] = [&snail::GREAT_SNAIL, &queen::WASP_QUEEN, &mole::MOLE, &boots::GARDENER];
