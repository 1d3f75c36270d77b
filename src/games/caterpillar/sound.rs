//! What is heard and felt: a cue for each event, and music that follows the state.

use super::looks::look;
use super::rules::event::{Event, Hazard};
use super::rules::garden::Season;
use super::rules::player::Player;
use super::rules::tuning;
use crate::assets::sounds::{caterpillar as sounds, seasons};
use crate::console::{Backing, Cues, Rumble};

/// Semitones of a major pentatonic scale, which runs of bites and of escaping segments climb.
const SCALE: [i8; 10] = [0, 2, 4, 7, 9, 12, 14, 16, 19, 21];

pub fn play(event: Event, cues: &mut Cues) {
    match event {
        Event::Flinched => cues.play(&sounds::FLINCH),
        Event::Ate { cabbage, multiplier, .. } => {
            cues.play_raised(look(cabbage.variety).sound, SCALE[(multiplier as usize - 1) % SCALE.len()]);
            cues.rumble(Rumble::Tap);
        }
        Event::Spat(_) => cues.play(&sounds::SPIT),
        Event::Cleared => cues.play(&sounds::CLEAR),
        Event::TailLeft(_) => {}
        Event::EnteredBurrow => cues.play(&sounds::BURROW),
        Event::GatesOpened => cues.play(&sounds::LATCH),
        Event::GatesClosed => cues.play_raised(&sounds::LATCH, -7),
        Event::BirdComing => cues.play(&sounds::CHIRP),
        Event::SegmentOut { count, .. } => {
            // Runs of five notes, each starting higher than the last.
            let (run, note) = ((count - 1) / 5 % 6, (count - 1) % 5);
            cues.play_raised(&sounds::POP, SCALE[run + note]);
        }
        Event::Escaped => {
            cues.play(&sounds::BUTTERFLY);
            cues.rumble(Rumble::Tap);
        }
        Event::Died(hazard) => {
            cues.play(if let Hazard::Cabbage(_) = hazard { &sounds::POISONED } else { &sounds::BONK });
            cues.rumble(Rumble::Thud);
        }
    }
}

pub fn play_countdown(cues: &mut Cues) {
    cues.play(&sounds::POP);
}

pub fn music(player: &Player) -> Backing {
    if player.finish.is_some() {
        return Backing::default();
    }
    let tune = match player.state.garden.season {
        None => &sounds::GARDEN,
        Some(Season::Spring) => &seasons::SPRING,
        Some(Season::Summer) => &seasons::SUMMER,
        Some(Season::Autumn) => &seasons::AUTUMN,
        Some(Season::Winter) => &seasons::WINTER,
    };
    let caterpillar = &player.state.caterpillar;
    let warp = caterpillar.trip_ticks.min(tuning::TRIP_FADE_TICKS) * 255 / tuning::TRIP_FADE_TICKS;
    let mut backing = Backing { warp: warp as u8, ..Backing::tune(tune) };
    if player.state.is_clear() {
        backing.lift += 2;
    }
    if caterpillar.hurry_steps > 0 {
        backing.lift += 5;
    }
    backing
}
