//! One round of one scenario, in a process of its own, since pictures that are baked once stay baked until it ends.

use std::process::{Command, Stdio};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};

use super::player::Player;
use super::timed_host::Tick;
use super::{clock, scenarios};

const WARM_PLAYS: u32 = 2;
/// A scenario with fewer frames than this is quick to play, so it is played more often to find its fastest times.
const FEW_FRAMES: usize = 1500;

#[derive(Serialize, Deserialize)]
pub struct Round {
    /// The process's first play, in which everything is baked.
    pub cold: Vec<Tick>,
    /// The same ticks, played again. Empty if they all load.
    pub warm: Vec<Duration>,
    pub frame_copy: Duration,
}

impl Round {
    pub fn in_fresh_process(scenario: &str) -> Result<Round> {
        let mut command = Command::new(std::env::current_exe()?);
        let output = command.args(["round", scenario]).stderr(Stdio::inherit()).output()?;
        ensure!(output.status.success(), "the scenario {scenario} failed");
        Ok(serde_json::from_slice(&output.stdout)?)
    }

    /// The number and time of the slowest tick that does not load.
    pub fn busiest_frame(&self) -> Option<(usize, Duration)> {
        let frames = self.warm.iter().copied().enumerate().filter(|&(number, _)| !self.cold[number].loads);
        frames.max_by_key(|&(_, time)| time)
    }

    /// Keeps the faster time of each tick.
    pub fn keep_fastest(&mut self, other: Round) {
        assert_eq!(self.cold.len(), other.cold.len(), "a scenario must take the same ticks in every round");
        for (own, other) in self.cold.iter_mut().zip(other.cold) {
            own.time = own.time.min(other.time);
            own.loads |= other.loads;
        }
        for (own, other) in self.warm.iter_mut().zip(other.warm) {
            *own = other.min(*own);
        }
        self.frame_copy = self.frame_copy.min(other.frame_copy);
    }
}

pub fn print(name: &str) -> Result<()> {
    let scenario = scenarios::all().into_iter().find(|scenario| scenario.name == name).context("no such scenario")?;
    let play = |classify| {
        let mut player = Player::new(classify);
        (scenario.play)(&mut player);
        player.ticks
    };
    let mut round = Round { cold: play(true), warm: Vec::new(), frame_copy: clock::frame_copy() };
    let plays = match round.cold.iter().filter(|tick| !tick.loads).count() {
        0 => 0,
        1..FEW_FRAMES => 2 * WARM_PLAYS,
        _ => WARM_PLAYS,
    };
    for _ in 0..plays {
        let ticks = play(false);
        assert_eq!(ticks.len(), round.cold.len(), "a scenario must take the same ticks in every play");
        round.warm.resize(ticks.len(), Duration::MAX);
        for (number, tick) in ticks.into_iter().enumerate() {
            round.warm[number] = tick.time.min(round.warm[number]);
            // A quick answer from the disk can arrive within its own tick, and go unseen in one play.
            round.cold[number].loads |= tick.loads;
        }
    }
    println!("{}", serde_json::to_string(&round)?);
    Ok(())
}
