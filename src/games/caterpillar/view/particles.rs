//! Small things that come and go. Each takes its age in ticks, and draws nothing once it is over.

use super::geometry::{CELL, Point, STATUS_HEIGHT};
use crate::assets::sprites::{cabbages as art, terrain};
use crate::console::motion::{between, scatter, sine};
use crate::console::{Canvas, Colour, Recolour, Rect, Screen, Style};
use crate::games::caterpillar::looks::Look;
use crate::games::caterpillar::rules::grid::Direction;

const BITTEN_TICKS: i32 = 6;
const SCRAP_TICKS: i32 = 18;
const SOIL_TICKS: i32 = 16;
const SPAT_TICKS: i32 = 24;
const POINTS_TICKS: i32 = 40;
/// Until the next segment is out.
const BONUS_TICKS: i32 = 9;
const RIBBON_TICKS: i32 = 64;

/// The frame of the numerals that follows the digits.
const PLUS: u32 = 10;

/// What is left of a cabbage as it goes into the mouth.
pub fn draw_bitten(canvas: &mut Canvas, look: &Look, (x, y): Point, age: i32) {
    if age < BITTEN_TICKS {
        let size = between(look.sprite.width(), 4, age, BITTEN_TICKS);
        canvas.centred(look.sprite, x, y, Style::new().sized(size, size));
    }
}

/// Three leaves that fly out fast, hang, and fall. Under fast forward they would be only a flicker.
pub fn draw_scraps(canvas: &mut Canvas, [light, dark]: [Colour; 2], (x, y): Point, age: i32) {
    if !(0..SCRAP_TICKS).contains(&age) || canvas.is_hurried() {
        return;
    }
    let colours = Recolour::swapping(&[(Colour::WHITE, light), (Colour::JADE, dark)]);
    let side = if scatter([x, y]).is_multiple_of(2) { 1 } else { -1 };
    for (right, down) in [(-15 * side, -12), (14 * side, -14), (-9 * side, 14)] {
        let flown = |far: i32| far * (age + 2) / (age + 4);
        let fall = (age - 8).max(0).pow(2) / 20;
        let style = Style::new().recoloured(&colours).flip_x(right < 0).flip_y(down > 0);
        canvas.centred(
            art::SCRAP.frame((age > SCRAP_TICKS - 5).into()),
            x + flown(right),
            y + flown(down) + fall,
            style,
        );
    }
}

/// Clods that are thrown up from a burrow, and land beside it.
pub fn draw_soil(canvas: &mut Canvas, (x, y): Point, age: i32) {
    if !(0..SOIL_TICKS).contains(&age) || canvas.is_hurried() {
        return;
    }
    for (size, far, high) in [(0, -13, 9), (1, -6, 14), (0, 7, 13), (1, 14, 7)] {
        let (right, up) = (between(far / 3, far, age, SOIL_TICKS), sine(between(16, 128, age, SOIL_TICKS), high));
        canvas.centred(terrain::CLOD.frame(size), x + right, y - up, Style::new());
    }
}

pub fn draw_spat(canvas: &mut Canvas, look: &Look, (x, y): Point, way: Direction, age: i32) {
    if age < SPAT_TICKS {
        let ((right, down), size) = (way.offset(), between(look.sprite.width(), 3, age, SPAT_TICKS));
        let (far, high) = (age * 5 / 2, age * (SPAT_TICKS - age) / 8);
        let style = Style::new().sized(size, size).turned(age / 4);
        canvas.centred(look.sprite, x + right * far, y + down * far - high, style);
    }
}

/// The points spring up on one `side` of the bite, and then hold still to be read.
pub fn draw_points(canvas: &mut Canvas, points: u32, (x, y): Point, side: Direction, age: i32) {
    if age < POINTS_TICKS {
        let ((right, down), rise) = (side.offset(), between(0, 4, age, 2));
        draw_number(canvas, numerals(points), (x + 19 * right, y + 17 * down + 4 - rise));
    }
}

pub fn draw_bonus(canvas: &mut Canvas, points: u32, (x, y): Point, age: i32) {
    if age < BONUS_TICKS {
        draw_number(canvas, [vec![PLUS], numerals(points)].concat(), (x, y - 21));
    }
}

pub fn numerals(number: u32) -> Vec<u32> {
    number.to_string().chars().filter_map(|digit| digit.to_digit(10)).collect()
}

/// Neighbours share their outline, and the whole keeps to the field.
pub fn draw_number(canvas: &mut Canvas, frames: Vec<u32>, (x, y): Point) {
    let pitch = art::NUMERAL.width() - 1;
    let width = pitch * frames.len() as i32 + 1;
    let left = (x - width / 2).min(Screen::WIDE.area().w - width).max(0);
    let top = (y - art::NUMERAL.height() / 2).max(STATUS_HEIGHT + 1);
    // Without this, a fence's pickets show between the figures.
    canvas.rounded(Rect::new(left, top, width, art::NUMERAL.height()), Colour::INK);
    for (frame, place) in frames.into_iter().zip(0..) {
        canvas.sprite(art::NUMERAL.frame(frame), left + place * pitch, top);
    }
}

/// It is unbroken, flat and without an outline, so that no part of it looks like something to eat.
pub fn draw_ribbon(canvas: &mut Canvas, from: Point, to: Point, age: i32) {
    let through_burrow = (to.0 - from.0).abs() + (to.1 - from.1).abs() != CELL;
    if age >= RIBBON_TICKS || through_burrow {
        return;
    }
    for part in 0..CELL {
        let (x, y) = (between(from.0, to.0, part, CELL), between(from.1, to.1, part, CELL));
        let (wiggle, width) = (sine((x + y) * 10, 2), between(4, 0, age, RIBBON_TICKS));
        let (x, y) = if from.1 == to.1 { (x, y + wiggle) } else { (x + wiggle, y) };
        canvas.fill(Rect::around(x, y, width, width), Colour::wheel(10, (x + y) / 3));
    }
}
