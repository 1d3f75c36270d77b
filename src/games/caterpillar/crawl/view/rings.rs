//! Rings on the ground: the one that is about to close, the one that has just closed, and the arrows that teach them.
//!
//! They change the ground's hue far more than its brightness, since they can come and go several times a second.

use super::cells::{bounds, cell_area, outline};
use super::preview::Preview;
use crate::assets::sprites::crawl_things as things;
use crate::console::font::text_width;
use crate::console::motion::between;
use crate::console::{Canvas, Colour, Rect, Style};
use crate::games::caterpillar::crawl::rules::bed::Bed;
use crate::games::caterpillar::crawl::rules::field::Field;
use crate::games::caterpillar::crawl::rules::food::FoodKind;
use crate::games::caterpillar::crawl::rules::ring::Ring;
use crate::games::caterpillar::rules::cell_set::CellSet;
use crate::games::caterpillar::rules::grid::Direction;
use crate::games::caterpillar::view::geometry::{CELL, centre};

pub const RIPPLE_TICKS: i32 = 36;
const VIOLET_HUE: i32 = 12;

/// The wheel's level that is as bright as the soil.
fn soil_level(bed: &Bed) -> u8 {
    if bed.garden.night { 4 } else { 8 }
}

/// A ring that holds something shimmers. An empty one is crossed out.
pub fn draw_preview(canvas: &mut Canvas, preview: Preview, bed: &Bed, wheel_turn: u32) {
    let cells = preview.ring.cells() & bed.inner;
    if preview.catch == 0 {
        for (x, y) in preview.ring.inside.cells().map(centre) {
            canvas.line((x - 2, y - 2), (x + 2, y + 2), Colour::RED);
            canvas.line((x + 2, y - 2), (x - 2, y + 2), Colour::RED);
        }
    } else if preview.knot.is_some() && !canvas.is_high_contrast() {
        // It goes against the wheel's turn to stay near violet, since orange is the soil's and green is the body's.
        let violet = VIOLET_HUE - if canvas.is_calm() { 0 } else { (wheel_turn % 256 / 16) as i32 };
        for cell in cells.cells() {
            canvas.fill(cell_area(cell), Colour::wheel(soil_level(bed), violet + i32::from(cell.0 + cell.1) % 2));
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
        canvas.ellipse(Rect::around(x, y, 17, 17), Colour::INK);
        canvas.ellipse(Rect::around(x, y, 15, 15), Colour::RED);
        canvas.stamp(things::ALARM, x - things::ALARM.width() / 2, y - things::ALARM.height() / 2, Colour::WHITE);
    } else {
        canvas.ellipse(Rect::around(x, y, 13, 13), Colour::INK);
        canvas.ellipse(Rect::around(x, y, 11, 11), Colour::YELLOW);
        let text = preview.catch.to_string();
        canvas.text(&text, x - text_width(&text) / 2, y - 3, Colour::INK);
    }
}

/// Rings of colour run out from the middle of a closed ring, and break up as they fade.
pub fn draw_ripple(canvas: &mut Canvas, ring: &Ring, catch: u32, bed: &Bed, age: i32) {
    if age >= RIPPLE_TICKS {
        return;
    }
    if canvas.is_calm() || canvas.is_high_contrast() {
        return outline(canvas, ring.cells(), 1, Colour::SKY);
    }
    let (x, y) = bounds(ring.cells()).centre();
    // Outside the ring it is one thin wave, which hides nothing.
    let mut reached = ring.cells();
    for _ in 0..between(0, 2 + catch.min(9) as i32 / 3, age, RIPPLE_TICKS) {
        reached = reached.grown();
    }
    for cell in ((reached.grown() - reached) & bed.inner).cells() {
        let ((x, y), size) = (centre(cell), between(7, 2, age, RIPPLE_TICKS));
        canvas.ellipse(Rect::around(x, y, size, size), Colour::wheel(soil_level(bed), (x + y) / 10 - age / 3));
    }
    for cell in (ring.cells() & bed.inner).cells() {
        let (right, down) = (centre(cell).0 - x, centre(cell).1 - y);
        let far = (right * right + down * down).isqrt();
        let size = between(CELL * 3 / 2, 0, age - RIPPLE_TICKS / 3 - far / 8, RIPPLE_TICKS / 2).min(RIPPLE_TICKS - age);
        let colour = Colour::wheel(soil_level(bed), far / 5 - age / 3);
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
