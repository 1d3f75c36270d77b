//! Cat's sounds and rumble, driven by the rules' events.

use super::rules::event::Event;
use super::rules::pickup::Kind;
use super::rules::{Rules, tuning};
use crate::assets::sounds::cat as sounds;
use crate::console::{Backing, Cues, Rumble};

/// Each column that is passed plays the next note of a pentatonic scale.
const POINT_SEMITONES: [i8; 5] = [0, 3, 5, 7, 10];

/// `clock` varies the pitch of a leap, so that a run of them does not grate.
pub fn play(event: Event, clock: u32, cues: &mut Cues) {
    match event {
        Event::Leapt { .. } => cues.play_raised(&sounds::LEAP, (clock % 3) as i8),
        Event::Drank { kind, .. } => {
            cues.play(match kind {
                Kind::Poison => &sounds::POISON,
                Kind::Potion => &sounds::POTION,
            });
            cues.rumble(Rumble::Tap);
        }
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

/// The tune is raised while the cat is safely invincible, and stops at a crash.
pub fn backing(rules: &Rules) -> Backing {
    let lift = if rules.invincible_ticks > tuning::WARNING_TICKS { 5 } else { 0 };
    Backing { tune: rules.crash.is_none().then_some(&sounds::ROOFTOPS), lift, ..Backing::default() }
}
