//! The computer, which is the rival of a lone player and also the built-in player.

mod computer;
mod planner;
mod strength;

pub use computer::Computer;
pub use strength::{STRENGTHS, Strength};
