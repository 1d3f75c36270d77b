//! Which way a caterpillar faces, for steering it with two buttons.

use std::any::Any;

use super::duel::DuelGame;
use super::solo::SoloGame;
use crate::console::Button;
use crate::console::any_game::AnyGame;

pub fn heading(game: &dyn AnyGame, number: usize) -> Option<Button> {
    let game: &dyn Any = game;
    let player = match game.downcast_ref::<SoloGame>() {
        Some(solo) => &solo.player,
        None => game.downcast_ref::<DuelGame>()?.duel.players.get(number)?,
    };
    // In a flinch, a press takes the place of the turns that are waiting.
    let waiting = player.steering.last_turn().filter(|_| player.flinch_ticks == 0);
    Some(waiting.unwrap_or(player.state.caterpillar.heading).button())
}
