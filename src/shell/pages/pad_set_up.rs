//! Asks for each button of a pad in turn, and offers that to a pad that is not known.

use crate::assets::sounds::shell as sounds;
use crate::assets::sprites::gamepad;
use crate::console::{Button, Row, TICKS_PER_SECOND};
use crate::shell::context::{Action, Context};
use crate::shell::input::{Control, Device, PadButton, PadLayout, PadPress, Slot, TickInput};
use crate::shell::page::{Page, Role, Transition, View};
use crate::shell::ui::{Cursor, Menu};

const OFFER: &str = "New gamepad. To set it up, hold any of its buttons.";
const OFFER_HOLD_TICKS: u32 = 3 * TICKS_PER_SECOND / 2;
/// Every button is taken for an answer, so none is left to cancel with, and waiting does that.
const WAIT_TICKS: u32 = 10 * TICKS_PER_SECOND;
/// A pad may have no button for these, and they come last.
const FIRST_OPTIONAL: usize = Button::B as usize;

/// An unknown pad mostly works by guesswork, so the offer never stands in its way.
#[derive(Default)]
pub struct PadOffer {
    /// The kinds of pad that have been told of it.
    told: Vec<String>,
    /// The last press was made in a menu with the offer in view. It may have started a game, and still counts.
    is_answered: bool,
}

impl PadOffer {
    /// Returns the way to the page, once the offer is taken.
    pub fn update(&mut self, input: &TickInput, top: &dyn Page, cx: &mut Context) -> Option<Transition> {
        let held = input.pad_held.filter(|held| cx.pad_layout(held.pad).is_none())?;
        let model = cx.pads.get(held.pad).filter(|model| !model.known)?;
        let in_play = top.role() == Role::Play;
        if input.press.is_some() {
            self.is_answered = !in_play && cx.notices.current() == Some(OFFER);
        }
        if in_play && !self.is_answered || top.listens_to().is_some() {
            return None;
        }
        if !self.told.contains(&model.name) {
            self.told.push(model.name.clone());
            cx.notices.show(OFFER);
        }
        // A direction is held to run down a list.
        let slot = cx.profile.settings().bindings.slot(input.held?, true);
        if held.ticks != OFFER_HOLD_TICKS || slot.is_some_and(|slot| slot.button.is_direction()) {
            return None;
        }
        if let Some(session) = cx.plays.session_mut().filter(|_| in_play) {
            session.count_down();
        }
        cx.notices.show("You can let go.");
        cx.actions.push(Action::ForgetPress);
        Some(Transition::push(PadSetUp { pad: Some(held.pad), ..PadSetUp::default() }))
    }
}

#[derive(Default)]
pub struct PadSetUp {
    /// The first pad to be pressed, unless one has asked.
    pad: Option<usize>,
    /// For each of the console's buttons so far, the pad's own if it has one.
    answers: Vec<Option<PadButton>>,
    /// The button that chose this page. It is no direction, so it chooses "Cancel" while those are asked for.
    chosen_with: Option<PadButton>,
    idle_ticks: u32,
    cursor: Cursor,
}

fn slot(button: Button) -> Slot {
    Slot { device: Device::Pad, player: 0, button }
}

impl PadSetUp {
    pub fn chosen_by(input: &TickInput) -> PadSetUp {
        PadSetUp { chosen_with: input.pad_held.map(|press| press.own), ..PadSetUp::default() }
    }

    fn menu(&self) -> Menu<()> {
        let mut menu = Menu::new("Set up a gamepad");
        let step = self.answers.len().min(Button::ALL.len() - 1);
        let (label, seconds) =
            (slot(Button::ALL[step]).label(), (WAIT_TICKS - self.idle_ticks).div_ceil(TICKS_PER_SECOND));
        let asked = format!("{} of {}. Press the button for", step + 1, Button::ALL.len());
        menu.row(Row::pictured(gamepad::LIT.frame(step as u32), asked));
        menu.row(Row { marked: true, ..Row::text(label) });
        if step >= FIRST_OPTIONAL {
            menu.row(Row::text("To skip it, press Confirm."));
        }
        menu.row(Row::text(format!("Or wait {seconds} s to leave it as it was.")));
        menu.add_back("Cancel", ());
        menu.panel.progress = Some((100 * step / Button::ALL.len()) as u32);
        menu.panel.least_width = 190;
        menu
    }

    fn answer(&mut self, own: PadButton, cx: &mut Context) {
        let used_for = self.answers.iter().position(|&answer| answer == Some(own));
        match used_for {
            None => self.answers.push(Some(own)),
            Some(step) if step == Button::A as usize => self.answers.push(None),
            Some(step) => return cx.notices.show(&format!("That one is {} already.", slot(Button::ALL[step]).label())),
        }
        self.idle_ticks = 0;
        cx.cues.play(&sounds::MOVE);
    }

    /// Each answer stands for the button that now has that job, so the player's bindings keep their effect.
    fn layout(&self, cx: &Context) -> PadLayout {
        let mut layout = PadLayout::new();
        for (button, answer) in Button::ALL.into_iter().zip(&self.answers) {
            let standard = cx.profile.settings().bindings.controls(slot(button)).find_map(|control| match control {
                Control::Pad(standard) => Some(standard),
                _ => None,
            });
            layout.extend(standard.zip(*answer));
        }
        layout
    }
}

impl Page for PadSetUp {
    fn update(&mut self, input: &TickInput, cx: &mut Context) -> Transition {
        self.idle_ticks += 1;
        if self.idle_ticks == WAIT_TICKS || self.pad.is_some_and(|pad| cx.pads.get(pad).is_none()) {
            return Transition::Pop;
        }
        let press = input.pad_held.filter(|_| input.press.is_some());
        let Some(PadPress { pad, own, .. }) = press.filter(|press| press.pad == *self.pad.get_or_insert(press.pad))
        else {
            return cx.navigate(self.menu(), &mut self.cursor, input).map_or(Transition::Stay, |()| Transition::Pop);
        };
        cx.actions.push(Action::ForgetPress);
        if self.chosen_with == Some(own) && self.answers.len() < Button::A as usize {
            cx.cues.play(&sounds::BACK);
            return Transition::Pop;
        }
        self.answer(own, cx);
        if self.answers.len() < Button::ALL.len() {
            return Transition::Stay;
        }
        if let Some(name) = cx.pads.get(pad).map(|model| model.name.clone()) {
            cx.profile.set_pad_layout(&name, self.layout(cx));
            cx.notices.show("The gamepad is set up.");
            cx.cues.play(&sounds::CONFIRM);
        }
        Transition::Pop
    }

    fn view(&self, _: &Context) -> View {
        View::menu(self.menu(), self.cursor)
    }

    fn listens_to(&self) -> Option<Device> {
        Some(Device::Pad)
    }
}
