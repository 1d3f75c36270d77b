//! What one instrument sounds like.

use super::*;

#[test]
fn notes_are_in_tune() {
    for (note, wanted) in [("a2:16", 110.0), ("a4:16", 440.0), ("c7:16", 2093.0)] {
        for wave in ["pulse duty=25", "triangle", "saw", "fm index=50", "harmonics levels=100,30"] {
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
fn high_notes_lose_the_harmonics_and_sidebands_that_would_alias() {
    for wave in ["fm index=1000", "harmonics levels=100,100,100,100,100,100,100,100,100,100,100,100"] {
        let samples = effect(&format!("{wave} sustain=100"), "a7:16");
        let loudest =
            (1..6).map(|harmonic| strength(&samples[..9600], 3520.0 * f64::from(harmonic))).fold(0.0, f64::max);
        for harmonic in 10..=12 {
            let alias = strength(&samples[..9600], RATE as f64 - 3520.0 * f64::from(harmonic));
            assert!(alias < loudest / 300.0, "{wave}, harmonic {harmonic}");
        }
    }
}

#[test]
fn a_note_mellows_through_its_index_its_harmonics_or_its_filter() {
    for wave in ["fm index=250", "harmonics levels=100,60,60", "saw cutoff=200 sweep=48"] {
        let samples = effect(&format!("{wave} sustain=100 mellow=400"), "a3:16");
        let [early, late] = [&samples[..4800], &samples[36_000..40_800]].map(|part| strength(part, 660.0));
        assert!(early > 0.02 && late < early / 5.0, "{wave}: {early} to {late}");
    }
}

#[test]
fn filters_cut_beyond_their_corners_and_resonance_rings_at_one() {
    let at = |settings: &str, hertz| strength(&effect(&format!("saw {settings}"), "a3:16")[9600..19_200], hertz);
    assert!(at("cutoff=880", 3520.0) < at("", 3520.0) / 12.0 && at("cutoff=880", 220.0) > at("", 220.0) * 0.95);
    assert!(at("cutoff=880 resonance=90", 880.0) > at("", 880.0) * 3.0);
    assert!(at("highpass=880", 220.0) < at("", 220.0) / 12.0);
}

#[test]
fn a_chord_sounds_together_and_a_tail_rings_over_the_next_note() {
    let samples = effect("fm release=3000", "a3,e4:2 a5:6");
    for hertz in [220.0, 329.6, 880.0] {
        assert!(strength(&samples[14_400..24_000], hertz) > 0.05, "{hertz}");
    }
}

#[test]
fn a_pulse_or_a_triangle_ends_its_last_note_with_the_next_and_does_not_click() {
    for wave in ["pulse", "triangle"] {
        let samples = effect(&format!("{wave} release=3000"), "a3:2 d5:6");
        assert!(strength(&samples[14_400..24_000], 220.0) < 0.002, "{wave}");
        assert!(strength(&samples[14_400..24_000], 587.3) > 0.05, "{wave}");
    }
    assert!(!has_click(&effect("triangle release=3000", "a2:2 c3 e2")));
}

#[test]
fn a_swung_tune_that_ends_within_a_pair_plays_its_last_note() {
    let tune = read("instrument x triangle\ntune s swing=75\nx: r r a5");
    assert!(strength(&hear(&mut synth(), &[playing(tune)], RATE)[12_600..17_400], 880.0) > 0.05);
}

#[test]
fn a_gliding_instrument_slurs_to_its_next_note_but_not_over_a_rest() {
    let slurred = effect("fm glide=400 gate=100", "a4:4 a5");
    assert!((480.0..700.0).contains(&hertz(&slurred[24_500..28_000])) && hertz(&slurred[43_000..]) > 840.0);
    assert!(hertz(&effect("fm glide=400 gate=100", "a4:3 r:1 a5:4")[24_500..28_000]) > 860.0);
}

#[test]
fn swing_delays_the_second_note_of_each_pair() {
    let tune = read("instrument x fm decay=20 sustain=0\ntune s swing=75\nx: r:2 a4");
    let first = hear(&mut synth(), &[playing(tune)], RATE).iter().position(|&sample| sample != 0.0).unwrap();
    assert!(first.abs_diff(18_000) < 100, "{first}");
}

#[test]
fn an_instrument_stands_where_it_is_panned_and_its_echo_crosses_over_in_time() {
    let tune = read("instrument x fm decay=50 sustain=0 pan=100 echo=80\ntune s delay=2 feedback=50\nx: a4 r:63");
    let (left, right) = hear_both(&mut synth(), &[playing(tune)], RATE);
    let at_step = |step: usize| [&left, &right].map(|side| peak(&side[step * 6000..][..5900]));
    assert!(at_step(0)[0] == 0.0 && at_step(0)[1] > 0.2);
    assert!(at_step(1)[0] < 0.001 && at_step(3)[0] < at_step(2)[0] / 4.0);
    assert!(at_step(2)[0] > 0.1 && at_step(2)[0] > 2.0 * at_step(2)[1] && at_step(4)[1] > 2.0 * at_step(4)[0]);
}

#[test]
fn the_room_rings_differently_on_each_side_and_dies_away_to_nothing() {
    let commands = [Command::Mix(loud()), play(sound("noise room=100", "effect", "a5"))];
    let (left, right) = hear_both(&mut synth(), &commands, 6 * RATE);
    assert!(peak(&left[RATE / 2..]) > 0.005 && left[RATE / 2..RATE] != right[RATE / 2..RATE]);
    assert_eq!(peak(&left[5 * RATE..]), 0.0);
}
