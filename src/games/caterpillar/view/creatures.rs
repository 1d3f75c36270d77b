//! Slugs and birds.

use super::geometry::{cell_noise, centre};
use crate::assets::sprites::creatures as art;
use crate::console::motion::between;
use crate::console::{Canvas, Colour, Rect, Style};
use crate::games::caterpillar::rules::creature::steps_until_peck;
use crate::games::caterpillar::rules::grid::Cell;
use crate::games::caterpillar::rules::player::{Player, STRIDE};
use crate::games::caterpillar::rules::terrain::Terrain;
use crate::games::caterpillar::rules::tuning;

/// How much of the present step has passed, out of `STRIDE`.
fn progress(player: &Player) -> i32 {
    if player.finish.is_some() { 0 } else { player.progress.min(STRIDE) as i32 }
}

/// A slug rests, and slides on during the one step on which it guards two cells. It has a pip for each step of rest left.
pub fn draw_slugs(canvas: &mut Canvas, player: &Player) {
    let steps = player.state.steps;
    for slug in &player.state.garden.slugs {
        let [from, to, later] = [0, 1, tuning::SLUG_STEPS].map(|ahead| centre(slug.cell(steps + ahead)));
        let glide = |from, to| between(from, to, progress(player), STRIDE as i32);
        let style = Style::new().flip_x(later.0 < from.0 || later.1 < from.1);
        canvas.centred(art::SLUG.frame((from != to).into()), glide(from.0, to.0), glide(from.1, to.1) - 1, style);
        for pip in 0..(tuning::SLUG_STEPS - 1 - steps % tuning::SLUG_STEPS) as i32 {
            let pip = Rect::new(from.0 - 3 + pip * 4, from.1 + 4, 2, 2);
            canvas.fill(pip.inset(-1), Colour::INK);
            canvas.fill(pip, Colour::WHITE);
        }
    }
}

/// A shadow grows on every seed, and then birds drop on some of them.
pub fn draw_birds(canvas: &mut Canvas, player: &Player, features: &[Cell]) {
    let (garden, stride) = (&player.state.garden, STRIDE as i32);
    let until = steps_until_peck(player.state.steps) as i32 * stride - progress(player);
    let since = tuning::PECK_STEPS as i32 * stride - until;
    let height = if player.state.steps < tuning::PECK_STEPS { until } else { until.min((since - stride).max(0)) } / 5;
    let seeds = || features.iter().copied().filter(|&cell| garden.terrain(cell) == Terrain::Seed);
    let size = between(9, 0, until, tuning::PECK_WARNING_STEPS as i32 * stride);
    if size > 0 {
        for (x, y) in seeds().map(centre) {
            canvas.ellipse(Rect::around(x, y, size + 2, size + 2), Colour::AMBER);
            canvas.ellipse(Rect::around(x, y, size, size), Colour::INK);
        }
    }
    if height >= 36 {
        return;
    }
    let victim = player.state.segment_on(Terrain::Seed).filter(|_| player.finish.is_some());
    for cell in seeds().filter(|&cell| cell_noise(cell, 7).is_multiple_of(9) || Some(cell) == victim) {
        let (x, y) = centre(cell);
        canvas.centred(art::BIRD.frame((height < 4).into()), x - 4 - height, y - 7 - height * height / 8, Style::new());
    }
}
