//! What the computer sees, and how well it plays. `cargo xtask measure rivals` plays far more matches.

use super::trials::{GRAZER, Trial};
use super::*;
use crate::console::Input;
use crate::games::caterpillar::rivals::bot::{Computer, STRENGTHS, Strength};

/// After how many of its steps it first presses anything, if a cabbage comes up to one side after its fifth.
fn first_press(strength: &'static Strength) -> u32 {
    let (mut round, mut computer) = (bare_round(), Computer::new(strength, 1, 1));
    // With no tail, the other is nothing to hunt.
    lay(&mut round, 0, Cell(20, 2), &[(Direction::Right, 4)]);
    while computer.play(&round) == Input::default() {
        step(&mut round);
        if round.rivals[1].steps == 5 {
            round.crop.plant(Cell(12, 14), 0);
        }
    }
    round.rivals[1].steps
}

#[test]
fn the_computer_reacts_to_a_cabbage_only_after_its_reaction_time() {
    for strength in &STRENGTHS {
        let late = first_press(strength) as usize - 5;
        assert!((strength.reaction_steps..strength.reaction_steps + 3).contains(&late), "{} {late}", strength.id);
    }
}

#[test]
fn the_computer_cannot_see_a_turn_that_is_waiting() {
    let (mut round, mut computer) = (Round::new(&ARENAS[0], 1), Computer::new(&STRENGTHS[2], 1, 1));
    let mut presses = 0;
    for _ in 0..20 * SECOND {
        let (mut told, mut other) = (round.clone(), computer.clone());
        let turn = told.rivals[0].caterpillar.heading.sides()[0];
        told.rivals[0].steer(Input::pressing(&[turn.button()]));
        assert_ne!(round, told);
        let input = computer.play(&round);
        assert_eq!((input, &computer), (other.play(&told), &other));
        presses += u32::from(input != Input::default());
        round.tick([Hand::default(), Hand { input, never_bites: false }], &mut Vec::new());
    }
    assert!(presses > 20);
}

fn matches_won(pair: [Option<&'static Strength>; 2], seat: usize) -> usize {
    (1..=8).filter(|&seed| Trial::play(pair, None, seed).contest.leader() == Some(seat)).count()
}

#[test]
fn each_strength_beats_the_one_below_in_three_matches_of_four() {
    let [gentle, keen, fierce] = STRENGTHS.each_ref().map(Some);
    assert!(matches_won([gentle, keen], 1) >= 6 && matches_won([fierce, keen], 0) >= 6);
}

#[test]
fn a_player_who_is_left_alone_loses_to_the_gentlest_and_one_who_only_eats_loses_to_the_next() {
    assert_eq!(matches_won([None, Some(&STRENGTHS[0])], 1), 8);
    assert_eq!(matches_won([Some(&GRAZER), Some(&STRENGTHS[1])], 1), 8);
}

#[test]
fn between_equals_more_is_stolen_than_eaten() {
    let trial = Trial::play([Some(&STRENGTHS[1]); 2], None, 1);
    assert!(trial.stolen() > trial.eaten() && trial.thefts() as usize > 5 * trial.contest.results.len());
    assert!(trial.longest_round_ticks < 60 * SECOND);
}
