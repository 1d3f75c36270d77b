//! A play as a value: what was played, and the input of every tick. `docs/recordings.md` describes its file.

mod file;
mod input_log;
mod record;
#[cfg(test)]
mod tests;

pub use file::{LARGEST_BYTES, OUTCOMES, begin_reading, deflate, is_recording, outcome_word, read, write};
pub use input_log::InputLog;
pub use record::{RecordedLevel, Recording};
