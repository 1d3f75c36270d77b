//! What the page tells the console of its gamepads.

use wasm_bindgen::prelude::*;

use super::Console;
use crate::host::gamepad::{Axis, Gamepad};
use crate::shell::Event;
use crate::shell::input::{PadButton, PadModel};

#[wasm_bindgen]
impl Console {
    /// `known` is whether it has the browser's standard mapping.
    pub fn plug(&mut self, pad: usize, name: &str, known: bool) {
        self.pads.insert(pad, Gamepad::new(pad, PadModel::new(name, known)));
    }

    pub fn unplug(&mut self, pad: usize) {
        self.pads.remove(&pad);
        self.shell.handle(Event::PadGone(pad));
    }

    pub fn pad(&mut self, pad: usize, button: &str, down: bool) {
        if let (Some(pad), Some(button)) = (self.pads.get_mut(&pad), PadButton::named(button)) {
            pad.button(button, down);
        }
    }

    /// The first two axes are the left stick, and down is positive.
    pub fn lean(&mut self, pad: usize, axis: u16, lean: f32) {
        let Some(pad) = self.pads.get_mut(&pad) else { return };
        match axis {
            0 => pad.lean(Axis::StickRight, lean),
            1 => pad.lean(Axis::StickUp, -lean),
            _ => pad.lean(Axis::Other(axis), lean),
        }
    }

    pub fn is_in_hand(&self, pad: usize) -> bool {
        self.shell.is_in_hand(pad)
    }
}

impl Console {
    pub(super) fn tick_pads(&mut self) {
        for event in self.pads.values_mut().flat_map(Gamepad::tick) {
            self.shell.handle(event);
        }
    }
}
