//! All of a garden's picture that stands still, worked out on its first frame and kept.

use std::sync::{Arc, LazyLock, OnceLock};

use super::{features, ground, weather};
use crate::console::{Canvas, Colour, Layer, Recolour, Rect, Screen};
use crate::games::caterpillar::rules::duel_layout::{GATE_ROWS, empty_garden};
use crate::games::caterpillar::rules::garden::Garden;
use crate::games::caterpillar::rules::grid::Cell;
use crate::games::caterpillar::rules::terrain::{FENCE, Terrain};

/// A breeze crosses the garden in gusts this wide, at three pixels a tick.
const GUST_PIXELS: u32 = 120;
/// The dark ground is brightened for a trip by this many levels, so that its hues show.
const TRIP_LIFT: u8 = 2;

#[derive(Debug)]
pub struct Scenery {
    /// With its plants in each of their poses.
    ground: [Layer; 2],
    /// The ground's brightness alone, which a trip colours in.
    pub tones: Layer,
    /// The fence, and the features that never move.
    pub fixtures: Layer,
    /// The cells that are not grass, soil or fence.
    pub features: Vec<Cell>,
}

impl Scenery {
    pub fn new(garden: &Garden) -> Scenery {
        Scenery::cropped(garden, Screen::WIDE)
    }

    /// As much as fits on `screen`, from the top left corner.
    pub fn cropped(garden: &Garden, screen: Screen) -> Scenery {
        let floor = Layer::new(screen, |canvas| {
            canvas.clear(Colour::INK);
            ground::draw_floor(canvas, garden);
        });
        let posed = |pose| {
            Layer::new(screen, |canvas| {
                canvas.layer(&floor);
                if let Some(season) = garden.season {
                    let tint = weather::ground_tint(canvas, season);
                    canvas.clear(&tint);
                }
                ground::draw_plants(canvas, garden, pose);
            })
        };
        let tones = Layer::new(screen, |canvas| {
            canvas.layer(&floor);
            ground::draw_plants(canvas, garden, 0);
            canvas.clear(&Recolour::lifted(TRIP_LIFT));
        });
        let is_feature = |&cell: &Cell| !matches!(garden.terrain(cell), Terrain::Outside | Terrain::Soil | FENCE);
        let features: Vec<Cell> = Cell::all().filter(is_feature).collect();
        let fixtures = Layer::new(screen, |canvas| {
            ground::draw_fences(canvas, garden);
            features::draw_still(canvas, garden, &features);
        });
        Scenery { ground: [0, 1].map(posed), tones, fixtures, features }
    }

    /// A duel changes its garden in the middle of play, so all of its layouts are worked out on its first frame.
    pub fn of_duel(garden: &Garden) -> &'static Scenery {
        static LAYOUTS: LazyLock<Vec<Scenery>> =
            LazyLock::new(|| GATE_ROWS.map(|row| Scenery::new(&empty_garden(row))).collect());
        &LAYOUTS[(garden.start.cell.1 - GATE_ROWS.start()) as usize]
    }

    /// The same, with more drawn over the ground.
    pub fn with_ground_reworked(mut self, rework: impl Fn(&mut Canvas)) -> Scenery {
        for ground in &mut self.ground {
            *ground = Layer::new(Screen::WIDE, |canvas| {
                canvas.layer(ground);
                rework(canvas);
            });
        }
        self
    }

    pub fn draw_ground(&self, canvas: &mut Canvas, clock: u32) {
        let blown = clock % (2 * GUST_PIXELS) * 3 % (2 * GUST_PIXELS);
        let edges = (blown as i32 - 2 * GUST_PIXELS as i32..Screen::WIDE.area().w).step_by(GUST_PIXELS as usize);
        for (left, ground) in edges.zip(self.ground.iter().cycle()) {
            canvas.within(Rect { x: left, w: GUST_PIXELS as i32, ..Screen::WIDE.area() }, |canvas| {
                canvas.backdrop(ground)
            });
        }
    }
}

/// Shared by a game's copies. It follows from the garden, so it has no say in whether two games are equal.
#[derive(Debug, Clone, Default)]
pub struct SceneryCache(Arc<OnceLock<Scenery>>);

impl SceneryCache {
    pub fn of(&self, garden: &Garden) -> &Scenery {
        self.0.get_or_init(|| Scenery::new(garden))
    }
}

impl PartialEq for SceneryCache {
    fn eq(&self, _: &SceneryCache) -> bool {
        true
    }
}

impl Eq for SceneryCache {}
