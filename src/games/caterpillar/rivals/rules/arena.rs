//! The arenas, from `arenas.txt`, and where the two start in them.

use std::collections::VecDeque;
use std::sync::LazyLock;

use crate::games::caterpillar::crawl::rules::bed::Bed;
use crate::games::caterpillar::crawl::rules::layout::ground;
use crate::games::caterpillar::rules::garden::{Garden, SEASONS};
use crate::games::caterpillar::rules::grid::{COLUMNS, Cell, Direction, Grid, Pose, ROWS};
use crate::games::caterpillar::rules::terrain::{Solid, Terrain};

const LEFT_GATE: Cell = Cell(4, ROWS / 2);
const LEFT_START: Cell = Cell(7, LEFT_GATE.1);
/// By seat. The arrow keys are on the right of a keyboard, so the first player is too.
pub const GATES: [Cell; 2] = [opposite(LEFT_GATE), LEFT_GATE];

#[derive(Debug, PartialEq, Eq)]
pub struct Arena {
    /// Its place in `ARENAS`.
    pub number: usize,
    pub id: &'static str,
    pub name: &'static str,
    /// For its card.
    pub text: &'static str,
    pub bed: Bed,
}

pub static ARENAS: LazyLock<Vec<Arena>> = LazyLock::new(|| {
    let is_data = |line: &&str| !line.is_empty() && !line.starts_with('#');
    let lines = Vec::from_iter(include_str!("arenas.txt").lines().filter(is_data));
    lines.chunks(1 + ROWS as usize).enumerate().map(|(number, lines)| read(number, lines[0], &lines[1..])).collect()
});

/// Where a cell goes when the field is turned half way round.
pub const fn opposite(cell: Cell) -> Cell {
    Cell(COLUMNS - 1 - cell.0, ROWS - 1 - cell.1)
}

fn read(number: usize, title: &'static str, half: &[&str]) -> Arena {
    let mut terrain = Grid::filled(Terrain::Outside);
    for (row, y) in half.iter().zip(0..) {
        for (symbol, x) in row.chars().zip(0..) {
            terrain[Cell(x, y)] = ground(symbol);
            terrain[opposite(Cell(x, y))] = match ground(symbol) {
                Terrain::Flap(way) => Terrain::Flap(way.opposite()),
                other => other,
            };
        }
    }
    let (id, rest) = title.split_once(' ').unwrap_or_default();
    let (season, rest) = rest.split_once(' ').unwrap_or_default();
    let (name, text) = rest.split_once(": ").unwrap_or_default();
    let mut garden = Garden::new(terrain, LEFT_START, Direction::Right);
    garden.season = SEASONS.iter().find(|&&(word, _)| word == season).map(|&(_, season)| season);
    garden.night = garden.has(Terrain::Solid(Solid::Lamp));
    Arena { number, id, name, text, bed: Bed::new(garden, LEFT_START) }
}

/// A head just inside its gate, and a body that lies back through that and along the lawn.
pub fn start(seat: usize, length: u32) -> (Pose, VecDeque<Cell>) {
    let corner = Cell(1, LEFT_START.1);
    let lane = LEFT_START.ray(Direction::Left).take_while(|&cell| cell != corner);
    let on_the_left = lane.chain(corner.ray(Direction::Down)).take(length as usize);
    let (body, heading): (VecDeque<Cell>, _) = match seat {
        0 => (on_the_left.map(opposite).collect(), Direction::Left),
        _ => (on_the_left.collect(), Direction::Right),
    };
    (Pose { cell: body[0], heading, diving: false }, body)
}
