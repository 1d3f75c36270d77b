//! What a street is built of: roofs, the belts along them and the stacks on them. All is in the course's coordinates.

use super::scenery::Scene;
use crate::assets::sprites::lives_works as works;
use crate::console::motion::scatter;
use crate::console::{Canvas, Rect, Style};

/// An end of a roof reaches this far beyond its hit box, and this far into it.
const END_PIXELS: (i32, i32) = (8, 16);
/// Each stretch of this length has one ornament. Any closer together, and their windows would flash.
const ORNAMENT_PIXELS: i32 = 128;
/// From the corner of a stack's picture to that of its hit box.
const STACK_MARGIN: (i32, i32) = (4, 6);

/// Which frame a part has. It depends on its place, so it holds still.
pub fn style_of(home: Rect) -> u32 {
    scatter([home.x]) >> 8
}

pub fn draw_roof(canvas: &mut Canvas, scene: &Scene, roof: Rect) {
    let [left, middle, right] = scene.roof.map(|part| part.frame(style_of(roof)));
    let inner = Rect { x: roof.x + END_PIXELS.1, w: roof.w - 2 * END_PIXELS.1, ..roof };
    canvas.within(inner, |canvas| {
        for x in (inner.x..inner.right()).step_by(middle.width() as usize) {
            canvas.sprite(middle, x, roof.y);
        }
    });
    canvas.sprite(left, roof.x - END_PIXELS.0, roof.y);
    canvas.sprite(right, inner.right(), roof.y);
}

/// None is laid where a stack would stand in it.
pub fn draw_ornaments(canvas: &mut Canvas, scene: &Scene, roof: Rect, is_clear: impl Fn(Rect) -> bool) {
    let count = (roof.w + ORNAMENT_PIXELS / 4) / ORNAMENT_PIXELS;
    for number in 0..count {
        let x = roof.x + roof.w * (2 * number + 1) / (2 * count);
        let place = Rect::new(x - scene.ornament.width() / 2, roof.y + 6, scene.ornament.width(), 1);
        if is_clear(place) {
            canvas.sprite(scene.ornament.frame(style_of(roof) / 3 + number as u32), place.x, place.y);
        }
    }
}

pub fn draw_belt(canvas: &mut Canvas, belt: Rect, clock: u32) {
    // Its chevrons move in steps, which do not flicker as a glide would.
    let tile = works::BELT.frame(if canvas.is_hurried() { 0 } else { clock / 4 });
    for x in (belt.x..belt.right()).step_by(tile.width() as usize) {
        canvas.sprite(tile, x, belt.y);
    }
    let end = works::BELT_END;
    canvas.sprite(end, belt.x - end.width() / 2, belt.y);
    canvas.styled(end, belt.right() - end.width() / 2, belt.y, Style::new().flip_x(true));
}

/// One that has been smashed has sunk so far into its roof.
pub fn draw_stack(canvas: &mut Canvas, scene: &Scene, stack: Rect, sunk: i32) {
    let (style, x) = (style_of(stack), stack.x - STACK_MARGIN.0);
    let shadow = canvas.shadow();
    for row in 0..5 {
        canvas.fill(Rect::new(stack.right() + row, stack.bottom() + 3 + row, 10, 1), shadow);
    }
    let above_roof = Rect::new(x, 0, scene.stack.width(), stack.bottom() + 2);
    canvas.within(above_roof, |canvas| canvas.sprite(scene.stack.frame(style), x, stack.y - STACK_MARGIN.1 + sunk));
    canvas.sprite(scene.stack_foot.frame(style), x, stack.bottom() + 1);
}
