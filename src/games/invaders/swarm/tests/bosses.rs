//! The bosses: their parts and phases, and that every attack can be seen coming and dodged.

use super::*;
use crate::console::{Rect, Rng};
use crate::games::invaders::swarm::rules::attack::{Part, WARNING_TICKS};
use crate::games::invaders::swarm::rules::boss::{Act, Boss};
use crate::games::invaders::swarm::rules::cannon::{Cannon, LEFTMOST, RIGHTMOST};
use crate::games::invaders::swarm::rules::hazard::Hazards;
use crate::games::invaders::swarm::rules::patch::Cabbage;
use crate::games::invaders::swarm::rules::saucer::Saucer;
use crate::games::invaders::swarm::rules::stage::STAGES;

/// A third of a second.
const REACTION_TICKS: usize = 20;

fn facing(stage: usize) -> Bench {
    let mut battle = Battle::new(1, RULES, stage, 1);
    battle.phase = Phase::Alarm;
    let mut bench = Bench { battle, events: Vec::new(), is_invincible: true };
    bench.wait_until(|bench| bench.battle.boss.as_ref().is_some_and(Boss::can_be_hurt));
    bench
}

fn boss(bench: &Bench) -> &Boss {
    bench.battle.boss.as_ref().unwrap()
}

fn shoot_at(bench: &mut Bench, part: Part) {
    bench.battle.wave = None;
    bench.shoot(boss(bench).area_of(part).centre().0);
}

#[test]
fn each_boss_loses_its_parts_and_goes_through_three_phases() {
    for (stage, design) in STAGES.iter().enumerate() {
        let mut bench = facing(stage);
        for part in [Part::Left, Part::Guard] {
            while boss(&bench).health_of(part) > 0 {
                assert_eq!(boss(&bench).health_of(Part::Body), design.boss.health[Part::Body as usize]);
                shoot_at(&mut bench, part);
            }
        }
        while boss(&bench).act != Act::Dying {
            shoot_at(&mut bench, Part::Body);
        }
        assert_eq!(bench.count(|event| matches!(event, Event::BrokeOff { .. })), 3, "the last limb goes with the body");
        assert_eq!(bench.count(|event| event == Event::Roared), 2);
        let damage = design.boss.health.iter().sum::<i32>() - design.boss.health[Part::Right as usize];
        assert_eq!(bench.battle.score(), (3 * 200 + 1000) * (stage as u32 + 1) + 5 * damage as u32);
        assert_eq!(bench.battle.hazards, Hazards::default());
        bench.wait_until(|bench| bench.battle.phase == Phase::Harvest);
    }
}

#[test]
fn a_broken_limb_no_longer_makes_its_attack() {
    for (health, puddles) in [(1, true), (0, false)] {
        let mut bench = facing(0);
        bench.battle.boss.as_mut().unwrap().health[Part::Left as usize] = health;
        assert_eq!(bench.wait(900).count(|event| matches!(event, Event::Struck { .. })) > 0, puddles);
    }
}

#[test]
fn an_escort_gives_a_weapon_and_nothing_else() {
    let mut bench = facing(0);
    let kind = bench.wait_until(|bench| !bench.battle.pests().is_empty()).wait(40).battle.pests()[0].kind();
    while bench.battle.pods.is_empty() {
        bench.shoot(bench.pest(|pest| pest.kind() == kind).unwrap().at.0);
    }
    assert_eq!((bench.battle.score(), bench.battle.saucer.hit_box()), (0, None));
    assert_eq!([bench.battle.cannons[0].chain.multiplier, bench.battle.cannons[0].chain.streak], [1, 0]);
}

#[test]
fn a_beaten_boss_leaves_no_cabbage_in_the_air_and_no_chain_half_made() {
    let mut bench = facing(2);
    bench.wait(260);
    bench.battle.patch.cabbages[0] = Cabbage::Carried;
    let kind = bench.battle.pests()[0].kind();
    bench.battle.cannons[0].chain.add(kind, true);
    let boss = bench.battle.boss.as_mut().unwrap();
    (boss.health, boss.at.0) = ([0, 0, 0, 1], 160);
    bench.shoot(160);
    assert_eq!((bench.battle.patch.cabbages, bench.battle.cannons[0].chain.kind), ([Cabbage::Growing; 5], None));
}

#[test]
fn a_boss_waits_for_the_saucer_and_is_tougher_against_two() {
    let mut battle = Battle::new(1, RULES, 0, 2);
    (battle.phase, battle.wave_number, battle.saucer) = (Phase::Lull, 7, Saucer::answering(0));
    let mut bench = Bench { battle, events: Vec::new(), is_invincible: true };
    assert_eq!(bench.wait(300).battle.phase, Phase::Lull);
    assert_eq!(boss(bench.wait(200)).health_of(Part::Body), 175);
}

#[test]
fn the_last_harvest_wins_and_pays_for_each_life() {
    let mut bench = facing(3);
    (bench.battle.boss, bench.battle.phase, bench.battle.ticks) = (None, Phase::Harvest, 0);
    assert_eq!(bench.wait_until(|bench| bench.battle.phase == Phase::Won).battle.score(), 5 * 1200 + 4 * 2000);
}

/// For each tick until they are gone, the hit boxes that reach the cannon's row.
fn harm_by_tick(mut hazards: Hazards) -> Vec<Vec<Rect>> {
    let (row, mut ticks) = (Rect { x: 0, w: 320, ..Cannon::new(0).hit_box() }, Vec::new());
    while hazards != Hazards::default() {
        hazards.bombs.retain_mut(Bomb::fly);
        hazards.lanes.retain_mut(|lane| lane.tick());
        let lanes = hazards.lanes.iter().filter(|lane| lane.wait == 0).map(|lane| lane.area());
        ticks.push(
            hazards.bombs.iter().filter_map(Bomb::hit_box).chain(lanes).filter(|area| area.overlaps(row)).collect(),
        );
    }
    ticks
}

fn survives(start: i32, goal: i32, harm: &[Vec<Rect>]) -> bool {
    let mut cannon = Cannon::new(start);
    harm.iter().skip(REACTION_TICKS).all(|areas| {
        let held = cannon.way_to(goal);
        cannon.tick(Input::changing(held, held).players[0], &[]);
        // It has two pixels to spare on each side.
        !areas.iter().any(|area| {
            area.overlaps(Rect { x: cannon.hit_box().x - 2, w: cannon.hit_box().w + 4, ..cannon.hit_box() })
        })
    })
}

#[test]
fn every_attack_is_announced_and_one_late_move_dodges_it_from_anywhere_without_a_hedge() {
    let mut rng = Rng::new(1);
    for design in STAGES.iter().map(|stage| &stage.boss) {
        for &turn in design.phases.iter().copied().flatten() {
            for (boss_x, start) in [40, 100, 160, 220, 280]
                .into_iter()
                .flat_map(|x| (LEFTMOST..=RIGHTMOST).step_by(15).map(move |start| (x, start)))
            {
                let (mut boss, mut hazards) = (Boss::new(design, 1), Hazards::default());
                boss.at = (boss_x, 3);
                boss.lay(turn, start, &[start], &mut hazards, &mut rng);
                let waits =
                    hazards.bombs.iter().map(|bomb| bomb.wait).chain(hazards.lanes.iter().map(|lane| lane.wait));
                assert!(waits.min() >= Some(WARNING_TICKS));
                let harm = harm_by_tick(hazards);
                let mut goals = (0..40).flat_map(|step| [start - 2 * step, start + 2 * step]);
                assert!(
                    goals.any(|goal| survives(start, goal, &harm)),
                    "{turn:?} of {} at {boss_x}, from {start}",
                    design.name
                );
            }
        }
    }
}
