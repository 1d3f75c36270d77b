//! Garden files. `docs/gardens.md` describes the format.

mod checks;
mod map;
mod reader;
mod recognise;
mod source;
#[cfg(test)]
mod tests;

pub use reader::{GardenFile, name, read, read_with_places};
pub use recognise::recognise;
