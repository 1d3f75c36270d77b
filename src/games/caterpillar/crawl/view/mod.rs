//! The Long Crawl's picture. Nothing here changes the game.

pub mod art;
pub mod banner;
mod beat;
mod boss;
mod branch;
mod butterfly;
pub mod cells;
pub mod cocoon;
pub mod effects;
mod garden;
mod gates;
pub mod hazards;
mod hero;
pub mod moulting;
mod paper;
mod pests;
pub mod preview;
pub mod rings;
mod shelf;
mod show;
mod tips;
mod trip;

pub use butterfly::draw_flock;
pub use cocoon::{HATCH_TICK, HATCHING_TICKS, SPINNING_TICKS};
pub use hero::figure;
pub use show::Show;

use crate::console::{Canvas, Rect};
use crate::games::caterpillar::crawl::rules::run::{Phase, Run};
use crate::games::caterpillar::view::geometry::centre;

pub fn draw(canvas: &mut Canvas, run: &Run, show: &Show) {
    match run.phase {
        Phase::Garden => garden::draw(canvas, run, show),
        Phase::Asking { cursor, ticks } => cocoon::draw_question(canvas, run, cursor, ticks),
        Phase::Moulting(ref moult) => moulting::draw(canvas, run, moult, show.clock),
        Phase::Cocooned { ticks } => cocoon::draw_ending(canvas, run, ticks),
    }
}

/// The part of the screen that a panel should leave in view.
pub fn focus(run: &Run) -> Option<Rect> {
    let (x, y) = centre(run.round.field.plot.crawler.head());
    match run.phase {
        Phase::Garden => Some(Rect::around(x, y, 24, 24)),
        Phase::Cocooned { .. } => Some(cocoon::focus(run)),
        Phase::Asking { .. } | Phase::Moulting(_) => None,
    }
}
