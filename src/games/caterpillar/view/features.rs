//! All ground that is not grass, soil or fence. It is drawn over a trip's colours, since it matters.

use super::geometry::{CELL, cell_noise, corner};
use crate::assets::sprites::{creatures, terrain as art};
use crate::console::{Canvas, Colour, Recolour, Rect, Sprite, Style};
use crate::games::caterpillar::rules::garden::{Garden, Season};
use crate::games::caterpillar::rules::grid::{Cell, Direction};
use crate::games::caterpillar::rules::state::GardenState;
use crate::games::caterpillar::rules::terrain::{Solid, Terrain};

const AUTUMN_LEAVES: &Recolour = &Recolour::swapping(&[
    (Colour::FERN, Colour::WINE),
    (Colour::LAWN, Colour::TIMBER),
    (Colour::LEAF, Colour::PINE),
    (Colour::LIME, Colour::AMBER),
]);
const WINTER_LEAVES: &Recolour = &Recolour::swapping(&[
    (Colour::FERN, Colour::FOREST),
    (Colour::LAWN, Colour::TEAL),
    (Colour::LEAF, Colour::MIST),
    (Colour::LIME, Colour::WHITE),
]);

/// What never moves, and so can be drawn once.
pub fn draw_still(canvas: &mut Canvas, garden: &Garden, cells: &[Cell]) {
    let leaves = match garden.season {
        Some(Season::Autumn) => Style::new().recoloured(AUTUMN_LEAVES),
        Some(Season::Winter) => Style::new().recoloured(WINTER_LEAVES),
        _ => Style::new(),
    };
    for &cell in cells {
        let ((x, y), noise) = (corner(cell), cell_noise(cell, 6));
        match garden.terrain(cell) {
            Terrain::Solid(Solid::Hedge) => stand(canvas, cell, art::HEDGE.frame(noise), leaves),
            Terrain::Solid(Solid::Rock) => stand(canvas, cell, art::ROCK.frame(noise), Style::new()),
            Terrain::Ice => {
                canvas.sprite(art::ICE.frame(noise), x, y);
                draw_rim(canvas, garden, cell, [Colour::SKY, Colour::ICE]);
            }
            Terrain::Burrow(pair) => stand(canvas, cell, art::BURROW.frame(pair.into()), Style::new()),
            Terrain::Seed => canvas.styled(creatures::SEED, x, y, Style::new().turned(noise as i32)),
            _ => {}
        }
    }
}

pub fn draw_moving(canvas: &mut Canvas, state: &GardenState, cells: &[Cell], clock: u32) {
    let (garden, gates_open) = (&state.garden, state.gates_open());
    for &cell in cells {
        let (x, y) = corner(cell);
        match garden.terrain(cell) {
            Terrain::Solid(Solid::Lamp) => stand(canvas, cell, art::LAMP.frame(clock / 30), Style::new()),
            Terrain::Solid(Solid::Pond) => {
                canvas.sprite(art::POND.frame(cell_noise(cell, 6) % 4 * 2 + clock / 40 % 2), x, y);
                draw_rim(canvas, garden, cell, [Colour::STONE, Colour::MIST]);
            }
            Terrain::Flap(way) => canvas.styled(art::FLAP.frame(clock / 24), x, y, Style::new().turned(way as i32)),
            Terrain::Plate => canvas.sprite(art::PLATE.frame(gates_open.into()), x, y),
            Terrain::Gate => {
                canvas.sprite(art::GATE.frame((gates_open || state.caterpillar.body.contains(&cell)).into()), x, y)
            }
            Terrain::Slime => {
                let joined = Direction::ALL.into_iter().filter(|&way| joins(garden, cell, way));
                for (right, down) in joined.map(Direction::offset) {
                    canvas.rounded(Rect::new(x + 3 + right * 3, y + 3 + down * 3, 4, 4), Colour::SLATE);
                }
                canvas.sprite(art::SLIME.frame(clock / 30 + cell_noise(cell, 6) % 4), x, y);
            }
            // These are in the scenery. Naming them keeps a new terrain from going undrawn.
            Terrain::Outside | Terrain::Soil | Terrain::Ice | Terrain::Burrow(_) | Terrain::Seed => {}
            Terrain::Solid(Solid::Fence | Solid::Hedge | Solid::Rock) => {}
        }
    }
}

fn stand(canvas: &mut Canvas, cell: Cell, sprite: Sprite, style: Style) {
    let (x, y) = corner(cell);
    canvas.styled(sprite, x + (CELL - sprite.width()) / 2, y + CELL - sprite.height(), style);
}

fn joins(garden: &Garden, cell: Cell, way: Direction) -> bool {
    garden.terrain(cell.toward(way)) == garden.terrain(cell)
}

/// An edge on each side where the ground changes, in a colour for the top and left and another for the rest.
fn draw_rim(canvas: &mut Canvas, garden: &Garden, cell: Cell, [upper, lower]: [Colour; 2]) {
    let (x, y) = corner(cell);
    let edges =
        [(CELL - 1, 0, 1, CELL, lower), (0, CELL - 1, CELL, 1, lower), (0, 0, 1, CELL, upper), (0, 0, CELL, 1, upper)];
    for (way, (right, down, width, height, colour)) in Direction::ALL.into_iter().zip(edges) {
        if !joins(garden, cell, way) {
            canvas.fill(Rect::new(x + right, y + down, width, height), colour);
        }
    }
}
