//! The saucer, and the timer that calls it.

use super::collision::{Impact, Target};
use super::tuning;
use crate::console::Rect;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Phase {
    Away,
    Flying { step: i32 },
    Exploding,
    ShowingValue,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Saucer {
    phase: Phase,
    /// How long the phase has lasted.
    ticks: u32,
    x: i32,
    value: u32,
    timer: u32,
    called: bool,
}

impl Saucer {
    pub fn new() -> Saucer {
        Saucer { phase: Phase::Away, ticks: 0, x: 0, value: tuning::SAUCER_POINTS[0], timer: 0, called: false }
    }

    pub fn phase(&self) -> (Phase, u32) {
        (self.phase, self.ticks)
    }

    pub fn x(&self) -> i32 {
        self.x
    }

    pub fn value(&self) -> u32 {
        self.value
    }

    pub fn is_out(&self) -> bool {
        self.phase != Phase::Away
    }

    pub fn is_flying(&self) -> bool {
        matches!(self.phase, Phase::Flying { .. })
    }

    /// Its value follows the missiles fired, until it is hit.
    pub fn count_missile(&mut self, fired: u32) {
        self.value = if matches!(self.phase, Phase::Exploding | Phase::ShowingValue) {
            self.value
        } else {
            Saucer::worth(fired)
        };
    }

    pub fn worth(fired: u32) -> u32 {
        tuning::SAUCER_POINTS[fired as usize % tuning::SAUCER_POINTS.len()]
    }

    pub fn run_timer(&mut self) {
        self.timer = (self.timer + 1) % tuning::SAUCER_CALL_TICKS;
        self.called |= self.timer == 0;
    }

    pub fn is_due(&self) -> bool {
        self.called && !self.is_out()
    }

    pub fn launch(&mut self, from_left: bool) {
        let ((left, right), step) = (tuning::SAUCER_X_PIXELS, tuning::SAUCER_STEP_PIXELS);
        (self.x, self.called) = (if from_left { left } else { right }, false);
        self.enter(Phase::Flying { step: if from_left { step } else { -step } });
    }

    /// Returns the points that are due on this tick.
    pub fn tick(&mut self) -> u32 {
        let (left, right) = tuning::SAUCER_X_PIXELS;
        self.ticks = self.ticks.saturating_add(1);
        match self.phase {
            Phase::Flying { step } if self.ticks.is_multiple_of(tuning::SAUCER_STEP_TICKS) => {
                self.x += step;
                if !(left..=right).contains(&self.x) {
                    self.enter(Phase::Away);
                }
            }
            // The tick of the hit has been counted too.
            Phase::Exploding if self.ticks > tuning::SAUCER_EXPLOSION_TICKS => {
                self.enter(Phase::ShowingValue);
                return self.value;
            }
            Phase::ShowingValue if self.ticks == tuning::SAUCER_VALUE_TICKS => self.enter(Phase::Away),
            _ => {}
        }
        0
    }

    /// Sends it away, and returns any points that it still owed.
    pub fn dismiss(&mut self) -> u32 {
        let owed = if self.phase == Phase::Exploding { self.value } else { 0 };
        self.enter(Phase::Away);
        owed
    }

    fn enter(&mut self, phase: Phase) {
        (self.phase, self.ticks) = (phase, 0);
    }
}

pub fn hit_box(x: i32, y: i32) -> Rect {
    tuning::SAUCER_HIT_BOX.moved(x, y)
}

impl Target for Saucer {
    fn contact(&self, shot: Rect) -> Option<Rect> {
        hit_box(self.x, tuning::SAUCER_Y_PIXELS).intersection(shot).filter(|_| self.is_flying())
    }

    fn hit(&mut self) -> Impact {
        self.enter(Phase::Exploding);
        Impact::SaucerHit
    }
}
