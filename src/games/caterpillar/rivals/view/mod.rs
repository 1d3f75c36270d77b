//! Rivals' picture. Nothing here changes the game.

mod effects;
mod heroes;
mod scene;
mod shelf;
mod show;
mod signs;

pub use scene::{draw, focus};
pub use show::Show;
pub use signs::{CLOSING_TICKS, COUNTED_TICKS, notice};
