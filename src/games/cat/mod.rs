//! Cat: leap through the gaps between chimneys. Poison helps, and potion hurts.

mod game;
mod pilot;
mod rules;
mod sound;
#[cfg(test)]
mod tests;
mod view;
mod world;

use crate::assets::sprites::cat as art;
use crate::console::{Button, Cartridge, Row, Setup};
use game::Cat;

pub fn cartridge() -> Cartridge {
    Cartridge::new("cat", "Cat", |setup: &Setup| Cat::new(setup.seed))
        .cover(art::ICON, "Nine lives. No brakes.", view::draw_cover)
        .help(Row::pictured(art::ICON, "Leap through the gaps between chimneys."))
        .help(Row::pictured(art::POISON, "Poison is a treat: 5 points, and for a while you smash through bricks."))
        .help(Row::pictured(art::POTION, "Potion is medicine. Yuck! It costs 3."))
        .control(&[Button::A], "Leap")
}
