//! Proofs of the campaign and the daily gardens, and how bots fare in them.

use super::bots::{awards, campaign, fallible_wins, greedy_wins, prove_dailies, solve};
use super::*;
use crate::console::Buttons;
use crate::games::caterpillar::check::PROOF_WIDTH;
use crate::games::caterpillar::levels::CAMPAIGN;
use crate::games::caterpillar::solver::{Search, SearchResult};

#[test]
fn every_garden_can_be_won_and_each_butterfly_earned_with_a_whole_step_for_each_press() {
    assert_eq!((0..).map_while(CAMPAIGN.level).count(), 24);
    for (key, state) in campaign() {
        for (with_feat, award) in [(false, 1), (true, 2)] {
            let route = solve(&state, PROOF_WIDTH, with_feat, 3_000_000)
                .unwrap_or_else(|| panic!("{key}: no route for award {award}"));
            assert!(
                [false, true].map(|late| awards(&state, &route, late)).iter().all(|awards| awards[0] && awards[award]),
                "{key}"
            );
        }
    }
}

#[test]
fn the_built_in_player_sets_off_within_a_second_and_wins_every_garden() {
    let mut too_slow = Vec::new();
    for (key, state) in campaign() {
        let mut game = start(state.clone());
        let mut pilot = game.pilot().unwrap();
        if (0..60).all(|_| pilot(&game).is_none()) {
            let route = solve(&state, PROOF_WIDTH, false, 3_000_000).unwrap();
            let letters: String = route.into_iter().map(|way| ['R', 'D', 'L', 'U'][way as usize]).collect();
            too_slow.push(format!("// {key}\n{letters:?},"));
            continue;
        }
        let mut held = Buttons::default();
        while game.player.finish.is_none() && game.player.ticks < 3000 {
            let before = std::mem::replace(&mut held, pilot(&game).unwrap());
            game.tick(Input::changing(before, held), &mut Cues::default());
        }
        assert_eq!(game.player.finish, Some(Finish::Escaped), "{key}");
    }
    assert!(too_slow.is_empty(), "add these to the known routes:\n{}", too_slow.join("\n"));
}

#[test]
fn the_first_garden_wins_itself_but_gives_only_one_butterfly() {
    let game = start(campaign().next().unwrap().1).after(200, &[]);
    assert_eq!(game.ending().unwrap().awards.each(), [true, false, false]);
}

#[test]
fn a_bot_that_only_chases_the_nearest_cabbage_loses_at_least_half() {
    let lost = campaign().filter(|(_, state)| !greedy_wins(state.clone())).count();
    assert!(lost >= 12, "it loses only {lost}");
}

#[test]
fn a_bot_with_fallible_hands_nearly_always_wins_the_second_garden() {
    let (_, state) = campaign().nth(1).unwrap();
    let (route, mut rng) = (solve(&state, PROOF_WIDTH, false, 3_000_000).unwrap(), Rng::new(1));
    assert!((0..20).filter(|_| fallible_wins(&state, &route, &mut rng)).count() >= 15);
}

#[test]
fn daily_gardens_differ_and_can_be_won_within_their_par() {
    prove_dailies(28);
}

#[test]
fn the_search_gives_the_same_route_however_it_is_interrupted() {
    let (_, state) = campaign().nth(2).unwrap();
    let mut search = Search::new(state.clone(), 32, false);
    assert_eq!(
        std::iter::repeat_with(|| search.advance(7)).flatten().next(),
        solve(&state, 32, false, u64::MAX).map(SearchResult::Solved)
    );
}
