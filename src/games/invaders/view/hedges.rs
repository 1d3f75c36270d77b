//! The shields, as hedges.

use crate::assets::sprites::allotment as art;
use crate::console::{Canvas, Colour, Rect, Style};
use crate::games::invaders::rules::shield::Shield;

/// The hedge shows only where the rules have pixels left, and its outline follows every hole.
pub fn draw(canvas: &mut Canvas, shield: &Shield) {
    let Rect { x, y, .. } = shield.area();
    let runs = shield.runs();
    for run in &runs {
        canvas.fill(Rect::new(run.x - 1, run.y, run.w + 2, 1), Colour::INK);
        canvas.fill(Rect::new(run.x, run.y - 1, run.w, 3), Colour::INK);
    }
    for tuft in art::TUFTS.placed() {
        let root = (x + tuft.x, y + tuft.y);
        if runs.iter().any(|run| run.contains(root)) {
            canvas.centred(tuft.sprite, root.0, root.1, Style::new());
        }
    }
    for run in runs {
        canvas.within(run, |canvas| canvas.sprite(art::HEDGE, x, y));
    }
}
