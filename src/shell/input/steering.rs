//! Turns the pointer into a game's buttons.

use super::pointer::{Phase, Pointer};
use crate::console::any_game::AnyGame;
use crate::console::mode::PointerControl;
use crate::console::{Button, Controller, Screen};

/// How often a pointer that rests level with the player presses `a` again.
const REPEAT_TICKS: u32 = 12;

/// Adds to a player's `controller` the buttons that the pointer stands for.
pub fn steer(
    control: PointerControl,
    pointer: &Pointer,
    game: &dyn AnyGame,
    player: usize,
    controller: &mut Controller,
) {
    if !pointer.is_down() {
        return;
    }
    let pressed = pointer.phase == Phase::Pressed;
    match control {
        PointerControl::TapAndSwipe => {
            controller.hold(Button::A, pressed);
            if let Some(direction) = pointer.swipe {
                controller.hold(direction, pointer.swiped);
            }
        }
        PointerControl::Follow => {
            let gap = game.focus().map_or(0, |focus| pointer.at.0 - focus.centre().0);
            if gap != 0 {
                controller.hold(if gap > 0 { Button::Right } else { Button::Left }, pressed);
            }
            if pressed || gap.abs() <= 1 && pointer.ticks.is_multiple_of(REPEAT_TICKS) {
                controller.hold(Button::A, true);
            }
        }
        PointerControl::Aim(buttons) => {
            controller.held = controller.held.union(buttons(game, player, Some(pointer.at.0)))
        }
    }
}

/// Adds what two who share a touch screen have no buttons for.
pub fn fire_for_crosses(control: PointerControl, game: &dyn AnyGame, controllers: &mut [Controller; 2]) {
    if let PointerControl::Aim(buttons) = control {
        for (player, controller) in controllers.iter_mut().enumerate() {
            controller.held = controller.held.union(buttons(game, player, None));
        }
    }
}

/// For steering with two buttons: each half of the screen is one of them.
pub fn steer_by_sides(pointer: &Pointer, screen: Screen, controller: &mut Controller) {
    if pointer.phase == Phase::Pressed {
        controller.hold(if pointer.at.0 < screen.area().centre().0 { Button::Left } else { Button::Right }, true);
    }
}
