//! Decides how many ticks are due, so that a game keeps true speed on any display.

use std::time::Duration;

use crate::console::TICKS_PER_SECOND;

const PERIOD: Duration = Duration::from_nanos(1_000_000_000 / TICKS_PER_SECOND as u64);
/// Long work goes on until a tick has taken this long. With its last step and the drawing, that is under a quarter of a tick.
pub const WORK_PER_TICK: Duration = Duration::from_micros(1500);
/// Time lost beyond this many ticks is given up, so that a game does not race after a stall.
const MOST_TICKS_AT_ONCE: u32 = 6;

/// Times are measured from any fixed moment, on a clock that never goes back.
#[derive(Debug, Default)]
pub struct Pace {
    deadline: Duration,
}

impl Pace {
    pub fn deadline(&self) -> Duration {
        self.deadline
    }

    /// How many ticks to run now.
    pub fn due(&mut self, now: Duration) -> u32 {
        let Some(late) = now.checked_sub(self.deadline) else { return 0 };
        if late > PERIOD * MOST_TICKS_AT_ONCE {
            self.deadline = now + PERIOD;
            return 1;
        }
        // A second tick waits until it is half a period overdue. Without that slack, the jitter of a
        // display near 60 Hz would alternate between no tick and two.
        let ticks = 1 + (late.saturating_sub(PERIOD / 2).as_nanos() / PERIOD.as_nanos()) as u32;
        self.deadline += PERIOD * ticks;
        ticks
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::console::Rng;

    /// The ticks of each frame, for two minutes on a display whose frames come up to 2 ms early or late.
    fn frames(hertz: f64) -> Vec<u32> {
        let (mut pace, mut rng) = (Pace::default(), Rng::new(1));
        let mut time = |frame| f64::from(frame) / hertz + f64::from(rng.range(0, 4000)) / 1e6;
        (0..(120.0 * hertz) as u32).map(|frame| pace.due(Duration::from_secs_f64(time(frame)))).collect()
    }

    #[test]
    fn every_display_gets_sixty_ticks_a_second() {
        for hertz in [30.0, 50.0, 59.94, 60.0, 60.05, 75.0, 120.0, 144.0] {
            assert!(frames(hertz).iter().sum::<u32>().abs_diff(7200) <= 2, "{hertz} Hz");
        }
    }

    #[test]
    fn near_sixty_hertz_only_the_drift_causes_an_odd_frame() {
        for hertz in [59.94, 60.0, 60.05] {
            let odd = frames(hertz).iter().filter(|&&ticks| ticks != 1).count();
            assert!(odd as f64 <= (hertz - 60.0).abs() * 120.0 + 1.0, "{odd} odd frames at {hertz} Hz");
        }
    }

    #[test]
    fn a_stall_is_not_made_up() {
        let mut pace = Pace::default();
        let minute = Duration::from_secs(60);
        assert_eq!([Duration::ZERO, minute, minute, minute + PERIOD].map(|now| pace.due(now)), [1, 1, 0, 1]);
    }
}
