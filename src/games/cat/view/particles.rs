//! What an event throws into the air: puffs, splashes, points and rubble.

use super::bottle;
use super::column::Half;
use super::effects::{Effect, Effects};
use crate::assets::sprites::cat as art;
use crate::console::motion::{between, flung, scatter};
use crate::console::{Canvas, Point, Rect, Style};
use crate::games::cat::rules::course::Column;
use crate::games::cat::rules::event::Event;
use crate::games::cat::rules::pickup::Kind;

const CHUNK_PIXELS: i32 = 9;

/// Draws in the course's coordinates.
pub fn draw(canvas: &mut Canvas, effects: &Effects) {
    for &Effect { event, at, age } in effects.recent() {
        match event {
            Event::Leapt { .. } | Event::Bounced => draw_puff(canvas, at, age),
            Event::Drank { kind, points } => draw_splash(canvas, at, kind, points, age),
            Event::Smashed(column) => draw_rubble(canvas, &column, at, age),
            _ => {}
        }
    }
}

fn draw_puff(canvas: &mut Canvas, (x, y): Point, age: i32) {
    if age < 9 {
        canvas.centred(art::PUFF.frame(age as u32 / 3), x - 2, y + 8, Style::new());
    }
}

fn draw_splash(canvas: &mut Canvas, (x, y): Point, kind: Kind, points: i32, age: i32) {
    if age >= 44 {
        return;
    }
    let colour = bottle::colour(kind);
    for drop in 0..4 {
        let size = between(4, 0, age, 14 + drop);
        let (right, down) = flung(scatter([x, drop]), age + 6, 30, 16);
        canvas.ellipse(Rect::around(x + 8 + right, y + down, size, size), colour);
    }
    let text = if points == 0 { "Yuck!".into() } else { format!("{points:+}") };
    // It holds still on the screen, above its ears, or below its paws where there is no room.
    canvas.label(&text, x + 24 + age, if y > 38 { y - 32 } else { y + 24 }, colour);
}

/// The hole's own picture flies apart in chunks, which crumble as they go.
fn draw_rubble(canvas: &mut Canvas, column: &Column, (_, y): Point, age: i32) {
    for half in Half::both(column) {
        let Some(hole) = half.hole(column) else { continue };
        for top in (hole.y..hole.bottom()).step_by(CHUNK_PIXELS as usize) {
            for left in (hole.x..hole.right()).step_by(CHUNK_PIXELS as usize) {
                // Half of them, as on a chessboard, since a denser cloud would flicker.
                if (left - hole.x + top - hole.y) / CHUNK_PIXELS % 2 == 1 {
                    continue;
                }
                let hash = scatter([left, top]);
                let size = between(CHUNK_PIXELS, 0, age, 14 + (hash >> 20) as i32 % 10);
                let Some(chunk) = hole.intersection(Rect::new(left, top, size, size * 3 / 4)) else { continue };
                let (right, down) = flung(hash, age, 16, 36);
                let away = (top - y).clamp(-32, 8) * age / 12;
                canvas.shifted(right + age * 3, down + away, |canvas| half.draw_part(canvas, chunk));
            }
        }
    }
}
