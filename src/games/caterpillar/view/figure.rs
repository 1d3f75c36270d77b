//! A caterpillar as it is to be drawn: a head and a tail that glide, and a segment on each cell between them.

use super::geometry::{CELL, Point, centre};
use super::skin::Skin;
use crate::games::caterpillar::rules::grid::{Cell, Direction};
use crate::games::caterpillar::rules::player::STRIDE;

/// Distances along the body are in these parts of a cell.
pub const UNIT: i32 = STRIDE as i32;
/// The girth of a segment that is neither in the tail nor bulging.
pub const FULL_GIRTH: i32 = 3;
/// How far from the tip of the tail each narrowing begins.
const TAPER: [i32; 2] = [UNIT / 4, UNIT];

#[derive(Debug, Clone, Copy)]
pub struct Segment {
    pub at: Point,
    /// Its distance from the head.
    pub behind: i32,
    /// From 0, deep in a burrow.
    pub girth: i32,
    /// How far down a burrow it is, out of `UNIT`.
    pub sunk: i32,
    pub bulging: bool,
    /// Whether it has one of a trip's rainbow spots.
    pub spotted: bool,
    pub skin: Skin,
    /// Whether the body runs up and down here.
    pub upright: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Mood {
    Content,
    Hungry,
    Chewing,
    Worried,
    Dazed,
    Hot,
    Pickled,
    Happy,
    Dead,
}

pub struct Figure {
    /// Head first.
    pub segments: Vec<Segment>,
    pub facing: Direction,
    pub looking: Direction,
    pub mood: Mood,
    /// Whether a wave runs along the body.
    pub rippling: bool,
    /// Whether bands of tone travel with it. Two caterpillars side by side would flicker too much with them.
    pub banded: bool,
    /// The second player, who is darker and has horns and spines.
    pub rival: bool,
}

fn is_tunnel(one: Cell, other: Cell) -> bool {
    (one.0 - other.0).abs() + (one.1 - other.1).abs() > 1
}

/// The point `part` of `UNIT` of the way through the middle one of three cells, on a parabola that rounds any corner.
fn point_in([before, cell, after]: [Cell; 3], part: i32) -> Point {
    let toward = |other: Cell| {
        let (right, down) = (i32::from(other.0 - cell.0), i32::from(other.1 - cell.1));
        // At a burrow the path is broken, and a point waits in its mouth.
        if is_tunnel(cell, other) { (0, 0) } else { (right * CELL, down * CELL) }
    };
    let offset = |before: i32, after: i32| {
        (before * (UNIT - part).pow(2) + after * part.pow(2) + UNIT * UNIT).div_euclid(2 * UNIT * UNIT)
    };
    let ((x, y), before, after) = (centre(cell), toward(before), toward(after));
    (x + offset(before.0, after.0), y + offset(before.1, after.1))
}

impl Figure {
    /// Lays a body of `count` cells on a path, from `start` behind the centre of cell 0, and no further than `end`.
    pub fn on_path(count: usize, start: i32, end: i32, facing: Direction, cell: impl Fn(i32) -> Cell) -> Figure {
        let end = end.min(start + (count as i32 - 1) * UNIT);
        let segment = |distance: i32| {
            let (number, part) = ((distance + UNIT / 2).div_euclid(UNIT), (distance + UNIT / 2).rem_euclid(UNIT));
            let cells = [number - 1, number, number + 1].map(&cell);
            let (at, upright) = (point_in(cells, part), cells[0].0 == cells[2].0);
            let sunk = match (is_tunnel(cells[0], cells[1]), is_tunnel(cells[1], cells[2])) {
                (true, _) => UNIT - part,
                (_, true) => part,
                _ => 0,
            };
            let behind = distance - start;
            Segment { at, behind, girth: FULL_GIRTH, sunk, bulging: false, spotted: false, skin: Skin::Plain, upright }
        };

        // Each segment comes out from under the head, and keeps to its cell until the tail takes it up.
        let root_of_tail = end - UNIT / 2;
        let mut segments = Vec::with_capacity(count + 2);
        segments.push(segment(start));
        let mut distance = (start.div_euclid(UNIT) + 1) * UNIT;
        while distance < root_of_tail {
            segments.push(segment(distance));
            distance += UNIT;
        }
        segments.extend([segment(root_of_tail), segment(end)]);

        let mut figure = Figure {
            segments,
            facing,
            looking: facing,
            mood: Mood::Content,
            rippling: true,
            banded: true,
            rival: false,
        };
        figure.taper();
        figure
    }

    /// The distance from the head to the tip of the tail.
    pub fn length(&self) -> i32 {
        self.segments.last().map_or(0, |tip| tip.behind)
    }

    /// Makes a tail of the last segments, and narrows those that are in a burrow.
    pub fn taper(&mut self) {
        let length = self.length();
        for segment in &mut self.segments {
            let narrowed = TAPER.iter().filter(|&&reach| length - segment.behind < reach).count() as i32;
            segment.girth = (FULL_GIRTH - narrowed - segment.sunk * 4 / UNIT).max(0);
        }
    }

    /// Keeps the head, and the segments that lie within `length` of it.
    pub fn shorten(&mut self, length: i32) {
        self.segments.retain(|segment| segment.behind <= length.max(0));
    }

    pub fn dye(&mut self, skin: Skin) {
        for segment in &mut self.segments {
            segment.skin = skin;
        }
    }

    pub fn head(&self) -> Point {
        self.segments[0].at
    }
}
