//! A trip. Its rings of colour roll over the lawn alone, and the soil only blushes, so that every warning still shows.

use crate::console::motion::between;
use crate::console::{Canvas, Colour, Rect};
use crate::games::caterpillar::rules::garden::Garden;
use crate::games::caterpillar::rules::grid::{COLUMNS, Cell, ROWS};
use crate::games::caterpillar::view::geometry::{CELL, corner};
use crate::games::caterpillar::view::scenery::Scenery;
use crate::games::caterpillar::view::trip::TripSpread;

/// How far the scenery moves toward a cycling colour, in 256ths.
const BLUSH: i32 = 72;

/// The lawn, as a few rectangles.
pub fn lawn_areas(garden: &Garden) -> Vec<Rect> {
    let mut areas: Vec<Rect> = Vec::new();
    for row in 0..ROWS {
        let cells = Vec::from_iter((0..COLUMNS).map(|column| Cell(column, row)));
        let runs = cells.chunk_by(|&one, &other| garden.is_outside(one) == garden.is_outside(other));
        for run in runs.filter(|run| garden.is_outside(run[0])) {
            let ((x, y), width) = (corner(run[0]), run.len() as i32 * CELL);
            match areas.iter_mut().find(|above| (above.x, above.w, above.bottom()) == (x, width, y)) {
                Some(above) => above.h += CELL,
                None => areas.push(Rect::new(x, y, width, CELL)),
            }
        }
    }
    areas
}

pub fn draw(canvas: &mut Canvas, spread: TripSpread, scenery: &Scenery, lawn: &[Rect], clock: u32) {
    if spread.reach == 0 || canvas.is_high_contrast() {
        return;
    }
    for &area in lawn {
        canvas.within(area, |canvas| spread.draw_colours(canvas, &scenery.tones, clock));
    }
    let level = if scenery.lamps.is_some() { 5 } else { 9 };
    canvas.fade(Colour::wheel(level, 0), between(0, BLUSH, spread.reach, 200));
}
