//! The columns and what lies between them. It depends on the seed alone.
//!
//! An `x` here is measured along the course, and the screen is a window that slides over it.

use super::pickup::{Kind, Pickup};
use super::tuning::{self, COLUMN_PITCH_PIXELS as PITCH, COLUMN_WIDTH_PIXELS as WIDTH};
use crate::console::motion::{between, sine};
use crate::console::{Rect, Rng, Screen};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Column {
    pub number: i32,
    pub gap: Rect,
    /// The row at which the cat went through the bricks. A smashed column is harmless.
    pub smashed_at: Option<i32>,
}

impl Column {
    /// The bricks above and below the gap.
    pub fn halves(&self) -> [Rect; 2] {
        let gap = self.gap;
        [Rect { y: 0, h: gap.y, ..gap }, Rect { y: gap.bottom(), h: tuning::GROUND_PIXELS - gap.bottom(), ..gap }]
    }

    /// The half that the cat runs into, if any.
    pub fn half_touching(&self, cat: Rect) -> Option<Rect> {
        if self.smashed_at.is_some() || cat.right() <= self.gap.x || cat.x >= self.gap.right() {
            return None;
        }
        self.halves().into_iter().find(|half| half.overlaps(cat))
    }

    pub fn middle(&self) -> i32 {
        self.gap.y + self.gap.h / 2
    }
}

/// How the gaps of ten columns lie.
#[derive(Debug)]
pub struct Pattern {
    pub name: &'static str,
    /// The middle of a gap, as pixels below the middle of the sky, from its place in the ten.
    offset: fn(i32, &mut Rng) -> i32,
}

/// In the order in which they come. After the last they repeat from the second.
static PATTERNS: [Pattern; 8] = [
    Pattern { name: "", offset: |place, rng| rng.range(-4 - place, 4 + place) },
    Pattern { name: "Stairs", offset: |place, _| [0, 13, 26, 39, 26, 13, 0, -13, -26, -39][place as usize] },
    Pattern { name: "Tunnel", offset: |_, _| -36 },
    Pattern { name: "Zigzag", offset: |place, _| if place % 2 == 0 { -16 } else { 16 } },
    Pattern { name: "Waves", offset: |place, _| sine(place * 51 + 30, 34) },
    Pattern { name: "Old town", offset: |_, rng| rng.range(-28, 28) },
    Pattern { name: "Funnel", offset: |place, _| (8 + place * 2) * if place % 2 == 0 { 1 } else { -1 } },
    Pattern { name: "Cliffs", offset: |place, _| [30, 5, -20, -38, 20, -5, -30, 30, 5, -20][place as usize] },
];

pub fn pattern_of(column: i32) -> &'static Pattern {
    let [first, repeating @ ..] = &PATTERNS;
    let round = (column / tuning::PATTERN_COLUMNS) as usize;
    if round == 0 { first } else { &repeating[(round - 1) % repeating.len()] }
}

pub fn column_x(number: i32) -> i32 {
    tuning::FIRST_COLUMN_PIXELS + number * PITCH
}

/// How many columns lie wholly behind `x`.
pub fn columns_behind(x: i32) -> i32 {
    ((x - column_x(0) - WIDTH).div_euclid(PITCH) + 1).max(0)
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Course {
    rng: Rng,
    /// 1, or -1 while the pattern is upside down.
    mirror: i32,
    pub columns: Vec<Column>,
    pub pickups: Vec<Pickup>,
}

impl Course {
    pub fn new(seed: u64) -> Course {
        let mut course = Course { rng: Rng::new(seed), mirror: 1, columns: Vec::new(), pickups: Vec::new() };
        course.scroll_to(0);
        course
    }

    /// Builds what is about to come into view, and forgets what has left it.
    pub fn scroll_to(&mut self, left: i32) {
        while self.columns.last().is_none_or(|last| last.gap.x < left + Screen::WIDE.area().w) {
            self.add_column();
        }
        self.columns.retain(|column| column.gap.right() + WIDTH > left);
        self.pickups.retain(|pickup| pickup.hit_box.right() + WIDTH > left);
    }

    fn add_column(&mut self) {
        let last = self.columns.last().copied();
        let number = last.map_or(0, |last| last.number + 1);
        let (top, bottom) = (tuning::HIGHEST_GAP_TOP_PIXELS, tuning::LOWEST_GAP_BOTTOM_PIXELS);
        let sky_middle = (top + bottom) / 2;
        let place = number % tuning::PATTERN_COLUMNS;
        let offset = (pattern_of(number).offset)(place, &mut self.rng);
        if place == 0 {
            // A pattern starts on the side on which the last one ended, so the change is never a cliff.
            let side = offset * last.map_or(0, |last| last.middle() - sky_middle);
            let random_sign = self.random_sign();
            self.mirror = if side == 0 { random_sign } else { side.signum() };
        }
        let middle = sky_middle + offset * self.mirror + self.rng.range(-2, 2);
        let height = between(tuning::FIRST_GAP_PIXELS, tuning::LEAST_GAP_PIXELS, number, tuning::NARROWING_COLUMNS);
        let gap = Rect::new(column_x(number), (middle - height / 2).clamp(top, bottom - height), WIDTH, height);
        let column = Column { number, gap, smashed_at: None };
        if let Some(last) = last
            && number > tuning::PLAIN_COLUMNS
        {
            self.add_pickup(last, column);
        }
        self.columns.push(column);
    }

    fn add_pickup(&mut self, before: Column, after: Column) {
        let gentle = (before.middle() - after.middle()).abs() <= tuning::POTION_MOST_STEP_PIXELS;
        let roll = self.rng.range(0, 99);
        let kind = if roll < tuning::POISON_PERCENT {
            Kind::Poison
        } else if roll < tuning::POISON_PERCENT + tuning::POTION_PERCENT && gentle {
            Kind::Potion
        } else {
            return;
        };
        let (least, most) = kind.offset_pixels();
        let offset = self.rng.range(least, most) * self.random_sign();
        let line = (before.middle() + after.middle()) / 2;
        let in_reach = (14..tuning::GROUND_PIXELS - 18).contains(&(line + offset));
        let y = if in_reach { line + offset } else { line - offset };
        let x = (before.gap.right() + after.gap.x) / 2;
        let (width, height) = tuning::PICKUP_SIZE_PIXELS;
        self.pickups.push(Pickup { kind, hit_box: Rect::around(x, y, width, height) });
    }

    fn random_sign(&mut self) -> i32 {
        self.rng.range(0, 1) * 2 - 1
    }
}
