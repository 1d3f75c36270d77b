//! Garden files. `docs/gardens.md` describes the format.

mod checks;
mod keys;
mod map;
mod reader;
mod recognise;
mod source;
#[cfg(test)]
mod tests;
mod title;

pub use map::Places;
pub use reader::{GardenFile, Reading, read, read_in_full, read_title};
pub use recognise::recognise;
