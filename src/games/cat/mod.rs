//! Cat: leap through the gaps between chimneys, or run home over the roofs in `lives`. Poison helps, and potion hurts.

pub mod game;
pub mod lives;
pub mod pilot;
mod rules;
mod sound;
#[cfg(test)]
mod tests;
mod view;
mod world;

use crate::assets::sprites::cat_portraits as portraits;
use crate::assets::sprites::{cat as art, cat_cards as cards};
use crate::console::mode::Mode;
use crate::console::{Button, Cartridge, Row};
use game::Cat;

pub fn cartridge() -> Cartridge {
    Cartridge::with_modes("cat", "Cat", modes())
        .packet(portraits::ICON, "Nine lives. No brakes.", view::draw_cover)
        .portraits(portraits::HAPPY, portraits::HURT, portraits::ASLEEP)
        .help(Row::pictured(art::ICON, "Leap through the gaps between chimneys."))
        .help(Row::pictured(art::POISON, "Poison is a treat: 5 points, and for a while you smash through bricks."))
        .help(Row::pictured(art::POTION, "Potion is medicine. Yuck! It costs 3."))
        .control(&[Button::A], "Leap")
}

/// In the order of their cards.
fn modes() -> Vec<Mode> {
    let classic =
        Mode { picture: Some(cards::CLASSIC), ghost: game::outline, ..Mode::classic(|setup| Cat::new(setup.seed)) };
    [classic].into_iter().chain(lives::modes()).collect()
}
