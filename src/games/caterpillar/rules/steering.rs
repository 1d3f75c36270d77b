//! The turns that a player has asked for, and which of them the next step takes.

use super::grid::Direction;
use crate::console::Input;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Steering {
    first: Option<Direction>,
    second: Option<Direction>,
    /// The first turn met the fence once, and gets one more try.
    retrying: bool,
}

impl Steering {
    /// Takes a tick's presses. Of those that share a tick, the first that changes anything is the one that counts.
    pub fn read(&mut self, input: Input, heading: Direction, is_flinching: bool) {
        for direction in Direction::ALL {
            if !input.pressed(direction.button()) {
                continue;
            }
            let before = *self;
            if is_flinching {
                self.replace(direction, heading);
            } else {
                self.press(direction, heading);
            }
            if *self != before {
                break;
            }
        }
    }

    pub fn press(&mut self, direction: Direction, heading: Direction) {
        match self.first.filter(|_| !self.retrying) {
            None if direction.is_across(heading) => self.replace(direction, heading),
            Some(first) if self.second.is_none() && direction.is_across(first) => self.second = Some(direction),
            _ => {}
        }
    }

    /// Forgets the turns that were waiting, and goes this way next. A reversal is ignored.
    pub fn replace(&mut self, direction: Direction, heading: Direction) {
        if direction != heading.opposite() {
            *self = Steering { first: Some(direction).filter(|turn| turn.is_across(heading)), ..Steering::default() };
        }
    }

    /// The turn that the next step tries.
    pub fn turn(&self) -> Option<Direction> {
        self.first
    }

    /// The turn that a press now would follow.
    pub fn last_turn(&self) -> Option<Direction> {
        self.second.or(self.first).filter(|_| !self.retrying)
    }

    /// Moves the queue on after a step in `heading`.
    pub fn stepped(&mut self, heading: Direction) {
        if self.first.is_some_and(|turn| turn.is_across(heading)) && !self.retrying {
            self.retrying = true;
        } else {
            *self = Steering { first: self.second.filter(|turn| turn.is_across(heading)), ..Steering::default() };
        }
    }
}
