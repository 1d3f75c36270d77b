//! What the picture remembers and the rules do not: recent events, and what the player has shown that they know.

use crate::console::Point;
use crate::games::cat::lives::rules::event::Event;
use crate::games::cat::lives::rules::journey::{Journey, Phase};

/// No effect lasts longer.
const EFFECT_TICKS: i32 = 100;
const RIBBON_PIXELS: i32 = 54;
/// The ending is outside the cottage until the first of these, and its panel comes at the second.
pub const INDOORS_TICKS: u32 = 200;
pub const HOMECOMING_TICKS: u32 = 420;

/// An event that is still being shown.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Effect {
    pub event: Event,
    /// The cat's centre on the course when it happened.
    pub at: Point,
    pub age: i32,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Show {
    clock: u32,
    recent: Vec<Effect>,
    /// Since the play was won or lost.
    pub(super) over_ticks: u32,
    /// Of the rainbow behind a cat on poison. It unrolls only along a roof, since in a bounce it would flash.
    pub(super) ribbon_pixels: i32,
    pub(super) leaps: u32,
    pub best_chain: u32,
}

impl Show {
    pub fn new() -> Show {
        Show { clock: 0, recent: Vec::new(), over_ticks: 0, ribbon_pixels: 0, leaps: 0, best_chain: 0 }
    }

    /// Follows a tick of the rules, which reported these events.
    pub fn tick(&mut self, journey: &Journey, events: &[Event]) {
        let (runner, at) = (&journey.runner, journey.runner.hit_box().centre());
        self.clock = self.clock.wrapping_add(1);
        self.over_ticks = if journey.is_over() { self.over_ticks.saturating_add(1) } else { 0 };
        let growth = if runner.is_running() { 2 } else { -8 };
        self.ribbon_pixels = (self.ribbon_pixels + growth).clamp(0, (runner.poison_ticks * 2 / 3).min(RIBBON_PIXELS));
        self.best_chain = self.best_chain.max(runner.chain);
        self.recent.retain_mut(|effect| {
            effect.age += 1;
            effect.age < EFFECT_TICKS
        });
        for &event in events {
            if let Event::LeftDistrict(_) = event {
                // Their places were on the last course.
                self.recent.clear();
            }
            self.leaps += u32::from(event == Event::Leapt);
            self.recent.push(Effect { event, at, age: 0 });
        }
    }

    /// Ticks so far, for animation.
    pub fn clock(&self) -> u32 {
        self.clock
    }

    /// On the one tick when the cat is first seen in its basket.
    pub fn is_settling_down(&self, journey: &Journey) -> bool {
        journey.phase == Phase::Home && self.over_ticks == INDOORS_TICKS
    }

    /// The oldest first.
    pub(super) fn recent(&self) -> &[Effect] {
        &self.recent
    }

    pub(super) fn latest(&self, is_wanted: impl Fn(Event) -> bool) -> Option<&Effect> {
        self.recent.iter().rfind(|effect| is_wanted(effect.event))
    }

    /// The ticks since the latest such event, if it is still being shown.
    pub(super) fn age_of(&self, is_wanted: impl Fn(Event) -> bool) -> Option<i32> {
        self.latest(is_wanted).map(|effect| effect.age)
    }

    /// The same, for the cat's touching the thing of this number.
    pub(super) fn touch_age(&self, number: u32) -> Option<i32> {
        self.age_of(|event| {
            matches!(event, Event::Bounced { off, .. } | Event::Hopped { off } | Event::Smashed(off) if off.number == number)
        })
    }
}
