//! All that decides a score. Nothing in this folder knows how the game looks or sounds.

pub mod course;
pub mod event;
pub mod flight;
pub mod pickup;
pub mod tuning;

use crate::console::{Button, Input, Rect};
use course::Course;
use event::Event;
use flight::Flight;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Obstacle {
    /// With the half of it that was hit, on the course.
    Column(Rect),
    Ground,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Rules {
    pub flight: Flight,
    pub course: Course,
    /// Pixels scrolled, one a tick from the first leap on.
    pub distance: i32,
    /// The ticks of invincibility that are left.
    pub invincible_ticks: i32,
    pub score: u32,
    /// What ended the game.
    pub crash: Option<Obstacle>,
}

impl Rules {
    pub fn new(seed: u64) -> Rules {
        Rules {
            flight: Flight::HOVERING,
            course: Course::new(seed),
            distance: 0,
            invincible_ticks: 0,
            score: 0,
            crash: None,
        }
    }

    /// The cat hovers until its first leap.
    pub fn has_started(&self) -> bool {
        self.distance > 0
    }

    /// The cat's, on the course.
    pub fn hit_box(&self) -> Rect {
        self.flight.hit_box().moved(self.distance, 0)
    }

    pub fn columns_passed(&self) -> i32 {
        course::columns_behind(self.hit_box().x)
    }

    pub fn medals(&self) -> usize {
        tuning::MEDAL_POINTS.iter().filter(|&&points| self.score >= points).count()
    }

    pub fn is_invincibility_ending(&self) -> bool {
        (1..=tuning::WARNING_TICKS).contains(&self.invincible_ticks)
    }

    pub fn tick(&mut self, input: Input, events: &mut Vec<Event>) {
        let leaping = input.pressed(Button::A);
        if self.crash.is_some() || (!self.has_started() && !leaping) {
            return;
        }
        let medals_before = self.medals();
        self.fly(leaping, events);
        self.count_down_invincibility(events);
        self.drink(events);
        self.collide(input.invincible || self.invincible_ticks > 0, events);
        self.score_column(events);
        if self.medals() > medals_before {
            events.push(Event::WonMedal);
        }
    }

    fn fly(&mut self, leaping: bool, events: &mut Vec<Event>) {
        if leaping {
            events.push(Event::Leapt { from: self.hit_box() });
        }
        self.flight = self.flight.next(leaping);
        self.distance += 1;
        self.course.scroll_to(self.distance);
    }

    fn count_down_invincibility(&mut self, events: &mut Vec<Event>) {
        if self.invincible_ticks == 0 {
            return;
        }
        if self.invincible_ticks == 1 {
            events.push(Event::InvincibilityEnded);
        } else if self.is_invincibility_ending() && self.invincible_ticks % tuning::WARNING_INTERVAL_TICKS == 0 {
            events.push(Event::InvincibilityWarning);
        }
        self.invincible_ticks -= 1;
    }

    fn drink(&mut self, events: &mut Vec<Event>) {
        let cat = self.hit_box();
        let Some(index) = self.course.pickups.iter().position(|pickup| pickup.hit_box.overlaps(cat)) else { return };
        let kind = self.course.pickups.remove(index).kind;
        let before = self.score;
        self.score = before.saturating_add_signed(kind.points());
        if kind.makes_invincible() {
            self.become_invincible();
        }
        events.push(Event::Drank { kind, points: self.score as i32 - before as i32 });
    }

    /// Invincibility is timed to end just past a column, so that it never leaves the cat facing bricks.
    fn become_invincible(&mut self) {
        let x = self.hit_box().x;
        let clearance = tuning::INVINCIBLE_CLEARANCE_PIXELS;
        let last_column = course::columns_behind(x + tuning::INVINCIBLE_LEAST_TICKS - clearance);
        // The course scrolls one pixel a tick, so a distance is also a time.
        self.invincible_ticks = course::column_x(last_column) + tuning::COLUMN_WIDTH_PIXELS + clearance - x;
    }

    fn collide(&mut self, invincible: bool, events: &mut Vec<Event>) {
        let cat = self.hit_box();
        for column in &mut self.course.columns {
            let Some(bricks) = column.half_touching(cat) else { continue };
            if !invincible {
                self.crash_into(Obstacle::Column(bricks), events);
                return;
            }
            column.smashed_at = Some(cat.y + cat.h / 2);
            events.push(Event::Smashed(*column));
        }
        if self.flight.is_grounded() {
            if invincible {
                self.flight = self.flight.bounced();
                events.push(Event::Bounced);
            } else {
                self.crash_into(Obstacle::Ground, events);
            }
        }
    }

    fn crash_into(&mut self, obstacle: Obstacle, events: &mut Vec<Event>) {
        self.crash = Some(obstacle);
        events.push(Event::Crashed);
    }

    fn score_column(&mut self, events: &mut Vec<Event>) {
        let total = self.columns_passed();
        let total_before = course::columns_behind(self.hit_box().x - 1);
        if self.crash.is_none() && total > total_before {
            self.score += 1;
            events.push(Event::PassedColumn { total });
        }
    }
}
