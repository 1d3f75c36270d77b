//! Scores a room for a climb, and stops as soon as the score is out of reach.

use super::criteria::{self, Brief};
use super::survey::{Rules, Survey};
use crate::games::caterpillar::knots::rules::Knot;

pub const FAULT_COST: i32 = 50;
/// The score of a room that a climb must not move to.
pub const HOPELESS: i32 = i32::MIN;

/// A score, and whether the room has no fault. Or else the most that it might score, which is less than was needed.
pub type Rating = Result<(i32, bool), i32>;

pub fn winnable<R: Rules>(knot: &Knot, most_positions: usize) -> Result<Survey<'_, R>, i32> {
    Survey::by_rules(knot, most_positions).filter(|survey| survey.fewest().is_some()).ok_or(HOPELESS)
}

#[derive(Default)]
pub struct Tally {
    score: i32,
    has_fault: bool,
}

impl Tally {
    pub fn new(score: i32) -> Tally {
        Tally { score, has_fault: false }
    }

    /// It costs, but is no fault.
    pub fn dislike(&mut self, cost: i32, count: usize) {
        self.score -= cost * count as i32;
    }

    /// The count must come to nothing, and its cost shows the climb the way there.
    pub fn demand(&mut self, cost: i32, count: usize) {
        self.dislike(cost, count);
        self.has_fault |= count > 0;
    }

    /// The dearer checks are made only while the room can still reach the score that is `needed`.
    pub fn with_criteria<R: Rules>(
        mut self,
        rows: &[String],
        survey: &Survey<R>,
        brief: Brief,
        most_positions: usize,
        needed: i32,
    ) -> Rating {
        self.reaches(needed)?;
        self.demand(FAULT_COST, criteria::faults_of_play(survey, brief).len());
        self.reaches(needed)?;
        let of_parts = criteria::faults_of_parts::<R>(rows, survey.route().len(), brief, most_positions);
        self.demand(FAULT_COST, of_parts.len());
        Ok((self.reaches(needed)?, !self.has_fault))
    }

    pub fn reaches(&self, needed: i32) -> Result<i32, i32> {
        if self.score >= needed { Ok(self.score) } else { Err(self.score) }
    }
}
