//! How bots fare, which is the measure of how hard each game is.

use super::garden_bots::{self, fallible_wins, greedy_wins, solve};
use crate::bots;
use crate::console::Rng;
use crate::games::caterpillar::check::PROOF_WIDTH;
use crate::games::caterpillar::solver::suggested_par;
use crate::support::Pipe;

fn median<T: Ord + Copy>(mut values: Vec<T>) -> T {
    values.sort();
    values[values.len() / 2]
}

pub fn campaign(plays: u64) {
    for (key, state) in garden_bots::campaign() {
        let route = solve(&state, PROOF_WIDTH, false, 3_000_000).unwrap_or_else(|| panic!("{key}: no route"));
        let feat = solve(&state, PROOF_WIDTH, true, 3_000_000).unwrap_or_else(|| panic!("{key}: no feat")).len();
        let (steps, par) = (route.len(), suggested_par(route.len()));
        let mut rng = Rng::new(1);
        let wins = (0..plays).filter(|_| fallible_wins(&state, &route, &mut rng)).count();
        let greedy = if greedy_wins(state) { "wins" } else { "loses" };
        println!(
            "{key}: {steps} steps, par {par}, feat in {feat}, fallible bot wins {wins} of {plays}, greedy bot {greedy}"
        );
    }
}

/// The bots that make errors play a tenth as many seeds.
pub fn classic(seeds: u64) {
    let lost = play_classic(0.0, seeds);
    assert!(lost.len() <= 10, "lost on seeds {lost:?}");
    // The built-in player shows that those gardens could be won.
    for seed in lost {
        let mut pipe = Pipe::open(&["caterpillar", "--autoplay", "--seed", &seed.to_string()]);
        assert_eq!(pipe.send("6000").state["outcome"], "won", "seed {seed}");
    }
    for deviation in [2.0, 4.0] {
        play_classic(deviation, seeds.div_ceil(10));
    }
}

/// Returns the seeds that were lost.
fn play_classic(deviation: f64, seeds: u64) -> Vec<u64> {
    let (mut seconds, mut lost) = (Vec::new(), Vec::new());
    for seed in 1..=seeds {
        let mut pipe = Pipe::playing("caterpillar", seed);
        bots::caterpillar::play_with_error(&mut pipe, deviation, |_| false);
        if pipe.state["outcome"] == "won" {
            seconds.push(pipe.number("tick") / 60);
        } else {
            lost.push(seed);
        }
    }
    print!("error {deviation} ticks: won {} of {seeds}", seconds.len());
    if !seconds.is_empty() {
        print!(", in a median of {} s", median(seconds));
    }
    println!();
    lost
}

pub fn cat(seeds: u64) {
    for deviation in [1.0, 2.0, 3.0, 4.0] {
        let mut scores = Vec::new();
        for seed in 1..=seeds {
            let mut pipe = Pipe::playing("cat", seed);
            bots::cat::fly(&mut pipe, deviation, 150);
            scores.push(pipe.number("score"));
        }
        let medals = [10, 20, 30, 40].map(|medal| scores.iter().filter(|&&score| score >= medal).count());
        println!("error {deviation} ticks: median {}, medals {medals:?} of {seeds}", median(scores));
    }
}
