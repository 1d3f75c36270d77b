//! What each thing on a course does, and what a crash costs.

use super::*;
use crate::games::cat::lives::rules::tuning;

#[test]
fn a_crash_costs_one_life_and_play_goes_on_within_a_second() {
    let mut street = Street::new(&format!("{ROOF}stack 100 90  180 60"));
    let x = street.run_to(200).cat().x;
    assert_eq!((street.crashes(), street.journey.lives), (vec![Some(Kind::Stack)], 8));
    assert!(street.wait(50).cat().x > x);
    assert_eq!((street.run_to(700).cat().x, street.journey.lives), (700, 8), "it is safe for a while");
}

#[test]
fn all_that_is_harmful_is_a_crash_and_the_assist_gets_through_it() {
    for (line, kind) in [
        ("roof 300 200 80", Kind::Roof),
        ("stack 300 100", Kind::Stack),
        ("hanger 300 135", Kind::Hanger),
        ("kite 300 126", Kind::Kite),
        ("cargo 300 118", Kind::Cargo),
        ("spire 300 110", Kind::Spire),
        ("steam 300 110", Kind::Steam),
        ("bat 300 126", Kind::Bat),
    ] {
        let mut street = Street::new(&format!("{ROOF}{line}"));
        assert_eq!(street.clone().run_to(600).crashes(), [Some(kind)]);
        street.invincible = true;
        assert_eq!((street.run_to(600).crashes(), street.cat().y), (vec![], 130), "{line}");
    }
}

#[test]
fn every_spring_bounces_once_for_points() {
    for kind in [Kind::Pigeon, Kind::Line, Kind::Awning, Kind::Balloon, Kind::Buoy, Kind::Bell, Kind::Lid, Kind::Bat] {
        let mut street = Street::new(&format!("{ROOF}{} 300 116", kind.traits().id));
        street.bounce_at(300).pounce().wait(20);
        assert_eq!((street.bounces(), street.crashes()), (vec![kind], vec![]));
    }
}

#[test]
fn washing_catches_a_cat_that_falls_on_it() {
    let mut street = Street::new("roof -50 200 140  214 400 140\nline 182 142");
    assert_eq!((street.run_to(400).crashes(), street.bounces()), (vec![], vec![]));
    assert!(street.events.iter().any(|event| matches!(event, Event::Hopped { .. })));
}

#[test]
fn a_gust_lifts_all_but_a_pouncing_cat() {
    let mut street = Street::new(&format!("{ROOF}gust 100 96 40"));
    assert!(street.run_to(150).cat().y < 80);
    assert!(street.pounce().wait(24).events.contains(&Event::Landed { on: Kind::Roof, pouncing: true }));
}

#[test]
fn a_belt_hurries_only_a_running_cat() {
    let mut street = Street::new("belt -50 900 140");
    let x = street.wait(1).cat().x;
    assert_eq!(street.clone().wait(40).cat().x - x, 90);
    assert!((45..=47).contains(&(street.leap().wait(29).cat().x - x)));
}

#[test]
fn steam_is_at_its_full_height_a_second_and_a_half_before_it_is_met() {
    let street = Street::new(&format!("{ROOF}steam 407 100"));
    let height = |ahead: i32| street.journey.course.things[1].seen_from(400 - ahead).unwrap().area.h;
    assert_eq!([height(240), height(135), height(0)], [0, 40, 40]);
}

#[test]
fn poison_pays_5_and_smashes_and_never_ends_at_a_wall() {
    for x in (400..520).step_by(4) {
        let mut street = Street::new(&format!("{ROOF}poison 100 133\nstack 200 100  {x} 100"));
        while !street.events.contains(&Event::PoisonEnded) {
            street.wait(1);
        }
        assert_eq!(street.wait(25).crashes(), [], "{x}");
        assert_eq!(
            street.score(),
            5 + 3 * street.events.iter().filter(|event| matches!(event, Event::Smashed(_))).count() as u32
        );
        assert!(street.events.contains(&Event::PoisonWarning));
        assert!(street.events.iter().any(|event| matches!(event, Event::Smashed(_))));
    }
}

#[test]
fn potion_costs_3_but_never_goes_below_0_and_ends_all_but_cocoas_chain() {
    let mut street = Street::new(&format!("{ROOF}potion 50 133  300 133\ngold-fish 150 133"));
    assert_eq!([street.run_to(100).score(), street.run_to(200).score(), street.run_to(400).score()], [0, 10, 7]);
    assert_eq!(street.journey.lives, tuning::LIVES);
    for (breed, chain) in [(&BREEDS[0], 0), (&BREEDS[3], 1)] {
        let mut street = Street::with(breed, &format!("{ROOF}pigeon 200 116\npotion 246 42"));
        assert_eq!(street.bounce_at(200).run_to(260).journey.runner.chain, chain);
    }
}

#[test]
fn snow_reaches_further_soots_poison_lasts_and_rosie_is_more_often_perfect() {
    let score = |breed, lines: &str| Street::with(breed, &format!("{ROOF}{lines}")).run_to(200).score();
    assert_eq!([&BREEDS[0], &BREEDS[2]].map(|breed| score(breed, "fish 100 114")), [0, 1]);
    let crashes =
        |breed| Street::with(breed, &format!("{ROOF}poison 50 133\nstack 540 100")).run_to(600).crashes().len();
    assert_eq!([&BREEDS[0], &BREEDS[1]].map(crashes), [1, 0]);
    let perfects = |breed| {
        let is_perfect = |&x: &i32| {
            Street::with(breed, &format!("{ROOF}pigeon {x} 116"))
                .bounce_at(200)
                .events
                .iter()
                .any(|event| matches!(event, Event::Bounced { perfect: true, .. }))
        };
        (185..215).filter(is_perfect).count()
    };
    assert_eq!([&BREEDS[0], &BREEDS[5]].map(perfects), [7, 11]);
}

#[test]
fn ginger_is_safe_for_a_second_longer_after_a_crash() {
    let lives = |breed| Street::with(breed, &format!("{ROOF}spire 100 110  370 110")).wait(400).journey.lives;
    assert_eq!([&BREEDS[0], &BREEDS[1]].map(lives), [8, 7]);
}

#[test]
fn each_of_hundreds_of_fish_is_eaten_once() {
    let places = Vec::from_iter((0..300).map(|number| format!("{} 133", 20 + 3 * number)));
    assert_eq!(Street::new(&format!("{ROOF}fish {}", places.join(" "))).run_to(1000).score(), 300);
}
