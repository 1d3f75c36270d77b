//! Which key or pad button stands for which of the console's buttons.

use super::keys::{Control, Device, Key, PadButton};
use crate::console::Button;

/// These keep their meaning in menus whatever they are bound to, so no mapping can lock the player out.
pub const MENU_KEYS: [Control; 6] = [
    Control::Key(Key::ArrowUp),
    Control::Key(Key::ArrowDown),
    Control::Key(Key::ArrowLeft),
    Control::Key(Key::ArrowRight),
    Control::Key(Key::Enter),
    Control::Key(Key::Escape),
];

/// What a control can be bound to: a button of one player, on one kind of device.
///
/// A pad belongs to a player as a whole, so its slots are all the first player's.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Slot {
    pub device: Device,
    pub player: usize,
    pub button: Button,
}

impl Slot {
    pub fn all() -> impl Iterator<Item = Slot> {
        DEFAULTS.iter().map(|&(player, button, controls)| Slot { device: controls[0].device(), player, button })
    }

    /// Its table and key in the settings file.
    pub fn path(self) -> (&'static str, String) {
        let table = if self.device == Device::Pad { "pad" } else { "keyboard" };
        (table, format!("{}{}", self.button.name(), if self.player == 0 { "" } else { "2" }))
    }

    pub fn label(self) -> String {
        let labels = ["Up", "Down", "Left", "Right", "Confirm, leap, fire", "Back", "Pause", "Rewind", "Fast forward"];
        let label = labels[self.button as usize];
        if self.player == 0 { label.into() } else { format!("Player 2 {}", label.to_lowercase()) }
    }
}

/// For each slot: the player, the button and its controls. Where a file gives two slots one control, the earlier has it.
const DEFAULTS: &[(usize, Button, &[Control])] = {
    use Control::{Key as On, Pad};
    &[
        (0, Button::Up, &[On(Key::ArrowUp)]),
        (0, Button::Down, &[On(Key::ArrowDown)]),
        (0, Button::Left, &[On(Key::ArrowLeft)]),
        (0, Button::Right, &[On(Key::ArrowRight)]),
        (0, Button::A, &[On(Key::Space), On(Key::Enter), On(Key::NumpadEnter)]),
        (0, Button::B, &[On(Key::KeyX), On(Key::Backspace)]),
        (0, Button::Start, &[On(Key::Escape), On(Key::KeyP)]),
        (0, Button::Rewind, &[On(Key::KeyR)]),
        (1, Button::Up, &[On(Key::KeyW)]),
        (1, Button::Down, &[On(Key::KeyS)]),
        (1, Button::Left, &[On(Key::KeyA)]),
        (1, Button::Right, &[On(Key::KeyD)]),
        (0, Button::Forward, &[On(Key::KeyF)]),
        (0, Button::Up, &[Pad(PadButton::DPadUp), Pad(PadButton::StickUp)]),
        (0, Button::Down, &[Pad(PadButton::DPadDown), Pad(PadButton::StickDown)]),
        (0, Button::Left, &[Pad(PadButton::DPadLeft), Pad(PadButton::StickLeft)]),
        (0, Button::Right, &[Pad(PadButton::DPadRight), Pad(PadButton::StickRight)]),
        (0, Button::A, &[Pad(PadButton::South)]),
        (0, Button::B, &[Pad(PadButton::East)]),
        (0, Button::Start, &[Pad(PadButton::Start)]),
        (0, Button::Rewind, &[Pad(PadButton::LeftTrigger)]),
        (0, Button::Forward, &[Pad(PadButton::RightTrigger)]),
    ]
};

fn defaults() -> impl Iterator<Item = (Control, Slot)> {
    Slot::all().zip(DEFAULTS).flat_map(|(slot, (.., controls))| controls.iter().map(move |&control| (control, slot)))
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Bindings(Vec<(Control, Slot)>);

impl Default for Bindings {
    fn default() -> Bindings {
        Bindings(defaults().collect())
    }
}

impl Bindings {
    /// Binds the names that a file gives for each slot. A slot with a bad or taken name is refused, and gets its defaults.
    pub fn from_names(names: impl Fn(Slot) -> Option<Vec<String>>, mut refuse: impl FnMut(Slot)) -> Bindings {
        let mut bindings = Bindings(Vec::new());
        let mut unset = Vec::new();
        for slot in Slot::all() {
            match names(slot) {
                Some(names) if bindings.bind_names(slot, &names) => continue,
                Some(_) => refuse(slot),
                None => {}
            }
            unset.push(slot);
        }
        bindings.fill(&unset);
        bindings
    }

    /// Binds all of the names or none, and says which.
    fn bind_names(&mut self, slot: Slot, names: &[String]) -> bool {
        let mut controls = Vec::new();
        for name in names {
            match Control::named(slot.device, name) {
                Some(control) if self.bound(control).is_none() => controls.push((control, slot)),
                _ => return false,
            }
        }
        self.0.extend(&controls);
        !controls.is_empty()
    }

    /// Gives these slots whichever of their defaults are still free.
    fn fill(&mut self, unset: &[Slot]) {
        let mut spare = Vec::new();
        for (control, slot) in defaults() {
            match self.bound(control) {
                None if unset.contains(&slot) => self.0.push((control, slot)),
                None => spare.push(control),
                Some(_) => {}
            }
        }
        // A slot left with nothing takes a default that is no longer in use. Fast forward stays unbound instead: older
        // settings lack it, and a key that their player freed must not start to do something.
        for &slot in unset.iter().filter(|slot| slot.button != Button::Forward) {
            if self.controls(slot).next().is_none()
                && let Some(at) = spare.iter().position(|control| control.device() == slot.device)
            {
                self.0.push((spare.remove(at), slot));
            }
        }
    }

    /// Makes `control` the slot's first. If that leaves another slot with none, the two swap.
    ///
    /// `None` if the other slot would be left with none, because this one has nothing to swap.
    pub fn with(&self, control: Control, slot: Slot) -> Option<Bindings> {
        let mut bindings = self.clone();
        let (replaced, loser) = (self.controls(slot).next(), self.bound(control));
        bindings.0.retain(|&(other, _)| other != control && (Some(other) != replaced || loser == Some(slot)));
        bindings.0.insert(0, (control, slot));
        if let Some(loser) = loser
            && bindings.controls(loser).next().is_none()
        {
            bindings.0.push((replaced?, loser));
        }
        Some(bindings)
    }

    pub fn with_defaults(&self, device: Device) -> Bindings {
        let kept = self.0.iter().copied().filter(|(_, slot)| slot.device != device);
        Bindings(kept.chain(defaults().filter(|(_, slot)| slot.device == device)).collect())
    }

    pub fn bound(&self, control: Control) -> Option<Slot> {
        self.0.iter().find(|&&(bound, _)| bound == control).map(|&(_, slot)| slot)
    }

    /// What a control does in a game, or in a menu. One that is not bound can still work the menus as it did at first.
    pub fn slot(&self, control: Control, in_menu: bool) -> Option<Slot> {
        if let Control::Touch(button) = control {
            return Some(Slot { device: Device::Touch, player: 0, button });
        }
        let default = defaults().find(|&(other, _)| other == control).map(|(_, slot)| slot);
        if in_menu && MENU_KEYS.contains(&control) {
            return default;
        }
        self.bound(control).or(default.filter(|slot| in_menu || slot.button == Button::Start))
    }

    pub fn controls(&self, slot: Slot) -> impl Iterator<Item = Control> {
        self.0.iter().filter(move |(_, of)| *of == slot).map(|&(control, _)| control)
    }

    /// What a prompt shows for a button in the editor, where Escape opens the menu whatever it is bound to.
    pub fn caption_but_escape(&self, device: Device, button: Button) -> Option<String> {
        let mut controls = self.controls(Slot { device, player: 0, button });
        controls.find(|&control| control != Control::Key(Key::Escape)).map(Control::label)
    }

    /// What a prompt shows for some of a player's buttons.
    pub fn caption(&self, device: Device, player: usize, buttons: &[Button], in_menu: bool) -> String {
        let mut labels = Vec::new();
        for &button in buttons {
            let works = |control| {
                self.slot(control, in_menu).is_some_and(|slot| (slot.player, slot.button) == (player, button))
            };
            let mut candidates = self.controls(Slot { device, player, button }).chain(MENU_KEYS);
            let control = match device {
                Device::Touch => Some(Control::Touch(button)),
                _ => candidates.find(|&control| works(control)),
            };
            labels.extend(control.map(Control::label));
        }
        let arrows = labels.iter().all(|label| "←↑→↓".contains(label));
        if arrows && labels.len() == 4 && device != Device::Keyboard {
            return "✚".to_owned();
        }
        labels.join(if labels.iter().all(|label| label.chars().count() == 1) { "" } else { " " })
    }
}
