//! A caterpillar as it is to be drawn: a smooth line through its cells, and its segments along that.

use super::geometry::{Point, centre};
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

/// The point that lies `distance` behind the centre of cell 0, on a path whose corners are rounded.
fn along(cell: impl Fn(i32) -> Cell, distance: i32) -> Point {
    let (number, part) = ((distance + UNIT / 2).div_euclid(UNIT), (distance + UNIT / 2).rem_euclid(UNIT));
    // At a burrow the path is broken, and the point waits in its mouth.
    let joined =
        |other: Cell| Some(other).filter(|other| other.neighbours().contains(&cell(number))).unwrap_or(cell(number));
    let [before, middle, after] = [-1, 0, 1].map(|offset| centre(joined(cell(number + offset))));
    let curve = |before: i32, middle: i32, after: i32| {
        let bend = (before - middle) * (UNIT - part).pow(2) + (after - middle) * part.pow(2);
        middle + (bend + UNIT * UNIT).div_euclid(2 * UNIT * UNIT)
    };
    (curve(before.0, middle.0, after.0), curve(before.1, middle.1, after.1))
}

impl Figure {
    /// Lays `count` segments a cell apart on a path, from `start` back, none further than `end`.
    pub fn on_path(count: usize, start: i32, end: i32, facing: Direction, cell: impl Fn(i32) -> Cell) -> Figure {
        let end = end.min(start + (count as i32 - 1) * UNIT);
        let segment = |number: usize| {
            let distance = (start + number as i32 * UNIT).min(end);
            let under = (distance + UNIT / 2).div_euclid(UNIT);
            let (before, after) = (cell(under - 1), cell(under + 1));
            let straight = before.0 == after.0 || before.1 == after.1;
            let foothold = (straight && number + 1 < count).then(|| (centre(cell(under)), before.0 == after.0));
            Segment { at: along(&cell, distance), bulging: false, skin: GREENS[number % 2], foothold }
        };
        // The points between the two ends are fixed to the ground, so that the tube does not shimmer as it moves.
        let mut spine = vec![(along(&cell, start), 0)];
        let mut distance = (start.div_euclid(SPINE_PITCH) + 1) * SPINE_PITCH;
        while distance < end {
            spine.push((along(&cell, distance), distance - start));
            distance += SPINE_PITCH;
        }
        spine.push((along(&cell, end), end - start));
        let segments = (0..count).map(segment).collect();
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
