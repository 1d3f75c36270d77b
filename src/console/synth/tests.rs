mod mixing;
mod pieces;
mod voices;

use super::*;

const RATE: usize = 48_000;

fn loud() -> Mix {
    Mix { music_percent: 100, effects_percent: 100, ..Mix::default() }
}

/// Reads the sound that is named `s`. One second is 8 steps.
fn read(text: &str) -> &'static Sound {
    Box::leak(Box::new(Sound::from_notation(text, "s").unwrap()))
}

fn sound(instrument: &str, kind: &str, notes: &str) -> &'static Sound {
    read(&format!("instrument x {instrument}\n{kind} s\nx: {notes}"))
}

fn playing(tune: &'static Sound) -> Command {
    Command::Mix(Mix { backing: Backing::tune(tune), ..loud() })
}

fn play(sound: &'static Sound) -> Command {
    Command::Play { sound, semitones: 0 }
}

fn synth() -> Synth {
    Synth::new(RATE as u32)
}

fn hear_both(synth: &mut Synth, commands: &[Command], samples: usize) -> (Vec<f32>, Vec<f32>) {
    for &command in commands {
        synth.obey(command);
    }
    (0..samples).map(|_| <(f32, f32)>::from(synth.frame())).unzip()
}

/// The left side.
fn hear(synth: &mut Synth, commands: &[Command], samples: usize) -> Vec<f32> {
    hear_both(synth, commands, samples).0
}

/// One second of it, from when it comes through the limiter.
fn effect(instrument: &str, notes: &str) -> Vec<f32> {
    hear(&mut synth(), &[Command::Mix(loud()), play(sound(instrument, "effect", notes))], BLOCK + RATE).split_off(BLOCK)
}

/// A step that is larger than any in a loud, low triangle wave.
fn has_click(samples: &[f32]) -> bool {
    samples.windows(2).any(|pair| (pair[0] - pair[1]).abs() >= 0.012)
}

fn hertz(samples: &[f32]) -> f32 {
    samples.windows(2).filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0).count() as f32 * RATE as f32
        / samples.len() as f32
}

fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

/// The amplitude at one frequency, under a Hann window.
fn strength(samples: &[f32], hertz: f64) -> f64 {
    let (mut real, mut imaginary) = (0.0, 0.0);
    for (at, &sample) in samples.iter().enumerate() {
        let weighed = f64::from(sample) * (std::f64::consts::PI * at as f64 / samples.len() as f64).sin().powi(2);
        let (sine, cosine) = (std::f64::consts::TAU * hertz * at as f64 / RATE as f64).sin_cos();
        (real, imaginary) = (real + weighed * cosine, imaginary + weighed * sine);
    }
    real.hypot(imaginary) * 4.0 / samples.len() as f64
}
