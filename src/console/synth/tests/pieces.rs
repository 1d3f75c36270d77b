//! The built-in pieces are long, and do not repeat themselves.

use super::*;
use crate::assets::sounds::{
    autumn, ending, garden, knots_bench, knots_ending, knots_meadow, knots_orchard, knots_pond, knots_rockery,
    lives_cathedral, lives_harbour, lives_home, lives_market, lives_terraces, lives_works, map, rivals_tune, rooftops,
    spring, summer, swarm_hothouse, swarm_orchard, swarm_patch, swarm_pond, title, winter,
};
use crate::console::notation::note::Pitch;

fn seconds(sound: &Sound, steps: u32) -> f32 {
    steps as f32 * 15.0 / f32::from(sound.form.tempo)
}

/// What is struck on each step at this intensity: the track, the pitch as it sounds, and the length.
fn strokes(sound: &Sound, intensity: i16) -> Vec<Vec<(usize, i16, u16)>> {
    let mut steps = vec![Vec::new(); sound.form.steps as usize];
    for (number, track) in sound.tracks.iter().enumerate() {
        if !(track.instrument.lowest_layer..=track.instrument.highest_layer).contains(&intensity) {
            continue;
        }
        for clip in track.clips {
            for round in 0..clip.times {
                for note in sound.phrases[clip.phrase] {
                    let (Pitch::Steady(pitch) | Pitch::Slide(_, pitch) | Pitch::Arpeggio(pitch, ..)) = note.pitch;
                    let stroke = (number, i16::from(pitch) + clip.semitones, note.steps);
                    steps[(clip.start + round * clip.steps + note.start) as usize].push(stroke);
                }
            }
        }
    }
    steps
}

fn longest_repeat_seconds(sound: &Sound, intensity: i16) -> f32 {
    let (steps, mut longest) = (strokes(sound, intensity), 0);
    for lag in 1..steps.len() {
        let mut run = 0;
        for (early, late) in steps.iter().zip(&steps[lag..]) {
            run = if early == late { run + 1 } else { 0 };
            longest = longest.max(run);
        }
    }
    seconds(sound, longest)
}

#[test]
fn a_section_that_comes_round_again_is_found_unless_it_has_changed() {
    let text = "instrument x fm\ntune s\npattern a\nx: c4:4 d4 e4 f4\npattern b\nx: g5:4\nplay a\nplay b\n";
    let repeat = |last: &str| longest_repeat_seconds(read(&format!("{text}{last}")), 0);
    assert!(repeat("play a") >= 2.0 && repeat("play a+12") < 0.5);
}

#[test]
fn each_piece_lasts_75_seconds_and_no_25_of_them_come_round_again() {
    for (name, piece) in [
        ("title", &title::TITLE),
        ("map", &map::MAP),
        ("duel", &rivals_tune::DUEL),
        ("spring", &spring::SPRING),
        ("summer", &summer::SUMMER),
        ("autumn", &autumn::AUTUMN),
        ("garden", &garden::GARDEN),
        ("winter", &winter::WINTER),
        ("rooftops", &rooftops::ROOFTOPS),
        ("ending", &ending::ENDING),
        ("bench", &knots_bench::THEME),
        ("rockery", &knots_rockery::THEME),
        ("pond", &knots_pond::THEME),
        ("orchard", &knots_orchard::THEME),
        ("meadow", &knots_meadow::THEME),
        ("knots' ending", &knots_ending::THEME),
        ("terraces", &lives_terraces::TERRACES),
        ("market", &lives_market::MARKET),
        ("harbour", &lives_harbour::HARBOUR),
        ("cathedral", &lives_cathedral::CATHEDRAL),
        ("works", &lives_works::WORKS),
        ("patch", &swarm_patch::THEME),
        ("swarm's orchard", &swarm_orchard::THEME),
        ("swarm's pond", &swarm_pond::THEME),
        ("hothouse", &swarm_hothouse::THEME),
        ("home", &lives_home::HOME),
    ] {
        let looped = seconds(piece, piece.form.steps - piece.form.loop_start.unwrap());
        assert!(looped >= 75.0, "{name} loops after {looped} s");
        assert!(piece.tonic_at(0.0).is_some(), "{name} has no key");
        for intensity in 0..=3 {
            let repeat = longest_repeat_seconds(piece, intensity);
            assert!(repeat < 25.0, "{repeat} s of {name} come round again at intensity {intensity}");
        }
    }
}

#[test]
fn invaders_leaves_its_play_to_the_march() {
    let pests = &crate::assets::sounds::pests::PESTS;
    assert!(strokes(pests, 0).iter().any(|step| !step.is_empty()) && strokes(pests, 1).iter().all(Vec::is_empty));
}
