use super::*;
use crate::console::{Buttons, Controller};
use crate::games::caterpillar::duel::Duel;

fn press(duel: &mut Duel, ways: [Option<Direction>; 2]) {
    let players =
        ways.map(|way| Buttons::from_iter(way.map(Direction::button))).map(|held| Controller { held, pressed: held });
    duel.tick(Input { players, ..Input::default() }, &mut Cues::default());
}

#[test]
fn a_player_who_mirrors_every_move_draws_every_round() {
    for seed in 0..30 {
        let (mut duel, mut rng) = (Duel::new(&Setup { seed }), Rng::new(seed));
        while duel.ending().is_none() {
            let way = Direction::ALL.get(rng.range(0, 20) as usize).copied();
            press(&mut duel, [way, way.map(Direction::opposite)]);
        }
        assert_eq!(
            (&duel.results[..], duel.ending().unwrap().title.as_str()),
            (&[None; 5][..], "A draw"),
            "seed {seed}"
        );
    }
}

#[test]
fn swapping_the_players_moves_swaps_the_result_and_three_rounds_win() {
    for seed in 0..20 {
        let play = |swapped: bool| {
            let (mut duel, mut rng) = (Duel::new(&Setup { seed }), Rng::new(seed));
            while duel.ending().is_none() {
                let [first, second] = [(); 2].map(|()| Direction::ALL.get(rng.range(0, 20) as usize).copied());
                press(
                    &mut duel,
                    if swapped { [second, first].map(|way| way.map(Direction::opposite)) } else { [first, second] },
                );
            }
            assert!(duel.results.len() == 5 || duel.wins(0).max(duel.wins(1)) >= 2);
            assert!(duel.wins(0).max(duel.wins(1)) <= 3);
            [duel.wins(swapped.into()), duel.wins((!swapped).into())]
        };
        assert_eq!(play(false), play(true), "seed {seed}");
    }
}

#[test]
fn the_gate_is_worth_three_cabbages() {
    for (others_bites, winner) in [(2, Some(0)), (3, None), (4, Some(1))] {
        let mut duel = Duel::new(&Setup { seed: 0 });
        duel.racers[0].plot.cabbages.clear();
        duel.racers[1].scoring.bites = others_bites;
        duel.racers[1].plot.crawler = crawler::Crawler::new(Pose { cell: Cell(20, 8), heading: Left, diving: false });
        while duel.results.is_empty() {
            press(&mut duel, [None, None]);
        }
        assert_eq!(duel.results, [winner]);
    }
}
