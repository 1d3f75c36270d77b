//! No more than 2.5% of the picture may flash more than three times in a second (after WCAG 2.3.1).
//!
//! As in WCAG, the limit is on what flashes at the same time. The measure is stricter in that it adds up the whole
//! picture, and a thing that merely moves over a pixel counts while it passes.

use std::collections::HashMap;
use std::io::Read;
use std::process::Stdio;

use crate::caterpillar;
use crate::support::{Pipe, hothouse};

const LIMIT_PERCENT: f64 = 2.5;

/// Follows one quantity of one pixel, and remembers when it last swung by a full step.
#[derive(Clone, Default)]
struct Swings {
    /// The lowest and highest since the last swing.
    range: Option<(f32, f32)>,
    rising: Option<bool>,
    /// The frames of the last seven swings, counted from 1. Six make three flashes.
    frames: [u32; 7],
}

impl Swings {
    fn see(&mut self, value: f32, frame: u32) {
        let (low, high) = self.range.unwrap_or((value, value));
        let rose = self.rising != Some(true) && value - low >= 0.1;
        if rose || self.rising != Some(false) && high - value >= 0.1 {
            (self.rising, self.range) = (Some(rose), Some((value, value)));
            self.frames.rotate_left(1);
            self.frames[6] = frame;
        } else {
            self.range = Some((low.min(value), high.max(value)));
        }
    }

    fn has_flashed_too_often(&self, frame: u32) -> bool {
        self.frames[0] > 0 && frame - self.frames[0] < 60
    }

    /// More than three flashes a second means a swing every ten frames.
    fn is_flashing(&self, frame: u32) -> bool {
        self.has_flashed_too_often(frame) && frame - self.frames[6] <= 10
    }
}

/// Relative luminance, and 1 for saturated red or else 0.
fn qualities(rgba: [u8; 4]) -> [f32; 2] {
    let [red, green, blue, _] = rgba.map(|byte| match f32::from(byte) / 255.0 {
        value if value <= 0.04045 => value / 12.92,
        value => ((value + 0.055) / 1.055).powf(2.4),
    });
    let saturated = red >= 0.8 * (red + green + blue) && (red - green - blue) * 320.0 > 20.0;
    [0.2126 * red + 0.7152 * green + 0.0722 * blue, f32::from(u8::from(saturated))]
}

/// The worst percentage of the picture that is flashing, and its frame. Then the worst with what has since gone still.
fn measure(mut frames: impl Read, width: usize, height: usize) -> (f64, u32, f64) {
    let (pixels, mut worst_with_trails) = (width * height, 0);
    let (mut bytes, mut before) = (vec![0; pixels * 4], vec![1; pixels * 4]);
    let (mut swings, mut known, mut worst) = (vec![<[Swings; 2]>::default(); pixels], HashMap::new(), (0, 0));
    for frame in 1.. {
        if frames.read_exact(&mut bytes).is_err() {
            assert!(frame > 60, "too few frames to judge");
            break;
        }
        let (mut flashing, mut with_trails) = (0, 0);
        for ((swings, now), before) in swings.iter_mut().zip(bytes.as_chunks().0).zip(before.as_chunks().0) {
            if now != before {
                let values = *known.entry(*now).or_insert_with(|| qualities(*now));
                swings.iter_mut().zip(values).for_each(|(swings, value)| swings.see(value, frame));
            }
            flashing += usize::from(swings.iter().any(|swings| swings.is_flashing(frame)));
            with_trails += usize::from(swings.iter().any(|swings| swings.has_flashed_too_often(frame)));
        }
        (worst, worst_with_trails) = (worst.max((flashing, frame)), worst_with_trails.max(with_trails));
        std::mem::swap(&mut bytes, &mut before);
    }
    let percent = |count| 100.0 * count as f64 / pixels as f64;
    (percent(worst.0), worst.1, percent(worst_with_trails))
}

/// Replays all that was sent through `pipe`.
#[track_caller]
fn assert_calm(what: &str, pipe: &Pipe) {
    assert_calm_from(what, pipe, 0);
}

#[track_caller]
fn assert_calm_from(what: &str, pipe: &Pipe, tick: u64) {
    // It is kept, so that a failure can be looked at.
    let script = format!("{}/{}.txt", env!("CARGO_TARGET_TMPDIR"), what.replace(' ', "-"));
    std::fs::write(&script, &pipe.script).unwrap();
    let arguments = pipe.arguments_with(&["--script", &script, "--frames", "/dev/stderr"]);
    let mut child = hothouse(&arguments).stdout(Stdio::null()).spawn().unwrap();
    let [width, height] = [0, 1].map(|side| pipe.state["screen"][side].as_u64().unwrap() as usize);
    let mut frames = child.stderr.take().unwrap();
    std::io::copy(&mut frames.by_ref().take(tick * 4 * (width * height) as u64), &mut std::io::sink()).unwrap();
    let (percent, frame, with_trails) = measure(frames, width, height);
    let frame = tick + u64::from(frame);
    assert!(child.wait().unwrap().success());
    println!(
        "{what}: {percent:.2}% flashes, at tick {frame} of {}; {with_trails:.2}% with trails",
        pipe.number("tick")
    );
    assert!(percent <= LIMIT_PERCENT, "{what}: {percent:.2}% flashes at tick {frame} of {script}");
}

/// Measures three seconds of a picture of 100 pixels. `pixel` takes the frame and the place.
fn measure_made_up(pixel: impl Fn(usize, usize) -> [u8; 4]) -> f64 {
    let bytes: Vec<u8> = (0..180 * 100).flat_map(|at| pixel(at / 100, at % 100)).collect();
    measure(&bytes[..], 10, 10).0
}

#[test]
fn the_measure_catches_a_strobe() {
    let strobe = |on: [u8; 4], off: [u8; 4], half_period: usize| {
        measure_made_up(|frame, at| if at < 3 && (frame / half_period) % 2 == 1 { on } else { off })
    };
    let (black, white, red, grey) = ([0, 0, 0, 255], [255; 4], [255, 0, 0, 255], [127, 127, 127, 255]);
    assert_eq!([strobe(white, black, 7), strobe(red, grey, 7)], [3.0; 2]);
    assert_eq!([strobe(white, black, 10), strobe([80, 80, 80, 255], black, 1)], [0.0; 2]);
}

#[test]
fn the_measure_catches_travelling_waves_and_brief_blinks() {
    let shown = |lit: fn(usize, usize) -> bool| {
        measure_made_up(|frame, at| if lit(frame, at) { [255; 4] } else { [0, 0, 0, 255] })
    };
    assert_eq!(shown(|frame, at| (frame + at) % 16 < 8), 100.0);
    assert_eq!(shown(|frame, _| frame % 16 == 0), 100.0);
}

#[test]
fn the_title_is_calm() {
    assert_calm("title", Pipe::open(&[]).send("600"));
}

#[test]
fn a_whole_garden_with_its_trips_and_butterfly_is_calm() {
    for seed in [1, 2, 3] {
        assert_calm(&format!("garden {seed}"), caterpillar::until(seed, |_| false).send("240"));
    }
}

#[test]
fn a_long_flight_with_its_invincibility_is_calm() {
    // The harshest three of the first ten seeds.
    for seed in ["1", "2", "10"] {
        assert_calm(&format!("flight {seed}"), crate::cat::invincible(seed).send("5000"));
    }
    assert_calm("smashing", Pipe::open(&["cat", "--invincible"]).tap("a").tap("a").send("900"));
}

#[test]
fn a_wave_of_invaders_with_its_saucer_fanfare_and_deaths_is_calm() {
    assert_calm("invaders", crate::invaders::until(|world| world.wave == 2).send("128").send("40 right").send("1200"));
}

#[test]
fn every_season_its_night_its_map_and_its_ending_are_calm() {
    for garden in ["6", "11", "16", "19", "22", "24"] {
        assert_calm(&format!("campaign {garden}"), crate::gardens::autoplayed(garden).send("240"));
    }
    assert_calm("map", Pipe::open(&["caterpillar"]).choose("A year").send("300"));
}

#[test]
fn rewinding_is_calm_at_its_fastest_and_under_a_drumming_finger() {
    let mut garden = caterpillar::until(1, |world| world.good_left() < 3);
    let mut cat = Pipe::open(&["cat", "--invincible"]);
    cat.tap("a").tap("a").send("2000");
    for (what, pipe) in [
        ("garden", &mut garden),
        ("cat", &mut cat),
        ("invaders", &mut crate::invaders::until(|world| world.saucer.is_some())),
    ] {
        let before = pipe.number("tick");
        for rest in [2, 8, 22, 22, 22, 22, 22, 22] {
            pipe.send("1 rewind").send(&rest.to_string());
        }
        assert_calm_from(&format!("rewound {what}"), pipe.send("400 rewind").send("60"), before);
    }
}

#[test]
fn a_long_caterpillar_dies_calmly() {
    for seed in [4, 5, 6] {
        assert_calm(&format!("death {seed}"), caterpillar::bitten(seed).send("120"));
    }
}
