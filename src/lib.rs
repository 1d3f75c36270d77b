//! Hothouse is a pocket fantasy console with its games built in.
//!
//! To write a game for it, implement [`Game`], describe it in a [`Cartridge`], and pass that to [`launch`]. The window,
//! gamepads, panels, pause, options, scores, rewind, clips and scripted runs come with it. `examples/bee.rs` is a
//! whole game in one file.

#![deny(unsafe_code)]
#![warn(missing_docs, unnameable_types)]
// Each host leaves unused a little of what the other needs. The desktop build finds what neither does.
#![cfg_attr(any(target_family = "wasm", fuzzing), allow(dead_code, unused_imports))]

mod assets;
mod console;
#[cfg(fuzzing)]
pub mod fuzz;
mod games;
mod host;
mod shell;
#[cfg(test)]
mod testing;

pub use console::notation::NotationError;
pub use console::{
    Backing, Button, Buttons, Canvas, Cartridge, Colour, Controller, Cues, Ending, Game, Input, Notice, Outcome, Paint,
    Pilot, Recolour, Rect, Rng, Row, Rumble, Screen, Setup, Sound, Sprite, Standing, Style, TICKS_PER_SECOND,
};
pub use games::built_in;
#[cfg(not(fuzzing))]
pub use host::launch;

/// Runs the manual's Rust as tests.
#[cfg(doctest)]
#[doc = include_str!("../docs/writing-a-game.md")]
struct Manual;
