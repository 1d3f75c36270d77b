//! The run, the leap, the pounce and the bounce.

use super::*;
use crate::assets::sounds::lives as sounds;
use crate::console::Cues;
use crate::games::cat::lives::rules::runner::Stance;
use crate::games::cat::lives::sound;
use crate::games::cat::rules::flight::Flight;

#[test]
fn it_runs_along_a_roof_and_lands_on_it_again() {
    let mut street = Street::new(ROOF);
    assert_eq!(street.wait(100).cat(), Rect::new(150, 130, 10, 10));
    assert_eq!(street.leap().wait(17).cat().y, 106);
    assert_eq!(street.wait(20).cat().y, 130);
    assert_eq!(street.events, [Event::Leapt, Event::Landed { on: Kind::Roof, pouncing: false }]);
}

#[test]
fn its_leap_is_classics_in_mid_air_too() {
    let (mut street, mut classic) = (Street::new(ROOF), Flight::HOVERING);
    for tick in 0..70 {
        let is_leaping = tick % 25 == 0;
        classic = classic.next(is_leaping);
        street.press(if is_leaping { &[Button::A] } else { &[] });
        assert_eq!(street.cat().y - 130, classic.hit_box().y - Flight::HOVERING.hit_box().y);
    }
}

#[test]
fn down_and_b_both_pounce_faster_than_any_fall() {
    for button in [Button::Down, Button::B] {
        let mut street = Street::new(ROOF);
        let top = street.leap().wait(14).leap().wait(14).leap().wait(14).cat().y;
        assert_eq!(street.press(&[button]).wait(2).cat().y, top, "it curls up first");
        assert_eq!(street.wait(5).cat().y, top + 30);
        assert_eq!(street.wait(10).events.last(), Some(&Event::Landed { on: Kind::Roof, pouncing: true }));
    }
}

#[test]
fn a_pounce_bounces_when_it_is_up_to_a_fifth_of_a_second_early_or_late() {
    let bounce = |late: i32| {
        let mut street = Street::new(&format!("{ROOF}pigeon 300 116"));
        street.run_to(240).leap().wait(15).leap().wait(12 + late).pounce().wait(20);
        street
            .events
            .iter()
            .find_map(|event| if let Event::Bounced { perfect, .. } = event { Some(*perfect) } else { None })
    };
    assert!((-12..=12).all(|late| bounce(late).is_some()));
    assert_eq!([bounce(-6), bounce(0), bounce(6), bounce(22)], [Some(false), Some(true), Some(false), None]);
}

#[test]
fn a_pounce_still_counts_just_after_the_cat_has_fallen_through_a_pigeon() {
    let mut street = Street::new(&format!("{ROOF}pigeon 300 100"));
    street.run_to(214).leap().wait(15).leap();
    while street.cat().y < 111 || street.journey.runner.speed < 0 {
        street.wait(1);
    }
    assert_eq!(street.bounces(), [], "falling on it does nothing");
    assert_eq!(street.pounce().bounces(), [Kind::Pigeon]);
}

#[test]
fn a_pounce_that_is_pressed_just_before_the_roof_ends_waits_for_it() {
    for (early, pounces) in [(4, true), (12, false)] {
        let mut street = Street::new("roof -50 200 140\nawning 170 160");
        street.run_to(150 - early * 3 / 2).pounce().wait(early + 2);
        assert_eq!(street.events.contains(&Event::Pounced), pounces);
    }
}

#[test]
fn a_leap_that_is_a_little_late_scrambles_up_and_a_later_one_crashes() {
    let crashes = |x| Street::new(&format!("{ROOF}stack 210 120")).run_to(x).leap().wait(40).crashes();
    assert_eq!([crashes(170), crashes(182), crashes(187)], [vec![], vec![], vec![Some(Kind::Stack)]]);
}

#[test]
fn a_leap_saves_a_cat_that_has_just_dropped_out_of_sight() {
    let mut street = Street::new("roof -50 100 140");
    while street.cat().y < 186 {
        street.wait(1);
    }
    assert_eq!(street.clone().wait(4).crashes(), [None]);
    assert_eq!(street.leap().wait(20).crashes(), []);
}

#[test]
fn a_leap_calls_off_a_pounce_unless_it_would_only_spoil_a_bounce() {
    let mut street = Street::new(&format!("{ROOF}pigeon 300 116"));
    street.run_to(240).leap().wait(15).leap().wait(12).pounce();
    assert_eq!(street.clone().wait(1).leap().journey.runner.stance, Stance::Flying);
    let apex = |street: &mut Street| (0..50).map(|_| street.wait(1).cat().y).min();
    let plain = apex(&mut street.clone());
    for ticks in 5..12 {
        assert_eq!(apex(street.clone().wait(ticks).leap()), plain, "a leap after {ticks} ticks");
    }
}

#[test]
fn the_hop_with_which_a_swipe_begins_does_not_spoil_its_pounce() {
    for ticks in 1..8 {
        let mut street = Street::new(&format!("{ROOF}pigeon 300 116"));
        street.run_to(228).leap().wait(15).leap().wait(16).leap().wait(ticks).pounce().wait(20);
        assert_eq!(street.bounces(), [Kind::Pigeon]);
    }
}

#[test]
fn a_cat_that_rises_into_something_has_a_moment_to_pounce_clear() {
    let mut street = Street::new(&format!("{ROOF}hanger 200 124"));
    street.run_to(182).leap().wait(2);
    assert_eq!(street.clone().wait(12).crashes(), [Some(Kind::Hanger)]);
    assert_eq!(street.wait(4).pounce().wait(30).crashes(), []);
}

#[test]
fn each_bounce_raises_the_multiplier_and_landing_ends_it() {
    let mut street = Street::new(&format!("{ROOF}pigeon 200 116  288 116  376 116"));
    street.bounce_at(200);
    for x in [288, 376] {
        street.run_to(x - 20).pounce().wait(12);
    }
    let points = street.events.iter().filter_map(|event| match *event {
        Event::Bounced { points, .. } | Event::Ate { points, .. } => Some(points),
        _ => None,
    });
    // Perfect bounces pay double, and both fish of each arc lie on the cat's own line.
    assert_eq!(Vec::from_iter(points)[..7], [2, 2, 2, 4, 3, 3, 6]);
    assert_eq!(street.journey.runner.multiplier(), 4);
    assert_eq!(street.wait(90).journey.runner.multiplier(), 1);
    assert!(street.events.contains(&Event::ChainEnded { chain: 3 }));
}

#[test]
fn hovering_does_not_keep_a_chain() {
    for (breed, seconds) in [(&BREEDS[0], 3), (&BREEDS[4], 4)] {
        let mut street = Street::with(breed, &format!("{ROOF}pigeon 200 116"));
        street.bounce_at(200).wait(38);
        let mut ticks = 0;
        while street.journey.runner.chain > 0 {
            street.press(if ticks % 34 == 0 { &[Button::A] } else { &[] });
            ticks += 1;
        }
        assert!(!street.journey.runner.is_running() && (ticks + 30) / 60 == seconds, "{ticks}");
    }
}

#[test]
fn a_chain_plays_a_rising_tune() {
    let mut street = Street::new(&format!("{ROOF}pigeon 200 116"));
    let Some(&Event::Bounced { off, .. }) =
        street.bounce_at(200).events.iter().find(|event| matches!(event, Event::Bounced { .. }))
    else {
        panic!("no bounce");
    };
    let note = |chain| {
        let mut cues = Cues::default();
        sound::play(Event::Bounced { off, chain, perfect: false, points: 1 }, &street.journey, 0, &mut cues);
        cues.sounds.iter().find(|(sound, _)| std::ptr::eq(*sound, &sounds::BOUNCE)).unwrap().1
    };
    assert!((1..11).all(|chain| note(chain) < note(chain + 1)));
    assert!((11..500).all(|chain| (12..=24).contains(&note(chain)) && note(chain) != note(chain + 1)));
}
