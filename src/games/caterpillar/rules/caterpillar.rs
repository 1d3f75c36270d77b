//! A caterpillar's body, and how it moves.

use std::collections::VecDeque;

use super::grid::{Cell, Direction, Pose};
use super::tuning;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Caterpillar {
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
    /// The cell that the tail left most recently.
    pub behind_tail: Cell,
    /// Whether the tail moved on the last step.
    pub tail_moved: bool,
}

impl Caterpillar {
    pub fn new(start: Pose) -> Caterpillar {
        let mut body = VecDeque::new();
        let mut cell = start.cell;
        for _ in 0..tuning::FIRST_LENGTH_CELLS {
            body.push_back(cell);
            cell = cell.toward(start.heading.opposite());
        }
        Caterpillar {
            body,
            heading: start.heading,
            diving: start.diving,
            growing: 0,
            trip_ticks: 0,
            hurry_steps: 0,
            antidotes: 0,
            behind_tail: cell,
            tail_moved: true,
        }
    }

    pub fn head(&self) -> Cell {
        self.body[0]
    }

    pub fn tail(&self) -> Cell {
        self.body[self.body.len() - 1]
    }

    pub fn pose(&self) -> Pose {
        Pose { cell: self.head(), heading: self.heading, diving: self.diving }
    }

    pub fn steps_per_second(&self) -> u32 {
        if self.hurry_steps > 0 { tuning::HURRIED_STEPS_PER_SECOND } else { tuning::STEPS_PER_SECOND }
    }

    /// The cells that the body will still lie on after the next step.
    pub fn staying(&self) -> impl Iterator<Item = Cell> {
        let count = if self.growing == 0 { self.body.len() - 1 } else { self.body.len() };
        self.body.range(..count).copied()
    }

    /// With the growth that is still to come.
    pub fn full_length(&self) -> u32 {
        self.body.len() as u32 + self.growing
    }

    /// Growth that is still to come goes first. It never gets shorter than it hatched.
    pub fn shrink(&mut self, cells: usize) {
        let length = (self.body.len() + self.growing as usize).saturating_sub(cells).max(tuning::FIRST_LENGTH_CELLS);
        self.body.truncate(length);
        self.growing = (length - self.body.len()) as u32;
    }

    pub fn advance(&mut self, to: Pose) {
        self.heading = to.heading;
        self.diving = to.diving;
        self.hurry_steps = self.hurry_steps.saturating_sub(1);
        self.tail_moved = self.growing == 0;
        if self.tail_moved {
            self.behind_tail = self.tail();
            self.body.pop_back();
        } else {
            self.growing -= 1;
        }
        self.body.push_front(to.cell);
    }
}
