//! Thin boards along the edges of a picture that must stay in view: a map's plaque, and a preview's two shelves.

use super::STATUS_HEIGHT;
use super::parts::{BUTTON_HEIGHT, GAP};
use crate::console::Rect;
use crate::console::font::{LINE_HEIGHT, fitted, text_width, wrap};
use crate::shell::ui::caption::Caption;
use crate::shell::ui::layout::{Layout, prompts_width};
use crate::shell::ui::panel::Goal;
use crate::shell::ui::surface::Surface;
use crate::shell::ui::theme::{GOLD, OUTLINE, PALE, QUIET, TEXT};

const MARGIN: i32 = 4;
const PLAQUE_HEIGHT: i32 = 33;
const COUNTER_HEIGHT: i32 = BUTTON_HEIGHT + 4;
const LINE_PITCH: i32 = LINE_HEIGHT - 1;
/// A butterfly and the gap after it.
const AWARD_WIDTH: i32 = 14;
const GOAL_GAP: i32 = 7;

impl<'a> Layout<'a> {
    /// The title, the buttons and the prompts, over a slip of paper with the goals or the first row.
    pub(super) fn arrange_plaque(&mut self, screen: Rect) {
        let panel = self.panel;
        let plaque = Rect::new(2, screen.bottom() - PLAQUE_HEIGHT - 1, screen.w - 4, PLAQUE_HEIGHT);
        let slip = Rect::new(plaque.x + 2, plaque.bottom() - 15, plaque.w - 4, 13);
        self.surfaces.extend([(Surface::Plaque, plaque), (Surface::Slip, slip)]);

        let (left, prompts) = (slip.x + MARGIN, prompts_width(&panel.prompts));
        self.place_prompts(&[&panel.prompts], slip.right() - MARGIN - prompts / 2, plaque.y + 5);
        let buttons = slip.right() - prompts - 2 * MARGIN + 2 - self.buttons_width();
        self.place_buttons(buttons, plaque.y + 4);
        let title = Caption::title(&panel.title, buttons - left - GAP, PALE).with_shadow(OUTLINE);
        self.captions.push(title.starting(left, plaque.y + 9));

        let (mut x, y) = (left, slip.centre().1 - 1);
        for goal in &panel.goals {
            self.place_award(goal, x, y + 1);
            x += AWARD_WIDTH;
            for (words, ink) in [(goal.name, QUIET), (&goal.text, TEXT)] {
                self.captions.push(Caption::small(words, ink).starting(x, y));
                x += text_width(words) + MARGIN;
            }
            x += GOAL_GAP - MARGIN;
        }
        if let Some(row) = panel.rows.first() {
            self.captions.push(Caption::small(fitted(&row.text, slip.right() - x), QUIET).starting(x, y));
        }
    }

    /// The top shelf takes the place of a game's status line, and the bottom one has the buttons.
    pub(super) fn arrange_shelves(&mut self, screen: Rect, label: Option<&'a String>) {
        let panel = self.panel;
        let (shelf, right) = (Rect { h: STATUS_HEIGHT, ..screen }, screen.right() - MARGIN);
        let counter = Rect { y: screen.bottom() - COUNTER_HEIGHT, h: COUNTER_HEIGHT, ..screen };
        let texts = Vec::from_iter(panel.rows.iter().flat_map(|row| wrap(&row.text, screen.w - 2 * MARGIN)));
        let height = texts.len() as i32 * LINE_PITCH + 2;
        // A garden's outer rows are seldom used, so a hint goes at the top. A viewer's pictures start there.
        let strip =
            Rect { y: if label.is_none() { shelf.bottom() } else { counter.y - height + 1 }, h: height, ..screen };
        if texts.iter().any(|text| !text.is_empty()) {
            self.surfaces.push((Surface::Strip, strip));
        }
        for (text, y) in texts.into_iter().zip((strip.y + 5..).step_by(LINE_PITCH as usize)) {
            self.captions.push(Caption::small(text, TEXT).starting(MARGIN, y));
        }

        self.surfaces.extend([(Surface::Shelf, shelf), (Surface::Shelf, counter)]);
        let (mut x, y) = (right, shelf.y + 5);
        let goals = panel.goals.iter().map(|goal| (&goal.text, Some(goal)));
        for (text, goal) in goals.chain(label.map(|text| (text, None))).rev() {
            // A long name leaves no room for every goal, but the pause panel has them all.
            if goal.is_some() && x - text_width(text) - AWARD_WIDTH - GOAL_GAP < text_width(&panel.title) + 1 {
                break;
            }
            x -= text_width(text);
            self.captions.push(Caption::small(text, PALE).with_shadow(OUTLINE).starting(x, y));
            if let Some(goal) = goal {
                x -= AWARD_WIDTH - 1;
                self.place_award(goal, x, y + 1);
            }
            x -= GOAL_GAP - 2;
        }
        let title = Caption::small(fitted(&panel.title, x - MARGIN), GOLD).with_shadow(OUTLINE);
        self.captions.push(title.starting(MARGIN, y));

        let (end, prompts) = (self.place_buttons(MARGIN, counter.y + 3), prompts_width(&panel.prompts));
        if end + prompts > right {
            return;
        }
        self.surfaces.push((Surface::Grain, Rect { x: end, w: right - prompts - MARGIN - end, ..counter }));
        self.place_prompts(&[&panel.prompts], right - prompts / 2, counter.y + 4);
    }

    fn place_award(&mut self, goal: &Goal, left: i32, middle: i32) {
        let award = goal.award();
        self.pictures.push((award, (left, middle - award.height() / 2)));
    }
}
