//! The player's options, names and bindings, and where each stands in `settings.toml`.

use std::ops::RangeInclusive;

use toml_edit::Value;

use super::document::{Edit, Keys};
use crate::console::{Comfort, text};
use crate::shell::input::{Bindings, Control, Device, Slot};

pub const LONGEST_NAME: usize = 16;
pub const LONGEST_ADDRESS: usize = 200;
const ADDRESS: [&str; 2] = ["share", "address"];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Setting {
    Music,
    Effects,
    Fullscreen,
    Crt,
    Rumble,
    Shake,
    Calm,
    HighContrast,
    Speed,
    Invincible,
    WindowWidth,
    WindowHeight,
    TwoButtons,
}

pub struct Spec {
    pub setting: Setting,
    table: &'static str,
    key: &'static str,
    /// `None` for a switch, which is 0 or 1.
    range: Option<RangeInclusive<u32>>,
    default: u32,
    /// Its label and explanation on the options panel, if it is there.
    pub shown: Option<(&'static str, &'static str)>,
}

const PERCENT_STEP: u32 = 10;
const DEFAULT_NAMES: [(&str, &str); 2] = [("first", "PLAYER"), ("second", "PLAYER 2")];

/// In the order of `Setting`, which is that of the options panel.
pub static SPECS: [Spec; 13] = {
    use Setting::*;
    const fn number(
        setting: Setting,
        table: &'static str,
        key: &'static str,
        range: RangeInclusive<u32>,
        default: u32,
    ) -> Spec {
        Spec { setting, table, key, range: Some(range), default, shown: None }
    }
    const fn switch(setting: Setting, table: &'static str, key: &'static str, on: bool) -> Spec {
        Spec { setting, table, key, range: None, default: on as u32, shown: None }
    }
    [
        number(Music, "sound", "music", 0..=100, 80).shown("Music", "How loud the tunes are."),
        number(Effects, "sound", "effects", 0..=100, 100).shown("Effects", "How loud all else is."),
        switch(Fullscreen, "window", "fullscreen", false).shown("Fullscreen", "F11 switches it too."),
        switch(Crt, "window", "crt", false).shown("CRT look", "Scanlines and a soft glow."),
        switch(Rumble, "comfort", "rumble", true).shown("Rumble", "The gamepad feels each bump."),
        switch(Shake, "comfort", "shake", true).shown("Screen shake", "The picture jolts in a crash."),
        switch(Calm, "comfort", "calm_colours", false).shown("Calm colours", "Colours hold still."),
        switch(HighContrast, "comfort", "high_contrast", false).shown("High contrast", "Darkens the scenery."),
        number(Speed, "assists", "speed", 50..=100, 100).shown("Game speed", "An assist, with its own board."),
        switch(Invincible, "assists", "invincible", false).shown("Invincible", "An assist, with its own board."),
        number(WindowWidth, "window", "width", 0..=16_384, 0),
        number(WindowHeight, "window", "height", 0..=16_384, 0),
        switch(TwoButtons, "comfort", "two_buttons", false)
            .shown("Two-button steering", "Caterpillar turns to its left or right."),
    ]
};

impl Spec {
    const fn shown(self, label: &'static str, hint: &'static str) -> Spec {
        Spec { shown: Some((label, hint)), ..self }
    }

    fn read(&self, keys: &mut Keys) -> Option<u32> {
        let path = [self.table, self.key];
        let Some(range) = &self.range else { return keys.switch(&path).map(u32::from) };
        let wanted = format!("a whole number from {} to {}, in digits alone", range.start(), range.end());
        keys.get(&path, &wanted, |value| {
            u32::try_from(value.as_integer()?).ok().filter(|number| range.contains(number))
        })
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Settings {
    values: [u32; SPECS.len()],
    pub names: [String; 2],
    pub bindings: Bindings,
    /// Of the page that a shared link opens.
    pub address: Option<String>,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            values: SPECS.each_ref().map(|spec| spec.default),
            names: DEFAULT_NAMES.map(|(_, name)| name.into()),
            bindings: Bindings::default(),
            address: None,
        }
    }
}

fn read_name(value: &Value) -> Option<String> {
    value.as_str().map(text::tidy).filter(|name| (1..=LONGEST_NAME).contains(&name.chars().count()))
}

/// A page's address as a link begins, from one that may have been copied with a query or a code after it.
pub fn page_address(text: &str) -> Option<String> {
    let address = text.trim().split(['?', '#']).next()?;
    let host = ["https://", "http://"].iter().find_map(|scheme| address.strip_prefix(scheme))?;
    let is_one_word = !address.contains(|character: char| character.is_whitespace() || !text::is_plain(character));
    (!host.is_empty() && is_one_word && address.chars().count() <= LONGEST_ADDRESS).then(|| address.into())
}

/// An empty one is none.
fn read_address(value: &Value) -> Option<Option<String>> {
    let text = value.as_str()?;
    if text.trim().is_empty() { Some(None) } else { page_address(text).map(Some) }
}

/// A binding is one name or a list of them.
fn control_names(device: Device, value: &Value) -> Option<Vec<String>> {
    let name = |value: &Value| value.as_str().filter(|name| Control::named(device, name).is_some()).map(String::from);
    match value.as_array() {
        Some(list) if !list.is_empty() => list.iter().map(name).collect(),
        _ => Some(vec![name(value)?]),
    }
}

fn read_bindings(keys: &mut Keys) -> Bindings {
    let mut written = Vec::new();
    for slot in Slot::all() {
        let (table, key) = slot.path();
        let wanted = match slot.device {
            Device::Pad => "buttons' names in straight quotes, like [\"South\"]",
            _ => "keys' names in straight quotes, like [\"KeyZ\", \"Space\"]",
        };
        if let Some((names, line)) =
            keys.get_with_line(&[table, &key], wanted, |value| control_names(slot.device, value))
        {
            written.push((slot, names, line));
        }
    }
    let find = |slot| written.iter().find(|(other, ..)| *other == slot);
    let refuse = |slot: Slot| {
        if let Some(&(_, _, line)) = find(slot) {
            let (table, key) = slot.path();
            keys.complain(line, format!("{table}.{key} names a key or button that is in use; choose another"));
        }
    };
    Bindings::from_names(|slot| find(slot).map(|(_, names, _)| names.clone()), refuse)
}

impl Settings {
    /// A key that is missing, or has a bad value, gets its default.
    pub fn read(keys: &mut Keys, defaults: Settings) -> Settings {
        let mut settings = defaults;
        for (spec, value) in SPECS.iter().zip(&mut settings.values) {
            *value = spec.read(keys).unwrap_or(*value);
        }
        let wanted = format!("1 to {LONGEST_NAME} characters in straight quotes, like \"Ada\"");
        for ((key, _), name) in DEFAULT_NAMES.into_iter().zip(&mut settings.names) {
            if let Some(read) = keys.get(&["names", key], &wanted, read_name) {
                *name = read;
            }
        }
        settings.bindings = read_bindings(keys);
        let wanted = format!("an address of up to {LONGEST_ADDRESS} characters in straight quotes, from https:// on");
        settings.address = keys.get(&ADDRESS, &wanted, read_address).flatten();
        settings
    }

    /// The defaults, or those for a player who has asked their system for less motion.
    pub fn defaults(reduced_motion: bool) -> Settings {
        let mut settings = Settings::default();
        if reduced_motion {
            (settings.values[Setting::Shake as usize], settings.values[Setting::Calm as usize]) = (0, 1);
        }
        settings
    }

    pub fn get(&self, setting: Setting) -> u32 {
        self.values[setting as usize]
    }

    pub fn is_on(&self, setting: Setting) -> bool {
        self.get(setting) != 0
    }

    /// Returns the edit that would store it.
    pub fn set(&mut self, setting: Setting, value: u32) -> Edit {
        let spec = &SPECS[setting as usize];
        self.values[setting as usize] = value;
        Edit::new(
            &[spec.table],
            spec.key,
            if spec.range.is_some() { Value::from(i64::from(value)) } else { Value::from(value != 0) },
        )
    }

    pub fn set_name(&mut self, player: usize, name: &str) -> Edit {
        self.names[player] = name.into();
        Edit::new(&["names"], DEFAULT_NAMES[player].0, name)
    }

    pub fn set_address(&mut self, address: Option<String>) -> Edit {
        self.address = address;
        Edit::new(&ADDRESS[..1], ADDRESS[1], self.address.as_deref().unwrap_or_default())
    }

    /// Returns the edits for the buttons that it changes.
    pub fn set_bindings(&mut self, bindings: Bindings) -> Vec<Edit> {
        let old = std::mem::replace(&mut self.bindings, bindings);
        let mut edits = Vec::new();
        for slot in Slot::all().filter(|&slot| !old.controls(slot).eq(self.bindings.controls(slot))) {
            let (table, key) = slot.path();
            let names = self.bindings.controls(slot).map(|control| control.to_string());
            edits.push(Edit::new(&[table], &key, Value::from_iter(names)));
        }
        edits
    }

    /// The value one step up or down, or with a step of 0 the next in a circle.
    pub fn stepped(&self, setting: Setting, step: i32) -> u32 {
        let value = self.get(setting);
        match &SPECS[setting as usize].range {
            None => 1 - value,
            Some(range) if step == 0 && value == *range.end() => *range.start(),
            Some(range) if step < 0 => value.saturating_sub(PERCENT_STEP).max(*range.start()),
            Some(range) => (value + PERCENT_STEP).min(*range.end()),
        }
    }

    pub fn describe(&self, setting: Setting) -> String {
        match (&SPECS[setting as usize].range, self.get(setting)) {
            (Some(_), percent) => format!("{percent}%"),
            (None, 0) => "Off".into(),
            (None, _) => "On".into(),
        }
    }

    pub fn comfort(&self) -> Comfort {
        Comfort {
            hurried: false,
            steady: !self.is_on(Setting::Shake),
            calm: self.is_on(Setting::Calm),
            high_contrast: self.is_on(Setting::HighContrast),
        }
    }
}
