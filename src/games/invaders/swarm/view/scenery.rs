//! Each stage's backdrop, and the rings of colour that roll over it in a fever.

use super::show::Show;
use crate::assets::sprites;
use crate::console::{Baked, Canvas, Colour, Layer, Rect, ScenePalette, Screen, Sprite, Stage, Swirl};
use crate::games::invaders::swarm::rules::battle::Battle;
use crate::games::invaders::swarm::rules::patch::HEDGE_TOP;

const FRAME_TICKS: u32 = 15;
/// The level of the wheel that the sky takes in a fever. Darker ones are muddy, and come too near to the red of a sting.
const FEVER_LEVEL: u8 = 9;
const FEVER_GROUND_LEVEL: u8 = 4;
/// The cannon's track stays dark, since on any of the wheel's colours a gliding cannon would flash more.
const TRACK_Y: i32 = 147;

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
static TONES: Baked<Layer> = Baked::new(|| {
    Layer::new(Screen::WIDE, |canvas| {
        canvas.clear(Colour::wheel(FEVER_LEVEL, 0));
        // The ground darkens in bands, down to the cannon's track.
        for (level, y) in (FEVER_GROUND_LEVEL..FEVER_LEVEL).rev().zip((HEDGE_TOP..).step_by(5)) {
            canvas.fill(Rect { y, ..Screen::WIDE.area() }, Colour::wheel(level, 0));
        }
    })
});

pub fn draw(canvas: &mut Canvas, battle: &Battle, show: &Show) {
    let scene = &SCENES[battle.stage];
    canvas.use_palette(scene.palette, show.clock);
    canvas.sprite(scene.backdrop, 0, 0);
    scene.life.draw(canvas, show.clock / FRAME_TICKS);
    if show.fever_reach > 0 {
        let swirl =
            Swirl { centre: show.fever_centre, reach: show.fever_reach, petals: 9, ripple: 2, clock: show.clock * 2 };
        canvas.within(Rect { h: TRACK_Y, ..Screen::WIDE.area() }, |canvas| canvas.swirl(&TONES, swirl));
    }
    canvas.recede();
}
