//! Gamepads, through gilrs. Their events do not wake the window's loop, so they are drained before each tick.

use gilrs::ff::{BaseEffect, BaseEffectType, Effect, EffectBuilder, Repeat, Replay, Ticks};
use gilrs::{Axis, EventType, GamepadId, Gilrs};

use crate::console::Rumble;
use crate::host::stick::Stick;
use crate::shell::Event;
use crate::shell::input::PadButton;

struct Pad {
    id: GamepadId,
    stick: Stick,
}

pub struct Pads {
    /// `None` where the system has no support for pads.
    gilrs: Option<Gilrs>,
    /// A pad keeps its place while it is plugged in, and a new one takes the first gap.
    places: Vec<Option<Pad>>,
    /// A rumble stops when it is dropped.
    rumbling: Option<Effect>,
}

impl Pads {
    pub fn new() -> Pads {
        let gilrs = Gilrs::new().ok();
        let present = gilrs.iter().flat_map(Gilrs::gamepads).map(|(id, _)| Some(Pad { id, stick: Stick::default() }));
        Pads { places: present.collect(), gilrs, rumbling: None }
    }

    pub fn drain(&mut self) -> Vec<Event> {
        let mut events = Vec::new();
        while let Some(gilrs::Event { id, event, .. }) = self.gilrs.as_mut().and_then(Gilrs::next_event) {
            let known = self.places.iter().position(|place| place.as_ref().is_some_and(|pad| pad.id == id));
            let pad = known.or(self.places.iter().position(Option::is_none)).unwrap_or_else(|| {
                self.places.push(None);
                self.places.len() - 1
            });
            let stick = &mut self.places[pad].get_or_insert_with(|| Pad { id, stick: Stick::default() }).stick;
            // gilrs's default filters have already turned a D-pad that is sent as axes into buttons.
            match event {
                EventType::ButtonPressed(button, code) | EventType::ButtonReleased(button, code) => {
                    let numbered = PadButton::Numbered(code.into_u32() as u16);
                    let button = PadButton::named(&format!("{button:?}")).unwrap_or(numbered);
                    events.push(Event::Pad { pad, button, down: matches!(event, EventType::ButtonPressed(..)) });
                }
                EventType::AxisChanged(axis @ (Axis::LeftStickX | Axis::LeftStickY), lean, _) => {
                    *(if axis == Axis::LeftStickX { &mut stick.right } else { &mut stick.up }) = lean;
                    events.extend(stick.changes().map(|(button, down)| Event::Pad { pad, button, down }));
                }
                EventType::Disconnected => {
                    self.places[pad] = None;
                    events.push(Event::PadGone(pad));
                }
                _ => {}
            }
        }
        events
    }

    pub fn rumble(&mut self, rumble: Rumble) {
        let Some(gilrs) = &mut self.gilrs else { return };
        let able: Vec<GamepadId> =
            gilrs.gamepads().filter(|(_, pad)| pad.is_ff_supported()).map(|(id, _)| id).collect();
        let (kind, milliseconds) = match rumble {
            Rumble::Tap => (BaseEffectType::Weak { magnitude: 30_000 }, 100),
            Rumble::Thud => (BaseEffectType::Strong { magnitude: 55_000 }, 300),
        };
        let length = Ticks::from_ms(milliseconds);
        let base =
            BaseEffect { kind, scheduling: Replay { play_for: length, ..Replay::default() }, ..BaseEffect::default() };
        let effect = EffectBuilder::new().add_effect(base).repeat(Repeat::For(length)).gamepads(&able).finish(gilrs);
        self.rumbling = effect.ok().filter(|effect| effect.play().is_ok());
    }
}
