//! A knot's picture, at 16 pixels a cell. Nothing here changes the game.

mod acting;
mod advice;
mod effects;
mod epilogue;
mod hero;
mod map;
mod pieces;
mod scene;
mod scenery;
mod show;
mod tray;

#[cfg(test)]
pub use acting::Mood;
pub use acting::{DOZE_TICKS, STUCK_TICKS};
pub use advice::marks;
pub use epilogue::{EPILOGUE_TICKS, draw_epilogue};
pub use hero::FINALE_TICKS;
pub use map::{draw_map, spot_area};
pub use scene::{draft_picture, draw};
pub use show::Show;
pub use tray::FIRST_CELL;
