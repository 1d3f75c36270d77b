//! Invaders, by the rules and timings of the 1978 arcade machine, with garden pests for an army.

mod game;
mod pilot;
mod rules;
mod sound;
#[cfg(test)]
mod tests;
mod view;
mod world;

use crate::assets::sprites::invaders as art;
use crate::console::{Button, Cartridge, Row, Screen, Setup};
use game::Invaders;

pub fn cartridge() -> Cartridge {
    let mut cartridge = Cartridge::new("invaders", "Invaders", |setup: &Setup| Invaders::new(setup.seed, 1))
        .screen(Screen::TALL)
        .two_players(|setup| Invaders::new(setup.seed, 2))
        .cover(art::BEETLE, "The pests are coming down.", view::draw_cover)
        .control(&[Button::Left, Button::Right], "Move")
        .control(&[Button::A], "Fire");
    let mut help = vec![Row::text("Shoot the pests before they land.")];
    help.extend(view::score_table());
    for row in help {
        cartridge = cartridge.help(row);
    }
    cartridge
}
