//! What a ring takes.

use Direction::{Down, Left, Right, Up};

use super::*;
use crate::games::caterpillar::crawl::rules::ring::is_broken;
use crate::games::caterpillar::rivals::rules::contest::Contest;
use crate::games::caterpillar::rivals::rules::round::ring_after;

/// The first seat is one step from closing a square ring whose top left corner is (14, 7). The second lies along row 8
/// from `tail` to `turn`, and then for `up` cells upward.
fn closing(side: usize, tail: i8, turn: i8, up: usize) -> Round {
    let mut round = bare_round();
    lay(&mut round, 0, Cell(11, 7), &[(Right, side + 2), (Down, side - 1), (Left, side - 1), (Up, side - 2)]);
    lay(&mut round, 1, Cell(tail, 8), &[(Right, (turn - tail) as usize), (Up, up)]);
    round
}

/// What each gains by the next step.
fn gains(round: &mut Round) -> [i32; 2] {
    let before = lengths(round);
    step(round);
    SEATS.map(|seat| lengths(round)[seat] as i32 - before[seat] as i32)
}

#[test]
fn a_ring_round_the_tail_moves_segments_at_once_and_a_bigger_one_moves_more() {
    // Each thief is five to nine behind, which adds one.
    for (side, stolen) in [(3, 4 + 1), (4, 8 + 1)] {
        let mut round = closing(side, 6, 25, 0);
        assert_eq!(gains(&mut round), [stolen, -stolen]);
        assert!(!is_broken(round.rivals[0].caterpillar.body.make_contiguous()));
    }
}

#[test]
fn no_theft_takes_more_than_the_tail() {
    let mut round = closing(4, 14, 25, 0);
    assert_eq!((gains(&mut round), lengths(&round)[1]), ([3, -3], KEPT_LENGTH));
}

#[test]
fn a_ring_round_the_front_or_a_safe_tail_steals_nothing_and_is_no_bite() {
    assert_eq!(step(&mut closing(3, 6, 22, 0)), [vec![Deed::Missed], vec![]]);
    assert_eq!(gains(&mut closing(3, 6, 23, 0)), [5, -5]);
    let mut round = closing(3, 6, 25, 0);
    round.rivals[1].keep_safe(SECOND);
    assert_eq!(step(&mut round), [vec![Deed::Missed], vec![]]);
}

#[test]
fn a_thief_who_is_ten_behind_steals_two_more() {
    let mut round = closing(3, 3, 25, 0);
    lay(&mut round, 0, Cell(12, 7), &[(Right, 4), (Down, 2), (Left, 2), (Up, 1)]);
    assert_eq!((lengths(&round), gains(&mut round)), ([10, 23], [6, -6]));
}

#[test]
fn a_theft_makes_a_tail_safe_for_two_seconds_and_a_bite_does_not() {
    let mut round = closing(3, 6, 25, 0);
    step(&mut round);
    assert_eq!(round.rivals.each_ref().map(|crawler| crawler.safe_ticks), [0, 2 * SECOND]);
    let mut round = closing(3, 19, 25, 5);
    assert_eq!((gains(&mut round), round.prey(1).safe_steps), ([-2, 0], 0));
}

#[test]
fn a_stolen_segment_moves_twenty_points_from_one_to_the_other() {
    let mut contest = Contest::new(Some(&ARENAS[0]), 1);
    contest.round = closing(4, 14, 25, 0);
    contest.tallies[1].points = 100;
    for _ in 0..12 {
        contest.tick(Default::default());
    }
    assert_eq!(contest.tallies.map(|tally| tally.points), [60, 40]);
}

#[test]
fn a_tail_that_left_two_steps_ago_is_caught_and_after_three_the_ring_is_a_bite() {
    assert_eq!(gains(&mut closing(3, 18, 25, 5)), [4, -4]);
    assert_eq!(gains(&mut closing(3, 19, 25, 5)), [-2, 0]);
}

#[test]
fn a_ring_eats_its_cabbages_too() {
    let mut round = closing(4, 6, 25, 0);
    for cell in [Cell(15, 9), Cell(16, 9), Cell(20, 3)] {
        round.crop.plant(cell, 0);
    }
    assert_eq!((gains(&mut round), round.crop.cabbages.len()), ([11, -9], 1));
}

#[test]
fn two_who_ring_each_other_on_one_tick_are_both_robbed() {
    let mut round = bare_round();
    lay(&mut round, 0, Cell(6, 7), &[(Right, 14), (Down, 2), (Left, 2), (Up, 1)]);
    lay(&mut round, 1, Cell(24, 9), &[(Left, 14), (Up, 2), (Right, 2), (Down, 1)]);
    let robbed = step(&mut round).map(|deeds| deeds.iter().any(|deed| matches!(deed, Deed::Robbed { lost: 4, .. })));
    assert_eq!((robbed, lengths(&round)), ([true; 2], [20; 2]));
}

#[test]
fn two_heads_that_meet_on_a_cabbage_both_have_it_and_neither_is_hurt() {
    let mut round = bare_round();
    lay(&mut round, 0, Cell(25, 8), &[(Left, 9)]);
    lay(&mut round, 1, Cell(5, 8), &[(Right, 9)]);
    round.crop.plant(Cell(15, 8), 0);
    assert_eq!([gains(&mut round), gains(&mut round)], [[1, 1], [0, 0]]);
}

#[test]
fn what_is_foreseen_of_a_ring_from_afar_is_what_it_takes() {
    for turn in 17..=25 {
        let mut round = closing(3, 12, turn, 1);
        lay(&mut round, 0, Cell(8, 6), &[(Right, 8), (Down, 4), (Left, 2), (Up, 1)]);
        let steps = [Cell(14, 8), Cell(14, 7), Cell(14, 6)];
        let ring = ring_after(&round.rivals[0], &steps).unwrap();
        let foreseen = round.prey(0).catch(&ring, &steps, 0).stolen;
        let lost: i32 = steps.iter().map(|_| -gains(&mut round)[1]).sum();
        assert_eq!((lost as u32, foreseen > 0), (foreseen, turn > 19), "{turn}");
    }
}
