//! What is heard and felt: a cue for each change, and each place's tune.

use super::place::Place;
use super::rules::{Attempt, Event, Food, Ground, Refusal};
use crate::assets::sounds::{knots, knots_bench, knots_meadow, knots_orchard, knots_pond, knots_rockery};
use crate::console::{Backing, Cues, Intensity, Rumble, Sound};
use crate::games::caterpillar::sound::SCALE;

pub static HINT: &Sound = &knots::HINT;

pub fn music(place: Place, attempt: &Attempt, has_begun: bool) -> Backing {
    let tune = match place {
        Place::Bench => &knots_bench::THEME,
        Place::Rockery => &knots_rockery::THEME,
        Place::Pond => &knots_pond::THEME,
        Place::Orchard => &knots_orchard::THEME,
        Place::Meadow => &knots_meadow::THEME,
    };
    if !has_begun || attempt.is_won() {
        return Backing::tune(tune);
    }
    let is_clear = attempt.knot.cabbages_left(attempt.position()) == 0;
    Backing { intensity: if is_clear { Intensity::Lively } else { Intensity::Steady }, ..Backing::tune(tune) }
}

pub fn play(event: Event, before: &Attempt, after: &Attempt, fewest: Option<u32>, cues: &mut Cues) {
    match event {
        Event::Stepped { .. } if after.is_won() => {
            cues.play(if fewest.is_some_and(|fewest| after.steps() <= fewest) { &knots::PERFECT } else { &knots::WIN });
            cues.rumble(Rumble::Tap);
        }
        Event::Stepped { ate, pushed, .. } => {
            play_step(ate, pushed.is_some(), after, cues);
            play_changes(before, after, cues);
        }
        Event::Refused(_, refusal) => {
            cues.play_raised(&knots::REFUSE, if refusal == Refusal::Pot { -5 } else { 0 });
            cues.rumble(Rumble::Tap);
        }
        Event::Undid => cues.play(&knots::UNDO),
        Event::Restarted => cues.play(&knots::AGAIN),
    }
}

fn play_step(ate: Option<Food>, has_pushed: bool, after: &Attempt, cues: &mut Cues) {
    let (knot, position) = (&after.knot, after.position());
    match ate {
        Some(Food::Cabbage) => {
            let eaten = knot.cabbages_left(&knot.start) - knot.cabbages_left(position);
            cues.play_raised(&knots::BITE, SCALE[(eaten - 1) % SCALE.len()]);
            cues.rumble(Rumble::Tap);
        }
        Some(Food::Leaf) => cues.play(&knots::SHED),
        Some(Food::Drop) => cues.play(&knots::SWAP),
        None if has_pushed => cues.play(&knots::PUSH),
        None if knot.is_open_water(position, position.head()) => cues.play(&knots::WADE),
        None if matches!(knot.ground(position.head()), Ground::Flap(_)) => cues.play(&knots::FLAP),
        None => cues.play_raised(&knots::STEP, SCALE[after.steps() as usize % 3]),
    }
}

fn play_changes(before: &Attempt, after: &Attempt, cues: &mut Cues) {
    let (knot, was, now) = (&after.knot, before.position(), after.position());
    let weighed = |attempt: &Attempt| knot.stones.iter().filter(|&&stone| attempt.position().covers(stone)).count();
    let changes = [
        (now.sunk_pots.len() > was.sunk_pots.len(), &knots::SINK),
        (weighed(after) > weighed(before), &knots::STONE_DOWN),
        (weighed(after) < weighed(before), &knots::STONE_UP),
        (after.open_gates().count() > before.open_gates().count(), &knots::GATE_OPEN),
        (after.open_gates().count() < before.open_gates().count(), &knots::GATE_SHUT),
        (knot.cabbages_left(now) == 0 && knot.cabbages_left(was) > 0, &knots::OPEN),
    ];
    for (_, sound) in changes.into_iter().filter(|&(has_happened, _)| has_happened) {
        cues.play(sound);
    }
}

pub fn play_stuck(cues: &mut Cues) {
    cues.play(&knots::STUCK);
}

pub fn play_snore(cues: &mut Cues) {
    cues.play(&knots::SNORE);
}
