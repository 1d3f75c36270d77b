//! The tricksters, the hedges and the ways to lose a life.

use super::*;
use crate::games::invaders::swarm::rules::hazard::Harm;
use crate::games::invaders::swarm::rules::kind::Kind;
use crate::games::invaders::swarm::rules::pest::Act;
use crate::games::invaders::swarm::rules::tuning::HARVEST_TICKS;

#[test]
fn a_fat_aphid_splits_in_two() {
    let mut bench = Bench::with(&["A."], 1);
    bench.shoot(150).wait(10);
    let halves = bench.battle.pests().iter().filter(|pest| pest.kind() == Kind::Aphid && !pest.member.is_trickster);
    assert_eq!(Vec::from_iter(halves.map(|pest| pest.at.0)), [141, 159]);
}

#[test]
fn a_leaf_stops_a_shot_until_its_beetle_looks_out_or_it_is_shot_away() {
    let is_hiding =
        |bench: &Bench| bench.pest(|pest| pest.is_hidden(bench.battle.wave.as_ref().unwrap().beat)).is_some();
    let hiding = || {
        let mut bench = Bench::with(&["B."], 1);
        bench.wait_until(|bench| !is_hiding(bench)).wait_until(is_hiding);
        bench
    };
    let mut bench = hiding();
    assert_eq!(bench.shoot(150).kills(), 0);
    assert_eq!(bench.wait_until(|bench| !is_hiding(bench)).shoot(150).kills(), 1);
    let mut bench = hiding();
    assert_eq!([bench.shoot_columns([7; 3]).kills(), bench.shoot(150).kills()], [0, 1]);
    assert_eq!(hiding().arm(Weapon::Beam).shoot(150).kills(), 1);
}

#[test]
fn a_dive_comes_down_where_it_was_marked_and_when() {
    for (step_aside, weapon, lives) in [(0, Weapon::Beam, 2), (10, Weapon::Beam, 3), (0, Weapon::Shield, 3)] {
        let mut bench = Bench::with(&["W..........."], 1);
        let lane = bench.wait_until(|bench| bench.battle.lanes().next().is_some()).battle.lanes().next().unwrap();
        assert!(lane.x == 160 && lane.wait > 60);
        bench.arm(weapon).battle.cannons[0].x += step_aside;
        bench.wait(lane.wait - 1).battle.hazards.bombs.clear();
        bench.is_invincible = false;
        assert_eq!(bench.battle.lives, 3);
        assert_eq!(bench.wait(lane.ticks).battle.lives, lives);
    }
}

#[test]
fn a_diver_comes_back_to_its_place_unless_it_is_one_of_the_last_two() {
    for (shot_corners, left) in [(vec![], 3), (vec![0], 1)] {
        let mut bench = Bench::with(&["W."], 1);
        bench.shoot_columns(shot_corners).wait_until(|bench| bench.events.contains(&Event::Dived));
        assert_eq!(bench.wait(120).battle.pests().len(), left);
    }
}

#[test]
fn a_thief_takes_a_cabbage_unless_it_is_shot_and_shooting_it_breaks_no_chain() {
    let grabbed = || {
        let mut bench = Bench::with(&["S.aa"], 1);
        bench.shoot_columns([8]).wait_until(|bench| bench.events.contains(&Event::Grabbed));
        bench
    };
    assert_eq!(grabbed().wait(200).battle.patch.cabbages_left(), 4);
    let mut bench = grabbed();
    let thief = bench.pest(|pest| matches!(pest.act, Act::Carrying { .. })).unwrap();
    assert_eq!(bench.shoot(thief.at.0).wait(200).battle.patch.cabbages_left(), 5);
    assert_eq!((bench.battle.cannons[0].chain.kind, bench.battle.score()), (Some(Kind::Aphid), 10 + 20));
}

#[test]
fn each_cabbage_pays_at_the_harvest_and_all_five_earn_a_life() {
    use crate::games::invaders::swarm::rules::patch::Cabbage;
    for (stolen, score, lives) in [(0, 5 * 600, 4), (2, 3 * 600, 3)] {
        let mut bench = Bench { battle: Battle::new(1, RULES, 1, 1), events: Vec::new(), is_invincible: false };
        bench.battle.phase = Phase::Harvest;
        bench.battle.patch.cabbages[..stolen].fill(Cabbage::Stolen);
        let battle = &bench.wait(HARVEST_TICKS).battle;
        assert_eq!((battle.score(), battle.lives, battle.stage, battle.patch.cabbages_left()), (score, lives, 2, 5));
    }
}

#[test]
fn a_hedge_stops_bombs_until_it_is_holed_and_grows_back_a_little_after_a_wave() {
    let mut bench = Bench::with(&[], 1);
    let pixels = |bench: &Bench| bench.battle.patch.hedges[1].pixels_left();
    let (whole, mut bombs) = (pixels(&bench), 0);
    bench.battle.cannons[0].x = 126;
    assert_eq!(pixels(bench.shoot(126)), whole, "the cannon's own shots slip through");
    bench.is_invincible = false;
    while bench.battle.lives == 3 {
        bench.battle.hazards.bombs = vec![Bomb::toward((126, 110), 126, 2 * FINE, 0)];
        bench.wait(30);
        bombs += 1;
    }
    let holed = pixels(&bench);
    bench.battle.wave = None;
    assert!((4..=8).contains(&bombs), "{bombs}");
    assert!((holed + 1..whole).contains(&pixels(bench.wait(1))));
}

#[test]
fn a_wave_that_reaches_the_hedges_costs_a_life_and_climbs_back() {
    let mut bench = Bench::with(&["", "", "", "aa"], 1);
    bench.is_invincible = false;
    bench.battle.cannons[0].grace_ticks = i32::MAX;
    bench.wait_until(|bench| bench.battle.lives == 2);
    assert!(bench.events.contains(&Event::Fell { player: 0, harm: Harm::Landing }));
    assert_eq!(bench.wait(1).battle.wave.as_ref().unwrap().lowest(), 89);
}

#[test]
fn a_fall_costs_a_life_and_the_multiplier_and_the_cannon_is_back_and_safe_within_a_second() {
    let mut bench = Bench::with(&["aa"], 1);
    bench.battle.cannons[0].chain.multiplier = 5;
    let cannon = bench.bomb(0).wait(52).battle.cannons[0];
    assert_eq!((cannon.is_standing(), cannon.chain.multiplier, bench.bomb(0).battle.lives), (true, 1, 2));
}
