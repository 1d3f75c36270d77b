//! Garden files. `docs/gardens.md` describes the format.

mod checks;
mod document;
mod keys;
mod knot;
mod map;
mod reader;
mod recognise;
mod source;
#[cfg(test)]
mod tests;
mod title;

pub use document::{Document, read_map};
pub use keys::{LONGEST_FAREWELL, LONGEST_HINT, LONGEST_NAME};
pub use knot::KnotFile;
pub use map::Places;
pub use reader::{AnyFile, GardenFile, Reading, built_in_titles, read, read_any, read_knot, read_title};
pub use recognise::recognise;
