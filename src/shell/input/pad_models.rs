//! What kind of pad each one is, and what its buttons stand for.

use std::collections::BTreeMap;

use super::bindings::Bindings;
use super::keys::{Control, PadButton};
use crate::console::text;

const LONGEST_NAME: usize = 80;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct PadModel {
    /// The same for every pad of its kind.
    pub name: String,
    /// The host has a mapping for it, so its buttons come with their right names.
    pub known: bool,
}

impl PadModel {
    pub fn new(name: &str, known: bool) -> PadModel {
        let name: String = name.chars().take(LONGEST_NAME).collect();
        PadModel { name: text::tidy(&name).to_lowercase(), known }
    }
}

/// What a player has set up: the standard pad's buttons, each with the one that stands for it.
pub type PadLayout = Vec<(PadButton, PadButton)>;

/// The pads that are plugged in, by number.
#[derive(Default)]
pub struct PadModels(BTreeMap<usize, PadModel>);

impl PadModels {
    pub fn plug(&mut self, pad: usize, model: PadModel) {
        self.0.insert(pad, model);
    }

    pub fn unplug(&mut self, pad: usize) {
        self.0.remove(&pad);
    }

    pub fn get(&self, pad: usize) -> Option<&PadModel> {
        self.0.get(&pad)
    }
}

/// The standard pad's button that a pad's own stands for.
pub fn standard_button(own: PadButton, layout: Option<&PadLayout>, bindings: &Bindings) -> PadButton {
    match layout {
        Some(layout) => layout.iter().find(|&&(_, other)| other == own).map_or(own, |&(standard, _)| standard),
        None if bindings.slot(Control::Pad(own), false).is_some() => own,
        None => guess(own),
    }
}

/// Linux numbers a plain joystick's buttons from 288. Most begin with the four face buttons, in no agreed order,
/// then have the shoulders, and have Start tenth.
fn guess(own: PadButton) -> PadButton {
    match own {
        PadButton::Numbered(288 | 290) => PadButton::South,
        PadButton::Numbered(289 | 291) => PadButton::East,
        PadButton::Numbered(292) => PadButton::LeftTrigger,
        PadButton::Numbered(293) => PadButton::RightTrigger,
        PadButton::Numbered(297) => PadButton::Start,
        _ => own,
    }
}
