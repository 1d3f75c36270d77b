//! The machine. It knows no game, and touches no clock, file or device.

pub mod any_game;
mod buttons;
mod canvas;
pub mod cartridge;
mod cues;
pub mod decoding;
pub mod editor;
pub mod font;
mod game;
pub mod job;
pub mod levels;
mod loading;
pub mod loadouts;
pub mod map_marker;
mod mask;
pub mod mode;
pub mod motion;
// Only `build.rs` reads a palette or a font.
#[allow(dead_code)]
pub mod notation;
pub mod outline;
mod palette;
pub mod puzzle;
pub mod question;
mod rect;
pub mod reload;
mod rng;
mod scene_palette;
mod sprite;
mod stage;
pub mod synth;
pub mod text;
pub mod wipe;

pub use buttons::{Button, Buttons, Controller, Input};
pub use canvas::{Canvas, Comfort, Layer, Paint, Screen, Swirl};
pub use cartridge::Cartridge;
pub use cues::{Cues, Rumble};
pub use game::{Awards, Ending, Game, Notice, Outcome, Pilot, Row, Setup, Standing, TICKS_PER_SECOND};
pub(crate) use mask::Mask;
pub use palette::{Colour, Recolour, swatches};
pub use rect::{Point, Rect};
pub use reload::{ArtCache, Baked};
pub use rng::Rng;
pub use scene_palette::{Cycle, ScenePalette};
pub use sprite::{Sprite, Style};
pub use stage::{Placed, Stage};
pub use synth::{Backing, Intensity, Sound};
