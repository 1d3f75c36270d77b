//! Whole-number curves, which come out the same on every machine. Some rules move things by them, so they must not change.

/// A sine wave: 256 steps of `phase` make a turn, and the result lies within `amplitude` of 0.
pub fn sine(phase: i32, amplitude: i32) -> i32 {
    // Bhaskara's approximation, scaled by 4096.
    const HALF_TURN: [i16; 128] = {
        let mut table = [0; 128];
        let mut at = 0;
        while at < 128 {
            let arch = at * (128 - at);
            table[at] = (4096 * 16 * arch / (5 * 128 * 128 - 4 * arch)) as i16;
            at += 1;
        }
        table
    };
    let size = ((i64::from(HALF_TURN[phase as usize % 128]) * i64::from(amplitude) + 2048) >> 12) as i32;
    if phase & 128 == 0 { size } else { size.saturating_neg() }
}

/// A sine wave that starts at its peak.
pub fn cosine(phase: i32, amplitude: i32) -> i32 {
    sine(phase.wrapping_add(64), amplitude)
}

/// The value `part` of `whole` of the way from `from` to `to`, and no further.
pub fn between(from: i32, to: i32, part: i32, whole: i32) -> i32 {
    let whole = whole.max(1);
    let span = i64::from(to) - i64::from(from);
    (i64::from(from) + span * i64::from(part.clamp(0, whole)) / i64::from(whole)) as i32
}

/// Scrambles numbers into one. Decoration draws on this, so that it never disturbs a game's generator.
pub fn scatter<const N: usize>(numbers: [i32; N]) -> u32 {
    numbers.into_iter().fold(0x9e37_79b9, |mixed: u32, number| {
        let mixed = (mixed ^ number as u32).wrapping_mul(0x85eb_ca6b);
        let mixed = (mixed ^ (mixed >> 15)).wrapping_mul(0xc2b2_ae35);
        mixed ^ (mixed >> 13)
    })
}

/// Where one of a burst's particles is after `age` ticks, relative to the burst.
///
/// `speed` is the most pixels that it would fly in 16 ticks, and `gravity` is in 256ths of a pixel a tick.
pub fn flung(particle: u32, age: i32, speed: i32, gravity: i32) -> (i32, i32) {
    let (direction, force) = (particle as i32 & 255, speed * (8 + (particle >> 8) as i32 % 9));
    (cosine(direction, force) * age / 256, (sine(direction, force) * age + gravity * age * age / 2) / 256)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_sine_is_close_to_the_real_one() {
        for phase in -600..600 {
            let real = (f64::from(phase) * std::f64::consts::TAU / 256.0).sin() * 1000.0;
            assert!((f64::from(sine(phase, 1000)) - real).abs() < 3.0, "phase {phase}");
        }
    }

    #[test]
    fn between_stops_at_both_ends() {
        assert_eq!([-5, 0, 5, 10, 99].map(|part| between(20, 0, part, 10)), [20, 20, 10, 0, 0]);
    }
}
