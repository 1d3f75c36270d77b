//! One step: what it does, or why it is refused.

use arrayvec::ArrayVec;

use super::knot::{Food, Ground, Knot, Position, SHED};
use crate::games::caterpillar::rules::grid::{Cell, Direction};

/// A leaf leaves at least this many segments.
const SHORTEST: usize = 2;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Refusal {
    /// A wall or a husk.
    Solid,
    Body,
    Flap,
    Gate,
    /// The way out, while cabbages are left.
    WayOut,
    /// A pot that cannot move on.
    Pot,
    /// No segment would be left on land.
    Water,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Stepped {
    pub position: Position,
    pub ate: Option<Food>,
    /// Where a pot was pushed to.
    pub pushed: Option<Cell>,
}

impl Knot {
    pub fn step(&self, position: &Position, way: Direction) -> Result<Stepped, Refusal> {
        let target = position.head().toward(way);
        // With two segments the neck is the tail, and a head still cannot pass through it.
        if target == position.body[1] || staying(position).contains(&target) {
            return Err(Refusal::Body);
        }
        self.step_over_body(position, way)
    }

    /// A step as if the body were floor. That tells how much of a puzzle is the body's doing.
    pub fn step_over_body(&self, before: &Position, way: Direction) -> Result<Stepped, Refusal> {
        let target = before.head().toward(way);
        self.enter(before, target, way)?;
        let mut position = before.clone();
        let pushed = before.pots.contains(&target).then(|| target.toward(way));
        if let Some(beyond) = pushed {
            if !self.has_room_for_pot(before, beyond, way) {
                return Err(Refusal::Pot);
            }
            position.pots.retain(|pot| *pot != target);
            let sinks = self.is_open_water(before, beyond);
            insert_in_order(if sinks { &mut position.sunk_pots } else { &mut position.pots }, beyond);
        }
        let ate = self.eat(&mut position, target);
        if ate != Some(Food::Cabbage) {
            position.body.pop();
        }
        position.body.insert(0, target);
        match ate {
            Some(Food::Leaf) => shed(&mut position),
            Some(Food::Drop) => position.body.reverse(),
            Some(Food::Cabbage) | None => {}
        }
        if position.body.iter().all(|&cell| self.is_open_water(&position, cell)) {
            return Err(Refusal::Water);
        }
        Ok(Stepped { position, ate, pushed })
    }

    /// Whether the head, or a pot, may come onto this ground. Gates are judged before the step.
    fn enter(&self, before: &Position, cell: Cell, way: Direction) -> Result<(), Refusal> {
        match self.ground(cell) {
            Ground::Wall => Err(Refusal::Solid),
            _ if before.husks.contains(&cell) => Err(Refusal::Solid),
            Ground::Flap(only) if only != way => Err(Refusal::Flap),
            Ground::Gate if !self.is_gate_open(before, cell) => Err(Refusal::Gate),
            Ground::WayOut if self.cabbages_left(before) > 0 => Err(Refusal::WayOut),
            _ => Ok(()),
        }
    }

    fn has_room_for_pot(&self, before: &Position, cell: Cell, way: Direction) -> bool {
        self.enter(before, cell, way).is_ok()
            && cell != self.way_out
            && self.food_at(before, cell).is_none()
            && !before.pots.contains(&cell)
            && !staying(before).contains(&cell)
    }

    fn eat(&self, position: &mut Position, cell: Cell) -> Option<Food> {
        let bit = self.food.iter().position(|&(at, _)| at == cell).filter(|bit| position.eaten >> bit & 1 == 0)?;
        position.eaten |= 1 << bit;
        Some(self.food[bit].1)
    }
}

/// The cell that the tail is leaving is free. It stays only for a cabbage, and no step finds both a cabbage and a segment.
fn staying(position: &Position) -> &[Cell] {
    &position.body[..position.body.len() - 1]
}

fn shed(position: &mut Position) {
    let kept = position.body.len().saturating_sub(SHED).max(SHORTEST);
    for cell in position.body.drain(kept..) {
        insert_in_order(&mut position.husks, cell);
    }
}

fn insert_in_order<const MOST: usize>(cells: &mut ArrayVec<Cell, MOST>, cell: Cell) {
    cells.insert(cells.partition_point(|other| (other.1, other.0) < (cell.1, cell.0)), cell);
}
