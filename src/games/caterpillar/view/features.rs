//! All ground that is not grass, soil or fence. It is drawn over a trip's colours, since it matters.

use super::{CELL, corner, luck};
use crate::assets::sprites::{creatures, terrain as art};
use crate::console::{Canvas, Colour, Recolour, Rect, Sprite, Style};
use crate::games::caterpillar::garden::Season;
use crate::games::caterpillar::grid::{Cell, Direction};
use crate::games::caterpillar::plot::Plot;
use crate::games::caterpillar::terrain::{Solid, Terrain};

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

pub fn draw(canvas: &mut Canvas, plot: &Plot, cells: &[Cell], clock: u32) {
    let (garden, gates_open) = (&plot.garden, plot.gates_open());
    let leaves = match garden.season {
        Some(Season::Autumn) => Style::new().recoloured(AUTUMN_LEAVES),
        Some(Season::Winter) => Style::new().recoloured(WINTER_LEAVES),
        _ => Style::new(),
    };
    for &cell in cells {
        let (terrain, (x, y)) = (garden.terrain(cell), corner(cell));
        let joins = |way| garden.terrain(cell.toward(way)) == terrain;
        let stand = |canvas: &mut Canvas, sprite: Sprite, style| {
            canvas.styled(sprite, x + (CELL - sprite.width()) / 2, y + CELL - sprite.height(), style);
        };
        match terrain {
            Terrain::Outside | Terrain::Soil | Terrain::Solid(Solid::Fence) => {}
            Terrain::Solid(Solid::Hedge) => stand(canvas, art::HEDGE.frame(luck(cell, 6)), leaves),
            Terrain::Solid(Solid::Rock) => stand(canvas, art::ROCK.frame(luck(cell, 6)), Style::new()),
            Terrain::Solid(Solid::Lamp) => stand(canvas, art::LAMP.frame(clock / 30), Style::new()),
            Terrain::Solid(Solid::Pond) => {
                canvas.sprite(art::POND.frame(luck(cell, 6) % 4 * 2 + clock / 40 % 2), x, y);
                draw_rim(canvas, cell, joins, [Colour::STONE, Colour::MIST]);
            }
            Terrain::Ice => {
                canvas.sprite(art::ICE.frame(luck(cell, 6)), x, y);
                draw_rim(canvas, cell, joins, [Colour::SKY, Colour::ICE]);
            }
            Terrain::Flap(way) => canvas.styled(art::FLAP.frame(clock / 24), x, y, Style::new().turned(way as i32)),
            Terrain::Burrow(pair) => stand(canvas, art::BURROW.frame(pair.into()), Style::new()),
            Terrain::Plate => canvas.sprite(art::PLATE.frame(gates_open.into()), x, y),
            Terrain::Gate => {
                canvas.sprite(art::GATE.frame((gates_open || plot.crawler.body.contains(&cell)).into()), x, y)
            }
            Terrain::Seed => canvas.styled(creatures::SEED, x, y, Style::new().turned(luck(cell, 6) as i32)),
            Terrain::Slime => {
                for (right, down) in Direction::ALL.into_iter().filter(|&way| joins(way)).map(Direction::offset) {
                    canvas.rounded(Rect::new(x + 3 + right * 3, y + 3 + down * 3, 4, 4), Colour::SLATE);
                }
                canvas.sprite(art::SLIME.frame(clock / 30 + luck(cell, 6) % 4), x, y);
            }
        }
    }
}

/// An edge on each side where the ground changes, in a colour for the top and left and another for the rest.
fn draw_rim(canvas: &mut Canvas, cell: Cell, joins: impl Fn(Direction) -> bool, [upper, lower]: [Colour; 2]) {
    let (x, y) = corner(cell);
    let edges =
        [(CELL - 1, 0, 1, CELL, lower), (0, CELL - 1, CELL, 1, lower), (0, 0, 1, CELL, upper), (0, 0, CELL, 1, upper)];
    for (_, (right, down, width, height, colour)) in
        Direction::ALL.into_iter().zip(edges).filter(|&(way, _)| !joins(way))
    {
        canvas.fill(Rect::new(x + right, y + down, width, height), colour);
    }
}
