use super::*;
use crate::console::{Buttons, Controller};
use crate::games::caterpillar::duel::DuelGame;
use crate::games::caterpillar::rules::caterpillar::Caterpillar;

fn press(game: &mut DuelGame, ways: [Option<Direction>; 2]) {
    let players =
        ways.map(|way| Buttons::from_iter(way.map(Direction::button))).map(|held| Controller { held, pressed: held });
    game.tick(Input { players, ..Input::default() }, &mut Cues::default());
}

#[test]
fn a_player_who_mirrors_every_move_draws_every_round() {
    for seed in 0..30 {
        let (mut game, mut rng) = (DuelGame::new(&Setup::seeded(seed)), Rng::new(seed));
        while game.ending().is_none() {
            let way = Direction::ALL.get(rng.range(0, 20) as usize).copied();
            press(&mut game, [way, way.map(Direction::opposite)]);
        }
        assert_eq!(
            (&game.duel.results[..], game.ending().unwrap().title.as_str()),
            (&[None; 5][..], "A draw"),
            "seed {seed}"
        );
    }
}

#[test]
fn swapping_the_players_moves_swaps_the_result_and_three_rounds_win() {
    for seed in 0..20 {
        let play = |swapped: bool| {
            let (mut game, mut rng) = (DuelGame::new(&Setup::seeded(seed)), Rng::new(seed));
            while game.ending().is_none() {
                let [first, second] = [(); 2].map(|()| Direction::ALL.get(rng.range(0, 20) as usize).copied());
                press(
                    &mut game,
                    if swapped { [second, first].map(|way| way.map(Direction::opposite)) } else { [first, second] },
                );
            }
            assert!(game.duel.results.len() == 5 || game.duel.wins(0).max(game.duel.wins(1)) >= 2);
            assert!(game.duel.wins(0).max(game.duel.wins(1)) <= 3);
            [game.duel.wins(swapped.into()), game.duel.wins((!swapped).into())]
        };
        assert_eq!(play(false), play(true), "seed {seed}");
    }
}

#[test]
fn the_gate_is_worth_three_cabbages() {
    for (others_bites, winner) in [(2, Some(0)), (3, None), (4, Some(1))] {
        let mut game = DuelGame::new(&Setup::seeded(0));
        for player in &mut game.duel.players {
            player.state.cabbages.clear();
        }
        game.duel.players[1].scoring.bites = others_bites;
        game.duel.players[1].state.caterpillar =
            Caterpillar::new(Pose { cell: Cell(20, 8), heading: Left, diving: false });
        while game.duel.results.is_empty() {
            press(&mut game, [None, None]);
        }
        assert_eq!(game.duel.results, [winner]);
    }
}

#[test]
fn the_focus_is_on_the_heads_that_crashed() {
    let mut game = DuelGame::new(&Setup::seeded(0));
    let first = game.focus().unwrap();
    game.duel.players[1].die(Hazard::Rival, &mut Vec::new());
    let second = game.focus().unwrap();
    game.duel.players[0].die(Hazard::Rival, &mut Vec::new());
    assert!(!first.overlaps(second));
    assert_eq!(game.focus(), Some(first), "they are too far apart for a panel to miss both");
}

#[test]
fn the_loser_ranks_below_the_winner_whatever_the_points() {
    for (points, stored) in [([500, 120], [500, 120]), ([120, 500], [120, 119]), ([70, 70], [70, 69]), ([0, 9], [0, 0])]
    {
        let mut game = DuelGame::new(&Setup::seeded(0));
        for (player, points) in game.duel.players.iter_mut().zip(points) {
            player.scoring.points = points;
        }
        let scores = |game: &DuelGame| Vec::from_iter(game.standings().iter().map(|standing| standing.score));
        game.duel.results = vec![Some(0), Some(1)];
        assert_eq!(scores(&game), points, "nobody is behind");
        game.duel.results.push(Some(0));
        assert_eq!(scores(&game), stored, "leaving now is no way to the top");
        game.duel.results.push(Some(0));
        assert_eq!((scores(&game), game.score()), (stored.to_vec(), points[0]));
    }
}

#[test]
fn a_duel_that_ends_in_a_crash_is_no_feast() {
    let mut game = DuelGame::new(&Setup::seeded(0));
    game.duel.results = vec![Some(0); 3];
    assert!(game.ending().unwrap().festive);
    game.duel.players[1].die(Hazard::OwnBody, &mut Vec::new());
    assert!(!game.ending().unwrap().festive);
}
