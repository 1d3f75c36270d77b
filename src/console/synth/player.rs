//! Plays one sound: it walks each track's notes and gives them to a voice.

use super::voice::Voice;
use super::{BLOCK, Sound, approach};
use crate::console::notation::note::MAX_TRACKS;

/// How long a change of volume takes; any faster would click.
const FADE_SECONDS: f32 = 0.02;

/// How a sound departs from its notation at this moment.
#[derive(Debug, Clone, Copy)]
pub struct Bend {
    pub semitones: f32,
    pub pace: f32,
    pub duty: f32,
}

impl Bend {
    pub const NONE: Bend = Bend { semitones: 0.0, pace: 1.0, duty: 0.0 };
}

#[derive(Default)]
struct Cursor {
    note: usize,
    /// The step of the sound on which that note began.
    began: f64,
    voice: Voice,
}

pub struct Player {
    sound: &'static Sound,
    semitones: f32,
    /// One clock for all tracks, so that they cannot drift apart.
    step: f64,
    cursors: [Cursor; MAX_TRACKS],
    /// `None` until the first block, whose attack needs no fade.
    gain: Option<f32>,
    dismissed: bool,
}

impl Player {
    pub fn new(sound: &'static Sound, semitones: f32) -> Player {
        Player { sound, semitones, step: 0.0, cursors: Default::default(), gain: None, dismissed: false }
    }

    pub fn plays(&self, sound: &Sound) -> bool {
        std::ptr::eq(self.sound, sound)
    }

    pub fn dismiss(&mut self) {
        self.dismissed = true;
    }

    /// Adds one block to `out`, and says whether there is more to come. With no `gain` it fades and waits.
    pub fn render(&mut self, out: &mut [f32; BLOCK], rate: f32, gain: Option<f32>, bend: Bend) -> bool {
        let seconds = BLOCK as f32 / rate;
        let wanted = gain.filter(|_| !self.dismissed);
        let before = self.gain.or(wanted).unwrap_or(0.0);
        let gain = approach(before, wanted.unwrap_or(0.0), seconds / FADE_SECONDS);
        self.gain = Some(gain);
        if wanted.is_none() && before == 0.0 {
            return !self.dismissed;
        }
        let bend = Bend { semitones: bend.semitones + self.semitones, ..bend };
        let mut sounding = false;
        for (cursor, track) in self.cursors.iter_mut().zip(self.sound.tracks) {
            while let Some(note) = track.notes.get(cursor.note)
                && self.step >= cursor.began + f64::from(note.steps)
            {
                cursor.began += f64::from(note.steps);
                cursor.note = if self.sound.looped { (cursor.note + 1) % track.notes.len() } else { cursor.note + 1 };
                cursor.voice.strike();
            }
            let note = track.notes.get(cursor.note);
            let playing = note.map(|note| (note.pitch, (self.step - cursor.began) as f32 / f32::from(note.steps)));
            cursor.voice.follow(&track.instrument, playing, seconds);
            sounding |= cursor.voice.render(out, &track.instrument, rate, gain, bend) || note.is_some();
        }
        self.step += f64::from(seconds * bend.pace * f32::from(self.sound.tempo) / 15.0);
        sounding
    }
}
