//! Missions, and the cats that they earn.

use super::*;
use crate::console::Buttons;
use crate::console::font::text_width;
use crate::games::cat::lives::bot::pilot::{BOLD, Pilot, buttons};
use crate::games::cat::lives::missions::{MISSIONS, Missions};

fn keys(missions: &Missions) -> Vec<String> {
    missions.earned().into_iter().map(|unlock| unlock.key).collect()
}

fn open(missions: &Missions) -> Vec<&str> {
    missions.slots().iter().map(|slot| slot.mission().key).collect()
}

fn all_but(left: &[&str]) -> Missions {
    Missions::after(
        &Vec::from_iter(
            MISSIONS.iter().map(|mission| mission.key.into()).filter(|key: &String| !left.contains(&&**key)),
        ),
        0,
    )
}

#[test]
fn there_are_over_30_each_with_its_own_key_and_words_that_fit() {
    for mission in &MISSIONS {
        assert_eq!(MISSIONS.iter().filter(|other| other.key == mission.key).count(), 1);
        assert!(BREEDS.iter().all(|breed| breed.id != mission.key));
        assert!(text_width(&format!("{}: 99/100", mission.text)) <= 200, "{}", mission.text);
    }
    assert!(MISSIONS.len() >= 30);
}

#[test]
fn three_are_open_at_a_time_and_a_new_one_counts_from_when_it_is_given() {
    let mut missions = Missions::after(&["pigeons".into(), "unknown".into()], 0);
    assert_eq!(open(&missions), ["fish", "washing", "chain-3"]);
    let mut street = Street::new(&format!("{ROOF}fish {}\nstack 200 124", "20 133 ".repeat(15)));
    street.run_to(166).leap().wait(40);
    assert!(missions.tick(&street.journey, &street.events));
    assert!(!missions.tick(&street.journey, &street.events), "it is finished once");
    assert!(street.events.contains(&Event::Landed { on: Kind::Stack, pouncing: false }));
    for _ in 0..200 {
        missions.tick(&street.journey, &[]);
    }
    assert_eq!((open(&missions), missions.slots()[2].progress), (vec!["washing", "chain-3", "chimneys"], 0));
    assert_eq!((keys(&missions), missions.until_next_cat()), (vec!["fish".into()], Some(1)));
}

#[test]
fn a_streak_is_lost_by_what_spoils_it() {
    let (mut missions, mut street) =
        (all_but(&["careful-fish"]), Street::new(&format!("{ROOF}fish 50 133  100 133\nstack 300 90")));
    missions.tick(&street.journey.clone(), &street.run_to(200).events);
    assert_eq!(missions.slots()[0].progress, 2);
    missions.tick(&street.journey.clone(), &street.run_to(400).events);
    assert_eq!(missions.slots()[0].progress, 0);
}

#[test]
fn the_built_in_player_can_finish_every_mission_and_that_wins_every_cat() {
    // Each is watched by itself, so that one play can count for them all.
    let mut each = Vec::from_iter(MISSIONS.iter().map(|mission| all_but(&[mission.key])));
    for (route, seed) in [(Route::Endless, 1), (Route::Home, 1), (Route::Home, 2), (Route::Home, 3)] {
        let (mut journey, mut pilot, mut events) =
            (Journey::new(route, &BREEDS[1], seed), Pilot::new(BOLD), Vec::new());
        while !journey.is_over() && journey.leg <= 5 && !each.is_empty() {
            journey.tick(Input::changing(Buttons::default(), buttons(pilot.play(&journey))), &mut events);
            if !events.is_empty() {
                each.retain_mut(|missions| !missions.tick(&journey, &events));
            }
            events.clear();
        }
    }
    assert_eq!(Vec::from_iter(each.iter().flat_map(open)), [""; 0]);
    assert_eq!(keys(&all_but(&[])), ["soot", "snow", "cocoa", "smoke", "rosie"]);
}

#[test]
fn a_replayed_play_regains_its_progress_and_finishes_nothing() {
    let mut street = Street::new(&format!("{ROOF}fish {}", "20 133 ".repeat(20)));
    let mut missions = Missions::after(&[], 1);
    assert!(!missions.tick(&street.journey.clone(), &street.wait(20).events));
    assert_eq!(missions.slots()[0].progress, 14);
    assert!(missions.tick(&street.journey, &street.events[..1]));
}

#[test]
fn pouncing_in_a_gust_does_not_ride_it_again() {
    let mut street = Street::new(&format!("{ROOF}gust 100 96 40"));
    street.run_to(110).pounce().wait(2).leap().wait(2).pounce().wait(2).leap().wait(2);
    assert_eq!(street.events.iter().filter(|&&event| event == Event::EnteredGust).count(), 1);
}
