//! Slugs and birds.

use super::{centre, luck};
use crate::assets::sprites::creatures as art;
use crate::console::motion::between;
use crate::console::{Canvas, Colour, Rect, Style};
use crate::games::caterpillar::creature::steps_until_peck;
use crate::games::caterpillar::grid::Cell;
use crate::games::caterpillar::terrain::Terrain;
use crate::games::caterpillar::{Caterpillar, STRIDE, tuning};

/// How much of the present step has passed, out of `STRIDE`.
fn progress(game: &Caterpillar) -> i32 {
    if game.fate.is_some() { 0 } else { game.progress.min(STRIDE) as i32 }
}

/// A slug rests, and slides on during the one step on which it guards two cells.
pub fn draw_slugs(canvas: &mut Canvas, game: &Caterpillar) {
    let steps = game.plot.steps;
    for slug in &game.plot.garden.slugs {
        let [from, to, later] = [0, 1, tuning::SLUG_STEPS].map(|ahead| centre(slug.cell(steps + ahead)));
        let glide = |from, to| between(from, to, progress(game), STRIDE as i32);
        let style = Style::new().flip_x(later.0 < from.0 || later.1 < from.1);
        canvas.centred(art::SLUG.frame((from != to).into()), glide(from.0, to.0), glide(from.1, to.1) - 1, style);
    }
}

/// A shadow grows on every seed, and then birds drop on some of them.
pub fn draw_birds(canvas: &mut Canvas, game: &Caterpillar, features: &[Cell]) {
    let (garden, stride) = (&game.plot.garden, STRIDE as i32);
    let until = steps_until_peck(game.plot.steps) as i32 * stride - progress(game);
    let since = tuning::PECK_STEPS as i32 * stride - until;
    let height = if game.plot.steps < tuning::PECK_STEPS { until } else { until.min((since - stride).max(0)) } / 5;
    let seeds = || features.iter().copied().filter(|&cell| garden.terrain(cell) == Terrain::Seed);
    let size = between(9, 0, until, tuning::PECK_WARNING_STEPS as i32 * stride);
    for (x, y) in seeds().map(centre).filter(|_| size > 0) {
        canvas.ellipse(Rect::around(x, y, size + 2, size + 2), Colour::AMBER);
        canvas.ellipse(Rect::around(x, y, size, size), Colour::INK);
    }
    let victim =
        game.plot.crawler.body.iter().find(|&&cell| game.fate.is_some() && garden.terrain(cell) == Terrain::Seed);
    for cell in seeds().filter(|cell| height < 36 && (luck(*cell, 7).is_multiple_of(9) || Some(cell) == victim)) {
        let (x, y) = centre(cell);
        canvas.centred(art::BIRD.frame((height < 4).into()), x - 4 - height, y - 7 - height * height / 8, Style::new());
    }
}
