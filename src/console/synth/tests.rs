use super::*;
use crate::console::notation::music;

const RATE: usize = 48_000;
const LOUD: Mix = Mix {
    backing: Backing { tune: None, drone: None, warp: 0, lift: 0 },
    held: false,
    music_percent: 100,
    effects_percent: 100,
};

/// One second is 8 steps.
fn sound(instrument: &str, kind: &str, notes: &str) -> &'static Sound {
    let piece = music::parse(&format!("instrument x {instrument}\n{kind} s\nx: {notes}")).unwrap().remove(0);
    let tracks = piece.parts.into_iter().map(|part| Track { instrument: part.instrument, notes: part.notes.leak() });
    Box::leak(Box::new(Sound { looped: piece.looped, tempo: piece.tempo, tracks: tracks.collect::<Vec<_>>().leak() }))
}

fn hear(synth: &mut Synth, commands: &[Command], samples: usize) -> Vec<f32> {
    commands.iter().for_each(|&command| synth.obey(command));
    (0..samples).map(|_| synth.sample()).collect()
}

fn effect(instrument: &str, notes: &str) -> Vec<f32> {
    let play = Command::Play { sound: sound(instrument, "effect", notes), semitones: 0 };
    hear(&mut Synth::new(RATE as u32), &[Command::Mix(LOUD), play], RATE)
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

#[test]
fn notes_are_in_tune() {
    for (note, wanted) in [("a2:16", 110.0), ("a4:16", 440.0), ("c7:16", 2093.0)] {
        for wave in ["pulse duty=25", "triangle"] {
            assert!((hertz(&effect(wave, note)) - wanted).abs() <= 1.5, "{wave} {note}");
        }
    }
}

#[test]
fn slides_and_vibrato_move_the_pitch() {
    let slide = effect("triangle gate=100", "a4>a5:8");
    assert!(hertz(&slide[..4800]) < 470.0 && hertz(&slide[RATE - 4800..]) > 830.0);
    let pitches: Vec<f32> = effect("triangle vibrato=200 rate=2", "a5:16").chunks(2400).map(hertz).collect();
    assert!(pitches.iter().any(|&pitch| pitch > 950.0) && pitches.iter().any(|&pitch| pitch < 820.0));
}

#[test]
fn an_envelope_decays_to_its_sustain_and_ends_in_silence() {
    let samples = effect("triangle decay=100 sustain=50", "a4:4");
    assert!((peak(&samples[14_000..19_000]) / peak(&samples) - 0.5).abs() < 0.05);
    assert_eq!(peak(&samples[30_000..]), 0.0);
}

#[test]
fn a_high_pulse_leaves_its_audible_aliases_forty_decibels_down() {
    let samples = effect("pulse sustain=100", "a6:16");
    let pitch = f64::from(hertz(&samples));
    let loudest =
        |around: f64| (-30..30).map(|off| strength(&samples[..9600], around + f64::from(off))).fold(0.0, f64::max);
    for harmonic in [23.0, 25.0, 27.0] {
        assert!(loudest(RATE as f64 - harmonic * pitch) < loudest(pitch) / 100.0, "harmonic {harmonic}");
    }
}

#[test]
fn starting_cutting_pausing_and_muting_never_click() {
    let (tune, other) =
        (sound("triangle volume=100", "tune", "a2:1 e2"), sound("triangle volume=100", "effect", "c2:2"));
    let playing = Mix { backing: Backing::tune(tune), ..LOUD };
    let changes = [playing, Mix { held: true, ..playing }, playing, Mix { music_percent: 0, ..playing }, playing, LOUD];
    let mut synth = Synth::new(RATE as u32);
    let play = Command::Play { sound: other, semitones: 0 };
    let samples: Vec<f32> =
        changes.iter().flat_map(|&mix| hear(&mut synth, &[Command::Mix(mix), play], 4321)).collect();
    assert!(peak(&samples) > 0.4);
    assert!(samples.windows(2).all(|pair| (pair[0] - pair[1]).abs() < 0.012));
}

#[test]
fn music_and_a_pile_of_effects_sound_together_without_clipping() {
    let mut commands = vec![Command::Mix(Mix { backing: Backing::tune(sound("triangle", "tune", "a3:16")), ..LOUD })];
    let blast = |_| Command::Play { sound: sound("pulse volume=100", "effect", "e5:2"), semitones: 0 };
    commands.extend((0..40).map(blast));
    let samples = hear(&mut Synth::new(RATE as u32), &commands, RATE);
    assert!(peak(&samples) < 0.96 && strength(&samples[..9600], 659.3) > 0.3);
    assert!(strength(&samples[RATE / 2..], 220.0) > 0.05);
}
