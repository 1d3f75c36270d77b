//! In any window of a third of the picture's width and height, what flashes more than three times within one second
//! covers at most 2.5% of the picture.

use std::io::Read;
use std::process::Stdio;

use serde_json::Value;

use crate::caterpillar;
use crate::support::flash_meter::{FlashMeter, Worst};
use crate::support::{Pipe, hothouse};

const LIMIT_PERCENT: f64 = 2.5;

/// Replays all that was sent through `pipe`.
#[track_caller]
fn assert_calm(what: &str, pipe: &Pipe) {
    assert_calm_from(what, pipe, 0);
}

#[track_caller]
fn assert_calm_from(what: &str, pipe: &Pipe, first_tick: u64) {
    // The script is kept, so that a failure can be looked at.
    let script = format!("{}/{}.txt", env!("CARGO_TARGET_TMPDIR"), what.replace(' ', "-"));
    std::fs::write(&script, &pipe.script).unwrap();
    let arguments = pipe.arguments_with(&["--script", &script, "--frames", "/dev/stderr"]);
    let mut child = hothouse(&arguments).stdout(Stdio::null()).spawn().unwrap();
    let mut frames = child.stderr.take().unwrap();

    let [width, height] = [0, 1].map(|side| pipe.state["screen"][side].as_u64().unwrap() as usize);
    let mut meter = FlashMeter::new(width, height);
    let mut pixels = vec![[0; 4]; width * height];
    let mut ticks = 0;
    while frames.read_exact(pixels.as_flattened_mut()).is_ok() {
        ticks += 1;
        if ticks > first_tick {
            meter.add_frame(&pixels);
        }
    }
    assert!(child.wait().unwrap().success());

    let Worst { percent, frame, corner } = meter.worst();
    let tick = first_tick + u64::from(frame);
    let report = format!("{what}: {percent:.2}% flashes in the window at {corner:?}, at tick {tick} of {ticks}");
    println!("{report}");
    assert!(percent <= LIMIT_PERCENT, "{report}; the script is {script}");
}

const BLACK: [u8; 4] = [0, 0, 0, 255];
const WHITE: [u8; 4] = [255; 4];

/// Measures three seconds of a picture of 60 by 30, whose window is 20 by 10, and in which 18 pixels are 1%.
/// `pixel` takes the frame, x and y.
fn measure_made_up(pixel: impl Fn(usize, usize, usize) -> [u8; 4]) -> f64 {
    let mut meter = FlashMeter::new(60, 30);
    for frame in 0..180 {
        meter.add_frame(&Vec::from_iter((0..60 * 30).map(|index| pixel(frame, index % 60, index / 60))));
    }
    meter.worst().percent
}

fn measure_white_on_black(is_lit: impl Fn(usize, usize, usize) -> bool) -> f64 {
    measure_made_up(|frame, x, y| if is_lit(frame, x, y) { WHITE } else { BLACK })
}

/// Whether a pixel lies in the square of 6 by 6, or 2% of the picture, that has this corner.
fn in_square(x: usize, y: usize, (left, top): (usize, usize)) -> bool {
    (left..left + 6).contains(&x) && (top..top + 6).contains(&y)
}

/// Squares that flash together, 15 times a second.
fn measure_squares(corners: &[(usize, usize)]) -> f64 {
    measure_white_on_black(|frame, x, y| frame % 4 < 2 && corners.iter().any(|&corner| in_square(x, y, corner)))
}

#[test]
fn the_measure_catches_a_strobe_of_light_or_of_red_unless_it_is_slow_or_faint() {
    let strobe = |on: [u8; 4], off: [u8; 4], half_period: usize| {
        measure_made_up(|frame, x, y| if in_square(x, y, (0, 0)) && frame / half_period % 2 == 1 { on } else { off })
    };
    // These two have the same luminance.
    let (red, grey) = ([255, 0, 0, 255], [127, 127, 127, 255]);
    assert_eq!(strobe(WHITE, BLACK, 9), 2.0);
    assert_eq!(strobe(red, grey, 9), 2.0);
    assert_eq!(strobe(WHITE, BLACK, 10), 0.0, "three flashes a second");
    assert_eq!(strobe([90, 90, 90, 255], BLACK, 1), 2.0, "a swing just over 0.1");
    assert_eq!(strobe([88, 88, 88, 255], BLACK, 1), 0.0, "a swing just under 0.1");
}

#[test]
fn the_measure_catches_a_travelling_wave_a_brief_blink_and_a_smooth_pulse() {
    let whole_window = 100.0 / 9.0;
    assert_eq!(measure_white_on_black(|frame, x, _| (frame + x) % 16 < 8), whole_window);
    assert_eq!(measure_white_on_black(|frame, _, _| frame % 16 == 0), whole_window);
    // No single step of this pulse is a swing of 0.1.
    let pulse = |frame: usize, _, _| {
        let grey = 60 + 8 * (frame % 16).abs_diff(8) as u8;
        [grey, grey, grey, 255]
    };
    assert_eq!(measure_made_up(pulse), whole_window);
}

#[test]
fn the_measure_adds_up_regions_only_if_one_window_holds_them() {
    assert_eq!(measure_squares(&[(0, 0), (54, 24)]), 2.0);
    assert_eq!(measure_squares(&[(0, 0), (20, 0), (0, 10)]), 2.0);
    assert_eq!(measure_squares(&[(0, 0), (14, 4)]), 4.0);
}

#[test]
fn the_measure_finds_a_region_wherever_it_lies() {
    // The second straddles four of the picture's ninths, and the third touches its far edges.
    for (left, top) in [(0, 0), (14, 7), (48, 24)] {
        assert_eq!(measure_squares(&[(left, top), (left + 6, top)]), 4.0);
    }
}

#[test]
fn the_measure_counts_what_has_gone_still_until_its_second_is_over() {
    let one_after_the_other = |delay: usize| {
        let burst =
            |frame: usize, start: usize| (start..start + 8).contains(&frame) && (frame - start).is_multiple_of(2);
        measure_white_on_black(|frame, x, y| {
            (in_square(x, y, (0, 0)) && burst(frame, 10)) || (in_square(x, y, (6, 0)) && burst(frame, 10 + delay))
        })
    };
    // The first square's last seven swings begin on frame 11, and the second's seventh comes 16 frames after `delay`.
    assert_eq!(one_after_the_other(54), 4.0);
    assert_eq!(one_after_the_other(55), 2.0);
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

/// Plays a golden duel to its end, or until `stop` holds.
fn golden_duel(number: u32, stop: impl Fn(&Pipe) -> bool) -> Pipe {
    let path = format!("{}/tests/goldens/two-players-{number}.txt", env!("CARGO_MANIFEST_DIR"));
    let golden = std::fs::read_to_string(path).unwrap();
    let arguments = golden.lines().find_map(|line| line.strip_prefix("# run ")).unwrap();
    let mut pipe = Pipe::open(&Vec::from_iter(arguments.split(' ')));
    for line in golden.lines().filter(|line| !line.starts_with('#')) {
        if stop(pipe.send(line)) {
            break;
        }
    }
    pipe
}

/// The button that turns one caterpillar toward the other's head.
fn toward(own: &Value, other: &Value) -> &'static str {
    let offset = |axis: usize| other["body"][0][axis].as_i64().unwrap() - own["body"][0][axis].as_i64().unwrap();
    let (right, down) = (offset(0), offset(1));
    if down.abs() > right.abs() {
        if down > 0 { "down" } else { "up" }
    } else if right > 0 {
        "right"
    } else {
        "left"
    }
}

#[test]
fn whole_duels_with_their_trips_are_calm() {
    for number in 1..=3 {
        let mut pipe = golden_duel(number, |_| false);
        assert!(!pipe.is_playing());
        assert_calm(&format!("duel {number}"), pipe.send("240"));
    }
}

#[test]
fn whole_duels_of_crashes_are_calm_even_in_a_trip() {
    for number in 1..=2 {
        let is_tripping = |pipe: &Pipe| pipe.state["world"]["psychedelic"].as_u64() > Some(0);
        let mut pipe = golden_duel(number, is_tripping);
        assert!(is_tripping(&pipe));
        while pipe.is_playing() {
            let (first, second) = (&pipe.state["world"], &pipe.state["world"]["second"]);
            let line = format!("1 {} 2:{}", toward(first, second), toward(second, first));
            assert!(pipe.send(&line).send("7").number("tick") < 10_000, "they never crash");
        }
        assert_calm(&format!("crashing duel {number}"), pipe.send("240"));
    }
}

#[test]
fn a_long_flight_with_its_invincibility_is_calm() {
    // The harshest three of the first twenty seeds.
    for seed in ["1", "2", "11"] {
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

#[test]
fn every_garden_is_calm_under_fast_forward() {
    let campaign = (1..=24).map(|garden| ["--garden".into(), garden.to_string()]);
    let dailies = (25..=28).map(|day| ["--garden".into(), format!("daily:2026-12-{day}")]);
    for [flag, value] in (1..=10).map(|seed| [String::from("--seed"), seed.to_string()]).chain(campaign).chain(dailies)
    {
        let mut pipe = Pipe::open(&["caterpillar", "--autoplay", &flag, &value]);
        while pipe.send("30 forward").is_playing() {}
        assert_eq!(pipe.state["outcome"], "won");
        assert_calm(&format!("forward {flag} {}", value.replace(':', " ")), &pipe);
    }
}
