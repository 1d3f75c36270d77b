//! Moving a profile between machines: one file out, and any of the console's files in.

mod bundle;
mod export;
mod import;
mod kind;
mod levels;
mod preferences;
mod scores;

#[cfg(not(target_family = "wasm"))]
pub use bundle::is_bundle;
pub use bundle::{LARGEST_BYTES, recording_in, too_large};
pub use export::export;
#[cfg(target_family = "wasm")]
pub use export::export_play_alone;
pub use import::{Import, Incoming, RECORDING, Report};
pub use kind::{Kind, code_in, playable_kind};
pub use preferences::MACHINE_SETTINGS;
