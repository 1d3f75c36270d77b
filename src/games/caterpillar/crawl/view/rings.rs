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
use crate::games::caterpillar::crawl::rules::plot::Plot;
use crate::games::caterpillar::rules::cell_set::CellSet;
use crate::games::caterpillar::rules::grid::{Cell, Direction};
use crate::games::caterpillar::rules::terrain::Terrain;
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
        outline(canvas, cells, 1, if preview.knot.is_some() { Colour::WHITE } else { Colour::SKY });
    }
}

/// Over the body, where the ring will close: the size of the catch, or a warning.
pub fn draw_knot(canvas: &mut Canvas, preview: Preview, colour: Colour) {
    let Some((x, y)) = preview.knot.map(centre) else { return };
    if preview.catch == 0 {
        canvas.ellipse(Rect::around(x, y, 17, 17), Colour::INK);
        canvas.ellipse(Rect::around(x, y, 15, 15), Colour::RED);
        canvas.stamp(things::ALARM, x - things::ALARM.width() / 2, y - things::ALARM.height() / 2, Colour::WHITE);
    } else {
        canvas.ellipse(Rect::around(x, y, 13, 13), Colour::INK);
        canvas.ellipse(Rect::around(x, y, 11, 11), colour);
        let text = preview.catch.to_string();
        canvas.text(&text, x - text_width(&text) / 2, y - 3, Colour::INK);
    }
}

/// Rings of colour run out from the middle of a closed ring, and break up as they fade.
pub fn draw_ripple(canvas: &mut Canvas, ring: CellSet, catch: u32, bed: &Bed, age: i32) {
    if age >= RIPPLE_TICKS {
        return;
    }
    if canvas.is_calm() || canvas.is_high_contrast() {
        return outline(canvas, ring, 1, Colour::SKY);
    }
    let (x, y) = bounds(ring).centre();
    // Outside the ring it is one thin wave, which hides nothing.
    let mut reached = ring;
    for _ in 0..between(0, 2 + catch.min(9) as i32 / 3, age, RIPPLE_TICKS) {
        reached = reached.grown();
    }
    for cell in ((reached.grown() - reached) & bed.inner).cells() {
        let ((x, y), size) = (centre(cell), between(7, 2, age, RIPPLE_TICKS));
        canvas.ellipse(Rect::around(x, y, size, size), Colour::wheel(soil_level(bed), (x + y) / 10 - age / 3));
    }
    for cell in (ring & bed.inner).cells() {
        let (right, down) = (centre(cell).0 - x, centre(cell).1 - y);
        let far = (right * right + down * down).isqrt();
        let size = between(CELL * 3 / 2, 0, age - RIPPLE_TICKS / 3 - far / 8, RIPPLE_TICKS / 2).min(RIPPLE_TICKS - age);
        let colour = Colour::wheel(soil_level(bed), far / 5 - age / 3);
        // Discs that overlap into one wash, and then part.
        canvas.ellipse(Rect::around(x + right, y + down, size, size), colour);
    }
}

/// Each cell of a ring round these cells, clockwise, with the way on from it.
fn way_round(cells: CellSet) -> Vec<(Cell, Direction)> {
    let area = bounds(cells);
    let (across, down) = (area.w / CELL + 1, area.h / CELL + 1);
    let left = cells.cells().map(|cell| cell.0).min().unwrap_or(0);
    let top = cells.cells().map(|cell| cell.1).min().unwrap_or(0);
    let (mut cell, mut steps) = (Cell(left - 1, top - 1), Vec::new());
    for (way, length) in Direction::ALL.into_iter().zip([across, down, across, down]) {
        for _ in 0..length {
            steps.push((cell, way));
            cell = cell.toward(way);
        }
    }
    steps
}

/// A ring that the caterpillar can crawl: round the oldest cabbage that has room, with its neighbours if they fit.
fn guide(plot: &Plot) -> Option<Vec<(Cell, Direction)>> {
    let clump = |middle: Cell| plot.cabbages().filter(|cell| cell.distance(middle) <= 2).collect::<CellSet>();
    let is_soil = |cell: Cell| plot.bed.inner.contains(cell) && plot.bed.garden.terrain(cell) == Terrain::Soil;
    let mut rings = plot.cabbages().flat_map(|cell| [clump(cell), CellSet::around(cell, 0)]).map(way_round);
    rings.find(|ring| ring.len() < plot.crawler.length() as usize && ring.iter().all(|&(cell, _)| is_soil(cell)))
}

pub fn draw_guide(canvas: &mut Canvas, plot: &Plot, clock: u32) {
    for ((cell, way), number) in guide(plot).into_iter().flatten().zip(0..) {
        let ((x, y), (right, down)) = (centre(cell), way.offset());
        let nudge = i32::from((clock / 8 + 60 - number).is_multiple_of(6));
        canvas.centred(things::GUIDE, x + right * nudge, y + down * nudge, Style::new().turned(way as i32));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::console::Rng;
    use crate::games::caterpillar::crawl::rules::crawler::{Crawler, Traits};
    use crate::games::caterpillar::crawl::rules::food::{Food, FoodKind};
    use crate::games::caterpillar::crawl::rules::layout::HOME;
    use crate::games::caterpillar::crawl::rules::year::Year;
    use crate::games::caterpillar::rules::garden::Garden;
    use crate::games::caterpillar::rules::grid::Pose;

    #[test]
    fn the_arrows_pass_over_a_cabbage_that_cannot_be_ringed() {
        let pose = Pose { cell: Cell(10, 12), heading: Direction::Right, diving: false };
        let mut terrain = Garden::bed(Cell(3, 1), Cell(27, 15), &[]);
        terrain[Cell(8, 6)] = terrain[Cell(3, 1)];
        let bed = Bed::new(Garden::new(terrain, pose.cell, pose.heading), HOME);
        let mut crawler = Crawler::new(pose, [pose.cell].into_iter().collect(), Traits::PLAIN);
        crawler.grow(15);
        let mut plot = Plot::new(bed.into(), crawler, 0, Year(1), Rng::new(1));
        plot.food = vec![Food { cell: Cell(8, 5), kind: FoodKind::Good, born: 0 }];
        assert_eq!(guide(&plot), None);

        plot.food.push(Food { cell: Cell(20, 8), kind: FoodKind::Good, born: 0 });
        let ring: CellSet = guide(&plot).unwrap().into_iter().map(|(cell, _)| cell).collect();
        assert_eq!(ring, CellSet::around(Cell(20, 8), 1) - CellSet::around(Cell(20, 8), 0));
    }
}
