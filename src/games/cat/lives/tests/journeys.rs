//! Whole plays. `cargo xtask measure lives` runs the same search and bots on more seeds.

use proptest::prelude::*;

use super::trials::{BOUNCING, PRACTISED, SLOPPY, SURVIVING, Skill, Trial};
use super::*;
use crate::console::{Canvas, Cues, Game, Outcome, Rng, Screen};
use crate::games::cat::lives::bot::pilot::BOLD;
use crate::games::cat::lives::game::NineLives;
use crate::games::cat::lives::rules::runner::Presses;
use crate::testing::seeded;

#[test]
fn the_search_gets_home_in_about_ten_minutes_with_nine_lives_at_five_presses_a_second() {
    for seed in 1..=4 {
        let trial = Trial::by_search(Route::Home, seed, usize::MAX, BOLD);
        assert_eq!((trial.journey.phase, trial.journey.lives), (Phase::Home, 9));
        assert!(trial.least_gap() >= 12 && (9..=11).contains(&(trial.presses.len() / 3600)));
        assert_eq!(trial.count(|event| event == Event::VetBeaten), 5);
    }
}

#[test]
fn a_district_pays_50_and_each_life_that_comes_home_100() {
    for (leg, points) in [(0, 50), (4, 50 + 700)] {
        let mut street = Street::new(ROOF);
        (street.journey.leg, street.journey.lives, street.journey.course.exit) = (leg, 7, Some(30));
        assert_eq!(street.wait(25).score(), points);
    }
}

#[test]
fn the_endless_flight_goes_round_ever_faster_with_no_vet_on_one_life() {
    let trial = Trial::by_search(Route::Endless, 1, 7, BOLD);
    assert_eq!((trial.journey.district().id, trial.journey.lives), ("harbour", 1));
    assert!(trial.journey.pace() > Journey::new(Route::Endless, &BREEDS[0], 1).pace());
    assert_eq!(trial.count(|event| matches!(event, Event::VetArrived | Event::Crashed(_))), 0);
    let alone = Trial::play(Route::Endless, 1, usize::MAX, |_| Presses::default());
    assert!(alone.journey.is_over() && alone.count(|event| matches!(event, Event::Crashed(_))) == 1);
}

#[test]
fn a_cat_that_is_left_alone_loses_and_one_that_only_flaps_never_gets_past_the_vet() {
    for (seed, period) in (1..=4).flat_map(|seed| [usize::MAX, 12, 30, 37].map(|period| (seed, period))) {
        let mut tick = 0;
        let trial = Trial::play(Route::Home, seed, usize::MAX, |_| {
            tick += 1;
            Presses { leap: tick % period == 0, pounce: false }
        });
        assert!(trial.journey.lives < 8, "flapping is not safe");
        assert!(trial.journey.leg == 0 && (trial.journey.lives == 0 || period != usize::MAX), "{seed} {period}");
    }
}

#[test]
fn a_sloppy_bot_reaches_the_market_and_bouncing_pays_twice_as_much_as_surviving() {
    for seed in 1..=3 {
        assert_eq!(Trial::by_bot(Route::Home, seed, 1, SLOPPY).journey.leg, 1);
    }
    let score = |taste| {
        (1..=2)
            .map(|seed| Trial::by_bot(Route::Home, seed, 2, Skill { taste, ..PRACTISED }).journey.runner.score)
            .sum::<u32>()
    };
    assert!(score(BOUNCING) >= 2 * score(SURVIVING));
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn any_presses_keep_the_cat_in_bounds_and_the_result_still(seed: u64, rate in 2..40, breed in 0..6usize, is_endless: bool) {
        let route = if is_endless { Route::Endless } else { Route::Home };
        let (mut game, mut rng) = (NineLives::new(Journey::new(route, &BREEDS[breed], seed)), Rng::new(seed));
        let (mut canvas, mut result) = (Canvas::new(Screen::WIDE), None);
        for tick in 0..12_000 {
            let pressed = Vec::from_iter([Button::A, Button::A, Button::Down].into_iter().filter(|_| rng.range(0, rate) == 0));
            let (lives, invincible) = (game.journey.lives, tick < 9000);
            game.tick(Input { invincible, ..Input::pressing(&pressed) }, &mut Cues::default());
            prop_assert!((0..=200).contains(&game.journey.runner.hit_box().y) && game.journey.course.things.len() < 100);
            prop_assert!(game.journey.lives == lives || !invincible && game.journey.lives == lives - 1);
            if let Some(ending) = game.ending() {
                prop_assert_eq!((ending.outcome, game.score()), (Outcome::Lost, *result.get_or_insert(game.score())));
            }
            if tick % 97 == 0 {
                game.draw(&mut canvas);
            }
        }
    }
}
