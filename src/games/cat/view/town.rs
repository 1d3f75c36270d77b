//! The town behind the chimneys, in two layers, and the roof beneath them.

use super::sky::Light;
use crate::assets::sprites::rooftops as art;
use crate::console::motion::scatter;
use crate::console::{Canvas, Colour, Recolour, Rect, Sprite, Style};
use crate::games::cat::rules::tuning::GROUND_PIXELS;

pub fn draw(canvas: &mut Canvas, light: &Light, distance: i32) {
    draw_street(canvas, art::TOWER, distance / 8, (94, 16), Style::new().silhouette(light.far), light.far);
    let near =
        Recolour::swapping(&[(Colour::SLATE, light.near), (Colour::STONE, light.far), (Colour::YELLOW, light.window)]);
    draw_street(canvas, art::HOUSE, distance / 3, (122, 14), Style::new().recoloured(&near), light.near);
}

/// A row of buildings whose tops lie within `spread` below `highest`.
fn draw_street(
    canvas: &mut Canvas,
    buildings: Sprite,
    scroll: i32,
    (highest, spread): (i32, u32),
    style: Style,
    wall: Colour,
) {
    let pitch = buildings.width();
    for number in scroll / pitch..=(scroll + 320) / pitch {
        let hash = scatter([number, highest]);
        let (x, y) = (number * pitch - scroll, highest + (hash / 64 % spread) as i32);
        canvas.styled(buildings.frame(hash), x, y, style);
        let foot = y + buildings.height();
        canvas.fill(Rect::new(x, foot, pitch, GROUND_PIXELS - foot), wall);
    }
}

pub fn draw_ground(canvas: &mut Canvas, distance: i32) {
    let pitch = art::SLATES.width();
    for number in distance / pitch - 1..=(distance + 324) / pitch {
        canvas.sprite(art::SLATES.frame(scatter([number])), number * pitch - distance, GROUND_PIXELS);
    }
}
