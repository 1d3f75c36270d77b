//! Measures a dialog's packet: how wide its columns are, and how much of each part fits in its room.

use super::parts::GAP;
use crate::assets::sprites::shell as art;
use crate::console::Rect;
use crate::console::font::{LINE_HEIGHT, display_width, wrap};
use crate::shell::ui::choice::{CHOICE_HEIGHT, Choice};
use crate::shell::ui::layout::{break_prompts, prompts_width};
use crate::shell::ui::panel::Panel;
use crate::shell::ui::prompt::{PROMPT_HEIGHT, Prompt};
use crate::shell::ui::rows::{Line, break_rows, height_of, natural_width};

/// Inside the packet's sides, and between two columns.
pub const PADDING: i32 = 8;
pub const PROGRESS_HEIGHT: i32 = 10;
/// Between the choices and a portrait's window.
pub const WINDOW_GAP: i32 = 5;
const NARROWEST: i32 = 100;
const WIDEST: i32 = 236;
const WIDEST_COLUMN: i32 = 184;

pub struct Packet<'a> {
    /// Inside the padding.
    pub width: i32,
    /// Of the rows and the scorecard. The choices go under them if this is the whole width, and else beside them.
    pub text_width: i32,
    pub title: Vec<&'a str>,
    pub lines: Vec<Line<'a>>,
    pub prompts: Vec<&'a [Prompt]>,
    /// The heights of its parts, from the top.
    pub head: i32,
    pub text: i32,
    pub card: i32,
    pub bar: i32,
    pub gap: i32,
    pub list: i32,
    pub foot: i32,
    /// No text is left for another page, and no choice is scrolled away.
    pub is_whole: bool,
}

impl<'a> Packet<'a> {
    /// `has_window` leaves room for a portrait beside the choices.
    pub fn one_column(panel: &'a Panel, room: Rect, has_window: bool) -> Packet<'a> {
        let list = choices_width(panel) + if has_window { art::WINDOW.width() + WINDOW_GAP } else { 0 };
        let width = frame_width(panel).max(rows_width(panel)).max(list).clamp(NARROWEST, WIDEST);
        let width = width.min(room.w - 2 * PADDING);
        Packet::new(panel, room.h, width, width)
    }

    /// The result beside the choices, if there is one and all of it fits.
    pub fn two_columns(panel: &'a Panel, room: Rect) -> Option<Packet<'a>> {
        panel.scorecard.as_ref()?;
        let beside = PADDING + choices_width(panel);
        let width = frame_width(panel).max(rows_width(panel).clamp(NARROWEST, WIDEST_COLUMN) + beside);
        let fits = width + 2 * PADDING <= room.w;
        fits.then(|| Packet::new(panel, room.h, width, width - beside)).filter(|packet| packet.is_whole)
    }

    fn new(panel: &'a Panel, height: i32, width: i32, text_width: i32) -> Packet<'a> {
        let (title, prompts) = (wrap(&panel.title, width), break_prompts(&panel.prompts, width));
        let mut lines = break_rows(&panel.rows, text_width);
        if panel.scorecard.is_some() {
            // They line up with the card.
            lines.iter_mut().for_each(|line| line.at.0 = line.indent);
        }
        let head = title.len() as i32 * LINE_HEIGHT + 12;
        let foot = prompts.len() as i32 * PROMPT_HEIGHT + 6;
        let bar = panel.progress.map_or(0, |_| PROGRESS_HEIGHT);
        let is_stacked = text_width == width;
        let gap = match panel.scorecard {
            _ if !is_stacked => 0,
            Some(_) => GAP,
            None => (!lines.is_empty()).into(),
        };
        let free = height - head - bar - gap - foot;

        // The board gives way first, down to one place. Then the choices do, down to three, and then the text has pages.
        let fewest = (free / 2 / CHOICE_HEIGHT).clamp(1, 3);
        let under = |choices: i32| if is_stacked { choices * CHOICE_HEIGHT } else { 0 };
        let card = panel.scorecard.as_ref().map_or(0, |card| {
            let spare = free - height_of(&lines) - under(panel.choices.len() as i32) - card.height(text_width, 0);
            let height = card.height(text_width, (spare / LINE_HEIGHT).max(1) as usize);
            if height + under(fewest) + height_of(&lines).min(2 * LINE_HEIGHT) <= free { height } else { 0 }
        });
        if let Some(scorecard) = panel.scorecard.as_ref().filter(|_| card == 0) {
            lines.extend(break_rows(&scorecard.plain, text_width));
        }
        let above = if is_stacked { height_of(&lines) + card } else { 0 };
        let shown = (panel.choices.len() as i32).min(((free - above) / CHOICE_HEIGHT).max(fewest));
        let text = height_of(&lines).min(free - card - under(shown));
        let is_whole = shown == panel.choices.len() as i32 && text == height_of(&lines);
        let list = shown * CHOICE_HEIGHT;
        Packet { width, text_width, title, lines, prompts, head, text, card, bar, gap, list, foot, is_whole }
    }

    pub fn is_stacked(&self) -> bool {
        self.text_width == self.width
    }

    /// Between its flap and its foot.
    pub fn body(&self) -> i32 {
        let above = self.text + self.card + self.bar + self.gap;
        if self.is_stacked() { above + self.list } else { above.max(self.list) + 1 }
    }

    pub fn height(&self) -> i32 {
        self.head + self.body() + self.foot
    }
}

pub fn choices_width(panel: &Panel) -> i32 {
    panel.choices.iter().map(Choice::width).max().unwrap_or(0)
}

/// The width at which neither the title nor the prompts would wrap.
fn frame_width(panel: &Panel) -> i32 {
    display_width(&panel.title).max(prompts_width(&panel.prompts)).max(panel.least_width)
}

fn rows_width(panel: &Panel) -> i32 {
    natural_width(&panel.rows).max(panel.scorecard.as_ref().map_or(0, |card| card.natural_width()))
}
