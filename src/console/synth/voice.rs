//! One sounding note: an oscillator through filters, under an envelope.

use super::filter::Filter;
use super::oscillator::Oscillator;
use super::signal::{Bus, add, approach, audible, interval, multiply, percent, ramp, sine};
use crate::console::notation::note::{Instrument, Pitch};

const HEIGHT: f32 = 0.4;
const ARPEGGIO_HZ: f32 = 30.0;
/// Vibrato swells over this long, so that short notes stay in tune.
const VIBRATO_ONSET_SECONDS: f32 = 0.2;
const DROP_SECONDS: f32 = 0.05;
/// A level that changed any faster would click.
const QUICKEST_SECONDS: f32 = 0.002;
const CHOKE_MS: i16 = 20;
/// How far the two voices of a detuned note stand to either side of their instrument.
const DETUNE_SPREAD: f32 = 0.6;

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

/// A note as it is to be played.
#[derive(Clone, Copy)]
pub struct Stroke {
    pub track: usize,
    pub pitch: Pitch,
    pub semitones: f32,
    pub steps: f32,
    pub force: f32,
    /// How many notes of its chord come before it.
    pub place_in_chord: u8,
}

pub struct Voice {
    pub stroke: Stroke,
    /// -1 and 1 for the two voices of a detuned note, and otherwise 0.
    side: f32,
    /// Seconds since the note began, which are negative while it waits its turn in a strum.
    age: f32,
    steps_passed: f32,
    decaying: bool,
    /// The next note has taken its place.
    choked: bool,
    level: f32,
    force: f32,
    /// It falls from 1 as the note mellows.
    freshness: f32,
    /// Semitones that a slur has still to cover.
    glide: f32,
    /// The amplitude at the end of the last block.
    amplitude: f32,
    oscillator: Oscillator,
    filters: [Filter; 2],
}

impl Voice {
    pub fn new(stroke: Stroke, instrument: &Instrument, side: f32, seed: u32) -> Voice {
        // Detuned pairs that all began in phase would all swell and sink together.
        let phase = if side > 0.0 { f64::from(seed >> 24) / 512.0 + 0.75 } else { 0.0 };
        Voice {
            stroke,
            side,
            age: -f32::from(stroke.place_in_chord) * f32::from(instrument.strum_ms) / 1000.0,
            steps_passed: 0.0,
            decaying: false,
            choked: false,
            level: 0.0,
            force: stroke.force,
            freshness: 1.0,
            glide: 0.0,
            amplitude: 0.0,
            oscillator: Oscillator::new(instrument, phase, seed),
            filters: Default::default(),
        }
    }

    /// Whether no rest has come since its note.
    pub fn can_slur(&self) -> bool {
        !self.choked && self.steps_passed < self.stroke.steps + 0.4
    }

    /// Moves to another note without striking it.
    pub fn slur(&mut self, stroke: Stroke) {
        let from = self.written_pitch() + self.glide;
        self.stroke = stroke;
        self.steps_passed = 0.0;
        self.glide = from - self.written_pitch();
    }

    pub fn choke(&mut self) {
        self.choked = true;
    }

    /// How much it would be missed. One that has only just been struck has yet to reach its level.
    pub fn importance(&self) -> f32 {
        if self.decaying { self.amplitude } else { 1.0 }
    }

    fn written_pitch(&self) -> f32 {
        let passed = (self.steps_passed / self.stroke.steps).min(1.0);
        let pitch = match self.stroke.pitch {
            Pitch::Steady(note) => note.into(),
            Pitch::Slide(from, to) => f32::from(from) + (f32::from(to) - f32::from(from)) * passed,
            Pitch::Arpeggio(low, middle, high) => [low, middle, high][(self.age * ARPEGGIO_HZ) as usize % 3].into(),
        };
        pitch + self.stroke.semitones
    }

    /// Moves its envelopes on by a block, and says whether there is anything left to hear.
    pub fn advance(&mut self, instrument: &Instrument, seconds: f32, steps: f32) -> bool {
        let open = !self.choked && self.steps_passed < self.stroke.steps * percent(instrument.gate_percent);
        self.age += seconds;
        if self.age < 0.0 {
            return true;
        }
        self.steps_passed += steps;
        let part_of = |milliseconds: i16| seconds * 1000.0 / f32::from(milliseconds);
        self.decaying |= self.level == 1.0 || !open;
        let (target, falling_ms) = match (open, self.decaying) {
            (false, _) if self.choked => (0.0, instrument.release_ms.min(CHOKE_MS)),
            (false, _) => (0.0, instrument.release_ms),
            (true, false) => (1.0, instrument.decay_ms),
            (true, true) => (percent(instrument.sustain_percent), instrument.decay_ms),
        };
        let change = if target < self.level {
            // A fall slows as it nears its end, as that of a plucked string does.
            (0.06 + 4.0 * (self.level - target)) * part_of(falling_ms)
        } else {
            part_of(instrument.attack_ms)
        };
        self.level = approach(self.level, target, change.min(seconds / QUICKEST_SECONDS));
        self.force = approach(self.force, self.stroke.force, seconds * 20.0);
        if instrument.mellow_ms > 0 {
            self.freshness = audible(self.freshness / (1.0 + 3.0 * part_of(instrument.mellow_ms)));
        }
        if instrument.glide_ms > 0 {
            self.glide = audible(self.glide / (1.0 + 3.0 * part_of(instrument.glide_ms)));
        }
        self.level > 0.0 || self.amplitude > 0.0
    }

    /// Adds one block to `bus`.
    pub fn render(&mut self, bus: &mut Bus, instrument: &Instrument, rate: f32, gain: f32, bend: Bend) {
        let swing = sine(self.age * f32::from(instrument.vibrato_hz));
        let tremolo = 1.0 - percent(instrument.tremolo_percent) * 0.5 * (1.0 - swing);
        let from = self.amplitude;
        self.amplitude = self.level * self.force * tremolo * gain * HEIGHT * percent(instrument.volume_percent);
        if from == 0.0 && self.amplitude == 0.0 {
            return;
        }
        let drop = (1.0 - self.age / DROP_SECONDS).max(0.0);
        let pitch = self.written_pitch()
            + self.glide
            + bend.semitones
            + self.side * percent(instrument.detune_cents)
            + swing * percent(instrument.vibrato_cents) * (self.age / VIBRATO_ONSET_SECONDS).min(1.0)
            + drop * drop * f32::from(instrument.drop_semitones);
        // A note that is played harder is brighter as well as louder.
        let kept = percent(instrument.keep_percent);
        let brightness = (kept + (1.0 - kept) * self.freshness) * (0.5 + 0.5 * self.force);

        let mut block =
            self.oscillator.render(instrument, 440.0 * interval(pitch - 69.0) / rate, brightness, bend.duty);
        if instrument.cutoff_hz > 0 {
            let hertz = f32::from(instrument.cutoff_hz) * interval(f32::from(instrument.sweep_semitones) * brightness);
            self.filters[0].low_pass(&mut block, hertz / rate, percent(instrument.resonance_percent));
        }
        if instrument.highpass_hz > 0 {
            self.filters[1].high_pass(&mut block, f32::from(instrument.highpass_hz) / rate);
        }
        multiply(&mut block, &ramp(from, self.amplitude));

        // The power is the same wherever it stands, and the two voices of a detuned note share it.
        let pan = (percent(instrument.pan_percent) + self.side * DETUNE_SPREAD).clamp(-1.0, 1.0);
        let share = if self.side == 0.0 { 1.0 } else { std::f32::consts::FRAC_1_SQRT_2 };
        let sends = [
            (1.0 - pan).sqrt(),
            (1.0 + pan).sqrt(),
            percent(instrument.echo_percent),
            percent(instrument.room_percent),
        ];
        for (channel, send) in bus.iter_mut().zip(sends) {
            add(channel, &block, send * share);
        }
    }
}
