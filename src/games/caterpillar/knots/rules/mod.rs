//! The rules of knots. They take the grid from the other gardens' rules, and nothing else.

mod attempt;
mod knot;
pub mod layout;
mod step;

pub use attempt::{Attempt, Command, Event};
pub use knot::{Food, Ground, Knot, Position};
pub use step::Refusal;
