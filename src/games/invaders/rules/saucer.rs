//! The saucer, and the timer that calls it.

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
    /// Whether the timer has run out since the last launch.
    called: bool,
}

impl Saucer {
    pub fn new() -> Saucer {
        Saucer { phase: Phase::Away, ticks: 0, x: 0, value: tuning::SAUCER_POINTS[0], timer: 0, called: false }
    }

    /// With the ticks that it has lasted.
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

    /// The part of a missile that lies on it.
    pub fn contact(&self, missile: Rect) -> Option<Rect> {
        if self.is_flying() { hit_box(self.x, tuning::SAUCER_Y_PIXELS).intersection(missile) } else { None }
    }

    pub fn explode(&mut self) {
        self.enter(Phase::Exploding);
    }

    /// Its value follows the number of missiles fired, until it is hit.
    pub fn update_value(&mut self, fired: u32) {
        if !matches!(self.phase, Phase::Exploding | Phase::ShowingValue) {
            self.value = tuning::SAUCER_POINTS[fired as usize % tuning::SAUCER_POINTS.len()];
        }
    }

    pub fn run_timer(&mut self) {
        self.timer = (self.timer + 1) % tuning::SAUCER_CALL_TICKS;
        self.called |= self.timer == 0;
    }

    pub fn is_due(&self) -> bool {
        self.called && !self.is_out()
    }

    pub fn launch(&mut self, from_left: bool) {
        let (left, right) = tuning::SAUCER_X_PIXELS;
        let step = if from_left { tuning::SAUCER_STEP_PIXELS } else { -tuning::SAUCER_STEP_PIXELS };
        self.x = if from_left { left } else { right };
        self.called = false;
        self.enter(Phase::Flying { step });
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
            // Not `>=`, because `ticks` has counted the tick of the hit too.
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
        self.phase = phase;
        self.ticks = 0;
    }
}

pub fn hit_box(x: i32, y: i32) -> Rect {
    tuning::SAUCER_HIT_BOX.moved(x, y)
}
