//! Keys, pads, pointers and scripts, turned into one `TickInput` a tick.

mod bindings;
mod controls;
mod keys;
mod pointer;
mod steering;
mod stray_clicks;

pub use bindings::{Bindings, Slot};
pub use controls::{Controls, LastUsed, PauseReason, Press, Receiver, Scripted, TickInput};
pub use keys::{Control, Device, Key, PadButton};
pub use pointer::{Phase, Pointer, PointerEvent};
pub use steering::steer;
