//! The rules of every mode. They hold no decoration, read no sprite and name no sound: they report events.
//!
//! They are released, so the same seed and buttons must go on giving the same game.

pub mod cabbage;
pub mod caterpillar;
pub mod cell_set;
pub mod creature;
pub mod duel;
pub mod duel_layout;
pub mod event;
pub mod feat;
pub mod garden;
pub mod grid;
pub mod layout;
pub mod player;
pub mod poison;
pub mod routes;
pub mod scatter;
pub mod scoring;
pub mod state;
pub mod steering;
pub mod terrain;
pub mod tuning;
