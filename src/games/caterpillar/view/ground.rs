//! Grass, soil and fence.

use super::geometry::{CELL, Point, cell_noise, corner};
use crate::assets::sprites::{garden as art, seasons};
use crate::console::{Canvas, Recolour, Rect, Sprite, Style};
use crate::games::caterpillar::rules::cell_set::CellSet;
use crate::games::caterpillar::rules::garden::{Garden, Season};
use crate::games::caterpillar::rules::grid::{Cell, Direction};
use crate::games::caterpillar::rules::terrain::{FENCE, Terrain};

pub fn draw_floor(canvas: &mut Canvas, garden: &Garden) {
    for cell in Cell::all() {
        draw_tile(canvas, garden, cell);
    }
    for cell in garden.cells_of(FENCE) {
        draw_shadow(canvas, garden, cell);
    }
}

pub fn draw_fences(canvas: &mut Canvas, garden: &Garden) {
    for cell in garden.cells_of(FENCE) {
        draw_fence(canvas, garden, cell);
    }
}

fn is_fence(garden: &Garden, cell: Cell) -> bool {
    cell.is_on_field() && garden.terrain(cell) == FENCE
}

fn draw_tile(canvas: &mut Canvas, garden: &Garden, cell: Cell) {
    let (x, y) = corner(cell);
    let grass = if (cell.0 + cell.1) % 2 == 0 { art::GRASS } else { art::LAWN };
    let soil = if (cell.0 + cell.1) % 2 == 0 { art::SOIL } else { art::LOAM };
    let tile = match garden.terrain(cell) {
        Terrain::Outside => grass,
        Terrain::Solid(_) if cell.ring().iter().any(|&other| garden.is_outside(other)) => art::VERGE,
        _ => soil,
    };
    canvas.sprite(tile.frame(cell_noise(cell, 0)), x, y);
}

/// The plants in one of their two poses.
pub fn draw_plants(canvas: &mut Canvas, garden: &Garden, pose: u32) {
    let paths = paths(garden);
    for cell in garden.cells_of(Terrain::Outside) {
        if paths.contains(cell) {
            let (x, y) = corner(cell);
            canvas.sprite(art::PATH.frame(cell_noise(cell, 1) >> 4), x, y);
        } else if let Some((sprite, (x, y))) = plant(garden, cell) {
            canvas.sprite(sprite.frame(pose), x, y);
        }
    }
}

/// The stepping stones, which lead straight to each entrance.
fn paths(garden: &Garden) -> CellSet {
    let mut stones = CellSet::default();
    for &entrance in &garden.entrances {
        for way in Direction::ALL {
            for cell in entrance.toward(way).ray(way).take(7).take_while(|&cell| garden.is_outside(cell)) {
                stones.insert(cell);
            }
        }
    }
    stones
}

/// What grows on a cell of the grass, and where.
fn plant(garden: &Garden, cell: Cell) -> Option<(Sprite, Point)> {
    let ((x, y), noise) = (corner(cell), cell_noise(cell, 1));
    let variant = |sprite: Sprite| sprite.frame(noise >> 16);
    let sprite = match (noise % 24, garden.season) {
        (0..=3 | 5, Some(Season::Autumn)) => variant(seasons::LITTER),
        (0..=3, Some(Season::Winter)) => variant(seasons::TWIG),
        (5.., Some(Season::Autumn | Season::Winter)) => return None,
        (9..=11, Some(Season::Spring)) => variant(seasons::TULIP),
        (9..=10, Some(Season::Summer)) => seasons::SUNFLOWER,
        (0 | 1, _) => art::DAISY,
        (2, _) => art::BLUEBELL,
        (3, _) => art::CLOVER,
        (4, _) => variant(art::STONE),
        (5..=8, _) => art::TUFT,
        _ => return None,
    };
    Some((sprite, (x + (noise >> 8) as i32 % 3, y + (noise >> 12) as i32 % 3)))
}

fn draw_shadow(canvas: &mut Canvas, garden: &Garden, cell: Cell) {
    let (x, y) = corner(cell);
    if !is_fence(garden, cell.toward(Direction::Down)) {
        canvas.fill(Rect::new(x + 2, y + CELL - 1, CELL, 3), Recolour::SHADOW);
    }
    if !is_fence(garden, cell.toward(Direction::Right)) {
        canvas.fill(Rect::new(x + CELL - 2, y - 1, 4, CELL), Recolour::SHADOW);
    }
}

fn draw_fence(canvas: &mut Canvas, garden: &Garden, cell: Cell) {
    let (x, y) = corner(cell);
    let [right, down, left, up] = cell.neighbours().map(|other| is_fence(garden, other));
    let gate = Direction::ALL.into_iter().find(|&way| garden.entrances.contains(&cell.toward(way)));
    let standing = |sprite: Sprite| y + CELL - sprite.height();
    if up {
        canvas.sprite(art::RAIL, x, y - CELL / 2);
    }
    if let Some(way) = gate {
        if way == Direction::Down {
            // The gate stands open, swung outward from its upper post.
            let outward = if garden.is_outside(cell.toward(Direction::Left)) { -1 } else { 1 };
            canvas.styled(art::GATE, x + outward * 9, standing(art::GATE) - 1, Style::new().flip_x(outward > 0));
        }
        canvas.sprite(art::GATEPOST, x, standing(art::GATEPOST));
    } else if left && right && !up && !down && cell.0 % 4 != 2 {
        canvas.sprite(art::PICKETS.frame(cell_noise(cell, 2)), x, standing(art::PICKETS));
    } else {
        for (joined, half) in [(left, 0), (right, CELL / 2)] {
            let area = Rect::new(x + half, y - CELL, if joined { CELL / 2 } else { 0 }, 2 * CELL);
            canvas.within(area, |canvas| canvas.sprite(art::PICKETS, x, standing(art::PICKETS)));
        }
        canvas.sprite(art::POST.frame(cell_noise(cell, 2)), x, standing(art::POST));
    }
}
