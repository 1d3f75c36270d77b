//! A play of a knot: the position, and every one before it.

use std::sync::Arc;

use super::knot::{Food, Ground, Knot, Position};
use super::step::{Refusal, Stepped};
use crate::games::caterpillar::rules::grid::{Cell, Direction};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Command {
    Step(Direction),
    Undo,
    Restart,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Event {
    /// `pushed` is where a pot has gone.
    Stepped {
        way: Direction,
        ate: Option<Food>,
        pushed: Option<Cell>,
    },
    Refused(Direction, Refusal),
    Undid,
    Restarted,
}

/// Copies share their past, so that a copy costs the same however long the play is.
#[derive(Clone)]
pub struct Attempt {
    pub knot: Arc<Knot>,
    now: Arc<Moment>,
}

struct Moment {
    position: Position,
    steps: u32,
    /// The step that led here. The start and a restart have none.
    way: Option<Direction>,
    before: Option<Arc<Moment>>,
}

impl Attempt {
    pub fn new(knot: Arc<Knot>) -> Attempt {
        Attempt { now: Arc::new(Moment { position: knot.start.clone(), steps: 0, way: None, before: None }), knot }
    }

    /// `None` if there was nothing to undo or restart, or the knot is won.
    pub fn obey(&mut self, command: Command) -> Option<Event> {
        match command {
            _ if self.is_won() => None,
            Command::Step(way) => match self.knot.step(self.position(), way) {
                Ok(Stepped { position, ate, pushed }) => {
                    self.push(position, self.steps() + 1, Some(way));
                    Some(Event::Stepped { way, ate, pushed })
                }
                Err(refusal) => Some(Event::Refused(way, refusal)),
            },
            Command::Undo => {
                *self = self.undone()?;
                Some(Event::Undid)
            }
            Command::Restart if self.steps() == 0 => None,
            Command::Restart => {
                self.push(self.knot.start.clone(), 0, None);
                Some(Event::Restarted)
            }
        }
    }

    fn push(&mut self, position: Position, steps: u32, way: Option<Direction>) {
        self.now = Arc::new(Moment { position, steps, way, before: Some(self.now.clone()) });
    }

    /// As it would be after one undo.
    pub fn undone(&self) -> Option<Attempt> {
        Some(Attempt { knot: self.knot.clone(), now: self.now.before.clone()? })
    }

    pub fn position(&self) -> &Position {
        &self.now.position
    }

    /// Since the last restart, less those that were undone.
    pub fn steps(&self) -> u32 {
        self.now.steps
    }

    /// The steps that lead from the start to here.
    pub fn route(&self) -> Vec<Direction> {
        let mut route = Vec::from_iter(self.moments().map_while(|moment| moment.way));
        route.reverse();
        route
    }

    pub fn is_won(&self) -> bool {
        self.knot.is_won(self.position())
    }

    pub fn open_gates(&self) -> impl Iterator<Item = Cell> {
        let gates = self.knot.cells().filter(|&cell| self.knot.ground(cell) == Ground::Gate);
        gates.filter(|&gate| self.knot.is_gate_open(self.position(), gate))
    }

    /// Whether every step would be refused.
    pub fn is_stuck(&self) -> bool {
        !self.is_won() && Direction::ALL.into_iter().all(|way| self.knot.step(self.position(), way).is_err())
    }

    fn moments(&self) -> impl Iterator<Item = &Moment> {
        std::iter::successors(Some(&*self.now), |moment| moment.before.as_deref())
    }
}

impl PartialEq for Attempt {
    fn eq(&self, other: &Attempt) -> bool {
        let is_same_past = || self.moments().map(|moment| moment.way).eq(other.moments().map(|moment| moment.way));
        self.knot == other.knot && (Arc::ptr_eq(&self.now, &other.now) || is_same_past())
    }
}

impl Eq for Attempt {}

/// In a loop, since the usual recursion would overflow the stack after a long play.
impl Drop for Moment {
    fn drop(&mut self) {
        let mut next = self.before.take();
        while let Some(mut moment) = next.and_then(Arc::into_inner) {
            next = moment.before.take();
        }
    }
}
