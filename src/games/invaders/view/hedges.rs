//! The shields, as hedges.

use crate::assets::sprites::allotment;
use crate::console::{Canvas, Colour, Placed, Rect, Sprite, Style};
use crate::games::invaders::rules::shield::Shield;

/// A narrower run is a bare twig, since a speck of green would look like a shot.
const LEAFY_PIXELS: i32 = 3;

pub fn draw(canvas: &mut Canvas, shield: &Shield) {
    draw_with(canvas, shield, allotment::HEDGE, allotment::TUFTS.placed());
}

/// The hedge shows only where the rules have pixels left, and its outline follows every hole.
pub fn draw_with(canvas: &mut Canvas, shield: &Shield, leaves: Sprite, tufts: &[Placed]) {
    let Rect { x, y, .. } = shield.area();
    let runs = shield.runs();
    for run in &runs {
        canvas.fill(Rect::new(run.x - 1, run.y, run.w + 2, 1), Colour::INK);
        canvas.fill(Rect::new(run.x, run.y - 1, run.w, 3), Colour::INK);
    }
    for tuft in tufts {
        let root = (x + tuft.x, y + tuft.y);
        if runs.iter().any(|run| run.w >= LEAFY_PIXELS && run.contains(root)) {
            canvas.centred(tuft.sprite, root.0, root.1, Style::new());
        }
    }
    for run in runs {
        if run.w >= LEAFY_PIXELS {
            canvas.within(run, |canvas| canvas.sprite(leaves, x, y));
        } else {
            canvas.fill(run, Colour::PINE);
        }
    }
}
