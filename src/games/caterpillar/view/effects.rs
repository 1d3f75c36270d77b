//! What the picture remembers and the rules do not: scraps, floating points, notices and the trip's spread.

use std::collections::VecDeque;

use super::geometry::centre;
use super::particles;
use super::trip::TripSpread;
use crate::console::Canvas;
use crate::games::caterpillar::looks::look;
use crate::games::caterpillar::rules::cabbage::Variety;
use crate::games::caterpillar::rules::caterpillar::Caterpillar;
use crate::games::caterpillar::rules::event::{Event, Hazard};
use crate::games::caterpillar::rules::grid::{Cell, Direction};
use crate::games::caterpillar::rules::player::Player;

/// Long enough for a bite's bulge to reach the end of a long tail.
const EFFECT_TICKS: u32 = 260;
const NOTICE_TICKS: u32 = 200;
/// The picture of the head reaches a burrow this long after the rules do, and its twin as long again after that.
const DIVE_TICKS: i32 = 5;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Effect {
    Bite(Variety),
    /// A deadly cabbage that did no harm, and the way that it flies.
    Spat(Variety, Direction),
    /// Points for a bite, and the side of it on which they show.
    Points(u32, Direction),
    /// Points for a segment that has got out.
    Bonus(u32),
    /// A stretch of the ribbon behind a tripping caterpillar, and the cell that it leads to.
    Ribbon(Cell),
    /// Soil from a burrow, and then from this twin of it.
    Dive(Cell),
}

/// The side of the head that has the least of the body near it, which would hide what is shown there.
pub fn free_side(caterpillar: &Caterpillar) -> Direction {
    let crowd = |side: Direction| {
        let place = caterpillar.head().toward(side).toward(side);
        caterpillar.body.iter().filter(|cell| (cell.0 - place.0).abs() <= 1 && (cell.1 - place.1).abs() <= 1).count()
    };
    let first = if caterpillar.heading.offset().0 == 0 { Direction::Right } else { Direction::Up };
    if crowd(first) <= crowd(first.opposite()) { first } else { first.opposite() }
}

/// One player's.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Effects {
    /// Oldest first, each with its cell and the tick on which it began.
    active: VecDeque<(Effect, Cell, u32)>,
    /// Every notice so far, with its tick and the variety that it is about; each is shown once.
    notices: Vec<(&'static str, u32, Option<Variety>)>,
    pub(super) trip: TripSpread,
}

impl Effects {
    /// Call this before the player's own tick.
    pub fn tick(&mut self, player: &Player) {
        while let Some(&(_, _, began)) = self.active.front()
            && player.ticks + 1 - began >= EFFECT_TICKS
        {
            self.active.pop_front();
        }
        self.trip.tick(&player.state.caterpillar, player.finish.is_some());
    }

    /// Begins whatever shows an event of the tick that `player` has just taken.
    pub fn show(&mut self, event: Event, player: &Player) {
        let (caterpillar, tick) = (&player.state.caterpillar, player.ticks);
        match event {
            Event::Ate { cabbage, points, .. } => {
                self.add(Effect::Bite(cabbage.variety), cabbage.cell, tick);
                self.clear_points_near(cabbage.cell);
                self.add(Effect::Points(points, free_side(caterpillar)), cabbage.cell, tick);
                if let Some(notice) = look(cabbage.variety).notice {
                    self.announce(notice, tick, Some(cabbage.variety));
                }
            }
            Event::Spat(cabbage) => self.add(Effect::Spat(cabbage.variety, caterpillar.heading), cabbage.cell, tick),
            Event::Cleared => self.announce("The garden is clear. Now get out!", tick, None),
            Event::TailLeft(cell) if player.is_tripping() => self.add(Effect::Ribbon(caterpillar.tail()), cell, tick),
            Event::EnteredBurrow => self.add(Effect::Dive(player.next_move().cell), caterpillar.head(), tick),
            Event::SegmentOut { cell, points, .. } => self.add(Effect::Bonus(points), cell, tick),
            Event::Died(Hazard::Cabbage(variety)) => self.add(Effect::Bite(variety), caterpillar.head(), tick),
            _ => {}
        }
    }

    fn add(&mut self, effect: Effect, cell: Cell, tick: u32) {
        self.active.push_back((effect, cell, tick));
    }

    /// Makes room for new points, which could not be read on top of the last.
    fn clear_points_near(&mut self, cell: Cell) {
        let is_near = |other: Cell| (other.0 - cell.0).abs() <= 2 && (other.1 - cell.1).abs() <= 1;
        self.active.retain(|&(effect, at, _)| !(matches!(effect, Effect::Points(..)) && is_near(at)));
    }

    fn announce(&mut self, text: &'static str, tick: u32, about: Option<Variety>) {
        if self.notices.iter().all(|&(known, ..)| known != text) {
            self.notices.push((text, tick, about));
        }
    }

    pub fn notice(&self, player: &Player) -> Option<&'static str> {
        let &(text, began, about) = self.notices.last()?;
        let still_holds = about.is_none_or(|variety| (look(variety).notice_holds)(&player.state.caterpillar));
        (player.ticks - began < NOTICE_TICKS && still_holds).then_some(text)
    }

    fn aged(&self, tick: u32) -> impl Iterator<Item = (Effect, Cell, i32)> {
        self.active.iter().map(move |&(effect, cell, began)| (effect, cell, (tick - began) as i32))
    }

    /// Oldest first.
    pub(super) fn bite_ages(&self, tick: u32) -> impl Iterator<Item = i32> {
        self.aged(tick).filter(|(effect, ..)| matches!(effect, Effect::Bite(_))).map(|(.., age)| age)
    }

    /// What lies under the cabbages and the caterpillar, so that it hides nothing that matters.
    pub(super) fn draw_under(&self, canvas: &mut Canvas, tick: u32) {
        for (effect, cell, age) in self.aged(tick) {
            match effect {
                Effect::Bite(variety) => {
                    particles::draw_bitten(canvas, look(variety), centre(cell), age);
                    particles::draw_scraps(canvas, look(variety).crumbs, centre(cell), age);
                }
                Effect::Ribbon(next) => particles::draw_ribbon(canvas, centre(cell), centre(next), age),
                Effect::Points(..) | Effect::Spat(..) | Effect::Bonus(_) | Effect::Dive(_) => {}
            }
        }
        // Points go over every scrap, or they could not be read.
        for (effect, cell, age) in self.aged(tick) {
            if let Effect::Points(points, side) = effect {
                particles::draw_points(canvas, points, centre(cell), side, age);
            }
        }
    }

    pub(super) fn draw_over(&self, canvas: &mut Canvas, tick: u32) {
        for (effect, cell, age) in self.aged(tick) {
            match effect {
                Effect::Spat(variety, way) => particles::draw_spat(canvas, look(variety), centre(cell), way, age),
                Effect::Bonus(points) => particles::draw_bonus(canvas, points, centre(cell), age),
                Effect::Dive(twin) => {
                    particles::draw_soil(canvas, centre(cell), age - DIVE_TICKS);
                    particles::draw_soil(canvas, centre(twin), age - 2 * DIVE_TICKS);
                }
                Effect::Bite(_) | Effect::Points(..) | Effect::Ribbon(_) => {}
            }
        }
    }
}
