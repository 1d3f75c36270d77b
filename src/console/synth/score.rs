//! Reads through a sound's notes as time passes, and round its loop.

use super::Sound;
use super::signal::percent;
use super::voice::Stroke;
use crate::console::notation::note::{Form, MAX_TRACKS};

/// The next note of one track.
#[derive(Clone, Copy, Default)]
struct Cursor {
    clip: usize,
    round: u32,
    note: usize,
}

pub struct Score {
    pub sound: &'static Sound,
    /// One clock for all tracks, so that they cannot drift apart.
    pub step: f64,
    cursors: [Cursor; MAX_TRACKS],
    /// No note is due before this step.
    next_start: f64,
}

impl Score {
    pub fn new(sound: &'static Sound) -> Score {
        Score { sound, step: 0.0, cursors: Default::default(), next_start: 0.0 }
    }

    pub fn is_over(&self) -> bool {
        self.sound.form.loop_start.is_none() && self.step >= self.sound.form.steps.into()
    }

    /// Passes each note that has come due to `strike`, and then lets some steps go by.
    pub fn advance(&mut self, steps: f32, mut strike: impl FnMut(Stroke)) {
        let form = &self.sound.form;
        if let Some(loop_start) = form.loop_start
            && self.step >= form.steps.into()
        {
            self.step = f64::from(loop_start) + (self.step - f64::from(form.steps));
            self.next_start = 0.0;
            for (cursor, track) in self.cursors.iter_mut().zip(self.sound.tracks) {
                *cursor =
                    Cursor { clip: track.clips.partition_point(|clip| clip.start < loop_start), round: 0, note: 0 };
            }
        }
        if self.step >= self.next_start {
            self.next_start = f64::INFINITY;
            for track in 0..self.sound.tracks.len() {
                self.strike_due(track, &mut strike);
            }
        }
        self.step += f64::from(steps);
    }

    fn strike_due(&mut self, track: usize, strike: &mut impl FnMut(Stroke)) {
        let Sound { form, phrases, tracks, .. } = self.sound;
        let Some(cursor) = self.cursors.get_mut(track) else { return };
        let mut place_in_chord: u8 = 0;
        while let Some(clip) = tracks[track].clips.get(cursor.clip) {
            let notes = phrases[clip.phrase];
            let Some(note) = notes.get(cursor.note) else {
                let again = cursor.round + 1 < clip.times && !notes.is_empty();
                let (clip, round) = if again { (cursor.clip, cursor.round + 1) } else { (cursor.clip + 1, 0) };
                *cursor = Cursor { clip, round, note: 0 };
                continue;
            };
            let written = clip.start + cursor.round * clip.steps + note.start;
            let start = swung(form, written);
            if start > self.step {
                self.next_start = self.next_start.min(start);
                return;
            }
            strike(Stroke {
                track,
                pitch: note.pitch,
                semitones: clip.semitones.into(),
                steps: (swung(form, written + u32::from(note.steps)) - start) as f32,
                force: percent(note.force) * percent(clip.level_percent),
                place_in_chord,
            });
            place_in_chord = place_in_chord.saturating_add(1);
            cursor.note += 1;
        }
    }
}

/// When a step is played: swing stretches the first half of each pair, and squeezes the second.
fn swung(form: &Form, step: u32) -> f64 {
    let half = u32::from(form.swing_steps.unsigned_abs());
    let into_pair = step % (2 * half);
    if step - into_pair + 2 * half > form.steps {
        // A piece may end within a pair, whose late notes would then fall beyond its end.
        return step.into();
    }
    let from_nearer_end = into_pair.min(2 * half - into_pair);
    f64::from(step) + f64::from(from_nearer_end) * f64::from(form.swing_percent - 50) / 50.0
}
