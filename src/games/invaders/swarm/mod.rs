//! Swarm: four stages of formations and bosses, in which four kills of one kind in a row drop that kind's weapon.

pub mod bot;
mod ending;
mod finger;
mod game;
mod modes;
pub mod rules;
mod sound;
#[cfg(test)]
mod tests;
mod view;
mod world;

pub use modes::modes;
