//! The picture on the title screen: a butterfly that has left its cabbages behind.

use crate::assets::sprites::{self, cabbages, caterpillar as art};
use crate::console::cartridge::PACKET;
use crate::console::motion::sine;
use crate::console::{Canvas, Rect, Style};

const COVER: Rect = PACKET.area();

pub fn draw_cover(canvas: &mut Canvas, clock: u32) {
    canvas.sprite(sprites::COVER_GARDEN, 0, 0);
    for (x, number) in [8, 22, 48, 62].into_iter().zip(0..) {
        canvas.centred(cabbages::GOOD.frame(clock / 20 + number), x, COVER.h - 6, Style::new());
    }
    let y = 16 + sine((clock % 128) as i32 * 2, 1);
    canvas.centred(art::BUTTERFLY.frame(u32::from(clock % 64 >= 48)), COVER.centre().0, y, Style::new());
}
