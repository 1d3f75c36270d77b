//! What a panel holds: a title, rows of text and pictures, choices, and prompts for the buttons.

use super::choice::{Card, Choice, Look};
use super::prompt::Prompt;
use super::rows;
use super::scorecard::Scorecard;
use super::theme::Band;
use crate::assets::sprites::{awards, shell};
use crate::console::{Rect, Row, Screen, Sprite};

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Panel {
    pub title: String,
    pub rows: Vec<Row>,
    /// A dialog shows it under the rows.
    pub scorecard: Option<Scorecard>,
    /// A plaque or a preview shows them.
    pub goals: Vec<Goal>,
    pub choices: Vec<Choice>,
    /// The choices of a stall from left to right, if that is not the order in which up and down take them.
    pub row: Vec<usize>,
    /// Up and down go by rows, and left and right through the choices. That is for hands, and never for a script.
    pub is_grid: bool,
    /// The choice that leads back. As a button, it points to the left.
    pub back: Option<usize>,
    pub prompts: Vec<Prompt>,
    pub arrangement: Arrangement,
    /// The least width inside a dialog's frame, for one whose contents change and whose size should not.
    pub least_width: i32,
    /// A part of the picture that a dialog moves aside for.
    pub keep_clear: Option<Rect>,
    /// A bar under the rows, filled to this percentage.
    pub progress: Option<u32>,
    pub confetti: bool,
    /// The colour of a dialog's flap and of its selected choice.
    pub band: Band,
    /// A dialog shows it if there is room.
    pub portrait: Option<Sprite>,
    /// Whether a level's par and its feat were met. Each has a butterfly beside a portrait that peeks over the dialog.
    pub goals_met: Option<[bool; 2]>,
    /// A picture and a few words, chalked across a slate that has nothing on it.
    pub doodle: Option<Row>,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub enum Arrangement {
    /// A seed packet, with a list of choices under the rows.
    #[default]
    Dialog,
    /// A stall, with a row of cards over the rows, and any other choices as buttons below.
    Cards,
    /// A column of choices beside a slate with the rows.
    Sidebar,
    /// A plaque along the bottom, which leaves the picture in view. The choices are spots on that, or buttons.
    Plaque,
    /// Two thin shelves. The top one has the title and the goals, with the rows under it, and the other has the buttons.
    Preview,
    /// The same two shelves, with this label in place of goals, and the rows under the picture.
    Caption(String),
    /// Only the choices, in this area, with the prompts along the bottom of the screen.
    List(Rect),
    /// Nothing but tiles.
    Bare,
}

/// A level's par or its feat.
#[derive(Debug, Clone, PartialEq)]
pub struct Goal {
    pub name: &'static str,
    pub text: String,
    pub is_earned: bool,
}

impl Goal {
    /// As words alone.
    pub fn line(&self) -> String {
        format!("{} {} {}", if self.is_earned { "✓" } else { "□" }, self.name, self.text)
    }

    pub(super) fn award(&self) -> Sprite {
        if self.is_earned { awards::AWARD.frame(1) } else { shell::AWARD_SLOT }
    }
}

impl Panel {
    /// All that it says besides its choices, a line for each part.
    pub fn text(&self) -> String {
        let mut lines = vec![self.title.clone()];
        let card = self.scorecard.iter().flat_map(|card| &card.plain);
        lines.extend(self.rows.iter().chain(card).map(rows::words));
        let mut labels = Vec::from_iter(self.goals.iter().map(Goal::line));
        if let Arrangement::Caption(label) = &self.arrangement {
            labels.push(label.clone());
        }
        lines.extend((!labels.is_empty()).then(|| labels.join("   ")));
        lines.extend(self.cards().map(|(label, card)| format!("{label}: {}", card.facts.join(", "))));
        lines.join("\n")
    }

    /// Each with its label.
    pub(super) fn cards(&self) -> impl Iterator<Item = (&str, &Card)> {
        self.choices.iter().filter_map(|choice| match &choice.look {
            Look::Card(card) => Some((choice.label.as_str(), card)),
            _ => None,
        })
    }

    pub(super) fn most_facts(&self) -> usize {
        self.cards().map(|(_, card)| card.facts.len()).max().unwrap_or(0)
    }

    /// So many cards hide the game, so their stall stands in the glasshouse and the caterpillar keeps it.
    pub fn has_keeper(&self, screen: Screen) -> bool {
        screen == Screen::WIDE && self.cards().count() >= 4
    }
}
