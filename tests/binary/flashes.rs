//! In any window of a third of the picture's width and height, what flashes more than three times within one second
//! covers at most 2.5% of the picture.

use crate::flash_scenes::{self, LIMIT_PERCENT, Reading};
use crate::support::flash_meter::FlashMeter;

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

#[track_caller]
fn assert_calm(readings: Vec<Reading>) {
    assert!(!readings.is_empty());
    for Reading { percent, report } in readings {
        println!("{report}");
        assert!(percent <= LIMIT_PERCENT, "{report}");
    }
}

#[test]
fn the_title_is_calm() {
    assert_calm(flash_scenes::title());
}

#[test]
fn a_whole_garden_with_its_trips_and_butterfly_is_calm() {
    assert_calm(flash_scenes::classic_gardens());
}

#[test]
fn whole_duels_with_their_trips_are_calm() {
    assert_calm(flash_scenes::duels());
}

#[test]
fn whole_duels_of_crashes_are_calm_even_in_a_trip() {
    assert_calm(flash_scenes::crashing_duels());
}

#[test]
fn a_long_flight_with_its_invincibility_is_calm() {
    assert_calm(flash_scenes::flights());
}

#[test]
fn a_wave_of_invaders_with_its_saucer_fanfare_and_deaths_is_calm() {
    assert_calm(flash_scenes::invaders());
}

#[test]
fn every_season_its_night_its_map_and_its_ending_are_calm() {
    assert_calm(flash_scenes::seasons());
}

#[test]
fn rewinding_is_calm_at_its_fastest_and_under_a_drumming_finger() {
    assert_calm(flash_scenes::rewinds());
}

#[test]
fn a_long_caterpillar_coils_calmly() {
    assert_calm(flash_scenes::coils());
}

#[test]
fn a_long_caterpillar_dies_calmly() {
    assert_calm(flash_scenes::deaths());
}

#[test]
fn every_garden_is_calm_under_fast_forward() {
    assert_calm(flash_scenes::fast_forward());
}

#[test]
fn a_whole_year_of_the_long_crawl_is_calm() {
    assert_calm(flash_scenes::long_crawl());
}

#[test]
fn two_rivals_cross_each_other_calmly_in_the_smallest_arena() {
    assert_calm(vec![flash_scenes::rivals("glasshouse")]);
}

#[test]
fn the_town_scrolls_calmly_in_nine_lives() {
    assert_calm(flash_scenes::nine_lives());
}

#[test]
fn swarm_is_calm_through_its_fevers_and_its_bosses() {
    assert_calm(flash_scenes::swarm());
}

#[test]
fn every_knot_is_calm_under_a_quick_hand() {
    assert_calm(flash_scenes::knots());
}

#[test]
fn ghosts_are_calm() {
    assert_calm(flash_scenes::ghosts());
}

#[test]
fn scrubbing_a_replay_and_drumming_in_the_editor_are_calm() {
    assert_calm(flash_scenes::replays_and_editing());
}
