//! A caterpillar as it is to be drawn: a smooth line through its cells, and its segments along that.

use super::geometry::{CELL, Point, centre};
use crate::console::{Colour, Recolour};
use crate::games::caterpillar::rules::grid::{Cell, Direction};
use crate::games::caterpillar::rules::player::STRIDE;

/// Distances along the body are in these parts of a cell.
pub const UNIT: i32 = STRIDE as i32;
/// No more than three pixels, or the tube's highlight would break up.
const SPINE_PITCH: i32 = UNIT / 4;

/// A segment's hue on the wheel.
#[derive(Debug, Clone, Copy)]
pub enum Skin {
    Steady(i32),
    Cycling(i32),
}

const RIVAL_HEAD: &Recolour =
    &Recolour::swapping(&[(Colour::SPROUT, Colour::ICE), (Colour::LIME, Colour::SKY), (Colour::LEAF, Colour::BLUE)]);
const GREENS: [Skin; 2] = [Skin::Steady(5), Skin::Steady(4)];

#[derive(Debug, Clone, Copy)]
pub struct Segment {
    pub at: Point,
    pub bulging: bool,
    pub skin: Skin,
    /// The place on the ground that its feet grip, and whether the body runs up and down there.
    pub foothold: Option<(Point, bool)>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Mood {
    Content,
    Hungry,
    Chewing,
    Worried,
    Dazed,
    Dead,
}

pub struct Figure {
    /// Head first.
    pub segments: Vec<Segment>,
    /// The middle of the tube, with each point's distance behind the head.
    pub spine: Vec<(Point, i32)>,
    pub shrivelled: bool,
    /// The skin between the segments.
    pub folds: Skin,
    pub facing: Direction,
    pub looking: Direction,
    pub mood: Mood,
    pub head_colours: Option<&'static Recolour>,
    /// The second player, who has horns and spines.
    pub spiny: bool,
}

/// The path through one cell: its centre, and the way from there to the centres of the cells before and after.
struct Bend {
    centre: Point,
    before: Point,
    after: Point,
}

impl Bend {
    fn new(before: Cell, cell: Cell, after: Cell) -> Bend {
        let toward = |other: Cell| {
            let (right, down) = (i32::from(other.0 - cell.0), i32::from(other.1 - cell.1));
            // At a burrow the path is broken, and a point waits in its mouth.
            if right.abs() + down.abs() == 1 { (right * CELL, down * CELL) } else { (0, 0) }
        };
        Bend { centre: centre(cell), before: toward(before), after: toward(after) }
    }

    /// The point `part` of `UNIT` of the way through the cell, on a parabola that rounds any corner.
    fn point(&self, part: i32) -> Point {
        let offset = |before: i32, after: i32| {
            (before * (UNIT - part).pow(2) + after * part.pow(2) + UNIT * UNIT).div_euclid(2 * UNIT * UNIT)
        };
        (self.centre.0 + offset(self.before.0, self.after.0), self.centre.1 + offset(self.before.1, self.after.1))
    }
}

/// The number of the cell that lies `distance` behind the centre of cell 0, and how far into it that is.
fn locate(distance: i32) -> (i32, i32) {
    ((distance + UNIT / 2).div_euclid(UNIT), (distance + UNIT / 2).rem_euclid(UNIT))
}

impl Figure {
    /// Lays `count` segments a cell apart on a path, from `start` back, none further than `end`.
    pub fn on_path(count: usize, start: i32, end: i32, facing: Direction, cell: impl Fn(i32) -> Cell) -> Figure {
        let end = end.min(start + (count as i32 - 1) * UNIT);
        let (first, last) = (locate(start).0, locate(end).0);
        let cells: Vec<Cell> = (first - 1..last + 2).map(cell).collect();
        let bends: Vec<Bend> = cells.windows(3).map(|three| Bend::new(three[0], three[1], three[2])).collect();
        let along = |distance: i32| {
            let (number, part) = locate(distance);
            bends[(number - first) as usize].point(part)
        };

        let mut segments = Vec::with_capacity(count);
        for number in 0..count {
            let distance = (start + number as i32 * UNIT).min(end);
            let under = (locate(distance).0 - first) as usize;
            let (before, after) = (cells[under], cells[under + 2]);
            let straight = before.0 == after.0 || before.1 == after.1;
            let foothold = (straight && number + 1 < count).then_some((bends[under].centre, before.0 == after.0));
            segments.push(Segment { at: along(distance), bulging: false, skin: GREENS[number % 2], foothold });
        }

        // The points between the two ends are fixed to the ground, so that the tube does not shimmer as it moves.
        let mut spine = Vec::with_capacity(((end - start) / SPINE_PITCH + 3) as usize);
        spine.push((along(start), 0));
        let mut distance = (start.div_euclid(SPINE_PITCH) + 1) * SPINE_PITCH;
        while distance < end {
            spine.push((along(distance), distance - start));
            distance += SPINE_PITCH;
        }
        spine.push((along(end), end - start));

        Figure {
            segments,
            spine,
            shrivelled: false,
            folds: Skin::Steady(7),
            facing,
            looking: facing,
            mood: Mood::Content,
            head_colours: None,
            spiny: false,
        }
    }

    /// Keeps only the first `count` segments.
    pub fn shorten(&mut self, count: usize) {
        self.segments.truncate(count.max(1));
        self.spine.retain(|&(_, distance)| distance <= (self.segments.len() as i32 - 1) * UNIT);
    }

    /// Changes the colours, except where they are cycling.
    pub fn dye(&mut self, hues: [i32; 2], folds: i32, head: &'static Recolour) {
        for (segment, hue) in self.segments.iter_mut().zip(hues.iter().cycle()) {
            if let Skin::Steady(own) = &mut segment.skin {
                *own = *hue;
            }
        }
        if let Skin::Steady(_) = self.folds {
            self.folds = Skin::Steady(folds);
            self.head_colours = Some(head);
        }
    }

    /// Makes it the second player's.
    pub fn dress_as_rival(&mut self) {
        self.dye([10, 9], 11, RIVAL_HEAD);
        self.spiny = true;
    }

    pub fn head(&self) -> Point {
        self.segments[0].at
    }
}
