//! Nine Lives: a journey home over the roofs of five districts, and an endless flight round them.

pub mod bot;
mod ending;
pub mod game;
mod missions;
mod modes;
pub mod rules;
mod sound;
#[cfg(test)]
mod tests;
mod view;
mod world;

pub use modes::modes;
