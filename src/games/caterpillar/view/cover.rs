//! The picture on the title screen: a caterpillar doing laps of a small bed.

use std::sync::LazyLock;

use super::figure::{Figure, Mood};
use super::scenery::Scenery;
use super::{body, cabbages};
use crate::assets::sprites::cabbages::{GOOD, POISON, PSYCHEDELIC};
use crate::assets::sprites::caterpillar as art;
use crate::console::cartridge::COVER;
use crate::console::motion::sine;
use crate::console::{Canvas, Screen, Style};
use crate::games::caterpillar::rules::garden::Garden;
use crate::games::caterpillar::rules::grid::{Cell, Direction, Grid};
use crate::games::caterpillar::rules::player::STRIDE;
use crate::games::caterpillar::rules::terrain::{FENCE, Terrain};

/// The pixel rows at the top of the field, which the cover leaves out.
const HIDDEN_ROWS: i32 = 10;

static SCENERY: LazyLock<Scenery> = LazyLock::new(|| {
    let mut terrain = Grid::filled(Terrain::Outside);
    for cell in Cell::all().filter(|cell| cell.0 >= 2 && cell.1 >= 1) {
        terrain[cell] = if (cell.0 == 2 && cell.1 != 5) || cell.1 == 1 { FENCE } else { Terrain::Soil };
    }
    let screen = Screen { width: COVER.w as u16, height: (COVER.h + HIDDEN_ROWS) as u16 };
    Scenery::cropped(&Garden::new(terrain, Cell(0, 5), Direction::Right), screen)
});

static LAP: LazyLock<Vec<(Cell, Direction)>> = LazyLock::new(|| {
    use Direction::*;
    let legs = [(Right, 4), (Down, 1), (Right, 2), (Up, 1), (Right, 4), (Down, 3), (Left, 10), (Up, 3)];
    let (mut lap, mut cell) = (Vec::new(), Cell(4, 3));
    for (way, cells) in legs {
        for _ in 0..cells {
            lap.push((cell, way));
            cell = cell.toward(way);
        }
    }
    lap
});

pub fn draw_cover(canvas: &mut Canvas, clock: u32) {
    canvas.shifted(0, -HIDDEN_ROWS, |canvas| {
        SCENERY.draw_ground(canvas, clock);
        canvas.layer(&SCENERY.fixtures);
        for (x, y) in [(5, 4), (7, 5), (12, 5), (11, 2), (15, 4), (3, 2), (13, 4)] {
            cabbages::draw(canvas, Cell(x, y), GOOD, clock);
        }
        for (x, y, sprite) in [(9, 3, PSYCHEDELIC), (6, 2, POISON), (10, 5, POISON)] {
            cabbages::draw(canvas, Cell(x, y), sprite, clock);
        }
        let travelled = (clock % (LAP.len() as u32 * STRIDE) * 3 + 8 * STRIDE) as i32;
        let lap = |number: i32| LAP[number.rem_euclid(LAP.len() as i32) as usize];
        let facing = lap(travelled / STRIDE as i32).1;
        let mood = if clock % 180 > 120 { Mood::Hungry } else { Mood::Content };
        let mut figure = Figure::on_path(10, -travelled, i32::MAX, facing, |number| lap(-number).0);
        figure.mood = mood;
        body::draw(canvas, &figure, clock);
        let phase = (clock % 256) as i32;
        canvas.centred(
            art::SMALL_BUTTERFLY.frame(clock / 10),
            138 + sine(phase, 10),
            21 + sine(phase * 3, 3),
            Style::new(),
        );
    });
}
