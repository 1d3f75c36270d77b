//! Knots: Caterpillar as a pure puzzle, one step a press. `docs/knots.md` has the rules.

mod check;
mod daily;
mod game;
mod hint;
mod levels;
pub mod place;
mod presses;
pub mod rules;
pub mod search;
mod sound;
#[cfg(test)]
mod tests;
mod view;
mod words;
mod world;

pub use check::check;
pub use daily::mode as daily_mode;
pub use game::{as_puzzle, outline};
pub use levels::{mode, own_level, titles};
pub use view::{FIRST_CELL, draft_picture};
