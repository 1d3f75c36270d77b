//! Keys, pads, pointers and scripts, turned into one `TickInput` a tick.

mod bindings;
mod controls;
mod dragging;
mod guards;
mod keys;
mod pad_models;
mod pointer;
mod seats;
mod steering;
mod stray_clicks;
#[cfg(test)]
mod tests;
mod tick_input;

pub use bindings::{Bindings, MENU_KEYS, Slot};
pub use controls::{Controls, Receiver, Scripted};
pub use dragging::Stroke;
pub use keys::{Control, Device, Key, NAMED_PAD_BUTTONS, PadButton};
pub use pad_models::{PadLayout, PadModel, PadModels, standard_button};
pub use pointer::{Phase, Pointer, PointerEvent};
pub use steering::{fire_for_crosses, steer, steer_by_sides};
pub use tick_input::{LastUsed, PadPress, PauseReason, Press, TickInput, Typing};
