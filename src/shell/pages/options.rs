//! The options panel.

use super::bindings::BindingList;
use crate::console::{Button, Row, Rumble};
use crate::shell::context::Context;
use crate::shell::input::{Device, TickInput};
use crate::shell::page::{Page, Role, Transition, View};
use crate::shell::profile::Setting;
use crate::shell::profile::settings::SPECS;
use crate::shell::ui::{Band, Cursor, Menu};

#[derive(Default)]
pub struct Options {
    cursor: Cursor,
}

#[derive(Clone)]
enum Command {
    Change(Setting, i32),
    Bindings(Device),
    Back,
}

/// Steps a setting down or up, or with a step of 0 round to its next value.
pub fn change(setting: Setting, step: i32, cx: &mut Context) {
    cx.profile.set(setting, cx.profile.settings().stepped(setting, step));
    if setting == Setting::Rumble {
        cx.cues.rumble(Rumble::Tap);
    }
}

impl Options {
    fn menu(&self, cx: &Context) -> Menu<Command> {
        let mut menu = Menu::new("Options");
        for spec in &SPECS {
            // Released choices keep their places, so later settings follow these two.
            if spec.setting == Setting::TwoButtons {
                menu.add("Keyboard…", Command::Bindings(Device::Keyboard));
                menu.add("Gamepad…", Command::Bindings(Device::Pad));
            }
            if let Some((label, _)) = spec.shown {
                let value = cx.profile.settings().describe(spec.setting);
                menu.add_adjustable(label, value, |step| Command::Change(spec.setting, step));
            }
        }
        menu.add_back("Back", Command::Back);
        let hint = match menu.selected(self.cursor) {
            Some(&Command::Change(setting, _)) => SPECS[setting as usize].shown.map_or("", |(_, hint)| hint),
            Some(Command::Bindings(Device::Keyboard)) => "Choose your own keys.",
            Some(Command::Bindings(Device::Pad)) => "Choose your own buttons.",
            _ => "Every change is kept.",
        };
        menu.row(Row::text(hint));
        menu.prompt(cx.prompts().in_menu(&[Button::Left, Button::Right], "Change"));
        menu.prompt(cx.prompts().back());
        menu.panel.band = Band::BLUE;
        menu.panel.least_width = 190;
        menu
    }
}

impl Page for Options {
    fn update(&mut self, input: &TickInput, cx: &mut Context) -> Transition {
        match cx.navigate(self.menu(cx), &mut self.cursor, input) {
            None => Transition::Stay,
            Some(Command::Change(setting, step)) => {
                change(setting, step, cx);
                Transition::Stay
            }
            Some(Command::Bindings(device)) => Transition::push(BindingList::new(device)),
            Some(Command::Back) => Transition::Pop,
        }
    }

    fn view(&self, cx: &Context) -> View {
        View::menu(self.menu(cx), self.cursor)
    }

    fn role(&self) -> Role {
        if self.cursor.selected == Setting::Music as usize { Role::MusicVolume } else { Role::Menu }
    }
}
