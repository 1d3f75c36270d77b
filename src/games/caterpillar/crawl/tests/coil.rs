use proptest::prelude::*;

use super::*;
use crate::games::caterpillar::crawl::rules::ring::Ring;
use crate::games::caterpillar::crawl::rules::tuning;
use crate::games::caterpillar::crawl::view::preview;
use crate::games::caterpillar::rules::cell_set::CellSet;
use crate::games::caterpillar::rules::terrain::{Solid, Terrain};
use crate::testing::seeded;

const CLUMP: [(i8, i8); 4] = [(11, 8), (12, 8), (11, 9), (12, 9)];

fn with_terrain(mut trial: Trial, cells: &[(Cell, Terrain)]) -> Trial {
    let mut terrain = Garden::bed(Cell(3, 1), Cell(27, 15), &[]);
    for &(cell, ground) in cells {
        terrain[cell] = ground;
    }
    trial.plot().bed = Arc::new(Bed::new(Garden::new(terrain, START, Direction::Right), HOME));
    trial
}

#[test]
fn a_ring_eats_all_that_it_holds_for_the_square_of_the_catch() {
    for (count, points) in [(1, 10), (2, 40), (3, 90), (4, 160)] {
        let mut trial = Trial::new(13, &[]).with_food(FoodKind::Good, &CLUMP[..count]);
        trial.crawl(LOOP);
        assert_eq!((trial.run.score(), trial.run.length(), trial.run.tally.coils), (points, 13 + count as u32, 1));
        assert_eq!((trial.hits(), trial.food(FoodKind::Good)), (vec![], 0));
    }
}

#[test]
fn a_ring_round_n_by_n_cells_takes_4n_plus_5_segments() {
    for n in 1..=4 {
        for (length, rings) in [(4 * n + 4, 0), (4 * n + 5, 1)] {
            let mut trial = Trial::new(length as u32, &[]).with_food(FoodKind::Good, &[(11, 9)]);
            trial.crawl(&["r", "u", "l", "d"].map(|way| way.repeat(n + 1)).concat());
            assert_eq!((trial.catches().len(), trial.hits()), (rings, vec![]), "{length} round {n}");
        }
    }
}

#[test]
fn a_ring_squeezes_a_pest_into_a_leaf_and_rots_poison_into_a_cabbage() {
    let mut trial = Trial::new(13, &[]).with_still_pest("snail", (11, 8)).with_food(FoodKind::Poison, &[(12, 9)]);
    trial.crawl(LOOP);
    assert_eq!(trial.catches(), [Catch { pests: 1, poisons: 1, ..Catch::default() }]);
    let left = [FoodKind::Leaf, FoodKind::Good, FoodKind::Poison].map(|kind| trial.food(kind));
    assert_eq!((trial.pests(), left), (0, [1, 1, 0]));
}

#[test]
fn a_ring_round_nothing_or_round_a_rock_is_a_bite() {
    for ground in [Terrain::Soil, Terrain::Solid(Solid::Rock)] {
        let mut trial = with_terrain(Trial::new(13, &[]), &[(Cell(11, 9), ground)]);
        trial.crawl(LOOP);
        assert_eq!((trial.hits(), trial.run.length(), trial.run.tally.coils), (vec!["bite"], 10, 0));
    }
}

#[test]
fn a_turn_in_the_flinch_saves_a_bite() {
    let mut trial = Trial::new(13, &[]);
    trial.crawl(&LOOP[..11]).wait_until(|trial| trial.events.contains(&Event::Flinched)).crawl("lll");
    assert_eq!(trial.hits(), [""; 0]);
}

#[test]
fn a_loop_through_a_burrow_is_no_ring() {
    let burrows = [Cell(13, 8), Cell(10, 9)].map(|cell| (cell, Terrain::Burrow(0)));
    let mut trial = with_terrain(Trial::new(20, &[]), &burrows).with_food(FoodKind::Good, &[(12, 9)]);
    trial.crawl("rrruuurd");
    assert_eq!((trial.hits(), trial.catches()), (vec!["bite"], vec![]));
}

#[test]
fn a_pest_that_left_within_two_steps_is_still_caught() {
    for (steps_after, caught) in [(1, 1), (3, 1), (4, 0)] {
        let mut trial = Trial::new(13, &[]).with_still_pest("ant", (11, 8));
        let (before, after) = LOOP.split_at(LOOP.len() - steps_after);
        let Field { plot, pests, .. } = trial.crawl(before).field();
        pests[0].move_to(Cell(20, 4), 1, plot);
        assert_eq!(trial.crawl(after).catches().len(), caught, "{steps_after}");
    }
}

#[test]
fn after_a_ring_the_head_rides_safely_and_closes_no_other_but_not_for_ever() {
    let mut trial = Trial::new(40, &[]).with_food(FoodKind::Good, &CLUMP[..1]);
    trial.crawl(LOOP);
    trial = trial.with_food(FoodKind::Good, &CLUMP[1..2]);
    let (riding, slipping) = LOOP.split_at(tuning::MOST_RIDING_STEPS as usize - 1);
    assert_eq!((trial.crawl(riding).catches().len(), trial.hits()), (1, vec![]));
    assert_eq!((trial.crawl(slipping).catches().len(), trial.hits()), (1, vec!["bite"]));
    trial.crawl(&LOOP.repeat(20));
    assert!(trial.run.length() < 13 && trial.plot().crawler.riding_steps == 0);
}

#[test]
fn closing_a_ring_stops_the_world_for_longer_the_more_it_holds() {
    let stop = |count| {
        let mut trial = Trial::new(13, &[]).with_food(FoodKind::Good, &CLUMP[..count]);
        let clock = trial.crawl(LOOP).plot().clock;
        (0..).find(|_| trial.wait(1).plot().clock > clock).unwrap()
    };
    assert_eq!([stop(1), stop(4)], [5, 8]);
}

#[test]
fn a_hit_costs_four_drops_leaves_and_gives_a_second_of_safety() {
    let mut trial = Trial::new(14, &[]).with_food(FoodKind::Poison, &[(12, 10), (14, 10), (22, 10)]);
    assert_eq!((trial.crawl("rrrrr").run.length(), trial.food(FoodKind::Leaf)), (10, 3));
    assert_eq!((trial.crawl("rrrrrrr").run.length(), trial.hits()), (6, vec!["poison"; 2]));
}

#[test]
fn a_hit_with_nothing_left_to_lose_ends_the_run_and_keeps_half() {
    for (length, death) in [(4, None), (3, Some("poison"))] {
        let mut trial = Trial::new(4, &[]).with_food(FoodKind::Poison, &[(13, 10)]);
        trial.plot().points = 101;
        trial.plot().crawler.grow(length - 3);
        trial.crawl("rrr");
        assert_eq!(trial.run.death().map(|cause| cause.id), death);
        assert_eq!(trial.run.score(), if death.is_some() { 50 } else { 101 });
    }
}

#[test]
fn three_leaves_make_a_segment_and_sixty_is_the_most() {
    let row = [(11, 10), (12, 10), (13, 10)];
    assert_eq!(Trial::new(12, &[]).with_food(FoodKind::Leaf, &row).crawl("rrr").run.length(), 13);
    assert_eq!(Trial::new(58, &[]).with_food(FoodKind::Giant, &row).crawl("rrr").run.length(), 60);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_cell_is_inside_a_ring_exactly_when_no_way_leads_from_it_to_the_edge(
        cells in proptest::collection::vec((1..9_i8, 1..9_i8), 0..50),
    ) {
        let line: CellSet = cells.into_iter().map(|(x, y)| Cell(x, y)).collect();
        let ring = Ring::of_line(line);
        for start in CellSet::block(Cell(0, 0), 10, 10).cells() {
            let (mut seen, mut next) = (vec![start], 0);
            while let Some(&cell) = seen.get(next).filter(|cell| cell.0 % 9 != 0 && cell.1 % 9 != 0) {
                seen.extend(Vec::from_iter(cell.neighbours().into_iter().filter(|&n| !line.contains(n) && !seen.contains(&n))));
                next += 1;
            }
            prop_assert_eq!(ring.inside.contains(start), !line.contains(start) && next == seen.len());
        }
    }
}

#[test]
fn the_lit_ring_shows_what_closing_it_will_catch() {
    for (cabbages, shown) in [(&CLUMP[..], 4), (&[(10, 9)][..], 0)] {
        let mut trial = Trial::new(13, &[]).with_food(FoodKind::Good, cabbages);
        let preview = preview::of(&trial.crawl(&LOOP[..10]).run).unwrap();
        let caught: u32 = trial.crawl(&LOOP[10..]).catches().iter().map(|catch| catch.size()).sum();
        assert_eq!((preview.catch, caught, preview.knot), (shown, shown, Some(START)));
    }
}

#[test]
fn a_longer_caterpillar_loses_more_to_a_hit() {
    let left = |length| Trial::new(length, &[]).with_food(FoodKind::Poison, &[(12, 10)]).crawl("rr").run.length();
    assert_eq!([14, 15, 60].map(left), [10, 10, 52]);
}
