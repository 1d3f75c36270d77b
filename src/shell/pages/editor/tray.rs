//! Every brush, laid out to choose from.

use std::cell::RefCell;
use std::rc::Rc;

use super::open_level::Shared;
use super::tools::Kit;
use crate::assets::sounds::editor as sounds;
use crate::console::editor::Brush;
use crate::console::font::{fitted, text_width};
use crate::console::{Canvas, Colour, Point, Rect, Row, Screen, Sound, Style};
use crate::shell::context::Context;
use crate::shell::input::{Phase, TickInput};
use crate::shell::page::{Page, Transition, View};
use crate::shell::ui::theme::{GOLD, OUTLINE, PALE, PAPER, PAPER_EDGE};
use crate::shell::ui::{Arrangement, Choice, Cursor, Look, Menu, draw_sign};

pub const TILE: i32 = 20;
/// Larger than a tile, for a finger's sake.
const PITCH: i32 = 24;
const MOST_COLUMNS: usize = 11;
const LEAST_WIDTH: i32 = 240;
const MARGIN: i32 = 8;
const WORDS_HEIGHT: i32 = 24;

pub struct Tray {
    level: Shared,
    kit: Rc<RefCell<Kit>>,
    cursor: Cursor,
}

pub fn draw_tile(canvas: &mut Canvas, area: Rect, is_on: bool, is_selected: bool) {
    let (face, edge) = if is_on { (GOLD, Colour::AMBER) } else { (PAPER, PAPER_EDGE) };
    canvas.rounded(area, if is_selected { Colour::RED } else { OUTLINE });
    let inner = area.inset(if is_selected { 2 } else { 1 });
    canvas.fill(inner, edge);
    canvas.fill(Rect { w: inner.w - 1, h: inner.h - 1, ..inner }, face);
}

pub fn draw_brush(canvas: &mut Canvas, brush: &Brush, (x, y): Point) {
    let aside = if brush.mark.is_some() { 2 } else { 0 };
    canvas.centred(brush.picture, x - aside, y - aside, Style::new());
    if let Some(mark) = brush.mark {
        canvas.label(&mark.to_string(), x + 4, y + 1, PALE);
    }
}

/// The board, and each brush's place on it.
fn arrange(count: usize) -> (Rect, Vec<Rect>) {
    let rows = count.div_ceil(MOST_COLUMNS).max(1);
    let columns = count.div_ceil(rows).max(1);
    let (width, height, (x, y)) = (columns as i32 * PITCH, rows as i32 * PITCH, Screen::WIDE.area().centre());
    let board = Rect::around(x, y, width.max(LEAST_WIDTH) + 2 * MARGIN, height + WORDS_HEIGHT + 2 * MARGIN);
    let first = Rect::new(x - width / 2, board.y + MARGIN, PITCH, PITCH);
    (board, (0..count).map(|at| first.moved((at % columns) as i32 * PITCH, (at / columns) as i32 * PITCH)).collect())
}

impl Tray {
    pub fn new(level: Shared, kit: Rc<RefCell<Kit>>) -> Tray {
        let cursor = Cursor::at(kit.borrow().number());
        Tray { level, kit, cursor }
    }

    /// `None` goes back.
    fn menu(&self, cx: &Context) -> Menu<Option<usize>> {
        let (mut menu, brushes) = (Menu::new("Things").arranged(Arrangement::Bare), self.kit.borrow().brushes);
        menu.panel.is_grid = cx.last_used.by_hand;
        for (number, (brush, area)) in brushes.iter().zip(arrange(brushes.len()).1).enumerate() {
            menu.add(Choice::new(brush.name.as_str(), Look::Tile(area)), Some(number));
        }
        menu.panel.rows.extend(brushes.get(self.cursor.selected).map(|brush| Row::text(brush.help)));
        menu.on_back(None);
        menu
    }
}

impl Page for Tray {
    fn update(&mut self, input: &TickInput, cx: &mut Context) -> Transition {
        let (board, _) = arrange(self.kit.borrow().brushes.len());
        if input.pointer.phase == Phase::Released && !board.contains(input.pointer.from) {
            return Transition::Pop;
        }
        let Some(chosen) = cx.navigate(self.menu(cx), &mut self.cursor, input) else { return Transition::Stay };
        if let Some(number) = chosen {
            self.kit.borrow_mut().take_brush(number);
        }
        Transition::Pop
    }

    fn view(&self, cx: &Context) -> View {
        let (brushes, selected) = (self.kit.borrow().brushes, self.cursor.selected);
        let (picture, clock) = (self.level.borrow().picture(), cx.tick as u32);
        View { hides_panel: true, ..View::menu(self.menu(cx), self.cursor) }.in_front_of(move |canvas| {
            picture(canvas, clock);
            let (board, areas) = arrange(brushes.len());
            draw_sign(canvas, board);
            for (number, (brush, area)) in brushes.iter().zip(areas).enumerate() {
                draw_tile(canvas, area.inset(1), number == selected, number == selected);
                draw_brush(canvas, brush, area.centre());
            }
            let Some(brush) = brushes.get(selected) else { return };
            let (middle, top) = (board.centre().0, board.bottom() - MARGIN - WORDS_HEIGHT + 4);
            canvas.label(&brush.name, middle, top, GOLD);
            let help = fitted(brush.help, board.w - MARGIN);
            canvas.text(help, middle - text_width(help) / 2, top + 11, PALE);
        })
    }

    fn tune(&self) -> Option<&'static Sound> {
        Some(&sounds::THEME)
    }

    fn is_filmed(&self) -> bool {
        false
    }
}
