//! The bots' figures for Rivals. These are the tables of `docs/rivals.md`.

use super::cores::on_every_core;
use crate::games::caterpillar::rivals::bot::STRENGTHS;
use crate::games::caterpillar::rivals::rules::arena::ARENAS;
use crate::games::caterpillar::rivals::rules::tuning::SECOND;
use crate::rivals_trials::{GRAZER, Trial};

/// The share of the matches that a seat won, in percent.
fn won(trials: &[Trial], seat: usize) -> f64 {
    100.0 * trials.iter().filter(|trial| trial.contest.leader() == Some(seat)).count() as f64 / trials.len() as f64
}

fn per_round(trials: &[Trial], figure: impl Fn(&Trial) -> u32) -> f64 {
    let rounds: usize = trials.iter().map(|trial| trial.contest.results.len()).sum();
    f64::from(trials.iter().map(figure).sum::<u32>()) / rounds as f64
}

pub fn bots(seeds: u64) {
    let [gentle, keen, fierce] = STRENGTHS.each_ref().map(Some);
    println!("| Bot | Against | Matches won | Rounds won | Thefts a round | Stolen | Eaten | Longest round |");
    println!("|---|---|---|---|---|---|---|---|");
    for pair in [
        [gentle, None],
        [gentle, Some(&GRAZER)],
        [keen, Some(&GRAZER)],
        [keen, gentle],
        [fierce, keen],
        [gentle, gentle],
        [keen, keen],
        [fierce, fierce],
    ] {
        let trials = on_every_core(seeds, |seed| Trial::play(pair, None, seed));
        let [first, second] = pair.map(|strength| strength.map_or("Left alone", |strength| strength.name));
        let (matches, rounds) = (won(&trials, 0), 100.0 * per_round(&trials, |trial| trial.contest.tallies[0].wins));
        let [thefts, stolen, eaten] = [Trial::thefts, Trial::stolen, Trial::eaten].map(|of| per_round(&trials, of));
        let seconds = trials.iter().map(|trial| trial.longest_round_ticks).max().unwrap_or(0).div_ceil(SECOND);
        println!(
            "| {first} | {second} | {matches:.0}% | {rounds:.0}% | {thefts:.1} | {stolen:.0} | {eaten:.0} | {seconds} s |"
        );
    }
}

pub fn sides(seeds: u64) {
    println!("| Arena | Right wins | Left wins | Thefts a round |");
    println!("|---|---|---|---|");
    for arena in ARENAS.iter() {
        let trials = on_every_core(seeds, |seed| Trial::play([Some(&STRENGTHS[1]); 2], Some(arena), seed));
        let thefts = per_round(&trials, Trial::thefts);
        println!("| {} | {:.1}% | {:.1}% | {thefts:.1} |", arena.name, won(&trials, 0), won(&trials, 1));
    }
}
