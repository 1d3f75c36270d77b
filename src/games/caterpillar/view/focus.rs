//! The part of the screen that a panel should leave in view.

use super::geometry::centre;
use crate::console::Rect;
use crate::games::caterpillar::rules::duel::Duel;
use crate::games::caterpillar::rules::event::Hazard;
use crate::games::caterpillar::rules::grid::Cell;
use crate::games::caterpillar::rules::player::{Finish, Player};
use crate::games::caterpillar::rules::terrain::Terrain;

const FOCUS_PIXELS: i32 = 24;

/// The head, or the segment that the bird pecked.
pub fn solo_focus(player: &Player) -> Rect {
    let mut cell = player.state.caterpillar.head();
    if player.finish == Some(Finish::Killed(Hazard::Bird)) {
        cell = player.state.segment_on(Terrain::Seed).unwrap_or(cell);
    }
    around(cell, cell)
}

/// The heads that crashed, or else the first player's. No panel fits beside two that are far apart.
pub fn duel_focus(duel: &Duel) -> Rect {
    let [first, second] = duel.players.each_ref().map(|player| player.state.caterpillar.head());
    match duel.players.each_ref().map(Player::is_dead) {
        [true, true] if (first.0 - second.0).abs() <= 2 => around(first, second),
        [false, true] => around(second, second),
        _ => around(first, first),
    }
}

fn around(one: Cell, other: Cell) -> Rect {
    let (left, top) = centre(Cell(one.0.min(other.0), one.1.min(other.1)));
    let (right, bottom) = centre(Cell(one.0.max(other.0), one.1.max(other.1)));
    Rect::new(left, top, right - left, bottom - top).inset(-FOCUS_PIXELS / 2)
}
