//! All that decides a score in Nine Lives. Nothing in this folder knows how the game looks or sounds.

pub mod breed;
pub mod chase;
pub mod course;
pub mod district;
pub mod event;
pub mod journey;
pub mod kind;
pub mod motion;
pub mod piece;
pub mod runner;
pub mod thing;
pub mod tricks;
pub mod tuning;
mod used;
