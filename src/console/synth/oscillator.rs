//! The waves. Each leaves out or rounds off what is too high for the sample rate, which would come back as aliases.

use super::signal::{BLOCK, Block, SILENCE, add, percent, ramp, sine, wrap};
use crate::console::notation::note::{Instrument, Wave};

/// Nothing is made above this fraction of the sample rate.
const HIGHEST: f32 = 0.45;
/// Noise takes this many new values in a period of its note.
const NOISE_VALUES: f32 = 8.0;

pub struct Oscillator {
    /// In turns. They are doubles so that the two stay in step through a long note.
    phase: f64,
    modulator_phase: f64,
    noise: Noise,
}

impl Oscillator {
    pub fn new(instrument: &Instrument, phase: f64, seed: u32) -> Oscillator {
        // A modulator that was out of step would give the wave a constant offset.
        let modulator_phase = phase * f64::from(instrument.ratio_percent) / 100.0;
        Oscillator { phase, modulator_phase, noise: Noise { state: seed, ..Noise::default() } }
    }

    /// `stride` is the pitch as a fraction of the sample rate. `duty_bend` is added to a pulse's duty.
    pub fn render(&mut self, instrument: &Instrument, stride: f32, brightness: f32, duty_bend: f32) -> Block {
        let stride = stride.min(0.4);
        let phases = advance(&mut self.phase, stride.into());
        let mut block = match instrument.wave {
            Wave::Pulse => {
                // The difference of two sawteeth has no constant offset at any duty.
                let duty = (percent(instrument.duty_percent) + duty_bend).clamp(0.05, 0.95);
                phases.map(|phase| 0.625 * (sawtooth(phase, stride) - sawtooth(phase - duty, stride)))
            }
            Wave::Saw => phases.map(|phase| sawtooth(phase, stride)),
            Wave::Triangle => phases.map(|phase| triangle(phase, stride)),
            Wave::Noise => self.noise.render((stride * NOISE_VALUES).min(0.99)),
            Wave::Fm => self.modulate(phases, instrument, stride, brightness),
            Wave::Harmonics => harmonics(&phases, &instrument.harmonic_percents, stride, brightness),
        };
        if instrument.breath_percent > 0 {
            add(&mut block, &self.noise.render(0.5), percent(instrument.breath_percent) * brightness);
        }
        block
    }

    fn modulate(&mut self, mut phases: Block, instrument: &Instrument, stride: f32, brightness: f32) -> Block {
        let modulator_stride = f64::from(stride) * f64::from(instrument.ratio_percent) / 100.0;
        // The sidebands reach a little further than the index, so high notes must have less of it.
        let sidebands = (HIGHEST - stride) / modulator_stride as f32;
        let radians = (percent(instrument.index_percent) * brightness).min(0.6 * (sidebands - 1.0).max(0.0));
        let modulator = advance(&mut self.modulator_phase, modulator_stride).map(sine);
        add(&mut phases, &modulator, radians / std::f32::consts::TAU);
        phases.map(sine)
    }
}

/// The phase at each sample of a block.
fn advance(phase: &mut f64, stride: f64) -> Block {
    let (from, to) = (*phase, *phase + stride * BLOCK as f64);
    *phase = to - f64::from(to as i32);
    ramp(from as f32, to as f32)
}

/// Its edge is rounded over two samples (PolyBLEP).
fn sawtooth(phase: f32, stride: f32) -> f32 {
    let phase = wrap(phase);
    let near_edge = nearness(0.5 - phase.abs(), stride);
    2.0 * phase - (near_edge * near_edge).copysign(phase)
}

/// Its corners are rounded over two samples (PolyBLAMP).
fn triangle(phase: f32, stride: f32) -> f32 {
    let from_top = wrap(phase - 0.25).abs();
    let (top, bottom) = (nearness(from_top, stride), nearness(0.5 - from_top, stride));
    1.0 - 4.0 * from_top + stride * (4.0 / 3.0) * (bottom * bottom * bottom - top * top * top)
}

/// 1 at a corner, and 0 from a sample away.
fn nearness(distance: f32, stride: f32) -> f32 {
    (1.0 - distance * (1.0 / stride)).max(0.0)
}

/// The higher a harmonic, the more of it is lost with the brightness.
fn harmonics(phases: &Block, percents: &[u8], stride: f32, brightness: f32) -> Block {
    let power: f32 = percents.iter().map(|&level| percent(level) * percent(level)).sum();
    let count = percents.iter().rposition(|&level| level > 0).map_or(0, |last| last + 1);
    let cosines = phases.map(|phase| sine(phase + 0.25));
    let (mut below, mut harmonic, mut sum) = (SILENCE, phases.map(sine), SILENCE);
    for (at, &level) in percents.iter().enumerate().take(count.min((HIGHEST / stride) as usize)) {
        let kept = brightness / (brightness + at as f32 * (1.0 - brightness).max(0.0) * 0.5 + 1e-6);
        add(&mut sum, &harmonic, percent(level) * if at == 0 { 1.0 } else { kept } / power.sqrt());
        // sin((n + 1)x) = 2 cos(x) sin(nx) - sin((n - 1)x)
        for sample in 0..BLOCK {
            let above = 2.0 * cosines[sample] * harmonic[sample] - below[sample];
            below[sample] = harmonic[sample];
            harmonic[sample] = above;
        }
    }
    sum
}

/// Random values joined by straight lines, which hiss less than steps would.
#[derive(Default)]
struct Noise {
    state: u32,
    phase: f32,
    from: f32,
    to: f32,
}

impl Noise {
    /// `stride` is how many new values it takes in a sample.
    fn render(&mut self, stride: f32) -> Block {
        std::array::from_fn(|_| {
            self.phase += stride;
            if self.phase >= 1.0 {
                self.phase -= 1.0;
                self.state = self.state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
                self.from = self.to;
                self.to = self.state as i32 as f32 / i32::MAX as f32;
            }
            self.from + (self.to - self.from) * self.phase
        })
    }
}
