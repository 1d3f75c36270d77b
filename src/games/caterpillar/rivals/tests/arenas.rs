//! The arenas are sound, and favour neither side.

use super::*;
use crate::assets::sprites::rivals as art;
use crate::console::{Input, Rng};
use crate::games::caterpillar::rivals::rules::arena::opposite;
use crate::games::caterpillar::view::ARENA_STAGES;

#[test]
fn each_arena_has_a_stage_a_card_terrain_and_a_clear_start_on_the_side_of_each_ones_keys() {
    assert_eq!([ARENA_STAGES.len(), art::ARENA_CARD.frames() as usize], [ARENAS.len(); 2]);
    for arena in ARENAS.iter() {
        let (round, bed) = (Round::new(arena, 1), &arena.bed);
        assert!(bed.inner.cells().any(|cell| bed.garden.terrain(cell).symbol() != '.'), "{}", arena.id);
        assert!(
            round.rivals.iter().all(|crawler| (crawler.cells - bed.garden.open_cells()).is_empty()),
            "{}",
            arena.id
        );
        assert!(round.rivals[0].head().0 > 16 && round.rivals[1].head().0 < 16);
        assert_eq!(round.crop.cells(), round.crop.cells().cells().map(opposite).collect());
    }
}

#[test]
fn no_step_leads_out_of_an_arena_or_into_a_dead_end() {
    for arena in ARENAS.iter() {
        let mut seen = vec![arena.bed.garden.start];
        let mut open = seen.clone();
        while let Some(pose) = open.pop() {
            let moves =
                Vec::from_iter(Direction::ALL.into_iter().filter_map(|way| arena.bed.garden.step(pose, way, false)));
            assert!(!moves.is_empty() && arena.bed.inner.contains(pose.cell), "{} {pose:?}", arena.id);
            for to in moves {
                if !seen.contains(&to) {
                    seen.push(to);
                    open.push(to);
                }
            }
        }
    }
}

#[test]
fn two_who_mirror_each_others_presses_stay_mirrored_and_level_to_the_end_of_overtime() {
    for arena in ARENAS.iter() {
        let (mut round, mut rng, mut events) = (Round::new(arena, 1), Rng::new(2), Vec::new());
        while round.closed_at.is_none() {
            round.crop.cabbages.clear();
            let way = rng.pick(&Direction::ALL).filter(|_| round.ticks.is_multiple_of(9));
            let hand = |way: Option<Direction>| Hand {
                input: way.map_or(Input::default(), |way| Input::pressing(&[way.button()])),
                never_bites: false,
            };
            round.tick([hand(way), hand(way.map(Direction::opposite))], &mut events);
            let [first, second] = round.rivals.each_ref().map(|crawler| crawler.caterpillar.body.iter().copied());
            assert!(first.map(opposite).eq(second), "{} {}", arena.id, round.ticks);
        }
        assert!(events.contains(&Event::Overtime) && events.ends_with(&[Event::GatesClosed(None)]));
        assert!(round.ticks + RESULT_TICKS < 60 * SECOND);
    }
}
