//! A caterpillar's body, and how it moves.

use std::collections::VecDeque;

use super::garden::{Garden, Pose};
use super::grid::{Cell, Direction};
use super::tuning;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Crawler {
    /// Head first, and never empty.
    pub body: VecDeque<Cell>,
    /// The direction of the last step.
    pub heading: Direction,
    diving: bool,
    /// For how many more steps the tail stays where it is.
    pub growing: u32,
    pub trip_ticks: u32,
    pub hurry_steps: u32,
    /// How many poisons it can eat unharmed.
    pub antidotes: u32,
    /// The cell that the tail left last, and whether that was on the last step.
    pub wake: (Cell, bool),
}

impl Crawler {
    pub fn new(Pose { cell: head, heading, diving }: Pose) -> Crawler {
        let behind = std::iter::successors(Some(head), |cell| Some(cell.toward(heading.opposite())));
        let mut body: VecDeque<Cell> = behind.take(tuning::FIRST_LENGTH_CELLS + 1).collect();
        let wake = (body.pop_back().unwrap_or(head), true);
        Crawler { body, heading, diving, growing: 0, trip_ticks: 0, hurry_steps: 0, antidotes: 0, wake }
    }

    pub fn head(&self) -> Cell {
        self.body[0]
    }

    pub fn pose(&self) -> Pose {
        Pose { cell: self.head(), heading: self.heading, diving: self.diving }
    }

    pub fn steps_per_second(&self) -> u32 {
        if self.hurry_steps > 0 { tuning::HURRIED_STEPS_PER_SECOND } else { tuning::STEPS_PER_SECOND }
    }

    /// The cells that the body will still lie on after the next step.
    pub fn staying(&self) -> impl Iterator<Item = Cell> {
        self.body.iter().copied().take(self.body.len() - usize::from(self.growing == 0))
    }

    /// Growth that is still to come goes first. It never gets shorter than it hatched.
    pub fn shrink(&mut self, cells: usize) {
        let length = (self.body.len() + self.growing as usize).saturating_sub(cells).max(tuning::FIRST_LENGTH_CELLS);
        self.body.truncate(length);
        self.growing = (length - self.body.len()) as u32;
    }

    pub fn advance(&mut self, to: Pose) {
        self.body.push_front(to.cell);
        (self.heading, self.diving, self.hurry_steps) = (to.heading, to.diving, self.hurry_steps.saturating_sub(1));
        self.wake.1 = self.growing == 0;
        match self.growing.checked_sub(1) {
            Some(left) => self.growing = left,
            None => self.wake.0 = self.body.pop_back().unwrap_or(self.wake.0),
        }
    }

    /// How many segments are outside, counted from the head to the first that is not.
    pub fn segments_out(&self, garden: &Garden) -> usize {
        self.body.iter().take_while(|&&cell| garden.is_outside(cell)).count()
    }
}
