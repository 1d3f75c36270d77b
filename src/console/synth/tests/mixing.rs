//! How tunes and effects are played together.

use proptest::prelude::*;

use super::*;
use crate::testing::seeded;

#[test]
fn starting_cutting_pausing_and_muting_never_click() {
    let (tune, other) =
        (sound("triangle volume=100", "tune", "a2:1 e2"), sound("triangle volume=100", "effect", "c2:2"));
    let on = Mix { backing: Backing::tune(tune), ..loud() };
    let (held, muffled) = (Mix { held: true, ..on }, Mix { muffled: true, ..on });
    let changes = [on, held, on, muffled, on, Mix { music_percent: 0, ..on }, on, loud()];
    let mut synth = synth();
    let samples: Vec<f32> =
        changes.iter().flat_map(|&mix| hear(&mut synth, &[Command::Mix(mix), play(other)], 4321)).collect();
    assert!(peak(&samples) > 0.4 && !has_click(&samples));
}

#[test]
fn music_and_a_pile_of_effects_sound_together_without_clipping() {
    let mut commands = vec![playing(sound("triangle", "tune", "a3:16"))];
    commands.extend((0..40).map(|_| play(sound("pulse volume=100", "effect", "e5:2"))));
    let samples = hear(&mut synth(), &commands, RATE);
    assert!(peak(&samples) < 0.75 && strength(&samples[..9600], 659.3) > 0.3);
    assert!(strength(&samples[RATE / 2..], 220.0) > 0.05);
}

#[test]
fn even_between_samples_the_loudest_noise_stays_a_decibel_under_full_scale() {
    let blast = |note| play(sound("noise volume=100 sustain=100", "effect", note));
    let commands = [Command::Mix(loud()), blast("ff c8:8"), blast("ff a7:8"), blast("ff e7:8"), blast("ff b8:8")];
    let samples = hear(&mut Synth::mono(RATE as u32), &commands, RATE / 2);
    for fraction in [0.25, 0.5, 0.75] {
        let weights: [f32; 32] = std::array::from_fn(|at| {
            let angle = std::f32::consts::PI * (at as f32 - 15.0 - fraction);
            angle.sin() / angle * (angle / 32.0).cos().powi(2)
        });
        let between = samples.windows(32).map(|near| near.iter().zip(weights).map(|(sample, weight)| sample * weight));
        let true_peak = peak(&between.map(Iterator::sum).collect::<Vec<f32>>());
        assert!((0.6..0.89).contains(&true_peak), "{true_peak}");
    }
}

#[test]
fn the_loop_skips_the_introduction() {
    let tune = read("instrument x fm\ntune s\npattern a\nx: a4:2\nplay a-12\nloop\nplay a\nplay a+12");
    let samples = hear(&mut synth(), &[playing(tune)], RATE * 3 / 2);
    let octaves = samples.chunks(RATE / 4).map(|note| (hertz(&note[2400..9600]) / 220.0).round() as i32);
    assert_eq!(Vec::from_iter(octaves), [1, 2, 4, 2, 4, 2]);
}

#[test]
fn a_layer_comes_in_quickly_and_outlasts_its_cause() {
    let tune = read("instrument x fm gate=100\ninstrument y fm gate=100 from=2\ntune s\nx: a2:256\ny: e3:256");
    let (mut synth, mut all) = (synth(), Vec::new());
    let mut layer_after = |intensity, seconds: usize| {
        let mix = Mix { backing: Backing { intensity, ..Backing::tune(tune) }, ..loud() };
        all.extend(hear(&mut synth, &[Command::Mix(mix)], seconds * RATE));
        strength(&all[all.len() - 9600..], 164.8)
    };
    assert!(layer_after(Intensity::Steady, 1) < 0.001);
    assert!(layer_after(Intensity::Lively, 1) > 0.1 && layer_after(Intensity::Steady, 2) > 0.1);
    assert!(layer_after(Intensity::Steady, 3) < 0.001);
    assert!(!has_click(&all));
}

#[test]
fn an_effect_with_a_key_follows_the_tune_from_key_to_key() {
    let tune = read("instrument x fm\ntune s key=d\npattern a\nx: r:8\nplay a\nplay a key=em\nplay a shift=1");
    let bite = |key| read(&format!("instrument x fm\neffect s {key}\nx: a4:6"));
    let mut synth = synth();
    for (key, wanted) in [("key=a", 587.3), ("key=a", 392.0), ("key=a", 311.1), ("", 440.0)] {
        hear(&mut synth, &[playing(tune)], RATE / 4);
        let heard = hertz(&hear(&mut synth, &[play(bite(key))], RATE * 3 / 4)[..RATE / 2]);
        assert!((heard - wanted).abs() < 4.0, "{heard} for {wanted}");
    }
}

#[test]
fn music_ducks_under_a_jingle_and_comes_back() {
    let jingle = read("instrument x fm\neffect s duck=75\nx: a6:4");
    let samples = hear(&mut synth(), &[playing(sound("fm", "tune", "a3:64")), play(jingle)], 2 * RATE);
    let [under, after] = [12_000, 86_400].map(|from| strength(&samples[from..from + 9600], 220.0));
    assert!((under / after - 0.25).abs() < 0.02, "{under} and {after}");
}

#[test]
fn tunes_crossfade_and_one_that_is_wanted_back_has_kept_its_place() {
    let (first, second) = (sound("fm", "tune", "a3:6 a4:58"), sound("fm", "tune", "e5:64"));
    let mut synth = synth();
    hear(&mut synth, &[playing(first)], RATE / 4);
    let both = hear(&mut synth, &[playing(second)], RATE / 4);
    assert!(strength(&both, 220.0) > 0.05 && strength(&both, 659.3) > 0.05);
    let back = hear(&mut synth, &[playing(first)], RATE);
    assert!(strength(&back[RATE * 3 / 10..RATE / 2], 440.0) > 0.1 && strength(&back[RATE * 4 / 5..], 659.3) < 0.001);
}

#[test]
fn muffling_takes_the_top_off_and_leaves_the_rest() {
    let mix = Mix { backing: Backing::tune(sound("fm", "tune", "a3,a7:64")), muffled: true, ..loud() };
    let samples = hear(&mut synth(), &[Command::Mix(mix)], RATE);
    assert!(strength(&samples[RATE * 4 / 5..], 220.0) > 0.05 && strength(&samples[RATE * 4 / 5..], 3520.0) < 0.005);
}

proptest! {
    #![proptest_config(seeded(150))]
    #[test]
    fn the_most_extreme_sound_stays_in_range_at_any_rate(
        instrument in "(pulse|triangle|noise|saw|fm|harmonics)( ratio=2000| index=1000| levels=0| detune=50| drop=48\
            | cutoff=(40|16000)| resonance=100| sweep=-?60| highpass=12000| mellow=5| release=5000| strum=200\
            | vibrato=1200| echo=100| room=100| breath=200| volume=100){0,8}",
        settings in "( tempo=(20|3000)| swing=75| swung=4| delay=(1|16)| feedback=80| volume=400){0,4}",
        notes in "( cb0| b#8!| c0>b8:3| ff c4,e4,g4,c5,e5,g5:1| r){1,6}",
        rate in prop::sample::select(vec![0, 8000, 44_100, 192_000]),
        lift: i8,
    ) {
        let sound = read(&format!("instrument x {instrument}\ntune s{settings}\nx:{notes}"));
        let mix = Mix { backing: Backing { lift, warp: 255, ..Backing::tune(sound) }, ..loud() };
        let commands = [Command::Mix(mix), Command::Play { sound, semitones: lift }];
        let (left, right) = hear_both(&mut Synth::new(rate), &commands, 6000);
        prop_assert!(left.iter().chain(&right).all(|sample| sample.abs() < 0.75));
    }
}
