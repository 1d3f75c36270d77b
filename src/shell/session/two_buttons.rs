//! Steering with two buttons. They become ordinary directions, so the rules and recordings know nothing of it.

use crate::console::{Button, Buttons, Controller};

const CLOCKWISE: [Button; 4] = [Button::Up, Button::Right, Button::Down, Button::Left];

/// Left and right turn a quarter from `heading`, and up and down do nothing.
pub fn turn_from(heading: Button, controller: Controller) -> Controller {
    let directions = Buttons::from_iter(CLOCKWISE);
    let mut turned =
        Controller { held: controller.held.without(directions), pressed: controller.pressed.without(directions) };
    let facing = CLOCKWISE.iter().position(|&direction| direction == heading).unwrap_or(0);
    for (side, quarters) in [(Button::Right, 1), (Button::Left, 3)] {
        if controller.pressed.has(side) {
            turned.hold(CLOCKWISE[(facing + quarters) % 4], true);
        }
    }
    turned
}
