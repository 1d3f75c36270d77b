//! All ground that is not lawn, soil or fence. It is drawn over a trip's colours, since it matters.

use super::creatures;
use super::geometry::{CELL, cell_noise, centre, corner};
use super::plan::Plan;
use super::setting::Climate;
use crate::assets::sprites::{gardens, terrain as art};
use crate::console::{Canvas, Mask, Rect, Sprite, Style};
use crate::games::caterpillar::rules::garden::Garden;
use crate::games::caterpillar::rules::grid::{Cell, Direction};
use crate::games::caterpillar::rules::state::GardenState;
use crate::games::caterpillar::rules::terrain::{Solid, Terrain};

const POND: Terrain = Terrain::Solid(Solid::Pond);
/// Where clumps of leaves stand out from a hedge's edge.
const CLUMPS: u64 = 0x79e3_9e78_f3cf_1e73;

/// What never moves, and so can be drawn once.
pub fn draw_still(canvas: &mut Canvas, garden: &Garden, plan: &Plan, climate: &Climate, cells: &[Cell]) {
    if garden.has(Terrain::Ice) {
        draw_ice(canvas, &plan.ice);
    }
    if garden.has(POND) {
        draw_ponds(canvas, &plan.ponds);
    }
    if garden.has(Terrain::Slime) {
        draw_slime(canvas, garden);
    }
    if garden.has(Terrain::Solid(Solid::Hedge)) {
        draw_hedges(canvas, &plan.hedges, climate);
    }
    for &cell in cells {
        let noise = cell_noise(cell, 6);
        match garden.terrain(cell) {
            POND => draw_pond_life(canvas, garden, cell),
            Terrain::Solid(Solid::Rock) => stand(canvas, cell, art::ROCK.frame(noise)),
            Terrain::Burrow(pair) => stand(canvas, cell, art::BURROW.frame(pair.into())),
            Terrain::Seed => creatures::draw_seed(canvas, garden, cell),
            _ => {}
        }
    }
}

/// Those of the moving features that do not depend on the play.
pub fn draw_lamps_and_flaps(canvas: &mut Canvas, garden: &Garden, cells: &[Cell], clock: u32) {
    for &cell in cells {
        let (x, y) = centre(cell);
        match garden.terrain(cell) {
            Terrain::Solid(Solid::Lamp) => stand(canvas, cell, art::LAMP.frame(clock / 30)),
            Terrain::Flap(way) => canvas.centred(art::FLAP.frame(way as u32), x, y, Style::new()),
            _ => {}
        }
    }
}

pub fn draw_moving(canvas: &mut Canvas, state: &GardenState, cells: &[Cell], clock: u32) {
    let (garden, gates_open) = (&state.garden, state.gates_open());
    draw_lamps_and_flaps(canvas, garden, cells, clock);
    for &cell in cells {
        match garden.terrain(cell) {
            Terrain::Solid(Solid::Lamp) | Terrain::Flap(_) => {}
            Terrain::Plate => stand(canvas, cell, art::PLATE.frame(gates_open.into())),
            Terrain::Gate => {
                stand(canvas, cell, art::GATE.frame((gates_open || state.caterpillar.body.contains(&cell)).into()));
            }
            // These are in the scenery. Naming them keeps a new terrain from going undrawn.
            Terrain::Outside | Terrain::Soil | Terrain::Ice | Terrain::Burrow(_) | Terrain::Seed | Terrain::Slime => {}
            Terrain::Solid(Solid::Fence | Solid::Hedge | Solid::Rock | Solid::Pond) => {}
        }
    }
}

fn stand(canvas: &mut Canvas, cell: Cell, sprite: Sprite) {
    let (x, y) = corner(cell);
    canvas.sprite(sprite, x + (CELL - sprite.width()) / 2, y + CELL + 1 - sprite.height());
}

/// Water lies below the ground, so its far bank shows. Ice is level with it, and is never taken for a pond.
fn draw_ponds(canvas: &mut Canvas, ponds: &Mask) {
    let bank = ponds.grown(1);
    canvas.fill_mask(&bank.moved(0, 1), gardens::PATH);
    canvas.fill_mask(&bank.rim(0, 2), gardens::WOOD_SHADE);
    canvas.fill_mask(ponds, gardens::WOOD);
    canvas.fill_mask(&(ponds & &Mask::striped(0x8442_1108_8442_2111)), gardens::WOOD_SHADE);
    let water = ponds & &ponds.moved(0, 3);
    canvas.tile_mask(&water, gardens::RIPPLES);
    canvas.fill_mask(
        &(&(&water.rim(0, 2) | &water.rim(2, 0)) | &(&water.rim(0, 3) & &Mask::striped(CLUMPS))),
        gardens::WATER_SHADE,
    );
    canvas.fill_mask(&water.rim(0, -1), gardens::ICE);
}

fn draw_pond_life(canvas: &mut Canvas, garden: &Garden, cell: Cell) {
    let ((x, y), noise) = (corner(cell), cell_noise(cell, 8));
    let [right, down, left, up] = cell.neighbours().map(|other| garden.terrain(other) == POND);
    if right && down && garden.terrain(cell.ring()[1]) == POND && (cell.0 + 2 * cell.1) % 3 == 0 {
        canvas.centred(gardens::POND_LIFE.frame(noise), x + CELL, y + CELL + 2, Style::new());
    } else if left != right && (cell.0 / 3 + cell.1) % 2 == 0 {
        // Every other corner has something, so that no two banks are alike.
        let (sprite, top) = if up { (gardens::POND_STONES, y + 4) } else { (gardens::POND_REEDS, y - 2) };
        if !(up && down) {
            canvas.styled(sprite, x + i32::from(right), top, Style::new().flip_x(left));
        }
    }
}

fn draw_ice(canvas: &mut Canvas, ice: &Mask) {
    canvas.fill_mask(&ice.grown(1), gardens::CHALK);
    canvas.tile_mask(ice, gardens::ICE_SHEET);
    canvas.fill_mask(&(&ice.rim(0, 1) | &ice.rim(1, 0)), gardens::ICE_SHADE);
}

/// A glistening track through the middles of its cells.
fn draw_slime(canvas: &mut Canvas, garden: &Garden) {
    let mut track = Mask::empty();
    for cell in garden.cells_of(Terrain::Slime) {
        let (x, y) = centre(cell);
        track.add_ellipse((x, y), 3, 3);
        for way in Direction::ALL.into_iter().filter(|&way| garden.terrain(cell.toward(way)) == Terrain::Slime) {
            let (right, down) = way.offset();
            track.add(Rect::around(x + 3 * right, y + 3 * down, 4, 4));
        }
    }
    canvas.fill_mask(&track.grown(1), gardens::STONE_SHADE);
    canvas.tile_mask(&track, gardens::SLIME);
}

/// A lit top over a dark face. It rises only two pixels above its cells, since more would hide a gap.
fn draw_hedges(canvas: &mut Canvas, hedges: &Mask, climate: &Climate) {
    let clumps = Mask::striped(CLUMPS);
    let body = &(hedges | &hedges.moved(0, -1)) | &(&hedges.moved(0, -2) & &clumps);
    let top = &(&body & &body.moved(0, -4)) - &(&body.rim(0, -5) - &clumps.moved(2, 0));
    let top = &top & &body.moved(-1, 0);
    canvas.fill_mask(&body.grown(1), gardens::HEDGE_LINE);
    canvas.tile_mask(&body, gardens::HEDGE_FACE);
    canvas.tile_mask(&top, climate.hedge_top);
}
