//! The pieces, their notation, and the courses that are made of them.

use proptest::prelude::*;

use super::trials::Trial;
use super::*;
use crate::games::cat::lives::bot::pilot::BOLD;
use crate::games::cat::lives::rules::district::{COMMON_PIECES, DISTRICTS};
use crate::games::cat::lives::rules::kind::Touch;
use crate::games::cat::lives::rules::piece::Piece;
use crate::games::cat::lives::rules::thing::Thing;
use crate::games::cat::lives::rules::tuning::ROOF_PIXELS;
use crate::games::cat::rules::tuning::GRAVITY_MILLIPIXELS;
use crate::testing::seeded;

fn pieces() -> impl Iterator<Item = &'static Piece> {
    DISTRICTS.iter().flat_map(|district| district.pieces.iter()).chain(COMMON_PIECES.iter())
}

fn kinds(pieces: &[Piece]) -> Vec<Kind> {
    pieces.iter().flat_map(|piece| piece.versions.concat()).map(|thing| thing.kind).collect()
}

#[test]
fn every_piece_joins_any_other_and_fits_the_art() {
    for (piece, things) in pieces().flat_map(|piece| piece.versions.iter().map(move |things| (piece, things))) {
        let roofs = Vec::from_iter(
            things.iter().filter(|thing| matches!(thing.kind.touch(), Touch::Ground { .. })).map(|thing| thing.home),
        );
        let is_joint = |x: i32| roofs.iter().any(|roof| roof.contains((x, ROOF_PIXELS)) && roof.y == ROOF_PIXELS);
        assert!(is_joint(0) && is_joint(piece.width() - 1), "{}", piece.name);
        assert!(roofs.iter().all(|roof| roof.w % 16 == 0 && roof.w >= 48 && roof.y >= 92), "{}", piece.name);
        assert!(things.len() <= 40 && things.iter().all(|thing| thing.home.x >= 0), "{}", piece.name);
        assert_eq!(pieces().filter(|other| other.name == piece.name).count(), 1);
    }
}

#[test]
fn no_two_springs_are_close_enough_to_flash() {
    for (piece, things) in pieces().flat_map(|piece| piece.versions.iter().map(move |things| (piece, things))) {
        let mut middles = Vec::from_iter(
            things.iter().filter(|thing| thing.kind.spring().is_some()).map(|thing| thing.home.centre().0),
        );
        middles.sort_unstable();
        assert!(middles.windows(2).all(|pair| pair[1] - pair[0] >= 88), "{}: {middles:?}", piece.name);
    }
}

#[test]
fn no_bounce_throws_the_cat_into_anything_before_its_second_fish() {
    for (piece, things) in pieces().flat_map(|piece| piece.versions.iter().map(move |things| (piece, things))) {
        for (thing, spring) in things.iter().filter_map(|thing| Some((thing, thing.kind.spring()?))) {
            for ticks in 1..=42 {
                let rise = (spring.launch * ticks + GRAVITY_MILLIPIXELS * ticks * (ticks + 1) / 2) / 1000;
                let cat =
                    Rect::new(thing.home.centre().0 - 5 + ticks * 3 / 2, (thing.home.y - 10 + rise).max(0), 10, 10);
                let mut walls =
                    things.iter().filter(|other| other.kind.spring().is_none() && other.kind.touch().can_crash());
                assert!(walls.all(|wall| !wall.seen_from(cat.x).unwrap().area.overlaps(cat)), "{}", piece.name);
            }
        }
    }
}

#[test]
fn a_fish_that_would_lie_in_a_wall_is_left_out() {
    let count = |line| {
        Street::new(&format!("{ROOF}arc 90 140\n{line}"))
            .journey
            .course
            .things
            .iter()
            .filter(|thing| thing.kind == Kind::Fish)
            .count()
    };
    assert_eq!([count(""), count("stack 140 120")], [2, 1]);
}

#[test]
fn each_district_has_every_tier_and_at_least_two_things_that_no_other_has() {
    for district in &DISTRICTS {
        let others = DISTRICTS.iter().filter(|other| other.id != district.id).map(|other| kinds(&other.pieces));
        let (own, elsewhere) = (kinds(&district.pieces), [kinds(&COMMON_PIECES), others.flatten().collect()].concat());
        let count = Kind::ALL.iter().filter(|kind| own.contains(kind) && !elsewhere.contains(kind)).count();
        assert!(count >= 2, "{}", district.id);
        assert!((1..=3).all(|tier| district.pieces.iter().any(|piece| piece.tier == tier)));
    }
}

#[test]
fn a_wrong_line_is_named() {
    for line in ["roof 0 16", "ladder 1 2", "stack 50 100", "fish 1 x", "piece short", "a:", "arc 5"] {
        assert_eq!(piece::parse(format!("piece a 1\n{line}").leak()), Err(format!("cannot lay {line:?}")));
    }
    assert!(piece::parse("fish 1 2").is_err());
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn no_text_makes_the_notation_panic(
        text in "piece a 1\n(((a: |b: )?(roof|stack|steam|lid|arc|cargo|pigeon|piece|x)( -?[0-9]{1,6}){0,6})\n){0,6}"
    ) {
        let _ = piece::parse(text.leak());
    }
}

#[test]
fn a_course_depends_on_the_seed_and_not_on_the_play() {
    let second_district = |seed, taste| {
        let mut journey = Trial::by_search(Route::Home, seed, 1, taste).journey;
        (1..20)
            .flat_map(|step| {
                journey.course.scroll_to(step * 400);
                journey.course.things.clone()
            })
            .collect::<Vec<Thing>>()
    };
    assert_eq!(second_district(1, BOLD), second_district(1, trials::SURVIVING));
    assert_ne!(second_district(1, BOLD), second_district(2, BOLD));
}
