//! The bots' figures for Swarm. This is the table of `docs/swarm.md`.

use super::cores::{median, on_every_core};
use crate::games::invaders::swarm::bot::pilot::FLAWLESS;
use crate::games::invaders::swarm::rules::battle::Phase;
use crate::games::invaders::swarm::rules::chain::Link;
use crate::games::invaders::swarm::rules::event::Event;
use crate::support::Pipe;
use crate::swarm_trials::{PRACTISED, SLOPPY, SURVIVING, Trial};

/// The bots play the rules directly, for speed. This shows that the program gives the same for the same buttons.
fn assert_the_pipe_agrees() {
    let trial = Trial::play(1, 0, &[PRACTISED; 2], |_| false);
    let mut pipe = Pipe::open(&["--mode", "swarm", "--players", "2", "--seed", "1"]);
    pipe.send("1 a");
    for line in trial.script() {
        pipe.send(&line);
    }
    assert_eq!([&pipe.state["score"], &pipe.state["world"]["lives"]], [trial.battle.score(), trial.battle.lives]);
}

pub fn bots(seeds: u64) {
    assert_the_pipe_agrees();
    println!("| Bot | Stage 2 | Stage 3 | Stage 4 | Won | Score | Chains | Fevers | Minutes to win |");
    println!("|---|---|---|---|---|---|---|---|---|");
    for (name, skills) in [
        ("Sloppy", &[SLOPPY][..]),
        ("Practised", &[PRACTISED]),
        ("Practised, only surviving", &[SURVIVING]),
        ("Two sloppy", &[SLOPPY; 2]),
        ("The built-in player", &[FLAWLESS]),
    ] {
        let mut trials = on_every_core(seeds, |seed| Trial::play(seed, 0, skills, |_| false));
        let beaten = |trial: &Trial| trial.count(|event| matches!(event, Event::BossBeaten { .. }));
        let shares = [1, 2, 3, 4].map(|bosses| {
            let count = trials.iter().filter(|trial| beaten(trial) >= bosses).count();
            format!("{:.0}%", 100.0 * count as f64 / seeds as f64)
        });
        let score = median(&trials, |trial| trial.battle.score() as usize);
        let chains =
            median(&trials, |trial| trial.count(|event| matches!(event, Event::Killed { link: Link::Finished, .. })));
        let fevers = median(&trials, |trial| trial.count(|event| matches!(event, Event::FeverBegan(_))));
        trials.retain(|trial| trial.battle.phase == Phase::Won);
        let minutes = if trials.is_empty() {
            String::new()
        } else {
            format!("{:.1}", median(&trials, |trial| trial.inputs.len()) as f64 / 3600.0)
        };
        println!("| {name} | {} | {score} | {chains} | {fevers} | {minutes} |", shares.join(" | "));
    }
}
