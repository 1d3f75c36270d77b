//! Each district's scene: its palette, its backdrop in four layers, and the parts of which its street is built.

use crate::assets::sprites;
use crate::console::{Canvas, ScenePalette, Sprite, Stage, Style};
use crate::games::cat::lives::rules::journey::Journey;
use crate::games::cat::view::parallax::Layer;

/// Each of its parts but the sky has a frame for every style.
pub struct Scene {
    palette: &'static ScenePalette,
    sky: Sprite,
    /// From the clouds to the nearest.
    layers: [Stage; 4],
    pub roof: [Sprite; 3],
    pub ornament: Sprite,
    pub stack: Sprite,
    pub stack_foot: Sprite,
    pub hanger: Sprite,
}

/// Every district's folder has the same names.
macro_rules! scene {
    ($folder:ident) => {{
        use sprites::$folder as art;
        Scene {
            palette: art::PALETTE,
            sky: art::SKY,
            layers: [art::CLOUD_LAYER, art::FAR_LAYER, art::MIDDLE_LAYER, art::NEAR_LAYER],
            roof: [art::ROOF_LEFT, art::ROOF_MIDDLE, art::ROOF_RIGHT],
            ornament: art::ORNAMENT,
            stack: art::STACK,
            stack_foot: art::STACK_FOOT,
            hanger: art::HANGER,
        }
    }};
}

/// In the order of the districts.
static SCENES: [Scene; 5] =
    [scene!(lives_terraces), scene!(lives_market), scene!(lives_harbour), scene!(lives_cathedral), scene!(lives_works)];

const DEPTHS: [i64; 4] = [16, 8, 4, 2];

pub fn of(journey: &Journey) -> &'static Scene {
    &SCENES[journey.district_number()]
}

impl Scene {
    pub fn use_palette(&self, canvas: &mut Canvas, clock: u32) {
        canvas.use_palette(self.palette, clock);
    }

    pub fn draw_backdrop(&self, canvas: &mut Canvas, distance: i32, clock: u32) {
        canvas.sprite(self.sky, 0, 0);
        for (stage, depth) in self.layers.into_iter().zip(DEPTHS) {
            if let Some(first) = stage.placed().first() {
                Layer { stage, strip: first.sprite, depth, wind: 0 }.draw(canvas, distance, clock, Style::new());
            }
        }
    }
}
