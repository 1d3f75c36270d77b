//! Lays a file's art out in slides: all of it together, and then each sprite and stage by itself.

use crate::console::{Canvas, Colour, Placed, Rect, ScenePalette, Screen, Sprite, Style};
use crate::shell::exhibit::Art;

/// What the panel's strips leave of the screen.
const ROOM: Rect = Rect::new(2, 16, 316, 132);
const GAP: i32 = 3;
const MOST_SCALE: i32 = 8;
const TICKS_PER_FRAME: u32 = 15;
const CHEQUER_PIXELS: i32 = 10;

pub struct Slide {
    pub caption: String,
    /// From back to front, each with its place on the screen and whether it is flipped.
    sprites: Vec<(Sprite, Rect, bool)>,
}

pub fn slides(art: &Art) -> Vec<Slide> {
    let mut slides = Vec::new();
    let all = Vec::from_iter(art.sprites.iter().map(|&(_, sprite)| sprite));
    let mut done = 0;
    while all.len() > 1 && done < all.len() {
        let sprites = lay_out(&all[done..]);
        let caption = format!("Sprites {} to {} of {}", done + 1, done + sprites.len(), all.len());
        done += sprites.len();
        slides.push(Slide { caption, sprites });
    }
    for (name, sprite) in &art.sprites {
        let mut caption = format!("{name}: {}x{}", sprite.width(), sprite.height());
        let mut shown = vec![*sprite];
        if sprite.frames() > 1 {
            caption += &format!(", {} frames", sprite.frames());
            shown.extend((0..sprite.frames()).map(|number| sprite.frame(number)));
        }
        slides.push(Slide { caption, sprites: lay_out(&shown) });
    }
    for (name, stage) in &art.stages {
        let mut placed = stage.placed().to_vec();
        placed.sort_by_key(|placed| (!placed.flat, placed.y));
        let standing = |placed: Placed| (placed.sprite, placed.standing_area(), placed.flipped);
        slides.push(Slide { caption: format!("Stage {name}"), sprites: placed.into_iter().map(standing).collect() });
    }
    slides
}

/// At the largest scale at which all fit, or else as many as fit at their own size, which is at least one.
fn lay_out(sprites: &[Sprite]) -> Vec<(Sprite, Rect, bool)> {
    let mut layouts = (1..=MOST_SCALE).rev().map(|scale| in_rows(sprites, scale));
    let mut areas = layouts.find(|areas| areas.len() == sprites.len()).unwrap_or_else(|| in_rows(sprites, 1));
    if areas.is_empty() {
        let screen = Screen::WIDE.area();
        areas.push(Rect::around(screen.w / 2, screen.h / 2, sprites[0].width(), sprites[0].height()));
    }
    sprites.iter().zip(areas).map(|(&sprite, area)| (sprite, area, false)).collect()
}

/// The places of as many as fit, from the first on, centred together.
fn in_rows(sprites: &[Sprite], scale: i32) -> Vec<Rect> {
    let mut areas = Vec::new();
    let (mut x, mut y, mut right, mut bottom) = (0, 0, 0, 0);
    for sprite in sprites {
        let (width, height) = (sprite.width() * scale, sprite.height() * scale);
        if x + width > ROOM.w {
            (x, y) = (0, bottom + GAP);
        }
        if width > ROOM.w || y + height > ROOM.h {
            break;
        }
        areas.push(Rect::new(x, y, width, height));
        (right, bottom) = (right.max(x + width), bottom.max(y + height));
        x += width + GAP;
    }
    areas.into_iter().map(|area| area.moved(ROOM.x + (ROOM.w - right) / 2, ROOM.y + (ROOM.h - bottom) / 2)).collect()
}

impl Slide {
    pub fn draw(&self, canvas: &mut Canvas, look: Option<&'static ScenePalette>, clock: u32) {
        if let Some(look) = look {
            canvas.use_palette(look, clock);
        }
        canvas.turn_wheel(clock);
        // Two middling greys, on which both ink and white show.
        canvas.clear(Colour::STONE);
        let screen = canvas.screen().area();
        for row in 0..screen.h / CHEQUER_PIXELS {
            for column in (row % 2..screen.w / CHEQUER_PIXELS).step_by(2) {
                canvas.fill(
                    Rect::new(column * CHEQUER_PIXELS, row * CHEQUER_PIXELS, CHEQUER_PIXELS, CHEQUER_PIXELS),
                    Colour::DUSK,
                );
            }
        }
        for &(sprite, area, flipped) in &self.sprites {
            let style = Style::new().sized(area.w, area.h).flip_x(flipped);
            canvas.styled(sprite.frame(clock / TICKS_PER_FRAME), area.x, area.y, style);
        }
    }
}
