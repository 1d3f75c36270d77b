//! Puts a garden together: a fence of some shape, its pieces, the entrance and the gates.

use std::collections::VecDeque;

use super::bed::Bed;
use super::piece::{self, Piece};
use super::random::one_in;
use super::route::{Place, Stop};
use crate::console::Rng;
use crate::games::caterpillar::rules::cell_set::CellSet;
use crate::games::caterpillar::rules::garden::{Garden, SEASONS};
use crate::games::caterpillar::rules::grid::{COLUMNS, Cell, Direction, Grid, ROWS};
use crate::games::caterpillar::rules::terrain::{FENCE, SYMBOLS, Solid, Terrain};

const LEFT: i8 = 3;
/// The lawn beyond it has room for the signs.
const RIGHT: i8 = 27;
const ENTRANCE: Cell = Cell(LEFT, 9);
/// The column between the two pieces is open in every garden.
pub const HOME: Cell = Cell(16, 8);
const PIECE_CORNERS: [Cell; 2] = [Cell(17, 4), Cell(8, 4)];
/// In a boss's garden. They are out of the way of any ring round it.
const ORNAMENTS: [Cell; 4] = [Cell(11, 2), Cell(22, 14), Cell(22, 2), Cell(11, 14)];

/// Hedges turn the caterpillar round what lies in the middle, and over its own body. The flap lets it out, and not back.
const NURSERY: [&str; 6] = ["HHHHHH", ".....H", ".....H", ".....H", ".....H", "SHHHHH"];
const NURSERY_CORNER: Cell = Cell(LEFT + 1, ENTRANCE.1 - 4);
/// Three on the way, which make the body long enough, and one in the ring.
pub const NURSERY_CABBAGES: [Cell; 4] = [Cell(5, 9), Cell(6, 9), Cell(7, 9), Cell(5, 7)];
pub const NURSERY_APHIDS: [Cell; 2] = [Cell(7, 7), Cell(6, 8)];

/// From the top down.
pub fn gate_cells(count: usize) -> Vec<Cell> {
    let rows: &[i8] = if count == 2 { &[5, 11] } else { &[4, 8, 12] };
    rows.iter().take(count).map(|&row| Cell(RIGHT, row)).collect()
}

pub fn build(stop: &Stop, gates: usize, rng: &mut Rng) -> Bed {
    let fenced = outline(stop, rng);
    let fence = fenced & (CellSet::FULL - fenced).grown();
    let mut terrain = Grid::filled(Terrain::Outside);
    for cell in fenced.cells() {
        terrain[cell] = if fence.contains(cell) { FENCE } else { Terrain::Soil };
    }
    terrain[ENTRANCE] = Terrain::Flap(Direction::Right);
    for cell in gate_cells(gates) {
        terrain[cell] = Terrain::Gate;
    }
    let first_side = if stop.pieces().len() == 2 { rng.range(0, 1) as usize } else { 0 };
    for (number, piece) in stop.pieces().iter().enumerate() {
        let mirrored = (one_in(rng, 2), one_in(rng, 2));
        lay(&mut terrain, piece, PIECE_CORNERS[(first_side + number) % 2], mirrored, number as u8);
    }
    if let Some(boss) = stop.boss() {
        for (cell, number) in ORNAMENTS.into_iter().zip(0..) {
            terrain[cell] =
                if let Terrain::Burrow(_) = boss.ornament { Terrain::Burrow(number / 2) } else { boss.ornament };
        }
    }
    if let Place::Nursery(_) = stop.place {
        for (row, y) in NURSERY.iter().zip(NURSERY_CORNER.1..) {
            for (symbol, x) in row.chars().zip(NURSERY_CORNER.0..) {
                terrain[Cell(x, y)] = ground(symbol);
            }
        }
    }
    let mut garden = Garden::new(terrain, ENTRANCE.toward(Direction::Left), Direction::Right);
    garden.season = Some(SEASONS[stop.season()].1);
    garden.night = garden.has(Terrain::Solid(Solid::Lamp));
    Bed::new(garden, HOME)
}

/// The fence and all within it. A corner that is cut off leaves room for a tree.
fn outline(stop: &Stop, rng: &mut Rng) -> CellSet {
    // A boss needs all the height that there is.
    let (top, bottom) =
        if stop.boss().is_some() { (1, 15) } else { [(1, 14), (2, 15), (1, 15)][rng.range(0, 2) as usize] };
    let whole = CellSet::block(Cell(LEFT, top), RIGHT - LEFT + 1, bottom - top + 1);
    let (upper, lower) = (CellSet::block(Cell(0, 0), 6, 7), CellSet::block(Cell(0, 12), 6, ROWS));
    match stop.place {
        Place::Nursery(_) => whole,
        Place::Boss(_) => whole - upper - lower,
        // By the garden's number, so that no two in a season have one shape.
        Place::Garden(_) => whole - [upper | lower, upper, lower][stop.number as usize % 3],
    }
}

pub fn ground(symbol: char) -> Terrain {
    SYMBOLS.iter().find(|&&(known, _)| known == symbol).map_or(Terrain::Soil, |&(_, terrain)| terrain)
}

/// Each piece of a garden has its own pair of `burrows`.
fn lay(terrain: &mut Grid<Terrain>, piece: &Piece, corner: Cell, (flip_x, flip_y): (bool, bool), burrows: u8) {
    for (row, y) in piece.rows.iter().zip(0..) {
        for (symbol, x) in row.chars().zip(0..) {
            let right = if flip_x { piece::WIDTH - 1 - x } else { x };
            let down = if flip_y { piece::HEIGHT - 1 - y } else { y };
            terrain[Cell(corner.0 + right, corner.1 + down)] = match ground(symbol) {
                Terrain::Burrow(_) => Terrain::Burrow(burrows),
                other => other,
            };
        }
    }
}

/// A body that waits at the entrance, and lies round the edge of the lawn behind it.
pub fn waiting_body(length: u32) -> VecDeque<Cell> {
    let mut body = VecDeque::from([ENTRANCE.toward(Direction::Left)]);
    let legs = [
        (Direction::Left, LEFT - 2),
        (Direction::Down, ROWS - 1 - ENTRANCE.1),
        (Direction::Right, COLUMNS - 2),
        (Direction::Up, ROWS - 1),
        (Direction::Left, COLUMNS - 2),
    ];
    let ways = legs.into_iter().flat_map(|(way, cells)| std::iter::repeat_n(way, cells as usize));
    for way in ways.take(length as usize - 1) {
        body.push_back(body[body.len() - 1].toward(way));
    }
    body
}
