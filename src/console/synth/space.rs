//! What puts the sound in a place: an echo that bounces from side to side, and the ring of a room.

use super::filter::Filter;
use super::signal::{BLOCK, Block, SILENCE, add, approach, audible, interval, multiply, ramp};

const LONGEST_ECHO_SECONDS: f32 = 1.0;
/// No two share a factor, so that their reflections never line up.
const WALL_SECONDS: [f32; 8] = [0.0313, 0.0379, 0.0431, 0.0503, 0.0577, 0.0661, 0.0743, 0.0839];
const SCATTER_SECONDS: [f32; 4] = [0.0047, 0.0071, 0.0109, 0.0163];
/// The room's ring falls by 60 dB in this long.
const RING_SECONDS: f32 = 1.7;

struct Delay {
    samples: Vec<f32>,
    /// Where the next block goes. The length is a whole number of blocks.
    at: usize,
    /// How many samples late it gives them back, which is at least a block.
    lag: usize,
}

impl Delay {
    fn new(seconds: f32, rate: f32) -> Delay {
        let lag = ((seconds * rate) as usize).max(BLOCK);
        Delay { samples: vec![0.0; (lag + 1).next_multiple_of(BLOCK)], at: 0, lag }
    }

    fn read(&self, lag: usize) -> Block {
        let from = (self.at + self.samples.len() - lag) % self.samples.len();
        let unbroken = BLOCK.min(self.samples.len() - from);
        let mut block = SILENCE;
        block[..unbroken].copy_from_slice(&self.samples[from..from + unbroken]);
        block[unbroken..].copy_from_slice(&self.samples[..BLOCK - unbroken]);
        block
    }

    /// The mean of two neighbouring samples, so that each trip round a loop is a little duller.
    fn read_dulled(&self, gain: f32) -> Block {
        let mut block = SILENCE;
        add(&mut block, &self.read(self.lag), gain / 2.0);
        add(&mut block, &self.read(self.lag + 1), gain / 2.0);
        block
    }

    fn write(&mut self, block: &Block) {
        self.samples[self.at..self.at + BLOCK].copy_from_slice(&block.map(audible));
        self.at = (self.at + BLOCK) % self.samples.len();
    }
}

pub struct Echo {
    rate: f32,
    sides: [Delay; 2],
    dull: Filter,
    /// It dips to 0 while the delay changes, which would otherwise click.
    gain: f32,
}

impl Echo {
    pub fn new(rate: f32) -> Echo {
        let sides = [(); 2].map(|()| Delay::new(LONGEST_ECHO_SECONDS, rate));
        Echo { rate, sides, dull: Filter::default(), gain: 0.0 }
    }

    pub fn render(&mut self, mut sent: Block, mut seconds: f32, feedback: f32) -> [Block; 2] {
        // Half of a time that is on the beat is still on it.
        while seconds > LONGEST_ECHO_SECONDS {
            seconds /= 2.0;
        }
        let lag = ((seconds * self.rate) as usize).max(BLOCK);
        let before = self.gain;
        self.gain = approach(before, if lag == self.sides[0].lag { 1.0 } else { 0.0 }, 20.0 * BLOCK as f32 / self.rate);
        let mut heard = self.sides.each_ref().map(|side| side.read_dulled(1.0));
        for (side, block) in self.sides.iter_mut().zip(&mut heard) {
            multiply(block, &ramp(before, self.gain));
            if self.gain == 0.0 {
                side.lag = lag;
            }
        }
        let [mut left, mut right] = heard;
        self.dull.low_pass(&mut sent, 4200.0 / self.rate, 0.0);
        add(&mut sent, &right, feedback);
        self.sides[0].write(&sent);
        self.sides[1].write(&left.map(|sample| sample * feedback));
        // Each side is heard a little in the other ear.
        add(&mut left, &heard[1], 0.35);
        add(&mut right, &heard[0], 0.35);
        [left, right]
    }
}

/// A feedback delay network: what comes off each wall goes on to all of them.
pub struct Room {
    rate: f32,
    filters: [Filter; 2],
    scatterers: [Delay; 4],
    walls: [Delay; 8],
    wall_gains: [f32; 8],
}

impl Room {
    pub fn new(rate: f32) -> Room {
        Room {
            rate,
            filters: Default::default(),
            scatterers: SCATTER_SECONDS.map(|seconds| Delay::new(seconds, rate)),
            walls: WALL_SECONDS.map(|seconds| Delay::new(seconds, rate)),
            // A ratio of 1000, which is 60 dB, is that of about 120 semitones.
            wall_gains: WALL_SECONDS.map(|seconds| interval(-120.0 * seconds / RING_SECONDS)),
        }
    }

    pub fn render(&mut self, mut sent: Block) -> [Block; 2] {
        // Low notes would muddy it, and high ones hiss.
        self.filters[0].high_pass(&mut sent, 180.0 / self.rate);
        self.filters[1].low_pass(&mut sent, 6000.0 / self.rate, 0.0);
        // All-pass filters smear each attack, so that a drum does not rattle.
        for scatterer in &mut self.scatterers {
            let mut smeared = scatterer.read(scatterer.lag);
            add(&mut sent, &smeared, 0.6);
            scatterer.write(&sent);
            add(&mut smeared, &sent, -0.6);
            sent = smeared;
        }
        let mut reflections: [Block; 8] = std::array::from_fn(|at| self.walls[at].read_dulled(self.wall_gains[at]));
        let mut sides = [SILENCE; 2];
        for (at, reflection) in reflections.iter().enumerate() {
            add(&mut sides[at % 2], reflection, if at % 4 < 2 { 1.0 } else { -1.0 });
        }
        add(&mut reflections[0], &sent, 1.0);
        hadamard(&mut reflections);
        for (wall, reflection) in self.walls.iter_mut().zip(&reflections) {
            wall.write(reflection);
        }
        sides
    }
}

/// Mixes each block equally into all the others, and neither gains nor loses energy.
fn hadamard(blocks: &mut [Block; 8]) {
    for half in [1, 2, 4] {
        for group in blocks.chunks_mut(2 * half) {
            let (firsts, seconds) = group.split_at_mut(half);
            for (first, second) in firsts.as_flattened_mut().iter_mut().zip(seconds.as_flattened_mut()) {
                let (sum, difference) = (*first + *second, *first - *second);
                *first = sum * std::f32::consts::FRAC_1_SQRT_2;
                *second = difference * std::f32::consts::FRAC_1_SQRT_2;
            }
        }
    }
}
