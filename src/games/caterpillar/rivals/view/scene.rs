//! A whole frame, from the ground up.

use super::show::Show;
use super::{heroes, shelf, signs};
use crate::console::{Canvas, Colour, Rect};
use crate::games::caterpillar::crawl::view::{hazards, rings};
use crate::games::caterpillar::rivals::rules::arena::GATES;
use crate::games::caterpillar::rivals::rules::contest::Contest;
use crate::games::caterpillar::rivals::rules::round::{Round, SEATS};
use crate::games::caterpillar::view::geometry::centre;
use crate::games::caterpillar::view::{features, weather};

pub fn draw(canvas: &mut Canvas, contest: &Contest, show: &Show) {
    let round = &contest.round;
    let (bed, clock) = (&round.arena.bed, round.ticks);
    // All are painted on the first frame, as a duel's layouts are, so that no later round begins with a slow one.
    let sceneries =
        Vec::from_iter(show.sceneries.iter().zip(&contest.arenas).map(|(cache, arena)| cache.of(&arena.bed.garden)));
    let scenery = sceneries[contest.arenas.iter().position(|&arena| std::ptr::eq(arena, round.arena)).unwrap_or(0)];
    let figures = SEATS.map(|seat| heroes::figure(round, show, seat));

    scenery.use_palette(canvas, clock);
    let wheel_turn = clock.wrapping_mul(2);
    canvas.turn_wheel(wheel_turn);
    scenery.draw_ground(canvas, clock);
    show.effects.draw_under(canvas, round);
    for preview in show.previews.into_iter().flatten() {
        rings::draw_preview(canvas, preview, bed, wheel_turn);
    }
    canvas.layer(&scenery.fixtures);
    let features = Vec::from_iter(scenery.features.iter().copied().filter(|cell| !GATES.contains(cell)));
    features::draw_lamps_and_flaps(canvas, &bed.garden, &features, clock);
    signs::draw_gates(canvas, round);
    if let Some(falling) = &scenery.climate.weather {
        weather::draw(canvas, falling, clock);
    }
    hazards::draw_food(canvas, &round.crop.cabbages, clock, clock);
    heroes::draw_bodies(canvas, round, &figures);
    for (seat, preview) in show.previews.into_iter().enumerate() {
        // It is in the colour of a gain, or of a loss if it is the computer's.
        if let Some(preview) = preview {
            rings::draw_knot(canvas, preview, if show.cast.is_player(seat) { Colour::YELLOW } else { Colour::CORAL });
        }
    }
    show.effects.draw_over(canvas, show.is_ring_ready(), figures.each_ref().map(|figure| figure.head()));
    heroes::draw_heads(canvas, round, &figures);
    shelf::draw(canvas, contest, show.cast);
    signs::draw(canvas, contest, show.cast);
}

/// The part of the screen that a panel should leave in view.
pub fn focus(round: &Round) -> Rect {
    let (x, y) = centre(round.rivals[0].head());
    Rect::around(x, y, 24, 24)
}
