//! The built-in games.

pub mod cat;
pub mod caterpillar;
pub mod invaders;

use crate::console::Cartridge;

/// The games that come with the console, in the title screen's order.
pub fn built_in() -> Vec<Cartridge> {
    vec![caterpillar::cartridge(), cat::cartridge(), invaders::cartridge()]
}
