//! How fast a recording is checked.

use std::time::{Duration, Instant};

use super::player::Player;
use super::timed_host::games;
use crate::console::TICKS_PER_SECOND;
use crate::console::job::Step;
use crate::shell::recording::Recording;
use crate::shell::replay;

/// A golden of each released mode.
pub const MODES: [(&str, &str); 8] = [
    ("Caterpillar", "classic-1"),
    ("Caterpillar, campaign", "garden-24-the-hothouse"),
    ("Caterpillar, daily", "daily-2031-10-10"),
    ("Caterpillar, own garden", "own-window-box"),
    ("Caterpillar, two players", "two-players-1"),
    ("Cat", "cat-1"),
    ("Invaders", "invaders-waves-6"),
    ("Invaders, two players", "invaders-two-players"),
];

/// The time that the golden's play lasted, and the fastest time in which it was checked.
pub fn time(golden: &str, rounds: u32) -> (Duration, Duration) {
    let recording = Player::new(false).golden_to_its_end(golden).recording();
    let played = Duration::from_secs(recording.inputs.ticks().into()) / TICKS_PER_SECOND;
    (played, (0..rounds).map(|_| time_replay(recording.clone())).min().unwrap())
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
