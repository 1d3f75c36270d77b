//! What the picture remembers and the rules do not: recent events, and what the players have shown that they know.

use crate::console::Point;
use crate::games::invaders::swarm::rules::battle::Battle;
use crate::games::invaders::swarm::rules::chain::Link;
use crate::games::invaders::swarm::rules::event::Event;

/// One scene is wiped away in this time, and the next appears in as much.
pub const WIPE_TICKS: i32 = 24;
const PLATE_HOP_TICKS: u32 = 15;
const PLATE_SLACK_PIXELS: i32 = 26;
/// No effect lasts longer.
const EFFECT_TICKS: i32 = 100;
/// Far enough for a fever's colours to cover the screen from any place of the saucer.
const FULL_REACH_PIXELS: i32 = 420;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Show {
    /// Ticks so far, for animation.
    pub clock: u32,
    /// With the ticks since each. The oldest is first.
    pub(super) recent: Vec<(Event, i32)>,
    /// These four count from the start of the play.
    pub shots: u32,
    pub chains: u32,
    pub(super) weapons: u32,
    pub(super) fevers: u32,
    pub(super) has_met_thief: bool,
    /// Where the last fever's colours spread from, and how far they reach.
    pub(super) fever_centre: Point,
    pub(super) fever_reach: i32,
    /// For each player, the column of the plate that shows their chain.
    pub(super) chain_columns: [i32; 2],
    pub(super) best_score: u64,
}

impl Show {
    /// Follows a tick of the rules, which reported these events.
    pub fn tick(&mut self, battle: &Battle, events: &[Event], best_score: u64) {
        (self.clock, self.best_score) = (self.clock.wrapping_add(1), best_score);
        self.recent.retain_mut(|(_, age)| {
            *age += 1;
            *age < EFFECT_TICKS
        });
        for &event in events {
            match event {
                Event::Fired { .. } => self.shots += 1,
                Event::Killed { link: Link::Finished, .. } => self.chains += 1,
                Event::Armed { .. } => self.weapons += 1,
                Event::Rescued { .. } | Event::Stolen { .. } => self.has_met_thief = true,
                Event::FeverBegan(at) => (self.fevers, self.fever_centre) = (self.fevers + 1, at),
                _ => {}
            }
            self.recent.push((event, 0));
        }
        for (column, cannon) in self.chain_columns.iter_mut().zip(&battle.cannons) {
            if self.clock.is_multiple_of(PLATE_HOP_TICKS * battle.cannons.len() as u32)
                && (*column - cannon.x).abs() > PLATE_SLACK_PIXELS
            {
                *column = cannon.x;
            }
        }
        let growth = if battle.fever.is_some() { 14 } else { -20 };
        self.fever_reach = (self.fever_reach + growth).clamp(0, FULL_REACH_PIXELS);
    }

    /// The ticks since the latest such event, if it is still being shown.
    pub(super) fn age_of(&self, is_wanted: impl Fn(Event) -> bool) -> Option<i32> {
        self.recent.iter().rfind(|&&(event, _)| is_wanted(event)).map(|&(_, age)| age)
    }
}
