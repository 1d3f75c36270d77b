//! Remapping: a device's list of buttons, and the panel that waits for the new key.

use super::capture::Capture;
use super::pad_set_up::PadSetUp;
use crate::console::Button;
use crate::shell::context::Context;
use crate::shell::input::{Control, Device, Slot, TickInput};
use crate::shell::page::{Page, Transition, View};
use crate::shell::ui::{Choice, Cursor, Look, Menu};

const WIDTH: i32 = 190;

pub struct BindingList {
    device: Device,
    cursor: Cursor,
}

#[derive(Clone)]
enum Command {
    Capture(Slot),
    RestoreDefaults,
    SetUpPad,
    Back,
}

impl BindingList {
    pub fn new(device: Device) -> BindingList {
        BindingList { device, cursor: Cursor::default() }
    }

    fn menu(&self, cx: &Context) -> Menu<Command> {
        let mut menu = Menu::new(if self.device == Device::Pad { "Gamepad" } else { "Keyboard" });
        for slot in Slot::all().filter(|slot| slot.device == self.device) {
            // Released choices keep their places, so this later one follows "Restore defaults".
            if slot.button == Button::Forward {
                menu.add("Restore defaults", Command::RestoreDefaults);
            }
            let labels: Vec<String> =
                cx.profile.settings().bindings.controls(slot).take(2).map(Control::label).collect();
            menu.add(Choice::new(slot.label(), Look::Value(labels.join(", "))), Command::Capture(slot));
        }
        if self.device == Device::Pad {
            menu.add("Set up a gamepad…", Command::SetUpPad);
        }
        menu.add_back("Back", Command::Back);
        menu.prompt(cx.prompts().in_menu(&[Button::A], "Change"));
        menu.prompt(cx.prompts().back());
        menu.panel.least_width = WIDTH;
        menu
    }
}

impl Page for BindingList {
    fn update(&mut self, input: &TickInput, cx: &mut Context) -> Transition {
        match cx.navigate(self.menu(cx), &mut self.cursor, input) {
            None => Transition::Stay,
            Some(Command::Capture(slot)) => {
                Transition::push(Capture::new(slot, input.press.as_ref().map(|press| press.control)))
            }
            Some(Command::RestoreDefaults) => {
                cx.profile.set_bindings(cx.profile.settings().bindings.with_defaults(self.device));
                Transition::Stay
            }
            Some(Command::SetUpPad) => Transition::push(PadSetUp::chosen_by(input)),
            Some(Command::Back) => Transition::Pop,
        }
    }

    fn view(&self, cx: &Context) -> View {
        View::menu(self.menu(cx), self.cursor)
    }
}
