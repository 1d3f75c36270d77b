//! Fits a panel to a screen, in each of its arrangements. Text wraps, too many rows become pages, and too many
//! choices scroll.

use super::choice::{CHOICE_HEIGHT, Card, Choice, Cursor, Look};
use super::layout::{Layout, break_prompts, prompts_width};
use super::panel::{Arrangement, Panel};
use super::prompt::PROMPT_HEIGHT;
use super::rows::{break_rows, height_of, natural_width};
use crate::console::font::{LINE_HEIGHT, fitted, text_width, wrap};
use crate::console::{Rect, Screen};

/// Inside a frame, and around it.
const PADDING: i32 = 8;
const MARGIN: i32 = 1;
const GAP: i32 = 3;
const NARROWEST_DIALOG: i32 = 100;
const WIDEST_DIALOG: i32 = 236;
/// A dialog does not move aside into less room than this, each way.
const LEAST_ROOM: i32 = 110;
const PROGRESS_HEIGHT: i32 = 10;
const BUTTON_HEIGHT: i32 = 12;
const SIDEBAR_WIDTH: i32 = 104;

pub(super) const CARD_PICTURE_HEIGHT: i32 = 36;
pub(super) const CARD_LINE_HEIGHT: i32 = 10;
const NARROWEST_CARD: i32 = 58;
const WIDEST_CARD: i32 = 124;
const CARD_GAP: i32 = 3;
const NARROWEST_CARD_FRAME: i32 = 230;
const TALLEST_CARD_FRAME: i32 = 200;
/// On a smaller screen, cards are a plain list.
const LEAST_SCREEN_FOR_CARDS: Screen = Screen { width: 200, height: 180 };

impl<'a> Layout<'a> {
    pub fn new(panel: &'a Panel, screen: Screen, cursor: Cursor) -> Layout<'a> {
        let mut layout = Layout::empty(panel, cursor);
        let fits_cards = screen.width >= LEAST_SCREEN_FOR_CARDS.width && screen.height >= LEAST_SCREEN_FOR_CARDS.height;
        let screen = screen.area();
        match &panel.arrangement {
            Arrangement::Cards if fits_cards => layout.arrange_cards(screen),
            Arrangement::Dialog | Arrangement::Cards => {
                layout.arrange_dialog(screen);
                if let Some(focus) = panel.keep_clear
                    && layout.frame.is_some_and(|frame| frame.overlaps(focus))
                    && let Some(room) = room_beside(focus, screen)
                {
                    layout = Layout::empty(panel, cursor);
                    layout.arrange_dialog(room);
                }
            }
            Arrangement::Sidebar => layout.arrange_sidebar(screen),
            Arrangement::Docked { banner } => layout.arrange_docked(screen, banner.as_deref()),
            Arrangement::List(frame) => layout.arrange_list(screen, *frame),
        }
        layout
    }

    fn arrange_dialog(&mut self, room: Rect) {
        let (panel, inside) = (self.panel, room.inset(PADDING + MARGIN));
        let width = dialog_width(panel).clamp(NARROWEST_DIALOG, WIDEST_DIALOG).min(inside.w);
        let (title, prompts) = (wrap(&panel.title, width), break_prompts(&panel.prompts, width));
        let lines = break_rows(&panel.rows, width);

        let head = title.len() as i32 * LINE_HEIGHT + GAP;
        let bar = panel.progress.map_or(0, |_| PROGRESS_HEIGHT);
        let foot = prompts.len() as i32 * PROMPT_HEIGHT;
        let free = inside.h - head - bar - foot;
        // Choices give way first, down to three, so that the text stays on one page if it can.
        let fewest = (free / 2 / CHOICE_HEIGHT).clamp(1, 3);
        let shown = panel.choices.len().min(((free - height_of(&lines)) / CHOICE_HEIGHT).max(fewest) as usize);
        let list_height = shown as i32 * CHOICE_HEIGHT;
        let body = height_of(&lines).min(free - list_height);

        let (x, y) = room.centre();
        let inner = Rect::around(x, y, width, head + body + bar + list_height + foot);
        self.frame = Some(inner.inset(-PADDING));
        self.heading = title.into_iter().zip((inner.y..).step_by(LINE_HEIGHT as usize)).collect();
        self.place_lines(lines, Rect { y: inner.y + head, h: body, ..inner });
        self.progress_bar =
            panel.progress.map(|_| Rect { y: inner.y + head + body, h: PROGRESS_HEIGHT - GAP, ..inner });
        let list = Rect::new(inner.x - 2, inner.y + head + body + bar, width + 4, list_height);
        self.place_list(list, shown, CHOICE_HEIGHT);
        self.place_prompts(&prompts, x, list.bottom() + GAP);
    }

    fn place_list(&mut self, list: Rect, shown: usize, pitch: i32) {
        let track = Rect::new(list.right() + 1, list.y, 2, list.h);
        self.place_run(self.areas.len(), shown, Rect { h: pitch, ..list }, (0, pitch), track);
    }

    fn arrange_list(&mut self, screen: Rect, frame: Rect) {
        let (inner, count) = (frame.inset(6), self.areas.len());
        let shown = count.min((inner.h / CHOICE_HEIGHT) as usize);
        let pitch = (inner.h / shown.max(1) as i32).min(14);
        let (x, y) = inner.centre();
        self.frame = Some(frame);
        self.place_list(Rect::around(x, y, inner.w, pitch * shown as i32), shown, pitch);
        self.place_prompts(&[&self.panel.prompts], screen.centre().0, screen.bottom() - PROMPT_HEIGHT);
    }

    fn arrange_sidebar(&mut self, screen: Rect) {
        let (panel, frame) =
            (self.panel, Rect::around(screen.centre().0, screen.centre().1, screen.w - 4, screen.h - 12));
        let inner = frame.inset(PADDING);
        self.frame = Some(frame);
        self.heading = vec![(fitted(&panel.title, inner.w), inner.y)];
        let mut top = inner.y + LINE_HEIGHT + 2 * GAP;
        let left = inner.x + SIDEBAR_WIDTH + 2 * GAP;
        let table = Rect::new(left, top + GAP, inner.right() - left, inner.bottom() - PROMPT_HEIGHT - top - GAP);
        self.place_lines(break_rows(&panel.rows, table.w), table);
        for (area, choice) in self.areas.iter_mut().zip(&panel.choices) {
            let height =
                if matches!(choice.look, Look::Adjustable(_)) { 2 * CHOICE_HEIGHT + 2 } else { CHOICE_HEIGHT + 2 };
            *area = Some(Rect::new(inner.x - 2, top, SIDEBAR_WIDTH + 2, height));
            top += height + 2;
        }
        self.place_prompts(&[&panel.prompts], inner.centre().0, inner.bottom() - PROMPT_HEIGHT + GAP);
    }

    fn arrange_cards(&mut self, screen: Rect) {
        let panel = self.panel;
        let (x, y) = screen.centre();
        let cards = Vec::from_iter(panel.choices.iter().take_while(|choice| matches!(choice.look, Look::Card(_))));
        let card_width = cards.iter().map(|card| card_width(card)).max().unwrap_or(NARROWEST_CARD);
        // Its size does not depend on the rows, which change with the selected card.
        let width = (cards.len() as i32 * (card_width + CARD_GAP) + 2 * PADDING).max(NARROWEST_CARD_FRAME);
        // A sliver of the game round the frame would only look untidy.
        let frame = match screen.inset(MARGIN + 4) {
            room if width <= room.w => Rect::around(x, y, width, room.h.min(TALLEST_CARD_FRAME)),
            _ => Rect::around(x, y, screen.w, screen.h.min(TALLEST_CARD_FRAME)),
        };
        let inner = frame.inset(7);
        (self.frame, self.buttons) = (Some(frame), true);
        self.heading = vec![(fitted(&panel.title, inner.w), inner.y)];

        let shown = cards.len().min(((inner.w + CARD_GAP) / (NARROWEST_CARD + CARD_GAP)) as usize);
        let pitch = ((inner.w + CARD_GAP) / shown.max(1) as i32).min(card_width + CARD_GAP);
        let label_lines = cards.iter().map(|card| card_label(card, pitch - CARD_GAP).len()).max().unwrap_or(1);
        let height = CARD_PICTURE_HEIGHT + (label_lines as i32 + 2) * CARD_LINE_HEIGHT + 6;
        let row =
            Rect::new(x - (pitch * shown as i32 - CARD_GAP) / 2, inner.y + 12, pitch * shown as i32 - CARD_GAP, height);
        let track = Rect { y: row.bottom() + 1, h: 2, ..row };
        self.place_run(cards.len(), shown, Rect { w: pitch - CARD_GAP, ..row }, (pitch, 0), track);

        let mut foot = inner.bottom() - BUTTON_HEIGHT + 1;
        let buttons_end = self.place_buttons(inner.x, foot);
        if buttons_end + prompts_width(&panel.prompts) <= inner.right() {
            self.place_prompts(&[&panel.prompts], inner.right() - prompts_width(&panel.prompts) / 2, foot + 1);
        } else {
            let prompts = break_prompts(&panel.prompts, inner.w);
            foot -= prompts.len() as i32 * PROMPT_HEIGHT + 2;
            self.place_prompts(&prompts, x, foot);
        }

        let (top, width) = (track.bottom() + 1, natural_width(&panel.rows).min(inner.w));
        let lines = break_rows(&panel.rows, width);
        let spare = (foot - top - height_of(&lines)).max(0) / 2;
        self.place_lines(lines, Rect::new(x - width / 2, top + spare, width, foot - top - spare));
    }

    /// Lays out the plain choices side by side, and returns where the next thing could go.
    fn place_buttons(&mut self, mut left: i32, top: i32) -> i32 {
        for (area, choice) in self.areas.iter_mut().zip(&self.panel.choices) {
            if matches!(choice.look, Look::Plain) {
                *area = Some(Rect::new(left, top, button_width(choice), BUTTON_HEIGHT));
                left += button_width(choice) + GAP;
            }
        }
        left
    }

    fn arrange_docked(&mut self, screen: Rect, banner: Option<&'a str>) {
        let (panel, left, right) = (self.panel, screen.x + 4, screen.right() - 4);
        let texts: Vec<&str> = panel.rows.iter().flat_map(|row| wrap(&row.text, right - left)).collect();
        let top = screen.bottom() - 14 - texts.len() as i32 * (LINE_HEIGHT - 1);
        self.strips.push(Rect { y: top, h: screen.bottom() - top, ..screen });
        for (text, y) in texts.into_iter().zip((top + 15..).step_by(LINE_HEIGHT as usize - 1)) {
            self.captions.push((text, (left, y), false));
        }
        self.buttons = true;
        for (area, choice) in self.areas.iter_mut().zip(&panel.choices) {
            if let Look::Spot(spot) = choice.look {
                *area = Some(spot);
            }
        }
        let prompts = prompts_width(&panel.prompts);
        self.place_prompts(&[&panel.prompts], right - prompts / 2, top + 2);
        if let Some(banner) = banner {
            self.place_buttons(left - 1, top + 2);
            self.place_banner(screen, banner);
            return;
        }
        let plain = panel.choices.iter().filter(|choice| matches!(choice.look, Look::Plain));
        let buttons = right - prompts - GAP - plain.map(|choice| button_width(choice) + GAP).sum::<i32>();
        self.place_buttons(buttons, top + 2);
        self.captions.push((fitted(&panel.title, buttons - left - GAP), (left, top + 4), true));
    }

    /// The title and the banner share a line if they can.
    fn place_banner(&mut self, screen: Rect, banner: &'a str) {
        let (title, width) = (self.panel.title.as_str(), screen.w - 8);
        let shares = text_width(title) + 8 + text_width(banner) <= width;
        let banner_at = if shares { (4 + width - text_width(banner), 2) } else { (4, 1 + LINE_HEIGHT) };
        self.strips.push(Rect { h: banner_at.1 + LINE_HEIGHT - 1, ..screen });
        self.captions.extend([(fitted(title, width), (4, 2), true), (fitted(banner, width), banner_at, false)]);
    }
}

/// The width at which its whole picture shows.
fn card_width(choice: &Choice) -> i32 {
    let Look::Card(Card { picture: Some(picture), .. }) = choice.look else { return NARROWEST_CARD };
    (picture.width() + 4).clamp(NARROWEST_CARD, WIDEST_CARD)
}

/// At most two lines.
pub(super) fn card_label(card: &Choice, card_width: i32) -> Vec<&str> {
    let mut lines = wrap(&card.label, card_width - 4);
    lines.truncate(2);
    lines
}

fn button_width(choice: &Choice) -> i32 {
    text_width(&choice.label) + 20
}

fn dialog_width(panel: &Panel) -> i32 {
    let widths =
        [natural_width(&panel.rows), text_width(&panel.title) + 44, prompts_width(&panel.prompts), panel.least_width];
    panel.choices.iter().map(Choice::width).chain(widths).max().unwrap_or(0)
}

/// The larger part of the screen on one side of `focus`, along the screen's longer direction.
fn room_beside(focus: Rect, screen: Rect) -> Option<Rect> {
    let sides = if screen.w >= screen.h {
        [Rect { w: focus.x, ..screen }, Rect { x: focus.right(), w: screen.w - focus.right(), ..screen }]
    } else {
        [Rect { h: focus.y, ..screen }, Rect { y: focus.bottom(), h: screen.h - focus.bottom(), ..screen }]
    };
    let roomy = sides.into_iter().filter(|side| side.w.min(side.h) >= LEAST_ROOM);
    roomy.max_by_key(|side| side.w + side.h)?.intersection(screen)
}
