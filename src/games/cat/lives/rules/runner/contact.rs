//! What the cat lands on, eats, smashes or crashes into.

use super::{Runner, Stance, Surroundings};
use crate::console::Rect;
use crate::games::cat::lives::rules::breed::Breed;
use crate::games::cat::lives::rules::event::Event;
use crate::games::cat::lives::rules::kind::{Body, Spring, Touch};
use crate::games::cat::lives::rules::thing::Sighting;
use crate::games::cat::lives::rules::tuning::{self, MILLI};
use crate::games::cat::rules::pickup::Kind as Bottle;
use crate::games::cat::rules::tuning::{CAT_SIZE_PIXELS as SIZE, LEAP_MILLIPIXELS};

/// A step up that is no higher than this is taken in its stride.
const STUMBLE_PIXELS: i32 = 2;

impl Runner {
    /// `before` is its hit box before it rose or fell on this tick. Returns the crash, if there is one.
    pub(super) fn meet_all(
        &mut self,
        around: Surroundings,
        before: Rect,
        is_safe: bool,
        events: &mut Vec<Event>,
    ) -> Option<Event> {
        let (feet, graze_ticks) = (before.bottom(), std::mem::take(&mut self.graze_ticks));
        let mut floor: Option<Sighting> = None;
        for &thing in around.near {
            let cat = self.hit_box();
            let reach = match thing.touch {
                Touch::Food { .. } => cat.inset(-around.breed.paw_pixels),
                Touch::Ground { .. } | Touch::Block if self.speed >= 0 => Rect { h: SIZE + 1, ..cat },
                _ => cat,
            };
            if !thing.area.overlaps(reach) || !self.can_touch(&thing) {
                continue;
            }
            let is_on_top = feet.min(cat.bottom()) <= thing.area.y + tuning::LEDGE_PIXELS;
            match thing.touch {
                Touch::Food { points } => self.eat(thing, points, around.breed, events),
                Touch::Bottle(bottle) => self.drink(thing, bottle, around.breed, events),
                Touch::Lift | Touch::Spring(Spring { body: Body::Airy, .. }) => {}
                Touch::Spring(_) if is_on_top => self.hop(thing, events),
                Touch::Spring(Spring { body: Body::Taut, .. }) => {}
                Touch::Ground { .. } | Touch::Block if is_on_top => {
                    if floor.is_none_or(|floor| thing.area.y <= floor.area.y) {
                        floor = Some(thing);
                    }
                }
                Touch::Harm if !is_safe && self.is_grazing(thing, before, graze_ticks) => {
                    (self.y, self.graze_ticks) = ((thing.area.bottom() - 1) * MILLI, graze_ticks + 1);
                    if !self.is_pouncing() {
                        self.speed = LEAP_MILLIPIXELS / 2;
                    }
                }
                _ if !is_safe => return Some(Event::Crashed(Some(thing.kind))),
                Touch::Ground { .. } => {
                    self.y -= tuning::CLIMB_PIXELS * MILLI;
                    self.launch(self.speed.min(LEAP_MILLIPIXELS));
                }
                Touch::Spring(_) => {}
                Touch::Block | Touch::Harm => self.smash(thing, events),
            }
        }
        self.stand_on(floor, feet, events);
        None
    }

    /// A cat that rises into something has a moment in which to pounce clear. A swipe begins with a hop, and needs that.
    fn is_grazing(&self, thing: Sighting, before: Rect, ticks: i32) -> bool {
        let came_from_below = ticks > 0 || self.speed < 0 && before.y >= thing.area.bottom();
        came_from_below && (ticks < tuning::GRAZE_TICKS || self.is_pouncing())
    }

    fn stand_on(&mut self, floor: Option<Sighting>, feet: i32, events: &mut Vec<Event>) {
        let Some(floor) = floor else {
            if self.is_running() {
                self.stance = Stance::Flying;
            }
            return;
        };
        if feet > floor.area.y + STUMBLE_PIXELS {
            events.push(Event::Scrambled);
        }
        self.y = (floor.area.y - SIZE) * MILLI;
        if self.speed < 0 {
            return;
        }
        if !self.is_running() {
            events.push(Event::Landed { on: floor.kind, pouncing: self.is_pouncing() });
            self.end_chain(events);
        }
        let pace_percent = if let Touch::Ground { pace_percent } = floor.touch { pace_percent } else { 100 };
        (self.stance, self.speed) = (Stance::Running { pace_percent }, 0);
    }

    fn hop(&mut self, off: Sighting, events: &mut Vec<Event>) {
        if self.speed > 0 {
            self.launch(LEAP_MILLIPIXELS);
            events.push(Event::Hopped { off });
        }
    }

    fn smash(&mut self, thing: Sighting, events: &mut Vec<Event>) {
        self.used.add(thing.number);
        if self.poison_ticks > 0 {
            self.score = self.score.saturating_add(tuning::SMASH_POINTS * self.multiplier());
        }
        events.push(Event::Smashed(thing));
    }

    fn eat(&mut self, fish: Sighting, points: u32, breed: &Breed, events: &mut Vec<Event>) {
        let points = points * self.multiplier();
        self.used.add(fish.number);
        self.score = self.score.saturating_add(points);
        if self.chain > 0 {
            self.chain_ticks = breed.chain_ticks;
        }
        events.push(Event::Ate { fish, points });
    }

    fn drink(&mut self, thing: Sighting, bottle: Bottle, breed: &Breed, events: &mut Vec<Event>) {
        let before = self.score;
        self.used.add(thing.number);
        self.score = before.saturating_add_signed(bottle.points());
        events.push(Event::Drank { bottle, points: self.score.wrapping_sub(before).cast_signed() });
        if bottle.makes_invincible() {
            self.poison_ticks = breed.poison_ticks;
        } else if !breed.stomachs_potion {
            self.end_chain(events);
        }
    }

    pub(super) fn meet_street(&mut self, is_safe: bool, events: &mut Vec<Event>) -> Option<Event> {
        let cat = self.hit_box();
        // A cat that cannot be hurt is thrown back while it is still in sight.
        if is_safe && cat.y >= tuning::STREET_PIXELS - 2 * SIZE && self.speed > 0 {
            self.launch(tuning::LOW_BOUNCE_MILLIPIXELS);
            events.push(Event::Rebounded);
        }
        (!is_safe && cat.y >= tuning::STREET_PIXELS).then_some(Event::Crashed(None))
    }
}
