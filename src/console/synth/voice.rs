//! One voice: an oscillator under an envelope.

use super::player::Bend;
use super::{BLOCK, approach};
use crate::console::notation::note::{Instrument, Pitch, Wave};

const ARPEGGIO_HZ: f32 = 30.0;
/// Vibrato swells over this long, so that short notes stay in tune.
const VIBRATO_ONSET_SECONDS: f32 = 0.2;
const DROP_SECONDS: f32 = 0.05;
/// Noise takes this many new values in a period of its note.
const NOISE_VALUES: f32 = 8.0;

/// The level and phase carry on from one note into the next, since a jump in either would click.
#[derive(Default)]
pub struct Voice {
    /// Seconds since the note began.
    age: f32,
    decaying: bool,
    level: f32,
    pitch: f32,
    /// The amplitude at the end of the last block.
    amplitude: f32,
    phase: f32,
    noise: Noise,
}

impl Voice {
    pub fn strike(&mut self) {
        (self.age, self.decaying) = (0.0, false);
    }

    /// Moves pitch and envelope on by `seconds`. `playing` is the note, and how much of it has passed.
    pub fn follow(&mut self, instrument: &Instrument, playing: Option<(Pitch, f32)>, seconds: f32) {
        let pitch = playing.and_then(|(pitch, passed)| match pitch {
            Pitch::Rest => None,
            Pitch::Steady(note) => Some(f32::from(note)),
            Pitch::Slide(from, to) => Some(f32::from(from) + (f32::from(to) - f32::from(from)) * passed),
            Pitch::Arpeggio(low, middle, high) => {
                Some([low, middle, high][(self.age * ARPEGGIO_HZ) as usize % 3].into())
            }
        });
        if let Some(pitch) = pitch {
            let depth = percent(instrument.vibrato_cents) * (self.age / VIBRATO_ONSET_SECONDS).min(1.0);
            let drop = (1.0 - self.age / DROP_SECONDS).max(0.0);
            self.pitch = pitch
                + depth * wobble((self.age * f32::from(instrument.vibrato_hz)).fract())
                + drop * drop * f32::from(instrument.drop_semitones);
        }
        let open = pitch.is_some() && playing.is_some_and(|(_, passed)| passed < percent(instrument.gate_percent));
        let (target, milliseconds) = match (open, self.decaying) {
            (false, _) => (0.0, instrument.release_ms),
            (true, false) => (1.0, instrument.attack_ms),
            (true, true) => (percent(instrument.sustain_percent), instrument.decay_ms),
        };
        // A fall slows as it nears its end, as that of a plucked string does.
        let ease = if target < self.level { 0.25 + 2.3 * (self.level - target) } else { 1.0 };
        self.level = approach(self.level, target, ease * seconds * 1000.0 / f32::from(milliseconds));
        self.decaying |= self.level == 1.0;
        self.age += seconds;
    }

    /// Adds one block to `out`, and says whether the voice still sounds.
    pub fn render(
        &mut self,
        out: &mut [f32; BLOCK],
        instrument: &Instrument,
        rate: f32,
        gain: f32,
        bend: Bend,
    ) -> bool {
        // A triangle or noise of the same height sounds quieter than a pulse.
        let height = if instrument.wave == Wave::Pulse { 0.25 } else { 0.4 };
        let from = self.amplitude;
        self.amplitude = self.level * gain * height * percent(instrument.volume_percent);
        if from == 0.0 && self.amplitude == 0.0 {
            return self.level > 0.0;
        }
        let slope = (self.amplitude - from) / BLOCK as f32;
        let stride = 440.0 * power_of_two((self.pitch + bend.semitones - 69.0) / 12.0) / rate;
        let stride = if instrument.wave == Wave::Noise { (stride * NOISE_VALUES).min(0.99) } else { stride.min(0.4) };
        let duty = (percent(instrument.duty_percent) + bend.duty).clamp(0.05, 0.95);
        for (at, out) in out.iter_mut().enumerate() {
            let wave = match instrument.wave {
                Wave::Pulse => pulse(self.phase, stride, duty),
                Wave::Triangle => 4.0 * (self.phase - 0.5).abs() - 1.0,
                Wave::Noise => self.noise.at(self.phase),
            };
            *out += wave * (from + slope * at as f32);
            self.phase += stride;
            if self.phase >= 1.0 {
                self.phase -= 1.0;
                self.noise.advance();
            }
        }
        true
    }
}

/// Random values joined by straight lines, which hiss less than steps would.
#[derive(Default)]
struct Noise {
    state: u32,
    from: f32,
    to: f32,
}

impl Noise {
    fn at(&self, phase: f32) -> f32 {
        self.from + (self.to - self.from) * phase
    }

    fn advance(&mut self) {
        self.state = self.state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        (self.from, self.to) = (self.to, self.state as i32 as f32 / i32::MAX as f32);
    }
}

/// A pulse as the difference of two sawteeth, which has no constant offset at any duty.
fn pulse(phase: f32, stride: f32, duty: f32) -> f32 {
    sawtooth(phase, stride) - sawtooth(if phase < duty { phase - duty + 1.0 } else { phase - duty }, stride)
}

/// A sawtooth whose edge is rounded over two samples (PolyBLEP), which removes most aliasing.
fn sawtooth(phase: f32, stride: f32) -> f32 {
    let rounding = if phase < stride {
        let rest = 1.0 - phase / stride;
        rest * rest
    } else if phase > 1.0 - stride {
        let rest = 1.0 - (1.0 - phase) / stride;
        -rest * rest
    } else {
        0.0
    };
    2.0 * phase - 1.0 + rounding
}

/// Two parabolas that pass for a sine wave; `phase` runs from 0 to 1.
pub fn wobble(phase: f32) -> f32 {
    let centred = 1.0 - 2.0 * phase;
    4.0 * centred * (1.0 - centred.abs())
}

/// Within a fifth of a cent. The standard library's differs from one system to another.
fn power_of_two(exponent: f32) -> f32 {
    let whole = exponent.floor().clamp(-30.0, 30.0);
    let part = exponent - whole;
    f32::from_bits(((127 + whole as i32) as u32) << 23) * (1.0 + part * (0.695_4 + part * (0.226_4 + part * 0.078_2)))
}

fn percent(number: u16) -> f32 {
    f32::from(number) / 100.0
}
