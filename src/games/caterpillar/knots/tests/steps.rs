//! Each rule of a step.

use super::*;
use crate::games::caterpillar::knots::rules::{Food, Ground, Refusal};
use crate::games::caterpillar::rules::grid::Cell;
use crate::testing::seeded;

/// Why the last of these steps is refused.
#[track_caller]
fn refusal(map: &str, letters: &str) -> Refusal {
    let (earlier, last) = letters.split_at(letters.len() - 1);
    let mut attempt = after(map, earlier);
    let before = attempt.clone();
    let Some(Event::Refused(_, refusal)) = attempt.obey(command(last.parse().unwrap())) else {
        panic!("it was allowed")
    };
    assert!(attempt == before);
    refusal
}

fn cells(cells: &[Cell]) -> Vec<(i8, i8)> {
    cells.iter().map(|cell| (cell.0, cell.1)).collect()
}

fn body(map: &str, letters: &str) -> Vec<(i8, i8)> {
    cells(&after(map, letters).position().body)
}

#[test]
fn walls_the_edge_and_its_own_body_refuse_it() {
    assert_eq!([refusal("1@# ..X", "R"), refusal("1@. ..X", "U")], [Refusal::Solid; 2]);
    assert_eq!(refusal("@1. 32X 4..", "D"), Refusal::Body);
    assert_eq!(refusal("1@X", "L"), Refusal::Body, "a neck is no free cell, though it is the tail");
}

#[test]
fn the_cell_that_the_tail_is_leaving_is_free() {
    assert_eq!(body("@1. 32X", "DRUL"), [(0, 0), (1, 0), (1, 1), (0, 1)]);
}

#[test]
fn a_cabbage_holds_the_tail_still_for_that_step_alone() {
    assert_eq!(body("1@g.X", "R"), [(2, 0), (1, 0), (0, 0)]);
    assert_eq!(body("1@g.X", "RR"), [(3, 0), (2, 0), (1, 0)]);
}

#[test]
fn the_way_out_is_a_wall_until_every_cabbage_is_eaten_and_leaves_and_drops_may_be_left() {
    assert_eq!(refusal("1@X .g. Ld.", "R"), Refusal::WayOut);
    let mut won = after("1@X .g. Ld.", "DRU");
    assert!(won.is_won());
    assert_eq!([won.obey(command('L')), won.obey(command('b')), won.obey(command('a'))], [None; 3]);
}

#[test]
fn a_flap_is_entered_one_way_and_left_any_way() {
    assert_eq!(body("1@E. ...X", "RD")[0], (2, 1));
    assert_eq!([refusal("1@W. ...X", "R"), refusal("1@E. ...X", "DRU")], [Refusal::Flap; 2]);
}

#[test]
fn a_gate_needs_every_stone_and_is_judged_before_the_step() {
    assert!(after("21@_._=X", "RRRRR").is_won(), "the tail leaves its stone as the head goes in");
    assert_eq!(refusal("1@_._=X", "RRRR"), Refusal::Gate);
    assert_eq!(refusal("21@_._.=X", "RRRRR"), Refusal::Gate);
}

#[test]
fn a_gate_never_closes_on_anything() {
    let open = |map, letters| cells(&Vec::from_iter(after(map, letters).open_gates()));
    assert_eq!(open("1@_=..=X", "RRR"), [(3, 0)]);
    assert_eq!(open("1@_=..=X", "RRRR"), []);
    // The tail is all that holds it, and the head follows the tail in.
    assert_eq!(body("321@_=. ####X..", "RRRDLU")[0], (5, 0));
    assert_eq!(open("1@_P=. .....X", "RRD"), [(4, 0)], "a pot is a doorstop");
}

#[test]
fn one_pot_at_a_time_is_pushed_onto_open_ground() {
    assert_eq!(cells(&after("1@P..X", "RR").position().pots), [(4, 0)]);
    for blocked in ["1@PP.X", "1@P#X", "1@PgX", "1@PLX", "1@PdX", "1@PX", "1@PW.X", "1@P=_X"] {
        assert_eq!(refusal(blocked, "R"), Refusal::Pot, "{blocked}");
    }
    assert_eq!(cells(&after("@P4X 123.", "R").position().pots), [(2, 0)], "the tail makes way");
    assert_eq!(refusal("@P45 123X", "R"), Refusal::Pot);
}

#[test]
fn a_pot_weighs_a_stone() {
    assert!(after("1@P_ ##.# ##=X", "RDDR").is_won());
}

#[test]
fn water_is_spanned_while_a_segment_is_on_land_and_a_sunk_pot_is_land() {
    assert!(after("21@wwX", "RRR").is_won());
    assert_eq!(refusal("21@wwwX", "RRR"), Refusal::Water);
    let sunk = after("21@PwwwX", "RRRRR");
    assert!(sunk.is_won());
    assert_eq!((cells(&sunk.position().pots), cells(&sunk.position().sunk_pots)), (vec![], vec![(4, 0)]));
    let over = after("1@Pw. ##..# ##.P# ##..X", "RDDDRUU");
    assert_eq!(cells(&over.position().pots), [(3, 0)], "a second pot stands on the first");
}

#[test]
fn a_leaf_sheds_two_segments_where_they_lie_and_leaves_at_least_two() {
    let husks = |map| cells(&after(map, "R").position().husks);
    assert_eq!([husks("4321@LX"), husks("21@LX"), husks("1@LX")], [vec![(1, 0), (2, 0)], vec![(1, 0)], vec![]]);
    assert_eq!(body("4321@LX", "R"), [(5, 0), (4, 0), (3, 0)]);
    assert_eq!(refusal("321@L ..... ....X", "RDLLU"), Refusal::Solid);
    assert!(after("321@_.L..=X", "RRRRRRR").is_won(), "a husk weighs the stone");
}

#[test]
fn a_drop_swaps_head_and_tail_once() {
    let attempt = after("X.21@d", "R");
    assert_eq!(cells(&attempt.position().body), [(3, 0), (4, 0), (5, 0)]);
    assert_eq!((attempt.position().heading(), attempt.knot.food(attempt.position()).count()), (Direction::Left, 0));
}

#[test]
fn a_restart_is_undone_like_a_step() {
    let map = "1@g.. ....X";
    assert!(after(map, "RDa").position() == after(map, "").position() && after(map, "RDa").steps() == 0);
    assert!(after(map, "RDaDbb") == after(map, "RD"));
    assert!(after(map, "aab") == after(map, ""), "with nothing done, there is nothing to restart");
    assert_eq!(after(map, "RaDR").route(), [Direction::Down, Direction::Right]);
}

#[test]
fn undo_has_no_limit() {
    let (map, laps) = ("1@. ..X", "DLUR".repeat(50_000));
    assert_eq!(after(map, &laps).steps(), 200_000);
    assert!(after(map, &(laps + &"b".repeat(200_000))) == after(map, ""));
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn nothing_is_lost_or_shares_a_cell_and_every_step_undoes_exactly(map in rooms(), letters in "[RDLU]{80}") {
        let mut attempt = after(&map, "");
        let knot = attempt.knot.clone();
        for letter in letters.chars() {
            let before = attempt.clone();
            if !matches!(attempt.obey(command(letter)), Some(Event::Stepped { .. })) {
                prop_assert!(attempt == before);
                continue;
            }
            prop_assert!(attempt.undone() == Some(before));
            let now = attempt.position();
            let things = [&now.body[..], &now.pots, &now.husks].concat();
            for (number, &cell) in things.iter().enumerate() {
                prop_assert!(!things[..number].contains(&cell) && knot.ground(cell) != Ground::Wall);
                prop_assert!(knot.food_at(now, cell).is_none());
            }
            prop_assert!(now.body.len() >= 2 && now.body.windows(2).all(|pair| pair[0].distance(pair[1]) == 1));
            prop_assert!(now.body.iter().any(|&cell| !knot.is_open_water(now, cell)));
            prop_assert_eq!(now.pots.len() + now.sunk_pots.len(), knot.start.pots.len());
            let grown = knot.cells_of(&knot.start, Food::Cabbage).count() - knot.cabbages_left(now);
            prop_assert_eq!(now.body.len() + now.husks.len(), knot.start.body.len() + grown);
        }
    }
}
