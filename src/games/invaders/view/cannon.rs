//! The player's cannon: a flower in a pot on wheels. The flower and its leaves are what a bomb can hit.

use super::effects::Effects;
use crate::assets::sprites::{allotment, invaders as art};
use crate::console::motion::{between, flung, scatter, sine};
use crate::console::{Canvas, Sprite, Style};
use crate::games::invaders::rules::field::Field;
use crate::games::invaders::rules::player::Player;
use crate::games::invaders::rules::tuning::{ENTRY_TICKS, GROUND_PIXELS, GUN_PIXELS};

pub struct Flower {
    cannon: Sprite,
    wreck: Sprite,
    pub bits: Sprite,
    pub life: Sprite,
}

/// One for each player.
pub const FLOWERS: [Flower; 2] = [
    Flower { cannon: art::TULIP, wreck: art::TULIP_WRECK, bits: art::TULIP_BITS, life: art::TULIP_LIFE },
    Flower { cannon: art::DAFFODIL, wreck: art::DAFFODIL_WRECK, bits: art::DAFFODIL_BITS, life: art::DAFFODIL_LIFE },
];

/// In the order of a cannon's frames.
#[derive(Clone, Copy)]
enum Pose {
    Resting,
    RollingLeft,
    RollingRight,
    Recoiling,
    Springing,
    Cheering,
}

const TOP: i32 = GROUND_PIXELS - art::TULIP.height();
const ROLL_IN_TICKS: i32 = 36;
/// A pot that has been hit stands stunned for this long, and then cracks.
const STUNNED_TICKS: u32 = 14;
const CRACKED_TICKS: u32 = 30;
const BLAST_FRAMES: u32 = 9;
const BLAST_FRAME_TICKS: u32 = 6;

pub fn draw(canvas: &mut Canvas, flower: &Flower, field: &Field, effects: &Effects) {
    match field.player {
        Player::Entering { ticks, .. } => {
            let behind = (ENTRY_TICKS - ticks) as i32;
            if behind < ROLL_IN_TICKS {
                draw_whole(canvas, flower, Pose::RollingRight, field.player.x() - behind, 0);
            }
        }
        Player::Playing { x, .. } => {
            let hop = field.cleared_ticks.map_or(0, |ticks| sine(ticks as i32 * 8, 3).abs());
            draw_whole(canvas, flower, pose(field, effects), x, hop);
            if let Some(ticks @ ..6) = effects.since_shot {
                canvas.centred(art::MUZZLE.frame(ticks / 3), x + GUN_PIXELS, TOP, Style::new());
            }
        }
        Player::Exploding { x, ticks } => draw_wreck(canvas, flower, x + GUN_PIXELS, ticks),
    }
}

fn pose(field: &Field, effects: &Effects) -> Pose {
    match effects.since_shot {
        _ if field.cleared_ticks.is_some() => Pose::Cheering,
        Some(..5) => Pose::Recoiling,
        Some(5..9) => Pose::Springing,
        _ if effects.rolled < 0 => Pose::RollingLeft,
        _ if effects.rolled > 0 => Pose::RollingRight,
        _ => Pose::Resting,
    }
}

fn draw_whole(canvas: &mut Canvas, flower: &Flower, pose: Pose, x: i32, hop: i32) {
    canvas.sprite(flower.cannon.frame(pose as u32), x, TOP - hop);
    canvas.shifted(0, -hop, |canvas| draw_wheels(canvas, x + GUN_PIXELS, 0));
}

/// They turn as they move. `loose` is how far each has rolled from its place.
fn draw_wheels(canvas: &mut Canvas, middle: i32, loose: i32) {
    for x in [middle - 10 - loose, middle + 4 + loose] {
        canvas.sprite(art::WHEEL.frame(x.unsigned_abs() / 3), x, GROUND_PIXELS - art::WHEEL.height());
    }
}

fn draw_wreck(canvas: &mut Canvas, flower: &Flower, middle: i32, ticks: u32) {
    let frame = u32::from(ticks >= STUNNED_TICKS) + u32::from(ticks >= CRACKED_TICKS);
    canvas.sprite(flower.wreck.frame(frame), middle - flower.wreck.width() / 2, TOP);
    let age = ticks.min(99) as i32 - STUNNED_TICKS as i32;
    draw_wheels(canvas, middle, sine(between(0, 64, age, 40), 14));
    if ticks < BLAST_FRAMES * BLAST_FRAME_TICKS {
        canvas.centred(allotment::BLAST.frame(ticks / BLAST_FRAME_TICKS), middle, TOP + 10, Style::new());
    }
    if (0..44).contains(&age) {
        for bit in 0..8 {
            let (right, down) = flung(scatter([middle, bit]), age, 22, 34);
            canvas.centred(flower.bits.frame(bit as u32), middle + right, TOP + 10 + down - age * 3 / 2, Style::new());
        }
    }
}
