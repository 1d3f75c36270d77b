//! The caterpillar, close up.

use super::acting::{DOZE_TICKS, Mood, ROUND, TALL, WIDE};
use super::show::{SLIDE_TICKS, Show};
use super::tray::{CELL, nudged, put};
use crate::assets::sprites::{knot_hero as art, knot_things};
use crate::console::motion::{between, sine};
use crate::console::{Canvas, Point, Rect, Sprite, Style};
use crate::games::caterpillar::knots::rules::{Attempt, Event, Food, Refusal};
use crate::games::caterpillar::rules::grid::Direction;

/// From the winning step to the end panel.
pub const FINALE_TICKS: u32 = 110;
const CHEER_TICKS: u32 = 20;
/// The whole body goes down the way out in this time, however long it is.
const DIVE_TICKS: u32 = 30;
const LUNGE_TICKS: i32 = 10;
const DEEPEST_SAG: i32 = 3;
const DANGLING: u32 = 3;

struct Segment {
    at: Point,
    is_over_water: bool,
    /// Its frame. The two looks keep to their cells, since they would flicker if they changed places at each step.
    look: u32,
}

/// The caterpillar as it is on this frame.
pub struct Figure<'a> {
    show: &'a Show,
    mood: Mood,
    /// From the head.
    segments: Vec<Segment>,
    /// The way that it looks.
    way: Direction,
    /// It goes down the way out first.
    has_head: bool,
    /// Where its butterfly comes from, once it has won.
    way_out: Option<Point>,
}

impl<'a> Figure<'a> {
    pub fn of(attempt: &Attempt, show: &'a Show) -> Figure<'a> {
        let mood = Mood::of(attempt, show.event, show.age);
        let mut segments = pose(attempt, show, mood);
        let way = match show.event {
            Some(Event::Refused(way, _)) if matches!(mood, Mood::Wincing | Mood::Straining) => way,
            // A swap is shown once the step that led to it has been seen.
            Some(Event::Stepped { way, ate: Some(Food::Drop), .. }) if show.age < SLIDE_TICKS + 3 => {
                segments.reverse();
                way
            }
            _ => attempt.position().heading(),
        };
        if attempt.is_won() {
            dive(&mut segments, show.age);
        }
        let has_head = !attempt.is_won() || show.age <= CHEER_TICKS;
        let way_out = attempt.is_won().then(|| show.tray.centre(attempt.knot.way_out));
        Figure { show, mood, segments, way, has_head, way_out }
    }

    /// Its shadows, and its antennae, which would hide whatever stands in the cell above.
    pub fn draw_behind(&self, canvas: &mut Canvas) {
        for segment in &self.segments[usize::from(!self.has_head)..] {
            draw_ground_under(canvas, segment, self.show.clock);
        }
        if self.has_head {
            put(canvas, self.mood.antennae(self.show.clock), self.segments[0].at);
        }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        draw_body(canvas, &self.segments, self.show);
        if self.has_head {
            draw_head(canvas, self.segments[0].at, self.way, self.mood, self.show);
        }
        if let Some(way_out) = self.way_out {
            draw_butterfly(canvas, way_out, self.show.age);
        }
    }
}

fn pose(attempt: &Attempt, show: &Show, mood: Mood) -> Vec<Segment> {
    let (knot, position, age) = (&attempt.knot, attempt.position(), show.age.min(DOZE_TICKS) as i32);
    let wet = Vec::from_iter(position.body.iter().map(|&cell| knot.is_open_water(position, cell)));
    let mut segments = Vec::new();
    for (number, mut at) in show.segments(position).into_iter().enumerate() {
        let place = number as i32;
        // It hangs lower the further it is from a segment that has a footing.
        let reach =
            (0..wet.len()).filter(|&other| !wet[other]).map(|other| other.abs_diff(number)).min().unwrap_or(0) as i32;
        if reach > 0 {
            at.1 += (reach + 1).min(DEEPEST_SAG) + sine(show.clock as i32 % 128 * 2 - place * 30, 1);
        }
        match show.event {
            Some(Event::Refused(way, refusal)) => {
                let ticks = if refusal == Refusal::Pot { 2 * LUNGE_TICKS } else { LUNGE_TICKS };
                let way = if number == 0 { way } else { position.body[number].direction_to(position.body[number - 1]) };
                at = nudged(at, way, sine(between(0, 128, age + 1, ticks), (4 - 2 * place).max(0)));
            }
            Some(Event::Restarted) => at.1 -= sine(between(0, 128, age - 2 * place, 10), 3),
            _ => {}
        }
        if mood == Mood::Dozing && number == 0 {
            at.1 += 1;
        }
        let is_swollen = match mood {
            Mood::Chewing => (age - 4) / 4 == place,
            Mood::Dozing => (show.clock / 8).wrapping_sub(number as u32) % 16 >= 8,
            _ => false,
        };
        let cell = position.body[number];
        let look = (cell.0 + cell.1) as u32 % 2 + 2 * u32::from(is_swollen);
        segments.push(Segment { at, is_over_water: reach > 0, look });
    }
    segments
}

/// The head hops, and goes down the way out. The tail follows through segments that stay put, which keeps a long body from flashing.
fn dive(segments: &mut Vec<Segment>, age: u32) {
    let age = age.min(FINALE_TICKS) as i32;
    segments[0].at.1 -= sine(between(0, 128, age - SLIDE_TICKS as i32, (CHEER_TICKS - SLIDE_TICKS) as i32), 6);
    let left = between((segments.len() as i32 - 1) * CELL, 0, age - CHEER_TICKS as i32, DIVE_TICKS as i32);
    segments.truncate(1 + (left as u32).div_ceil(CELL as u32) as usize);
    if let [.., ahead, tail] = &mut segments[..]
        && left % CELL != 0
    {
        tail.at =
            (between(ahead.at.0, tail.at.0, left % CELL, CELL), between(ahead.at.1, tail.at.1, left % CELL, CELL));
    }
}

fn draw_ground_under(canvas: &mut Canvas, segment: &Segment, clock: u32) {
    let (x, y) = segment.at;
    if segment.is_over_water {
        canvas.centred(knot_things::RIPPLE.frame(clock / 20), x, y + 6, Style::new());
    } else {
        canvas.ellipse(Rect::around(x + 2, y + 6, 14, 7), canvas.shadow());
    }
}

/// All but the first, which is the head.
fn draw_body(canvas: &mut Canvas, segments: &[Segment], show: &Show) {
    let is_walking = !show.is_hurried()
        && show.age < SLIDE_TICKS
        && matches!(show.event, Some(Event::Stepped { .. } | Event::Undid));
    let pairs = || segments.windows(2).zip(1..segments.len() as u32).rev();
    for (pair, number) in pairs() {
        let stride = if is_walking { 1 + (number + show.age / 4) % 2 } else { 0 };
        put(canvas, art::BOOTS.frame(if pair[1].is_over_water { DANGLING } else { stride }), pair[1].at);
    }
    draw_waists(canvas, segments, [art::LINK_ACROSS, art::LINK_DOWN]);
    for (pair, number) in pairs() {
        let is_tail = number as usize + 1 == segments.len();
        let tail = art::TAIL.frame(direction(pair[0].at, pair[1].at) as u32);
        put(canvas, if is_tail { tail } else { art::SEGMENT.frame(pair[1].look) }, pair[1].at);
    }
    // These open the outlines, so that it is one creature and not beads.
    draw_waists(canvas, segments, [art::JOIN_ACROSS, art::JOIN_DOWN]);
}

fn draw_waists(canvas: &mut Canvas, segments: &[Segment], [across, down]: [Sprite; 2]) {
    for pair in segments.windows(2) {
        let (ahead, behind) = (pair[0].at, pair[1].at);
        let is_across = matches!(direction(ahead, behind), Direction::Left | Direction::Right);
        put(canvas, if is_across { across } else { down }, ((ahead.0 + behind.0) / 2, (ahead.1 + behind.1) / 2));
    }
}

fn draw_head(canvas: &mut Canvas, (x, y): Point, way: Direction, mood: Mood, show: &Show) {
    let shape = match (mood, show.age) {
        (Mood::Straining, 2..20) | (Mood::Wincing, 2..9) => {
            if way.is_across(Direction::Up) {
                TALL
            } else {
                WIDE
            }
        }
        (Mood::Chewing, age) if age / 8 % 2 == 1 => WIDE,
        (Mood::Yawning, _) => TALL,
        _ => ROUND,
    };
    let x = x + if matches!(mood, Mood::Straining | Mood::Sour) { (show.age / 3 % 2) as i32 } else { 0 };
    let (style, (face_x, face_y)) = (Style::new().flip_x(way == Direction::Left), nudged((x, y), way, 1));
    put(canvas, art::HEAD.frame(shape), (x, y));
    canvas.centred(mood.face(show.clock, show.age), face_x, face_y, style);
    match mood {
        Mood::Straining | Mood::Worried => {
            let side = if way == Direction::Left { 11 } else { -11 };
            put(canvas, knot_things::SWEAT.frame(show.clock / 14), (x + side, y - 7));
        }
        Mood::Dozing => {
            for born in [0, 40, 80] {
                let Some(age) = (show.age - DOZE_TICKS).checked_sub(born).map(|age| (age % 120) as i32) else {
                    continue;
                };
                put(
                    canvas,
                    knot_things::ZED.frame(age as u32 / 40),
                    (x + 10 + age / 10 + sine(age * 4, 2), y - 8 - age / 5),
                );
            }
        }
        _ => {}
    }
}

fn draw_butterfly(canvas: &mut Canvas, (x, y): Point, age: u32) {
    let Some(age) = age.checked_sub(CHEER_TICKS + DIVE_TICKS + 4).filter(|&age| age < FINALE_TICKS) else { return };
    let flown = |age: i32| (x + sine(age * 5, age / 3), y - age * 2 / 3 - (age - 20).max(0).pow(2) / 9);
    for back in [6, 12, 18].into_iter().filter(|&back| back <= age) {
        put(canvas, knot_things::SPARKLE.frame(back / 6), flown((age - back) as i32));
    }
    let ((x, y), size) = (flown(age as i32), |full| between(full / 3, full, age as i32, 10));
    canvas.centred(
        art::BUTTERFLY.frame(age / 5),
        x,
        y,
        Style::new().sized(size(art::BUTTERFLY.width()), size(art::BUTTERFLY.height())),
    );
}

fn direction(from: Point, to: Point) -> Direction {
    let along = |way: &Direction| (to.0 - from.0) * way.offset().0 + (to.1 - from.1) * way.offset().1;
    Direction::ALL.into_iter().max_by_key(along).unwrap_or(Direction::Right)
}
