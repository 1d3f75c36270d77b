//! What the page tells the console of its gamepads.

use wasm_bindgen::prelude::*;

use super::Console;
use crate::host::stick::Stick;
use crate::shell::Event;
use crate::shell::input::PadButton;

#[wasm_bindgen]
impl Console {
    pub fn pad(&mut self, pad: usize, button: &str, down: bool) {
        if let Some(button) = PadButton::named(button) {
            self.shell.handle(Event::Pad { pad, button, down });
        }
    }

    pub fn stick(&mut self, pad: usize, right: f32, up: f32) {
        let Some(stick) = self.sticks.get_mut(pad) else { return };
        (stick.right, stick.up) = (right, up);
        for (button, down) in stick.changes() {
            self.shell.handle(Event::Pad { pad, button, down });
        }
    }

    pub fn unplug(&mut self, pad: usize) {
        if let Some(stick) = self.sticks.get_mut(pad) {
            *stick = Stick::default();
        }
        self.shell.handle(Event::PadGone(pad));
    }
}
