use proptest::prelude::*;

use super::course::{Column, column_x};
use super::pickup::{Kind, POISON, POTION, Pickup};
use super::*;
use crate::console::{Buttons, Colour, Screen};
use crate::testing::seeded;

impl Cat {
    fn step(&mut self, leaping: bool) -> Cues {
        let mut cues = Cues::default();
        self.tick(if leaping { Input::pressing(&[Button::A]) } else { Input::default() }, &mut cues);
        cues
    }

    fn y(&self) -> i32 {
        self.flight.hit_box().y
    }

    /// Bobs about one row until it has come this far, with every bottle taken away.
    fn cruise(mut self, row: impl Fn(&Cat) -> i32, distance: i32) -> Cat {
        while self.distance < distance && self.crash.is_none() {
            self.course.pickups.clear();
            self.step(self.distance == 0 || self.y() > row(&self));
        }
        self
    }

    fn next_column(&self) -> Column {
        *self.course.columns.iter().find(|column| column.gap.right() > self.hit_box().x).unwrap()
    }

    fn through_gaps(&self) -> i32 {
        self.next_column().middle() + 5
    }

    fn drinking(mut self, kind: &'static Kind) -> Cat {
        self.course.pickups = vec![Pickup { kind, hit_box: self.hit_box() }];
        self.step(false);
        self
    }
}

/// The distance at which a column is just behind the cat.
fn past(column: i32) -> i32 {
    column_x(column) + tuning::COLUMN_WIDTH_PIXELS - tuning::CAT_X_PIXELS
}

#[test]
fn it_hovers_until_the_first_leap_which_rises_23_pixels_and_lasts_36_ticks() {
    let mut cat = Cat::new(0);
    (0..99).for_each(|_| drop(cat.step(false)));
    assert_eq!((cat.distance, cat.y()), (0, 80));
    let held = Buttons::default().with(Button::A);
    let rows = [Buttons::default()].into_iter().chain([held; 35]).map(|before| {
        cat.tick(Input::changing(before, held), &mut Cues::default());
        cat.y()
    });
    let rows: Vec<i32> = rows.collect();
    assert_eq!((rows.iter().min(), rows[34], rows[35]), (Some(&56), 79, 81));
}

#[test]
fn the_ground_and_a_column_each_end_the_game_and_are_named() {
    for (row, cause) in [(999, "ground"), (150, "chimney")] {
        let ending = Cat::new(0).cruise(|_| row, 400).ending().unwrap();
        assert!(ending.outcome == Outcome::Lost && ending.rows[0].text.contains(cause), "{ending:?}");
    }
}

#[test]
fn the_top_only_stops_it_and_it_cannot_fly_over_a_column() {
    let cat = Cat::new(0).cruise(|_| -1, 200);
    assert_eq!((cat.y(), cat.crash), (0, None));
    let cat = cat.cruise(|_| -1, 400);
    assert_eq!((cat.hit_box().right(), cat.score), (column_x(0) + 1, 0));
}

#[test]
fn a_column_scores_once_when_it_is_wholly_behind_and_never_after_a_crash() {
    let before = Cat::new(1).cruise(Cat::through_gaps, past(0) - 1);
    assert_eq!(before.score, 0);
    assert_eq!(before.clone().cruise(Cat::through_gaps, past(0)).score, 1);
    assert_eq!(before.cruise(Cat::through_gaps, past(1) - 1).score, 1);
    let mut crashed = Cat::new(1).cruise(Cat::through_gaps, past(0) - 24).cruise(|_| -1, past(0));
    (0..200).for_each(|tick| drop(crashed.step(tick % 2 == 0)));
    assert_eq!((crashed.crash.is_some(), crashed.score), (true, 0));
}

#[test]
fn poison_adds_five_and_potion_takes_three_but_never_below_zero() {
    let cat = Cat::new(0).cruise(|_| 80, 20).drinking(&POTION);
    assert_eq!((cat.score, cat.invincible_ticks), (0, 0));
    let cat = cat.drinking(&POISON);
    assert!(cat.score == 5 && cat.invincible_ticks >= 200);
    let cat = cat.drinking(&POTION);
    assert!(cat.score == 2 && cat.invincible_ticks >= 199);
}

#[test]
fn an_invincible_cat_smashes_bounces_and_scores_and_is_warned_and_left_in_the_open() {
    for start in past(0)..past(0) + 40 {
        let mut cat = Cat::new(1).cruise(Cat::through_gaps, start).drinking(&POISON);
        let (mut smashes, mut bounces, mut warnings) = (0, 0, 0);
        while cat.invincible_ticks > 0 {
            cat.course.pickups.clear();
            let cues = cat.step(false);
            smashes += i32::from(cues.holds(&sounds::SMASH));
            bounces += i32::from(cues.holds(&sounds::BOUNCE));
            warnings += i32::from(cues.holds(&sounds::WARNING));
        }
        assert!(smashes >= 2 && bounces >= 2 && warnings == 4 && cat.crash.is_none());
        assert_eq!(cat.score as i32, 5 + cat.columns_passed());
        assert_eq!(cat.next_column().gap.x - cat.hit_box().right(), 36);
    }
}

#[test]
fn the_picture_covers_the_whole_hit_box_in_every_pose() {
    for speed in (-2725..=4000).step_by(75) {
        let mut canvas = Canvas::new(Screen { width: 10, height: 10 });
        canvas.clear(Colour::NAVY);
        let backdrop = canvas.indices()[0];
        view::Figure { centre: (5, 5), speed, face: view::Face::Keen, hue: None }.draw(&mut canvas, 0);
        assert!(!canvas.indices().contains(&backdrop), "speed {speed}");
    }
}

#[test]
fn medals_come_at_every_ten_points_up_to_forty() {
    let medal =
        |score| Cat { score, crash: Some((Obstacle::Ground, 0)), ..Cat::new(0) }.ending().unwrap().rows.remove(0).text;
    for (score, word) in
        [(9, "takes 10"), (10, "bronze"), (19, "bronze"), (20, "silver"), (30, "gold"), (99, "platinum")]
    {
        assert!(medal(score).contains(word), "{score}");
    }
}

/// The search flies it with the poison taken away, so invincibility proves nothing.
fn assert_flyable(seed: u64) {
    let (mut cat, mut pilot, mut last_leap) = (Cat::new(seed), pilot::new(), -99);
    while cat.columns_passed() < 200 {
        cat.course.pickups.retain(|pickup| !pickup.kind.welcome);
        let leaping = pilot(&cat).unwrap().has(Button::A);
        if leaping {
            assert!(cat.distance - std::mem::replace(&mut last_leap, cat.distance) >= 12, "seed {seed}");
        }
        assert!(
            !cat.step(leaping).holds(&sounds::POTION) && cat.crash.is_none(),
            "seed {seed}, {} columns",
            cat.columns_passed()
        );
    }
}

#[test]
fn a_search_flies_two_hundred_columns_at_five_leaps_a_second_without_a_potion() {
    (1..=40).for_each(assert_flyable);
}

#[test]
#[ignore = "a measurement"]
fn measure_that_a_thousand_courses_can_be_flown() {
    (1..=1000).for_each(assert_flyable);
}

/// Every column and bottle of the first 400.
fn survey(seed: u64) -> (Vec<Column>, Vec<Pickup>) {
    let (mut course, mut columns, mut pickups) = (Course::new(seed), Vec::new(), Vec::new());
    for number in 0..400 {
        course.slide_to(column_x(number) - 100);
        columns.extend(course.columns.iter().find(|column| column.number == number));
        pickups.append(&mut course.pickups);
    }
    (columns, pickups)
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn bottles_come_at_their_rates_and_never_inside_a_column(seed: u64) {
        let (columns, pickups) = survey(seed);
        let count = |kind| pickups.iter().filter(|pickup| pickup.kind == kind).count();
        prop_assert!((70..130).contains(&count(&POTION)) && (20..62).contains(&count(&POISON)));
        for column in columns {
            prop_assert!(column.gap.y >= 18 && column.gap.y <= 100 && column.gap.h >= 48);
            let whole = Rect { y: -99, h: 999, ..column.gap };
            prop_assert!(pickups.iter().all(|pickup| !pickup.hit_box.overlaps(whole)));
        }
    }

    #[test]
    fn the_course_does_not_depend_on_how_it_is_flown(seed: u64, leaps in prop::collection::vec(prop::bool::weighted(0.04), 1500)) {
        let (mut cat, (columns, _)) = (Cat::new(seed), survey(seed));
        for leaping in leaps {
            cat.tick(Input { invincible: true, ..Input::pressing(&[Button::A][..leaping.into()]) }, &mut Cues::default());
            prop_assert!(cat.course.columns.iter().all(|column| column.gap == columns[column.number as usize].gap));
        }
        prop_assert_eq!(cat.crash, None);
    }
}
