//! Small numbers on things.

use super::geometry::Point;
use crate::console::{Canvas, Colour, Sprite};

/// Centres a number below 100 on a place. `font` has a frame for each digit.
pub fn draw(canvas: &mut Canvas, font: Sprite, number: u32, (x, y): Point, ink: Colour) {
    let digits: &[u32] = if number < 10 { &[number] } else { &[number / 10, number % 10] };
    let pitch = font.width() + 1;
    let (left, top) = (x + 1 - pitch * digits.len() as i32 / 2, y - font.height() / 2);
    for (&digit, place) in digits.iter().zip(0..) {
        canvas.stamp(font.frame(digit), left + place * pitch, top, ink);
    }
}
