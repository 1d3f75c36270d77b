//! The cabbages that are still growing.

use super::geometry::{CELL, corner};
use crate::console::{Canvas, Recolour, Rect, Sprite, Style};
use crate::games::caterpillar::looks::look;
use crate::games::caterpillar::rules::grid::Cell;
use crate::games::caterpillar::rules::state::GardenState;

pub fn draw_all(canvas: &mut Canvas, state: &GardenState, clock: u32) {
    for cabbage in &state.cabbages {
        let look = look(cabbage.variety);
        let sprite = look.state_sprite.map_or(look.sprite, |choose| choose(cabbage, state));
        draw(canvas, cabbage.cell, sprite, clock);
    }
}

pub fn draw(canvas: &mut Canvas, cell: Cell, sprite: Sprite, clock: u32) {
    let (x, y) = corner(cell);
    // The sway crosses the garden like a breeze.
    let frame = (clock + 1000 - (x + y / 2) as u32 / 3) / 20;
    canvas.ellipse(Rect::new(x + 1, y + 6, 10, 5), Recolour::SHADOW);
    canvas.centred(sprite.frame(frame), x + CELL / 2, y + CELL / 2, Style::new());
}
