use super::*;
use crate::games::caterpillar::crawl::rules::layout;
use crate::games::caterpillar::crawl::rules::piece;
use crate::games::caterpillar::crawl::rules::route::Place;
use crate::games::caterpillar::crawl::rules::tuning::{GARDENS, SECOND};
use crate::games::caterpillar::crawl::view::art;
use crate::games::caterpillar::rules::cell_set::CellSet;
use crate::games::caterpillar::rules::terrain::Terrain;

/// Every pose that can be reached from one, with the gates open or shut. It fails at a dead end.
fn reachable(garden: &Garden, start: Pose, gates_open: bool) -> CellSet {
    let (mut seen, mut open) = (std::collections::HashSet::from([start]), vec![start]);
    while let Some(pose) = open.pop() {
        let moves = Vec::from_iter(Direction::ALL.into_iter().filter_map(|way| garden.step(pose, way, gates_open)));
        assert!(!moves.is_empty(), "a dead end at {pose:?}");
        if garden.terrain(pose.cell) != Terrain::Gate {
            open.extend(moves.into_iter().filter(|&to| !garden.is_outside(to.cell) && seen.insert(to)));
        }
    }
    seen.into_iter().map(|pose| pose.cell).collect()
}

/// Every gate, and all the ground on which food can sprout, can be reached from wherever the head can be.
pub fn assert_can_be_left(bed: &Bed, gates: &[Cell], from: Pose) {
    assert!((bed.roomy - reachable(&bed.garden, from, false)).is_empty(), "{:#?}", bed.map);
    let with_gates = reachable(&bed.garden, from, true);
    assert!(gates.iter().all(|&gate| with_gates.contains(gate)), "{:#?}", bed.map);
}

#[test]
fn any_two_pieces_of_a_season_make_a_garden_with_no_dead_end_and_nothing_out_of_reach() {
    let mut rng = Rng::new(1);
    for season in 0..4 {
        let pieces = piece::of_season(season);
        assert!(pieces.len() >= 8);
        for (first, second) in pieces.iter().flat_map(|first| pieces.iter().map(move |second| (first, second))) {
            assert!(first.rows.len() == 9 && first.rows.iter().all(|row| row.len() == 8), "{}", first.name);
            for number in 1..=3 {
                let stop = Stop {
                    number: 4 * season as u32 + number,
                    place: Place::Garden([first, second]),
                    ..Stop::first(false, 1)
                };
                let bed = layout::build(&stop, 3, &mut rng);
                assert_can_be_left(&bed, &layout::gate_cells(3), bed.garden.start);
                assert!(bed.roomy.count() > 120 && art::stop_icon(&stop) != art::MISSING, "{:#?}", bed.map);
            }
        }
    }
}

#[test]
fn no_piece_comes_twice_in_a_run_and_gates_differ_in_all_that_their_signs_show() {
    for seed in 0..40 {
        let route = run_at(GARDENS, 12, owning(&[]), seed).route;
        let pieces = Vec::from_iter(route.iter().flat_map(|stop| stop.pieces()));
        assert!(pieces.len() == 24 && (0..24).all(|at| !pieces[..at].contains(&pieces[at])));
        assert!(route.iter().all(|stop| stop.boss().is_some() == (stop.number % 4 == 0)));
        for garden in 1..GARDENS as usize {
            let next = next_stops(&route[..garden], &mut Rng::new(seed));
            assert!((2..=3).contains(&next.len()));
            let (one, other) = (next[0], next[1]);
            assert!(
                one.risk != other.risk
                    && one.reward != other.reward
                    && (one.boss().is_some() || one.name() != other.name())
            );
        }
    }
}

#[test]
fn the_first_garden_closes_a_ring_with_no_button_pressed() {
    for seed in 0..20 {
        let mut trial = Trial { run: Run::new(&SPECIES[0], Year(1), seed), events: Vec::new() };
        assert_eq!(trial.run.round.field.plot.crawler.caterpillar.body.len(), 12);
        assert_eq!(
            (trial.wait(4 * SECOND).catches(), trial.hits()),
            (vec![Catch { food: 1, pests: 2, ..Catch::default() }], vec![])
        );
    }
}

#[test]
fn nothing_hurts_in_the_first_two_seconds_whatever_is_pressed() {
    let mut rng = Rng::new(2);
    for seed in 0..100 {
        let mut trial = Trial { run: run_at(1 + seed as u32 % GARDENS, 30, owning(&[]), seed), events: Vec::new() };
        while trial.plot().clock < 2 * SECOND {
            trial.press(&[Button::ALL[rng.range(0, 3) as usize]]);
        }
        assert_eq!(trial.hits(), [""; 0], "{seed}");
    }
}

#[test]
fn the_quota_opens_the_gates_and_then_the_gardener_comes_and_stamps_ever_faster() {
    let mut trial = Trial::new(12, &[]);
    trial.plot().crawler.safe_ticks = u32::MAX;
    for eaten in 0..trial.run.round.quota {
        assert!(!trial.wait(1).plot().gates_open, "{eaten}");
        trial.plot().digest(Food { cell: START, kind: FoodKind::Good, born: 0 });
    }
    let opened = trial.wait_until(|trial| trial.events.contains(&Event::GatesOpened)).plot().clock;
    assert_eq!(
        trial.wait_until(|trial| trial.events.contains(&Event::GardenerCame)).plot().clock - opened,
        15 * SECOND
    );
    let stamps = [(); 3].map(|()| {
        trial.events.clear();
        trial.wait(10 * SECOND).count(|event| matches!(event, Event::Landed(_)))
    });
    assert!(0 < stamps[0] && stamps[0] < stamps[1] && stamps[1] < stamps[2], "{stamps:?}");
}

#[test]
fn a_caterpillar_that_is_left_alone_dies_in_any_garden() {
    for garden in 1..=GARDENS {
        let mut trial = Trial { run: run_at(garden, 60, owning(&[]), garden.into()), events: Vec::new() };
        for _ in 0..10 {
            trial.wait(60 * SECOND).events.clear();
        }
        assert!(trial.run.round.end.is_some(), "garden {garden}");
    }
}
