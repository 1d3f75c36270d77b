//! The fence, with a gatepost on each side of a gap.

use super::geometry::{CELL, cell_noise, corner};
use super::setting::Climate;
use crate::assets::sprites::gardens as art;
use crate::console::{Canvas, Rect, Sprite, Style};
use crate::games::caterpillar::rules::garden::Garden;
use crate::games::caterpillar::rules::grid::{Cell, Direction};
use crate::games::caterpillar::rules::terrain::FENCE;

pub fn draw(canvas: &mut Canvas, garden: &Garden, climate: &Climate) {
    for cell in garden.cells_of(FENCE) {
        draw_cell(canvas, garden, cell);
    }
    // It is the first thing on its layer, so one pass paints all of it.
    canvas.clear(climate.fence);
    let Some(weeds) = climate.weeds else { return };
    for cell in garden.cells_of(FENCE).filter(|&cell| garden.is_outside(cell.toward(Direction::Down))) {
        let ((x, y), noise) = (corner(cell), cell_noise(cell, 3));
        if noise % 5 < 3 {
            canvas.sprite(weeds.frame(noise >> 8), x + (noise >> 16) as i32 % 3, y + CELL + 2 - weeds.height());
        }
    }
}

fn draw_cell(canvas: &mut Canvas, garden: &Garden, cell: Cell) {
    let (x, y) = corner(cell);
    let stand = |canvas: &mut Canvas, sprite: Sprite| {
        canvas.centred(sprite, x + CELL / 2, y + CELL - (sprite.height() + 1) / 2, Style::new());
    };
    let [right, down, left, up] = cell.neighbours().map(|other| other.is_on_field() && garden.terrain(other) == FENCE);
    let is_by_gate = cell.neighbours().iter().any(|other| garden.entrances.contains(other));
    if up {
        canvas.sprite(art::FENCE_SIDE, x, y - CELL / 2 - 1);
    }
    for (joined, half) in [(left, 0), (right, CELL / 2)] {
        if joined {
            canvas
                .within(Rect::new(x + half, y - CELL, CELL / 2, 2 * CELL), |canvas| stand(canvas, art::FENCE_PICKETS));
        }
    }
    match (left, right, up, down) {
        _ if is_by_gate => stand(canvas, art::FENCE_GATEPOST),
        (true, true, false, false) if cell.0 % 4 != 2 => {}
        (false, false, true, true) => stand(canvas, art::FENCE_STAKE),
        _ => stand(canvas, art::FENCE_POST),
    }
}
