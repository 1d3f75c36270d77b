//! Chains, weapons, the saucer and fever.

use super::*;
use crate::console::Buttons;
use crate::games::invaders::swarm::finger;
use crate::games::invaders::swarm::rules::kind::Kind;
use crate::games::invaders::swarm::rules::saucer::Saucer;
use crate::games::invaders::swarm::rules::tuning::FEVER_TICKS;

fn chain(bench: &Bench) -> (Option<Kind>, u32, u32) {
    let chain = bench.battle.cannons[0].chain;
    (chain.kind, chain.kills, chain.multiplier)
}

#[test]
fn four_of_a_kind_drop_that_kinds_weapon_for_four_seconds() {
    for (row, weapon) in
        [("aaaa", Weapon::Spread), ("bbbb", Weapon::Shield), ("ssss", Weapon::Bomb), ("wwww", Weapon::Beam)]
    {
        let mut bench = Bench::with(&[row], 1);
        assert!(bench.shoot_columns(6..9).battle.pods.is_empty());
        bench.shoot_columns([9]).wait_until(|bench| bench.battle.weapon_of(0).is_some());
        assert_eq!((bench.battle.score(), chain(&bench)), (4 * 10 + 60, (None, 0, 2)));
        assert_eq!(bench.wait(239).battle.weapon_of(0), Some(weapon));
        assert_eq!(bench.wait(1).battle.weapon_of(0), None);
    }
}

#[test]
fn another_kind_breaks_a_chain_and_halves_the_multiplier() {
    let mut bench = Bench::with(&["aaaabb"], 1);
    bench.battle.cannons[0].chain.multiplier = 6;
    assert_eq!(chain(bench.shoot_columns([5, 6, 7, 9])), (Some(Kind::Beetle), 1, 3));
    assert!(bench.battle.pods.is_empty());
}

#[test]
fn a_chain_whose_kind_has_run_out_is_let_go_at_no_cost() {
    let mut bench = Bench::with(&["aabb"], 1);
    bench.battle.cannons[0].chain.multiplier = 6;
    assert_eq!(chain(bench.shoot_columns([6, 7, 8])), (Some(Kind::Beetle), 1, 6));
}

#[test]
fn a_beam_pierces_and_a_bomb_bursts_and_what_else_they_kill_breaks_no_chain() {
    let mut bench = Bench::with(&["aaaa", "bbbb", "aaaa"], 1);
    assert_eq!((bench.arm(Weapon::Beam).shoot(130).kills(), chain(&bench)), (3, (Some(Kind::Aphid), 2, 1)));
    let mut bench = Bench::with(&["aaaa", "bbbb", "ssss"], 1);
    assert_eq!((bench.arm(Weapon::Bomb).shoot(150).kills(), chain(&bench)), (6, (Some(Kind::Spider), 3, 1)));
}

#[test]
fn the_spread_hits_three_columns() {
    assert_eq!(Bench::with(&["aaaaaa"], 1).arm(Weapon::Spread).shoot(150).kills(), 3);
}

#[test]
fn the_shield_sends_a_bomb_back() {
    let mut bench = Bench::with(&["aa"], 1);
    bench.battle.cannons[0].x = 150;
    bench.arm(Weapon::Shield).bomb(0).wait(20);
    assert_eq!((bench.battle.lives, bench.kills()), (3, 1));
}

/// Two chains have been made, and the saucer has been hit.
fn in_fever() -> Bench {
    let mut bench = Bench::with(&["aaaassss", "....bbbb"], 1);
    assert_eq!(bench.shoot_columns(4..8).battle.saucer, Saucer::Away(0));
    bench.shoot_columns(8..12).wait_until(|bench| matches!(bench.battle.saucer, Saucer::Flying { x: 84, .. }));
    bench.battle.cannons[0].weapon = None;
    assert!(bench.shoot(100).battle.fever.is_some());
    bench
}

#[test]
fn two_chains_call_the_saucer_and_its_fever_gives_the_wave_back_as_it_was() {
    let mut bench = in_fever();
    assert_eq!(bench.battle.weapon_of(0), Some(Weapon::Spread));
    assert!(bench.wait(FEVER_TICKS - 2).battle.fever.is_some());
    assert!(bench.wait(2).battle.fever.is_none());
    assert_eq!(bench.battle.pests().len(), 6);
    assert_eq!(bench.shoot_columns(8..12).count(|event| event == Event::SaucerCame), 1, "it rests after a fever");
}

#[test]
fn a_broken_chain_between_two_keeps_the_saucer_away() {
    let mut bench = Bench::with(&["aaaassssbbb."], 1);
    bench.shoot_columns((2..6).chain([10, 11]).chain(6..10));
    assert_eq!((bench.battle.cannons[0].chain.streak, bench.battle.saucer), (1, Saucer::Away(0)));
}

#[test]
fn a_hit_ends_a_fever_and_costs_no_life() {
    let mut bench = in_fever();
    bench.bomb(0);
    assert_eq!((bench.battle.fever.is_some(), bench.battle.lives, chain(&bench).2), (false, 3, 3));
}

#[test]
fn clearing_a_fevers_formation_is_a_jackpot_and_brings_another() {
    let mut bench = in_fever();
    let before = bench.battle.score();
    bench.battle.wave.as_mut().unwrap().pests.clear();
    assert_eq!(bench.wait(1).battle.score() - before, 200 * 3);
    assert!(bench.battle.pests().len() > 10);
}

#[test]
fn a_chain_revives_a_fallen_partner_and_a_life_goes_only_when_both_are_down() {
    let mut bench = Bench::with(&["aaaa"], 2);
    let standing =
        |bench: &Bench| ([0, 1].map(|player| bench.battle.cannons[player].is_standing()), bench.battle.lives);
    assert_eq!(standing(bench.bomb(1).wait(200)), ([true, false], 3));
    assert_eq!(standing(bench.shoot_columns(6..10)), ([true, true], 3));
    bench.wait(130).battle.cannons[0].weapon = None;
    assert_eq!(standing(bench.bomb(1).bomb(0)), ([false, false], 2));
    assert_eq!(standing(bench.wait(60)), ([true, true], 2));
}

#[test]
fn up_fires_for_two_since_the_second_has_no_other_key() {
    for (players, shots) in [(1, 0), (2, 1)] {
        let mut bench = Bench::with(&[], players);
        bench.tick(Input::pressing(&[Button::Up]));
        assert_eq!(bench.battle.shots.len(), shots);
    }
}

#[test]
fn a_held_trigger_hesitates_before_it_breaks_a_chain_and_a_fresh_press_does_not() {
    let held = Input::pressing(&[Button::A]).players[0].held;
    for (before, kills) in [(held, [1, 2]), (Buttons::default(), [2, 2])] {
        let mut bench = Bench::with(&["bb", "aa"], 1);
        bench.battle.cannons[0].x = 150;
        let mut hold = |ticks| {
            for _ in 0..ticks {
                bench.tick(Input::changing(before, held));
            }
            bench.kills()
        };
        assert_eq!([hold(45), hold(15)], kills);
    }
}

#[test]
fn a_finger_that_arrives_under_the_wrong_kind_waits_before_it_fires() {
    let mut bench = Bench::with(&["bb..aa"], 1);
    bench.shoot(190).wait(60);
    let mut rest = |ticks| {
        for _ in 0..ticks {
            let held = finger::buttons(&bench.battle, 0, Some(130));
            bench.tick(Input::changing(held, held));
        }
        bench.kills()
    };
    assert_eq!([rest(60), rest(20)], [1, 2]);
}

#[test]
fn the_first_kill_after_a_chain_can_be_left_at_no_cost_and_the_multiplier_stops_at_eight() {
    let mut bench = Bench::with(&["aaaassbbaa"], 1);
    bench.battle.cannons[0].chain.multiplier = 8;
    assert_eq!(chain(bench.shoot_columns((3..8).chain([9]))), (Some(Kind::Beetle), 1, 8));
    assert_eq!(chain(bench.shoot_columns([11])), (Some(Kind::Aphid), 1, 4));
}

#[test]
fn the_press_that_starts_a_play_fires_nothing_while_it_is_still_down() {
    let (mut battle, mut events) = (Battle::new(1, RULES, 0, 1), Vec::new());
    let held = Input::pressing(&[Button::A]).players[0].held;
    for _ in 0..20 {
        battle.tick(Input::changing(held, held), &mut events);
    }
    assert_eq!(events, []);
}
