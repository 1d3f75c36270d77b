//! One line of a menu: a plain choice, one with a value, or a row of keys.

use std::fmt;

use super::layout::CHOICE_INDENT;
use super::{HIGHLIGHT, QUIET, TEXT, TITLE};
use crate::assets::sprites::shell as art;
use crate::console::font::{fitted, text_width};
use crate::console::{Canvas, Rect};

const KEY_WIDTH: i32 = 14;
/// Leaves room for the arrow that shows there are more choices.
const RIGHT_MARGIN: i32 = 9;

#[derive(Debug, Clone)]
pub enum Choice {
    Plain(String),
    Valued {
        label: String,
        value: String,
        /// Left and right change it.
        sideways: bool,
    },
    /// Characters, and which of them left and right have reached.
    Keys(Vec<char>, usize),
}

impl From<&str> for Choice {
    fn from(label: &str) -> Choice {
        Choice::Plain(label.into())
    }
}

/// As a state line has it.
impl fmt::Display for Choice {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Choice::Plain(label) => write!(out, "{label}"),
            Choice::Valued { label, value, .. } => write!(out, "{label}: {value}"),
            Choice::Keys(keys, chosen) => keys
                .iter()
                .enumerate()
                .try_for_each(|(at, key)| if at == *chosen { write!(out, "[{key}]") } else { write!(out, "{key}") }),
        }
    }
}

impl Choice {
    pub(super) fn width(&self) -> i32 {
        match self {
            Choice::Plain(label) => CHOICE_INDENT + text_width(label) + 8,
            Choice::Valued { label, value, .. } => CHOICE_INDENT + text_width(label) + text_width(value).max(24) + 28,
            Choice::Keys(keys, _) => keys.len() as i32 * KEY_WIDTH,
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, bar: Rect, selected: bool, clock: u32) {
        let (label, room) = match self {
            Choice::Keys(keys, chosen) => return draw_keys(canvas, keys, selected.then_some(*chosen), bar),
            Choice::Plain(label) | Choice::Valued { label, .. } => (label, bar.w - CHOICE_INDENT - 2),
        };
        if selected {
            canvas.rounded(bar, HIGHLIGHT);
            canvas.sprite(art::CURSOR.frame(clock / 16), bar.x + 2, bar.y + 2);
        }
        let (y, ink) = (bar.y + 2, if selected { TEXT } else { QUIET });
        let after = canvas.text(fitted(label, room), bar.x + CHOICE_INDENT, y, ink);
        if let Choice::Valued { value, sideways, .. } = self {
            let right = bar.right() - RIGHT_MARGIN - if *sideways { 5 } else { 0 };
            let value = fitted(value, right - after - 6);
            let left = right - text_width(value);
            canvas.text(value, left, y, if selected { TITLE } else { TEXT });
            if selected && *sideways {
                canvas.text("◂", left - text_width("◂") - 2, y, TEXT);
                canvas.text("▸", right + 2, y, TEXT);
            }
        }
    }
}

fn draw_keys(canvas: &mut Canvas, keys: &[char], chosen: Option<usize>, bar: Rect) {
    let left = bar.x + (bar.w - keys.len() as i32 * KEY_WIDTH) / 2;
    for (at, key) in keys.iter().enumerate() {
        let cap = Rect::new(left + at as i32 * KEY_WIDTH, bar.y, KEY_WIDTH, bar.h);
        let (text, chosen) = (if *key == ' ' { "␣".into() } else { key.to_string() }, chosen == Some(at));
        if chosen {
            canvas.rounded(cap, HIGHLIGHT);
        }
        canvas.text(&text, cap.x + (KEY_WIDTH - text_width(&text)) / 2, bar.y + 2, if chosen { TITLE } else { QUIET });
    }
}
