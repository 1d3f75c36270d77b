//! Cat's sounds and rumble, driven by the rules' events.

use super::rules::event::Event;
use super::rules::pickup::Kind;
use super::rules::{Rules, tuning};
use crate::assets::sounds::{cat as sounds, rooftops};
use crate::console::{Backing, Cues, Intensity, Rumble};

/// Each column that is passed plays the next note of a pentatonic scale, in the key of the tune.
const POINT_SEMITONES: [i8; 5] = [0, 2, 4, 7, 9];
/// The music gains a layer when this many columns have been passed, as the gaps between them narrow.
const LIVELY_COLUMNS: i32 = 10;
const URGENT_COLUMNS: i32 = 30;
pub const INVINCIBLE_HURRY_PERCENT: u8 = 15;

/// `clock` varies the pitch of a leap, so that a run of them does not grate.
pub fn play(event: Event, clock: u32, cues: &mut Cues) {
    match event {
        Event::Leapt { .. } => cues.play_raised(&sounds::LEAP, (clock % 3) as i8),
        Event::Drank { kind, .. } => play_drink(kind, cues),
        Event::InvincibilityWarning => cues.play(&sounds::WARNING),
        Event::InvincibilityEnded => cues.play(&sounds::SOBER),
        Event::Smashed(_) => {
            cues.play(&sounds::SMASH);
            cues.rumble(Rumble::Thud);
        }
        Event::Bounced => cues.play(&sounds::BOUNCE),
        Event::Crashed => {
            cues.play(&sounds::CRASH);
            cues.rumble(Rumble::Thud);
        }
        Event::PassedColumn { total } => {
            cues.play_raised(&sounds::POINT, POINT_SEMITONES[total as usize % POINT_SEMITONES.len()]);
        }
        Event::WonMedal => cues.play(&sounds::MEDAL),
    }
}

pub fn play_drink(kind: Kind, cues: &mut Cues) {
    cues.play(match kind {
        Kind::Poison => &sounds::POISON,
        Kind::Potion => &sounds::POTION,
    });
    cues.rumble(Rumble::Tap);
}

/// The tune hurries while the cat is safely invincible.
pub fn backing(rules: &Rules) -> Backing {
    let is_safe = rules.invincible_ticks > tuning::WARNING_TICKS;
    let intensity = if rules.crash.is_some() || !rules.has_started() {
        Intensity::Calm
    } else if is_safe || rules.columns_passed() >= URGENT_COLUMNS {
        Intensity::Urgent
    } else if rules.columns_passed() >= LIVELY_COLUMNS {
        Intensity::Lively
    } else {
        Intensity::Steady
    };
    let hurry_percent = if is_safe { INVINCIBLE_HURRY_PERCENT } else { 0 };
    Backing { intensity, hurry_percent, ..Backing::tune(&rooftops::ROOFTOPS) }
}
