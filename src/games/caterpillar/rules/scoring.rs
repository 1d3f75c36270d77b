//! Points: for bites, for quick runs of them, and for getting out.

use super::tuning;
use crate::console::TICKS_PER_SECOND;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Scoring {
    pub points: u32,
    pub bites: u32,
    multiplier: u32,
    last_bite_step: u32,
    /// Each segment is paid for once, however often it passes the gate.
    segments_paid: usize,
}

impl Scoring {
    /// The multiplier that the last bite had, and for how many more steps another would raise it.
    pub fn combo(&self, step: u32) -> Option<(u32, u32)> {
        let left = (self.last_bite_step + tuning::COMBO_STEPS).checked_sub(step)?;
        (self.multiplier > 0).then_some((self.multiplier, left))
    }

    /// Returns the points gained and their multiplier.
    pub fn bite(&mut self, points: u32, step: u32, tripping: bool) -> (u32, u32) {
        self.multiplier = self.combo(step).map_or(1, |(multiplier, _)| (multiplier + 1).min(tuning::MOST_MULTIPLIER));
        self.last_bite_step = step;
        self.bites += 1;
        (self.add(points * self.multiplier, tripping), self.multiplier)
    }

    /// Returns the points gained, if one more segment is out than ever before.
    pub fn leave(&mut self, segments_out: usize, tripping: bool) -> Option<u32> {
        if segments_out <= self.segments_paid {
            return None;
        }
        let more = segments_out - self.segments_paid;
        self.segments_paid = segments_out;
        Some(self.add(more as u32 * tuning::POINTS_PER_SEGMENT_OUT, tripping))
    }

    pub fn escape(&mut self, ticks: u32) {
        self.points += speed_bonus(ticks);
    }

    fn add(&mut self, points: u32, tripping: bool) -> u32 {
        let gained = if tripping { points * tuning::TRIP_POINTS_FACTOR } else { points };
        self.points += gained;
        gained
    }
}

pub fn speed_bonus(ticks: u32) -> u32 {
    tuning::BONUS_SECONDS.saturating_sub(ticks / TICKS_PER_SECOND) * tuning::POINTS_PER_SECOND_SAVED
}
