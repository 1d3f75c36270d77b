//! The pads that the player has set up, and `pads.toml`. Each system names a pad's buttons in its own way, so the file
//! belongs to one machine.

use std::collections::BTreeMap;

use super::document::{Edit, Keys};
use crate::shell::input::{Control, NAMED_PAD_BUTTONS, PadButton, PadLayout};

pub const PADS: &str = "pads.toml";

/// By the name of the pad's model.
#[derive(Default)]
pub struct PadLayouts(BTreeMap<String, PadLayout>);

fn name_of(button: PadButton) -> String {
    Control::Pad(button).to_string()
}

impl PadLayouts {
    pub fn read(keys: &mut Keys) -> PadLayouts {
        let mut layouts = PadLayouts::default();
        for model in keys.headings() {
            let numbered = keys.under(&[&model]).into_iter().filter_map(|key| PadButton::named(&key));
            for standard in NAMED_PAD_BUTTONS.iter().copied().chain(numbered) {
                let own = keys.get(&[&model, &name_of(standard)], "like \"Button288\", or \"\" for none", |value| {
                    let name = value.as_str()?;
                    if name.is_empty() { Some(None) } else { PadButton::named(name).map(Some) }
                });
                if let Some(own) = own.flatten() {
                    layouts.0.entry(model.clone()).or_default().push((standard, own));
                }
            }
        }
        layouts
    }

    pub fn get(&self, model: &str) -> Option<&PadLayout> {
        self.0.get(model)
    }

    /// Returns the edits that would store it.
    pub fn set(&mut self, model: &str, layout: PadLayout) -> Vec<Edit> {
        let mut edits = Vec::new();
        for &(standard, _) in self.get(model).into_iter().flatten() {
            edits.push(Edit::new(&[model], &name_of(standard), ""));
        }
        for &(standard, own) in &layout {
            edits.push(Edit::new(&[model], &name_of(standard), name_of(own)));
        }
        self.0.insert(model.into(), layout);
        edits
    }
}
