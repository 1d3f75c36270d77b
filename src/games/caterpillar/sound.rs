//! What is heard and felt: a cue for each event, and music that follows the state.

use super::looks::look;
use super::rules::caterpillar::Caterpillar;
use super::rules::creature::steps_until_peck;
use super::rules::event::{Event, Hazard};
use super::rules::garden::Season;
use super::rules::player::Player;
use super::rules::terrain::Terrain;
use super::rules::tuning;
use crate::assets::sounds::{autumn, caterpillar as sounds, garden, spring, summer, winter};
use crate::console::{Backing, Cues, Intensity, Rumble, Sound};

/// Semitones of a major pentatonic scale, which runs of bites and of escaping segments climb in the key of the tune.
pub const SCALE: [i8; 10] = [0, 2, 4, 7, 9, 12, 14, 16, 19, 21];
/// The music gains a layer at each of these multipliers.
const LIVELY_MULTIPLIER: u32 = 2;
const URGENT_MULTIPLIER: u32 = 5;
const CHILLI_HURRY_PERCENT: u8 = 20;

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

pub fn season_tune(season: Option<Season>) -> &'static Sound {
    match season {
        None => &garden::GARDEN,
        Some(Season::Spring) => &spring::SPRING,
        Some(Season::Summer) => &summer::SUMMER,
        Some(Season::Autumn) => &autumn::AUTUMN,
        Some(Season::Winter) => &winter::WINTER,
    }
}

/// How much a trip bends the music.
pub fn warp(caterpillar: &Caterpillar) -> u8 {
    (caterpillar.trip_ticks.min(tuning::TRIP_FADE_TICKS) * 255 / tuning::TRIP_FADE_TICKS) as u8
}

pub fn music(player: &Player) -> Backing {
    let tune = season_tune(player.state.garden.season);
    if player.finish.is_some() {
        return Backing::tune(tune);
    }
    let caterpillar = &player.state.caterpillar;
    let hurry_percent = if caterpillar.hurry_steps > 0 { CHILLI_HURRY_PERCENT } else { 0 };
    Backing { warp: warp(caterpillar), intensity: intensity(player), hurry_percent, ..Backing::tune(tune) }
}

/// The music follows whichever player is having the wilder time.
pub fn duel_music(players: &[Player; 2], is_decided: bool) -> Backing {
    if is_decided {
        return Backing::tune(&garden::GARDEN);
    }
    let [first, second] = players.each_ref().map(music);
    Backing { warp: first.warp.max(second.warp), intensity: first.intensity.max(second.intensity), ..first }
}

fn intensity(player: &Player) -> Intensity {
    let state = &player.state;
    let multiplier = player.scoring.combo(state.steps).map_or(0, |(multiplier, _)| multiplier);
    let is_bird_coming = state.garden.has(Terrain::Seed) && steps_until_peck(state.steps) <= tuning::PECK_WARNING_STEPS;
    if state.is_clear() || state.caterpillar.hurry_steps > 0 || multiplier >= URGENT_MULTIPLIER {
        Intensity::Urgent
    } else if is_bird_coming || player.is_tripping() || multiplier >= LIVELY_MULTIPLIER {
        Intensity::Lively
    } else {
        Intensity::Steady
    }
}
