//! The cheapest way from the head to every cell. Harm and the body are dear, and not walls, so there always is one.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::sight::{HARM_COST, STEP_COST, Sight, TURN_COST};
use crate::games::caterpillar::rules::grid::{Cell, Grid, Pose};
use crate::games::caterpillar::rules::terrain::Terrain;

#[derive(Clone, Copy)]
struct Visit {
    pose: Pose,
    from: Cell,
    cost: i32,
    steps: u8,
}

pub struct Paths(Grid<Option<Visit>>);

impl Paths {
    pub fn new(sight: &Sight) -> Paths {
        let start = sight.pose;
        let mut visits = Grid::filled(None);
        visits[start.cell] = Some(Visit { pose: start, from: start.cell, cost: 0, steps: 0 });
        let mut open = BinaryHeap::from([Reverse((0, start.cell.0, start.cell.1))]);
        while let Some(Reverse((cost, x, y))) = open.pop() {
            let Some(here) = visits[Cell(x, y)].filter(|visit| visit.cost == cost) else { continue };
            // A gate ends the garden.
            if sight.known.bed.garden.terrain(here.pose.cell) == Terrain::Gate {
                continue;
            }
            let [right, left] = here.pose.heading.sides();
            for (way, turning) in [(here.pose.heading, 0), (right, TURN_COST), (left, TURN_COST)] {
                let Some(pose) = sight.step(here.pose, way) else { continue };
                let steps = here.steps.saturating_add(1);
                let is_harmful = sight.hurts(pose.cell, steps.into()) || sight.free_at[pose.cell] > steps;
                let cost = cost + STEP_COST + turning + if is_harmful { HARM_COST } else { 0 };
                if visits[pose.cell].is_none_or(|visit| cost < visit.cost) {
                    visits[pose.cell] = Some(Visit { pose, from: here.pose.cell, cost, steps });
                    open.push(Reverse((cost, pose.cell.0, pose.cell.1)));
                }
            }
        }
        Paths(visits)
    }

    pub fn cost(&self, cell: Cell) -> Option<i32> {
        self.0.get(cell)?.map(|visit| visit.cost)
    }

    /// It is empty for the head's own cell, and for one that cannot be reached.
    pub fn to(&self, mut cell: Cell) -> Vec<Pose> {
        let mut path = Vec::new();
        while let Some(visit) = self.0.get(cell).flatten().filter(|visit| visit.steps > 0) {
            path.push(visit.pose);
            cell = visit.from;
        }
        path.reverse();
        path
    }
}
