//! Rings on the ground: the one that is about to close, the one that has just closed, and the arrows that teach them.
//!
//! They change the ground's hue far more than its brightness, since they can come and go several times a second.

use super::preview::Preview;
use crate::assets::sprites::crawl_things as things;
use crate::console::font::text_width;
use crate::console::motion::between;
use crate::console::{Canvas, Colour, Rect, Style};
use crate::games::caterpillar::crawl::rules::field::Field;
use crate::games::caterpillar::crawl::rules::food::FoodKind;
use crate::games::caterpillar::crawl::rules::ring::Ring;
use crate::games::caterpillar::rules::cell_set::CellSet;
use crate::games::caterpillar::rules::grid::{Cell, Direction};
use crate::games::caterpillar::view::geometry::{CELL, centre, corner};

pub const RIPPLE_TICKS: i32 = 36;
/// The wheel's level that is as bright as soil.
const SOIL_LEVEL: u8 = 8;
const VIOLET_HUE: i32 = 12;

pub fn cell_area(cell: Cell) -> Rect {
    let (x, y) = corner(cell);
    Rect::new(x, y, CELL, CELL)
}

/// The smallest rectangle that holds these cells.
pub fn bounds(cells: CellSet) -> Rect {
    let mut areas = cells.cells().map(cell_area);
    let first = areas.next().unwrap_or(Rect::new(0, 0, 0, 0));
    areas.fold(first, |all, area| {
        let (x, right) = (all.x.min(area.x), all.right().max(area.right()));
        Rect::new(x, all.y, right - x, area.bottom() - all.y)
    })
}

/// Draws a line round the outside of some cells.
pub fn outline(canvas: &mut Canvas, cells: CellSet, thickness: i32, colour: Colour) {
    for way in Direction::ALL {
        for cell in (cells - cells.shifted(way.opposite())).cells() {
            let area = cell_area(cell);
            let edge = match way {
                Direction::Right => Rect { x: area.right() - thickness, w: thickness, ..area },
                Direction::Down => Rect { y: area.bottom() - thickness, h: thickness, ..area },
                Direction::Left => Rect { w: thickness, ..area },
                Direction::Up => Rect { h: thickness, ..area },
            };
            canvas.fill(edge, colour);
        }
    }
}

/// A ring that holds something shimmers. An empty one is crossed out.
pub fn draw_preview(canvas: &mut Canvas, preview: Preview, ground: CellSet, wheel_turn: u32) {
    let cells = preview.ring.cells() & ground;
    if preview.catch == 0 {
        for (x, y) in preview.ring.inside.cells().map(centre) {
            canvas.line((x - 2, y - 2), (x + 2, y + 2), Colour::RED);
            canvas.line((x + 2, y - 2), (x - 2, y + 2), Colour::RED);
        }
    } else if preview.knot.is_some() {
        // It goes against the wheel's turn to stay near violet, since orange is the soil's and green is the body's.
        let violet = VIOLET_HUE - if canvas.is_calm() { 0 } else { (wheel_turn % 256 / 16) as i32 };
        for cell in cells.cells() {
            canvas.fill(cell_area(cell), Colour::wheel(SOIL_LEVEL, violet + i32::from(cell.0 + cell.1) % 2));
        }
        outline(canvas, cells, 1, Colour::WHITE);
    } else {
        outline(canvas, cells, 1, Colour::SKY);
    }
}

/// Over the body, where the ring will close: the size of the catch, or a warning.
pub fn draw_knot(canvas: &mut Canvas, preview: Preview) {
    let Some((x, y)) = preview.knot.map(centre) else { return };
    if preview.catch == 0 {
        canvas.centred(things::ALARM, x, y, Style::new());
    } else {
        canvas.ellipse(Rect::around(x, y, 13, 13), Colour::INK);
        canvas.ellipse(Rect::around(x, y, 11, 11), Colour::YELLOW);
        let text = preview.catch.to_string();
        canvas.text(&text, x - text_width(&text) / 2, y - 3, Colour::INK);
    }
}

/// Rings of colour run out from the middle of a closed ring, and break up as they fade.
pub fn draw_ripple(canvas: &mut Canvas, ring: &Ring, catch: u32, ground: CellSet, age: i32) {
    if age >= RIPPLE_TICKS {
        return;
    }
    let (x, y) = bounds(ring.cells()).centre();
    let mut cells = ring.cells();
    for _ in 0..between(0, 1 + catch.min(9) as i32 / 3, age, RIPPLE_TICKS / 2) {
        cells = cells.grown();
    }
    for cell in (cells & ground).cells() {
        let (right, down) = (centre(cell).0 - x, centre(cell).1 - y);
        let far = (right * right + down * down).isqrt();
        let size = between(CELL * 3 / 2, 0, age - RIPPLE_TICKS / 3 - far / 8, RIPPLE_TICKS / 2).min(RIPPLE_TICKS - age);
        let colour = Colour::wheel(SOIL_LEVEL, far / 5 - age / 3);
        // Discs that overlap into one wash, and then part.
        canvas.ellipse(Rect::around(x + right, y + down, size, size), colour);
    }
}

/// Arrows go round the oldest cabbage, and as many of its neighbours as the body is long enough for.
pub fn draw_guide(canvas: &mut Canvas, field: &Field, clock: u32) {
    let plot = &field.plot;
    let cabbages = || plot.food.iter().filter(|food| food.kind == FoodKind::Good).map(|food| food.cell);
    let Some(oldest) = cabbages().next() else { return };
    let clump: CellSet = cabbages().filter(|cell| cell.distance(oldest) <= 2).collect();
    let fits = |cells: &CellSet| {
        let area = bounds(*cells);
        2 * (area.w + area.h) / CELL + 5 <= plot.crawler.length() as i32
    };
    let area = bounds(Some(clump).filter(fits).unwrap_or(CellSet::around(oldest, 0))).inset(-CELL / 2);
    let (mut x, mut y, mut number) = (area.x, area.y, 0);
    for (way, length) in Direction::ALL.into_iter().zip([area.w, area.h, area.w, area.h]) {
        for _ in 0..length / CELL {
            let (right, down) = way.offset();
            let nudge = i32::from((clock / 8 + 60 - number).is_multiple_of(6));
            canvas.centred(things::GUIDE, x + right * nudge, y + down * nudge, Style::new().turned(way as i32));
            (x, y, number) = (x + right * CELL, y + down * CELL, number + 1);
        }
    }
}
