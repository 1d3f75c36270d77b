//! A bot that plays from state lines alone. With quick hands it is the built-in player, and with slow ones it measures
//! how hard the mode is.

mod hands;
mod loops;
mod paths;
mod planner;
mod shopping;
mod sight;

pub use hands::{Bot, Skill};
pub use shopping::Shopper;
