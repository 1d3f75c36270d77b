//! An `instrument` line.

use super::super::note::{Instrument, TOP_LAYER, Wave};
use super::super::{Line, NotationError};
use super::settings;
use super::settings::Field::{Number, Percents};

const PLAIN: Instrument = Instrument {
    wave: Wave::Pulse,
    duty_percent: 50,
    ratio_percent: 100,
    index_percent: 0,
    harmonic_percents: [100, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0],
    breath_percent: 0,
    detune_cents: 0,
    volume_percent: 50,
    attack_ms: 3,
    decay_ms: 100,
    sustain_percent: 70,
    release_ms: 40,
    gate_percent: 90,
    strum_ms: 0,
    vibrato_cents: 0,
    tremolo_percent: 0,
    vibrato_hz: 6,
    drop_semitones: 0,
    glide_ms: 0,
    cutoff_hz: 0,
    highpass_hz: 0,
    resonance_percent: 0,
    sweep_semitones: 0,
    mellow_ms: 0,
    keep_percent: 0,
    pan_percent: 0,
    echo_percent: 0,
    room_percent: 0,
    lowest_layer: 0,
    highest_layer: TOP_LAYER,
};

pub fn read(line: &Line) -> Result<Instrument, NotationError> {
    let wave = match line.words.get(2) {
        Some(&"pulse") => Wave::Pulse,
        Some(&"triangle") => Wave::Triangle,
        Some(&"noise") => Wave::Noise,
        Some(&"saw") => Wave::Saw,
        Some(&"fm") => Wave::Fm,
        Some(&"harmonics") => Wave::Harmonics,
        _ => return Err(line.fault("the name must be followed by pulse, triangle, noise, saw, fm or harmonics")),
    };
    let mut made = Instrument { wave, ..PLAIN };
    // An attack or release under 2 ms would click.
    let mut fields = [
        ("duty", Number(&mut made.duty_percent, 5..=95)),
        ("ratio", Number(&mut made.ratio_percent, 25..=2000)),
        ("index", Number(&mut made.index_percent, 0..=1000)),
        ("levels", Percents(&mut made.harmonic_percents)),
        ("breath", Number(&mut made.breath_percent, 0..=200)),
        ("detune", Number(&mut made.detune_cents, 0..=50)),
        ("volume", Number(&mut made.volume_percent, 1..=100)),
        ("attack", Number(&mut made.attack_ms, 2..=5000)),
        ("decay", Number(&mut made.decay_ms, 2..=5000)),
        ("sustain", Number(&mut made.sustain_percent, 0..=100)),
        ("release", Number(&mut made.release_ms, 2..=5000)),
        ("gate", Number(&mut made.gate_percent, 1..=100)),
        ("strum", Number(&mut made.strum_ms, 0..=200)),
        ("vibrato", Number(&mut made.vibrato_cents, 0..=1200)),
        ("tremolo", Number(&mut made.tremolo_percent, 0..=100)),
        ("rate", Number(&mut made.vibrato_hz, 1..=40)),
        ("drop", Number(&mut made.drop_semitones, 0..=48)),
        ("glide", Number(&mut made.glide_ms, 0..=1000)),
        ("cutoff", Number(&mut made.cutoff_hz, 40..=16_000)),
        ("highpass", Number(&mut made.highpass_hz, 20..=12_000)),
        ("resonance", Number(&mut made.resonance_percent, 0..=100)),
        ("sweep", Number(&mut made.sweep_semitones, -60..=60)),
        ("mellow", Number(&mut made.mellow_ms, 5..=5000)),
        ("keep", Number(&mut made.keep_percent, 0..=100)),
        ("pan", Number(&mut made.pan_percent, -100..=100)),
        ("echo", Number(&mut made.echo_percent, 0..=100)),
        ("room", Number(&mut made.room_percent, 0..=100)),
        ("from", Number(&mut made.lowest_layer, 0..=TOP_LAYER)),
        ("to", Number(&mut made.highest_layer, 0..=TOP_LAYER)),
    ];
    settings::read(line, &line.words[3..], &mut fields)?;
    if made.lowest_layer > made.highest_layer {
        return Err(line.fault("`from` is above `to`, so it would never be heard"));
    }
    Ok(made)
}
