//! Gamepads, through gilrs. Their events do not wake the window's loop, so they are drained before each tick.

mod hotplug;
mod mappings;

use gilrs::ff::{BaseEffect, BaseEffectType, Effect, EffectBuilder, Repeat, Replay, Ticks};
use gilrs::{Button, EventType, GamepadId, Gilrs, GilrsBuilder, MappingSource};

use crate::console::Rumble;
use crate::host::gamepad::{Axis, Gamepad};
use crate::shell::Event;
use crate::shell::input::{PadButton, PadModel};
use hotplug::Hotplug;
pub use mappings::Mappings;

struct Plugged {
    number: usize,
    id: GamepadId,
    place: hotplug::Place,
    gamepad: Gamepad,
}

pub struct Pads {
    /// `None` where the system has no support for pads.
    gilrs: Option<Gilrs>,
    mappings: Mappings,
    plugged: Vec<Plugged>,
    /// No number is given twice, so a new pad inherits nothing from an old one.
    next_number: usize,
    hotplug: Hotplug,
    /// A rumble stops when it is dropped.
    rumbling: Option<Effect>,
}

impl Pads {
    pub fn new(mappings: Mappings) -> Pads {
        let mut pads = Pads {
            gilrs: None,
            mappings,
            plugged: Vec::new(),
            next_number: 0,
            hotplug: Hotplug::default(),
            rumbling: None,
        };
        pads.scan();
        pads
    }

    /// Opens every pad afresh. One that was open already keeps its number, and those that have gone are returned.
    fn scan(&mut self) -> Vec<Event> {
        (self.rumbling, self.gilrs) = (None, None);
        self.hotplug = Hotplug::before_scan();
        // The default filters drop the reports that show where an axis rests.
        self.gilrs = GilrsBuilder::new().with_default_filters(false).build().ok();
        let mut before = std::mem::take(&mut self.plugged);
        let present = self.gilrs.iter().flat_map(Gilrs::gamepads).map(|(id, pad)| (id, hotplug::place(&pad)));
        for (id, place) in Vec::from_iter(present) {
            match before.iter().position(|pad| pad.place == place) {
                Some(at) => {
                    let mut pad = Plugged { id, ..before.remove(at) };
                    pad.gamepad.release();
                    self.plugged.push(pad);
                }
                None => self.add(id),
            }
        }
        before.iter().map(|pad| Event::PadGone(pad.number)).collect()
    }

    fn add(&mut self, id: GamepadId) {
        let Some(pad) = self.gilrs.as_ref().map(|gilrs| gilrs.gamepad(id)) else { return };
        let (vendor, product) = (pad.vendor_id().unwrap_or(0), pad.product_id().unwrap_or(0));
        // Windows gives no id to the pads whose layout it knows itself.
        let known = pad.mapping_source() == MappingSource::SdlMappings || pad.uuid() == [0; 16];
        let model = PadModel::new(&format!("{vendor:04x}:{product:04x} {}", pad.os_name()), known);
        let number = self.next_number;
        self.plugged.push(Plugged { number, id, place: hotplug::place(&pad), gamepad: Gamepad::new(number, model) });
        self.next_number += 1;
    }

    pub fn drain(&mut self) -> Vec<Event> {
        let mut events = Vec::new();
        while let Some(gilrs::Event { id, event, .. }) = self.gilrs.as_mut().and_then(Gilrs::next_event) {
            let at = self.plugged.iter().position(|pad| pad.id == id);
            match (event, at) {
                (EventType::Connected, None) => {
                    self.add(id);
                    self.hotplug.changed();
                }
                (EventType::Disconnected, Some(at)) => {
                    events.push(Event::PadGone(self.plugged.remove(at).number));
                    self.hotplug.changed();
                }
                (_, Some(at)) => {
                    let Some(gilrs) = &self.gilrs else { break };
                    pass_on(event, &gilrs.gamepad(id), &self.mappings, &mut self.plugged[at].gamepad);
                }
                (_, None) => {}
            }
        }
        if self.hotplug.has_missed_one(self.plugged.iter().map(|pad| &pad.place)) {
            events.extend(self.scan());
        }
        for pad in &mut self.plugged {
            events.extend(pad.gamepad.tick());
        }
        events
    }

    /// `is_in_hand` is asked of each pad's number.
    pub fn rumble(&mut self, rumble: Rumble, is_in_hand: impl Fn(usize) -> bool) {
        let Some(gilrs) = &mut self.gilrs else { return };
        let in_hand = self.plugged.iter().filter(|pad| is_in_hand(pad.number)).map(|pad| pad.id);
        let able: Vec<GamepadId> = in_hand.filter(|&id| gilrs.gamepad(id).is_ff_supported()).collect();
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

fn pass_on(event: EventType, pad: &gilrs::Gamepad, mappings: &Mappings, gamepad: &mut Gamepad) {
    let (axis, lean) = match event {
        EventType::ButtonPressed(button, code) | EventType::ButtonReleased(button, code) => {
            if whole_axis(pad, button, code).is_none() {
                let numbered = PadButton::Numbered(code.into_u32() as u16);
                let button = PadButton::named(&format!("{button:?}")).unwrap_or(numbered);
                gamepad.button(button, matches!(event, EventType::ButtonPressed(..)));
            }
            return;
        }
        EventType::ButtonChanged(button, travel, code) => match whole_axis(pad, button, code) {
            Some(Axis::CrossUp) => (Axis::CrossUp, 1.0 - 2.0 * travel),
            Some(axis) => (axis, 2.0 * travel - 1.0),
            None => return,
        },
        EventType::AxisChanged(gilrs::Axis::LeftStickX, lean, _) => (Axis::StickRight, lean),
        EventType::AxisChanged(gilrs::Axis::LeftStickY, lean, _) => (Axis::StickUp, lean),
        EventType::AxisChanged(gilrs::Axis::DPadX, lean, _) => (Axis::CrossRight, lean),
        EventType::AxisChanged(gilrs::Axis::DPadY, lean, _) => (Axis::CrossUp, lean),
        EventType::AxisChanged(_, lean, code) => (Axis::Other(code.into_u32() as u16), lean),
        _ => return,
    };
    gamepad.lean(axis, if mappings.is_reversed(pad.uuid(), axis) { -lean } else { lean });
}

/// Where a mapping gives two directions the halves of one axis, gilrs keeps one of them as a button that travels the
/// whole axis, and loses the other.
fn whole_axis(pad: &gilrs::Gamepad, button: Button, code: gilrs::ev::Code) -> Option<Axis> {
    let (axis, opposite) = match button {
        Button::DPadLeft => (Axis::CrossRight, Button::DPadRight),
        Button::DPadRight => (Axis::CrossRight, Button::DPadLeft),
        Button::DPadUp => (Axis::CrossUp, Button::DPadDown),
        Button::DPadDown => (Axis::CrossUp, Button::DPadUp),
        _ => return None,
    };
    // Only an axis has a dead zone.
    (pad.deadzone(code).is_some() && pad.button_code(opposite).is_none()).then_some(axis)
}
