//! Whole plays, by bots and by random hands.

use proptest::prelude::*;

use super::trials::{PRACTISED, Trial};
use super::*;
use crate::console::{Buttons, Controller};
use crate::games::invaders::swarm::bot::pilot::FLAWLESS;
use crate::games::invaders::swarm::rules::patch::Cabbage;
use crate::testing::seeded;

#[test]
fn a_cannon_that_is_left_alone_loses_in_the_first_wave() {
    for seed in 0..5 {
        let mut bench = Bench { battle: Battle::new(seed, RULES, 0, 1), events: Vec::new(), is_invincible: false };
        let battle = &bench.wait_until(|bench| bench.battle.is_over()).battle;
        assert_eq!((battle.lives, battle.wave_number, battle.score()), (0, 0, 0));
    }
}

#[test]
fn the_built_in_player_makes_chains_collects_weapons_and_wins_in_ten_to_fourteen_minutes() {
    let trial = Trial::play(2, 0, &[FLAWLESS], |_| false);
    assert_eq!(trial.battle.phase, Phase::Won);
    assert!((10..14).contains(&(trial.inputs.len() / 3600)));
    for wanted in [Weapon::Spread, Weapon::Shield, Weapon::Bomb, Weapon::Beam] {
        assert!(trial.count(|event| matches!(event, Event::Armed { weapon, .. } if weapon == wanted)) > 10);
    }
    assert!(trial.count(|event| matches!(event, Event::FeverBegan(_))) >= 4);
}

#[test]
fn a_result_holds_still_once_it_is_decided() {
    let battle = Trial::play(1, 3, &[PRACTISED; 2], |_| false).battle;
    let mut bench = Bench { battle: battle.clone(), events: Vec::new(), is_invincible: false };
    bench.tick(Input::pressing(&[Button::A, Button::Left]));
    bench.wait(300).battle.ticks = battle.ticks;
    assert_eq!(bench.battle, battle);
}

proptest! {
    #![proptest_config(seeded(12))]
    #[test]
    fn under_random_hands_scores_only_rise_and_a_carried_cabbage_has_its_thief(
        seed in any::<u64>(),
        stage in 0..4_usize,
        invincible in any::<bool>(),
        at_boss in any::<bool>(),
        moves in prop::collection::vec((any::<[u8; 2]>(), 1..70), 200),
    ) {
        let mut battle = Battle::new(seed, RULES, stage, 2);
        battle.wave_number = if at_boss { 7 } else { 0 };
        for (bytes, ticks) in moves {
            let players = bytes.map(|byte| Controller { held: Buttons::from_byte(byte), ..Controller::default() });
            for _ in 0..ticks {
                let before = battle.score();
                battle.tick(Input { players, invincible, best_score: 0 }, &mut Vec::new());
                prop_assert!(battle.score() >= before && (battle.lives == 0) == matches!(battle.phase, Phase::Lost(_)));
                for (number, &cabbage) in battle.patch.cabbages.iter().enumerate() {
                    let has_thief = battle.fever.is_some() || battle.pests().iter().any(|pest| pest.cabbage() == Some(number));
                    prop_assert!(cabbage != Cabbage::Carried || has_thief);
                }
            }
        }
    }
}
