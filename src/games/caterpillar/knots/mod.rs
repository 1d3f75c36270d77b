//! Knots: Caterpillar as a pure puzzle, one step a press. `docs/knots.md` has the rules.

mod check;
mod game;
mod hint;
mod levels;
pub mod place;
mod presses;
pub mod rules;
mod search;
mod sound;
#[cfg(test)]
mod tests;
mod view;
mod words;
mod world;

pub use check::check;
pub use game::as_puzzle;
pub use levels::{mode, own_level};
