//! The vet.

use super::*;
use crate::games::cat::lives::bot::pilot::{BOLD, Pilot, buttons};
use crate::games::cat::lives::bot::search::{DEPTH_MOVES, MOVE_TICKS};
use crate::games::cat::lives::rules::chase::Chase;
use crate::games::cat::lives::rules::district::DISTRICTS;
use crate::games::cat::lives::rules::runner::pounce_zone;
use crate::games::cat::lives::rules::tuning::{PACE, STEPS_A_PIXEL};

/// On a bare roof, as she arrives with the trick of a district.
fn chased(district: usize) -> Street {
    let mut street = Street::new("roof -50 30000 140");
    street.journey.course.stop_laying();
    street.journey.chase = Some(Chase::new(DISTRICTS[district].trick, 0));
    street
}

fn health(street: &Street) -> usize {
    street.journey.chase.unwrap().health()
}

#[test]
fn she_catches_a_cat_that_only_runs_and_never_tires() {
    for district in 0..5 {
        let mut street = chased(district);
        let full = health(&street);
        street.wait(6000);
        assert!(street.journey.is_over() && health(&street) == full, "district {district}");
    }
    let mut street = chased(0);
    street.wait(400);
    assert_eq!(street.crashes(), [Some(Kind::Vet)]);
    assert!(street.events.iter().any(|event| matches!(event, Event::Drank { .. })));
}

#[test]
fn hovering_out_of_her_reach_is_no_refuge() {
    for (district, row) in (0..5).flat_map(|district| [0, 40, 80].map(|row| (district, row))) {
        let mut street = chased(district);
        for _ in 0..400 {
            if street.wait(11).cat().y >= row {
                street.leap();
            }
        }
        assert!(street.crashes().contains(&Some(Kind::Net)), "district {district}, row {row}");
    }
}

#[test]
fn neither_the_assist_nor_falling_on_her_beats_her() {
    let mut street = chased(0);
    street.invincible = true;
    assert_eq!(health(street.wait(2000)), 3);
    let mut street = chased(0);
    street.run_to(380).leap().wait(15).leap().wait(45);
    assert!(street.events.iter().any(|event| matches!(event, Event::Hopped { off } if off.kind == Kind::Vet)));
    assert_eq!((health(&street), street.crashes()), (3, vec![]));
}

#[test]
fn each_chase_is_won_by_pouncing_and_her_brolly_takes_the_first_pounce() {
    for (district, hits) in [3, 3, 3, 3, 4].into_iter().enumerate() {
        let (mut street, mut pilot) = (chased(district), Pilot::new(BOLD));
        // The built-in player presses nothing at first.
        street.journey.chase = Some(Chase::new(DISTRICTS[district].trick, 250));
        for _ in 0..3000 {
            let held = buttons(pilot.play(&street.journey));
            if health(street.press(&Vec::from_iter(Button::ALL.into_iter().filter(|&button| held.has(button))))) == 0 {
                break;
            }
        }
        let each = if district == 3 { vec![Kind::Brolly, Kind::Vet] } else { vec![Kind::Vet] };
        assert_eq!((street.bounces(), street.crashes()), (each.repeat(hits), vec![]));
        let pays = |event: &&Event| matches!(event, Event::Bounced { points: 1.., .. });
        assert_eq!(street.events.iter().filter(pays).count(), hits, "the brolly could be milked for ever");
        assert_eq!(street.events.last(), Some(&Event::VetBeaten));
    }
}

#[test]
fn no_pounce_can_reach_her_but_through_her_brolly() {
    let mut street = chased(3);
    let zone = |street: &Street, kind| {
        let thing = street.journey.course.things.iter().find(|thing| thing.kind == kind).unwrap();
        pounce_zone(&thing.seen_from(street.cat().x).unwrap())
    };
    street.wait(20);
    let (brolly, vet) = (zone(&street, Kind::Brolly), zone(&street, Kind::Vet));
    assert_eq!(brolly.intersection(vet), Some(vet));
}

#[test]
fn nothing_of_a_pass_comes_near_before_the_search_has_seen_it() {
    let seen = (DEPTH_MOVES * MOVE_TICKS) as i32 * PACE / STEPS_A_PIXEL;
    for (number, district) in DISTRICTS.iter().enumerate() {
        for hits in 0..district.trick.passes.len() {
            let mut street = chased(number);
            street.journey.chase.as_mut().unwrap().hits = hits;
            let things = street.wait(1).journey.course.things[1..].to_vec();
            assert!(things.len() >= 2);
            for x in 0..seen + 10 {
                assert!(things.iter().filter_map(|thing| thing.seen_from(x)).all(|thing| thing.area.x > x + 20));
            }
        }
    }
}
