//! How fast a recording is checked.

use std::time::{Duration, Instant};

use super::player::Player;
use super::timed_host::games;
use crate::console::TICKS_PER_SECOND;
use crate::console::job::Step;
use crate::shell::recording::Recording;
use crate::shell::replay;

const REPLAYS_A_ROUND: u32 = 10;
/// A golden of each released mode.
const MODES: [(&str, &str); 8] = [
    ("Caterpillar", "classic-1"),
    ("Caterpillar, campaign", "garden-24-the-hothouse"),
    ("Caterpillar, daily", "daily-2031-10-10"),
    ("Caterpillar, own garden", "own-window-box"),
    ("Caterpillar, two players", "two-players-1"),
    ("Cat", "cat-1"),
    ("Invaders", "invaders-waves-6"),
    ("Invaders, two players", "invaders-two-players"),
];

pub struct Check {
    pub mode: &'static str,
    recording: Recording,
    /// Over all rounds so far.
    pub fastest: Duration,
}

impl Check {
    pub fn of_every_mode() -> Vec<Check> {
        let record = |golden| Player::new(false).golden_to_its_end(golden).recording();
        MODES.map(|(mode, golden)| Check { mode, recording: record(golden), fastest: Duration::MAX }).into()
    }

    pub fn time_round(&mut self) {
        for _ in 0..REPLAYS_A_ROUND {
            self.fastest = self.fastest.min(time_replay(self.recording.clone()));
        }
    }

    /// How long the play lasted.
    pub fn played(&self) -> Duration {
        Duration::from_secs(self.recording.inputs.ticks().into()) / TICKS_PER_SECOND
    }
}

/// Making the level is the first half of the job. Its last step also starts the game, so that step is counted.
fn time_replay(recording: Recording) -> Duration {
    let mut job = replay(&games(), recording);
    let mut began = Instant::now();
    loop {
        match job.step() {
            Step::Working(..50) => began = Instant::now(),
            Step::Working(_) => {}
            Step::Done(result) => {
                let time = began.elapsed();
                assert_eq!(result.err(), None);
                return time;
            }
        }
    }
}
