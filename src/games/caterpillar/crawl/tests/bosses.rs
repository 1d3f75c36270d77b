use super::*;
use crate::games::caterpillar::crawl::rules::boss::{Boss, BossStance, wounds};
use crate::games::caterpillar::crawl::rules::bosses::BOSSES;
use crate::games::caterpillar::crawl::rules::ring::Ring;
use crate::games::caterpillar::crawl::rules::tuning::SECOND;
use crate::games::caterpillar::crawl::view::art;
use crate::games::caterpillar::rules::cell_set::CellSet;

fn boss(trial: &Trial) -> Boss {
    trial.run.round.field.boss.unwrap()
}

/// Invincible, and unsteered.
fn facing(season: u32, length: u32) -> Trial {
    let mut trial = Trial { run: run_at(4 * (season + 1), length, owning(&[]), 3), events: Vec::new() };
    trial.plot().crawler.safe_ticks = u32::MAX;
    trial
}

fn ring_round(inside: CellSet) -> Ring {
    Ring::of_line(inside.grown() - inside)
}

#[test]
fn half_of_a_resting_boss_is_a_wound_all_of_it_is_two_and_less_is_harmless_to_both() {
    for (ways, health) in [("rrrrruulllllddd", 6), ("rrrrruuulllllddd", 5), ("rrrrruuuuulllllddddd", 4)] {
        let mut trial = Trial::new(30, &[]);
        trial.field().boss = Some(Boss { stance: BossStance::Resting, ..Boss::new(BOSSES[1], Cell(11, 6)) });
        trial.crawl(ways);
        assert_eq!((boss(&trial).health, trial.hits()), (health, vec![]), "{ways}");
    }
}

#[test]
fn each_boss_is_large_has_three_phases_and_rests_clear_of_the_fence_for_four_seconds() {
    for season in 0..4 {
        let (mut trial, mut phases) = (facing(season, 30), Vec::new());
        assert!(BOSSES[season as usize].size >= 4 && art::boss(season as usize).width() >= 40);
        while boss(&trial).health > 0 {
            while boss(&trial).stance != BossStance::Resting {
                // The queen comes down only once her guards have gone.
                trial.wait(1).field().pests.clear();
                assert!(trial.plot().clock < 600 * SECOND, "boss {season} does not rest");
            }
            let resting = boss(trial.wait(SECOND + 1));
            assert!(
                resting.rest_left() >= 3 * SECOND
                    && (resting.cells().grown().grown() - trial.plot().bed.inner).is_empty()
            );
            phases.push(resting.phase());
            assert!(trial.field().coil(ring_round(resting.cells())));
        }
        phases.dedup();
        assert_eq!(phases, [0, 1, 2]);
        trial.wait(3 * SECOND);
        assert!(if season == 3 { trial.run.is_complete() } else { trial.plot().gates_open }, "{season}");
    }
}

#[test]
fn a_bosss_garden_sprouts_until_there_is_enough_for_its_ring_and_four_more() {
    for (season, kind) in (0..).zip(BOSSES) {
        let mut trial = facing(season, 4);
        trial.wait_until(|trial| {
            let plot = &trial.run.round.field.plot;
            plot.crawler.length() + plot.food.iter().filter(|food| food.is_good()).count() as u32
                >= kind.ring_lengths()[0] + 4
        });
        let (whole, half) = (
            CellSet::block(Cell(9, 5), kind.size, kind.size),
            CellSet::block(Cell(9, 5), kind.size, (kind.size + 1) / 2),
        );
        assert!(
            wounds(whole, &ring_round(half), 0) == 1 && ring_round(half).line.count() + 1 == kind.ring_lengths()[0]
        );
        assert_eq!(facing(season, 40).wait(30 * SECOND).count(|event| *event == Event::Sprouted), 0);
    }
}

#[test]
fn the_queen_rests_only_without_guards_and_a_guard_falls_only_in_company() {
    let mut trial = facing(1, 30);
    trial.run.round.spawner = None;
    trial.field().pests.clear();
    assert_eq!(trial.wait(30 * SECOND).count(|event| *event == Event::BossRests), 0);
    let mut ring_guards = |count| {
        let guards = trial.run.round.field.pests.iter().take(count).map(|guard| guard.cell).collect();
        trial.field().coil(Ring { line: guards, ..Ring::default() });
        trial.pests()
    };
    assert_eq!([1, 2, 1].map(&mut ring_guards), [3, 1, 0]);
    assert_eq!(trial.wait_until(|trial| boss(trial).stance == BossStance::Resting).catches().len(), 2);
}

#[test]
fn a_trampled_garden_still_feeds_a_caterpillar_that_is_too_short_for_its_boss() {
    let mut trial = facing(0, 30);
    trial.wait(300 * SECOND).plot().crawler.shrink(30);
    trial.plot().food.clear();
    trial.wait_until(|trial| trial.food(FoodKind::Good) >= 3);
}
