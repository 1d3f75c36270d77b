//! The keys and pad buttons themselves, before any binding.

use std::fmt;

pub use keyboard_types::Code as Key;

use crate::console::Button;

/// The kind of thing that the player holds.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Device {
    #[default]
    Keyboard,
    Pad,
    /// The controls that a page draws beside the picture.
    Touch,
}

/// Named as in gilrs, with the left stick's four directions as buttons.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum PadButton {
    South,
    East,
    West,
    North,
    C,
    Z,
    Start,
    Select,
    Mode,
    LeftTrigger,
    LeftTrigger2,
    RightTrigger,
    RightTrigger2,
    LeftThumb,
    RightThumb,
    DPadUp,
    DPadDown,
    DPadLeft,
    DPadRight,
    StickUp,
    StickDown,
    StickLeft,
    StickRight,
    /// One with no standard name.
    Numbered(u16),
    /// One end of an axis with no standard name: the positive one, or the other.
    Axis(u16, bool),
}

#[rustfmt::skip]
pub const NAMED_PAD_BUTTONS: &[PadButton] = {
    use PadButton::*;
    &[
        South, East, West, North, C, Z, Start, Select, Mode, LeftTrigger, LeftTrigger2, RightTrigger, RightTrigger2,
        LeftThumb, RightThumb, DPadUp, DPadDown, DPadLeft, DPadRight, StickUp, StickDown, StickLeft, StickRight,
    ]
};

/// F8, F9, F11 and F12 are left out, since they are the console's own.
#[rustfmt::skip]
const BINDABLE_KEYS: &[Key] = {
    use keyboard_types::Code::*;
    &[
        KeyA, KeyB, KeyC, KeyD, KeyE, KeyF, KeyG, KeyH, KeyI, KeyJ, KeyK, KeyL, KeyM,
        KeyN, KeyO, KeyP, KeyQ, KeyR, KeyS, KeyT, KeyU, KeyV, KeyW, KeyX, KeyY, KeyZ,
        Digit0, Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9,
        Numpad0, Numpad1, Numpad2, Numpad3, Numpad4, Numpad5, Numpad6, Numpad7, Numpad8, Numpad9,
        NumpadEnter, NumpadAdd, NumpadSubtract, NumpadMultiply, NumpadDivide, NumpadDecimal,
        F1, F2, F3, F4, F5, F6, F7, F10, F13, F14, F15, F16, F17, F18, F19, F20, F21, F22, F23, F24,
        F25, F26, F27, F28, F29, F30, F31, F32, F33, F34, F35,
        ArrowUp, ArrowDown, ArrowLeft, ArrowRight, Space, Enter, Escape, Backspace, Tab, CapsLock,
        ShiftLeft, ShiftRight, ControlLeft, ControlRight, AltLeft, AltRight, Insert, Delete, Home, End, PageUp, PageDown,
        Minus, Equal, BracketLeft, BracketRight, Backslash, Semicolon, Quote, Backquote, Comma, Period, Slash,
        IntlBackslash,
    ]
};

impl PadButton {
    /// The button of this name, in any letter case.
    pub fn named(name: &str) -> Option<PadButton> {
        let number = name.trim_matches(|character: char| !character.is_ascii_digit()).parse().ok();
        let numbered = number
            .map(|number| [PadButton::Numbered(number), PadButton::Axis(number, false), PadButton::Axis(number, true)]);
        let mut candidates = NAMED_PAD_BUTTONS.iter().copied().chain(numbered.into_iter().flatten());
        candidates.find(|&button| Control::Pad(button).to_string().eq_ignore_ascii_case(name))
    }
}

/// A key by its position, a pad's button, or a touch control, which is labelled with its job and so is never remapped.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Control {
    Key(Key),
    Pad(PadButton),
    Touch(Button),
}

/// Its name in the settings file.
impl fmt::Display for Control {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Control::Key(key) => write!(out, "{key}"),
            Control::Pad(PadButton::Numbered(number)) => write!(out, "Button{number}"),
            Control::Pad(PadButton::Axis(number, positive)) => {
                write!(out, "Axis{number}{}", if *positive { '+' } else { '-' })
            }
            Control::Pad(button) => write!(out, "{button:?}"),
            Control::Touch(button) => write!(out, "{button:?}"),
        }
    }
}

impl Control {
    /// The control of this name, in any letter case, if there is one that can be bound.
    pub fn named(device: Device, name: &str) -> Option<Control> {
        match device {
            Device::Keyboard => {
                BINDABLE_KEYS.iter().find(|key| key.to_string().eq_ignore_ascii_case(name)).copied().map(Control::Key)
            }
            Device::Pad => PadButton::named(name).map(Control::Pad),
            Device::Touch => None,
        }
    }

    pub fn can_be_bound(self) -> bool {
        match self {
            Control::Key(key) => BINDABLE_KEYS.contains(&key),
            Control::Pad(_) => true,
            Control::Touch(_) => false,
        }
    }

    pub fn device(self) -> Device {
        match self {
            Control::Key(_) => Device::Keyboard,
            Control::Pad(_) => Device::Pad,
            Control::Touch(_) => Device::Touch,
        }
    }

    /// How a prompt writes it.
    pub fn label(self) -> String {
        use PadButton::*;
        let label = match self {
            Control::Key(Key::ArrowUp) | Control::Pad(DPadUp) | Control::Touch(Button::Up) => "↑",
            Control::Key(Key::ArrowDown) | Control::Pad(DPadDown) | Control::Touch(Button::Down) => "↓",
            Control::Key(Key::ArrowLeft) | Control::Pad(DPadLeft) | Control::Touch(Button::Left) => "←",
            Control::Key(Key::ArrowRight) | Control::Pad(DPadRight) | Control::Touch(Button::Right) => "→",
            Control::Key(Key::Escape) => "Esc",
            Control::Key(Key::Backspace) => "⌫",
            Control::Pad(StickUp) => "Stick↑",
            Control::Pad(StickDown) => "Stick↓",
            Control::Pad(StickLeft) => "Stick←",
            Control::Pad(StickRight) => "Stick→",
            Control::Pad(South) => "Ⓢ",
            Control::Pad(East) => "Ⓔ",
            Control::Pad(West) => "Ⓦ",
            Control::Pad(North) => "Ⓝ",
            Control::Pad(Start) | Control::Touch(Button::Start) => "☰",
            Control::Touch(Button::Rewind) => "◂◂",
            Control::Touch(Button::Forward) => "▸▸",
            Control::Pad(LeftTrigger) => "L1",
            Control::Pad(LeftTrigger2) => "L2",
            Control::Pad(LeftThumb) => "L3",
            Control::Pad(RightTrigger) => "R1",
            Control::Pad(RightTrigger2) => "R2",
            Control::Pad(RightThumb) => "R3",
            _ => return self.to_string().trim_start_matches("Key").trim_start_matches("Digit").into(),
        };
        label.into()
    }
}
