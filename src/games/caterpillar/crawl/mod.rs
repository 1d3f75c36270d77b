//! The Long Crawl: one caterpillar, one year, a different run each time.

pub mod bot;
mod deeds;
mod ending;
pub mod game;
mod modes;
mod question;
pub mod rules;
pub mod sound;
#[cfg(test)]
mod tests;
pub mod view;
pub mod world;

pub use modes::modes;
