//! Keeps the peaks down. It looks a block ahead and turns the volume down in time, so it does not distort.

use super::filter::Filter;
use super::signal::{BLOCK, Block, SILENCE, multiply, ramp};

/// This is -2.6 dB, which leaves room for the wave to rise between two samples and stay under -1 dB.
const CEILING: f32 = 0.74;
/// The less there is near half the sample rate, the less the wave can rise between samples.
const TONE_HZ: f32 = 12_000.0;
const RECOVERY_SECONDS: f32 = 0.15;

pub struct Limiter {
    rate: f32,
    tones: [Filter; 2],
    waiting: [Block; 2],
    /// The most gain that the waiting block can take.
    allowed: f32,
    gain: f32,
}

impl Limiter {
    pub fn new(rate: f32) -> Limiter {
        Limiter { rate, tones: Default::default(), waiting: [SILENCE; 2], allowed: 1.0, gain: 1.0 }
    }

    /// Takes a block for each side, and gives back the ones before.
    pub fn render(&mut self, mut sides: [Block; 2]) -> [Block; 2] {
        for (tone, side) in self.tones.iter_mut().zip(&mut sides) {
            tone.low_pass(side, TONE_HZ / self.rate, 0.0);
        }
        let peak = sides.as_flattened().iter().fold(CEILING, |peak, sample| peak.max(sample.abs()));
        let allowed = CEILING / peak;
        let recovered = self.gain + (1.0 - self.gain) * (BLOCK as f32 / self.rate / RECOVERY_SECONDS);
        let gain = recovered.min(self.allowed).min(allowed);
        let mut limited = std::mem::replace(&mut self.waiting, sides);
        for side in &mut limited {
            multiply(side, &ramp(self.gain, gain));
        }
        self.allowed = allowed;
        self.gain = gain;
        limited
    }
}
