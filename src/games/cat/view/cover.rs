//! The picture on the title screen: the cat bounding over the roofs at sunset.

use super::figure::{Figure, Pose};
use super::ribbon;
use crate::assets::sprites;
use crate::console::cartridge::PACKET;
use crate::console::{Canvas, Rect};
use crate::games::cat::rules::tuning::{GRAVITY_MILLIPIXELS, LEAP_MILLIPIXELS};

const COVER: Rect = PACKET.area();
const CAT_X: i32 = 46;
/// A little slower than in the game.
const LEAP_TICKS: i32 = 48;

pub fn draw_cover(canvas: &mut Canvas, clock: u32) {
    let distance = (clock % 86_400) as i32;
    canvas.sprite(sprites::COVER_SUNSET, 0, 0);
    let roofs = sprites::COVER_ROOFS;
    for copy in 0..2 {
        let x = copy * roofs.width() - distance / 3 % roofs.width();
        canvas.sprite(roofs, x, COVER.h - roofs.height());
    }
    let row = |back: i32| {
        let age = (distance - back).rem_euclid(LEAP_TICKS);
        26 - age * (LEAP_TICKS - age) / 72
    };
    ribbon::draw(canvas, CAT_X, COVER.w, row);
    let speed = LEAP_MILLIPIXELS + distance % LEAP_TICKS * GRAVITY_MILLIPIXELS * 3 / 4;
    Figure::new((CAT_X, row(0)), Pose::at_speed(speed)).draw(canvas, clock);
}
