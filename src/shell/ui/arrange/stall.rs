//! A seed stall: the title on its awning, cards pegged to a line, a note with the rows, and a counter.

use super::parts::{BUTTON_HEIGHT, GAP};
use crate::assets::sprites::shell as art;
use crate::console::font::{DISPLAY_HEIGHT, text_width};
use crate::console::{Rect, Screen};
use crate::shell::ui::caption::Caption;
use crate::shell::ui::choice::Card;
use crate::shell::ui::draw_card::{card_height, card_label};
use crate::shell::ui::glasshouse::KEEPER_WIDTH;
use crate::shell::ui::layout::{Layout, break_prompts, prompts_width};
use crate::shell::ui::prompt::PROMPT_HEIGHT;
use crate::shell::ui::rows::{break_rows, height_of, natural_width};
use crate::shell::ui::surface::Surface;
use crate::shell::ui::theme::{OUTLINE, PALE};

const MARGIN: i32 = 7;
const SIGN_HEIGHT: i32 = DISPLAY_HEIGHT + 9;
/// Leaves room for a sign's nails.
const SIGN_PADDING: i32 = 8;
const NARROWEST_CARD: i32 = 58;
const WIDEST_CARD: i32 = 124;
const COUNTER_HEIGHT: i32 = BUTTON_HEIGHT + 6;

impl Layout<'_> {
    pub(super) fn arrange_stall(&mut self, screen: Screen) {
        let (has_keeper, screen) = (self.panel.has_keeper(screen), screen.area());
        self.frame = Some(screen);
        let counter_top = self.place_counter(screen);

        let room = screen.inset(MARGIN);
        // A tall screen has room to spare between the awning and the cards.
        let spare = ((screen.h - 180) / 8).min(MARGIN);
        let row = self.place_cards(Rect { y: SIGN_HEIGHT + GAP + spare, ..room });
        // In front of a game they are pegged to a beam, which hides its scores.
        let line = if has_keeper {
            (Surface::Twine, Rect { y: row.y - 1, h: 2, ..screen })
        } else {
            (Surface::Shelf, Rect { h: row.y + 1, ..screen })
        };
        self.surfaces.extend([line, (Surface::Awning, Rect { h: art::AWNING.height(), ..screen })]);
        self.place_sign(room);

        let (surface, room) = if has_keeper {
            (Surface::Speech, Rect { w: room.w - KEEPER_WIDTH, ..room })
        } else {
            (Surface::Note, room)
        };
        // The note is no wider than its lines are once they have wrapped, so that it hides less of the scene.
        let wrapped = break_rows(&self.panel.rows, natural_width(&self.panel.rows).min(room.w - 8));
        let width = wrapped.iter().map(|line| line.indent + text_width(line.text)).max().unwrap_or(0);
        let lines = break_rows(&self.panel.rows, width);
        let top = row.bottom() + 3;
        let height = height_of(&lines).min(counter_top - top);
        let text = Rect::around(room.centre().0, (top + counter_top) / 2, width, height);
        if !lines.is_empty() {
            // A note that needs all the room is tucked behind the counter.
            self.surfaces.insert(0, (surface, Rect::new(text.x - 7, text.y - 3, width + 14, height + 5)));
        }
        self.place_lines(lines, text);
    }

    fn place_sign(&mut self, room: Rect) {
        let title = Caption::title(&self.panel.title, room.w - 2 * SIGN_PADDING, PALE).with_shadow(OUTLINE);
        let sign = Rect::around(room.centre().0, SIGN_HEIGHT / 2, title.width() + 2 * SIGN_PADDING, SIGN_HEIGHT);
        self.surfaces.push((Surface::Sign, sign));
        self.captions.push(title.around(sign.centre().0, sign.y + 9));
    }

    /// The buttons and the prompts share a line if they can. It returns the counter's top.
    fn place_counter(&mut self, screen: Rect) -> i32 {
        let (prompts, right) = (&self.panel.prompts, screen.right() - 4);
        let mut top = screen.bottom() - COUNTER_HEIGHT;
        let buttons_end = self.place_buttons(4, top + 2);
        let mut bare = Rect::new(buttons_end, top, screen.w - buttons_end, COUNTER_HEIGHT);
        if buttons_end + prompts_width(prompts) <= right {
            bare.w -= prompts_width(prompts) + 8;
            self.place_prompts(&[prompts], right - prompts_width(prompts) / 2, top + 3);
        } else {
            let lines = break_prompts(prompts, screen.w - 8);
            top -= lines.len() as i32 * PROMPT_HEIGHT + 1;
            self.place_prompts(&lines, screen.w / 2, top + 3);
        }
        self.surfaces.push((Surface::Shelf, Rect { y: top, h: screen.bottom() - top, ..screen }));
        self.surfaces.push((Surface::Grain, bare));
        top
    }

    /// Lays out the cards along the top of `room`, and returns the row that they make.
    fn place_cards(&mut self, room: Rect) -> Rect {
        let cards = Vec::from_iter(self.panel.cards());
        let narrow = cards.iter().filter(|(_, card)| !card.is_wide);
        let widest = narrow.map(|(_, card)| card_width(card)).max().unwrap_or(NARROWEST_CARD);
        let mut places = Vec::new();
        for place in 0..cards.len() {
            let index = self.panel.row.get(place).copied().unwrap_or(place);
            places.extend(std::iter::repeat_n(index, 1 + usize::from(self.panel.choices[index].is_wide())));
        }
        let shown = places.len().min(((room.w + GAP) / (NARROWEST_CARD + GAP)) as usize);
        let pitch = ((room.w + GAP) / shown.max(1) as i32).min(widest + 2 * GAP);
        let width = widest.min(pitch - GAP);
        let label_lines = cards.iter().map(|(label, _)| card_label(label, width).len()).max().unwrap_or(1);
        let height = card_height(label_lines, self.panel.most_facts());
        let length = pitch * (shown as i32 - 1) + width;
        let row = Rect::new(room.centre().0 - length / 2, room.y, length, height);
        let track = Rect { y: row.bottom() + 2, h: 2, ..row };
        self.place_run(places, shown, Rect { w: width, ..row }, (pitch, 0), track);
        row
    }
}

/// The width at which its whole picture shows.
fn card_width(card: &Card) -> i32 {
    card.picture.map_or(0, |picture| picture.width() + 4).clamp(NARROWEST_CARD, WIDEST_CARD)
}
