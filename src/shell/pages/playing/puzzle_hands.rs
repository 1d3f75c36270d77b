//! What a pointer does in a puzzle, on its cells and on its toolbar, and a guard against a slip of the thumb.

use crate::console::puzzle::Puzzle;
use crate::console::{Button, Buttons, Controller};
use crate::shell::context::Context;
use crate::shell::input::{LastUsed, Phase, Stroke, TickInput};
use crate::shell::ui::{Prompts, Toolbar};

/// Confirm also restarts, so for this long after a panel a second press of it is taken for a slip.
const DOUBLE_PRESS_TICKS: u64 = 30;
/// A pointer that rests on Undo for this long is holding it.
const HOLD_TICKS: u32 = 20;

#[derive(Default)]
pub struct PuzzleHands {
    /// When the last panel closed.
    began: u64,
    stroke: Stroke,
    /// What the pointer went down on.
    tool: Option<Button>,
    /// The toolbar's words follow this, and a pointer aims at those of the tick before it goes down.
    last_used: LastUsed,
    /// Fast forward is held. With no clock to hurry, that button asks for a hint.
    is_forward: bool,
}

/// What is asked of the shell, and not of the puzzle.
pub enum Request {
    Pause,
    Hint,
}

pub fn toolbar(puzzle: &dyn Puzzle, prompts: Prompts) -> Toolbar {
    Toolbar { prompts: prompts.puzzle_tools(), keep_clear: puzzle.area() }
}

impl PuzzleHands {
    pub fn new(cx: &Context) -> PuzzleHands {
        PuzzleHands { began: cx.tick, last_used: cx.last_used, ..PuzzleHands::default() }
    }

    /// Adds to `controller` what the pointer presses.
    pub fn update(
        &mut self,
        input: &TickInput,
        puzzle: &dyn Puzzle,
        cx: &Context,
        controller: &mut Controller,
    ) -> Option<Request> {
        let pointer = &input.pointer;
        if cx.last_used.by_hand && cx.tick - self.began < DOUBLE_PRESS_TICKS {
            controller.pressed = controller.pressed.without(Buttons::default().with(Button::A));
        }
        if pointer.phase == Phase::Pressed {
            let prompts = Prompts { last_used: self.last_used, ..cx.prompts() };
            self.tool = toolbar(puzzle, prompts).button_at(cx.screen(), pointer.at);
        }
        self.last_used = cx.last_used;
        let stroke = self.stroke.follow(pointer, puzzle);
        // A tool waits for the lift, since a swipe may begin on it.
        match self.tool.filter(|_| !pointer.dragged && pointer.swipe.is_none()) {
            None => {
                if let Some(button) = stroke {
                    controller.hold(button, true);
                }
            }
            Some(Button::B) if pointer.is_down() && pointer.ticks >= HOLD_TICKS => {
                controller.hold(Button::B, pointer.ticks == HOLD_TICKS);
            }
            Some(Button::B) if pointer.ticks > HOLD_TICKS => {}
            Some(Button::Start) if pointer.tapped() => return Some(Request::Pause),
            Some(Button::Forward) if pointer.tapped() => return Some(Request::Hint),
            Some(button) if pointer.tapped() => controller.hold(button, true),
            Some(_) => {}
        }
        let was_forward = std::mem::replace(&mut self.is_forward, input.forward);
        (input.forward && !was_forward).then_some(Request::Hint)
    }
}
