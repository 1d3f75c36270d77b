//! All that is kept of a player: settings, progress, scores and suspended plays, and the formats of their files.

mod board;
mod board_names;
pub mod document;
#[cfg(any(test, target_family = "wasm"))]
pub mod import;
pub mod leaderboard;
pub mod pad_layouts;
mod player;
mod progress;
pub mod settings;
pub mod store;
pub mod summary;

pub use board::Board;
pub use board_names::{BoardListing, list_boards};
pub use player::{OwnLevel, OwnLevels, Profile, Today};
pub use settings::Setting;
