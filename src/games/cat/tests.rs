mod flyable;

use proptest::prelude::*;

use super::game::Cat;
use super::rules::course::{Column, Course, column_x};
use super::rules::event::Event;
use super::rules::pickup::{Kind, Pickup};
use super::rules::{Obstacle, tuning};
use crate::assets::sounds::cat as sounds;
use crate::console::{Button, Buttons, Cues, Game, Input, Outcome, Rect};
use crate::testing::seeded;

impl Cat {
    fn step(&mut self, leaping: bool) -> Cues {
        let mut cues = Cues::default();
        self.tick(if leaping { Input::pressing(&[Button::A]) } else { Input::default() }, &mut cues);
        cues
    }

    fn y(&self) -> i32 {
        self.rules.flight.hit_box().y
    }

    /// Bobs about one row until it has come this far, with every bottle taken away.
    fn cruise(mut self, row: impl Fn(&Cat) -> i32, distance: i32) -> Cat {
        while self.rules.distance < distance && self.rules.crash.is_none() {
            self.rules.course.pickups.clear();
            self.step(self.rules.distance == 0 || self.y() > row(&self));
        }
        self
    }

    fn next_column(&self) -> Column {
        *self.rules.course.columns.iter().find(|column| column.gap.right() > self.rules.hit_box().x).unwrap()
    }

    fn through_gaps(&self) -> i32 {
        self.next_column().middle() + 5
    }

    fn drinking(mut self, kind: Kind) -> Cat {
        self.rules.course.pickups = vec![Pickup { kind, hit_box: self.rules.hit_box() }];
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
    for _ in 0..99 {
        cat.step(false);
    }
    assert_eq!((cat.rules.distance, cat.y()), (0, 80));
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
    for (row, cause) in [(999, "ground"), (150, "chimney"), (-1, "head")] {
        let ending = Cat::new(0).cruise(|_| row, 400).ending().unwrap();
        assert!(ending.outcome == Outcome::Lost && ending.rows[0].text.contains(cause), "{ending:?}");
    }
}

#[test]
fn the_top_only_stops_it_and_it_cannot_fly_over_a_column() {
    let cat = Cat::new(0).cruise(|_| -1, 200);
    assert_eq!((cat.y(), cat.rules.crash), (0, None));
    let cat = cat.cruise(|_| -1, 400);
    assert_eq!((cat.rules.hit_box().right(), cat.rules.score), (column_x(0) + 1, 0));
}

#[test]
fn a_column_scores_once_when_it_is_wholly_behind_and_never_after_a_crash() {
    let before = Cat::new(1).cruise(Cat::through_gaps, past(0) - 1);
    assert_eq!(before.rules.score, 0);
    assert_eq!(before.clone().cruise(Cat::through_gaps, past(0)).rules.score, 1);
    assert_eq!(before.cruise(Cat::through_gaps, past(1) - 1).rules.score, 1);
    let mut crashed = Cat::new(1).cruise(Cat::through_gaps, past(0) - 24).cruise(|_| -1, past(0));
    for tick in 0..200 {
        crashed.step(tick % 2 == 0);
    }
    assert_eq!((crashed.rules.crash.is_some(), crashed.rules.score), (true, 0));
}

#[test]
fn poison_adds_five_and_potion_takes_three_but_never_below_zero() {
    let cat = Cat::new(0).cruise(|_| 80, 20).drinking(Kind::Potion);
    assert_eq!((cat.rules.score, cat.rules.invincible_ticks), (0, 0));
    let cat = cat.drinking(Kind::Poison);
    assert!(cat.rules.score == 5 && cat.rules.invincible_ticks >= 200);
    let cat = cat.drinking(Kind::Potion);
    assert!(cat.rules.score == 2 && cat.rules.invincible_ticks >= 199);
}

#[test]
fn an_invincible_cat_smashes_bounces_and_scores_and_is_warned_and_left_in_the_open() {
    for start in past(0)..past(0) + 40 {
        let mut cat = Cat::new(1).cruise(Cat::through_gaps, start).drinking(Kind::Poison);
        let (mut smashes, mut bounces, mut warnings) = (0, 0, 0);
        while cat.rules.invincible_ticks > 0 {
            cat.rules.course.pickups.clear();
            let cues = cat.step(false);
            smashes += i32::from(cues.holds(&sounds::SMASH));
            bounces += i32::from(cues.holds(&sounds::BOUNCE));
            warnings += i32::from(cues.holds(&sounds::WARNING));
        }
        assert!(smashes >= 2 && bounces >= 2 && warnings == 4 && cat.rules.crash.is_none());
        assert_eq!(cat.rules.score as i32, 5 + cat.rules.columns_passed());
        assert_eq!(cat.next_column().gap.x - cat.rules.hit_box().right(), 36);
    }
}

#[test]
fn the_rules_report_a_leap_a_drink_and_a_crash_in_order() {
    let mut rules = Cat::new(0).rules;
    let from = rules.hit_box();
    rules.course.pickups.push(Pickup { kind: Kind::Potion, hit_box: from });
    let mut events = Vec::new();
    rules.tick(Input::pressing(&[Button::A]), &mut events);
    for _ in 0..200 {
        rules.tick(Input::default(), &mut events);
    }
    assert_eq!(events, [Event::Leapt { from }, Event::Drank { kind: Kind::Potion, points: 0 }, Event::Crashed]);
}

#[test]
fn after_a_crash_the_focus_holds_what_was_hit_and_where_the_cat_lands() {
    let holds = |outer: Rect, inner: Rect| outer.intersection(inner) == Some(inner);
    for (row, half) in [(-1, Some(0)), (150, Some(1)), (999, None)] {
        let cat = Cat::new(0).cruise(|_| row, 400);
        let hit = match half {
            Some(half) => cat.next_column().halves()[half].moved(-cat.rules.distance, 0),
            None => Rect::new(64, 164, 10, 4),
        };
        let focus = cat.focus().unwrap();
        let seat = Rect::new(41, 144, 20, 20);
        assert!([cat.rules.flight.hit_box(), hit, seat].iter().all(|&part| holds(focus, part)), "{focus:?}");
        assert!(focus.right() <= 100, "it leaves room for a panel");
    }
}

#[test]
fn medals_come_at_every_ten_points_up_to_forty() {
    let medal = |score| {
        let mut cat = Cat::new(0);
        cat.rules.score = score;
        cat.rules.crash = Some(Obstacle::Ground);
        cat.ending().unwrap().score_remark.unwrap()
    };
    for (score, word) in
        [(9, "takes 10"), (10, "bronze"), (19, "bronze"), (20, "silver"), (30, "gold"), (99, "platinum")]
    {
        assert!(medal(score).contains(word), "{score}");
    }
}

#[test]
fn a_search_flies_two_hundred_columns_at_five_leaps_a_second_without_a_potion() {
    let waits: u32 = (1..=40).map(flyable::assert_flyable).sum();
    assert!(waits < 40, "a demonstration would stutter: 40 flights waited on {waits} ticks");
}

/// Every column and bottle of the first 400.
fn survey(seed: u64) -> (Vec<Column>, Vec<Pickup>) {
    let (mut course, mut columns, mut pickups) = (Course::new(seed), Vec::new(), Vec::new());
    for number in 0..400 {
        course.scroll_to(column_x(number) - 100);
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
        prop_assert!((70..130).contains(&count(Kind::Potion)) && (20..62).contains(&count(Kind::Poison)));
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
            prop_assert!(cat.rules.course.columns.iter().all(|column| column.gap == columns[column.number as usize].gap));
        }
        prop_assert_eq!(cat.rules.crash, None);
    }
}
