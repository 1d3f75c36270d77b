//! Poses a player's caterpillar for this frame: where it is between two steps, its bulges, colours and mood.

use super::effects::Effects;
use super::figure::{Figure, Mood, Skin, UNIT};
use crate::console::{Colour, Recolour};
use crate::games::caterpillar::rules::grid::Pose;
use crate::games::caterpillar::rules::player::{Player, STRIDE};
use crate::games::caterpillar::rules::tuning;

/// The picture runs this far ahead of a plain glide, so that the head is into a cabbage when it bites.
const LEAD: i32 = UNIT * 3 / 10;
const BULGE_TICKS_PER_SEGMENT: i32 = 3;
/// Bites that come closer than this share a bulge, so that at most three pass in a second.
const BULGE_GAP_TICKS: i32 = 24;

const HOT_HEAD: &Recolour = &Recolour::swapping(&[
    (Colour::SPROUT, Colour::YELLOW),
    (Colour::LIME, Colour::AMBER),
    (Colour::LEAF, Colour::TIMBER),
]);

pub fn figure(player: &Player, effects: &Effects) -> Figure {
    let caterpillar = &player.state.caterpillar;
    let next = match player.finish {
        Some(_) => Pose { cell: caterpillar.head().toward(caterpillar.heading), ..caterpillar.pose() },
        None => player.next_move(),
    };
    let path = |number: i32| match usize::try_from(number) {
        Ok(number) => caterpillar.body.get(number).copied().unwrap_or(caterpillar.behind_tail),
        Err(_) => next.cell,
    };
    // A flinch draws the head back, and death leaves it pressed into its cause.
    let glide = match player.finish {
        Some(_) => UNIT / 6,
        None => player.progress.min(STRIDE) as i32 - player.flinch_ticks.min(2) as i32 * UNIT / 8,
    };
    let length = caterpillar.body.len();
    let end = if caterpillar.tail_moved { i32::MAX } else { (length as i32 - 1) * UNIT - LEAD };
    let facing = if glide < UNIT - LEAD { caterpillar.heading } else { next.heading };

    let mut figure = Figure::on_path(length, UNIT - LEAD - glide, end, facing, path);
    figure.looking = player.steering.turn().unwrap_or(next.heading);
    figure.mood = mood(player, effects, next);
    add_bulges(&mut figure, effects.bite_ages(player.ticks));
    if caterpillar.hurry_steps > 0 {
        figure.dye([2, 1], 3, HOT_HEAD);
    }
    if caterpillar.trip_ticks > 0 {
        add_rainbow(&mut figure, caterpillar.trip_ticks);
    }
    figure
}

/// Each bite travels down the body. `bite_ages` has the oldest first.
fn add_bulges(figure: &mut Figure, bite_ages: impl Iterator<Item = i32>) {
    let mut last = i32::MAX;
    for age in bite_ages {
        if last - age >= BULGE_GAP_TICKS {
            last = age;
            if let Some(segment) = figure.segments.get_mut((age / BULGE_TICKS_PER_SEGMENT) as usize) {
                segment.bulging = true;
            }
        }
    }
}

/// The rainbow drains from the tail to the head as a trip ends.
fn add_rainbow(figure: &mut Figure, ticks_left: u32) {
    let coloured = (figure.segments.len() as u32 * ticks_left).div_ceil(tuning::TRIP_FADE_TICKS);
    for (number, segment) in figure.segments.iter_mut().take(coloured as usize).enumerate() {
        segment.skin = Skin::Cycling(2 * number as i32);
    }
    figure.head_colours = Some(Recolour::hue(0));
    figure.folds = Skin::Cycling(12);
}

fn mood(player: &Player, effects: &Effects, next: Pose) -> Mood {
    let state = &player.state;
    let ahead = [next.cell, next.cell.toward(next.heading)];
    let cabbages_ahead = || state.cabbages.iter().filter(|cabbage| ahead.contains(&cabbage.cell));
    if effects.bite_ages(player.ticks).any(|age| age < 6) {
        Mood::Chewing
    } else if cabbages_ahead().any(|cabbage| state.is_deadly(cabbage)) || state.hazard(next.cell).is_some() {
        Mood::Worried
    } else if cabbages_ahead().next().is_some() {
        Mood::Hungry
    } else if player.is_tripping() && player.ticks % 120 < 50 {
        Mood::Dazed
    } else {
        Mood::Content
    }
}
