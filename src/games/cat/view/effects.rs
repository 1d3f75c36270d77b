//! What the picture remembers and the rules do not: recent events, and where the cat has been.

use crate::console::Point;
use crate::games::cat::rules::Rules;
use crate::games::cat::rules::event::Event;
use crate::games::cat::rules::flight::Flight;

/// No effect lasts longer.
const EFFECT_TICKS: i32 = 60;
pub const TRAIL_PIXELS: i32 = 84;

/// An event that is still being shown.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Effect {
    pub event: Event,
    /// The cat's centre on the course when it happened.
    pub at: Point,
    pub age: i32,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Effects {
    clock: u32,
    recent: Vec<Effect>,
    crashed_at: Option<u32>,
    glowing_ticks: i32,
    /// The cat's row at each recent distance, as a ring buffer.
    trail: [u8; TRAIL_PIXELS as usize],
}

impl Effects {
    pub fn new() -> Effects {
        let first_row = Flight::HOVERING.hit_box().centre().1 as u8;
        Effects {
            clock: 0,
            recent: Vec::new(),
            crashed_at: None,
            glowing_ticks: 0,
            trail: [first_row; TRAIL_PIXELS as usize],
        }
    }

    /// Follows a tick of the rules, which reported these events.
    pub fn tick(&mut self, rules: &Rules, events: &[Event]) {
        self.clock += 1;
        self.glowing_ticks = if rules.invincible_ticks > 0 { self.glowing_ticks + 1 } else { 0 };
        self.trail[trail_index(rules.distance)] = rules.hit_box().centre().1 as u8;
        for effect in &mut self.recent {
            effect.age += 1;
        }
        self.recent.retain(|effect| effect.age < EFFECT_TICKS);
        for &event in events {
            let cat = if let Event::Leapt { from } = event { from } else { rules.hit_box() };
            self.recent.push(Effect { event, at: cat.centre(), age: 0 });
            if event == Event::Crashed {
                self.crashed_at = Some(self.clock);
            }
        }
    }

    /// Ticks so far, for animation.
    pub fn clock(&self) -> u32 {
        self.clock
    }

    /// How long the cat has been invincible.
    pub fn glowing_ticks(&self) -> i32 {
        self.glowing_ticks
    }

    /// The ticks since the latest such event, if there was one in the last second.
    pub fn age_of(&self, wanted: impl Fn(Event) -> bool) -> Option<i32> {
        self.recent.iter().rfind(|effect| wanted(effect.event)).map(|effect| effect.age)
    }

    /// The ticks since the crash. It stops counting before the curves that use it could overflow.
    pub fn crash_age(&self) -> Option<i32> {
        self.crashed_at.map(|tick| (self.clock - tick).min(60_000) as i32)
    }

    /// The oldest first.
    pub(super) fn recent(&self) -> &[Effect] {
        &self.recent
    }

    /// The row of the cat's centre when it had come this far, which is at most `TRAIL_PIXELS` ago.
    pub fn row_at(&self, distance: i32) -> i32 {
        self.trail[trail_index(distance)].into()
    }
}

fn trail_index(distance: i32) -> usize {
    distance.rem_euclid(TRAIL_PIXELS) as usize
}
