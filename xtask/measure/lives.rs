//! The search's proof and the bots' figures for Nine Lives. These are the tables of `docs/nine-lives.md`.

use super::cores::{median, on_every_core};
use crate::games::cat::lives::bot::pilot::BOLD;
use crate::games::cat::lives::rules::event::Event;
use crate::games::cat::lives::rules::journey::{Phase, Route};
use crate::lives_trials::{PRACTISED, SLOPPY, SURVIVING, Skill, Trial};
use crate::support::Pipe;

/// The endless flight has reached its full pace and its hardest pieces well before this.
const ENDLESS_DISTRICTS: usize = 10;

fn score(trial: &Trial) -> usize {
    trial.journey.runner.score as usize
}

fn best_chain(trial: &Trial) -> usize {
    let chains = trial
        .events
        .iter()
        .filter_map(|event| if let Event::Bounced { chain, .. } = event { Some(*chain) } else { None });
    chains.max().unwrap_or(0) as usize
}

/// The bots play the rules directly, for speed. This shows that the program gives the same for the same presses.
fn assert_the_pipe_agrees() {
    let trial = Trial::by_bot(Route::Home, 1, usize::MAX, PRACTISED);
    let mut pipe = Pipe::open(&["--mode", "nine-lives", "--seed", "1"]);
    pipe.send("1 a");
    for line in trial.script() {
        pipe.send(&line);
    }
    assert_eq!(
        [&pipe.state["score"], &pipe.state["world"]["lives"]],
        [trial.journey.runner.score, trial.journey.lives]
    );
}

pub fn courses(seeds: u64) {
    println!(
        "| Course | Flown without a crash | Least ticks between presses | Potions | Minutes | Score | Best chain |"
    );
    println!("|---|---|---|---|---|---|---|");
    for (name, route) in [("The journey", Route::Home), ("Ten districts of the endless flight", Route::Endless)] {
        let trials = on_every_core(seeds, |seed| Trial::by_search(route, seed, ENDLESS_DISTRICTS, BOLD));
        let is_through = |trial: &Trial| trial.journey.phase == Phase::Home || trial.journey.leg == ENDLESS_DISTRICTS;
        let clean = trials
            .iter()
            .filter(|trial| is_through(trial) && trial.count(|event| matches!(event, Event::Crashed(_))) == 0)
            .count();
        let gap = trials.iter().map(Trial::least_gap).min().unwrap_or(0);
        let potions: usize = trials
            .iter()
            .map(|trial| trial.count(|event| matches!(event, Event::Drank { bottle, .. } if bottle.is_harmful())))
            .sum();
        let minutes = median(&trials, |trial| trial.presses.len()) as f64 / 3600.0;
        let (score, chain) = (median(&trials, score), median(&trials, best_chain));
        println!("| {name} | {clean} of {seeds} | {gap} | {potions} | {minutes:.1} | {score} | {chain} |");
        assert!(clean == trials.len() && gap >= 12, "a course was not flown");
    }
}

pub fn bots(seeds: u64) {
    assert_the_pipe_agrees();
    println!("| Bot | Market | Harbour | Cathedral | Works | Home | Score | Best chain | Endless flight |");
    println!("|---|---|---|---|---|---|---|---|---|");
    for (name, skill) in [
        ("Sloppy", SLOPPY),
        ("Practised", PRACTISED),
        ("Practised, only surviving", Skill { taste: SURVIVING, ..PRACTISED }),
    ] {
        let play = |route| on_every_core(seeds, |seed| Trial::by_bot(route, seed, usize::MAX, skill));
        let (trials, flights) = (play(Route::Home), play(Route::Endless));
        let share = |left: usize| {
            let count = trials
                .iter()
                .filter(|trial| trial.count(|event| matches!(event, Event::LeftDistrict(_))) >= left)
                .count();
            format!("{:.0}%", 100.0 * count as f64 / seeds as f64)
        };
        let reached = Vec::from_iter((1..=5).map(share)).join(" | ");
        let seconds = median(&flights, |trial| trial.presses.len()) / 60;
        println!("| {name} | {reached} | {} | {} | {seconds} s |", median(&trials, score), median(&trials, best_chain));
    }
}
