//! Invaders, by the rules and timings of the 1978 arcade machine, with garden pests for an army.

mod game;
mod pilot;
pub mod rules;
mod sound;
pub mod swarm;
#[cfg(test)]
mod tests;
mod view;
mod world;

use crate::assets::sprites::invaders_cards as cards;
use crate::assets::sprites::invaders_portraits as portraits;
use crate::console::mode::{Mode, PointerControl};
use crate::console::{Button, Cartridge, Row, Screen};
use game::Invaders;

pub fn cartridge() -> Cartridge {
    Cartridge::with_modes("invaders", "Invaders", modes())
        .screen(Screen::TALL)
        .packet(portraits::ICON, "The pests are coming down.", view::draw_cover)
        .portraits(portraits::HAPPY, portraits::HURT, portraits::ASLEEP)
        .control(&[Button::Left, Button::Right], "Move")
        .control(&[Button::A], "Fire")
}

/// In the order of their cards.
fn modes() -> Vec<Mode> {
    let help = |first_line| std::iter::once(Row::text(first_line)).chain(view::score_table()).collect();
    let classic = Mode {
        picture: Some(cards::CLASSIC),
        help: help("Shoot the pests before they land."),
        pointer: PointerControl::Follow,
        ghost: game::outline,
        ..Mode::classic(|setup| Invaders::new(setup.seed, 1))
    };
    let two_players = Mode {
        picture: Some(cards::TWO_PLAYERS),
        help: help("Shoot the pests, a life each in turn."),
        takes_turns: true,
        pointer: PointerControl::Follow,
        ..Mode::two_players(|setup| Invaders::new(setup.seed, 2))
    };
    [classic, two_players].into_iter().chain(swarm::modes()).collect()
}
