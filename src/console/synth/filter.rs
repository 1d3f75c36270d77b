//! A two-pole state-variable filter, which stays stable however fast its corner moves.

use super::signal::{Block, audible, sine};

#[derive(Default)]
pub struct Filter {
    band: f32,
    low: f32,
}

impl Filter {
    /// `corner` is a fraction of the sample rate, and `resonance` runs from 0 to 1.
    pub fn low_pass(&mut self, block: &mut Block, corner: f32, resonance: f32) {
        self.run(block, corner, std::f32::consts::SQRT_2 - 1.25 * resonance, |_, _, low| low);
    }

    pub fn high_pass(&mut self, block: &mut Block, corner: f32) {
        let damping = std::f32::consts::SQRT_2;
        self.run(block, corner, damping, |input, band, low| input - damping * band - low);
    }

    fn run(&mut self, block: &mut Block, corner: f32, damping: f32, output: impl Fn(f32, f32, f32) -> f32) {
        let angle = corner.min(0.45) / 2.0;
        let tangent = sine(angle) / sine(angle + 0.25);
        let scale = 2.0 / (1.0 + tangent * (tangent + damping));
        let (cross, into_low) = (scale * tangent, scale * tangent * tangent);
        let Filter { mut band, mut low } = *self;
        for sample in block {
            // Multiplied out like this, each sample waits on only three operations of the one before.
            let next_band = (scale - 1.0) * band + cross * *sample - cross * low;
            let next_low = cross * band + into_low * *sample + (1.0 - into_low) * low;
            *sample = output(*sample, 0.5 * (band + next_band), 0.5 * (low + next_low));
            band = next_band;
            low = next_low;
        }
        *self = Filter { band: audible(band), low: audible(low) };
    }
}
