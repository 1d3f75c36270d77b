//! What each event leaves on the screen for a moment.

use std::collections::VecDeque;

use super::art;
use super::cells::bounds;
use super::hazards::draw_boot;
use super::rings;
use crate::assets::sprites::{caterpillar, crawl_things as things};
use crate::console::motion::{between, cosine, sine};
use crate::console::{Canvas, Colour, Point, Rect, Sprite, Style};
use crate::games::caterpillar::crawl::rules::event::Event;
use crate::games::caterpillar::crawl::rules::food::{Food, FoodKind};
use crate::games::caterpillar::crawl::rules::hazard::{Mark, MarkKind};
use crate::games::caterpillar::crawl::rules::round::Round;
use crate::games::caterpillar::rules::grid::{Cell, Direction};
use crate::games::caterpillar::view::effects::free_side;
use crate::games::caterpillar::view::geometry::centre;
use crate::games::caterpillar::view::particles;

const EFFECT_TICKS: u32 = 70;
const HOPPING_TICKS: i32 = 7;
const SUCKED_TICKS: i32 = 18;
const PUFF_TICKS: i32 = 24;
const PLANTED_TICKS: i32 = 20;

/// An event, with the tick and the place of the caterpillar when it came.
#[derive(Debug, Clone, PartialEq, Eq)]
struct Effect {
    event: Event,
    tick: u32,
    head: Cell,
    tail: Cell,
    /// Where points can be shown.
    side: Direction,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Effects {
    /// Oldest first.
    active: VecDeque<Effect>,
    now: u32,
}

fn is_shown(event: &Event) -> bool {
    use Event::*;
    matches!(
        event,
        Ate { .. }
            | Ringed(_)
            | Coiled { .. }
            | Hit { .. }
            | Spared(_)
            | ShieldBroke
            | Pricked(_)
            | Killed { .. }
            | Landed(_)
            | Used
    )
}

impl Effects {
    pub fn tick(&mut self, round: &Round, events: &[Event]) {
        self.now = round.ticks;
        while self.active.pop_front_if(|effect| round.ticks - effect.tick >= EFFECT_TICKS).is_some() {}
        let caterpillar = &round.field.plot.crawler.caterpillar;
        for &event in events.iter().filter(|event| is_shown(event)) {
            let (head, tail, side) = (caterpillar.head(), caterpillar.behind_tail, free_side(caterpillar));
            self.active.push_back(Effect { event, tick: round.ticks, head, tail, side });
        }
    }

    fn aged(&self) -> impl DoubleEndedIterator<Item = (&Effect, i32)> {
        self.active.iter().map(|effect| (effect, (self.now - effect.tick) as i32))
    }

    /// Oldest first.
    pub fn ages_of(&self, is_wanted: fn(&Event) -> bool) -> impl Iterator<Item = i32> {
        self.aged().filter(move |(effect, _)| is_wanted(&effect.event)).map(|(_, age)| age)
    }

    /// What lies on the ground, so that it hides nothing that matters.
    pub fn draw_under(&self, canvas: &mut Canvas, round: &Round) {
        for (effect, age) in self.aged() {
            match effect.event {
                Event::Coiled { ring, catch, .. } => {
                    rings::draw_ripple(canvas, ring.cells(), catch.weight(), &round.field.plot.bed, age);
                }
                Event::Hit { .. } if age < 8 => {
                    let (x, y) = centre(effect.head);
                    canvas.centred(caterpillar::IMPACT, x, y, Style::new());
                }
                Event::Ate { food, .. } => {
                    particles::draw_scraps(canvas, [Colour::SPROUT, Colour::EMERALD], centre(food.cell), age);
                }
                _ => {}
            }
        }
    }

    /// `head` is where the head is drawn now.
    pub fn draw_over(&self, canvas: &mut Canvas, head: Point) {
        for (effect, age) in self.aged() {
            match effect.event {
                Event::Ringed(food) => draw_sucked(canvas, food.kind, food.cell, head, age),
                // It has been licked up from afar.
                Event::Ate { food, .. } if food.cell != effect.head => draw_licked(canvas, food, head, age),
                Event::Killed { id, cell, ringed } => {
                    draw_squeezed(canvas, id, centre(cell), age + if ringed { 0 } else { 8 })
                }
                Event::Pricked(cell) if age < 12 => draw_stars(canvas, centre(cell), age, 3),
                Event::Hit { lost, .. } => draw_hit(canvas, effect, lost, age),
                Event::Spared(_) | Event::ShieldBroke | Event::Used if age < 20 => draw_stars(canvas, head, age, 4),
                Event::Landed(mark) => draw_landing(canvas, &mark, age),
                _ => {}
            }
        }
        for (effect, age) in self.aged() {
            if let Event::Coiled { ring, catch, points } = effect.event {
                let area = bounds(ring.cells());
                // A boss's face should be seen.
                let y = if catch.wounds > 0 { area.bottom() + 4 } else { area.centre().1 };
                draw_points(canvas, (area.centre().0, y), catch.weight(), points, age);
            }
        }
    }
}

/// It hops up through the hit-stop, and then flies to the mouth as a plain ball, since a dozen cabbages would flicker.
pub fn draw_sucked(canvas: &mut Canvas, kind: FoodKind, cell: Cell, head: Point, age: i32) {
    let ((x, y), sprite) = (centre(cell), art::food(kind));
    if kind == FoodKind::Poison {
        return draw_puff(canvas, things::STINK, (x, y), age);
    }
    if age < HOPPING_TICKS {
        canvas.centred(sprite, x, y - 3, Style::new());
    } else if age < SUCKED_TICKS {
        let toward = |from, to| between(from, to, (age - HOPPING_TICKS).pow(2), (SUCKED_TICKS - HOPPING_TICKS).pow(2));
        let size = toward(9, 4);
        canvas.ellipse(Rect::around(toward(x, head.0), toward(y - 3, head.1), size, size), Colour::WHITE);
    }
}

fn draw_licked(canvas: &mut Canvas, food: Food, head: Point, age: i32) {
    if age < 8 {
        let (x, y) = centre(food.cell);
        let (x, y) = (between(x, head.0, age, 8), between(y, head.1, age, 8));
        for down in 2..4 {
            canvas.line((head.0, head.1 + down), (x, y + down), Colour::PINK);
        }
        canvas.centred(art::food(food.kind), x, y, Style::new());
    }
}

/// It is squeezed thin through the hit-stop, and then pops.
fn draw_squeezed(canvas: &mut Canvas, id: &str, (x, y): Point, age: i32) {
    if age < 8 {
        let sprite = art::pest(id).frame(5);
        canvas.centred(sprite, x, y - 2, Style::new().sized(sprite.width() - 6, sprite.height() + 5));
    }
    draw_puff(canvas, things::PUFF, (x, y), age - 8);
}

pub fn draw_puff(canvas: &mut Canvas, sprite: Sprite, (x, y): Point, age: i32) {
    if (0..PUFF_TICKS).contains(&age) {
        canvas.centred(sprite.frame((age * 4 / PUFF_TICKS) as u32), x, y, Style::new());
    }
}

pub fn draw_stars(canvas: &mut Canvas, (x, y): Point, age: i32, count: i32) {
    for star in 0..count {
        let (angle, reach) = (star * 256 / count - 64, 12 + 14 * age / (age + 6));
        let sprite = caterpillar::STAR.frame((age / 7).min(2) as u32);
        canvas.centred(sprite, x + cosine(angle, reach), y + sine(angle, reach), Style::new());
    }
}

fn draw_hit(canvas: &mut Canvas, effect: &Effect, lost: u32, age: i32) {
    let ((x, y), (right, down)) = (centre(effect.head), effect.side.offset());
    draw_puff(canvas, things::PUFF, centre(effect.tail), age);
    particles::draw_scraps(canvas, [Colour::PEAR, Colour::LEAF], centre(effect.tail), age);
    if age < 45 {
        canvas.display_label(
            &format!("-{lost}"),
            x + 20 * right,
            y + 18 * down - 5 - between(0, 4, age, 3),
            Colour::CORAL,
        );
    }
}

fn draw_landing(canvas: &mut Canvas, mark: &Mark, age: i32) {
    let area = bounds(mark.cells);
    let corners = |inset: i32| {
        let Rect { x, y, w, h } = area.inset(inset);
        [(x, y), (x + w, y), (x, y + h), (x + w, y + h)]
    };
    match mark.kind {
        MarkKind::Lane => {}
        MarkKind::Cloud => {
            for at in corners(12).into_iter().chain([area.centre()]) {
                draw_puff(canvas, things::STINK, at, age * 2 / 3);
            }
        }
        MarkKind::Spot | MarkKind::Hill | MarkKind::Boot => {
            if mark.kind == MarkKind::Boot && age < PLANTED_TICKS {
                draw_boot(canvas, area, 0);
            }
            for at in corners(4 - age / 3) {
                draw_puff(canvas, things::DUST, at, age);
            }
        }
    }
}

/// A big catch has big figures.
fn draw_points(canvas: &mut Canvas, (x, y): Point, catch: u32, points: u32, age: i32) {
    let (x, y) = (x.clamp(24, 296), y - between(0, 6, age - 10, 4));
    if (10..55).contains(&age) {
        if catch >= 4 {
            canvas.display_label(&points.to_string(), x, y - 6, Colour::YELLOW);
        } else {
            particles::draw_number(canvas, particles::numerals(points), (x, y));
        }
    }
}
