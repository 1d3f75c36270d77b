//! Poses a player's caterpillar for this frame: where it is between two steps, its bulges, colours and mood.

use super::effects::Effects;
use super::figure::{Figure, Mood, UNIT};
use super::skin::Skin;
use crate::console::Screen;
use crate::games::caterpillar::rules::caterpillar::Caterpillar;
use crate::games::caterpillar::rules::event::Hazard;
use crate::games::caterpillar::rules::grid::Pose;
use crate::games::caterpillar::rules::player::{Finish, Player, STRIDE};
use crate::games::caterpillar::rules::tuning;

/// The picture runs this far ahead of a plain glide, so that the head is into a cabbage when it bites.
const LEAD: i32 = UNIT * 3 / 10;
const BULGE_TICKS_PER_CELL: i32 = 4;
/// Bites that come closer than this share a bulge, so that bulges do not flicker.
const BULGE_GAP_TICKS: i32 = 40;
pub const CHEWING_TICKS: i32 = 7;
/// From the middle of the head to its outline.
const HEAD_RADIUS: i32 = 8;

/// A body on its way to its `next` pose. `glide` is how much of that step has passed, out of `UNIT`.
pub fn between_steps(caterpillar: &Caterpillar, next: Pose, glide: i32) -> Figure {
    let path = |number: i32| match usize::try_from(number) {
        Ok(number) => caterpillar.body.get(number).copied().unwrap_or(caterpillar.behind_tail),
        Err(_) => next.cell,
    };
    let length = caterpillar.body.len();
    let end = if caterpillar.tail_moved { i32::MAX } else { (length as i32 - 1) * UNIT - LEAD };
    let facing = if glide < UNIT - LEAD { caterpillar.heading } else { next.heading };
    let mut figure = Figure::on_path(length, UNIT - LEAD - glide, end, facing, path);
    keep_on_screen(&mut figure);
    figure
}

/// A flinch draws the head back.
pub fn glide(progress: u32, flinch_ticks: u32) -> i32 {
    progress.min(STRIDE) as i32 - flinch_ticks.min(2) as i32 * UNIT / 8
}

pub fn figure(player: &Player, effects: &Effects) -> Figure {
    let caterpillar = &player.state.caterpillar;
    let next = match player.finish {
        Some(_) => Pose { cell: caterpillar.head().toward(caterpillar.heading), ..caterpillar.pose() },
        None => player.next_move(),
    };
    // Death leaves the head pressed into its cause, unless that would hide the other player's head.
    let glide = match player.finish {
        Some(Finish::Killed(Hazard::Rival)) => 0,
        Some(_) => UNIT / 6,
        None => glide(player.progress, player.flinch_ticks),
    };
    let mut figure = between_steps(caterpillar, next, glide);
    figure.looking = player.steering.turn().unwrap_or(next.heading);
    figure.mood = mood(player, effects, next);
    add_bulges(&mut figure, effects.bite_ages(player.ticks));
    if caterpillar.hurry_steps > 0 {
        figure.dye(Skin::Hot);
    } else if caterpillar.antidotes > 0 {
        figure.dye(Skin::Pickled);
    }
    if !player.is_dead() {
        add_rainbow(&mut figure, caterpillar.trip_ticks);
    }
    figure
}

/// It is wider than its cells, so along an edge it leans inward.
fn keep_on_screen(figure: &mut Figure) {
    let room = Screen::WIDE.area().inset(HEAD_RADIUS);
    for segment in &mut figure.segments {
        segment.at = (segment.at.0.clamp(room.x, room.right()), segment.at.1.min(room.bottom()));
    }
}

/// Each bite travels down the body. `bite_ages` has the oldest first.
pub fn add_bulges(figure: &mut Figure, bite_ages: impl Iterator<Item = i32>) {
    let mut last = i32::MAX;
    for age in bite_ages {
        if last - age >= BULGE_GAP_TICKS {
            last = age;
            let reached = UNIT + age * UNIT / BULGE_TICKS_PER_CELL;
            for segment in &mut figure.segments {
                segment.bulging |= (reached - UNIT..reached).contains(&segment.behind);
            }
        }
    }
}

/// The rainbow drains from the tail to the head as a trip ends.
pub fn add_rainbow(figure: &mut Figure, ticks_left: u32) {
    let coloured = (figure.segments.len() as u32 * ticks_left).div_ceil(tuning::TRIP_FADE_TICKS);
    for segment in figure.segments.iter_mut().take(coloured as usize) {
        segment.spotted = true;
    }
}

fn mood(player: &Player, effects: &Effects, next: Pose) -> Mood {
    let state = &player.state;
    let ahead = [next.cell, next.cell.toward(next.heading)];
    let cabbages_ahead = || state.cabbages.iter().filter(|cabbage| ahead.contains(&cabbage.cell));
    // A face whose eyes do not show where it is going comes only now and then.
    let now_and_then = player.ticks % 120 < 70;
    if effects.bite_ages(player.ticks).any(|age| age < CHEWING_TICKS) {
        Mood::Chewing
    } else if cabbages_ahead().any(|cabbage| state.is_deadly(cabbage)) || state.hazard(next.cell).is_some() {
        Mood::Worried
    } else if cabbages_ahead().next().is_some() {
        Mood::Hungry
    } else if state.caterpillar.hurry_steps > 0 {
        Mood::Hot
    } else if state.is_clear() && now_and_then {
        Mood::Happy
    } else if player.is_tripping() && now_and_then {
        Mood::Dazed
    } else if state.caterpillar.antidotes > 0 && now_and_then {
        Mood::Pickled
    } else {
        Mood::Content
    }
}
