//! Blocks of samples, and arithmetic that gives the same result on every machine, as the standard library's does not.

/// Pitch and envelopes move once a block, and loops over one become vector operations.
pub const BLOCK: usize = 32;
pub type Block = [f32; BLOCK];
pub const SILENCE: Block = [0.0; BLOCK];

/// Where voices are summed: left, right, and what is sent to the echo and to the room.
pub type Bus = [Block; 4];

/// A straight line that arrives at `to` on the block's last sample.
pub fn ramp(from: f32, to: f32) -> Block {
    let slope = (to - from) / BLOCK as f32;
    std::array::from_fn(|at| from + slope * (at as i32 + 1) as f32)
}

pub fn add(sum: &mut Block, block: &Block, gain: f32) {
    for (sum, sample) in sum.iter_mut().zip(block) {
        *sum += sample * gain;
    }
}

pub fn multiply(block: &mut Block, gains: &Block) {
    for (sample, gain) in block.iter_mut().zip(gains) {
        *sample *= gain;
    }
}

/// Moves `value` toward `target` by at most `step`.
pub fn approach(value: f32, target: f32, step: f32) -> f32 {
    if value < target { (value + step).min(target) } else { (value - step).max(target) }
}

/// Rounds a dying signal to zero before it reaches the subnormal numbers, which are slow.
pub fn audible(sample: f32) -> f32 {
    if sample.abs() < 1e-7 { 0.0 } else { sample }
}

/// Takes away the nearest whole number, which leaves -0.5 to 0.5.
pub fn wrap(turns: f32) -> f32 {
    // A float this large has no fraction, so adding it rounds. `round` would be a call on older processors.
    const LARGE: f32 = 12_582_912.0;
    turns - ((turns + LARGE) - LARGE)
}

/// The sine of an angle in turns, to within 0.00002.
pub fn sine(turns: f32) -> f32 {
    let angle = wrap(turns);
    let square = angle * angle;
    angle * (0.25 - square) * (25.132_3 + square * (-64.799_2 + square * (66.319_3 + square * -32.879_5)))
}

/// The ratio of two frequencies that are this far apart, within a fifth of a cent.
pub fn interval(semitones: f32) -> f32 {
    let octaves = (semitones / 12.0).clamp(-30.0, 30.0);
    let whole = octaves.floor();
    let part = octaves - whole;
    f32::from_bits(((127 + whole as i32) as u32) << 23) * (1.0 + part * (0.695_4 + part * (0.226_4 + part * 0.078_2)))
}

pub fn percent(number: impl Into<f32>) -> f32 {
    number.into() / 100.0
}
