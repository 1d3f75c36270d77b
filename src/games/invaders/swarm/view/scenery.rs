//! Each stage's backdrop, and the rings of colour that roll over it in a fever.

use super::show::Show;
use crate::assets::sprites;
use crate::console::{ArtCache, Canvas, Layer, ScenePalette, Screen, Sprite, Stage, Swirl};
use crate::games::invaders::swarm::rules::battle::Battle;

const FRAME_TICKS: u32 = 15;
/// Levels of the wheel by which a fever darkens the backdrop, so that all that moves is brighter than it.
const FEVER_DIMMING: u8 = 6;

struct Scene {
    palette: &'static ScenePalette,
    backdrop: Sprite,
    life: Stage,
}

/// Every stage's folder has the same names.
macro_rules! scene {
    ($folder:ident) => {
        Scene { palette: sprites::$folder::PALETTE, backdrop: sprites::$folder::BACKDROP, life: sprites::$folder::LIFE }
    };
}

/// In the order of the stages.
static SCENES: [Scene; 4] = [scene!(swarm_patch), scene!(swarm_orchard), scene!(swarm_pond), scene!(swarm_hothouse)];
static TONES: [ArtCache<Layer>; 4] = [const { ArtCache::new() }; 4];

pub fn draw(canvas: &mut Canvas, battle: &Battle, show: &Show) {
    let scene = &SCENES[battle.stage];
    canvas.use_palette(scene.palette, show.clock);
    canvas.sprite(scene.backdrop, 0, 0);
    scene.life.draw(canvas, show.clock / FRAME_TICKS);
    // It is worked out as the stage opens, when there is little else to draw.
    let tones = TONES[battle.stage].get(|| {
        Layer::new(Screen::WIDE, |canvas| {
            canvas.use_palette(scene.palette, 0);
            canvas.sprite(scene.backdrop, 0, 0);
            canvas.clear(&canvas.tones(FEVER_DIMMING));
        })
    });
    if show.fever_reach > 0 {
        let swirl =
            Swirl { centre: show.fever_centre, reach: show.fever_reach, petals: 9, ripple: 2, clock: show.clock * 2 };
        canvas.swirl(tones, swirl);
    }
    canvas.recede();
}
