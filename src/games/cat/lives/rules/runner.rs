//! The cat on a course: how it runs, leaps, pounces and bounces.

mod contact;

use super::breed::Breed;
use super::event::Event;
use super::kind::{Body, Spring, Touch};
use super::thing::Sighting;
use super::tuning::{self, MILLI};
use super::used::Used;
use crate::console::{Button, Input, Rect};
use crate::games::cat::rules::tuning::{
    CAT_SIZE_PIXELS as SIZE, FASTEST_FALL_MILLIPIXELS, GRAVITY_MILLIPIXELS, LEAP_MILLIPIXELS, WARNING_INTERVAL_TICKS,
    WARNING_TICKS,
};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Presses {
    pub leap: bool,
    pub pounce: bool,
}

impl Presses {
    pub fn of(input: Input) -> Presses {
        Presses { leap: input.pressed(Button::A), pounce: input.pressed(Button::Down) || input.pressed(Button::B) }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Stance {
    Running {
        pace_percent: i32,
    },
    Flying,
    /// It curls up, and then dives.
    Pouncing {
        ticks: i32,
    },
}

/// What one tick of a runner depends on.
#[derive(Clone, Copy)]
pub struct Surroundings<'a> {
    /// All that is near the place that it is about to reach.
    pub near: &'a [Sighting],
    pub pace: i32,
    pub breed: &'static Breed,
    /// The assist.
    pub invincible: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Runner {
    steps: i32,
    y: i32,
    /// Downward.
    pub speed: i32,
    pub stance: Stance,
    /// For how much longer a pounce that was pressed on a roof still counts.
    early_ticks: i32,
    /// For how long its head has been against the underside of something harmful.
    graze_ticks: i32,
    in_gust: bool,
    pub chain: u32,
    pub chain_ticks: i32,
    pub poison_ticks: i32,
    pub grace_ticks: i32,
    pub score: u32,
    used: Used,
}

impl Runner {
    pub fn new() -> Runner {
        Runner {
            steps: 0,
            y: (tuning::ROOF_PIXELS - SIZE) * MILLI,
            speed: 0,
            stance: Stance::Running { pace_percent: 100 },
            early_ticks: 0,
            graze_ticks: 0,
            in_gust: false,
            chain: 0,
            chain_ticks: 0,
            poison_ticks: 0,
            grace_ticks: 0,
            score: 0,
            used: Used::default(),
        }
    }

    /// The same cat at the start of another course, which begins with a roof.
    pub fn carried_over(self) -> Runner {
        let y = self.y.min(Runner::new().y);
        Runner { steps: 0, y, used: Used::default(), ..self }
    }

    /// Its left edge on the course.
    pub fn x(&self) -> i32 {
        self.steps / tuning::STEPS_A_PIXEL
    }

    /// Where its next tick will bring it.
    pub fn next_x(&self, pace: i32) -> i32 {
        (self.steps + self.stride(pace)) / tuning::STEPS_A_PIXEL
    }

    fn stride(&self, pace: i32) -> i32 {
        if let Stance::Running { pace_percent } = self.stance { pace * pace_percent / 100 } else { pace }
    }

    /// On the course.
    pub fn hit_box(&self) -> Rect {
        Rect::new(self.x(), self.y / MILLI, SIZE, SIZE)
    }

    pub fn multiplier(&self) -> u32 {
        (1 + self.chain).min(tuning::MOST_MULTIPLIER)
    }

    pub fn has_used(&self, number: u32) -> bool {
        self.used.has(number)
    }

    /// What has been used is gone, unless it is a spring that stays in its place.
    pub fn can_touch(&self, thing: &Sighting) -> bool {
        !self.has_used(thing.number) || matches!(thing.touch, Touch::Spring(Spring { body: Body::Taut, .. }))
    }

    pub fn is_running(&self) -> bool {
        matches!(self.stance, Stance::Running { .. })
    }

    pub fn is_pouncing(&self) -> bool {
        matches!(self.stance, Stance::Pouncing { .. })
    }

    /// It springs up from where it crashed, and is safe for a while.
    pub fn recover(&mut self, breed: &Breed) {
        self.grace_ticks = breed.grace_ticks;
        self.y = self.y.min((tuning::STREET_PIXELS - 2 * SIZE) * MILLI);
        self.launch(tuning::RECOVERY_MILLIPIXELS);
    }

    /// After `Crashed`, it must not be ticked again until it has recovered.
    pub fn tick(&mut self, presses: Presses, around: Surroundings, events: &mut Vec<Event>) {
        self.steps += self.stride(around.pace);
        self.obey(presses, around.near, events);
        let before = self.hit_box();
        self.fall(around.near, events);
        self.count_down(around.near, events);
        let is_safe = around.invincible || self.poison_ticks > 0 || self.grace_ticks > 0;
        self.bounce(around, events);
        let crash = self.meet_all(around, before, is_safe, events).or_else(|| self.meet_street(is_safe, events));
        if let Some(crash) = crash {
            self.end_chain(events);
            events.push(crash);
        }
    }

    fn obey(&mut self, presses: Presses, near: &[Sighting], events: &mut Vec<Event>) {
        self.early_ticks = if presses.pounce { tuning::EARLY_TICKS } else { (self.early_ticks - 1).max(0) };
        if presses.leap && !self.is_about_to_bounce(near) {
            // A leap never slows a bounce, so that the tap which begins a swipe does no harm.
            self.launch(self.speed.min(LEAP_MILLIPIXELS));
            if !presses.pounce {
                self.early_ticks = 0;
            }
            events.push(Event::Leapt);
        } else if self.is_pouncing() {
            self.early_ticks = 0;
        } else if self.early_ticks > 0 && self.stance == Stance::Flying {
            (self.stance, self.speed, self.early_ticks) = (Stance::Pouncing { ticks: 0 }, 0, 0);
            events.push(Event::Pounced);
        }
    }

    /// A leap that comes this early would only spoil the bounce.
    fn is_about_to_bounce(&self, near: &[Sighting]) -> bool {
        let dive = Rect { h: SIZE + tuning::EARLY_TICKS * self.speed / MILLI / 2, ..self.hit_box() };
        self.is_pouncing() && self.springs(near).any(|(thing, _)| pounce_zone(thing).overlaps(dive))
    }

    fn springs<'a>(&'a self, near: &'a [Sighting]) -> impl Iterator<Item = (&'a Sighting, Spring)> {
        near.iter().filter_map(|thing| match thing.touch {
            Touch::Spring(spring) if !self.has_used(thing.number) => Some((thing, spring)),
            _ => None,
        })
    }

    fn launch(&mut self, speed: i32) {
        (self.stance, self.speed) = (Stance::Flying, speed);
    }

    fn fall(&mut self, near: &[Sighting], events: &mut Vec<Event>) {
        let cat = self.hit_box();
        let in_gust = near.iter().any(|thing| thing.touch == Touch::Lift && thing.area.overlaps(cat));
        if in_gust && !self.in_gust {
            events.push(Event::EnteredGust);
        }
        self.in_gust = in_gust;
        if let Stance::Pouncing { ticks } = &mut self.stance {
            *ticks += 1;
            self.speed = if *ticks > tuning::CURL_TICKS { tuning::DIVE_MILLIPIXELS } else { 0 };
        } else {
            self.speed = (self.speed + GRAVITY_MILLIPIXELS).min(FASTEST_FALL_MILLIPIXELS);
            if in_gust && self.speed > tuning::FASTEST_LIFT_MILLIPIXELS {
                self.launch(self.speed + tuning::GUST_MILLIPIXELS);
            }
        }
        self.y += self.speed;
        if self.y < 0 {
            (self.y, self.speed) = (0, 0);
        }
    }

    fn count_down(&mut self, near: &[Sighting], events: &mut Vec<Event>) {
        self.chain_ticks = (self.chain_ticks - 1).max(0);
        if self.chain_ticks == 0 {
            self.end_chain(events);
        }
        if self.poison_ticks.max(self.grace_ticks) == 1 && self.faces_harm(near) {
            return;
        }
        match self.poison_ticks {
            1 => events.push(Event::PoisonEnded),
            left @ 2..=WARNING_TICKS if left % WARNING_INTERVAL_TICKS == 0 => events.push(Event::PoisonWarning),
            _ => {}
        }
        self.poison_ticks = (self.poison_ticks - 1).max(0);
        self.grace_ticks = (self.grace_ticks - 1).max(0);
    }

    fn faces_harm(&self, near: &[Sighting]) -> bool {
        let ahead = Rect { w: SIZE + tuning::CLEARANCE_PIXELS, ..self.hit_box() };
        let is_in_the_way =
            |thing: &Sighting| thing.touch.can_crash() && !self.has_used(thing.number) && thing.area.overlaps(ahead);
        ahead.y > tuning::ROOF_PIXELS + SIZE || near.iter().any(is_in_the_way)
    }

    fn end_chain(&mut self, events: &mut Vec<Event>) {
        if self.chain > 0 {
            events.push(Event::ChainEnded { chain: self.chain });
        }
        (self.chain, self.chain_ticks) = (0, 0);
    }

    fn bounce(&mut self, around: Surroundings, events: &mut Vec<Event>) {
        if !self.is_pouncing() {
            return;
        }
        let cat = self.hit_box();
        let Some((&off, spring)) = self.springs(around.near).find(|(thing, _)| pounce_zone(thing).overlaps(cat)) else {
            return;
        };
        let perfect = (cat.centre().0 - off.area.centre().0).abs() <= around.breed.perfect_pixels;
        let points = spring.points * self.multiplier() * if perfect { 2 } else { 1 };
        self.used.add(off.number);
        self.score = self.score.saturating_add(points);
        (self.chain, self.chain_ticks) = (self.chain + 1, around.breed.chain_ticks);
        // It leaves from the spring's top, so that the fish lie on its line, unless that is too far to be put back.
        self.y = (off.area.y - SIZE).max(cat.y - tuning::LATE_PIXELS).max(0) * MILLI;
        self.launch(spring.launch);
        events.push(Event::Bounced { off, chain: self.chain, perfect, points });
    }
}

/// Where a pouncing cat bounces off a spring. It is larger than the spring, so a press may be a little early or late.
/// What is fierce has to be hit from above.
pub fn pounce_zone(spring: &Sighting) -> Rect {
    let (area, reach) = (spring.area, tuning::REACH_PIXELS);
    let height = if spring.touch.can_crash() { tuning::FIERCE_PIXELS } else { area.h + tuning::LATE_PIXELS };
    Rect::new(area.x - reach, area.y, area.w + 2 * reach, height)
}
