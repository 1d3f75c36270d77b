//! The mouse and the touch screen, as the shell's one pointer.

use winit::dpi::PhysicalPosition;
use winit::event::{MouseButton, MouseScrollDelta, Touch, TouchPhase, WindowEvent};

use crate::console::{Point, TICKS_PER_SECOND};
use crate::shell::input::PointerEvent;

/// A touchpad scrolls by pixels, and this many count as one notch of a wheel.
const NOTCH_PIXELS: f64 = 40.0;
/// In fullscreen, the arrow is hidden once the mouse has been still this long.
const STILL_TICKS: u32 = 2 * TICKS_PER_SECOND;
/// A system that reports where a still mouse lies does so at once. A later report is a real move.
const ARRIVAL_TICKS: u32 = 6;

#[derive(Default)]
pub struct Pointers {
    mouse: PhysicalPosition<f64>,
    /// The first finger down, which alone is followed.
    finger: Option<u64>,
    /// What has been scrolled short of a whole notch.
    scrolled: f64,
    /// Ticks until the mouse counts as still.
    moving_ticks: u32,
    /// For this many ticks, the next place that is reported is only where the mouse already lay.
    arrival_ticks: u32,
}

impl Pointers {
    /// `to_screen` turns a place in the window into a pixel of the console's screen.
    pub fn translate(
        &mut self,
        event: &WindowEvent,
        to_screen: impl Fn(PhysicalPosition<f64>) -> Point,
    ) -> Option<PointerEvent> {
        match *event {
            WindowEvent::CursorEntered { .. } => {
                self.ignore_next_move();
                None
            }
            WindowEvent::CursorMoved { position, .. } => {
                (self.mouse, self.moving_ticks) = (position, STILL_TICKS);
                let has_moved = std::mem::take(&mut self.arrival_ticks) == 0;
                has_moved.then(|| PointerEvent::Move(to_screen(position)))
            }
            WindowEvent::MouseInput { state, button, .. } => match (button, state.is_pressed()) {
                (MouseButton::Left, true) => Some(PointerEvent::Down(to_screen(self.mouse))),
                (MouseButton::Left, false) => Some(PointerEvent::Up),
                (MouseButton::Right | MouseButton::Back, true) => Some(PointerEvent::Back),
                _ => None,
            },
            WindowEvent::MouseWheel { delta, .. } => {
                self.scrolled -= match delta {
                    MouseScrollDelta::LineDelta(right, up) => f64::from(right + up),
                    MouseScrollDelta::PixelDelta(pixels) => (pixels.x + pixels.y) / NOTCH_PIXELS,
                };
                let notches = self.scrolled.trunc();
                self.scrolled -= notches;
                (notches != 0.0).then_some(PointerEvent::Wheel(notches as i32))
            }
            WindowEvent::Touch(Touch { phase, location, id, .. }) => {
                if *self.finger.get_or_insert(id) != id {
                    return None;
                }
                self.finger = Some(id).filter(|_| matches!(phase, TouchPhase::Started | TouchPhase::Moved));
                Some(match phase {
                    TouchPhase::Started => PointerEvent::Down(to_screen(location)),
                    TouchPhase::Moved => PointerEvent::Move(to_screen(location)),
                    TouchPhase::Ended => PointerEvent::Up,
                    TouchPhase::Cancelled => PointerEvent::Cancel,
                })
            }
            _ => None,
        }
    }

    /// A window that opens, grows or gets the focus under a still mouse must not select what happens to be there.
    pub fn ignore_next_move(&mut self) {
        self.arrival_ticks = ARRIVAL_TICKS;
    }

    /// Says whether the mouse has moved lately.
    pub fn tick(&mut self) -> bool {
        self.arrival_ticks = self.arrival_ticks.saturating_sub(1);
        self.moving_ticks = self.moving_ticks.saturating_sub(1);
        self.moving_ticks > 0
    }
}
