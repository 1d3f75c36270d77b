//! The picture on the title screen: a caterpillar doing laps of a small bed.

use std::sync::LazyLock;

use super::body::{Figure, Mood};
use super::draw_cabbage;
use super::scenery::Scenery;
use crate::assets::sprites::caterpillar as art;
use crate::console::motion::sine;
use crate::console::{Canvas, Style};
use crate::games::caterpillar::STRIDE;
use crate::games::caterpillar::cabbage::{Cabbage, GOOD, POISON, PSYCHEDELIC};
use crate::games::caterpillar::garden::Garden;
use crate::games::caterpillar::grid::{Cell, Direction, Grid};
use crate::games::caterpillar::terrain::{FENCE, Terrain};

static BED: LazyLock<Garden> = LazyLock::new(|| {
    let mut terrain = Grid::filled(Terrain::Outside);
    for cell in Cell::all().filter(|cell| cell.0 >= 2 && cell.1 >= 1) {
        terrain[cell] = if (cell.0 == 2 && cell.1 != 5) || cell.1 == 1 { FENCE } else { Terrain::Soil };
    }
    Garden::new(terrain, Cell(0, 5), Direction::Right)
});

static SCENERY: LazyLock<Scenery> = LazyLock::new(|| Scenery::new(&BED));

static LAP: LazyLock<Vec<(Cell, Direction)>> = LazyLock::new(|| {
    use Direction::*;
    let legs = [(Right, 4), (Down, 1), (Right, 2), (Up, 1), (Right, 4), (Down, 3), (Left, 10), (Up, 3)];
    let ways = legs.into_iter().flat_map(|(way, cells)| std::iter::repeat_n(way, cells));
    let step = |cell: &mut Cell, way| Some((std::mem::replace(cell, cell.toward(way)), way));
    ways.scan(Cell(4, 3), step).collect()
});

pub fn draw_cover(canvas: &mut Canvas, clock: u32) {
    canvas.shifted(0, -10, |canvas| {
        SCENERY.draw_ground(canvas, &BED, clock);
        canvas.recede();
        canvas.layer(&SCENERY.fixtures);
        let good = [(5, 4), (7, 5), (12, 5), (11, 2), (15, 4), (3, 2), (13, 4)].map(|at| (at, &GOOD));
        for ((x, y), variety) in good.into_iter().chain([((9, 3), &PSYCHEDELIC), ((6, 2), &POISON), ((10, 5), &POISON)])
        {
            draw_cabbage(canvas, &Cabbage::new(Cell(x, y), variety), None, clock);
        }
        let travelled = (clock % (LAP.len() as u32 * STRIDE) * 3 + 8 * STRIDE) as i32;
        let lap = |number: i32| LAP[number.rem_euclid(LAP.len() as i32) as usize];
        let facing = lap(travelled / STRIDE as i32).1;
        let mood = if clock % 180 > 120 { Mood::Hungry } else { Mood::Content };
        let mut figure = Figure::laid(10, -travelled, i32::MAX, facing, |number| lap(-number).0);
        figure.mood = mood;
        figure.draw(canvas, clock);
        let phase = (clock % 256) as i32;
        canvas.centred(
            art::SMALL_BUTTERFLY.frame(clock / 10),
            138 + sine(phase, 10),
            21 + sine(phase * 3, 3),
            Style::new(),
        );
    });
}
