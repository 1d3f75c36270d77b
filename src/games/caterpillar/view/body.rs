//! The caterpillar itself.
//!
//! Seven segments a second pass over each pixel of its path, which would be a flicker. So its
//! shading is a tube that lies still on the ground, and the segments that glide along it only
//! change its hue and lighten it a little. Its feet stay where they are planted.

mod tube;

use super::{Point, centre};
use crate::assets::sprites::caterpillar as art;
use crate::console::{Canvas, Colour, Recolour, Rect, Style};
use crate::games::caterpillar::garden::Pose;
use crate::games::caterpillar::grid::{Cell, Direction};
use crate::games::caterpillar::{Caterpillar, STRIDE, tuning};

/// Distances along the body are in these parts of a cell.
const UNIT: i32 = STRIDE as i32;
/// The picture runs this far ahead of a plain glide, so that the head is into a cabbage when it bites.
const LEAD: i32 = UNIT * 3 / 10;
/// No more than three pixels, or the tube's highlight would break up.
const SPINE_PITCH: i32 = UNIT / 4;
const BULGE_TICKS_PER_SEGMENT: i32 = 3;
/// Bites that come closer than this share a bulge, so that at most three pass in a second.
const BULGE_GAP_TICKS: i32 = 24;

/// A segment's hue on the wheel.
#[derive(Debug, Clone, Copy)]
pub enum Skin {
    Steady(i32),
    Cycling(i32),
}

const HOT_HEAD: &Recolour = &Recolour::swapping(&[
    (Colour::SPROUT, Colour::YELLOW),
    (Colour::LIME, Colour::AMBER),
    (Colour::LEAF, Colour::TIMBER),
]);
const RIVAL_HEAD: &Recolour =
    &Recolour::swapping(&[(Colour::SPROUT, Colour::ICE), (Colour::LIME, Colour::SKY), (Colour::LEAF, Colour::BLUE)]);
const GREENS: [Skin; 2] = [Skin::Steady(5), Skin::Steady(4)];

#[derive(Debug, Clone, Copy)]
pub struct Segment {
    pub at: Point,
    pub bulging: bool,
    pub skin: Skin,
    /// The place on the ground that its feet grip, and whether the body runs up and down there.
    foothold: Option<(Point, bool)>,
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
    spine: Vec<(Point, i32)>,
    pub shrivelled: bool,
    /// The skin between the segments.
    pub folds: Skin,
    pub facing: Direction,
    pub looking: Direction,
    pub mood: Mood,
    pub head_colours: Option<&'static Recolour>,
    /// The second player, who has horns and spines.
    spiny: bool,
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
    pub fn laid(count: usize, start: i32, end: i32, facing: Direction, cell: impl Fn(i32) -> Cell) -> Figure {
        let end = end.min(start + (count as i32 - 1) * UNIT);
        let segment = |number: usize| {
            let distance = (start + number as i32 * UNIT).min(end);
            let under = (distance + UNIT / 2).div_euclid(UNIT);
            let (before, after) = (cell(under - 1), cell(under + 1));
            let straight = before.0 == after.0 || before.1 == after.1;
            let foothold = (straight && number + 1 < count).then(|| (centre(cell(under)), before.0 == after.0));
            Segment { at: along(&cell, distance), bulging: false, skin: GREENS[number % 2], foothold }
        };
        let fixed = (start.div_euclid(SPINE_PITCH) + 1..).map(|mark| mark * SPINE_PITCH).take_while(|&at| at < end);
        let spine = [start].into_iter().chain(fixed).chain([end]).map(|at| (along(&cell, at), at - start)).collect();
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

    pub fn of(game: &Caterpillar) -> Figure {
        let crawler = &game.plot.crawler;
        let next = if game.fate.is_some() {
            Pose { cell: crawler.head().toward(crawler.heading), ..crawler.pose() }
        } else {
            game.course()
        };
        let course = next.heading;
        let length = crawler.body.len() as i32;
        let cell = |number: i32| match usize::try_from(number) {
            Ok(number) => crawler.body.get(number).copied().unwrap_or(crawler.wake.0),
            Err(_) => next.cell,
        };
        // A flinch draws the head back, and death leaves it pressed into its cause.
        let glide = match game.fate {
            Some(_) => UNIT / 6,
            None => game.progress.min(STRIDE) as i32 - game.flinch_ticks.min(2) as i32 * UNIT / 8,
        };
        let end = if crawler.wake.1 { i32::MAX } else { (length - 1) * UNIT - LEAD };
        let facing = if glide < UNIT - LEAD { crawler.heading } else { course };
        let mut figure = Figure {
            looking: game.steering.turn().unwrap_or(course),
            mood: mood(game, next),
            ..Figure::laid(crawler.body.len(), UNIT - LEAD - glide, end, facing, cell)
        };
        let mut last = i32::MAX;
        for age in game.decor.bite_ages(game.ticks) {
            if last - age >= BULGE_GAP_TICKS {
                last = age;
                if let Some(segment) = figure.segments.get_mut((age / BULGE_TICKS_PER_SEGMENT) as usize) {
                    segment.bulging = true;
                }
            }
        }
        if crawler.hurry_steps > 0 {
            figure.dye([2, 1], 3, HOT_HEAD);
        }
        figure.colour_trip(crawler.trip_ticks);
        figure
    }

    fn dye(&mut self, hues: [i32; 2], folds: i32, head: &'static Recolour) {
        for (segment, hue) in self.segments.iter_mut().zip(hues.iter().cycle()) {
            if let Skin::Steady(own) = &mut segment.skin {
                *own = *hue;
            }
        }
        if let Skin::Steady(_) = self.folds {
            (self.folds, self.head_colours) = (Skin::Steady(folds), Some(head));
        }
    }

    /// The same figure as the second player.
    pub fn rival(mut self) -> Figure {
        self.dye([10, 9], 11, RIVAL_HEAD);
        Figure { spiny: true, ..self }
    }

    /// The rainbow drains from the tail to the head as a trip ends.
    fn colour_trip(&mut self, ticks_left: u32) {
        let coloured = (self.segments.len() as u32 * ticks_left).div_ceil(tuning::TRIP_FADE_TICKS);
        for (segment, hue) in self.segments.iter_mut().take(coloured as usize).zip((0..).step_by(2)) {
            segment.skin = Skin::Cycling(hue);
        }
        if ticks_left > 0 {
            (self.head_colours, self.folds) = (Some(Recolour::hue(0)), Skin::Cycling(12));
        }
    }

    pub fn head(&self) -> Point {
        self.segments[0].at
    }

    pub fn draw(&self, canvas: &mut Canvas, clock: u32) {
        self.draw_body(canvas, clock);
        self.draw_head(canvas, clock);
    }

    fn draw_head(&self, canvas: &mut Canvas, clock: u32) {
        let (x, y) = self.head();
        let (right, down) = self.facing.offset();
        let style = self.head_colours.map_or(Style::new(), |table| Style::new().recoloured(table));
        canvas.ellipse(Rect::around(x + 1, y + 4, 13, 8), Recolour::SHADOW);
        let wave = if self.mood == Mood::Dead { 2 } else { clock / 10 % 2 };
        canvas.centred(
            if self.spiny { art::HORNS } else { art::ANTENNAE }.frame(wave),
            x - right,
            y - 9,
            Style::new().flip_x(right < 0),
        );
        let squash = if self.mood == Mood::Chewing { style.sized(15, 12) } else { style };
        canvas.centred(art::HEAD, x, y - 1, squash);

        let (x, y) = (x + right, y - 1 + down);
        let blinking = self.mood == Mood::Content && clock % 200 > 192;
        let (eyes, mouth) = match self.mood {
            Mood::Content => (if blinking { 1 } else { 0 }, 0),
            Mood::Hungry => (0, 1),
            Mood::Chewing => (1, 2),
            Mood::Worried => (2, 3),
            Mood::Dazed => (3, 1),
            Mood::Dead => (4, 4),
        };
        canvas.sprite(art::MOUTH.frame(mouth), x - 4, y + 1);
        canvas.sprite(art::EYES.frame(eyes), x - 4, y - 4);
        if eyes == 0 || eyes == 2 {
            let (right, down) = self.looking.offset();
            for eye in [-3, 2] {
                canvas.fill(Rect::new(x + eye + right, y - 2 + down, 2, 2), Colour::INK);
            }
        }
    }
}

fn mood(game: &Caterpillar, Pose { cell: next, heading, .. }: Pose) -> Mood {
    let near = [next, next.toward(heading)];
    let cabbage_near = |safe| {
        game.plot
            .cabbages
            .iter()
            .any(|cabbage| cabbage.danger(&game.plot).is_none() == safe && near.contains(&cabbage.cell))
    };
    if game.decor.bite_ages(game.ticks).any(|age| age < 6) {
        Mood::Chewing
    } else if cabbage_near(false) || game.plot.peril(next).is_some() {
        Mood::Worried
    } else if cabbage_near(true) {
        Mood::Hungry
    } else if game.is_tripping() && game.ticks % 120 < 50 {
        Mood::Dazed
    } else {
        Mood::Content
    }
}
