//! One plugged-in device: its buttons and axes, turned into clean presses and releases.
//!
//! Pedals, throttles and some mice pass for pads, with a switch that is always on or an axis that rests at its end.
//! What a device reports as it is opened is therefore not taken for a press.

use super::stick::Stick;
use crate::shell::Event;
use crate::shell::input::{PadButton, PadModel};

/// A device tells of its switches within this long of being opened, and of its axes within the longer time.
const OPENING_TICKS: (u32, u32) = (5, 30);
const PRESSED: f32 = 0.5;
const RELEASED: f32 = 0.35;
/// A pedal passes through the centre, and a stick stays there.
const REST_TICKS: u32 = 15;

/// Each runs from -1 to 1.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Axis {
    StickRight,
    StickUp,
    CrossRight,
    CrossUp,
    /// One with no standard job, by the device's own number for it.
    Other(u16),
}

pub struct Gamepad {
    number: usize,
    known: bool,
    ticks: u32,
    has_been_pressed: bool,
    held: Vec<PadButton>,
    stick: Stick,
    axes: Vec<(Axis, Trust)>,
    events: Vec<Event>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Trust {
    Trusted,
    /// It was first seen at an end. This is the tick since which it has been at the centre.
    Suspect(Option<u32>),
}

impl Gamepad {
    pub fn new(number: usize, model: PadModel) -> Gamepad {
        Gamepad {
            number,
            known: model.known,
            ticks: 0,
            has_been_pressed: false,
            held: Vec::new(),
            stick: Stick::default(),
            axes: Vec::new(),
            events: vec![Event::PadFound(number, model)],
        }
    }

    /// Returns what has happened since the last tick.
    pub fn tick(&mut self) -> Vec<Event> {
        self.ticks = self.ticks.saturating_add(1);
        std::mem::take(&mut self.events)
    }

    pub fn button(&mut self, button: PadButton, down: bool) {
        if self.known || self.ticks >= OPENING_TICKS.0 {
            self.has_been_pressed |= down;
            self.set(button, down);
        }
    }

    pub fn lean(&mut self, axis: Axis, lean: f32) {
        if !self.trusts(axis, lean) {
            return;
        }
        match axis {
            Axis::StickRight => self.lean_stick(lean, self.stick.up),
            Axis::StickUp => self.lean_stick(self.stick.right, lean),
            Axis::CrossRight => self.lean_between([PadButton::DPadLeft, PadButton::DPadRight], lean),
            Axis::CrossUp => self.lean_between([PadButton::DPadDown, PadButton::DPadUp], lean),
            // These are of use only in setting up a pad that is not known.
            Axis::Other(number) if !self.known => {
                self.lean_between([false, true].map(|positive| PadButton::Axis(number, positive)), lean);
            }
            Axis::Other(_) => {}
        }
    }

    /// Lets go of everything, for when the device's own releases may have been missed.
    pub fn release(&mut self) {
        self.stick = Stick::default();
        for button in self.held.clone() {
            self.set(button, false);
        }
    }

    fn trusts(&mut self, axis: Axis, lean: f32) -> bool {
        let is_centred = lean.abs() < PRESSED;
        let Some((_, trust)) = self.axes.iter_mut().find(|(other, _)| *other == axis) else {
            // A digital pad says nothing until it is pressed, so its first report is of an end too.
            let is_in_use = self.ticks >= OPENING_TICKS.1 && (self.known || self.has_been_pressed);
            let is_a_press = match axis {
                Axis::CrossRight | Axis::CrossUp => self.ticks >= OPENING_TICKS.0,
                Axis::StickRight | Axis::StickUp => is_in_use || self.known && self.has_been_pressed,
                // A trigger rests at its end, and is first heard of just off it.
                Axis::Other(_) => self.ticks >= OPENING_TICKS.1 && lean.abs() > 0.99,
            };
            self.axes.push((axis, if is_centred || is_a_press { Trust::Trusted } else { Trust::Suspect(None) }));
            return is_centred || is_a_press;
        };
        *trust = match *trust {
            Trust::Suspect(Some(since)) if self.ticks - since >= REST_TICKS => Trust::Trusted,
            Trust::Suspect(since) => Trust::Suspect(is_centred.then(|| since.unwrap_or(self.ticks))),
            Trust::Trusted => Trust::Trusted,
        };
        *trust == Trust::Trusted
    }

    fn lean_stick(&mut self, right: f32, up: f32) {
        (self.stick.right, self.stick.up) = (right, up);
        for (button, down) in self.stick.changes() {
            self.set(button, down);
        }
    }

    fn lean_between(&mut self, [negative, positive]: [PadButton; 2], lean: f32) {
        let (toward, away) = if lean > 0.0 { (positive, negative) } else { (negative, positive) };
        self.set(away, false);
        self.set(toward, lean.abs() > if self.held.contains(&toward) { RELEASED } else { PRESSED });
    }

    /// Some pads send their cross both as buttons and as axes, and that is one press.
    fn set(&mut self, button: PadButton, down: bool) {
        if self.held.contains(&button) == down {
            return;
        }
        self.held.retain(|&other| other != button);
        if down {
            self.held.push(button);
        }
        self.events.push(Event::Pad { pad: self.number, button, down });
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;

    fn plugged(known: bool) -> Gamepad {
        Gamepad::new(0, PadModel { name: "Pad".into(), known })
    }

    /// The changes of the next ticks.
    fn changes(pad: &mut Gamepad, ticks: u32) -> Vec<(PadButton, bool)> {
        let change = |event| if let Event::Pad { button, down, .. } = event { Some((button, down)) } else { None };
        (0..ticks).flat_map(|_| pad.tick()).filter_map(change).collect()
    }

    #[test]
    fn a_pedal_presses_nothing_however_it_trembles_or_is_trodden() {
        for known in [false, true] {
            let mut pad = plugged(known);
            for lean in [1.0, 0.96, 1.0, 0.3, -0.2, -1.0, 0.1, 0.8, 1.0] {
                pad.lean(Axis::StickRight, lean);
                assert_eq!(changes(&mut pad, if lean.abs() < 0.5 { 4 } else { 60 }), []);
            }
        }
    }

    #[test]
    fn a_stick_that_was_held_while_it_was_plugged_in_works_once_it_has_rested() {
        let mut pad = plugged(true);
        pad.lean(Axis::StickUp, 1.0);
        pad.lean(Axis::StickUp, 0.0);
        assert_eq!(changes(&mut pad, REST_TICKS), []);
        pad.lean(Axis::StickUp, 1.0);
        assert_eq!(changes(&mut pad, 1), [(PadButton::StickUp, true)]);
    }

    #[test]
    fn a_switch_that_is_on_from_the_start_is_no_press_and_a_silent_pads_first_press_is_one() {
        let mut pad = plugged(false);
        pad.button(PadButton::Numbered(288), true);
        assert_eq!(changes(&mut pad, 60), []);
        pad.button(PadButton::Numbered(289), true);
        pad.lean(Axis::StickRight, -1.0);
        assert_eq!(changes(&mut pad, 1), [(PadButton::Numbered(289), true), (PadButton::StickLeft, true)]);
    }

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn presses_and_releases_alternate_and_none_is_left_held(moves in prop::collection::vec((0..6usize, -1.0..1.0f32), 0..60)) {
            let mut pad = plugged(false);
            let mut seen = changes(&mut pad, 30);
            let axes = [Axis::StickRight, Axis::StickUp, Axis::CrossRight, Axis::CrossUp, Axis::Other(3)];
            for (which, lean) in moves {
                match axes.get(which) {
                    Some(&axis) => pad.lean(axis, lean),
                    None => pad.button(PadButton::DPadUp, lean > 0.0),
                }
                seen.extend(changes(&mut pad, 8));
            }
            pad.release();
            seen.extend(changes(&mut pad, 1));
            for &(button, _) in &seen {
                let downs: Vec<bool> = seen.iter().filter(|change| change.0 == button).map(|change| change.1).collect();
                prop_assert!(downs.chunks(2).all(|pair| pair == [true, false]), "{button:?}: {downs:?}");
            }
        }
    }
}
