//! Invaders' sounds and rumble, driven by the rules' events.

use super::rules::event::Event;
use super::rules::field::Field;
use crate::assets::sounds::{invaders as sounds, pests};
use crate::console::{Backing, Cues, Intensity, Rumble};

/// The march's four falling notes.
const MARCH_SEMITONES: [i8; 4] = [0, -2, -3, -5];
/// A pest that is worth more dies on a higher note of the chord.
const SPLAT_SEMITONES: [i8; 3] = [0, 4, 7];
/// The arcade machine's tempos: the fewest invaders for each, and the ticks between notes.
const MARCH_TEMPOS: [(usize, u32); 16] = [
    (50, 52),
    (43, 46),
    (36, 39),
    (28, 34),
    (22, 28),
    (17, 24),
    (13, 21),
    (10, 19),
    (8, 16),
    (7, 14),
    (6, 13),
    (5, 12),
    (4, 11),
    (3, 9),
    (2, 7),
    (1, 5),
];

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Sounds {
    /// One for each player, so that a march carries on where it stopped when the turn comes back.
    marches: [March; 2],
}

impl Sounds {
    pub fn play(&mut self, event: Event, player: usize, cues: &mut Cues) {
        match event {
            Event::Fired => cues.play(&sounds::FIRE),
            Event::ShotBlocked => cues.play(&sounds::CRUMBLE),
            Event::InvaderKilled { points } => {
                cues.play_raised(
                    &sounds::SPLAT,
                    SPLAT_SEMITONES[(points as usize / 10).saturating_sub(1) % SPLAT_SEMITONES.len()],
                );
                cues.rumble(Rumble::Tap);
            }
            Event::SaucerHit => {
                cues.play(&sounds::SAUCER_HIT);
                cues.rumble(Rumble::Tap);
            }
            Event::PlayerDied => {
                cues.play(&sounds::DEATH);
                cues.rumble(Rumble::Thud);
            }
            Event::LifeEarned => cues.play(&sounds::EXTRA_LIFE),
            Event::Marched { living } => self.marches[player].tick(living, cues),
            Event::WaveCleared => cues.play(&sounds::WAVE),
            Event::WaveBegan => self.marches[player] = March::default(),
        }
    }

    /// The tune has only a calm layer, so it is heard under the panels and leaves the play to the march.
    pub fn backing(field: &Field) -> Backing {
        let drone = field.saucer.is_flying().then_some(&sounds::WARBLE);
        Backing { drone, intensity: Intensity::Steady, ..Backing::tune(&pests::PESTS) }
    }
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
struct March {
    next_note: usize,
    ticks_since_note: u32,
}

impl March {
    fn tick(&mut self, living: usize, cues: &mut Cues) {
        let Some(&(_, interval)) = MARCH_TEMPOS.iter().find(|&&(fewest, _)| living >= fewest) else { return };
        self.ticks_since_note += 1;
        if self.ticks_since_note >= interval {
            cues.play_raised(&sounds::MARCH, MARCH_SEMITONES[self.next_note]);
            self.next_note = (self.next_note + 1) % MARCH_SEMITONES.len();
            self.ticks_since_note = 0;
        }
    }
}
