//! All that decides a score in Swarm. Nothing in this folder knows how the game looks or sounds.

pub mod attack;
pub mod battle;
pub mod boss;
pub mod cannon;
pub mod chain;
pub mod event;
pub mod formation;
pub mod hazard;
pub mod kind;
pub mod patch;
pub mod pest;
pub mod saucer;
pub mod shot;
pub mod squad;
pub mod stage;
pub mod tuning;
pub mod wave;
