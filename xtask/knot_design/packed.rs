//! The rules again with a bit for each cell, since the search for daily knots spends its time on steps.
//! It fits only small rooms. What it finds is judged again by the game's own rules.

use std::hash::{Hash, Hasher};

use super::survey::Rules;
use crate::games::caterpillar::knots::rules::{Food, Ground, Knot};
use crate::games::caterpillar::rules::grid::{Cell, Direction};

/// Of a cell's number. The last number stands for all that is off the map.
const BITS: u32 = 6;
const OUTSIDE: u8 = (1 << BITS) - 1;
const CELLS: usize = 1 << BITS;

/// Each `u64` is a set of cells.
pub struct Packed {
    cells: [Cell; CELLS],
    neighbours: [[u8; 4]; CELLS],
    /// What cannot be entered heading each way.
    solid: [u64; 4],
    stones: u64,
    gates: u64,
    water: u64,
    way_out: u64,
    cabbages: u64,
    leaves: u64,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Position {
    /// The numbers of the segments' cells, with the head's lowest.
    body: u64,
    length: u32,
    /// The cells of all segments but the tail.
    staying: u64,
    pots: u64,
    sunk_pots: u64,
    husks: u64,
    food: u64,
}

impl Hash for Position {
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_u64(self.body);
        state.write_u64(self.food ^ self.pots ^ self.husks.swap_bytes());
    }
}

impl Position {
    fn segment(&self, number: u32) -> u8 {
        (self.body >> (BITS * number)) as u8 & OUTSIDE
    }

    fn tail(&self) -> u64 {
        1 << self.segment(self.length - 1)
    }

    fn put_first(&mut self, cell: u8) {
        self.body = self.body << BITS | u64::from(cell);
    }

    /// Once `body` or `length` has changed.
    fn settled(mut self) -> Position {
        self.body &= (1 << (BITS * self.length)) - 1;
        self.staying = (0..self.length - 1).fold(0, |set, number| set | 1 << self.segment(number));
        self
    }
}

impl Rules for Packed {
    type Position = Position;

    fn of(knot: &Knot) -> (Packed, Position) {
        let longest = knot.start.body.len() + knot.cabbages_left(&knot.start);
        assert!(knot.cells().count() < CELLS && longest as u32 * BITS < u64::BITS, "the knot is too big to pack");
        let number = |cell: Cell| match knot.ground(cell) {
            Ground::Wall => OUTSIDE,
            _ => (cell.1 * knot.columns + cell.0) as u8,
        };
        let set = |cells: &mut dyn Iterator<Item = Cell>| cells.fold(0, |set, cell| set | 1 << number(cell));
        let food = |kind| set(&mut knot.cells_of(&knot.start, kind));
        let mut packed = Packed {
            cells: [Cell(0, 0); CELLS],
            neighbours: [[OUTSIDE; 4]; CELLS],
            solid: [1 << OUTSIDE; 4],
            stones: set(&mut knot.stones.iter().copied()),
            gates: 0,
            water: 0,
            way_out: 1 << number(knot.way_out),
            cabbages: food(Food::Cabbage),
            leaves: food(Food::Leaf),
        };
        for (at, cell) in knot.cells().enumerate() {
            (packed.cells[at], packed.neighbours[at]) = (cell, cell.neighbours().map(number));
            match knot.ground(cell) {
                Ground::Gate => packed.gates |= 1 << at,
                Ground::Water => packed.water |= 1 << at,
                Ground::Flap(only) => {
                    for way in Direction::ALL {
                        packed.solid[way as usize] |= u64::from(way != only) << at;
                    }
                }
                _ => {}
            }
        }
        let start = Position {
            body: knot.start.body.iter().rfold(0, |body, &cell| body << BITS | u64::from(number(cell))),
            length: knot.start.body.len() as u32,
            pots: set(&mut knot.start.pots.iter().copied()),
            food: packed.cabbages | packed.leaves | food(Food::Drop),
            ..Position::default()
        };
        (packed, start.settled())
    }

    #[inline(always)]
    fn after(&self, before: &Position, way: Direction, over_body: bool) -> Option<Position> {
        let cell = self.neighbours[before.segment(0) as usize][way as usize];
        let (target, covered) = (1 << cell, before.staying | before.tail() | before.pots | before.husks);
        let shut_gates = if self.stones & !covered == 0 { 0 } else { self.gates & !covered };
        let shut_way_out = if before.food & self.cabbages == 0 { 0 } else { self.way_out };
        let solid = self.solid[way as usize] | before.husks | shut_gates | shut_way_out;
        let body = 1 << before.segment(1) | if over_body { 0 } else { before.staying };
        if target & (solid | body) != 0 {
            return None;
        }
        let mut after = *before;
        if target & before.pots != 0 {
            let beyond = 1 << self.neighbours[cell as usize][way as usize];
            if beyond & (solid | self.way_out | before.food | before.pots | before.staying) != 0 {
                return None;
            }
            let sunk = beyond & self.water & !before.sunk_pots;
            after.pots ^= target | beyond & !sunk;
            after.sunk_pots |= sunk;
        }
        after.put_first(cell);
        let eaten = target & before.food;
        after.food ^= eaten;
        if eaten & self.cabbages != 0 {
            after.length += 1;
        } else if eaten & self.leaves != 0 {
            after.length = (before.length - 2).max(2);
            for number in after.length..before.length {
                after.husks |= 1 << after.segment(number);
            }
        } else if eaten != 0 {
            let unturned = after;
            for number in 0..after.length {
                after.put_first(unturned.segment(number));
            }
        }
        let after = after.settled();
        ((after.staying | after.tail()) & (!self.water | after.sunk_pots) != 0).then_some(after)
    }

    fn head(&self, position: &Position) -> Cell {
        self.cells[position.segment(0) as usize]
    }

    fn cabbages(&self, position: &Position) -> impl Iterator<Item = Cell> {
        let rests = std::iter::successors(Some(position.food & self.cabbages), |set| Some(set & set.wrapping_sub(1)));
        rests.take_while(|&set| set != 0).map(|set| self.cells[set.trailing_zeros() as usize])
    }
}
