//! Columns of loose labels in front of the glasshouse: the title's, and the one beside a slate.

use super::parts::GAP;
use crate::console::Rect;
use crate::console::font::text_width;
use crate::shell::ui::caption::Caption;
use crate::shell::ui::choice::{CHOICE_HEIGHT, Look};
use crate::shell::ui::layout::{Layout, prompts_width};
use crate::shell::ui::rows::break_rows;
use crate::shell::ui::surface::{SLATE_FRAME, Surface};
use crate::shell::ui::theme::GOLD;

const LABEL_HEIGHT: i32 = 14;
const WIDEST_PITCH: i32 = 16;
const SIDEBAR_WIDTH: i32 = 104;
const SHELF_HEIGHT: i32 = 15;
const MARGIN: i32 = 4;

impl Layout<'_> {
    pub(super) fn arrange_list(&mut self, screen: Rect, area: Rect) {
        let shown = self.areas.len().min((area.h / LABEL_HEIGHT) as usize);
        let pitch = (area.h / shown.max(1) as i32).min(WIDEST_PITCH);
        self.place_list(Rect { h: LABEL_HEIGHT, ..area }, shown, pitch);
        self.place_shelf(screen);
    }

    pub(super) fn arrange_sidebar(&mut self, screen: Rect) {
        let (panel, left) = (self.panel, SIDEBAR_WIDTH + 2 * MARGIN);
        let slate = Rect::new(left, MARGIN, screen.w - left - MARGIN, screen.h - SHELF_HEIGHT - MARGIN + 1);
        self.surfaces.push((Surface::Slate, slate));
        let inner = slate.inset(SLATE_FRAME + MARGIN + 1);
        // A long title loses its first parts, which the choices say too.
        let mut title = panel.title.as_str();
        while text_width(title) > inner.w
            && let Some((_, rest)) = title.split_once([':', ','])
        {
            title = rest.trim_start();
        }
        self.captions.push(Caption::title(title, inner.w, GOLD).around(inner.centre().0, inner.y + 6));
        let table = Rect { y: inner.y + 22, h: inner.h - 22, ..inner };
        self.place_lines(break_rows(&panel.rows, table.w), table);
        let mut top = slate.y + SLATE_FRAME;
        for (area, choice) in self.areas.iter_mut().zip(&panel.choices) {
            let height = if matches!(choice.look, Look::Adjustable(_)) { 2 * CHOICE_HEIGHT + 2 } else { LABEL_HEIGHT };
            *area = Some(Rect::new(MARGIN, top, SIDEBAR_WIDTH, height));
            top += height + GAP;
        }
        self.place_shelf(screen);
    }

    fn place_shelf(&mut self, screen: Rect) {
        let shelf = Rect { y: screen.bottom() - SHELF_HEIGHT, h: SHELF_HEIGHT, ..screen };
        self.surfaces.push((Surface::Shelf, shelf));
        let bare = (screen.w - prompts_width(&self.panel.prompts)) / 2 - MARGIN;
        for x in [0, screen.w - bare] {
            self.surfaces.push((Surface::Grain, Rect { x, w: bare, ..shelf }));
        }
        self.place_prompts(&[&self.panel.prompts], screen.centre().0, shelf.y + 4);
    }
}
