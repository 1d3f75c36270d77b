//! Plays one sound: it gives each note of the score to a voice, and fades the whole and its layers.

use super::score::Score;
use super::signal::{BLOCK, Bus, approach, percent};
use super::voice::{Bend, Stroke, Voice};
use super::{Intensity, Sound};
use crate::console::notation::note::Instrument;

/// With more notes than this ringing in one sound, the faintest gives way.
const VOICES: usize = 48;
/// How long a change of volume takes; any faster would click.
const FADE_SECONDS: f32 = 0.02;
/// How long a tune takes to make way for the next.
const CROSSFADE_SECONDS: f32 = 0.7;
const LAYER_IN_SECONDS: f32 = 0.3;
/// A layer outlasts its cause by this long and then fades slowly, so that it does not come and go with each bite.
const LAYER_HOLD_SECONDS: f32 = 2.5;
const LAYER_OUT_SECONDS: f32 = 2.0;
/// When play stops, it goes at once and more quickly.
const LAYER_CALM_SECONDS: f32 = 0.6;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Tune,
    Drone,
    Effect,
}

pub struct Player {
    pub role: Role,
    pub score: Score,
    /// It is fading out, and will then end.
    pub dismissed: bool,
    semitones: f32,
    voices: Vec<Voice>,
    /// Makes each note's noise differ from the last's.
    seed: u32,
    /// `None` until the first block, whose attack needs no fade.
    gain: Option<f32>,
    /// It falls from 1 to 0 once it is dismissed.
    presence: f32,
    /// The intensity, as it moves from one to the next.
    layer: f32,
    layer_hold_seconds: f32,
}

/// Room for one player's voices. They are all made beforehand, and handed from one player to the next.
pub struct Seat(Vec<Voice>);

impl Seat {
    pub fn new() -> Seat {
        Seat(Vec::with_capacity(VOICES))
    }
}

impl Player {
    pub fn new(seat: Seat, role: Role, sound: &'static Sound, semitones: i16, intensity: Intensity) -> Player {
        Player {
            role,
            score: Score::new(sound),
            dismissed: false,
            semitones: semitones.into(),
            voices: seat.0,
            seed: 0,
            gain: None,
            presence: 1.0,
            layer: f32::from(intensity as u8),
            layer_hold_seconds: 0.0,
        }
    }

    pub fn leave(mut self) -> Seat {
        self.voices.clear();
        Seat(self.voices)
    }

    pub fn plays(&self, sound: &Sound) -> bool {
        std::ptr::eq(self.score.sound, sound)
    }

    pub fn is_done(&self) -> bool {
        self.presence == 0.0 || (self.score.is_over() && self.voices.is_empty())
    }

    pub fn follow(&mut self, intensity: Intensity, seconds: f32) {
        let wanted = f32::from(intensity as u8);
        self.layer_hold_seconds =
            if wanted >= self.layer { LAYER_HOLD_SECONDS } else { self.layer_hold_seconds - seconds };
        if wanted > self.layer {
            self.layer = approach(self.layer, wanted, seconds / LAYER_IN_SECONDS);
        } else if intensity == Intensity::Calm {
            self.layer = approach(self.layer, wanted, seconds / LAYER_CALM_SECONDS);
        } else if self.layer_hold_seconds < 0.0 {
            self.layer = approach(self.layer, wanted, seconds / LAYER_OUT_SECONDS);
        }
    }

    /// Adds one block to `bus`. With no `gain` it fades and waits.
    pub fn render(&mut self, bus: &mut Bus, rate: f32, gain: Option<f32>, bend: Bend) {
        let seconds = BLOCK as f32 / rate;
        let leaving = if self.role == Role::Tune { CROSSFADE_SECONDS } else { FADE_SECONDS };
        self.presence = approach(self.presence, if self.dismissed { 0.0 } else { 1.0 }, seconds / leaving);
        let before = self.gain.or(gain).unwrap_or(0.0);
        let now = approach(before, gain.unwrap_or(0.0), seconds / FADE_SECONDS);
        self.gain = Some(now);
        if gain.is_none() && before == 0.0 {
            return;
        }
        let Sound { form, tracks, .. } = self.score.sound;
        let steps = seconds * bend.pace * f32::from(form.tempo) / 15.0;
        self.score.advance(steps, |stroke| {
            self.seed = self.seed.wrapping_add(0x9e37_79b9);
            strike(&mut self.voices, stroke, &tracks[stroke.track].instrument, self.seed);
        });
        let gain = now * self.presence * percent(form.volume_percent);
        let bend = Bend { semitones: bend.semitones + self.semitones, ..bend };
        self.voices.retain_mut(|voice| {
            let instrument = &tracks[voice.stroke.track].instrument;
            let sounding = voice.advance(instrument, seconds, steps);
            voice.render(bus, instrument, rate, gain * layer_gain(instrument, self.layer), bend);
            sounding
        });
    }
}

/// 1 within the instrument's layers, and 0 from a whole layer beyond them.
fn layer_gain(instrument: &Instrument, layer: f32) -> f32 {
    let beyond = (f32::from(instrument.lowest_layer) - layer).max(layer - f32::from(instrument.highest_layer));
    (1.0 - beyond).clamp(0.0, 1.0)
}

fn strike(voices: &mut Vec<Voice>, stroke: Stroke, instrument: &Instrument, seed: u32) {
    if instrument.glide_ms > 0 {
        let mut slurred = false;
        for voice in voices.iter_mut().filter(|voice| voice.stroke.track == stroke.track && voice.can_slur()) {
            voice.slur(stroke);
            slurred = true;
        }
        if slurred {
            return;
        }
    }
    if instrument.wave.plays_one_at_a_time() && stroke.place_in_chord == 0 {
        voices.iter_mut().filter(|voice| voice.stroke.track == stroke.track).for_each(Voice::choke);
    }
    let sides: &[f32] = if instrument.detune_cents > 0 { &[-1.0, 1.0] } else { &[0.0] };
    for &side in sides {
        let voice = Voice::new(stroke, instrument, side, if side > 0.0 { !seed } else { seed });
        if voices.len() < VOICES {
            voices.push(voice);
        } else if let Some(faintest) = voices.iter_mut().min_by(|a, b| a.importance().total_cmp(&b.importance())) {
            *faintest = voice;
        }
    }
}
