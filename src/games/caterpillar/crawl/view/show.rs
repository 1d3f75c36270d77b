//! What the picture remembers and the rules do not.

use super::effects::Effects;
use super::preview::{self, Preview};
use super::tips::Tips;
use super::trip;
use crate::console::Rect;
use crate::games::caterpillar::crawl::rules::event::Event;
use crate::games::caterpillar::crawl::rules::run::{Phase, Run};
use crate::games::caterpillar::rules::steering::Steering;
use crate::games::caterpillar::view::trip::TripSpread;
use crate::games::caterpillar::view::{SceneryCache, Setting};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Show {
    /// It never stops, not even in a hit-stop.
    pub clock: u32,
    /// The number of the garden that the scenery and the effects are for.
    garden: u32,
    pub scenery: SceneryCache,
    pub lawn: Vec<Rect>,
    pub effects: Effects,
    pub trip: TripSpread,
    pub preview: Option<Preview>,
    /// The turns that were waiting when the preview was worked out.
    steering: Steering,
    pub tips: Tips,
}

impl Show {
    pub fn new(run: &Run) -> Show {
        Show {
            clock: 0,
            garden: run.round.stop.number,
            scenery: SceneryCache::new(Setting::Crawl(run.round.stop.seed as i32)),
            lawn: trip::lawn_areas(&run.round.field.plot.bed.garden),
            effects: Effects::default(),
            trip: TripSpread::default(),
            preview: None,
            steering: Steering::default(),
            tips: Tips::default(),
        }
    }

    /// Call this after the run's own tick, with its events.
    pub fn tick(&mut self, run: &Run, events: &[Event], best_score: u64) {
        if self.garden != run.round.stop.number {
            *self = Show { clock: self.clock, tips: std::mem::take(&mut self.tips), ..Show::new(run) };
        }
        self.clock = self.clock.wrapping_add(1);
        if run.phase != Phase::Garden {
            return;
        }
        let (round, crawler) = (&run.round, &run.round.field.plot.crawler);
        self.trip.tick(&crawler.caterpillar, round.end.is_some());
        self.effects.tick(round, events);
        self.tips.tick(run, events, best_score);
        if round.end.is_some() {
            self.preview = None;
        } else if !events.is_empty() || self.steering != crawler.steering {
            (self.preview, self.steering) = (preview::of(run), crawler.steering);
        }
    }

    /// Whether the head is on its way to close a ring that holds something.
    pub fn is_ring_ready(&self) -> bool {
        self.preview.is_some_and(|preview| preview.catch > 0 && preview.knot.is_some())
    }
}
