//! The picture on the title screen: the tulip takes on a few pests, which never get any fewer.

use super::effects::{POP_TICKS, Pop};
use super::pests::{self, Heading, Mood, PESTS};
use super::shots;
use crate::assets::sprites::{self, invaders as art};
use crate::console::cartridge::PACKET;
use crate::console::motion::{between, sine};
use crate::console::{Canvas, Point, Rect};

const COVER: Rect = PACKET.area();
const SHOT_TICKS: u32 = 160;
const FLIGHT_TICKS: u32 = 8;
/// The one in the middle is in the line of fire.
const CELLS: [Point; 3] = [(6, 12), (27, 5), (48, 12)];
const TARGET: usize = 1;

pub fn draw_cover(canvas: &mut Canvas, clock: u32) {
    canvas.sprite(sprites::COVER_ALLOTMENT, 0, 0);
    let age = (clock % SHOT_TICKS + SHOT_TICKS / 4) % SHOT_TICKS;
    let since_hit = age.checked_sub(FLIGHT_TICKS).filter(|&ticks| ticks < POP_TICKS);
    for (species, (x, y)) in CELLS.into_iter().enumerate() {
        let cell = (x, y + sine((clock % 128) as i32 * 2 + x * 3, 1));
        match since_hit {
            Some(age) if species == TARGET => pests::draw_pop(canvas, &Pop { cell, species, age }),
            _ => PESTS[species].draw(canvas, cell, Heading::Right, clock / 16, since_hit.map(|_| Mood::Startled)),
        }
    }
    let (middle, top) = (COVER.centre().0, COVER.h - art::TULIP.height());
    if age < FLIGHT_TICKS {
        let y = between(top - 6, CELLS[TARGET].1 + 6, age as i32, FLIGHT_TICKS as i32);
        shots::draw_dew(canvas, (middle, y), top);
    }
    canvas.sprite(art::TULIP, middle - art::TULIP.width() / 2, top);
    for x in [middle - 10, middle + 4] {
        canvas.sprite(art::WHEEL, x, COVER.h - art::WHEEL.height());
    }
}
