//! A knot's part of a state line.

use serde::Serialize;

use super::rules::{Attempt, Food};
use crate::games::caterpillar::rules::cabbage::Variety;
use crate::games::caterpillar::rules::grid::{Cell, Direction};
use crate::games::caterpillar::world::CabbageState;

#[derive(Serialize)]
pub struct World<'a> {
    map: Vec<String>,
    body: &'a [Cell],
    heading: Direction,
    cabbages: Vec<CabbageState>,
    steps: u32,
    fewest: Option<u32>,
    way_out: Cell,
    pots: &'a [Cell],
    sunk_pots: &'a [Cell],
    husks: &'a [Cell],
    leaves: Vec<Cell>,
    drops: Vec<Cell>,
    open_gates: Vec<Cell>,
}

impl World<'_> {
    pub fn of(attempt: &Attempt, fewest: Option<u32>) -> World<'_> {
        let (knot, position) = (&attempt.knot, attempt.position());
        let cabbage = |Cell(x, y)| CabbageState { x, y, kind: Variety::Good.name(), good: true, deadly: false };
        World {
            map: (0..knot.rows)
                .map(|y| (0..knot.columns).map(|x| knot.ground(Cell(x, y)).symbol()).collect())
                .collect(),
            body: &position.body,
            heading: position.heading(),
            cabbages: knot.cells_of(position, Food::Cabbage).map(cabbage).collect(),
            steps: attempt.steps(),
            fewest,
            way_out: knot.way_out,
            pots: &position.pots,
            sunk_pots: &position.sunk_pots,
            husks: &position.husks,
            leaves: knot.cells_of(position, Food::Leaf).collect(),
            drops: knot.cells_of(position, Food::Drop).collect(),
            open_gates: attempt.open_gates().collect(),
        }
    }
}
