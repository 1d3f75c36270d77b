//! Petals, leaves and snow that fall across a picture.

use crate::console::motion::{scatter, sine};
use crate::console::{Canvas, Rect, Sprite};

/// Each starts again at the top of `area` once it has reached the bottom.
pub fn draw(canvas: &mut Canvas, sprite: Sprite, count: i32, area: Rect, clock: u32) {
    for number in 0..count {
        let hash = scatter([number, area.x]);
        let age = (clock % (1 << 24) + hash % 4096) as i32;
        let fallen = age * (3 + number % 3) / 16;
        let across = scatter([number, fallen / area.h]) % area.w as u32;
        let x = area.x + across as i32 + sine(age * 3 / 2, 4);
        canvas.sprite(sprite.frame(age as u32 / 14), x, area.y + fallen % area.h);
    }
}
