//! What a mutation is: its card, and the hooks by which it changes the rules.

use super::bed::Bed;
use super::crawler::Traits;
use super::event::Event;
use super::field::Field;
use super::hazard::Hit;
use super::ring::Ring;
use crate::games::caterpillar::rules::grid::Cell;

/// Its id also names its sprites.
#[derive(Debug)]
pub struct Mutation {
    pub id: &'static str,
    pub name: &'static str,
    /// It must fit on a card.
    pub text: &'static str,
    /// In segments, as a first mutation.
    pub price: u32,
    pub hooks: Hooks,
}

#[derive(Debug)]
pub struct Family {
    pub id: &'static str,
    pub name: &'static str,
    pub members: &'static [Mutation],
    /// What each member does besides its own part.
    pub adjust: fn(&mut Traits),
    /// What three of them add.
    pub bonus: Hooks,
    pub bonus_text: &'static str,
}

#[derive(Debug)]
pub struct Hooks {
    pub adjust: fn(&mut Traits),
    /// The number is the mutation's own to count with, and lasts for the run.
    pub on_event: fn(&mut Field, &mut u32, &Event),
    /// It is asked before a step too, to see whether that would hurt.
    pub soften: fn(&Field, &mut Hit),
    /// Another way to close a ring. The path starts at the head.
    pub close: fn(&Bed, &[Cell]) -> Option<Ring>,
    pub active: Option<Active>,
}

impl Hooks {
    pub const NONE: Hooks =
        Hooks { adjust: |_| {}, on_event: |_, _, _| {}, soften: |_, _| {}, close: |_, _| None, active: None };
}

/// What a press of `a` does.
#[derive(Debug)]
pub struct Active {
    pub recharge_ticks: u32,
    /// If its uses must be stored up, how many it holds. The mutation's count is how many it has.
    pub most_uses: Option<u32>,
    pub aim: Aim,
    /// Says whether it did anything. If not, it is still charged.
    pub act: fn(&mut Field, &mut u32) -> bool,
}

/// What an active mutation reaches.
#[derive(Debug, Clone, Copy)]
pub enum Aim {
    /// This many cells straight on.
    Ahead(usize),
    /// This many cells on every side of the head.
    Around(i8),
    /// The ring that it makes of a body.
    Ring(fn(&Bed, &[Cell]) -> Ring),
}

impl PartialEq for Mutation {
    fn eq(&self, other: &Mutation) -> bool {
        self.id == other.id
    }
}

impl Eq for Mutation {}

impl PartialEq for Family {
    fn eq(&self, other: &Family) -> bool {
        self.id == other.id
    }
}

impl Eq for Family {}
