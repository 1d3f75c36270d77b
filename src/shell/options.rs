//! The options panel, and the remapping of buttons.

use super::Shell;
use super::bindings::{Bindings, Control, Device, Slot};
use super::controls::Gesture;
use super::menu::{Action, Menu, Offer, Page};
use super::panel::{Choice, Place};
use super::settings::{SPECS, Setting};
use super::store::{Request, SETTINGS};
use crate::assets::sounds::shell as sounds;
use crate::console::{Button, Row, Rumble, TICKS_PER_SECOND};

/// Any button can be the new one, so none is left to cancel with, and waiting does that.
const CAPTURE_SECONDS: u64 = 5;
const WIDTH: i32 = 190;

impl Shell {
    pub(super) fn setting_choice(&self, setting: Setting) -> Option<(Choice, Action)> {
        let (label, _) = SPECS[setting as usize].shown?;
        let choice = Choice::Valued { label: label.into(), value: self.settings.describe(setting), sideways: true };
        Some((choice, Action::Change(setting)))
    }

    pub(super) fn options_page(&self, place: Place) -> Offer {
        let hints = SPECS.iter().filter_map(|spec| Some(spec.shown?.1));
        let hint = hints.chain(["Choose your own keys.", "Choose your own buttons."]).nth(place.selected);
        Offer::new("Options", [Row::text(hint.unwrap_or("Every change is kept."))])
            .choices(SPECS.iter().filter_map(|spec| self.setting_choice(spec.setting)))
            .choice("Keyboard…", Action::Open(Page::Bindings(Device::Keyboard)))
            .choice("Gamepad…", Action::Open(Page::Bindings(Device::Pad)))
            .closed_by("Back")
            .prompts([self.prompt(&[Button::Left, Button::Right], "Change"), self.prompt(&[Button::B], "Back")])
            .wide(WIDTH)
    }

    pub(super) fn change(&mut self, setting: Setting, step: i32) {
        self.set(setting, self.settings.stepped(setting, step));
        if setting == Setting::Rumble {
            self.cues.rumble(Rumble::Tap);
        }
    }

    pub fn set(&mut self, setting: Setting, value: u32) {
        if value != self.settings.get(setting) {
            self.outbox.push(Request::Edit(SETTINGS, self.settings.set(setting, value)));
        }
    }

    pub(super) fn bindings_page(&self, device: Device) -> Offer {
        let choice = |slot: Slot| {
            let labels: Vec<&str> = self.settings.bindings.controls(device, slot).take(2).map(Control::label).collect();
            let choice = Choice::Valued { label: slot.label(), value: labels.join(", "), sideways: false };
            (choice, Action::Open(Page::Capture(device, slot)))
        };
        Offer::new(if device == Device::Pad { "Gamepad" } else { "Keyboard" }, [])
            .choices(device.slots().map(choice))
            .choice("Restore defaults", Action::RestoreBindings(device))
            .closed_by("Back")
            .prompts([self.prompt(&[Button::A], "Change"), self.prompt(&[Button::B], "Back")])
            .wide(WIDTH)
    }

    fn capture_seconds_left(&self, opened_tick: u64) -> u64 {
        CAPTURE_SECONDS.saturating_sub((self.tick - opened_tick) / u64::from(TICKS_PER_SECOND))
    }

    pub(super) fn capture_page(&self, device: Device, slot: Slot, opened_tick: u64) -> Offer {
        let wanted = if device == Device::Pad { "Press the new button on the gamepad." } else { "Press the new key." };
        let wait = format!("Or wait {} s to leave it as it is.", self.capture_seconds_left(opened_tick));
        Offer::new(slot.label(), [Row::text(wanted), Row::text(wait)]).closed_by("Cancel").wide(WIDTH)
    }

    /// Binds this tick's press if a page is waiting for one, and says whether the tick is used up.
    pub(super) fn capture(&mut self, gesture: &Gesture) -> bool {
        let Some(&Menu { page: Page::Capture(device, slot), opened_tick, .. }) = self.menus.last() else {
            return false;
        };
        match gesture.press.as_ref().map(|press| &press.source.control).filter(|control| control.device == device) {
            Some(control) => match Control::bindable(device, &control.name) {
                Some(control) => {
                    self.rebind(self.settings.bindings.with(control, slot));
                    self.cues.play(&sounds::CONFIRM);
                    // The press must not go on to move the cursor while it is held.
                    gesture.press.iter().for_each(|press| self.controls.ignore(&press.source));
                    self.menus.pop();
                }
                None => self.notices.show("That one cannot be used."),
            },
            None if self.capture_seconds_left(opened_tick) == 0 => drop(self.menus.pop()),
            None => return false,
        }
        true
    }

    pub(super) fn rebind(&mut self, bindings: Bindings) {
        self.outbox.extend(self.settings.set_bindings(bindings).into_iter().map(|edit| Request::Edit(SETTINGS, edit)));
    }
}
