//! The things on a panel that can be chosen, and the cursor that moves among them.

use crate::console::font::text_width;
use crate::console::{Rect, Sprite};

pub const CHOICE_HEIGHT: i32 = 11;
/// Leaves room for the cursor's caterpillar.
pub const CHOICE_INDENT: i32 = 17;
pub const KEY_WIDTH: i32 = 14;
/// Each arrow beside a value has this much to be tapped on.
const ARROW_WIDTH: i32 = 11;
const VALUE_WIDTH: i32 = 26;

/// Where the player is in a panel.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Cursor {
    pub selected: usize,
    /// What left and right move: the page of a long text, or the column in rows of keys. It wraps round when it is used.
    pub across: i32,
    /// The first choice in view.
    pub(super) scroll: usize,
    /// `scroll` when the pointer last went down.
    pub(super) grabbed_scroll: usize,
    /// The choice that was tapped last, unless a button has been pressed since.
    pub(super) last_tapped: Option<usize>,
}

impl Cursor {
    pub fn at(selected: usize) -> Cursor {
        Cursor { selected, ..Cursor::default() }
    }

    /// `across`, among this many.
    pub fn column(self, count: usize) -> usize {
        self.across.rem_euclid(count.max(1) as i32) as usize
    }
}

#[derive(Debug, Clone, PartialEq)]
pub struct Choice {
    pub label: String,
    pub look: Look,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Look {
    Plain,
    Icon(Sprite),
    /// A value that is only shown.
    Value(String),
    /// A value that left and right change.
    Adjustable(String),
    /// A row of characters, of which the cursor's column is the one that is chosen.
    Keys(Vec<char>),
    Card(Card),
    /// A place on a map, which the backdrop draws. A finger's first tap selects it, and a second chooses it.
    Spot(Rect),
    /// A button that its page draws. One tap chooses it.
    Tile(Rect),
}

#[derive(Debug, Clone, PartialEq)]
pub struct Card {
    pub picture: Option<Sprite>,
    /// The player's progress and best, a short line each. There is no best before a first score.
    pub facts: Vec<String>,
    /// It takes the room of two.
    pub is_wide: bool,
}

impl From<&str> for Choice {
    fn from(label: &str) -> Choice {
        Choice::new(label, Look::Plain)
    }
}

impl From<String> for Choice {
    fn from(label: String) -> Choice {
        Choice::new(label, Look::Plain)
    }
}

impl Choice {
    pub fn new(label: impl Into<String>, look: Look) -> Choice {
        Choice { label: label.into(), look }
    }

    pub fn is_wide(&self) -> bool {
        matches!(&self.look, Look::Card(card) if card.is_wide)
    }

    /// As a state line has it.
    pub fn text(&self, cursor: Cursor) -> String {
        match &self.look {
            Look::Value(value) | Look::Adjustable(value) => format!("{}: {value}", self.label),
            Look::Keys(keys) => {
                let column = cursor.column(keys.len());
                let key = |(at, key): (usize, &char)| if at == column { format!("[{key}]") } else { key.to_string() };
                keys.iter().enumerate().map(key).collect()
            }
            _ => self.label.clone(),
        }
    }

    /// How wide a line of a list must be to hold it.
    pub(super) fn width(&self) -> i32 {
        let label = CHOICE_INDENT + text_width(&self.label);
        match &self.look {
            Look::Value(value) => label + text_width(value) + 12,
            Look::Adjustable(value) => label + adjuster_width(value),
            Look::Keys(keys) => keys.len() as i32 * KEY_WIDTH,
            _ => label + 8,
        }
    }
}

/// Where one of a row's keys lies in the row's area.
pub fn key_area(area: Rect, count: usize, column: usize) -> Rect {
    let left = area.x + (area.w - count as i32 * KEY_WIDTH) / 2;
    Rect::new(left + column as i32 * KEY_WIDTH, area.y, KEY_WIDTH, area.h)
}

fn adjuster_width(value: &str) -> i32 {
    VALUE_WIDTH.max(text_width(value) + 1) + 2 * ARROW_WIDTH
}

/// The left arrow, the value and the right arrow of an adjustable choice: beside its label, or under it if there is room.
pub fn adjuster_areas(area: Rect, value: &str) -> [Rect; 3] {
    let whole = if area.h >= 2 * CHOICE_HEIGHT {
        Rect::new(area.x, area.y + CHOICE_HEIGHT - 1, area.w, area.h - CHOICE_HEIGHT + 1)
    } else {
        let width = adjuster_width(value);
        Rect { x: area.right() - width, w: width, ..area }
    };
    let value = Rect { x: whole.x + ARROW_WIDTH, w: whole.w - 2 * ARROW_WIDTH, ..whole };
    [Rect { w: ARROW_WIDTH, ..whole }, value, Rect { x: value.right(), w: ARROW_WIDTH, ..whole }]
}
