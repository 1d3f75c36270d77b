//! Remapping: a device's list of buttons, and the panel that waits for the new key.

use crate::assets::sounds::shell as sounds;
use crate::console::{Button, Row, TICKS_PER_SECOND};
use crate::shell::context::{Action, Context};
use crate::shell::input::{Control, Device, Slot, TickInput};
use crate::shell::page::{Page, Transition, View};
use crate::shell::ui::{Choice, Cursor, Look, Menu};

const WIDTH: i32 = 190;
/// Any button can be the new one, so none is left to cancel with, and waiting does that.
const CAPTURE_TICKS: u32 = 5 * TICKS_PER_SECOND;

pub struct BindingList {
    device: Device,
    cursor: Cursor,
}

#[derive(Clone)]
enum Command {
    Capture(Slot),
    RestoreDefaults,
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
                Transition::push(Capture { slot, ticks_left: CAPTURE_TICKS, cursor: Cursor::default() })
            }
            Some(Command::RestoreDefaults) => {
                cx.profile.set_bindings(cx.profile.settings().bindings.with_defaults(self.device));
                Transition::Stay
            }
            Some(Command::Back) => Transition::Pop,
        }
    }

    fn view(&self, cx: &Context) -> View {
        View::menu(self.menu(cx), self.cursor)
    }
}

/// Waits for the press that will be bound.
struct Capture {
    slot: Slot,
    ticks_left: u32,
    cursor: Cursor,
}

impl Capture {
    fn menu(&self) -> Menu<()> {
        let mut menu = Menu::new(self.slot.label());
        menu.row(Row::text(match self.slot.device {
            Device::Pad => "Press the new button on the gamepad.",
            Device::Keyboard => "Press the new key.",
        }));
        menu.row(Row::text(format!("Or wait {} s to leave it as it is.", self.ticks_left.div_ceil(TICKS_PER_SECOND))));
        menu.add_back("Cancel", ());
        menu.panel.least_width = WIDTH;
        menu
    }

    fn bind(&self, control: Control, cx: &mut Context) -> Transition {
        if !control.can_be_bound() {
            cx.notices.show("That one cannot be used.");
            return Transition::Stay;
        }
        let Some(bindings) = cx.profile.settings().bindings.with(control, self.slot) else {
            cx.notices.show("Another button needs that one.");
            return Transition::Stay;
        };
        cx.profile.set_bindings(bindings);
        cx.cues.play(&sounds::CONFIRM);
        cx.actions.push(Action::ForgetPress);
        Transition::Pop
    }
}

impl Page for Capture {
    fn update(&mut self, input: &TickInput, cx: &mut Context) -> Transition {
        self.ticks_left = self.ticks_left.saturating_sub(1);
        match &input.press {
            Some(press) if press.control.device() == self.slot.device => self.bind(press.control, cx),
            _ if self.ticks_left == 0 => Transition::Pop,
            _ => cx.navigate(self.menu(), &mut self.cursor, input).map_or(Transition::Stay, |()| Transition::Pop),
        }
    }

    fn view(&self, _: &Context) -> View {
        View::menu(self.menu(), self.cursor)
    }
}
