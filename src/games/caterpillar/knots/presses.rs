//! Turns buttons into commands: one for each press, and more while the last is held.

use super::rules::Command;
use crate::console::{Button, Input};
use crate::games::caterpillar::rules::grid::Direction;

/// Longer than the slowest tap.
const REPEAT_DELAY: u32 = 16;
const REPEAT_EVERY: u32 = 8;
/// From then on, a held undo goes twice as fast.
const HURRY_AFTER: u32 = REPEAT_DELAY + 6 * REPEAT_EVERY;

/// Presses that share a tick are obeyed in this order.
const COMMANDS: [(Button, Command); 7] = [
    (Button::A, Command::Restart),
    (Button::B, Command::Undo),
    (Button::Rewind, Command::Undo),
    (Button::Up, Command::Step(Direction::Up)),
    (Button::Down, Command::Step(Direction::Down)),
    (Button::Left, Command::Step(Direction::Left)),
    (Button::Right, Command::Step(Direction::Right)),
];

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Presses {
    /// The last press while it is held, and for how many ticks.
    held: Option<(Button, Command, u32)>,
}

impl Presses {
    pub fn tick(&mut self, input: Input) -> Vec<Command> {
        let mut commands = Vec::new();
        self.held = self.held.filter(|&(button, ..)| input.held(button));
        for (button, command) in COMMANDS.into_iter().filter(|&(button, _)| input.pressed(button)) {
            commands.push(command);
            self.held = Some((button, command, 0));
        }
        if let Some((_, command, ticks)) = &mut self.held {
            let every =
                if *command == Command::Undo && *ticks >= HURRY_AFTER { REPEAT_EVERY / 2 } else { REPEAT_EVERY };
            if *ticks >= REPEAT_DELAY && ticks.is_multiple_of(every) {
                commands.push(*command);
            }
            *ticks = ticks.saturating_add(1);
        }
        commands
    }

    /// Waits for a fresh press.
    pub fn stop_repeating(&mut self) {
        self.held = None;
    }
}
