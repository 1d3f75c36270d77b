//! The built-in player, which is also every bot that the figures come from.

mod dodge;
pub mod pilot;
mod sight;
