//! Turns the pointer into a puzzle's moves: a swipe or a tap beside the piece is one, and a drag from the piece is a path.

use super::pointer::{Phase, Pointer};
use crate::console::puzzle::Puzzle;
use crate::console::{Button, Rect};

/// A finger that lands this near to the piece has taken hold of it.
const GRIP_SLACK: i32 = 3;

#[derive(Default)]
pub enum Stroke {
    /// It began away from the piece.
    #[default]
    Swiping,
    /// With the last press, and where the piece was then.
    Dragging(Option<(Button, Rect)>),
    /// The piece has leapt from under the finger, and must not run back to it.
    Dropped,
}

impl Stroke {
    /// The button that the pointer presses on this tick.
    pub fn follow(&mut self, pointer: &Pointer, puzzle: &dyn Puzzle) -> Option<Button> {
        let grip = puzzle.grip();
        if pointer.phase == Phase::Pressed {
            *self = if grip.inset(-GRIP_SLACK).contains(pointer.at) { Stroke::Dragging(None) } else { Stroke::Swiping };
        }
        if !pointer.is_down() && pointer.phase != Phase::Released {
            return None;
        }
        match *self {
            Stroke::Dropped => None,
            Stroke::Swiping | Stroke::Dragging(None) if pointer.tapped() && pointer.swipe.is_none() => {
                let beside =
                    [grip.moved(grip.w, 0), grip.moved(-grip.w, 0), grip.moved(0, grip.h), grip.moved(0, -grip.h)];
                let cell = beside.into_iter().find(|cell| cell.contains(pointer.from))?;
                puzzle.toward(cell.centre()).filter(|button| button.is_direction())
            }
            Stroke::Swiping => pointer.swipe.filter(|_| pointer.swiped),
            // A flick that was too short to leave the piece's cell.
            Stroke::Dragging(None) if pointer.phase == Phase::Released => pointer.swipe,
            Stroke::Dragging(Some(_)) if puzzle.has_leapt() => {
                *self = Stroke::Dropped;
                None
            }
            Stroke::Dragging(last) => {
                // A move that was refused is not tried again.
                let button = puzzle.toward(pointer.at).filter(|&button| last != Some((button, grip)))?;
                *self = Stroke::Dragging(Some((button, grip)));
                Some(button)
            }
        }
    }
}
