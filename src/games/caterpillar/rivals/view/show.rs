//! What the picture remembers and the rules do not.

use super::effects::Effects;
use crate::games::caterpillar::crawl::view::preview::{Preview, steps_ahead};
use crate::games::caterpillar::rivals::cast::Cast;
use crate::games::caterpillar::rivals::rules::contest::Contest;
use crate::games::caterpillar::rivals::rules::event::{Deed, Event};
use crate::games::caterpillar::rivals::rules::round::{Round, SEATS, ring_after};
use crate::games::caterpillar::rules::steering::Steering;
use crate::games::caterpillar::view::{SceneryCache, Setting};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Show {
    pub cast: Cast,
    /// For each of the match's arenas.
    pub sceneries: Vec<SceneryCache>,
    pub effects: Effects,
    /// By the round's clock.
    pub last_theft: Option<u32>,
    pub previews: [Option<Preview>; 2],
    /// Each one's steps and waiting turns when the previews were worked out.
    previewed: [(u32, Steering); 2],
}

impl Show {
    pub fn new(contest: &Contest, cast: Cast) -> Show {
        Show {
            cast,
            sceneries: contest.arenas.iter().map(|arena| SceneryCache::new(Setting::Arena(arena.number))).collect(),
            effects: Effects::default(),
            last_theft: None,
            previews: [None; 2],
            previewed: Default::default(),
        }
    }

    /// Call this after the contest's own tick, with its events.
    pub fn tick(&mut self, round: &Round, events: &[Event]) {
        if round.ticks == 1 {
            (self.effects, self.last_theft, self.previewed) = Default::default();
        }
        self.effects.tick(round, events);
        if events.iter().any(|event| matches!(event, Event::Of(_, Deed::Robbed { .. }))) {
            self.last_theft = Some(round.ticks);
        }
        let now = round.rivals.each_ref().map(|crawler| (crawler.steps, crawler.steering));
        if !round.is_playing() {
            self.previews = [None; 2];
        } else if now != self.previewed {
            // The computer's bites are no concern of the player's, but its thefts are.
            let is_shown = |seat, preview: &Preview| preview.catch > 0 || self.cast.is_player(seat);
            self.previews = SEATS.map(|seat| preview(round, seat).filter(|preview| is_shown(seat, preview)));
            self.previewed = now;
        }
    }

    /// Whether a player is on the way to close a ring that holds something.
    pub fn is_ring_ready(&self) -> bool {
        let is_ready = |seat: usize| self.previews[seat].is_some_and(|preview| preview.catch > 0);
        SEATS.into_iter().any(|seat| self.cast.is_player(seat) && is_ready(seat))
    }
}

/// The first ring on the way that a head is going, if that takes something or bites.
fn preview(round: &Round, seat: usize) -> Option<Preview> {
    let crawler = &round.rivals[seat];
    let (ahead, riding) = steps_ahead(crawler, |pose, turn| round.move_from(seat, pose, turn));
    let mut ways = (riding..ahead.len()).map(|last| &ahead[..=last]);
    let (steps, ring) = ways.find_map(|steps| Some((steps, ring_after(crawler, steps)?)))?;
    let catch = round.prey(seat).catch(&ring, steps, 0);
    (catch.size() > 0 || catch.is_bite()).then(|| Preview { ring, catch: catch.size(), knot: steps.last().copied() })
}
