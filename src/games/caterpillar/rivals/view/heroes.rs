//! The two caterpillars, with their moods, the gold on their tails, and the winner's crown.

use super::show::Show;
use crate::assets::sprites::rivals as art;
use crate::console::{Canvas, Style};
use crate::games::caterpillar::rivals::rules::event::Deed;
use crate::games::caterpillar::rivals::rules::round::{Round, SEATS};
use crate::games::caterpillar::rivals::rules::tuning::{KEPT_LENGTH, ROBBED_SAFE_TICKS};
use crate::games::caterpillar::view::animation::{self, CHEWING_TICKS};
use crate::games::caterpillar::view::body;
use crate::games::caterpillar::view::figure::{Figure, Mood, Segment, UNIT};

/// From the middle of the head to the middle of a crown.
const CROWN_HEIGHT: i32 = 9;
/// How far behind the head the tail begins.
const FRONT: i32 = KEPT_LENGTH as i32 * UNIT - UNIT * 2 / 3;
const GLIDING_SEGMENTS: usize = 2;

pub fn figure(round: &Round, show: &Show, seat: usize) -> Figure {
    let (crawler, next) = (&round.rivals[seat], round.next_move(seat));
    let glide = animation::glide(crawler.progress, crawler.flinch_ticks);
    Figure {
        looking: crawler.steering.turn().unwrap_or(next.heading),
        mood: mood(round, show, seat),
        // Two long bodies that cross would flicker with bands or a wave.
        banded: false,
        rippling: false,
        rival: seat == 1,
        ..animation::between_steps(&crawler.caterpillar, next, glide)
    }
}

fn mood(round: &Round, show: &Show, seat: usize) -> Mood {
    if round.closed_at.is_some() {
        return if round.leader() == Some(seat) { Mood::Happy } else { Mood::Worried };
    }
    let catch_of = |seat: usize| show.previews[seat].map(|preview| preview.catch);
    match (show.effects.latest(seat), catch_of(seat)) {
        (Some((Deed::Robbed { .. } | Deed::Bit { .. }, ..30)), _) => Mood::Dazed,
        (Some((Deed::Coiled { .. }, ..30)), _) => Mood::Happy,
        (Some((Deed::Ate(_), ..CHEWING_TICKS)), _) => Mood::Chewing,
        (_, Some(1..)) => Mood::Hungry,
        (_, Some(0)) => Mood::Worried,
        _ if catch_of(1 - seat).is_some_and(|catch| catch > 0) => Mood::Worried,
        _ => Mood::Content,
    }
}

/// Fronts go over tails, so that a long body never buries a short one.
pub fn draw_bodies(canvas: &mut Canvas, round: &Round, figures: &[Figure; 2]) {
    let parts = figures
        .each_ref()
        .map(|figure| figure.segments.split_at(figure.segments.partition_point(|segment| segment.behind < FRONT)));
    for seat in SEATS {
        body::draw_part(canvas, &figures[seat], parts[seat].1, round.ticks);
        if round.rivals[seat].length() > KEPT_LENGTH {
            let safe_ticks = if round.is_guarded(seat) { ROBBED_SAFE_TICKS } else { round.rivals[seat].safe_ticks };
            draw_beads(canvas, parts[seat].1, safe_ticks);
        }
    }
    for seat in SEATS.into_iter().rev() {
        body::draw_part(canvas, &figures[seat], parts[seat].0, round.ticks);
    }
}

/// Nothing in the arena is drawn over them.
pub fn draw_heads(canvas: &mut Canvas, round: &Round, figures: &[Figure; 2]) {
    for figure in figures.iter().rev() {
        body::draw_head(canvas, figure, round.ticks);
    }
    // In play, a crown would widen the head's track enough to exceed the flash limit.
    if let Some(seat) = round.leader().filter(|_| round.closed_at.is_some()) {
        let (x, y) = figures[seat].head();
        canvas.centred(art::CROWN, x, y - CROWN_HEIGHT, Style::new());
    }
}

/// A tail that is safe has hollow rings in their place, which fill again from the front as its time runs out.
/// The tip glides, and so has none, unless it is all there is.
fn draw_beads(canvas: &mut Canvas, tail: &[Segment], safe_ticks: u32) {
    let count = tail.len().saturating_sub(GLIDING_SEGMENTS).max(1);
    let gold = count - (count as u32 * safe_ticks).div_ceil(ROBBED_SAFE_TICKS) as usize;
    for (place, segment) in tail.iter().take(count).enumerate().filter(|(_, segment)| segment.sunk == 0) {
        let is_safe = place >= gold;
        canvas.centred(if is_safe { art::SAFE_BEAD } else { art::BEAD }, segment.at.0, segment.at.1, Style::new());
    }
}
