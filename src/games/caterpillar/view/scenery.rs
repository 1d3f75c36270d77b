//! All of a garden's picture that stands still, worked out on its first frame and kept.

use std::sync::Arc;

use super::night::Lamps;
use super::plan::Plan;
use super::setting::{Climate, Setting};
use super::{features, fence, ground, props};
use crate::console::motion::between;
use crate::console::{ArtCache, Canvas, Layer, Rect, Screen};
use crate::games::caterpillar::rules::duel_layout::{GATE_ROWS, empty_garden};
use crate::games::caterpillar::rules::garden::Garden;
use crate::games::caterpillar::rules::grid::Cell;
use crate::games::caterpillar::rules::terrain::{FENCE, Terrain};

/// A breeze crosses the garden in gusts this wide, at three pixels a tick.
const GUST_PIXELS: u32 = 120;
/// The sunlit ground is darkened for a trip by this many levels, so that its hues are deep.
const TRIP_DIMMING: u8 = 2;
/// A garden at night is first seen at dusk: this many 256ths of the way there.
const DUSK: i32 = 170;
pub const NIGHTFALL_TICKS: i32 = 80;

pub struct Scenery {
    pub climate: &'static Climate,
    /// With its props in each of their poses.
    ground: [Layer; 2],
    /// The ground's brightness alone, which a trip colours in.
    pub tones: Layer,
    /// The fence, and the features that never move.
    pub fixtures: Layer,
    /// The cells that are not lawn, soil or fence.
    pub features: Vec<Cell>,
    /// Only at night.
    pub lamps: Option<Lamps>,
}

impl Scenery {
    fn new(garden: &Garden, setting: Setting) -> Scenery {
        let (plan, climate) = (Plan::new(garden), setting.climate(garden));
        let props = props::choose(setting.stage(garden), &plan, setting.taste(&plan));
        let lamps = garden.night.then(|| Lamps::new(garden));
        let floor = Layer::new(Screen::WIDE, |canvas| {
            canvas.use_palette(climate.day, 0);
            ground::draw(canvas, &plan, climate, &props);
        });
        let ground = props::POSES.map(|pose| {
            Layer::new(Screen::WIDE, |canvas| {
                canvas.layer(&floor);
                for prop in props.iter().filter(|prop| !prop.flat) {
                    props::draw(canvas, prop, pose);
                }
                // In the Long Crawl and in Rivals the head gives no light, so all of it stands still.
                if let (Setting::Crawl(_) | Setting::Arena(_), Some(lamps)) = (setting, &lamps) {
                    lamps.light_ground_alone(canvas);
                }
            })
        });
        let tones = Layer::new(Screen::WIDE, |canvas| {
            canvas.use_palette(climate.day, 0);
            canvas.layer(&ground[0]);
            canvas.clear(&canvas.tones(TRIP_DIMMING));
        });
        let is_feature = |&cell: &Cell| !matches!(garden.terrain(cell), Terrain::Outside | Terrain::Soil | FENCE);
        let features: Vec<Cell> = Cell::all().filter(is_feature).collect();
        let fixtures = Layer::new(Screen::WIDE, |canvas| {
            fence::draw(canvas, garden, climate);
            features::draw_still(canvas, garden, &plan, climate, &features);
        });
        Scenery { climate, ground, tones, fixtures, features, lamps }
    }

    /// A duel changes its garden in the middle of play, so all of its layouts are worked out on its first frame.
    pub fn of_duel(garden: &Garden) -> &'static Scenery {
        static LAYOUTS: ArtCache<Vec<Scenery>> = ArtCache::new();
        let layouts = LAYOUTS.get(|| GATE_ROWS.map(|row| Scenery::new(&empty_garden(row), Setting::Duel)).collect());
        &layouts[(garden.start.cell.1 - GATE_ROWS.start()) as usize]
    }

    pub fn use_palette(&self, canvas: &mut Canvas, clock: u32) {
        let darkness = if self.lamps.is_some() { between(DUSK, 256, clock as i32, NIGHTFALL_TICKS) } else { 0 };
        canvas.blend_palettes(self.climate.day, self.climate.night, darkness, clock);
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
#[derive(Clone)]
pub struct SceneryCache {
    pub setting: Setting,
    scenery: Arc<ArtCache<Scenery>>,
}

impl SceneryCache {
    pub fn new(setting: Setting) -> SceneryCache {
        SceneryCache { setting, scenery: Arc::default() }
    }

    pub fn of(&self, garden: &Garden) -> &Scenery {
        self.scenery.get(|| Scenery::new(garden, self.setting))
    }
}

impl std::fmt::Debug for SceneryCache {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.setting.fmt(out)
    }
}

impl PartialEq for SceneryCache {
    fn eq(&self, _: &SceneryCache) -> bool {
        true
    }
}

impl Eq for SceneryCache {}
