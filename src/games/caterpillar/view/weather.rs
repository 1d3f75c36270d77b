//! Petals, drifting seeds, leaves or snow: small and slow, so that they hide nothing.

use super::setting::Weather;
use crate::console::Canvas;
use crate::console::motion::{scatter, sine};

pub fn draw(canvas: &mut Canvas, &Weather { sprite, count, fall, wind }: &Weather, clock: u32) {
    let time = (clock % 1_000_000) as i32;
    for number in 0..count {
        let (noise, pace) = (scatter([number, 12]), 4 + number % 3);
        let x = (noise % 330) as i32 + time * wind * pace / 300 + sine(time * 2 + number * 53, 4);
        let y = (noise / 330 % 180) as i32 + time * fall * pace / 300;
        canvas.sprite(sprite.frame(clock / 22 + number as u32), x.rem_euclid(330) - 5, y.rem_euclid(180));
    }
}
