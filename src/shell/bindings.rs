//! Which key or pad button stands for which of the console's buttons.

use crate::console::Button;

/// The kind of thing that the player holds.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Device {
    Keyboard,
    Pad,
}

impl Device {
    /// Its table in the settings file.
    pub fn table(self) -> &'static str {
        if self == Device::Pad { "pad" } else { "keyboard" }
    }

    pub fn slots(self) -> impl Iterator<Item = Slot> {
        DEFAULTS.iter().filter(move |(of, ..)| *of == self).map(|&(_, player, button, _)| Slot { player, button })
    }
}

/// The names that can be bound. `Key` is followed by a letter, and the others with a `*` by a number.
const KEY_NAMES: &str = "Key* Digit* Numpad* F* ArrowUp ArrowDown ArrowLeft ArrowRight Space Enter Escape Backspace Tab \
    CapsLock ShiftLeft ShiftRight ControlLeft ControlRight AltLeft AltRight Insert Delete Home End PageUp PageDown Minus \
    Equal BracketLeft BracketRight Backslash Semicolon Quote Backquote Comma Period Slash IntlBackslash NumpadEnter \
    NumpadAdd NumpadSubtract NumpadMultiply NumpadDivide NumpadDecimal";
const PAD_NAMES: &str = "Button* South East West North C Z Start Select Mode LeftTrigger LeftTrigger2 RightTrigger \
    RightTrigger2 LeftThumb RightThumb DPadUp DPadDown DPadLeft DPadRight StickUp StickDown StickLeft StickRight";
/// The console's own keys.
const RESERVED: [&str; 4] = ["F8", "F9", "F11", "F12"];
/// These keep their meaning in menus whatever they are bound to, so no mapping can lock the player out.
const MENU_KEYS: [&str; 6] = ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "Enter", "Escape"];

/// A key by its position, named as in the W3C's `KeyboardEvent.code`, or a pad's button, named as in gilrs.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Control {
    pub device: Device,
    pub name: String,
}

impl Control {
    pub fn new(device: Device, name: impl Into<String>) -> Control {
        Control { device, name: name.into() }
    }

    /// The control of this name, in any letter case, if there is one that can be bound.
    pub fn bindable(device: Device, name: &str) -> Option<Control> {
        let names = if device == Device::Pad { PAD_NAMES } else { KEY_NAMES };
        let name = names.split(' ').find_map(|known| {
            let Some(stem) = known.strip_suffix('*') else {
                return known.eq_ignore_ascii_case(name).then(|| known.into());
            };
            let (start, rest) = name.split_at_checked(stem.len())?;
            let fits = match stem {
                "Key" => matches!(rest.as_bytes(), [letter] if letter.is_ascii_alphabetic()),
                _ => rest.parse::<u16>().is_ok_and(|number| number.to_string() == rest),
            };
            (fits && start.eq_ignore_ascii_case(stem)).then(|| format!("{stem}{}", rest.to_ascii_uppercase()))
        })?;
        (!RESERVED.contains(&name.as_str())).then_some(Control { device, name })
    }

    /// How a prompt writes it.
    pub fn label(&self) -> &str {
        match self.name.as_str() {
            "ArrowUp" | "DPadUp" => "↑",
            "ArrowDown" | "DPadDown" => "↓",
            "ArrowLeft" | "DPadLeft" => "←",
            "ArrowRight" | "DPadRight" => "→",
            "StickUp" => "Stick↑",
            "StickDown" => "Stick↓",
            "StickLeft" => "Stick←",
            "StickRight" => "Stick→",
            "Escape" => "Esc",
            "Backspace" => "⌫",
            "South" => "Ⓢ",
            "East" => "Ⓔ",
            "West" => "Ⓦ",
            "North" => "Ⓝ",
            "Start" => "☰",
            "LeftTrigger" => "L1",
            "LeftTrigger2" => "L2",
            "LeftThumb" => "L3",
            "RightTrigger" => "R1",
            "RightTrigger2" => "R2",
            "RightThumb" => "R3",
            name => name.strip_prefix("Key").or(name.strip_prefix("Digit")).unwrap_or(name),
        }
    }
}

/// A button of one player. A pad belongs to a player as a whole, so its slots are all the first's.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Slot {
    pub player: usize,
    pub button: Button,
}

impl Slot {
    /// Its key in the settings file.
    pub fn key(self) -> String {
        format!("{}{}", self.button.name(), if self.player == 0 { "" } else { "2" })
    }

    pub fn label(self) -> String {
        let label =
            ["Up", "Down", "Left", "Right", "Confirm, leap, fire", "Back", "Pause", "Rewind"][self.button as usize];
        if self.player == 0 { label.into() } else { format!("Player 2 {}", label.to_lowercase()) }
    }
}

const DEFAULTS: &[(Device, usize, Button, &[&str])] = {
    use {Button::*, Device::*};
    &[
        (Keyboard, 0, Up, &["ArrowUp"]),
        (Keyboard, 0, Down, &["ArrowDown"]),
        (Keyboard, 0, Left, &["ArrowLeft"]),
        (Keyboard, 0, Right, &["ArrowRight"]),
        (Keyboard, 0, A, &["Space", "Enter", "NumpadEnter"]),
        (Keyboard, 0, B, &["KeyX", "Backspace"]),
        (Keyboard, 0, Start, &["Escape", "KeyP"]),
        (Keyboard, 0, Rewind, &["KeyR"]),
        (Keyboard, 1, Up, &["KeyW"]),
        (Keyboard, 1, Down, &["KeyS"]),
        (Keyboard, 1, Left, &["KeyA"]),
        (Keyboard, 1, Right, &["KeyD"]),
        (Pad, 0, Up, &["DPadUp", "StickUp"]),
        (Pad, 0, Down, &["DPadDown", "StickDown"]),
        (Pad, 0, Left, &["DPadLeft", "StickLeft"]),
        (Pad, 0, Right, &["DPadRight", "StickRight"]),
        (Pad, 0, A, &["South"]),
        (Pad, 0, B, &["East"]),
        (Pad, 0, Start, &["Start"]),
        (Pad, 0, Rewind, &["LeftTrigger"]),
    ]
};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Bindings(Vec<(Control, Slot)>);

impl Default for Bindings {
    fn default() -> Bindings {
        let bound = DEFAULTS.iter().flat_map(|&(device, player, button, names)| {
            names.iter().map(move |&name| (Control::new(device, name), Slot { player, button }))
        });
        Bindings(bound.collect())
    }
}

impl Bindings {
    /// Binds the names that a file gives for each slot. A slot with a bad or taken name is refused, and gets its defaults.
    pub fn from_names(
        names: impl Fn(Device, Slot) -> Option<Vec<String>>,
        mut refuse: impl FnMut(Device, Slot),
    ) -> Bindings {
        let mut bindings = Bindings(Vec::new());
        let mut unset = Vec::new();
        for &(device, player, button, _) in DEFAULTS {
            let slot = Slot { player, button };
            let free =
                |name: &String| Control::bindable(device, name).filter(|control| bindings.bound(control).is_none());
            match names(device, slot).map(|names| names.iter().map(free).collect::<Option<Vec<_>>>()) {
                Some(Some(controls)) if !controls.is_empty() => {
                    bindings.0.extend(controls.into_iter().map(|control| (control, slot)))
                }
                given => {
                    given.inspect(|_| refuse(device, slot));
                    unset.push((device, slot));
                }
            }
        }
        let (defaults, mut spare) = (Bindings::default().0, Vec::new());
        for (control, slot) in defaults {
            match bindings.bound(&control) {
                None if unset.contains(&(control.device, slot)) => bindings.0.push((control, slot)),
                None => spare.push(control),
                Some(_) => {}
            }
        }
        // A slot whose defaults have all been taken gets a control that another slot has given up.
        for (device, slot) in unset {
            if let Some(at) = spare.iter().position(|control| control.device == device)
                && bindings.controls(device, slot).next().is_none()
            {
                bindings.0.push((spare.remove(at), slot));
            }
        }
        bindings
    }

    /// Makes `control` the slot's first. If that leaves another slot with none, it gets the one that was replaced.
    pub fn with(&self, control: Control, slot: Slot) -> Bindings {
        let (mut bindings, device) = (self.clone(), control.device);
        let (replaced, loser) = (self.controls(device, slot).next(), self.bound(&control));
        bindings.0.retain(|(other, _)| *other != control && (Some(other) != replaced || loser == Some(slot)));
        bindings.0.insert(0, (control, slot));
        if let Some((replaced, loser)) = replaced.zip(loser)
            && bindings.controls(device, loser).next().is_none()
        {
            bindings.0.push((replaced.clone(), loser));
        }
        bindings
    }

    pub fn with_defaults(&self, device: Device) -> Bindings {
        let kept = self.0.iter().filter(|(control, _)| control.device != device).cloned();
        Bindings(
            kept.chain(Bindings::default().0.into_iter().filter(|(control, _)| control.device == device)).collect(),
        )
    }

    fn bound(&self, control: &Control) -> Option<Slot> {
        self.0.iter().find(|(bound, _)| bound == control).map(|&(_, slot)| slot)
    }

    /// What a control does in a game, or in a menu. One that is not bound can still work the menus as it did at first.
    pub fn slot(&self, control: &Control, in_menu: bool) -> Option<Slot> {
        let default = DEFAULTS
            .iter()
            .find(|(device, .., names)| *device == control.device && names.contains(&control.name.as_str()));
        let default = default.map(|&(_, player, button, _)| Slot { player, button });
        if in_menu && MENU_KEYS.contains(&control.name.as_str()) {
            return default;
        }
        self.bound(control).or(default.filter(|slot| in_menu || slot.button == Button::Start))
    }

    pub fn controls(&self, device: Device, slot: Slot) -> impl Iterator<Item = &Control> {
        self.0.iter().filter(move |(control, of)| control.device == device && *of == slot).map(|(control, _)| control)
    }

    /// What a prompt shows for some of the first player's buttons.
    pub fn caption(&self, device: Device, buttons: &[Button], in_menu: bool) -> String {
        let fixed = MENU_KEYS.map(|name| Control::new(Device::Keyboard, name));
        let labels = buttons.iter().filter_map(|&button| {
            let slot = Slot { player: 0, button };
            self.controls(device, slot).chain(&fixed).find(|control| self.slot(control, in_menu) == Some(slot))
        });
        let labels: Vec<&str> = labels.map(Control::label).collect();
        let arrows = labels.iter().all(|label| "←↑→↓".contains(label));
        if arrows && labels.len() == 4 && device == Device::Pad {
            return "✚".to_owned();
        }
        labels.join(if arrows { "" } else { " " })
    }
}
