use super::column::Half;
use super::figure::{BOUNDS, Face, Figure, Pose};
use super::{Effects, acting, scenery, signs, sky};
use crate::console::{Button, Canvas, Colour, Input, Rect, Screen};
use crate::games::cat::rules::course::Column;
use crate::games::cat::rules::pickup::{Kind, Pickup};
use crate::games::cat::rules::{Rules, tuning};
use crate::testing::luminance;

/// None of Cat's sprites has this colour.
const BLANK: Colour = Colour::LAWN;

fn picture(draw: impl FnOnce(&mut Canvas)) -> Canvas {
    let mut canvas = Canvas::new(Screen::WIDE);
    canvas.clear(BLANK);
    draw(&mut canvas);
    canvas
}

/// The places of the pixels that were drawn on, row by row.
fn drawn(canvas: &Canvas) -> Vec<(i32, i32)> {
    let blank = picture(|_| ()).indices()[0];
    let places = canvas.indices().iter().zip(0..).filter(|&(&index, _)| index != blank);
    places.map(|(_, at)| (at % 320, at / 320)).collect()
}

fn pixels(area: Rect) -> Vec<(i32, i32)> {
    (area.y..area.bottom()).flat_map(|y| (area.x..area.right()).map(move |x| (x, y))).collect()
}

fn column(number: i32, top: i32) -> Column {
    Column { number, gap: Rect::new(100, top, tuning::COLUMN_WIDTH_PIXELS, tuning::LEAST_GAP_PIXELS), smashed_at: None }
}

#[test]
fn in_every_pose_the_cat_covers_its_hit_box_and_stays_in_its_bounds() {
    let flying = (tuning::LEAP_MILLIPIXELS..=tuning::FASTEST_FALL_MILLIPIXELS).step_by(75).map(Pose::at_speed);
    for (pose, clock) in flying.chain([Pose::Sitting, Pose::Washing, Pose::Smashing, Pose::Bonked]).zip(0..) {
        let figure = Figure::new((69, 85), pose);
        let cat = drawn(&picture(|canvas| figure.draw(canvas, clock)));
        assert!(pixels(Rect::new(64, 80, 10, 10)).iter().all(|place| cat.contains(place)), "{pose:?}");
        assert!(cat.iter().all(|&place| BOUNDS.moved(69, 85).contains(place)), "{pose:?}");
    }
}

#[test]
fn every_chimney_and_load_is_exactly_its_hit_box_at_its_longest_and_shortest() {
    for top in [tuning::HIGHEST_GAP_TOP_PIXELS, tuning::LOWEST_GAP_BOTTOM_PIXELS - tuning::LEAST_GAP_PIXELS] {
        for column in (0..3 * tuning::PATTERN_COLUMNS).map(|number| column(number, top)) {
            for (half, hit_box) in Half::both(&column).into_iter().zip(column.halves()) {
                assert!(drawn(&picture(|canvas| half.draw_part(canvas, Screen::WIDE.area()))) == pixels(hit_box));
            }
        }
    }
}

#[test]
fn the_sky_and_the_shaken_roof_leave_no_hole_wherever_they_have_scrolled() {
    for distance in (0..5000).step_by(319) {
        let canvas = picture(|canvas| {
            sky::draw(canvas, distance, 0);
            canvas.shifted(3, 0, |canvas| scenery::draw_roof(canvas, distance, 0));
        });
        assert_eq!(drawn(&canvas).len(), 320 * 180, "at {distance}");
    }
}

#[test]
fn the_light_changes_slowly_and_comes_round() {
    let mut canvas = Canvas::new(Screen { width: 1, height: 1 });
    let mut light = |distance| {
        sky::draw(&mut canvas, distance, 0);
        canvas.palette().map(luminance)
    };
    let first = light(0);
    assert!(first != light(sky::LOOK_PIXELS) && first == light(sky::DAY_PIXELS));
    for distance in (0..sky::DAY_PIXELS).step_by(20) {
        let (now, soon) = (light(distance), light(distance + 20));
        assert!(now.iter().zip(soon).all(|(now, soon)| (now - soon).abs() < 0.05), "at {distance}");
    }
}

#[test]
fn the_cat_sits_until_it_leaps_and_its_face_tells_what_it_drank() {
    for (kind, face) in [(Kind::Poison, Face::Gleeful), (Kind::Potion, Face::Sick)] {
        let (mut rules, mut effects, mut events) = (Rules::new(0), Effects::new(), Vec::new());
        assert_eq!(acting::figure(&rules, &effects).pose, Pose::Sitting);
        rules.course.pickups.push(Pickup { kind, hit_box: rules.hit_box() });
        rules.tick(Input::pressing(&[Button::A]), &mut events);
        effects.tick(&rules, &events);
        let figure = acting::figure(&rules, &effects);
        assert_eq!((figure.pose, figure.face), (Pose::Leaping(0), face));
    }
}

#[test]
fn the_signs_stay_above_the_highest_gap() {
    let (mut rules, effects) = (Rules::new(0), Effects::new());
    (rules.score, rules.invincible_ticks) = (1234, 100);
    for distance in (0..3000).step_by(50) {
        rules.distance = distance;
        let signs = drawn(&picture(|canvas| signs::draw(canvas, &rules, &effects)));
        assert!(!signs.is_empty() && signs.iter().all(|&(_, y)| y < tuning::HIGHEST_GAP_TOP_PIXELS), "at {distance}");
    }
}
