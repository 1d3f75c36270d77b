//! The sounds, rumble and music of Nine Lives.

use super::rules::event::Event;
use super::rules::journey::{Journey, Phase};
use super::rules::kind::Kind;
use super::rules::motion::{JET_PIXELS, THROW_PIXELS};
use super::rules::thing::Thing;
use super::rules::tricks::READY_AT;
use super::rules::tuning::MOST_MULTIPLIER;
use crate::assets::sounds::{self, cat as classic, lives as effects};
use crate::console::{Backing, Cues, Intensity, Rumble, Sound};
use crate::games::cat::rules::tuning::WARNING_TICKS;
use crate::games::cat::sound::{INVINCIBLE_HURRY_PERCENT, play_drink};

/// In the order of the districts.
const TUNES: [&Sound; 5] = [
    &sounds::lives_terraces::TERRACES,
    &sounds::lives_market::MARKET,
    &sounds::lives_harbour::HARBOUR,
    &sounds::lives_cathedral::CATHEDRAL,
    &sounds::lives_works::WORKS,
];

/// A chain climbs two octaves of the pentatonic scale, in the key of the tune. After that it climbs the upper one again.
const SCALE: [i8; 11] = [0, 2, 4, 7, 9, 12, 14, 16, 19, 21, 24];
const OCTAVE: usize = 5;
const LIVELY_CHAIN: u32 = 3;

fn note_of(chain: u32) -> i8 {
    let step = chain.saturating_sub(1) as usize;
    SCALE[if step < SCALE.len() { step } else { OCTAVE + (step - SCALE.len()) % (SCALE.len() - OCTAVE) }]
}

fn voice_of(spring: Kind) -> &'static Sound {
    match spring {
        Kind::Pigeon => &effects::FLUTTER,
        Kind::Balloon => &effects::POP,
        Kind::Bell => &effects::BELL,
        Kind::Lid => &effects::CLANG,
        Kind::Bat => &effects::SQUEAK,
        Kind::Vet => &effects::VET_HIT,
        _ => &effects::TWANG,
    }
}

/// `clock` varies the pitch of a leap, so that a run of them does not grate.
pub fn play(event: Event, journey: &Journey, clock: u32, cues: &mut Cues) {
    match event {
        Event::Leapt => cues.play_raised(&classic::LEAP, (clock % 3) as i8),
        Event::Pounced => cues.play(&effects::POUNCE),
        Event::Landed { pouncing: true, .. } => {
            cues.play(&effects::THUD);
            cues.rumble(Rumble::Tap);
        }
        Event::Landed { on: Kind::Belt, .. } => cues.play(&effects::BELT),
        Event::Landed { .. } => cues.play(&effects::LAND),
        Event::Scrambled => cues.play(&effects::SCRAMBLE),
        Event::Bounced { off, chain, perfect, .. } => {
            cues.play_raised(&effects::BOUNCE, note_of(chain));
            cues.play(voice_of(off.kind));
            if perfect {
                cues.play_raised(&effects::PERFECT, note_of(chain));
            }
            cues.rumble(if off.kind == Kind::Vet { Rumble::Thud } else { Rumble::Tap });
        }
        Event::Hopped { .. } => cues.play(&effects::TWANG),
        Event::Rebounded => cues.play(&classic::BOUNCE),
        Event::ChainEnded { chain } if chain >= LIVELY_CHAIN && journey.phase == Phase::Running => {
            cues.play(&effects::CHAIN_END)
        }
        Event::ChainEnded { .. } | Event::CameHome => {}
        Event::EnteredGust => cues.play(&effects::GUST),
        Event::Ate { fish, .. } if fish.kind == Kind::GoldFish => cues.play(&effects::GOLD_FISH),
        Event::Ate { fish, .. } => cues.play_raised(&effects::FISH, SCALE[fish.number as usize % OCTAVE]),
        Event::Drank { bottle, .. } => {
            play_drink(bottle, cues);
            if bottle.is_harmful() {
                cues.play(&effects::SPLASH);
            }
        }
        Event::PoisonWarning => cues.play(&classic::WARNING),
        Event::PoisonEnded => cues.play(&classic::SOBER),
        Event::Smashed(_) => {
            cues.play(&classic::SMASH);
            cues.rumble(Rumble::Thud);
        }
        Event::Crashed(_) => {
            cues.play(&classic::CRASH);
            cues.play(if journey.lives == 1 { &effects::LAST_LIFE } else { &effects::LIFE_LOST });
            cues.rumble(Rumble::Thud);
        }
        Event::VetArrived => cues.play(&effects::BICYCLE_BELL),
        Event::VetBeaten => cues.play(&effects::VET_BEATEN),
        Event::LeftDistrict(_) => cues.play(&effects::DISTRICT),
    }
}

/// How far ahead of the cat a thing makes itself heard, and with what.
fn announcement(thing: &Thing) -> Option<(i32, &'static Sound)> {
    match thing.kind {
        Kind::Steam => Some((JET_PIXELS.0, &effects::STEAM)),
        Kind::Net => Some((THROW_PIXELS, &effects::NET)),
        Kind::Potion if thing.is_thrown() => Some((THROW_PIXELS, &effects::LOB)),
        Kind::Vet => Some((-READY_AT, &effects::SWOOP)),
        _ => None,
    }
}

/// Whatever has been set off since the cat was at `x_before`. Things that go off together are heard as one.
pub fn play_surroundings(journey: &Journey, x_before: i32, cues: &mut Cues) {
    let passed = x_before + 1..=journey.runner.x();
    let mut due = journey
        .course
        .things
        .iter()
        .filter_map(|thing| announcement(thing).filter(|(ahead, _)| passed.contains(&(thing.home.x - ahead))));
    if let Some((_, sound)) = due.next() {
        cues.play(sound);
    }
}

pub fn play_mission(cues: &mut Cues) {
    cues.play(&effects::MISSION);
}

pub fn play_purr(cues: &mut Cues) {
    cues.play(&effects::PURR);
}

pub fn backing(journey: &Journey) -> Backing {
    let (runner, district) = (&journey.runner, TUNES[journey.district_number()]);
    let is_safe = runner.poison_ticks > WARNING_TICKS;
    let (tune, intensity) = match (journey.phase, journey.chase) {
        (Phase::Home, _) => return Backing::tune(&sounds::lives_home::HOME),
        (Phase::Starting(_) | Phase::Lost(_), _) => return Backing::tune(district),
        (_, Some(chase)) => {
            (&sounds::lives_vet::CHASE, [Intensity::Steady, Intensity::Lively, Intensity::Urgent][chase.hits.min(2)])
        }
        _ if is_safe || runner.multiplier() == MOST_MULTIPLIER => (district, Intensity::Urgent),
        _ if runner.chain >= LIVELY_CHAIN => (district, Intensity::Lively),
        _ => (district, Intensity::Steady),
    };
    Backing { intensity, hurry_percent: if is_safe { INVINCIBLE_HURRY_PERCENT } else { 0 }, ..Backing::tune(tune) }
}
