//! Rounds, matches and the assist.

use proptest::prelude::*;

use super::*;
use crate::console::{Canvas, Cues, Game, Input, Outcome, Rng, Screen};
use crate::games::caterpillar::crawl::rules::random::one_in;
use crate::games::caterpillar::rivals::bot::STRENGTHS;
use crate::games::caterpillar::rivals::game::RivalsGame;
use crate::testing::seeded;

/// Runs a round's clock out with one of the two the longer, or neither, and waits for the next round.
fn close(game: &mut RivalsGame, winner: Option<usize>) {
    let round = &mut game.contest.round;
    round.ticks = READY_TICKS + PLAY_TICKS + if winner.is_some() { 0 } else { OVERTIME_TICKS } - 1;
    if let Some(seat) = winner {
        round.rivals[seat].grow(1);
    }
    for _ in 0..RESULT_TICKS + 2 {
        game.tick(Input::default(), &mut Cues::default());
    }
}

#[test]
fn a_match_ends_once_the_leader_cannot_be_caught_and_its_outcome_is_the_players() {
    let (first, second) = (Some(0), Some(1));
    for (rounds, outcome, points) in [
        (&[first, first, first][..], Outcome::Won, 3 * ROUND_POINTS + 2 * SPARED_ROUND_POINTS),
        (&[first, second, first, second, second], Outcome::Lost, 2 * ROUND_POINTS),
        (&[None, None, first, first], Outcome::Won, 2 * ROUND_POINTS + SPARED_ROUND_POINTS),
        (&[first, second, None, None, None], Outcome::Lost, ROUND_POINTS),
    ] {
        let (mut game, mut arenas) = (RivalsGame::new(Some(&STRENGTHS[2]), None, 1), Vec::new());
        for &winner in rounds {
            assert!(
                game.ending().is_none() && arenas.iter().rev().take(2).all(|&id| id != game.contest.round.arena.id)
            );
            arenas.push(game.contest.round.arena.id);
            close(&mut game, winner);
        }
        assert_eq!((game.ending().map(|ending| ending.outcome), game.score()), (Some(outcome), 3 * points));
    }
}

#[test]
fn overtime_ends_as_soon_as_one_leads() {
    let mut round = bare_round();
    round.ticks += PLAY_TICKS - 1;
    step(&mut round);
    assert!(round.is_overtime() && round.is_playing());
    let ahead = round.next_move(1).cell;
    round.crop.plant(ahead, 0);
    step(&mut round);
    assert_eq!((round.is_playing(), round.leader()), (false, Some(1)));
}

#[test]
fn an_invincible_player_is_never_robbed_by_the_computer() {
    let [plain, assisted] = [false, true].map(|invincible| {
        let mut game = RivalsGame::new(Some(&STRENGTHS[2]), None, 1);
        for _ in 0..PLAY_TICKS {
            game.tick(Input { invincible, ..Input::default() }, &mut Cues::default());
        }
        game.contest.tallies[1].stolen
    });
    assert!(plain > 0 && assisted == 0, "{plain} {assisted}");
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn any_presses_keep_both_whole_and_inside_and_the_result_still(seed: u64, rate in 3..30, strength in 0..4usize) {
        let (mut game, mut rng) = (RivalsGame::new(STRENGTHS.get(strength), None, seed), Rng::new(seed));
        let (mut canvas, mut result) = (Canvas::new(Screen::WIDE), None);
        for tick in 0..MOST_ROUNDS as u32 * 60 * SECOND {
            let mut input = Input::default();
            for player in &mut input.players {
                if let Some(way) = rng.pick(&Direction::ALL).filter(|_| one_in(&mut rng, rate)) {
                    player.hold(way.button(), true);
                }
            }
            game.tick(input, &mut Cues::default());
            let round = &game.contest.round;
            for crawler in &round.rivals {
                prop_assert!(round.arena.bed.inner.contains(crawler.head()));
                prop_assert!((KEPT_LENGTH..=MOST_LENGTH).contains(&crawler.length()));
            }
            if tick % 997 == 0 {
                game.draw(&mut canvas);
            }
            if let Some(ending) = game.ending() {
                let now = (ending.outcome, game.standings());
                prop_assert_eq!(result.get_or_insert_with(|| now.clone()).clone(), now);
            }
        }
        prop_assert!(result.is_some());
    }
}
