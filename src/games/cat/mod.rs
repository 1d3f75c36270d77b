//! Cat: leap through the gaps between chimneys. Poison helps, and potion hurts.

mod course;
mod flight;
mod pickup;
mod pilot;
#[cfg(test)]
mod tests;
mod tuning;
mod view;
mod world;

use crate::assets::{sounds::cat as sounds, sprites::cat as art};
use crate::console::{
    Backing, Button, Canvas, Cartridge, Cues, Ending, Game, Input, Notice, Outcome, Pilot, Rect, Row, Rumble, Setup,
};
use course::Course;
use flight::Flight;
use view::{Decor, Mark};

pub fn cartridge() -> Cartridge {
    Cartridge::new("cat", "Cat", |setup: &Setup| Cat::new(setup.seed))
        .cover(art::ICON, "Nine lives. No brakes.", view::draw_cover)
        .help(Row::pictured(art::ICON, "Leap through the gaps between chimneys."))
        .help(Row::pictured(art::POISON, "Poison is a treat: 5 points, and for a while you smash through bricks."))
        .help(Row::pictured(art::POTION, "Potion is medicine. Yuck! It costs 3."))
        .control(&[Button::A], "Leap")
}

const MEDALS: [&str; 4] = ["bronze", "silver", "gold", "platinum"];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Obstacle {
    Column,
    Ground,
}

#[derive(Debug, Clone, PartialEq, Eq)]
struct Cat {
    flight: Flight,
    course: Course,
    /// Pixels scrolled, one a tick from the first leap on.
    distance: i32,
    invincible_ticks: i32,
    score: u32,
    ticks: u32,
    /// What it hit, and on which tick.
    crash: Option<(Obstacle, u32)>,
    decor: Decor,
}

impl Cat {
    fn new(seed: u64) -> Cat {
        Cat {
            flight: Flight::HOVERING,
            course: Course::new(seed),
            distance: 0,
            invincible_ticks: 0,
            score: 0,
            ticks: 0,
            crash: None,
            decor: Decor::default(),
        }
    }

    /// Along the course.
    fn hit_box(&self) -> Rect {
        self.flight.hit_box().moved(self.distance, 0)
    }

    fn columns_passed(&self) -> i32 {
        course::columns_behind(self.hit_box().x)
    }

    fn medals(&self) -> usize {
        tuning::MEDAL_POINTS.iter().filter(|&&points| self.score >= points).count()
    }

    /// The scroll never varies, so the end can be put just past a column from the start.
    fn become_invincible(&mut self) {
        let x = self.hit_box().x;
        let last = course::columns_behind(x + tuning::INVINCIBLE_LEAST_TICKS - tuning::INVINCIBLE_CLEARANCE_PIXELS);
        self.invincible_ticks =
            course::column_x(last) + tuning::COLUMN_WIDTH_PIXELS + tuning::INVINCIBLE_CLEARANCE_PIXELS - x;
    }

    fn fly(&mut self, leaping: bool, cues: &mut Cues) {
        if leaping {
            cues.play_raised(&sounds::LEAP, (self.ticks % 3) as i8);
            self.mark(Mark::Puff);
        }
        self.flight = self.flight.next(leaping);
        self.distance += 1;
        self.course.slide_to(self.distance);
        self.decor.follow(self.flight.hit_box().y);
    }

    fn wear_off(&mut self, cues: &mut Cues) {
        match self.invincible_ticks {
            0 => return,
            1 => cues.play(&sounds::SOBER),
            left if left <= tuning::WARNING_TICKS && left % 20 == 0 => cues.play(&sounds::WARNING),
            _ => {}
        }
        self.invincible_ticks -= 1;
    }

    fn drink(&mut self, cues: &mut Cues) {
        let cat = self.hit_box();
        let Some(at) = self.course.pickups.iter().position(|pickup| pickup.hit_box.overlaps(cat)) else { return };
        let (kind, before) = (self.course.pickups.remove(at).kind, self.score);
        (kind.effect)(self);
        cues.play(kind.sound);
        cues.rumble(Rumble::Tap);
        self.mark(Mark::Drink(kind, self.score as i32 - before as i32));
    }

    fn collide(&mut self, invincible: bool, cues: &mut Cues) {
        let cat = self.hit_box();
        if let Some(column) = self.course.columns.iter_mut().find(|column| column.blocks(cat)) {
            if !invincible {
                return self.crash_into(Obstacle::Column, cues);
            }
            column.smashed_at = Some(cat.y + cat.h / 2);
            let column = *column;
            self.mark(Mark::Rubble(column));
            cues.play(&sounds::SMASH);
            cues.rumble(Rumble::Thud);
        }
        if self.flight.is_grounded() {
            if !invincible {
                return self.crash_into(Obstacle::Ground, cues);
            }
            self.flight = self.flight.bounced();
            self.mark(Mark::Puff);
            cues.play(&sounds::BOUNCE);
        }
    }

    fn crash_into(&mut self, obstacle: Obstacle, cues: &mut Cues) {
        self.crash = Some((obstacle, self.ticks));
        cues.play(&sounds::CRASH);
        cues.rumble(Rumble::Thud);
    }

    fn count_column(&mut self, cues: &mut Cues) {
        let passed = self.columns_passed();
        if self.crash.is_none() && passed > course::columns_behind(self.hit_box().x - 1) {
            self.score += 1;
            self.mark(Mark::Point);
            cues.play_raised(&sounds::POINT, [0, 3, 5, 7, 10][passed as usize % 5]);
        }
    }

    fn mark(&mut self, mark: Mark) {
        self.decor.add(mark, self.hit_box(), self.ticks);
    }
}

impl Game for Cat {
    fn tick(&mut self, input: Input, cues: &mut Cues) {
        self.ticks += 1;
        self.decor.tick(self.ticks);
        let leaping = input.pressed(Button::A);
        if self.crash.is_some() || self.distance == 0 && !leaping {
            return;
        }
        let medals = self.medals();
        self.fly(leaping, cues);
        self.wear_off(cues);
        self.drink(cues);
        self.collide(input.invincible || self.invincible_ticks > 0, cues);
        self.count_column(cues);
        if self.medals() > medals {
            cues.play(&sounds::MEDAL);
            self.mark(Mark::Medal);
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        view::draw(self, canvas);
    }

    fn score(&self) -> u32 {
        self.score
    }

    fn ending(&self) -> Option<Ending> {
        let cause = match self.crash?.0 {
            Obstacle::Column => "You hit a chimney.",
            Obstacle::Ground => "You hit the ground.",
        };
        let row = match self.medals().checked_sub(1) {
            Some(medal) => {
                let text = format!("{cause}\nScore {}: a {} medal!", self.score, MEDALS[medal]);
                Row::pictured(art::MEDAL.frame(medal as u32), text)
            }
            None => Row::pictured(
                art::ICON,
                format!("{cause}\nScore {}. A medal takes {}.", self.score, tuning::MEDAL_POINTS[0]),
            ),
        };
        Some(Ending::new(Outcome::Lost, "Me-ow!").row(row).lingering(tuning::CRASH_TICKS))
    }

    fn backing(&self) -> Backing {
        let lift = if self.invincible_ticks > tuning::WARNING_TICKS { 5 } else { 0 };
        Backing { tune: self.crash.is_none().then_some(&sounds::ROOFTOPS), lift, ..Backing::default() }
    }

    fn notice(&self) -> Option<Notice> {
        (self.distance == 0).then_some(Notice { text: "Leap when you are ready.", y: 171 })
    }

    fn pilot(&self) -> Option<Pilot<Cat>> {
        Some(pilot::new())
    }

    fn world(&self) -> impl serde::Serialize {
        world::World::of(self)
    }
}
