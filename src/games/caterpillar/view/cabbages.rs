//! The cabbages that are still growing.

use super::geometry::{Point, cell_noise, centre};
use crate::assets::sprites::cabbages as art;
use crate::console::{Canvas, Rect, Sprite, Style};
use crate::games::caterpillar::looks::look;
use crate::games::caterpillar::rules::cabbage::Cabbage;
use crate::games::caterpillar::rules::grid::Cell;
use crate::games::caterpillar::rules::state::GardenState;

/// Each cabbage that must be eaten glints once in this time.
const GLINT_EVERY_TICKS: u32 = 240;
const GLINT_FRAME_TICKS: u32 = 8;

/// Each is a little larger than its cell, so the nearer ones go over the further, and all go over the shadows.
pub fn draw_all(canvas: &mut Canvas, state: &GardenState, clock: u32, is_seen: impl Fn(Point) -> bool) {
    let mut cabbages: Vec<&Cabbage> = state.cabbages.iter().filter(|cabbage| is_seen(centre(cabbage.cell))).collect();
    cabbages.sort_unstable_by_key(|cabbage| (cabbage.cell.1, cabbage.cell.0));
    for cabbage in &cabbages {
        draw_shadow(canvas, cabbage.cell);
    }
    for cabbage in cabbages {
        let look = look(cabbage.variety);
        let sprite = look.state_sprite.map_or(look.sprite, |choose| choose(cabbage, state));
        draw_plant(canvas, cabbage.cell, sprite, clock);
        if cabbage.is_good() && !state.is_deadly(cabbage) {
            draw_glint(canvas, cabbage.cell, clock);
        }
    }
}

pub fn draw_shadow(canvas: &mut Canvas, cell: Cell) {
    let ((x, y), shadow) = (centre(cell), canvas.shadow());
    canvas.ellipse(Rect::around(x + 2, y + 5, 12, 6), shadow);
}

pub fn draw_plant(canvas: &mut Canvas, cell: Cell, sprite: Sprite, clock: u32) {
    let (x, y) = centre(cell);
    // The sway crosses the garden like a breeze.
    let frame = if canvas.is_hurried() { 0 } else { (clock + 1000 - (x + y / 2) as u32 / 3) / 20 };
    canvas.centred(sprite.frame(frame), x, y, Style::new());
}

fn draw_glint(canvas: &mut Canvas, cell: Cell, clock: u32) {
    let frame = clock.wrapping_add(cell_noise(cell, 9)) % GLINT_EVERY_TICKS / GLINT_FRAME_TICKS;
    if frame < 3 {
        let (x, y) = centre(cell);
        canvas.centred(art::GLINT.frame(frame), x + 6, y - 6, Style::new());
    }
}
