//! A garden's map as shapes on the screen.

use super::geometry::{CELL, STATUS_HEIGHT, cell_noise, centre, corner};
use crate::console::motion::sine;
use crate::console::{Mask, Rect};
use crate::games::caterpillar::rules::garden::Garden;
use crate::games::caterpillar::rules::grid::{Cell, Direction};
use crate::games::caterpillar::rules::terrain::{FENCE, Solid, Terrain};

/// A garden with more gaps than this is open ground, and paths from them all would leave no lawn.
const MOST_PATHS: usize = 6;
const LANE_PIXELS: i32 = 10;

pub struct Plan {
    /// All that is not lawn, with square corners.
    pub plot: Mask,
    /// From each entrance straight out.
    pub lanes: Mask,
    /// The same as they are drawn, winding a little.
    pub paths: Mask,
    pub bed: Mask,
    pub fence: Mask,
    pub hedges: Mask,
    pub ponds: Mask,
    pub ice: Mask,
    /// A number that differs from map to map.
    pub taste: i32,
}

impl Plan {
    pub fn new(garden: &Garden) -> Plan {
        let plot = cells_where(garden, |terrain| terrain != Terrain::Outside);
        let fence = cells_where(garden, |terrain| terrain == FENCE);
        let rounded = |terrain: Terrain, round: fn(&Mask) -> Mask| {
            if garden.has(terrain) { round(&cells_where(garden, |other| other == terrain)) } else { Mask::empty() }
        };
        let (lanes, paths) = lanes_and_paths(garden);
        Plan {
            bed: (&plot - &fence).rounded(4).grown(1),
            hedges: rounded(Terrain::Solid(Solid::Hedge), |cells| cells.shrunk(3).grown(3)),
            ponds: rounded(Terrain::Solid(Solid::Pond), banks),
            // A turn is allowed on one side of its edge and not on the other, so that keeps close to the cells.
            ice: &rounded(Terrain::Ice, |cells| cells.rounded(3)) - &thaw(garden),
            taste: garden.planted.iter().fold(0, |taste, cabbage| taste ^ cell_noise(cabbage.cell, 9)) as i32,
            plot,
            fence,
            lanes,
            paths,
        }
    }
}

fn cells_where(garden: &Garden, wanted: impl Fn(Terrain) -> bool) -> Mask {
    let mut mask = Mask::empty();
    for cell in Cell::all().filter(|&cell| wanted(garden.terrain(cell))) {
        let (x, y) = corner(cell);
        mask.add(Rect::new(x, y, CELL, CELL));
    }
    mask
}

/// A cabbage is larger than its cell, so the soil that it grows in is shown wider still. That is a place to turn on ice.
fn thaw(garden: &Garden) -> Mask {
    let mut mask = Mask::empty();
    for cabbage in garden.planted.iter().filter(|cabbage| garden.terrain(cabbage.cell) == Terrain::Soil) {
        mask.add_ellipse(centre(cabbage.cell), 9, 9);
    }
    mask
}

/// Wide water gets wide bends. A single cell is still as large as the cell, so that the picture tells the truth.
fn banks(cells: &Mask) -> Mask {
    let wide = cells.shrunk(7).grown(7);
    let narrow = (cells - &wide.grown(4)).grown(6);
    (&wide | &(cells & &narrow)).rounded(4)
}

fn lanes_and_paths(garden: &Garden) -> (Mask, Mask) {
    let (mut lanes, mut paths) = (Mask::empty(), Mask::empty());
    for &entrance in &garden.entrances {
        for way in Direction::ALL {
            let cells = entrance.toward(way).ray(way).take_while(|&cell| garden.is_outside(cell)).count() as i32;
            let ((x, y), (right, down)) = (centre(entrance), way.offset());
            for along in (0..(cells + 1) * CELL).step_by(2).filter(|_| cells > 0) {
                let (x, y) = (x + right * along, y + down * along);
                lanes.add(Rect::around(x, y, LANE_PIXELS, LANE_PIXELS));
                let (sway, half) = (sine(along * 4, 2), 7 + sine(along * 7 + y, 1));
                paths.add_ellipse((x + down * sway, (y + right * sway).max(STATUS_HEIGHT)), half, half);
            }
        }
    }
    (lanes, if garden.entrances.len() <= MOST_PATHS { paths } else { Mask::empty() })
}
