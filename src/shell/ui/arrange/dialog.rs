//! A seed packet: the title on its flap, then the rows, the scorecard, the choices and the prompts.

use super::packet::{PADDING, PROGRESS_HEIGHT, Packet, WINDOW_GAP, choices_width};
use super::parts::GAP;
use crate::assets::sprites::shell as art;
use crate::console::Rect;
use crate::console::font::LINE_HEIGHT;
use crate::shell::ui::caption::Caption;
use crate::shell::ui::choice::CHOICE_HEIGHT;
use crate::shell::ui::layout::Layout;
use crate::shell::ui::surface::Surface;
use crate::shell::ui::theme::PALE;

/// How many rows of a portrait hang over the ledge that it leans on.
const PAWS: i32 = 3;
const MOST_AIR: i32 = 3;

impl<'a> Layout<'a> {
    /// It keeps below row `ceiling`, unless it can show all that it has only by rising above it.
    ///
    /// The portrait peeks over the top if there is room, or else has a window by the choices, or else is left out.
    pub(super) fn arrange_dialog(&mut self, room: Rect, ceiling: i32) {
        let (panel, room) = (self.panel, room.inset(1));
        let top = room.y.max(ceiling);
        let below = Rect { y: top, h: room.bottom() - top, ..room };
        let peek = panel.portrait.map_or(0, |portrait| portrait.height() - PAWS);
        let has_room = |packet: &Packet| packet.is_whole && packet.height() + peek <= below.h;

        let mut packet = Packet::one_column(panel, below, false);
        if !has_room(&packet) {
            packet = Packet::two_columns(panel, below).unwrap_or(packet);
        }
        if has_room(&packet) {
            return self.place_packet(packet, room, top, peek);
        }
        if packet.is_stacked() && panel.portrait.is_some() {
            packet = Packet::one_column(panel, below, true);
        }
        if !packet.is_whole {
            let taller = Packet::one_column(panel, room, panel.portrait.is_some());
            if taller.is_whole {
                return self.place_packet(taller, room, room.y, 0);
            }
        }
        self.place_packet(packet, room, top, 0);
    }

    /// Centres it in `room`, but no higher than `top`, with `peek` rows of the portrait above it.
    fn place_packet(&mut self, packet: Packet<'a>, room: Rect, top: i32, peek: i32) {
        let (panel, (x, y)) = (self.panel, room.centre());
        // Rows that are to spare go between the groups.
        let seams = 2 + i32::from(packet.gap > 0) + i32::from(packet.card > 0);
        let air = ((room.bottom() - top - peek - packet.height()) / seams).clamp(0, MOST_AIR);
        let height = packet.height() + seams * air;
        let mut frame = Rect::around(x, y, packet.width + 2 * PADDING, height + peek);
        frame.y = frame.y.max(top);
        let paper = Rect { y: frame.y + peek, h: height, ..frame };
        self.frame = Some(frame);
        self.portrait_at = panel.portrait.filter(|_| peek > 0).map(|portrait| (x - portrait.width() / 2, frame.y));
        self.surfaces.push((Surface::Packet, paper));
        self.place_flap(&packet.title, Rect { h: packet.head - 6, ..paper.inset(1) });

        let body =
            Rect::new(paper.x + PADDING, paper.y + packet.head + air, packet.width, packet.body() + (seams - 2) * air);
        if !packet.prompts.is_empty() {
            let foot = Rect { y: body.bottom() + air + 2, h: packet.foot - 3, ..paper.inset(1) };
            self.surfaces.push((Surface::Foot, foot));
            self.place_prompts(&packet.prompts, x, foot.y + 4);
        }
        let text = Rect { w: packet.text_width, h: packet.text, ..body };
        let card = Rect { y: text.bottom() + air, h: packet.card, ..text };
        self.scorecard = (packet.card > 0).then_some(card);
        self.progress_bar =
            panel.progress.map(|_| Rect { y: text.bottom() + packet.card, h: PROGRESS_HEIGHT - GAP, ..text });
        if packet.gap > 0 && packet.card + packet.bar == 0 {
            self.surfaces.push((Surface::Rule, Rect { y: text.bottom() - 1 + air / 2, h: 1, ..text }));
        }
        self.place_choices(&packet, body);
        self.place_lines(packet.lines, text);
    }

    fn place_choices(&mut self, packet: &Packet, body: Rect) {
        let (wants_window, (width, height)) = (self.portrait_at.is_none(), (art::WINDOW.width(), art::WINDOW.height()));
        let mut list = Rect::new(body.x - 2, body.bottom() - packet.list, body.w + 3, packet.list);
        if packet.is_stacked() {
            if wants_window
                && self.panel.portrait.is_some()
                && body.w >= choices_width(self.panel) + width
                && list.h >= height
            {
                list.w -= width + WINDOW_GAP;
                self.place_window(Rect::new(body.right() - width, list.centre().1 - height / 2, width, height));
            }
        } else {
            let left = packet.text_width + PADDING;
            list = Rect { x: list.x + left, w: list.w - left, ..list };
            if wants_window && list.y - body.y >= height + GAP {
                self.place_window(Rect::around(list.centre().0, (body.y + list.y - GAP) / 2, width, height));
            } else {
                list.y = body.centre().1 - list.h / 2;
            }
        }
        self.place_list(Rect { h: CHOICE_HEIGHT, ..list }, (list.h / CHOICE_HEIGHT) as usize, CHOICE_HEIGHT);
    }

    fn place_flap(&mut self, title: &[&'a str], flap: Rect) {
        self.surfaces.push((Surface::Flap, flap));
        let (middle, shadow) = (flap.centre().0, self.panel.band.dark);
        let [line] = title else {
            for (line, y) in title.iter().zip((flap.y + 8..).step_by(LINE_HEIGHT as usize)) {
                self.captions.push(Caption::small(line, PALE).with_shadow(shadow).around(middle, y));
            }
            return;
        };
        let caption = Caption::title(line, flap.w - 2 * GAP, PALE).with_shadow(shadow).around(middle, flap.y + 9);
        let sprigs =
            Rect::around(middle, flap.y + 10, caption.width() + 2 * art::SPRIG.width() + 10, art::SPRIG.height());
        if sprigs.w <= flap.w - 2 * GAP {
            self.surfaces.push((Surface::Sprigs, sprigs));
        }
        self.captions.push(caption);
    }

    fn place_window(&mut self, window: Rect) {
        let Some(portrait) = self.panel.portrait else { return };
        self.surfaces.push((Surface::Window, window));
        self.portrait_at = Some((window.centre().0 - portrait.width() / 2, window.bottom() - 1 - portrait.height()));
    }
}
