use super::*;
use crate::games::caterpillar::crawl::rules::hazard::{MarkKind, PatchKind};
use crate::games::caterpillar::crawl::rules::pest::PestKind;
use crate::games::caterpillar::crawl::rules::tuning::SECOND;
use crate::games::caterpillar::rules::cell_set::CellSet;

fn is_in(stance: Stance) -> impl Fn(&Trial) -> bool {
    move |trial| trial.run.round.field.pests[0].stance == stance
}

#[test]
fn every_pest_warns_for_half_a_second_before_it_strikes_and_rests_where_it_can_be_ringed() {
    assert!(WILD.len() >= 8);
    for kind in WILD {
        let mut trial = Trial::new(20, &[]).with_pest(kind.id(), (22, 5)).with_food(FoodKind::Good, &[(20, 5)]);
        trial.plot().crawler.safe_ticks = u32::MAX;
        let began = trial.wait_until(is_in(Stance::Warning)).plot().clock;
        assert!(trial.wait_until(is_in(Stance::Striking)).plot().clock - began >= SECOND / 2, "{}", kind.id());
        for _ in 0..20 * SECOND {
            let Field { plot, pests, .. } = trial.wait(1).field();
            let is_resting =
                pests[0].stance == Stance::Stunned || pests[0].stance == Stance::Walking && !pests[0].flying;
            assert!(!is_resting || plot.bed.roomy.contains(pests[0].cell), "{:?}", pests[0]);
        }
    }
}

#[test]
fn a_walker_takes_a_cell_a_second_in_spring_and_never_crosses_the_body() {
    static WANDERER: PestKind = PestKind::PLAIN;
    let mut trial = Trial::new(12, &[]).with_pest("ant", (11, 9));
    trial.field().pests[0].kind = &WANDERER;
    let mut visited = vec![Cell(11, 9)];
    for _ in 0..30 {
        for way in LOOP.split_inclusive(char::is_alphabetic) {
            let Field { plot, pests, .. } = trial.crawl(way).field();
            assert!(!plot.crawler.cells.contains(pests[0].cell));
            visited.push(pests[0].cell);
        }
    }
    visited.dedup();
    assert!(visited.iter().all(|&cell| CellSet::block(Cell(11, 8), 2, 2).contains(cell)));
    assert!(visited.len().abs_diff((trial.plot().clock / SECOND) as usize) <= 1, "{}", visited.len());
}

#[test]
fn running_into_a_pest_hurts_unless_it_is_an_aphid_or_stunned() {
    for (id, stance, hits) in [("ant", Stance::Walking, 1), ("aphid", Stance::Walking, 0), ("ant", Stance::Stunned, 0)]
    {
        let mut trial = Trial::new(12, &[]).with_still_pest(id, (12, 10));
        trial.field().pests[0].stance = stance;
        assert_eq!(trial.crawl("rrr").hits().len(), hits, "{id} {stance:?}");
    }
}

#[test]
fn a_charge_hurts_only_the_head_and_ends_in_a_stun_of_two_seconds() {
    for (column, hits) in [(12, vec!["beetle"]), (9, vec![])] {
        let mut trial = Trial::new(12, &[]).with_pest("beetle", (column, 5));
        let beetle = &mut trial.field().pests[0];
        (beetle.stance, beetle.facing) = (Stance::Striking, Direction::Down);
        assert_eq!(trial.wait_until(is_in(Stance::Stunned)).hits(), hits);
        let began = trial.plot().clock;
        assert_eq!(trial.wait_until(is_in(Stance::Walking)).plot().clock - began, 2 * SECOND);
    }
}

#[test]
fn aphids_eat_cabbages_and_ants_plant_poison() {
    let mut grazed = Trial::new(12, &[]).with_pest("aphid", (12, 5)).with_food(FoodKind::Good, &[(16, 5)]);
    assert_eq!(grazed.wait_until(|trial| trial.food(FoodKind::Good) == 0).run.length(), 12);
    Trial::new(12, &[]).with_pest("ant", (12, 5)).wait_until(|trial| trial.food(FoodKind::Poison) == 2);
}

#[test]
fn slime_allows_no_turn() {
    let mut trial = Trial::new(12, &[]);
    trial.plot().spread(PatchKind::Slime, CellSet::block(Cell(11, 10), 1, 1), 600);
    assert_eq!(trial.crawl("ruu").plot().crawler.head(), Cell(12, 9));
}

#[test]
fn a_wasp_stings_the_tail_unless_any_ring_is_closed() {
    for (ways, hits, pests) in [("", vec!["wasp"], 1), ("uldr", vec![], 0)] {
        let mut trial = Trial::new(12, &[]).with_pest("wasp", (8, 10));
        let wasp = &mut trial.field().pests[0];
        (wasp.stance, wasp.flying, wasp.clinging) = (Stance::Warning, true, true);
        trial.crawl("rr").crawl(ways).wait(3 * SECOND);
        assert_eq!((trial.hits(), trial.pests()), (hits, pests));
    }
}

#[test]
fn a_cloud_strikes_the_whole_body_so_a_long_one_is_a_wider_target() {
    for (length, hits) in [(5, 0), (30, 1)] {
        let mut trial = Trial::new(length, &[]).with_pest("stinkbug", (13, 8));
        let Field { plot, pests, .. } = trial.field();
        pests[0].stance = Stance::Warning;
        pests[0].mark(MarkKind::Cloud, CellSet::around(Cell(13, 8), 2), 0, plot);
        assert_eq!(trial.wait(2 * SECOND + 1).hits().len(), hits);
    }
}

#[test]
fn the_body_stops_a_pellet_that_would_hurt_the_head() {
    use crate::games::caterpillar::crawl::rules::hazard::{POISON, Shot, Target};
    for (column, hits) in [(12, 1), (9, 0)] {
        let mut trial = Trial::new(12, &[]);
        trial.plot().shots.push(Shot::new("pellet", Cell(column, 8), (0, 1), 10, Target::Head(POISON)));
        assert_eq!((trial.wait(25).hits().len(), trial.plot().shots.len()), (hits, 0));
    }
}

#[test]
fn only_one_wasp_clings_at_a_time() {
    let mut trial = Trial::new(30, &[]).with_pest("wasp", (8, 8)).with_pest("wasp", (9, 8)).with_pest("wasp", (7, 8));
    trial.plot().crawler.safe_ticks = u32::MAX;
    let clinging = |_| trial.wait(1).field().pests.iter().filter(|wasp| wasp.clinging).count();
    assert_eq!((0..40 * SECOND).map(clinging).max(), Some(1));
}
