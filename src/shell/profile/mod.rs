//! All that is kept of a player: settings, progress, scores and suspended plays, and the formats of their files.

pub mod best_plays;
mod board;
mod board_names;
pub mod days;
mod disk;
pub mod document;
pub mod habit;
pub mod leaderboard;
mod level_save;
pub mod pad_layouts;
mod player;
mod progress;
pub mod route;
pub mod settings;
pub mod signings;
pub mod store;
pub mod summary;

pub use board::Board;
pub use board_names::{BoardListing, list_boards};
pub use level_save::LevelSave;
pub use player::{Edition, OwnLevel, OwnLevels, Profile, SMALL_FILES, Today, suspended_file};
pub use settings::Setting;
