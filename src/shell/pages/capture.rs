//! The panel that waits for the key or button that will be bound.

use crate::assets::sounds::shell as sounds;
use crate::console::{Row, TICKS_PER_SECOND};
use crate::shell::context::{Action, Context};
use crate::shell::input::{Control, Device, Key, Slot, TickInput};
use crate::shell::page::{Page, Transition, View};
use crate::shell::ui::{Cursor, Menu};

const WIDTH: i32 = 190;
const WAIT_TICKS: u32 = 5 * TICKS_PER_SECOND;
const HOLD_TICKS: u32 = 40;

pub struct Capture {
    slot: Slot,
    /// A tap of one of these chooses "Cancel", so it is bound by holding it.
    cancelling: Vec<Control>,
    /// One of those, and how long it has been down.
    holding: Option<(Control, u32)>,
    ticks_left: u32,
    cursor: Cursor,
}

impl Capture {
    /// `chosen_with` is the control with which this player confirms.
    pub fn new(slot: Slot, chosen_with: Option<Control>) -> Capture {
        let mut cancelling = Vec::new();
        for control in chosen_with.into_iter().chain([Control::Key(Key::Enter), Control::Key(Key::Escape)]) {
            if control.device() == slot.device && !cancelling.contains(&control) {
                cancelling.push(control);
            }
        }
        Capture { slot, cancelling, holding: None, ticks_left: WAIT_TICKS, cursor: Cursor::default() }
    }

    fn menu(&self) -> Menu<()> {
        let mut menu = Menu::new(self.slot.label());
        let is_pad = self.slot.device == Device::Pad;
        menu.row(Row::text(if is_pad { "Press the new button on the gamepad." } else { "Press the new key." }));
        let labels: Vec<String> = self.cancelling.iter().map(|control| control.label()).collect();
        if !labels.is_empty() {
            menu.row(Row::text(format!("To use {}, hold it down.", labels.join(" or "))));
        }
        menu.row(Row::text(format!("Or wait {} s to leave it as it is.", self.ticks_left.div_ceil(TICKS_PER_SECOND))));
        menu.add_back("Cancel", ());
        // A tap is over before the bar comes.
        menu.panel.progress = self.holding.map(|(_, ticks)| ticks * 100 / HOLD_TICKS).filter(|&percent| percent > 25);
        menu.panel.least_width = WIDTH;
        menu
    }

    fn bind(&mut self, control: Control, cx: &mut Context) -> Transition {
        self.holding = None;
        if !control.can_be_bound() {
            cx.notices.show("That one cannot be used.");
            return Transition::Stay;
        }
        let Some(bindings) = cx.profile.settings().bindings.with(control, self.slot) else {
            cx.notices.show("Another button needs that one.");
            return Transition::Stay;
        };
        if let Some(loser) = cx.profile.settings().bindings.bound(control).filter(|&loser| loser != self.slot)
            && let Some(left) = bindings.controls(loser).next()
        {
            cx.notices.show(&format!("That was {}, which is now on {}.", loser.label(), left.label()));
        }
        cx.profile.set_bindings(bindings);
        cx.cues.play(&sounds::CONFIRM);
        cx.actions.push(Action::ForgetPress);
        Transition::Pop
    }
}

impl Page for Capture {
    fn update(&mut self, input: &TickInput, cx: &mut Context) -> Transition {
        if let Some((control, ticks)) = self.holding {
            if input.held != Some(control) || input.press.is_some() {
                cx.cues.play(&sounds::BACK);
                return Transition::Pop;
            }
            self.holding = Some((control, ticks + 1));
            return if ticks + 1 < HOLD_TICKS { Transition::Stay } else { self.bind(control, cx) };
        }
        self.ticks_left = self.ticks_left.saturating_sub(1);
        match input.press.as_ref().map(|press| press.control) {
            Some(control) if self.cancelling.contains(&control) => {
                self.holding = Some((control, 0));
                Transition::Stay
            }
            Some(control) if control.device() == self.slot.device => self.bind(control, cx),
            _ if self.ticks_left == 0 => Transition::Pop,
            _ => cx.navigate(self.menu(), &mut self.cursor, input).map_or(Transition::Stay, |()| Transition::Pop),
        }
    }

    fn view(&self, _: &Context) -> View {
        View::menu(self.menu(), self.cursor)
    }

    fn listens_to(&self) -> Option<Device> {
        Some(self.slot.device)
    }
}
