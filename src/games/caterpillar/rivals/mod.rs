//! Rivals: a duel with the Long Crawl's coil, against the computer or a friend.

pub mod bot;
mod cast;
mod ending;
pub mod game;
mod modes;
pub mod rules;
mod sound;
#[cfg(test)]
mod tests;
mod view;
mod world;

pub use modes::modes;
