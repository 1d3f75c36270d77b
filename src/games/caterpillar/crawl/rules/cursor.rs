//! What the questions between gardens share.

use super::event::Event;
use crate::console::{Button, Input};

/// Presses do nothing for this long after a question comes up, since they were meant for what came before.
pub const OPENING_TICKS: u32 = 24;

/// Any of the four directions moves a cursor, and it wraps round.
pub fn move_cursor(cursor: &mut usize, count: usize, input: Input, events: &mut Vec<Event>) {
    let is_back = input.pressed(Button::Left) || input.pressed(Button::Up);
    let is_forward = input.pressed(Button::Right) || input.pressed(Button::Down);
    if is_back != is_forward {
        *cursor = (*cursor + if is_back { count - 1 } else { 1 }) % count;
        events.push(Event::CursorMoved);
    }
}
