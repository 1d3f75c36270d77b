//! A whole play: district after district, with lives to lose on the way.

use super::breed::Breed;
use super::chase::Chase;
use super::course::Course;
use super::district::{DISTRICTS, District};
use super::event::Event;
use super::kind::Kind;
use super::runner::{Presses, Runner, Surroundings};
use super::thing::Sighting;
use super::tuning;
use crate::console::{Input, Rng};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Route {
    /// Through each district once, with the vet at the end of each.
    Home,
    /// Round and round them, ever faster, on one life.
    Endless,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Phase {
    /// Each of these three has the ticks until the cat runs on.
    Starting(i32),
    Crashed(i32),
    HitStop(i32),
    Running,
    Home,
    /// With what took the last life, unless that was the street.
    Lost(Option<Kind>),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Journey {
    pub route: Route,
    pub breed: &'static Breed,
    pub phase: Phase,
    pub lives: u32,
    /// How many districts it has left behind.
    pub leg: usize,
    pub runner: Runner,
    pub course: Course,
    pub chase: Option<Chase>,
    /// It gives each district its seed and nothing else, so that a course does not depend on how the last was played.
    rng: Rng,
}

fn lay(route: Route, leg: usize, seed: u64) -> Course {
    let district = &DISTRICTS[leg % DISTRICTS.len()];
    if route == Route::Home {
        let ends = [if leg == 0 { "first_street" } else { "long_roof" }, district.chase_piece];
        return Course::new(district, ends, tuning::DISTRICT_PIXELS, district.tiers, seed);
    }
    let tier = tuning::ENDLESS_TIERS.0 + tuning::ENDLESS_TIERS.1 * leg.min(DISTRICTS.len() * 2) as i32;
    let mut course = Course::new(district, ["long_roof"; 2], tuning::ENDLESS_DISTRICT_PIXELS, (tier, tier + 10), seed);
    course.exit = Some(course.length + tuning::EXIT_PIXELS);
    course
}

impl Journey {
    pub fn new(route: Route, breed: &'static Breed, seed: u64) -> Journey {
        let mut rng = Rng::new(seed);
        Journey {
            route,
            breed,
            phase: Phase::Starting(tuning::START_TICKS),
            lives: if route == Route::Home { tuning::LIVES } else { 1 },
            leg: 0,
            runner: Runner::new(),
            course: lay(route, 0, rng.seed()),
            chase: None,
            rng,
        }
    }

    /// From 0.
    pub fn district_number(&self) -> usize {
        self.leg % DISTRICTS.len()
    }

    pub fn district(&self) -> &'static District {
        &DISTRICTS[self.district_number()]
    }

    pub fn pace(&self) -> i32 {
        match self.route {
            Route::Home => tuning::PACE,
            Route::Endless => tuning::PACE + self.leg.min((tuning::FASTEST_PACE - tuning::PACE) as usize) as i32,
        }
    }

    pub fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Home | Phase::Lost(_))
    }

    /// Once the vet is beaten nothing can go wrong, since the district is then wiped from sight.
    pub fn surroundings<'a>(&self, near: &'a [Sighting], is_assisted: bool) -> Surroundings<'a> {
        let invincible = is_assisted || self.chase.is_some_and(|chase| chase.health() == 0);
        Surroundings { near, pace: self.pace(), breed: self.breed, invincible }
    }

    /// Where a cat would be after one more tick on this course.
    pub fn foresee(&self, mut runner: Runner, presses: Presses) -> Runner {
        let mut near = Vec::new();
        self.course.look_around(runner.next_x(self.pace()), &mut near);
        runner.tick(presses, self.surroundings(&near, false), &mut Vec::new());
        runner
    }

    /// `events` must be empty.
    pub fn tick(&mut self, input: Input, events: &mut Vec<Event>) {
        let presses = Presses::of(input);
        match &mut self.phase {
            Phase::Home | Phase::Lost(_) => {}
            Phase::Running => self.run(presses, input.invincible, events),
            Phase::Starting(_) if presses.leap => {
                self.phase = Phase::Running;
                self.run(presses, input.invincible, events);
            }
            Phase::Crashed(1) => {
                self.runner.recover(self.breed);
                self.phase = Phase::Running;
            }
            Phase::Starting(1) | Phase::HitStop(1) => self.phase = Phase::Running,
            Phase::Starting(ticks) | Phase::Crashed(ticks) | Phase::HitStop(ticks) => *ticks -= 1,
        }
    }

    fn run(&mut self, presses: Presses, invincible: bool, events: &mut Vec<Event>) {
        let mut near = Vec::new();
        self.course.look_around(self.runner.next_x(self.pace()), &mut near);
        self.runner.tick(presses, self.surroundings(&near, invincible), events);
        for index in 0..events.len() {
            match events[index] {
                Event::Crashed(cause) => self.lose_life(cause),
                Event::Bounced { off, .. } if off.kind == Kind::Vet => self.hit_vet(events),
                _ => {}
            }
        }
        let x = self.runner.x();
        if self.route == Route::Home && self.chase.is_none() && x >= self.course.length {
            self.chase = Some(Chase::new(self.district().trick, x));
            events.push(Event::VetArrived);
        }
        if let Some(chase) = &mut self.chase {
            chase.advance(self.runner.hit_box(), &mut self.course);
        }
        self.course.scroll_to(x);
        if self.phase == Phase::Running && self.course.exit.is_some_and(|exit| x >= exit) {
            self.leave_district(events);
        }
    }

    fn lose_life(&mut self, cause: Option<Kind>) {
        self.lives -= 1;
        self.phase = if self.lives == 0 { Phase::Lost(cause) } else { Phase::Crashed(tuning::CRASH_TICKS) };
    }

    fn hit_vet(&mut self, events: &mut Vec<Event>) {
        let Some(chase) = &mut self.chase else { return };
        chase.take_hit(self.runner.x());
        self.phase = Phase::HitStop(tuning::VET_HIT_TICKS);
        if chase.health() == 0 {
            self.course.exit = Some(self.runner.x() + tuning::VICTORY_PIXELS);
            events.push(Event::VetBeaten);
        }
    }

    fn leave_district(&mut self, events: &mut Vec<Event>) {
        events.push(Event::LeftDistrict(self.district_number()));
        self.runner.score = self.runner.score.saturating_add(tuning::DISTRICT_POINTS);
        if self.route == Route::Home && self.leg + 1 == DISTRICTS.len() {
            self.runner.score += self.lives * tuning::SPARE_LIFE_POINTS;
            self.phase = Phase::Home;
            events.push(Event::CameHome);
            return;
        }
        self.leg += 1;
        (self.course, self.chase) = (lay(self.route, self.leg, self.rng.seed()), None);
        self.runner = self.runner.carried_over();
    }
}
