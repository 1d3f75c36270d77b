//! What a panel holds: a title, rows of text and pictures, choices, and prompts for the buttons.

use super::choice::{Choice, Look};
use super::prompt::Prompt;
use crate::console::{Rect, Row};

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Panel {
    pub title: String,
    pub rows: Vec<Row>,
    pub choices: Vec<Choice>,
    pub prompts: Vec<Prompt>,
    pub arrangement: Arrangement,
    /// The least width inside a dialog's frame, for one whose contents change and whose size should not.
    pub least_width: i32,
    /// A part of the picture that a dialog moves aside for.
    pub keep_clear: Option<Rect>,
    /// A bar under the rows, filled to this percentage.
    pub progress: Option<u32>,
    pub confetti: bool,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub enum Arrangement {
    /// One frame, with a list of choices under the rows.
    #[default]
    Dialog,
    /// A row of cards over the rows, and any other choices as buttons below.
    Cards,
    /// A column of choices beside the rows.
    Sidebar,
    /// A strip along the bottom, which leaves the picture in view. The choices are spots on that, or buttons.
    ///
    /// With a banner, that line and the title go in a second strip along the top.
    Docked { banner: Option<String> },
    /// Only the choices, in this frame, with the prompts along the bottom of the screen.
    List(Rect),
}

impl Panel {
    /// All that it says besides its choices, a line for each part.
    pub fn text(&self) -> String {
        let mut lines = vec![self.title.clone()];
        for row in &self.rows {
            lines.push(row.aside.as_ref().map_or_else(|| row.text.clone(), |aside| format!("{} {aside}", row.text)));
        }
        if let Arrangement::Docked { banner: Some(banner) } = &self.arrangement {
            lines.extend((!banner.is_empty()).then(|| banner.clone()));
        }
        for choice in &self.choices {
            if let Look::Card(card) = &choice.look {
                lines.push(format!("{}: {}", choice.label, card.facts.join(", ").trim_end_matches(", ")));
            }
        }
        lines.join("\n")
    }
}
